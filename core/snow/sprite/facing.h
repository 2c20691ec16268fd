/* SPDX-License-Identifier: GPL-3.0-or-later */
/* n.d of the coverage formula, for each cell of a sprite or texture. */
#pragma once

#include "snow/sprite/hollows.h"
#include "snow/analysis/weather.h"

/* For the normal whose x and y, with y down, are given. */
static inline float
fw_facing_of (float x, float y, FwDirection d)
{
  return x * d.x - y * d.y + sqrtf (fw_max (1 - x * x - y * y, 0)) * d.z;
}

/* With the pins. The result lives in proxy->results. */
FwPlane fw_facing_find (const FwProxy *proxy, FwNormals normals, const FwHollows *hollows);
