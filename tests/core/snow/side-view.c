/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What snow leaves readable in a side view, and the roofs that it covers. */

#include "core/snow/tiles.h"

static const Rgba GOLD = { 0.9f, 0.6f, 0.02f, 1 }, SKY = { 0.2f, 0.5f, 1, 1 },
                  STEEL = { 0.35f, 0.4f, 0.42f, 1 };

/* A tile of turf, and the empty cell SECOND. */
static const TileKind TURF_AND_ROOM[] = { TILE_TURF, TILE_EMPTY };
static const FwRect   SECOND = { TILE, 0, TILE, TILE };

static int
changes_in_second (const Picture *sheet, const char *cell_pins)
{
  FwSnowParams params = sheet_params (0, 0);

  params.cell_pins = cell_pins;

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  return count_changes (sheet, result, SECOND);
}

static void
test_a_coin_stays_bare_unless_it_is_pinned_or_lies_on_the_ground (void)
{
  g_autoptr (Picture) sheet = sheet_new (TURF_AND_ROOM, 2, 1, 0, 0, CLEAR);

  picture_fill_disc (sheet, TILE + 16, 16, 9, GOLD);
  g_assert_cmpint (changes_in_second (sheet, ""), ==, 0);
  g_assert_cmpint (changes_in_second (sheet, "x=48px y=16px snow=1"), >, 10);
  picture_fill (sheet, SECOND, CLEAR);
  picture_fill_disc (sheet, TILE + 16, 24, 9, GOLD);
  g_assert_cmpint (changes_in_second (sheet, ""), >, 10);
}

static void
test_a_plank_in_the_air_gets_snow_and_spikes_get_none (void)
{
  g_autoptr (Picture) sheet = sheet_new (TURF_AND_ROOM, 2, 1, 0, 0, CLEAR);

  picture_fill (sheet, (FwRect) { TILE + 1, 8, TILE - 2, 8 }, STEEL);
  g_assert_cmpint (changes_in_second (sheet, ""), >, TILE);
  picture_fill (sheet, SECOND, CLEAR);
  for (int x = 0; x < TILE; x++)
    {
      const int top = 16 + 3 * ABS (x % 8 - 4);

      picture_fill (sheet, (FwRect) { TILE + x, top, 1, TILE - top }, STEEL);
    }
  g_assert_cmpint (changes_in_second (sheet, ""), ==, 0);
}

static void
test_a_low_sprite_is_not_buried (void)
{
  const FwSnowParams params = sheet_params (0, 0);

  for (int gap = 0; gap <= 6; gap += 6)
    {
      g_autoptr (Picture) sheet = sheet_new (TURF_AND_ROOM, 2, 1, 0, 0, CLEAR);

      picture_fill (sheet, (FwRect) { TILE + gap, TILE - 6, TILE - 2 * gap, 6 }, RED);

      g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

      g_assert_true (is_snow (result, TILE + 16, TILE - 6));
      for (int x = TILE + gap; x < 2 * TILE - gap; x++)
        g_assert_cmpfloat (picture_at (result, x, TILE - 2)->green, <, 0.1);
    }
}

static void
test_a_flag_keeps_most_of_its_color (void)
{
  const FwSnowParams  params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = sheet_new (TURF_AND_ROOM, 2, 1, 0, 0, CLEAR);

  picture_fill (sheet, (FwRect) { TILE, 2, 3, TILE - 2 }, STEEL);
  picture_fill (sheet, (FwRect) { TILE + 3, 2, 20, 14 }, RED);

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_true (is_snow (result, TILE + 12, 2));
  g_assert_cmpfloat (picture_at (result, TILE + 12, 7)->green, <, 0.1);
}

static void
test_a_cap_ends_above_a_faint_symbol (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) crate = picture_new (TILE, TILE, WOOD);
  const FwRect        symbol = { 14, 4, 4, 16 };

  params.game_art = params.pixel_art = true;
  *picture_at (crate, 0, 0) = *picture_at (crate, TILE - 1, 0) = CLEAR;

  g_autoptr (Picture) plain = snow_render (&params, crate, NULL);

  g_assert_cmpint (count_changes (crate, plain, symbol), >, 0);
  picture_fill (crate, symbol, (Rgba) { 0.75f, 0.5f, 0.25f, 1 });

  g_autoptr (Picture) result = snow_render (&params, crate, NULL);

  g_assert_true (is_snow (result, 16, 0));
  g_assert_cmpint (count_changes (crate, result, symbol), ==, 0);
}

