/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hedges, shrubs, rock and heath, in a scene that a guide has read. */

#include "core/photo/sketch.h"

#include "base/noise.h"

static void
plant_leaves (FwRect cells)
{
  sketch_place (cells, FW_GUIDE_FOLIAGE, 1, LEAF);
  sketch_speckle (cells, 2);
}

static void
test_a_shrub_has_a_blanket_on_top_and_keeps_its_side (void)
{
  const FwGuidePlane behind[] = { FW_GUIDE_WALL, FW_GUIDE_GROUND };

  for (int k = 0; k < FW_LENGTH (behind); k++)
    for (int width = 12; width <= 60; width += 48)
      {
        sketch_begin (FW_GUIDE_GROUND);
        sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, 70 }, behind[k], 1);
        plant_leaves ((FwRect) { 80 - width / 2, 60, width, 24 });

        g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

        g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 77, 60, 6, 2 }), >, 0.98);
        g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 77, 74, 6, 6 }), <, 0.7);
      }
}

static void
test_a_blanket_lies_under_no_rail (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, 70 }, FW_GUIDE_WALL, 1);
  plant_leaves ((FwRect) { 40, 40, 80, 44 });
  sketch_place ((FwRect) { 0, 64, GUIDE_WIDTH, 2 }, FW_GUIDE_WALL, 1, PAVING);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 60, 67, 40, 2 }), <, 0.8);
}

/* The photo is leaves all over, and only the guide's normals show a hedge before other plants. */
static void
test_normals_tell_a_hedges_top_from_its_side (void)
{
  const FwRect top = { 0, 50, GUIDE_WIDTH, 5 }, side = { 0, 55, GUIDE_WIDTH, 30 },
               crowns = { 0, 0, GUIDE_WIDTH, 40 };

  sketch_begin (FW_GUIDE_FOLIAGE);
  plant_leaves (ALL);
  sketch_face_up (crowns, 0.6f);
  sketch_face_up (top, 0.8f);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);
  const float         frost = sketch_mean (mask, (FwRect) { 0, 10, GUIDE_WIDTH, 15 });

  g_assert_cmpfloat (sketch_mean (mask, fw_rect_grow (top, -1)), >, 0.9);
  g_assert_cmpfloat (frost, <, 0.7);
  g_assert_cmpfloat (sketch_mean (mask, fw_rect_grow (side, -5)), <, 0.6 * frost);
}

static float
cover_on_rock (float up, double direction)
{
  sketch_begin (FW_GUIDE_ROCK);
  sketch_speckle (ALL, 4);
  sketch_face_up (ALL, up);
  sketch_params ()->direction = direction;

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_mean (mask, ALL);
}

static void
test_a_slope_holds_more_than_a_cliff_unless_the_snow_comes_level (void)
{
  g_assert_cmpfloat (cover_on_rock (0.75f, 0), >, 0.5);
  g_assert_cmpfloat (cover_on_rock (0.1f, 0), <, 0.1);
  g_assert_cmpfloat_with_epsilon (cover_on_rock (0.75f, 90), cover_on_rock (0.1f, 90), 0.02);
}

/* How much the snow's cover differs from pixel to pixel in some @cells. */
static float
crispness (const Picture *mask, FwRect cells)
{
  float sum = 0;

  FOR_PIXELS (x, y, sketch_pixels (cells))
    sum += fabsf (picture_at (mask, x + 1, y)->red - picture_at (mask, x, y)->red);
  return sum;
}

static void
test_frost_stays_crisp_up_to_the_sky (void)
{
  Picture *wood = sketch_begin (FW_GUIDE_FOLIAGE);

  FOR_PIXELS (x, y, sketch_pixels (ALL))
    {
      const float gray = 0.03f + 0.001f * (float) (fw_hash (1, x / 2, y / 2) % 8);

      *picture_at (wood, x, y) = (Rgba) { gray, gray, gray, 1 };
    }
  for (int x = 0; x < GUIDE_WIDTH; x += 10)
    sketch_place ((FwRect) { x, 0, 4, 60 }, FW_GUIDE_SKY, 1, (Rgba) { 0.8f, 0.8f, 0.8f, 1 });

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (crispness (mask, (FwRect) { 86, 10, 2, 30 }), >,
                     0.7 * crispness (mask, (FwRect) { 86, 80, 2, 30 }));
}

