/* SPDX-License-Identifier: GPL-3.0-or-later */
/* People and animals sink into the snow and trample it. On a spotless sheet they would look pasted.
 */
#pragma once

#include "snow/photo/terrain.h"

/* Coarse planes in analysis->scratch. */
typedef struct
{
  FwPlane feet; /* 0 to 1: the lowest parts of figures, with ground below them */
  FwPlane mass; /* the figures, blurred */
} FwFeet;

/* For labels that know objects. */
FwFeet fw_feet_find (const FwView *view, const FwLabels *labels);

/* Presses prints into the @terrain, and marks FwSeenTerrain's @over_feet. */
void fw_terrain_trample (const FwView *view, const FwLabels *labels, const FwTerrain *terrain,
                         FwPlane over_feet);
