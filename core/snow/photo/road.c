/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/photo/lanes.h"
#include "snow/photo/road.h"
#include "snow/photo/vanishing.h"

/* A road is surer the more its lines CONVERGE, by their support times their agreement, and the
 * LONGER its first lane is free. Its farthest ground, beyond most of it, must be FAR, or its tracks
 * would run into a house. A portrait has none: it is FILLED with figures or blur. */
static const FwRamp CONVERGE = { 4e-4f, 7e-4f }, LONGER = { 0.45f, 0.62f }, FAR = { 0.39f, 0.41f },
                    FILLED = { 0.06f, 0.12f };
static const float MOST_GROUND = 0.97f, BLUR_FILLS = 0.1f;
/* Faint tracks would pass for smears. */
static const FwRamp SURE = { 0.3f, 0.6f };
/* Paving is neither grass nor OVERGROWN, over some cells. */
static const FwRamp OVERGROWN = { 0.1f, 0.4f };
static const float  PAVING_BLUR = 3;
/* A meter grows by one over the camera's height in each row. That is taken to be 1.25 m at least,
 * and if it seems far less, the point is a false one. */
static const FwRamp LIKELY_GROWTH = { 1.45f, 1.15f };
static const float  MOST_GROWTH = 0.8f;
/* There is this much room across a curb or a marking, which has full weight at the second
 * number. */
static const float ACROSS_A_LINE = 0.4f, FULL_LINE = 0.4f;

static float
find_sureness (const FwLabels *labels)
{
  const float far = fw_plane_quantile (labels->distance, labels->seen_ground, MOST_GROUND, 0, 1);
  const float filled = fw_plane_mean (labels->seen_figures) +
                       (labels->defocus.values ? BLUR_FILLS * fw_plane_mean (labels->defocus) : 0);

  return fw_ramp (FAR, far) * (1 - fw_ramp (FILLED, filled));
}

static FwPlane
find_paving (const FwView *view, const FwLabels *labels)
{
  const FwPlane paving = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    paving.values[i] = (1 - fw_view_grass (view, i)) *
                       (1 - fw_ramp (OVERGROWN, labels->growth.values[i]));
  return fw_normalized_blur (paving, labels->seen_ground, PAVING_BLUR, view->kernels,
                             view->analysis->scratch);
}

/* 0 to 1: where a car could drive. People would step aside. */
static FwPlane
find_room (const FwView *view, const FwLabels *labels, FwPlane paving, FwPlane lines)
{
  const FwPlane room = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    room.values[i] = (labels->seen_ground.values[i] + labels->seen_figures.values[i]) *
                     paving.values[i] *
                     fw_mix (1, ACROSS_A_LINE, fw_min (lines.values[i] / FULL_LINE, 1));
  return room;
}

FwRoad
fw_road_find (const FwView *view, const FwLabels *labels, const FwTerrain *terrain)
{
  FwRoad road = { .sureness = find_sureness (labels) };

  if (road.sureness <= SURE.from)
    return (FwRoad) { 0 };

  const FwVanishingPoint point = fw_vanishing_point_find (view, labels);
  const float            rows = fw_max ((float) view->height - point.at.y, 1);
  const float            growth = fw_terrain_meter (terrain, 2 * point.at.y + rows) / rows;

  road.sureness *= fw_ramp (CONVERGE, point.support * point.agreement) *
                   fw_ramp (LIKELY_GROWTH, growth);
  if (road.sureness <= SURE.from)
    return (FwRoad) { 0 };
  road.vanishing = (FwVector) { 2 * point.at.x, 2 * point.at.y };
  road.growth = fw_clamp (growth, FW_LEAST_GROWTH, MOST_GROWTH);
  road.paving = find_paving (view, labels);
  road.rows = 2 * rows;

  const float length = fw_lanes_lay (view, labels,
                                     find_room (view, labels, road.paving, point.lines), &road);

  road.sureness = fw_ramp (SURE, road.sureness * fw_ramp (LONGER, length));
  return road;
}
