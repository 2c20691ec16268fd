/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/flood.h"
#include "imgproc/specks.h"
#include "snow/analysis/weather.h"
#include "snow/marks/photo-strokes.h"

/* A photo's mattes stray this many cells from a mark. */
static const float FRAY = 1.5f;
/* The sizes, in cells, of the lumps along a snowy stroke, and their shares at full roughness. */
static const float  LUMP_SIZES[] = { 19, 7 }, LUMP_SHARES[] = { 1.7f, 0.8f };
static const FwRamp APART = { 0.1f, 0.02f };
/* A limb is up to this many cells long, and has this share of its figure within its edges. */
static const float  LIMB = 40;
static const FwRamp JOINED = { 0.08f, 0.2f };
/* A stroke is on leaves, rock or a figure if most of it is, over this many cells. */
static const float AIM_WINDOW = 12;
/* A thing counts as covered if fewer cells than this stick out of the brush. */
static const float STUB = 30;

/* There are none beside the @blanket, where they would leave holes in the snow. */
static FwPlane
draw_lumps (const FwView *view, FwPlane blanket)
{
  const FwPlane       near = fw_view_blurred (view, blanket, LUMP_SIZES[1]);
  const FwSnowParams *params = view->analysis->params;
  const FwPlane       lumps = fw_view_plane (view, view->analysis->scratch);

  for (int k = 0; k < FW_LENGTH (LUMP_SIZES); k++)
    {
      const FwNoise noise = fw_noise ((uint32_t) params->seed + FW_SEED_LUMPS + (uint32_t) k,
                                      (FwVector) { LUMP_SIZES[k], LUMP_SIZES[k] },
                                      (FwVector) { 0, 0 });

      view->kernels->add_noise (&noise, (FwRect) { 0, 0, view->width, view->height },
                                LUMP_SHARES[k] * (float) params->roughness, lumps.values);
    }
  for (int i = 0; i < view->size; i++)
    lumps.values[i] = fw_saturate (0.8f * (float) params->roughness + lumps.values[i]) *
                      fw_max (blanket.values[i], fw_ramp (APART, near.values[i]));
  return lumps;
}

static bool
is_under_middle (const FwLabels *labels, int cell)
{
  return labels->brushed.values[cell] > 0 && labels->pressure.values[cell] == 1;
}

/* Takes the Snow brush's rim off a figure, unless its middle is mostly on that too. @old_pins are
 * the marks from before the strokes. */
static void
spare_figures (const FwView *view, FwPlane old_pins, FwLabels *labels)
{
  const FwPlane middle = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    middle.values[i] = is_under_middle (labels, i);

  const FwPlane meant = fw_normalized_blur (labels->figures, middle, AIM_WINDOW, view->kernels,
                                            view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    if (labels->brushed.values[i] > middle.values[i] && labels->figures.values[i] > 0.5f &&
        meant.values[i] < 0.5f)
      {
        labels->brushed.values[i] = 0;
        labels->pinned.values[i] = old_pins.values[i];
      }
}

static bool
is_on_a_thing (const FwLabels *labels, int cell)
{
  return labels->ground.values[cell] + labels->water.values[cell] <= 0.5f;
}

/* 1 on each thing in the ground that the Snow brush's middle touches and its outline contains. */
static FwPlane
find_covered (const FwView *view, const FwLabels *labels)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane covered = fw_view_plane (view, scratch), standing = fw_view_plane (view, scratch),
                open = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const bool is_thing = is_on_a_thing (labels, i);

      open.values[i] = ! is_thing;
      covered.values[i] = is_thing && is_under_middle (labels, i);
      standing.values[i] = is_thing && ! fw_labels_is_under_snow_brush (labels, i);
    }
  fw_plane_drop_specks (standing, 0.5f, standing, STUB, scratch);
  fw_flood_region (covered, open, scratch);
  fw_flood_region (standing, open, scratch);
  for (int i = 0; i < view->size; i++)
    covered.values[i] *= 1 - standing.values[i];
  return covered;
}

/* Such a thing is gone, with its rim and its shade, though the brush stopped at edges within it. */
static void
bury_islands (const FwView *view, FwLabels *labels)
{
  const FwPlane covered = find_covered (view, labels);

  for (int i = 0; i < view->size; i++)
    {
      if (covered.values[i] > 0 && fw_labels_is_under_snow_brush (labels, i))
        labels->brushed.values[i] = labels->pinned.values[i] = 1;
      if (labels->brushed.values[i] > 0 && (covered.values[i] > 0 || ! is_on_a_thing (labels, i)))
        {
          labels->ground.values[i] = labels->unbrushed_blanket.values[i] = 1;
          labels->unbrushed_roofs.values[i] = 0;
          labels->walls.values[i] = labels->roofs.values[i] = labels->figures.values[i] = 0;
        }
    }
}

