/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Things that are finer than a guide's cells, and show in it only as a share beside what is behind
 * them. */
#pragma once

#include "snow/sources/guide/planes.h"

/* For FwLabels: what is left of the guide's shares of things where the ground or a roof has won. */
FwPlane fw_guide_find_openwork (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus);
