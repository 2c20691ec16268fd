/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A black-and-white or sepia photo has one tint for each brightness, and so must its snow. */
#pragma once

#include "snow/analysis/coat.h"
#include "snow/layout/labels.h"

typedef struct FwToning FwToning;

/* For labels that know objects. NULL for a photo in color; otherwise in analysis->lasting. */
const FwToning *fw_toning_find (const FwView *view, const FwLabels *labels);

/* Tones the painted @rgba of @coat. Beside the snow's @mask, stains and painted colors stay. */
void fw_toning_apply (const FwToning *toning, const FwCoat *coat, const float *mask, float *rgba);
