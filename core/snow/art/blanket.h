/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is where in game art: the snow that takes the place of the art's own surface, pixel by
 * pixel. A source lays it, the marks correct it, and fw_repaint_begin() draws it. */
#pragma once

#include "snow/art/bitmap.h"

enum
{
  FW_REACH_STEPS = 16, /* to a pixel */
};

typedef enum
{
  FW_SPOT_BARE = 1 << 0,    /* no snow lies here, not even a pile */
  FW_SPOT_BEHIND = 1 << 1,  /* sky or a shadow: snow may lie before it, but it carries none */
  FW_SPOT_BRUSHED = 1 << 2, /* it has the weather of fw_weather_brushed() */
} FwSpotFlags;

typedef struct
{
  int16_t reach; /* how far inside the snow's edge it lies at the usual level; negative outside */
  uint8_t swing; /* pixels by which the edge draws back at level 0, and goes on at level 1 */
  uint8_t share; /* of the pixel that snow can cover */
  uint8_t tone;
  uint8_t flags;
} FwSpot;

typedef struct
{
  FwSpot *spots; /* packed rows */
  int     width, height;
  float   rim; /* pixels of shade along the edge */
} FwBlanket;

static inline FwSpot *
fw_blanket_at (const FwBlanket *blanket, int x, int y)
{
  return &blanket->spots[y * blanket->width + x];
}

/* @reach and @swing are in pixels, the others from 0 to 1. The flags are kept. */
void fw_spot_set (FwSpot *spot, float reach, float swing, float share, float tone);

/* For snow with no edge in sight. The lower its @lead, from 0 to 1, the sooner it thaws. */
void fw_spot_cover (FwSpot *spot, float rim, float lead, float share, float tone);

/* The tone of the snow that replaces a shade of some @lightness, where @lit is that of the same
 * material in full light. */
float fw_tone_of_shade (float lightness, float lit);

/* Marks @rect, which is cut to the blanket. */
void fw_blanket_flag (const FwBlanket *blanket, FwRect rect, FwSpotFlags flags);
