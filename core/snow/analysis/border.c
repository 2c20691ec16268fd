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
/* This share of the probes must stop on one line, to within a pixel and this part of the picture. A
 * caption stops some early, and a white sky lets some through. */
static const float AGREEING = 0.55f, STRAIGHT = 1e-3f;
/* Opposite borders differ by up to this part of the picture, and a frame is up to this part wide.
 */
static const float UNEVEN = 0.02f, WIDEST_FRAME = 0.13f;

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

/* How many of the @reach pixels inward from a place @along the side have its color. */
static int
probe (const Side *side, int along, int reach)
{
  const FwAnalysis *analysis = side->analysis;
  const FwBlock    *mark = analysis->scratch->last;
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

/* 0 if the side has no border. */
static int
measure (const Side *side)
{
  const int reach = fw_ceil (DEEPEST * (float) side->across);
  const int slack = 1 + (int) (STRAIGHT * (float) side->across);
  int       depths[PROBES], best = 0, most = (int) (AGREEING * PROBES);

  for (int i = 0; i < PROBES; i++)
    {
      const int along = (int) (((float) i + 0.5f) / PROBES * (float) side->length);

      depths[i] = probe (side, along, 1) ? probe (side, along, reach) : 0;
    }
  for (int i = 0; i < PROBES; i++)
    {
      int votes = 0;

      for (int k = 0; k < PROBES; k++)
        votes += depths[k] >= depths[i] && depths[k] <= depths[i] + slack;
      if (votes > most && depths[i] < reach)
        {
          most = votes;
          best = depths[i];
        }
    }
  return best;
}

/* Both are 0 unless @side and the one opposite have a border. */
static Depths
measure_pair (Side side)
{
  side.is_far = true;

  const int far = measure (&side);

  side.is_far = false;

  const int near = far ? measure (&side) : 0;

  return (Depths) { near, near ? far : 0 };
}

/* Whether the borders of one axis of this @size are alike, as those beside a door or a sign seldom
 * are. With those of the @other they make a frame. */
static bool
is_even (Depths depths, int size, Depths other)
{
  return depths.near > 0 && (float) abs (depths.near - depths.far) <= UNEVEN * (float) size &&
         (other.near == 0 || (float) depths.near <= WIDEST_FRAME * (float) size);
}

FwRect
fw_border_find_inside (const FwAnalysis *analysis)
{
  const int width = analysis->picture->width, height = analysis->picture->height;
  float     color[4];

  fw_source_read_pixel (analysis->picture, 0, 0, FW_EDGES_CLAMP, analysis->kernels, color);

  const Depths x = measure_pair ((Side) { analysis, color, height, width, .is_upright = true });
  const Depths y = measure_pair ((Side) { analysis, color, width, height, .is_upright = false });

  return is_even (x, width, y) || is_even (y, height, x) ?
             (FwRect) { x.near, y.near, width - x.near - x.far, height - y.near - y.far } :
             (FwRect) { 0, 0, width, height };
}
