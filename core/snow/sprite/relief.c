/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sprite/facing.h"
#include "snow/sprite/grain.h"
#include "snow/sprite/lee.h"
#include "snow/sprite/relief.h"

/* The coat's edge is rounded over this part of a feature. */
static const float EDGE_SIZE = 0.25f;
/* A soft edge frays into clumps and single grains of these sizes, in features. */
static const float CLUMP_SIZE = 0.45f, GRAIN_SIZE = 0.1f;
/* On a texture, a powder of such grains reaches this far beyond the coat at full roughness. */
static const float POWDER = 1;
/* It never reaches a face with less n.d, or whole walls would be speckled. */
static const float POWDER_FLOOR = -0.45f;
/* Dents in the coat: their size in features, and their slope at full roughness. */
static const float DENT_SIZE = 2, DENT_SLOPE = 0.24f;
/* The edge is wholly frayed at one part in FRAYING of full roughness, and then keeps this much of
 * its softness. Clumps are never smaller than so many pixels, or they would read as noise. */
static const float FRAYING = 3, FRAYED_SOFTNESS = 0.3f, SMALLEST_CLUMP = 4;

static FwNormals
find_rise (const FwProxy *proxy, FwPlane facing)
{
  const FwNormals rise = { fw_plane_new (facing, proxy->results),
                           fw_plane_new (facing, proxy->results) };
  const FwPlane   smoothed = fw_plane_copy (facing, proxy->analysis->scratch);

  for (int i = 0; i < fw_plane_size (smoothed); i++)
    smoothed.values[i] = fw_max (smoothed.values[i], -1);
  fw_proxy_blur (proxy, smoothed, EDGE_SIZE * proxy->scale);
  fw_plane_add_gradient (smoothed, proxy->scale, rise.x, rise.y);
  return rise;
}

/* With little smoothing, tiles read the normal map itself, which is sharper than any copy. */
static void
leave_to_map (const FwProxy *proxy, FwNormals normals, float share, FwRelief *relief)
{
  const FwDirection d = fw_snow_direction (proxy->analysis->params);

  relief->raw = fw_plane_new (relief->facing, proxy->results);
  for (int i = 0; i < fw_plane_size (relief->raw); i++)
    {
      relief->raw.values[i] = share * (proxy->pins.values ? 1 - fabsf (proxy->pins.values[i]) : 1);
      relief->facing.values[i] -= relief->raw.values[i] *
                                  fw_facing_of (normals.x.values[i], normals.y.values[i], d);
    }
}

const FwRelief *
fw_relief_new (const FwProxy *proxy, FwNormals normals)
{
  const FwAnalysis *analysis = proxy->analysis;
  const FwKind      kind = proxy->kind;
  const FwHollows   hollows = kind.surface == FW_SURFACE_SHAPE ? (FwHollows) { 0 } :
                                                                 fw_hollows_find (proxy, normals);
  const float       raw_share = 1 - fw_normals_freedom (analysis->params);
  FwRelief         *relief = fw_arena_new (analysis->lasting, FwRelief, 1);

  relief->is_mapped = kind.surface == FW_SURFACE_NORMAL_MAP;
  relief->box = proxy->kept;
  relief->feature = proxy->scale * 0.5f * (proxy->cell.x + proxy->cell.y);
  relief->powder = kind.surface == FW_SURFACE_SHAPE ?
                       0 :
                       POWDER * (float) analysis->params->roughness * (1 - raw_share);
  relief->normals = normals;
  relief->ground = (FwGround) { analysis->depth > 0 ? fw_ledges_find (proxy, normals, &hollows) :
                                                      NULL,
                                analysis->depth, analysis->origin,
                                analysis->wrap_x ? analysis->picture->width : 0,
                                analysis->wrap_y ? analysis->picture->height : 0 };
  relief->facing = fw_facing_find (proxy, normals, &hollows);
  if (analysis->params->roughness > 0)
    relief->lee = fw_lee_order (proxy, &hollows);
  relief->rise = find_rise (proxy, relief->facing);
  if (relief->is_mapped && raw_share > 0)
    leave_to_map (proxy, normals, raw_share, relief);

  FwPlane *planes[] = { &relief->facing,    &relief->raw,    &relief->lee,   &relief->normals.x,
                        &relief->normals.y, &relief->rise.x, &relief->rise.y };

  for (int i = 0; i < FW_LENGTH (planes); i++)
    *planes[i] = fw_proxy_keep (proxy, *planes[i]);
  return relief;
}

bool
fw_relief_reaches (const FwRelief *relief, const FwWeather *weather, FwRect rect)
{
  const FwPlane facing = relief->facing;
  const FwRect  box = relief->box;
  const float   across = (float) facing.width / (float) box.width,
              down = (float) facing.height / (float) box.height;
  const FwRect cells = fw_rect_around ((float) (rect.x - box.x) * across - 1,
                                       (float) (rect.y - box.y) * down - 1,
                                       (float) (rect.x + rect.width - box.x) * across + 1,
                                       (float) (rect.y + rect.height - box.y) * down + 1);

  if (! fw_rect_area (fw_rect_intersect (rect, box)))
    return false;
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      if (relief->raw.values ||
          fw_plane_at (facing, x, y) >=
              weather->threshold - fw_max (relief->powder, FW_COAT_SHADOW_REACH))
        return true;
  return false;
}

