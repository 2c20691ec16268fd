/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/sources/guide/defocus.h"

/* In focus, leaves, grass and rock have more detail than this, on average over so many cells. */
static const FwRamp SMOOTH = { 0.008f, 0.004f };
static const float  WINDOW = 28;
/* Paving and sand may have less. So there must be a figure that takes this part of the picture. */
static const FwRamp SUBJECT = { 0.015f, 0.035f };
/* Land within about this many cells of another kind has that one's edge in it. */
static const float  MARGIN = 2;
static const FwRamp INLAND = { 0.85f, 0.98f };
/* With less land than this in the window, there is nothing to measure. */
static const FwRamp NEAR_LAND = { 0.003f, 0.02f };
/* The distance in color from the land nearby, within which a thing is more of the same. */
static const FwRamp ALIKE = { 0.16f, 0.1f };

/* What a slight blur takes from each cell, as a part of its brightness. */
static FwPlane
measure_detail (const FwView *view)
{
  const FwPlane detail = fw_plane_softened (view->luma, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    detail.values[i] = fabsf (detail.values[i] - view->luma.values[i]) /
                       (detail.values[i] + FW_CONTRAST_FLARE);
  return detail;
}

static void
absorb_guesses (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane defocus,
                FwPlane detail, FwPlane inland)
{
  static const FwGuidePlane guesses[] = { FW_GUIDE_WALL, FW_GUIDE_ROOF, FW_GUIDE_WATER };
  const FwPlane             distance = fw_view_color_distance (view, inland, WINDOW);

  fw_view_blur (view, detail, MARGIN / 2);
  for (int i = 0; i < view->size; i++)
    {
      const float share = defocus.values[i] * view->green.values[i] *
                          fw_ramp (SMOOTH, detail.values[i] / 2) *
                          fw_ramp (ALIKE, distance.values[i]);

      for (int k = 0; k < FW_LENGTH (guesses); k++)
        fw_guide_give_to_foliage (kinds, guesses[k], i, share);
    }
}

FwPlane
fw_guide_find_defocus (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  FwArena    *scratch = view->analysis->scratch;
  const float subject = fw_ramp (SUBJECT, fw_plane_mean (kinds[FW_GUIDE_FIGURE]));

  if (subject == 0)
    return (FwPlane) { 0 };

  const FwPlane inland = fw_view_plane (view, scratch), detail = measure_detail (view);

  for (int i = 0; i < view->size; i++)
    inland.values[i] = kinds[FW_GUIDE_GROUND].values[i] + kinds[FW_GUIDE_FOLIAGE].values[i] +
                       kinds[FW_GUIDE_ROCK].values[i];
  fw_view_blur (view, inland, MARGIN);
  for (int i = 0; i < view->size; i++)
    inland.values[i] = fw_ramp (INLAND, inland.values[i]);

  const FwPlane defocus = fw_normalized_blur (detail, inland, WINDOW, view->kernels, scratch);
  const FwPlane near = fw_view_blurred (view, inland, WINDOW);

  for (int i = 0; i < view->size; i++)
    defocus.values[i] = subject * fw_ramp (SMOOTH, defocus.values[i]) *
                        fw_ramp (NEAR_LAND, near.values[i]);
  if (fw_plane_mean (defocus) == 0)
    return (FwPlane) { 0 };
  absorb_guesses (view, kinds, defocus, detail, inland);
  return defocus;
}
