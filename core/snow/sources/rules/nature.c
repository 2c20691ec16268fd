/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Leaves and rocks are rough in every direction and catch snow all over. Walls, cars and faces are
 * smooth or ruled with straight lines, and shed it. */

#include "imgproc/histogram.h"
#include "snow/sources/rules/steps.h"

/* The contrast of what is a few cells across, such as boulders and boughs. */
static FwPlane
find_lumpy (const FwView *view)
{
  const FwPlane lumpy = fw_view_blurred (view, view->median.light, LUMP_SMALL_BLUR);
  const FwPlane large = fw_view_blurred (view, view->median.light, LUMP_LARGE_BLUR);

  for (int i = 0; i < view->size; i++)
    lumpy.values[i] = fw_min (fabsf (lumpy.values[i] - large.values[i]), LUMP_MAX_CONTRAST);
  return lumpy;
}

/* 0 to 1: how surely each cell lies on something built. The skyline and the ground's edge are
 * straight on hills too, so they have no say. */
static FwPlane
find_built (const FwView *view, const FwLabels *labels, FwArena *scratch)
{
  const FwPlane weights = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    weights.values[i] = fw_max (labels->sky.values[i], labels->ground.values[i]);
  fw_view_blur (view, weights, BUILT_OUTLINE_BLUR);
  for (int i = 0; i < view->size; i++)
    weights.values[i] = fw_ramp (BUILT_OUTLINE, weights.values[i]);

  const FwPlane posts = fw_view_blurred (view, view->posts, BUILT_POSTS_BLUR),
                ruled = fw_view_plane (view, scratch);
  const FwPlane lying = fw_view_blurred (view, view->lying, FURROW_BLUR);

  /* Lines that all run across, with nothing upright near them, are those of far fields. */
  for (int i = 0; i < view->size; i++)
    ruled.values[i] = view->ruled.values[i] *
                      (1 - FURROW_DISCOUNT * fw_ramp (FURROW_LYING, lying.values[i]) *
                               fw_ramp (FURROW_POSTS, posts.values[i]));

  const FwPlane built = fw_normalized_blur (ruled, weights, BUILT_RULED_BLUR, view->kernels,
                                            scratch);
  const float  *of_segment = fw_segments_mean (&view->segments, built, scratch);

  const FwPlane sure = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    sure.values[i] = fw_ramp (TOWN_RULED, ruled.values[i]);

  /* Plain brick is as rough as leaves, so doubt is settled by what else is in the picture. */
  const float town = fw_ramp (TOWN_SHARE, fw_plane_mean_by (sure, weights));

  for (int i = 0; i < view->size; i++)
    {
      const float lines = fw_mix (built.values[i], of_segment[view->segments.of[i]],
                                  BUILT_SEGMENT_WEIGHT);
      const float red = view->median.red.values[i];
      const float brick = fw_ramp (BRICK_MIN_RED, red) * fw_ramp (BRICK_MAX_RED, red) *
                          fw_smoothstep (BRICK_MAX_HUE * red + 0.01f, red,
                                         view->median.yellow.values[i]) *
                          fw_ramp (BRICK_POSTS, posts.values[i]) * (1 - view->blur.values[i]);

      built.values[i] = fw_ramp (BUILT_RULED, lines * fw_mix (COUNTRY_GAIN, TOWN_GAIN, town) +
                                                  BRICK_RULED * brick);
    }

  return built;
}

/* Haze leaves a far slope very little contrast, and turns it pale and blue. */
static FwPlane
find_far (const FwView *view, const FwLabels *labels, FwPlane built, FwArena *scratch)
{
  const FwPlane far = fw_view_plane (view, scratch), land = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      land.values[i] = (1 - labels->sky.values[i]) * (1 - labels->ground.values[i]);
      far.values[i] = fw_ramp (FAR_YELLOW, view->median.yellow.values[i]) *
                      fw_ramp (FAR_LUMA, view->luma.values[i]) * (1 - built.values[i]) *
                      fw_ramp (FAR_ROUGH, view->rough.values[i]) * land.values[i] *
                      fw_ramp (FAR_ROW, fw_view_down (view, i) - labels->horizon);
    }
  fw_smooth_edge_aware (far, &view->affinities, FAR_POOL, scratch);
  for (int i = 0; i < view->size; i++)
    far.values[i] = fw_ramp (FAR_SURE, far.values[i]);
  return fw_normalized_blur (far, land, FAR_FEATHER, view->kernels, scratch);
}

/* Boulders and undergrowth break the picture into small, rough segments. Cobbles make a single
 * large one. */
void
fw_rules_find_rugged (const FwView *view, FwLabels *labels)
{
  const FwPlane rugged = labels->rugged = fw_view_plane (view, view->analysis->scratch);
  const FwPlane lumpy = find_lumpy (view);

  for (int i = 0; i < view->size; i++)
    rugged.values[i] =
        fw_ramp (RUGGED_ROUGH, view->rough.values[i]) *
        fw_ramp (RUGGED_RULED, view->ruled.values[i]) *
        fw_ramp (RUGGED_AREA, view->segments.all[view->segments.of[i]].area / (float) view->size) *
        lumpy.values[i];
  fw_view_blur (view, rugged, RUGGED_BLUR);
  for (int i = 0; i < view->size; i++)
    rugged.values[i] = fw_ramp (RUGGED_LUMPS, rugged.values[i]);
}

/* A smooth corner among boulders is one more boulder. */
static void
spread_rugged (const FwView *view, FwPlane ground, FwPlane rugged)
{
  const float least = fw_ramp (RUGGED_SHARE, fw_plane_mean_by (rugged, ground));

  for (int i = 0; i < view->size; i++)
    rugged.values[i] = fw_max (rugged.values[i], least);
}

void
fw_rules_find_nature (const FwView *view, FwLabels *labels)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  natural = labels->natural = fw_view_plane (view, scratch);
  const FwPlane  built = find_built (view, labels, scratch);
  const FwPlane  far = labels->far = find_far (view, labels, built, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  straight = fw_view_blurred (view, view->straight, STRAIGHT_BLUR);

  for (int i = 0; i < view->size; i++)
    {
      const float rough = view->rough.values[i];
      const float straw = fw_ramp (STRAW_HUE,
                                   view->median.yellow.values[i] - view->median.red.values[i]);
      const float leafy = fw_max (view->green.values[i], straw) * fw_ramp (LEAF_ROUGH, rough);

      natural.values[i] =
          (1 - fw_rules_purple (view, i) * (1 - far.values[i])) *
          fw_ramp (NATURE_ROUGH, rough * (1 + NATURE_FAR_GAIN * far.values[i])) *
          (1 - built.values[i] * (1 - LEAF_OVER_BUILT * leafy)) *
          (1 - fw_ramp (STRAIGHT_EDGE, straight.values[i]) *
                   (STRAIGHT_LOSS + STRAIGHT_BUILT_LOSS * built.values[i] * (1 - leafy)));
    }
  fw_smooth_edge_aware (natural, &view->affinities, NATURE_POOL, scratch);
  fw_view_blur (view, natural, NATURE_FEATHER);
  for (int i = 0; i < view->size; i++)
    natural.values[i] = fw_ramp (NATURE_SURE, natural.values[i]) * (1 - labels->skin.values[i]);
  spread_rugged (view, labels->ground, labels->rugged);
  fw_arena_release (scratch, mark);
}
