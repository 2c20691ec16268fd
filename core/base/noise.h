/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Noise that depends on nothing but a seed and a position. */
#pragma once

#include "base/math.h"

static inline uint32_t
fw_hash (uint32_t seed, int x, int y)
{
  uint32_t h = (seed * 0x9e3779b1u) ^ ((uint32_t) x * 0x85ebca77u + (uint32_t) y * 0xc2b2ae3du);

  h = (h ^ (h >> 15)) * 0x2c1b3c6du;
  h = (h ^ (h >> 13)) * 0x297a2d39u;
  return h ^ (h >> 16);
}

/* Uniform from 0 to 1. */
static inline float
fw_random (uint32_t seed, int x, int y)
{
  return (float) (int) (fw_hash (seed, x, y) >> 8) * 0x1p-24f;
}

/* Smooth noise, mostly within -1 to 1. */
typedef struct
{
  uint32_t seed;
  FwVector frequency;          /* lattice cells a unit */
  int      period_x, period_y; /* in lattice cells; 0 for none */
} FwNoise;

/* Noise with hills about @size wide. It repeats after @period along an axis where that is not 0. */
FwNoise fw_noise (uint32_t seed, FwVector size, FwVector period);
float   fw_noise_at (const FwNoise *noise, float x, float y);

/* Turns a value of the noise into one with round tops and creases between them, and a mean near 0.
 */
static inline float
fw_noise_billow (float value)
{
  return 1.5f * fw_length (value, 0.14f) - 0.65f;
}

/* The rest is shared with the kernels that draw the same noise a tile at a time. */

/* Brings the spread of gradient noise to a standard deviation of about 0.5. */
#define FW_NOISE_SPREAD 2.0f

/* A coordinate on the lattice, kept small enough for an int. */
static inline float
fw_noise_place (float at, float frequency)
{
  return fw_clamp (at * frequency, -0x1p23f, 0x1p23f);
}

/* The slope of the plane through a lattice point. */
static inline FwVector
fw_noise_tilt (uint32_t seed, int x, int y)
{
  const uint32_t h = fw_hash (seed, x, y);

  return (FwVector) { (float) (int) (h & 0xffff) * 0x1p-15f - 1,
                      (float) (int) (h >> 16) * 0x1p-15f - 1 };
}
