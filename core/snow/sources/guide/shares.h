/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shares that the kinds have of a cell. */
#pragma once

#include "snow/analysis/view.h"

/* Moves a @share of one kind in @cell to another. */
static inline void
fw_guide_give (FwPlane from, FwPlane to, int cell, float share)
{
  to.values[cell] += share * from.values[cell];
  from.values[cell] *= 1 - share;
}

/* 0 to 1: where two kinds are seen through each other and do not just meet, by how far the lesser
 * of their shares over @window cells is @mixed. In analysis->scratch. */
FwPlane fw_guide_find_mixture (const FwView *view, FwPlane one, FwPlane other, float window,
                               FwRamp mixed);
