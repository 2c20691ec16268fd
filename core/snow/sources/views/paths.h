/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells dark paths from walls of rock on a top-down sheet, where both may have one color. */
#pragma once

#include "snow/art/art.h"

/* Clears all but the paths in @dark, which is packed rows that are 1 on dark grounds. The light
 * grounds must have their snow already. Tiles are @width by @height pixels. */
void fw_paths_keep (const FwArt *art, int width, int height, uint8_t *dark);
