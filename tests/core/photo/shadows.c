/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shade and the light on open snow, in a scene that a guide has read. */

#include "core/photo/sketch.h"

/* The light on the snow below a thing of @width cells, whose foot and ground have a @color. */
static float
light_below (int width, Rgba color)
{
  const int left = 80 - width / 2;

  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { left, 30, width, 24 }, FW_GUIDE_WALL, 1, BRICK);
  sketch_place ((FwRect) { left, 54, width, 6 }, FW_GUIDE_WALL, 1, color);
  sketch_place ((FwRect) { 40, 60, 80, 10 }, FW_GUIDE_GROUND, 1, color);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, (FwRect) { 78, 63, 4, 4 });
}

static void
test_snow_is_darker_under_a_car_than_in_the_shadow_of_a_post (void)
{
  const float under_a_car = light_below (80, BLACK), by_a_post = light_below (2, BLACK);

  g_assert_cmpfloat (by_a_post, <, 0.7 * light_below (80, PAVING));
  g_assert_cmpfloat (under_a_car, <, 0.6 * by_a_post);
}

static void
place_sunny_sky (bool is_under_trees)
{
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 20 }, FW_GUIDE_SKY, 1,
                (Rgba) { 0.1f, 0.3f, 0.8f, 1 });
  if (is_under_trees)
    sketch_place ((FwRect) { 0, 20, GUIDE_WIDTH, 30 }, FW_GUIDE_FOLIAGE, 1, LEAF);
}

/* The mean step in light between cells of snow, on ground with dark spots of @size pixels. */
static float
blotchiness (int size, bool is_under_trees)
{
  const FwRect middle = { 20, 70, 120, 40 };
  float        sum = 0;

  sketch_begin (FW_GUIDE_GROUND);
  place_sunny_sky (is_under_trees);
  sketch_speckle (fw_rect_grow (middle, 10), size);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  FOR_PIXELS (x, y, middle)
    sum += fabsf (sketch_in_cell (result, x + 1, y) - sketch_in_cell (result, x, y));
  return sum / (float) fw_rect_area (middle);
}

static void
test_boughs_dapple_the_snow_and_clods_do_not (void)
{
  g_assert_cmpfloat (blotchiness (6, false), <, 0.6 * blotchiness (6, true));
}

/* The light on the snow between two legs that stand far apart, with or without a @body on them. */
static float
light_between_legs (bool has_body)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 55, 65, 4, 30 }, FW_GUIDE_FIGURE, 1, BRICK);
  sketch_place ((FwRect) { 101, 65, 4, 30 }, FW_GUIDE_FIGURE, 1, BRICK);
  if (has_body)
    sketch_place ((FwRect) { 50, 35, 60, 30 }, FW_GUIDE_FIGURE, 1, BRICK);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, (FwRect) { 75, 92, 10, 4 });
}

static void
test_a_horse_shades_the_snow_between_its_legs (void)
{
  g_assert_cmpfloat (light_between_legs (true), <, 0.97 * light_between_legs (false));
}

/* The light on the snow over a strip of the ground in @color. */
static float
light_over_a_rut (Rgba color)
{
  const FwRect rut = { 79, 20, 2, 80 };

  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (rut, FW_GUIDE_GROUND, 1, color);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, rut);
}

static void
test_a_rut_shows_through_the_blanket_and_white_paint_hardly_does (void)
{
  const float plain = light_over_a_rut (PAVING);

  g_assert_cmpfloat (light_over_a_rut ((Rgba) { 0.18f, 0.16f, 0.13f, 1 }), <, 0.96 * plain);
  g_assert_cmpfloat (light_over_a_rut ((Rgba) { 0.9f, 0.9f, 0.9f, 1 }), <, 1.1 * plain);
}

/* The light on the snow along the near edge of a patch in @color, of @width cells. */
static float
light_by_a_curb (Rgba color, int width)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 80 - width / 2, 60 - width / 3, width, width / 3 }, FW_GUIDE_GROUND, 1,
                color);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, (FwRect) { 79, 59, 2, 2 });
}

static void
test_a_lawn_has_a_bank_and_a_tuft_has_none (void)
{
  const Rgba  turf = { 0.24f, 0.33f, 0.06f, 1 };
  const float plain = light_by_a_curb (PAVING, 90);

  g_assert_cmpfloat (light_by_a_curb (turf, 90), <, 0.85 * plain);
  g_assert_cmpfloat_with_epsilon (light_by_a_curb (turf, 3), plain, 0.05 * plain);
}

