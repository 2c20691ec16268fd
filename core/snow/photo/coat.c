/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/photo/coat.h"
#include "snow/photo/icicles.h"
#include "snow/photo/settle.h"

/* A wholly overcast sky leaves this part of the sun's shadows on the snow. */
static const float OVERCAST_SHADOWS = 0.4f;
/* The levels over which the chill sets in. */
static const FwRamp CHILL_GROWS = { -0.1f, 0.45f };
/* At full chill, mirrored snow adds this many times the water's own light, but none to a glint. */
static const float MIRROR_GAIN = 18, GLINT = 0.7f, MIRRORED_TINT[] = { 0.9f, 1, 1.2f };

/* What the chill spares. */
static FwTileMask
without_water (const FwPhotoTile *tile, FwTileMask bare)
{
  if (bare.is_empty || ! tile->photo->water.values ||
      fw_photo_tile_stays_within (tile, tile->photo->water, 0, 0))
    return bare;

  float *spared = fw_photo_tile_stretched (tile, tile->photo->water);

  for (int i = 0; i < tile->count; i++)
    spared[i] = bare.values[i] * (1 - spared[i]);
  return (FwTileMask) { spared, false, false };
}

static void
grade (const FwPhotoTile *tile, float chill, FwTileMask bare)
{
  FwCoat      *coat = tile->coat;
  const float *spared = coat->blurred ? fw_bokeh_mix (tile, bare.values, tile->photo->lens->spared,
                                                      coat->blurred) :
                                        bare.values;
  const float *plants = bare.is_full && ! coat->blurred ?
                            spared :
                            fw_photo_tile_stretched (tile, tile->photo->plants);

  tile->weather->kernels->chill (coat->channels, plants, spared, coat->coverage, chill,
                                 tile->count);
}

/* A gain keeps the ripples and the shapes that the water mirrors. */
static void
brighten_water (const FwPhotoTile *tile, float chill, const float *bare)
{
  float *const *channels = tile->coat->channels;
  float        *gain = fw_photo_tile_stretched (tile, tile->photo->mirrored);

  for (int i = 0; i < tile->count; i++)
    {
      const float luma = fw_saturate (fw_luma (channels[0][i], channels[1][i], channels[2][i]) /
                                      fw_max (channels[3][i], 1e-6f));
      const float more = MIRROR_GAIN * chill * gain[i] * bare[i];

      gain[i] = channels[3][i] * more * luma * fw_max (1 - luma / GLINT, 0) /
                (1 + more * luma / GLINT);
    }
  for (int c = 0; c < 3; c++)
    for (int i = 0; i < tile->count; i++)
      channels[c][i] += MIRRORED_TINT[c] * gain[i];
}

/* Lifts the sun's shadows off the snow, and takes its color out of the light. Lamps stay. */
static void
dim_the_sun (const FwPhotoTile *tile)
{
  const FwDaylight *day = &tile->photo->day;
  const FwCoat     *coat = tile->coat;
  const float       lift = (1 - OVERCAST_SHADOWS) * (float) tile->weather->params.overcast *
                     (1 - day->night);
  const float *shade = coat->tone ? fw_photo_tile_stretched (tile, tile->photo->shade) : NULL;
  const float *open = fw_photo_tile_stretched (tile, tile->photo->open);

  for (int i = 0; shade && i < tile->count; i++)
    coat->tone[i] = fw_saturate (coat->tone[i] + lift * open[i] * shade[i]);
  for (int c = 0; c < 3; c++)
    for (int i = 0; i < tile->count; i++)
      coat->light[c][i] = fw_mix (coat->light[c][i], day->strength, lift * open[i]);
}

static void
cloud_over (const FwPhotoTile *tile, const float *sky)
{
  const FwPhoto         *photo = tile->photo;
  const FwOvercastPlanes planes = { tile->coat->picture,
                                    sky,
                                    fw_photo_tile_stretched (tile, photo->clouds),
                                    fw_photo_tile_stretched (tile, photo->old_sky),
                                    fw_photo_tile_stretched (tile, photo->spill),
                                    fw_photo_tile_stretched (tile, photo->mist),
                                    fw_photo_tile_stretched (tile, photo->dulling) };

  tile->weather->kernels->overcast (tile->coat->channels, &planes,
                                    (float) tile->weather->params.overcast, photo->day.night,
                                    tile->count);
}

