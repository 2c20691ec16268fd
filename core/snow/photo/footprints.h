/* SPDX-License-Identifier: GPL-3.0-or-later */
/* People and animals trample the snow. On a spotless sheet they would look pasted. */
#pragma once

#include "snow/layout/labels.h"
#include "snow/photo/heights.h"

/* Coarse planes in analysis->scratch. */
typedef struct
{
  FwPlane feet; /* 0 to 1: the lowest parts of figures, with ground below them */
  FwPlane mass; /* the figures, blurred */
} FwFeet;

/* For labels that know objects. Their shade and prints reach far, so no stroke moves them, unless
 * it buries the whole figure. */
FwFeet fw_feet_find (const FwView *view, const FwLabels *labels);

void fw_terrain_trample (const FwView *view, const FwLabels *labels, const FwTerrain *terrain);
