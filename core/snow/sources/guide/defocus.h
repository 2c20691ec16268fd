/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is out of focus, such as the background of a portrait or a close-up. */
#pragma once

#include "snow/sources/guide/planes.h"

/* 0 to 1: how far the scene is out of focus. The values are NULL if none of it is. There it blurs
 * the outlines of @kinds. A model can only guess at a blur, so walls, roofs and water that are as
 * green and smooth as the land round them become foliage. */
FwPlane fw_guide_find_defocus (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);
