/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cornices, sills, rails and carvings are too thin for a guide, and for a cap. Each shows as a
 * level line that catches the light above its own shadow, and gets a line of snow. */

#include "imgproc/specks.h"
#include "snow/photo/steps.h"

/* A line is compared with what lies from the first to the second number of fine cells off. */
static const int NEAREST = 3, FARTHEST = 5;
/* It need not stand out so much against the wall above as against the shadow below. */
static const float ABOVE_GAIN = 2.5f, ABOVE_LEAD = 0.05f;
/* No cell's contrast counts beyond these, so a line is CLEAR only if it goes on for some cells. Its
 * snow lies on those that are LIT themselves. */
static const float  LEAST = -0.1f, MOST = 0.35f;
static const int    STRIDE = 4;
static const FwRamp CLEAR = { 0.07f, 0.2f }, LIT = { 0.02f, 0.16f };
/* One of fewer fine cells is a fleck. It holds together where it is this clear. */
static const float SHORTEST = 34, FAINTEST = 0.25f;
/* It is looked for where walls have this share over some coarse cells. */
static const FwRamp IN_A_WALL = { 0.8f, 0.97f };
static const float  WALL_WINDOW = 1.5f;
/* Flecks of sun and of plaster run all ways, unlike the edges of what is BUILT. */
static const FwRamp BUILT = { 0.1f, 0.3f };
/* A porch or a pane is too dark, over some cells, to be IN_DAYLIGHT. */
static const FwRamp IN_DAYLIGHT = { 0.19f, 0.3f };
static const float  DAYLIGHT_WINDOW = 7;
/* What differs this much in hue from the mean of some cells is PAINT. What is WHITE needs no snow.
 */
static const FwRamp PAINT = { 0.12f, 0.22f }, WHITE = { 0.72f, 0.88f };
static const float  PAINT_WINDOW = 2.5f;
/* The n.d that a wall gains at once ON_A_LINE, to where snow begins, and then by its clearness. */
static const FwRamp ON_A_LINE = { 0, 0.2f };
static const float  FIRST_GAIN = 0.65f, LAST_GAIN = 0.45f;
/* Its snow has this tone, and follows a pixel's brightness this fast. */
static const float TONE = 0.72f, DETAIL = 4;

/* On the fine grid: plain walls that are in focus, and not under eaves. */
static FwPlane
find_exposed_walls (const FwView *view, const FwLabels *labels)
{
  const FwColors *colors = &view->colors;
  const FwPlane   walls = fw_view_blurred (view, labels->walls, WALL_WINDOW);
  const FwPlane   around = fw_view_blurred (view, view->luma, DAYLIGHT_WINDOW);
  const FwPlane   dry = fw_labels_find_shelter (view, labels->unbrushed_roofs);
  const FwPlane   paint = fw_view_blurred (view, colors->red, PAINT_WINDOW),
                yellow = fw_view_blurred (view, colors->yellow, PAINT_WINDOW);

  for (int i = 0; i < view->size; i++)
    paint.values[i] = fw_length (colors->red.values[i] - paint.values[i],
                                 colors->yellow.values[i] - yellow.values[i]);
  fw_view_blur (view, paint, WALL_WINDOW);
  for (int i = 0; i < view->size; i++)
    walls.values[i] = fw_ramp (IN_A_WALL, walls.values[i]) * (1 - dry.values[i]) *
                      (1 - labels->skin.values[i]) * fw_labels_focus (labels, i) *
                      (1 - fw_ramp (PAINT, paint.values[i])) *
                      fw_ramp (IN_DAYLIGHT, around.values[i]) *
                      fw_ramp (BUILT, fw_max (view->ruled.values[i], view->straight.values[i]));
  return fw_view_upsampled (view, walls);
}

/* How far each cell is brighter than both what is below and what is above it. */
static FwPlane
measure_contrast (FwPlane luma, FwArena *scratch)
{
  const FwPlane contrast = fw_plane_new (luma, scratch);
  const int     near = NEAREST * luma.width, far = FARTHEST * luma.width;

  for (int i = far; i < fw_plane_size (luma) - far; i++)
    {
      const float *at = luma.values + i, scale = 1 / (*at + FW_CONTRAST_FLARE);
      const float  above = (*at - fw_min (at[-near], at[-far])) * scale;
      const float  below = (*at - fw_min (at[near], at[far])) * scale;

      contrast.values[i] = fw_clamp (fw_min (below, ABOVE_GAIN * above + ABOVE_LEAD), LEAST, MOST);
    }
  return contrast;
}

/* 0 to 1, on the fine grid. */
static FwPlane
find_lines (const FwView *view, const FwLabels *labels)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane walls = find_exposed_walls (view, labels);
  const FwPlane luma = fw_plane_softened (view->fine_luma, scratch);
  const FwPlane contrast = measure_contrast (luma, scratch), lines = fw_plane_new (luma, scratch);

  for (int k = -STRIDE; k <= STRIDE; k++)
    fw_plane_add_shifted (contrast, (float) k, 0, 1.0f / (float) (2 * STRIDE + 1), lines);
  for (int i = 0; i < fw_plane_size (luma); i++)
    lines.values[i] = fw_ramp (CLEAR, lines.values[i]) * walls.values[i] *
                      (1 - fw_ramp (WHITE, luma.values[i]));
  fw_plane_drop_specks (lines, FAINTEST, lines, SHORTEST, scratch);
  for (int i = 0; i < fw_plane_size (luma); i++)
    lines.values[i] *= (lines.values[i] > FAINTEST) * fw_ramp (LIT, contrast.values[i]);
  return fw_plane_softened (lines, scratch);
}

void
fw_photo_dust_cornices (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  lines = find_lines (view, labels), coarse = fw_plane_downsampled (lines, scratch);
  /* At night such lines are lit windows. */
  const float falling = fw_max (fw_snow_direction (view->analysis->params).y, 0) *
                        (1 - photo->day.night);

  for (int i = 0; i < view->size; i++)
    photo->detail.values[i] += DETAIL * falling * fw_ramp (ON_A_LINE, coarse.values[i]);
  for (int i = 0; i < fw_plane_size (lines); i++)
    {
      const float line = falling * lines.values[i], on = fw_ramp (ON_A_LINE, line);

      photo->on_things.values[i] += FIRST_GAIN * on + LAST_GAIN * line;
      photo->tone.values[i] = fw_mix (photo->tone.values[i], TONE, on);
    }
  fw_arena_release (scratch, mark);
}
