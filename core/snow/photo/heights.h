/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The heights of the snow on the ground, while drifts and tracks shape them. */
#pragma once

#include "imgproc/plane.h"

/* A meter grows by this much in each row at least, which is the view from a height of 8 m. */
#define FW_LEAST_GROWTH 0.12f

typedef struct
{
  /* On the fine grid, from its row @top to some rows beyond its last. */
  FwPlane height; /* how many cells the snow rises in the picture */
  FwPlane shade;  /* the tone that it loses where it lies low */
  FwPlane worn;   /* where thin snow shows the road: 1 in a rut of the usual depth */
  int     top;
  float   tracks; /* the depth of footprints and ruts, against the usual */

  /* A meter is so many cells long in row 0 of the fine grid, and grows by so many in each row. */
  float meter, growth;
} FwTerrain;

/* How many cells a meter is long on the ground, in a @row of the fine grid. */
static inline float
fw_terrain_meter (const FwTerrain *terrain, float row)
{
  return fw_max (terrain->meter + terrain->growth * row, 10);
}
