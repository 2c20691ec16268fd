/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow on a photo, pixel by pixel. */

#include "kernels/kernels.h"
#include "kernels/planar.h"

/* The last snow before level 1 only frosts a wall, and keeps its texture. */
static const float STEEPEST = -0.83f, STEEP_TEXTURE = 0.2f;
/* Undersides fill this many times more slowly, so that deep snow leaves a tree its shape. */
static const float UNDERSIDES = 1.7f;
/* Blurred snow sets in this much earlier, in n.d, and thickens over this range. */
static const float HAZE_LEAD = 0.55f, HAZE_RANGE = 1.4f;
/* How fast n.d on the ground follows a pixel's brightness, and the crumbs. */
static const float GROUND_DETAIL = 2.5f, GROUND_CRUMBS = 0.07f;
static const float CRUMB_TONE = 0.035f;

/* For each unit of chill: how much color all things lose and leaves lose, the light that the snow
 * throws back on things, and the cast of the shadows. */
static const float FADE = 0.45f, WITHER = 1.9f, BOUNCE = 0.6f, COLD_RED = -0.16f, COLD_BLUE = 0.22f;
/* A pixel's own brightness moves n.d on things by no more than this, and their tone by this
 * part. */
static const float MOST_DETAIL = 0.7f, DETAIL_TONE = 0.3f;
/* On the ground it opens no holes below this n.d, and adds no more than this. */
static const float HOLES_ABOVE = 0.42f, MOST_GROUND_DETAIL = 0.3f;

void
FW_KERNEL (encode) (const float *restrict rgba, int count, float *restrict red,
                    float *restrict green, float *restrict blue)
{
  FwChannels in;

  for (int at = 0; at < count; at += FW_TILE_WIDTH)
    {
      const int    run = fw_imin (count - at, FW_TILE_WIDTH);
      float *const out[] = { red + at, green + at, blue + at };

      fw_channels_split (rgba + 4 * at, run, &in);
      if (fw_channels_are_opaque (&in, run))
        for (int c = 0; c < 3; c++)
          for (int i = 0; i < run; i++)
            out[c][i] = fw_photo_encode (in.of[c][i], 1);
      else
        for (int c = 0; c < 3; c++)
          for (int i = 0; i < run; i++)
            out[c][i] = fw_photo_encode (in.of[c][i], in.of[3][i]);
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

static inline float
covered (float facing, float threshold, float per_wetness)
{
  return fw_saturate ((fw_min (facing, 1) - threshold) * per_wetness);
}

void
FW_KERNEL (settle) (const FwPhotoPlanes *given, const FwPhotoWeather *weather, int count,
                    float *restrict coverage, float *restrict tone)
{
  const FwPhotoPlanes  in = *given;
  const FwPhotoWeather how = *weather;
  const float          threshold = 1 - 2 * how.level, per_wetness = 1 / fw_max (how.wetness, 1e-6f);

  const float lead = HAZE_LEAD * fw_bump (threshold), softness = fw_min (4 * how.wetness, 1);

  for (int i = 0; i < count; i++)
    {
      const float blanket = in.blanket[i], crumb = fw_clamp (in.crumbs[i], -2, 2);
      const float brighter = fw_luma (in.rgb[0][i], in.rgb[1][i], in.rgb[2][i]) - in.luma[i];
      const float detail = fw_clamp (brighter * in.detail[i], -MOST_DETAIL, MOST_DETAIL);
      const float leaning = in.on_things[i] + detail;
      const float facing = fw_max (fw_min (leaning, UNDERSIDES * leaning),
                                   STEEPEST + STEEP_TEXTURE * leaning);
      const float blurred =
          fw_saturate ((fw_min (facing, 1 + lead) - threshold + lead) * (1 / HAZE_RANGE));
      const float things = fw_mix (covered (facing, threshold, per_wetness), blurred * blurred,
                                   softness * in.haze[i]) *
                           (1 - in.bare[i]);
      const float ground =
          covered (in.on_ground[i] + fw_clamp (GROUND_DETAIL * brighter + GROUND_CRUMBS * crumb,
                                               -0.02f - fw_max (in.on_ground[i] - HOLES_ABOVE, 0),
                                               MOST_GROUND_DETAIL),
                   threshold, per_wetness);
      const float cap = fw_saturate ((how.level - in.cap[i] + 0.4f * FW_CRUMBS_REACH * crumb) *
                                     how.cap_sharpness);
      const float deep = fw_max (blanket, cap);

      coverage[i] = fw_max (things * (1 - blanket) + ground * blanket, cap);
      tone[i] = fw_saturate (in.tone[i] + in.slope[0][i] * how.light.x +
                             in.slope[1][i] * how.light.y + DETAIL_TONE * detail * (1 - deep) +
                             CRUMB_TONE * crumb);
    }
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

static void
chill_run (const float *restrict plants, const float *restrict bare, float amount, int count,
           FwChannels *restrict run)
{
  const float withering = fw_min (WITHER * amount, 0.92f);

  for (int i = 0; i < count; i++)
    {
      const float red = run->of[0][i], green = run->of[1][i], blue = run->of[2][i];
      const float alpha = run->of[3][i], gray = fw_luma (red, green, blue);
      const float scale = 1 / (fabsf (gray) + 1e-6f), land = 1 - bare[i];
      /* Leaves have more green than blue; fresh ones have more green than most of their red too. */
      const float leafy = fw_saturate (5 * (green - blue) * scale) * land;
      const float fresh = fw_saturate (6 * (green - 0.85f * red) * scale);
      const float loss =
          fw_mix (FADE * amount, withering,
                  leafy * fw_mix (0.85f * plants[i], 0.6f + 0.4f * plants[i], fresh));
      const float dark = fw_saturate (alpha - fw_max (red, fw_max (green, blue)));
      const float gain = 1 + BOUNCE * amount * land * dark * (1 - plants[i]);
      const float cold = amount * dark;

      run->of[0][i] = fw_mix (red, gray, loss) * gain * (1 + COLD_RED * cold);
      run->of[1][i] = fw_mix (green, gray, loss) * gain;
      run->of[2][i] = fw_mix (blue, gray, loss) * gain * (1 + COLD_BLUE * cold);
    }
}

void
FW_KERNEL (chill) (const float *rgba, const float *plants, const float *bare, float amount,
                   int count, float *graded)
{
  FwChannels channels;

  for (int at = 0; at < count; at += FW_TILE_WIDTH)
    {
      const int run = fw_imin (count - at, FW_TILE_WIDTH);

      fw_channels_split (rgba + 4 * at, run, &channels);
      chill_run (plants + at, bare + at, amount, run, &channels);
      fw_channels_join (&channels, run, graded + 4 * at);
    }
}
