/* One and two RGBA pixels as compiler vectors, for the kernels that gather. */
#pragma once

#include <string.h>

typedef float FwPixel __attribute__ ((vector_size (16)));
typedef float FwPixelPair __attribute__ ((vector_size (32)));

static inline FwPixel
fw_pixel_load (const float *rgba)
{
  FwPixel pixel;

  memcpy (&pixel, rgba, sizeof pixel);
  return pixel;
}

static inline void
fw_pixel_store (float *rgba, FwPixel pixel)
{
  memcpy (rgba, &pixel, sizeof pixel);
}

static inline FwPixelPair
fw_pair_load (const float *rgba)
{
  FwPixelPair pair;

  memcpy (&pair, rgba, sizeof pair);
  return pair;
}

static inline FwPixel
fw_pair_left (FwPixelPair pair)
{
  return __builtin_shufflevector (pair, pair, 0, 1, 2, 3);
}

static inline FwPixel
fw_pair_right (FwPixelPair pair)
{
  return __builtin_shufflevector (pair, pair, 4, 5, 6, 7);
}

/* C has no operator for these two, and GCC does not find the instruction by itself. */
static inline FwPixel
fw_pixel_min (FwPixel a, FwPixel b)
{
#ifdef __SSE__
  return __builtin_ia32_minps (a, b);
#else
  for (int c = 0; c < 4; c++)
    a[c] = a[c] < b[c] ? a[c] : b[c];
  return a;
#endif
}

static inline FwPixel
fw_pixel_max (FwPixel a, FwPixel b)
{
#ifdef __SSE__
  return __builtin_ia32_maxps (a, b);
#else
  for (int c = 0; c < 4; c++)
    a[c] = a[c] > b[c] ? a[c] : b[c];
  return a;
#endif
}