/* Its roof ends at row 60, and is @ridge pixels wide at the top. */
static Picture *
house_new (int ridge, FwRect wall)
{
  Picture *house = picture_new (120, 100, CLEAR);

  for (int y = 0; y < 50; y++)
    {
      const int half = (ridge + (110 - ridge) * y / 49) / 2;

      picture_fill (house, (FwRect) { 60 - half, 10 + y, 2 * half, 1 },
                    (Rgba) { 0.5f, 0.08f, 0.03f, 1 });
    }
  picture_fill (house, wall, WOOD);
  return house;
}

static void
test_a_pitched_roof_is_blanketed_but_no_gable_and_no_mushroom (void)
{
  const FwRect wall = { 14, 60, 92, 40 }, stem = { 45, 60, 30, 40 }, window = { 66, 24, 12, 12 };
  FwSnowParams params = snow_defaults ();

  params.game_art = true;
  for (int i = 0; i < 6; i++)
    {
      g_autoptr (Picture) house = house_new (i / 2 == 1 ? 2 : 80, i / 2 == 2 ? stem : wall);

      picture_fill (house, window, INK);
      picture_fill (house, fw_rect_grow (window, -1), (Rgba) { 0.9f, 0.35f, 0.1f, 1 });
      params.pixel_art = i % 2;

      g_autoptr (Picture) result = snow_render (&params, house, NULL);

      g_assert_cmpint (is_snow (result, 55, 36), ==, i < 2);
      g_assert_cmpint (count_changes (house, result, (FwRect) { 14, 60, 92, 40 }), ==, 0);
      if (i < 2)
        g_assert_cmpint (count_changes (house, result, window), ==, 0);
    }
}

static Picture *
level_new (void)
{
  Picture *level = picture_new (480, 360, SKY);

  picture_fill (level, (FwRect) { 0, 300, 480, 60 }, (Rgba) { 0.1f, 0.05f, 0.15f, 1 });
  picture_fill (level, (FwRect) { 0, 280, 480, 20 }, (Rgba) { 0.5f, 0.15f, 0.03f, 1 });
  return level;
}

static void
test_in_a_screenshot_coins_stay_bare_even_where_they_touch_a_wall (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) level = level_new ();

  picture_fill (level, (FwRect) { 300, 200, 100, 80 }, RED);
  for (int x = 100; x <= 300; x += 200)
    {
      picture_fill_disc (level, x, 196, 10, EARTH);
      picture_fill_disc (level, x, 196, 7, GOLD);
    }
  params.game_art = true;

  g_autoptr (Picture) result = snow_render (&params, level, NULL);

  g_assert_true (is_snow (result, 350, 199));
  g_assert_cmpint (count_changes (level, result, (FwRect) { 80, 170, 40, 50 }), ==, 0);
  g_assert_cmpint (count_changes (level, result, (FwRect) { 294, 190, 12, 12 }), ==, 0);
}

static void
test_in_a_screenshot_turf_ends_at_a_bush_and_a_gray_stone_is_no_cloud (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) level = level_new ();

  picture_fill (level, (FwRect) { 60, 230, 80, 50 }, (Rgba) { 0.75f, 0.25f, 0.05f, 1 });
  picture_fill (level, (FwRect) { 300, 230, 80, 50 }, (Rgba) { 0.35f, 0.41f, 0.5f, 1 });
  params.game_art = params.pixel_art = true;

  g_autoptr (Picture) result = snow_render (&params, level, NULL);

  g_assert_true (is_snow (result, 100, 290) && is_snow (result, 340, 231));
  g_assert_cmpint (count_changes (level, result, (FwRect) { 70, 255, 60, 20 }), ==, 0);
}

static void
test_a_screenshot_follows_depth_and_level (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) level = level_new ();

  picture_fill (level, (FwRect) { 100, 150, 80, 30 }, RED);
  params.game_art = true;
  params.level = 0.1;

  g_autoptr (Picture) thin = snow_render (&params, level, NULL);

  params.level = snow_defaults ().level;
  params.depth = 25;

  g_autoptr (Picture) deep = snow_render (&params, level, NULL);

  g_assert_false (is_snow (thin, 350, 292));
  g_assert_true (is_snow (deep, 140, 148));
}

static void
test_the_end_of_a_ledge_turns_white_with_its_turf (void)
{
  g_autoptr (Picture) sheet = sheet_new (TURF_AND_ROOM, 2, 1, 0, 0, CLEAR);

  picture_fill (sheet, (FwRect) { 2 * TILE - 3, 0, 3, 8 }, GRASS);
  g_assert_cmpint (changes_in_second (sheet, NULL), ==, 3 * 8);
}

