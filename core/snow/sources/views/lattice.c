/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/lattice.h"

/* Among flat tiles, a wall of no more than one in so many parts of the width is a dark rim. */
static const int RIM_PARTS = 16;
/* Tiles have one outline if their boxes are equal and their areas within this part. */
static const float SAME_AREA = 0.02f;

typedef struct
{
  FwLatticePiece *piece;
  int             index, area;
} Entry;

/* By width. Within that the tiles come first, by outline. */
static int
compare (const void *a, const void *b)
{
  const Entry *first = a, *second = b;
  const int    keys[] = { first->piece->box.width - second->piece->box.width,
                          second->piece->is_tile - first->piece->is_tile,
                          first->piece->box.height - second->piece->box.height,
                          first->area - second->area };

  for (int i = 0; i < FW_LENGTH (keys); i++)
    if (keys[i])
      return keys[i];
  return first->index - second->index;
}

static FwBitmap
shape_of (const FwArt *art, Entry entry)
{
  return fw_bitmap_crop (fw_piece_bitmap (art->pieces, entry.index, art->bitmap,
                                          art->analysis->scratch),
                         entry.piece->box);
}

static bool
is_flat (Entry entry)
{
  return ! entry.piece->walls.front;
}

/* The first of them that is flat, or has walls, as most of them do. */
static Entry
find_usual (const Entry *tiles, int count)
{
  int flat = 0;

  for (int i = 0; i < count; i++)
    flat += is_flat (tiles[i]);
  while (is_flat (*tiles) != (2 * flat > count))
    tiles++;
  return *tiles;
}

/* A pattern on a flat tile may pass for an edge, and a block of one color shows none. */
static void
match_twins (const Entry *tiles, int count)
{
  for (int first = 0, end = 0; first < count; first = end)
    {
      while (end < count && tiles[end].piece->box.height == tiles[first].piece->box.height &&
             (float) tiles[end].area <= (1 + SAME_AREA) * (float) tiles[first].area)
        end++;

      const Entry usual = find_usual (tiles + first, end - first);

      for (int i = first; i < end && end - first > 2; i++)
        if (is_flat (tiles[i]) != is_flat (usual))
          tiles[i].piece->walls = usual.piece->walls;
    }
}

/* For pieces of one width. */
static void
match_family (const FwArt *art, const Entry *family, int count)
{
  FwArena *scratch = art->analysis->scratch;
  int      tiles = 0;

  while (tiles < count && family[tiles].piece->is_tile)
    tiles++;
  if (tiles < 2)
    return;
  match_twins (family, tiles);

  const Entry    usual = find_usual (family, tiles);
  const FwBitmap model = shape_of (art, usual);
  const FwBlock *mark = scratch->last;

  for (int i = 0; i < count; i++, fw_arena_release (scratch, mark))
    if (i < tiles ? is_flat (usual) && RIM_PARTS * family[i].piece->walls.front <= model.width :
                    fw_prism_has_foot_of (shape_of (art, family[i]), model))
      {
        family[i].piece->is_tile = true;
        family[i].piece->walls = usual.piece->walls;
      }
}

const FwLatticePiece *
fw_lattice_read (const FwArt *art)
{
  FwArena        *scratch = art->analysis->scratch;
  const int       count = art->pieces->count;
  FwLatticePiece *pieces = fw_arena_new (scratch, FwLatticePiece, count);
  Entry          *entries = fw_arena_new (scratch, Entry, count);
  const FwBlock  *mark = scratch->last;

  for (int i = 0; i < count; i++, fw_arena_release (scratch, mark))
    {
      const FwBitmap whole = fw_piece_bitmap (art->pieces, i, art->bitmap, scratch);
      const FwRect   box = fw_bitmap_box (whole);

      pieces[i] = (FwLatticePiece) { box, .is_tile = fw_is_prism (fw_bitmap_crop (whole, box)) };
      if (pieces[i].is_tile)
        pieces[i].walls = fw_prism_find_walls (fw_bitmap_crop (whole, box), scratch);
      entries[i] = (Entry) { &pieces[i], .index = i };
      for (int at = 0; at < whole.width * whole.height; at++)
        entries[i].area += fw_texel_is_solid (whole.texels[at]);
    }
  qsort (entries, (size_t) count, sizeof *entries, compare);
  for (int first = 0, end = 0; first < count; first = end, fw_arena_release (scratch, mark))
    {
      while (end < count && entries[end].piece->box.width == entries[first].piece->box.width)
        end++;
      match_family (art, entries + first, end - first);
    }
  return pieces;
}
