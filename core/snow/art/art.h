/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the sources for game art work on. */
#pragma once

#include "base/noise.h"
#include "snow/analysis/context.h"
#include "snow/art/blanket.h"
#include "snow/art/materials.h"
#include "snow/sheet/pieces.h"

enum
{
  /* An opaque picture with a longer side is a scene, and not one tile. */
  FW_LARGEST_TILE = 128,
};

typedef struct
{
  const FwAnalysis *analysis; /* of the whole sheet */
  FwBitmap          bitmap;
  FwPieces         *pieces;  /* a source says which have piles, and may merge cells */
  FwBlanket        *blanket; /* starts with no snow */
  int               tile_width, tile_height; /* what patterns repeat with; 0 without a grid */
} FwArt;

/* The rectangle of a piece, which shares the sheet's texels. */
static inline FwBitmap
fw_art_tile (const FwArt *art, int piece)
{
  return fw_bitmap_crop (art->bitmap, art->pieces->all[piece].rect);
}

/* Noise with hills of @size pixels that repeats with the tiles. */
FwNoise fw_art_noise (const FwArt *art, float size);

/* The noise by which snow with no edge thaws in patches, and the lead that it gives a place. */
FwNoise fw_art_patches (const FwArt *art);
float   fw_patches_lead (const FwNoise *patches, int x, int y);

/* As fw_tone_of_shade(), for a pixel of the sheet. */
float fw_art_tone (const FwArt *art, int x, int y, float lit);

/* A cap of snow on @part, which lies at @rect of the sheet. @cap is packed rows that are 1 in the
 * cap. It is about @thickness pixels thick. Its @notches, of up to about that many pixels, are
 * filled, but less so toward the sides, where it must meet its neighbors. */
void fw_art_lay_cap (const FwArt *art, FwBitmap part, FwRect rect, const uint8_t *cap,
                     float thickness, float notches);

/* The same in place of turf whose lightness is @lit in full light. In pixel art, where each pixel
 * was placed by hand, the snow keeps the turf's own edge and shades. */
void fw_art_lay_turf (const FwArt *art, FwBitmap part, FwRect rect, const uint8_t *cap,
                      float thickness, float lit);

/* Lets the snow on @rect take its part of the pixels that blend a covered color with another. */
void fw_art_soften (const FwArt *art, FwRect rect);

/* Where two colors of pixel art that meet have got the same ink, shades the darker one's edge. */
void fw_art_keep_drawing (const FwArt *art, FwRect rect);

/* Whether the texel is part of a pixel artist's dark line round the shape, which snow leaves. */
bool fw_is_outline (FwBitmap bitmap, int x, int y);
