/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Snow and Clear brushes, which draw Snow Cover's "strokes" on the canvas. */
#pragma once

#include "gimp/ui/preview-dialog.h"

typedef struct FwBrush FwBrush;

/* It lasts as long as the canvas. Make it before any other editor, since it takes the pointer from
 * those while it is chosen. */
FwBrush *fw_brush_new (FwPreviewDialog *dialog);

/* Adds both brushes to the row of choices @tools. */
void fw_brush_add_choices (FwBrush *self, GtkWidget *tools);

/* The size, and a button that removes all strokes. They show in place of @others while a brush is
 * chosen. */
GtkWidget *fw_brush_options_new (FwBrush *self, GtkWidget *others);

GtkWidget *fw_brush_selection_button_new (FwBrush *self);

/* Paints an array of FwDab, translucent, in the colors of their brushes. */
void fw_brush_paint (FwCanvas *canvas, cairo_t *cr, const GArray *dabs);

/* In the dialog "cover-selection" is a button. So a request that has it gets the strokes instead,
 * which the preview shows. */
void fw_brush_take_selection (const FwRequest *request);
