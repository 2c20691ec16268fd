/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Frost takes the lighter half of a plant. Before white ground, or on pale leaves, that would leave
 * only scraps of it. */

#include "snow/photo/steps.h"

/* A plant is BEFORE_THE_GROUND by that one's share over some cells, and STANDS out of it by its
 * growth. */
static const FwRamp BEFORE_THE_GROUND = { 0.36f, 0.6f }, STANDS = { 0.3f, 0.7f };
static const float  GROUND_WINDOW = 18;
/* Its frost then has no more n.d than this on average over some cells, and loses this much tone. */
static const float SPARSE = -0.2f, FROST_WINDOW = 9, SHADE = 0.15f;
/* Leaves that are PALE over some cells lie in the shadow of their frost. */
static const FwRamp PALE = { 0.42f, 0.72f };
static const float  LEAF_WINDOW = 2.5f;

static FwPlane
find_leaves (const FwView *view, const FwLabels *labels)
{
  const FwPlane leaves = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    leaves.values[i] = labels->natural.values[i] * (1 - labels->ground.values[i]) *
                       (1 - labels->rock.values[i]) * (1 - labels->far.values[i]) *
                       fw_labels_focus (labels, i) * (labels->pinned.values[i] == 0);
  return leaves;
}

void
fw_photo_thin_shrubs (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  lone = fw_view_blurred (view, labels->seen_ground, GROUND_WINDOW);
  const FwPlane  leaves = find_leaves (view, labels);
  const FwPlane  frost = fw_normalized_blur (fw_plane_downsampled (photo->on_things, scratch),
                                             leaves, FROST_WINDOW, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    {
      lone.values[i] = leaves.values[i] * fw_ramp (BEFORE_THE_GROUND, lone.values[i]) *
                       fw_ramp (STANDS, labels->growth.values[i]) * (1 - labels->mounds.values[i]);
      frost.values[i] = lone.values[i] * fw_max (frost.values[i] - SPARSE, 0);
    }
  view->kernels->add_scaled (photo->on_things.values, fw_view_upsampled (view, frost).values, -1,
                             fw_plane_size (photo->on_things));
  view->kernels->add_scaled (photo->tone.values, fw_view_upsampled (view, lone).values, -SHADE,
                             fw_plane_size (photo->tone));
  fw_arena_release (scratch, mark);
}

void
fw_photo_shade_pale_leaves (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  leaves = find_leaves (view, labels);
  const FwPlane luma = fw_normalized_blur (view->luma, leaves, LEAF_WINDOW, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    photo->shadow.values[i] = fw_max (photo->shadow.values[i], leaves.values[i] *
                                                                   view->green.values[i] *
                                                                   (1 - labels->pale.values[i]) *
                                                                   fw_ramp (PALE, luma.values[i]));
  fw_arena_release (scratch, mark);
}
