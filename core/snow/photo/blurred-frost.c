/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Frost on land that is out of focus, where it has no leaves to follow and no edge against the
 * blanket. */

#include "snow/photo/steps.h"

/* The n.d of frost that hides as much as the blanket does. It has that where the blanket has this
 * share of the land within some cells. */
static const float  HIDDEN = 1.1f, FADE = 5;
static const FwRamp BY_THE_BLANKET = { 0, 0.4f };
/* A blur has lost the bright leaves that would carry snow, so all of it gains this much n.d. */
static const float LIFT = 0.1f;

void
fw_photo_blur_frost (const FwView *view, const FwLabels *labels, FwPhoto *photo)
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

  for (int i = 0; i < fw_plane_size (defocus); i++)
    photo->on_things.values[i] =
        fw_mix (photo->on_things.values[i] + LIFT * defocus.values[i], HIDDEN,
                defocus.values[i] * fw_ramp (BY_THE_BLANKET, around.values[i]));
  fw_arena_release (scratch, mark);
}
