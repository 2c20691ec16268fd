/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The thin coat of snow on one tile. Each kind of surface fills this in; piles, flakes, pixel art
 * and the other outputs are then the same for all. */
#pragma once

#include "base/arena.h"
#include "snow/analysis/weather.h"

/* All planes are packed rows of @rect, allocated but not zeroed. */
typedef struct
{
  FwRect       rect;    /* a tile, or a little more; it may reach outside the picture */
  const float *picture; /* RGBA */

  float *coverage;
  float *tone; /* 0 in shade to 1 in full light */
  /* Only if the weather wants normals: x and y, up, of the bare surface's and of the snow's. */
  float *normal[2], *snow_normal[2];

  /* A surface may allocate and fill these. Pixel art ignores them. */
  float       *shadow;   /* 0 to 1: how much the snow darkens the picture beside it */
  float       *light[3]; /* multiplies the color of all snow */
  const float *blurred; /* 0 to 1: the share that is bokeh, which holds the Snow brush's snow too */

  /* The picture as it looks where no snow lies, once fw_coat_split() has been called. Grading may
   * skip what has a coverage of 1, so it comes after all that lowers that. Pixel art ignores it. */
  float *channels[4];
  bool   is_graded; /* they are not as it was */
} FwCoat;

static inline void
fw_coat_split (FwCoat *coat, const FwKernels *kernels, FwArena *scratch)
{
  if (coat->channels[0])
    return;
  for (int c = 0; c < 4; c++)
    coat->channels[c] = fw_arena_reserve (scratch, fw_rect_area (coat->rect), sizeof (float));
  kernels->split (coat->picture, (int) fw_rect_area (coat->rect), coat->channels);
}
