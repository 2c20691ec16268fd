/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shade that things give the snow at their feet by keeping the sky off it. Without it they
 * would float. */
#pragma once

#include "snow/layout/labels.h"

/* Coarse planes from about 0 to 1, in analysis->scratch. */
typedef struct
{
  FwPlane bases;   /* the blanket and what is low above it; NULL values unless objects are known */
  FwPlane contact; /* at the foot of anything */

  /* All 0 unless the labels know objects. */
  FwPlane under; /* beneath a car, a boat, a hedge or a sole */
  FwPlane pools; /* under a figure, and round a white top */
} FwOcclusion;

/* @lit is FwShadows'. */
FwOcclusion fw_occlusion_find (const FwView *view, const FwLabels *labels, float lit);
