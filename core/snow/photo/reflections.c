/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Water mirrors the snow on its far bank. */

#include "imgproc/histogram.h"
#include "snow/photo/steps.h"

/* Frost is this white beside the ground's snow. */
static const float FROST = 0.7f;
/* A cell is the bank with this share of land or sky. Boats and figures only hide the water. */
static const float BANK = 0.5f;
/* The mirror image halves so many cells from the bank. */
static const float HALF_GONE = 70;
/* Ripples blur it over some cells, and draw it out by this part of its way from the bank. */
static const float RIPPLES = 8, SMEAR = 0.25f;
/* Water is OPEN by its share over so many cells. A stream between stones is too broken to mirror.
 */
static const FwRamp OPEN = { 0.3f, 0.5f };
static const float  OPEN_REACH = 36;

/* Above the picture there is no telling. */
static float
whiteness (const FwView *view, const FwLabels *labels, int x, int y)
{
  const int cell = y * view->width + x;

  return y < 0 ? 0 :
                 fw_max (labels->seen_ground.values[cell], FROST * labels->natural.values[cell]);
}

void
fw_photo_mirror_banks (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  if (fw_plane_mean (labels->water) == 0)
    return;

  const FwPlane mirrored = photo->mirrored = fw_view_plane (view, view->analysis->lasting);
  const FwPlane open = fw_view_blurred (view, labels->water, OPEN_REACH);
  int          *shores = fw_arena_new (view->analysis->scratch, int, view->width);

  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      if (labels->natural.values[i] + labels->seen_ground.values[i] + labels->sky.values[i] > BANK)
        shores[x] = y + 1;
      else if (shores[x] > 0)
        {
          const float way = (float) (y - shores[x]);
          const float image = whiteness (view, labels, x, 2 * shores[x] - 1 - y) * HALF_GONE /
                              (HALF_GONE + way);

          mirrored.values[i] = fw_mix (mirrored.values[i - view->width], image,
                                       1 / (1 + SMEAR * way));
        }

  const FwPlane rippled = fw_normalized_blur (mirrored, labels->water, RIPPLES, view->kernels,
                                              view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    mirrored.values[i] = rippled.values[i] * labels->water.values[i] *
                         fw_ramp (OPEN, open.values[i]) * photo->day.strength *
                         (fw_labels_is_swept (labels, i) ? 1 - labels->pressure.values[i] : 1);
}
