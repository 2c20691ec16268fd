/* Which parts of bushes, trees and rocks face the snow. Daylight comes from above, so what is
 * brighter than its surroundings faces up, and brightness read as height tells which side of it is
 * which. */

#include "snow/photo/steps.h"

typedef struct
{
  FwPlane bulge;    /* brightness above the surroundings, about -1 to 1 */
  FwPlane slope[2]; /* its gradient, with y down, in the same range */
  FwPlane shade;    /* brightness relative to the wider surroundings */
} Relief;

/* 0 at the horizon and 1 for what is near, going by how far a fine row lies from the horizon. */
static float
nearness (const FwView *view, const FwRegions *regions, int row)
{
  const float below = ((float) row + 0.5f) / (float) view->fine_luma.height - regions->horizon;

  return below > 0 ? fw_mix (0.3f, 1, fw_ease (0, 0.35f, below)) :
                     fw_mix (0.3f, 0.6f, fw_ease (0, -0.35f, below));
}

static Relief
measure_relief (const FwView *view, const FwRegions *regions, FwArena *scratch)
{
  const FwKernels *kernels = view->kernels;
  const float      size = 0.55f + 1.5f * (float) view->study->params->smoothing;
  const FwPlane    luma = view->fine_luma;
  const FwPlane    small = fw_plane_blurred (luma, 0.75f * size, kernels, scratch);
  const FwPlane    large = fw_plane_blurred (luma, 2.2f * size, kernels, scratch);
  const FwPlane    around =
      fw_plane_enlarged (fw_plane_blurred (view->luma, 3.5f * size, kernels, scratch), luma,
                         kernels, scratch);
  const Relief relief = { small,
                          { fw_plane_new (luma, scratch), fw_plane_new (luma, scratch) },
                          around };
  FwPlane      strength = large;

  for (int y = 0, i = 0; y < luma.height; y++)
    for (float near = nearness (view, regions, y); i < (y + 1) * luma.width; i++)
      small.values[i] = fw_mix (small.values[i], large.values[i], 0.85f * near);
  fw_plane_add_gradient (small, 3 * size, relief.slope[0], relief.slope[1]);
  for (int i = 0; i < fw_plane_size (luma); i++)
    {
      relief.bulge.values[i] -= around.values[i];
      strength.values[i] = fabsf (relief.bulge.values[i]);
    }
  /* Dull and busy parts are brought to one strength, short of making relief out of noise. */
  strength = fw_plane_enlarged (fw_plane_blurred (fw_plane_halved (strength, scratch), 5, kernels,
                                                  scratch),
                                luma, kernels, scratch);
  for (int i = 0; i < fw_plane_size (luma); i++)
    {
      const float gain = 1 / (1.25f * strength.values[i] + 0.005f);

      relief.bulge.values[i] *= gain;
      relief.slope[0].values[i] *= gain;
      relief.slope[1].values[i] *= gain;
    }
  return relief;
}

/* n.d before the relief is added. */
static FwPlane
find_lean (const FwView *view, const FwRegions *regions, FwArena *scratch)
{
  const FwPlane lean = fw_view_plane (view, scratch);
  const FwPlane open = fw_plane_blurred (regions->sky, 14, view->kernels, scratch);
  const FwPlane wide = fw_plane_blurred (view->luma, 14, view->kernels, scratch);
  const FwPlane near = fw_plane_blurred (view->luma, 3, view->kernels, scratch);
  const FwPlane low = fw_plane_blurred (regions->ground, 5, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float lit = fw_clamp ((near.values[i] - wide.values[i]) / (wide.values[i] + 0.1f),
                                  -0.5f, 0.5f);
      const float natural = regions->natural.values[i];

      lean.values[i] = fw_mix (-1,
                               -0.05f + 0.9f * lit * fw_ease (0.2f, 0, open.values[i]) +
                                   0.7f * open.values[i] + 0.5f * low.values[i],
                               natural) -
                       2 * regions->pale.values[i];
    }
  return lean;
}

void
fw_photo_find_relief (const FwView *view, const FwRegions *regions, FwPhoto *photo)
{
  FwArena          *scratch = view->study->scratch;
  const FwBlock    *mark = scratch->last;
  const FwDirection d = fw_snow_direction (view->study->params);
  const Relief      relief = measure_relief (view, regions, scratch);
  const FwPlane     lean = fw_plane_enlarged (find_lean (view, regions, scratch), photo->luma,
                                              view->kernels, scratch);
  const FwPlane natural = fw_plane_enlarged (regions->natural, photo->luma, view->kernels, scratch);

  for (int i = 0; i < fw_plane_size (lean); i++)
    {
      const float x = -relief.slope[0].values[i], y = relief.slope[1].values[i];
      const float bulge = relief.bulge.values[i];
      const float toward = 0.55f * (x * d.x + y * d.y) + bulge * (0.25f + 0.35f * d.y);

      photo->on_things.values[i] =
          fw_clamp (lean.values[i] + 1.2f * d.z + toward * fw_mix (0.15f, 1, natural.values[i]),
                    -0.9f, 1.5f);
      photo->slope[0].values[i] = 0.22f * x;
      photo->slope[1].values[i] = 0.22f * y;
      photo->tone.values[i] = 0.56f + 0.15f * fw_clamp (bulge, -2, 2);
    }
  fw_arena_release (scratch, mark);
}
