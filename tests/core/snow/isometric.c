/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Isometric tiles that lie side by side in a map get the same snow, and keep their drawing. */

#include "core/snow/tiles.h"

enum
{
  CELL = 64,
};

static const Rgba MUD = { 0.06f, 0.02f, 0.008f, 1 };

static Picture *
render (const Picture *sheet, int cell, bool pixel_art)
{
  FwSnowParams params = snow_defaults ();

  params.view = FW_VIEW_ISOMETRIC;
  params.cell_width = params.cell_height = cell;
  params.pixel_art = pixel_art;
  return snow_render (&params, sheet, NULL);
}

/* A diamond at the top of a cell, with @wall rows of @side below it. */
static void
draw_tile (Picture *sheet, int cell, int wall, Rgba top, Rgba side)
{
  g_autoptr (Picture) prism = prism_new (CELL, wall);

  FOR_PIXELS (x, y, prism->box)
    if (picture_at (prism, x, y)->alpha > 0)
      *picture_at (sheet, cell * CELL + x,
                   y) = rgba_difference (*picture_at (prism, x, y), GRASS) == 0 ? top : side;
}

static void
assert_all_snow (const Picture *result, FwRect rect)
{
  FOR_PIXELS (x, y, rect)
    g_assert_true (picture_at (result, x, y)->alpha == 0 || is_snow (result, x, y));
}

static void
test_a_tile_is_read_like_most_of_its_outline (void)
{
  for (int blocks = 1; blocks <= 3; blocks += 2)
    {
      g_autoptr (Picture) sheet = picture_new (4 * CELL, CELL, CLEAR);

      for (int i = 0; i < 4; i++)
        draw_tile (sheet, i, 26, GRASS, i < blocks ? EARTH : GRASS);

      g_autoptr (Picture) result = render (sheet, CELL, false);

      for (int i = 0; i < 4; i++)
        g_assert_cmpint (is_snow (result, i * CELL + 20, 48), ==, blocks == 1);
    }
}

static void
test_among_flat_tiles_a_dark_rim_is_no_wall (void)
{
  g_autoptr (Picture) sheet = picture_new (3 * CELL, CELL, CLEAR);

  for (int i = 0; i < 3; i++)
    draw_tile (sheet, i, i ? 0 : 4, GRASS, EARTH);

  g_autoptr (Picture) result = render (sheet, CELL, false);

  assert_all_snow (result, sheet->box);
}

static void
test_a_shore_with_a_step_is_a_tile_and_keeps_its_bank (void)
{
  g_autoptr (Picture) sheet = picture_new (3 * CELL, CELL, CLEAR);
  const int           left = 2 * CELL;

  for (int i = 0; i < 3; i++)
    draw_tile (sheet, i, 0, GRASS, GRASS);
  for (int x = 16; x < 48; x++)
    {
      picture_fill (sheet, (FwRect) { left + x, 16, 1, 7 }, MUD);
      picture_fill (sheet, (FwRect) { left + x, 23, 1, 16 - ABS (2 * x + 1 - CELL) / 4 }, WATER);
    }

  g_autoptr (Picture) result = render (sheet, CELL, false);

  g_assert_true (is_snow (result, left + 32, 6));
  g_assert_cmpfloat (rgba_difference (*picture_at (result, left + 32, 6),
                                      *picture_at (result, 32, 6)),
                     ==, 0);
  g_assert_cmpint (count_changes (sheet, result, (FwRect) { left + 16, 16, 32, 24 }), ==, 0);
}

static void
test_a_light_roof_keeps_its_facets_and_has_no_slit_at_its_ridge (void)
{
  const float         grays[] = { 0.45f, 0.53f, 0.6f, 0.64f };
  g_autoptr (Picture) roof = prism_new (CELL, 0);

  FOR_PIXELS (x, y, roof->box)
    if (picture_at (roof, x, y)->alpha > 0)
      {
        const float gray = grays[(x >= 24) + (x > 24) + (x > 50)];

        *picture_at (roof, x, y) = (Rgba) { gray, gray, gray, 1 };
      }

  g_autoptr (Picture) result = render (roof, 0, false);

  assert_all_snow (result, roof->box);
  g_assert_cmpfloat (picture_at (result, 54, 16)->red, >, picture_at (result, 40, 16)->red + 0.02);
}

static void
test_the_joints_of_a_rock_in_pixel_art_show (void)
{
  g_autoptr (Picture) rock = prism_new (CELL, 0);

  FOR_PIXELS (x, y, rock->box)
    if (picture_at (rock, x, y)->alpha > 0)
      {
        const float gray = x % 4 == 0 && (y + 2) % 8 < 5 ? 0.19f : 0.34f;

        *picture_at (rock, x, y) = (Rgba) { gray, gray, gray, 1 };
      }

  g_autoptr (Picture) result = render (rock, 0, true);

  g_assert_cmpfloat (picture_at (result, 32, 16)->red, <, picture_at (result, 34, 16)->red - 0.35);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/isometric/a-tile-is-read-like-most-of-its-outline",
                   test_a_tile_is_read_like_most_of_its_outline);
  g_test_add_func ("/snow/isometric/among-flat-tiles-a-dark-rim-is-no-wall",
                   test_among_flat_tiles_a_dark_rim_is_no_wall);
  g_test_add_func ("/snow/isometric/a-shore-with-a-step-is-a-tile-and-keeps-its-bank",
                   test_a_shore_with_a_step_is_a_tile_and_keeps_its_bank);
  g_test_add_func ("/snow/isometric/a-light-roof-keeps-its-facets-and-has-no-slit-at-its-ridge",
                   test_a_light_roof_keeps_its_facets_and_has_no_slit_at_its_ridge);
  g_test_add_func ("/snow/isometric/the-joints-of-a-rock-in-pixel-art-show",
                   test_the_joints_of_a_rock_in_pixel_art_show);
  return g_test_run ();
}
