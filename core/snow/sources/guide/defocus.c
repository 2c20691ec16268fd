/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/sources/guide/defocus.h"
#include "snow/sources/guide/shares.h"
#include "snow/sources/guide/subject.h"

/* In focus, leaves, grass and rock have more detail than this, on average over so many cells. */
static const FwRamp SMOOTH = { 0.008f, 0.004f };
static const float  WINDOW = 28;
/* Paving and sand may have less. So there must be a figure that takes this part of the picture. */
static const FwRamp SUBJECT = { 0.015f, 0.035f };
/* Land within about this many cells of another kind has that one's edge in it. */
static const float  MARGIN = 2;
static const FwRamp INLAND = { 0.85f, 0.98f };
/* With less land than this in the window, there is nothing to measure. */
static const FwRamp NEAR_LAND = { 0.003f, 0.02f };
/* The distance in color from the land nearby, within which a thing is more of the same. */
static const FwRamp ALIKE = { 0.16f, 0.1f };

/* This share of the figures is above their heads, and as much below their feet. Those are IN_VIEW
 * by their row, and the ground is AT_THE_FEET up to a part of the figures' height above them. */
static const float  EXTREMITY = 0.02f;
static const FwRamp FEET_IN_VIEW = { 0.97f, 0.93f }, AT_THE_FEET = { 0.5f, 0.15f };
/* Paving begins at this share, and has a BLURRED_END by the defocus there, unless what stands there
 * is detailed over some cells. That limit is blurred over more. */
static const float  PAVED = 0.2f, END_WINDOW = 8, LIMIT_BLUR = 16;
static const FwRamp BLURRED_END = { 0.3f, 0.7f };

/* A smaller part of the picture is more often plain paving, unless it lies behind a figure. */
static const float SMALLEST = 0.2f, SMALLEST_BEHIND = 0.03f;

static void
absorb_guesses (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane defocus,
                FwPlane detail, FwPlane inland)
{
  static const FwGuidePlane guesses[] = { FW_GUIDE_WALL, FW_GUIDE_ROOF, FW_GUIDE_WATER };
  const FwPlane             distance = fw_view_color_distance (view, inland, WINDOW);
  const FwPlane             around = fw_view_blurred (view, detail, MARGIN / 2);

  for (int i = 0; i < view->size; i++)
    {
      const float share = defocus.values[i] * view->green.values[i] *
                          fw_ramp (SMOOTH, around.values[i] / 2) *
                          fw_ramp (ALIKE, distance.values[i]);

      for (int k = 0; k < FW_LENGTH (guesses); k++)
        fw_guide_give (kinds[guesses[k]], kinds[FW_GUIDE_FOLIAGE], i, share);
    }
}

/* The share of ground that is no grass, and of the figures that may stand on it. */
static float
paving_at (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], int cell)
{
  return kinds[FW_GUIDE_GROUND].values[cell] * (1 - view->green.values[cell]) +
         kinds[FW_GUIDE_FIGURE].values[cell];
}

/* Smooth paving is in focus where the figures stand on it. */
static void
spare_footing (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane smooth)
{
  const float head = fw_view_row_of (view, kinds[FW_GUIDE_FIGURE], EXTREMITY),
              feet = fw_view_row_of (view, kinds[FW_GUIDE_FIGURE], 1 - EXTREMITY);
  const float in_view = fw_ramp (FEET_IN_VIEW, feet), per_height = 1 / fw_max (feet - head, 0.01f);

  for (int i = 0; i < view->size; i++)
    smooth.values[i] *= 1 - in_view * paving_at (view, kinds, i) *
                                fw_ramp (AT_THE_FEET, (feet - fw_view_down (view, i)) * per_height);
}

/* Land that has lost its texture, behind a figure. */
static FwPlane
find_smooth_land (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane detail,
                  float subject)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane inland = fw_view_plane (view, scratch);

  if (subject == 0)
    return inland;
  for (int i = 0; i < view->size; i++)
    inland.values[i] = kinds[FW_GUIDE_GROUND].values[i] + kinds[FW_GUIDE_FOLIAGE].values[i] +
                       kinds[FW_GUIDE_ROCK].values[i];
  fw_view_blur (view, inland, MARGIN);
  for (int i = 0; i < view->size; i++)
    inland.values[i] = fw_ramp (INLAND, inland.values[i]);

  const FwPlane smooth = fw_normalized_blur (detail, inland, WINDOW, view->kernels, scratch);
  const FwPlane near = fw_view_blurred (view, inland, WINDOW);

  for (int i = 0; i < view->size; i++)
    smooth.values[i] = subject * fw_ramp (SMOOTH, smooth.values[i]) *
                       fw_ramp (NEAR_LAND, near.values[i]);
  absorb_guesses (view, kinds, smooth, detail, inland);
  spare_footing (view, kinds, smooth);
  return smooth;
}

/* Blur grows with distance, so paving is no more out of focus than what stands at its far end. */
static void
limit_paving (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], const FwBands *bands,
              FwPlane defocus)
{
  const FwPlane behind = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    behind.values[i] = (paving_at (view, kinds, i) <= PAVED) * (1 - bands->ignored.values[i]);

  const FwPlane limit = fw_bands_find_detailed (view, bands, behind, END_WINDOW);

  for (int i = 0; i < view->size; i++)
    limit.values[i] = defocus.values[i] * (1 - limit.values[i]);
  for (int i = view->width; i < view->size; i++)
    if (paving_at (view, kinds, i) > PAVED)
      limit.values[i] = limit.values[i - view->width];
  fw_view_blur (view, limit, LIMIT_BLUR);
  for (int i = 0; i < view->size; i++)
    defocus.values[i] -= paving_at (view, kinds, i) *
                         fw_max (defocus.values[i] - fw_ramp (BLURRED_END, limit.values[i]), 0);
}

/* The part of the picture that is out of focus and could carry snow. */
static float
blurred_share (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane defocus)
{
  float area = 0;

  for (int i = 0; i < view->size; i++)
    area += defocus.values[i] *
            (1 - kinds[FW_GUIDE_SKY].values[i] - kinds[FW_GUIDE_WATER].values[i] -
             kinds[FW_GUIDE_FIGURE].values[i]);
  return area / (float) view->size;
}

FwDefocus
fw_guide_find_defocus (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  const FwBlock *mark = view->analysis->scratch->last;
  const float    subject = fw_ramp (SUBJECT, fw_plane_mean (kinds[FW_GUIDE_FIGURE]));
  const float    least = fw_mix (SMALLEST, SMALLEST_BEHIND, subject);
  const FwBands  bands = fw_bands_split (view, kinds[FW_GUIDE_FIGURE], subject > 0);
  const FwPlane  defocus = find_smooth_land (view, kinds, bands.detail, subject);

  fw_bands_add_soft_shapes (view, &bands, defocus);
  if (blurred_share (view, kinds, defocus) >= least)
    limit_paving (view, kinds, &bands, defocus);
  if (blurred_share (view, kinds, defocus) >= least)
    return (FwDefocus) { defocus, fw_guide_find_subject (view, kinds, &bands, defocus) };
  fw_arena_release (view->analysis->scratch, mark);
  return (FwDefocus) { 0 };
}
