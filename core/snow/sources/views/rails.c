/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A kit's straight piece teaches the rail's columns and color. Its corners and crossings have the
 * same at a border, since they must join it. A pole has no such pieces. */

#include "snow/sources/views/joins.h"
#include "snow/sources/views/overhead.h"
#include "snow/sources/views/rails.h"

/* A rail takes no more than this part of its cell's width. */
static const float WIDEST = 0.4f;
/* Its top is within this distance of its main color. The rest is joints and outline. */
static const float OWN_COLOR = 0.08f;
/* A piece of the kit has this many rows of it, and lies within so many cells of another. */
static const int SHORTEST = 3, NEAR = 2;

typedef struct
{
  FwBitmap straight;
  FwRect   band; /* within a cell */
  FwTexel  color;
  int      row; /* where the straight piece has most of that color */
} Rail;

static bool
is_top (const Rail *rail, FwBitmap tile, int x, int y)
{
  return fw_bitmap_is_solid (tile, x, y) &&
         fw_texel_distance (fw_bitmap_at (tile, x, y), rail->color) < OWN_COLOR;
}

static bool
find_rail (FwBitmap tile, Rail *rail)
{
  const FwRect band = fw_bitmap_box (tile);
  FwMixture    colors = { 0 };

  if (band.height < tile.height || (float) band.width > WIDEST * (float) tile.width ||
      band.x == 0 || band.x + band.width == tile.width)
    return false;
  for (int y = 0; y < tile.height; y++)
    for (int x = band.x; x < band.x + band.width; x++)
      if (fw_is_body (fw_bitmap_at (tile, x, y)))
        fw_mixture_add (&colors, fw_bitmap_at (tile, x, y));
  *rail = (Rail) { tile, band, .color = fw_mixture_mode (&colors) };
  for (int y = 0, most = 0; y < tile.height; y++)
    {
      int width = 0;

      for (int x = band.x; x < band.x + band.width; x++)
        width += is_top (rail, tile, x, y);
      if (width > most)
        {
          most = width;
          rail->row = y;
        }
    }
  return colors.count && ! fw_is_water (rail->color);
}

/* Whether row @y of @tile has the rail's color in the same columns as the straight piece. */
static bool
has_section (const Rail *rail, FwBitmap tile, int y)
{
  for (int x = rail->band.x - 1; x <= rail->band.x + rail->band.width; x++)
    if (is_top (rail, tile, x, y) != is_top (rail, rail->straight, x, rail->row))
      return false;
  return true;
}

/* Whether the rail leaves @tile through its top or its bottom. A joint may lie at the border. */
static bool
has_rail (const Rail *rail, FwBitmap tile)
{
  for (int end = 0; end < 2; end++)
    for (int row = 0, run = 0; 2 * row < tile.height; row++)
      {
        const int y = end ? tile.height - 1 - row : row;

        if (! fw_bitmap_is_solid (tile, rail->band.x + rail->band.width / 2, y))
          break;
        run = has_section (rail, tile, y) ? run + 1 : 0;
        if (run >= SHORTEST)
          return true;
      }
  return false;
}

static void
cover_rail (const FwArt *art, const Rail *rail, int cell)
{
  const FwNoise  patches = fw_art_patches (art);
  const FwRect   rect = art->pieces->all[cell].rect;
  const FwBitmap tile = fw_art_tile (art, cell);

  for (int y = 0; y < tile.height; y++)
    for (int x = rail->band.x; x < rail->band.x + rail->band.width; x++)
      if (is_top (rail, tile, x, y))
        fw_overhead_cover (art, &patches, rect.x + x, rect.y + y, fw_texel_lightness (rail->color));
}

/* Adds to the one cell in @kit those that have its rail and lie near one another on the sheet.
 * Returns how many there are then, or 0 if none of them turns sideways. */
static int
gather_kit (const FwArt *art, const Rail *rail, bool *is_taken, int *kit)
{
  const FwPieces *cells = art->pieces;
  int             count = 1;
  bool            turns = false;

  is_taken[kit[0]] = true;
  for (int i = 0; i < count; i++)
    {
      const FwRect own = cells->all[kit[i]].rect;

      turns |= fw_tile_is_cut (fw_art_tile (art, kit[i]), false) ||
               fw_tile_is_cut (fw_art_tile (art, kit[i]), true);
      for (int row = -NEAR; row <= NEAR; row++)
        for (int column = -NEAR; column <= NEAR; column++)
          {
            const int cell = fw_pieces_owner (cells, own.x + column * art->tile_width,
                                              own.y + row * art->tile_height);

            if (cell != FW_NO_PIECE && ! is_taken[cell] && has_rail (rail, fw_art_tile (art, cell)))
              is_taken[kit[count++] = cell] = true;
          }
    }
  return turns ? count : 0;
}

void
fw_rails_cover (const FwArt *art)
{
  bool *is_taken = fw_arena_new (art->analysis->scratch, bool, art->pieces->count);
  int  *kit = fw_arena_new (art->analysis->scratch, int, art->pieces->count);
  Rail  rail;

  for (int i = 0; i < art->pieces->count; i++)
    if (! is_taken[i] && find_rail (fw_art_tile (art, i), &rail))
      {
        kit[0] = i;
        for (int left = gather_kit (art, &rail, is_taken, kit); left > 0; left--)
          cover_rail (art, &rail, kit[left - 1]);
      }
}
