/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tree sheds its snow through its leaves, but a hedge, a shrub or a boulder is dense and low, and
 * carries a blanket. */
#pragma once

#include "snow/sources/guide/planes.h"

/* For each cell, from 0 to 1, how far it is on the top of one. In analysis->scratch. The
 * tops of stones in water are moved to the roofs, unless they are out of focus. */
FwPlane fw_guide_find_mounds (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus);
