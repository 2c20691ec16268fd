/* The thin coat of snow: where it lies, and how it is lit. */

#include "kernels/kernels.h"

void
FW_KERNEL (cover) (const float *facing, float threshold, float wetness, int count, float *coverage)
{
  if (wetness < 1e-6f)
    for (int i = 0; i < count; i++)
      coverage[i] = facing[i] >= threshold ? 1 : 0;
  else
    for (int i = 0; i < count; i++)
      coverage[i] = fw_saturate ((facing[i] - threshold) / wetness);
}
