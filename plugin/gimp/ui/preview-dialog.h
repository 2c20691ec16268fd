/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the effects' dialogs share: the window, with a preview on the left and a form on the right.
 */
#pragma once

#include "gimp/ui/canvas/marks.h"
#include "gimp/ui/preview/preview.h"
#include "gimp/ui/widgets/form.h"

typedef struct
{
  FwRequest  draft; /* the request with a config of its own, so that Cancel has nothing to undo */
  FwRequest *request;
  GObject   *config;        /* the draft's */
  int        width, height; /* of the layer that is previewed */

  GtkWidget *window, *side, *output;
  FwPreview *preview;
  FwForm    *form;
  FwMarks   *marks;
  guint      refresh_source;
  gboolean   needs_review;
  gboolean   is_reopening; /* its OK is not the user's, and applies nothing */
} FwPreviewDialog;

/* The form starts with the presets. @hint says what the pointer does on the preview. */
void fw_preview_dialog_init (FwPreviewDialog *self, FwRequest *request, const char *title,
                             const FwListKind *list, const char *hint);

/* Shows the dialog until it is answered, and frees it. On OK the request gets the new settings. */
gboolean fw_preview_dialog_run (FwPreviewDialog *self);
