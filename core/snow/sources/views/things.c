/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/groups.h"
#include "snow/sources/views/joins.h"
#include "snow/sources/views/overhead.h"
#include "snow/sources/views/things.h"
#include "snow/sources/views/tops.h"

/* A thing has at least this many pixels, and on a grid at most this many tiles a side. */
static const int SMALLEST_THING = 14, LARGEST_THING = 6;
/* What fills less than one in so many of its box is a line. Leaving those bounds the work. */
static const size_t SPARSEST = 16;
/* With this share of foliage it is a plant, and with as much water a pool. */
static const float MOSTLY = 0.3f;
/* A prop or a fence is of stone, metal or glass if its greens are no more saturated than this, or
 * paler, or if this share of them is bluer than this hue. */
static const float DULL = 0.42f, PALE = 0.76f, TEAL = 156, ALL_TEAL = 0.9f;
/* No pool has ink along this share of its top. */
static const float OUTLINED = 0.7f;
/* The rim of a patch of ground takes this part of a tile. */
static const int RIM_PARTS = 3;
/* Ground has no line along this share of its edge. */
static const float UNLINED = 0.33f;
/* A line is darker than this part of what it borders. */
static const float LINE = 0.8f;
/* The sky is over this share of a thing that is in the open. */
static const float OPEN_ABOVE = 0.4f;
/* What lies over a thing is looked for through this many pixels of ink. */
static const int THICKEST_INK = 12;
/* A twin lies within this many cells in the row or the column. At most one in so many pixels of the
 * two silhouettes differs, and at least one in so many is clear. */
static const int FARTHEST_TWIN = 8, UNLIKE_PARTS = 64, CLEAR_PARTS = 10;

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

/* Whether most of its silhouettes are in ink. */
static bool
is_inked (FwBitmap part)
{
  int ink = 0, all = 0;

  for (int y = 1; y + 1 < part.height; y++)
    for (int x = 1; x + 1 < part.width; x++)
      for (int side = 0; side < FW_LENGTH (FW_SIDES) && fw_bitmap_is_solid (part, x, y); side++)
        if (! fw_bitmap_is_solid (part, x + FW_SIDES[side].x, y + FW_SIDES[side].y))
          {
            ink += fw_is_ink (fw_bitmap_at (part, x, y));
            all++;
          }
  return 2 * ink > all;
}

/* Where the artist outlines all that stands, a plain tile that runs out with no line is ground. */
static bool
is_unlined_ground (const FwArt *art, const FwThing *thing, FwRect rect)
{
  const FwRect box = thing->box;
  int          open = 0, lined = 0;
  bool         has_plain = false;

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      {
        if (! fw_thing_has (thing, x, y))
          continue;
        for (int side = 0; side < FW_LENGTH (FW_SIDES); side++)
          {
            const FwTexel near = fw_bitmap_at (thing->part, x + FW_SIDES[side].x,
                                               y + FW_SIDES[side].y);

            open += ! fw_texel_is_solid (near);
            lined += fw_texel_is_solid (near) && fw_is_ink (near);
          }
        has_plain |=
            (rect.x + x) % art->tile_width == 0 && (rect.y + y) % art->tile_height == 0 &&
            x + art->tile_width <= box.x + box.width &&
            y + art->tile_height <= box.y + box.height &&
            fw_tile_is_plain (fw_bitmap_crop (thing->part, (FwRect) { x, y, art->tile_width,
                                                                      art->tile_height }));
      }
  return has_plain && (float) open > UNLINED * (float) (open + lined);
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
  float snowy;    /* the artist's own snow */
  float cut;      /* right at the top of a cell, with no line of its own */
} Skyline;

/* Whether the row @gap pixels above row @y may belong to another sprite. */
static bool
is_past_cell (const FwArt *art, int y, int gap)
{
  return ! art->tile_height || gap > y % art->tile_height;
}

