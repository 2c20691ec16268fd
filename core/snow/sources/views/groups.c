/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/sources/views/groups.h"
#include "snow/sources/views/joins.h"

static bool
are_linked (FwGrouping grouping, FwBitmap first, FwBitmap second, bool is_below)
{
  return fw_tiles_touch (first, second, is_below) &&
         (grouping == FW_GROUP_LOOSELY || fw_tiles_continue (first, second, is_below));
}

/* Gives @group to the cell @start and all that are linked to it. @queue has room for all cells. */
static void
gather (const FwArt *art, FwGrouping grouping, int start, int group, int *groups, int *queue)
{
  bool is_ground = false;
  int  count = 0;

  groups[queue[count++] = start] = group;
  for (int next = 0; next < count; next++)
    {
      const int at = queue[next];

      is_ground |= grouping == FW_GROUP_APART && fw_tile_is_plain (fw_art_tile (art, at));
      for (int side = 0; side < 4; side++)
        {
          const int other = fw_pieces_beside (art->pieces, at, side);

          if (other >= 0 && groups[other] < 0 &&
              are_linked (grouping, fw_art_tile (art, fw_imin (at, other)),
                          fw_art_tile (art, fw_imax (at, other)), side % 2))
            groups[queue[count++] = other] = group;
        }
    }
  while (is_ground && count > 0)
    groups[queue[--count]] = 0;
}

uint8_t *
fw_cells_group (const FwArt *art, FwGrouping grouping)
{
  FwArena       *scratch = art->analysis->scratch;
  const int      size = art->bitmap.width * art->bitmap.height, count = art->pieces->count;
  uint8_t       *mask = fw_arena_new (scratch, uint8_t, size);
  const FwBlock *mark = scratch->last;
  int *groups = memset (fw_arena_new (scratch, int, count), -1, (size_t) count * sizeof (int));
  int *queue = fw_arena_new (scratch, int, count);

  for (int i = 0, group = 0; i < count; i++)
    if (groups[i] < 0)
      gather (art, grouping, i, 1 + group++ % UINT8_MAX, groups, queue);
  for (int i = 0; i < size; i++)
    mask[i] = (uint8_t) groups[art->pieces->owners[i]];
  fw_arena_release (scratch, mark);
  return mask;
}
