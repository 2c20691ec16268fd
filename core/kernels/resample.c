/* Reading the picture at shifted positions. Rows are at most FW_TILE_WIDTH long.
 *
 * A position is kept as a whole pixel plus an offset, never as their float sum, so that it is as
 * precise at pixel 50,000 as at pixel 5 and the same in every tile.
 */

#include "kernels/kernels.h"
#include "kernels/simd.h"

/* Antialiasing is a tent as wide as the squeeze, less what the sampler's own kernel covers. It is
 * sampled every TAP_SPACING pixels, so up to a squeeze of about 1.2 one tap is all there is. */
static const float TAP_SPACING = 0.75f;
static const float TENT_GAIN = 1.1f;
static const float MOST_TAPS = 8; /* on each side */

/* Taps between two colour channels, at most. Fewer would show as separate copies. */
static const float MOST_SPLIT_TAPS = 12;

/* J J^T, for the Jacobian J of position plus offset: the ellipse that a pixel covers. */
typedef struct
{
  float xx, xy, yy;
} Ellipse;

/* The gentler of the two one-sided slopes, so that a step in a map does not count as a squeeze. */
static inline float
slope (const float *at, ptrdiff_t step)
{
  const float before = at[0] - at[-step], after = at[step] - at[0];

  return fabsf (before) < fabsf (after) ? before : after;
}

static inline Ellipse
ellipse_at (const float *dx, const float *dy, ptrdiff_t stride)
{
  const float a = 1 + slope (dx, 1), b = slope (dx, stride);
  const float c = slope (dy, 1), d = 1 + slope (dy, stride);

  return (Ellipse) { a * a + b * b, a * c + b * d, c * c + d * d };
}

/* Whether the longer axis calls for a second tap, found without a square root. */
static inline bool
is_squeezed (Ellipse e)
{
  const float limit = 1 + fw_square (TAP_SPACING / TENT_GAIN);

  return (e.xx > limit) | ((limit - e.xx) * (limit - e.yy) < e.xy * e.xy);
}

static inline float
tent_radius (float squared_axis)
{
  return fw_min (TENT_GAIN * sqrtf (fw_max (squared_axis - 1, 0)), FW_MAX_FOOTPRINT);
}

static int
largest_trace (const float *restrict dx, const float *restrict dy, ptrdiff_t stride, int count)
{
  int largest = 0;

  for (int i = 0; i < count; i++)
    {
      const Ellipse e = ellipse_at (dx + i, dy + i, stride);

      largest = fw_imax (largest, (int) fw_min (e.xx + e.yy + 1, 1e6f) * is_squeezed (e));
    }
  return largest;
}

FwSurvey
FW_KERNEL (survey) (FwField field, int width, int height, bool squeeze)
{
  int left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
  int longest = 0, trace = 0;

  for (int y = 0; y < height; y++)
    {
      const FwField row = fw_field_at (field, 0, y);

      for (int x = 0; x < width; x++)
        {
          const int dx = fw_floor (row.dx[x]), dy = fw_floor (row.dy[x]);

          left = fw_imin (left, x + dx);
          right = fw_imax (right, x + dx);
          top = fw_imin (top, y + dy);
          bottom = fw_imax (bottom, y + dy);
          longest = fw_imax (longest, (dx < 0 ? -dx : dx) + (dy < 0 ? -dy : dy));
        }
      if (squeeze)
        trace = fw_imax (trace, largest_trace (row.dx, row.dy, row.stride, width));
    }
  /* The corner of a footprint is at most sqrt 2 radii away. */
  return (FwSurvey) { left,   top,         right,
                      bottom, longest + 2, fw_ceil (1.42f * tent_radius ((float) trace)) };
}

int
FW_KERNEL (mark) (FwField field, int count, uint8_t *restrict touched)
{
  int marked = 0;

  for (int i = 0; i < count; i++)
    {
      const int moved = (field.dx[i] != 0) | (field.dy[i] != 0) | (field.light[i] != 0);

      touched[i] = (uint8_t) moved;
      marked += moved;
    }
  return marked;
}

