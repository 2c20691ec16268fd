/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one place where the user's marks correct what a source found. */
#pragma once

#include "snow/analysis/proxy.h"
#include "snow/layout/labels.h"
#include "snow/marks/brushed.h"

/* Sets proxy->pins, from a premultiplied linear copy of the proxy's box. */
FwStrokeMarks fw_marks_correct_proxy (FwProxy *proxy, const FwPlane rgba[4]);

/* Lets the marks overrule the source, and fills in their part of the labels. */
FwBrushed fw_marks_correct_labels (const FwView *view, FwLabels *labels);
