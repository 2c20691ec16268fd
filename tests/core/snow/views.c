/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where snow lies on game art that is seen from the side, at a slant and from above. */

#include "core/snow/tiles.h"

static const TileKind KIT[] = { TILE_SLOPE,  TILE_TURF, TILE_WATER,
                                TILE_CORNER, TILE_FILL, TILE_EMPTY };
static const FwRect   FILL = { TILE, TILE, TILE, TILE }, TURF = { TILE, 0, TILE, TILE };

static int
snow_depth (const Picture *picture, int x, int from)
{
  int y = from;

  while (is_snow (picture, x, y))
    y++;
  return y - from;
}

static void
test_turf_turns_to_snow_that_joins_round_a_slope (void)
{
  const FwSnowParams  params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = sheet_new (KIT, 3, 2, 0, 0, CLEAR);
  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);
  const int           level = snow_depth (result, TILE, 0);

  FOR_PIXELS (x, y, sheet->box)
    {
      g_assert_cmpfloat_with_epsilon (picture_at (result, x, y)->alpha,
                                      picture_at (sheet, x, y)->alpha, 1e-6);
      g_assert_true (is_snow (result, x, y) ||
                     rgba_difference (*picture_at (sheet, x, y), GRASS) > 0);
    }
  g_assert_cmpint (level, <=, TILE / 4 + 2);
  g_assert_cmpint (snow_depth (result, 2 * TILE - 1, 0), ==, level);
  g_assert_cmpint (ABS (snow_depth (result, TILE - 1, 0) - level), <=, 1);
  g_assert_cmpint (ABS (snow_depth (result, 0, TILE - 1) - level), <=, 1);
  g_assert_cmpint (count_changes (sheet, result, FILL), ==, 0);
  g_assert_cmpint (count_changes (sheet, result, (FwRect) { 2 * TILE, 0, TILE, 2 * TILE }), ==, 0);
}

static void
test_only_the_top_of_a_house_of_several_cells_gets_a_cap (void)
{
  const FwSnowParams  params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = picture_new (3 * TILE, 3 * TILE, CLEAR);

  picture_fill (sheet, (FwRect) { 8, 12, 3 * TILE - 16, 3 * TILE - 12 }, WOOD);

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  for (int x = 12; x < 3 * TILE - 12; x++)
    g_assert_true (is_snow (result, x, 12));
  g_assert_cmpint (count_changes (sheet, result, (FwRect) { 0, TILE - 4, 3 * TILE, 2 * TILE + 4 }),
                   ==, 0);
}

static void
test_a_cell_pin_overrules_the_guess (void)
{
  FwSnowParams        params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = sheet_new (KIT, 3, 2, 0, 0, CLEAR);

  params.cell_pins = "x=40px y=20px snow=0; x=40px y=50px snow=1";

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_cmpint (count_changes (sheet, result, TURF), ==, 0);
  for (int x = TILE; x < 2 * TILE; x++)
    g_assert_true (is_snow (result, x, TILE + 1));
}

static void
test_faces_shadows_and_what_is_under_eaves_stay_bare (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) sprite = picture_new (160, 160, CLEAR);
  const FwRect        spared[] = { { 50, 55, 60, 40 }, { 0, 140, 160, 20 }, { 20, 38, 14, 30 } };

  picture_fill (sprite, (FwRect) { 10, 20, 140, 12 }, RED);
  picture_fill (sprite, (FwRect) { 40, 32, 80, 118 }, WOOD);
  picture_fill (sprite, (FwRect) { 22, 50, 18, 10 }, WOOD);
  picture_fill (sprite, (FwRect) { 55, 62, 50, 12 }, INK);
  picture_fill (sprite, (FwRect) { 5, 150, 150, 6 }, (Rgba) { 0, 0, 0, 0.6f });
  for (int game_art = 0; game_art < 2; game_art++)
    {
      params.game_art = game_art;

      g_autoptr (Picture) mask = snow_mask (&params, sprite, NULL);

      g_assert_cmpfloat (snow_amount (mask, (FwRect) { 0, 0, 160, 30 }), >, 500);
      for (int i = 0; i < 3; i++)
        g_assert_cmpint (snow_amount (mask, spared[i]) < 3, ==, game_art);
    }
}

