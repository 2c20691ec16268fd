/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/request/settings.h"
#include "gimp/ui/choosers/choosers.h"
#include "gimp/ui/manual.h"
#include "gimp/ui/preview-dialog.h"
#include "gimp/ui/widgets/keys.h"

enum
{
  SIDE_WIDTH = 330,
  GUTTER = 12,
  /* The window opens at this size, or at this share of a smaller screen. */
  FULL_WIDTH = 1400,
  FULL_HEIGHT = 860,
  /* GIMP tells no plug-in that an image is closed, so it is asked after so many milliseconds. */
  WATCH = 250,
};

static const double SCREEN_SHARE = 0.9;

static void
check_settings (FwPreviewDialog *self)
{
  g_autoptr (GError) error = NULL;

  fw_settings_check (&self->draft, &error);
  fw_notices_set (fw_preview_get_notices (self->preview), FW_NOTICE_SETTINGS,
                  error ? error->message : NULL);
  gtk_dialog_set_response_sensitive (GTK_DIALOG (self->window), GTK_RESPONSE_OK, error == NULL);
}

static gboolean
refresh (gpointer data)
{
  FwPreviewDialog *self = data;
  const FwSurface  found = fw_preview_get_facts (self->preview).surface;

  if (self->needs_review)
    {
      if (self->output)
        fw_output_chooser_review (self->output);
      fw_preview_review (self->preview);
      check_settings (self);
    }
  else if (! gtk_widget_get_sensitive (
               gtk_dialog_get_widget_for_response (GTK_DIALOG (self->window), GTK_RESPONSE_OK)))
    check_settings (self);
  fw_form_refresh (self->form, found);
  self->needs_review = FALSE;
  self->refresh_source = 0;
  return G_SOURCE_REMOVE;
}

/* This comes before the preview's own idle, whose frame needs the review. */
static void
queue_refresh (FwPreviewDialog *self)
{
  if (! self->refresh_source)
    self->refresh_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE - 1, refresh, self, NULL);
}

static void
follow_settings (FwPreviewDialog *self, GParamSpec *spec)
{
  const FwParam *param = fw_params_find (self->draft.effect->table, spec->name);

  /* A review asks GIMP many things, none of which depends on what can be dragged. */
  if (! param || (param->type != FW_PARAM_NUMBER && param->type != FW_PARAM_TEXT))
    self->needs_review = TRUE;
  queue_refresh (self);
  fw_preview_update (self->preview);
}

/* Named presets do the job of the row with "Load Saved Settings" and "Save Settings". libgimpui has
 * no switch for it and keeps a pointer into it, so it is hidden. */
static void
hide_stock_row (GtkWidget *child, gpointer data)
{
  if (GTK_IS_BUTTON_BOX (child))
    g_object_set (child, "visible", FALSE, "no-show-all", TRUE, NULL);
}

static void
choose_size (GtkWindow *window)
{
  GdkRectangle screen;

  gdk_monitor_get_workarea (gimp_get_monitor_at_pointer (), &screen);
  gtk_window_set_default_size (window, MIN (FULL_WIDTH, (int) (screen.width * SCREEN_SHARE)),
                               MIN (FULL_HEIGHT, (int) (screen.height * SCREEN_SHARE)));
}

static GtkWidget *
side_new (FwPreviewDialog *self)
{
  GtkWidget *side = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  FW_SPACING, "width-request", SIDE_WIDTH, "hexpand", FALSE, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "vexpand", TRUE,
                                      NULL);

  gtk_container_add (GTK_CONTAINER (scroller), fw_form_get_widget (self->form));
  gtk_container_set_focus_vadjustment (
      GTK_CONTAINER (fw_form_get_widget (self->form)),
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)));
  gtk_widget_set_margin_end (fw_form_get_widget (self->form), FW_ROW_SPACING);
  gtk_container_add (GTK_CONTAINER (side), scroller);
  if (fw_config_has (self->draft.config, "output"))
    {
      self->output = fw_output_chooser_new (&self->draft);
      gtk_widget_set_margin_end (self->output, FW_ROW_SPACING);
      gtk_container_add (GTK_CONTAINER (side), self->output);
    }
  return side;
}

