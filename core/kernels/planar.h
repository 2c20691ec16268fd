/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A run of pixels with each channel in a row of its own, where arithmetic vectorizes best. Left to
 * itself, a compiler takes three times the shuffles to get there and back. */
#pragma once

#include "frostwave/base.h"
#include "kernels/simd.h"

typedef struct
{
  _Alignas (32) float of[4][FW_TILE_WIDTH];
} FwChannels;

#ifdef __AVX__
/* Pixel i in the lower half and pixel i + 4 in the upper, since shuffles are cheap within a half.
 */
typedef FwPixelPair FwLanes;

#define FW_ZIP_LOW(a, b)  __builtin_shufflevector (a, b, 0, 8, 1, 9, 4, 12, 5, 13)
#define FW_ZIP_HIGH(a, b) __builtin_shufflevector (a, b, 2, 10, 3, 11, 6, 14, 7, 15)

FW_INLINE FwLanes
fw_lanes_load (const float *rgba)
{
  return __builtin_shufflevector (fw_pixel_load (rgba), fw_pixel_load (rgba + 16), 0, 1, 2, 3, 4, 5,
                                  6, 7);
}

FW_INLINE void
fw_lanes_store (float *rgba, FwLanes lanes)
{
  fw_pixel_store (rgba, FW_PAIR_LEFT (lanes));
  fw_pixel_store (rgba + 16, FW_PAIR_RIGHT (lanes));
}
#else
typedef FwPixel FwLanes;

#define FW_ZIP_LOW(a, b)  __builtin_shufflevector (a, b, 0, 4, 1, 5)
#define FW_ZIP_HIGH(a, b) __builtin_shufflevector (a, b, 2, 6, 3, 7)
#define fw_lanes_load     fw_pixel_load
#define fw_lanes_store    fw_pixel_store
#endif

enum
{
  FW_LANES = sizeof (FwLanes) / sizeof (float),
};

/* Each 4 by 4. Interleaving twice does it. */
FW_INLINE void
fw_transpose (FwLanes rows[4])
{
  const FwLanes a = FW_ZIP_LOW (rows[0], rows[2]), b = FW_ZIP_HIGH (rows[0], rows[2]);
  const FwLanes c = FW_ZIP_LOW (rows[1], rows[3]), d = FW_ZIP_HIGH (rows[1], rows[3]);

  rows[0] = FW_ZIP_LOW (a, c);
  rows[1] = FW_ZIP_HIGH (a, c);
  rows[2] = FW_ZIP_LOW (b, d);
  rows[3] = FW_ZIP_HIGH (b, d);
}

FW_INLINE void
fw_split (const float *restrict rgba, int count, float *const planes[4])
{
  float *const of[] = { planes[0], planes[1], planes[2], planes[3] };
  int          i = 0;

  for (; i + FW_LANES <= count; i += FW_LANES)
    {
      FwLanes rows[4];

      for (int k = 0; k < 4; k++)
        rows[k] = fw_lanes_load (rgba + 4 * (i + k));
      fw_transpose (rows);
      for (int c = 0; c < 4; c++)
        memcpy (of[c] + i, &rows[c], sizeof (FwLanes));
    }
  for (; i < count; i++)
    for (int c = 0; c < 4; c++)
      of[c][i] = rgba[4 * i + c];
}

/* For this and the next, @count is at most FW_TILE_WIDTH. */
FW_INLINE void
fw_channels_split (const float *restrict rgba, int count, FwChannels *restrict channels)
{
  fw_split (rgba, count,
            (float *const[]) { channels->of[0], channels->of[1], channels->of[2],
                               channels->of[3] });
}

FW_INLINE void
fw_channels_join (const FwChannels *restrict channels, int count, float *restrict rgba)
{
  int i = 0;

  for (; i + FW_LANES <= count; i += FW_LANES)
    {
      FwLanes rows[4];

      for (int c = 0; c < 4; c++)
        memcpy (&rows[c], channels->of[c] + i, sizeof (FwLanes));
      fw_transpose (rows);
      for (int k = 0; k < 4; k++)
        fw_lanes_store (rgba + 4 * (i + k), rows[k]);
    }
  for (; i < count; i++)
    for (int c = 0; c < 4; c++)
      rgba[4 * i + c] = channels->of[c][i];
}

/* As alpha mostly is. The test costs less than the work that it saves. */
FW_INLINE bool
fw_all_are_one (const float *values, int count)
{
  int other = 0;

  for (int i = 0; i < count; i++)
    other |= values[i] != 1;
  return ! other;
}
