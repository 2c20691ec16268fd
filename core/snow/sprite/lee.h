/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Upright faces and undersides all come under snow together, at the very top of the level. Left to
 * fine grain they would turn to static. Here they are given an order, so that the snow creeps over
 * them in drifts: down from the tops of a shape, and out of the hollows of a texture. */
#pragma once

#include "snow/sprite/hollows.h"

/* Whether any of the lee is covered at this threshold of n.d. */
bool fw_lee_is_reached (float threshold);

/* From 0 where the snow comes first to 1 where it comes last. The result lives in
 * proxy->results. */
FwPlane fw_lee_order (const FwProxy *proxy, const FwHollows *hollows);

/* Where @facing lies in the lee, gathers an even @coverage into drifts, by an @amount up to 1. */
void fw_lee_gather (const float *facing, const float *order, float amount, int count,
                    float *coverage);