static void
test_a_platform_in_the_color_of_sand_gets_only_a_cap (void)
{
  g_autoptr (Picture) sheet = picture_new (2 * TILE, TILE, CLEAR);
  const FwSnowParams  params = sheet_params (0, 0);

  tile_draw (sheet, 0, 0, TILE_FILL);
  picture_fill (sheet, (FwRect) { TILE, 0, TILE, 16 }, EARTH);
  picture_fill (sheet, (FwRect) { 0, 0, 2 * TILE, 13 }, WOOD);

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_true (is_snow (result, 16, 11) && is_snow (result, TILE + 16, 2));
  g_assert_false (is_snow (result, TILE + 16, 11));
}

static void
test_lava_with_a_darker_crest_stays (void)
{
  g_autoptr (Picture) sheet = sheet_new (TURF_AND_ROOM, 2, 1, 0, 0, CLEAR);

  picture_fill (sheet, (FwRect) { TILE, 12, TILE, 20 }, (Rgba) { 0.8f, 0.14f, 0.008f, 1 });
  picture_fill (sheet, (FwRect) { TILE, 12, TILE, 6 }, (Rgba) { 0.55f, 0.1f, 0.008f, 1 });
  g_assert_cmpint (changes_in_second (sheet, NULL), ==, 0);
}

static void
test_a_skyline_gets_thin_caps_that_repeat (void)
{
  g_autoptr (Picture) layer = picture_new (300, 200, CLEAR);
  FwSnowParams        params = snow_defaults ();

  picture_fill (layer, (FwRect) { 0, 120, 300, 80 }, STEEL);
  picture_fill (layer, (FwRect) { 100, 40, 50, 80 }, STEEL);
  params.game_art = true;

  g_autoptr (Picture) result = snow_render (&params, layer, NULL);

  g_assert_true (is_snow (result, 125, 41) && is_snow (result, 0, 121));
  g_assert_cmpint (count_changes (layer, result, (FwRect) { 125, 0, 1, 200 }), <, 16);
  for (int y = 0; y < 200; y++)
    g_assert_cmpint (is_snow (result, 0, y), ==, is_snow (result, 299, y));
}

static void
test_a_cap_does_not_leak_to_what_hangs_above (void)
{
  g_autoptr (Picture) sheet = picture_new (6 * TILE, 3 * TILE, CLEAR);
  FwSnowParams        params = sheet_params (0, 0);
  const FwRect        stem = { 40, 0, 16, 39 };

  picture_fill (sheet, (FwRect) { 0, 40, 6 * TILE, 56 }, STEEL);
  picture_fill (sheet, stem, GRASS);
  params.cell_width = params.cell_height = 3 * TILE;

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_true (is_snow (result, 48, 42));
  g_assert_cmpint (count_changes (sheet, result, (FwRect) { stem.x, 30, stem.width, 9 }), ==, 0);
}

static void
test_a_rope_shows_under_its_snow (void)
{
  FwSnowParams        params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = picture_new (210, 70, CLEAR);

  params.cell_width = params.cell_height = 70;
  picture_fill (sheet, (FwRect) { 70, 33, 70, 5 }, EARTH);

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  for (int x = 70; x < 140; x++)
    g_assert_cmpfloat (picture_at (result, x, 37)->blue, <, 0.1);
  g_assert_true (is_snow (result, 105, 33));
}

static void
test_green_skin_gets_no_ledge_under_its_hair (void)
{
  const Rgba          skin = { 0.05f, 0.6f, 0.2f, 1 }, shade = { 0.03f, 0.25f, 0.08f, 1 };
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) head = picture_new (96, 128, CLEAR);

  params.game_art = params.pixel_art = true;
  picture_fill (head, (FwRect) { 18, 20, 60, 50 }, (Rgba) { 0.045f, 0.045f, 0.045f, 1 });
  picture_fill (head, (FwRect) { 24, 50, 48, 20 }, skin);
  picture_fill (head, (FwRect) { 18, 70, 60, 40 }, skin);
  for (int x = 20; x < 76; x += 4)
    picture_fill (head, (FwRect) { x, 80, 2, 30 }, shade);

  g_autoptr (Picture) mask = snow_mask (&params, head, NULL);

  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 22, 44, 52, 16 }), <, 3);
}

