/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sheets as they are saved: gutters, key colors, enlargements and atlases. */

#include "core/snow/tiles.h"

static const TileKind MIXED[] = { TILE_TURF, TILE_SLOPE,  TILE_BUSH,
                                  TILE_FILL, TILE_CORNER, TILE_WATER };

static void
test_gutters_stay_and_change_no_cell (void)
{
  g_autoptr (Picture) tight = sheet_new (MIXED, 3, 2, 0, 0, RED);
  FwSnowParams        params = sheet_params (0, 0);
  g_autoptr (Picture) expected = snow_render (&params, tight, NULL);

  g_assert_cmpint (count_changes (tight, expected, tight->box), >, 4 * TILE);
  for (int margin = 0; margin < 4; margin++)
    for (int spacing = 1; spacing < 4; spacing++)
      {
        g_autoptr (Picture) sheet = sheet_new (MIXED, 3, 2, margin, spacing, RED);
        g_autoptr (Picture) result = NULL;

        params = sheet_params (margin, spacing);
        result = snow_render (&params, sheet, NULL);
        FOR_PIXELS (x, y, expected->box)
          *picture_at (sheet, margin + x + x / TILE * spacing,
                       margin + y + y / TILE * spacing) = *picture_at (expected, x, y);
        g_assert_cmpfloat (picture_difference (result, sheet), ==, 0);
      }
}

static Picture *
extruded (const Picture *tight)
{
  Picture *sheet = picture_new (tight->box.width / TILE * (TILE + 2),
                                tight->box.height / TILE * (TILE + 2), CLEAR);

  FOR_PIXELS (x, y, sheet->box)
    *picture_at (sheet, x, y) =
        *picture_at (tight, x / (TILE + 2) * TILE + CLAMP (x % (TILE + 2) - 1, 0, TILE - 1),
                     y / (TILE + 2) * TILE + CLAMP (y % (TILE + 2) - 1, 0, TILE - 1));
  return sheet;
}

static void
test_extruded_borders_are_extruded_again (void)
{
  const FwSnowParams  plain = sheet_params (0, 0), params = sheet_params (1, 2);
  g_autoptr (Picture) tight = sheet_new (MIXED, 3, 2, 0, 0, CLEAR);
  g_autoptr (Picture) snowy = snow_render (&plain, tight, NULL);
  g_autoptr (Picture) sheet = extruded (tight);
  g_autoptr (Picture) expected = extruded (snowy);
  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_true (is_snow (result, 5, 0));
  g_assert_cmpfloat (picture_difference (result, expected), ==, 0);
}

static void
test_equal_tiles_stay_equal (void)
{
  const FwSnowParams params = sheet_params (2, 1);

  for (TileKind kind = TILE_TURF; kind < TILE_KINDS; kind++)
    {
      const TileKind      kinds[] = { kind, kind, kind, kind, kind, kind };
      g_autoptr (Picture) sheet = sheet_new (kinds, 3, 2, 2, 1, CLEAR);
      g_autoptr (Picture) result = snow_render (&params, sheet, NULL);
      g_autoptr (Picture) first = picture_part (result, (FwRect) { 2, 2, TILE, TILE });

      for (int i = 1; i < 6; i++)
        {
          g_autoptr (Picture) other = picture_part (result, (FwRect) { 2 + i % 3 * (TILE + 1),
                                                                       2 + i / 3 * (TILE + 1), TILE,
                                                                       TILE });

          g_assert_cmpfloat (picture_difference (other, first), ==, 0);
        }
    }
}

