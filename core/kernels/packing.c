/* SPDX-License-Identifier: GPL-3.0-or-later */
/* See frostwave/packing.h. Each function is built once for three channels and once for four. */

#include "kernels/kernels.h"
#include "kernels/planar.h"

enum
{
  BATCH = FW_TILE_WIDTH,
};

/* Where a channel lies in a pixel that is held as one word. */
#define SHIFT(channel) (8 * (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? (channel) : 3 - (channel)))

/* For a @value from 0 up. Unlike lroundf(), this vectorizes. */
FW_INLINE int
nearest_int (float value)
{
  return ((int) (2 * value) + 1) >> 1;
}

FW_INLINE float
floored (float alpha)
{
  return fabsf (alpha) <= FW_ALPHA_FLOOR ? FW_ALPHA_FLOOR : alpha;
}

/* Most pixels are opaque, and the test costs less than the arithmetic. */
FW_INLINE FwPixel
premultiplied (FwPixel color, float alpha)
{
  if (alpha != 1)
    color *= floored (alpha);
  color[3] = alpha;
  return color;
}

FW_INLINE FwPixel
straight (const float *rgba)
{
  FwPixel color = fw_pixel_load (rgba);

  if (rgba[3] != 1)
    {
      color /= floored (rgba[3]);
      color[3] = rgba[3];
    }
  return color;
}

FW_INLINE void
unpack_floats (const float *stored, int channels, size_t count, float *restrict rgba)
{
  for (size_t i = 0; i < count; i++, stored += channels)
    fw_pixel_store (rgba + 4 * i, channels == 4 ?
                                      premultiplied (fw_pixel_load (stored), stored[3]) :
                                      (FwPixel) { stored[0], stored[1], stored[2], 1 });
}

FW_INLINE FwPixel
look_up (const float *light, const uint8_t *stored)
{
  return (FwPixel) { light[stored[0]], light[stored[1]], light[stored[2]], 1 };
}

/* At most BATCH pixels. */
FW_INLINE void
unpack_bytes (const float *light, const uint8_t *stored, int channels, size_t count,
              float *restrict rgba)
{
  uint8_t opaque = 255;
  float   alphas[BATCH], gains[BATCH];

  for (size_t i = 0; channels == 4 && i < count; i++)
    opaque &= stored[4 * i + 3];
  if (opaque == 255)
    {
#pragma GCC unroll 4
      for (size_t i = 0; i < count; i++)
        fw_pixel_store (rgba + 4 * i, look_up (light, stored + channels * i));
      return;
    }

  for (size_t i = 0; i < count; i++)
    {
      alphas[i] = (float) stored[4 * i + 3] / 255;
      gains[i] = floored (alphas[i]);
    }
  for (size_t i = 0; i < count; i++)
    {
      fw_pixel_store (rgba + 4 * i, look_up (light, stored + 4 * i) * gains[i]);
      rgba[4 * i + 3] = alphas[i];
    }
}

FW_INLINE void
pack_floats (const float *rgba, int channels, size_t count, float *restrict stored)
{
  for (size_t i = 0; i < count; i++, stored += channels)
    {
      const FwPixel color = straight (rgba + 4 * i);

      memcpy (stored, &color, (size_t) channels * sizeof (float));
    }
}

/* At most BATCH pixels. The root spreads the table's steps as evenly as the curve's own. */
FW_INLINE void
pack_bytes (const uint8_t *byte, const float *rgba, int channels, size_t count,
            uint8_t *restrict stored)
{
  const int  run = (int) count;
  FwChannels colors;
  int        steps[4][BATCH];

  fw_channels_split (rgba, run, &colors);
  if (! fw_all_are_one (colors.of[3], run))
    for (int c = 0; c < 3; c++)
      for (int i = 0; i < run; i++)
        colors.of[c][i] /= floored (colors.of[3][i]);
  for (int i = 0; i < run; i++)
    {
      for (int c = 0; c < 3; c++)
        steps[c][i] = nearest_int (sqrtf (fw_saturate (colors.of[c][i])) * FW_CURVE_STEPS);
      steps[3][i] = (int) ((uint32_t) nearest_int (255 * fw_saturate (colors.of[3][i]))
                           << SHIFT (3));
    }
#pragma GCC unroll 4
  for (int i = 0; i < run; i++, stored += channels)
    {
      const uint32_t pixel = byte[steps[0][i]] << SHIFT (0) | byte[steps[1][i]] << SHIFT (1) |
                             byte[steps[2][i]] << SHIFT (2) | (uint32_t) steps[3][i];

      memcpy (stored, &pixel, (size_t) channels);
    }
}

void
FW_KERNEL (unpack) (const FwPacking *packing, const void *stored, size_t count, float *rgba)
{
  for (size_t at = 0; at < count; at += BATCH)
    {
      const size_t batch = count - at < BATCH ? count - at : BATCH;

      if (packing->curve && packing->channels == 4)
        unpack_bytes (packing->curve->light, (const uint8_t *) stored + 4 * at, 4, batch,
                      rgba + 4 * at);
      else if (packing->curve)
        unpack_bytes (packing->curve->light, (const uint8_t *) stored + 3 * at, 3, batch,
                      rgba + 4 * at);
      else if (packing->channels == 4)
        unpack_floats ((const float *) stored + 4 * at, 4, batch, rgba + 4 * at);
      else
        unpack_floats ((const float *) stored + 3 * at, 3, batch, rgba + 4 * at);
    }
}

void
FW_KERNEL (pack) (const FwPacking *packing, const float *rgba, size_t count, void *stored)
{
  for (size_t at = 0; at < count; at += BATCH)
    {
      const size_t batch = count - at < BATCH ? count - at : BATCH;

      if (packing->curve && packing->channels == 4)
        pack_bytes (packing->curve->byte, rgba + 4 * at, 4, batch, (uint8_t *) stored + 4 * at);
      else if (packing->curve)
        pack_bytes (packing->curve->byte, rgba + 4 * at, 3, batch, (uint8_t *) stored + 3 * at);
      else if (packing->channels == 4)
        pack_floats (rgba + 4 * at, 4, batch, (float *) stored + 4 * at);
      else
        pack_floats (rgba + 4 * at, 3, batch, (float *) stored + 3 * at);
    }
}
