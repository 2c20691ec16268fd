/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changing the shares that the kinds have of a cell. */
#pragma once

#include "imgproc/plane.h"

/* Moves a @share of one kind in @cell to another. */
static inline void
fw_guide_give (FwPlane from, FwPlane to, int cell, float share)
{
  to.values[cell] += share * from.values[cell];
  from.values[cell] *= 1 - share;
}
