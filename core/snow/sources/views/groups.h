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

typedef enum
{
  FW_GROUP_LOOSELY, /* all that touches, unless each side ends in a line of its own */
  FW_GROUP_APART,   /* only what one drawing runs through; a group with a tile of ground gets 0 */
} FwGrouping;

/* Packed rows with each pixel's group, as a mask for fw_regions_find(). In the analysis's scratch.
 * The sheet must have a grid. */
uint8_t *fw_cells_group (const FwArt *art, FwGrouping grouping);
