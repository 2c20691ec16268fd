/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "imgproc/histogram.h"
#include "snow/sources/guide/jambs.h"
#include "snow/sources/guide/openings.h"

/* Lengths are in fine cells. An opening is so wide, and between these times its height. A slimmer
 * one is a shutter. */
static const int   NARROWEST = 12, WIDEST = 150;
static const float FLATTEST = 2.6f, SLIMMEST = 0.36f;
/* The feet of its jambs differ by this much, and this part of its width; their heights by a factor.
 */
static const float UNEVEN = 3, STEEPEST = 0.25f, UNEQUAL = 2.5f;
/* The sill lies within so much of those feet, and this part of it is a level edge. A longer break
 * is no mullion, but the wall between two windows. */
static const int   LEEWAY = 5, MULLION = 8;
static const float ON_AN_EDGE = 0.6f, BROKEN = 0.25f;
/* A short sill says little of its tilt, and loses this much worth for that over its width. */
static const float TILT_DOUBT = 12;
/* The opening is looked at from so far above it, the wall from and to so far below, and the piers
 * up to so far beside it. The opening and the wall have this share of the mask. */
static const int   FRAME = 4, WALL_FROM = 7, WALL_TO = 15, PIER = 6;
static const float IN_A_WALL = 0.85f;
/* The opening differs from the wall by this much, and this many times as much as the wall varies.
 */
static const float DISTINCT = 0.1f, CALMER = 1.9f;
/* It is this much darker than the wall and the piers. What is redder than the last is brick or
 * paint. */
static const float UNDER_WALL = 0.03f, UNDER_PIERS = 0.07f, REDDEST = 0.28f;
/* What is this much darker than its piers below the sill too has only a sash bar there. */
static const float SASH = 0.06f;
/* A narrower one, or one that is not so dark, needs a twin: ALIKE in size by this factor, and so
 * little ASKEW from its row or column. */
static const int   PLAIN_WIDTH = 21;
static const float ALIKE = 1.35f, ASKEW = 0.15f;
/* A wall with less than this part of the usual brightness of walls is in a porch. */
static const float SHELTERED = 0.72f;

enum
{
  SAMPLES = 16,
  MOST_OPENINGS = 2048, /* bounds the time; photos have up to a tenth as many */
};

typedef struct
{
  FwJambs edges;
  FwPlane walls;
  float   darkest; /* of a wall in the open */
} Facade;

/* Means over some rows along a sill: of the color, of its distance from another, and of the mask.
 */
typedef struct
{
  float color[FW_WALL_CHANNELS], distance, wall;
} Band;

/* The cell of a sample along a sill, short of its jambs. */
static int
cell_of (const FwOpening *opening, int sample, int stride)
{
  const int x = opening->x[0] + 2 + (opening->x[1] - opening->x[0] - 4) * sample / (SAMPLES - 1);

  return fw_opening_row (opening, x) * stride + x;
}

/* The sill near two feet that best follows a level edge. Its worth is the share of it that does. */
static FwOpening
fit_sill (FwPlane level, FwJamb left, FwJamb right)
{
  FwOpening best = { .worth = 0 };

  for (int one = -LEEWAY; one <= LEEWAY; one++)
    for (int other = -LEEWAY; other <= LEEWAY; other++)
      {
        FwOpening tried = { .x = { left.x, right.x },
                            .y = { left.y + one, right.y + other },
                            .height = fw_imin (left.height, right.height) };

        tried.worth = -TILT_DOUBT * (float) abs (tried.y[1] - tried.y[0]) /
                      fw_square ((float) (right.x - left.x));
        for (int k = 0; k < SAMPLES; k++)
          tried.worth += level.values[cell_of (&tried, k, level.width)] / SAMPLES;
        if (tried.worth > best.worth)
          best = tried;
      }
  return best;
}

static bool
is_unbroken (FwPlane level, const FwOpening *opening)
{
  int gap = 0;

  for (int x = opening->x[0]; x <= opening->x[1] && gap <= MULLION; x++)
    gap = fw_plane_at (level, x, fw_opening_row (opening, x)) < BROKEN ? gap + 1 : 0;
  return gap <= MULLION;
}

static Band
measure_band (const Facade *facade, const FwOpening *opening, int from, int to, Band other)
{
  const int   stride = facade->walls.width;
  const float weight = 1 / (float) (SAMPLES * (to - from));
  Band        band = { .distance = 0 };

  for (int k = 0; k < SAMPLES; k++)
    for (int row = from, i = cell_of (opening, k, stride) + from * stride; row < to;
         row++, i += stride)
      {
        float square = 0;

        for (int c = 0; c < FW_WALL_CHANNELS; c++)
          {
            band.color[c] += weight * facade->edges.colors[c].values[i];
            square += fw_square (facade->edges.colors[c].values[i] - other.color[c]);
          }
        band.distance += weight * sqrtf (square);
        band.wall += weight * facade->walls.values[i];
      }
  return band;
}

/* The brightness of the wall or the frame beside the jambs, over some rows from the sill. The
 * darker side counts. */
static float
measure_piers (const Facade *facade, const FwOpening *opening, int from, int to)
{
  float brightest[2] = { 0, 0 };

  for (int end = 0; end < 2; end++)
    for (int off = 2; off <= PIER; off += 2)
      {
        float sum = 0;

        for (int k = 0; k < SAMPLES; k++)
          sum += fw_plane_at (facade->edges.colors[FW_WALL_LUMA],
                              opening->x[end] + (end ? off : -off),
                              opening->y[end] + from + (to - from) * k / SAMPLES);
        brightest[end] = fw_max (brightest[end], sum / SAMPLES);
      }
  return fw_min (brightest[0], brightest[1]);
}

