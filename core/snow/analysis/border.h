/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plain border of a print, or the bars round a frame of a film. */
#pragma once

#include "imgproc/source.h"

/* The photo within it, or the whole picture. A border that is not black lies on at least two
 * opposite sides, since one plain side may be a sky or a wall. */
FwRect fw_border_find_inside (const FwSource *picture, const FwKernels *kernels, FwArena *scratch);
