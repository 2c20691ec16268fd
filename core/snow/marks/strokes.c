/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/flood.h"
#include "imgproc/morphology.h"
#include "snow/marks/strokes.h"

/* The weight of light beside hue, the change between neighbors that costs nothing, and the sum of
 * changes beyond that at which the rim stops. */
static const float SHADING = 0.6f, GRAIN = 0.05f, EDGE = 0.2f;
/* The rim goes on all the same while it has about the color that it started from. */
static const float ALIKE = 0.2f;
/* A cell is by an edge if this share of some cells round it lies beyond one. */
static const FwRamp BY_AN_EDGE = { 0.04f, 0.2f };
static const float  EDGE_REACH = 4;

/* Lumps take at most this part of the radius, and so many cells. */
static const float LUMPS = 0.48f, LARGEST_LUMPS = 9;
/* They leave a cap this many cells of it, or thin strokes side by side would have dents. */
static const float SMOOTH_UP_TO = 3;
/* A blurred region has this much at so many sigmas within its outline. */
static const float WITHIN = 0.93f, SIGMAS = 1.5f;

typedef struct
{
  const FwStrokeCanvas *canvas;
  FwPlane               sign;  /* of the latest stroke over each cell */
  FwPlane               under; /* that of an earlier one, in case this one does not take the cell */
  FwPlane               cost;  /* 0 in the middle of that stroke, and otherwise 1 */
  FwPlane               room, pressure;
  FwPlane               whole; /* the room without lumps */
} Paint;

/* For a cell that lies so far @inside a brush. */
static void
make_room (FwPlane room, int cell, float inside)
{
  room.values[cell] = fw_max (room.values[cell], fw_saturate (inside + 1));
}

static void
lay (const Paint *paint, FwPlacedStroke stroke)
{
  const FwStrokeCanvas *canvas = paint->canvas;
  const FwRect          box = canvas->box;
  const FwVector        cell = { (float) box.width / (float) paint->sign.width,
                                 (float) box.height / (float) paint->sign.height };
  const float           sign = stroke.snow ? 1 : -1, thinnest = canvas->thinnest * cell.x;
  const FwRect          pixels = fw_rect_grow (fw_stroke_bounds (&stroke), fw_ceil (thinnest));
  const FwRect          cells =
      fw_rect_intersect (fw_rect_around ((float) (pixels.x - box.x) / cell.x,
                                         (float) (pixels.y - box.y) / cell.y,
                                         (float) (pixels.x + pixels.width - box.x) / cell.x,
                                         (float) (pixels.y + pixels.height - box.y) / cell.y),
                         (FwRect) { 0, 0, paint->sign.width, paint->sign.height });

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x, i = y * paint->sign.width + x; x < cells.x + cells.width; x++, i++)
      {
        const FwStrokeSpot at = fw_stroke_spot (&stroke,
                                                (float) box.x + ((float) x + 0.5f) * cell.x,
                                                (float) box.y + ((float) y + 0.5f) * cell.y);
        /* The Clear brush has lumps only where it cuts through a blanket, and smaller ones. */
        const float lump = canvas->lumps.values ?
                               canvas->lumps.values[i] *
                                   (stroke.snow ? 1 : canvas->lying.values[i] / 2) *
                                   fw_min (LUMPS * at.radius, LARGEST_LUMPS * cell.x) :
                               0;
        const float radius = fw_max (at.radius - lump, thinnest);

        if (stroke.snow)
          {
            const float reach = fw_max (radius, fw_min (at.radius, SMOOTH_UP_TO * cell.x));

            make_room (paint->room, i, (reach - at.distance) / cell.x - canvas->inset);
            make_room (paint->whole, i, (at.radius - at.distance) / cell.x - canvas->inset);
          }
        if (at.distance > radius)
          continue;
        if (paint->sign.values[i] != sign)
          {
            if (paint->cost.values[i] == 0)
              paint->under.values[i] = paint->sign.values[i];
            paint->sign.values[i] = sign;
            paint->cost.values[i] = 1;
            paint->pressure.values[i] = 0;
          }
        paint->pressure.values[i] =
            fw_max (paint->pressure.values[i],
                    fw_saturate ((radius - at.distance) /
                                 fw_max (radius - FW_STROKE_CORE * at.radius, 1)));
        if (at.distance <= fw_max (FW_STROKE_CORE * at.radius, thinnest))
          paint->cost.values[i] = 0;
      }
}

