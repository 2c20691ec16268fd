/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Watermarks and dates that are stamped on the ground at a photo's foot. Half buried they look like
 * damage, so the snow covers them whole. */
#pragma once

#include "snow/analysis/view.h"

/* 0 to 1, from the guide's own shares of the @kinds. In analysis->scratch. */
FwPlane fw_guide_find_stamps (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);
