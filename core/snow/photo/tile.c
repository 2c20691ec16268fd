/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/photo/tile.h"

/* Crumbs of snow are this many fine cells wide, but never so few pixels that they alias. */
static const float CRUMB = 1.7f, FINEST = 2.37f;

FwPhotoTile
fw_photo_tile (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat, FwArena *scratch)
{
  return (FwPhotoTile) {
    photo,
    weather,
    coat,
    scratch,
    fw_stretch (photo->shadow, photo->box, coat->rect, weather->kernels, scratch),
    fw_stretch (photo->luma, photo->box, coat->rect, weather->kernels, scratch),
    (int) fw_rect_area (coat->rect),
    { NULL }
  };
}

float *
fw_photo_tile_plane (const FwPhotoTile *tile)
{
  return fw_arena_reserve (tile->scratch, (size_t) tile->count, sizeof (float));
}

float *
fw_photo_tile_filled (const FwPhotoTile *tile, float value)
{
  float *values = fw_photo_tile_plane (tile);

  for (int i = 0; i < tile->count; i++)
    values[i] = value;
  return values;
}

static const FwStretch *
stretch_for (const FwPhotoTile *tile, FwPlane plane)
{
  return plane.width == tile->photo->luma.width ? &tile->fine : &tile->coarse;
}

float *
fw_photo_tile_stretched (const FwPhotoTile *tile, FwPlane plane)
{
  float *values = fw_photo_tile_plane (tile);

  fw_stretch_plane (stretch_for (tile, plane), plane, values);
  return values;
}

bool
fw_photo_tile_stays_within (const FwPhotoTile *tile, FwPlane plane, float low, float high)
{
  const FwStretch *stretch = stretch_for (tile, plane);
  const int        left = stretch->columns.first[0];
  const int        right = stretch->columns.second[stretch->width - 1];
  int              strays = 0;

  for (int y = stretch->rows.first[0]; y <= stretch->rows.second[stretch->height - 1] && ! strays;
       y++)
    for (int i = y * plane.width + left; i <= y * plane.width + right; i++)
      strays |= (plane.values[i] < low) | (plane.values[i] > high);
  return ! strays;
}

float *const *
fw_photo_tile_encoded (FwPhotoTile *tile)
{
  if (tile->rgb[0])
    return tile->rgb;
  for (int c = 0; c < 3; c++)
    tile->rgb[c] = fw_photo_tile_plane (tile);
  tile->weather->kernels->encode (tile->coat->channels, tile->count, tile->rgb);
  return tile->rgb;
}

FwTileMask
fw_photo_tile_mask (FwPhotoTile *tile, const FwMatte *matte)
{
  const bool is_empty = fw_photo_tile_stays_within (tile, matte->sure, -1, -1);
  const bool is_full = fw_photo_tile_stays_within (tile, matte->sure, 1, 1);

  if (is_empty || is_full)
    return (FwTileMask) { fw_photo_tile_filled (tile, is_full), is_empty, is_full };

  float *const  *rgb = fw_photo_tile_encoded (tile);
  float         *values = fw_photo_tile_plane (tile), *line[4];
  const FwBlock *mark = tile->scratch->last;

  for (int c = 0; c < 4; c++)
    line[c] = fw_photo_tile_stretched (tile, matte->line[c]);
  tile->weather->kernels->matte (rgb, line, tile->count, values);
  fw_arena_release (tile->scratch, mark);
  return (FwTileMask) { values, false, false };
}

const float *
fw_photo_tile_crumbs (const FwPhotoTile *tile)
{
  const FwSnowParams *params = &tile->weather->params;
  const float         cell = (float) tile->photo->box.width / (float) tile->photo->luma.width;
  const float         size = fw_max (CRUMB * cell, FINEST);
  const FwNoise       noise = fw_noise ((uint32_t) params->seed + FW_SEED_CRUMBS,
                                        (FwVector) { 1.4f * size, size }, (FwVector) { 0, 0 });
  float              *crumbs = fw_photo_tile_filled (tile, 0);

  tile->weather->kernels->add_noise (&noise, tile->coat->rect, 2 * (float) params->roughness,
                                     crumbs);
  return crumbs;
}
