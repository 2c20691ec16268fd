/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading the picture at shifted positions. Rows are at most FW_TILE_WIDTH long.
 *
 * A position is kept as a whole pixel plus an offset, never as their float sum, so that it is as
 * precise at pixel 50,000 as at pixel 5 and the same in every tile.
 */

#include "kernels/kernels.h"
#include "kernels/simd.h"

/* Catmull-Rom weights of four pixels in a line, for a row of samples. */
typedef struct
{
  float of[4][FW_TILE_WIDTH];
} Weights;

FW_INLINE void
find_weights (const float *restrict fractions, int count, Weights *restrict weights)
{
  for (int i = 0; i < count; i++)
    {
      const float f = fractions[i];

      weights->of[0][i] = f * (f * (1 - 0.5f * f) - 0.5f);
      weights->of[1][i] = 1 + f * f * (1.5f * f - 2.5f);
      weights->of[2][i] = f * (0.5f + f * (2 - 1.5f * f));
      weights->of[3][i] = f * f * (0.5f * f - 0.5f);
    }
}

/* Two columns, each interpolated between the row of @at and the next. */
FW_INLINE FwPixelPair
cubic_columns (const float *at, ptrdiff_t stride, const Weights *weights, int i)
{
  return fw_pair_add (fw_pair_weigh (fw_pair_load (at - stride), weights->of[0][i],
                                     fw_pair_load (at), weights->of[1][i]),
                      fw_pair_weigh (fw_pair_load (at + stride), weights->of[2][i],
                                     fw_pair_load (at + 2 * stride), weights->of[3][i]));
}

/* @at is the upper left of the four nearest pixels, and the result is held within those. In linear
 * light the spline's overshoot would draw dark lines beside every bright edge, and take alpha out
 * of range. That also keeps a flat color exact. */
FW_INLINE FwPixel
sample_cubic (const float *at, ptrdiff_t stride, const Weights *across, const Weights *down, int i)
{
  const FwPixelPair left = cubic_columns (at - 4, stride, down, i);
  const FwPixelPair right = cubic_columns (at + 4, stride, down, i);
  const FwPixel     sum =
      (FW_PAIR_LEFT (left) * across->of[0][i] + FW_PAIR_RIGHT (left) * across->of[1][i]) +
      (FW_PAIR_LEFT (right) * across->of[2][i] + FW_PAIR_RIGHT (right) * across->of[3][i]);
  const FwPixelPair top = fw_pair_load (at), bottom = fw_pair_load (at + stride);
  const FwPixelPair low = fw_pair_min (top, bottom), high = fw_pair_max (top, bottom);

  return fw_pixel_min (fw_pixel_max (sum, fw_pixel_min (FW_PAIR_LEFT (low), FW_PAIR_RIGHT (low))),
                       fw_pixel_max (FW_PAIR_LEFT (high), FW_PAIR_RIGHT (high)));
}

void
FW_KERNEL (resample) (const FwWindow *window, int x, int y, int count, FwField field,
                      float *restrict rgba)
{
  const float *restrict pixels = window->rgba;
  const int   stride = 4 * window->width;
  const float round = window->sampler == FW_SAMPLER_NEAREST ? 0.5f : 0;
  int         at[FW_TILE_WIDTH];
  float       fx[FW_TILE_WIDTH], fy[FW_TILE_WIDTH];
  Weights     across, down;

  for (int i = 0; i < count; i++)
    {
      const int dx = fw_floor (field.dx[i] + round), dy = fw_floor (field.dy[i] + round);

      at[i] = (y + dy) * stride + 4 * (x + i + dx);
      fx[i] = field.dx[i] - (float) dx;
      fy[i] = field.dy[i] - (float) dy;
    }

  switch (window->sampler)
    {
    case FW_SAMPLER_NEAREST:
      for (int i = 0; i < count; i++)
        fw_pixel_store (rgba + 4 * i, fw_pixel_load (pixels + at[i]));
      break;
    case FW_SAMPLER_LINEAR:
      for (int i = 0; i < count; i++)
        fw_pixel_store (rgba + 4 * i, fw_sample_linear (pixels + at[i], stride, fx[i], fy[i]));
      break;
    case FW_SAMPLER_CUBIC:
      find_weights (fx, count, &across);
      find_weights (fy, count, &down);
      for (int i = 0; i < count; i++)
        fw_pixel_store (rgba + 4 * i, sample_cubic (pixels + at[i], stride, &across, &down, i));
      break;
    }
}
