/* What the kernels for snow on photos work on. */
#pragma once

#include "common/maths.h"

/* A premultiplied linear value as the eye sees it, from 0 to 1: a gamma of 2, without the alpha. */
static inline float
fw_photo_encode (float value, float alpha)
{
  return sqrtf (fw_saturate (value / fw_max (alpha, 1e-6f)));
}

/* A matte is 0 below the first value of its line and 1 above the second. */
#define FW_MATTE_OFF 0.25f
#define FW_MATTE_ON  0.6f

/* The most that a pixel can add to or take from the n.d of its cell. */
#define FW_DETAIL_REACH 0.5f

/* The planes of a tile that fw_photo_blend() joins. */
typedef struct
{
  const float *blanket, *bare;        /* mattes */
  const float *on_things, *on_ground; /* coverage */
  const float *cap;                   /* the level at which a cap reaches the pixel */
  float        level, cap_sharpness;
} FwPhotoCovers;

/* clang-format off */
#define FW_PHOTO_KERNEL_LIST(X) \
  /* Splits a row of pixels into encoded channels. */ \
  X (void, encode, (const float *rgba, int count, float *red, float *green, float *blue)) \
  /* A matte from encoded colours and, for each pixel, their weights and a constant. */ \
  X (void, matte, (float *const rgb[3], float *const line[4], int count, float *matte)) \
  /* Adds to n.d what the pixels have that the small copy, whose brightness is @luma, lacks. */ \
  X (void, add_detail, (float *const rgb[3], const float *luma, int count, float *on_things, \
                        float *on_ground)) \
  /* The coverage of things, ground and caps together. */ \
  X (void, join_covers, (const FwPhotoCovers *covers, int count, float *coverage)) \
  /* Grades a row toward winter by @amount, from 0 to 1. */ \
  X (void, chill, (const float *rgba, float amount, int count, float *graded))
/* clang-format on */
