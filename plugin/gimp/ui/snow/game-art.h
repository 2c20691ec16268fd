/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog's sections for game art. */
#pragma once

#include "gimp/ui/snow/sheet-editor.h"

/* The controls for the view and pixel art, which the sections include. */
void fw_game_art_add_style (FwPreviewDialog *dialog);

void fw_game_art_add_sections (FwPreviewDialog *dialog, FwSheetEditor *editor,
                               const FwDetection *found);
