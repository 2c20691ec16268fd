/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hedges, shrubs and heath, in a scene that a guide has read. */

#include "core/photo/sketch.h"

#include "base/noise.h"

static void
plant_leaves (FwRect cells)
{
  sketch_place (cells, FW_GUIDE_FOLIAGE, 1, LEAF);
  sketch_speckle (cells, 2);
}

/* The snow along the top of a plant of @width cells, with some @kind behind it. */
static float
cover_on_top (int width, FwGuidePlane behind)
{
  const FwRect plant = { 80 - width / 2, 60, width, 24 };

  sketch_begin (FW_GUIDE_GROUND);
  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, 70 }, behind, 1);
  plant_leaves (plant);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_mean (mask, (FwRect) { 77, 60, 6, 2 });
}

static void
test_a_shrub_has_a_cap_before_a_wall_and_only_a_hedge_before_a_lawn (void)
{
  g_assert_cmpfloat (cover_on_top (12, FW_GUIDE_WALL), >, 0.98);
  g_assert_cmpfloat (cover_on_top (60, FW_GUIDE_GROUND), >, 0.98);
  g_assert_cmpfloat (cover_on_top (12, FW_GUIDE_GROUND), <, 0.9);
}

/* The snow just under row 60 of a hedge before a wall, of which @more rises above that row. */
static float
cover_under (FwRect more, FwRect gap)
{
  const FwRect hedge = { 40, 60, 80, 24 };

  sketch_begin (FW_GUIDE_GROUND);
  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, 70 }, FW_GUIDE_WALL, 1);
  plant_leaves (hedge);
  plant_leaves (more);
  sketch_place (gap, FW_GUIDE_WALL, 1, PAVING);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_mean (mask, (FwRect) { 77, 61, 6, 2 });
}

static void
test_a_cap_lies_on_no_dip_and_under_no_rail (void)
{
  const FwRect none = { 0 }, crown = { 40, 48, 80, 12 };

  g_assert_cmpfloat (cover_under (none, none), >, 0.98);
  g_assert_cmpfloat (cover_under (crown, (FwRect) { 72, 48, 16, 12 }), <, 0.9);
  g_assert_cmpfloat (cover_under (crown, (FwRect) { 0, 58, GUIDE_WIDTH, 2 }), <, 0.9);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/plants/a-shrub-has-a-cap-before-a-wall-and-only-a-hedge-before-a-lawn",
                   test_a_shrub_has_a_cap_before_a_wall_and_only_a_hedge_before_a_lawn);
  g_test_add_func ("/photo/plants/a-cap-lies-on-no-dip-and-under-no-rail",
                   test_a_cap_lies_on_no_dip_and_under_no_rail);
  g_test_add_func ("/photo/plants/frost-stays-crisp-up-to-the-sky",
                   test_frost_stays_crisp_up_to_the_sky);
  g_test_add_func ("/photo/plants/heath-thins-out-into-the-blanket-with-no-bare-rim",
                   test_heath_thins_out_into_the_blanket_with_no_bare_rim);
  g_test_add_func ("/photo/plants/a-roofs-snow-shows-through-boughs",
                   test_a_roofs_snow_shows_through_boughs);
  return g_test_run ();
}
