/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/sources/views/joins.h"
#include "snow/sources/views/things.h"
#include "snow/sources/views/tops.h"

/* A thing has at least this many pixels. */
static const int SMALLEST_THING = 14;
/* What fills less than one in so many of its box is a line. Leaving those bounds the work. */
static const size_t SPARSEST = 16;
/* With this share of foliage it is a plant, and with as much water a pool. */
static const float MOSTLY = 0.3f;
/* A prop whose greens are no more saturated than this is of stone, metal or cloth. */
static const float DULL = 0.42f;
/* No pool has ink along this share of its top. */
static const float OUTLINED = 0.7f;
/* The rim of a patch of ground takes this part of a tile. */
static const int RIM_PARTS = 3;
/* The sky is over this share of a thing that is in the open. */
static const float OPEN_ABOVE = 0.4f;
/* What lies over a thing is looked for through this many pixels of ink. */
static const int THICKEST_INK = 12;

/* A field or a clearing with a ragged rim, which is plain within that. */
static bool
is_patch (const FwArt *art, const FwThing *thing)
{
  return art->tile_width && ! fw_thing_is_prop (art, thing) &&
         thing->box.height > 2 * art->tile_height &&
         fw_tile_is_plain (fw_bitmap_crop (thing->part,
                                           fw_rect_grow (thing->box, -fw_imin (art->tile_width,
                                                                               art->tile_height) /
                                                                         RIM_PARTS)));
}

/* A block of tiles has square corners, on the grid if there is one. */
static bool
is_terrain (const FwArt *art, const FwThing *thing, FwRect rect)
{
  const FwRect box = thing->box;
  int          corners = 0;

  for (int corner = 0; corner < 4; corner++)
    {
      const int right = corner % 2, low = corner / 2;

      corners += fw_thing_has (thing, box.x + right * (box.width - 1),
                               box.y + low * (box.height - 1));
    }
  if (! art->tile_width)
    return corners == 4 && 2 * fw_rect_area (box) > fw_rect_area (rect);
  return corners >= 2 && (rect.x + box.x) % art->tile_width == 0 &&
         box.width % art->tile_width == 0 && (rect.y + box.y) % art->tile_height == 0 &&
         box.height % art->tile_height == 0;
}

/* How many of a thing's columns have a top that is: */
typedef struct
{
  float open;     /* not right under something as wide, as a wall or a door is */
  float outlined; /* in ink, under clear space */
} Skyline;

static Skyline
skyline_of (const FwThing *thing)
{
  Skyline skyline = { 0 };

  for (int x = thing->box.x; x < thing->box.x + thing->box.width; x++)
    {
      int y = thing->box.y, gap = 1;

      while (! fw_thing_has (thing, x, y))
        y++;
      while (gap < THICKEST_INK && fw_bitmap_is_solid (thing->part, x, y - gap) &&
             fw_is_ink (fw_bitmap_at (thing->part, x, y - gap)))
        gap++;

      const int above = fw_thing_region_at (thing, x, y - gap);

      if (above < 0)
        skyline.open += gap > 2 || ! fw_is_body (fw_bitmap_at (thing->part, x, y - gap));
      else /* Two outlines lie between things that only touch. */
        skyline.open += thing->regions->all[above].box.width < thing->box.width ||
                        (gap > 2 && fw_rect_area (fw_rect_intersect (thing->regions->all[above].box,
                                                                     thing->box)) <
                                        fw_rect_area (thing->box) / 2);
      skyline.outlined += gap > 1 && ! fw_bitmap_is_solid (thing->part, x, y - gap);
    }
  return skyline;
}

static FwThingKind
kind_of (const FwArt *art, const FwThing *thing)
{
  const float   area = (float) thing->regions->all[thing->index].area;
  const Skyline skyline = skyline_of (thing);
  float         green = 0, saturation = 0, blue = 0;

  for (int y = thing->box.y; y < thing->box.y + thing->box.height; y++)
    for (int x = thing->box.x; x < thing->box.x + thing->box.width; x++)
      {
        const FwTexel texel = fw_bitmap_at (thing->part, x, y);
        const bool    is_green = fw_thing_has (thing, x, y) && fw_is_foliage (texel);

        green += is_green;
        saturation += is_green ? fw_texel_saturation (texel) : 0;
        blue += fw_thing_has (thing, x, y) && fw_is_water (texel);
      }
  if (green >= MOSTLY * area)
    return saturation <= DULL * green && fw_thing_is_prop (art, thing) ? FW_THING_STONE :
                                                                         FW_THING_OTHER;
  if (area < (float) SMALLEST_THING || skyline.open < OPEN_ABOVE * (float) thing->box.width ||
      (blue >= MOSTLY * area && skyline.outlined < OUTLINED * (float) thing->box.width))
    return FW_THING_OTHER;
  return FW_THING_SOLID;
}

