/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which cells of a packed sheet belong together. Things that only touch there would seem one. */
#pragma once

#include "snow/art/art.h"

/* Whether the cell @first goes with @second, which lies below it or to its right. */
typedef bool (*FwCellLink) (const FwArt *art, const void *data, int first, int second,
                            bool is_below);

typedef struct
{
  const FwArt *art;
  FwCellLink   are_linked;
  const void  *data;
  bool        *is_taken;
  int         *cells; /* of the last group */
} FwGathering;

/* In the analysis's scratch. */
FwGathering fw_gathering_new (const FwArt *art, FwCellLink are_linked, const void *data);

/* Takes @start and all cells that are linked to it. Returns how many; 0 if they were taken. */
int fw_cells_gather (const FwGathering *gathering, int start);

/* Both give packed rows for fw_regions_find(), in the analysis's scratch, and need a grid. */

/* The cuts along the borders where cells do not touch. */
const uint8_t *fw_cells_cuts (const FwArt *art);

/* A mask of the groups that one drawing runs through. A group with a tile of ground gets 0. */
uint8_t *fw_cells_group (const FwArt *art);
