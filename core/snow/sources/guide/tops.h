/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dividing what is built between its top, which counts as roof, and its side, as wall. */
#pragma once

#include "snow/analysis/view.h"

/* 0 to 1: whether a cell is on the side of a thing that has ground behind it. */
FwPlane fw_guide_find_sides (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);

/* Gives to the wall the roof that may be part of a figure: a hat, or a fold in clothes. */
void fw_guide_spare_clothes (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);

/* Gives to the ground the roof that fades into it, as a deck may. A true top has an outline. */
void fw_guide_level_decks (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);

/* Gives the roof's share of the @sides to the wall. */
void fw_guide_keep_sides (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane sides);
