/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/guide/crowns.h"
#include "snow/sources/guide/shares.h"

/* Shares round a place are taken over this many cells. */
static const float SURROUND = 12;
/* A roof is behind boughs where the guide has this share of foliage, and there is that much around.
 */
static const FwRamp VEILED = { 0.12f, 0.22f }, IN_A_CROWN = { 0.3f, 0.42f };
/* Round a scrap, roofs have at most this share, and leaves have that of the rest. */
static const FwRamp SCRAP = { 0.3f, 0.22f }, AMONG_LEAVES = { 0.66f, 0.74f };
/* The sky's color is known where it has this share over so many cells, and a color this near is it.
 */
static const float  SKY_WINDOW = 20;
static const FwRamp BY_THE_SKY = { 0.005f, 0.03f }, SKY_COLORED = { 0.19f, 0.07f };

void
fw_guide_veil_roofs (const FwView *view, const FwGuidePlanes *planes)
{
  const FwPlane *kinds = planes->kinds;
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  around = fw_view_blurred (view, kinds[FW_GUIDE_FOLIAGE], SURROUND);

  for (int i = 0; i < view->size; i++)
    fw_guide_give (kinds[FW_GUIDE_ROOF], kinds[FW_GUIDE_FOLIAGE], i,
                   fw_ramp (VEILED, planes->told.foliage.values[i]) *
                       fw_ramp (IN_A_CROWN, around.values[i]));
  fw_arena_release (view->analysis->scratch, mark);
}

void
fw_guide_drop_scraps (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  roofs = fw_view_blurred (view, kinds[FW_GUIDE_ROOF], SURROUND);
  const FwPlane  leaves = fw_view_blurred (view, kinds[FW_GUIDE_FOLIAGE], SURROUND);

  for (int i = 0; i < view->size; i++)
    fw_guide_give (kinds[FW_GUIDE_ROOF], kinds[FW_GUIDE_FOLIAGE], i,
                   fw_ramp (SCRAP, roofs.values[i]) *
                       fw_ramp (AMONG_LEAVES, leaves.values[i] / (1.001f - roofs.values[i])));
  fw_arena_release (view->analysis->scratch, mark);
}

FwPlane
fw_guide_find_sky_in_crowns (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  pale = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  open = fw_view_blurred (view, kinds[FW_GUIDE_SKY], SKY_WINDOW);
  const FwPlane  distance = fw_view_color_distance (view, kinds[FW_GUIDE_SKY], SKY_WINDOW);

  for (int i = 0; i < view->size; i++)
    pale.values[i] = kinds[FW_GUIDE_FOLIAGE].values[i] * fw_ramp (BY_THE_SKY, open.values[i]) *
                     fw_ramp (SKY_COLORED, distance.values[i]);
  fw_arena_release (scratch, mark);
  return pale;
}
