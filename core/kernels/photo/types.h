/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the kernels for snow on photos work on. */
#pragma once

#include "base/math.h"

/* A processor overlaps the steps of a short loop far better than those of a long one. So the longer
 * formulas are taken in parts, over runs of this many pixels. */
enum
{
  FW_PHOTO_RUN = FW_TILE_WIDTH,
};

/* A premultiplied linear value as the eye sees it, from 0 to 1: a gamma of 2, without the alpha. */
static inline float
fw_photo_encode (float value, float alpha)
{
  return sqrtf (fw_saturate (value / fw_max (alpha, 1e-6f)));
}

/* A matte is 0 below the first value of its line and 1 above the second. */
#define FW_MATTE_OFF 0.25f
#define FW_MATTE_ON  0.6f

/* Crumbs move the edge of a cap by less than this, in level. */
#define FW_CRUMBS_REACH 0.05f

/* Darkness is measured against a backdrop's brightness plus this, or noise in the shade would show.
 */
#define FW_OPENWORK_BLACK 0.08f

/* 0 to 1: how much of a pixel a dark thing fills, going by the brightness of what is behind it. */
static inline float
fw_openwork_share (float luma, float backdrop)
{
  return fw_smoothstep (0.04f, 0.34f, (backdrop - luma) / (backdrop + FW_OPENWORK_BLACK));
}

/* The planes of the analysis, stretched to a tile. Where the blanket is full, @on_things may be
 * NULL with @detail and @haze; where it is empty, @on_ground; and where no cap reaches, @cap. */
typedef struct
{
  const float *rgb[3];                /* the tile's own pixels, encoded */
  const float *luma;                  /* their brightness in the small copy */
  const float *blanket, *bare;        /* mattes */
  const float *on_things, *on_ground; /* n.d */
  const float *detail;                /* how fast n.d on things follows a pixel's brightness */
  const float *haze;                  /* 0 to 1: softens the snow on things */
  const float *patchy; /* 0 to 1: thin snow is a dust, and then firm patches; or NULL */
  const float *cap;    /* the level at which a cap reaches the pixel */
  const float *crumbs; /* noise */
  const float *tone, *slope[2];
} FwPhotoPlanes;

typedef struct
{
  float    level, wetness, cap_sharpness;
  FwVector light;     /* toward it, with y up */
  bool     is_guided; /* frost is thin as a dust, and inside a crown */
} FwPhotoWeather;

/* What an overcast sky needs: see FwPhoto. */
typedef struct
{
  const float *picture; /* RGBA, as it was before any grading */
  const float *sky, *clouds, *old_sky, *spill, *mist, *dulling;
} FwOvercastPlanes;

/* clang-format off */
#define FW_PHOTO_KERNEL_LIST(X) \
  /* fw_photo_encode() for the colors of four planes. */ \
  X (void, encode, (float *const channels[4], int count, float *const rgb[3])) \
  /* A matte from encoded colors and, for each pixel, their weights and a constant. */ \
  X (void, matte, (float *const rgb[3], float *const line[4], int count, float *matte)) \
  /* The coverage and tone of things, ground and caps together. */ \
  X (void, settle, (const FwPhotoPlanes *planes, const FwPhotoWeather *weather, int count, \
                    float *coverage, float *tone)) \
  /* Takes the @coverage off dark pixels, as far as they are believed to be @openwork. */ \
  X (void, let_through, (float *const rgb[3], const float *backdrop, const float *openwork, \
                         int count, float *coverage)) \
  /* Grades four planes toward winter by @amount. That and the masks run from 0 to 1. What a \
   * full @coverage hides may be left out. */ \
  X (void, chill, (float *const channels[4], const float *plants, const float *bare, \
                   const float *coverage, float amount, int count)) \
  /* Turns four planes to a snowy day by @amount. That and @night run from 0 to 1. */ \
  X (void, overcast, (float *const channels[4], const FwOvercastPlanes *planes, float amount, \
                      float night, int count))
/* clang-format on */