static void
test_a_screenshot_gets_caps_and_its_earth_none (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) level = picture_new (320, 200, (Rgba) { 0.2f, 0.5f, 1, 1 });

  picture_fill (level, (FwRect) { 0, 150, 320, 50 }, EARTH);
  picture_fill (level, (FwRect) { 0, 142, 320, 8 }, GRASS);
  picture_fill (level, (FwRect) { 100, 70, 90, 25 }, RED);
  params.game_art = true;

  g_autoptr (Picture) result = snow_render (&params, level, NULL);

  g_assert_true (is_snow (result, 150, 69) && is_snow (result, 30, 146));
  g_assert_cmpint (count_changes (level, result, (FwRect) { 0, 162, 320, 38 }), ==, 0);
  g_assert_cmpint (count_changes (level, result, (FwRect) { 0, 0, 320, 55 }), ==, 0);
}

static void
test_a_prism_is_covered_on_top_with_no_rim_and_its_road_shows (void)
{
  FwSnowParams params = snow_defaults ();

  params.view = FW_VIEW_ISOMETRIC;
  for (int width = 48; width <= 128; width += 40)
    for (int wall = 0; wall <= width / 2; wall += width / 4)
      {
        g_autoptr (Picture) prism = prism_new (width, wall);
        g_autoptr (Picture) result = snow_render (&params, prism, NULL);
        const Rgba          middle = *picture_at (result, width / 2, width / 4);

        g_assert_true (is_snow (result, width / 2, width / 4));
        FOR_PIXELS (x, y, ((FwRect) { 0, 0, width, width / 4 - 2 }))
          if (picture_at (prism, x, y)->alpha > 0)
            g_assert_cmpfloat (rgba_difference (*picture_at (result, x, y), middle), ==, 0);
        g_assert_cmpint (count_changes (prism, result,
                                        (FwRect) { width / 2, width / 2 + wall - 2, 1,
                                                   wall ? 2 : 0 }),
                         ==, 0);
        g_assert_true (is_snow (result, width / 2, width / 2 - (wall == 0)));

        picture_fill_disc (prism, width / 2.0, width / 4.0, 5, (Rgba) { 0.08f, 0.08f, 0.08f, 1 });

        g_autoptr (Picture) road = snow_render (&params, prism, NULL);

        g_assert_cmpfloat (picture_at (road, width / 2, width / 4)->red, <, middle.red - 0.1);
        g_assert_cmpfloat (picture_at (road, width / 2, width / 4)->red, >, 0.25);
      }
}

static void
test_a_thaw_keeps_away_from_the_borders_of_a_prism (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) prism = prism_new (128, 32);

  params.view = FW_VIEW_ISOMETRIC;
  params.level = 0.2;

  g_autoptr (Picture) first = snow_render (&params, prism, NULL);

  params.seed++;

  g_autoptr (Picture) second = snow_render (&params, prism, NULL);

  g_assert_cmpfloat (picture_difference (first, second), >, 0.1);
  for (int x = 4; x < 124; x++)
    {
      int y = 0;

      while (picture_at (prism, x, y)->alpha == 0)
        y++;
      g_assert_cmpfloat (rgba_difference (*picture_at (first, x, y), *picture_at (second, x, y)), <,
                         0.01);
    }
}

static void
test_from_above_each_rail_of_a_fence_gets_its_own_snow (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) fence = picture_new (64, 48, CLEAR);

  params.view = FW_VIEW_TOP_DOWN;
  params.pixel_art = true;
  for (int i = 0; i < 2; i++)
    {
      picture_fill (fence, (FwRect) { 8 + 42 * i, 4, 6, 42 }, WOOD);
      picture_fill (fence, (FwRect) { 4, 8 + 24 * i, 56, 9 }, WOOD);
    }

  g_autoptr (Picture) result = snow_render (&params, fence, NULL);

  for (int top = 8; top < 48; top += 24)
    g_assert_true (is_snow (result, 30, top + 1) && ! is_snow (result, 30, top + 7));
}

