/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where open ground runs into heath, tall grass or rubble, no line parts the blanket from the
 * frost. The frost thickens as the growth thins, until only the darkest stalks show, and then none.
 */

#include "snow/photo/steps.h"

/* The share of growth over which the land opens, and below which nothing changes. */
static const FwRamp OPENING = { 1, 0.1f }, SOME_GROWTH = { 0.02f, 0.08f };
/* The n.d that frost gains as the land opens: steadily, and at the last. */
static const float STEADY_GAIN = 0.25f, LAST_GAIN = 1.1f;

void
fw_photo_sink_undergrowth (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  amount = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    amount.values[i] = labels->natural.values[i] * (labels->pinned.values[i] == 0) *
                       fw_ramp (SOME_GROWTH, labels->growth.values[i]) *
                       fw_labels_focus (labels, i);

  const FwPlane growth = fw_view_upsampled (view, labels->growth),
                amounts = fw_view_upsampled (view, amount);

  for (int i = 0; i < fw_plane_size (growth); i++)
    {
      const float open = fw_ramp (OPENING, growth.values[i]), share = amounts.values[i];
      const float things = photo->on_things.values[i], ground = photo->on_ground.values[i];
      const float both = things + STEADY_GAIN * open + LAST_GAIN * fw_square (open * open);

      photo->on_things.values[i] = fw_mix (things, fw_min (both, fw_max (things, ground)), share);
      photo->on_ground.values[i] = fw_mix (ground, fw_min (both, ground), share);
      photo->tone.values[i] = fw_mix (photo->tone.values[i], FW_PHOTO_OPEN_TONE,
                                      share * open * (1 - labels->fine_blanket.values[i]));
    }
  fw_arena_release (scratch, mark);
}
