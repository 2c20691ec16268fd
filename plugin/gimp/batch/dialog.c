/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/batch/batch.h"
#include "gimp/batch/dialog.h"
#include "gimp/batch/formats.h"
#include "gimp/presets/presets.h"
#include "gimp/ui/manual.h"
#include "gimp/ui/widgets/controls.h"

enum
{
  BORDER = 12,
  WIDTH = 520,
  REPORT_HEIGHT = 120,
};

typedef struct
{
  GimpProcedureConfig *config;
  GtkWidget           *window, *form, *presets, *grow, *detect, *progress, *report, *close;
  GtkSizeGroup        *labels;
  GtkTextBuffer       *text;
  gboolean             is_running, is_canceled;
} Dialog;

static const FwBatchKind *
chosen_kind (const Dialog *self)
{
  return &fw_batch_kinds[gimp_procedure_config_get_choice_id (self->config, "effect")];
}

static GParamSpec *
find_spec (const Dialog *self, const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (self->config), name);
}

static GtkWidget *
add_row (const Dialog *self, const char *name, GtkWidget *control)
{
  GParamSpec *spec = find_spec (self, name);

  gtk_container_add (GTK_CONTAINER (self->form),
                     fw_labeled_new (control, g_param_spec_get_nick (spec),
                                     g_param_spec_get_blurb (spec), self->labels));
  return control;
}

static GtkWidget *
add_switch (const Dialog *self, const char *name)
{
  GtkWidget *button = gimp_prop_check_button_new (G_OBJECT (self->config), name, NULL);

  gtk_container_add (GTK_CONTAINER (self->form), fw_labeled_new (button, "", NULL, self->labels));
  return fw_control_describe (button, button, g_param_spec_get_nick (find_spec (self, name)),
                              g_param_spec_get_blurb (find_spec (self, name)));
}

static void
take_folder (GtkFileChooser *chooser, GObject *config)
{
  g_autoptr (GFile) folder = gtk_file_chooser_get_file (chooser);

  if (folder)
    g_object_set (config, gtk_widget_get_name (GTK_WIDGET (chooser)), folder, NULL);
}

static void
add_folder (const Dialog *self, const char *name)
{
  GtkWidget *chooser = gtk_file_chooser_button_new (g_param_spec_get_nick (find_spec (self, name)),
                                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
  g_autoptr (GFile) folder = NULL;

  g_object_get (self->config, name, &folder, NULL);
  if (folder)
    gtk_file_chooser_set_file (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_widget_set_name (chooser, name);
  g_signal_connect (chooser, "file-set", G_CALLBACK (take_folder), self->config);
  add_row (self, name, chooser);
}

static void
take_id (GtkComboBox *combo, GObject *config)
{
  if (gtk_combo_box_get_active_id (combo))
    g_object_set (config, gtk_widget_get_name (GTK_WIDGET (combo)),
                  gtk_combo_box_get_active_id (combo), NULL);
}

/* A list whose ids are values of the text argument @name. */
static GtkWidget *
add_list (const Dialog *self, const char *name)
{
  GtkWidget *combo = gtk_combo_box_text_new ();

  gtk_widget_set_name (combo, name);
  g_signal_connect (combo, "changed", G_CALLBACK (take_id), self->config);
  return add_row (self, name, combo);
}

/* Shows the argument's value, or else takes the first of the list. */
static void
select_current (const Dialog *self, GtkWidget *combo)
{
  g_autofree char *id = NULL;

  g_object_get (self->config, gtk_widget_get_name (combo), &id, NULL);
  if (! id || ! gtk_combo_box_set_active_id (GTK_COMBO_BOX (combo), id))
    gtk_combo_box_set_active (GTK_COMBO_BOX (combo), 0);
}

static void
add_formats (const Dialog *self)
{
  static const char *const usual[][2] = { { "png", "PNG" },     { "jpg", "JPEG" },
                                          { "webp", "WebP" },   { "tif", "TIFF" },
                                          { "gif", "GIF" },     { "avif", "AVIF" },
                                          { "jxl", "JPEG XL" }, { "xcf", "XCF" } };
  GtkWidget               *combo = add_list (self, "format");

  gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (combo), "", _ ("Same as each source"));
  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (fw_extension_check (usual[i][0], NULL))
      gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (combo), usual[i][0], usual[i][1]);
  select_current (self, combo);
}

