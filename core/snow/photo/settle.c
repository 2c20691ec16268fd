/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/photo/settle.h"

/* Under cloud, slopes differ this much in light from what they do in the sun. */
static const float OVERCAST_SLOPES = 0.65f;
/* The levels over which the caps' shadows set in. */
static const FwRamp SHADOWS_GROW = { 0.2f, 0.5f };
/* The ground is damp over these levels, until the blanket closes. It is as dark as this much of a
 * shadow, and darker at a wetness that is MELTING. */
static const FwRamp DAMP_GROWS = { 0, 0.2f }, DAMP_ENDS = { 0.45f, 0.41f },
                    MELTING = { 0.3f, 0.5f };
static const float DAMP = 0.5f, SOAKED = 0.85f;
/* In a wind so flat that level ground has less n.d than this, the blanket would not close. */
static const FwRamp REACHED = { 0.4f, 0.5f };

void
fw_photo_settle (FwPhotoTile *tile, FwTileMask blanket, FwTileMask bare, bool has_caps)
{
  const FwPhoto      *photo = tile->photo;
  const FwWeather    *weather = tile->weather;
  const FwSnowParams *params = &weather->params;
  const float    sun = fw_mix (OVERCAST_SLOPES, 1, photo->day.sun * (1 - (float) params->overcast));
  float *const  *rgb = fw_photo_tile_encoded (tile);
  const FwBlock *mark = tile->scratch->last;
  FwPhotoPlanes  planes = {
     .rgb = { rgb[0], rgb[1], rgb[2] },
     .luma = fw_photo_tile_stretched (tile, photo->luma),
     .blanket = blanket.values,
     .bare = bare.values,
     .on_things = blanket.is_full ? NULL : fw_photo_tile_stretched (tile, photo->on_things),
     .detail = blanket.is_full ? NULL : fw_photo_tile_stretched (tile, photo->detail),
     .haze = blanket.is_full ? NULL : fw_photo_tile_stretched (tile, photo->haze),
     .on_ground = blanket.is_empty ? NULL : fw_photo_tile_stretched (tile, photo->on_ground),
     .patchy = blanket.is_empty || ! photo->patchy.values ?
                   NULL :
                   fw_photo_tile_stretched (tile, photo->patchy),
     .cap = has_caps ? fw_photo_tile_stretched (tile, photo->cap) : NULL,
     .crumbs = fw_photo_tile_crumbs (tile),
     .tone = fw_photo_tile_stretched (tile, photo->tone),
     .slope = { fw_photo_tile_stretched (tile, photo->slope[0]),
                fw_photo_tile_stretched (tile, photo->slope[1]) },
  };
  FwPhotoWeather how = { (float) params->level,
                         (float) params->wetness,
                         photo->cap_sharpness,
                         { sun * weather->light.x, sun * weather->light.y },
                         photo->patchy.values != NULL };

  weather->kernels->settle (&planes, &how, tile->count, tile->coat->coverage, tile->coat->tone);
  if (photo->openwork.values && ! fw_photo_tile_stays_within (tile, photo->openwork, 0, 0))
    weather->kernels->let_through (rgb, fw_photo_tile_stretched (tile, photo->backdrop),
                                   fw_photo_tile_stretched (tile, photo->openwork), tile->count,
                                   tile->coat->coverage);
  fw_arena_release (tile->scratch, mark);
}

void
fw_photo_light_snow (const FwPhotoTile *tile)
{
  const float shading = fw_min (2 * (float) tile->weather->params.shading, 1);

  for (int c = 0; c < 3; c++)
    {
      float *values = tile->coat->light[c] = fw_photo_tile_stretched (tile, tile->photo->light[c]);

      for (int i = 0; i < tile->count && shading < 1; i++)
        values[i] = fw_mix (1, values[i], shading);
    }
}

void
fw_photo_cast_shadows (const FwPhotoTile *tile, const float *bare)
{
  const float grown = fw_ramp (SHADOWS_GROW, (float) tile->weather->params.level);
  float      *shadow = tile->coat->shadow = fw_photo_tile_stretched (tile, tile->photo->shadow);

  for (int i = 0; i < tile->count; i++)
    shadow[i] *= grown * (1 - bare[i]);
}

void
fw_photo_dampen (const FwPhotoTile *tile, const float *blanket, const float *bare)
{
  const FwSnowParams *params = &tile->weather->params;
  const FwDirection   d = fw_snow_direction (params);
  const float         level = (float) params->level;
  const float         damp = fw_ramp (DAMP_GROWS, level) * fw_ramp (DAMP_ENDS, level) *
                     fw_ramp (REACHED, d.y + fw_square (fw_max (d.z, 0))) *
                     fw_mix (DAMP, SOAKED, fw_ramp (MELTING, (float) params->wetness));

  if (damp == 0 || ! tile->photo->patchy.values)
    return;

  const float *cast = tile->coat->shadow;
  float       *shadow = tile->coat->shadow = fw_photo_tile_stretched (tile, tile->photo->patchy);

  for (int i = 0; i < tile->count; i++)
    shadow[i] = fw_max (damp * shadow[i] * blanket[i] * (1 - bare[i]), cast ? cast[i] : 0);
}
