/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Watermarks and dates that are stamped on the ground at a photo's foot. Half buried they look like
 * damage, so the snow covers them whole. */
#pragma once

#include "snow/sources/guide/planes.h"

/* 0 to 1, from what the guide told. In analysis->scratch. */
FwPlane fw_guide_find_stamps (const FwView *view, const FwGuidePlanes *planes);
