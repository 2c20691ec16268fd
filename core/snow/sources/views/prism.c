/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/prism.h"

/* The lower outline slopes as in one of these ranges: up to the middle on a diamond or a hex that
 * stands on its point, and for about a quarter of the width on a hex that lies on its side. */
static const FwRamp POINTED = { 0.36f, 0.72f }, FLAT_BASED = { 0.85f, 2.3f };
/* It bulges by less than these pixels, and the part of the width below; a round thing does more. */
static const float BULGE = 0.6f;
/* On average it strays from that by less than these pixels and this part of the width. */
static const float STRAY = 0.42f, STRAY_OF_WIDTH = 0.008f;
static const int   NARROWEST = 12;
/* Grass may hang over this part of the width at each tip of a diamond, which is not judged. A hex
 * on its side has no such leeway: only its corners tell it from a round thing. */
static const int TIP_PARTS = 14;
/* Two outlines are compared over stretches of one in so many parts of the width. This share of
 * those must drop alike, within one in so many parts of it. */
static const float PARALLEL = 0.6f;
static const int   STRETCHES = 8, PARALLEL_WITHIN = 48;
/* Over fewer pixels than this, the steps of a slope are mostly level. */
static const int SHORTEST_STRETCH = 4;

/* An edge is measured this many pixels above and below, past any highlight along it. */
static const int EDGE_REACH = 2;
/* It is believed if its mean step is this many times the step's spread, to which noise is added. */
static const float BELIEVED = 0.8f, NOISE = 5;
/* Heights with this part of the best evidence are as good. */
static const float AS_GOOD = 0.93f;
/* Walls of a lower part of the width are taken from the outline, even if no edge shows. */
static const float SLAB = 0.3f;

static int
foot_of (FwBitmap tile, int x)
{
  int y = tile.height;

  while (y > 0 && ! fw_bitmap_is_solid (tile, x, y - 1))
    y--;
  return y;
}

/* Fits a line to the columns from @first up to @length from one side. Beyond them the outline must
 * be level. */
static bool
has_straight_foot (FwBitmap tile, bool right, int first, int length, FwRamp slopes)
{

  const float middle = 0.5f * (float) (first + length - 1);
  float       mean = 0, slope = 0, spread = 0, stray = 0, bulge = 0, arches = 0;

  for (int i = first; i < length; i++)
    {
      const float foot = (float) foot_of (tile, right ? tile.width - 1 - i : i);

      mean += foot / (float) (length - first);
      slope += foot * ((float) i - middle);
      spread += fw_square ((float) i - middle);
    }
  slope /= spread;
  for (int i = first; i < length; i++) /* the height of the parabola that fits as well */
    {
      const float arch = 1.0f / 3 - fw_square (2 * ((float) i - middle) / (float) (length - first));

      bulge += arch * ((float) foot_of (tile, right ? tile.width - 1 - i : i) - mean);
      arches += arch * arch;
    }
  for (int i = first; i < tile.width / 2; i++)
    stray += fw_square ((float) foot_of (tile, right ? tile.width - 1 - i : i) - mean -
                        slope * (fw_min ((float) i, (float) length - 0.5f) - middle));
  return slope >= slopes.from && slope <= slopes.to &&
         bulge / arches < BULGE + STRAY_OF_WIDTH * (float) tile.width &&
         sqrtf (2 * stray / (float) tile.width) < STRAY + STRAY_OF_WIDTH * (float) tile.width;
}

bool
fw_is_prism (FwBitmap tile)
{
  const int half = tile.width / 2, quarter = (tile.width + 2) / 4, tip = tile.width / TIP_PARTS;

  return tile.width >= NARROWEST && ((has_straight_foot (tile, false, tip, half, POINTED) &&
                                      has_straight_foot (tile, true, tip, half, POINTED)) ||
                                     (has_straight_foot (tile, false, 0, quarter, FLAT_BASED) &&
                                      has_straight_foot (tile, true, 0, quarter, FLAT_BASED)));
}

bool
fw_prism_has_foot_of (FwBitmap tile, FwBitmap model)
{
  const int step = fw_imax (tile.width / STRETCHES, SHORTEST_STRETCH);
  int       alike = 0;

  for (int x = step; x < tile.width; x++)
    alike += abs (foot_of (tile, x) - foot_of (tile, x - step) - foot_of (model, x) +
                  foot_of (model, x - step)) <= tile.width / PARALLEL_WITHIN;
  return (float) alike >= PARALLEL * (float) (tile.width - step);
}

typedef struct
{
  FwBitmap     tile;
  const float *feet;
} Prism;

