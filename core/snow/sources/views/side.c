/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The source for game art seen from the side. Turf turns to snow, other tiles that join get a cap
 * that grows inward, and what stands free is left to the sprite renderer's piles. */

#include <string.h>

#include "snow/sources/source.h"
#include "snow/sources/views/behind.h"
#include "snow/sources/views/forest.h"
#include "snow/sources/views/joins.h"
#include "snow/sources/views/pickups.h"
#include "snow/sources/views/platforms.h"
#include "snow/sources/views/roofs.h"
#include "snow/sources/views/signs.h"
#include "snow/sources/views/turf.h"

/* A cap that grows inward is this many depths thick, but hides no more than this part of what
 * carries it. Its edge waves by this part at full roughness, in waves of so many thicknesses. */
static const float CAP_THICKNESS = 2.3f, MOST_HIDDEN = 0.45f, WAVE_HEIGHT = 0.6f, WAVE_SIZE = 1.8f;
/* On what is no terrain it is this part as thick. */
static const float SLIGHT_CAP = 0.5f;
/* A layer of a backdrop shows large things small, so there it is this part of the shorter side. */
static const float LAYER_CAP = 0.02f;
/* It takes at most this part of the way down to a symbol. */
static const float SYMBOL_GAP = 0.6f;
/* Snow hides at most this part of a low sprite. */
static const float MOST_BURIED = 0.34f;
/* It thins out between these slopes. */
static const FwRamp HOLDS = { 2.2f, 1.2f };
/* Free-standing ground is at least this many times as wide as high; a head of hair is not. */
static const float PLATFORM_SHAPE = 1.8f;

typedef enum
{
  DONE,   /* empty, liquid or turf */
  FREE,   /* it gets piles */
  INWARD, /* it meets neighbors at its sides, or has no room above */
} Role;

typedef struct
{
  Role role;
  bool has_top;
  int  group; /* an earlier cell of the same object, or itself */
} Tile;

static bool
is_grid (const FwArt *art)
{
  return art->pieces->columns && art->pieces->count > 1;
}

static bool
continues_above (const FwArt *art, int piece)
{
  const int above = piece - art->pieces->columns;

  return is_grid (art) && above >= 0 &&
         fw_tiles_continue (fw_art_tile (art, above), fw_art_tile (art, piece), true);
}

static void
learn_grounds (const FwArt *art, FwGrounds *grounds)
{
  for (int i = 0; i < art->pieces->count; i++)
    {
      const FwBitmap tile = fw_art_tile (art, i);
      const FwRect   box = fw_bitmap_box (tile);

      if (! fw_rect_area (box) || continues_above (art, i))
        continue;
      if (fw_tile_is_cut (tile, false) && fw_tile_is_cut (tile, true))
        fw_grounds_learn (grounds, tile);
      else if ((float) box.width >= PLATFORM_SHAPE * (float) box.height &&
               fw_is_foliage (fw_bitmap_at (tile, box.x + box.width / 2,
                                            fw_bitmap_seek (tile, box.x + box.width / 2, 0, true) +
                                                box.height / 6)))
        fw_grounds_learn (grounds, fw_bitmap_crop (tile, box));
    }
}

/* Of the top at @x, @y, over the next columns on both sides. */
static float
slope_at (FwBitmap tile, int x, int y, int reach)
{
  float least = INFINITY;

  for (int side = -1; side <= 1; side += 2)
    {
      const int column = fw_iclamp (x + side * reach, 0, tile.width - 1);
      int       row = y;

      while (row > 0 && fw_bitmap_is_solid (tile, column, row - 1) &&
             fw_bitmap_is_solid (tile, column, row))
        row--;
      if (column != x)
        least = fw_min (least, (float) abs (fw_bitmap_seek (tile, column, row, true) - y) /
                                   (float) abs (column - x));
    }
  return least;
}

static bool
is_scenery (FwBitmap picture)
{
  return fw_imax (picture.width, picture.height) > FW_LARGEST_TILE;
}

/* A skyline or hills that scroll behind a level. A sprite that is cropped so closely at its sides
 * has no room above either. */
static bool
is_layer (FwBitmap picture)
{
  return is_scenery (picture) && fw_tile_fills_frame (picture) &&
         ! fw_tile_count_solid (picture, true, 0);
}

