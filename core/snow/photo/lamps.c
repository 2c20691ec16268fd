/* SPDX-License-Identifier: GPL-3.0-or-later */
/* At night snow is lit by the glow round it. */

#include "imgproc/histogram.h"
#include "snow/photo/steps.h"

/* A glow gives up to this light. */
static const float  LAMPLIGHT = 0.85f;
static const FwRamp GLOWING = { -0.1f, 0.9f };
/* Each channel has between these parts of it. Where the sky is known, blue may have the third. */
static const float LEAST_SHARE = 0.55f, MOST_SHARE = 1.3f, MOST_BLUE = 1.6f;
/* Where it is DARK, a color is that of the ground and of no lamp. There the light has this part of
 * the sky's color instead. */
static const FwRamp DARK = { 0.34f, 0.16f };
static const float  SKYLIGHT = 0.5f;

/* Turns an encoded @color into each channel's share of its light, and returns its brightness. */
static float
find_shares (float color[3], float most_blue)
{
  /* Lamps are seldom green, so green is the grass's own. */
  color[1] = fw_min (color[1], 0.6f * color[0] + 0.44f * color[2]);

  const float luma = fw_luma (color[0], color[1], color[2]);

  for (int c = 0; c < 3; c++)
    color[c] = fw_clamp ((color[c] + 0.05f) / (luma + 0.05f), LEAST_SHARE,
                         c == 2 ? most_blue : MOST_SHARE);
  return luma;
}

void
fw_photo_light_by_lamps (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const bool    knows_sky = fw_labels_know_objects (labels) && fw_plane_mean (labels->sky) > 0.02f;
  const FwPlane weights = fw_view_plane (view, view->analysis->scratch);
  FwPlane       glow[3];
  float         sky[3];

  for (int i = 0; i < view->size; i++)
    weights.values[i] = fw_max (0.15f * (1 - labels->sky.values[i]), labels->ground.values[i]);
  for (int c = 0; c < 3; c++)
    {
      glow[c] = fw_normalized_blur (view->rgb[c], weights, 4, view->kernels,
                                    view->analysis->scratch);
      sky[c] = fw_plane_mean_by (view->rgb[c], labels->sky);
    }
  find_shares (sky, MOST_BLUE);
  for (int i = 0; i < view->size; i++)
    {
      float       shares[] = { glow[0].values[i], glow[1].values[i], glow[2].values[i] };
      const float luma = find_shares (shares, knows_sky ? MOST_BLUE : MOST_SHARE);
      const float strength = FW_DIMMEST_SNOW + LAMPLIGHT * fw_ramp (GLOWING, luma);

      for (int c = 0; c < 3; c++)
        {
          const float share = fw_mix (shares[c], fw_mix (1, sky[c], SKYLIGHT),
                                      knows_sky ? fw_ramp (DARK, luma) : 0);

          photo->light[c].values[i] = fw_mix (photo->light[c].values[i],
                                              strength * share * sqrtf (share), photo->day.night);
        }
    }
}