static Skyline
skyline_of (const FwArt *art, const FwThing *thing, FwRect rect)
{
  Skyline skyline = { 0 };

  for (int x = thing->box.x; x < thing->box.x + thing->box.width; x++)
    {
      const int y = fw_thing_top (thing, x);
      int       gap = 1;

      while (gap < THICKEST_INK && fw_bitmap_is_solid (thing->part, x, y - gap) &&
             fw_is_ink (fw_bitmap_at (thing->part, x, y - gap)))
        gap++;

      const int above = fw_thing_region_at (thing, x, y - gap);

      if (above < 0) /* A prop in a cell of its own needs only one line. */
        skyline.open += gap > 2 || ! fw_is_body (fw_bitmap_at (thing->part, x, y - gap)) ||
                        (gap > 1 && thing->box.width < art->tile_width &&
                         is_past_cell (art, rect.y + y, gap));
      else /* Two outlines lie between things that only touch. */
        skyline.open +=
            thing->regions->all[above].box.width < thing->box.width ||
            (gap > 2 && is_past_cell (art, rect.y + y, gap) &&
             fw_rect_area (fw_rect_intersect (thing->regions->all[above].box, thing->box)) <
                 fw_rect_area (thing->box) / 2);
      skyline.outlined += gap > 1 && ! fw_bitmap_is_solid (thing->part, x, y - gap);
      skyline.snowy += fw_is_snow (fw_bitmap_at (thing->part, x, y));
      skyline.cut += art->tile_height && y == thing->box.y &&
                     (rect.y + y) % art->tile_height == 0 &&
                     fw_texel_lightness (fw_bitmap_at (thing->part, x, y)) >=
                         LINE * fw_texel_lightness (fw_bitmap_at (thing->part, x, y + 1));
    }
  return skyline;
}

/* A plant, green stone or neither, by the colors that lie @shift away from it. */
static FwThingKind
kind_of_green (const FwArt *art, const FwThing *thing, FwShift shift)
{
  const float area = (float) thing->regions->all[thing->index].area;
  float       green = 0, saturation = 0, lightness = 0, teal = 0;

  for (int y = thing->box.y; y < thing->box.y + thing->box.height; y++)
    for (int x = thing->box.x; x < thing->box.x + thing->box.width; x++)
      {
        const FwTexel texel = fw_bitmap_at (thing->part, x + shift.x, y + shift.y);

        if (! fw_thing_has (thing, x, y) || ! fw_is_foliage (texel))
          continue;
        green++;
        saturation += fw_texel_saturation (texel);
        lightness += fw_texel_lightness (texel);
        teal += fw_texel_hue (texel) > TEAL;
      }
  if (green < MOSTLY * area)
    return FW_THING_NONE;
  if ((saturation > DULL * green && lightness < PALE * green && teal < ALL_TEAL * green) ||
      ! (fw_thing_is_prop (art, thing) || fw_thing_is_airy (thing)))
    return FW_THING_PLANT;
  return area < (float) SMALLEST_THING ? FW_THING_SPARED : FW_THING_STONE;
}

/* Whether its box has a silhouette, and the same one again @shift away. */
static bool
is_repeated (const FwThing *thing, FwShift shift)
{
  const FwRect box = thing->box;
  const int    area = box.width * box.height;
  int          clear = 0, unlike = 0;

  for (int i = 0; i < area && unlike <= area / UNLIKE_PARTS; i++)
    {
      const int  x = box.x + i % box.width, y = box.y + i / box.width;
      const bool is_solid = fw_bitmap_is_solid (thing->part, x, y);

      clear += ! is_solid;
      unlike += is_solid != fw_bitmap_is_solid (thing->part, x + shift.x, y + shift.y);
    }
  return unlike <= area / UNLIKE_PARTS && clear >= area / CLEAR_PARTS;
}

/* A tree in autumn or in blossom is known by its green twin, and gets snow where that has leaves.
 */
static bool
cover_as_twin (const FwArt *art, const FwThing *thing, FwRect rect)
{
  if (! art->tile_width || fw_imin (thing->box.width, thing->box.height) <= FW_USUAL_TILE)
    return false;
  for (int cells = 1; cells <= FARTHEST_TWIN; cells++)
    for (int side = 0; side < FW_LENGTH (FW_SIDES); side++)
      {
        const FwShift shift = { FW_SIDES[side].x * cells * art->tile_width,
                                FW_SIDES[side].y * cells * art->tile_height };

        if (is_repeated (thing, shift) && kind_of_green (art, thing, shift) == FW_THING_PLANT)
          {
            fw_overhead_cover_thing (art, thing, rect, &shift);
            return true;
          }
      }
  return false;
}