static float
cap_thickness (const FwArt *art, FwBitmap tile)
{
  const float usual = CAP_THICKNESS * art->analysis->depth;

  if (art->analysis->params->depth < 0 && art->pieces->count == 1 && is_layer (tile))
    return fw_min (usual, 1 + LAYER_CAP * (float) fw_imin (tile.width, tile.height));
  if (! fw_tile_is_block (tile))
    return is_grid (art) && fw_tile_is_slight (tile) ? SLIGHT_CAP * usual : usual;
  if (fw_tile_is_cut (tile, false) || fw_tile_is_cut (tile, true))
    return usual;
  return fw_min (usual, SYMBOL_GAP * (float) fw_tile_find_symbol (tile, art->analysis->scratch));
}

static void
lay_inward_cap (const FwArt *art, int piece, FwBitmap tile, bool has_top, uint8_t *cap)
{
  const FwRect  rect = art->pieces->all[piece].rect;
  const float   thickness = cap_thickness (art, tile);
  const bool    is_low = 2 * fw_bitmap_box (tile).height < tile.height;
  const FwNoise waves = fw_art_noise (art, WAVE_SIZE * thickness);
  float         deepest = 0;

  for (int x = 0; x < tile.width; x++)
    for (int top = fw_bitmap_seek (tile, x, 0, true), end; top < tile.height;
         top = fw_bitmap_seek (tile, x, end, true))
      {
        const float wave = WAVE_HEIGHT * (float) art->analysis->params->roughness *
                           fw_noise_at (&waves, (float) x, 0) *
                           fw_smoothstep (0, thickness, (float) fw_imin (x, tile.width - 1 - x));

        end = fw_bitmap_seek (tile, x, top, false);

        const float hidden =
            end == tile.height && ! is_low ?
                thickness :
                fw_min (thickness,
                        (end == tile.height ? MOST_BURIED : MOST_HIDDEN) * (float) (end - top));
        const float depth = top > 0 || has_top ?
                                hidden * (1 + wave) * fw_ramp (HOLDS, slope_at (tile, x, top, 2)) :
                                0;

        deepest = fw_max (deepest, hidden);
        for (int y = top; y < end && (float) (y - top) + 0.5f < depth; y++)
          cap[y * tile.width + x] = 1;
      }
  /* Rounding by more than the cap is deep would bury a rope. In pixel art it mends a cap that
   * is about one pixel deep. */
  if (memchr (cap, 1, fw_rect_area (rect)))
    fw_art_lay_cap (art, tile, rect, cap, thickness,
                    art->analysis->params->pixel_art ? thickness : deepest);
}

static bool
is_snowy_already (FwBitmap tile, const uint8_t *cap)
{
  int lead = 0;

  for (int y = 0; y < tile.height; y++)
    for (int x = 0; x < tile.width; x++)
      if (cap[y * tile.width + x])
        lead += fw_is_snow (fw_bitmap_at (tile, x, y)) ? 1 : -1;
  return lead > 0;
}

/* Lays the turf, if the piece has some. */
static Tile
judge (const FwArt *art, const FwGrounds *grounds, int index)
{
  FwArena       *scratch = art->analysis->scratch;
  const FwPiece *piece = &art->pieces->all[index];
  const FwBitmap tile = fw_piece_bitmap (art->pieces, index, art->bitmap, scratch);
  const bool     is_forced = piece->choice == FW_PIECE_SNOWY, is_alone = art->pieces->count == 1;
  const bool     left = fw_tile_is_cut (tile, false), right = fw_tile_is_cut (tile, true);
  uint8_t       *cap = fw_arena_new (scratch, uint8_t, fw_rect_area (piece->rect));

  if (piece->choice == FW_PIECE_BARE || ! fw_rect_area (fw_bitmap_box (tile)) ||
      (! is_forced && ! is_alone && fw_tile_is_liquid (tile)))
    return (Tile) { DONE, .group = index };

  const FwGroundKind *kind = fw_grounds_find_turf (grounds, tile, cap);

  if (kind)
    {
      if (is_forced || ! is_snowy_already (tile, cap))
        fw_art_lay_turf (art, tile, piece->rect, cap, kind->thickness,
                         fw_texel_lightness (fw_mixture_mode (&kind->turf)));
      return (Tile) { DONE, .group = index };
    }
  if (is_grid (art))
    return (Tile) { left || right || fw_tile_is_block (tile) ? INWARD : FREE,
                    is_forced || (fw_tile_has_top (tile) && ! continues_above (art, index)),
                    index };
  if (is_alone)
    return (Tile) {
      is_layer (tile) ||
              (! is_scenery (tile) && fw_tile_fills_frame (tile) && fw_tile_is_block (tile)) ||
              (left && right && (art->analysis->params->tileable || fw_bitmap_is_opaque (tile))) ?
          INWARD :
          FREE,
      true, index
    };
  return (Tile) { (left && right) || fw_tile_is_block (tile) ? INWARD : FREE,
                  is_forced || ! fw_bitmap_is_opaque (tile) || fw_tile_has_top (tile), index };
}

