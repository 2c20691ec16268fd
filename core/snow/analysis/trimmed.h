/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A photo that was straightened, padded or lost its sky. */
#pragma once

#include "imgproc/plane.h"
#include "snow/analysis/context.h"

/* As against an object that was cut out. */
bool fw_is_trimmed_photo (const FwAnalysis *analysis);

/* The part of the analysis's guide that covers @box of its picture, in its scratch. NULL for none.
 */
const FwGuide *fw_guide_crop (const FwAnalysis *analysis, FwRect box);

/* Gives the clear parts of a small copy of a photo what may have been there: an overcast sky above,
 * and elsewhere the mirror image of what is beside them. Clear black would pass for night. @rgba is
 * linear and premultiplied. */
void fw_photo_fill_in (const FwPlane rgba[4]);
