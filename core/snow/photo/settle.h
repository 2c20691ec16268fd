/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The snow that lies on a tile of a photo. Each of these fills in a part of the tile's coat. */
#pragma once

#include "snow/photo/tile.h"

/* Its coverage and tone. */
void fw_photo_settle (FwPhotoTile *tile, FwTileMask blanket, FwTileMask bare, bool has_caps);
void fw_photo_light_snow (const FwPhotoTile *tile);
void fw_photo_cast_shadows (const FwPhotoTile *tile, const float *bare);

/* Adds to that shadow the damp of known ground, where thin snow lets it show. */
void fw_photo_dampen (const FwPhotoTile *tile, const float *blanket, const float *bare);