static void
test_a_cap_does_not_leak_to_what_stands_beside (void)
{
  g_autoptr (Picture) sheet = picture_new (6 * TILE, 3 * TILE, CLEAR);
  FwSnowParams        params = sheet_params (0, 0);
  const FwRect        stem = { 0, 0, 30, 3 * TILE };

  picture_fill (sheet, (FwRect) { 31, 40, 6 * TILE - 31, 56 }, STEEL);
  picture_fill (sheet, stem, GRASS);
  params.cell_width = params.cell_height = 3 * TILE;

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_true (is_snow (result, 48, 42));
  g_assert_cmpint (count_changes (sheet, result, (FwRect) { 0, 30, stem.width, 40 }), ==, 0);
}

static void
test_a_sign_that_is_tied_to_a_roof_stays_bare (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) house = house_new (80, (FwRect) { 14, 60, 92, 40 });
  const FwRect        sign = { 50, 24, 20, 8 };

  picture_fill (house, fw_rect_grow (sign, 1), INK);
  picture_fill (house, sign, (Rgba) { 1, 0.9f, 0.7f, 1 });
  picture_fill (house, (FwRect) { 50, 29, 20, 3 }, (Rgba) { 0.9f, 0.2f, 0.08f, 1 });
  picture_fill (house, (FwRect) { 58, 23, 4, 1 }, (Rgba) { 0.3f, 0.05f, 0.02f, 1 });
  params.game_art = params.pixel_art = true;

  g_autoptr (Picture) result = snow_render (&params, house, NULL);

  g_assert_true (is_snow (result, 40, 30));
  g_assert_cmpint (count_changes (house, result, sign), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/side-view/a-coin-stays-bare-unless-it-is-pinned-or-lies-on-the-ground",
                   test_a_coin_stays_bare_unless_it_is_pinned_or_lies_on_the_ground);
  g_test_add_func ("/snow/side-view/a-plank-in-the-air-gets-snow-and-spikes-get-none",
                   test_a_plank_in_the_air_gets_snow_and_spikes_get_none);
  g_test_add_func ("/snow/side-view/a-low-sprite-is-not-buried", test_a_low_sprite_is_not_buried);
  g_test_add_func ("/snow/side-view/a-cap-ends-above-a-faint-symbol",
                   test_a_cap_ends_above_a_faint_symbol);
  g_test_add_func ("/snow/side-view/a-pitched-roof-is-blanketed-but-no-gable-and-no-mushroom",
                   test_a_pitched_roof_is_blanketed_but_no_gable_and_no_mushroom);
  g_test_add_func ("/snow/side-view/in-a-screenshot-coins-stay-bare-even-where-they-touch-a-wall",
                   test_in_a_screenshot_coins_stay_bare_even_where_they_touch_a_wall);
  g_test_add_func (
      "/snow/side-view/in-a-screenshot-turf-ends-at-a-bush-and-a-gray-stone-is-no-cloud",
      test_in_a_screenshot_turf_ends_at_a_bush_and_a_gray_stone_is_no_cloud);
  g_test_add_func ("/snow/side-view/a-screenshot-follows-depth-and-level",
                   test_a_screenshot_follows_depth_and_level);
  g_test_add_func ("/snow/side-view/a-flag-keeps-most-of-its-color",
                   test_a_flag_keeps_most_of_its_color);
  g_test_add_func ("/snow/side-view/the-end-of-a-ledge-turns-white-with-its-turf",
                   test_the_end_of_a_ledge_turns_white_with_its_turf);
  g_test_add_func ("/snow/side-view/a-platform-in-the-color-of-sand-gets-only-a-cap",
                   test_a_platform_in_the_color_of_sand_gets_only_a_cap);
  g_test_add_func ("/snow/side-view/lava-with-a-darker-crest-stays",
                   test_lava_with_a_darker_crest_stays);
  g_test_add_func ("/snow/side-view/a-skyline-gets-thin-caps-that-repeat",
                   test_a_skyline_gets_thin_caps_that_repeat);
  g_test_add_func ("/snow/side-view/a-cap-does-not-leak-to-what-hangs-above",
                   test_a_cap_does_not_leak_to_what_hangs_above);
  g_test_add_func ("/snow/side-view/a-rope-shows-under-its-snow", test_a_rope_shows_under_its_snow);
  g_test_add_func ("/snow/side-view/green-skin-gets-no-ledge-under-its-hair",
                   test_green_skin_gets_no_ledge_under_its_hair);
  g_test_add_func ("/snow/side-view/a-cap-does-not-leak-to-what-stands-beside",
                   test_a_cap_does_not_leak_to_what_stands_beside);
  g_test_add_func ("/snow/side-view/a-sign-that-is-tied-to-a-roof-stays-bare",
                   test_a_sign_that_is_tied_to_a_roof_stays_bare);
  return g_test_run ();
}
