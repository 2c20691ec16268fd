/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hedges, shrubs and heath, in a scene that a guide has read. */

#include "core/photo/sketch.h"

/* The snow along the top of a plant of @width cells, with some @kind behind it. */
static float
cover_on_top (int width, FwGuidePlane behind)
{
  const FwRect plant = { 80 - width / 2, 60, width, 24 };

  sketch_begin (FW_GUIDE_GROUND);
  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, 70 }, behind, 1);
  sketch_place (plant, FW_GUIDE_FOLIAGE, 1, LEAF);
  sketch_speckle (plant, 2);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_mean (mask, (FwRect) { 77, 61, 6, 3 });
}

static void
test_a_shrub_has_a_cap_before_a_wall_and_only_a_hedge_before_a_lawn (void)
{
  g_assert_cmpfloat (cover_on_top (12, FW_GUIDE_WALL), >, 0.98);
  g_assert_cmpfloat (cover_on_top (60, FW_GUIDE_GROUND), >, 0.98);
  g_assert_cmpfloat (cover_on_top (12, FW_GUIDE_GROUND), <, 0.9);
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
  g_test_add_func ("/photo/plants/heath-thins-out-into-the-blanket-with-no-bare-rim",
                   test_heath_thins_out_into_the_blanket_with_no_bare_rim);
  return g_test_run ();
}
