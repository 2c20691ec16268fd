/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/art/regions.h"

/* Until the regions are numbered, each texel names an earlier one of its region, or itself. */
static int
root_of (int *parents, int at)
{
  while (parents[at] != at)
    at = parents[at] = parents[parents[at]];
  return at;
}

static void
join_earlier (FwBitmap bitmap, FwRegionRule rule, int x, int y, int *parents)
{
  static const int STEPS[][2] = { { -1, 0 }, { 0, -1 }, { -1, -1 }, { 1, -1 } };

  for (int i = 0; i < (rule.across_corners ? 4 : 2); i++)
    {
      const int u = x + STEPS[i][0], v = y + STEPS[i][1];

      if (u < 0 || v < 0 || u >= bitmap.width || parents[v * bitmap.width + u] < 0 ||
          (rule.mask && rule.mask[y * bitmap.width + x] != rule.mask[v * bitmap.width + u]) ||
          (rule.cuts && rule.cuts[y * bitmap.width + x] & 1 << i) ||
          (rule.step > 0 && fw_texel_distance (fw_bitmap_at (bitmap, x, y),
                                               fw_bitmap_at (bitmap, u, v)) > rule.step))
        continue;

      const int own = root_of (parents, y * bitmap.width + x),
                other = root_of (parents, v * bitmap.width + u);

      parents[fw_imax (own, other)] = fw_imin (own, other);
    }
}

FwRegions
fw_regions_find (FwBitmap bitmap, FwRegionRule rule, FwArena *arena)
{
  const int size = bitmap.width * bitmap.height;
  FwRegions regions = { .of = fw_arena_new (arena, int, size) };

  for (int y = 0, i = 0; y < bitmap.height; y++)
    for (int x = 0; x < bitmap.width; x++, i++)
      {
        const bool counts = (! rule.mask || rule.mask[i]) &&
                            (! rule.takes || rule.takes (fw_bitmap_at (bitmap, x, y)));

        regions.of[i] = counts ? i : -1;
        /* Inside a region, the neighbors are joined already. */
        if (counts && rule.step == 0 && ! rule.mask && ! rule.cuts && x > 0 && y > 0 &&
            regions.of[i - 1] >= 0 && regions.of[i - bitmap.width] >= 0 &&
            regions.of[i - bitmap.width - 1] >= 0)
          regions.of[i] = regions.of[i - 1];
        else if (counts)
          join_earlier (bitmap, rule, x, y, regions.of);
      }
  for (int i = 0; i < size; i++)
    if (regions.of[i] >= 0)
      regions.of[i] = regions.of[i] == i ? regions.count++ : regions.of[regions.of[i]];

  regions.all = fw_arena_new (arena, FwRegion, regions.count);
  for (int y = 0; y < bitmap.height; y++)
    for (int x = 0, end; x < bitmap.width; x = end)
      {
        const int *row = regions.of + y * bitmap.width;

        for (end = x + 1; end < bitmap.width && row[end] == row[x];)
          end++;
        if (row[x] < 0)
          continue;
        regions.all[row[x]].box = fw_rect_union (regions.all[row[x]].box,
                                                 (FwRect) { x, y, end - x, 1 });
        regions.all[row[x]].area += end - x;
      }
  return regions;
}
