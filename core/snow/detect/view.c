/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells from where game art is seen. */

#include "snow/detect/steps.h"
#include "snow/sources/views/behind.h"
#include "snow/sources/views/forest.h"
#include "snow/sources/views/joins.h"
#include "snow/sources/views/prism.h"
#include "snow/sources/views/turf.h"

/* A sheet is isometric if this share of its pieces are prisms, and a side view if this share is
 * turf in the open. Failing both, it is seen from above if this share is solid tiles. */
static const float PRISMS = 0.3f, TURF = 0.06f, SOLID = 0.12f;
/* A tile is a fill of one color if this share lies within this distance of it. */
static const float FILL = 0.85f, FILL_DISTANCE = 0.07f;
/* Trunks make the lower half of a forest change this much more along its rows than down. */
static const float TRUNKS = 1.5f;

/* One opaque picture is a level under its sky, a tile of turf, a forest, or else a meadow. */
static FwSnowView
view_of_scene (FwBitmap art, FwGrounds *grounds, FwArena *scratch)
{
  const FwVector grain =
      fw_tile_grain (fw_bitmap_crop (art,
                                     (FwRect) { 0, art.height / 2, art.width, art.height / 2 }));
  const bool is_scene = fw_imax (art.width, art.height) > FW_LARGEST_TILE;

  if (fw_backdrop_find (art, scratch) || (is_scene && grain.x > TRUNKS * grain.y) ||
      (! is_scene && fw_grounds_learn (grounds, art)))
    return FW_VIEW_SIDE;
  return fw_is_foliage (fw_canopy_color (art)) ? FW_VIEW_TOP_DOWN : FW_VIEW_SIDE;
}

/* Turf is a thin layer. What fills a whole tile is a ground that is seen from above. */
static void
forget_fills (FwGrounds *grounds, FwBitmap tile)
{
  const FwMixture colors = fw_mixture_of (tile);
  const FwTexel   main = fw_mixture_mode (&colors);

  for (int i = grounds->count - 1;
       i >= 0 && fw_mixture_share (&colors, main, FILL_DISTANCE) >= FILL; i--)
    if (fw_mixture_share (&grounds->kinds[i].turf, main, FILL_DISTANCE) >= 0.5f)
      grounds->kinds[i] = grounds->kinds[--grounds->count];
}

FwSnowView
fw_detect_view (FwBitmap art, const FwRect *rects, int count, int columns, FwArena *scratch)
{
  FwGrounds *grounds = fw_arena_new (scratch, FwGrounds, 1);
  float      pieces = 0, prisms = 0, turf = 0, solid = 0;

  if (count == 1 && fw_bitmap_is_opaque (art))
    return view_of_scene (art, grounds, scratch);
  for (int i = 0; i < count; i++)
    {
      const FwBitmap tile = fw_bitmap_crop (art, rects[i]);
      const FwRect   box = fw_bitmap_box (tile);

      pieces += fw_rect_area (box) > 0;
      prisms += fw_is_prism (fw_bitmap_crop (tile, box));
      solid += fw_bitmap_is_opaque (tile);
      if (columns && fw_tile_is_cut (tile, false) && fw_tile_is_cut (tile, true) &&
          ! (i >= columns &&
             fw_tiles_continue (fw_bitmap_crop (art, rects[i - columns]), tile, true)))
        fw_grounds_learn (grounds, tile);
    }
  if (prisms > 0 && prisms >= PRISMS * pieces)
    return FW_VIEW_ISOMETRIC;

  for (int i = 0; i < count; i++)
    if (fw_bitmap_is_opaque (fw_bitmap_crop (art, rects[i])))
      forget_fills (grounds, fw_bitmap_crop (art, rects[i]));

  /* From above, one ground meets another on every side, and so also upside down. */
  for (int i = 0; i < count && columns; i++)
    {
      const FwBitmap tile = fw_bitmap_crop (art, rects[i]);
      const FwBitmap flipped = { tile.texels + (tile.height - 1) * tile.stride, tile.width,
                                 tile.height, -tile.stride };
      const bool     is_upright = fw_grounds_find_turf (grounds, tile, NULL),
                 is_flipped = fw_grounds_find_turf (grounds, flipped, NULL);

      turf += (float) is_upright - (float) (is_flipped && fw_bitmap_is_opaque (tile));
    }

  return columns && turf < TURF * pieces && solid >= SOLID * pieces ? FW_VIEW_TOP_DOWN :
                                                                      FW_VIEW_SIDE;
}