/* The light on the snow over a dark path through a sunny lawn. */
static float
light_on_a_dark_path (bool is_under_trees)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (ALL, FW_GUIDE_GROUND, 1, (Rgba) { 0.3f, 0.5f, 0.05f, 1 });
  place_sunny_sky (is_under_trees);
  sketch_place ((FwRect) { 50, 50, 60, 70 }, FW_GUIDE_GROUND, 1, (Rgba) { 0.05f, 0.05f, 0.06f, 1 });

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, (FwRect) { 65, 80, 30, 30 });
}

static void
test_a_dark_path_is_in_shadow_under_trees_and_asphalt_in_the_open (void)
{
  g_assert_cmpfloat (light_on_a_dark_path (true), <, 0.7 * light_on_a_dark_path (false));
}

/* The snow before a dark @backdrop with bright spots, and no sky. */
static float
light_before (FwGuidePlane backdrop)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (ALL, FW_GUIDE_GROUND, 1, DARK);
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 70 }, backdrop, 1, DARK);
  sketch_place ((FwRect) { 50, 10, 60, 50 }, FW_GUIDE_WALL, 1, (Rgba) { 0.9f, 0.8f, 0.7f, 1 });

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, (FwRect) { 40, 90, 80, 20 });
}

static void
test_dark_trees_round_a_sunlit_wall_are_no_night (void)
{
  g_assert_cmpfloat (light_before (FW_GUIDE_FOLIAGE), >, 1.5 * light_before (FW_GUIDE_WALL));
}

/* The snow's red over its blue, so many cells before a wall that has another color above. */
static float
warmth (Rgba wall, Rgba above, int cells)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 50 }, FW_GUIDE_WALL, 1, wall);
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 15 }, FW_GUIDE_WALL, 1, above);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const Rgba         *snow = picture_at (result, CELL * 80, CELL * (50 + cells));

  return snow->red / snow->blue;
}

static void
test_a_wall_warms_the_snow_near_it_and_the_light_all_of_it (void)
{
  const Rgba ocher = { 0.2f, 0.11f, 0.03f, 1 }, gray = { 0.12f, 0.12f, 0.12f, 1 },
             white = { 0.9f, 0.9f, 0.9f, 1 }, cream = { 0.95f, 0.8f, 0.45f, 1 };

  g_assert_cmpfloat (warmth (ocher, white, 8), >, 1.08 * warmth (gray, white, 8));
  g_assert_cmpfloat (warmth (ocher, white, 65), <, 1.03 * warmth (gray, white, 65));
  g_assert_cmpfloat (warmth (gray, cream, 65), >, 1.05 * warmth (gray, white, 65));
}

/* The light on the snow over a dark bed beside some paving, against that over the paving. */
static float
light_on_bed (Rgba paving, Rgba bed, bool is_rough)
{
  const FwRect cells = { 100, 50, 60, 70 };

  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (ALL, FW_GUIDE_GROUND, 1, paving);
  place_sunny_sky (false);
  sketch_place (cells, FW_GUIDE_GROUND, 1, bed);
  if (is_rough)
    sketch_speckle (cells, 2);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, fw_rect_grow (cells, -12)) /
         sketch_mean (result, (FwRect) { 20, 62, 50, 46 });
}

static void
test_mulch_and_a_lawn_beside_concrete_are_no_shadows (void)
{
  const Rgba concrete = { 0.6f, 0.6f, 0.5f, 1 }, dark = { 0.08f, 0.06f, 0.05f, 1 };

  g_assert_cmpfloat (light_on_bed (concrete, dark, false), <, 0.6);
  g_assert_cmpfloat (light_on_bed (concrete, dark, true), >, 0.85);
  g_assert_cmpfloat (light_on_bed (concrete, LEAF, false), >, 0.85);
}

static void
test_a_post_shades_the_snow_at_its_foot_and_has_no_halo (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_params ()->roughness = 0;
  sketch_place ((FwRect) { 78, 50, 4, 40 }, FW_GUIDE_WALL, 1, BLACK);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const float         open = sketch_mean (result, (FwRect) { 130, 60, 1, 8 });

  g_assert_cmpfloat (sketch_mean (result, (FwRect) { 83, 60, 1, 8 }), >, 0.85 * open);
  g_assert_cmpfloat (sketch_in_cell (result, 80, 90), <, 0.6 * open);
}

