/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The photo's own shadows, which the snow takes over. */
#pragma once

#include "snow/layout/labels.h"

typedef struct
{
  FwPlane on_ground, on_roofs; /* coarse, from about 0 to 1, in analysis->scratch */
  float   lit;                 /* FwColors' light of the ground in the open */
} FwShadows;

/* @sun is FwDaylight's. */
FwShadows fw_shadows_find (const FwView *view, const FwLabels *labels, float sun);
