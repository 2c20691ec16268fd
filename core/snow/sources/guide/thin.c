/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/sources/guide/thin.h"

/* A part is thin if, over some cells round it, its kind has on average this much of its share. */
static const FwRamp ALONE = { 0.8f, 0.62f };
static const float  WIDTH = 4;
/* It holds together where it is this clear. */
static const float FAINTEST = 0.2f;

typedef struct
{
  FwRamp share;    /* of its kind */
  float  shortest; /* fewer cells are a speck */
} Part;

static const Part LIMB = { { 0.22f, 0.44f }, 4 }, RAIL = { { 0.18f, 0.4f }, 14 };
/* Two kinds are seen through each other by the lesser of their shares over WIDTH cells. Among bars
 * that are so CROWDED, a rail would be a scrap with the ground's color in it. */
static const FwRamp VEILED = { 0.09f, 0.17f }, CROWDED = { 0.19f, 0.27f };

/* What is SOLID by its share over WIDTH cells blurs into the ground AT_ITS_OUTLINE, over some more.
 */
static const FwRamp SOLID = { 0.3f, 0.6f }, AT_ITS_OUTLINE = { 0.02f, 0.15f };
static const float  OUTLINE = 1.5f;
/* There is ground or a roof BEHIND by its share. */
static const FwRamp BEHIND = { 0.1f, 0.3f };
/* Boughs count for at most this share, and stalks for this part of theirs up to the last. */
static const float MOST_BOUGHS = 0.24f, STALKS = 0.3f, MOST_STALKS = 0.1f;
/* So far down the picture, a thin thing is more often a caption or a watermark. */
static const FwRamp AT_THE_FOOT = { 0.82f, 0.9f };
/* Blooms are lighter than the gaps between them, and would be shredded. */
static const FwRamp BLOOMING = { 0.22f, 0.4f };

/* 0 to 1: where two kinds are seen through each other, and do not just meet. */
static FwPlane
find_mixture (const FwView *view, FwPlane one, FwPlane other, FwRamp mixed)
{
  const FwPlane lesser = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    lesser.values[i] = fw_min (one.values[i], other.values[i]);
  fw_view_blur (view, lesser, WIDTH);
  for (int i = 0; i < view->size; i++)
    lesser.values[i] = fw_ramp (mixed, lesser.values[i]);
  return lesser;
}

static FwPlane
find_thin (const FwView *view, FwPlane kind, Part part)
{
  const FwPlane thin = fw_view_blurred (view, kind, WIDTH);

  for (int i = 0; i < view->size; i++)
    thin.values[i] = fw_ramp (part.share, kind.values[i]) *
                     fw_ramp (ALONE, thin.values[i] / (kind.values[i] + 1e-3f));
  fw_plane_drop_specks (thin, FAINTEST, thin, part.shortest, view->analysis->scratch);
  return thin;
}

FwThinParts
fw_thin_parts_find (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  const FwPlane built = fw_plane_copy (kinds[FW_GUIDE_WALL], view->analysis->scratch);

  view->kernels->add_scaled (built.values, kinds[FW_GUIDE_ROOF].values, 1, view->size);

  const FwPlane rails = find_thin (view, built, RAIL);
  const FwPlane crowded = find_mixture (view, built, kinds[FW_GUIDE_GROUND], CROWDED);

  for (int i = 0; i < view->size; i++)
    {
      /* A thin roof is no rail. */
      const bool is_top = kinds[FW_GUIDE_ROOF].values[i] > 2 * kinds[FW_GUIDE_WALL].values[i];

      rails.values[i] *= is_top ? 0 : 1 - crowded.values[i];
    }
  return (FwThinParts) { find_thin (view, kinds[FW_GUIDE_FIGURE], LIMB), rails };
}

void
fw_thin_parts_keep (const FwView *view, FwThinParts parts, const FwPlane kinds[FW_GUIDE_KINDS])
{
  for (int kind = 0; kind < FW_GUIDE_KINDS; kind++)
    for (int i = 0; i < view->size; i++)
      kinds[kind].values[i] =
          fw_mix (fw_mix (kinds[kind].values[i], kind == FW_GUIDE_WALL, parts.rails.values[i]),
                  kind == FW_GUIDE_FIGURE, parts.limbs.values[i]);
}

FwPlane
fw_guide_find_openwork (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  openwork = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  solid = fw_plane_copy (planes->kinds[FW_GUIDE_WALL], scratch);
  const FwPlane  ground = fw_view_blurred (view, planes->told.ground, OUTLINE);
  const FwPlane  veiled = find_mixture (view, planes->told.foliage, planes->told.roof, VEILED);

  view->kernels->add_scaled (solid.values, planes->kinds[FW_GUIDE_FIGURE].values, 1, view->size);

  const FwPlane bulk = fw_view_blurred (view, solid, WIDTH);

  for (int i = 0; i < view->size; i++)
    solid.values[i] *= fw_ramp (SOLID, bulk.values[i]);
  fw_view_blur (view, solid, OUTLINE);
  for (int i = 0; i < view->size; i++)
    {
      const float leaves = planes->told.foliage.values[i];
      const float bars =
          planes->told.standing.values[i] * (1 - fw_ramp (AT_THE_FOOT, fw_view_down (view, i))) *
          (1 - fw_ramp (AT_ITS_OUTLINE, solid.values[i])) * fw_ramp (BEHIND, ground.values[i]);
      const float boughs = fw_min (leaves, MOST_BOUGHS) * veiled.values[i];
      const float stalks = fw_min (STALKS * leaves, MOST_STALKS) *
                           planes->kinds[FW_GUIDE_GROUND].values[i];

      openwork.values[i] = fw_max (fw_max (bars, boughs), stalks) *
                           (1 - fw_ramp (BLOOMING, view->median.red.values[i])) *
                           (defocus.values ? 1 - defocus.values[i] : 1);
    }
  fw_arena_release (scratch, mark);
  return openwork;
}
