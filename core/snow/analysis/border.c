/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "snow/analysis/border.h"

enum
{
  PROBES = 32, /* run inward from each side */
};

/* A border is up to this part of the picture deep, and its square roots vary by less than this. */
static const float DEEPEST = 0.38f, GRAIN = 0.07f;
/* This share of the probes must start in it, as they do not beside a house under a plain sky. */
static const float PLAIN = 0.85f;
/* Of those that stop, this share must do so on one line, to within a pixel and this part of the
 * picture. A caption stops some early, and a white sky lets some through. */
static const float AGREEING = 0.6f, STRAIGHT = 1e-3f;
static const int   FEWEST = 10;
/* Opposite borders differ by up to this part of the picture, and a frame is up to this part wide.
 */
static const float UNEVEN = 0.02f, WIDEST_FRAME = 0.13f;
/* In a wider border this share of the probes must stop, as they do not in the sky round a tower. */
static const float STOPPING = 0.7f;
static const float BLACK = 2.5e-3f;

typedef struct
{
  const FwSource  *picture;
  const FwKernels *kernels;
  FwArena         *scratch;
  float            color[3]; /* of its border */
} Print;

typedef struct
{
  const Print *print;
  int          length, across;
  bool         is_upright; /* the left or the right one */
  bool         is_far;     /* the right one or the bottom */
} Side;

typedef struct
{
  int near, far;
} Depths;

static bool
is_plain (const Side *side, const float *rgba)
{
  float change = 0;

  for (int c = 0; c < 3; c++)
    change = fw_max (change,
                     fabsf (sqrtf (fabsf (rgba[c])) - sqrtf (fabsf (side->print->color[c]))));
  return change < GRAIN;
}

/* How many of the @reach pixels inward along the probe @index have its color. */
static int
probe (const Side *side, int index, int reach)
{
  const Print   *print = side->print;
  const FwBlock *mark = print->scratch->last;
  const int      along = (int) (((float) index + 0.5f) / PROBES * (float) side->length);
  const int      start = side->is_far ? side->across - reach : 0;
  float         *rgba = fw_arena_new (print->scratch, float, 4 * reach);
  int            depth = 0;

  fw_source_read (print->picture,
                  side->is_upright ? (FwRect) { start, along, reach, 1 } :
                                     (FwRect) { along, start, 1, reach },
                  FW_EDGES_CLAMP, FW_EDGES_CLAMP, print->kernels, print->scratch, rgba);
  while (depth < reach && is_plain (side, rgba + 4 * (side->is_far ? reach - 1 - depth : depth)))
    depth++;
  fw_arena_release (print->scratch, mark);
  return depth;
}

/* The depth at which most of the @count probes stopped; 0 if they do not agree. */
static int
vote (const int *depths, int count, int slack)
{
  int best = 0, most = fw_imax ((int) (AGREEING * (float) count), FEWEST);

  for (int i = 0; i < count; i++)
    {
      int votes = 0;

      for (int k = 0; k < count; k++)
        votes += depths[k] >= depths[i] && depths[k] <= depths[i] + slack;
      if (votes > most)
        {
          most = votes;
          best = depths[i];
        }
    }
  return best;
}

/* 0 if the side has no border. */
static int
measure (const Side *side)
{
  const int reach = fw_ceil (DEEPEST * (float) side->across);
  int       depths[PROBES], plain = 0, stopped = 0;

  for (int i = 0; i < PROBES; i++)
    plain += probe (side, i, 1);
  if ((float) plain < PLAIN * PROBES)
    return 0;
  for (int i = 0; i < PROBES; i++)
    {
      depths[stopped] = probe (side, i, reach);
      stopped += depths[stopped] < reach;
    }

  const int depth = vote (depths, stopped, 1 + (int) (STRAIGHT * (float) side->across));

  return (float) depth <= WIDEST_FRAME * (float) side->across ||
                 (float) stopped >= STOPPING * PROBES ?
             depth :
             0;
}

static Depths
measure_pair (Side near)
{
  Side far = near;

  far.is_far = true;
  return (Depths) { measure (&near), measure (&far) };
}

/* Whether the @pair of one axis of this @size makes a border, with those of the @other. Two bars
 * are alike, as the walls beside a door seldom are, and a frame is narrow. */
static bool
is_border (Depths pair, int size, Depths other)
{
  if (pair.near == 0 || pair.far == 0)
    return false;
  return other.near + other.far == 0 ?
             (float) abs (pair.near - pair.far) <= UNEVEN * (float) size :
             (float) fw_imax (pair.near, pair.far) <= WIDEST_FRAME * (float) size;
}

/* The median of the two lower corners and an upper one, since one may have a speck. */
static void
find_color (Print *print)
{
  float corners[3][4];

  for (int i = 0; i < 3; i++)
    fw_source_read_pixel (print->picture, (i == 1) * (print->picture->width - 1),
                          (i < 2) * (print->picture->height - 1), FW_EDGES_CLAMP, print->kernels,
                          corners[i]);
  for (int c = 0; c < 3; c++)
    print->color[c] = fw_clamp (corners[0][c], fw_min (corners[1][c], corners[2][c]),
                                fw_max (corners[1][c], corners[2][c]));
}

FwRect
fw_border_find_inside (const FwSource *picture, const FwKernels *kernels, FwArena *scratch)
{
  const int width = picture->width, height = picture->height;
  Print     print = { picture, kernels, .scratch = scratch };

  find_color (&print);

  const Depths x = measure_pair ((Side) { &print, height, width, .is_upright = true });
  const Depths y = measure_pair ((Side) { &print, width, height, .is_upright = false });
  /* The bar above a night sky cannot be seen. */
  const bool has_black_foot = y.far > 0 &&
                              fw_brightest (print.color[0], print.color[1], print.color[2]) < BLACK;

  return is_border (x, width, y) || is_border (y, height, x) || has_black_foot ?
             (FwRect) { x.near, y.near, width - x.near - x.far, height - y.near - y.far } :
             (FwRect) { 0, 0, width, height };
}
