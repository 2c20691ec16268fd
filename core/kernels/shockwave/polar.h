/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where a pixel lies as seen from an explosion, for the kernels that draw its layers. */
#pragma once

#include "kernels/kernels.h"
#include "kernels/simd.h"

typedef struct
{
  FwVector from_center; /* in the picture's axes */
  FwVector heading;     /* a unit vector in the ring's own, unsquashed */
  float    distance;    /* likewise unsquashed */
  float    arc;         /* how much of the ring shows in that direction */
} Polar;

FW_INLINE FwVector
from_center (const FwRing *ring, int x, int y)
{
  return (FwVector) { (float) x + 0.5f - ring->center.x, (float) y + 0.5f - ring->center.y };
}

FW_INLINE Polar
polar_of (const FwRing *ring, FwVector place)
{
  const FwVector turned = fw_ring_turn (ring, place);
  const float    across = turned.y * (1 / ring->squash);
  const float    distance = fw_max (fw_length (turned.x, across), 1e-6f), inverse = 1 / distance;

  return (Polar) {
    place, { turned.x * inverse, across * inverse }, distance, fw_ring_arc (ring, -across * inverse)
  };
}

/* The same for a run of pixels. Kernels work in several short loops with such rows between them:
 * in one long loop each step waits for the last, and the processor cannot see the next pixels. */
typedef struct
{
  float heading_x[FW_LONGEST_RUN], heading_y[FW_LONGEST_RUN];
  float distance[FW_LONGEST_RUN], arc[FW_LONGEST_RUN];
  float from_x[FW_LONGEST_RUN], from_y;
} PolarRun;

FW_INLINE void
find_polar (const FwRing *ring, int x, int y, int count, PolarRun *restrict run)
{
  run->from_y = from_center (ring, x, y).y;
  for (int i = 0; i < count; i++)
    {
      const Polar at = polar_of (ring, from_center (ring, x + i, y));

      run->from_x[i] = at.from_center.x;
      run->heading_x[i] = at.heading.x;
      run->heading_y[i] = at.heading.y;
      run->distance[i] = at.distance;
      run->arc[i] = at.arc;
    }
}

FW_INLINE Polar
polar_at (const PolarRun *run, int i)
{
  return (Polar) { { run->from_x[i], run->from_y },
                   { run->heading_x[i], run->heading_y[i] },
                   run->distance[i],
                   run->arc[i] };
}

FW_INLINE float
cube (float value)
{
  return value * value * value;
}

/* 1 in the band that @layer may draw in, else 0. Tiles are picked by that band, so a kernel that
 * drew beyond it would draw differently from one request to the next. */
FW_INLINE float
within (const FwLayer *layer, float distance)
{
  return ((distance >= layer->inner) & (distance < layer->outer)) ? 1 : 0;
}

/* The distance from the center, as the ragged front counts it. */
FW_INLINE float
ragged_distance (const FwRing *ring, Polar at)
{
  return at.distance * fw_ring_jitter (ring, at.heading.x, at.heading.y).distance;
}

/* By how much the distance grows in a step of one pixel across the front. */
FW_INLINE float
steepness (const FwRing *ring, Polar at)
{
  return fw_max (fw_length (at.heading.x, at.heading.y * (1 / ring->squash)), 1e-3f);
}

/* Whether any of @count pixels from @x, @y on may lie within @distance of the center. */
FW_INLINE bool
row_meets (const FwRing *ring, float distance, int x, int y, int count)
{
  const FwVector first = from_center (ring, x, y);
  const float    nearest = fw_clamp (0, first.x, first.x + (float) count);

  return fw_length (nearest, first.y) <= 1 + distance * fw_max (ring->squash, 1);
}

/* The angle of the unit vector @heading, from 0 to 1 round the circle, to a third of a degree. The
 * cubic is an arctangent. */
FW_INLINE float
turn_of (FwVector heading)
{
  const float slope = (fabsf (heading.y) - fabsf (heading.x)) /
                      fw_max (fabsf (heading.y) + fabsf (heading.x), 1e-6f);
  const float quarter = 0.125f + slope * (0.15476f - 0.02976f * slope * slope);

  return 0.5f + copysignf (0.25f + copysignf (0.25f - quarter, -heading.x), heading.y);
}
