/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is in focus before a blurred background. */
#pragma once

#include "snow/sources/guide/bands.h"

/* 0 to 1: the figures, and crisp things such as a branch or a bench. Takes what is built among
 * them from @defocus. In analysis->scratch. */
FwPlane fw_guide_find_subject (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS],
                               const FwBands *bands, FwPlane defocus);
