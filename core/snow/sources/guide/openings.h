/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Windows, balconies and other openings in walls. One is darker than the wall beside and below it,
 * and has a level edge between the feet of two jambs. */
#pragma once

#include "snow/analysis/view.h"

/* In fine cells. */
typedef struct
{
  int   x[2], y[2]; /* the ends of its sill, from left to right */
  int   height;
  float worth;    /* more for a wide one with a clear sill; 0 if it is none after all */
  bool  is_plain; /* it would be believed alone */
} FwOpening;

typedef struct
{
  FwOpening *all;
  int        count;
} FwOpenings;

/* Those in the coarse mask @walls, in analysis->scratch. A window is often found several times, by
 * its panes and its frame, and some entries have no worth. */
FwOpenings fw_openings_find (const FwView *view, FwPlane walls);

/* The row of the sill in column @x. */
static inline int
fw_opening_row (const FwOpening *opening, int x)
{
  const int *ends = opening->x, width = fw_imax (ends[1] - ends[0], 1);

  return ((ends[1] - x) * opening->y[0] + (x - ends[0]) * opening->y[1] + width / 2) / width;
}
