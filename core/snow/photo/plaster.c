/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wind plasters the walls that face it with a thin powder. It is thickest on what stands out into
 * the light, and misses what is set back, so that windows, joints and pillars still show. */

#include "imgproc/histogram.h"
#include "imgproc/morphology.h"
#include "snow/photo/steps.h"

/* The n.d of a wall's own normal at which that begins and is complete, and the n.d that it adds. */
static const FwRamp PLASTERED = { 0.1f, 0.5f };
static const float  GAIN = 1.22f;
/* The sizes of streaks and grains in fine cells, and their n.d at full roughness. */
static const FwVector SIZES[] = { { 40, 36 }, { 7.3f, 6.1f }, { 3.1f, 2.7f } };
static const float    AMOUNTS[] = { 0.2f, 0.18f, 0.28f };
/* Relief is the brightness against the wall's over some cells, within bounds. It gives so much n.d
 * and tone. */
static const float WALL_WINDOW = 14, DEEPEST = -0.6f, HIGHEST = 0.08f, RELIEF_GAIN = 2,
                   RELIEF_TONE = 0.7f;
/* Half the width of window frames and the like, in cells. */
static const int TRIM = 1;
/* What is black is glass or a hollow, and loses this much n.d. */
static const FwRamp BLACK = { 0.4f, 0.08f };
static const float  BLACK_LOSS = 0.22f;
/* Once it has BEGUN, the powder has hardly an edge, and a tone of its own that follows the streaks.
 */
static const FwRamp BEGUN = { 0, 0.33f };
static const float  HAZE = 0.85f, TONE = 0.78f, NOISE_TONE = 0.15f;

static FwPlane
draw_streaks (const FwView *view)
{
  const FwSnowParams *params = view->analysis->params;
  const FwPlane       noise = fw_plane_new (view->fine_luma, view->analysis->scratch);

  for (int k = 0; k < FW_LENGTH (SIZES); k++)
    {
      const FwNoise octave = fw_noise ((uint32_t) params->seed + FW_SEED_GRAINS + (uint32_t) k,
                                       SIZES[k], (FwVector) { 0, 0 });

      view->kernels->add_noise (&octave, (FwRect) { 0, 0, noise.width, noise.height },
                                2 * AMOUNTS[k] * (float) params->roughness, noise.values);
    }
  return noise;
}

/* Their usual brightness. White trim has no say, or the wall round it would pass for a hollow. */
static FwPlane
measure_walls (const FwView *view, const FwLabels *labels)
{
  const FwPlane plain = fw_plane_copy (view->luma, view->analysis->scratch);

  fw_plane_shave_peaks (plain, TRIM, TRIM, view->analysis->scratch);
  return fw_normalized_blur (plain, labels->walls, WALL_WINDOW, view->kernels,
                             view->analysis->scratch);
}

static void
powder (const FwView *view, const FwLabels *labels, FwPlane windward, FwPhoto *photo)
{
  const FwPlane share = fw_view_upsampled (view, windward), noise = draw_streaks (view);
  const FwPlane usual = fw_view_upsampled (view, measure_walls (view, labels));

  for (int i = 0; i < view->size; i++)
    photo->haze.values[i] = fw_mix (photo->haze.values[i], HAZE,
                                    fw_ramp (BEGUN, windward.values[i]));
  for (int i = 0; i < fw_plane_size (share); i++)
    {
      const float luma = photo->luma.values[i];
      const float relief =
          fw_clamp ((luma - usual.values[i]) / (usual.values[i] + FW_CONTRAST_FLARE), DEEPEST,
                    HIGHEST);
      const float caught = GAIN + noise.values[i] + RELIEF_GAIN * relief -
                           BLACK_LOSS * fw_ramp (BLACK, luma);

      photo->on_things.values[i] += share.values[i] * fw_max (caught, 0);
      photo->tone.values[i] = fw_mix (photo->tone.values[i],
                                      TONE + NOISE_TONE * noise.values[i] + RELIEF_TONE * relief,
                                      fw_ramp (BEGUN, share.values[i]));
    }
}

void
fw_photo_plaster_walls (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  windward = fw_photo_find_facing (view, labels);
  const float    falling = fw_max (fw_snow_direction (view->analysis->params).y, 0);

  /* At its foot and its top, a wall's normal is mixed with that of what lies level. */
  for (int i = 0; i < view->size; i++)
    {
      const float own = windward.values[i] - falling * fw_max (labels->normal[1].values[i], 0);

      windward.values[i] = labels->walls.values[i] * fw_ramp (PLASTERED, own);
    }
  if (fw_plane_mean (windward) > 0)
    powder (view, labels, windward, photo);
  fw_arena_release (view->analysis->scratch, mark);
}
