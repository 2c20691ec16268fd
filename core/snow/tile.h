/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One tile on its way from the layers of snow to the pixels that are written. */
#pragma once

#include "snow/scene.h"

enum
{
  /* Pixel art looks this far round a pixel, so its layers are made that much larger. */
  FW_PIXEL_ART_MARGIN = 4,
};

/* A night blue, which reads as the snow's own deepest shade. */
#define FW_CAP_EDGE_COLOR ((FwColor) { 0.035f, 0.07f, 0.19f })

typedef struct
{
  const FwWeather *weather;
  const FwCell    *cell;
  FwRect           frame; /* where snow may lie; it ends only where the picture does not repeat */

  /* The layers, bottom to top, all on coat.rect. */
  FwCoat     coat;
  FwPileTile pile;
  float     *flakes; /* alpha; NULL if there are none */

  /* The result, as packed rows. */
  FwRect   rect;
  float   *rgba;
  float   *mask; /* how much of each pixel is snow that has settled */
  uint8_t *touched;
} FwTile;

/* Each fills in the result from the layers. */
void fw_tile_paint (FwTile *tile, FwArena *scratch);
void fw_tile_paint_pixel_art (FwTile *tile, FwArena *scratch);

/* Turns the painted picture into what the "render" parameter asks for. */
void fw_tile_export (FwTile *tile);
