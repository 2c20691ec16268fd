/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The geometry of an isometric or hex tile: a top face, on walls that stand on its lower outline.
 */
#pragma once

#include "snow/art/bitmap.h"

/* Whether @tile, cut to its box, ends below in straight edges that slope toward the middle. */
bool fw_is_prism (FwBitmap tile);

/* Whether most of its lower outline runs like that of the prism @model, which is as wide. A shore
 * has steps in it, where the water lies lower than the land. */
bool fw_prism_has_foot_of (FwBitmap tile, FwBitmap model);

/* The height of the wall at the left corner, at the front and at the right corner. All are 0 on a
 * flat tile. */
typedef struct
{
  int left, front, right;
} FwWalls;

FwWalls fw_prism_find_walls (FwBitmap tile, FwArena *scratch);

/* Sets @edge, for each column of @tile, to the row at which the top face meets its @walls. It lies
 * below a flat tile. */
void fw_prism_trace_edge (FwBitmap tile, FwWalls walls, float *edge, FwArena *scratch);
