/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which pieces of an isometric or hex sheet are tiles, and how high their walls are. Tiles that lie
 * side by side in a map must be read alike, so those of one size settle each other's doubts. */
#pragma once

#include "snow/art/art.h"
#include "snow/sources/views/prism.h"

typedef struct
{
  FwRect  box; /* round what is solid, within the piece */
  bool    is_tile;
  FwWalls walls;
} FwLatticePiece;

/* One for each piece, in the analysis's scratch. */
const FwLatticePiece *fw_lattice_read (const FwArt *art);
