/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lower part of a car or a boat. It curves inward and holds no snow, but a guide takes each
 * crease and bumper in it for a top. */
#pragma once

#include "snow/analysis/view.h"

/* 0 to 1, in analysis->scratch. @kinds are the guide's own shares, and @light is from
 * fw_guide_find_ground_light(). */
FwPlane fw_guide_find_skirts (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS],
                              FwPlane light);
