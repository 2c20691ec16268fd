/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/guide/mixtures.h"
#include "snow/sources/guide/shares.h"

/* A roof is VEILED by its mixture with leaves over BULK cells. */
static const FwRamp VEILED = { 0.09f, 0.17f };
/* What is SOLID by its share over BULK cells blurs into the ground AT_ITS_OUTLINE, over some more.
 */
static const FwRamp SOLID = { 0.3f, 0.6f }, AT_ITS_OUTLINE = { 0.02f, 0.15f };
static const float  BULK = 4, OUTLINE = 1.5f;
/* There is ground or a roof BEHIND by its share. */
static const FwRamp BEHIND = { 0.1f, 0.3f };
/* Near SURE_GROUND that is CLUTTERED, by its roughness over some cells, a dark mark is more often a
 * clod or a straw's shadow than a bar. */
static const FwRamp SURE_GROUND = { 0.8f, 0.95f }, CLUTTERED = { 0.04f, 0.06f };
static const float  CLUTTER_WINDOW = 10;
/* Boughs count up to MOST_BOUGHS. STALKS count with a part of their share, up to MOST_STALKS. */
static const float MOST_BOUGHS = 0.24f, STALKS = 0.3f, MOST_STALKS = 0.1f;
/* They fade out as the ground ceases to be OPEN, or they would leave a dark rim round heath. */
static const FwRamp OPEN = { 0.1f, 0.6f };
/* So far down the picture, a thin thing is more often a caption or a watermark. */
static const FwRamp AT_THE_FOOT = { 0.82f, 0.9f };
/* Blooms are lighter than the gaps between them, and would be shredded. */
static const FwRamp BLOOMING = { 0.22f, 0.4f };

static FwPlane
measure_clutter (const FwView *view, FwPlane ground)
{
  const FwPlane sure = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    sure.values[i] = fw_ramp (SURE_GROUND, ground.values[i]);
  return fw_normalized_blur (view->rough, sure, CLUTTER_WINDOW, view->kernels,
                             view->analysis->scratch);
}

FwPlane
fw_guide_find_openwork (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  openwork = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  solid = fw_plane_copy (planes->kinds[FW_GUIDE_WALL], scratch);
  const FwPlane  ground = fw_view_blurred (view, planes->told.ground, OUTLINE);
  const FwPlane veiled = fw_guide_find_mixture (view, planes->told.foliage, planes->told.roof, BULK,
                                                VEILED);
  const FwPlane clutter = measure_clutter (view, ground);

  view->kernels->add_scaled (solid.values, planes->kinds[FW_GUIDE_FIGURE].values, 1, view->size);

  const FwPlane bulk = fw_view_blurred (view, solid, BULK);

  for (int i = 0; i < view->size; i++)
    solid.values[i] *= fw_ramp (SOLID, bulk.values[i]);
  fw_view_blur (view, solid, OUTLINE);
  for (int i = 0; i < view->size; i++)
    {
      const float leaves = planes->told.foliage.values[i];
      const float bars =
          planes->told.standing.values[i] * (1 - fw_ramp (AT_THE_FOOT, fw_view_down (view, i))) *
          (1 - fw_ramp (AT_ITS_OUTLINE, solid.values[i])) * fw_ramp (BEHIND, ground.values[i]) *
          (1 - fw_ramp (CLUTTERED, clutter.values[i]));
      const float boughs = fw_min (leaves, MOST_BOUGHS) * veiled.values[i];
      const float stalks = fw_min (STALKS * leaves, MOST_STALKS) * fw_ramp (OPEN, ground.values[i]);

      openwork.values[i] = fw_max (fw_max (bars, boughs), stalks) *
                           (1 - fw_ramp (BLOOMING, view->median.red.values[i])) *
                           (defocus.values ? 1 - defocus.values[i] : 1);
    }
  fw_arena_release (scratch, mark);
  return openwork;
}
