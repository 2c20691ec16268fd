/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rooms and caves of a top-down sheet, which are drawn on black and get no snow. */
#pragma once

#include "snow/art/art.h"

/* Whether each cell of the grid is indoors, in the analysis's scratch. If most of the sheet would
 * be, none is: snow was asked for. */
const bool *fw_cells_indoors (const FwArt *art);
