/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How sharp a photo is, from two bands of its detail. */
#pragma once

#include "snow/analysis/view.h"

/* What a slight blur takes from each cell and what a wider one then does, as parts of its
 * brightness. */
typedef struct
{
  FwPlane detail, shapes;
  FwPlane ignored; /* 0 to 1: by a figure, or by a lamp's disc behind one */
} FwBands;

/* In analysis->scratch, as are the planes below. */
FwBands fw_bands_split (const FwView *view, FwPlane figures, bool is_portrait);

/* Whether a cell is clear of the figures' outlines and of a print's frame. */
bool fw_bands_is_background (const FwView *view, const FwBands *bands, int cell);

/* 0 to 1: on an edge that is in focus. */
float fw_bands_crispness (const FwBands *bands, int cell);

/* 0 to 1: where the cells of @region, over a @window, have more detail than a blur would leave. */
FwPlane fw_bands_find_detailed (const FwView *view, const FwBands *bands, FwPlane region,
                                float window);

/* Raises @defocus where the background has shapes with no crisp edge. */
void fw_bands_add_soft_shapes (const FwView *view, const FwBands *bands, FwPlane defocus);
