/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow Cover's last values hold the view, grid, key color and strokes of one layer, which suit no
 * other. So they carry a note of that layer, and of whether the user left those as they were found.
 */
#pragma once

#include "gimp/request/request.h"

void fw_last_layer_add_arguments (GimpProcedure *procedure);

/* Gives the request the settings that suit its layer, unless the last values were made for that
 * very layer. Call it before the dialog is made. */
FwDetection fw_last_layer_recognize (const FwRequest *request);

/* Notes that the request's values are for its layer, which showed what was @found. */
void fw_last_layer_remember (const FwRequest *request, const FwDetection *found);

/* For Filters > Repeat, which starts anew unless the user chose those settings for a picture of the
 * same kind. */
void fw_last_layer_repeat (FwRequest *request);
