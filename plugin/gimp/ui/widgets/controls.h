/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Widgets that come with a tooltip, an accessible name and a key. All texts are plain. */
#pragma once

#include <gtk/gtk.h>

enum
{
  FW_SPACING = 6,
  FW_ROW_SPACING = 4,
};

/* Returns @control. A @caption, if not NULL, is the widget in which its mnemonic is to show. */
GtkWidget *fw_control_describe (GtkWidget *control, GtkWidget *caption, const char *name,
                                const char *tooltip);

/* A horizontal box of the widgets up to NULL. With no @spacing, they look like one control. */
GtkWidget *fw_row_new (int spacing, ...) G_GNUC_NULL_TERMINATED;

/* A row of a label, which joins the size group @labels unless that is NULL, and @control. */
GtkWidget *fw_labeled_new (GtkWidget *control, const char *label, const char *tooltip,
                           GtkSizeGroup *labels);

/* @type is GtkButton or a subclass. */
GtkWidget *fw_icon_button_new (GType type, const char *icon, const char *name,
                               const char *accelerator);

/* Adds to @row one of a set of buttons of which one is always down. */
GtkWidget *fw_row_add_choice (GtkWidget *row, const char *label, const char *tooltip);

typedef struct
{
  double min, max;  /* what may be typed */
  double low, high; /* where the slider ends */
  int    digits;
} FwRange;

GtkWidget *fw_slider_new (const char *label, const char *tooltip, FwRange range);

GtkAdjustment *fw_slider_adjustment (GtkWidget *slider);

/* @label with its unit. */
char *fw_label_in_pixels (const char *label);
