/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/photo/toning.h"

enum
{
  STEPS = 16, /* of encoded brightness */
};

/* Over some cells, which evens out the noise, a toned photo's colors stray so little from its
 * curve. */
static const float  NOISE_BLUR = 3;
static const FwRamp STRAYING = { 0.012f, 0.009f };
/* Sand, grass or water alone has one hue too, so this much of the photo must be something else,
 * unless its tints are too faint to be a hue. */
static const FwRamp VARIED = { 0.08f, 0.16f }, GRAY = { 0.02f, 0.01f };
/* A photo has this share of its cells in each of so many steps, and a flat drawing has not. */
static const float COMMON = 0.01f;
static const int   FEWEST_STEPS = 4;
/* A step with fewer cells than this fades from the one below by this part, toward white paper. */
static const float FEW_CELLS = 20, FADING = 0.75f;

struct FwToning
{
  float strength;
  float tints[STEPS + 1][3]; /* added to an encoded brightness */
};

static float
tint_at (const FwToning *toning, float luma, int channel)
{
  const int step = fw_imin ((int) (luma * STEPS), STEPS - 1);

  return fw_mix (toning->tints[step][channel], toning->tints[step + 1][channel],
                 luma * STEPS - (float) step);
}

static FwToning
fit_curve (const FwView *view)
{
  FwToning toning = { 0 };
  float    counts[STEPS + 1] = { 0 };
  int      filled = 0;

  for (int i = 0; i < view->size; i++)
    {
      const int step = (int) (view->luma.values[i] * STEPS + 0.5f);

      counts[step]++;
      for (int c = 0; c < 3; c++)
        toning.tints[step][c] += view->rgb[c].values[i] - view->luma.values[i];
    }
  for (int step = 0; step <= STEPS; step++)
    {
      for (int c = 0; c < 3; c++)
        toning.tints[step][c] =
            (toning.tints[step][c] + (step ? FEW_CELLS * FADING * toning.tints[step - 1][c] : 0)) /
            (counts[step] + FEW_CELLS);
      filled += counts[step] > COMMON * (float) view->size;
    }
  toning.strength = filled >= FEWEST_STEPS;
  return toning;
}

/* The root of the mean square, over the cells. */
static float
measure_straying (const FwView *view, const FwToning *toning)
{
  const FwPlane stray = fw_view_plane (view, view->analysis->scratch);
  float         sum = 0;

  for (int c = 0; c < 3 && sum < fw_square (STRAYING.from); c++)
    {
      for (int i = 0; i < view->size; i++)
        stray.values[i] = view->rgb[c].values[i] - view->luma.values[i] -
                          tint_at (toning, view->luma.values[i], c);
      fw_view_blur (view, stray, NOISE_BLUR);
      for (int i = 0; i < view->size; i++)
        stray.values[i] *= stray.values[i];
      sum += fw_plane_mean (stray);
    }
  return sqrtf (sum);
}

/* 0 to 1: whether a photo that follows its curve does so for being toned. */
static float
measure_trust (const FwView *view, const FwLabels *labels, const FwToning *toning)
{
  float land = 0, strongest = 0;

  for (int i = 0; i < view->size; i++)
    land += fw_max (labels->seen_ground.values[i], labels->natural.values[i]) +
            labels->water.values[i];
  for (int step = 0; step <= STEPS; step++)
    for (int c = 0; c < 3; c++)
      strongest = fw_max (strongest, fabsf (toning->tints[step][c]));
  return fw_max (fw_ramp (VARIED, 1 - land / (float) view->size), fw_ramp (GRAY, strongest));
}

const FwToning *
fw_toning_find (const FwView *view, const FwLabels *labels)
{
  FwToning toning = fit_curve (view);

  toning.strength *= fw_ramp (STRAYING, measure_straying (view, &toning));
  if (toning.strength > 0)
    toning.strength *= measure_trust (view, labels, &toning);
  if (toning.strength == 0)
    return NULL;

  FwToning *kept = fw_arena_new (view->analysis->lasting, FwToning, 1);

  *kept = toning;
  return kept;
}

/* Gives the encoded @rgb of a pixel, and returns its brightness. */
static float
encode (const float *rgba, float rgb[3])
{
  for (int c = 0; c < 3; c++)
    rgb[c] = fw_photo_encode (rgba[c], rgba[3]);
  return fw_luma (rgb[0], rgb[1], rgb[2]);
}

void
fw_toning_apply (const FwToning *toning, const FwCoat *coat, const float *mask, float *rgba)
{
  for (size_t i = 0; i < fw_rect_area (coat->rect); i++, rgba += 4)
    {
      float       old[3], new[3];
      const float was = encode (coat->picture + 4 * i, old), luma = encode (rgba, new);

      for (int c = 0; c < 3; c++)
        {
          const float own = (1 - mask[i]) * (old[c] - was - tint_at (toning, was, c));
          const float toned = fw_saturate (luma + tint_at (toning, luma, c) + own);

          rgba[c] += toning->strength * rgba[3] * (fw_square (toned) - fw_square (new[c]));
        }
    }
}