/* Where the art @has_lines, a top with none is cut off, as that of a door's tile is. */
static FwThingKind
kind_of (const FwArt *art, const FwThing *thing, FwRect rect, bool has_lines)
{
  const Skyline     skyline = skyline_of (art, thing, rect);
  const FwThingKind green = kind_of_green (art, thing, (FwShift) { 0 });
  const float       area = (float) thing->regions->all[thing->index].area,
              width = (float) thing->box.width;
  float blue = 0, white = 0;

  for (int y = thing->box.y; y < thing->box.y + thing->box.height; y++)
    for (int x = thing->box.x; x < thing->box.x + thing->box.width; x++)
      if (fw_thing_has (thing, x, y))
        {
          blue += fw_is_water (fw_bitmap_at (thing->part, x, y));
          white += fw_is_snow (fw_bitmap_at (thing->part, x, y));
        }
  if (2 * skyline.snowy > width && white >= MOSTLY * area)
    return FW_THING_SPARED;
  if (green != FW_THING_NONE)
    return green;
  if (area < (float) SMALLEST_THING || skyline.open < OPEN_ABOVE * width ||
      (has_lines && 2 * skyline.cut > width) ||
      (blue >= MOSTLY * area && skyline.outlined < OUTLINED * width))
    return FW_THING_OTHER;
  return FW_THING_SOLID;
}

/* What has a side over @largest pixels is terrain. Kinds before @least are left out of @kinds. */
static void
cover_regions (const FwArt *art, FwBitmap part, FwRect rect, int largest, FwRegionRule rule,
               FwThingKind least, uint8_t *kinds)
{
  FwArena        *scratch = art->analysis->scratch;
  const FwBlock  *mark = scratch->last;
  const FwRegions regions = fw_regions_find (part, rule, scratch);
  uint8_t        *kind = fw_arena_new (scratch, uint8_t, regions.count);
  const bool      has_lines = art->tile_width && is_inked (part);

  for (int i = 0; i < regions.count; i++)
    {
      const FwThing thing = { part, &regions, i, regions.all[i].box };
      const bool    is_sparse = fw_rect_area (thing.box) > SPARSEST * (size_t) regions.all[i].area;

      if (fw_imax (thing.box.width, thing.box.height) > largest || is_terrain (art, &thing, rect) ||
          is_patch (art, &thing) ||
          (has_lines && ! is_sparse && is_unlined_ground (art, &thing, rect)))
        continue;
      kind[i] = (uint8_t) (is_sparse ? FW_THING_OTHER : kind_of (art, &thing, rect, has_lines));
      if (kind[i] == FW_THING_PLANT && kind[i] >= least)
        fw_overhead_cover_thing (art, &thing, rect, &(FwShift) { 0 });
      else if (kind[i] == FW_THING_STONE ||
               (kind[i] == FW_THING_SOLID && ! cover_as_twin (art, &thing, rect)))
        fw_thing_cover_top (art, &thing, rect);
    }
  for (int i = 0; i < part.width * part.height; i++)
    if (regions.of[i] >= 0 && kind[regions.of[i]] >= least)
      kinds[i] = kind[regions.of[i]];
  fw_arena_release (scratch, mark);
}

const uint8_t *
fw_things_cover (const FwArt *art, FwBitmap part, FwRect rect)
{
  uint8_t *kinds = fw_arena_new (art->analysis->scratch, uint8_t, part.width *part.height);

  cover_regions (art, part, rect, INT32_MAX, (FwRegionRule) { .takes = fw_is_body }, FW_THING_OTHER,
                 kinds);
  return kinds;
}

const uint8_t *
fw_things_cover_grid (const FwArt *art)
{
  FwArena       *scratch = art->analysis->scratch;
  const FwRect   all = fw_bitmap_rect (art->bitmap);
  const int      largest = LARGEST_THING * fw_imax (art->tile_width, art->tile_height);
  uint8_t       *kinds = fw_arena_new (scratch, uint8_t, fw_rect_area (all));
  const FwBlock *mark = scratch->last;

  cover_regions (art, art->bitmap, all, largest,
                 (FwRegionRule) { fw_is_body, .cuts = fw_cells_cuts (art) }, FW_THING_OTHER, kinds);
  fw_arena_release (scratch, mark);

  /* A wall that touches the ground tiles beside it has passed for terrain so far. */
  uint8_t *rest = fw_cells_group (art);

  for (size_t i = 0; i < fw_rect_area (all); i++)
    rest[i] = kinds[i] == FW_THING_NONE ? rest[i] : 0;
  cover_regions (art, art->bitmap, all, largest, (FwRegionRule) { fw_is_body, .mask = rest },
                 FW_THING_SOLID, kinds);
  fw_arena_release (scratch, mark);
  return kinds;
}
