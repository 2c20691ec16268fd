/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The snow on one thing that is seen from above and in front: a roof down to its eaves, or else
 * caps that follow its outline. */
#pragma once

#include "snow/sources/views/thing.h"

/* Whether it is too narrow for a house. */
bool fw_thing_is_prop (const FwArt *art, const FwThing *thing);

/* Fences and gates have gaps between their parts, as no house does. */
bool fw_thing_is_airy (const FwThing *thing);

/* The thing's bitmap lies at @rect of the sheet. */
void fw_thing_cover_top (const FwArt *art, const FwThing *thing, FwRect rect);
