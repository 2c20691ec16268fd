/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/marks/marks.h"
#include "snow/marks/photo-pins.h"
#include "snow/marks/photo-strokes.h"
#include "snow/marks/pins.h"

enum
{
  /* Smaller pictures are drawn cell by cell, and their thin lines are outlines, not texture. */
  TEXTURED_SIZE = 160,
};

/* The thinnest stroke on a sprite, as a radius in cells. A photo draws its thin ones apart. */
static const float THINNEST = 0.71f;
/* A photo's caps rise this many depths. */
static const float SWELL = 0.4f;
/* The pressure under which the Snow brush spares a gap of sky or a face among leaves. */
static const FwRamp LEFT_BARE = { 0.75f, 0.3f };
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
  const FwPlane was_bare = labels->bare;

  labels->blanket = fw_view_plane (view, view->analysis->scratch);
  labels->bare = fw_view_plane (view, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    {
      const float pin = labels->pinned.values[i];
      float      *ground = &labels->ground.values[i], *roof = &labels->roofs.values[i];
      float      *rugged = &labels->rugged.values[i];

      if (pin != 0)
        *roof = pin > 0 && *ground < 0.5f;
      /* The ground's snow thins out through the rim of the Clear brush. */
      if (pin < 0 && ! (fw_labels_is_swept (labels, i) && labels->pressure.values[i] < 1))
        *ground = 0;
      if (pin > 0 || *roof > 0)
        *rugged = 0;
      labels->blanket.values[i] =
          pin > 0 ? 1 :
                    fw_max (*ground * fw_smoothstep (TOO_RUGGED, SMOOTH_ENOUGH, *rugged), *roof);
      /* What is swept keeps its chill, which bare things are spared. */
      if (fw_labels_is_swept (labels, i))
        labels->bare.values[i] = fw_max (left_bare (labels, i), was_bare.values[i]);
      else
        labels->bare.values[i] = pin == 0 ? left_bare (labels, i) : pin < 0;
      if (labels->laden.values && labels->laden.values[i] > 0)
        labels->bare.values[i] *= fw_ramp (LEFT_BARE, labels->pressure.values[i]);
    }
}

FwBrushed
fw_marks_correct_labels (const FwView *view, FwLabels *labels)
{
  const FwAnalysis *analysis = view->analysis;

  fw_pins_spread_on_photo (view, labels);
  obey_marks (view, labels);
  labels->unbrushed_blanket = labels->blanket;
  labels->unbrushed_roofs = labels->roofs;
  labels->seen_ground = labels->ground;
  labels->seen_figures = labels->figures;
  labels->seen_walls = labels->walls;
  if (analysis->stroke_count == 0)
    return (FwBrushed) { 0 };

  const FwStrokeMarks marks = fw_strokes_draw_on_photo (view, labels);

  obey_marks (view, labels);
  return fw_brushed_new (analysis, marks,
                         (FwRect) { 0, 0, analysis->picture->width, analysis->picture->height },
                         SWELL * analysis->depth);
}
