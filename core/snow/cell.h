/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The analysis of one picture, or one cell of a sprite sheet: a source says what is where, the
 * marks correct it, and a renderer prepares to draw on it. */
#pragma once

#include "snow/art/blanket.h"
#include "snow/marks/brushed.h"
#include "snow/photo/photo.h"
#include "snow/sprite/relief.h"

typedef struct
{
  FwRect          rect;
  const FwPhoto  *photo;  /* one of these two, */
  const FwRelief *relief; /* or neither where the cell is empty */
  FwBrushed       brushed;
  bool            has_outline; /* pixel art only */
  FwColor         outline;
  float           horizon; /* photos only */
} FwCell;

/* Fills in all of @cell but its rectangle. No piles form where @blanket, which may be NULL and
 * covers the whole sheet, is bare. */
void fw_cell_analyze (FwCell *cell, const FwAnalysis *analysis, FwKind kind,
                      const FwContent *content, float natural_depth, const FwBlanket *blanket);