static void
give_normals (const FwPhotoTile *tile, const float *blanket, const float *bare)
{
  const FwCoat *coat = tile->coat;
  const float  *x = fw_photo_tile_stretched (tile, tile->photo->slope[0]);
  const float  *y = fw_photo_tile_stretched (tile, tile->photo->slope[1]);

  for (int i = 0; i < tile->count; i++)
    {
      const float solid = 1 - bare[i];
      const float across = 2 * solid * x[i], up = 2 * solid * y[i] + 1.5f * blanket[i];
      const float length = sqrtf (across * across + up * up + 1);

      coat->normal[0][i] = coat->snow_normal[0][i] = across / length;
      coat->normal[1][i] = coat->snow_normal[1][i] = up / length;
    }
}

void
fw_photo_coat (const FwPhoto *photo, const FwBokeh *bokeh, const FwWeather *weather, FwCoat *coat,
               FwArena *scratch)
{
  const FwSnowParams *params = &weather->params;
  const float         chill = (float) params->chill * fw_ramp (CHILL_GROWS, (float) params->level) *
                      (params->level > 0);
  FwPhotoTile tile = fw_photo_tile (photo, weather, coat, scratch);

  fw_coat_split (coat, weather->kernels, scratch);

  const FwTileMask blanket = fw_photo_tile_mask (&tile, &photo->blanket),
                   bare = fw_photo_tile_mask (&tile, &photo->bare);
  const float  *sky = params->overcast > 0 ? fw_photo_tile_mask (&tile, &photo->sky).values : NULL;
  const bool    has_caps = ! fw_photo_tile_stays_within (&tile, photo->cap,
                                                         (float) params->level + FW_CRUMBS_REACH,
                                                         INFINITY);
  const FwLines lines = fw_lines_on (photo->lines, coat->rect);
  const bool is_blurred = bokeh && ! fw_photo_tile_stays_within (&tile, photo->lens->share, 0, 0);
  const bool has_snow = is_blurred || has_caps || lines.count > 0 || ! blanket.is_empty ||
                        ! bare.is_full;

  if (has_snow && params->level > 0)
    fw_photo_settle (&tile, blanket, bare, has_caps);
  else
    {
      memset (coat->coverage, 0, (size_t) tile.count * sizeof (float));
      memset (coat->tone, 0, (size_t) tile.count * sizeof (float));
    }
  if (params->icicles > 0)
    fw_photo_draw_icicles (photo, weather, coat);
  if (has_snow || params->flakes > 0 || params->icicles > 0)
    fw_photo_light_snow (&tile);
  if (! fw_photo_tile_stays_within (&tile, photo->shadow, 0, 0))
    fw_photo_cast_shadows (&tile, bare.values);
  if (! blanket.is_empty)
    fw_photo_dampen (&tile, blanket.values, bare.values);
  if (is_blurred)
    fw_bokeh_lay (bokeh, &tile);
  if (coat->light[0] && params->overcast > 0)
    dim_the_sun (&tile);
  if (weather->wants_normals)
    give_normals (&tile, blanket.values, bare.values);
  if (lines.count > 0)
    fw_lines_draw (lines, weather, fw_photo_tile_crumbs (&tile), coat, scratch);
  if (chill > 0)
    grade (&tile, chill, without_water (&tile, bare));
  if (chill > 0 && photo->mirrored.values &&
      ! fw_photo_tile_stays_within (&tile, photo->mirrored, 0, 0))
    brighten_water (&tile, chill, bare.values);
  if (sky)
    cloud_over (&tile,
                is_blurred ? fw_bokeh_mix (&tile, sky, photo->lens->sky, coat->blurred) : sky);
  coat->is_graded = chill > 0 || sky;
}

void
fw_photo_light (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat, FwArena *scratch)
{
  const FwPhotoTile tile = fw_photo_tile (photo, weather, coat, scratch);

  fw_photo_light_snow (&tile);
  if (weather->params.overcast > 0)
    dim_the_sun (&tile);
}

const float *
fw_photo_distance (const FwPhoto *photo, const FwWeather *weather, FwRect rect, FwArena *scratch)
{
  if (! photo->distance.values || weather->params.flakes == 0)
    return NULL;

  const FwStretch stretch = fw_stretch (photo->distance, photo->box, rect, weather->kernels,
                                        scratch);
  float          *distance = fw_arena_reserve (scratch, fw_rect_area (rect), sizeof (float));

  fw_stretch_plane (&stretch, photo->distance, distance);
  return distance;
}
