/* What the kernels for snow on photos work on. */
#pragma once

#include "common/maths.h"

/* A premultiplied linear value as the eye sees it, from 0 to 1: a gamma of 2, without the alpha. */
static inline float
fw_photo_encode (float value, float alpha)
{
  return sqrtf (fw_saturate (value / fw_max (alpha, 1e-6f)));
}

#define FW_PHOTO_KERNEL_LIST(X)
