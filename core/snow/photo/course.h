/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The course of a road through the picture, and its lanes. */
#pragma once

#include "imgproc/plane.h"

enum
{
  FW_MOST_LANES = 3,
};

typedef struct
{
  FwVector vanishing; /* on the fine grid */
  float    rows;      /* from there to the picture's foot */
  float    bend;      /* how many cells to the right of that point it ends */
  float    growth;    /* a meter is so many cells long for each row below that point */
  float    sureness;  /* 0 to 1 */
  FwPlane  paving;    /* coarse, 0 to 1, in analysis->scratch */
  int      lane_count;
  float    lanes[FW_MOST_LANES]; /* their middles, in meters to the right of the camera */
} FwRoad;

/* The column, in a @row of the fine grid, from which the lanes are measured. A bend shows far
 * off. */
static inline float
fw_road_middle (const FwRoad *road, float row)
{
  return road->vanishing.x +
         road->bend *
             fw_square (fw_square (fw_saturate (1 - (row - road->vanishing.y) / road->rows)));
}