static void
test_a_crate_alone_gets_an_inward_cap_that_ends_above_its_symbol (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) crate = picture_new (TILE, TILE, WOOD);

  params.game_art = params.pixel_art = true;
  *picture_at (crate, 0, 0) = *picture_at (crate, TILE - 1, 0) = CLEAR;
  picture_fill (crate, (FwRect) { 14, 5, 4, 16 }, INK);

  g_autoptr (Picture) result = snow_render (&params, crate, NULL);

  g_assert_true (is_snow (result, 16, 0));
  g_assert_cmpfloat (picture_at (result, 0, 0)->alpha, ==, 0);
  g_assert_cmpint (count_changes (crate, result, (FwRect) { 0, 5, TILE, TILE - 5 }), ==, 0);
}

static void
test_from_above_a_statue_gets_a_cap_and_keeps_its_face (void)
{
  const Rgba   stones[] = { { 0.4f, 0.25f, 0.12f, 1 },
                            { 0.25f, 0.4f, 0.18f, 1 },
                            { 0.05f, 0.17f, 0.2f, 1 } };
  FwSnowParams params = sheet_params (0, 0);

  params.view = FW_VIEW_TOP_DOWN;
  params.pixel_art = true;
  for (size_t i = 0; i < G_N_ELEMENTS (stones); i++)
    {
      g_autoptr (Picture) sheet = picture_new (2 * TILE, 2 * TILE, CLEAR);

      fill_outlined (sheet, (FwRect) { 8, 28, 40, 30 }, stones[i]);
      fill_outlined (sheet, (FwRect) { 18, 6, 20, 21 }, stones[i]);
      picture_fill (sheet, (FwRect) { 18, 27, 20, 1 }, stones[i]);
      picture_fill (sheet, (FwRect) { 22, 17, 1, 2 }, INK);
      picture_fill (sheet, (FwRect) { 33, 17, 1, 2 }, INK);

      g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

      g_assert_true (is_snow (result, 28, 7) && is_snow (result, 11, 29));
      g_assert_cmpint (count_changes (sheet, result, (FwRect) { 18, 17, 20, 41 }), ==, 0);
    }
}

static void
test_from_above_a_wall_that_touches_ground_of_its_color_is_no_ground (void)
{
  const Rgba          sand = { 0.8f, 0.55f, 0.25f, 1 };
  FwSnowParams        params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = picture_new (7 * TILE, 2 * TILE, CLEAR);

  params.view = FW_VIEW_TOP_DOWN;
  params.pixel_art = true;
  fill_outlined (sheet, (FwRect) { 4, 4, TILE + 20, TILE - 4 }, sand);
  picture_fill (sheet, (FwRect) { 4, TILE - 1, TILE + 20, 1 }, EARTH);
  picture_fill (sheet, (FwRect) { 0, TILE, 7 * TILE, TILE }, sand);

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_true (is_snow (result, 20, 5) && is_snow (result, 20, TILE + 10));
  g_assert_cmpint (count_changes (sheet, result, (FwRect) { 4, TILE - 10, TILE + 20, 10 }), ==, 0);
}

static void
test_from_above_a_patch_of_ground_has_no_roof (void)
{
  FwSnowParams        params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = picture_new (3 * TILE, 3 * TILE, CLEAR);

  params.view = FW_VIEW_TOP_DOWN;
  picture_fill (sheet, fw_rect_grow (sheet->box, -5), (Rgba) { 0.8f, 0.55f, 0.25f, 1 });

  g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

  g_assert_true (is_snow (result, 40, 8) && is_snow (result, 40, 3 * TILE - 8));
}

static void
test_from_above_a_blue_roof_over_a_light_wall_is_covered_to_its_eaves (void)
{
  FwSnowParams        params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = picture_new (3 * TILE, 3 * TILE, CLEAR);

  params.view = FW_VIEW_TOP_DOWN;
  params.pixel_art = true;
  fill_outlined (sheet, (FwRect) { 4, 4, 88, 88 }, (Rgba) { 0.7f, 0.65f, 0.5f, 1 });
  picture_fill (sheet, (FwRect) { 4, 4, 88, 56 }, (Rgba) { 0.03f, 0.1f, 0.35f, 1 });
  for (int line = 0; line < 2; line++)
    {
      picture_fill (sheet, (FwRect) { 4, 60, 88, line }, INK);

      g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

      g_assert_true (is_snow (result, 40, 6) && is_snow (result, 40, 57));
      g_assert_cmpint (count_changes (sheet, result, (FwRect) { 0, 60, 96, 36 }), ==, 0);
    }
}

