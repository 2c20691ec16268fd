/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/ui/widgets/controls.h"
#include "gimp/ui/widgets/keys.h"

GtkWidget *
fw_control_describe (GtkWidget *control, GtkWidget *caption, const char *name, const char *tooltip)
{
  atk_object_set_name (gtk_widget_get_accessible (control), name);
  gtk_widget_set_tooltip_text (control, tooltip);
  fw_keys_want_mnemonic (control, caption);
  return control;
}

GtkWidget *
fw_row_new (int spacing, ...)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, spacing);
  va_list    children;

  if (spacing == 0)
    gtk_style_context_add_class (gtk_widget_get_style_context (row), GTK_STYLE_CLASS_LINKED);
  va_start (children, spacing);
  for (GtkWidget *child; (child = va_arg (children, GtkWidget *));)
    gtk_container_add (GTK_CONTAINER (row), child);
  va_end (children);
  return row;
}

GtkWidget *
fw_labeled_new (GtkWidget *control, const char *label, const char *tooltip, GtkSizeGroup *labels)
{
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0,
                                     "mnemonic-widget", control, NULL);

  if (labels)
    gtk_size_group_add_widget (labels, caption);
  gtk_widget_set_hexpand (control, TRUE);
  return fw_row_new (FW_SPACING, caption, fw_control_describe (control, caption, label, tooltip),
                     NULL);
}

GtkWidget *
fw_icon_button_new (GType type, const char *icon, const char *name, const char *accelerator)
{
  GtkWidget *button = g_object_new (type, "image",
                                    gtk_image_new_from_icon_name (icon, GTK_ICON_SIZE_BUTTON),
                                    "focus-on-click", FALSE, NULL);

  fw_keys_want_shortcut (button, accelerator);
  return fw_control_describe (button, NULL, name, name);
}

GtkWidget *
fw_row_add_choice (GtkWidget *row, const char *label, const char *tooltip)
{
  g_autoptr (GList) others = gtk_container_get_children (GTK_CONTAINER (row));
  GtkWidget *button = gtk_radio_button_new_with_label_from_widget (others ? others->data : NULL,
                                                                   label);

  g_object_set (button, "draw-indicator", FALSE, "focus-on-click", FALSE, NULL);
  gtk_container_add (GTK_CONTAINER (row), button);
  return fw_control_describe (button, button, label, tooltip);
}

/* In GIMP's themes an insensitive slider looks like any other. */
static void
dim_if_insensitive (GtkWidget *slider)
{
  gtk_widget_set_opacity (slider, gtk_widget_is_sensitive (slider) ? 1 : 0.5);
}

GtkWidget *
fw_slider_new (const char *label, const char *tooltip, FwRange range)
{
  const double   finest = pow (10, -range.digits);
  const double   step = MAX (finest, MIN (1, pow (10, floor (log10 (range.high - range.low)) - 2)));
  GtkAdjustment *adjustment = gtk_adjustment_new (range.low, range.min, range.max, step, 10 * step,
                                                  0);
  GtkWidget     *slider = gimp_spin_scale_new (adjustment, label, range.digits);

  gimp_spin_scale_set_scale_limits (GIMP_SPIN_SCALE (slider), range.low, range.high);
  g_signal_connect (slider, "state-flags-changed", G_CALLBACK (dim_if_insensitive), NULL);
  /* Left alone, it would be as wide as the longest number that may be typed. */
  g_object_set (slider, "width-chars", 5, "hexpand", TRUE, NULL);
  return fw_control_describe (slider, slider, label, tooltip);
}

GtkAdjustment *
fw_slider_adjustment (GtkWidget *slider)
{
  return gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (slider));
}

char *
fw_label_in_pixels (const char *label)
{
  /* Translators: the label of a slider whose value is in pixels. */
  return g_strdup_printf (_ ("%s (px)"), label);
}
