/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/sprite/piles/trace.h"

/* A ridge lower than this carries nothing at any level. */
static const float LOWEST_RIDGE = 0.18f;
/* A line may step this far from column to column: in cells, or in features if that is more. The
 * silhouette may step further, so that grass and needles carry one blanket. */
static const float STEP = 2.6f, RAGGED_STEP = 0.7f, RIDGE_STEP = 1.6f;
/* How far lines are followed beyond a border that wraps, in depths, and at most in cells or for
 * one repeat of the picture. */
static const float APRON = 8, WIDEST_APRON = 128;
/* A line crowds the pile of another if it has this part of its strength, counted up to a limit. */
static const float RIVAL = 0.7f, RIVAL_LIMIT = 1.4f;

/* Half of the planes' extent along the frame's two axes. */
static FwVector
half_extent (const FwProxy *proxy, FwVector margin)
{
  const float width = 0.5f * (float) proxy->alpha.width + margin.x,
              height = 0.5f * (float) proxy->alpha.height + margin.y;
  const float across = fabsf (proxy->fall.x), down = fabsf (proxy->fall.y);

  return (FwVector) { down * width + across * height, across * width + down * height };
}

FwVector
fw_upright_place (const FwProxy *proxy, float column, float row)
{
  const FwVector half = half_extent (proxy, (FwVector) { 0, 0 }), fall = proxy->fall;
  const float    u = column + 0.5f - half.x, v = row + 0.5f - half.y;

  return (FwVector) { 0.5f * (float) proxy->alpha.width + u * fall.y + v * fall.x,
                      0.5f * (float) proxy->alpha.height - u * fall.x + v * fall.y };
}

/* Narrows @rows to those at which start + row * step lies within @margin of 0..@size. */
static void
clip_rows (float start, float step, int size, float margin, float rows[2])
{
  if (fabsf (step) > 1e-6f)
    {
      const float a = (-margin - start) / step, b = ((float) size + margin - start) / step;

      rows[0] = fw_max (rows[0], fw_min (a, b));
      rows[1] = fw_min (rows[1], fw_max (a, b));
    }
}

typedef struct
{
  FwTrace  trace;
  int      room;
  FwArena *scratch;
} Collector;

static void
collect (Collector *collector, int column, float row, float strength)
{
  FwTrace *trace = &collector->trace;

  if (trace->count == collector->room)
    {
      collector->room *= 2;
      trace->points = memcpy (fw_arena_reserve (collector->scratch, (size_t) collector->room,
                                                sizeof (FwTracePoint)),
                              trace->points, (size_t) trace->count * sizeof (FwTracePoint));
    }
  trace->points[trace->count++] = (FwTracePoint) { column, row, strength, 1e7f, -1, false };
}

static void
scan_column (const FwProxy *proxy, FwPlane plane, FwTraceGoal goal, int column, FwVector apron,
             Collector *collector)
{
  const FwVector start = fw_upright_place (proxy, (float) column, 0), fall = proxy->fall;
  const bool     on_centers = fall.x == 0 || fall.y == 0;
  float          rows[2] = { -1e7f, 1e7f };
  float          before = 0, here = 0;

  clip_rows (start.x, fall.x, plane.width, apron.x, rows);
  clip_rows (start.y, fall.y, plane.height, apron.y, rows);
  for (int first = fw_ceil (rows[0]), row = first; (float) row <= rows[1]; row++)
    {
      const float x = start.x + (float) row * fall.x, y = start.y + (float) row * fall.y;
      const float after = on_centers ? fw_plane_at (plane, fw_floor (x), fw_floor (y)) :
                                       fw_plane_sample (plane, x, y);

      if (goal == FW_TRACE_TOPS && row > first && here < 0.5f && after >= 0.5f)
        collect (collector, column, (float) row - (after - 0.5f) / (after - here), 1);
      if (goal == FW_TRACE_RIDGES && row > first + 1 && here > LOWEST_RIDGE && here > before &&
          here >= after)
        collect (collector, column,
                 (float) row - 1 + 0.5f * (after - before) / ((here - before) + (here - after)),
                 here);
      before = here;
      here = after;
    }
}

static void
measure_gaps (FwTracePoint *points, int first, int end)
{
  for (int i = first; i < end; i++)
    for (int j = fw_imax (i - 2, first); j <= i + 2 && j < end; j++)
      if (j != i && points[j].strength > RIVAL * fw_min (points[i].strength, RIVAL_LIMIT))
        points[i].gap = fw_min (points[i].gap, fabsf (points[j].row - points[i].row));
}

/* The point among @from..@to that is nearest to @row, searching down from @from. */
static int
nearest (const FwTracePoint *points, int from, int to, float row)
{
  while (from + 1 < to && fabsf (points[from + 1].row - row) < fabsf (points[from].row - row))
    from++;
  return from;
}

/* Joins the points of two columns that are each other's nearest. */
static void
link_columns (FwTracePoint *points, int left, int right, int end, float step)
{
  for (int i = left, j = right, back = left; i < right && right < end; i++)
    {
      j = nearest (points, j, end, points[i].row);
      back = nearest (points, back, right, points[j].row);
      if (back == i && fabsf (points[j].row - points[i].row) <= step)
        {
          points[i].next = j;
          points[j].follows = true;
        }
    }
}

/* An opaque texture has no tops, and a smooth one no ridges. The slack is for rounding. */
static bool
may_have_lines (FwPlane plane, FwTraceGoal goal)
{
  static const float SLACK = 0.01f;

  for (int i = 0; i < fw_plane_size (plane); i++)
    if (goal == FW_TRACE_TOPS ? plane.values[i] < 0.5f + SLACK :
                                plane.values[i] > LOWEST_RIDGE - SLACK)
      return true;
  return false;
}

FwTrace
fw_trace (const FwProxy *proxy, FwPlane plane, FwTraceGoal goal)
{
  const float repeat = fw_min ((float) fw_imax (plane.width, plane.height),
                               proxy->analysis->widest_apron / proxy->cell.x);
  const float reach =
      ceilf (fw_min (APRON * fw_max (proxy->analysis->depth / proxy->cell.x, proxy->scale),
                     fw_min (WIDEST_APRON, repeat)));
  const FwVector apron = { plane.wrap_x ? reach : 0, plane.wrap_y ? reach : 0 };
  const float    middle = half_extent (proxy, (FwVector) { 0, 0 }).x,
              half = half_extent (proxy, apron).x;
  const float step = goal == FW_TRACE_TOPS ? fw_max (STEP, RAGGED_STEP * proxy->scale) : RIDGE_STEP;
  Collector   collector = { { fw_arena_new (proxy->analysis->scratch, FwTracePoint, 256), 0 },
                            256,
                            proxy->analysis->scratch };
  int         left = 0;

  if (! may_have_lines (plane, goal))
    return collector.trace;
  for (int column = fw_floor (middle - half); (float) column < middle + half; column++)
    {
      const int right = collector.trace.count;

      scan_column (proxy, plane, goal, column, apron, &collector);
      measure_gaps (collector.trace.points, right, collector.trace.count);
      link_columns (collector.trace.points, left, right, collector.trace.count, step);
      left = right;
    }
  return collector.trace;
}
