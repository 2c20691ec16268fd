/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bars, spokes, stalks and twigs before the snow. They are finer than the labels, which only tell
 * how likely they are. So each tile lets through the pixels that are darker than what is behind
 * them, where that has a shape to back the labels up: the less likely, the more like a line. */

#include "imgproc/morphology.h"
#include "imgproc/specks.h"
#include "snow/photo/steps.h"

/* The likelihood from which a long line shows, a mark that does not lie level, and any mark. Most
 * level ones are joints, shingles and shadows. */
static const FwRamp AS_A_LINE = { 0.03f, 0.11f }, IF_UPRIGHT = { 0.1f, 0.26f },
                    ANYHOW = { 0.22f, 0.45f };
/* A LINE is darker than both its sides, SIDE fine cells off, on average over its length. No cell
 * counts for more than DEEPEST, and a level line has only a part of its strength. */
static const FwRamp LINE = { 0.03f, 0.08f };
static const float  DEEPEST = 0.15f, IF_LEVEL = 0.18f;
/* A mark holds together where it shows more than FAINTEST, across gaps of twice GAP cells. Only its
 * parts that are twice TALL cells high count, and with under SMALLEST cells it is a speck or a
 * crack. */
static const float FAINTEST = 0.1f, SMALLEST = 22;
static const int   GAP = 2, TALL = 5;

enum
{
  WIDEST = 3,      /* fine cells from a bar's middle to its edge */
  HALF_LENGTH = 5, /* of a line */
  DIRECTIONS = 8,
  SIDE = 4,
  REACH = HALF_LENGTH + SIDE,
};

/* Offsets in a fine plane. */
typedef struct
{
  int   along[2 * HALF_LENGTH + 1], side;
  float weight;
} Direction;

static void
lay_directions (int width, Direction directions[DIRECTIONS])
{
  for (int k = 0; k < DIRECTIONS; k++)
    {
      const FwVector way = fw_unit_vector (180.0 * k / DIRECTIONS);

      for (int step = -HALF_LENGTH; step <= HALF_LENGTH; step++)
        directions[k].along[step + HALF_LENGTH] = (int) lrintf ((float) step * way.y) * width +
                                                  (int) lrintf ((float) step * way.x);
      directions[k].side = (int) lrintf ((float) SIDE * way.x) * width -
                           (int) lrintf ((float) SIDE * way.y);
      directions[k].weight = fw_mix (IF_LEVEL, 1, way.y) / (2 * HALF_LENGTH + 1);
    }
}

/* 0 to 1: how surely a dark line runs through the cell at @luma. */
static float
find_line (const Direction directions[DIRECTIONS], const float *luma, float backdrop)
{
  const float unit = backdrop + FW_OPENWORK_BLACK, most = DEEPEST * unit;
  float       best = 0;

  for (const Direction *way = directions; way < directions + DIRECTIONS; way++)
    {
      float sum = 0;

      for (int k = 0; k < FW_LENGTH (way->along); k++)
        {
          const float *at = luma + way->along[k];

          sum += fw_clamp (fw_min (at[-way->side], at[way->side]) - *at, -most, most);
        }
      best = fw_max (best, way->weight * sum);
    }
  return fw_ramp (LINE, best / unit);
}

/* The photo's brightness without the dark marks that are narrow, or up to twice @down cells high.
 */
static FwPlane
find_backdrop (const FwView *view, int down, FwArena *arena)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane closed = fw_plane_copy (view->fine_luma, scratch);

  fw_plane_fill_dips (closed, WIDEST, down, scratch);
  return fw_plane_softened (closed, arena);
}

/* How far the marks in each cell are believed. */
static void
weigh_marks (const FwView *view, const FwLabels *labels, FwPlane backdrop, FwPlane belief)
{
  const FwPlane likely = fw_view_upsampled (view, labels->openwork);
  const FwPlane beside = find_backdrop (view, 0, view->analysis->scratch);
  const float  *luma = view->fine_luma.values;
  const bool    has_room = fw_imin (belief.width, belief.height) > 2 * REACH;
  Direction     directions[DIRECTIONS];

  lay_directions (belief.width, directions);
  for (int y = 0, i = 0; y < belief.height; y++)
    for (int x = 0; x < belief.width; x++, i++)
      {
        const float odds = likely.values[i];
        const float dark = odds > AS_A_LINE.from ? fw_openwork_share (luma[i], backdrop.values[i]) :
                                                   0;

        if (dark == 0)
          continue;

        const float upright = fw_min (fw_openwork_share (luma[i], beside.values[i]) / dark, 1);
        const int   inner = fw_iclamp (y, REACH, belief.height - 1 - REACH) * belief.width +
                          fw_iclamp (x, REACH, belief.width - 1 - REACH);
        const float line = has_room ? find_line (directions, luma + inner, backdrop.values[i]) : 0;

        belief.values[i] =
            fw_max (fw_max (fw_ramp (ANYHOW, odds), fw_ramp (IF_UPRIGHT, odds) * upright),
                    fw_ramp (AS_A_LINE, odds) * line);
      }
}

void
fw_photo_find_openwork (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch, *lasting = view->analysis->lasting;
  const FwBlock *mark = scratch->last;
  const FwPlane  backdrop = photo->backdrop = find_backdrop (view, WIDEST, lasting);
  const FwPlane  belief = photo->openwork = fw_plane_new (backdrop, lasting);
  const FwPlane  shown = fw_plane_reserve (backdrop, scratch);

  weigh_marks (view, labels, backdrop, belief);
  for (int i = 0; i < fw_plane_size (shown); i++)
    shown.values[i] = belief.values[i] *
                      fw_openwork_share (view->fine_luma.values[i], backdrop.values[i]);

  const FwPlane joined = fw_plane_copy (shown, scratch);

  fw_plane_dilate (joined, 1, GAP, scratch);

  const FwPlane tall = fw_plane_copy (joined, scratch);

  fw_plane_erode (tall, 0, TALL, scratch);
  for (int i = 0; i < fw_plane_size (shown); i++)
    shown.values[i] *= tall.values[i] > FAINTEST;
  fw_plane_drop_specks (joined, FAINTEST, shown, SMALLEST, scratch);
  for (int i = 0; i < fw_plane_size (shown); i++)
    belief.values[i] *= joined.values[i] > FAINTEST;
  fw_plane_dilate (belief, 1, 1, scratch);
  fw_arena_release (scratch, mark);
}
