/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The point in which the lines on the ground and on walls meet. */
#pragma once

#include "snow/layout/labels.h"

typedef struct
{
  FwVector at;        /* on the coarse grid */
  float    support;   /* the share of the picture in lines that run toward it from several sides */
  float    agreement; /* the share of all lines that run toward it */
  FwPlane  lines;     /* coarse, 0 to 1, in analysis->scratch: those that do */
} FwVanishingPoint;

/* For labels that know objects. */
FwVanishingPoint fw_vanishing_point_find (const FwView *view, const FwLabels *labels);
