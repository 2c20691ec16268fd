/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow on land that is out of focus: it is as blurred as what it lies on, with no drifts to be seen
 * and no edge between the blanket and the frost. */

#include "snow/photo/steps.h"

/* In coarse cells. */
static const float BLUR = 3.5f, FADE = 5;
/* The n.d of frost that hides as much as the blanket does. It has that where the blanket has this
 * share of the land around. */
static const float  HIDDEN = 1.1f;
static const FwRamp BY_THE_BLANKET = { 0, 0.4f };
/* A blur has lost the bright leaves that would carry snow, so all of it gains this much n.d. */
static const float LIFT = 0.1f;

void
fw_photo_soften (const FwView *view, FwPlane plane, FwPlane land, FwPlane defocus)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  coarse = fw_plane_downsampled (plane, scratch);
  const FwPlane  blurred = land.values ?
                               fw_normalized_blur (coarse, land, BLUR, view->kernels, scratch) :
                               fw_view_blurred (view, coarse, BLUR);
  const FwPlane  soft = fw_view_upsampled (view, blurred);

  for (int i = 0; i < fw_plane_size (plane); i++)
    plane.values[i] = fw_mix (plane.values[i], soft.values[i], defocus.values[i]);
  fw_arena_release (scratch, mark);
}

void
fw_photo_defocus (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  land = fw_view_plane (view, scratch), amount = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      land.values[i] = fw_saturate (labels->natural.values[i] + labels->ground.values[i]);
      amount.values[i] = labels->defocus.values[i] * land.values[i];
      photo->haze.values[i] = fw_mix (photo->haze.values[i], 1, amount.values[i]);
      photo->detail.values[i] *= 1 - amount.values[i];
    }

  const FwPlane defocus = fw_view_upsampled (view, amount);
  const FwPlane around = fw_view_upsampled (view, fw_normalized_blur (labels->blanket, land, FADE,
                                                                      view->kernels, scratch));

  fw_photo_soften (view, photo->on_things, labels->natural, defocus);
  fw_photo_soften (view, photo->on_ground, labels->blanket, defocus);
  fw_photo_soften (view, photo->tone, land, defocus);
  fw_photo_soften (view, photo->slope[0], land, defocus);
  fw_photo_soften (view, photo->slope[1], land, defocus);
  for (int i = 0; i < fw_plane_size (defocus); i++)
    photo->on_things.values[i] =
        fw_mix (photo->on_things.values[i] + LIFT * defocus.values[i], HIDDEN,
                defocus.values[i] * fw_ramp (BY_THE_BLANKET, around.values[i]));
  fw_arena_release (scratch, mark);
}
