/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/photo/coat.h"
#include "snow/photo/icicles.h"

/* Crumbs of snow are this many fine cells wide, but never so few pixels that they alias. */
static const float CRUMB = 1.7f, FINEST = 2.37f;
/* Under cloud, slopes differ this much in light from what they do in the sun. */
static const float OVERCAST_SLOPES = 0.65f;
/* A wholly overcast sky leaves this part of the sun's shadows on the snow. */
static const float OVERCAST_SHADOWS = 0.4f;
/* The levels over which the caps' shadows and the chill set in. */
static const FwRamp SHADOWS_GROW = { 0.2f, 0.5f }, CHILL_GROWS = { -0.1f, 0.45f };
/* At full chill, mirrored snow adds this many times the water's own light, but none to a glint. */
static const float MIRROR_GAIN = 18, GLINT = 0.7f, MIRRORED_TINT[] = { 0.9f, 1, 1.2f };

typedef struct
{
  const FwPhoto   *photo;
  const FwWeather *weather;
  FwCoat          *coat;
  FwArena         *scratch;
  FwStretch        coarse, fine;
  int              count;
  float           *rgb[3]; /* encoded, once they are needed */
} Tile;

static float *
new_plane (const Tile *tile)
{
  return fw_arena_reserve (tile->scratch, (size_t) tile->count, sizeof (float));
}

static float *
filled (const Tile *tile, float value)
{
  float *values = new_plane (tile);

  for (int i = 0; i < tile->count; i++)
    values[i] = value;
  return values;
}

static const FwStretch *
stretch_for (const Tile *tile, FwPlane plane)
{
  return plane.width == tile->photo->luma.width ? &tile->fine : &tile->coarse;
}

static float *
stretched (const Tile *tile, FwPlane plane)
{
  float *values = new_plane (tile);

  fw_stretch_plane (stretch_for (tile, plane), plane, values);
  return values;
}

/* Whether all that @plane gives the tile lies from @low to @high. */
static bool
stays_within (const Tile *tile, FwPlane plane, float low, float high)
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

/* Of the picture as it was, so this must come before the grading. */
static float *const *
encoded (Tile *tile)
{
  if (tile->rgb[0])
    return tile->rgb;
  for (int c = 0; c < 3; c++)
    tile->rgb[c] = new_plane (tile);
  tile->weather->kernels->encode (tile->coat->channels, tile->count, tile->rgb);
  return tile->rgb;
}

typedef struct
{
  const float *values;
  bool         is_empty, is_full; /* known without a look at the pixels */
} Mask;

static Mask
draw_matte (Tile *tile, const FwMatte *matte)
{
  const bool is_empty = stays_within (tile, matte->sure, -1, -1);
  const bool is_full = stays_within (tile, matte->sure, 1, 1);

  if (is_empty || is_full)
    return (Mask) { filled (tile, is_full), is_empty, is_full };

  float *const  *rgb = encoded (tile);
  float         *values = new_plane (tile), *line[4];
  const FwBlock *mark = tile->scratch->last;

  for (int c = 0; c < 4; c++)
    line[c] = stretched (tile, matte->line[c]);
  tile->weather->kernels->matte (rgb, line, tile->count, values);
  fw_arena_release (tile->scratch, mark);
  return (Mask) { values, false, false };
}

static const float *
draw_crumbs (const Tile *tile)
{
  const FwSnowParams *params = &tile->weather->params;
  const float         cell = (float) tile->photo->box.width / (float) tile->photo->luma.width;
  const float         size = fw_max (CRUMB * cell, FINEST);
  const FwNoise       noise = fw_noise ((uint32_t) params->seed + FW_SEED_CRUMBS,
                                        (FwVector) { 1.4f * size, size }, (FwVector) { 0, 0 });
  float              *crumbs = filled (tile, 0);

  tile->weather->kernels->add_noise (&noise, tile->coat->rect, 2 * (float) params->roughness,
                                     crumbs);
  return crumbs;
}

