/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The snow on a photo's blurred background. It is laid on a small copy and then blurred as the lens
 * would have, which no tile could do from its own pixels. */
#pragma once

#include "snow/photo/tile.h"

/* The planes of a coat, on the coarse grid. */
typedef struct
{
  FwPlane coverage, tone, shadow;
} FwBokeh;

/* In @lasting; NULL if all of @photo is in focus. */
const FwBokeh *fw_bokeh_new (const FwPhoto *photo, const FwWeather *weather, FwArena *lasting,
                             FwArena *scratch);

/* Mixes it into the tile's coat. */
void fw_bokeh_lay (const FwBokeh *bokeh, FwPhotoTile *tile);

/* The tile's @sharp values, with that @share of a @blurred plane. */
float *fw_bokeh_mix (const FwPhotoTile *tile, const float *sharp, FwPlane blurred,
                     const float *share);
