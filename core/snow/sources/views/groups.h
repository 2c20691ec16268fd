/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which cells of a packed sheet belong together. Things that only touch there would seem one. */
#pragma once

#include "snow/art/art.h"

typedef enum
{
  FW_GROUP_LOOSELY, /* all that touches, unless each side ends in a line of its own */
  FW_GROUP_APART,   /* only what one drawing runs through; a group with a tile of ground gets 0 */
} FwGrouping;

/* Packed rows with each pixel's group, as a mask for fw_regions_find(). In the analysis's scratch.
 * The sheet must have a grid. */
uint8_t *fw_cells_group (const FwArt *art, FwGrouping grouping);
