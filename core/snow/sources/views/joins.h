/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the borders of a tile say of its neighbors in a level. */
#pragma once

#include "snow/art/art.h"

/* Whether the drawing runs on from @first into @second, which lies below it or to its right. */
bool fw_tiles_continue (FwBitmap first, FwBitmap second, bool is_below);

/* Whether they meet at all, and not just in two lines that each has along its border. Side by side
 * one line parts them, but one above the other it may be the eaves. */
bool fw_tiles_touch (FwBitmap first, FwBitmap second, bool is_below);

/* Whether the shape is cut off by the left or right border, and does not end there. */
bool fw_tile_is_cut (FwBitmap tile, bool right);

/* Whether it meets the left or right border with most of its height, and not just with a tip. */
bool fw_tile_meets_side (FwBitmap tile);

/* Whether it is too slight for terrain, as a flag, a sign or a fish that is as wide as its cell. */
bool fw_tile_is_slight (FwBitmap tile);

/* Whether what touches the top border is a real top, and not the inside of something larger. */
bool fw_tile_has_top (FwBitmap tile);

/* Whether it has a broad top right at the border, as a crate has. */
bool fw_tile_is_block (FwBitmap tile);

/* Whether it stands on the whole bottom border and reaches both sides, as a crate that fills its
 * tile or a layer of a backdrop does. */
bool fw_tile_fills_frame (FwBitmap tile);

/* The mean change of color from one column to the next, and from one row to the next. */
FwVector fw_tile_grain (FwBitmap tile);

/* Whether its middle is striped across, as a stair or a bridge is. */
bool fw_tile_has_treads (FwBitmap tile);

/* Whether it is opaque and mostly of one color, with no ink and no courses of brick or planks. */
bool fw_tile_is_plain (FwBitmap tile);

/* Water, lava or sky. */
bool fw_tile_is_liquid (FwBitmap tile);

/* The solid pixels of a row or column. A negative @inward counts from the far side. */
int fw_tile_count_solid (FwBitmap tile, bool is_row, int inward);
