/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/sources/guide/hedges.h"

/* The height in meters above which a plant is a tree, seen through a usual lens, whose focal length
 * is this part of the picture's longer side. */
static const FwRamp LOW = { 3.2f, 2 };
static const float  FOCAL_LENGTH = 0.85f;
/* The part of its height that the blanket takes, and the most cells. */
static const float TOP = 0.28f, DEEPEST_TOP = 12;
/* The frost under that thins out over this part of its height. */
static const FwRamp CROWN = { 0.85f, 0.1f };
/* A plant has a top to speak of if it is this many cells high, and that fills this much around. */
static const float  LOWEST = 7, SMOOTHING = 2;
static const FwRamp SOLID = { 0.38f, 0.5f };
/* The fewest cells of a blanket. */
static const float SMALLEST = 40;

/* Marks the plants that stand on the ground in column @x. */
static void
measure_column (const FwGuidePlanes *planes, int x, FwPlane low, FwPlane tops)
{
  const int    width = low.width;
  const float *leaves = planes->kinds[FW_GUIDE_FOLIAGE].values + x;
  const float  focal = FOCAL_LENGTH * (float) fw_imax (width, low.height);

  for (int foot = low.height - 1, top; foot >= 0; foot = top - 1)
    {
      for (top = foot; top >= 0 && leaves[top * width] > 0.5f; top--)
        continue;
      if (top == foot || top < 0 ||
          (foot < low.height - 2 &&
           fw_plane_at (planes->kinds[FW_GUIDE_GROUND], x, foot + 2) < 0.5f))
        continue;

      /* Against the sky or a hill, a low run is more often a dip between two trees. */
      const bool has_top = fw_plane_at (planes->kinds[FW_GUIDE_WALL], x, top - 1) +
                               fw_plane_at (planes->kinds[FW_GUIDE_GROUND], x, top - 1) >
                           0.5f;
      const float cells = (float) (foot - top);
      const float meters = cells / focal *
                           powf (1000, fw_plane_at (planes->distance, x, (foot + top) / 2));

      for (int y = top + 1; y <= foot; y++)
        {
          low.values[y * width + x] = fw_ramp (LOW, meters) *
                                      fw_ramp (CROWN, (float) (y - top) / cells);
          if (has_top && cells >= LOWEST &&
              (float) (y - top) <= fw_min (TOP * cells + 1, DEEPEST_TOP))
            tops.values[y * width + x] = fw_ramp (LOW, meters);
        }
    }
}

FwPlane
fw_guide_cap_hedges (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane low = fw_view_plane (view, scratch), tops = fw_view_plane (view, scratch);

  for (int x = 0; x < view->width; x++)
    measure_column (planes, x, low, tops);
  fw_view_blur (view, tops, SMOOTHING);
  fw_view_blur (view, low, SMOOTHING);
  for (int i = 0; i < view->size; i++)
    tops.values[i] = fw_ramp (SOLID, tops.values[i]) * planes->kinds[FW_GUIDE_FOLIAGE].values[i] *
                     (! defocus.values || defocus.values[i] < 0.5f);
  fw_plane_drop_specks (tops, 0, tops, SMALLEST, scratch);
  view->kernels->add_scaled (planes->kinds[FW_GUIDE_ROOF].values, tops.values, 1, view->size);
  view->kernels->add_scaled (planes->kinds[FW_GUIDE_FOLIAGE].values, tops.values, -1, view->size);
  return low;
}
