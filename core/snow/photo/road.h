/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A road that leads into the picture. Its curbs, markings and walls meet in a vanishing point. */
#pragma once

#include "snow/layout/labels.h"
#include "snow/photo/course.h"
#include "snow/photo/heights.h"

/* For labels that know objects. Its sureness is 0 if there is none. No stroke moves it. */
FwRoad fw_road_find (const FwView *view, const FwLabels *labels, const FwTerrain *terrain);
