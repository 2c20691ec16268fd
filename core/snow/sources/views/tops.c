/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/joins.h"
#include "snow/sources/views/overhead.h"
#include "snow/sources/views/tops.h"

/* A prop is at most this many tiles wide. Without a grid, only pixel art has a known tile. */
static const int WIDEST_PROP = 2;
/* Eaves are looked for between these parts of a thing's height. They darken it by this much at
 * least, or else the wall is that much lighter than the roof. */
static const float EAVES_FROM = 0.25f, EAVES_TO = 0.8f, EAVES_CONTRAST = 0.1f, WALL_CONTRAST = 0.3f;
/* Within this part of the height from the eaves, a color goes with the side that has this share of
 * it, so that the snow's edge follows the drawing. */
static const float EAVES_REACH = 0.15f, ONE_SIDED = 0.75f;
/* Further up, a color of the wall stays bare if it is darker than this part of the roof, and lies
 * below some of that, as the side of a rock behind another does. */
static const float WALL_SHADE = 0.8f;
/* A stair fills this share of its box, as no ladder does. */
static const float STAIR = 0.8f;
/* A lid or a table has this share in one shade, as no head has. */
static const float FLAT_TOP = 0.6f;
/* A thing with this share of its box in gaps has no roof, nor one whose top goes up and down by
 * this many times its width. */
static const float AIRY = 0.08f, RAGGED = 2.6f;
/* The sky is looked for through an outline of this many pixels. */
static const int OUTLINE_WIDTH = 3;
/* A cap takes up to this part of the height or the width of what carries it, and this many pixels
 * at least. It shows the shades under it down to this tone. */
static const float CAP = 0.38f, THINNEST_CAP = 1.6f, DARKEST_CAP = 0.5f;
/* It ends above an eye, a letter or an opening: a step to a color this far from the main one. A
 * highlight is less far. */
static const float DARK_MARK = 0.27f, LIGHT_MARK = 0.4f;
/* So do the columns within this many pixels of that. */
static const int MARK_REACH = 3;
/* A column within this many pixels of a higher one is on its flank. */
static const int FLANK = 2;
/* What carries a cap is measured at its widest within two caps of its top, and as if it were at
 * least this wide, so that a spike does not count. */
static const int BLADE = 7;
/* A shadow on the ground is darker than this, and the artist's own snow lighter than that. */
static const float SHADOW = 0.3f, WHITE = 0.9f;
/* Where no drawing guides an edge, it waves by this part of a cap's depth or of a wave's
 * length, which is this many rims. */
static const float WAVE_HEIGHT = 0.3f, WAVE_SIZE = 4;

bool
fw_thing_is_prop (const FwArt *art, const FwThing *thing)
{
  const int usual = art->analysis->params->pixel_art ? FW_USUAL_TILE : 0;

  return thing->box.width <= WIDEST_PROP * (art->tile_width ? art->tile_width : usual);
}

/* The row where the thing turns darker than all that is above by most, and by @least or more; with
 * a @sign of -1, lighter. 0 if there is none. */
static int
find_step (const FwThing *thing, float sign, float least)
{
  const FwRect box = thing->box;
  int          best = 0;
  float        above = 0, rows = 0, most = least;

  for (int y = box.y; (float) (y - box.y) <= EAVES_TO * (float) box.height; y++)
    {
      float sum = 0, count = 1e-6f, drop = 0;

      for (int x = box.x; x < box.x + box.width; x++)
        if (fw_thing_has (thing, x, y))
          {
            sum += fw_texel_lightness (fw_bitmap_at (thing->part, x, y));
            drop += fw_thing_has (thing, x, y - 2) ?
                        fw_texel_lightness (fw_bitmap_at (thing->part, x, y - 2)) -
                            fw_texel_lightness (fw_bitmap_at (thing->part, x, y)) :
                        0;
            count++;
          }

      const float darkening = rows > 0 ? fw_min (sign * (above / rows - sum / count),
                                                 sign * drop / (float) box.width) /
                                             (above / rows) :
                                         0;

      if ((float) (y - box.y) >= EAVES_FROM * (float) box.height && darkening > most)
        {
          most = darkening;
          best = y;
        }
      above += sum;
      rows += count;
    }
  return best;
}