/* Lumps belong on the outline of all the snowy strokes, not between two of them. */
static void
close_slits (const Paint *paint, FwArena *scratch)
{
  fw_plane_erode (paint->whole, (int) LARGEST_LUMPS, (int) LARGEST_LUMPS, scratch);
  for (int i = 0; i < fw_plane_size (paint->whole); i++)
    if (paint->whole.values[i] == 1)
      {
        paint->room.values[i] = 1;
        if (paint->sign.values[i] == 0)
          paint->sign.values[i] = 1;
      }
}

static float
step_cost (const void *data, int start, int from, int to)
{
  const Paint    *paint = data;
  const FwColors *colors = &paint->canvas->colors;

  if (paint->sign.values[to] != paint->sign.values[start])
    return 1;
  return fw_smoothstep (0, ALIKE, fw_colors_distance (colors, start, to, SHADING)) *
         fw_max (fw_colors_distance (colors, from, to, SHADING) - GRAIN, 0) / EDGE;
}

/* At least WITHIN where the strokes and what is @lying together leave room for the inset. */
static FwPlane
find_inner (const Paint *paint, FwPlane lying, const FwAnalysis *analysis)
{
  const FwPlane inner = fw_plane_copy (paint->sign, analysis->scratch);

  for (int i = 0; i < fw_plane_size (inner); i++)
    inner.values[i] = fw_max (fabsf (inner.values[i]), lying.values ? lying.values[i] : 0);
  if (paint->canvas->inset > 0)
    fw_plane_blur (inner, paint->canvas->inset / SIGMAS, analysis->kernels, analysis->scratch);
  return inner;
}

/* A bare stroke has its full effect right up to an edge that stopped it. */
static void
press_to_edges (const Paint *paint, const int *starts, FwPlane swept, const FwAnalysis *analysis)
{
  const FwPlane stopped = fw_plane_new (swept, analysis->scratch);
  float        *pressure = paint->pressure.values;

  for (int i = 0; i < fw_plane_size (swept); i++)
    stopped.values[i] = paint->sign.values[i] < 0 && starts[i] < 0;
  fw_plane_blur (stopped, EDGE_REACH, analysis->kernels, analysis->scratch);
  for (int i = 0; i < fw_plane_size (swept); i++)
    pressure[i] = fw_min (pressure[i] + swept.values[i] * fw_ramp (BY_AN_EDGE, stopped.values[i]),
                          1);
}

FwStrokeMarks
fw_strokes_draw (const FwAnalysis *analysis, const FwStrokeCanvas *canvas, FwPlane marks)
{
  if (analysis->stroke_count == 0)
    return (FwStrokeMarks) { 0 };

  FwArena            *scratch = analysis->scratch;
  const FwStrokeMarks done = { fw_plane_new (marks, scratch), fw_plane_new (marks, scratch),
                               fw_plane_new (marks, scratch), fw_plane_new (marks, scratch) };
  const FwBlock      *mark = scratch->last;
  const Paint         paint = { canvas,
                                fw_plane_new (marks, scratch),
                                fw_plane_new (marks, scratch),
                                fw_plane_new (marks, scratch),
                                done.room,
                                done.pressure,
                                fw_plane_new (marks, scratch) };

  for (int i = 0; i < fw_plane_size (marks); i++)
    paint.cost.values[i] = 1;
  for (int i = 0; i < analysis->stroke_count; i++)
    lay (&paint, analysis->strokes[i]);
  if (canvas->lumps.values)
    close_slits (&paint, scratch);

  const int    *starts = fw_flood (paint.cost, 1, step_cost, &paint, scratch);
  const FwPlane inner[] = { find_inner (&paint, (FwPlane) { 0 }, analysis),
                            find_inner (&paint, canvas->lying, analysis) };

  for (int i = 0; i < fw_plane_size (marks); i++)
    {
      const float taken = (starts[i] >= 0 ? paint.sign : paint.under).values[i];
      const float sign = inner[taken > 0].values[i] < WITHIN ? 0 : taken;

      if (sign != 0)
        marks.values[i] = sign;
      if (sign * paint.sign.values[i] < 0)
        done.pressure.values[i] = 1;
      done.laid.values[i] = sign > 0;
      done.swept.values[i] = sign < 0;
    }
  press_to_edges (&paint, starts, done.swept, analysis);
  fw_arena_release (scratch, mark);
  return done;
}