/* A row of grass with a darker tuft, water, and a house. */
static Picture *
village_new (void)
{
  Picture *sheet = picture_new (4 * TILE, TILE, CLEAR);

  picture_fill (sheet, (FwRect) { 0, 0, TILE, TILE }, GRASS);
  picture_fill (sheet, (FwRect) { 10, 10, 4, 4 }, (Rgba) { 0.1f, 0.33f, 0.02f, 1 });
  picture_fill (sheet, (FwRect) { TILE, 0, TILE, TILE }, WATER);
  picture_fill (sheet, (FwRect) { 70, 1, 50, 30 }, INK);
  picture_fill (sheet, (FwRect) { 71, 2, 48, 16 }, (Rgba) { 0.8f, 0.2f, 0.1f, 1 });
  picture_fill (sheet, (FwRect) { 71, 18, 48, 12 }, EARTH);
  return sheet;
}

static void
test_from_above_grass_and_roofs_keep_their_shading_and_the_rest_stays (void)
{
  FwSnowParams        params = sheet_params (0, 0);
  g_autoptr (Picture) sheet = village_new ();

  params.view = FW_VIEW_TOP_DOWN;
  for (int pixel_art = 0; pixel_art < 2; pixel_art++)
    {
      params.pixel_art = pixel_art;

      g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

      g_assert_true (is_snow (result, 3, 3) && is_snow (result, 11, 11) &&
                     is_snow (result, 90, 10));
      g_assert_cmpfloat (picture_at (result, 11, 11)->red, <, picture_at (result, 3, 3)->red - 0.1);
      g_assert_cmpint (count_changes (sheet, result, (FwRect) { TILE, 0, 39, TILE }), ==, 0);
      g_assert_cmpint (count_changes (sheet, result, (FwRect) { 70, 18, 50, 14 }), ==, 0);
    }
}

static void
test_colors_and_marks_overrule_every_view (void)
{
  g_autoptr (Picture) sheet = village_new ();

  for (FwSnowView view = FW_VIEW_SIDE; view <= FW_VIEW_TOP_DOWN; view++)
    for (int how = 0; how < 3; how++)
      {
        FwSnowParams params = sheet_params (0, 0);

        params.view = view;
        params.snow_colors = how == 0 ? "#3fa0e7" : "";
        params.bare_colors = how == 0 ? "#6cbc30, #e77c59" : "";
        params.pins = how == 1 ? "x=45px y=20px snow=1; x=3px y=3px snow=0; x=90px y=9px snow=0" :
                                 "";
        params.strokes = how == 2 ? "x=45px y=20px radius=8px snow=1; x=3px y=3px radius=8px "
                                    "snow=0; x=90px y=4px radius=9px snow=0" :
                                    "";

        g_autoptr (Picture) result = snow_render (&params, sheet, NULL);

        g_assert_true (is_snow (result, 45, 20));
        g_assert_cmpint (count_changes (sheet, result, (FwRect) { 2, 2, 3, 3 }), ==, 0);
        g_assert_cmpint (count_changes (sheet, result, (FwRect) { 89, 2, 3, 4 }), ==, 0);
      }
}

static void
test_more_level_never_uncovers (void)
{
  g_autoptr (Picture) kit = sheet_new (KIT, 3, 2, 0, 0, CLEAR);
  g_autoptr (Picture) prism = prism_new (TILE, 12);
  g_autoptr (Picture) village = village_new ();

  for (FwSnowView view = FW_VIEW_SIDE; view <= FW_VIEW_TOP_DOWN; view++)
    {
      const Picture      *art = (const Picture *[]) { kit, prism, village }[view];
      FwSnowParams        params = sheet_params (0, 0);
      g_autoptr (Picture) last = picture_new (art->box.width, art->box.height, CLEAR);

      params.view = view;
      for (int step = 0; step <= 8; step++)
        {
          params.level = step / 8.0;

          Picture *mask = snow_mask (&params, art, NULL);

          FOR_PIXELS (x, y, art->box)
            g_assert_cmpfloat (picture_at (mask, x, y)->red, >=, picture_at (last, x, y)->red);
          if (step <= 3)
            g_assert_cmpint (snow_amount (mask, art->box) > snow_amount (last, art->box), ==,
                             step > 0);
          picture_free (last);
          last = mask;
        }
    }
}

