/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow Cover's settings for game art: finding them from the picture, and checking them. */
#pragma once

#include "gimp/apply/renderer.h"

/* The arguments that describe a sheet. */
#define FW_SHEET_ARGUMENTS                                                                         \
  "game-art", "view", "cell-width", "cell-height", "cell-margin", "cell-spacing", "islands",       \
      "key-color", "pixel-art", "pixel-size", "cell-pins", "snow-colors", "bare-colors", "detect"

/* Text is never game art, whatever it looks like. */
gboolean fw_game_art_detect (GimpDrawable *drawable, GeglBuffer *pixels, FwDetection *found,
                             GError **error);

/* @settings is a config or the operation. Of its properties, only those at their defaults change.
 */
void fw_game_art_fill_in (GObject *settings, const FwDetection *found);

/* Puts back the default of all that belongs to one sheet. */
void fw_game_art_reset (GObject *settings);

/* Whether all that @config says of its sheet is just what was @found. */
gboolean fw_game_art_is_as_found (GimpProcedureConfig *config, const FwDetection *found);

FwGrid fw_game_art_grid (GObject *settings);

/* Fails on a malformed color, and on a grid that does not fit one of the drawables. */
gboolean fw_game_art_check (const FwRequest *request, GError **error);

/* Does for @settings what "detect" asks. */
gboolean fw_game_art_prepare (const FwRequest *request, GObject *settings, GimpDrawable *drawable,
                              GeglBuffer *pixels, GError **error);

/* The encoding in which the core compares the colors of @pixels. */
const Babl *fw_swatch_format (GeglBuffer *pixels);
char       *fw_swatch_text (FwSwatch swatch);
