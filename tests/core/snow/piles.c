/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where snow builds up on a shape, and how high. */

#include "core/snow/snowfall.h"

static Picture *
slab_new (FwRect slab)
{
  Picture *picture = picture_new (300, 200, CLEAR);

  picture_fill (picture, slab, RED);
  return picture;
}

/* How many pixels of snow stand in column @x above row @y, within 40 of it. */
static double
height_above (const FwSnowParams *params, const Picture *picture, int x, int y)
{
  g_autoptr (Picture) mask = snow_mask (params, picture, NULL);

  return snow_amount (mask, (FwRect) { x, y - 40, 1, 40 });
}

static void
test_a_flat_top_gains_twice_depth_times_level (void)
{
  g_autoptr (Picture) slab = slab_new ((FwRect) { 30, 80, 240, 100 });
  FwSnowParams        params = snow_plain ();

  for (int depth = 0; depth <= 20; depth += 5)
    for (int tenths = 1; tenths <= 10; tenths += 3)
      {
        params.depth = depth;
        params.level = tenths / 10.0;
        g_assert_cmpfloat_with_epsilon (height_above (&params, slab, 150, 80),
                                        2 * depth * params.level, 0.3);
      }
}

static void
test_only_well_covered_slopes_build_up (void)
{
  g_autoptr (Picture) roof = picture_new (300, 260, CLEAR);
  FwSnowParams        params = snow_plain ();

  /* At 45 degrees n.d is 0.707, which the rule reaches at level (1 - wetness) = 0.22. */
  for (int y = 0; y < 130; y++)
    picture_fill (roof, (FwRect) { 150 - y, 100 + y, 2 * y, 1 }, RED);
  params.depth = 10;
  for (int wet = 0; wet < 2; wet++)
    {
      params.wetness = 0.5 * wet;
      params.level = 0.2 / (1 - params.wetness);
      g_assert_cmpfloat (height_above (&params, roof, 80, 169), ==, 0);
      params.level = 0.24 / (1 - params.wetness);
      g_assert_cmpfloat (height_above (&params, roof, 80, 169), >, 1);
    }
}

static void
check_disc (int size, double direction)
{
  const FwVector      from = fw_unit_vector (direction - 90);
  const int           middle = size / 2 + 2;
  g_autoptr (Picture) disc = picture_new (2 * middle, 2 * middle, CLEAR);
  g_autoptr (Picture) mask = NULL;
  FwSnowParams        params = snow_defaults ();
  double              near = 0, far = 0, outside = 0;

  picture_fill_disc (disc, middle, middle, size / 2.0, RED);
  params.direction = direction;
  params.overflow = true;
  mask = snow_mask (&params, disc, NULL);
  FOR_PIXELS (x, y, mask->box)
    {
      const float dx = (float) (x - middle) + 0.5f, dy = (float) (y - middle) + 0.5f;
      const float snow = picture_at (mask, x, y)->red;

      *(dx * from.x + dy * from.y > 0 ? &near : &far) += snow;
      outside += fw_length (dx, dy) > (float) size / 2 ? snow : 0;
    }
  g_assert_cmpfloat (near, >, 0.03 * size * size);
  g_assert_cmpfloat (outside, >, 0.015 * size * size);
  g_assert_cmpfloat (far, ==, 0);
}

static void
test_snow_lands_on_the_side_it_comes_from (void)
{
  for (int direction = -30; direction < 330; direction += 15)
    check_disc (16, direction);
  check_disc (1024, 0);
  check_disc (1024, 200);
}

static void
test_more_level_never_gives_less_snow (void)
{
  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (Picture) sprite = sprite_new_random (160, 130, seed);
      g_autoptr (Picture) before = picture_new (160, 130, CLEAR);
      FwSnowParams        params = snow_defaults ();

      params.seed = (int) seed;
      params.direction = 50.0 * (seed % 8);
      params.surface = seed % 4 == 3 ? FW_SURFACE_TEXTURE : FW_SURFACE_SHAPE;
      params.pixel_art = seed == 5;
      for (int step = 1; step <= 16; step++)
        {
          Picture *mask;

          params.level = step / 16.0;
          mask = snow_mask (&params, sprite, NULL);
          g_assert_cmpfloat (snow_amount (mask, mask->box), >=, snow_amount (before, mask->box));

          FOR_PIXELS (x, y, mask->box)
            g_assert_cmpfloat (picture_at (mask, x, y)->red, >=,
                               picture_at (before, x, y)->red - 0.004);
          picture_free (before);
          before = mask;
        }
    }
}