static void
test_sprites_are_chilled_only_when_asked_and_pixel_art_keeps_its_palette (void)
{
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) sprite = picture_new (30, 20, CLEAR);
  const Rgba          teal = { 0.25f, 0.42f, 0.35f, 1 }, lava = { 0.85f, 0.15f, 0.01f, 1 };

  picture_fill (sprite, (FwRect) { 2, 14, 10, 4 }, lava);
  picture_fill (sprite, (FwRect) { 2, 2, 10, 10 }, GRASS);
  picture_fill (sprite, (FwRect) { 15, 2, 10, 10 }, teal);
  params.level = 0;
  params.chill = 1;

  g_autoptr (Picture) unasked = snow_render (&params, sprite, NULL);

  params.chill_sprites = true;

  g_autoptr (Picture) smooth = snow_render (&params, sprite, NULL);

  params.pixel_art = true;

  g_autoptr (Picture) pixels = snow_render (&params, sprite, NULL);

  g_assert_cmpfloat (picture_difference (unasked, sprite), ==, 0);
  g_assert_cmpfloat (picture_at (smooth, 5, 5)->blue, >, 4 * GRASS.blue);
  g_assert_cmpfloat (rgba_difference (*picture_at (pixels, 5, 5), teal), ==, 0);
  g_assert_cmpfloat (rgba_difference (*picture_at (smooth, 5, 15), lava), <, 1e-6);
}

static void
test_a_cap_edge_is_dark_round_the_pile_and_inside_the_extent (void)
{
  g_autoptr (Picture) letter = picture_new (100, 100, CLEAR);
  FwSnowParams        params = snow_defaults ();

  picture_fill (letter, (FwRect) { 10, 0, 80, 90 }, RED);
  params.overflow = true;
  params.depth = 12;
  for (params.cap_edge = FW_CAP_EDGE_NONE; params.cap_edge <= FW_CAP_EDGE_OUTLINE;
       params.cap_edge++)
    {
      g_autoptr (Picture) result = snow_render (&params, letter, NULL);
      FwScene            *scene;
      FwSnow             *snow;
      float               darkest = 1;

      g_assert_cmpint (fw_scene_new (&params, &letter->source, NULL, &(FwHost) { 0 }, &scene), ==,
                       FW_OK);
      g_assert_cmpint (fw_snow_new (&params, scene, &snow), ==, FW_OK);
      FOR_PIXELS (x, y, result->box)
        if (picture_at (result, x, y)->alpha > 0)
          g_assert_cmpuint (fw_rect_area (fw_rect_intersect (fw_snow_extent (snow),
                                                             (FwRect) { x, y, 1, 1 })),
                            ==, 1);
      for (int y = result->box.y; y < -5; y++) /* over white */
        darkest = fw_min (darkest, picture_at (result, 50, y)->green + 1 -
                                       picture_at (result, 50, y)->alpha);
      g_assert_cmpint (darkest < 0.72f, ==, params.cap_edge != FW_CAP_EDGE_NONE);
      fw_snow_free (snow);
      fw_scene_free (scene);
    }
}

