/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Messages that lie over the preview, as making room for one would rescale it during a drag. */
#pragma once

#include <gtk/gtk.h>

/* The most pressing comes first. */
typedef enum
{
  FW_NOTICE_SETTINGS,
  FW_NOTICE_RENDER,
  FW_NOTICE_DOWNLOAD,
  FW_NOTICE_EYEDROPPER,
  FW_NOTICE_BRUSH,
  FW_NOTICE_FOLD,
  FW_NOTICE_CUT_OFF,
  FW_N_NOTICES,
} FwNotice;

typedef struct
{
  GtkWidget *rows[FW_N_NOTICES], *labels[FW_N_NOTICES];
} FwNotices;

void fw_notices_init (FwNotices *self, GtkOverlay *overlay);

/* NULL takes the notice down. */
void fw_notices_set (const FwNotices *self, FwNotice notice, const char *text);

/* Puts a @button beside the text of @notice. */
void fw_notices_add_remedy (const FwNotices *self, FwNotice notice, GtkWidget *button);
