/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/morphology.h"
#include "snow/sources/guide/stamps.h"

/* A stamp lies AT_THE_FOOT. The guide has a TRACE of a thing there, but the ground is
 * SEEN_THROUGH it. */
static const FwRamp AT_THE_FOOT = { 0.8f, 0.86f }, TRACE = { 0.08f, 0.25f },
                    SEEN_THROUGH = { 0.02f, 0.08f };
/* It is LIGHTER than the SURE ground within some cells, as the side of a real thing seldom is. */
static const FwRamp LIGHTER = { 0.08f, 0.15f }, SURE = { 0.9f, 0.97f };
static const float  AROUND = 8;
/* It includes the gaps in its letters, within so many cells. */
static const int GAPS = 3;

FwPlane
fw_guide_find_stamps (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  stamps = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  const float   *ground = kinds[FW_GUIDE_GROUND].values;

  for (int i = 0; i < view->size; i++)
    stamps.values[i] = fw_ramp (SURE, ground[i]);

  const FwPlane usual = fw_normalized_blur (view->luma, stamps, AROUND, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    stamps.values[i] = fw_ramp (AT_THE_FOOT, fw_view_down (view, i)) *
                       fw_ramp (TRACE, kinds[FW_GUIDE_WALL].values[i] +
                                           kinds[FW_GUIDE_FIGURE].values[i] +
                                           kinds[FW_GUIDE_ROOF].values[i]) *
                       fw_ramp (SEEN_THROUGH, ground[i]) *
                       fw_ramp (LIGHTER, view->luma.values[i] - usual.values[i]);
  fw_plane_dilate (stamps, GAPS, GAPS, scratch);
  fw_arena_release (scratch, mark);
  return stamps;
}
