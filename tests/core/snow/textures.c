/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow on a wall of drawn stones, by each way of finding its relief. */

#include "core/snow/snowfall.h"

enum
{
  SIZE = 384,
  STONE = 64,
  BEVEL = 6,
};

static const FwSurface SURFACES[] = { FW_SURFACE_TEXTURE, FW_SURFACE_NORMAL_MAP,
                                      FW_SURFACE_HEIGHT_MAP };

/* From 0 in a joint to 1 on a stone, with a little grit. */
static float
height_at (int x, int y)
{
  const int   across = fw_wrap (x, STONE), down = fw_wrap (y, STONE);
  const int   inward = MIN (MIN (across, STONE - 1 - across), MIN (down, STONE - 1 - down));
  const guint grit = g_int_hash (&(int) { fw_wrap (x, SIZE) * 7919 + fw_wrap (y, SIZE) * 104729 }) *
                     2654435761u;

  return 0.92f * fw_saturate ((float) inward / BEVEL) +
         0.08f * (float) ((grit ^ grit >> 15) * 2246822519u >> 24) / 255;
}

static Picture *
mask_of_wall (FwSurface surface, double tilt)
{
  g_autoptr (Picture) wall = picture_new (SIZE, SIZE, RED);
  g_autoptr (Picture) map = picture_new (SIZE, SIZE, CLEAR);
  FwSnowParams        params = snow_defaults ();

  FOR_PIXELS (x, y, wall->box)
    {
      const float height = height_at (x, y);
      const float left = height_at (x - 1, y) - height_at (x + 1, y),
                  up = height_at (x, y + 1) - height_at (x, y - 1);

      /* Only one of the two holds the relief. */
      if (surface == FW_SURFACE_TEXTURE)
        *picture_at (wall, x, y) = (Rgba) { 0.4f * height, 0.3f * height, 0.2f * height, 1 };
      else if (surface == FW_SURFACE_HEIGHT_MAP)
        *picture_at (map, x, y) = (Rgba) { height, height, height, 1 };
      else
        *picture_at (map, x, y) = (Rgba) { 0.5f + left, 0.5f + up, 1, 1 };
    }
  params.surface = surface;
  params.tilt = tilt;
  params.tileable = true;
  return snow_mask (&params, wall, surface == FW_SURFACE_TEXTURE ? NULL : map);
}

/* The mean of the mask over @part of every stone. */
static double
share_of (const Picture *mask, FwRect part)
{
  double sum = 0;

  for (FwRect stone = { 0 }; fw_rect_next_part (mask->box, STONE, STONE, &stone);)
    sum += snow_amount (mask,
                        (FwRect) { stone.x + part.x, stone.y + part.y, part.width, part.height });
  return sum / (double) fw_rect_area (part) / fw_square (SIZE / (float) STONE);
}

static void
test_from_the_side_snow_lies_on_the_ledges (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (SURFACES); i++)
    {
      g_autoptr (Picture) mask = mask_of_wall (SURFACES[i], 0);

      g_assert_cmpfloat (share_of (mask, (FwRect) { 12, 1, 40, 3 }), >, 0.9);
      g_assert_cmpfloat (share_of (mask, (FwRect) { 0, 14, STONE, 42 }), <, 0.005);
    }
}

static void
test_from_above_snow_fills_the_joints (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (SURFACES); i++)
    {
      g_autoptr (Picture) mask = mask_of_wall (SURFACES[i], 90);

      g_assert_cmpfloat (share_of (mask, (FwRect) { 0, 0, STONE, 2 }), >, 0.95);
      g_assert_cmpfloat (share_of (mask, (FwRect) { STONE - 2, 0, 2, STONE }), >, 0.95);
      g_assert_cmpfloat (share_of (mask, (FwRect) { 12, 12, 40, 40 }), <, 0.02);
    }
}

static void
test_flat_ground_is_covered_evenly_from_above (void)
{
  g_autoptr (Picture) ground = picture_new_noise (100, 100, 1);
  g_autoptr (Picture) flat = picture_new (10, 10, (Rgba) { 0.5f, 0.5f, 1, 1 });
  g_autoptr (Picture) mask = NULL;
  FwSnowParams        params = snow_defaults ();

  params.tilt = 90;
  mask = snow_mask (&params, ground, flat);
  g_assert_cmpfloat (snow_amount (mask, mask->box), >, 9990);
}

/* Gentle hills, with heights in so many @steps. */
static Picture *
mask_of_hills (float steps, double tilt)
{
  g_autoptr (Picture) ground = picture_new (SIZE, SIZE, RED);
  g_autoptr (Picture) map = picture_new (SIZE, SIZE, CLEAR);
  FwSnowParams        params = snow_defaults ();

  FOR_PIXELS (x, y, map->box)
    {
      const float exact = 0.5f + 0.3f * sinf ((float) x / 40) * cosf ((float) y / 33);
      const float height = roundf (steps * exact) / steps;

      *picture_at (map, x, y) = (Rgba) { height, height, height, 1 };
    }
  params.surface = FW_SURFACE_HEIGHT_MAP;
  params.tilt = tilt;
  params.level = 0.7;
  return snow_mask (&params, ground, map);
}

static void
test_a_height_map_of_8_bits_has_no_terraces (void)
{
  for (int tilt = 0; tilt <= 60; tilt += 60)
    {
      g_autoptr (Picture) coarse = mask_of_hills (255, tilt), fine = mask_of_hills (65535, tilt);
      double              difference = 0;

      FOR_PIXELS (x, y, fine->box)
        difference += rgba_difference (*picture_at (coarse, x, y), *picture_at (fine, x, y));
      g_assert_cmpfloat (difference, <, 0.02 * snow_amount (fine, fine->box));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/textures/from-the-side-snow-lies-on-the-ledges",
                   test_from_the_side_snow_lies_on_the_ledges);
  g_test_add_func ("/snow/textures/from-above-snow-fills-the-joints",
                   test_from_above_snow_fills_the_joints);
  g_test_add_func ("/snow/textures/flat-ground-is-covered-evenly-from-above",
                   test_flat_ground_is_covered_evenly_from_above);
  g_test_add_func ("/snow/textures/a-height-map-of-8-bits-has-no-terraces",
                   test_a_height_map_of_8_bits_has_no_terraces);
  return g_test_run ();
}
