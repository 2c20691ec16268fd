/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/sources/guide/skirts.h"

/* Unlike a wall, a rounded body has at least a TRACE of roof all over, within some cells. */
static const float TRACE = 0.02f, TRACE_WINDOW = 5;
/* Unlike steps, it stands clear of the ground, which is DIM so many cells below it. */
static const FwRamp DIM = { 0.62f, 0.45f };
static const int    BELOW = 2;
/* A body of fewer cells is too far off to show creases. */
static const int SMALLEST = 28;
/* The skirt begins this far down it, and below any TRUE_TOP, such as a hood, a deck or a tread. */
static const FwRamp LOW = { 0.5f, 0.62f };
static const float  TRUE_TOP = 0.94f;
/* A top that is DEEP, by that trace, is no crease either, though the guide be less sure of it. */
static const FwRamp DEEP = { 0.36f, 0.46f };
/* Columns are judged one by one, and then AGREE over some cells. Fewer cells are a SPECK. */
static const FwRamp AGREE = { 0.25f, 0.45f };
static const float  AGREE_WINDOW = 5, SPECK = 350;

/* The height of the body that stands on the cell @foot; 0 if none does. */
static int
measure_body (const FwPlane kinds[FW_GUIDE_KINDS], FwPlane trace, int foot)
{
  const float *roof = kinds[FW_GUIDE_ROOF].values, *wall = kinds[FW_GUIDE_WALL].values;
  int          i = foot, wheels = 0, body = 0;

  if (roof[foot] > wall[foot])
    return 0;
  for (; i >= 0 && roof[i] + wall[i] > 0.3f && trace.values[i] <= TRACE; i -= trace.width)
    wheels++;
  for (; i >= 0 && roof[i] + wall[i] > 0.3f && trace.values[i] > TRACE; i -= trace.width)
    body++;
  return body > wheels && wheels + body >= SMALLEST ? wheels + body : 0;
}

FwPlane
fw_guide_find_skirts (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane light)
{
  const FwPlane  skirts = fw_view_plane (view, view->analysis->scratch);
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  ground = kinds[FW_GUIDE_GROUND], roof = kinds[FW_GUIDE_ROOF];
  const FwPlane  trace = fw_view_blurred (view, roof, TRACE_WINDOW);

  for (int foot = 0; foot < view->size - BELOW * view->width; foot++)
    if (ground.values[foot] <= 0.5f && ground.values[foot + view->width] > 0.5f)
      {
        const float dim = fw_ramp (DIM, light.values[foot + BELOW * view->width]);
        const int   height = dim > 0 ? measure_body (kinds, trace, foot) : 0;

        for (int up = 0, i = foot; up < height && roof.values[i] < TRUE_TOP; up++, i -= view->width)
          skirts.values[i] = dim * fw_ramp (LOW, 1 - (float) up / (float) height);
      }
  fw_view_blur (view, skirts, AGREE_WINDOW);
  for (int i = 0; i < view->size; i++)
    skirts.values[i] = fw_ramp (AGREE, skirts.values[i]) * (1 - fw_ramp (DEEP, trace.values[i]));
  fw_plane_drop_specks (skirts, 0, skirts, SPECK, view->analysis->scratch);
  fw_arena_release (view->analysis->scratch, mark);
  return skirts;
}
