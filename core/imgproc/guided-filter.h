/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Carries a coarse mask to a picture's own edges with He, Sun and Tang's guided filter: round each
 * cell, the mask is fitted by a linear function of the color, which any pixel can then evaluate. */
#pragma once

#include "imgproc/plane.h"

/* A mask at any size. */
typedef struct
{
  FwPlane line[4]; /* the weights of encoded red, green and blue, and a constant */
  FwPlane sure;    /* 1 where every color is inside, -1 where none is, and otherwise 0 */
} FwMatte;

/* The local statistics of a picture, which all masks on it share. */
typedef struct
{
  FwPlane          rgb[3], mean[3], spread[3][3];
  float            window; /* in cells */
  const FwKernels *kernels;
} FwGuidedFilter;

FwGuidedFilter fw_guided_filter_new (const FwPlane rgb[3], float window, const FwKernels *kernels,
                                     FwArena *arena);

/* The matte is as crisp as the picture's colors allow, and so aliases where a cell is about one
 * pixel. @softness, from 0 to under 1, is the part that a slightly blurred copy of it takes. */
FwMatte fw_matte_fit (const FwGuidedFilter *filter, FwPlane mask, float softness, FwArena *arena);

/* The matte on a copy @rgb of the picture, of any size. */
FwPlane fw_matte_draw (const FwMatte *matte, const FwPlane rgb[3], const FwKernels *kernels,
                       FwArena *arena);
