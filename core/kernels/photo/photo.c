/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A photo's own pixels: their mattes, and their grading toward winter. */

#include "kernels/kernels.h"
#include "kernels/planar.h"

/* For each unit of chill: how much color all things lose and leaves lose, the light that the snow
 * throws back on things, and the cast of the shadows. */
static const float FADE = 0.45f, WITHER = 1.9f, BOUNCE = 0.6f, COLD_RED = -0.16f, COLD_BLUE = 0.22f;

void
FW_KERNEL (encode) (float *const channels[4], int count, float *const rgb[3])
{
  const float *alpha = channels[3];
  const bool   is_opaque = fw_all_are_one (alpha, count);

  for (int c = 0; c < 3; c++)
    {
      const float *linear = channels[c];
      float *restrict encoded = rgb[c];

      if (is_opaque)
        for (int i = 0; i < count; i++)
          encoded[i] = fw_photo_encode (linear[i], 1);
      else
        for (int i = 0; i < count; i++)
          encoded[i] = fw_photo_encode (linear[i], alpha[i]);
    }
}

void
FW_KERNEL (matte) (float *const rgb[3], float *const line[4], int count, float *restrict matte)
{
  for (int i = 0; i < count; i++)
    matte[i] = fw_smoothstep (FW_MATTE_OFF, FW_MATTE_ON,
                              line[0][i] * rgb[0][i] + line[1][i] * rgb[1][i] +
                                  line[2][i] * rgb[2][i] + line[3][i]);
}

void
FW_KERNEL (let_through) (float *const rgb[3], const float *backdrop, const float *openwork,
                         int count, float *restrict coverage)
{
  for (int i = 0; i < count; i++)
    coverage[i] *=
        fw_square (1 - openwork[i] * fw_openwork_share (fw_luma (rgb[0][i], rgb[1][i], rgb[2][i]),
                                                        backdrop[i]));
}

FW_INLINE void
chill_run (float *restrict red, float *restrict green, float *restrict blue, const float *alpha,
           const float *plants, const float *bare, float amount, int count)
{
  const float withering = fw_min (WITHER * amount, 0.92f);
  float       gray[FW_PHOTO_RUN], scale[FW_PHOTO_RUN], dark[FW_PHOTO_RUN], loss[FW_PHOTO_RUN];

  for (int i = 0; i < count; i++)
    {
      gray[i] = fw_luma (red[i], green[i], blue[i]);
      scale[i] = 1 / (fabsf (gray[i]) + 1e-6f);
      dark[i] = fw_saturate (alpha[i] - fw_brightest (red[i], green[i], blue[i]));
    }
  for (int i = 0; i < count; i++)
    {
      /* Leaves have more green than blue; fresh ones have more green than most of their red too. */
      const float leafy = fw_saturate (5 * (green[i] - blue[i]) * scale[i]) * (1 - bare[i]);
      const float fresh = fw_saturate (6 * (green[i] - 0.85f * red[i]) * scale[i]);

      loss[i] = fw_mix (FADE * amount, withering,
                        leafy * fw_mix (0.85f * plants[i], 0.6f + 0.4f * plants[i], fresh));
    }
  for (int i = 0; i < count; i++)
    {
      const float gain = 1 + BOUNCE * amount * (1 - bare[i]) * dark[i] * (1 - plants[i]);
      const float cold = amount * dark[i];

      red[i] = fw_mix (red[i], gray[i], loss[i]) * gain * (1 + COLD_RED * cold);
      green[i] = fw_mix (green[i], gray[i], loss[i]) * gain;
      blue[i] = fw_mix (blue[i], gray[i], loss[i]) * gain * (1 + COLD_BLUE * cold);
    }
}

void
FW_KERNEL (chill) (float *const channels[4], const float *plants, const float *bare,
                   const float *coverage, float amount, int count)
{
  for (int at = 0; at < count; at += FW_PHOTO_RUN)
    {
      const int run = fw_imin (count - at, FW_PHOTO_RUN);

      if (! fw_all_are_one (coverage + at, run))
        chill_run (channels[0] + at, channels[1] + at, channels[2] + at, channels[3] + at,
                   plants + at, bare + at, amount, run);
    }
}