static void
test_turning_the_picture_turns_the_result (void)
{
  for (guint32 seed = 0; seed < 6; seed++)
    {
      g_autoptr (Picture) sprite = sprite_new_random (seed < 5 ? 151 : 601, seed < 5 ? 110 : 420,
                                                      seed);
      g_autoptr (Picture) turned = picture_turned (sprite);
      g_autoptr (Picture) result = NULL;
      g_autoptr (Picture) expected = NULL;
      g_autoptr (Picture) actual = NULL;
      FwSnowParams        params = snow_defaults ();

      params.roughness = 0;
      params.light_direction = -30;
      params.direction = seed % 2 ? 0 : 20.0 * seed;
      params.surface = seed == 3 ? FW_SURFACE_TEXTURE : FW_SURFACE_SHAPE;
      result = snow_render (&params, sprite, NULL);
      expected = picture_turned (result);
      params.direction += 90;
      params.light_direction += 90;
      actual = snow_render (&params, turned, NULL);

      g_assert_cmpfloat (picture_difference (result, sprite), >, 0.5);
      g_assert_cmpfloat (picture_difference (actual, expected), <, 0.004);
    }
}

static void
test_walls_and_undersides_stay_bare (void)
{
  g_autoptr (Picture) slab = slab_new ((FwRect) { 80, 40, 140, 140 });
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) mask = NULL;

  params.level = 0.8;
  mask = snow_mask (&params, slab, NULL);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 0, 70, 300, 130 }), ==, 0);
}

static void
test_the_lip_overhangs_droops_and_casts_a_shadow (void)
{
  g_autoptr (Picture) slab = slab_new ((FwRect) { 50, 80, 200, 100 });
  g_autoptr (Picture) result = NULL;
  g_autoptr (Picture) mask = NULL;
  FwSnowParams        params = snow_plain ();
  int                 y = 80;

  params.depth = 20;
  params.shading = 0.5;
  result = snow_render (&params, slab, NULL);
  mask = snow_mask (&params, slab, NULL);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 0, 80, 50, 40 }), >, 20);

  while (picture_at (mask, 150, y)->red > 0)
    y++;
  g_assert_cmpint (y, >, 86);
  g_assert_cmpfloat (picture_at (result, 150, y)->red, <, 0.8 * RED.red);
  g_assert_cmpfloat (picture_at (result, 150, 130)->red, ==, RED.red);
}

static void
test_twigs_and_sheltered_ledges_hold_less (void)
{
  g_autoptr (Picture) open = slab_new ((FwRect) { 30, 120, 240, 60 });
  g_autoptr (Picture) twig = slab_new ((FwRect) { 30, 120, 240, 2 });
  g_autoptr (Picture) roofed = slab_new ((FwRect) { 30, 120, 240, 60 });
  FwSnowParams        params = snow_plain ();
  double              full;

  picture_fill (roofed, (FwRect) { 30, 30, 240, 45 }, RED);
  params.depth = 14;
  full = height_above (&params, open, 150, 120);
  g_assert_cmpfloat (height_above (&params, twig, 150, 120), <, 0.45 * full);
  g_assert_cmpfloat (height_above (&params, twig, 150, 120), >, 1);
  g_assert_cmpfloat (height_above (&params, roofed, 150, 120), <, 0.75 * full);
  g_assert_cmpfloat (height_above (&params, roofed, 150, 120), >, 1);
}

static void
test_a_sill_inside_the_outline_holds_snow (void)
{
  g_autoptr (Picture) house = slab_new ((FwRect) { 30, 20, 240, 170 });
  g_autoptr (Picture) mask = NULL;
  g_autoptr (Picture) outline_only = NULL;
  FwSnowParams        params = snow_defaults ();

  picture_fill (house, (FwRect) { 110, 80, 80, 50 }, (Rgba) { 0.01f, 0.01f, 0.02f, 1 });
  picture_fill (house, (FwRect) { 105, 130, 90, 10 }, (Rgba) { 0.7f, 0.5f, 0.3f, 1 });
  mask = snow_mask (&params, house, NULL);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 110, 120, 80, 10 }), >, 2 * 80);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 0, 50, 300, 65 }), ==, 0);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 0, 145, 300, 55 }), ==, 0);

  params.ledges = 0;
  outline_only = snow_mask (&params, house, NULL);
  g_assert_cmpfloat (snow_amount (outline_only, (FwRect) { 0, 0, 300, 50 }), >, 5 * 240);
  g_assert_cmpfloat (snow_amount (outline_only, (FwRect) { 0, 50, 300, 150 }), ==, 0);
}

static void
test_a_band_of_color_is_no_ledge (void)
{
  g_autoptr (Picture) flag = slab_new ((FwRect) { 30, 20, 240, 170 });
  g_autoptr (Picture) mask = NULL;
  const FwSnowParams  params = snow_defaults ();

  picture_fill (flag, (FwRect) { 30, 110, 240, 80 }, (Rgba) { 0.9f, 0.8f, 0.3f, 1 });
  mask = snow_mask (&params, flag, NULL);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 0, 50, 300, 150 }), ==, 0);
}

static void
test_the_deepest_snow_creeps_down_a_wall (void)
{
  g_autoptr (Picture) slab = slab_new ((FwRect) { 30, 20, 240, 170 });
  g_autoptr (Picture) mask = NULL;
  FwSnowParams        params = snow_defaults ();

  params.level = 0.9;
  mask = snow_mask (&params, slab, NULL);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 70, 35, 160, 10 }), >, 0.9 * 160 * 10);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 70, 150, 160, 30 }), <, 0.1 * 160 * 30);
}

