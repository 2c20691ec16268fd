/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the analysis of one picture, or one cell of a sprite sheet, has to work with. */
#pragma once

#include "imgproc/plane.h"
#include "frostwave/snow.h"

typedef struct
{
  FwVector at; /* in pixels, inside the picture */
  bool     snow;
} FwPlacedPin;

/* The part of a stroke's radius that takes whatever lies under it. */
#define FW_STROKE_CORE 0.5f

/* A straight piece of a brush stroke, in pixels. */
typedef struct
{
  FwVector from, to;
  float    from_radius, to_radius;
  bool     snow;
} FwPlacedStroke;

/* A point, as seen from the nearest one on the middle of a stroke. */
typedef struct
{
  FwVector offset;
  float    distance, radius;
} FwStrokeSpot;

static inline FwStrokeSpot
fw_stroke_spot (const FwPlacedStroke *stroke, float x, float y)
{
  const FwVector axis = { stroke->to.x - stroke->from.x, stroke->to.y - stroke->from.y };
  const FwVector point = { x - stroke->from.x, y - stroke->from.y };
  const float    t = fw_saturate ((point.x * axis.x + point.y * axis.y) /
                                  fw_max (axis.x * axis.x + axis.y * axis.y, 1e-6f));
  const FwVector offset = { point.x - t * axis.x, point.y - t * axis.y };

  return (FwStrokeSpot) { offset, fw_length (offset.x, offset.y),
                          fw_mix (stroke->from_radius, stroke->to_radius, t) };
}

static inline float
fw_stroke_radius (const FwPlacedStroke *stroke)
{
  return fw_max (stroke->from_radius, stroke->to_radius);
}

static inline FwRect
fw_stroke_bounds (const FwPlacedStroke *stroke)
{
  const float radius = fw_stroke_radius (stroke);

  return fw_rect_around (fw_min (stroke->from.x, stroke->to.x) - radius,
                         fw_min (stroke->from.y, stroke->to.y) - radius,
                         fw_max (stroke->from.x, stroke->to.x) + radius,
                         fw_max (stroke->from.y, stroke->to.y) + radius);
}

typedef struct
{
  const FwSnowParams   *params; /* only those flagged FW_PARAM_SCENE may count */
  const FwSource       *picture, *map;
  const FwGuide        *guide; /* or NULL */
  const FwPlacedPin    *pins;
  const FwPlacedStroke *strokes; /* in the order in which they were drawn */
  int                   pin_count, stroke_count;
  float                 depth;          /* pixels, also where the user left it to us */
  bool                  wrap_x, wrap_y; /* whether the picture repeats along each axis */
  FwVector origin; /* of the random patterns, so that they stay put when a layer grows */

  bool  is_trimmed; /* as in FwKind */
  float thrift; /* the part of the usual resolution, by area, that a cell of a sheet goes without */
  float widest_apron; /* pixels that lines may be followed beyond a border that wraps */

  const FwHost    *host;
  const FwKernels *kernels;
  FwArena         *lasting; /* lives as long as the scene */
  FwArena         *scratch;
} FwAnalysis;