static void
settle (Tile *tile, Mask blanket, Mask bare, bool has_caps)
{
  const FwPhoto      *photo = tile->photo;
  const FwWeather    *weather = tile->weather;
  const FwSnowParams *params = &weather->params;
  const float    sun = fw_mix (OVERCAST_SLOPES, 1, photo->day.sun * (1 - (float) params->overcast));
  float *const  *rgb = encoded (tile);
  const FwBlock *mark = tile->scratch->last;
  FwPhotoPlanes  planes = {
     .rgb = { rgb[0], rgb[1], rgb[2] },
     .luma = stretched (tile, photo->luma),
     .blanket = blanket.values,
     .bare = bare.values,
     .on_things = blanket.is_full ? NULL : stretched (tile, photo->on_things),
     .detail = blanket.is_full ? NULL : stretched (tile, photo->detail),
     .haze = blanket.is_full ? NULL : stretched (tile, photo->haze),
     .on_ground = blanket.is_empty ? NULL : stretched (tile, photo->on_ground),
     .cap = has_caps ? stretched (tile, photo->cap) : NULL,
     .crumbs = draw_crumbs (tile),
     .tone = stretched (tile, photo->tone),
     .slope = { stretched (tile, photo->slope[0]), stretched (tile, photo->slope[1]) },
  };
  FwPhotoWeather how = { (float) params->level,
                         (float) params->wetness,
                         photo->cap_sharpness,
                         { sun * weather->light.x, sun * weather->light.y } };

  weather->kernels->settle (&planes, &how, tile->count, tile->coat->coverage, tile->coat->tone);
  if (photo->openwork.values && ! stays_within (tile, photo->openwork, 0, 0))
    weather->kernels->let_through (rgb, stretched (tile, photo->backdrop),
                                   stretched (tile, photo->openwork), tile->count,
                                   tile->coat->coverage);
  fw_arena_release (tile->scratch, mark);
}

static void
light (const Tile *tile)
{
  const float shading = fw_min (2 * (float) tile->weather->params.shading, 1);

  for (int c = 0; c < 3; c++)
    {
      float *values = tile->coat->light[c] = stretched (tile, tile->photo->light[c]);

      for (int i = 0; i < tile->count && shading < 1; i++)
        values[i] = fw_mix (1, values[i], shading);
    }
}

static void
cast_shadows (const Tile *tile, const float *bare)
{
  const float grown = fw_ramp (SHADOWS_GROW, (float) tile->weather->params.level);
  float      *shadow = tile->coat->shadow = stretched (tile, tile->photo->shadow);

  for (int i = 0; i < tile->count; i++)
    shadow[i] *= grown * (1 - bare[i]);
}

/* What the chill spares. */
static Mask
without_water (const Tile *tile, Mask bare)
{
  if (bare.is_empty || ! tile->photo->water.values || stays_within (tile, tile->photo->water, 0, 0))
    return bare;

  float *spared = stretched (tile, tile->photo->water);

  for (int i = 0; i < tile->count; i++)
    spared[i] = bare.values[i] * (1 - spared[i]);
  return (Mask) { spared, false, false };
}

static void
grade (const Tile *tile, float chill, Mask bare)
{
  FwCoat      *coat = tile->coat;
  const float *plants = bare.is_full ? bare.values : stretched (tile, tile->photo->plants);

  tile->weather->kernels->chill (coat->channels, plants, bare.values, coat->coverage, chill,
                                 tile->count);
}

