/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/guide/figures.h"

/* A model is all but certain of a figure itself, and less so of the halo that it gives one. So at
 * these shares of a figure, those of the land count this many times. */
static const FwRamp IN_HALO = { 0.2f, 0.6f };
static const float  LAND_IN_HALO = 3.5f;
/* A limb has this share of a figure, and this part of that on average over some cells round it. */
static const FwRamp ON_LIMB = { 0.2f, 0.42f }, ALONE = { 0.8f, 0.62f };
static const float  LIMB_WIDTH = 4;

void
fw_guide_doubt_halos (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  static const FwGuidePlane land[] = { FW_GUIDE_GROUND, FW_GUIDE_FOLIAGE, FW_GUIDE_ROCK };

  for (int k = 0; k < FW_LENGTH (land); k++)
    for (int i = 0; i < view->size; i++)
      kinds[land[k]].values[i] *= fw_mix (1, LAND_IN_HALO,
                                          fw_ramp (IN_HALO, kinds[FW_GUIDE_FIGURE].values[i]));
}

FwPlane
fw_guide_find_limbs (const FwView *view, FwPlane figure)
{
  const FwPlane limbs = fw_view_blurred (view, figure, LIMB_WIDTH);

  for (int i = 0; i < view->size; i++)
    limbs.values[i] = fw_ramp (ON_LIMB, figure.values[i]) *
                      fw_ramp (ALONE, limbs.values[i] / (figure.values[i] + 1e-3f));
  return limbs;
}

void
fw_guide_keep_limbs (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane limbs)
{
  for (int kind = 0; kind < FW_GUIDE_KINDS; kind++)
    for (int i = 0; i < view->size; i++)
      kinds[kind].values[i] = fw_mix (kinds[kind].values[i], kind == FW_GUIDE_FIGURE,
                                      limbs.values[i]);
}