/* Whether one line of ink parts it from what lies under it and is no wider, as a roof from its
 * wall. */
static bool
rests_on_wall (const FwThing *thing)
{
  const FwRect box = thing->box;
  int          resting = 0;

  for (int x = box.x; x < box.x + box.width; x++)
    {
      int y = box.y + box.height - 1;

      while (! fw_thing_has (thing, x, y))
        y--;

      const int below = fw_thing_region_at (thing, x, y + 2);

      resting += below >= 0 && fw_bitmap_is_solid (thing->part, x, y + 1) &&
                 thing->regions->all[below].box.width <= box.width;
    }
  return 2 * resting > box.width;
}

/* The first row of the wall, or 0. */
static int
find_eaves (const FwThing *thing)
{
  const FwRect box = thing->box;
  const int    shaded = find_step (thing, 1, EAVES_CONTRAST);

  if (fw_tile_has_treads (fw_bitmap_crop (thing->part, box)))
    return box.y + box.height;
  if (shaded)
    return shaded;
  return rests_on_wall (thing) ? box.y + box.height : find_step (thing, -1, WALL_CONTRAST);
}

/* A roof is a tile deep, and a narrow stair longer than a prop. Less may be a face or a sign. */
static bool
is_roof_sized (const FwArt *art, const FwThing *thing, int eaves)
{
  const int depth = eaves - thing->box.y;

  if (! fw_thing_is_prop (art, thing))
    return depth >= art->tile_height;
  return art->tile_height && depth > WIDEST_PROP * art->tile_height &&
         (float) thing->regions->all[thing->index].area >=
             STAIR * (float) fw_rect_area (thing->box) &&
         fw_tile_has_treads (fw_bitmap_crop (thing->part, thing->box));
}

static bool
is_flat_above (const FwThing *thing, int eaves)
{
  FwShades shades = { 0 };
  int      most = 0, total = 0;

  for (int y = thing->box.y; y < eaves; y++)
    for (int x = thing->box.x; x < thing->box.x + thing->box.width; x++)
      if (fw_thing_has (thing, x, y))
        {
          most = fw_imax (most, ++shades.counts[fw_shade_of (fw_bitmap_at (thing->part, x, y))]);
          total++;
        }
      else if (fw_thing_has (thing, x - 1, y) && fw_thing_has (thing, x, y - 1) &&
               fw_thing_has (thing, x + 1, y))
        return false; /* an eye */
  return (float) most >= FLAT_TOP * (float) total;
}

bool
fw_thing_is_airy (const FwThing *thing)
{
  int gaps = 0;

  for (int y = thing->box.y; y < thing->box.y + thing->box.height; y++)
    for (int x = thing->box.x, empty = -1; x < thing->box.x + thing->box.width; x++)
      if (fw_thing_has (thing, x, y))
        {
          gaps += fw_imax (empty, 0);
          empty = 0;
        }
      else if (empty >= 0)
        empty += ! fw_bitmap_is_solid (thing->part, x, y);
  return (float) gaps >= AIRY * (float) fw_rect_area (thing->box);
}

/* Whether its top goes up and down, as a bare tree's does. */
static bool
is_ragged (const FwThing *thing)
{
  int climb = 0;

  for (int x = thing->box.x, last = 0; x < thing->box.x + thing->box.width; x++)
    {
      const int y = fw_thing_top (thing, x);

      climb += x > thing->box.x ? abs (y - last) : 0;
      last = y;
    }
  return (float) climb >= RAGGED * (float) thing->box.width;
}

static bool
is_under_sky (const FwThing *thing, int x, int y)
{
  for (int gap = 1; gap <= OUTLINE_WIDTH; gap++)
    if (! fw_bitmap_is_solid (thing->part, x, y - gap))
      return true;
  return false;
}

static float
wave_at (const FwArt *art, int x)
{
  const FwNoise waves = fw_art_noise (art, WAVE_SIZE * art->blanket->rim);

  return WAVE_HEIGHT * fw_noise_at (&waves, (float) x, 0);
}

