/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The hot loops. Each is written once and built for every CPU level; fw_kernels() picks a set.
 * They use no fused or reordered arithmetic, so every level gives the same bits. */
#pragma once

#include "frostwave/packing.h"
#include "kernels/photo/types.h"
#include "kernels/snow/types.h"
#include "kernels/shockwave/types.h"

/* Where each pixel of a line falls between two values of a shorter or longer one. */
typedef struct
{
  const int   *first, *second;
  const float *amount; /* of the second */
  int          size;   /* of the line of values */
  bool         creeps; /* from one pixel to the next, both indices rise by 0 or 1 */
} FwLerpTaps;

/* X (result, name, parameters) */
#define FW_KERNEL_LIST(X)                                                                          \
  /* Turns NaN and values too large to compute with into 0. */                                     \
  X (void, sanitize, (float *values, size_t count))                                                \
  /* fw_unpack() and fw_pack() */                                                                  \
  X (void, unpack, (const FwPacking *packing, const void *stored, size_t count, float *rgba))      \
  X (void, pack, (const FwPacking *packing, const float *rgba, size_t count, void *stored))        \
  /* Gives each channel of the pixels a plane of its own. */                                       \
  X (void, split, (const float *rgba, int count, float *const channels[4]))                        \
  /* sum += weight * values */                                                                     \
  X (void, add_scaled, (float *sum, const float *values, float weight, int count))                 \
  /* Interpolates between two rows. */                                                             \
  X (void, blend, (float *out, const float *from, const float *to, float amount, int count))       \
  /* Interpolates along a row. */                                                                  \
  X (void, stretch, (const FwLerpTaps *taps, const float *row, int count, float *out))             \
  FW_SHOCKWAVE_KERNEL_LIST (X)                                                                     \
  FW_SNOW_KERNEL_LIST (X)                                                                          \
  FW_PHOTO_KERNEL_LIST (X)

typedef struct
{
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are parts of a declaration */
#define FW_MEMBER(result, name, parameters) result (*name) parameters;
  FW_KERNEL_LIST (FW_MEMBER)
#undef FW_MEMBER
} FwKernels;

const FwKernels *fw_kernels (FwCpuLevel level);

/* For the kernels' own files, which the build compiles once for each FW_LEVEL. */
#ifdef FW_LEVEL
#define FW_PASTE(name, level)  fw_##name##_##level
#define FW_EXPAND(name, level) FW_PASTE (name, level)
#define FW_KERNEL(name)        FW_EXPAND (name, FW_LEVEL)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): as above */
#define FW_PROTOTYPE(result, name, parameters) result FW_KERNEL (name) parameters;
FW_KERNEL_LIST (FW_PROTOTYPE)
#undef FW_PROTOTYPE
#endif
