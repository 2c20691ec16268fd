/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the Snow brush went. A low level does not thin the snow there: see fw_weather_brushed(). */
#pragma once

#include "snow/analysis/weather.h"
#include "snow/marks/strokes.h"

typedef struct
{
  FwRect  box;   /* the pixels that the plane covers */
  FwPlane share; /* in analysis->lasting; its values are NULL without strokes */
} FwBrushed;

/* The snow stands out of its marks by @swell pixels. */
FwBrushed fw_brushed_new (const FwAnalysis *analysis, FwStrokeMarks marks, FwRect box, float swell);

/* Packed rows of @rect that are 1 under the brush and end in crumbs. NULL if all would be 0, or if
 * the weather is the same there. */
const float *fw_brushed_draw (const FwBrushed *brushed, const FwWeather *weather, FwRect rect,
                              FwArena *scratch);
