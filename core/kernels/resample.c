/* Reading the picture at shifted positions. Rows are at most FW_TILE_WIDTH long.
 *
 * A position is kept as a whole pixel plus an offset, never as their float sum, so that it is as
 * precise at pixel 50,000 as at pixel 5 and the same in every tile.
 */

#include "kernels/kernels.h"
#include "kernels/simd.h"

/* Catmull-Rom weights for a row of samples. That of the second of four pixels is what the others
 * leave of 1. */
typedef struct
{
  float first[FW_TILE_WIDTH], third[FW_TILE_WIDTH], fourth[FW_TILE_WIDTH];
} Weights;

FW_INLINE void
find_weights (const float *restrict fractions, int count, Weights *restrict weights)
{
  for (int i = 0; i < count; i++)
    {
      const float f = fractions[i];

      weights->first[i] = f * (f * (1 - 0.5f * f) - 0.5f);
      weights->third[i] = f * (0.5f + f * (2 - 1.5f * f));
      weights->fourth[i] = f * f * (0.5f * f - 0.5f);
    }
}

/* Two columns, each interpolated between the row of @at and the next. */
FW_INLINE FwPixelPair
cubic_columns (const float *at, ptrdiff_t stride, const Weights *weights, int i)
{
  const FwPixelPair second = fw_pair_load (at);
  FwPixelPair sum = fw_pair_move (second, second, fw_pair_load (at - stride), weights->first[i]);

  sum = fw_pair_move (sum, second, fw_pair_load (at + stride), weights->third[i]);
  return fw_pair_move (sum, second, fw_pair_load (at + 2 * stride), weights->fourth[i]);
}

/* @at is the upper left of the four nearest pixels, and the result is held within those. In linear
 * light the spline's overshoot would draw dark lines beside every bright edge, and take alpha out
 * of range. */
FW_INLINE FwPixel
sample_cubic (const float *at, ptrdiff_t stride, const Weights *across, const Weights *down, int i)
{
  const FwPixelPair left = cubic_columns (at - 4, stride, down, i);
  const FwPixelPair right = cubic_columns (at + 4, stride, down, i);
  const FwPixel     second = FW_PAIR_RIGHT (left);
  const FwPixel     sum = (second + (FW_PAIR_LEFT (left) - second) * across->first[i]) +
                      ((FW_PAIR_LEFT (right) - second) * across->third[i] +
                       (FW_PAIR_RIGHT (right) - second) * across->fourth[i]);
  const FwPixel a = fw_pixel_load (at), b = fw_pixel_load (at + 4);
  const FwPixel c = fw_pixel_load (at + stride), d = fw_pixel_load (at + stride + 4);

  return fw_pixel_min (fw_pixel_max (sum, fw_pixel_min (fw_pixel_min (a, b), fw_pixel_min (c, d))),
                       fw_pixel_max (fw_pixel_max (a, b), fw_pixel_max (c, d)));
}

void
FW_KERNEL (resample) (const FwWindow *window, int x, int y, int count, FwField field,
                      float *restrict rgba)
{
  const float *restrict pixels = window->rgba;
  const int   stride = 4 * window->width;
  const float round = window->filter.sampler == FW_SAMPLER_NEAREST ? 0.5f : 0;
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

  switch (window->filter.sampler)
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
