/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What "overcast" needs: the sky of a snowy day, where the old one shows through, and the mist. */

#include "imgproc/histogram.h"
#include "snow/photo/steps.h"

/* Snow clouds are this bright beside the snow under them, overhead and at the horizon. */
static const float OVERHEAD = 0.6f, AT_HORIZON = 0.84f;
/* At night they only glow with the lamps below. */
static const float AT_NIGHT = 0.12f;
/* Their swells: the width as a part of the picture's size, how many times flatter, and the
 * strength. */
static const float SWELL_SIZES[] = { 0.45f, 0.16f }, FLATNESS = 2.6f, SWELLS[] = { 0.11f, 0.05f };
/* A sky shows between leaves this many cells from where it was found, if it is at least this blue.
 */
static const float  SPILL_REACH = 10;
static const FwRamp NEAR_SKY = { 0, 0.04f }, BLUE = { 0.02f, 0.08f };
/* What is finer than this many cells in the old sky is no cloud. */
static const float TWIGS = 3;
/* The distances over which things sink into the mist, and the most that it hides. */
static const FwRamp MISTY = { 0.3f, 1 };
static const float  THICKEST_MIST = 0.7f;
/* With no sun, things lose this much color. Water loses more, since it mirrors the clouds. */
static const float DULLING = 0.25f, ON_WATER = 0.6f;

static void
draw_clouds (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwPlane clouds = photo->clouds;
  const float   light = fw_mix (photo->day.strength, AT_NIGHT * photo->day.strength,
                                photo->day.night);

  for (int k = 0; k < FW_LENGTH (SWELLS); k++)
    {
      const float   size = SWELL_SIZES[k] * sqrtf ((float) view->size);
      const FwNoise noise =
          fw_noise ((uint32_t) view->analysis->params->seed + FW_SEED_PATCHES + (uint32_t) k,
                    (FwVector) { size, size / FLATNESS }, (FwVector) { 0, 0 });

      view->kernels->add_noise (&noise, (FwRect) { 0, 0, view->width, view->height }, SWELLS[k],
                                clouds.values);
    }
  for (int y = 0, i = 0; y < view->height; y++)
    {
      const float low = fw_saturate (fw_view_down (view, i) / fw_max (labels->horizon, 0.3f));

      for (int x = 0; x < view->width; x++, i++)
        clouds.values[i] = light *
                           (fw_mix (OVERHEAD, AT_HORIZON, low) + clouds.values[i] * (1 - low));
    }
}

static void
find_spill (const FwView *view, const FwLabels *labels, FwPlane spill)
{
  const FwPlane near = fw_view_blurred (view, labels->sky, SPILL_REACH);
  FwPlane       blue = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    blue.values[i] = fw_square (view->rgb[2].values[i]) - fw_square (view->rgb[0].values[i]);
  blue = fw_normalized_blur (blue, labels->sky, SPILL_REACH, view->kernels,
                             view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    {
      const float by_sky = fw_ramp (NEAR_SKY, near.values[i]);
      /* Any tree may have sky in it, but a blue wall or coat is its own color. */
      const float through = fw_max (labels->natural.values[i] * (1 - labels->far.values[i]) *
                                        fw_max (by_sky, fw_view_down (view, i) < labels->horizon),
                                    fw_smoothstep (0.15f, 0.35f, near.values[i]));

      spill.values[i] = through * (1 - labels->skin.values[i]) * fw_ramp (BLUE, blue.values[i]) /
                        fw_max (blue.values[i], BLUE.from);
    }
}

/* It goes by the brightest channel, in which blue sky is about as bright as a cloud. By luma the
 * gaps between clouds would pass for twigs. */
static FwPlane
measure_old_sky (const FwView *view, const FwLabels *labels)
{
  const FwPlane value = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    value.values[i] = fw_brightest (view->rgb[0].values[i], view->rgb[1].values[i],
                                    view->rgb[2].values[i]);
  return fw_normalized_blur (value, labels->sky, TWIGS, view->kernels, view->analysis->scratch);
}

void
fw_photo_gather_clouds (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *lasting = view->analysis->lasting;
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  old_sky = measure_old_sky (view, labels);

  photo->clouds = fw_view_plane (view, lasting);
  photo->old_sky = fw_view_plane (view, lasting);
  photo->spill = fw_view_plane (view, lasting);
  photo->mist = fw_view_plane (view, lasting);
  photo->dulling = fw_view_plane (view, lasting);
  draw_clouds (view, labels, photo);
  find_spill (view, labels, photo->spill);
  for (int i = 0; i < view->size; i++)
    {
      photo->old_sky.values[i] = fw_square (old_sky.values[i]);
      photo->dulling.values[i] = fw_labels_know_objects (labels) ?
                                     fw_mix (DULLING, ON_WATER, labels->water.values[i]) :
                                     DULLING;
      photo->mist.values[i] = THICKEST_MIST * (1 - labels->sky.values[i]) *
                              (fw_labels_know_objects (labels) ?
                                   fw_square (fw_ramp (MISTY, labels->distance.values[i])) :
                                   labels->far.values[i]);
    }
  fw_arena_release (view->analysis->scratch, mark);
}
