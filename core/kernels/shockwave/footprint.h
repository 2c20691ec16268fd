/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a pixel covers of the picture, once offsets have squeezed it. The survey and the pass that
 * averages must agree on this. */
#pragma once

#include "kernels/simd.h"
#include "kernels/shockwave/types.h"

/* Antialiasing is a tent as wide as the squeeze, less what the sampler's own kernel covers. It is
 * sampled every TAP_SPACING pixels, so up to a squeeze of about 1.2 one tap is all there is. */
static const float TAP_SPACING = 0.75f;
static const float TENT_GAIN = 1.1f;

/* Squeezed this many times, a picture is noise whatever is done, and the pixel keeps its one
 * sample. One that also leads far away needs a large window of its own, and so gives up sooner.
 * These bound the time that any field takes. */
static const float SHATTERED = 28, STRAYING = 13;

/* J J^T, for the Jacobian J of position plus offset: the ellipse that a pixel covers. */
typedef struct
{
  float xx, xy, yy;
} Ellipse;

/* The gentler of the two one-sided slopes, so that a step in a map does not count as a squeeze. */
FW_INLINE float
slope (const float *at, ptrdiff_t step)
{
  const float before = at[0] - at[-step], after = at[step] - at[0];

  return fabsf (before) < fabsf (after) ? before : after;
}

FW_INLINE Ellipse
ellipse_at (const float *dx, const float *dy, ptrdiff_t stride)
{
  const float a = 1 + slope (dx, 1), b = slope (dx, stride);
  const float c = slope (dy, 1), d = 1 + slope (dy, stride);

  return (Ellipse) { a * a + b * b, a * c + b * d, c * c + d * d };
}

FW_INLINE bool
is_whole (Ellipse e)
{
  return e.xx + e.yy < SHATTERED * SHATTERED;
}

/* The square of the longest axis for which one tap will do. */
FW_INLINE float
least_squeeze (void)
{
  return 1 + fw_square (TAP_SPACING / TENT_GAIN);
}

/* Whether the longer axis calls for a second tap, found without a square root. */
FW_INLINE bool
is_squeezed (Ellipse e)
{
  const float limit = least_squeeze ();

  return is_whole (e) & ((e.xx > limit) | ((limit - e.xx) * (limit - e.yy) < e.xy * e.xy));
}

FW_INLINE float
tent_radius (float squared_axis)
{
  return fw_min (TENT_GAIN * sqrtf (fw_max (squared_axis - 1, 0)), FW_MAX_FOOTPRINT);
}
