/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/turf.h"

enum
{
  SAMPLES = 24, /* columns, and rows of each */
};

/* The turf's colors are taken from this top part of a column, and the earth's from below this. */
static const float TOP_PART = 0.16f, EARTH_FROM = 0.72f;
/* This part of the width at each end may be rounded off. The top of the rest keeps within this part
 * of its thickness. */
static const float ENDS = 0.1f, LEVEL = 0.3f;
/* Colors this close are the same paint. Rarer ones than this are pebbles and blends. */
static const float ALIKE = 0.055f, RARE = 0.015f;
/* Turf is at least this share of colors that are this much rarer in the earth. */
static const float OWN_COLORS = 0.7f, RARER = 0.35f;
/* It is between these parts of the tile thick, and lies on all but this share of the columns. */
static const float THINNEST = 0.1f, THICKEST = 0.67f, MOST_BALD = 0.1f;
/* A tile is of a kind if that has this share of its colors, of which this much is earth. */
static const float EXPLAINED = 0.78f, LEAST_EARTH = 0.08f;
/* A platform in the air needs this much unless it is green, or it only has the colors of sand. */
static const float SLAB_EARTH = 0.36f;
/* On a slope turf is measured up to this many times as thick as on the level. */
static const float DEEPEST = 1.75f;
/* Turf that is broken by more than this part of its thickness has ended. */
static const float LONGEST_BREAK = 0.3f;

typedef struct
{
  int top, bottom;
} Column;

static Column
column_at (FwBitmap tile, int x)
{
  const int top = fw_bitmap_seek (tile, x, 0, true);
  int       bottom = tile.height;

  while (bottom > top && ! fw_bitmap_is_solid (tile, x, bottom - 1))
    bottom--;
  return (Column) { top, bottom };
}

static float
longest_break (const FwGroundKind *kind)
{
  return 2 + LONGEST_BREAK * kind->thickness;
}

/* The row below the turf: down to it, turf outnumbers the rest by most. */
static int
turf_end (const FwGroundKind *kind, FwBitmap tile, int x, Column column)
{
  int end = column.top, score = 0, best = 0;

  for (int y = column.top; y < column.bottom && (float) (best - score) <= longest_break (kind); y++)
    {
      const FwTexel texel = fw_bitmap_at (tile, x, y);

      if (! fw_texel_is_solid (texel) || fw_is_outline (tile, x, y))
        continue;
      score +=
          fw_mixture_distance (&kind->turf, texel) < fw_mixture_distance (&kind->earth, texel) ? 1 :
                                                                                                 -1;
      if (score > best)
        {
          best = score;
          end = y + 1;
        }
    }
  return end;
}

static void
sample (FwBitmap tile, int x, int from, int to, FwMixture *mixture)
{
  for (int y = from; y < to; y += 1 + (to - from) / SAMPLES)
    if (fw_bitmap_is_solid (tile, x, y) && ! fw_is_outline (tile, x, y))
      fw_mixture_add (mixture, fw_bitmap_at (tile, x, y));
}

/* Takes from the turf what is common in the earth. Returns the share that is left. */
static float
separate (FwGroundKind *kind)
{
  const FwMixture all = kind->turf;
  float           left = 0;

  fw_mixture_prune (&kind->earth, RARE);
  for (int i = 0; i < all.count; i++)
    if (fw_mixture_share (&kind->earth, all.colors[i], ALIKE) >
        RARER * fw_mixture_share (&all, all.colors[i], ALIKE))
      kind->turf.weights[i] = 0;
    else
      left += all.weights[i];
  fw_mixture_prune (&kind->turf, RARE);
  return left / fw_max (all.total, 1);
}

/* Returns the mean thickness of the columns, or 0 if the top is not level. */
static float
sample_ends (FwBitmap tile, int first, int step, FwGroundKind *kind)
{
  int highest = tile.height, lowest = 0, sum = 0, count = 0;

  for (int x = first; x < tile.width - first; x += step, count++)
    {
      const Column column = column_at (tile, x);
      const float  thickness = (float) (column.bottom - column.top);

      highest = fw_imin (highest, column.top);
      lowest = fw_imax (lowest, column.top);
      sum += column.bottom - column.top;
      sample (tile, x, column.top, column.top + 1 + fw_ceil (TOP_PART * thickness), &kind->turf);
      sample (tile, x, column.top + (int) (EARTH_FROM * thickness), column.bottom, &kind->earth);
    }
  return (float) ((lowest - highest) * count) <= LEVEL * (float) sum ? (float) sum / (float) count :
                                                                       0;
}

