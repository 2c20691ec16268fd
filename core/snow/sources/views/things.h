/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the things on art that is seen from above, and snows on them. */
#pragma once

#include "snow/sources/views/thing.h"

/* Snows on the things that an outline or clear space sets apart in @part, which lies at @rect of
 * the sheet. Returns packed rows of FwThingKind, in the analysis's scratch. */
const uint8_t *fw_things_cover (const FwArt *art, FwBitmap part, FwRect rect);

/* The same for a whole sheet with a grid, whose cells set things apart too. */
const uint8_t *fw_things_cover_grid (const FwArt *art);
