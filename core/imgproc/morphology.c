/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "imgproc/morphology.h"

static void
raise_to (float *restrict values, const float *restrict others, int count)
{
  for (int i = 0; i < count; i++)
    values[i] = fw_max (values[i], others[i]);
}

static void
negate (FwPlane plane)
{
  for (int i = 0; i < fw_plane_size (plane); i++)
    plane.values[i] = -plane.values[i];
}

void
fw_plane_dilate (FwPlane plane, int across, int down, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;
  const FwPlane  old = fw_plane_copy (plane, scratch);
  const int      width = plane.width;
  float         *padded = fw_arena_new (scratch, float, width + 2 * across);

  for (int y = 0; y < plane.height; y++)
    {
      float *row = plane.values + y * width;

      for (int k = -down; k <= down; k++)
        raise_to (row, old.values + fw_plane_fold (y + k, old.height, old.wrap_y) * width, width);
      memcpy (padded + across, row, (size_t) width * sizeof (float));
      for (int k = 1; k <= across; k++)
        {
          padded[across - k] = fw_plane_at (plane, -k, y);
          padded[across + width - 1 + k] = fw_plane_at (plane, width - 1 + k, y);
        }
      for (int k = 0; k <= 2 * across; k++)
        raise_to (row, padded + k, width);
    }
  fw_arena_release (scratch, mark);
}

void
fw_plane_erode (FwPlane plane, int across, int down, FwArena *scratch)
{
  negate (plane);
  fw_plane_dilate (plane, across, down, scratch);
  negate (plane);
}

void
fw_plane_fill_dips (FwPlane plane, int across, int down, FwArena *scratch)
{
  fw_plane_dilate (plane, across, down, scratch);
  fw_plane_erode (plane, across, down, scratch);
}

void
fw_plane_shave_peaks (FwPlane plane, int across, int down, FwArena *scratch)
{
  fw_plane_erode (plane, across, down, scratch);
  fw_plane_dilate (plane, across, down, scratch);
}
