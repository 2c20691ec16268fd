/* The parameters of one snowfall, in the form that the tiles need. */
#pragma once

#include "frostwave/snow.h"
#include "kernels/kernels.h"

/* x right, y up, z toward the viewer. */
typedef struct
{
  float x, y, z;
} FwDirection;

typedef struct
{
  FwSnowParams     params;     /* clamped, and without the pins */
  float            threshold;  /* of the coverage formula: 1 - 2 level */
  FwDirection      light;      /* toward it */
  FwColor          lit, shade; /* the snow at tone 1 and at tone 0; equal without shading */
  bool             wants_normals;
  const FwKernels *kernels;
} FwWeather;

FwWeather fw_weather (const FwSnowParams *params, const FwKernels *kernels);

/* d, the unit vector toward where the snow comes from. */
FwDirection fw_snow_direction (const FwSnowParams *params);
