/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow in the air, as sheets at several distances: still, or falling if the weather has a time. */
#pragma once

#include "base/arena.h"
#include "snow/analysis/weather.h"

/* The alpha of the flakes over @rect of a picture, or NULL for none. Things hide the flakes behind
 * them if @distance, packed rows on the scale of FW_GUIDE_DISTANCE from 0 to 1, is not NULL. Well
 * below 0, it hides them all. */
float *fw_flakes_draw (const FwWeather *weather, int width, int height, FwRect rect,
                       const float *distance, FwArena *scratch);