/* @at is the upper left of the four nearest pixels, here and below. */
static inline FwPixel
sample_linear (const float *at, ptrdiff_t stride, float fx, float fy)
{
  const FwPixelPair top = fw_pair_load (at);
  const FwPixelPair pair = top + (fw_pair_load (at + stride) - top) * fy;

  return fw_pair_left (pair) + (fw_pair_right (pair) - fw_pair_left (pair)) * fx;
}

/* Catmull-Rom weights. */
static inline void
cubic_weights (float f, float *weights, ptrdiff_t stride)
{
  weights[0] = f * (f * (1 - 0.5f * f) - 0.5f);
  weights[stride] = 1 + f * f * (1.5f * f - 2.5f);
  weights[2 * stride] = f * (0.5f + f * (2 - 1.5f * f));
  weights[3 * stride] = f * f * (0.5f * f - 0.5f);
}

/* The result is held within the four nearest pixels. In linear light the spline's overshoot would
 * draw dark lines beside every bright edge, and take alpha out of range. */
static inline FwPixel
sample_cubic (const float *at, ptrdiff_t stride, const float *wx, const float *wy, ptrdiff_t step)
{
  const float *row = at - stride - 4;
  FwPixelPair  left = fw_pair_load (row) * wy[0], right = fw_pair_load (row + 8) * wy[0];

  for (int j = 1; j < 4; j++)
    {
      left += fw_pair_load (row + j * stride) * wy[j * step];
      right += fw_pair_load (row + j * stride + 8) * wy[j * step];
    }

  const FwPixel sum = (fw_pair_left (left) * wx[0] + fw_pair_right (left) * wx[step]) +
                      (fw_pair_left (right) * wx[2 * step] + fw_pair_right (right) * wx[3 * step]);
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
  const float round = window->sampler == FW_SAMPLER_NEAREST ? 0.5f : 0;
  int         at[FW_TILE_WIDTH];
  float       fx[FW_TILE_WIDTH], fy[FW_TILE_WIDTH];
  float       wx[4 * FW_TILE_WIDTH], wy[4 * FW_TILE_WIDTH];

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
        fw_pixel_store (rgba + 4 * i, sample_linear (pixels + at[i], stride, fx[i], fy[i]));
      break;
    case FW_SAMPLER_CUBIC:
      for (int i = 0; i < count; i++)
        {
          cubic_weights (fx[i], wx + i, FW_TILE_WIDTH);
          cubic_weights (fy[i], wy + i, FW_TILE_WIDTH);
        }
      for (int i = 0; i < count; i++)
        fw_pixel_store (rgba + 4 * i,
                        sample_cubic (pixels + at[i], stride, wx + i, wy + i, FW_TILE_WIDTH));
      break;
    }
}

/* A tent of taps along one axis of the ellipse. */
typedef struct
{
  FwVector step;
  float    falloff; /* weight lost a step */
  int      taps;    /* on each side */
} Tent;

typedef struct
{
  const float *origin; /* the pixel under the one being made */
  ptrdiff_t    stride;
  Tent         major, minor;
} Footprint;

static inline Tent
tent (float squared_axis, FwVector direction)
{
  const float radius = fw_max (tent_radius (squared_axis), TAP_SPACING);
  const float spacing = fw_max (TAP_SPACING, radius * (1 / MOST_TAPS));

  return (Tent) { { direction.x * spacing, direction.y * spacing },
                  spacing / radius,
                  fw_ceil (radius / spacing) - 1 };
}

static inline void
fit_tents (Footprint *footprint, Ellipse e)
{
  const float mean = 0.5f * (e.xx + e.yy), spread = fw_length (0.5f * (e.xx - e.yy), e.xy);
  FwVector    axis = e.xx > e.yy ? (FwVector) { mean + spread - e.yy, e.xy } :
                                   (FwVector) { e.xy, mean + spread - e.xx };
  const float length = fw_length (axis.x, axis.y);

  axis = length > 1e-6f ? (FwVector) { axis.x / length, axis.y / length } : (FwVector) { 1, 0 };
  footprint->major = tent (mean + spread, axis);
  footprint->minor = tent (mean - spread, (FwVector) { -axis.y, axis.x });
}