static void
test_the_key_is_exact_or_wholly_snow (void)
{
  for (int pixel_art = 0; pixel_art < 2; pixel_art++)
    {
      g_autoptr (Picture) bush = picture_new (TILE, TILE, MAGENTA);
      g_autoptr (Picture) result = NULL;
      FwSnowParams        params = snow_defaults ();
      int                 covered = 0;

      picture_fill_disc (bush, 16, 20, 10, GRASS);
      params.key_color = "#f0f";
      params.pixel_art = pixel_art;
      result = snow_render (&params, bush, NULL);
      FOR_PIXELS (x, y, bush->box)
        if (rgba_difference (*picture_at (bush, x, y), MAGENTA) == 0 &&
            count_changes (bush, result, (FwRect) { x, y, 1, 1 }))
          {
            g_assert_true (is_snow (result, x, y));
            g_assert_cmpint (y, <, 20);
            covered++;
          }
      g_assert_cmpint (covered, >, 4);
    }
}

static void
test_enlarged_art_gets_the_enlarged_snow (void)
{
  for (guint32 seed = 0; seed < 6; seed++)
    {
      const int           times = 2 + (int) seed % 3, shift = (int) seed / 3 * times;
      g_autoptr (Picture) small = sprite_new_random (48, 40, seed);
      FwSnowParams        params = snow_defaults ();

      params.pixel_art = true;
      FOR_PIXELS (x, y, small->box)
        if (picture_at (small, x, y)->alpha < 1)
          *picture_at (small, x, y) = CLEAR;

      g_autoptr (Picture) snowy = snow_render (&params, small, NULL);
      g_autoptr (Picture) expected = picture_enlarged (snowy, times, 0);
      g_autoptr (Picture) large = picture_enlarged (small, times, shift ? 1 : 0);

      params.pixel_size = seed % 2 ? times : 0;

      g_autoptr (Picture) result = snow_render (&params, large, NULL);
      g_autoptr (Picture) part = picture_part (result,
                                               (FwRect) { shift > 0, shift > 0, expected->box.width,
                                                          expected->box.height });

      g_assert_cmpfloat (picture_difference (snowy, small), >, 0.3);
      g_assert_cmpfloat (picture_difference (part, expected), ==, 0);
    }
}

static void
test_an_island_gets_the_same_snow_anywhere_and_keeps_to_its_box (void)
{
  g_autoptr (Picture) atlas = picture_new (200, 150, CLEAR);
  g_autoptr (Picture) result = NULL;
  FwSnowParams        params = snow_defaults ();
  const FwRect        boxes[] = {
    { 0, 0, 30, 30 }, { 31, 0, 30, 30 }, { 11, 31, 30, 30 }, { 70, 10, 120, 120 }
  };
  int inside = 0;

  for (int i = 0; i < 4; i++)
    picture_fill_disc (atlas, boxes[i].x + boxes[i].width / 2.0, boxes[i].y + boxes[i].width / 2.0,
                       boxes[i].width / 2.0, RED);
  params.islands = params.overflow = true;
  result = snow_render (&params, atlas, NULL);
  g_assert_cmpint (result->box.width, ==, 200);

  g_autoptr (Picture) first = picture_part (result, boxes[0]);

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (Picture) other = picture_part (result, boxes[i]);

      g_assert_true (is_snow (other, boxes[i].width / 2, 1));
      g_assert_true (i == 3 || picture_difference (other, first) == 0);
      inside += count_changes (atlas, result, boxes[i]);
    }
  g_assert_cmpint (count_changes (atlas, result, atlas->box), ==, inside);
  g_assert_false (is_snow (first, 15, 9));
}

