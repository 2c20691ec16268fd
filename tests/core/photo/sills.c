/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Windows in a wall, of which a guide knows nothing. */

#include "core/photo/sketch.h"

static const FwRect WINDOW = { 60, 40, 20, 24 };

/* The snow along the foot of some @cells. */
static float
snow_on_sill (const Picture *mask, FwRect cells)
{
  return sketch_mean (mask,
                      (FwRect) { cells.x + 1, cells.y + cells.height - 1, cells.width - 2, 1 });
}

static float
finish_with_window (Rgba color)
{
  sketch_place (WINDOW, FW_GUIDE_WALL, 0, color);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return snow_on_sill (mask, WINDOW);
}

static void
test_a_window_has_snow_on_its_sill_and_nowhere_else (void)
{
  for (int trial = 0; trial < 6; trial++)
    {
      const int    height = g_test_rand_int_range (12, 30);
      const FwRect window = { g_test_rand_int_range (10, 100), g_test_rand_int_range (10, 70),
                              g_test_rand_int_range (12, 24), height };

      sketch_begin (FW_GUIDE_WALL);
      sketch_place (window, FW_GUIDE_WALL, 1, DARK);

      g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);
      const FwRect        near = { window.x - 2, window.y + height - 5, window.width + 4, 7 };

      g_assert_cmpfloat (snow_on_sill (mask, window), >, 0.7);
      g_assert_cmpfloat_with_epsilon (sketch_mean (mask, ALL) * (float) fw_rect_area (ALL),
                                      sketch_mean (mask, near) * (float) fw_rect_area (near), 0.01);
    }
}

static void
test_the_wall_between_two_windows_stays_bare (void)
{
  const FwRect other = { WINDOW.x + WINDOW.width + 6, WINDOW.y, WINDOW.width, WINDOW.height };

  sketch_begin (FW_GUIDE_WALL);
  sketch_place (WINDOW, FW_GUIDE_WALL, 1, DARK);
  sketch_place (other, FW_GUIDE_WALL, 1, DARK);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (fminf (snow_on_sill (mask, WINDOW), snow_on_sill (mask, other)), >, 0.7);
  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { other.x - 4, 0, 2, GUIDE_HEIGHT }), ==, 0);
}

static void
test_a_painted_panel_and_a_figures_pocket_have_no_sill (void)
{
  sketch_begin (FW_GUIDE_WALL);
  g_assert_cmpfloat (finish_with_window (BRICK), ==, 0);
  sketch_begin (FW_GUIDE_WALL);
  g_assert_cmpfloat (finish_with_window ((Rgba) { 0.8f, 0.8f, 0.8f, 1 }), ==, 0);
  sketch_begin (FW_GUIDE_FIGURE);
  g_assert_cmpfloat (finish_with_window (DARK), ==, 0);
}

static void
test_a_window_deep_in_a_porch_stays_bare (void)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_place ((FwRect) { 35, 30, 70, 90 }, FW_GUIDE_WALL, 1, (Rgba) { 0.08f, 0.07f, 0.06f, 1 });
  g_assert_cmpfloat (finish_with_window (BLACK), ==, 0);
}

static void
test_a_sill_obeys_the_brush_and_the_wind (void)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_brush ("x=0.44 y=0.53 radius=0.3 snow=0");
  g_assert_cmpfloat (finish_with_window (DARK), ==, 0);
  sketch_begin (FW_GUIDE_WALL);
  sketch_params ()->direction = 180;
  g_assert_cmpfloat (finish_with_window (DARK), ==, 0);
}

static void
test_a_sash_bar_is_no_sill (void)
{
  const FwRect upper = { WINDOW.x, WINDOW.y - 21, WINDOW.width, 20 };

  sketch_begin (FW_GUIDE_WALL);
  sketch_place (upper, FW_GUIDE_WALL, 1, BLACK);
  sketch_place (WINDOW, FW_GUIDE_WALL, 1, (Rgba) { 0.15f, 0.15f, 0.15f, 1 });

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (snow_on_sill (mask, WINDOW), >, 0.7);
  g_assert_cmpfloat (snow_on_sill (mask, upper), ==, 0);
}

/* The snow at the foot of a @pane, in a wall at a @distance that meets the ground in a @row. */
static float
snow_under_pane (FwRect pane, uint8_t distance, int row)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, row }, FW_GUIDE_WALL, 1);
  sketch_set_distance (ALL, distance);
  sketch_place (pane, FW_GUIDE_WALL, 1, DARK);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return snow_on_sill (mask, pane);
}

static void
test_a_glazed_door_and_a_slot_have_no_sill (void)
{
  const FwRect slim = { 60, 40, 12, 26 };

  g_assert_cmpfloat (snow_under_pane (slim, NEAR, 100), >, 0.7);
  g_assert_cmpfloat (snow_under_pane (slim, NEAR, 76), ==, 0);
  g_assert_cmpfloat (snow_under_pane (slim, 30, 100), ==, 0);
}

static void
test_a_broad_sash_bar_is_no_sill (void)
{
  const FwRect window = { 60, 30, 22, 36 }, upper = { 63, 32, 16, 8 };

  sketch_begin (FW_GUIDE_WALL);
  sketch_place (window, FW_GUIDE_WALL, 1, (Rgba) { 0.08f, 0.08f, 0.08f, 1 });
  sketch_place (upper, FW_GUIDE_WALL, 1, BLACK);
  sketch_place ((FwRect) { window.x + 1, upper.y + upper.height, window.width - 2, 4 },
                FW_GUIDE_WALL, 1, PAVING);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (snow_on_sill (mask, window), >, 0.7);
  g_assert_cmpfloat (snow_on_sill (mask, upper), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/sills/a-window-has-snow-on-its-sill-and-nowhere-else",
                   test_a_window_has_snow_on_its_sill_and_nowhere_else);
  g_test_add_func ("/photo/sills/the-wall-between-two-windows-stays-bare",
                   test_the_wall_between_two_windows_stays_bare);
  g_test_add_func ("/photo/sills/a-painted-panel-and-a-figures-pocket-have-no-sill",
                   test_a_painted_panel_and_a_figures_pocket_have_no_sill);
  g_test_add_func ("/photo/sills/a-window-deep-in-a-porch-stays-bare",
                   test_a_window_deep_in_a_porch_stays_bare);
  g_test_add_func ("/photo/sills/a-sill-obeys-the-brush-and-the-wind",
                   test_a_sill_obeys_the_brush_and_the_wind);
  g_test_add_func ("/photo/sills/a-sash-bar-is-no-sill", test_a_sash_bar_is_no_sill);
  g_test_add_func ("/photo/sills/a-glazed-door-and-a-slot-have-no-sill",
                   test_a_glazed_door_and_a_slot_have_no_sill);
  g_test_add_func ("/photo/sills/a-broad-sash-bar-is-no-sill", test_a_broad_sash_bar_is_no_sill);
  return g_test_run ();
}
