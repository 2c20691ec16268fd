/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the snow on a photo lies in shade: the photo's own shadows, and those that things give. */
#pragma once

#include "snow/layout/labels.h"

/* Coarse planes from about 0 to 1, in analysis->scratch. */
typedef struct
{
  FwPlane cast;     /* the ground's own shadows */
  FwPlane on_roofs; /* the faces that are turned from the light */
  FwPlane contact;  /* at the foot of anything */

  /* All 0 unless the labels know objects. */
  FwPlane under; /* beneath a car, a boat or a hedge */
  FwPlane pools; /* at a figure's feet, and round a white top */
} FwShadows;

/* @sun is FwDaylight's. */
FwShadows fw_shadows_find (const FwView *view, const FwLabels *labels, float sun);
