/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small arithmetic. The comparisons are written so that loops using them vectorize, and so that
 * NaN in the first argument gives the second. */
#pragma once

#include <math.h>

#include "frostwave/base.h"

#define FW_PI 3.14159265358979323846

#define FW_LENGTH(array) ((int) (sizeof (array) / sizeof (array)[0]))

typedef struct
{
  float x, y;
} FwVector;

static inline float
fw_min (float a, float b)
{
  return a < b ? a : b;
}

static inline float
fw_max (float a, float b)
{
  return a > b ? a : b;
}

static inline float
fw_clamp (float value, float low, float high)
{
  return fw_min (fw_max (value, low), high);
}

static inline float
fw_saturate (float value)
{
  return fw_clamp (value, 0, 1);
}

static inline float
fw_mix (float from, float to, float amount)
{
  return from + (to - from) * amount;
}

static inline float
fw_square (float value)
{
  return value * value;
}

static inline float
fw_length (float x, float y)
{
  return sqrtf (x * x + y * y);
}

/* Eases from 0 at @from to 1 at @to; @from may be the larger. */
static inline float
fw_smoothstep (float from, float to, float value)
{
  const float t = fw_saturate ((value - from) * (1 / (to - from)));

  return t * t * (3 - 2 * t);
}

/* The two ends of a smoothstep, for a threshold that has a name. */
typedef struct
{
  float from, to;
} FwRamp;

static inline float
fw_ramp (FwRamp ramp, float value)
{
  return fw_smoothstep (ramp.from, ramp.to, value);
}

/* A smooth hill of height 1 that ends at -1 and 1. */
static inline float
fw_bump (float t)
{
  return fw_square (fw_max (1 - t * t, 0));
}

static inline float
fw_luma (float red, float green, float blue)
{
  return 0.2126f * red + 0.7152f * green + 0.0722f * blue;
}

static inline float
fw_brightest (float red, float green, float blue)
{
  return fw_max (red, fw_max (green, blue));
}

static inline int
fw_imin (int a, int b)
{
  return a < b ? a : b;
}

static inline int
fw_imax (int a, int b)
{
  return a > b ? a : b;
}

static inline int
fw_iclamp (int value, int low, int high)
{
  return fw_imin (fw_imax (value, low), high);
}

/* @value must fit an int. On SSE2 floorf() does not vectorize. */
static inline int
fw_floor (float value)
{
#ifdef __SSE4_1__
  return (int) floorf (value);
#else
  const int whole = (int) value;

  return whole - (value < (float) whole);
#endif
}

static inline int
fw_ceil (float value)
{
  return -fw_floor (-value);
}

/* The remainder, never negative. */
static inline int
fw_wrap (int value, int period)
{
  const int rest = value % period;

  return rest < 0 ? rest + period : rest;
}

/* The unit vector @degrees clockwise from +x, with y down. Quarter turns are exact, so that a
 * turned picture gives the turned result. */
static inline FwVector
fw_unit_vector (double degrees)
{
  const double quarters = floor (degrees / 90);
  const double rest = (degrees - 90 * quarters) * FW_PI / 180;
  FwVector     heading = { (float) cos (rest), (float) sin (rest) };

  for (int turns = fw_wrap ((int) quarters, 4); turns > 0; turns--)
    heading = (FwVector) { -heading.y, heading.x };
  return heading;
}

static inline size_t
fw_rect_area (FwRect rect)
{
  return (size_t) rect.width * (size_t) rect.height;
}

static inline FwRect
fw_rect_grow (FwRect rect, int margin)
{
  return (FwRect) { rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                    rect.height + 2 * margin };
}

/* Has no area where the two do not meet. */
static inline FwRect
fw_rect_intersect (FwRect a, FwRect b)
{
  const int x = fw_imax (a.x, b.x), y = fw_imax (a.y, b.y);

  return (FwRect) { x, y, fw_imax (fw_imin (a.x + a.width, b.x + b.width) - x, 0),
                    fw_imax (fw_imin (a.y + a.height, b.y + b.height) - y, 0) };
}

/* The smallest rectangle round both; one with no area does not count. */
static inline FwRect
fw_rect_union (FwRect a, FwRect b)
{
  const int x = fw_imin (a.x, b.x), y = fw_imin (a.y, b.y);

  if (! fw_rect_area (a) || ! fw_rect_area (b))
    return fw_rect_area (a) ? a : b;
  return (FwRect) { x, y, fw_imax (a.x + a.width, b.x + b.width) - x,
                    fw_imax (a.y + a.height, b.y + b.height) - y };
}

/* The pixels that a box touches. Far corners are drawn in, so that the result fits an int. */
static inline FwRect
fw_rect_around (float left, float top, float right, float bottom)
{
  const float far = 1 << 24;
  const int   x = fw_floor (fw_clamp (left, -far, far)), y = fw_floor (fw_clamp (top, -far, far));

  return (FwRect) { x, y, fw_ceil (fw_clamp (right, -far, far)) - x,
                    fw_ceil (fw_clamp (bottom, -far, far)) - y };
}

/* Steps @tile, which starts out zeroed, through the parts of @rect on a grid of @width by @height
 * anchored at 0,0. Returns false after the last. */
static inline bool
fw_rect_next_part (FwRect rect, int width, int height, FwRect *tile)
{
  int x = tile->width ? tile->x + tile->width : rect.x;
  int y = tile->width ? tile->y : rect.y;

  if (x >= rect.x + rect.width)
    {
      x = rect.x;
      y += tile->height;
    }
  *tile = fw_rect_intersect (rect, (FwRect) { x, y, width - fw_wrap (x, width),
                                              height - fw_wrap (y, height) });
  return fw_rect_area (*tile) > 0;
}
