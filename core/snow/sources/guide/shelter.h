/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ground under a car, in a porch and through a doorway, where no snow falls. */
#pragma once

#include "snow/analysis/view.h"

/* Gives it to the wall. @kinds are the guide's own shares. */
void fw_guide_shelter_ground (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);
