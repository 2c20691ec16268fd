/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/guide/shares.h"
#include "snow/sources/guide/tops.h"

/* A thing with ground behind it shows in the snow only by its side. So from this far down it, this
 * share of wall makes one. */
static const FwRamp LOW = { 0.38f, 0.66f }, UPRIGHT = { 0.15f, 0.4f };
/* What is behind a thing is looked at this many cells above it. */
static const int BEHIND = 3;
/* A top is a figure's with the first share of one in its cell, or the second over some cells. */
static const FwRamp ON_A_FIGURE = { 0.06f, 0.2f }, IN_A_FIGURE = { 0.35f, 0.5f };
static const float  FIGURE_WINDOW = 7;
/* Roof and ground fade into each other where the lesser has this share over some cells. */
static const FwRamp FADING = { 0.06f, 0.1f };
static const float  FADE_WINDOW = 7;

FwPlane
fw_guide_find_sides (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  const FwPlane sides = fw_view_plane (view, view->analysis->scratch);
  const float  *roof = kinds[FW_GUIDE_ROOF].values, *wall = kinds[FW_GUIDE_WALL].values;

  for (int x = 0; x < view->width; x++)
    for (int y = 0, i = x, top = 0; y <= view->height; y++, i += view->width)
      if (y == view->height || roof[i] + wall[i] < 0.5f)
        {
          const bool is_free = fw_plane_at (kinds[FW_GUIDE_GROUND], x, top - BEHIND) > 0.5f;

          for (int row = top, at = top * view->width + x; row < y && is_free;
               row++, at += view->width)
            sides.values[at] = fw_ramp (LOW, (float) (row - top) / (float) (y - top)) *
                               fw_ramp (UPRIGHT, wall[at] / (roof[at] + wall[at]));
          top = y + 1;
        }
  fw_view_blur (view, sides, 1);
  return sides;
}

void
fw_guide_spare_clothes (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  const FwPlane around = fw_view_blurred (view, kinds[FW_GUIDE_FIGURE], FIGURE_WINDOW);

  for (int i = 0; i < view->size; i++)
    fw_guide_give (kinds[FW_GUIDE_ROOF], kinds[FW_GUIDE_WALL], i,
                   fw_max (fw_ramp (ON_A_FIGURE, kinds[FW_GUIDE_FIGURE].values[i]),
                           fw_ramp (IN_A_FIGURE, around.values[i])));
}

void
fw_guide_level_decks (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  const FwPlane roof = kinds[FW_GUIDE_ROOF], ground = kinds[FW_GUIDE_GROUND];
  const FwPlane fading = fw_guide_find_mixture (view, roof, ground, FADE_WINDOW, FADING);

  for (int i = 0; i < view->size; i++)
    fw_guide_give (roof, ground, i, fading.values[i]);
}

void
fw_guide_keep_sides (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane sides)
{
  for (int i = 0; i < view->size; i++)
    fw_guide_give (kinds[FW_GUIDE_ROOF], kinds[FW_GUIDE_WALL], i, sides.values[i]);
}
