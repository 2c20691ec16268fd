/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/art/regions.h"
#include "snow/sources/views/joins.h"
#include "snow/sources/views/signs.h"

/* A plank or a bridge spans this part of the tile, and is this many times as wide as high. */
static const float SPAN = 0.9f, PLANK = 2.2f;
/* Spikes take at most this part of a tile's height. This share of their top is a slope, which goes
 * up and down by this many times their width. */
static const float TALLEST_SPIKES = 0.7f, SLOPING = 0.6f, JAGGED = 1.3f;
/* A symbol is one color within this step between neighbors. Its sides are between these parts of
 * the tile's, and its middle is no further than this part from the tile's. */
static const float SYMBOL_STEP = 0.012f, SMALLEST_SYMBOL = 0.2f, LARGEST_SYMBOL = 0.64f,
                   OFF_CENTER = 0.05f;

bool
fw_tile_floats (FwBitmap tile)
{
  const FwRect box = fw_bitmap_box (tile);

  return box.y + box.height < tile.height && ! fw_tile_meets_side (tile) &&
         (float) box.width < fw_max (PLANK * (float) box.height, SPAN * (float) tile.width);
}

bool
fw_tile_is_spiked (FwBitmap tile)
{
  const FwRect    box = fw_bitmap_box (tile);
  const FwMixture colors = fw_mixture_of (tile);
  int             sloping = 0, climb = 0, peaks = 0;

  for (int x = box.x + 1, last = -1; x < box.x + box.width; x++)
    {
      const int step = fw_bitmap_seek (tile, x, 0, true) - fw_bitmap_seek (tile, x - 1, 0, true);

      sloping += step != 0;
      climb += abs (step);
      peaks += step > 0 && last < 0;
      last = step ? step : last;
    }
  return peaks > 1 && (float) box.height <= TALLEST_SPIKES * (float) tile.height &&
         (float) sloping >= SLOPING * (float) box.width &&
         (float) climb >= JAGGED * (float) box.width && ! fw_is_foliage (fw_mixture_mode (&colors));
}

int
fw_tile_find_symbol (FwBitmap tile, FwArena *scratch)
{
  const FwRegions regions = fw_regions_find (tile,
                                             (FwRegionRule) { fw_texel_is_solid,
                                                              .step = SYMBOL_STEP,
                                                              .across_corners = true },
                                             scratch);
  int             top = tile.height;

  for (int i = 0; i < regions.count; i++)
    {
      const FwRect box = regions.all[i].box;
      const float  height = (float) box.height / (float) tile.height,
                  width = (float) box.width / (float) tile.width;

      if (height >= SMALLEST_SYMBOL && fw_max (width, height) <= LARGEST_SYMBOL && box.y > 2 &&
          (float) abs (2 * box.x + box.width - tile.width) <= 2 * OFF_CENTER * (float) tile.width)
        top = fw_imin (top, box.y);
    }
  return top;
}
