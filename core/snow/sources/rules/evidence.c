/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a cell's texture and place say for its being ground, with no knowledge of the ground's
 * color. Evidence is positive for and negative against, and 1 is a good deal. */

#include "snow/sources/rules/steps.h"

/* 0 to 1: how surely a wall or a trunk stands in front of each cell, further down its column. */
static FwPlane
find_hidden (const FwView *view)
{
  const FwPlane hidden = fw_view_blurred (view, view->posts, HIDDEN_BLUR);

  for (int i = view->size - view->width - 1; i >= 0; i--)
    hidden.values[i] = HIDDEN_DECAY * hidden.values[i + view->width] +
                       fw_max (hidden.values[i] - HIDDEN_MIN_POSTS, 0);
  for (int i = 0; i < view->size; i++)
    hidden.values[i] = fw_ramp (HIDDEN_SUM, hidden.values[i]);
  return hidden;
}

/* 0 to 1: the share of the cells nearby that lie on an edge. The streaks of a meadow count less. */
static FwPlane
find_clutter (const FwView *view, FwPlane hidden, FwArena *scratch)
{
  const FwPlane clutter = fw_view_plane (view, scratch);
  const FwPlane streaks = fw_view_blurred (view, view->lying, STREAK_BLUR);

  for (int y = 0; y < view->height - 1; y++)
    for (int i = y * view->width; i < (y + 1) * view->width - 1; i++)
      clutter.values[i] = fw_ramp (CLUTTER_AFFINITY, fw_min (view->affinities.down.values[i],
                                                             view->affinities.across.values[i]));
  fw_view_blur (view, clutter, CLUTTER_BLUR);
  for (int i = 0; i < view->size; i++)
    clutter.values[i] *= 1 - STREAK_DISCOUNT * fw_ramp (STREAK_LYING, streaks.values[i]) *
                                 fw_ramp (STREAK_HIDDEN, hidden.values[i]);
  return clutter;
}

/* 0 or more: how far a cell has the color of paint, cloth or skin. */
static float
odd_color (const FwView *view, FwPlane skin, int i)
{
  const FwSegment *segment = &view->segments.all[view->segments.of[i]];
  const float      red = view->median.red.values[i], yellow = view->median.yellow.values[i];
  const float      rough = view->rough.values[i];
  /* Water and red earth are vivid too, but the one is wide and the other rough. */
  const float wide = fw_ramp (WATER_WIDTH, (float) segment->box.width / (float) view->width);
  const float earthy = fw_ramp (EARTH_ROUGH, rough) * fw_ramp (EARTH_RULED, view->ruled.values[i]) *
                       fw_ramp (EARTH_HUE, yellow / fw_max (red, 0.01f));
  const float vivid = fw_ramp (VIVID_CHROMA, fw_max (red, -yellow)) * (1 - wide) * (1 - earthy);
  const float blank = fw_ramp (BLANK_ROUGH, rough) * fw_ramp (BLANK_YELLOW, yellow) *
                      fw_ramp (BLANK_LUMA, fabsf (view->luma.values[i] - BLANK_MID_LUMA));

  return vivid + blank + fw_rules_purple (view, i) + skin.values[i];
}

FwPlane
fw_rules_weigh_objections (const FwView *view, FwPlane skin)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  against = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  hidden = find_hidden (view), clutter = find_clutter (view, hidden, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float area = view->segments.all[view->segments.of[i]].area / (float) view->size;

      against.values[i] =
          AGAINST_POST * view->posts.values[i] + AGAINST_CLUTTER * clutter.values[i] +
          AGAINST_WALLED * view->walled.values[i] + AGAINST_HIDDEN * hidden.values[i] +
          AGAINST_SMALL * fw_ramp (SMALL_AREA, area) + AGAINST_COLOR * odd_color (view, skin, i);
    }
  fw_arena_release (scratch, mark);
  return against;
}

FwPlane
fw_rules_weigh_structure (const FwView *view, FwPlane sky, FwPlane objections, float top)
{
  const FwPlane evidence = fw_view_plane (view, view->analysis->scratch);
  const float   at_top = view->analysis->params->horizon < 0 ? PLACE_TOP : PLACE_GIVEN_TOP;

  for (int i = 0; i < view->size; i++)
    {
      const float near = (fw_view_down (view, i) - top) / fw_max (1 - top, 0.01f);
      const float place = fw_mix (at_top, PLACE_BOTTOM, near) +
                          PLACE_ABOVE_SLOPE * fw_clamp (near, PLACE_ABOVE_LIMIT, 0);
      /* Perspective flattens the texture of far ground, while near grass stands up. The strong
       * lines of a car run across too, and are no texture. */
      const float lying =
          fw_min (view->lying.values[i], fw_ramp (LYING_CONTRAST, view->edge.values[i])) *
          fw_mix (LYING_FAR_WEIGHT, LYING_NEAR_WEIGHT, fw_ramp (LYING_NEARNESS, near));

      evidence.values[i] = sky.values[i] > 0 ? -1 : lying + place - objections.values[i];
    }
  return evidence;
}
