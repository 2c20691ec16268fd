/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Poles, rails and thin legs before the ground. They are finer than a model's patches and only tip
 * its odds, which is still enough to tell them from the joints in paving. */
#pragma once

#include "snow/analysis/view.h"

/* Takes them from the ground of @kinds, which have been decided, and gives them to the walls. */
void fw_guide_keep_poles (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);
