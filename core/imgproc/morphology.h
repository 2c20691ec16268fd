/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Grayscale morphology, in place, with a box that reaches @across and @down cells from its middle.
 * The cost grows with the reach. */
#pragma once

#include "imgproc/plane.h"

void fw_plane_dilate (FwPlane plane, int across, int down, FwArena *scratch);
void fw_plane_erode (FwPlane plane, int across, int down, FwArena *scratch);

/* A closing: the one and then the other, which fills the dips that the box does not fit into. */
void fw_plane_fill_dips (FwPlane plane, int across, int down, FwArena *scratch);
/* An opening, which does the same to peaks. */
void fw_plane_shave_peaks (FwPlane plane, int across, int down, FwArena *scratch);
