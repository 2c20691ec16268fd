/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What game art keeps of its drawing under the snow. */

#include "core/snow/tiles.h"

/* The shade is bluer, as pixel artists draw it. */
static const Rgba NEEDLES = { 0.07f, 0.3f, 0.03f, 1 },
                  NEEDLES_IN_SHADE = { 0.025f, 0.16f, 0.075f, 1 };
static const Rgba ICE = { 0.65f, 0.83f, 1, 1 };

static Picture *
render (const Picture *sheet, FwSnowView view)
{
  FwSnowParams params = sheet_params (0, 0);

  params.view = view;
  params.pixel_art = true;
  return snow_render (&params, sheet, NULL);
}

static void
test_a_plant_is_shaded_in_the_order_of_its_own_shades (void)
{
  g_autoptr (Picture) sheet = picture_new (4 * TILE, 2 * TILE, CLEAR);

  picture_fill (sheet, (FwRect) { 2 * TILE, 0, 2 * TILE, 2 * TILE }, GRASS);
  fill_outlined (sheet, (FwRect) { 4, 4, 24, 24 }, NEEDLES);
  picture_fill (sheet, (FwRect) { 4, 20, 24, 8 }, NEEDLES_IN_SHADE);

  g_autoptr (Picture) result = render (sheet, FW_VIEW_TOP_DOWN);

  g_assert_cmpfloat (picture_at (result, 16, 10)->red, >, 0.95);
  g_assert_true (is_snow (result, 16, 24));
  g_assert_cmpfloat (picture_at (result, 16, 24)->red, <, 0.8);
}

static void
test_a_light_line_on_the_ground_still_shows (void)
{
  g_autoptr (Picture) sheet = picture_new (2 * TILE, 2 * TILE, GRASS);

  picture_fill (sheet, (FwRect) { 8, 8, 16, 4 }, (Rgba) { 0.3f, 0.75f, 0.1f, 1 });

  g_autoptr (Picture) result = render (sheet, FW_VIEW_TOP_DOWN);

  g_assert_true (is_snow (result, 16, 12));
  g_assert_cmpfloat (picture_at (result, 16, 12)->red, <, picture_at (result, 16, 10)->red - 0.1);
}

static void
test_the_ruts_of_a_path_show_as_darker_snow (void)
{
  g_autoptr (Picture) sheet = picture_new (4 * TILE, 3 * TILE, GRASS);
  const FwRect        rut = { 40, 40, 12, 1 };

  picture_fill (sheet, (FwRect) { 16, 16, 2 * TILE, 2 * TILE }, EARTH);
  picture_fill (sheet, rut, (Rgba) { 0.24f, 0.1f, 0.035f, 1 });

  g_autoptr (Picture) result = render (sheet, FW_VIEW_TOP_DOWN);

  g_assert_true (is_snow (result, 44, 48));
  g_assert_cmpint (count_changes (sheet, result, rut), ==, rut.width);
  g_assert_cmpfloat (picture_at (result, 44, rut.y)->red, <, picture_at (result, 44, 48)->red);
}

static void
test_the_artists_own_snow_and_ice_stay (void)
{
  g_autoptr (Picture) above = picture_new (4 * TILE, 2 * TILE, CLEAR);
  g_autoptr (Picture) side = picture_new (2 * TILE, TILE, EARTH);

  picture_fill (above, (FwRect) { 2 * TILE, 0, 2 * TILE, 2 * TILE }, ICE);
  fill_outlined (above, (FwRect) { 4, 4, 24, 24 }, NEEDLES);
  picture_fill (above, (FwRect) { 4, 4, 24, 12 }, ICE);
  picture_fill (side, (FwRect) { 0, 0, 2 * TILE, 8 }, ICE);

  g_autoptr (Picture) from_above = render (above, FW_VIEW_TOP_DOWN);
  g_autoptr (Picture) from_side = render (side, FW_VIEW_SIDE);

  g_assert_cmpint (count_changes (above, from_above, above->box), ==, 0);
  g_assert_cmpint (count_changes (side, from_side, side->box), ==, 0);
}

static void
test_books_gems_trunks_and_doors_do_not_turn_white (void)
{
  g_autoptr (Picture) sheet = picture_new (4 * TILE, 2 * TILE, CLEAR);
  const FwRect        book = { 10, 18, 3, 6 }, gem = { TILE + 4, 20, 24, 8 },
               trunk = { 2 * TILE + 10, 23, 12, 6 }, door = { 3 * TILE + 4, TILE, 24, 24 };

  fill_outlined (sheet, (FwRect) { 4, 4, 24, 24 }, RED);
  picture_fill (sheet, book, GRASS);
  fill_outlined (sheet, (FwRect) { gem.x, 4, 24, 24 }, (Rgba) { 0.3f, 1, 0.25f, 1 });
  fill_outlined (sheet, (FwRect) { 2 * TILE + 4, 4, 24, 17 }, GRASS);
  fill_outlined (sheet, trunk, RED);
  fill_outlined (sheet, door, RED);

  g_autoptr (Picture) result = render (sheet, FW_VIEW_TOP_DOWN);
  const FwRect        spared[] = { book, gem, trunk, door };

  g_assert_true (is_snow (result, 16, 4) && is_snow (result, trunk.x, 10));
  for (gsize i = 0; i < G_N_ELEMENTS (spared); i++)
    g_assert_cmpint (count_changes (sheet, result, spared[i]), ==, 0);
}

