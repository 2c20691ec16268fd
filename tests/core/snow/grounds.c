/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which grounds turn to snow when they are seen from above or at a slant. */

#include "core/snow/tiles.h"

static const Rgba SAND = { 0.8f, 0.55f, 0.25f, 1 };

static void
test_a_dark_path_gets_shaded_snow_and_a_cliff_of_its_color_none (void)
{
  g_autoptr (Picture) sheet = picture_new (8 * TILE, 3 * TILE, GRASS);
  const FwRect        cliff = { 4 * TILE, TILE + 16, 4 * TILE, 2 * TILE - 16 };

  picture_fill (sheet, (FwRect) { 16, 16, 2 * TILE, 2 * TILE }, EARTH);
  picture_fill (sheet, cliff, EARTH);
  picture_fill (sheet, (FwRect) { cliff.x, 3 * TILE - 2, cliff.width, 2 }, INK);

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, 48, 48) && is_snow (result, 4, 4));
  g_assert_cmpfloat (picture_at (result, 48, 48)->red, <, picture_at (result, 4, 4)->red - 0.2);
  g_assert_cmpint (count_changes (sheet, result, cliff), ==, 0);
}

static void
test_a_room_on_black_stays_bare_unless_it_is_all_there_is (void)
{
  const FwRect room = { 0, 0, 5 * TILE, 5 * TILE };

  for (int columns = 5; columns <= 12; columns += 7)
    {
      g_autoptr (Picture) sheet = picture_new (columns * TILE, 5 * TILE, GRASS);

      picture_fill (sheet, room, INK);
      picture_fill (sheet, fw_rect_grow (room, -8), EARTH);
      picture_fill (sheet, fw_rect_grow (room, -TILE), SAND);

      g_autoptr (Picture) result = render_from_above (sheet);

      g_assert_cmpint (count_changes (sheet, result, room) > 0, ==, columns == 5);
      g_assert_true (columns == 5 || is_snow (result, 6 * TILE, TILE));
    }
}

static void
test_among_outlined_things_a_field_with_no_outline_is_ground (void)
{
  g_autoptr (Picture) sheet = picture_new (10 * TILE, 4 * TILE, CLEAR);

  picture_fill (sheet, (FwRect) { 24, 24, 44, 72 }, SAND);
  picture_fill (sheet, (FwRect) { 60, 90, 30, 6 }, SAND);
  for (int x = 4 * TILE; x < 10 * TILE; x += TILE)
    {
      picture_fill (sheet, (FwRect) { x + 4, 4, 24, 56 }, INK);
      picture_fill (sheet, (FwRect) { x + 5, 5, 22, 54 }, RED);
    }

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, 40, 26) && is_snow (result, 40, 92));
}

static void
test_a_block_with_a_lip_of_snow_gets_no_second_one (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) prism = prism_new (64, 20);
  g_autoptr (Picture) snow = prism_new (64, 8);

  FOR_PIXELS (x, y, snow->box)
    if (picture_at (snow, x, y)->alpha > 0)
      *picture_at (prism, x, y) = rgba_difference (*picture_at (snow, x, y), GRASS) > 0 ?
                                      (Rgba) { 0.6f, 0.75f, 0.8f, 1 } :
                                      (Rgba) { 0.85f, 0.95f, 1, 1 };
  params.view = FW_VIEW_ISOMETRIC;

  g_autoptr (Picture) result = snow_render (&params, prism, NULL);

  g_assert_cmpint (count_changes (prism, result, prism->box), ==, 0);
}

static void
test_snow_hangs_over_a_corner_that_is_lower_than_the_edge (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) prism = prism_new (64, 20);

  picture_fill (prism, (FwRect) { 63, 0, 1, 17 }, CLEAR);
  params.view = FW_VIEW_ISOMETRIC;

  g_autoptr (Picture) result = snow_render (&params, prism, NULL);

  g_assert_true (is_snow (result, 63, 17));
}

static void
test_a_dark_wall_draws_no_dashes_on_the_top (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) prism = prism_new (64, 16);

  params.view = FW_VIEW_ISOMETRIC;

  g_autoptr (Picture) plain = snow_render (&params, prism, NULL);

  /* The steps of a wall that is a little higher here than at its corners. */
  for (int x = 44; x < 56; x += 4)
    *picture_at (prism, x, 31 - (2 * x - 63) / 4) = (Rgba) { 0.04f, 0.15f, 0.01f, 1 };

  g_autoptr (Picture) result = snow_render (&params, prism, NULL);

  g_assert_cmpfloat (picture_difference (result, plain), <, 0.05);
}

static void
test_a_light_road_shows_in_the_grass_and_a_darker_one_in_the_sand (void)
{
  const Rgba          gravel = { 0.55f, 0.5f, 0.45f, 1 }, track = { 0.66f, 0.33f, 0.1f, 1 };
  g_autoptr (Picture) sheet = picture_new (8 * TILE, 3 * TILE, GRASS);

  picture_fill (sheet, (FwRect) { 16, 16, 2 * TILE, 2 * TILE }, gravel);
  picture_fill (sheet, (FwRect) { 4 * TILE, 0, 4 * TILE, 3 * TILE },
                (Rgba) { 0.8f, 0.66f, 0.4f, 1 });
  picture_fill (sheet, (FwRect) { 5 * TILE + 16, 16, 2 * TILE, 2 * TILE }, track);

  g_autoptr (Picture) result = render_from_above (sheet);

  for (int x = 0; x <= 5 * TILE; x += 5 * TILE)
    {
      g_assert_true (is_snow (result, x + 48, 48));
      g_assert_cmpfloat (picture_at (result, x + 48, 48)->red, <,
                         picture_at (result, x + 4, 4)->red - 0.1);
    }
}

