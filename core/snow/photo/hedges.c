/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The blanket on hedges, shrubs and boulders. It lies in pillows that hide the leaves, and frays
 * into the frost on their sides. */

#include "snow/photo/steps.h"

/* A pillow's size in fine cells, and the n.d and tone by which its top leads its creases. */
static const FwVector PILLOW = { 22, 13 };
static const float    PILLOW_FACING = 0.4f, PILLOW_TONE = 0.2f;
/* The blanket adds this much n.d to a part of the frost's, of which no gap counts for less. */
static const float LIFT = 0.95f, FROST_PART = 0.8f, DEEPEST_GAP = -0.6f;
/* It has this tone, and smooths away so much of the leaves' tone and relief. */
static const float TONE = 0.86f, SMOOTHING = 0.62f;
/* It stands a little proud of its plant: to where that has this share within a cell. */
static const FwRamp PROUD = { 0.1f, 0.45f };

void
fw_photo_blanket_hedges (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena            *scratch = view->analysis->scratch;
  const FwSnowParams *params = view->analysis->params;
  const FwBlock      *mark = scratch->last;
  const FwPlane       tops = fw_view_blurred (view, labels->natural, 1);
  const float         falling = fw_max (fw_snow_direction (params).y, 0);

  for (int i = 0; i < view->size; i++)
    {
      tops.values[i] = falling * labels->mounds.values[i] * fw_ramp (PROUD, tops.values[i]) *
                       fw_labels_focus (labels, i);
      photo->detail.values[i] *= 1 - SMOOTHING * tops.values[i];
      photo->haze.values[i] *= 1 - tops.values[i];
    }

  const FwPlane shares = fw_view_upsampled (view, tops), waves = fw_plane_new (shares, scratch);
  const FwNoise noise = fw_noise ((uint32_t) params->seed + FW_SEED_CLUMPS, PILLOW,
                                  (FwVector) { 0, 0 });
  const float   roughness = 2 * (float) params->roughness;

  view->kernels->add_noise (&noise, (FwRect) { 0, 0, waves.width, waves.height }, 1, waves.values);
  for (int i = 0; i < fw_plane_size (shares); i++)
    {
      const float share = shares.values[i] * (1 - labels->fine_blanket.values[i]);
      const float pillow = roughness * fw_noise_billow (waves.values[i]);
      const float frost = photo->on_things.values[i];

      photo->on_things.values[i] =
          fw_mix (frost, FROST_PART * fw_max (frost, DEEPEST_GAP) + LIFT + PILLOW_FACING * pillow,
                  share);
      photo->tone.values[i] = fw_mix (photo->tone.values[i], TONE + PILLOW_TONE * pillow,
                                      SMOOTHING * share);
      photo->slope[0].values[i] *= 1 - SMOOTHING * share;
      photo->slope[1].values[i] *= 1 - SMOOTHING * share;
    }
  fw_arena_release (scratch, mark);
}
