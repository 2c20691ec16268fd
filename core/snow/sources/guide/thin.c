/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/sources/guide/shares.h"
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
/* Among bars that are so CROWDED, by their mixture with the ground, a rail would be a scrap with
 * the ground's color in it. */
static const FwRamp CROWDED = { 0.19f, 0.27f };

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
  const FwPlane crowded = fw_guide_find_mixture (view, built, kinds[FW_GUIDE_GROUND], WIDTH,
                                                 CROWDED);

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