static void
test_cobbles_are_ground (void)
{
  g_autoptr (Picture) sheet = picture_new (2 * TILE, 2 * TILE, SAND);

  FOR_PIXELS (x, y, sheet->box)
    if (x % 4 == 0 || y % 4 == 0)
      *picture_at (sheet, x, y) = (Rgba) { 0.4f, 0.27f, 0.12f, 1 };

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, 10, 10));
  g_assert_cmpfloat (picture_at (result, 8, 10)->red, <, picture_at (result, 10, 10)->red - 0.1);
}

static void
test_a_top_in_pixel_art_keeps_faint_drawing (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) prism = prism_new (64, 16);

  picture_fill (prism, (FwRect) { 30, 13, 4, 3 }, WOOD);
  params.view = FW_VIEW_ISOMETRIC;
  params.pixel_art = true;

  g_autoptr (Picture) result = snow_render (&params, prism, NULL);

  g_assert_cmpfloat (picture_at (result, 29, 14)->red, <, picture_at (result, 20, 14)->red - 0.1);
}

static void
test_a_deep_blue_sea_stays (void)
{
  g_autoptr (Picture) sheet = picture_new (4 * TILE, 2 * TILE, CLEAR);

  picture_fill_disc (sheet, 40, 32, 24, (Rgba) { 0, 0, 0.25f, 1 });

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_cmpint (count_changes (sheet, result, sheet->box), ==, 0);
}

static void
test_a_road_in_pixel_art_runs_on_to_the_next_block (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) prism = prism_new (64, 16);

  FOR_PIXELS (x, y, prism->box)
    if (rgba_difference (*picture_at (prism, x, y), GRASS) == 0)
      *picture_at (prism, x, y) = (Rgba) { 0.13f, 0.13f, 0.15f, 1 };
  params.view = FW_VIEW_ISOMETRIC;
  params.pixel_art = true;

  g_autoptr (Picture) result = snow_render (&params, prism, NULL);

  for (int x = 8; x < 28; x++)
    g_assert_cmpfloat (picture_at (result, x, 31 - (63 - 2 * x) / 4)->red, >=,
                       picture_at (result, 32, 16)->red);
}

static void
test_the_outline_of_a_curb_in_the_color_of_its_paving_stays (void)
{
  const Rgba          paving = { 0.45f, 0.45f, 0.27f, 1 }, line = { 0.15f, 0.15f, 0.07f, 1 };
  const FwRect        curb = { TILE, 10, TILE, 1 };
  g_autoptr (Picture) sheet = picture_new (7 * TILE, TILE, paving);

  picture_fill (sheet, curb, line);

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, TILE + 5, 20));
  g_assert_cmpint (count_changes (sheet, result, curb), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/grounds/a-dark-path-gets-shaded-snow-and-a-cliff-of-its-color-none",
                   test_a_dark_path_gets_shaded_snow_and_a_cliff_of_its_color_none);
  g_test_add_func ("/snow/grounds/a-room-on-black-stays-bare-unless-it-is-all-there-is",
                   test_a_room_on_black_stays_bare_unless_it_is_all_there_is);
  g_test_add_func ("/snow/grounds/among-outlined-things-a-field-with-no-outline-is-ground",
                   test_among_outlined_things_a_field_with_no_outline_is_ground);
  g_test_add_func ("/snow/grounds/a-block-with-a-lip-of-snow-gets-no-second-one",
                   test_a_block_with_a_lip_of_snow_gets_no_second_one);
  g_test_add_func ("/snow/grounds/snow-hangs-over-a-corner-that-is-lower-than-the-edge",
                   test_snow_hangs_over_a_corner_that_is_lower_than_the_edge);
  g_test_add_func ("/snow/grounds/a-dark-wall-draws-no-dashes-on-the-top",
                   test_a_dark_wall_draws_no_dashes_on_the_top);
  g_test_add_func ("/snow/grounds/a-light-road-shows-in-the-grass-and-a-darker-one-in-the-sand",
                   test_a_light_road_shows_in_the_grass_and_a_darker_one_in_the_sand);
  g_test_add_func ("/snow/grounds/cobbles-are-ground", test_cobbles_are_ground);
  g_test_add_func ("/snow/grounds/a-top-in-pixel-art-keeps-faint-drawing",
                   test_a_top_in_pixel_art_keeps_faint_drawing);
  g_test_add_func ("/snow/grounds/a-deep-blue-sea-stays", test_a_deep_blue_sea_stays);
  g_test_add_func ("/snow/grounds/a-road-in-pixel-art-runs-on-to-the-next-block",
                   test_a_road_in_pixel_art_runs_on_to_the_next_block);
  g_test_add_func ("/snow/grounds/the-outline-of-a-curb-in-the-color-of-its-paving-stays",
                   test_the_outline_of_a_curb_in_the_color_of_its_paving_stays);
  return g_test_run ();
}
