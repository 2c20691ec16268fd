/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The piles that one snowfall leaves on the ledges, as strings of overlapping capsules. */
#pragma once

#include "snow/sprite/piles/ledges.h"
#include "snow/analysis/weather.h"

/* The capsules, sorted into square bins by where they start. */
typedef struct
{
  const FwCapsule *capsules;
  const int       *starts; /* of each bin's capsules, and their end */
  FwRect           bins;   /* the grid, counted in bins */
  int              bin_size;
  int              reach;  /* no capsule or shadow is further from its start */
  FwRect           extent; /* of all that they draw */
} FwPiles;

/* The ledges of one picture or cell, and what all piles on them share. */
typedef struct
{
  const FwLedge *ledges;
  float          depth;
  FwVector       origin;             /* of the random patterns */
  int            period_x, period_y; /* 0 along an axis that does not wrap */
} FwGround;

/* If @frame is not NULL, piles that would stand out of it grow inward instead. */
FwPiles fw_piles_build (const FwGround *ground, const FwWeather *weather, const FwRect *frame,
                        FwArena *lasting, FwArena *scratch);

/* How far the "cap-edge" stands out from a pile of full size, in pixels. */
float fw_piles_halo (const FwSnowParams *params, float depth);

/* The part of that @halo which a @capsule gets. Round a small one it would be a blot. */
float fw_capsule_halo (const FwCapsule *capsule, float halo);

/* How far from a ledge its snow may lie. */
float fw_piles_reach (const FwSnowParams *params, float depth);

/* The piles on a tile, as packed rows. */
typedef struct
{
  float *alpha; /* NULL if there are none */
  float *tone, *shadow;
  float *halo;      /* the alpha of the "cap-edge" round them, or NULL */
  float *normal[2]; /* x and y, up */
} FwPileTile;

FwPileTile fw_piles_draw (const FwPiles *piles, const FwGround *ground, const FwWeather *weather,
                          FwRect rect, FwArena *scratch);
