/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coins and other small things that hang in the sky of a level, and carry no snow. */
#pragma once

#include "snow/art/art.h"

/* Flags them, and their copies before other things. The sky must be clear in the art's bitmap. */
void fw_pickups_spare (const FwArt *art);
