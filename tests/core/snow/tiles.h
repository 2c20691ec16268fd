/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Game art to try Snow Cover on. */
#pragma once

#include "core/snow/snowfall.h"

enum
{
  TILE = 32,
};

extern const Rgba GRASS, EARTH, WATER, WOOD, INK, MAGENTA;

typedef enum
{
  TILE_EMPTY,
  TILE_TURF, /* a quarter of grass, on earth */
  TILE_FILL,
  TILE_SLOPE,  /* rises to the right, and so leads up to a TILE_TURF */
  TILE_CORNER, /* lies under the slope */
  TILE_WATER,
  TILE_BUSH,
  TILE_KINDS,
} TileKind;

void tile_draw (Picture *sheet, int left, int top, TileKind kind);

/* With a line of ink round it. */
void fill_outlined (Picture *sheet, FwRect rect, Rgba color);

/* One row for each of the @rows of @columns kinds. The gutters are @gutter. */
Picture *sheet_new (const TileKind *kinds, int columns, int rows, int margin, int spacing,
                    Rgba gutter);

/* The settings for such a sheet. */
FwSnowParams sheet_params (int margin, int spacing);

/* As pixel art without gutters. */
Picture *render_from_above (const Picture *sheet);

/* A block twice as wide as its top face is high, whose walls are @wall pixels high. */
Picture *prism_new (int width, int wall);

/* Each pixel as a block, and the whole moved @shift pixels right and down. */
Picture *picture_enlarged (const Picture *picture, int times, int shift);

/* @rect, moved to 0,0. */
Picture *picture_part (const Picture *picture, FwRect rect);

/* How many pixels of @rect differ. */
int count_changes (const Picture *a, const Picture *b, FwRect rect);

gboolean is_snow (const Picture *picture, int x, int y);
