/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Game art as its artist made it: 8 bits a channel at full size, in which equal colors are equal.
 */
#pragma once

#include <stdlib.h>

#include "base/arena.h"
#include "base/math.h"
#include "frostwave/game-art.h"
#include "kernels/kernels.h"

/* Encoded, with straight alpha. A clear one is all zero. */
typedef struct
{
  uint8_t red, green, blue, alpha;
} FwTexel;

typedef struct
{
  FwTexel *texels;
  int      width, height;
  int      stride;
} FwBitmap;

FwBitmap fw_bitmap_read (const FwSource *source, const FwKernels *kernels, FwArena *scratch);

/* A part of @bitmap that shares its texels. */
FwBitmap fw_bitmap_crop (FwBitmap bitmap, FwRect part);

/* The rectangle round all solid texels. */
FwRect fw_bitmap_box (FwBitmap bitmap);

bool fw_bitmap_is_opaque (FwBitmap bitmap);

/* The first solid row of column @x from row @from down, or the first that is not @solid. The height
 * if there is none. */
int fw_bitmap_seek (FwBitmap bitmap, int x, int from, bool solid);

typedef struct
{
  int x, y;
} FwShift;

/* The steps to a pixel's four neighbors. */
static const FwShift FW_SIDES[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

/* An encoded value, from 0 to 255, in linear light. */
float fw_texel_decode (float value);

/* Clear outside the bitmap. */
static inline FwTexel
fw_bitmap_at (FwBitmap bitmap, int x, int y)
{
  return x >= 0 && y >= 0 && x < bitmap.width && y < bitmap.height ?
             bitmap.texels[(ptrdiff_t) y * bitmap.stride + x] :
             (FwTexel) { 0 };
}

static inline FwRect
fw_bitmap_rect (FwBitmap bitmap)
{
  return (FwRect) { 0, 0, bitmap.width, bitmap.height };
}

static inline bool
fw_texel_is_solid (FwTexel texel)
{
  return texel.alpha >= 128;
}

static inline bool
fw_bitmap_is_solid (FwBitmap bitmap, int x, int y)
{
  return fw_texel_is_solid (fw_bitmap_at (bitmap, x, y));
}

static inline bool
fw_texels_equal (FwTexel a, FwTexel b)
{
  return a.red == b.red && a.green == b.green && a.blue == b.blue && a.alpha == b.alpha;
}

/* From 0 to 1, as the eye sees it. */
static inline float
fw_texel_lightness (FwTexel texel)
{
  return (0.3f * texel.red + 0.59f * texel.green + 0.11f * texel.blue) / 255;
}

/* From 0 to 1 between black and white. Alpha does not count. */
static inline float
fw_texel_distance (FwTexel a, FwTexel b)
{
  const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;

  return sqrtf ((float) (3 * red * red + 4 * green * green + 2 * blue * blue)) / (3 * 255);
}
