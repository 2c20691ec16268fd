/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Spokes, ski poles, railings and gates are thinner than a guide's cells, so the blanket behind
 * would bury them. Where the guide has a doubt, any straight thin line of the photo stays bare. */

#include "imgproc/specks.h"
#include "snow/photo/steps.h"

enum
{
  WAYS = 12,
  /* A line is sampled so many times each way, and this many fine cells apart. */
  SAMPLES = 5,
  STRIDE = 2,
  /* No sample lies further from its cell. */
  MARGIN = SAMPLES * STRIDE + 3,
};

/* A sample is compared with what lies this many cells to each side, and counts up to this contrast.
 */
static const float ASIDE = 2.5f, MOST_CONTRAST = 0.25f;
/* A level line is more often a joint in the paving, and counts less than an upright one. */
static const float IF_LEVEL = 0.35f, IF_UPRIGHT = 1.3f;
/* A line is CLEAR by its contrast, less so many times the mean of all ways through its cell and
 * the roughness of the ground over some coarse cells. */
static const FwRamp CLEAR = { 0.02f, 0.07f };
static const float  OTHER_WAYS = 1.3f, CLUTTER = 0.5f, CLUTTER_WINDOW = 10;
/* It is POSSIBLE by the guide's doubt. Where it is LIKELY, the roughness counts less. */
static const FwRamp POSSIBLE = { 0.008f, 0.04f }, LIKELY = { 0.04f, 0.14f };
static const float  LEAST_CLUTTER = 0.22f;
/* Where the land is OVERGROWN, lines are stalks and the gaps between them. */
static const FwRamp OVERGROWN = { 0.15f, 0.35f };
/* One of fewer fine cells is a speck. It holds together where it is this clear. */
static const float SHORTEST = 24, FAINTEST = 0.2f;
/* It is HELD where known things have this share over some coarse cells. */
static const FwRamp HELD = { 0.03f, 0.1f };
static const float  HOLD_REACH = 4;
/* What is behind a line is the photo, blurred over some coarse cells. It differs by this at least.
 */
static const float BEHIND_BLUR = 1.5f, LEAST_DIFFERENCE = 0.015f;

/* As offsets in a fine plane. */
typedef struct
{
  int   along[2 * SAMPLES + 1], aside;
  float weight;
} Way;

static int
offset_of (FwVector way, float length, int width)
{
  return (int) lrintf (way.y * length) * width + (int) lrintf (way.x * length);
}

static Way
way_new (int index, int width)
{
  const FwVector along = fw_unit_vector (180.0 * index / WAYS);
  Way            way = { .aside = offset_of ((FwVector) { -along.y, along.x }, ASIDE, width),
                         .weight = fw_mix (IF_LEVEL, IF_UPRIGHT, fabsf (along.y)) };

  for (int k = -SAMPLES; k <= SAMPLES; k++)
    way.along[k + SAMPLES] = offset_of (along, (float) (k * STRIDE), width);
  return way;
}

/* The mean contrast of a line through @at with both its sides. That counts where it has the @sign.
 */
static float
follow (const float *at, const Way *way, float sign, float scale)
{
  float sum = 0;

  for (int k = 0; k < FW_LENGTH (way->along); k++)
    {
      const float *own = at + way->along[k];
      const float  left = sign * (*own - own[-way->aside]), right = sign * (*own - own[way->aside]);
      const float  ridge = fw_max (fw_min (left, right), 0) + fw_min (fw_max (left, right), 0);

      sum += fw_clamp (scale * ridge, -MOST_CONTRAST, MOST_CONTRAST);
    }
  return way->weight * fw_max (sum, 0) / (float) FW_LENGTH (way->along);
}

static float
measure_line (const float *at, const Way ways[WAYS], float behind)
{
  const float sign = *at > behind ? 1 : -1, scale = 1 / (behind + FW_CONTRAST_FLARE);
  float       best = 0, sum = 0;

  for (int k = 0; k < WAYS; k++)
    {
      const float contrast = follow (at, &ways[k], sign, scale);

      best = fw_max (best, contrast);
      sum += contrast;
    }
  return best - OTHER_WAYS * sum / WAYS;
}

/* A wire hangs on something. A line that is alone in the snow is litter, or lettering. */
static void
drop_strays (const FwView *view, const FwLabels *labels, FwPlane lines)
{
  const FwPlane holders = fw_plane_copy (labels->walls, view->analysis->scratch);

  view->kernels->add_scaled (holders.values, labels->figures.values, 1, view->size);
  fw_view_blur (view, holders, HOLD_REACH);
  for (int i = 0; i < view->size; i++)
    holders.values[i] = fw_ramp (HELD, holders.values[i]);
  fw_plane_drop_specks (lines, FAINTEST, fw_view_upsampled (view, holders), 2,
                        view->analysis->scratch);
}

/* 0 to 1, on the fine grid. */
static FwPlane
find_lines (const FwView *view, const FwLabels *labels, FwPlane behind)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane luma = view->fine_luma, lines = fw_plane_new (luma, scratch);
  const FwPlane open = fw_view_plane (view, scratch), doubt = fw_view_plane (view, scratch);
  Way           ways[WAYS];

  for (int k = 0; k < WAYS; k++)
    ways[k] = way_new (k, luma.width);
  for (int i = 0; i < view->size; i++)
    {
      const float possible = fw_ramp (POSSIBLE, labels->doubt.values[i]);

      open.values[i] = labels->unbrushed_blanket.values[i] * (1 - possible);
      doubt.values[i] = possible * (1 - fw_ramp (OVERGROWN, labels->growth.values[i])) *
                        (labels->pinned.values[i] <= 0) * (1 - fw_labels_snow_pressure (labels, i));
    }

  const FwPlane clutter = fw_normalized_blur (view->rough, open, CLUTTER_WINDOW, view->kernels,
                                              scratch);

  for (int i = 0; i < view->size; i++)
    clutter.values[i] *= fw_mix (CLUTTER, LEAST_CLUTTER, fw_ramp (LIKELY, labels->doubt.values[i]));
  for (int y = MARGIN; y < luma.height - MARGIN; y++)
    for (int x = MARGIN, i = y * luma.width + x; x < luma.width - MARGIN; x++, i++)
      {
        const int cell = y / 2 * view->width + x / 2;

        if (doubt.values[cell] > 0 && fabsf (luma.values[i] - behind.values[i]) > LEAST_DIFFERENCE)
          lines.values[i] = doubt.values[cell] *
                            fw_ramp (CLEAR, measure_line (luma.values + i, ways, behind.values[i]) -
                                                clutter.values[cell]);
      }
  fw_plane_drop_specks (lines, FAINTEST, lines, SHORTEST, scratch);
  drop_strays (view, labels, lines);
  return lines;
}

void
fw_photo_find_wires (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch, *lasting = view->analysis->lasting;
  const FwBlock *mark = scratch->last;

  photo->behind_wires = fw_plane_blurred (view->luma, BEHIND_BLUR, view->kernels, lasting);
  photo->wires = fw_plane_reserve (view->fine_luma, lasting);

  const FwPlane behind = fw_view_upsampled (view, photo->behind_wires);
  const FwPlane lines = find_lines (view, labels, behind);

  for (int i = 0; i < fw_plane_size (lines); i++)
    {
      const float difference = view->fine_luma.values[i] - behind.values[i];

      photo->wires.values[i] = lines.values[i] > FAINTEST ?
                                   lines.values[i] /
                                       (difference + copysignf (LEAST_DIFFERENCE, difference)) :
                                   0;
    }
  fw_arena_release (scratch, mark);
}