static int
group_of (Tile *tiles, int at)
{
  while (tiles[at].group != at)
    at = tiles[at].group = tiles[tiles[at].group].group;
  return at;
}

static bool
link_cells (const FwArt *art, Tile *tiles, int first, int second, bool is_below)
{
  if (tiles[first].role == DONE || tiles[second].role == DONE ||
      art->pieces->all[second].choice == FW_PIECE_SNOWY ||
      ! fw_tiles_continue (fw_art_tile (art, first), fw_art_tile (art, second), is_below))
    return false;

  const int a = group_of (tiles, first), b = group_of (tiles, second);

  tiles[fw_imax (a, b)].group = fw_imin (a, b);
  return true;
}

/* Makes one piece of each house or tree that spans several cells. A group with a cell that can be
 * repeated, or that is cut where the group ends, is a kit of tiles and stays apart. */
static void
merge_objects (const FwArt *art, Tile *tiles)
{
  const int columns = art->pieces->columns, count = art->pieces->count;
  bool     *is_kit = fw_arena_new (art->analysis->scratch, bool, count);
  bool     *has_left = fw_arena_new (art->analysis->scratch, bool, count + 1);

  for (int i = 0; i < count; i++)
    {
      has_left[i] = i % columns && link_cells (art, tiles, i - 1, i, false);
      if (i >= columns)
        link_cells (art, tiles, i - columns, i, true);
    }
  for (int i = 0; i < count; i++)
    {
      const FwBitmap tile = fw_art_tile (art, i);
      const bool     left = fw_tile_is_cut (tile, false), right = fw_tile_is_cut (tile, true);

      if (tiles[i].role == INWARD && (tiles[i].has_top || ! fw_bitmap_is_opaque (tile)))
        is_kit[group_of (tiles, i)] |= (left && ! has_left[i]) || (right && ! has_left[i + 1]) ||
                                       (left == right &&
                                        (! left || fw_tiles_continue (tile, tile, false)));
    }
  for (int i = 0; i < count; i++)
    if (tiles[i].role != DONE)
      tiles[i].role = is_kit[group_of (tiles, i)] ? INWARD : FREE;
}

/* Keeps piles from burying a switch, a tuft or a slime. */
static void
spare_foot (const FwArt *art, FwBitmap tile, FwRect rect)
{
  for (int x = 0; x < tile.width; x++)
    {
      const int top = fw_bitmap_seek (tile, x, 0, true), height = tile.height - top;
      const int hidden = fw_imax ((int) (MOST_BURIED * (float) height), 1);

      if ((float) hidden < CAP_THICKNESS * art->analysis->depth &&
          fw_bitmap_seek (tile, x, top, false) == tile.height)
        fw_blanket_flag (art->blanket,
                         (FwRect) { rect.x + x, rect.y + top + hidden, 1, height - hidden },
                         FW_SPOT_BARE);
    }
}

/* Among tiles of terrain, a sprite is drawn where it stands in its cell. */
static void
spare_signs (const FwArt *art, Tile *tiles)
{
  int *sizes = fw_arena_new (art->analysis->scratch, int, art->pieces->count);

  for (int i = 0; i < art->pieces->count; i++)
    sizes[tiles[i].group]++;
  for (int i = 0; i < art->pieces->count; i++)
    {
      const FwBitmap tile = fw_art_tile (art, i);

      if (tiles[i].role == DONE || sizes[i] != 1 || art->pieces->all[i].choice == FW_PIECE_SNOWY)
        continue;
      if (fw_tile_floats (tile) || fw_tile_is_spiked (tile))
        tiles[i].role = DONE;
      else if (tiles[i].role == FREE)
        spare_foot (art, tile, art->pieces->all[i].rect);
    }
}

