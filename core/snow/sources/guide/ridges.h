/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tops that are too thin to count as roofs, and have no outline against the sky: gables, canopies,
 * balconies, fences and garden walls. Each shows as a ridge in the guide's share of roof. */
#pragma once

#include "snow/layout/labels.h"

/* 0 to 1 on the fine grid, in analysis->scratch. @roof is the guide's own share. */
FwPlane fw_guide_find_ridges (const FwView *view, const FwLabels *labels, FwPlane roof);
