/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The band behind the front: smooth vapor, or billows of dust. Billows stay round however the ring
 * is squashed, and on a ring that lies on the ground they stand up and cast a shadow. Lengths are
 * in units of the layer's size. */

#include "kernels/shockwave/clouds.h"
#include "kernels/shockwave/polar.h"

/* The fibers that both trail: the grain of the coarse and of the fine ones round the ring, and of
 * both across it. */
static const float COARSE_FIBERS = 2, FINE_FIBERS = 7, FIBER_LENGTH = 0.6f;
/* They end this far behind the front. */
static const float TAIL = 2.4f;

/* Vapor starts sharply, over this length, and is this deep there. */
static const float VAPOR_EDGE = 0.12f, VAPOR_DEPTH = 2.6f;
/* How much the fibers show at its edge. They show fully at its end. */
static const float EDGE_FIBERS = 0.12f;

/* Billows: their grain, how far the band's middle lies behind the front, and its depth there. */
static const float GRAIN = 0.8f, LAG = 0.65f, BILLOW_DEPTH = 6;
/* How fast the band thins toward the front, and toward the center. */
static const float FRONT_FALL = 1.2f, BACK_FALL = 0.85f;
/* How much puffs and fibers add to it, and how much the end of an arc and fading eat away. */
static const float PUFF_MASS = 0.55f, FIBER_MASS = 0.16f, ARC_EROSION = 1.2f, AGE_EROSION = 0.45f;
/* The thin dust that the billows leave behind, and over what length it starts. */
static const float WAKE_DEPTH = 0.8f, WAKE_EDGE = 0.7f;

/* On the ground: how much of its foreshortening the band regains, how high it stands, and how much
 * higher a puff does. */
static const float UPRIGHT = 0.8f, LIFT = 0.5f, PUFF_LIFT = 0.6f;
/* There it is this much lighter at its top than in its middle, and its shadow this dark. */
static const float TOP_LIGHT = 0.26f, SHADOW = 0.45f;
/* It fades out over this length before the layer's edges. */
static const float RIM = 0.35f;

/* Where a pixel lies in the band. */
typedef struct
{
  float ahead;  /* of the front */
  float across; /* from the band's middle, as it looks in the picture */
  Polar polar;
} Footing;

FW_INLINE Footing
footing_of (const FwBlast *blast, Polar at, float jitter)
{
  const float ahead = (at.distance * jitter - blast->front) *
                      (1 / blast->layers[FW_LAYER_DUST].size);

  return (Footing) { ahead, (ahead + LAG) * fw_mix (1, 1 / steepness (&blast->ring, at), UPRIGHT),
                     at };
}

FW_INLINE float
fibers_at (const FwBlast *blast, Polar at, float ahead)
{
  const float along = FIBER_LENGTH * ahead;

  return noise_at (blast->seed + 4,
                   scaled (at.heading, COARSE_FIBERS * blast->slenderness + along)) +
         0.5f * noise_at (blast->seed + 5,
                          scaled (at.heading, FINE_FIBERS * blast->slenderness + along));
}

FW_INLINE float
vapor (float ahead, float tail, float fibers)
{
  return VAPOR_DEPTH * fw_smoothstep (0, -VAPOR_EDGE, ahead) * cube (tail) *
         fw_max (1 + fw_mix (1, EDGE_FIBERS, tail) * fibers, 0);
}

FW_INLINE float
billows (const FwBlast *blast, Footing foot, Puffs puffs, float fibers)
{
  const float mass = 1 - fw_max (foot.across * FRONT_FALL, -foot.across * BACK_FALL) +
                     PUFF_MASS * puffs.height + FIBER_MASS * fibers -
                     ARC_EROSION * (1 - foot.polar.arc) - AGE_EROSION * (1 - blast->life);

  return BILLOW_DEPTH * fw_square (fw_max (mass, 0)) * foot.polar.arc;
}

/* Without @wild, the costly billows are left out. */
FW_INLINE void
add_dust (const FwBlast *given, int x, int y, int count, const FwPlanes *row, bool wild)
{
  const FwBlast  blast = *given;
  const FwLayer  layer = blast.layers[FW_LAYER_DUST];
  const FwPlanes out = *row;
  const FwRing  *ring = &blast.ring;
  const float lying = fw_max (1 - ring->squash, 0), grain = GRAIN * blast.slenderness / blast.front;
  const FwVector down = scaled ((FwVector) { -ring->axis.y, ring->axis.x },
                                copysignf (lying * LIFT * layer.size, ring->axis.x));
  float          jitters[FW_LONGEST_RUN], all_fibers[FW_LONGEST_RUN];
  PolarRun       run;
  PuffRun        cloud;

  find_polar (ring, x, y, count, &run);
  FW_INDEPENDENT
  for (int i = 0; i < count; i++)
    jitters[i] = fw_ring_jitter (ring, run.heading_x[i], run.heading_y[i]).distance;
  for (int i = 0; i < count; i++)
    {
      const Polar at = polar_at (&run, i);

      all_fibers[i] = fibers_at (&blast, at, footing_of (&blast, at, jitters[i]).ahead);
    }
  if (wild)
    draw_billows (blast.seed + 6, &run, count, grain, blast.age, &cloud);
  FW_INDEPENDENT
  for (int i = 0; i < count; i++)
    {
      const Polar   at = polar_at (&run, i);
      const float   jitter = jitters[i], fibers = all_fibers[i];
      const Footing ground = footing_of (&blast, at, jitter);
      const float   tail = fw_saturate (1 + ground.ahead * (1 / TAIL));
      const float   inside = fw_min (layer.outer - at.distance, at.distance - layer.inner);
      const float   amount = layer.amount * fw_smoothstep (0, RIM * layer.size, inside);
      const float   mist = amount * (1 - blast.wildness) * at.arc *
                         vapor (ground.ahead, tail, fibers);

      out.dust[i] += mist;
      out.shine[i] += mist;
      if (! wild)
        continue;

      const Puffs    puffs = puffs_in (&cloud, i);
      const float    lift = 1 + PUFF_LIFT * puffs.height;
      const FwVector below = { at.from_center.x + lift * down.x, at.from_center.y + lift * down.y };
      const Footing  foot = footing_of (&blast, polar_of (ring, below), jitter);
      const float    wake = WAKE_DEPTH * at.arc * tail * tail *
                         fw_smoothstep (0, -WAKE_EDGE, ground.ahead) * fw_max (1 + fibers, 0);
      const float body = billows (&blast, foot, puffs, fibers), share = amount * blast.wildness;
      const float height = -foot.across * foot.polar.heading.y * copysignf (lying, ring->axis.x);

      out.dust[i] += share * (body + wake);
      out.shine[i] += share * (body * shine_of (puffs, TOP_LIGHT * height) + wake * AMBIENT);
      out.ink[i] += share * lying * SHADOW * at.arc * blast.life * fw_bump (ground.across);
    }
}

void
FW_KERNEL (add_dust) (const FwBlast *blast, int x, int y, int count, const FwPlanes *row)
{
  if (blast->wildness > 0)
    add_dust (blast, x, y, count, row, true);
  else
    add_dust (blast, x, y, count, row, false);
}
