/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/effects/scene.h"
#include "gimp/ui/snow/model-line.h"
#include "gimp/ui/widgets/conditions.h"
#include "gimp/ui/widgets/keys.h"
#include "model/errors.h"
#include "model/weights.h"

enum
{
  TICK = 100, /* milliseconds between two moves of the progress bar */
  WHOLE = 1000,
};

struct FwModelLine
{
  FwPreviewDialog *dialog;
  GtkWidget       *label, *bar, *download, *cancel;
  guint            review_source, tick_source;
  gboolean         applies;   /* at the last review */
  gboolean         holds_ok;  /* until the transfer ends */
  gboolean         is_closed; /* the widgets and the dialog's config are gone */

  FwPicture *picture; /* that the guide, the problem or the study is of; NULL to start afresh */
  char      *guide;
  GError    *problem;

  GTask        *study, *transfer; /* at most one at a time */
  GCancellable *stop;
  int           received; /* out of WHOLE; the transfer's thread writes it */
};

static gboolean
is_off (const FwPreviewDialog *dialog)
{
  return gimp_procedure_config_get_choice_id (dialog->draft.config, "model") == FW_USE_MODEL_OFF;
}

gboolean
fw_model_line_applies (const FwPreviewDialog *dialog)
{
  return ! is_off (dialog) && ! gimp_drawable_is_indexed (dialog->draft.drawables[0]) &&
         fw_condition_holds ("surface {photo}", &dialog->draft,
                             fw_preview_get_facts (dialog->preview).surface) &&
         fw_scene_takes_guide (dialog->config, FW_SURFACE_PHOTO);
}

static gboolean
tick (gpointer data)
{
  FwModelLine *self = data;

  if (self->transfer)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->bar),
                                   (double) g_atomic_int_get (&self->received) / WHOLE);
  else
    gtk_progress_bar_pulse (GTK_PROGRESS_BAR (self->bar));
  return G_SOURCE_CONTINUE;
}

static void
show_state (FwModelLine *self, gboolean applies)
{
  const gboolean is_busy = self->transfer || (self->study && applies);
  const GError  *problem = applies && ! is_busy ? self->problem : NULL;
  const char    *text = self->holds_ok ? _ ("The filter applies when the download ends") :
                        self->transfer ? _ ("Downloading the scene model") :
                        is_busy        ? _ ("Studying the scene") :
                        problem        ? problem->message :
                                         "";

  gtk_label_set_text (GTK_LABEL (self->label), text);
  gtk_widget_set_tooltip_text (self->label, g_error_matches (problem, FW_MODEL_ERROR,
                                                             FW_MODEL_ERROR_NO_LIBRARY) ?
                                                _ ("Install your system's package of ONNX Runtime, "
                                                   "or put its library into the plug-in's folder") :
                                                text);
  gtk_widget_set_visible (self->label, *text != '\0');
  gtk_widget_set_visible (self->bar, is_busy);
  gtk_widget_set_visible (self->cancel, self->transfer != NULL);
  gtk_widget_set_visible (self->download,
                          g_error_matches (problem, FW_MODEL_ERROR, FW_MODEL_ERROR_NO_WEIGHTS));
  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (is_busy)
    self->tick_source = g_timeout_add (TICK, tick, self);
}

static gboolean review (gpointer data);

/* After the dialog's own review, which may fetch another picture. */
static void
queue_review (FwModelLine *self)
{
  if (! self->review_source && ! self->is_closed)
    self->review_source = g_idle_add (review, self);
}

static void
end_study (GObject *picture, GAsyncResult *result, gpointer data)
{
  FwModelLine *self = data;

  g_free (self->guide);
  g_clear_error (&self->problem);
  self->guide = g_task_propagate_pointer (self->study, &self->problem);
  g_clear_object (&self->study);
  queue_review (self);
}

/* Reset and the choice of a filter replace the settings' guide, so the line keeps its own. */
static gboolean
review (gpointer data)
{
  FwModelLine     *self = data;
  FwPicture       *picture = fw_preview_get_picture (self->dialog->preview);
  const gboolean   applies = self->applies = fw_model_line_applies (self->dialog);
  g_autofree char *current = NULL;
  const char      *wanted;

  self->review_source = 0;
  self->holds_ok = self->holds_ok && applies;
  g_object_get (self->dialog->config, "guide", &current, NULL);
  if (current && *current && picture != self->picture && ! self->study)
    {
      g_free (self->guide);
      self->guide = g_strdup (current);
    }
  if (applies && picture != self->picture && ! self->study && ! self->transfer)
    {
      g_clear_pointer (&self->picture, fw_picture_unref);
      self->picture = fw_picture_ref (picture);
      g_cancellable_reset (self->stop);
      self->study = fw_scene_start (picture->pixels, self->guide, self->stop, end_study, self);
    }
  wanted = is_off (self->dialog) || ! self->guide ? "" : self->guide;
  if ((! self->study || is_off (self->dialog)) && ! g_str_equal (current ? current : "", wanted))
    g_object_set (self->dialog->config, "guide", wanted, NULL);
  show_state (self, applies);
  return G_SOURCE_REMOVE;
}

static void
follow_settings (FwModelLine *self, GParamSpec *spec)
{
  if (! G_IS_PARAM_SPEC_DOUBLE (spec))
    queue_review (self);
}

static void
note_progress (double fraction, gpointer data)
{
  g_atomic_int_set (&((FwModelLine *) data)->received, (int) (fraction * WHOLE));
}