static void
test_the_steps_of_an_8_bit_map_leave_no_stripes (void)
{
  const FwSnowParams  params = snow_defaults ();
  g_autoptr (Picture) wall = picture_new (256, 256, EARTH);
  g_autoptr (Picture) map = picture_new (256, 256, CLEAR);
  double              rows[2][256];

  for (int fine = 0; fine < 2; fine++)
    {
      const float steps = fine ? 65535 : 255;

      FOR_PIXELS (x, y, map->box)
        *picture_at (map, x, y) =
            (Rgba) { roundf (steps * (0.15f + 0.7f * (float) x / 255)) / steps,
                     roundf (steps * (0.85f - 0.7f * (float) y / 255)) / steps, 1, 1 };

      g_autoptr (Picture) mask = snow_mask (&params, wall, map);

      for (int y = 0; y < 256; y++)
        rows[fine][y] = snow_amount (mask, (FwRect) { 0, y, 256, 1 }) / 256;
    }
  g_assert_cmpfloat (rows[0][2], >, 0.8);
  for (int y = 1; y < 256; y++)
    {
      g_assert_cmpfloat (rows[0][y], <, rows[0][y - 1] + 0.12);
      g_assert_cmpfloat_with_epsilon (rows[0][y], rows[1][y], 0.12);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/views/turf-turns-to-snow-that-joins-round-a-slope",
                   test_turf_turns_to_snow_that_joins_round_a_slope);
  g_test_add_func ("/snow/views/only-the-top-of-a-house-of-several-cells-gets-a-cap",
                   test_only_the_top_of_a_house_of_several_cells_gets_a_cap);
  g_test_add_func ("/snow/views/a-cell-pin-overrules-the-guess",
                   test_a_cell_pin_overrules_the_guess);
  g_test_add_func ("/snow/views/faces-shadows-and-what-is-under-eaves-stay-bare",
                   test_faces_shadows_and_what_is_under_eaves_stay_bare);
  g_test_add_func ("/snow/views/a-screenshot-gets-caps-and-its-earth-none",
                   test_a_screenshot_gets_caps_and_its_earth_none);
  g_test_add_func ("/snow/views/a-prism-is-covered-on-top-with-no-rim-and-its-road-shows",
                   test_a_prism_is_covered_on_top_with_no_rim_and_its_road_shows);
  g_test_add_func ("/snow/views/from-above-grass-and-roofs-keep-their-shading-and-the-rest-stays",
                   test_from_above_grass_and_roofs_keep_their_shading_and_the_rest_stays);
  g_test_add_func ("/snow/views/a-thaw-keeps-away-from-the-borders-of-a-prism",
                   test_a_thaw_keeps_away_from_the_borders_of_a_prism);
  g_test_add_func ("/snow/views/from-above-each-rail-of-a-fence-gets-its-own-snow",
                   test_from_above_each_rail_of_a_fence_gets_its_own_snow);
  g_test_add_func ("/snow/views/colors-and-marks-overrule-every-view",
                   test_colors_and_marks_overrule_every_view);
  g_test_add_func ("/snow/views/more-level-never-uncovers", test_more_level_never_uncovers);
  g_test_add_func (
      "/snow/views/sprites-are-chilled-only-when-asked-and-pixel-art-keeps-its-palette",
      test_sprites_are_chilled_only_when_asked_and_pixel_art_keeps_its_palette);
  g_test_add_func ("/snow/views/a-cap-edge-is-dark-round-the-pile-and-inside-the-extent",
                   test_a_cap_edge_is_dark_round_the_pile_and_inside_the_extent);
  g_test_add_func ("/snow/views/the-steps-of-an-8-bit-map-leave-no-stripes",
                   test_the_steps_of_an_8_bit_map_leave_no_stripes);
  g_test_add_func ("/snow/views/from-above-a-statue-gets-a-cap-and-keeps-its-face",
                   test_from_above_a_statue_gets_a_cap_and_keeps_its_face);
  g_test_add_func ("/snow/views/from-above-a-wall-that-touches-ground-of-its-color-is-no-ground",
                   test_from_above_a_wall_that_touches_ground_of_its_color_is_no_ground);
  g_test_add_func ("/snow/views/from-above-a-patch-of-ground-has-no-roof",
                   test_from_above_a_patch_of_ground_has_no_roof);
  g_test_add_func ("/snow/views/from-above-a-blue-roof-over-a-light-wall-is-covered-to-its-eaves",
                   test_from_above_a_blue_roof_over_a_light_wall_is_covered_to_its_eaves);
  g_test_add_func ("/snow/views/a-crate-alone-gets-an-inward-cap-that-ends-above-its-symbol",
                   test_a_crate_alone_gets_an_inward_cap_that_ends_above_its_symbol);
  return g_test_run ();
}
