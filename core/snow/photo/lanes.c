/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/photo/lanes.h"

/* Lanes are tried in steps of so many meters, are this wide, and keep so far apart. */
static const float STEP = 0.1f, LANE_WIDTH = 2.2f, SPACING = 2.8f;
/* There is this much room beside the picture. */
static const float UNSEEN = 0.6f;
/* Bends are tried in steps of this part of the road's height. One must make a lane so much longer,
 * and this much more for each step. */
static const float BEND_STEP = 0.12f, LEAST_GAIN = 0.03f, GAIN_PER_STEP = 0.008f;
/* Another lane is free for this part of the first one's length, and each further one for this much
 * more. It is LIKE that in color, or it is a sidewalk or a verge; light counts this much beside
 * hue. */
static const float  SIDE_LANE = 0.55f, FURTHER_LANE = 0.2f, LIGHT_WEIGHT = 0.15f;
static const FwRamp LIKE = { 0.075f, 0.035f };
/* A car's width and how far that may differ, and the height of its bumper, in meters. It is at
 * least so many cells wide. A lane that leads to one counts this much more. */
static const float CAR_WIDTH = 1.75f, WIDTH_RANGE = 0.9f, BUMPER = 0.35f, SMALLEST_CAR = 10,
                   CAR_WORTH = 2;
/* A lane does so surely if its length times the fit of the car is over this. */
static const float TO_A_CAR = 0.25f;

enum
{
  STEPS = 241,
  BENDS = 6,
};

/* A lane that is tried: the share of the rows in which it is free, and its mean color there. */
typedef struct
{
  float length, light, red, yellow;
  float car; /* 0 to 1: one stands in its middle */
} Lane;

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
      const float middle = fw_road_middle (road, 2 * (float) y) / 2;
      int         cells[STEPS];
      float       rooms[STEPS];

      for (int k = 0; k < STEPS; k++)
        {
          const int x = fw_floor (middle + meters_at (k) * road->growth * ((float) y - top));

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

static void
choose_lanes (const Lane lanes[STEPS], FwRoad *road)
{
  float scores[STEPS];

  for (int k = 0; k < STEPS; k++)
    scores[k] = lanes[k].length;

  const Lane first = lanes[find_best (scores)];

  for (int k = 0; k < STEPS; k++)
    scores[k] *= likeness (lanes[k], first) * (1 + CAR_WORTH * lanes[k].car);
  for (int best = find_best (scores);
       road->lane_count < FW_MOST_LANES &&
       scores[best] > (SIDE_LANE + FURTHER_LANE * (float) (road->lane_count - 1)) * first.length;
       best = find_best (scores))
    {
      road->lanes[road->lane_count++] = meters_at (best);
      for (int k = 0; k < STEPS; k++)
        scores[k] *= fabsf (meters_at (k) - meters_at (best)) >= SPACING;
    }
}

static float
longest (const Lane lanes[STEPS])
{
  float length = 0;

  for (int k = 0; k < STEPS; k++)
    length = fw_max (length, lanes[k].length);
  return length;
}

/* Lanes that run into a house may go on round it. Those that run into a car have found their
 * goal. */
static void
find_bend (const FwView *view, FwPlane room, FwRoad *road, Lane lanes[STEPS])
{
  FwRoad tried = *road;
  float  best = longest (lanes) + LEAST_GAIN;

  for (int k = 0; k < STEPS; k++)
    if (lanes[k].car * lanes[k].length > TO_A_CAR)
      return;
  for (int step = -BENDS; step <= BENDS && best < 1; step++)
    {
      Lane others[STEPS] = { 0 };

      tried.bend = BEND_STEP * (float) step * road->rows;
      measure_lanes (view, &tried, room, others);

      const float worth = longest (others) - GAIN_PER_STEP * fabsf ((float) step);

      if (worth > best)
        {
          best = worth;
          *road = tried;
          memcpy (lanes, others, sizeof others);
        }
    }
}

float
fw_lanes_lay (const FwView *view, const FwLabels *labels, FwPlane room, FwRoad *road)
{
  Lane lanes[STEPS] = { 0 };

  measure_lanes (view, road, room, lanes);
  find_cars (labels, road, lanes);
  find_bend (view, room, road, lanes);
  choose_lanes (lanes, road);
  return longest (lanes);
}
