/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A fence or a wall that runs up the picture shows only its top, so all of it is snow. */
#pragma once

#include "snow/art/art.h"

/* Needs a grid. */
void fw_rails_cover (const FwArt *art);
