/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shape of the snow on known ground, as a field of heights. Seen from the side, a drift's crest
 * hides the trough behind it. Shading alone has no such edges, and looks like cloud. */
#pragma once

#include "snow/photo/steps.h"

/* What the camera sees of that shape, on the whole fine grid and in analysis->scratch. */
typedef struct
{
  FwPlane shade, worn;
  FwPlane slope; /* in x */
} FwSeenTerrain;

/* For labels that know objects. It needs none of the other steps. */
FwSeenTerrain fw_photo_shape_terrain (const FwView *view, const FwLabels *labels);

/* Brings it to the blanket and the light. */
void fw_photo_show_terrain (const FwView *view, const FwLabels *labels, FwSeenTerrain seen,
                            FwPhoto *photo);
