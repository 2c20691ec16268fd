/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parameters of one snowfall, in the form that the tiles need. */
#pragma once

#include "frostwave/snow.h"
#include "kernels/kernels.h"

/* The default level, for which caps and blankets are drawn to size. */
#define FW_USUAL_LEVEL 0.45f

/* Added to the user's seed, so that each random pattern is its own. The steps are large, or the
 * next seed would only pass the same patterns round. */
typedef enum
{
  FW_SEED_PATCHES = 1 << 24,
  FW_SEED_LUMPS = 2 << 24,
  FW_SEED_WAVES = 3 << 24,
  FW_SEED_TONGUES = 4 << 24,
  FW_SEED_ICICLES = 5 << 24,
  FW_SEED_CRUMBS = 6 << 24,
  FW_SEED_DENTS = 7 << 24,
  FW_SEED_CRYSTALS = 8 << 24,
  FW_SEED_GRAINS = 9 << 24,
  FW_SEED_CLUMPS = 10 << 24,
  FW_SEED_DIMPLES = 11 << 24,
  FW_SEED_FLAKES = 12 << 24,
  FW_SEED_LEE = 13 << 24,
  FW_SEED_DRIFTS = 14 << 24,
  FW_SEED_PRINTS = 15 << 24,
  FW_SEED_RUTS = 16 << 24,
  FW_SEED_THAW = 17 << 24,
} FwSeed;

typedef struct
{
  FwSnowParams     params;        /* clamped, and without their texts */
  float            threshold;     /* of the coverage formula: 1 - 2 level */
  double           brushed_level; /* under the Snow brush; never less than the level */
  FwDirection      light;         /* toward it */
  FwColor          lit, shade;    /* the snow at tone 1 and at tone 0; equal without shading */
  bool             wants_normals;
  const FwKernels *kernels;
} FwWeather;

FwWeather fw_weather (const FwSnowParams *params, const FwKernels *kernels);

/* The weather under the Snow brush. */
FwWeather fw_weather_brushed (const FwWeather *weather);

static inline FwColor
fw_weather_color (const FwWeather *weather, float tone)
{
  return (FwColor) { fw_mix (weather->shade.red, weather->lit.red, tone),
                     fw_mix (weather->shade.green, weather->lit.green, tone),
                     fw_mix (weather->shade.blue, weather->lit.blue, tone) };
}

/* d, the unit vector toward where the snow comes from. */
FwDirection fw_snow_direction (const FwSnowParams *params);
