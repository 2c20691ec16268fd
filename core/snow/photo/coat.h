/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The snow on one tile of a photo, from the small planes of the analysis and the tile's own pixels.
 */
#pragma once

#include "snow/photo/bokeh.h"

/* With no @bokeh, all is sharp. */
void fw_photo_coat (const FwPhoto *photo, const FwBokeh *bokeh, const FwWeather *weather,
                    FwCoat *coat, FwArena *scratch);

/* Fills in only the light of @coat, which is all that flakes need. */
void fw_photo_light (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat,
                     FwArena *scratch);

/* How far off each pixel of @rect is, for flakes to pass behind; NULL if unknown or not needed. */
const float *fw_photo_distance (const FwPhoto *photo, const FwWeather *weather, FwRect rect,
                                FwArena *scratch);