/* With a @mask, looks only there, and leaves FW_THING_OTHER out of @kinds. */
static void
cover_regions (const FwArt *art, FwBitmap part, FwRect rect, int largest, const uint8_t *mask,
               uint8_t *kinds)
{
  FwArena        *scratch = art->analysis->scratch;
  const FwBlock  *mark = scratch->last;
  const FwRegions regions = fw_regions_find (part, (FwRegionRule) { fw_is_body, .mask = mask },
                                             scratch);
  uint8_t        *kind = fw_arena_new (scratch, uint8_t, regions.count);

  for (int i = 0; i < regions.count; i++)
    {
      const FwThing thing = { part, &regions, i, regions.all[i].box };

      if (fw_imax (thing.box.width, thing.box.height) > largest || is_terrain (art, &thing, rect) ||
          is_patch (art, &thing))
        continue;
      kind[i] = (uint8_t) (fw_rect_area (thing.box) > SPARSEST * (size_t) regions.all[i].area ?
                               FW_THING_OTHER :
                               kind_of (art, &thing));
      if (kind[i] != FW_THING_OTHER)
        fw_thing_cover_top (art, &thing, rect);
    }
  for (int i = 0; i < part.width * part.height; i++)
    if (regions.of[i] >= 0 && ! (mask && kind[regions.of[i]] == FW_THING_OTHER))
      kinds[i] = kind[regions.of[i]];
  fw_arena_release (scratch, mark);
}

/* Two tiles that both end in a line of one color are alike at their seam, but not beside it. */
static bool
runs_on (FwBitmap sheet, FwRect first, FwRect second, bool is_below)
{
  for (int inset = 0; inset < 2; inset++)
    {
      const int dx = is_below ? 0 : inset, dy = is_below ? inset : 0;

      if (! fw_tiles_continue (fw_bitmap_crop (sheet, (FwRect) { first.x, first.y, first.width - dx,
                                                                 first.height - dy }),
                               fw_bitmap_crop (sheet, second), is_below) ||
          ! fw_tiles_continue (fw_bitmap_crop (sheet, first),
                               fw_bitmap_crop (sheet,
                                               (FwRect) { second.x + dx, second.y + dy,
                                                          second.width - dx, second.height - dy }),
                               is_below))
        return false;
    }
  return true;
}

/* Gives @group to the cell @start and to all into which its drawing runs, unless one of them is a
 * tile of ground. Then they get 0. @queue has room for all cells. */
static void
gather_cells (const FwArt *art, int start, int group, int *groups, int *queue)
{
  const FwPieces *cells = art->pieces;
  bool            is_ground = false;
  int             count = 0;

  groups[queue[count++] = start] = group;
  for (int next = 0; next < count; next++)
    {
      const int      at = queue[next];
      const FwBitmap tile = fw_bitmap_crop (art->bitmap, cells->all[at].rect);

      is_ground |= fw_tile_is_plain (tile);
      for (int side = 0; side < 4; side++)
        {
          const bool is_column = side % 2;
          const int  step = is_column ? cells->columns : 1, first = side < 2 ? at - step : at,
                    second = first + step, other = first + second - at;

          if (first >= 0 && second < cells->count && (is_column || second % cells->columns) &&
              groups[other] < 0 &&
              runs_on (art->bitmap, cells->all[first].rect, cells->all[second].rect, is_column))
            groups[queue[count++] = other] = group;
        }
    }
  while (is_ground && count > 0)
    groups[queue[--count]] = 0;
}

/* On a packed sheet, a wall or a statue touches the ground tiles beside it, and so seems one region
 * with them. */
static void
cover_what_touches_terrain (const FwArt *art, int largest, uint8_t *kinds)
{
  FwArena       *scratch = art->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const int      size = art->bitmap.width * art->bitmap.height;
  const int      count = art->pieces->count;
  int     *groups = memset (fw_arena_new (scratch, int, count), -1, (size_t) count * sizeof (int));
  int     *queue = fw_arena_new (scratch, int, count);
  uint8_t *rest = fw_arena_new (scratch, uint8_t, size);

  for (int i = 0, group = 0; i < count; i++)
    if (groups[i] < 0)
      gather_cells (art, i, 1 + group++ % UINT8_MAX, groups, queue);
  for (int i = 0; i < size; i++)
    rest[i] = kinds[i] == FW_THING_NONE ? (uint8_t) groups[art->pieces->owners[i]] : 0;
  cover_regions (art, art->bitmap, fw_bitmap_rect (art->bitmap), largest, rest, kinds);
  fw_arena_release (scratch, mark);
}

const uint8_t *
fw_things_cover (const FwArt *art, FwBitmap part, FwRect rect, int largest)
{
  uint8_t *kinds = fw_arena_new (art->analysis->scratch, uint8_t, part.width *part.height);

  cover_regions (art, part, rect, largest, NULL, kinds);
  if (art->pieces->columns && art->pieces->count > 1 && part.texels == art->bitmap.texels)
    cover_what_touches_terrain (art, largest, kinds);
  return kinds;
}