static inline FwPixel
tap (const Footprint *footprint, float dx, float dy)
{
  const int x = fw_floor (dx), y = fw_floor (dy);

  return sample_linear (footprint->origin + y * footprint->stride + 4 * x, footprint->stride,
                        dx - (float) x, dy - (float) y);
}

/* The mean over the footprint at an offset, given the sample in its middle. */
static inline FwPixel
average (const Footprint *footprint, float dx, float dy, FwPixel middle)
{
  const Tent major = footprint->major, minor = footprint->minor;
  FwPixel    sum = { 0 };
  float      total = 1;

  /* Half of the taps, each with its mirror image. Differences keep a flat colour exact. */
  for (int j = 0; j <= minor.taps; j++)
    for (int i = j ? -major.taps : 1; i <= major.taps; i++)
      {
        const float weight = (1 - fabsf ((float) i) * major.falloff) *
                             (1 - (float) j * minor.falloff);
        const float x = (float) i * major.step.x + (float) j * minor.step.x;
        const float y = (float) i * major.step.y + (float) j * minor.step.y;

        sum += ((tap (footprint, dx + x, dy + y) - middle) +
                (tap (footprint, dx - x, dy - y) - middle)) *
               weight;
        total += 2 * weight;
      }
  return middle + sum / total;
}

/* Smears the sample along its offset like a spectrum. Red, green and blue each take a tent of it,
 * which reaches to the middle of the next, so no channel shows as a copy with its own edges. */
static FwPixel
disperse (const Footprint *footprint, float dx, float dy, float split, FwPixel middle)
{
  const float   length = fw_length (dx, dy);
  const float   apart = fw_min (split * length, FW_MAX_SPLIT);
  const float   spacing = fw_max (1, apart / MOST_SPLIT_TAPS), reach = fw_max (apart, spacing);
  const int     taps = fw_ceil ((apart + reach) / spacing) - 1;
  const FwPixel centres = { -apart, 0, apart, 0 }, zero = { 0 };
  FwPixel       color = zero, alpha = zero, total = zero;

  for (int i = -taps; i <= taps; i++)
    {
      const float   along = (float) i * spacing, scale = 1 + along / length;
      const FwPixel off = centres - along;
      const FwPixel weight = fw_pixel_max (reach - fw_pixel_max (off, -off), zero);
      const FwPixel sample = average (footprint, dx * scale, dy * scale,
                                      i ? tap (footprint, dx * scale, dy * scale) : middle);

      color += (sample - middle) * weight;
      alpha += (sample[3] - middle[3]) * weight;
      total += weight;
    }
  color = middle + color / total;
  alpha = middle[3] + alpha / total;
  color[3] = fw_max (fw_max (alpha[0], alpha[1]), alpha[2]);
  return color;
}

void
FW_KERNEL (refine) (const FwWindow *window, int x, int y, int count, FwField field,
                    float *restrict rgba)
{
  int squeezed[FW_TILE_WIDTH] = { 0 };

  if (window->antialias)
    for (int i = 0; i < count; i++)
      squeezed[i] = is_squeezed (ellipse_at (field.dx + i, field.dy + i, field.stride));

  for (int i = 0; i < count; i++, rgba += 4)
    {
      const float dx = field.dx[i], dy = field.dy[i];
      const bool  split = window->split * (fabsf (dx) + fabsf (dy)) > 1e-3f;

      if (! squeezed[i] && ! split)
        continue;

      Footprint footprint = { .origin = window->rgba + 4 * ((ptrdiff_t) y * window->width + x + i),
                              .stride = 4 * (ptrdiff_t) window->width };

      if (squeezed[i])
        fit_tents (&footprint, ellipse_at (field.dx + i, field.dy + i, field.stride));
      fw_pixel_store (rgba, split ?
                                disperse (&footprint, dx, dy, window->split, fw_pixel_load (rgba)) :
                                average (&footprint, dx, dy, fw_pixel_load (rgba)));
    }
}
