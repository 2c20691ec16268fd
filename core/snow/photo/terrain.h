/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shape of the snow on known ground, as a field of heights. The camera sees it from the side,
 * so a drift's crest hides the trough behind it. Shading alone has no such edges, and looks like
 * cloud.
 */
#pragma once

#include "snow/photo/steps.h"

typedef struct
{
  /* On the fine grid, from its row @top to some rows beyond its last. */
  FwPlane height; /* how many cells the snow rises in the picture */
  FwPlane shade;  /* the tone that it loses where it lies low */
  int     top;

  /* A meter is so many cells long in row 0 of the fine grid, and grows by so many in each row. */
  float meter, growth;
} FwTerrain;

/* How many cells a meter is long on the ground, in a @row of the fine grid. */
static inline float
fw_terrain_meter (const FwTerrain *terrain, float row)
{
  return fw_max (terrain->meter + terrain->growth * row, 10);
}

/* What the camera sees of it, on the whole fine grid and in analysis->scratch. */
typedef struct
{
  FwPlane shade, slope; /* the latter in x */
} FwSeenTerrain;

/* For labels that know objects. It needs none of the other steps. */
FwSeenTerrain fw_photo_shape_terrain (const FwView *view, const FwLabels *labels);

/* Brings it to the blanket and the light. */
void fw_photo_show_terrain (const FwView *view, const FwLabels *labels, FwSeenTerrain seen,
                            FwPhoto *photo);
