/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preview with its toolbar. Frames are made on another thread, one at a time and each from the
 * newest settings, so that no stale work waits in a queue. Once the settings rest, a third thread
 * replaces a draft by the exact picture. Emits "analyzed" when its facts change.
 */
#pragma once

#include "gimp/request/request.h"
#include "gimp/ui/canvas/canvas.h"
#include "gimp/ui/preview/notices.h"
#include "gimp/ui/preview/renderer.h"

G_DECLARE_FINAL_TYPE (FwPreview, fw_preview, FW, PREVIEW, GtkBox)

/* @hint is a line under the picture that says what the pointer does. It and @request must outlive
 * the preview. */
FwPreview *fw_preview_new (const FwRequest *request, const char *hint);

/* Shows another hint, or with NULL the first one again. */
void fw_preview_set_hint (FwPreview *self, const char *hint);

FwCanvas        *fw_preview_get_canvas (FwPreview *self);
const FwNotices *fw_preview_get_notices (FwPreview *self);
/* It lasts until the next review. */
FwPicture *fw_preview_get_picture (FwPreview *self);

/* Adds a view of the operation's @render to "After" and "Before", and gives its button. */
GtkWidget *fw_preview_add_view (FwPreview *self, int render, const char *label,
                                const char *tooltip);
/* Shows @render until another view is chosen. If it @tints, it is a mask and lies over the picture.
 */
void fw_preview_set_view (FwPreview *self, int render, gboolean tints);
void fw_preview_add_tool (FwPreview *self, GtkWidget *tool);

/* Asks GIMP again for what depends on the output, the map or the filter being edited. */
void fw_preview_review (FwPreview *self);

/* Shows the settings as they are now. */
void fw_preview_update (FwPreview *self);

/* Shows the effect at @progress, or at the settings' own if that is negative. */
void fw_preview_set_progress (FwPreview *self, double progress);

/* What Snow Cover chose for the last frame; before the first, the surface is FW_SURFACE_AUTO. */
FwSceneFacts fw_preview_get_facts (FwPreview *self);

/* Stops rendering and waits for the frame in progress. */
void fw_preview_finish (FwPreview *self);