static bool
is_known (const FwGrounds *grounds, const FwGroundKind *kind)
{
  for (const FwGroundKind *other = grounds->kinds; other < grounds->kinds + grounds->count; other++)
    if (fw_mixture_distance (&other->turf, fw_mixture_mode (&kind->turf)) <= ALIKE &&
        fw_mixture_distance (&other->earth, fw_mixture_mode (&kind->earth)) <= ALIKE)
      return true;
  return false;
}

bool
fw_grounds_learn (FwGrounds *grounds, FwBitmap tile)
{
  const int    first = (int) (ENDS * (float) tile.width), step = 1 + tile.width / SAMPLES;
  FwGroundKind guess = { 0 }, kind = { 0 };
  const float  thickness = sample_ends (tile, first, step, &guess);
  float        bald = 0;
  int          columns = 0;

  if (thickness < 1 / THINNEST / 2 || separate (&guess) < OWN_COLORS ||
      fw_is_water (fw_mixture_mode (&guess.turf)))
    return false;

  /* Now that the two are told apart, the colors between them are learned as well. */
  guess.thickness = 0.5f * thickness;
  for (int x = first; x < tile.width - first; x += step, columns++)
    {
      const Column column = column_at (tile, x);
      const int    end = turf_end (&guess, tile, x, column);

      sample (tile, x, column.top, end, &kind.turf);
      sample (tile, x, end, column.bottom, &kind.earth);
      kind.thickness += (float) (end - column.top);
      bald += (float) (end - column.top) < THINNEST * thickness;
    }
  kind.thickness /= (float) columns;
  if (bald > MOST_BALD * (float) columns || kind.thickness > THICKEST * thickness ||
      separate (&kind) < OWN_COLORS)
    return false;
  if (grounds->count < FW_MAX_GROUNDS && ! is_known (grounds, &kind))
    grounds->kinds[grounds->count++] = kind;
  return true;
}

/* The share of earth that a tile of this kind has, if its shape fills @box. The end of a ledge is
 * a sliver of turf alone. */
static float
least_earth (const FwGroundKind *kind, FwBitmap tile, FwRect box)
{
  if (box.y == 0 && (float) box.width < 0.5f * kind->thickness)
    return 0;
  return box.y + box.height < tile.height && ! fw_is_foliage (fw_mixture_mode (&kind->turf)) ?
             SLAB_EARTH :
             LEAST_EARTH;
}

/* The share of the tile's colors that the kind has, or 0 without turf and this @least earth. */
static float
explain (const FwGroundKind *kind, const FwMixture *colors, float least)
{
  float turf = 0, earth = 0;

  for (int i = 0; i < colors->count; i++)
    {
      const float to_turf = fw_mixture_distance (&kind->turf, colors->colors[i]),
                  to_earth = fw_mixture_distance (&kind->earth, colors->colors[i]);

      if (fw_min (to_turf, to_earth) <= ALIKE)
        *(to_turf < to_earth ? &turf : &earth) += colors->weights[i] / colors->total;
    }
  return turf > 0 && earth >= least ? turf + earth : 0;
}

/* Of turf that hangs aslant, and so lies under earth in its column. */
static bool
is_tuft (const FwGroundKind *kind, FwTexel texel)
{
  return fw_is_foliage (texel) &&
         fw_mixture_distance (&kind->turf, texel) < fw_mixture_distance (&kind->earth, texel);
}

/* Returns the area, or 0 if it is too deep for turf. */
static int
mark_turf (const FwGroundKind *kind, FwBitmap tile, uint8_t *cap)
{
  int area = 0, columns = 0;

  for (int x = 0; x < tile.width; x++)
    {
      const Column column = column_at (tile, x);
      const int    end = turf_end (kind, tile, x, column);

      area += end - column.top;
      columns += end > column.top;
      for (int y = column.top; cap && y < column.bottom && (float) (y - end) < longest_break (kind);
           y++)
        cap[y * tile.width + x] = y < end ||
                                  (end > column.top && is_tuft (kind, fw_bitmap_at (tile, x, y)));
    }
  return (float) area <= DEEPEST * kind->thickness * (float) columns ? area : 0;
}

const FwGroundKind *
fw_grounds_find_turf (const FwGrounds *grounds, FwBitmap tile, uint8_t *cap)
{
  const FwMixture     colors = fw_mixture_of (tile);
  const FwRect        box = fw_bitmap_box (tile);
  const FwGroundKind *best = NULL;
  float               most = EXPLAINED;

  for (const FwGroundKind *kind = grounds->kinds; kind < grounds->kinds + grounds->count; kind++)
    {
      const float explained = explain (kind, &colors, least_earth (kind, tile, box));

      if (explained > most &&
          (float) mark_turf (kind, tile, NULL) >= fw_square (kind->thickness) * THINNEST)
        {
          most = explained;
          best = kind;
        }
    }
  if (best)
    mark_turf (best, tile, cap);
  return best;
}
