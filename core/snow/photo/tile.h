/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small planes of a photo's analysis, as the pixels of one tile see them. All results are
 * packed rows in the tile's scratch. */
#pragma once

#include "snow/analysis/coat.h"
#include "snow/photo/steps.h"

typedef struct
{
  const FwPhoto   *photo;
  const FwWeather *weather;
  FwCoat          *coat;
  FwArena         *scratch;
  FwStretch        coarse, fine;
  int              count;
  float           *rgb[3]; /* encoded, once they are needed */
} FwPhotoTile;

typedef struct
{
  const float *values;
  bool         is_empty, is_full; /* known without a look at the pixels */
} FwTileMask;

FwPhotoTile fw_photo_tile (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat,
                           FwArena *scratch);

/* With no values yet. */
float *fw_photo_tile_plane (const FwPhotoTile *tile);
float *fw_photo_tile_filled (const FwPhotoTile *tile, float value);

/* Of a coarse or a fine @plane. */
float *fw_photo_tile_stretched (const FwPhotoTile *tile, FwPlane plane);

/* Whether all that @plane gives the tile lies from @low to @high. */
bool fw_photo_tile_stays_within (const FwPhotoTile *tile, FwPlane plane, float low, float high);

/* The picture as it was, so the first call must come before the grading. */
float *const *fw_photo_tile_encoded (FwPhotoTile *tile);

FwTileMask fw_photo_tile_mask (FwPhotoTile *tile, const FwMatte *matte);

/* The noise that roughens the snow's edges and its tone. */
const float *fw_photo_tile_crumbs (const FwPhotoTile *tile);
