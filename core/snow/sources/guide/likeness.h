/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A guide's outlines are a few cells off, which would leave every leg a fringe of summer. Near an
 * outline, this weighs each kind by how common the cell's color is in that kind close by. */
#pragma once

#include "snow/analysis/view.h"

/* The shares in @kinds must sum to 1, and still do afterward. */
void fw_guide_weigh_by_color (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);

/* Colors would raise a faint guess at ground or leaves to a scrap of snow, so this comes first. */
void fw_guide_doubt_strays (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);
