/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/sources/guide/subject.h"

/* A cell is BY_A_CRISP_EDGE by the share of such cells within its REACH. */
static const FwRamp BY_A_CRISP_EDGE = { 0.002f, 0.012f };
static const float  REACH = 8;
/* A smaller part of the picture is a highlight, or a figure that is itself blurred. A figure's
 * crisp cells count so many times more. */
static const float GLINT = 0.006f, CRISP_FIGURE = 200;
/* Holes in a figure up to twice this many cells wide are its clothes. */
static const float CLOTHES = 5;
/* A plant's own detail is that of the cells APART from other things, by their share within the
 * MARGIN, over a WINDOW. */
static const FwRamp APART = { 0.15f, 0.02f };
static const float  MARGIN = 2, WINDOW = 3;

/* Leaves and rock that have detail of their own, away from the outlines of other things. */
static FwPlane
find_detailed_plants (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], const FwBands *bands)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane wild = fw_plane_copy (kinds[FW_GUIDE_FOLIAGE], scratch);
  const FwPlane things = fw_plane_copy (kinds[FW_GUIDE_WALL], scratch);

  view->kernels->add_scaled (wild.values, kinds[FW_GUIDE_ROCK].values, 1, view->size);
  view->kernels->add_scaled (things.values, kinds[FW_GUIDE_FIGURE].values, 1, view->size);
  fw_view_blur (view, things, MARGIN);
  for (int i = 0; i < view->size; i++)
    things.values[i] = wild.values[i] * fw_ramp (APART, things.values[i]);

  const FwPlane detail = fw_bands_find_detailed (view, bands, things, WINDOW);

  for (int i = 0; i < view->size; i++)
    wild.values[i] *= detail.values[i];
  return wild;
}

/* 0 to 1: on and round the figures and the crisp edges of other things. */
static FwPlane
find_sharp_places (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], const FwBands *bands)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane sharp = fw_view_plane (view, scratch), worth = fw_view_plane (view, scratch);
  const FwPlane dressed = fw_plane_copy (kinds[FW_GUIDE_FIGURE], scratch);

  for (int i = 0; i < view->size; i++)
    if (fw_bands_is_background (view, bands, i))
      sharp.values[i] = (1 - kinds[FW_GUIDE_GROUND].values[i]) * fw_bands_crispness (bands, i);
  fw_view_blur (view, sharp, REACH);
  fw_plane_close (dressed, CLOTHES, view->kernels, scratch);
  for (int i = 0; i < view->size; i++)
    {
      sharp.values[i] = fw_max (fw_ramp (BY_A_CRISP_EDGE, sharp.values[i]), dressed.values[i]);
      worth.values[i] = sharp.values[i] +
                        CRISP_FIGURE * dressed.values[i] * fw_bands_crispness (bands, i);
    }
  fw_plane_drop_specks (sharp, 0.01f, worth, GLINT * (float) view->size, scratch);
  return sharp;
}

FwPlane
fw_guide_find_subject (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS],
                       const FwBands *bands, FwPlane defocus)
{
  const FwPlane  subject = fw_view_plane (view, view->analysis->scratch);
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  sharp = find_sharp_places (view, kinds, bands);
  const FwPlane  plants = find_detailed_plants (view, kinds, bands);

  for (int i = 0; i < view->size; i++)
    {
      const float built = kinds[FW_GUIDE_WALL].values[i] + kinds[FW_GUIDE_ROOF].values[i];

      subject.values[i] = sharp.values[i] *
                          (kinds[FW_GUIDE_FIGURE].values[i] + built + plants.values[i]);
      defocus.values[i] *= 1 - sharp.values[i] * built;
    }
  fw_arena_release (view->analysis->scratch, mark);
  return subject;
}
