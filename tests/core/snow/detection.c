/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What fw_detect() tells from a picture. */

#include "core/snow/tiles.h"

static FwDetection
detect (const Picture *picture)
{
  FwDetection found;

  g_assert_cmpint (fw_detect (&picture->source, &(FwHost) { 0 }, &found), ==, FW_OK);
  return found;
}

static Picture *
random_sheet (guint32 seed, int margin, int spacing)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  TileKind          kinds[30];

  for (int i = 0; i < 30; i++)
    kinds[i] = (TileKind) g_rand_int_range (random, TILE_TURF, TILE_KINDS);
  return sheet_new (kinds, 6, 5, margin, spacing, CLEAR);
}

static void
test_the_grid_key_and_size_of_a_tileset_are_found (void)
{
  for (guint32 seed = 0; seed < 24; seed++)
    {
      const int spacing = (int) seed % 4, margin = spacing ? (int) seed % 3 : 0,
                times = 1 + (int) seed / 8;
      const bool          is_keyed = seed % 5 < 2;
      g_autoptr (Picture) small = random_sheet (seed, margin, spacing);
      g_autoptr (Picture) sheet = picture_enlarged (small, times, 0);

      FOR_PIXELS (x, y, sheet->box)
        if (is_keyed && picture_at (sheet, x, y)->alpha == 0)
          *picture_at (sheet, x, y) = MAGENTA;

      const FwDetection found = detect (sheet);
      const FwGrid      grid = { times * TILE, times * TILE, times * margin, times * spacing };

      g_assert_true (found.is_game_art && found.is_pixel_art);
      g_assert_cmpmem (&found.grid, sizeof grid, &grid, sizeof grid);
      g_assert_cmpint (found.pixel_size, ==, times);
      g_assert_cmpint (found.view, ==, FW_VIEW_SIDE);
      g_assert_cmpint (found.has_key, ==, is_keyed);
      g_assert_cmpint (found.key.red + found.key.blue - found.key.green, ==, is_keyed ? 510 : 0);
    }
}

static void
test_a_prism_is_isometric_and_a_ball_is_not (void)
{
  g_autoptr (Picture) prism = prism_new (64, 12);
  g_autoptr (Picture) ball = picture_new (80, 80, CLEAR);

  picture_fill_disc (ball, 40, 40, 38, RED);
  g_assert_cmpint (detect (prism).view, ==, FW_VIEW_ISOMETRIC);
  g_assert_cmpint (detect (ball).view, ==, FW_VIEW_SIDE);

  for (int width = 32; width <= 128; width *= 2)
    {
      g_autoptr (Picture) hex = picture_new (width, width * 7 / 8, CLEAR);

      FOR_PIXELS (x, y, hex->box)
        if (fabs (x + 0.5 - width / 2.0) + fabs (y + 0.5 - hex->box.height / 2.0) * 4 / 7 <
            width / 2.0)
          *picture_at (hex, x, y) = GRASS;
      g_assert_cmpint (detect (hex).view, ==, FW_VIEW_ISOMETRIC);
    }
}

static void
test_tiles_that_fill_their_cells_with_grass_and_water_are_top_down (void)
{
  g_autoptr (Picture) sheet = picture_new (7 * 16, 5 * 16, CLEAR);

  for (int i = 0; i < 35; i++)
    {
      picture_fill (sheet, (FwRect) { i % 7 * 16, i / 7 * 16, 16, 16 },
                    (Rgba[]) { GRASS, WATER, WOOD }[i % 3]);
      picture_fill (sheet, (FwRect) { i % 7 * 16 + 5 + i % 4, i / 7 * 16 + 5 + i % 5, 1, 2 },
                    EARTH);
    }
  g_assert_cmpint (detect (sheet).grid.width, ==, 16);
  g_assert_cmpint (detect (sheet).view, ==, FW_VIEW_TOP_DOWN);
}

static void
test_sprites_of_several_colors_are_an_atlas_and_letters_are_not (void)
{
  for (int is_atlas = 0; is_atlas < 2; is_atlas++)
    {
      g_autoptr (Picture) picture = picture_new (173, 61, CLEAR);

      for (int i = 0, x = 0; i < 5; x += 20 + 7 * i++)
        picture_fill (picture, (FwRect) { x, 3 * i, 19 + 7 * i, 40 },
                      is_atlas && i % 2 ? GRASS : RED);
      g_assert_cmpint (detect (picture).has_islands, ==, is_atlas);
      g_assert_cmpint (detect (picture).is_game_art, ==, is_atlas);
    }
}

static void
test_a_crate_of_one_color_is_game_art_and_a_letter_is_not (void)
{
  g_autoptr (Picture) picture = picture_new (64, 64, CLEAR);

  picture_fill (picture, (FwRect) { 2, 2, 60, 60 }, WOOD);
  g_assert_true (detect (picture).is_game_art);
  picture_fill (picture, (FwRect) { 20, 20, 44, 24 }, CLEAR);
  g_assert_false (detect (picture).is_game_art);
}

