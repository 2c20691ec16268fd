/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The upright and level edges on walls, on the fine grid. */
#pragma once

#include "snow/analysis/view.h"

/* An upright edge, such as the side of a window, by its foot. */
typedef struct
{
  int x, y, height;
} FwJamb;

/* All on about one scale. */
typedef enum
{
  FW_WALL_LUMA,
  FW_WALL_RED,   /* against blue */
  FW_WALL_GREEN, /* against both */
  FW_WALL_CHANNELS,
} FwWallChannel;

typedef struct
{
  FwPlane       colors[FW_WALL_CHANNELS];
  FwPlane       level; /* up to 1 on a level edge that is darker above, and down to -1 below */
  const FwJamb *jambs; /* from the top down */
  int           count;
} FwJambs;

/* In analysis->scratch. @walls is on the fine grid. */
FwJambs fw_jambs_find (const FwView *view, FwPlane walls);
