/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coverage and the tone of the snow on a photo, pixel by pixel. */

#include "kernels/kernels.h"
#include "kernels/planar.h"

/* The last snow before level 1 only frosts a wall, and keeps its texture. */
static const float STEEPEST = -0.83f, STEEP_TEXTURE = 0.2f;
/* Undersides fill this many times more slowly, so that deep snow leaves a tree its shape. */
static const float UNDERSIDES = 1.7f;
/* With a guide, frost is opaque only where n.d is OPEN, so that a crown keeps its depth. These are
 * its opacities in the darkest gaps, and while it is a dust. */
static const FwRamp OPEN = { -1, 0.4f };
static const float  INNERMOST = 0.14f, FIRST_FROST = 0.35f;
/* Blurred snow sets in this much earlier, in n.d, and thickens over this range. */
static const float HAZE_LEAD = 0.55f, HAZE_RANGE = 1.4f;
/* How fast n.d on the ground follows a pixel's brightness, and the crumbs. */
static const float GROUND_DETAIL = 2.5f, GROUND_CRUMBS = 0.07f;
static const float CRUMB_TONE = 0.035f;
/* A pixel's own brightness moves n.d on things by no more than this, and their tone by this
 * part. */
static const float MOST_DETAIL = 0.7f, DETAIL_TONE = 0.3f;
/* On the ground it opens no holes below this n.d, and adds no more than this. */
static const float HOLES_ABOVE = 0.42f, MOST_GROUND_DETAIL = 0.3f;
/* A patch's edge takes this part of the coverage formula's ramp, and of the ground's detail. */
static const float PATCH_FROM = 0.25f, PATCH_TO = 0.85f, PATCH_DETAIL = 0.4f;
/* Snow whose wetness is DRY begins as a dust. These are the levels over which that sets in and
 * thickens, and over which the patches in it become opaque. */
static const FwRamp DRY = { 0.5f, 0.38f };
static const FwRamp DUSTY = { 0, 0.12f }, THICKENS = { 0, 0.25f }, FIRM = { 0.2f, 0.34f };
/* The least n.d that has any, at first and at last, and the range over which it becomes opaque. */
static const float DUST_FIRST = 0.45f, DUST_LAST = 0.19f, DUST_RANGE = 0.72f;

/* Pixels from @first up to @end, and what is known of them so far. */
typedef struct
{
  int   first, end;
  float brighter[FW_PHOTO_RUN]; /* than the small copy */
  float detail[FW_PHOTO_RUN];   /* what that adds to n.d on things */
  float deep[FW_PHOTO_RUN];     /* 0 to 1: under the blanket or a cap */
} Run;

FW_INLINE float
covered (float facing, FwPhotoWeather how)
{
  return fw_saturate ((fw_min (facing, 1) - (1 - 2 * how.level)) *
                      (1 / fw_max (how.wetness, 1e-6f)));
}

/* 0 for a dust, and 1 for snow that hides what it lies on. */
FW_INLINE float
firmness (FwPhotoWeather how)
{
  return fw_mix (1, fw_ramp (FIRM, how.level), fw_ramp (DRY, how.wetness));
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
  const float faintest = how.is_guided ? INNERMOST : 1;
  const float opacity = how.is_guided ? fw_mix (FIRST_FROST, 1, firmness (how)) : 1;
  float       facing[FW_PHOTO_RUN];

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
      const float most = fw_max (fw_square (fw_ramp (OPEN, facing[k])), faintest);

      coverage[i] = fw_mix (opacity * fw_min (covered (facing[k], how), most), blurred * blurred,
                            softness * in.haze[i]) *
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
  const float firm = firmness (how),
              dusty = fw_ramp (DRY, how.wetness) * fw_ramp (DUSTY, how.level);
  const float dust_from = fw_mix (DUST_FIRST, DUST_LAST, fw_ramp (THICKENS, how.level));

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
      run.end = fw_imin (run.first + FW_PHOTO_RUN, count);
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
