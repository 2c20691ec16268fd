/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow stands higher on turf and soil than on paving, so a drive or a path shows by the low banks
 * along its sides. */

#include "imgproc/specks.h"
#include "snow/photo/steps.h"

/* Shade makes ground bluer by about this much for each unit of light that it takes. */
static const float SHADE_HUE = 0.35f;
/* A bank is about this many coarse cells wide, and stands where the hue changes so fast. */
static const float  WIDTH = 1.3f;
static const FwRamp STEP = { 0.007f, 0.04f };
/* It keeps to one way over some cells, unlike the edge of a bald patch, and covers at least so
 * many. */
static const FwRamp STEADY = { 0.62f, 0.82f };
static const float  COURSE = 3.5f, SMALLEST = 90;
/* The tone that its face loses, more so if it is turned to the viewer, and its slope. */
static const float ANY_FACE = 0.22f, FRONT_FACE = 0.17f, SLOPE = 0.35f;

/* Grows from paving to soil to grass, in sun and shade alike. */
static FwPlane
measure_turf (const FwView *view, FwPlane open)
{
  const FwColors *colors = &view->median;
  const FwPlane   turf = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    turf.values[i] = colors->yellow.values[i] - colors->red.values[i] -
                     SHADE_HUE * colors->light.values[i];
  return fw_normalized_blur (turf, open, WIDTH, view->kernels, view->analysis->scratch);
}

/* How surely a bank runs through each cell. Scales the turf's gradient to a length of 1. */
static FwPlane
find_banks (const FwView *view, FwPlane open, FwPlane dx, FwPlane dy)
{
  const FwPlane banks = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    banks.values[i] = fw_length (dx.values[i], dy.values[i]) + 1e-6f;

  const FwPlane mean_x = fw_view_blurred (view, dx, COURSE),
                mean_y = fw_view_blurred (view, dy, COURSE),
                mean_length = fw_view_blurred (view, banks, COURSE);

  for (int i = 0; i < view->size; i++)
    {
      dx.values[i] /= banks.values[i];
      dy.values[i] /= banks.values[i];
      banks.values[i] =
          open.values[i] * fw_ramp (STEP, banks.values[i]) *
          fw_ramp (STEADY, fw_length (mean_x.values[i], mean_y.values[i]) / mean_length.values[i]);
    }
  fw_plane_drop_specks (banks, 0, banks, SMALLEST, view->analysis->scratch);
  return banks;
}

void
fw_photo_show_curbs (const FwView *view, const FwLabels *labels, FwPlane open, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  dx = fw_view_plane (view, scratch), dy = fw_view_plane (view, scratch);
  const int      size = fw_plane_size (photo->tone);

  fw_plane_add_gradient (measure_turf (view, open), 1, dx, dy);

  const FwPlane banks = find_banks (view, open, dx, dy);

  for (int i = 0; i < view->size; i++)
    {
      /* Beds of flowers change their hue at every bloom. */
      banks.values[i] *= 1 - labels->natural.values[i];
      dx.values[i] *= banks.values[i];
      banks.values[i] *= ANY_FACE - FRONT_FACE * dy.values[i];
    }

  const FwPlane shade = fw_view_upsampled (view, fw_plane_softened (banks, scratch)),
                slope = fw_view_upsampled (view, fw_plane_softened (dx, scratch));

  view->kernels->add_scaled (photo->tone.values, shade.values, -1, size);
  view->kernels->add_scaled (photo->slope[0].values, slope.values, -SLOPE, size);
  fw_arena_release (scratch, mark);
}