/* A gain keeps the ripples and the shapes that the water mirrors. */
static void
brighten_water (const Tile *tile, float chill, const float *bare)
{
  float *const *channels = tile->coat->channels;
  float        *gain = stretched (tile, tile->photo->mirrored);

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
dim_the_sun (const Tile *tile)
{
  const FwDaylight *day = &tile->photo->day;
  const FwCoat     *coat = tile->coat;
  const float       lift = (1 - OVERCAST_SHADOWS) * (float) tile->weather->params.overcast *
                     (1 - day->night);
  const float *shade = coat->tone ? stretched (tile, tile->photo->shade) : NULL;

  for (int i = 0; shade && i < tile->count; i++)
    coat->tone[i] = fw_saturate (coat->tone[i] + lift * shade[i]);
  for (int c = 0; c < 3; c++)
    for (int i = 0; i < tile->count; i++)
      coat->light[c][i] = fw_mix (coat->light[c][i], day->strength, lift);
}

static void
cloud_over (const Tile *tile, const float *sky)
{
  const FwPhoto         *photo = tile->photo;
  const FwOvercastPlanes planes = { tile->coat->picture,
                                    sky,
                                    stretched (tile, photo->clouds),
                                    stretched (tile, photo->old_sky),
                                    stretched (tile, photo->spill),
                                    stretched (tile, photo->mist) };

  tile->weather->kernels->overcast (tile->coat->channels, &planes,
                                    (float) tile->weather->params.overcast, photo->day.night,
                                    tile->count);
}

static void
give_normals (const Tile *tile, const float *blanket, const float *bare)
{
  const FwCoat *coat = tile->coat;
  const float  *x = stretched (tile, tile->photo->slope[0]);
  const float  *y = stretched (tile, tile->photo->slope[1]);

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
fw_photo_coat (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat, FwArena *scratch)
{
  const FwSnowParams *params = &weather->params;
  const float         chill = (float) params->chill * fw_ramp (CHILL_GROWS, (float) params->level) *
                      (params->level > 0);
  Tile tile = { photo,
                weather,
                coat,
                scratch,
                fw_stretch (photo->shadow, photo->box, coat->rect, weather->kernels, scratch),
                fw_stretch (photo->luma, photo->box, coat->rect, weather->kernels, scratch),
                (int) fw_rect_area (coat->rect),
                { NULL } };

  fw_coat_split (coat, weather->kernels, scratch);

  const Mask blanket = draw_matte (&tile, &photo->blanket), bare = draw_matte (&tile, &photo->bare);
  const float *sky = params->overcast > 0 ? draw_matte (&tile, &photo->sky).values : NULL;
  const bool has_caps = ! stays_within (&tile, photo->cap, (float) params->level + FW_CRUMBS_REACH,
                                        INFINITY);
  const FwLines lines = fw_lines_on (photo->lines, coat->rect);
  const bool    has_snow = has_caps || lines.count > 0 || ! blanket.is_empty || ! bare.is_full;

  if (has_snow && params->level > 0)
    settle (&tile, blanket, bare, has_caps);
  else
    {
      memset (coat->coverage, 0, (size_t) tile.count * sizeof (float));
      memset (coat->tone, 0, (size_t) tile.count * sizeof (float));
    }
  if (params->icicles > 0)
    fw_photo_draw_icicles (photo, weather, coat);
  if (has_snow || params->flakes > 0 || params->icicles > 0)
    light (&tile);
  if (coat->light[0] && params->overcast > 0)
    dim_the_sun (&tile);
  if (! stays_within (&tile, photo->shadow, 0, 0))
    cast_shadows (&tile, bare.values);
  if (weather->wants_normals)
    give_normals (&tile, blanket.values, bare.values);
  if (lines.count > 0)
    fw_lines_draw (lines, weather, draw_crumbs (&tile), coat, scratch);
  if (chill > 0)
    grade (&tile, chill, without_water (&tile, bare));
  if (chill > 0 && photo->mirrored.values && ! stays_within (&tile, photo->mirrored, 0, 0))
    brighten_water (&tile, chill, bare.values);
  if (sky)
    cloud_over (&tile, sky);
  coat->is_graded = chill > 0 || sky;
}

void
fw_photo_light (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat, FwArena *scratch)
{
  const Tile tile = {
    .photo = photo,
    .weather = weather,
    .coat = coat,
    .scratch = scratch,
    .coarse = fw_stretch (photo->shadow, photo->box, coat->rect, weather->kernels, scratch),
    .count = (int) fw_rect_area (coat->rect),
  };

  light (&tile);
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
