/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A house, fence or prop that stands on art that is seen from above. */
#pragma once

#include "snow/art/art.h"
#include "snow/art/regions.h"

typedef enum
{
  FW_THING_NONE,   /* terrain, or nothing at all */
  FW_THING_OTHER,  /* a speck, a pool, or a wall under its roof */
  FW_THING_SPARED, /* it is snowy already, or a speck of green stone */
  FW_THING_PLANT,  /* its leaves turn to snow */
  FW_THING_SOLID,  /* it gets a roof or caps */
  FW_THING_STONE,  /* a solid thing whose green is no foliage */
} FwThingKind;

/* One region of a bitmap. */
typedef struct
{
  FwBitmap         part;
  const FwRegions *regions;
  int              index;
  FwRect           box;
} FwThing;

static inline bool
fw_is_body (FwTexel texel)
{
  return fw_texel_is_solid (texel) && ! fw_is_ink (texel);
}

static inline int
fw_thing_region_at (const FwThing *thing, int x, int y)
{
  return x >= 0 && y >= 0 && x < thing->part.width && y < thing->part.height ?
             thing->regions->of[y * thing->part.width + x] :
             -1;
}

static inline bool
fw_thing_has (const FwThing *thing, int x, int y)
{
  return fw_thing_region_at (thing, x, y) == thing->index;
}

/* The first row that it has in column @x of its box. */
static inline int
fw_thing_top (const FwThing *thing, int x)
{
  int y = thing->box.y;

  while (! fw_thing_has (thing, x, y))
    y++;
  return y;
}
