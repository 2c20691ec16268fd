/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Noise for fire and dust. It is computed, not looked up, so it vectorizes, needs no setting up and
 * is as sharp in a large picture as in a small one. Hills are about 1 wide. */
#pragma once

#include "kernels/shockwave/polar.h"

/* How far a puff strays from its lattice point. Any further, and one from beyond the four nearest
 * points could show. */
static const float PUFF_STRAY = 0.46f;
/* The squared distance at which a puff has no more say, and what counts where none has. */
static const float PUFF_REACH = 0.62f, LEAST_WEIGHT = 1e-4f;
/* A puff's height in its middle, and its fall with the squared distance. They make the mean 0. */
static const float PUFF_TOP = 0.55f, PUFF_CURVE = 3;
/* What an octave counts beside the one before, in the outline and in the light. */
static const float FINE_HEIGHT = 0.6f, FINE_SLOPE = 0.75f;
/* Each octave is twisted round the puffs of the one before, or they would look like popcorn. */
static const float CURL = 0.17f;
/* How far the small puffs climb over the large ones in a blast's life. */
static const float CHURN = 0.55f;

/* In a large picture the smallest puffs would look like clay, so finer noise frays them: from where
 * the largest are the one many pixels wide, and fully at the other. */
static const float FRAYED_FROM = 60, FRAYED_FULLY = 130;
/* How far it bends the last two octaves, and how much it adds to the height. */
static const float FRAY_BEND = 0.13f, FRAY_HEIGHT = 0.075f;

/* The light on a cloud: everywhere, from the upper left, and on what stands out. */
static const float AMBIENT = 0.76f, SUNLIGHT = 0.3f, SKYLIGHT = 0.15f;
static const float DARKEST_CREASE = 0.28f, BRIGHTEST_TOP = 1.15f;

typedef struct
{
  uint32_t column, row; /* the shares of the hash of its upper left corner */
  float    x, y;        /* from that corner */
} Cell;

/* A surface of rounded lumps with creases between them. */
typedef struct
{
  float    height; /* about 0 on average, and within -1 and 1 */
  FwVector facing; /* downhill */
} Puffs;

/* The same for a run of pixels. */
typedef struct
{
  float height[FW_LONGEST_RUN], x[FW_LONGEST_RUN], y[FW_LONGEST_RUN];
} PuffRun;

/* Where a run of pixels lies in one octave. */
typedef struct
{
  float x[FW_LONGEST_RUN], y[FW_LONGEST_RUN];
} PlaceRun;

static const uint32_t COLUMN_HASH = 0x85ebca77u, ROW_HASH = 0xc2b2ae3du;

FW_INLINE Cell
cell_at (uint32_t seed, FwVector place)
{
  const float x = fw_clamp (place.x, -0x1p23f, 0x1p23f), y = fw_clamp (place.y, -0x1p23f, 0x1p23f);
  const int   i = fw_floor (x), j = fw_floor (y);

  return (Cell) { (uint32_t) i * COLUMN_HASH + seed, (uint32_t) j * ROW_HASH, x - (float) i,
                  y - (float) j };
}

/* Two random numbers from -0.5 to 0.5 for the corner @right, @down of @cell. */
FW_INLINE FwVector
corner_random (Cell cell, uint32_t right, uint32_t down)
{
  const uint32_t mixed = (cell.column + right * COLUMN_HASH) ^ (cell.row + down * ROW_HASH);
  const uint32_t hash = mixed * 0x2c1b3c6du;

  return (FwVector) { (float) (int32_t) hash * 0x1p-32f, (float) (int32_t) (hash << 9) * 0x1p-32f };
}

FW_INLINE float
corner_plane (Cell cell, uint32_t right, uint32_t down)
{
  const FwVector tilt = corner_random (cell, right, down);

  return tilt.x * (cell.x - (float) right) + tilt.y * (cell.y - (float) down);
}

/* Gradient noise, mostly within -1 and 1. */
FW_INLINE float
noise_at (uint32_t seed, FwVector place)
{
  const Cell  cell = cell_at (seed, place);
  const float across = cell.x * cell.x * (3 - 2 * cell.x),
              down = cell.y * cell.y * (3 - 2 * cell.y);

  return 4 * fw_mix (fw_mix (corner_plane (cell, 0, 0), corner_plane (cell, 1, 0), across),
                     fw_mix (corner_plane (cell, 0, 1), corner_plane (cell, 1, 1), across), down);
}

FW_INLINE FwVector
scaled (FwVector vector, float factor)
{
  return (FwVector) { vector.x * factor, vector.y * factor };
}

/* The place in the next finer octave: 2.2 times as far, and turned by the angle of a 3-4-5
 * triangle, so that the lattices do not line up. */
FW_INLINE FwVector
finer (FwVector place)
{
  return (FwVector) { 1.76f * place.x - 1.32f * place.y + 0.5f,
                      1.32f * place.x + 1.76f * place.y + 0.5f };
}

/* Takes a direction in that octave back. */
FW_INLINE FwVector
coarser (FwVector direction)
{
  return (FwVector) { 0.8f * direction.x + 0.6f * direction.y,
                      0.8f * direction.y - 0.6f * direction.x };
}

