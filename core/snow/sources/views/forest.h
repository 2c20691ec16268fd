/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A backdrop that has leaves in place of a sky. */
#pragma once

#include "snow/art/art.h"

/* The commonest color toward the top of @scene, where a sky would be. */
FwTexel fw_canopy_color (FwBitmap scene);

/* Turns the leaves and the ground to snow, and the distance to its shades. */
void fw_forest_cover (const FwArt *art);
