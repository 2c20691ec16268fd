/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ground under a car, in a porch and through a doorway, where no snow falls. */
#pragma once

#include "snow/analysis/view.h"

/* The brightness of each cell against that of the lit @ground. In analysis->scratch. */
FwPlane fw_guide_find_ground_light (const FwView *view, FwPlane ground);

/* Gives it to the wall. @kinds are the guide's own shares. */
void fw_guide_shelter_ground (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS],
                              FwPlane light);
