/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the scene model behind the dialog and puts its guide into the settings. One line says what
 * it is doing or what is missing, and offers the download. */
#pragma once

#include "gimp/ui/preview-dialog.h"

typedef struct FwModelLine FwModelLine;

/* Adds the line beside the preview's views. */
FwModelLine *fw_model_line_new (FwPreviewDialog *dialog);

/* Frees the line, after the dialog has run. If that was @accepted while the model studied the
 * picture, it waits and gives the request the guide. Other work is canceled. */
void fw_model_line_finish (FwModelLine *self, gboolean accepted);

/* Whether the picture and the settings call for a guide. */
gboolean fw_model_line_applies (const FwPreviewDialog *dialog);