/* Zeroes the worth of an opening that is not set in a wall, and sets is_plain. */
static void
judge (const Facade *facade, FwOpening *opening)
{
  const Band  wall = measure_band (facade, opening, WALL_FROM, WALL_TO, (Band) { .distance = 0 });
  const Band  spread = measure_band (facade, opening, WALL_FROM, WALL_TO, wall);
  const Band  inside = measure_band (facade, opening, -2 * opening->height / 3, 1 - FRAME, wall);
  const float piers = measure_piers (facade, opening, -FRAME - opening->height / 2, -FRAME);
  const bool  is_sash = wall.color[FW_WALL_LUMA] <
                       measure_piers (facade, opening, WALL_FROM, WALL_TO) - SASH;

  opening->worth *= ! is_sash && fw_min (wall.wall, inside.wall) > IN_A_WALL &&
                    wall.color[FW_WALL_LUMA] > facade->darkest && inside.distance > DISTINCT &&
                    inside.color[FW_WALL_RED] < REDDEST;
  opening->is_plain = opening->x[1] - opening->x[0] >= PLAIN_WIDTH &&
                      inside.distance > CALMER * spread.distance &&
                      inside.color[FW_WALL_LUMA] <
                          fw_min (wall.color[FW_WALL_LUMA] - UNDER_WALL, piers - UNDER_PIERS);
}

/* Moves one @end on along the sill for as long as there is glass above, past jambs that are faint.
 */
static void
widen (const Facade *facade, FwOpening *opening, int end)
{
  const FwPlane   level = facade->edges.level, luma = facade->edges.colors[FW_WALL_LUMA];
  const FwOpening core = *opening;
  const int       step = end ? 1 : -1;

  for (int x = core.x[end] + step;
       x >= 0 && x < level.width && abs (x - opening->x[end]) <= MULLION; x += step)
    {
      const int y = fw_opening_row (&core, x);

      if (y > 0 && y < level.height &&
          fw_plane_at (facade->edges.colors[FW_WALL_RED], x, y - WALL_FROM) < REDDEST &&
          fw_max (fw_plane_at (level, x, y - 1), fw_plane_at (level, x, y + 1)) > ON_AN_EDGE &&
          fw_plane_at (luma, x, y - WALL_FROM) < fw_plane_at (luma, x, y + WALL_FROM) - DISTINCT)
        {
          opening->x[end] = x;
          opening->y[end] = y;
        }
    }
}

/* One of no worth unless the two jambs frame an opening. */
static FwOpening
try_jambs (const Facade *facade, FwJamb left, FwJamb right)
{
  const int width = right.x - left.x, height = fw_imin (left.height, right.height);

  if (width < NARROWEST || width > WIDEST || (float) width > FLATTEST * (float) height ||
      (float) width < SLIMMEST * (float) height ||
      (float) abs (left.y - right.y) > UNEVEN + STEEPEST * (float) width ||
      (float) fw_imax (left.height, right.height) > UNEQUAL * (float) height ||
      fw_imin (left.y, right.y) - LEEWAY < 2 * height / 3 ||
      fw_imax (left.y, right.y) + LEEWAY + WALL_TO > facade->walls.height)
    return (FwOpening) { .worth = 0 };

  FwOpening opening = fit_sill (facade->edges.level, left, right);

  if (opening.worth < ON_AN_EDGE || ! is_unbroken (facade->edges.level, &opening))
    return (FwOpening) { .worth = 0 };
  opening.worth *= fw_square (opening.worth) * (float) width;
  judge (facade, &opening);
  return opening;
}

static bool
is_about (int one, int other)
{
  return (float) fw_imax (one, other) <= ALIKE * (float) fw_imin (one, other);
}

/* Windows of a size stand in rows and columns. */
static bool
has_plain_twin (FwOpenings openings, const FwOpening *one)
{
  for (const FwOpening *other = openings.all; other < openings.all + openings.count; other++)
    {
      const int across = abs (other->x[0] - one->x[0]), down = abs (other->y[0] - one->y[0]);
      const int width = one->x[1] - one->x[0];

      if (other->is_plain && is_about (width, other->x[1] - other->x[0]) &&
          is_about (one->height, other->height) && (across > width || down > one->height) &&
          (float) fw_imin (across, down) < UNEVEN + ASKEW * (float) fw_imax (across, down))
        return true;
    }
  return false;
}

FwOpenings
fw_openings_find (const FwView *view, FwPlane walls)
{
  const FwPlane fine_walls = fw_view_upsampled (view, walls);
  const Facade  facade = { fw_jambs_find (view, fine_walls), fine_walls,
                           SHELTERED * fw_plane_mean_by (view->luma, walls) };
  const FwJamb *end = facade.edges.jambs + facade.edges.count;
  const int     reach = (int) (UNEVEN + STEEPEST * (float) WIDEST);
  FwOpenings    found = { fw_arena_new (view->analysis->scratch, FwOpening, MOST_OPENINGS), 0 };

  for (const FwJamb *a = facade.edges.jambs; a < end; a++)
    for (const FwJamb *b = a + 1; b < end && b->y - a->y <= reach && found.count < MOST_OPENINGS;
         b++)
      {
        found.all[found.count] = a->x < b->x ? try_jambs (&facade, *a, *b) :
                                               try_jambs (&facade, *b, *a);
        found.count += found.all[found.count].worth > 0;
      }
  for (FwOpening *one = found.all; one < found.all + found.count; one++)
    one->worth *= one->is_plain || has_plain_twin (found, one);
  for (int k = 0; k < 2 * found.count; k++)
    widen (&facade, &found.all[k / 2], k % 2);
  return found;
}
