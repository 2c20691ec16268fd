/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A guide's planes on the view's coarse grid, with the edges of the kinds moved to the photo's. */
#pragma once

#include "snow/analysis/view.h"

typedef struct
{
  FwPlane kinds[FW_GUIDE_KINDS]; /* they sum to 1, and nearly everywhere one has it all */
  FwPlane normal[2];             /* x, and y up */
  FwPlane distance;              /* from 0 to 1 */
  FwPlane skirts, stamps;        /* see their headers */
  struct
  {
    FwPlane ground, roof, foliage, rock;
    FwPlane standing; /* walls and figures */
  } told;             /* the guide's own shares, before any was decided */
} FwGuidePlanes;

/* The planes live in analysis->scratch. */
FwGuidePlanes fw_guide_planes_read (const FwView *view);

/* One plane as the guide has it, over @range, on the coarse grid; all @missing if there is none.
 * A kind comes as its share of them all. */
FwPlane fw_guide_plane_read (const FwView *view, int which, FwRamp range, float missing);