/* Packed rows of the thing's box: the length of the run of its row that each pixel lies in. */
static const int *
measure_widths (const FwThing *thing, FwArena *scratch)
{
  const FwRect box = thing->box;
  int         *widths = fw_arena_new (scratch, int, fw_rect_area (box));

  for (int y = 0; y < box.height; y++)
    for (int x = 0, end; x < box.width; x = end + 1)
      {
        for (end = x; fw_thing_has (thing, box.x + end, box.y + y);)
          end++;
        for (int i = x; i < end; i++)
          widths[y * box.width + i] = end - x;
      }
  return widths;
}

typedef struct
{
  const FwThing *thing;
  const int     *widths;
  FwTexel        main;
  int            longest; /* pixels of a stretch that count */
} Caps;

/* Whether @x, @y is the top of an eye or a letter. One in ink has the thing on both its sides. */
static bool
starts_mark (const Caps *caps, int x, int y)
{
  const FwThing *thing = caps->thing;
  const FwTexel  texel = fw_bitmap_at (thing->part, x, y);
  const float    step = fw_texel_lightness (texel) > fw_texel_lightness (caps->main) ? LIGHT_MARK :
                                                                                       DARK_MARK;

  if (! fw_thing_has (thing, x, y - 1) || ! fw_thing_has (thing, x, y - 2))
    return false;
  if (! fw_thing_has (thing, x, y))
    return fw_texel_is_solid (texel) && fw_thing_has (thing, x - MARK_REACH, y) &&
           fw_thing_has (thing, x + MARK_REACH, y);

  const FwTexel above = fw_bitmap_at (thing->part, x, y - 1);

  /* A thin stroke on a lighter panel may be in the main color. */
  return fw_texel_distance (texel, above) > step &&
         (fw_texel_distance (texel, caps->main) > step ||
          fw_texels_equal (above, fw_bitmap_at (thing->part, x, y + 1)));
}

/* How far the thing rises above row @top in the columns beside @x. A cap thins by as much, or it
 * would run down the cheeks of a head. */
static int
rise_beside (const FwThing *thing, int x, int top)
{
  int rise = 0;

  for (int column = x - FLANK; column <= x + FLANK; column++)
    for (int y = top; fw_thing_has (thing, column, y); y--)
      rise = fw_imax (rise, top - y);
  return rise;
}

/* The depth of the cap on the stretch of column @x from row @top, which may take this @share of it.
 */
static float
cap_depth (const Caps *caps, int x, int top, float share)
{
  const FwThing *thing = caps->thing;
  const FwRect   box = thing->box;
  int            length = 0, width = 0;

  while (length < caps->longest && fw_thing_has (thing, x, top + length))
    length++;
  for (int row = 0; (float) row < share * (float) fw_imin (length, 2 * fw_imax (width, BLADE));
       row++)
    width = fw_imax (width, caps->widths[(top + row - box.y) * box.width + x - box.x]);

  const float depth =
      fw_min (fw_max (share * (float) fw_imin (length, width) - (float) rise_beside (thing, x, top),
                      THINNEST_CAP),
              (float) length);

  for (int row = 2; (float) row < fw_min (depth + 1, (float) length); row++)
    for (int column = x - MARK_REACH; column <= x + MARK_REACH; column++)
      if (starts_mark (caps, column, top + row))
        return fw_max ((float) (row - 1), fw_min (depth, THINNEST_CAP));
  return depth;
}

/* Whether the stretch from @top is a shadow on the ground: one dark color, down to the thing's foot
 * or its rim there. */
static bool
is_shadow (const FwThing *thing, int x, int top)
{
  const FwTexel color = fw_bitmap_at (thing->part, x, top);
  int           end = top, width = 0;

  while (fw_texels_equal (fw_bitmap_at (thing->part, x, end), color))
    end++;
  for (int column = thing->box.x; column < thing->box.x + thing->box.width; column++)
    width += fw_texels_equal (fw_bitmap_at (thing->part, column, end - 1), color);
  return fw_texel_lightness (color) < SHADOW && end + 1 >= thing->box.y + thing->box.height &&
         (end - top <= fw_imax (OUTLINE_WIDTH, width / 2) ||
          ! fw_bitmap_is_solid (thing->part, x, top - 1));
}

