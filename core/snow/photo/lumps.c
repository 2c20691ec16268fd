/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The blanket hides the ground's color, but not its shape. Clods, tussocks, ruts and flecks of sun
 * are light and dark in the photo, and show through as the same light and dark, much softened. */

#include "snow/photo/steps.h"

/* Snow fills what is finer than the first blur, in coarse cells. What is wider than the second is
 * another paving, or a shadow. */
static const float FINEST = 1.2f, WIDEST = 6;
/* The tone that follows a lump's contrast. More contrast than these is paint, not shape. */
static const float GAIN = 0.7f, DARKEST = -0.25f, LIGHTEST = 0.09f;
/* A cell counts where the ground has this share over some cells, and no wall or leg tints it. */
static const FwRamp CLEAR = { 0.7f, 0.98f };
static const float  MARGIN = 1.5f;

FwPlane
fw_photo_find_open_ground (const FwView *view, const FwLabels *labels)
{
  const FwPlane open = fw_view_blurred (view, labels->seen_ground, MARGIN);

  for (int i = 0; i < view->size; i++)
    open.values[i] = fw_ramp (CLEAR, open.values[i]) * fw_labels_focus (labels, i) *
                     (1 - fw_labels_snow_pressure (labels, i));
  return open;
}

void
fw_photo_show_lumps (const FwView *view, FwPlane open, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  lumps = fw_normalized_blur (view->luma, open, FINEST, view->kernels, scratch);
  const FwPlane  around = fw_normalized_blur (view->luma, open, WIDEST, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    lumps.values[i] = open.values[i] * fw_clamp ((lumps.values[i] - around.values[i]) /
                                                     (around.values[i] + FW_CONTRAST_FLARE),
                                                 DARKEST, LIGHTEST);
  view->kernels->add_scaled (photo->tone.values, fw_view_upsampled (view, lumps).values, GAIN,
                             fw_plane_size (photo->tone));
  fw_arena_release (scratch, mark);
}