static void
test_turf_in_pixel_art_keeps_its_edge_and_shades (void)
{
  g_autoptr (Picture) sheet = picture_new (2 * TILE, TILE, EARTH);

  picture_fill (sheet, (FwRect) { 0, 0, 2 * TILE, 9 }, GRASS);
  for (int x = 2; x < 2 * TILE; x += 4)
    {
      picture_fill (sheet, (FwRect) { x, 9, 2, 3 }, GRASS);
      picture_fill (sheet, (FwRect) { x, 3, 1, 1 }, NEEDLES);
    }

  g_autoptr (Picture) result = render (sheet, FW_VIEW_SIDE);

  FOR_PIXELS (x, y, sheet->box)
    g_assert_cmpint (is_snow (result, x, y), ==,
                     rgba_difference (*picture_at (sheet, x, y), EARTH) > 0);
  g_assert_cmpfloat (picture_at (result, 10, 3)->red, <, picture_at (result, 11, 3)->red - 0.1);
}

static void
test_the_edge_on_a_slope_meets_that_of_its_foot (void)
{
  static const TileKind KIT[] = { TILE_SLOPE, TILE_TURF, TILE_CORNER, TILE_FILL };
  FwSnowParams          params = sheet_params (0, 0);
  g_autoptr (Picture)   small = sheet_new (KIT, 2, 2, 0, 0, CLEAR);
  g_autoptr (Picture)   sheet = picture_enlarged (small, 3, 0);
  int                   step = 0;

  params.cell_width = params.cell_height = 3 * TILE;

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_true (is_snow (result, 6, 3 * TILE));
  for (int x = 3; x < 3 * TILE; x++)
    step += is_snow (result, x, 3 * TILE - 1) != is_snow (result, x, 3 * TILE);
  g_assert_cmpint (step, <=, 3);
}

static void
test_a_forest_keeps_its_depth (void)
{
  const Rgba          gap = { 0.07f, 1, 0.45f, 1 }, far_trunk = { 0.1f, 0.46f, 0.24f, 1 };
  g_autoptr (Picture) forest = picture_new (160, 90, GRASS);
  FwSnowParams        params = snow_defaults ();
  FwDetection         found;

  picture_fill (forest, (FwRect) { 0, 40, 160, 44 }, gap);
  for (int x = 0; x < 134; x += 29 + x / 9)
    {
      picture_fill (forest, (FwRect) { x + 4, 40, 6, 44 }, far_trunk);
      picture_fill (forest, (FwRect) { x + 18, 30, 8, 56 }, EARTH);
    }
  fw_detect (&forest->source, &(FwHost) { 0 }, &found);
  params.view = found.view;
  params.game_art = params.pixel_art = true;

  g_autoptr (Picture) result = snow_render (&params, forest, NULL);

  g_assert_true (is_snow (result, 14, 10) && is_snow (result, 14, 88));
  g_assert_cmpfloat (picture_at (result, 14, 60)->red, <, picture_at (result, 14, 88)->red - 0.1);
  g_assert_cmpfloat (picture_at (result, 7, 60)->red, <, picture_at (result, 14, 60)->red - 0.1);
  g_assert_cmpint (count_changes (forest, result, (FwRect) { 18, 30, 8, 56 }), ==, 0);
}

static void
test_chill_turns_no_brown_to_green (void)
{
  const Rgba          bark = { 0.43f, 0.1f, 0.035f, 1 }, olive = { 0.19f, 0.2f, 0.125f, 1 };
  g_autoptr (Picture) sprite = picture_new (20, 20, bark);
  FwSnowParams        params = snow_defaults ();

  picture_fill (sprite, (FwRect) { 0, 0, 20, 10 }, olive);
  params.level = 0;
  params.chill = 1;
  params.game_art = params.pixel_art = params.chill_sprites = true;

  g_autoptr (Picture) result = snow_render (&params, sprite, NULL);

  g_assert_cmpfloat (picture_at (result, 10, 15)->red, >, picture_at (result, 10, 15)->green);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/shades/a-plant-is-shaded-in-the-order-of-its-own-shades",
                   test_a_plant_is_shaded_in_the_order_of_its_own_shades);
  g_test_add_func ("/snow/shades/a-light-line-on-the-ground-still-shows",
                   test_a_light_line_on_the_ground_still_shows);
  g_test_add_func ("/snow/shades/the-ruts-of-a-path-show-as-darker-snow",
                   test_the_ruts_of_a_path_show_as_darker_snow);
  g_test_add_func ("/snow/shades/the-artists-own-snow-and-ice-stay",
                   test_the_artists_own_snow_and_ice_stay);
  g_test_add_func ("/snow/shades/books-gems-trunks-and-doors-do-not-turn-white",
                   test_books_gems_trunks_and_doors_do_not_turn_white);
  g_test_add_func ("/snow/shades/turf-in-pixel-art-keeps-its-edge-and-shades",
                   test_turf_in_pixel_art_keeps_its_edge_and_shades);
  g_test_add_func ("/snow/shades/the-edge-on-a-slope-meets-that-of-its-foot",
                   test_the_edge_on_a_slope_meets_that_of_its_foot);
  g_test_add_func ("/snow/shades/a-forest-keeps-its-depth", test_a_forest_keeps_its_depth);
  g_test_add_func ("/snow/shades/chill-turns-no-brown-to-green",
                   test_chill_turns_no_brown_to_green);
  return g_test_run ();
}
