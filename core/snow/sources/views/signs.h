/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a player must read at a glance, and snow therefore leaves: pickups, spikes and symbols. */
#pragma once

#include "snow/art/art.h"

/* Whether it stands on nothing and meets no neighbor, as a coin, a torch or an icon. */
bool fw_tile_floats (FwBitmap tile);

/* Whether it is a low row of points. */
bool fw_tile_is_spiked (FwBitmap tile);

/* The first row of the symbol in the middle of a crate, or the tile's height. */
int fw_tile_find_symbol (FwBitmap tile, FwArena *scratch);
