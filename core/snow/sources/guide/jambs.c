/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/morphology.h"
#include "snow/sources/guide/jambs.h"

/* Hue counts this many times as much as brightness. */
static const float HUE = 1.5f;
/* An edge is UPRIGHT or LEVEL by how much more the color changes one way than the other, against
 * the brightness plus this. A level one is CRISP by the change in brightness alone. */
static const FwRamp UPRIGHT = { 0.04f, 0.12f }, LEVEL = { 0.03f, 0.1f };
static const float  FLARE = 0.25f, CRISP = 0.16f;
/* A jamb is this upright over the cells within WINDOW above and below, and bridges gaps of twice
 * GAP. It is at least so many cells high. */
static const float STEADY = 0.6f;
static const int   WINDOW = 4, GAP = 2;
static const int   SHORTEST = 19;

static void
split_colors (const FwView *view, FwPlane colors[FW_WALL_CHANNELS])
{
  FwArena *scratch = view->analysis->scratch;

  colors[FW_WALL_LUMA] = fw_plane_softened (view->fine_luma, scratch);
  colors[FW_WALL_RED] = fw_plane_reserve (view->fine_luma, scratch);
  colors[FW_WALL_GREEN] = fw_plane_reserve (view->fine_luma, scratch);
  for (int i = 0; i < fw_plane_size (view->fine_luma); i++)
    {
      const float red = view->fine[0].values[i], blue = view->fine[2].values[i];

      colors[FW_WALL_RED].values[i] = HUE * (red - blue);
      colors[FW_WALL_GREEN].values[i] = HUE * (view->fine[1].values[i] - (red + blue) / 2);
    }
}

static float
change (const FwPlane colors[FW_WALL_CHANNELS], int cell, int step)
{
  float sum = 0;

  for (int c = 0; c < FW_WALL_CHANNELS; c++)
    sum += fw_square (colors[c].values[cell + step] - colors[c].values[cell - step]);
  return sqrtf (sum);
}

/* Fills in @level, and returns 1 on jambs and 0 elsewhere. */
static FwPlane
find_edges (const FwPlane colors[FW_WALL_CHANNELS], FwPlane walls, FwPlane level, FwArena *scratch)
{
  const FwPlane upright = fw_plane_new (level, scratch), steady = fw_plane_new (level, scratch);
  const int     width = level.width, size = fw_plane_size (level);

  for (int y = 1; y < level.height - 1; y++)
    for (int i = y * width + 1; i < (y + 1) * width - 1; i++)
      if (walls.values[i] > 0.5f)
        {
          const float *luma = colors[FW_WALL_LUMA].values + i, unit = *luma + FLARE;
          const float  lead = (change (colors, i, 1) - change (colors, i, width)) / unit;

          upright.values[i] = fw_ramp (UPRIGHT, lead);
          level.values[i] = fw_ramp (LEVEL, -lead) *
                            fw_clamp ((luma[width] - luma[-width]) / (CRISP * unit), -1, 1);
        }
  for (int k = -WINDOW; k <= WINDOW; k++)
    fw_plane_add_shifted (upright, 0, (float) k, 1 / (float) (2 * WINDOW + 1), steady);
  for (int i = 0; i < size; i++)
    steady.values[i] = steady.values[i] > STEADY;
  fw_plane_dilate (steady, 0, GAP, scratch);
  return steady;
}

static float
most_beside (FwPlane plane, int cell)
{
  return fw_max (fw_max (plane.values[cell - 1], plane.values[cell]), plane.values[cell + 1]);
}

/* Counts the jambs that end in @heights, and lists them in @jambs unless that is NULL. */
static int
list_feet (FwPlane heights, FwJamb *jambs)
{
  int count = 0;

  for (int y = 1; y < heights.height - 1; y++)
    for (int x = 1, i = y * heights.width + 1; x < heights.width - 1; x++, i++)
      if (heights.values[i] >= (float) SHORTEST && heights.values[i - 1] == 0 &&
          most_beside (heights, i + heights.width) == 0)
        {
          if (jambs)
            jambs[count] = (FwJamb) { x + (heights.values[i + 1] > 0), y, (int) heights.values[i] };
          count++;
        }
  return count;
}

FwJambs
fw_jambs_find (const FwView *view, FwPlane walls)
{
  FwArena *scratch = view->analysis->scratch;
  FwJambs  found = { .level = fw_plane_new (walls, scratch) };

  split_colors (view, found.colors);

  const FwPlane heights = find_edges (found.colors, walls, found.level, scratch);

  for (int y = 1; y < heights.height; y++)
    for (int x = 1, i = y * heights.width + 1; x < heights.width - 1; x++, i++)
      if (heights.values[i] > 0)
        heights.values[i] += most_beside (heights, i - heights.width);

  FwJamb *jambs = fw_arena_new (scratch, FwJamb, list_feet (heights, NULL));

  found.count = list_feet (heights, jambs);
  found.jambs = jambs;
  return found;
}
