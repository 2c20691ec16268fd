/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The connected regions of a bitmap. */
#pragma once

#include "snow/art/bitmap.h"

typedef struct
{
  FwRect box;
  int    area;
} FwRegion;

typedef struct
{
  int      *of; /* packed rows: the region of each texel, or -1 */
  FwRegion *all;
  int       count;
} FwRegions;

/* The neighbors that a texel does not join. */
typedef enum
{
  FW_CUT_LEFT = 1 << 0,
  FW_CUT_ABOVE = 1 << 1,
} FwCut;

typedef struct
{
  bool (*takes) (FwTexel texel); /* which texels count; may be NULL */
  const uint8_t *mask; /* NULL, or packed rows: 0 is left out, and unlike values never join */
  float          step; /* the most that neighbors may differ, or 0 for no limit */
  bool           across_corners;
  const uint8_t *cuts; /* NULL, or packed rows of FwCut flags; not with @across_corners */
} FwRegionRule;

FwRegions fw_regions_find (FwBitmap bitmap, FwRegionRule rule, FwArena *arena);