static void
lay_out (FwPreviewDialog *self, GtkWidget *offer)
{
  GtkWidget *content = gtk_dialog_get_content_area (GTK_DIALOG (self->window));
  GtkWidget *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  FW_SPACING, "margin-bottom", FW_SPACING, NULL);

  gtk_container_foreach (GTK_CONTAINER (content), hide_stock_row, NULL);
  if (offer)
    {
      gtk_container_add (GTK_CONTAINER (page), offer);
      gtk_container_add (GTK_CONTAINER (page), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
    }
  self->side = side_new (self);
  gtk_container_add (GTK_CONTAINER (page), fw_row_new (GUTTER, self->preview, self->side, NULL));
  gtk_container_add (GTK_CONTAINER (content), page);
  choose_size (GTK_WINDOW (self->window));
}

void
fw_preview_dialog_init (FwPreviewDialog *self, FwRequest *request, const char *title,
                        const FwListKind *list, const char *hint)
{
  GtkWidget *offer = NULL;

  gimp_ui_init ("frostwave");
  *self = (FwPreviewDialog) {
    .draft = *request,
    .request = request,
    .config = gimp_config_duplicate (GIMP_CONFIG (request->config)),
    .width = gimp_drawable_get_width (request->drawables[0]),
    .height = gimp_drawable_get_height (request->drawables[0]),
    .needs_review = TRUE,
  };
  self->draft.config = GIMP_PROCEDURE_CONFIG (self->config);
  /* First, so that Reset counts the values of a filter being edited as the initial ones. */
  if (fw_config_has (request->config, "output"))
    offer = fw_filter_chooser_new (&self->draft);

  /* gimp_procedure_dialog_new() can only lead to GIMP's own manual. */
  self->window = g_object_new (GIMP_TYPE_PROCEDURE_DIALOG, "procedure", request->procedure,
                               "config", self->config, "title", title, "help-func", fw_manual_open,
                               NULL);
  self->marks = fw_marks_new (self->config, list, self->width, self->height);
  self->preview = fw_preview_new (&self->draft, hint);
  self->form = fw_form_new (&self->draft);
  fw_preset_chooser_add (self->form, &self->draft, self->marks, list);
  lay_out (self, offer);
}

static gboolean
watch_image (gpointer data)
{
  const FwPreviewDialog *self = data;

  if (! gimp_image_is_valid (self->draft.original ? self->draft.original : self->draft.image))
    gtk_dialog_response (GTK_DIALOG (self->window), GTK_RESPONSE_CANCEL);
  return G_SOURCE_CONTINUE;
}

gboolean
fw_preview_dialog_run (FwPreviewDialog *self)
{
  GtkWindow  *window = GTK_WINDOW (self->window);
  const guint watch = g_timeout_add (WATCH, watch_image, self);
  gboolean    accepted;

  g_signal_connect_swapped (self->config, "notify", G_CALLBACK (follow_settings), self);
  g_signal_connect_swapped (self->preview, "analyzed", G_CALLBACK (queue_refresh), self);
  gtk_widget_show_all (gtk_dialog_get_content_area (GTK_DIALOG (window)));
  fw_keys_assign (window, self->side);
  refresh (self);
  gtk_widget_show (self->window);
  accepted = gimp_procedure_dialog_run (GIMP_PROCEDURE_DIALOG (window));
  g_source_remove (watch);

  /* Losing the focus makes an entry hand over a number that was typed but not entered. */
  gtk_window_set_focus (window, NULL);
  gtk_widget_hide (self->window);
  g_signal_handlers_disconnect_by_data (self->config, self);
  g_signal_handlers_disconnect_by_data (self->preview, self);
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  if (accepted)
    {
      gimp_config_copy (GIMP_CONFIG (self->config), GIMP_CONFIG (self->request->config), 0);
      self->request->editing = self->draft.editing;
    }

  /* From here on, no handler may hear of the config while its widget is going. */
  g_object_freeze_notify (self->config);
  fw_preview_finish (self->preview);
  gtk_widget_destroy (self->window);
  g_object_unref (self->marks);
  g_object_unref (self->config);
  return accepted;
}
