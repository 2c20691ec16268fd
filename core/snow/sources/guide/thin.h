/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Limbs, poles and rails, which are faint in a guide, and which smoothing would wash away. */
#pragma once

#include "snow/analysis/view.h"

typedef struct
{
  FwPlane limbs, rails; /* from 0 to 1: the thin parts of figures, and poles and rails */
} FwThinParts;

FwThinParts fw_thin_parts_find (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);

/* Puts them back into @kinds. */
void fw_thin_parts_keep (const FwView *view, FwThinParts parts,
                         const FwPlane kinds[FW_GUIDE_KINDS]);
