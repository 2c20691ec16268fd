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
/* A patch's edge takes this part of the coverage formula's ramp, and of the ground's detail. */
static const float PATCH_FROM = 0.25f, PATCH_TO = 0.85f, PATCH_DETAIL = 0.4f;
/* Snow whose wetness is DRY begins as a dust. These are the levels over which that sets in, at
 * which it stops growing, and over which the patches in it become opaque. */
static const FwRamp DRY = { 0.5f, 0.38f }, DUSTY = { 0, 0.1f }, FIRM = { 0.2f, 0.34f };
static const float  DUSTY_UNTIL = 0.25f;
/* It sets in this much earlier than they do, in n.d, and thickens over this range. */
static const float DUST_LEAD = 0.28f, DUST_RANGE = 0.72f;

/* A processor overlaps the steps of a short loop far better than those of a long one. So the longer
 * formulas are taken in parts, over runs of this many pixels. */
enum
{
  RUN = FW_TILE_WIDTH,
};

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

/* Pixels from @first up to @end, and what is known of them so far. */
typedef struct
{
  int   first, end;
  float brighter[RUN]; /* than the small copy */
  float detail[RUN];   /* what that adds to n.d on things */
  float deep[RUN];     /* 0 to 1: under the blanket or a cap */
} Run;

FW_INLINE float
covered (float facing, FwPhotoWeather how)
{
  return fw_saturate ((fw_min (facing, 1) - (1 - 2 * how.level)) *
                      (1 / fw_max (how.wetness, 1e-6f)));
}

FW_INLINE float
crumb_at (FwPhotoPlanes in, int i)
{
  return fw_clamp (in.crumbs[i], -2, 2);
}

FW_INLINE void
frost_things (FwPhotoPlanes in, FwPhotoWeather how, Run *restrict run, float *restrict coverage)
{
  const float threshold = 1 - 2 * how.level;
  const float lead = HAZE_LEAD * fw_bump (threshold), softness = fw_min (4 * how.wetness, 1);
  float       facing[RUN];

  for (int i = run->first, k = 0; i < run->end; i++, k++)
    {
      run->detail[k] = fw_clamp (run->brighter[k] * in.detail[i], -MOST_DETAIL, MOST_DETAIL);

      const float leaning = in.on_things[i] + run->detail[k];

      facing[k] = fw_max (fw_min (leaning, UNDERSIDES * leaning),
                          STEEPEST + STEEP_TEXTURE * leaning);
    }
  for (int i = run->first, k = 0; i < run->end; i++, k++)
    {
      const float blurred =
          fw_saturate ((fw_min (facing[k], 1 + lead) - threshold + lead) * (1 / HAZE_RANGE));

      coverage[i] = fw_mix (covered (facing[k], how), blurred * blurred, softness * in.haze[i]) *
                    (1 - in.bare[i]) * (1 - in.blanket[i]);
    }
}

FW_INLINE float
ground_detail (FwPhotoPlanes in, int i, float brighter)
{
  return fw_clamp (GROUND_DETAIL * brighter + GROUND_CRUMBS * crumb_at (in, i),
                   -0.02f - fw_max (in.on_ground[i] - HOLES_ABOVE, 0), MOST_GROUND_DETAIL);
}

FW_INLINE void
add_ground (FwPhotoPlanes in, FwPhotoWeather how, const Run *run, float *restrict coverage)
{
  for (int i = run->first, k = 0; i < run->end; i++, k++)
    coverage[i] += covered (in.on_ground[i] + ground_detail (in, i, run->brighter[k]), how) *
                   in.blanket[i];
}

FW_INLINE void
add_patches (FwPhotoPlanes in, FwPhotoWeather how, const Run *run, float *restrict coverage)
{
  const float dry = fw_ramp (DRY, how.wetness), firm = fw_mix (1, fw_ramp (FIRM, how.level), dry);
  const float dusty = dry * fw_ramp (DUSTY, how.level);
  const float dust_from = 1 - 2 * fw_min (how.level, DUSTY_UNTIL) - DUST_LEAD;

  for (int i = run->first, k = 0; i < run->end; i++, k++)
    {
      const float detail = ground_detail (in, i, run->brighter[k]);
      const float dust = fw_saturate ((in.on_ground[i] + detail - dust_from) * (1 / DUST_RANGE));
      const float plain =
          covered (in.on_ground[i] + detail * fw_mix (1, PATCH_DETAIL, in.patchy[i]), how);
      const float patch = fw_smoothstep (PATCH_FROM, PATCH_TO, plain);

      coverage[i] += fw_mix (plain, fw_mix (dusty * dust * dust, 1, firm * patch), in.patchy[i]) *
                     in.blanket[i];
    }
}

FW_INLINE void
add_caps (FwPhotoPlanes in, FwPhotoWeather how, Run *restrict run, float *restrict coverage)
{
  for (int i = run->first, k = 0; i < run->end; i++, k++)
    {
      const float cap =
          fw_saturate ((how.level - in.cap[i] + 0.4f * FW_CRUMBS_REACH * crumb_at (in, i)) *
                       how.cap_sharpness);

      coverage[i] = fw_max (coverage[i], cap);
      run->deep[k] = fw_max (run->deep[k], cap);
    }
}

void
FW_KERNEL (settle) (const FwPhotoPlanes *planes, const FwPhotoWeather *weather, int count,
                    float *restrict coverage, float *restrict tone)
{
  const FwPhotoPlanes  in = *planes;
  const FwPhotoWeather how = *weather;
  Run                  run;

  for (run.first = 0; run.first < count; run.first = run.end)
    {
      run.end = fw_imin (run.first + RUN, count);
      for (int i = run.first, k = 0; i < run.end; i++, k++)
        {
          run.brighter[k] = fw_luma (in.rgb[0][i], in.rgb[1][i], in.rgb[2][i]) - in.luma[i];
          run.deep[k] = in.blanket[i];
          run.detail[k] = coverage[i] = 0;
        }
      if (in.on_things)
        frost_things (in, how, &run, coverage);
      if (in.on_ground && in.patchy)
        add_patches (in, how, &run, coverage);
      else if (in.on_ground)
        add_ground (in, how, &run, coverage);
      if (in.cap)
        add_caps (in, how, &run, coverage);
      for (int i = run.first, k = 0; i < run.end; i++, k++)
        tone[i] = fw_saturate (in.tone[i] + in.slope[0][i] * how.light.x +
                               in.slope[1][i] * how.light.y +
                               DETAIL_TONE * run.detail[k] * (1 - run.deep[k]) +
                               CRUMB_TONE * crumb_at (in, i));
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

FW_INLINE void
chill_run (float *restrict red, float *restrict green, float *restrict blue, const float *alpha,
           const float *plants, const float *bare, float amount, int count)
{
  const float withering = fw_min (WITHER * amount, 0.92f);
  float       gray[RUN], scale[RUN], dark[RUN], loss[RUN];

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
  for (int at = 0; at < count; at += RUN)
    {
      const int run = fw_imin (count - at, RUN);

      if (! fw_all_are_one (coverage + at, run))
        chill_run (channels[0] + at, channels[1] + at, channels[2] + at, channels[3] + at,
                   plants + at, bare + at, amount, run);
    }
}
