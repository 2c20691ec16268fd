/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture and its guide, drawn together from rectangles of the guide's cells. There is one sketch
 * at a time. */
#pragma once

#include "core/snow/snowfall.h"

enum
{
  GUIDE_WIDTH = 160,
  GUIDE_HEIGHT = 120,
  CELL = 3, /* pixels */
  NEAR = 70,
  FAR = 170,
};

#define ALL ((FwRect) { 0, 0, GUIDE_WIDTH, GUIDE_HEIGHT })

extern const Rgba PAVING, BRICK, DARK, BLACK, LEAF;

/* The pixels of some of the guide's @cells. */
FwRect sketch_pixels (FwRect cells);

/* Begins with all of one @kind, NEAR, and in the color of PAVING. The sketch owns the picture. */
Picture *sketch_begin (FwGuidePlane kind);

/* Gives @kind this @share of the guide's @cells, at the cost of the others. */
void sketch_tell (FwRect cells, FwGuidePlane kind, float share);

/* The same, and paints them. */
void sketch_place (FwRect cells, FwGuidePlane kind, float share, Rgba color);

/* Scatters black spots of @size pixels over a third of the @cells, which the guide does not see. */
void sketch_speckle (FwRect cells, int size);

void sketch_set_distance (FwRect cells, uint8_t distance);

/* Gives the guide normals, which face so far @up in the @cells and are upright where none is set.
 */
void sketch_face_up (FwRect cells, float up);

/* The settings, which begin as the defaults. */
FwSnowParams *sketch_params (void);

void sketch_brush (const char *list);

/* Ends the sketch, and renders it. */
Picture *sketch_finish (FwSnowRender what);
Picture *sketch_finish_in_parts (FwSnowRender what, int size);

/* The same for the snow mask in one cell. */
float sketch_cover_in_cell (int x, int y);

/* Of the last sketch that was ended. */
FwSceneFacts sketch_facts (void);

/* The red of a @result: in the middle of a cell, and on average over some. */
float sketch_in_cell (const Picture *result, int x, int y);
float sketch_mean (const Picture *result, FwRect cells);
