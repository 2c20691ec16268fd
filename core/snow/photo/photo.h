/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The renderer for photos: a blanket with drifts, frost on leaves and caps on ledges, in the
 * photo's own light. */
#pragma once

#include "snow/photo/steps.h"

/* The result lives in analysis->lasting. Only the caps need the ledges, so @find_ledges runs beside
 * the other steps. */
const FwPhoto *fw_photo_new (const FwView *view, FwLabels *labels, FwFindLedges find_ledges);