/* Keeps piles off what the top border cuts. */
static void
spare_cut (const FwArt *art, FwRect rect)
{
  for (int x = rect.x; x < rect.x + rect.width; x++)
    if (fw_bitmap_is_solid (art->bitmap, x, rect.y))
      fw_blanket_flag (art->blanket,
                       (FwRect) { x, rect.y, 1,
                                  fw_imin (1 + fw_ceil (art->analysis->depth), rect.height) },
                       FW_SPOT_BARE);
}

static void
finish (const FwArt *art, const Tile *tiles, int index)
{
  FwPiece       *piece = &art->pieces->all[index];
  const FwBitmap tile = fw_piece_bitmap (art->pieces, index, art->bitmap, art->analysis->scratch);
  const int      above = index - art->pieces->columns;

  if (tiles[index].role == INWARD)
    lay_inward_cap (art, index, tile, tiles[index].has_top,
                    fw_arena_new (art->analysis->scratch, uint8_t, fw_rect_area (piece->rect)));
  if (tiles[index].role != FREE)
    return;
  if (! tiles[index].has_top &&
      (! is_grid (art) || above < 0 || tiles[above].group != tiles[index].group))
    spare_cut (art, piece->rect);
  art->pieces->all[tiles[index].group].has_piles |= tiles[index].has_top ||
                                                    ! fw_bitmap_is_opaque (tile);
  if (tiles[index].group != index)
    fw_pieces_merge (art->pieces, tiles[index].group, index);
}

/* A screenshot of a level, or a backdrop. */
static bool
find_in_scene (const FwArt *art)
{
  const uint8_t *sky = fw_backdrop_find (art->bitmap, art->analysis->scratch);

  for (int i = 0; sky && i < art->bitmap.width * art->bitmap.height; i++)
    if (sky[i])
      {
        art->blanket->spots[i].flags = FW_SPOT_BEHIND;
        art->bitmap.texels[i] = (FwTexel) { 0 };
      }
  if (sky)
    {
      fw_platforms_cover (art);
      fw_pickups_spare (art);
      spare_cut (art, art->pieces->all->rect);
      return art->pieces->all->has_piles = true;
    }
  if (! is_scenery (art->bitmap) || art->analysis->params->tileable)
    return false;
  fw_forest_cover (art);
  return true;
}

static void
find_blanket (const FwArt *art)
{
  FwArena   *scratch = art->analysis->scratch;
  const int  count = art->pieces->count;
  FwGrounds *grounds = fw_arena_new (scratch, FwGrounds, 1);
  Tile      *tiles = fw_arena_new (scratch, Tile, count);

  if (count == 1 && fw_bitmap_is_opaque (art->bitmap) && find_in_scene (art))
    return;
  learn_grounds (art, grounds);

  const FwBlock *mark = scratch->last;

  for (int i = 0; i < count; i++, fw_arena_release (scratch, mark))
    tiles[i] = judge (art, grounds, i);
  if (is_grid (art))
    merge_objects (art, tiles);
  for (int i = 0; i < count; i++)
    tiles[i].group = group_of (tiles, i);
  if (is_grid (art) && grounds->count)
    spare_signs (art, tiles);
  for (int i = 0; i < count; i++, fw_arena_release (scratch, mark))
    finish (art, tiles, i);
  for (int i = 0; i < count; i++, fw_arena_release (scratch, mark))
    if (art->pieces->all[i].has_piles)
      {
        const FwBitmap sprite = fw_piece_bitmap (art->pieces, i, art->bitmap, scratch);

        fw_art_spare_shadow (art, sprite, art->pieces->all[i].rect);
        fw_roof_cover (art, sprite, art->pieces->all[i].rect);
      }
}

const FwSceneSource fw_side_view_source = { FW_SURFACE_SHAPE, .view = FW_VIEW_SIDE,
                                            .find_blanket = find_blanket };