static void
test_overcast_leaves_no_dark_fringe_round_a_cloud_and_keeps_a_wire (void)
{
  Picture *picture = sketch_begin (FW_GUIDE_GROUND);

  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 80 }, FW_GUIDE_SKY, 1,
                (Rgba) { 0.1f, 0.3f, 0.8f, 1 });
  sketch_place ((FwRect) { 60, 30, 40, 14 }, FW_GUIDE_SKY, 1, (Rgba) { 0.9f, 0.9f, 0.9f, 1 });
  picture_fill (picture, (FwRect) { 0, 61 * CELL, GUIDE_WIDTH * CELL, 1 }, DARK);
  sketch_params ()->overcast = 1;

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  g_assert_cmpfloat (sketch_in_cell (result, 59, 37), >, 0.95 * sketch_in_cell (result, 52, 37));
  g_assert_cmpfloat (picture_at (result, 240, 61 * CELL)->red, <,
                     0.5 * sketch_in_cell (result, 80, 66));
}

static void
test_a_foot_has_a_tight_shadow_within_its_pool (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_params ()->roughness = sketch_params ()->tracks = 0;
  sketch_place ((FwRect) { 78, 40, 4, 40 }, FW_GUIDE_FIGURE, 1, BRICK);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  g_assert_cmpfloat (sketch_in_cell (result, 80, 80), <, 0.5 * sketch_in_cell (result, 86, 80));
}

static void
test_a_marking_in_the_shade_is_no_streak_of_sun (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 40, 60, 80, 50 }, FW_GUIDE_GROUND, 1, (Rgba) { 0.06f, 0.06f, 0.06f, 1 });
  sketch_place ((FwRect) { 79, 65, 3, 40 }, FW_GUIDE_GROUND, 1, PAVING);
  sketch_params ()->roughness = 0;

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const float         shade = sketch_mean (result, (FwRect) { 60, 75, 3, 20 });

  g_assert_cmpfloat (shade, <, 0.8 * sketch_mean (result, (FwRect) { 15, 75, 3, 20 }));
  g_assert_cmpfloat (sketch_mean (result, (FwRect) { 79, 75, 3, 20 }), <, 1.2 * shade);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/shadows/snow-is-darker-under-a-car-than-in-the-shadow-of-a-post",
                   test_snow_is_darker_under_a_car_than_in_the_shadow_of_a_post);
  g_test_add_func ("/photo/shadows/boughs-dapple-the-snow-and-clods-do-not",
                   test_boughs_dapple_the_snow_and_clods_do_not);
  g_test_add_func ("/photo/shadows/a-horse-shades-the-snow-between-its-legs",
                   test_a_horse_shades_the_snow_between_its_legs);
  g_test_add_func ("/photo/shadows/a-rut-shows-through-the-blanket-and-white-paint-hardly-does",
                   test_a_rut_shows_through_the_blanket_and_white_paint_hardly_does);
  g_test_add_func ("/photo/shadows/a-lawn-has-a-bank-and-a-tuft-has-none",
                   test_a_lawn_has_a_bank_and_a_tuft_has_none);
  g_test_add_func ("/photo/shadows/a-dark-path-is-in-shadow-under-trees-and-asphalt-in-the-open",
                   test_a_dark_path_is_in_shadow_under_trees_and_asphalt_in_the_open);
  g_test_add_func ("/photo/shadows/dark-trees-round-a-sunlit-wall-are-no-night",
                   test_dark_trees_round_a_sunlit_wall_are_no_night);
  g_test_add_func ("/photo/shadows/a-wall-warms-the-snow-near-it-and-the-light-all-of-it",
                   test_a_wall_warms_the_snow_near_it_and_the_light_all_of_it);
  g_test_add_func ("/photo/shadows/mulch-and-a-lawn-beside-concrete-are-no-shadows",
                   test_mulch_and_a_lawn_beside_concrete_are_no_shadows);
  g_test_add_func ("/photo/shadows/a-post-shades-the-snow-at-its-foot-and-has-no-halo",
                   test_a_post_shades_the_snow_at_its_foot_and_has_no_halo);
  g_test_add_func ("/photo/shadows/overcast-leaves-no-dark-fringe-round-a-cloud-and-keeps-a-wire",
                   test_overcast_leaves_no_dark_fringe_round_a_cloud_and_keeps_a_wire);
  g_test_add_func ("/photo/shadows/a-foot-has-a-tight-shadow-within-its-pool",
                   test_a_foot_has_a_tight_shadow_within_its_pool);
  g_test_add_func ("/photo/shadows/a-marking-in-the-shade-is-no-streak-of-sun",
                   test_a_marking_in_the_shade_is_no_streak_of_sun);
  return g_test_run ();
}
