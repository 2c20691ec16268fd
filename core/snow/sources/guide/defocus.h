/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The blurred background of a portrait or a close-up. */
#pragma once

#include "snow/sources/guide/planes.h"

/* 0 to 1: how far the land is out of focus. The values are NULL if none is, or there is no figure.
 * A model can only guess at a blur, so walls, roofs and water that are as green and smooth as that
 * land become foliage. */
FwPlane fw_guide_find_defocus (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);
