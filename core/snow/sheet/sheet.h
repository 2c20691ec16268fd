/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sheet as it was saved, and the plain art inside it: no gutters, no enlargement, and clear in
 * place of the key color. All else in Snow Cover sees only the art. */
#pragma once

#include "snow/art/bitmap.h"

/* How the art lies along one axis of the picture, in pixels of the picture. */
typedef struct
{
  int extent;
  int start;         /* of the first cell; negative if the picture cuts the first block */
  int cell, spacing; /* the cell is 0 if there is no grid */
  int block;         /* one pixel of the art */
  int size;          /* of the art, in its own pixels */
} FwAxis;

typedef struct
{
  FwAxis  x, y;
  int     extrusion; /* pixels of gutter round each cell that repeat its border */
  bool    has_key;
  FwColor key_low, key_high; /* what rounds to the key, in linear light */
} FwSheet;

/* @key may be NULL. The grid must fit. */
FwSheet fw_sheet_new (const FwSnowParams *params, const FwSwatch *key, const FwSource *picture,
                      const FwKernels *kernels, FwArena *scratch);

/* For a picture whose art is just this @box of it. */
FwSheet fw_sheet_of_box (const FwSource *picture, FwRect box);

/* Whether the picture is the art. */
bool fw_sheet_is_plain (const FwSheet *sheet);

bool fw_sheet_is_key (const FwSheet *sheet, const float *rgba);

/* The art's pixel at this one of the picture or, in a gutter, the nearest. @gap, which may be NULL,
 * gets how far away that is. */
int fw_axis_to_art (const FwAxis *axis, int at, int *gap);

/* The size of a cell in the art. */
int fw_axis_cell (const FwAxis *axis);

/* The art of a picture or its map, as a source. It must stay where fw_sheet_unpack() put it. */
typedef struct
{
  FwSource        source;
  const FwSheet  *sheet;
  const FwSource *saved;
  bool            is_keyed;
} FwUnpacked;

/* Gives NULL for NULL. */
const FwSource *fw_sheet_unpack (FwUnpacked *unpacked, const FwSheet *sheet, const FwSource *saved,
                                 bool is_map);