static void
follow_effect (Dialog *self)
{
  GtkComboBoxText      *combo = GTK_COMBO_BOX_TEXT (self->presets);
  g_autoptr (GPtrArray) presets = fw_presets_list (chosen_kind (self)->effect);

  gtk_combo_box_text_remove_all (combo);
  gtk_combo_box_text_append (combo, "", _ ("Default"));
  for (guint i = 0; i < presets->len; i++)
    {
      const FwPreset *preset = presets->pdata[i];

      gtk_combo_box_text_append (combo, preset->name, preset->label);
    }
  select_current (self, self->presets);
  gtk_widget_set_visible (gtk_widget_get_parent (self->grow), chosen_kind (self)->steady != NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (self->detect),
                          fw_params_find (chosen_kind (self)->effect->table, "detect") != NULL);
}

static void
build_form (Dialog *self)
{
  GObject *config = G_OBJECT (self->config);

  add_folder (self, "input-folder");
  add_switch (self, "subfolders");
  add_row (self, "effect", gimp_prop_choice_combo_box_new (config, "effect"));
  self->presets = add_list (self, "preset");
  g_object_bind_property (config, "dialog-detects", config, "detect",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  self->detect = add_switch (self, "detect");
  self->grow = add_switch (self, "grow-canvas");
  add_folder (self, "output-folder");
  add_row (self, "name-pattern", gimp_prop_entry_new (config, "name-pattern", -1));
  add_formats (self);
  add_row (self, "existing", gimp_prop_choice_combo_box_new (config, "existing"));
}

static GtkWidget *
build_report (Dialog *self)
{
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                                  "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", FW_SPACING, NULL);

  self->text = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  fw_control_describe (view, NULL, _ ("Failures and warnings"), NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "shadow-type", GTK_SHADOW_IN,
                       "min-content-height", REPORT_HEIGHT, "overlay-scrolling", FALSE, "vexpand",
                       TRUE, NULL);
}

static void
report (const Dialog *self, const char *heading, const char *line)
{
  GtkTextIter      end;
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b> %s\n", heading, line);

  gtk_text_buffer_get_end_iter (self->text, &end);
  gtk_text_buffer_insert_markup (self->text, &end, markup, -1);
  gtk_widget_show (self->report);
  gtk_text_buffer_place_cursor (self->text, &end);
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (gtk_bin_get_child (GTK_BIN (self->report))),
                                      gtk_text_buffer_get_insert (self->text));
}

static void
show_progress (const Dialog *self, const FwBatch *batch, const char *text)
{
  g_object_set (self->progress, "fraction",
                (double) batch->taken / MAX (batch->jobs->share->len, 1), "text", text, "visible",
                TRUE, NULL);
  while (gtk_events_pending ())
    gtk_main_iteration ();
}

static void
set_running (Dialog *self, gboolean is_running)
{
  self->is_running = is_running;
  gtk_widget_set_sensitive (self->form, ! is_running);
  gtk_dialog_set_response_sensitive (GTK_DIALOG (self->window), GTK_RESPONSE_OK, ! is_running);
  gtk_widget_set_sensitive (self->close, TRUE);
  gtk_button_set_label (GTK_BUTTON (self->close), is_running ? _ ("_Cancel") : _ ("_Close"));
}

