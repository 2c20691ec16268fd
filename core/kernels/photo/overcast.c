/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A photo under snow clouds, pixel by pixel. */

#include "kernels/kernels.h"

/* The color of clouds and mist, beside their brightness. */
static const FwColor CLOUD = { 0.88f, 1, 1.2f };
/* The part of the old sky's light and dark that shows in the new one. */
static const float OLD_SKY = 0.15f;
/* Only what is DARKER than this part of the old sky is a twig. The rest is its grain or the edge of
 * a cloud, of which a part shows, up to LIGHTER. */
static const float DARKER = 0.84f, LIGHTER = 1.12f, GRAIN = 0.25f;
/* With no sun, the lights of things are dimmed by this, and their darks filled. */
static const float DIMMING = 0.3f, FILL = 0.012f;

void
FW_KERNEL (overcast) (float *const channels[4], const FwOvercastPlanes *planes, float amount,
                      float night, int count)
{
  const FwOvercastPlanes in = *planes;
  const float            sunless = amount * (1 - night), *alpha = channels[3];
  float *restrict red = channels[0], *restrict green = channels[1], *restrict blue = channels[2];

  for (int i = 0; i < count; i++)
    {
      const float *pixel = in.picture + 4 * i;
      const float  gray = fw_luma (red[i], green[i], blue[i]);
      const float  sky = fw_max (in.sky[i], fw_saturate ((pixel[2] - pixel[0]) * in.spill[i]));
      const float  own = fw_brightest (pixel[0], pixel[1], pixel[2]);
      const float  ratio = fw_clamp ((own + 0.02f * alpha[i]) / (in.old_sky[i] + 0.02f), 0,
                                     LIGHTER * alpha[i]);
      const float  twig = fw_mix (fw_min (ratio * (1 / DARKER), alpha[i]), ratio, GRAIN);
      const float  cloud = fw_mix (in.clouds[i], fw_min (in.old_sky[i], 1), OLD_SKY * in.sky[i]) *
                          fw_mix (alpha[i], twig, in.sky[i]);
      const float veil = amount * fw_mix (in.mist[i] + FILL, 1, sky);
      /* What is part sky must lose the rest of its blue too, or every twig would have a fringe. */
      const float dull = fw_mix (in.dulling[i] * sunless, amount, fw_saturate (4 * sky));
      const float gain = (1 - veil) / (1 + DIMMING * sunless * fw_max (gray, 0));

      red[i] = fw_mix (red[i], gray, dull) * gain + veil * cloud * CLOUD.red;
      green[i] = fw_mix (green[i], gray, dull) * gain + veil * cloud * CLOUD.green;
      blue[i] = fw_mix (blue[i], gray, dull) * gain + veil * cloud * CLOUD.blue;
    }
}
