/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tree sheds its snow through its leaves, but a hedge, a shrub or a boulder is dense and low, and
 * carries a blanket as a roof does. */
#pragma once

#include "snow/sources/guide/planes.h"

/* Moves their tops to the roofs, and gives for each cell, from 0 to 1, how far it
 * is in the crown of one. One that is out of focus has no top. */
FwPlane fw_guide_cap_mounds (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus);
