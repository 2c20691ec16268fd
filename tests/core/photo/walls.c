/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow on the cornices of a wall, and a wall's light on the snow. */

#include "core/photo/sketch.h"

static const Rgba STONE = { 0.15f, 0.15f, 0.15f, 1 }, LIT_STONE = { 0.3f, 0.3f, 0.3f, 1 };

static void
begin_wall (Rgba color)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_place (ALL, FW_GUIDE_WALL, 1, color);
}

/* Adds a line of some @color over a shadow, ends the sketch, and gives the snow on the line. */
static float
cover_on_line (int length, Rgba color)
{
  const FwRect line = { 80 - length / 2, 60, length, 1 };

  sketch_place (line, FW_GUIDE_WALL, 1, color);
  sketch_place ((FwRect) { line.x, 61, length, 1 }, FW_GUIDE_WALL, 1, DARK);
  return sketch_cover_in_cell (80, 60);
}

static void
test_a_cornice_gets_a_line_of_snow (void)
{
  begin_wall (STONE);
  g_assert_cmpfloat (cover_on_line (60, LIT_STONE), >, 0.9);
}

static void
test_a_fleck_and_a_painted_stripe_get_none (void)
{
  begin_wall (STONE);
  g_assert_cmpfloat (cover_on_line (1, LIT_STONE), <, 0.05);
  begin_wall (STONE);
  g_assert_cmpfloat (cover_on_line (60, (Rgba) { 0.7f, 0.25f, 0.01f, 1 }), <, 0.05);
}

static void
test_a_cornice_gets_none_under_eaves_or_from_below (void)
{
  begin_wall (STONE);
  sketch_tell ((FwRect) { 0, 40, GUIDE_WIDTH, 18 }, FW_GUIDE_ROOF, 1);
  sketch_params ()->depth = 0;
  g_assert_cmpfloat (cover_on_line (60, LIT_STONE), <, 0.3);
  begin_wall (STONE);
  sketch_params ()->direction = 180;
  g_assert_cmpfloat (cover_on_line (60, LIT_STONE), <, 0.05);
}

/* The snow's red over its blue, so many cells before a wall. */
static float
warmth (Rgba wall, int cells)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 50 }, FW_GUIDE_WALL, 1, wall);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const Rgba         *snow = picture_at (result, CELL * 80, CELL * (50 + cells));

  return snow->red / snow->blue;
}

static void
test_a_yellow_wall_warms_the_snow_near_it (void)
{
  const Rgba ocher = { 0.5f, 0.28f, 0.08f, 1 };

  g_assert_cmpfloat (warmth (ocher, 8), >, 1.08 * warmth (LIT_STONE, 8));
  g_assert_cmpfloat (warmth (ocher, 65), <, 1.02 * warmth (LIT_STONE, 65));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/walls/a-cornice-gets-a-line-of-snow",
                   test_a_cornice_gets_a_line_of_snow);
  g_test_add_func ("/photo/walls/a-fleck-and-a-painted-stripe-get-none",
                   test_a_fleck_and_a_painted_stripe_get_none);
  g_test_add_func ("/photo/walls/a-cornice-gets-none-under-eaves-or-from-below",
                   test_a_cornice_gets_none_under_eaves_or_from_below);
  g_test_add_func ("/photo/walls/a-yellow-wall-warms-the-snow-near-it",
                   test_a_yellow_wall_warms_the_snow_near_it);
  return g_test_run ();
}
