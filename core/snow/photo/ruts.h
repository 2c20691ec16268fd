/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cars leave ruts. Under a spotless sheet a road would be a field. */
#pragma once

#include "snow/layout/labels.h"
#include "snow/photo/heights.h"

/* For labels that know objects. */
void fw_terrain_drive (const FwView *view, const FwLabels *labels, const FwTerrain *terrain);
