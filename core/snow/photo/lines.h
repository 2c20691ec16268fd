/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Strokes too thin for the grid of the labels, along a sill or the leg of a chair. They are drawn
 * pixel by pixel over the rest of the coat, as is the middle of those that are a little wider. */
#pragma once

#include "snow/analysis/coat.h"
#include "snow/analysis/context.h"

typedef struct
{
  const FwPlacedStroke *strokes; /* from the first line on, since a wide one may cover it */
  int                   count;
  float                 cell; /* of the labels' grid, in pixels */
} FwLines;

/* The result lives in analysis->lasting. */
FwLines fw_lines_new (const FwAnalysis *analysis, float cell);

/* Drops the strokes before the first line that reaches @rect. */
FwLines fw_lines_on (FwLines lines, FwRect rect);

/* @crumbs is fine noise on the coat's rectangle. */
void fw_lines_draw (FwLines lines, const FwWeather *weather, const float *crumbs, FwCoat *coat,
                    FwArena *scratch);
