/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where on a road the cars drive. */
#pragma once

#include "snow/layout/labels.h"
#include "snow/photo/course.h"

/* Gives a @road its bend and its lanes, where the coarse @room is 1. Returns the share of its rows
 * in which the best lane is free. */
float fw_lanes_lay (const FwView *view, const FwLabels *labels, FwPlane room, FwRoad *road);
