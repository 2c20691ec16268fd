/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is out of focus, such as the background of a portrait or a close-up. */
#pragma once

#include "snow/sources/guide/planes.h"

/* From 0 to 1. The values of both are NULL if all is in focus. */
typedef struct
{
  FwPlane amount;
  FwPlane subject; /* is sharp, whatever the amount there */
} FwDefocus;

/* A model can only guess at a blur. So there the walls, roofs and water of @kinds become foliage,
 * if they are as green and smooth as the land round them. */
FwDefocus fw_guide_find_defocus (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS]);
