/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "imgproc/morphology.h"
#include "snow/photo/lens.h"

/* Slopes are compared after blurs of so many cells, over a WINDOW, and CLEAR of the subject. */
static const float  NARROW = 1.5f, WIDE = 4, WINDOW = 12;
static const FwRamp CLEAR = { 0.03f, 0.005f };
/* Edges seem more blurred than they are, and grain less. So the sigma is drawn toward a USUAL one
 * by this part. In cells. */
static const float USUAL = 2.3f, DOUBT = 0.3f, MOST = 9;
/* It is SLIGHT unless there is ENOUGH of the picture to tell. */
static const float  SLIGHT = 1;
static const FwRamp ENOUGH = { 0.02f, 0.12f };
/* Frost stops short of the subject, and would leave a halo. So what is BY_THE_SUBJECT, by its share
 * over some cells, gives nothing to the blur. */
static const float  MARGIN = 2.5f, NOTHING = 1e-3f;
static const FwRamp BY_THE_SUBJECT = { 0.02f, 0.2f };
/* The lens has already spread a tree's darkness into the sky, and the snow must hide that too. */
static const float BARE_WEIGHT = 0.2f;
/* The defocus over which the blurred snow takes over. */
static const FwRamp BLURRED = { 0.15f, 0.7f };

/* The squared slopes of the photo after a blur of @sigma, summed by @weights round each cell. */
static FwPlane
slope_energy (const FwView *view, FwPlane weights, float sigma)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane dx = fw_view_plane (view, scratch), dy = fw_view_plane (view, scratch);

  fw_plane_add_gradient (fw_plane_blurred (view->luma, sigma, view->kernels, scratch), 1, dx, dy);
  for (int i = 0; i < view->size; i++)
    dx.values[i] = weights.values[i] * (fw_square (dx.values[i]) + fw_square (dy.values[i]));
  return fw_view_blurred (view, dx, WINDOW);
}

/* In a natural scene that energy is inversely as the square of the blur, and the squares of two
 * blurs add. The median of what the windows say is taken, but blank ones say nothing. */
static float
measure_sigma (const FwView *view, const FwLabels *labels)
{
  const FwPlane weights = fw_view_blurred (view, labels->subject, WIDE);

  for (int i = 0; i < view->size; i++)
    weights.values[i] = fw_ramp (CLEAR, weights.values[i]) * fw_square (labels->defocus.values[i]) *
                        (1 - labels->sky.values[i]);

  const FwPlane sigmas = slope_energy (view, weights, NARROW);
  const FwPlane wide = slope_energy (view, weights, WIDE);
  const float   area = fw_plane_mean (weights), usual = fw_plane_mean_by (sigmas, weights) + 1e-12f;

  for (int i = 0; i < view->size; i++)
    {
      const float gain = sigmas.values[i] / (fabsf (wide.values[i]) + 1e-12f);

      weights.values[i] *= fw_saturate (sigmas.values[i] / usual);
      sigmas.values[i] =
          sqrtf (fw_max (WIDE * WIDE - gain * NARROW * NARROW, 0) / fw_max (gain - 1, 1e-3f));
    }

  const float sigma = fw_mix (fw_plane_quantile (sigmas, weights, 0.5f, 0, MOST), USUAL, DOUBT);

  return fw_mix (SLIGHT, sigma, fw_ramp (ENOUGH, area));
}

/* The subject gains the limbs that were brushed clear, and loses the figures that were buried. It
 * gains what is pinned bare too, if that is so thin that a blur of @sigma would cover it. */
static FwPlane
correct_subject (const FwView *view, const FwLabels *labels, float sigma)
{
  const FwPlane subject = fw_view_plane (view, view->analysis->scratch);
  const int     reach = fw_ceil (sigma);

  for (int i = 0; i < view->size; i++)
    subject.values[i] = labels->pinned.values[i] < 0 && ! fw_labels_is_swept (labels, i);

  const FwPlane wide = fw_plane_copy (subject, view->analysis->scratch);

  if (view->analysis->pin_count > 0)
    {
      fw_plane_erode (wide, reach, reach, view->analysis->scratch);
      fw_plane_dilate (wide, 3 * reach, 3 * reach, view->analysis->scratch);
    }
  for (int i = 0; i < view->size; i++)
    subject.values[i] = fw_saturate (subject.values[i] * (1 - wide.values[i]) +
                                     labels->subject.values[i] + labels->figures.values[i] -
                                     labels->seen_figures.values[i]);
  return subject;
}

/* A stroke gives nothing to the blur, which would carry it beyond its brush. The blur beside it
 * still changes a little, for want of the snow that lay there before. */
static void
obey_strokes (const FwView *view, const FwLabels *labels, FwLens *lens)
{
  const FwPlane laid = fw_view_plane (view, view->analysis->scratch);
  const FwPlane swept = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const bool is_swept = fw_labels_is_swept (labels, i);

      if (is_swept || fw_labels_is_under_snow_brush (labels, i))
        {
          lens->weight.values[i] = NOTHING;
          (is_swept ? swept : laid).values[i] = labels->pressure.values[i];
        }
    }
  lens->laid = fw_plane_softened (laid, view->analysis->lasting);
  lens->swept = fw_plane_softened (swept, view->analysis->lasting);
}

const FwLens *
fw_lens_new (const FwView *view, const FwLabels *labels)
{
  if (! labels->defocus.values)
    return NULL;

  FwArena       *lasting = view->analysis->lasting, *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const float    sigma = measure_sigma (view, labels);
  const FwPlane  subject = correct_subject (view, labels, sigma);
  const FwPlane  near = fw_view_blurred (view, subject, MARGIN);
  const FwPlane  spared = fw_view_plane (view, scratch), unmixed = fw_view_plane (view, scratch);
  FwLens        *lens = fw_arena_new (lasting, FwLens, 1);

  lens->sigma = sigma;
  for (int c = 0; c < 3; c++)
    lens->rgb[c] = fw_plane_copy (view->rgb[c], lasting);
  lens->weight = fw_view_plane (view, lasting);
  lens->share = fw_view_plane (view, lasting);
  lens->subject = fw_matte_fit (&view->filter, subject, fw_outline_softness (view), lasting);
  for (int i = 0; i < view->size; i++)
    {
      unmixed.values[i] = fw_max (1 - fw_ramp (BY_THE_SUBJECT, near.values[i]), NOTHING);
      lens->weight.values[i] = unmixed.values[i] * fw_mix (1, BARE_WEIGHT, labels->bare.values[i]);
      lens->share.values[i] = fw_ramp (BLURRED, labels->defocus.values[i]);
      spared.values[i] = fw_max (labels->bare.values[i] - labels->water.values[i], 0);
    }
  lens->sky = fw_normalized_blur (labels->sky, unmixed, lens->sigma, view->kernels, lasting);
  lens->spared = fw_normalized_blur (spared, lens->weight, lens->sigma, view->kernels, lasting);
  if (labels->brushed.values)
    obey_strokes (view, labels, lens);
  fw_arena_release (scratch, mark);
  return lens;
}

void
fw_lens_blur (const FwLens *lens, const FwView *view, FwPlane plane)
{
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  soft = fw_normalized_blur (plane, lens->weight, lens->sigma, view->kernels,
                                            view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    plane.values[i] = fw_mix (plane.values[i], soft.values[i], lens->share.values[i]);
  fw_arena_release (view->analysis->scratch, mark);
}
