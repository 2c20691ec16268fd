/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/analysis/weather.h"
#include "snow/photo/road.h"
#include "snow/photo/ruts.h"

/* Lengths are in meters. Wheels are so far apart, and leave a rut this wide and deep. */
static const float GAUGE = 1.5f, TIRE = 0.21f, DEPTH = 0.04f;
/* In half widths from a rut's middle: the breadth of its wall, close by and far off; how far that
 * crumbles; and the middle and the reach of the rim that the tire throws up. */
static const float STEEP_WALL = 0.15f, SOFT_WALL = 0.5f, CRUMBLING = 0.3f, RIM_AT = 1.45f,
                   RIM_REACH = 0.6f;
/* The same for the two grooves in its floor. They and the rim are these parts of its depth. */
static const float GROOVE_AT = 0.35f, GROOVE_REACH = 0.22f, GROOVE = 0.2f, RIM = 0.4f;
/* The cars that have passed in a lane, oldest first: how far each weaves, in bends of this length,
 * and how deep its ruts still are. */
static const struct
{
  float weaving, depth;
} CARS[] = { { 0.65f, 0.3f }, { 0.5f, 0.45f }, { 0.3f, 0.65f }, { 0.18f, 1 } };
static const float BEND = 14;
/* Traffic has FLATTENED the drifts so far from a lane's middle, to this part. */
static const FwRamp FLATTENED = { 2, 1 };
static const float  DRIFTS_LEFT = 0.4f;
/* The tone that is lost: in a lane, on a rut's floor, and at the foot of its wall. */
static const float LANE_SHADE = 0.07f, RUT_SHADE = 0.24f, WALL_SHADE = 0.16f;
/* How far crumbs lighten and darken a lane, and a rut. */
static const float LANE_CRUMBS = 0.022f, RUT_CRUMBS = 0.07f;
/* The sizes of crumbs, clods and patches across and along the road, and how much each counts. A
 * thing is RESOLVED by its width in cells. */
static const FwVector CRUMBS[] = { { 0.045f, 0.08f }, { 0.13f, 0.3f }, { 0.4f, 2 } };
static const float    CRUMB_GAIN = 0.7f;
static const FwRamp   RESOLVED = { 1.2f, 3 };

/* One row of the terrain. */
typedef struct
{
  const FwRoad *road;
  uint32_t      seed;
  int           width;
  float         meter;  /* its length in cells */
  float         middle; /* the road's column */
  float         away;   /* meters from the camera */
  float        *lanes;  /* 0 to 1 */
  float        *crumbs; /* noise */
  float        *ruts;   /* 1 at their full depth, and negative on a rim */
  float        *walls;  /* 0 to 1: at the foot of one */
} Row;

typedef struct
{
  int from, to;
} Span;

/* The cells within @reach of a place @across the road. */
static Span
span (const Row *row, float across, float reach)
{
  const float x = row->middle + across * row->meter;

  return (Span) { fw_imax (fw_floor (x - reach * row->meter), 0),
                  fw_imin (fw_ceil (x + reach * row->meter), row->width) };
}

static float
across_at (const Row *row, int x)
{
  return ((float) x + 0.5f - row->middle) / row->meter;
}

static void
mark_lane (const Row *row, float middle)
{
  const Span cells = span (row, middle, FLATTENED.from);

  for (int x = cells.from; x < cells.to; x++)
    row->lanes[x] = fw_max (row->lanes[x],
                            fw_ramp (FLATTENED, fabsf (across_at (row, x) - middle)));
}

static void
add_crumbs (const Row *row)
{
  for (int k = 0; k < FW_LENGTH (CRUMBS); k++)
    {
      const FwNoise noise = fw_noise (row->seed + 1 + (uint32_t) k, CRUMBS[k], (FwVector) { 0, 0 });
      const float   gain = CRUMB_GAIN * fw_ramp (RESOLVED, CRUMBS[k].x * row->meter);

      for (int x = 0; x < row->width && gain > 0; x++)
        if (row->lanes[x] > 0)
          row->crumbs[x] += gain * fw_noise_at (&noise, across_at (row, x), row->away);
    }
}

/* A wheel wipes out what it rolls over. A rut that is thinner than two cells is drawn that wide,
 * and fainter. */
