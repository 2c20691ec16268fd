/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One snowfall on a scene: all that its tiles share. */
#pragma once

#include "snow/photo/bokeh.h"
#include "snow/scene.h"

struct FwSnow
{
  FwArena         arena;
  const FwScene  *scene;
  FwWeather       weather;
  FwRect          bounds; /* in the art's pixels, as is */
  FwRect          sky;    /* where the flakes' pattern lies */
  FwPiles        *piles;  /* of each cell */
  const FwBokeh **bokehs; /* likewise, or NULL for a cell that has none */
  FwChill        *chill;  /* or NULL */
};

/* Where snow may lie, from the corner of @cell. */
FwRect fw_snow_frame (const FwSnow *snow, const FwCell *cell);
