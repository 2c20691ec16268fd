/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brush strokes. The middle of a stroke always takes. Its rim takes only what can be reached from
 * there without crossing an edge, so a stroke fits itself to an object and never leaves the brush.
 */
#pragma once

#include "imgproc/colors.h"
#include "snow/analysis/context.h"

typedef struct
{
  FwColors colors;   /* of @box, on the grid of the marks */
  FwRect   box;      /* of the picture */
  float    thinnest; /* the least radius, in cells, so that any line shows */
  float    inset;    /* the cells by which the result strays from a mark, which keeps that far in */
  FwPlane  lumps; /* 0 to 1: how far a mark draws back from the outline; its values may be NULL */
  FwPlane  lying; /* snow that a snowy mark meets with no inset; the same */
} FwStrokeCanvas;

/* What the strokes did, in analysis->scratch. The values are NULL if there are none. */
typedef struct
{
  FwPlane laid, swept; /* 1 where a snowy one took, and where a bare one did */
  FwPlane room;        /* 1 inside the snowy brushes, up to the inset from their outlines */
  FwPlane pressure;    /* 0 at a brush's outline, and 1 where its stroke has its full effect */
} FwStrokeMarks;

/* Writes 1 for snow and -1 for bareness into @marks, and leaves its other cells as they are. */
FwStrokeMarks fw_strokes_draw (const FwAnalysis *analysis, const FwStrokeCanvas *canvas,
                               FwPlane marks);
