/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/groups.h"
#include "snow/sources/views/indoors.h"
#include "snow/sources/views/joins.h"

/* A room's tile is this much solid. It shows the void if this share lies deep in ink. */
static const float SOLID = 0.6f, VOID = 0.02f;
/* A kit of rooms has this many such tiles, and they are this share of it. Doorways are fewer. */
static const int   FEWEST_VOIDS = 8;
static const float VOID_SHARE = 0.25f;
/* In tiles. */
static const int WIDEST_FLOOR = 6;

typedef struct
{
  bool is_solid, has_void;
} Cell;

static bool
is_black (FwBitmap bitmap, int x, int y)
{
  return fw_bitmap_is_solid (bitmap, x, y) && fw_is_ink (fw_bitmap_at (bitmap, x, y));
}

static Cell
read_cell (FwBitmap tile)
{
  const float area = (float) (tile.width * tile.height);
  float       solid = 0, deep = 0;

  for (int y = 0; y < tile.height; y++)
    for (int x = 0; x < tile.width; x++)
      {
        int black = 0;

        while (black < 9 && is_black (tile, x + black % 3 - 1, y + black / 3 - 1))
          black++;
        deep += black == 9;
        solid += fw_bitmap_is_solid (tile, x, y);
      }
  return (Cell) { solid >= SOLID * area, deep >= VOID * area };
}

static bool
are_linked (const FwArt *art, const void *data, int first, int second, bool is_below)
{
  const Cell *cells = data;

  return cells[first].is_solid && cells[second].is_solid &&
         ((cells[first].has_void && cells[second].has_void) ||
          fw_tiles_continue (fw_art_tile (art, first), fw_art_tile (art, second), is_below));
}

/* What lies between two walls in a row is their floor. */
static void
fill_floors (const FwPieces *grid, const Cell *cells, bool *indoors)
{
  for (int i = 0, wall = -1; i < grid->count; i++)
    {
      if (i % grid->columns == 0 || ! cells[i].is_solid)
        wall = -1;
      if (! indoors[i])
        continue;
      for (int between = wall + 1; wall >= 0 && i - wall <= WIDEST_FLOOR + 1 && between < i;
           between++)
        indoors[between] = true;
      wall = i;
    }
}

const bool *
fw_cells_indoors (const FwArt *art)
{
  FwArena          *scratch = art->analysis->scratch;
  const int         count = art->pieces->count;
  Cell             *cells = fw_arena_new (scratch, Cell, count);
  const FwGathering kit = fw_gathering_new (art, are_linked, cells);
  bool             *indoors = fw_arena_new (scratch, bool, count);
  int               solid = 0, inside = 0;

  for (int i = 0; i < count; i++)
    {
      cells[i] = read_cell (fw_art_tile (art, i));
      solid += cells[i].is_solid;
    }
  for (int i = 0; i < count; i++)
    {
      const int size = cells[i].has_void ? fw_cells_gather (&kit, i) : 0;
      int       voids = 0;

      for (int k = 0; k < size; k++)
        voids += cells[kit.cells[k]].has_void;
      for (int k = 0;
           k < size && voids >= FEWEST_VOIDS && (float) voids >= VOID_SHARE * (float) size;
           k++, inside++)
        indoors[kit.cells[k]] = true;
    }
  fill_floors (art->pieces, cells, indoors);
  return 2 * inside > solid ? fw_arena_new (scratch, bool, count) : indoors;
}
