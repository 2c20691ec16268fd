/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The snow on window sills and parapets, which a guide takes for wall. */
#pragma once

#include "snow/layout/labels.h"

/* Marks it in the fine plane @ledges, as @surely. */
void fw_guide_add_sills (const FwView *view, const FwLabels *labels, float surely, FwPlane ledges);
