/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/sources/guide/shares.h"
#include "snow/sources/guide/shelter.h"

/* Ground is fully lit at the brightness that this share of it is below. */
static const float LIT = 0.7f;
/* Where daylight hardly reaches, snow does not. Such ground is DARK. Red mulch and green grass are
 * PLANTED, in the open. */
static const FwRamp DARK = { 0.55f, 0.35f }, PLANTED = { 0.12f, 0.25f };
/* It runs down from the dark UNDER_A_THING for as long as the guide DOUBTS it, both by the share of
 * wall. The shadow before a lit wall is not sheltered. */
static const FwRamp UNDER_A_THING = { 0.5f, 0.8f }, DOUBTS = { 0.04f, 0.16f };
/* Blurs in cells. */
static const float TEXTURE = 1.5f, WALL_BLUR = 3, EDGE = 2;

FwPlane
fw_guide_find_ground_light (const FwView *view, FwPlane ground)
{
  const float   lit = fw_plane_quantile (view->luma, ground, LIT, 0, 1) + 0.01f;
  const FwPlane light = fw_view_blurred (view, view->luma, TEXTURE);

  for (int i = 0; i < view->size; i++)
    light.values[i] /= lit;
  return light;
}

void
fw_guide_shelter_ground (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane light)
{
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  wall = fw_view_blurred (view, kinds[FW_GUIDE_WALL], WALL_BLUR);
  const FwPlane  dry = fw_view_plane (view, view->analysis->scratch);

  for (int i = view->width; i < view->size; i++)
    dry.values[i] =
        fw_min (fw_ramp (DARK, light.values[i]) * fw_ramp (DOUBTS, wall.values[i]) *
                    (1 - fw_ramp (PLANTED, fabsf (view->median.red.values[i]))),
                fw_max (dry.values[i - view->width], fw_ramp (UNDER_A_THING, wall.values[i])));
  fw_view_blur (view, dry, EDGE);
  for (int i = 0; i < view->size; i++)
    fw_guide_give (kinds[FW_GUIDE_GROUND], kinds[FW_GUIDE_WALL], i, dry.values[i]);
  fw_arena_release (view->analysis->scratch, mark);
}
