/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pitched roof of a house that is seen from its long side. */
#pragma once

#include "snow/art/art.h"

/* Blankets the roof of @sprite, which lies at @rect of the sheet, if it is a house. */
void fw_roof_cover (const FwArt *art, FwBitmap sprite, FwRect rect);
