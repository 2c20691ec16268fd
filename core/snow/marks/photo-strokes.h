/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a stroke means on a photo, by what lies under it. */
#pragma once

#include "snow/layout/labels.h"
#include "snow/marks/strokes.h"

/* Adds the strokes to labels->pinned, makes the planes that come from them, and corrects the
 * source's. The blanket must be known, and is left as it was. */
FwStrokeMarks fw_strokes_draw_on_photo (const FwView *view, FwLabels *labels);
