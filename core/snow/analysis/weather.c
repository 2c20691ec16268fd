/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/analysis/weather.h"

/* The light stands this high toward the viewer, in degrees. */
static const double LIGHT_TILT = 38;
/* Snow in shade is lit by the blue sky. This is its color at the middle of "shading". */
static const FwColor SHADE = { 0.42f, 0.54f, 0.8f };

static FwDirection
direction_from (double degrees, double tilt)
{
  const FwVector round = fw_unit_vector (degrees), up = fw_unit_vector (tilt);

  return (FwDirection) { round.y * up.x, round.x * up.x, up.y };
}

FwDirection
fw_snow_direction (const FwSnowParams *params)
{
  return direction_from (params->direction, params->tilt);
}

FwWeather
fw_weather (const FwSnowParams *params, const FwKernels *kernels)
{
  FwWeather weather = { *params, .kernels = kernels };

  fw_params_clamp (&fw_snow_params, &weather.params);
  weather.params.pins = weather.params.strokes = weather.params.guide = NULL;
  weather.params.cell_pins = weather.params.key_color = NULL;
  weather.params.snow_colors = weather.params.bare_colors = NULL;

  const FwColor color = weather.params.color;
  const float   power = 2 * (float) weather.params.shading;

  weather.threshold = (float) (1 - 2 * weather.params.level);
  weather.brushed_level = weather.params.level;
  weather.light = direction_from (weather.params.light_direction, LIGHT_TILT);
  weather.lit = color;
  weather.shade = (FwColor) { color.red * powf (SHADE.red, power),
                              color.green * powf (SHADE.green, power),
                              color.blue * powf (SHADE.blue, power) };
  weather.wants_normals = weather.params.render >= FW_SNOW_NORMALS;
  return weather;
}

FwWeather
fw_weather_brushed (const FwWeather *weather)
{
  FwSnowParams params = weather->params;

  params.level = weather->brushed_level;
  return fw_weather (&params, weather->kernels);
}
