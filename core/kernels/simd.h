/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One and two RGBA pixels as compiler vectors, for the kernels that gather. */
#pragma once

#include <stddef.h>
#include <string.h>

/* For a function that must become part of its caller's loop, or whose constant arguments pick one
 * of its forms. */
#define FW_INLINE static inline __attribute__ ((always_inline))

/* Before a loop over planes, which never overlap. */
#ifdef __clang__
/* Under a sanitizer no loop vectorizes, which is no fault. */
#pragma clang diagnostic ignored "-Wpass-failed"
#define FW_INDEPENDENT _Pragma ("clang loop vectorize(assume_safety)")
#else
#define FW_INDEPENDENT _Pragma ("GCC ivdep")
#endif

typedef float FwPixel __attribute__ ((vector_size (16)));

FW_INLINE FwPixel
fw_pixel_load (const float *rgba)
{
  FwPixel pixel;

  memcpy (&pixel, rgba, sizeof pixel);
  return pixel;
}

FW_INLINE void
fw_pixel_store (float *rgba, FwPixel pixel)
{
  memcpy (rgba, &pixel, sizeof pixel);
}

/* C has no operator for these two, and GCC does not find the instruction by itself. */
FW_INLINE FwPixel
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

FW_INLINE FwPixel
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

/* Two neighbors. Where no register holds both, GCC would keep a wide vector in memory, so there
 * they are two narrow ones. */
#ifdef __AVX__
typedef float FwPixelPair __attribute__ ((vector_size (32)));

#define FW_PAIR_LEFT(pair)  __builtin_shufflevector (pair, pair, 0, 1, 2, 3)
#define FW_PAIR_RIGHT(pair) __builtin_shufflevector (pair, pair, 4, 5, 6, 7)

FW_INLINE FwPixelPair
fw_pair_load (const float *rgba)
{
  FwPixelPair pair;

  memcpy (&pair, rgba, sizeof pair);
  return pair;
}

FW_INLINE FwPixelPair
fw_pair_add (FwPixelPair a, FwPixelPair b)
{
  return a + b;
}

FW_INLINE FwPixelPair
fw_pair_scale (FwPixelPair pair, float factor)
{
  return pair * factor;
}

FW_INLINE FwPixelPair
fw_pair_min (FwPixelPair a, FwPixelPair b)
{
  return __builtin_ia32_minps256 (a, b);
}

FW_INLINE FwPixelPair
fw_pair_max (FwPixelPair a, FwPixelPair b)
{
  return __builtin_ia32_maxps256 (a, b);
}
#else
typedef struct
{
  FwPixel left, right;
} FwPixelPair;

#define FW_PAIR_LEFT(pair)  (pair).left
#define FW_PAIR_RIGHT(pair) (pair).right

FW_INLINE FwPixelPair
fw_pair_load (const float *rgba)
{
  return (FwPixelPair) { fw_pixel_load (rgba), fw_pixel_load (rgba + 4) };
}

FW_INLINE FwPixelPair
fw_pair_add (FwPixelPair a, FwPixelPair b)
{
  return (FwPixelPair) { a.left + b.left, a.right + b.right };
}

FW_INLINE FwPixelPair
fw_pair_scale (FwPixelPair pair, float factor)
{
  return (FwPixelPair) { pair.left * factor, pair.right * factor };
}

FW_INLINE FwPixelPair
fw_pair_min (FwPixelPair a, FwPixelPair b)
{
  return (FwPixelPair) { fw_pixel_min (a.left, b.left), fw_pixel_min (a.right, b.right) };
}

FW_INLINE FwPixelPair
fw_pair_max (FwPixelPair a, FwPixelPair b)
{
  return (FwPixelPair) { fw_pixel_max (a.left, b.left), fw_pixel_max (a.right, b.right) };
}
#endif

FW_INLINE FwPixelPair
fw_pair_weigh (FwPixelPair a, float weight_a, FwPixelPair b, float weight_b)
{
  return fw_pair_add (fw_pair_scale (a, weight_a), fw_pair_scale (b, weight_b));
}

/* Interpolates four pixels; @at is the upper left one. A flat color stays exact. */
FW_INLINE FwPixel
fw_sample_linear (const float *at, ptrdiff_t stride, float fx, float fy)
{
  const FwPixelPair top = fw_pair_load (at);
  const FwPixelPair rise = fw_pair_add (fw_pair_load (at + stride), fw_pair_scale (top, -1));
  const FwPixelPair pair = fw_pair_add (top, fw_pair_scale (rise, fy));

  return FW_PAIR_LEFT (pair) + (FW_PAIR_RIGHT (pair) - FW_PAIR_LEFT (pair)) * fx;
}