/* On all that is open to the sky. The tiles of a kit, such as a fence, must join: what their top
 * border cuts has no cap, and what lies under them on the sheet does not count. */
static void
lay_caps (const FwArt *art, const FwThing *thing, FwRect rect, bool is_kit)
{
  FwArena       *scratch = art->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwRect   box = thing->box;
  FwMixture      colors = { 0 };

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      if (fw_thing_has (thing, x, y))
        fw_mixture_add (&colors, fw_bitmap_at (thing->part, x, y));

  const Caps  caps = { thing, measure_widths (thing, scratch), fw_mixture_mode (&colors),
                      is_kit ? art->tile_height : box.height };
  const float lit = fw_texel_lightness (caps.main);

  for (int x = box.x; x < box.x + box.width; x++)
    for (int top = box.y, tops = 0; top < box.y + box.height; top++)
      {
        if (! fw_thing_has (thing, x, top) || fw_thing_has (thing, x, top - 1) ||
            (tops++ && ! is_under_sky (thing, x, top)) || is_shadow (thing, x, top) ||
            (is_kit && (rect.y + top) % art->tile_height == 0 &&
             ! fw_bitmap_is_solid (thing->part, x, top - 1)))
          continue;

        const float depth = cap_depth (&caps, x, top,
                                       CAP * (1 - fabsf (wave_at (art, rect.x + x))));

        /* A thin cap has no room for a shaded edge. */
        for (int y = top; (float) (y - top) + 0.5f < depth; y++)
          if (fw_texel_lightness (fw_bitmap_at (thing->part, x, y)) < WHITE)
            fw_spot_set (fw_blanket_at (art->blanket, rect.x + x, rect.y + y),
                         depth - (float) (y - top) - 0.5f + (depth < 2 * THINNEST_CAP), depth, 1,
                         fw_max (fw_art_tone (art, rect.x + x, rect.y + y, lit), DARKEST_CAP));
      }
  fw_arena_release (scratch, mark);
}

static void
cover_roof (const FwArt *art, const FwThing *thing, FwRect rect, int eaves)
{
  const FwNoise patches = fw_art_patches (art);
  const FwRect  box = thing->box;
  const int     reach = (int) (EAVES_REACH * (float) box.height);
  FwShades      roof = { 0 }, wall = { 0 };

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      (y < eaves ? &roof : &wall)->counts[fw_shade_of (fw_bitmap_at (thing->part, x, y))] +=
          fw_thing_has (thing, x, y);

  const float lit = fw_shades_lit (&roof);

  for (int x = box.x; x < box.x + box.width; x++)
    {
      const int edge = eaves + fw_floor (WAVE_SIZE * art->blanket->rim * wave_at (art, rect.x + x));
      bool      has_begun = false;

      for (int y = box.y; y < eaves + reach; y++)
        {
          const int   shade = fw_shade_of (fw_bitmap_at (thing->part, x, y));
          const float on_roof = (float) roof.counts[shade] /
                                (float) fw_imax (roof.counts[shade] + wall.counts[shade], 1);

          if (! fw_thing_has (thing, x, y))
            continue;
          if (y >= eaves - reach && on_roof < (y < edge ? 1 - ONE_SIDED : ONE_SIDED))
            break;

          const bool is_wall = on_roof < 0.5f && (float) shade < WALL_SHADE * lit * FW_SHADES;

          has_begun |= ! is_wall;
          if (! is_wall || ! has_begun)
            fw_overhead_cover (art, &patches, rect.x + x, rect.y + y, lit);
        }
    }
}

void
fw_thing_cover_top (const FwArt *art, const FwThing *thing, FwRect rect)
{
  const bool is_kit = fw_thing_is_airy (thing);
  const int  eaves = is_kit || is_ragged (thing) ? 0 : find_eaves (thing);

  if (eaves && (is_roof_sized (art, thing, eaves) || is_flat_above (thing, eaves)))
    cover_roof (art, thing, rect, eaves);
  else
    lay_caps (art, thing, rect, is_kit && art->tile_height);
}
