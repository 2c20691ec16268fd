/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small copies of the visible part of a picture. */
#pragma once

#include "frostwave/registration.h"
#include "imgproc/plane.h"

/* An FwThumbnail of any size, in floats. */
typedef struct
{
  FwRect  frame, box;   /* the whole picture, and the part that the planes cover */
  FwPlane light, alpha; /* the first is linear and premultiplied */
} FwSmallCopy;

/* Has @detail times as many values each way as a thumbnail, if the picture has that many. */
FwSmallCopy fw_small_copy_read (const FwSource *picture, int detail, const FwHost *host,
                                FwArena *arena);
FwSmallCopy fw_small_copy_of (const FwThumbnail *thumbnail, FwArena *arena);

/* Whether @now, which may have more detail, would give the thumbnail that @before came from.
 * False too unless its size is a whole multiple. */
bool fw_small_copy_is_same (const FwSmallCopy *before, const FwSmallCopy *now);
bool fw_small_copy_is_opaque (const FwSmallCopy *copy);