static float
edge_at (const Prism *prism, FwWalls walls, int x)
{
  const float outward = fabsf (2 * ((float) x + 0.5f) / (float) prism->tile.width - 1);

  return prism->feet[x] - fw_mix ((float) walls.front,
                                  (float) (2 * x < prism->tile.width ? walls.left : walls.right),
                                  outward);
}

/* How steadily the color changes across the edge, on one half of the tile. */
static float
evidence (const Prism *prism, FwWalls walls, int side)
{
  const int half = prism->tile.width / 2;
  float     sums[3] = { 0 }, squares = 0, count = 0;

  for (int x = side * half; x < (side + 1) * half; x++)
    {
      const int     y = fw_floor (edge_at (prism, walls, x) + 0.5f);
      const FwTexel top = fw_bitmap_at (prism->tile, x, y - 1 - EDGE_REACH),
                    wall = fw_bitmap_at (prism->tile, x, y + EDGE_REACH - 1);
      const float steps[] = { (float) (top.red - wall.red), (float) (top.green - wall.green),
                              (float) (top.blue - wall.blue) };

      if (! fw_texel_is_solid (top) || ! fw_texel_is_solid (wall))
        continue;
      for (int c = 0; c < 3; c++)
        {
          sums[c] += steps[c];
          squares += fw_square (steps[c]);
        }
      count++;
    }
  if (2 * count < (float) half)
    return 0;

  const float mean = (fw_square (sums[0]) + fw_square (sums[1]) + fw_square (sums[2])) /
                     fw_square (count);

  return sqrtf (mean) / (sqrtf (fw_max (squares / count - mean, 0)) + NOISE);
}

/* Tries the walls that rise to the outline's corners, as those of a cube or a ramp do, or else
 * walls of one height, as a hex has. Of a run of heights that are believed, takes the middle. */
static bool
search (const Prism *prism, bool is_level, FwWalls *walls)
{
  const int highest = is_level ? fw_imin (walls->left, walls->right) :
                                 fw_imin (walls->left + walls->right, prism->tile.height);
  float     best = 0, sum = 0, weight = 0;

  for (int height = highest; height > EDGE_REACH; height--)
    {
      const FwWalls tried = is_level ? (FwWalls) { height, height, height } :
                                       (FwWalls) { walls->left, height, walls->right };
      const float   left = evidence (prism, tried, 0), right = evidence (prism, tried, 1);
      const float   score = fw_min (0.5f * (left + right),
                                    2 * fw_min (left, right) + 0.5f * BELIEVED);

      if (score < BELIEVED && best > 0 && is_level)
        break;
      if (score >= BELIEVED && score * AS_GOOD > best && ! is_level)
        sum = weight = 0;
      if (score >= BELIEVED && (is_level || score > AS_GOOD * best))
        {
          best = fw_max (best, score);
          sum += score * (float) height;
          weight += score;
        }
    }
  if (best == 0)
    return false;
  walls->front = (int) (sum / weight + 0.5f);
  if (is_level)
    walls->left = walls->right = walls->front;
  return true;
}

static int
side_height (FwBitmap tile, int x)
{
  int y = foot_of (tile, x), height = -1; /* the top face has begun to widen */

  while (fw_bitmap_is_solid (tile, x, --y))
    height++;
  return fw_imax (height, 0);
}

static Prism
prism_of (FwBitmap tile, FwArena *scratch)
{
  float *feet = fw_arena_new (scratch, float, tile.width);

  for (int x = 0; x < tile.width; x++)
    {
      const int reach = x > 0 && x + 1 < tile.width; /* which hides the steps of the pixels */

      feet[x] = 0.25f * (float) (foot_of (tile, x - reach) + 2 * foot_of (tile, x) +
                                 foot_of (tile, x + reach));
    }
  return (Prism) { tile, feet };
}

FwWalls
fw_prism_find_walls (FwBitmap tile, FwArena *scratch)
{
  const Prism prism = prism_of (tile, scratch);
  FwWalls     walls = { side_height (tile, 1) - 1, 0, side_height (tile, tile.width - 2) - 1 };
  const int   lower = fw_imin (walls.left, walls.right);

  if (fw_imax (walls.left, walls.right) > EDGE_REACH &&
      (search (&prism, false, &walls) || search (&prism, true, &walls)))
    return walls;
  return lower > EDGE_REACH && (float) lower < SLAB * (float) tile.width ?
             (FwWalls) { walls.left, lower, walls.right } :
             (FwWalls) { 0 };
}

void
fw_prism_trace_edge (FwBitmap tile, FwWalls walls, float *edge, FwArena *scratch)
{
  const Prism prism = prism_of (tile, scratch);

  for (int x = 0; x < tile.width; x++) /* above the blend along it */
    edge[x] = edge_at (&prism, walls, x) - 1 + (walls.front ? 0 : (float) tile.height);
}
