/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow on things that are seen from above and in front. Each call works on @part, which lies at
 * @rect of the sheet. */
#pragma once

#include "snow/sources/views/thing.h"

enum
{
  FW_SHADES = 256,
  FW_USUAL_TILE = 16, /* pixels, where there is no grid */
};

/* How many pixels of a material have each lightness. */
typedef struct
{
  int counts[FW_SHADES];
} FwShades;

static inline int
fw_shade_of (FwTexel texel)
{
  return (int) ((FW_SHADES - 1) * fw_texel_lightness (texel) + 0.5f);
}

/* The material's lightness in full light. */
float fw_shades_lit (const FwShades *shades);

/* The grass and leaves of terrain. Equal colors get equal snow, so tiles still join. @things is
 * NULL, or what fw_things_cover() gave. */
void fw_overhead_cover_foliage (const FwArt *art, FwBitmap part, FwRect rect,
                                const uint8_t *things);

/* In a lit shade of its own: all of it for NULL, or else where foliage lies @leaves away. */
void fw_overhead_cover_thing (const FwArt *art, const FwThing *thing, FwRect rect,
                              const FwShift *leaves);

/* Covers one pixel of a material whose lightness is @lit in full light, unless it is too dark. */
void fw_overhead_cover (const FwArt *art, const FwNoise *patches, int x, int y, float lit);

/* All of a piece but its outlines. */
void fw_overhead_cover_piece (const FwArt *art, int piece);