/* Snow that is brushed onto water, or on from the ground, lies flat and has no rim. */
static void
extend_ground (const FwView *view, FwLabels *labels)
{
  const bool    is_known = fw_labels_know_objects (labels);
  const FwPlane joined = fw_plane_copy (labels->ground, view->analysis->scratch);
  const FwPlane costs = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float built = is_known ? labels->walls.values[i] : 1 - labels->natural.values[i];

      costs.values[i] = labels->brushed.values[i] == 0 ||
                        built + labels->roofs.values[i] + labels->sky.values[i] > 0.5f;
      if (is_known)
        joined.values[i] += labels->brushed.values[i] * labels->water.values[i];
    }
  fw_flood_region (joined, costs, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    labels->ground.values[i] = fw_max (labels->ground.values[i],
                                       joined.values[i] * labels->brushed.values[i]);
}

/* What the Clear brush digs out of the snow next to a figure, with no edge between, is more of the
 * figure, and must not fade with the land or keep a dusting. */
static void
extend_figures (const FwView *view, FwLabels *labels)
{
  const FwPlane joined = fw_plane_copy (labels->figures, view->analysis->scratch);

  fw_smooth_edge_aware (joined, &view->affinities, LIMB, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    {
      labels->figures.values[i] =
          fw_max (labels->figures.values[i],
                  labels->swept.values[i] * (1 - labels->sky.values[i] - labels->water.values[i]) *
                      fw_ramp (JOINED, joined.values[i]));
      if (labels->swept.values[i] * labels->figures.values[i] > 0.5f)
        labels->pressure.values[i] = 1;
    }
}

/* A slab of snow would float on a tree. Only plants that are brushed on from the ground get the
 * blanket, in the brush's middle or where they are too blurred to draw its edge. */
static void
load_plants (const FwView *view, FwPlane old_ground, FwLabels *labels)
{
  FwPlane wild = fw_plane_copy (labels->natural, view->analysis->scratch);

  /* The color rules take many a roof for rock. */
  for (int i = 0; i < view->size && ! fw_labels_know_objects (labels); i++)
    wild.values[i] *= fw_min (2 * view->green.values[i], 1);
  wild = fw_normalized_blur (wild, labels->brushed, AIM_WINDOW, view->kernels,
                             view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    {
      const bool is_buried = labels->ground.values[i] > 0.5f &&
                             (labels->pressure.values[i] == 1 ||
                              fw_labels_focus (labels, i) < 0.5f);

      if (labels->brushed.values[i] == 0 || wild.values[i] < 0.5f || is_buried ||
          labels->unbrushed_blanket.values[i] > 0.5f)
        continue;
      labels->laden.values[i] = 1;
      labels->pinned.values[i] = 0;
      labels->ground.values[i] = old_ground.values[i];
    }
}

FwStrokeMarks
fw_strokes_draw_on_photo (const FwView *view, FwLabels *labels)
{
  const FwAnalysis    *analysis = view->analysis;
  const FwRect         box = { 0, 0, analysis->picture->width, analysis->picture->height };
  const FwStrokeCanvas canvas = { view->median,   box, 0, FRAY, draw_lumps (view, labels->blanket),
                                  labels->blanket };
  const FwPlane        old_pins = fw_plane_copy (labels->pinned, analysis->scratch);
  const FwStrokeMarks  marks = fw_strokes_draw (analysis, &canvas, labels->pinned);
  const FwPlane        old_ground = fw_plane_copy (labels->ground, analysis->scratch);

  labels->brushed = marks.laid;
  labels->swept = marks.swept;
  labels->room = marks.room;
  labels->pressure = marks.pressure;
  labels->laden = fw_view_plane (view, analysis->scratch);
  labels->roofs = fw_plane_copy (labels->roofs, analysis->scratch);
  if (fw_labels_know_objects (labels))
    {
      labels->seen_ground = old_ground;
      labels->figures = fw_plane_copy (labels->figures, analysis->scratch);
      labels->walls = fw_plane_copy (labels->walls, analysis->scratch);
      spare_figures (view, old_pins, labels);
      bury_islands (view, labels);
      extend_figures (view, labels);
    }
  extend_ground (view, labels);
  load_plants (view, old_ground, labels);
  return marks;
}
