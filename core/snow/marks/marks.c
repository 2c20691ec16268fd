/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/flood.h"
#include "snow/marks/marks.h"
#include "snow/marks/photo-pins.h"
#include "snow/marks/pins.h"

enum
{
  /* Smaller pictures are drawn cell by cell, and their thin lines are outlines, not texture. */
  TEXTURED_SIZE = 160,
};

/* The thinnest stroke on a sprite, as a radius in cells. A photo draws its thin ones apart. */
static const float THINNEST = 0.71f;
/* A photo's mattes stray this many cells from a mark, and its caps rise so many depths. */
static const float FRAY = 1.5f, SWELL = 0.4f;
/* The sizes, in cells, of the lumps along a snowy stroke, and their shares at full roughness. */
static const float  LUMP_SIZES[] = { 19, 7 }, LUMP_SHARES[] = { 1.1f, 0.5f };
static const FwRamp APART = { 0.1f, 0.02f };
/* A limb is up to this many cells long, and has this share of its figure within its edges. */
static const float  LIMB = 40;
static const FwRamp JOINED = { 0.08f, 0.2f };
/* The ruggedness at which ground has lost its blanket, and that up to which it keeps all of it. */
static const float TOO_RUGGED = 0.8f, SMOOTH_ENOUGH = 0.3f;

static FwColors
see_colors (const FwPlane rgba[4], FwArena *scratch)
{
  const FwPlane seen[] = { fw_plane_copy (rgba[0], scratch), fw_plane_copy (rgba[1], scratch),
                           fw_plane_copy (rgba[2], scratch), rgba[3] };

  fw_colors_encode (seen);

  const FwColors colors = fw_colors_new (seen, scratch);

  if (fw_imax (rgba->width, rgba->height) >= TEXTURED_SIZE)
    fw_colors_median (colors, 1, scratch);
  return colors;
}

FwStrokeMarks
fw_marks_correct_proxy (FwProxy *proxy, const FwPlane rgba[4])
{
  const FwAnalysis *analysis = proxy->analysis;

  if (analysis->pin_count + analysis->stroke_count == 0)
    return (FwStrokeMarks) { 0 };
  proxy->pins = fw_plane_new (*rgba, analysis->scratch);

  const FwStrokeCanvas canvas = { see_colors (rgba, analysis->scratch), proxy->box,
                                  .thinnest = THINNEST };

  fw_pins_spread (analysis, &canvas.colors, rgba[3], proxy->box, proxy->pins);
  return fw_strokes_draw (analysis, &canvas, proxy->pins);
}

static float
left_bare (const FwLabels *labels, int cell)
{
  return labels->sky.values[cell] + (fw_labels_know_objects (labels) ?
                                         labels->water.values[cell] + labels->figures.values[cell] :
                                         0);
}

static void
obey_marks (const FwView *view, FwLabels *labels)
{
  labels->blanket = fw_view_plane (view, view->analysis->scratch);
  labels->bare = fw_view_plane (view, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    {
      const float pin = labels->pinned.values[i];
      float      *ground = &labels->ground.values[i], *roof = &labels->roofs.values[i];
      float      *rugged = &labels->rugged.values[i];

      if (pin != 0)
        *roof = pin > 0 && *ground < 0.5f;
      if (pin < 0)
        *ground = 0;
      if (pin > 0 || *roof > 0)
        *rugged = 0;
      labels->blanket.values[i] =
          pin > 0 ? 1 :
                    fw_max (*ground * fw_smoothstep (TOO_RUGGED, SMOOTH_ENOUGH, *rugged), *roof);
      /* What is swept keeps its chill, which bare things are spared. */
      labels->bare.values[i] = pin == 0 || fw_labels_is_swept (labels, i) ? left_bare (labels, i) :
                                                                            pin < 0;
    }
}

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
    lumps.values[i] = fw_saturate (0.6f * (float) params->roughness + lumps.values[i]) *
                      fw_max (blanket.values[i], fw_ramp (APART, near.values[i]));
  return lumps;
}

/* A thing in the ground that the brush covers whole is gone, with its rim and its shade. */
static void
bury_islands (const FwView *view, FwLabels *labels)
{
  const FwPlane standing = fw_view_plane (view, view->analysis->scratch);
  const FwPlane costs = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      costs.values[i] = labels->ground.values[i] + labels->water.values[i] > 0.5f;
      standing.values[i] = (1 - costs.values[i]) * (1 - labels->brushed.values[i]);
    }
  fw_flood_region (standing, costs, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    if (labels->brushed.values[i] > standing.values[i])
      {
        labels->ground.values[i] = labels->unbrushed_blanket.values[i] = 1;
        labels->unbrushed_roofs.values[i] = 0;
        labels->walls.values[i] = labels->roofs.values[i] = labels->figures.values[i] = 0;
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
 * figure, and must not fade with the land. */
static void
extend_figures (const FwView *view, FwLabels *labels)
{
  const FwPlane joined = fw_plane_copy (labels->figures, view->analysis->scratch);

  fw_smooth_edge_aware (joined, &view->affinities, LIMB, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    labels->figures.values[i] = fw_max (labels->figures.values[i],
                                        labels->swept.values[i] *
                                            (1 - labels->sky.values[i] - labels->water.values[i]) *
                                            fw_ramp (JOINED, joined.values[i]));
}

static FwBrushed
brush_labels (const FwView *view, FwLabels *labels)
{
  const FwAnalysis    *analysis = view->analysis;
  const FwRect         box = { 0, 0, analysis->picture->width, analysis->picture->height };
  const FwStrokeCanvas canvas = { view->median,   box, 0, FRAY, draw_lumps (view, labels->blanket),
                                  labels->blanket };
  const FwStrokeMarks  marks = fw_strokes_draw (analysis, &canvas, labels->pinned);

  labels->brushed = marks.laid;
  labels->swept = marks.swept;
  labels->room = marks.room;
  labels->sweep = marks.sweep;
  labels->roofs = fw_plane_copy (labels->roofs, analysis->scratch);
  if (fw_labels_know_objects (labels))
    {
      labels->seen_ground = fw_plane_copy (labels->ground, analysis->scratch);
      bury_islands (view, labels);
      extend_figures (view, labels);
    }
  extend_ground (view, labels);
  obey_marks (view, labels);
  return fw_brushed_new (analysis, marks, box, SWELL * analysis->depth);
}

FwBrushed
fw_marks_correct_labels (const FwView *view, FwLabels *labels)
{
  fw_pins_spread_on_photo (view, labels);
  obey_marks (view, labels);
  labels->unbrushed_blanket = labels->blanket;
  labels->unbrushed_roofs = labels->roofs;
  labels->seen_ground = labels->ground;
  return view->analysis->stroke_count > 0 ? brush_labels (view, labels) : (FwBrushed) { 0 };
}