/* The share of thin, gray snow on leaves that have flecks and larger clumps. */
static float
thin_share_at (uint8_t distance)
{
  Picture *bush = sketch_begin (FW_GUIDE_FOLIAGE);

  FOR_PIXELS (x, y, sketch_pixels (ALL))
    {
      const float gray = 0.03f +
                         0.05f * (fw_random (1, x / 2, y / 2) + fw_random (2, x / 8, y / 8));

      *picture_at (bush, x, y) = (Rgba) { gray, gray, gray, 1 };
    }
  sketch_set_distance (ALL, distance);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);
  int                 thin = 0;

  FOR_PIXELS (x, y, mask->box)
    thin += fabsf (picture_at (mask, x, y)->red - 0.5f) < 0.4f;
  return (float) thin / (float) fw_rect_area (mask->box);
}

static void
test_snow_on_near_plants_is_solid (void)
{
  g_assert_cmpfloat (thin_share_at (NEAR), <, 0.9 * thin_share_at (150));
}

static float
cover_on_boughs (FwGuidePlane behind)
{
  const FwRect boughs = { 70, 30, 20, 60 };

  sketch_begin (FW_GUIDE_ROOF);
  sketch_place (boughs, FW_GUIDE_FOLIAGE, 1, LEAF);
  sketch_tell (boughs, behind, 0.3f);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_mean (mask, fw_rect_grow (boughs, -3));
}

static void
test_a_roofs_snow_shows_through_boughs (void)
{
  g_assert_cmpfloat (cover_on_boughs (FW_GUIDE_ROOF), >, cover_on_boughs (FW_GUIDE_WALL) + 0.1);
}

/* The photo is the same all over, and the guide turns from ground to foliage across it. */
static void
test_heath_thins_out_into_the_blanket_with_no_bare_rim (void)
{
  enum
  {
    STRIP = 4,
  };
  float last = 1;

  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (ALL, FW_GUIDE_GROUND, 1, LEAF);
  sketch_speckle (ALL, 2);
  for (int x = 40; x < GUIDE_WIDTH; x++)
    sketch_tell ((FwRect) { x, 0, 1, GUIDE_HEIGHT }, FW_GUIDE_FOLIAGE,
                 fw_min ((float) (x - 40) / 80, 1));

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 0, 0, 40, GUIDE_HEIGHT }), >, 0.99);
  for (int x = 40; x < 120; x += STRIP)
    {
      const float cover = sketch_mean (mask, (FwRect) { x, 0, STRIP, GUIDE_HEIGHT });

      g_assert_cmpfloat (cover, <, last + 0.05);
      g_assert_cmpfloat (cover, >, last - 0.2);
      last = cover;
    }
  g_assert_cmpfloat (last, <, 0.75);
}

static Picture *
snow_on_a_hedge (double depth, FwSnowRender what)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, 70 }, FW_GUIDE_WALL, 1);
  plant_leaves ((FwRect) { 20, 60, 120, 24 });
  sketch_params ()->depth = depth;
  sketch_params ()->roughness = 0;
  return sketch_finish (what);
}

static void
test_a_hedges_blanket_rises_with_the_depth (void)
{
  const FwRect        above = { 30, 58, 100, 1 };
  g_autoptr (Picture) thin = snow_on_a_hedge (1, FW_SNOW_MASK);
  g_autoptr (Picture) deep = snow_on_a_hedge (16, FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (thin, above), <, 0.05);
  g_assert_cmpfloat (sketch_mean (deep, above), >, 0.95);
}

/* The light is taken where the cover is whole, so that no leaf counts. */
static void
test_a_hedges_blanket_darkens_toward_its_lip (void)
{
  g_autoptr (Picture) mask = snow_on_a_hedge (6, FW_SNOW_MASK);
  g_autoptr (Picture) result = snow_on_a_hedge (6, FW_SNOW_PICTURE);
  FwRect              lip = { 30, 60, 100, 1 };

  const float top = sketch_mean (result, lip);

  while (sketch_mean (mask, (FwRect) { lip.x, lip.y + 1, lip.width, 1 }) > 0.98f)
    lip.y++;
  g_assert_cmpfloat (sketch_mean (result, lip), <, 0.82 * top);
}

static void
test_a_bare_pin_leaves_no_blanket_above_a_hedge (void)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_place ((FwRect) { 20, 60, 120, 24 }, FW_GUIDE_FOLIAGE, 1, LEAF);
  sketch_tell ((FwRect) { 0, 84, GUIDE_WIDTH, 36 }, FW_GUIDE_GROUND, 1);
  sketch_params ()->depth = 16;
  sketch_params ()->pins = "x=0.5 y=0.6 snow=0";

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 20, 50, 120, 20 }), <, 0.001);
}

static void
test_a_small_plant_in_the_open_is_not_lost_in_its_frost (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  plant_leaves ((FwRect) { 76, 60, 8, 16 });
  sketch_face_up (ALL, 0.45f);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 77, 66, 6, 9 }), <, 0.45);
}

