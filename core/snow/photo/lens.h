/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the photo's lens blurred its background, so that the snow there can be blurred alike. */
#pragma once

#include "snow/layout/labels.h"

/* The planes are coarse. */
typedef struct
{
  float   sigma;       /* in cells */
  FwPlane rgb[3];      /* the photo, encoded */
  FwPlane weight;      /* what a cell gives to the blur; never quite 0 */
  FwPlane share;       /* 0 to 1: how far the blurred snow takes the place of the sharp */
  FwPlane sky, spared; /* blurred; the second is what the chill spares */
  FwPlane laid, swept; /* the pressure of the Snow and Clear brushes; NULL values without strokes */
  FwMatte subject;     /* stays sharp, whatever the share */
} FwLens;

/* In analysis->lasting; NULL if all is in focus. */
const FwLens *fw_lens_new (const FwView *view, const FwLabels *labels);

/* Blurs a coarse @plane in place, where the photo is blurred. */
void fw_lens_blur (const FwLens *lens, const FwView *view, FwPlane plane);