bool
fw_relief_needs_map (const FwRelief *relief, const FwWeather *weather)
{
  return relief->raw.values || (relief->is_mapped && weather->params.render == FW_SNOW_NORMALS);
}

static float *
stretched (const FwStretch *stretch, FwPlane plane, FwArena *scratch)
{
  float *values = fw_arena_reserve (scratch, (size_t) stretch->width * (size_t) stretch->height,
                                    sizeof (float));

  fw_stretch_plane (stretch, plane, values);
  return values;
}

static void
add_map (const FwWeather *weather, const float *map, const float *raw, int count,
         const FwCoatPlanes *planes)
{
  const FwDirection d = fw_snow_direction (&weather->params);

  for (int i = 0; i < count; i++, map += 4)
    {
      const FwVector normal = fw_normal_decode (map[0], map[1], map[3], weather->params.map_flip_y);

      planes->facing[i] += raw[i] * fw_facing_of (normal.x, normal.y, d);
      planes->x[i] = fw_mix (planes->x[i], normal.x, raw[i]);
      planes->y[i] = fw_mix (planes->y[i], normal.y, raw[i]);
    }
}

/* An updated normal map must be the user's own wherever no snow lies, not our smoothed copy. */
static void
keep_normals (const FwSnowParams *params, const float *map, const FwCoatPlanes *planes,
              FwCoat *coat)
{
  for (size_t i = 0; i < fw_rect_area (coat->rect); i++)
    {
      const FwVector normal = map ? fw_normal_decode (map[4 * i], map[4 * i + 1], map[4 * i + 3],
                                                      params->map_flip_y) :
                                    (FwVector) { planes->x[i], planes->y[i] };

      coat->normal[0][i] = normal.x;
      coat->normal[1][i] = -normal.y;
    }
}

/* A soft edge of even gray reads as paint. With roughness it becomes a scatter of snow instead. */
static void
fray (const FwRelief *relief, const FwGrain *grain, const FwStretch *stretch, const float *facing,
      float *coverage, FwArena *scratch)
{
  const FwWeather *weather = grain->weather;
  const int        count = (int) fw_rect_area (grain->rect);
  const bool       pixel_art = weather->params.pixel_art;
  float           *grains = fw_arena_new (scratch, float, count),
        *clumps = fw_arena_new (scratch, float, count);
  const float  amount = fw_saturate (FRAYING * (float) weather->params.roughness);
  const FwFray how = {
    .softness = fw_mix (1, FRAYED_SOFTNESS, amount),
    .powder_from = fw_max (weather->threshold - fw_min (relief->powder, 1 - weather->threshold),
                           POWDER_FLOOR),
    .powder_range = pixel_art ? 0 : relief->powder,
  };

  if (! pixel_art)
    fw_grain_add (grain, FW_SEED_GRAINS, GRAIN_SIZE * relief->feature, 1, grains);
  fw_grain_add (grain, FW_SEED_CLUMPS, fw_max (CLUMP_SIZE * relief->feature, SMALLEST_CLUMP), 1,
                clumps);
  if (relief->lee.values && fw_lee_is_reached (weather->threshold))
    fw_lee_gather (facing, stretched (stretch, relief->lee, scratch),
                   amount * fw_unit_vector (weather->params.tilt).x, count, coverage);
  weather->kernels->fray (facing, grains, clumps, how, count, coverage);
}

void
fw_relief_coat (const FwRelief *relief, const FwWeather *weather, const float *map, FwCoat *coat,
                FwArena *scratch)
{
  const FwSnowParams *params = &weather->params;
  const FwKernels    *kernels = weather->kernels;
  const int           count = (int) fw_rect_area (coat->rect);
  const FwStretch stretch = fw_stretch (relief->facing, relief->box, coat->rect, kernels, scratch);
  const FwGrain   grain = { weather, relief->ground.origin, relief->ground.period_x,
                            relief->ground.period_y, coat->rect };
  const FwCoatPlanes planes = {
    .facing = stretched (&stretch, relief->facing, scratch),
    .x = stretched (&stretch, relief->normals.x, scratch),
    .y = stretched (&stretch, relief->normals.y, scratch),
    .rise_x = stretched (&stretch, relief->rise.x, scratch),
    .rise_y = stretched (&stretch, relief->rise.y, scratch),
  };

  if (relief->raw.values)
    add_map (weather, map, stretched (&stretch, relief->raw, scratch), count, &planes);
  if (weather->wants_normals)
    keep_normals (params, params->render == FW_SNOW_NORMALS ? map : NULL, &planes, coat);

  kernels->cover (planes.facing, weather->threshold, (float) params->wetness, count,
                  coat->coverage);
  if (params->roughness > 0)
    fray (relief, &grain, &stretch, planes.facing, coat->coverage, scratch);

  kernels->swell (&planes, weather->threshold + 0.5f * (float) params->wetness, weather->light,
                  count);
  coat->shadow = planes.facing;
  coat->snow_normal[0] = planes.x;
  coat->snow_normal[1] = planes.y;
  if (params->roughness > 0 && ! params->pixel_art)
    fw_grain_add_bumps (&grain, DENT_SIZE * relief->feature, (float) params->roughness * DENT_SLOPE,
                        coat->snow_normal);
  kernels->light_snow (planes.x, planes.y, weather->light, count, coat->tone);
}
