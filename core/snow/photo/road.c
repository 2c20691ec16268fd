/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/photo/road.h"
#include "snow/photo/vanishing.h"

/* A road is surer the more its lines CONVERGE, by their support times their agreement, and the
 * LONGER its first lane is free. Most of its ground must lie before a distance that is FAR, or its
 * tracks would run into a house. A portrait has none: it is FILLED with figures or blur. */
static const FwRamp CONVERGE = { 8e-4f, 1.2e-3f }, LONGER = { 0.45f, 0.62f },
                    FAR = { 0.39f, 0.41f }, FILLED = { 0.06f, 0.12f };
static const float MOST_GROUND = 0.97f, BLUR_FILLS = 0.1f;
/* Faint tracks would pass for smears. */
static const FwRamp SURE = { 0.3f, 0.6f };
/* Paving is neither green nor OVERGROWN, over some cells. */
static const FwRamp OVERGROWN = { 0.1f, 0.4f };
static const float  PAVING_BLUR = 3;
/* The camera is taken to be from 1.25 to 8 m high. If it seems far lower, the point is a false one.
 */
static const FwRamp LIKELY_GROWTH = { 1.45f, 1.15f };
static const float  MOST_GROWTH = 0.8f, LEAST_GROWTH = 0.12f;
/* Lanes are tried in steps of so many meters, are this wide, and keep so far apart. */
static const float STEP = 0.1f, LANE_WIDTH = 2.2f, SPACING = 2.8f;
/* There is this much room across a curb or a marking, which has full weight at the second number,
 * and beside the picture. */
static const float ACROSS_A_LINE = 0.4f, FULL_LINE = 0.4f, UNSEEN = 0.6f;
/* Another lane is free for this part of the first one's length. It is LIKE that in color, or it is
 * a sidewalk or a verge; light counts this much beside hue. */
static const float  SIDE_LANE = 0.5f, LIGHT_WEIGHT = 0.15f;
static const FwRamp LIKE = { 0.075f, 0.035f };

/* A car's width and how far that may differ, and the height of its bumper, in meters. It is at
 * least so many cells wide. A lane that leads to one counts this much more. */
static const float CAR_WIDTH = 1.75f, WIDTH_RANGE = 0.9f, BUMPER = 0.35f, SMALLEST_CAR = 10,
                   CAR_WORTH = 2;

enum
{
  STEPS = 241,
};

/* A lane that is tried: the share of the rows in which it is free, and its mean color there. */
typedef struct
{
  float length, light, red, yellow;
  float car; /* 0 to 1: one stands in its middle */
} Lane;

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
    paving.values[i] = (1 - view->green.values[i]) *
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

static float
meters_at (int step)
{
  return STEP * ((float) step - (STEPS - 1) / 2.0f);
}

static void
measure_lanes (const FwView *view, const FwRoad *road, FwPlane room, Lane lanes[STEPS])
{
  const int   half = (int) (LANE_WIDTH / STEP / 2);
  const float top = road->vanishing.y / 2;

  for (int y = fw_imax (fw_ceil (top), 0); y < view->height; y += 2)
    {
      int   cells[STEPS];
      float rooms[STEPS];

      for (int k = 0; k < STEPS; k++)
        {
          const int x =
              fw_floor (road->vanishing.x / 2 + meters_at (k) * road->growth * ((float) y - top));

          cells[k] = x >= 0 && x < view->width ? y * view->width + x : -1;
          rooms[k] = cells[k] < 0 ? UNSEEN : room.values[cells[k]];
        }
      for (int k = half; k < STEPS - half; k++)
        {
          float open = 1;

          if (cells[k] < 0)
            continue;
          for (int j = k - half; j <= k + half; j++)
            open = fw_min (open, rooms[j]);
          open *= 2 / ((float) view->height - top);
          lanes[k].length += open;
          lanes[k].light += open * view->median.light.values[cells[k]];
          lanes[k].red += open * view->median.red.values[cells[k]];
          lanes[k].yellow += open * view->median.yellow.values[cells[k]];
        }
    }
}

static bool
is_ground (const FwLabels *labels, int x, int y)
{
  return fw_plane_at (labels->seen_ground, x, y) + fw_plane_at (labels->seen_figures, x, y) > 0.5f;
}

