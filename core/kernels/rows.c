/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Arithmetic on rows of floats. */

#include <string.h>

#include "kernels/kernels.h"
#include "kernels/planar.h"

/* Far above any real light, and still safe to square. */
static const float LARGEST = 1e15f;

void
FW_KERNEL (sanitize) (float *values, size_t count)
{
  for (size_t i = 0; i < count; i++)
    values[i] = fabsf (values[i]) <= LARGEST ? values[i] : 0;
}

void
FW_KERNEL (split) (const float *rgba, int count, float *const channels[4])
{
  fw_split (rgba, count, channels);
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

#ifdef __AVX2__
typedef float Floats __attribute__ ((vector_size (32)));
typedef int   Ints __attribute__ ((vector_size (32)));

/* Eight indices that creep lie within eight values, so one load and a shuffle fetch them all. */
static inline Floats
fetch_eight (const float *row, int size, const int *indices)
{
  const int start = fw_imin (indices[0], size - 8);
  Floats    values;
  Ints      places;

  memcpy (&values, row + start, sizeof values);
  memcpy (&places, indices, sizeof places);
  return __builtin_ia32_permvarsf256 (values, places - start);
}
#endif

void
FW_KERNEL (stretch) (const FwLerpTaps *taps, const float *restrict row, int count,
                     float *restrict out)
{
  const FwLerpTaps at = *taps;
  int              i = 0;

#ifdef __AVX2__
  for (; at.creeps && at.size >= 8 && i + 8 <= count; i += 8)
    {
      const Floats from = fetch_eight (row, at.size, at.first + i);
      Floats       mixed;

      memcpy (&mixed, at.amount + i, sizeof mixed);
      mixed = from + (fetch_eight (row, at.size, at.second + i) - from) * mixed;
      memcpy (out + i, &mixed, sizeof mixed);
    }
#endif
  for (; i < count; i++)
    out[i] = fw_mix (row[at.first[i]], row[at.second[i]], at.amount[i]);
}
