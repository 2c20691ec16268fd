/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Between the core's pixels and the commonest stored ones: RGB or straight RGBA, as bytes on any
 * curve or as linear floats. General converters take longer over this than the effects themselves.
 */
#pragma once

#include "frostwave/base.h"

enum
{
  FW_CURVE_STEPS = 8192,
};

typedef struct
{
  float   light[256];               /* of each byte */
  uint8_t byte[FW_CURVE_STEPS + 1]; /* nearest to the light (i / FW_CURVE_STEPS)^2 */
} FwCurve;

typedef struct
{
  const FwCurve *curve;    /* NULL for floats */
  int            channels; /* 3 or 4 */
  FwCpuLevel     cpu;
} FwPacking;

/* Like babl, these multiply color by no less than this, so that it survives under alpha 0. */
#define FW_ALPHA_FLOOR (1 / 65536.f)

void fw_unpack (const FwPacking *packing, const void *stored, size_t count, float *rgba);
void fw_pack (const FwPacking *packing, const float *rgba, size_t count, void *stored);