static void
test_pale_leaves_lie_in_the_shadow_of_their_frost (void)
{
  const FwRect bush = { 40, 30, 80, 60 };
  const Rgba   pale = { 0.5f, 0.65f, 0.2f, 1 };
  Picture     *picture = sketch_begin (FW_GUIDE_WALL);
  float        darkest = 1;

  sketch_place ((FwRect) { 5, 5, 20, 20 }, FW_GUIDE_WALL, 1, BLACK);
  sketch_place (bush, FW_GUIDE_FOLIAGE, 1, pale);
  FOR_PIXELS (x, y, sketch_pixels (bush))
    picture_at (picture, x, y)->green += 0.2f * fw_random (1, x / 2, y / 2);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  FOR_PIXELS (x, y, sketch_pixels (fw_rect_grow (bush, -10)))
    darkest = fminf (darkest, picture_at (result, x, y)->green);
  g_assert_cmpfloat (darkest, <, 0.6 * pale.green);
}

/* The share of a hedge's pixels whose snow lies between two opacities. */
static float
frost_between (double level, float low, float high)
{
  const FwRect hedge = { 20, 40, 120, 60 };
  int          count = 0;

  sketch_begin (FW_GUIDE_WALL);
  plant_leaves (hedge);
  sketch_params ()->level = level;
  sketch_params ()->wetness = 0;

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  FOR_PIXELS (x, y, sketch_pixels (hedge))
    count += picture_at (mask, x, y)->red > low && picture_at (mask, x, y)->red < high;
  return (float) count / (float) fw_rect_area (sketch_pixels (hedge));
}

static void
test_a_dusting_lets_the_leaves_show_through (void)
{
  g_assert_cmpfloat (frost_between (0.2, 0.1f, 0.6f), >, 0.02);
  g_assert_cmpfloat (frost_between (0.2, 0.6f, 2), ==, 0);
}

static void
test_deep_snow_is_faint_between_the_leaves (void)
{
  g_assert_cmpfloat (frost_between (0.9, 0.1f, 0.7f), >, 0.1);
  g_assert_cmpfloat (frost_between (0.9, 0.99f, 2), >, 0.1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/plants/a-shrub-has-a-blanket-on-top-and-keeps-its-side",
                   test_a_shrub_has_a_blanket_on_top_and_keeps_its_side);
  g_test_add_func ("/photo/plants/a-blanket-lies-under-no-rail", test_a_blanket_lies_under_no_rail);
  g_test_add_func ("/photo/plants/normals-tell-a-hedges-top-from-its-side",
                   test_normals_tell_a_hedges_top_from_its_side);
  g_test_add_func ("/photo/plants/a-slope-holds-more-than-a-cliff-unless-the-snow-comes-level",
                   test_a_slope_holds_more_than_a_cliff_unless_the_snow_comes_level);
  g_test_add_func ("/photo/plants/frost-stays-crisp-up-to-the-sky",
                   test_frost_stays_crisp_up_to_the_sky);
  g_test_add_func ("/photo/plants/heath-thins-out-into-the-blanket-with-no-bare-rim",
                   test_heath_thins_out_into_the_blanket_with_no_bare_rim);
  g_test_add_func ("/photo/plants/a-roofs-snow-shows-through-boughs",
                   test_a_roofs_snow_shows_through_boughs);
  g_test_add_func ("/photo/plants/snow-on-near-plants-is-solid", test_snow_on_near_plants_is_solid);
  g_test_add_func ("/photo/plants/a-hedges-blanket-rises-with-the-depth",
                   test_a_hedges_blanket_rises_with_the_depth);
  g_test_add_func ("/photo/plants/a-hedges-blanket-darkens-toward-its-lip",
                   test_a_hedges_blanket_darkens_toward_its_lip);
  g_test_add_func ("/photo/plants/a-bare-pin-leaves-no-blanket-above-a-hedge",
                   test_a_bare_pin_leaves_no_blanket_above_a_hedge);
  g_test_add_func ("/photo/plants/a-small-plant-in-the-open-is-not-lost-in-its-frost",
                   test_a_small_plant_in_the_open_is_not_lost_in_its_frost);
  g_test_add_func ("/photo/plants/pale-leaves-lie-in-the-shadow-of-their-frost",
                   test_pale_leaves_lie_in_the_shadow_of_their_frost);
  g_test_add_func ("/photo/a-dusting-lets-the-leaves-show-through",
                   test_a_dusting_lets_the_leaves_show_through);
  g_test_add_func ("/photo/deep-snow-is-faint-between-the-leaves",
                   test_deep_snow_is_faint_between_the_leaves);
  return g_test_run ();
}
