/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/art/regions.h"
#include "snow/sources/views/groups.h"
#include "snow/sources/views/joins.h"

FwGathering
fw_gathering_new (const FwArt *art, FwCellLink are_linked, const void *data)
{
  return (FwGathering) { art, are_linked, data,
                         fw_arena_new (art->analysis->scratch, bool, art->pieces->count),
                         fw_arena_new (art->analysis->scratch, int, art->pieces->count) };
}

int
fw_cells_gather (const FwGathering *gathering, int start)
{
  int count = 0;

  if (! gathering->is_taken[start])
    gathering->is_taken[gathering->cells[count++] = start] = true;
  for (int next = 0; next < count; next++)
    for (int side = 0; side < 4; side++)
      {
        const int at = gathering->cells[next],
                  other = fw_pieces_beside (gathering->art->pieces, at, side);

        if (other >= 0 && ! gathering->is_taken[other] &&
            gathering->are_linked (gathering->art, gathering->data, fw_imin (at, other),
                                   fw_imax (at, other), side % 2))
          gathering->is_taken[gathering->cells[count++] = other] = true;
      }
  return count;
}

const uint8_t *
fw_cells_cuts (const FwArt *art)
{
  const int width = art->bitmap.width;
  uint8_t  *cuts = fw_arena_new (art->analysis->scratch, uint8_t, width * art->bitmap.height);

  for (int i = 0; i < art->pieces->count; i++)
    for (int is_below = 0; is_below < 2; is_below++)
      {
        const FwRect cell = art->pieces->all[i].rect;
        const int    before = fw_pieces_beside (art->pieces, i, is_below);

        if (before < 0 ||
            fw_tiles_touch (fw_art_tile (art, before), fw_art_tile (art, i), is_below))
          continue;
        for (int k = 0; k < (is_below ? cell.width : cell.height); k++)
          cuts[cell.y * width + cell.x + (is_below ? k : k * width)] |= is_below ? FW_CUT_ABOVE :
                                                                                   FW_CUT_LEFT;
      }
  return cuts;
}

static bool
are_linked (const FwArt *art, const void *unused, int first, int second, bool is_below)
{
  const FwBitmap a = fw_art_tile (art, first), b = fw_art_tile (art, second);

  /* The edge of a step may lie right on the border. */
  return fw_tiles_touch (a, b, is_below) &&
         (fw_tiles_continue (a, b, is_below) ||
          (is_below && fw_tile_has_treads (a) && fw_tile_has_treads (b)));
}

uint8_t *
fw_cells_group (const FwArt *art)
{
  FwArena          *scratch = art->analysis->scratch;
  const int         size = art->bitmap.width * art->bitmap.height;
  uint8_t          *mask = fw_arena_new (scratch, uint8_t, size);
  const FwBlock    *mark = scratch->last;
  uint8_t          *groups = fw_arena_new (scratch, uint8_t, art->pieces->count);
  const FwGathering group = fw_gathering_new (art, are_linked, NULL);

  for (int i = 0, number = 0; i < art->pieces->count; i++)
    {
      const int count = fw_cells_gather (&group, i);
      bool      is_ground = false;

      for (int k = 0; k < count; k++)
        is_ground |= fw_tile_is_plain (fw_art_tile (art, group.cells[k]));
      for (int k = 0; k < count && ! is_ground; k++)
        groups[group.cells[k]] = (uint8_t) (1 + number % UINT8_MAX);
      number += count > 0;
    }
  for (int i = 0; i < size; i++)
    mask[i] = groups[art->pieces->owners[i]];
  fw_arena_release (scratch, mark);
  return mask;
}
