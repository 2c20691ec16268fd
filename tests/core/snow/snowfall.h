/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow Cover on pictures in memory, and subjects to try it on. */
#pragma once

#include "base/math.h"
#include "core/picture.h"

extern const Rgba CLEAR, RED, WHITE;

FwSnowParams snow_defaults (void);
/* The defaults, with neither lumps nor light. */
FwSnowParams snow_plain (void);

/* The whole result, with its overflow if that is asked for. @map may be NULL. */
Picture *snow_render (const FwSnowParams *params, const Picture *picture, const Picture *map);
/* The same for FW_SNOW_MASK. */
Picture *snow_mask (const FwSnowParams *params, const Picture *picture, const Picture *map);

/* A snowfall on @scene, which it frees, rendered in parts of @width by @height. */
Picture *snow_render_in_parts (const FwSnowParams *params, FwScene *scene, const Picture *picture,
                               int width, int height);

FwSceneFacts snow_facts (const FwSnowParams *params, const Picture *picture, const Picture *map);

/* The sum of a mask over the part of @rect that it has, in pixels. */
double snow_amount (const Picture *mask, FwRect rect);

/* Random discs and bars in several colors, clear of the border. */
Picture *sprite_new_random (int width, int height, guint32 seed);

/* The green-up normal map of a hemisphere that fills a square. */
Picture *dome_new (int size);

/* @picture turned clockwise by a quarter, with its corner at 0,0. */
Picture *picture_turned (const Picture *picture);
/* @picture moved right and down, with what leaves it coming in at the other side. */
Picture *picture_rolled (const Picture *picture, int right, int down);
