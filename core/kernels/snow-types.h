/* What Snow Cover's kernels work on. */
#pragma once

#include "common/noise.h"

enum
{
  FW_BOX_LANES = 16,
};

/* clang-format off */
#define FW_SNOW_KERNEL_LIST(X) \
  /* A box blur of FW_BOX_LANES interleaved lines. Each of the @count results is the mean of the 2 \
   * @reach + 1 values that start at its own place in @in, the two at the ends weighted by @ends. */ \
  X (void, box, (float *out, const float *in, int count, int reach, float ends)) \
  /* Adds @amount times the noise at the pixels of @rect to packed rows. */ \
  X (void, add_noise, (const FwNoise *noise, FwRect rect, float amount, float *values)) \
  /* The same for its gradient, in units of the noise's own size. */ \
  X (void, add_bumps, (const FwNoise *noise, FwRect rect, float amount, float *dx, float *dy)) \
  /* The coverage formula. @facing is n.d and may be the same array as @coverage. */ \
  X (void, cover, (const float *facing, float threshold, float wetness, int count, float *coverage))
/* clang-format on */