static void
test_a_photo_is_left_alone_however_flat_its_sky (void)
{
  g_autoptr (Picture) photo = picture_new_noise (200, 160, 1);

  picture_fill (photo, (FwRect) { 0, 0, 200, 90 }, WATER);

  const FwDetection found = detect (photo);

  g_assert_false (found.is_game_art || found.is_pixel_art || found.has_key || found.grid.width);
}

static void
test_a_busy_screenshot_is_pixel_art_though_scaling_has_blended_some_edges (void)
{
  for (int run = 6; run <= 48; run *= 8)
    {
      g_autoptr (Picture) level = picture_new (300, 200, WATER);

      FOR_PIXELS (x, y, ((FwRect) { 0, 90, 300, 110 }))
        {
          const int   at = x + y / run * 7;
          const float light = at % (2 * run) == 0 ? 0.5f : (float) (at / run % 2);
          const float value = fw_square (0.2f + 0.6f * light);

          *picture_at (level, x, y) = (Rgba) { value, value, value, 1 };
        }
      g_assert_cmpint (detect (level).is_pixel_art, ==, run == 6);
    }
}

static void
test_pixel_art_that_is_shaded_by_hand_is_found (void)
{
  g_autoptr (Picture) sprite = picture_new (64, 40, CLEAR);

  /* Each rise has a shade between its two colors. */
  FOR_PIXELS (x, y, ((FwRect) { 2, 2, 60, 36 }))
    {
      const float gray = x % 6 == 3 ? 0.3f : x % 6 < 3 ? 0.1f : 0.6f;

      *picture_at (sprite, x, y) = (Rgba) { gray, gray, gray, 1 };
    }
  g_assert_true (detect (sprite).is_pixel_art);
}

static void
test_a_night_sky_is_no_key (void)
{
  g_autoptr (Picture) town = picture_new (200, 150, (Rgba) { 0, 0.025f, 0.06f, 1 });

  for (int x = 11; x < 170; x += 31 + x / 9)
    picture_fill (town, (FwRect) { x, 20 + x / 3, 21, 101 - x / 3 }, (Rgba) { 0, 0.05f, 0.09f, 1 });
  g_assert_false (detect (town).has_key);
}

static void
test_a_photo_is_left_alone_in_a_cream_frame (void)
{
  g_autoptr (Picture) photo = picture_new_noise (400, 400, 1);

  FOR_PIXELS (x, y, photo->box)
    if (x < 20 || x >= 380 || y < 20 || y >= 300)
      *picture_at (photo, x, y) = (Rgba) { 0.8f, 0.77f, 0.7f, 1 };
  g_assert_false (detect (photo).is_game_art);
}

static void
test_a_soft_photo_is_left_alone_though_it_is_flat (void)
{
  g_autoptr (Picture) photo = picture_new (400, 300, WATER);

  FOR_PIXELS (x, y, photo->box)
    {
      const float gray = fw_square (0.3f + floorf ((float) (x + y) / 3) / 500);

      *picture_at (photo, x, y) = (Rgba) { gray, gray, gray, 1 };
    }
  g_assert_false (detect (photo).is_game_art);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/detection/the-grid-key-and-size-of-a-tileset-are-found",
                   test_the_grid_key_and_size_of_a_tileset_are_found);
  g_test_add_func ("/snow/detection/a-prism-is-isometric-and-a-ball-is-not",
                   test_a_prism_is_isometric_and_a_ball_is_not);
  g_test_add_func ("/snow/detection/tiles-that-fill-their-cells-with-grass-and-water-are-top-down",
                   test_tiles_that_fill_their_cells_with_grass_and_water_are_top_down);
  g_test_add_func ("/snow/detection/sprites-of-several-colors-are-an-atlas-and-letters-are-not",
                   test_sprites_of_several_colors_are_an_atlas_and_letters_are_not);
  g_test_add_func ("/snow/detection/a-photo-is-left-alone-however-flat-its-sky",
                   test_a_photo_is_left_alone_however_flat_its_sky);
  g_test_add_func ("/snow/detection/a-crate-of-one-color-is-game-art-and-a-letter-is-not",
                   test_a_crate_of_one_color_is_game_art_and_a_letter_is_not);
  g_test_add_func (
      "/snow/detection/a-busy-screenshot-is-pixel-art-though-scaling-has-blended-some-edges",
      test_a_busy_screenshot_is_pixel_art_though_scaling_has_blended_some_edges);
  g_test_add_func ("/snow/detection/pixel-art-that-is-shaded-by-hand-is-found",
                   test_pixel_art_that_is_shaded_by_hand_is_found);
  g_test_add_func ("/snow/detection/a-night-sky-is-no-key", test_a_night_sky_is_no_key);
  g_test_add_func ("/snow/detection/a-photo-is-left-alone-in-a-cream-frame",
                   test_a_photo_is_left_alone_in_a_cream_frame);
  g_test_add_func ("/snow/detection/a-soft-photo-is-left-alone-though-it-is-flat",
                   test_a_soft_photo_is_left_alone_though_it_is_flat);
  return g_test_run ();
}
