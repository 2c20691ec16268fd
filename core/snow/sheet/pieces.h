/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pieces of a sheet that get their snow each alone: cells, groups of cells, or islands. */
#pragma once

#include "snow/art/bitmap.h"

enum
{
  FW_NO_PIECE = FW_MAX_CELLS,
};

typedef enum
{
  FW_PIECE_GUESSED,
  FW_PIECE_SNOWY, /* these two by a pin */
  FW_PIECE_BARE,
} FwPieceChoice;

typedef struct
{
  FwRect        rect;
  FwPieceChoice choice;
  bool          has_piles; /* it stands free, and so goes to the sprite renderer */
} FwPiece;

typedef struct
{
  FwPiece  *all;
  int       count;
  int       columns; /* of the grid; 0 for islands */
  int       width, height;
  uint16_t *owners; /* packed rows: each pixel's piece, or FW_NO_PIECE */
} FwPieces;

/* Both give what lives in @lasting. There may be at most FW_MAX_CELLS cells. */
FwPieces fw_pieces_of_grid (int width, int height, int cell_width, int cell_height,
                            FwArena *lasting);
/* An island owns its box, less what is another's. The count is -1 if they are too many. */
FwPieces fw_pieces_of_islands (FwBitmap bitmap, FwArena *lasting, FwArena *scratch);

/* Gives the pixels of the cell @part to the piece @whole. */
void fw_pieces_merge (FwPieces *pieces, int whole, int part);

/* A copy of the piece's rectangle in which all that is not its own is clear. */
FwBitmap fw_piece_bitmap (const FwPieces *pieces, int piece, FwBitmap bitmap, FwArena *scratch);

/* The cell to the left of @cell, above, to the right or below for a @side from 0 to 3, or -1. */
static inline int
fw_pieces_beside (const FwPieces *pieces, int cell, int side)
{
  const int other = cell + (side < 2 ? -1 : 1) * (side % 2 ? pieces->columns : 1);

  return other >= 0 && other < pieces->count &&
                 (side % 2 || other / pieces->columns == cell / pieces->columns) ?
             other :
             -1;
}

static inline int
fw_pieces_owner (const FwPieces *pieces, int x, int y)
{
  return x >= 0 && y >= 0 && x < pieces->width && y < pieces->height ?
             pieces->owners[y * pieces->width + x] :
             FW_NO_PIECE;
}
