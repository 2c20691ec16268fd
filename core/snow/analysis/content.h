/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A first look at a picture: what kind it is, where its visible part lies, and how large that is.
 */
#pragma once

#include "snow/analysis/context.h"

typedef struct
{
  FwSurface surface;    /* never FW_SURFACE_AUTO */
  bool      cut_out;    /* it is an object with nothing round it, so its outline carries snow */
  bool      is_trimmed; /* a photo with clear space round it, which is no part of its scene */
  bool      wrap_x, wrap_y;
  bool      is_game_art; /* a source for game art has had its say, and piles spare what is no top */
} FwKind;

typedef struct
{
  FwRect box;
  float  opacity; /* the highest alpha */
  double area, perimeter;
} FwContent;

FwKind fw_kind_of (const FwAnalysis *analysis);

/* Reads every pixel, unless the picture is no cut-out and so fills its frame. A frame of an
 * animation counts as filling it too, unless it is a trimmed photo. */
FwContent fw_content_measure (const FwAnalysis *analysis, FwKind kind);

/* The depth that suits the @count cells of a picture, and the most that it can be for a size. */
float fw_natural_depth (const FwContent *cells, int count, FwKind kind);
float fw_natural_depth_limit (int width, int height);

/* A ledge holds only so much for its length, so a depth far beyond the picture's size adds nothing
 * but empty room round it. */
static inline float
fw_depth_within (float depth, int width, int height)
{
  return fw_min (depth, 2 * (float) fw_imax (width, height));
}