static void
transfer (GTask *task, gpointer source, gpointer data, GCancellable *stop)
{
  GError *error = NULL;

  if (fw_weights_install (&fw_scene_weights, NULL, note_progress, data, stop, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The settings may have become invalid since the user pressed it. */
static void
press_ok (GtkDialog *window)
{
  if (gtk_widget_is_sensitive (gtk_dialog_get_widget_for_response (window, GTK_RESPONSE_OK)))
    gtk_dialog_response (window, GTK_RESPONSE_OK);
}

static void
end_transfer (GObject *source, GAsyncResult *result, gpointer data)
{
  FwModelLine       *self = data;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (self->transfer, &error))
    g_clear_pointer (&self->picture, fw_picture_unref);
  else if (! g_cancellable_is_cancelled (self->stop) && ! self->is_closed)
    fw_notices_set (fw_preview_get_notices (self->dialog->preview), FW_NOTICE_DOWNLOAD,
                    error->message);
  g_clear_object (&self->transfer);
  queue_review (self);
  if (self->holds_ok && ! g_cancellable_is_cancelled (self->stop) && ! error)
    press_ok (GTK_DIALOG (self->dialog->window));
  self->holds_ok = FALSE;
}

/* The dialog stays open, so that stopping the download costs none of the user's settings. */
static void
hold_ok (FwModelLine *self, int response)
{
  self->holds_ok = response == GTK_RESPONSE_OK && self->transfer && self->applies &&
                   ! self->dialog->is_reopening;
  if (self->holds_ok)
    g_signal_stop_emission_by_name (self->dialog->window, "response");
  queue_review (self);
}

static void
start_transfer (FwModelLine *self)
{
  if (self->study || self->transfer)
    return;
  fw_notices_set (fw_preview_get_notices (self->dialog->preview), FW_NOTICE_DOWNLOAD, NULL);
  g_cancellable_reset (self->stop);
  self->received = 0;
  self->transfer = g_task_new (NULL, self->stop, end_transfer, self);
  /* A Cancel that comes after the file is in place is too late. */
  g_task_set_check_cancellable (self->transfer, FALSE);
  g_task_set_task_data (self->transfer, self, NULL);
  g_task_run_in_thread (self->transfer, transfer);
  tick (self);
  show_state (self, TRUE);
}

static void
close_line (FwModelLine *self)
{
  self->is_closed = TRUE;
  self->holds_ok = FALSE;
  g_clear_handle_id (&self->review_source, g_source_remove);
  g_clear_handle_id (&self->tick_source, g_source_remove);
}

/* Download and Cancel never show together, so they share a key. */
static GtkWidget *
button_new (const char *label, const char *name, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "no-show-all", TRUE,
                                    "focus-on-click", FALSE, NULL);

  fw_keys_want_shortcut (button, "<Primary>m");
  return fw_control_describe (button, NULL, name, tooltip);
}

FwModelLine *
fw_model_line_new (FwPreviewDialog *dialog)
{
  const FwWeights *weights = &fw_scene_weights;
  FwModelLine     *self = g_new0 (FwModelLine, 1);
  g_autofree char *offer = g_strdup_printf (_ ("Download (%d MB, %s)"),
                                            (int) (weights->size / 1000000), weights->license);
  g_autofree char *about = g_strdup_printf (
      _ ("Fetches %s from Hugging Face, once. With it the filter knows roofs, walls, water and "
         "people. It runs on this computer, and no picture is sent anywhere"),
      weights->repository);

  self->dialog = dialog;
  self->stop = g_cancellable_new ();
  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "wrap", TRUE,
                              "lines", 2, "xalign", 1.0, "no-show-all", TRUE, NULL);
  gimp_label_set_attributes (GTK_LABEL (self->label), PANGO_ATTR_SCALE, PANGO_SCALE_SMALL * 1.05,
                             -1);
  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "no-show-all", TRUE,
                            NULL);
  self->download = button_new (offer, offer, about);
  self->cancel = button_new (_ ("Cancel"), _ ("Stop the download"), _ ("Stop the download"));
  fw_preview_add_tool (dialog->preview, fw_row_new (FW_SPACING, self->label, self->bar,
                                                    self->download, self->cancel, NULL));

  g_signal_connect_swapped (self->download, "clicked", G_CALLBACK (start_transfer), self);
  g_signal_connect_swapped (self->cancel, "clicked", G_CALLBACK (g_cancellable_cancel), self->stop);
  g_signal_connect_swapped (dialog->config, "notify", G_CALLBACK (follow_settings), self);
  g_signal_connect_swapped (dialog->preview, "analyzed", G_CALLBACK (queue_review), self);
  g_signal_connect_swapped (dialog->window, "response", G_CALLBACK (hold_ok), self);
  g_signal_connect_swapped (dialog->window, "hide", G_CALLBACK (close_line), self);
  return self;
}

void
fw_model_line_finish (FwModelLine *self, gboolean accepted)
{
  GimpProcedureConfig *config = self->dialog->request->config;
  const gboolean       waits = accepted &&
                         gimp_procedure_config_get_choice_id (config, "model") != FW_USE_MODEL_OFF;

  if (waits && self->study)
    {
      g_autoptr (GTask) study = g_object_ref (self->study);

      gimp_progress_init (NULL);
      fw_scene_await (study);
    }
  /* The request checks it against its picture in any case. */
  if (accepted && self->guide)
    g_object_set (config, "guide", self->guide, NULL);

  g_cancellable_cancel (self->stop);
  while (self->study || self->transfer)
    g_main_context_iteration (NULL, TRUE);
  g_clear_pointer (&self->picture, fw_picture_unref);
  g_clear_error (&self->problem);
  g_object_unref (self->stop);
  g_free (self->guide);
  g_free (self);
}