static void
take_step (const Dialog *self, FwBatch *batch)
{
  const guint      failures = batch->failures->len, warnings = batch->warnings->len;
  g_autofree char *text = g_strdup_printf (_ ("%u of %u: %s"), batch->taken + 1,
                                           batch->jobs->share->len, fw_batch_peek (batch)->name);

  show_progress (self, batch, text);
  g_free (fw_batch_step (batch));
  if (batch->failures->len > failures)
    report (self, _ ("Failed:"), batch->failures->pdata[failures]);
  if (batch->warnings->len > warnings)
    report (self, _ ("Warning:"), batch->warnings->pdata[warnings]);
}

static void
run_batch (Dialog *self)
{
  g_autoptr (GError)  error = NULL;
  g_autoptr (FwBatch) batch = fw_batch_new (chosen_kind (self), self->config, &error);
  g_autofree char    *sum = NULL;

  gtk_text_buffer_set_text (self->text, "", 0);
  gtk_widget_hide (self->report);
  if (! batch)
    {
      gtk_widget_hide (self->progress);
      report (self, _ ("Failed:"), error->message);
      return;
    }
  self->is_canceled = FALSE;
  set_running (self, TRUE);
  while (fw_batch_peek (batch) && ! self->is_canceled)
    take_step (self, batch);
  sum = g_strdup_printf (fw_batch_peek (batch) ? _ ("Canceled. Done: %u, failed: %u, skipped: %u") :
                                                 _ ("Done: %u, failed: %u, skipped: %u"),
                         batch->done, batch->failures->len, batch->skipped);
  show_progress (self, batch, sum);
  set_running (self, FALSE);
}

/* The file in hand is finished first. */
static void
on_response (Dialog *self, int response)
{
  if (self->is_running && response != GTK_RESPONSE_HELP)
    {
      self->is_canceled = TRUE;
      gtk_widget_set_sensitive (self->close, FALSE);
    }
}

static void
build_window (Dialog *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 BORDER, "border-width", BORDER, "vexpand", TRUE, NULL);

  self->window = gimp_dialog_new (_ ("Frostwave Batch"), "frostwave-batch", NULL, 0, fw_manual_open,
                                  "batches", _ ("_Close"), GTK_RESPONSE_CLOSE, _ ("_Start"),
                                  GTK_RESPONSE_OK, NULL);
  self->close = gtk_dialog_get_widget_for_response (GTK_DIALOG (self->window), GTK_RESPONSE_CLOSE);
  self->form = gtk_box_new (GTK_ORIENTATION_VERTICAL, FW_SPACING);
  self->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "ellipsize",
                                 PANGO_ELLIPSIZE_MIDDLE, NULL);
  self->report = build_report (self);
  build_form (self);
  gtk_container_add (GTK_CONTAINER (box), self->form);
  gtk_container_add (GTK_CONTAINER (box), self->progress);
  gtk_container_add (GTK_CONTAINER (box), self->report);
  gtk_container_add (GTK_CONTAINER (gtk_dialog_get_content_area (GTK_DIALOG (self->window))), box);
  gtk_widget_show_all (box);
  gtk_widget_hide (self->progress);
  gtk_widget_hide (self->report);
  gtk_window_set_default_size (GTK_WINDOW (self->window), WIDTH, -1);
  gimp_window_set_transient (GTK_WINDOW (self->window));
  g_signal_connect_swapped (self->window, "response", G_CALLBACK (on_response), self);
  g_signal_connect (self->window, "delete-event", G_CALLBACK (gtk_true), NULL);
}

gboolean
fw_batch_dialog (GimpProcedureConfig *config)
{
  Dialog   self = { .config = config };
  gboolean has_run = FALSE;

  gimp_ui_init ("frostwave");
  self.labels = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  build_window (&self);
  follow_effect (&self);
  g_signal_connect_swapped (config, "notify::effect", G_CALLBACK (follow_effect), &self);
  for (; gimp_dialog_run (GIMP_DIALOG (self.window)) == GTK_RESPONSE_OK; has_run = TRUE)
    run_batch (&self);
  g_signal_handlers_disconnect_by_data (config, &self);
  gtk_widget_destroy (self.window);
  g_object_unref (self.labels);
  return has_run;
}