static void
roll_wheel (const Row *row, float middle, float depth)
{
  const float half = fw_max (TIRE / 2, 1 / row->meter), seen = depth * TIRE / 2 / half;
  const float sharp = fw_ramp (RESOLVED, 2 * GROOVE_REACH * half * row->meter);
  const float wall = fw_mix (SOFT_WALL, STEEP_WALL, sharp);
  const Span  cells = span (row, middle, (RIM_AT + RIM_REACH) * half / (1 - CRUMBLING));

  for (int x = cells.from; x < cells.to; x++)
    {
      const float out = fabsf (across_at (row, x) - middle) / half;
      const float ragged = out * (1 + CRUMBLING * fw_clamp (row->crumbs[x], -1, 1));
      const float inside = fw_smoothstep (1 + wall, 1 - wall, ragged);
      const float bottom = seen * (1 + sharp * GROOVE * fw_bump ((out - GROOVE_AT) / GROOVE_REACH));
      const float step = fw_max (bottom - row->ruts[x], 0);

      row->ruts[x] += inside * step - sharp * seen * RIM * fw_bump ((ragged - RIM_AT) / RIM_REACH);
      row->walls[x] = fw_mix (row->walls[x], sharp * step * fw_square (fw_min (ragged, 1)), inside);
    }
}

static void
drive_cars (const Row *row, int lane)
{
  for (int car = 0; car < FW_LENGTH (CARS); car++)
    {
      const uint32_t seed = fw_hash (row->seed, lane, car);
      const FwNoise  bends = fw_noise (seed, (FwVector) { BEND, 1 }, (FwVector) { 0, 0 });
      const float    middle =
          row->road->lanes[lane] +
          CARS[car].weaving * fw_noise_at (&bends, row->away + BEND * fw_random (seed, 0, 0), 0.5f);

      roll_wheel (row, middle - GAUGE / 2, CARS[car].depth);
      roll_wheel (row, middle + GAUGE / 2, CARS[car].depth);
    }
}

/* Under a snowy mark the road does not show. */
static void
press_row (const Row *row, float weight, FwPlane pinned, const FwTerrain *terrain, int y)
{
  for (int x = 0, i = y * row->width; x < row->width; x++, i++)
    {
      const float paved = weight * fw_plane_at (row->road->paving, x / 2, (terrain->top + y) / 2);
      const float lane = paved * row->lanes[x], rut = paved * row->ruts[x];
      const float kept = fw_mix (1, DRIFTS_LEFT, fw_min (lane, 1));

      terrain->height.values[i] = kept * terrain->height.values[i] - DEPTH * row->meter * rut;
      terrain->shade.values[i] = kept * terrain->shade.values[i] + LANE_SHADE * lane +
                                 RUT_SHADE * rut + WALL_SHADE * paved * row->walls[x] +
                                 row->crumbs[x] * (LANE_CRUMBS * lane + RUT_CRUMBS * fabsf (rut));
      terrain->worn.values[i] = fw_plane_at (pinned, x / 2, (terrain->top + y) / 2) > 0 ?
                                    0 :
                                    fw_max (rut, 0);
    }
}

void
fw_terrain_drive (const FwView *view, const FwLabels *labels, const FwTerrain *terrain)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwRoad   road = fw_road_find (view, labels, terrain);
  const float    weight = terrain->tracks * road.sureness;
  const float    focal = fw_view_meter (view, 0);
  const int      width = terrain->height.width;
  float         *values = fw_arena_new (scratch, float, 4 * width);
  Row            row = { .road = &road,
                         .seed = (uint32_t) view->analysis->params->seed + FW_SEED_RUTS,
                         .width = width,
                         .lanes = values,
                         .crumbs = values + width,
                         .ruts = values + 2 * width,
                         .walls = values + 3 * width };

  for (int y = 0; y < terrain->height.height && weight > 0; y++)
    {
      row.meter = road.growth * ((float) (terrain->top + y) - road.vanishing.y);
      if (row.meter < 1)
        continue;
      row.middle = fw_road_middle (&road, (float) (terrain->top + y));
      row.away = focal / row.meter;
      memset (values, 0, 4 * (size_t) width * sizeof (float));
      for (int lane = 0; lane < road.lane_count; lane++)
        mark_lane (&row, road.lanes[lane]);
      add_crumbs (&row);
      for (int lane = 0; lane < road.lane_count; lane++)
        drive_cars (&row, lane);
      press_row (&row, weight, labels->pinned, terrain, y);
    }
  fw_arena_release (scratch, mark);
}