static void
test_any_region_gives_the_same_pixels (void)
{
  for (guint32 seed = 0; seed < 48; seed++)
    {
      g_autoptr (GRand)   random = g_rand_new_with_seed (seed);
      g_autoptr (Picture) sheet = sprite_new_random (g_rand_int_range (random, 50, 170),
                                                     g_rand_int_range (random, 50, 110), seed);
      FwSnowParams        params = snow_defaults ();
      FwScene            *scene;
      FwSnow             *snow;

      params.view = (FwSnowView) (seed % 3);
      params.render = (FwSnowRender) (seed % 5);
      params.cap_edge = (FwCapEdge) g_rand_int_range (random, 0, 3);
      params.pixel_size = g_rand_int_range (random, 0, 4);
      params.game_art = params.chill_sprites = params.overflow = seed % 2;
      params.islands = seed % 7 == 0;
      params.tileable = seed % 11 == 0;
      params.flakes = params.icicles = 0.4;
      params.key_color = seed % 8 < 2 ? "#f00" : "";
      params.strokes = seed % 8 > 5 ?
                           "x=0.2 y=0.5 radius=9px snow=1; x=0.9 y=0.4 radius=5px join=1" :
                           "";
      if (seed % 4 > 1)
        {
          params.cell_width = 6 * g_rand_int_range (random, 1, 7);
          params.cell_height = 6 * g_rand_int_range (random, 0, 7);
          params.cell_margin = g_rand_int_range (random, 0, 4);
          params.cell_spacing = g_rand_int_range (random, 0, 4);
        }

      g_autoptr (Picture) whole = snow_render (&params, sheet, NULL);
      g_autoptr (Picture) part = picture_copy (sheet, (FwRect) { g_rand_int_range (random, 0, 20),
                                                                 g_rand_int_range (random, 0, 20),
                                                                 29, 27 });

      g_assert_cmpint (fw_scene_new (&params, &sheet->source, NULL,
                                     &(FwHost) { .distribute = distribute_on_threads }, &scene),
                       ==, FW_OK);
      g_assert_cmpint (fw_snow_new (&params, scene, &snow), ==, FW_OK);
      g_assert_cmpint (fw_snow_render (snow, &sheet->source, NULL, part->box, &part->target), ==,
                       FW_OK);
      g_assert_cmpfloat (picture_difference (part, whole), ==, 0);
      fw_snow_free (snow);
      fw_scene_free (scene);
    }
}

static FwStatus
status_of (FwSnowParams params)
{
  g_autoptr (Picture) sheet = picture_new (70, 40, RED);
  FwScene            *scene;
  const FwStatus status = fw_scene_new (&params, &sheet->source, NULL, &(FwHost) { 0 }, &scene);

  fw_scene_free (scene);
  return status;
}

static void
test_bad_grids_and_colors_are_refused (void)
{
  FwSnowParams params = sheet_params (9, 0);

  g_assert_cmpint (status_of (sheet_params (8, 0)), ==, FW_OK);
  g_assert_cmpint (status_of (params), ==, FW_ERROR_GRID);
  params.cell_width = params.cell_height = 0;
  g_assert_cmpint (status_of (params), ==, FW_ERROR_GRID);
  params = sheet_params (0, 0);
  params.pixel_size = 3;
  g_assert_cmpint (status_of (params), ==, FW_ERROR_GRID);
  for (const char *const *text =
           (const char *const[]) { "green", "#12345", "#12345g", "#fff #000", NULL };
       *text; text++)
    {
      params = snow_defaults ();
      params.key_color = *text;
      g_assert_cmpint (status_of (params), ==, FW_ERROR_LIST);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/sheets/gutters-stay-and-change-no-cell",
                   test_gutters_stay_and_change_no_cell);
  g_test_add_func ("/snow/sheets/extruded-borders-are-extruded-again",
                   test_extruded_borders_are_extruded_again);
  g_test_add_func ("/snow/sheets/equal-tiles-stay-equal", test_equal_tiles_stay_equal);
  g_test_add_func ("/snow/sheets/the-key-is-exact-or-wholly-snow",
                   test_the_key_is_exact_or_wholly_snow);
  g_test_add_func ("/snow/sheets/enlarged-art-gets-the-enlarged-snow",
                   test_enlarged_art_gets_the_enlarged_snow);
  g_test_add_func ("/snow/sheets/an-island-gets-the-same-snow-anywhere-and-keeps-to-its-box",
                   test_an_island_gets_the_same_snow_anywhere_and_keeps_to_its_box);
  g_test_add_func ("/snow/sheets/any-region-gives-the-same-pixels",
                   test_any_region_gives_the_same_pixels);
  g_test_add_func ("/snow/sheets/bad-grids-and-colors-are-refused",
                   test_bad_grids_and_colors_are_refused);
  return g_test_run ();
}
