/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "imgproc/source.h"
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

typedef struct
{
  const FwAnalysis *analysis;
  const float      *color;
  int               length, across;
  bool              is_upright; /* the left or the right one */
  bool              is_far;     /* the right one or the bottom */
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
    change = fw_max (change, fabsf (sqrtf (fabsf (rgba[c])) - sqrtf (fabsf (side->color[c]))));
  return change < GRAIN;
}

/* How many of the @reach pixels inward along the probe @index have its color. */
static int
probe (const Side *side, int index, int reach)
{
  const FwAnalysis *analysis = side->analysis;
  const FwBlock    *mark = analysis->scratch->last;
  const int         along = (int) (((float) index + 0.5f) / PROBES * (float) side->length);
  const int         start = side->is_far ? side->across - reach : 0;
  float            *rgba = fw_arena_new (analysis->scratch, float, 4 * reach);
  int               depth = 0;

  fw_source_read (analysis->picture,
                  side->is_upright ? (FwRect) { start, along, reach, 1 } :
                                     (FwRect) { along, start, 1, reach },
                  FW_EDGES_CLAMP, FW_EDGES_CLAMP, analysis->kernels, analysis->scratch, rgba);
  while (depth < reach && is_plain (side, rgba + 4 * (side->is_far ? reach - 1 - depth : depth)))
    depth++;
  fw_arena_release (analysis->scratch, mark);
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

/* Whether the borders of one axis of this @size are alike, as those beside a door or a sign seldom
 * are. With any of the @other they make a frame. */
static bool
is_even (Depths depths, int size, Depths other)
{
  return fw_imin (depths.near, depths.far) > 0 &&
         (float) abs (depths.near - depths.far) <= UNEVEN * (float) size &&
         (other.near + other.far == 0 || (float) depths.near <= WIDEST_FRAME * (float) size);
}

/* The median of three corners, since one may have a speck. */
static void
find_color (const FwAnalysis *analysis, float color[3])
{
  float corners[3][4];

  for (int i = 0; i < 3; i++)
    fw_source_read_pixel (analysis->picture, (i == 1) * (analysis->picture->width - 1),
                          (i == 2) * (analysis->picture->height - 1), FW_EDGES_CLAMP,
                          analysis->kernels, corners[i]);
  for (int c = 0; c < 3; c++)
    color[c] = fw_clamp (corners[0][c], fw_min (corners[1][c], corners[2][c]),
                         fw_max (corners[1][c], corners[2][c]));
}

FwRect
fw_border_find_inside (const FwAnalysis *analysis)
{
  const int width = analysis->picture->width, height = analysis->picture->height;
  float     color[3];

  find_color (analysis, color);

  const Depths x = measure_pair ((Side) { analysis, color, height, width, .is_upright = true });
  const Depths y = measure_pair ((Side) { analysis, color, width, height, .is_upright = false });

  return is_even (x, width, y) || is_even (y, height, x) ?
             (FwRect) { x.near, y.near, width - x.near - x.far, height - y.near - y.far } :
             (FwRect) { 0, 0, width, height };
}
