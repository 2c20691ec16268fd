/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bar that offers to edit a filter that the layer already has. */

#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/apply/editable.h"
#include "gimp/apply/outputs.h"
#include "gimp/ui/choosers/choosers.h"

enum
{
  NEW_FILTER = -1,
};

typedef struct
{
  FwRequest *request;
  GObject   *fresh; /* the settings for a new filter, while another is being edited */
  GtkWidget *warning;
} Chooser;

static void
chooser_free (gpointer data)
{
  g_clear_object (&((Chooser *) data)->fresh);
  g_free (data);
}

static gboolean
is_under_another (const FwRequest *request)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (request->drawables[0]);

  return request->editing && filters && filters[0] != request->editing;
}

static void
choose_filter (GimpIntComboBox *combo, Chooser *self)
{
  FwRequest *request = self->request;
  int        id = NEW_FILTER;

  gimp_int_combo_box_get_active (combo, &id);
  if (! request->editing)
    {
      g_clear_object (&self->fresh);
      self->fresh = gimp_config_duplicate (GIMP_CONFIG (request->config));
    }
  request->editing = id == NEW_FILTER ? NULL : gimp_drawable_filter_get_by_id (id);
  gtk_widget_set_visible (self->warning, is_under_another (request));

  g_object_freeze_notify (G_OBJECT (request->config));
  if (request->editing)
    fw_editable_recall (request, request->editing);
  else
    gimp_config_copy (GIMP_CONFIG (self->fresh), GIMP_CONFIG (request->config), 0);
  g_object_notify (G_OBJECT (request->config), "output");
  g_object_thaw_notify (G_OBJECT (request->config));
}

/* The layer's filters of this effect, from the top of its stack. */
static GPtrArray *
list_ours (const FwRequest *request)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (request->drawables[0]);
  GPtrArray                      *ours = g_ptr_array_new ();

  for (GimpDrawableFilter **filter = filters; filter && *filter; filter++)
    {
      g_autofree char *operation = gimp_drawable_filter_get_operation_name (*filter);

      if (g_strcmp0 (operation, request->effect->operation) == 0)
        g_ptr_array_add (ours, *filter);
    }
  return ours;
}

static gboolean
can_edit (const FwRequest *request)
{
  FwRequest                       trial = *request;
  g_autoptr (GimpProcedureConfig) plain = gimp_procedure_create_config (request->procedure);

  /* The last-used values, which may hold a map, have no say in this. */
  trial.config = plain;
  return ! request->drawables[1] && fw_output_check (&trial, FW_OUTPUT_FILTER, NULL);
}

static GtkWidget *
combo_new (const GPtrArray *filters)
{
  GtkWidget *combo = gimp_int_combo_box_new (_ ("Add another"), NEW_FILTER, NULL);

  for (guint i = filters->len; i > 0; i--)
    {
      g_autofree char *numbered = g_strdup_printf (_ ("Edit number %u from the top"), i);

      gimp_int_combo_box_prepend (GIMP_INT_COMBO_BOX (combo), GIMP_INT_STORE_VALUE,
                                  gimp_drawable_filter_get_id (filters->pdata[i - 1]),
                                  GIMP_INT_STORE_LABEL, filters->len > 1 ? numbered : _ ("Edit it"),
                                  -1);
    }
  return combo;
}

/* libgimp can only add a filter at the top. */
static GtkWidget *
warning_new (void)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label",
                                   _ ("An edit moves it above the layer's other filters."),
                                   "ellipsize", PANGO_ELLIPSIZE_END, "no-show-all", TRUE, NULL);

  gimp_label_set_attributes (GTK_LABEL (label), PANGO_ATTR_WEIGHT, PANGO_WEIGHT_BOLD, -1);
  return label;
}

GtkWidget *
fw_filter_chooser_new (FwRequest *request)
{
  g_autoptr (GPtrArray) filters = list_ours (request);
  GtkWidget            *combo, *row, *note;
  Chooser              *self;

  if (filters->len == 0 || ! can_edit (request))
    return NULL;

  self = g_new0 (Chooser, 1);
  self->request = request;
  self->warning = warning_new ();
  combo = combo_new (filters);
  g_object_set_data_full (G_OBJECT (combo), "chooser", self, chooser_free);
  g_signal_connect (combo, "changed", G_CALLBACK (choose_filter), self);
  gtk_combo_box_set_active (GTK_COMBO_BOX (combo), 0);

  row = fw_labeled_new (combo, _ ("The layer already has this filter"),
                        _ ("Editing replaces the filter, in one undo step, by one at the top of "
                           "the layer's filters that follows the present selection"),
                        NULL);
  gtk_widget_set_hexpand (combo, FALSE);
  note = g_object_new (GTK_TYPE_LABEL, "label",
                       _ ("Nothing is selected, so it will cover the whole layer."), "ellipsize",
                       PANGO_ELLIPSIZE_END, "no-show-all", TRUE, "visible",
                       gimp_selection_is_empty (request->image), NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (note), GTK_STYLE_CLASS_DIM_LABEL);
  gtk_widget_set_hexpand (row, FALSE);
  return fw_row_new (FW_SPACING,
                     gtk_image_new_from_icon_name (GIMP_ICON_EFFECT, GTK_ICON_SIZE_BUTTON), row,
                     self->warning, note, NULL);
}