/* A car is a thing of about its width with ground on both sides and below its bumper. */
static void
find_cars (const FwLabels *labels, const FwRoad *road, Lane lanes[STEPS])
{
  const FwPlane ground = labels->seen_ground;

  for (int y = 0; y < ground.height; y++)
    {
      const float meter = road->growth * ((float) y - road->vanishing.y / 2);

      for (int x = 1, from = -1; x < ground.width && meter * CAR_WIDTH >= SMALLEST_CAR; x++)
        {
          if (is_ground (labels, x, y) == is_ground (labels, x - 1, y))
            continue;

          const int middle = (from + x) / 2;

          if (! is_ground (labels, x, y))
            from = x;
          else if (from >= 0 && is_ground (labels, middle, y + fw_ceil (BUMPER * meter)) &&
                   ! is_ground (labels, middle, y - fw_ceil (2 * BUMPER * meter)))
            {
              const float fit = fw_bump (((float) (x - from) / meter - CAR_WIDTH) / WIDTH_RANGE);
              const float across = ((float) (from + x) - road->vanishing.x) / 2 / meter;

              for (int k = 0; k < STEPS; k++)
                lanes[k].car = fw_max (lanes[k].car,
                                       fit * fw_bump ((meters_at (k) - across) / CAR_WIDTH * 2));
            }
        }
    }
}

static float
likeness (Lane a, Lane b)
{
  const float per_a = 1 / (a.length + 1e-6f), per_b = 1 / (b.length + 1e-6f);

  return fw_ramp (LIKE, sqrtf (fw_square (LIGHT_WEIGHT * (a.light * per_a - b.light * per_b)) +
                               fw_square (a.red * per_a - b.red * per_b) +
                               fw_square (a.yellow * per_a - b.yellow * per_b)));
}

static int
find_best (const float scores[STEPS])
{
  int best = 0;

  for (int k = 0; k < STEPS; k++)
    if (scores[k] > scores[best])
      best = k;
  return best;
}

/* Returns the length of the first. */
static float
choose_lanes (const Lane lanes[STEPS], FwRoad *road)
{
  float scores[STEPS];

  for (int k = 0; k < STEPS; k++)
    scores[k] = lanes[k].length;

  const Lane first = lanes[find_best (scores)];

  for (int k = 0; k < STEPS; k++)
    scores[k] *= likeness (lanes[k], first) * (1 + CAR_WORTH * lanes[k].car);
  for (int best = find_best (scores);
       road->lane_count < FW_MOST_LANES && scores[best] > SIDE_LANE * first.length;
       best = find_best (scores))
    {
      road->lanes[road->lane_count++] = meters_at (best);
      for (int k = 0; k < STEPS; k++)
        scores[k] *= fabsf (meters_at (k) - meters_at (best)) >= SPACING;
    }
  return first.length;
}

FwRoad
fw_road_find (const FwView *view, const FwLabels *labels, const FwTerrain *terrain)
{
  FwRoad road = { .sureness = find_sureness (labels) };

  if (road.sureness <= SURE.from)
    return (FwRoad) { 0 };

  const FwVanishingPoint point = fw_vanishing_point_find (view, labels);
  const float            rows = (float) view->height - point.at.y;
  const float            growth = fw_terrain_meter (terrain, 2 * point.at.y + rows) / rows;
  Lane                   lanes[STEPS] = { 0 };

  road.sureness *= fw_ramp (CONVERGE, point.support * point.agreement) *
                   fw_ramp (LIKELY_GROWTH, growth);
  if (road.sureness <= SURE.from)
    return (FwRoad) { 0 };
  road.vanishing = (FwVector) { 2 * point.at.x, 2 * point.at.y };
  road.growth = fw_clamp (growth, LEAST_GROWTH, MOST_GROWTH);
  road.paving = find_paving (view, labels);
  measure_lanes (view, &road, find_room (view, labels, road.paving, point.lines), lanes);
  find_cars (labels, &road, lanes);
  road.sureness = fw_ramp (SURE, road.sureness * fw_ramp (LONGER, choose_lanes (lanes, &road)));
  return road;
}