static double
icicles_below (const Picture *slab, double amount, double length, int row)
{
  g_autoptr (Picture) mask = NULL;
  FwSnowParams        params = snow_plain ();

  params.depth = 12;
  params.icicles = amount;
  params.icicle_length = length;
  mask = snow_mask (&params, slab, NULL);
  return snow_amount (mask, (FwRect) { 0, row, 300, 200 });
}

static void
test_icicles_have_an_amount_and_a_length (void)
{
  g_autoptr (Picture) slab = slab_new ((FwRect) { 10, 30, 280, 30 });

  g_assert_cmpfloat (icicles_below (slab, snow_defaults ().icicles, 3, 42), ==, 0);
  g_assert_cmpfloat (icicles_below (slab, 0.3, 3, 42), >, 50);
  g_assert_cmpfloat (icicles_below (slab, 1, 3, 42), >, 2 * icicles_below (slab, 0.3, 3, 42));
  g_assert_cmpfloat (icicles_below (slab, 1, 3, 42 + 3 * 12), ==, 0);
  g_assert_cmpfloat (icicles_below (slab, 1, 8, 42 + 3 * 12), >, 50);
}

static void
test_automatic_depth_follows_the_content (void)
{
  g_autoptr (Picture) pebble = slab_new ((FwRect) { 100, 100, 30, 24 });
  g_autoptr (Picture) boulder = slab_new ((FwRect) { 20, 10, 240, 180 });
  g_autoptr (Picture) frame = picture_copy (boulder, boulder->box);
  const FwSnowParams  params = snow_defaults ();

  picture_fill (frame, (FwRect) { 24, 14, 232, 172 }, CLEAR);
  g_assert_cmpfloat_with_epsilon (snow_facts (&params, pebble, NULL).depth, 3, 1);
  g_assert_cmpfloat_with_epsilon (snow_facts (&params, boulder, NULL).depth, 13, 4);
  g_assert_cmpfloat (snow_facts (&params, frame, NULL).depth, <, 5);
}

/* The depth asks for an edge of 600 pixels, but the pile is as small as its ledge. */
static void
test_the_edge_of_a_small_pile_is_small (void)
{
  g_autoptr (Picture) block = picture_new (60, 60, (Rgba) { 0 });
  FwSnowParams        params = snow_defaults ();
  FwScene            *scene;
  FwSnow             *snow;

  picture_fill (block, (FwRect) { 20, 20, 20, 40 }, (Rgba) { 0.5f, 0.1f, 0.1f, 1 });
  params.overflow = true;
  params.depth = 2000;
  params.cap_edge = FW_CAP_EDGE_SHADOW;
  g_assert_cmpint (fw_scene_new (&params, &block->source, NULL, &(FwHost) { 0 }, &scene), ==,
                   FW_OK);
  g_assert_cmpint (fw_snow_new (&params, scene, &snow), ==, FW_OK);
  g_assert_cmpint (fw_snow_extent (snow).y, <, 0);
  g_assert_cmpint (fw_snow_extent (snow).width, <, 200);
  fw_snow_free (snow);
  fw_scene_free (scene);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/piles/a-flat-top-gains-twice-depth-times-level",
                   test_a_flat_top_gains_twice_depth_times_level);
  g_test_add_func ("/snow/piles/only-well-covered-slopes-build-up",
                   test_only_well_covered_slopes_build_up);
  g_test_add_func ("/snow/piles/snow-lands-on-the-side-it-comes-from",
                   test_snow_lands_on_the_side_it_comes_from);
  g_test_add_func ("/snow/piles/more-level-never-gives-less-snow",
                   test_more_level_never_gives_less_snow);
  g_test_add_func ("/snow/piles/turning-the-picture-turns-the-result",
                   test_turning_the_picture_turns_the_result);
  g_test_add_func ("/snow/piles/walls-and-undersides-stay-bare",
                   test_walls_and_undersides_stay_bare);
  g_test_add_func ("/snow/piles/the-lip-overhangs-droops-and-casts-a-shadow",
                   test_the_lip_overhangs_droops_and_casts_a_shadow);
  g_test_add_func ("/snow/piles/twigs-and-sheltered-ledges-hold-less",
                   test_twigs_and_sheltered_ledges_hold_less);
  g_test_add_func ("/snow/piles/a-sill-inside-the-outline-holds-snow",
                   test_a_sill_inside_the_outline_holds_snow);
  g_test_add_func ("/snow/piles/a-band-of-color-is-no-ledge", test_a_band_of_color_is_no_ledge);
  g_test_add_func ("/snow/piles/the-deepest-snow-creeps-down-a-wall",
                   test_the_deepest_snow_creeps_down_a_wall);
  g_test_add_func ("/snow/piles/icicles-have-an-amount-and-a-length",
                   test_icicles_have_an_amount_and_a_length);
  g_test_add_func ("/snow/piles/automatic-depth-follows-the-content",
                   test_automatic_depth_follows_the_content);
  g_test_add_func ("/snow/piles/the-edge-of-a-small-pile-is-small",
                   test_the_edge_of_a_small_pile_is_small);
  return g_test_run ();
}