FW_INLINE Puffs
puffs_at (uint32_t seed, FwVector place)
{
  const Cell cell = cell_at (seed, place);
  float      total = LEAST_WEIGHT, squared = LEAST_WEIGHT * PUFF_REACH, x = 0, y = 0;

#pragma GCC unroll 4
  for (uint32_t corner = 0; corner < 4; corner++)
    {
      const FwVector stray = corner_random (cell, corner & 1, corner >> 1);
      const float    dx = cell.x - (float) (corner & 1) + PUFF_STRAY * stray.x;
      const float    dy = cell.y - (float) (corner >> 1) + PUFF_STRAY * stray.y;
      const float    apart = dx * dx + dy * dy;
      /* The nearest puff all but hides the others, and the crease between two is a little soft. */
      const float weight = fw_square (fw_square (fw_max (1 - apart * (1 / PUFF_REACH), 0)));

      total += weight;
      squared += weight * apart;
      x += weight * dx;
      y += weight * dy;
    }
  total = 1 / total;
  return (Puffs) { PUFF_TOP - PUFF_CURVE * squared * total, { x * total, y * total } };
}

/* The place in the octave that lies on @puffs. */
FW_INLINE FwVector
curled (FwVector place, Puffs puffs)
{
  return finer ((FwVector) { place.x + CURL * puffs.facing.y, place.y - CURL * puffs.facing.x });
}

FW_INLINE Puffs
add_puffs (Puffs coarse, Puffs fine)
{
  const FwVector facing = coarser (fine.facing);

  return (Puffs) { coarse.height + FINE_HEIGHT * fine.height,
                   { coarse.facing.x + FINE_SLOPE * facing.x,
                     coarse.facing.y + FINE_SLOPE * facing.y } };
}

FW_INLINE Puffs
puffs_in (const PuffRun *run, int i)
{
  return (Puffs) { run->height[i], { run->x[i], run->y[i] } };
}

FW_INLINE void
put_puffs (PuffRun *run, int i, Puffs puffs)
{
  run->height[i] = puffs.height;
  run->x[i] = puffs.facing.x;
  run->y[i] = puffs.facing.y;
}

/* Finds the puffs at @places, and takes those on to the next octave, which has climbed by @climb.
 */
static inline void
draw_octave (uint32_t seed, float climb, int count, PlaceRun *restrict places,
             PuffRun *restrict octave)
{
  for (int i = 0; i < count; i++)
    put_puffs (octave, i, puffs_at (seed, (FwVector) { places->x[i], places->y[i] }));
  for (int i = 0; i < count; i++)
    {
      const FwVector next = curled ((FwVector) { places->x[i], places->y[i] + climb },
                                    puffs_in (octave, i));

      places->x[i] = next.x;
      places->y[i] = next.y;
    }
}

/* Bends @places by finer noise, and gives the @heights that this adds. */
FW_INLINE void
fray_places (uint32_t seed, float fray, int count, PlaceRun *restrict places,
             float *restrict heights)
{
  for (int i = 0; i < count; i++)
    {
      const FwVector at = finer (finer ((FwVector) { places->x[i], places->y[i] }));
      const float wisp = fray * noise_at (seed, at), fluff = fray * noise_at (seed + 1, finer (at));

      places->x[i] += FRAY_BEND * wisp;
      places->y[i] += 0.5f * FRAY_BEND * (wisp + fluff);
      heights[i] = FRAY_HEIGHT * (wisp + fluff);
    }
}

/* Four octaves of puffs, like a cauliflower, which churn as @age goes from 0 to 1. A pixel spans
 * @grain of the largest. */
FW_INLINE void
draw_billows (uint32_t seed, const PolarRun *run, int count, float grain, float age,
              PuffRun *restrict billows)
{
  const float fray = fw_smoothstep (FRAYED_FROM, FRAYED_FULLY, 1 / grain);
  float       frayed[FW_LONGEST_RUN] = { 0 };
  PlaceRun    places;
  PuffRun     octaves[4];

  for (int i = 0; i < count; i++)
    {
      places.x[i] = run->from_x[i] * grain;
      places.y[i] = run->from_y * grain;
    }
  draw_octave (seed, CHURN * age, count, &places, &octaves[0]);
  draw_octave (seed + 1, 0, count, &places, &octaves[1]);
  if (fray > 0)
    fray_places (seed + 4, fray, count, &places, frayed);
  draw_octave (seed + 2, 0, count, &places, &octaves[2]);
  draw_octave (seed + 3, 0, count, &places, &octaves[3]);
  for (int i = 0; i < count; i++)
    {
      Puffs sum = puffs_in (&octaves[3], i);

      for (int octave = 2; octave >= 0; octave--)
        sum = add_puffs (puffs_in (&octaves[octave], i), sum);
      sum.height += frayed[i];
      put_puffs (billows, i, sum);
    }
}

/* How much of the light @puffs give back, with @exposure added before it is squared. */
FW_INLINE float
shine_of (Puffs puffs, float exposure)
{
  const float lit = puffs.facing.x * FW_TOWARD_LIGHT.x + puffs.facing.y * FW_TOWARD_LIGHT.y;

  return fw_square (fw_clamp (AMBIENT + SUNLIGHT * lit + SKYLIGHT * puffs.height + exposure,
                              DARKEST_CREASE, BRIGHTEST_TOP));
}
