/* Arithmetic on rows of floats. */

#include "kernels/kernels.h"

/* Far above any real light, and still safe to square. */
static const float LARGEST = 1e15f;

void
FW_KERNEL (sanitize) (float *values, size_t count)
{
  for (size_t i = 0; i < count; i++)
    values[i] = fabsf (values[i]) <= LARGEST ? values[i] : 0;
}

void
FW_KERNEL (add_scaled) (float *restrict sum, const float *restrict values, float weight, int count)
{
  for (int i = 0; i < count; i++)
    sum[i] += weight * values[i];
}

void
FW_KERNEL (blend) (float *restrict out, const float *restrict from, const float *restrict to,
                   float amount, int count)
{
  for (int i = 0; i < count; i++)
    out[i] = fw_mix (from[i], to[i], amount);
}
