/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of presets, with its buttons to save and delete. */

#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/presets/presets.h"
#include "gimp/request/arguments.h"
#include "gimp/ui/choosers/choosers.h"

/* The first row of the list. The presets follow in their order. */
enum
{
  CUSTOM = -1,
};

typedef struct
{
  const FwRequest  *request;
  const FwListKind *list;
  FwMarks          *marks;
  GPtrArray        *presets;
  GObject          *loaded; /* the settings as the preset that is shown left them, or NULL */
  GObject          *found;  /* as it found them, if it was chosen here; or NULL */
  gboolean          is_changing;
  GtkWidget        *combo, *delete, *popover, *name, *confirm, *fault;
} Chooser;

static void
chooser_free (gpointer data)
{
  Chooser *self = data;

  g_clear_pointer (&self->presets, g_ptr_array_unref);
  g_clear_object (&self->loaded);
  g_clear_object (&self->found);
  g_free (self);
}

static const FwPreset *
chosen (const Chooser *self)
{
  const int index = gtk_combo_box_get_active (GTK_COMBO_BOX (self->combo)) + CUSTOM;

  return index > CUSTOM ? self->presets->pdata[index] : NULL;
}

/* Shows a preset's name without loading it. */
static void
show (Chooser *self, int index)
{
  self->is_changing = TRUE;
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->combo), index - CUSTOM);
  self->is_changing = FALSE;
  g_clear_object (&self->loaded);
  g_clear_object (&self->found);
  if (index != CUSTOM)
    self->loaded = gimp_config_duplicate (GIMP_CONFIG (self->request->config));
  gtk_widget_set_sensitive (self->delete, chosen (self) && chosen (self)->is_users);
}

/* The settings that loading a preset would give, or NULL. */
static GimpProcedureConfig *
try_preset (const Chooser *self, const char *name)
{
  GimpProcedureConfig *trial = gimp_config_duplicate (GIMP_CONFIG (self->request->config));

  if (! fw_preset_load (self->request->effect, name, trial, NULL))
    g_clear_object (&trial);
  else
    fw_arguments_fill_in (trial, self->request->effect);
  return trial;
}

static gboolean
is_readable (const Chooser *self, const char *name)
{
  g_autoptr (GimpProcedureConfig) trial = try_preset (self, name);

  return trial != NULL;
}

static gboolean
matches (const Chooser *self, GimpProcedureConfig *trial)
{
  const FwParamTable *table = self->request->effect->table;

  for (int i = 0; i < table->count; i++)
    {
      GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (trial),
                                                       table->params[i].name);

      if (spec && ! fw_property_equal (G_OBJECT (trial), G_OBJECT (self->request->config), spec))
        return FALSE;
    }
  return TRUE;
}

/* Reads the presets again, and shows the one called @name or else one that matches the settings. */
static void
refill (Chooser *self, const char *name)
{
  int named = CUSTOM, matching = CUSTOM;

  self->is_changing = TRUE;
  gtk_combo_box_text_remove_all (GTK_COMBO_BOX_TEXT (self->combo));
  gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (self->combo), _ ("Custom"));
  g_clear_pointer (&self->presets, g_ptr_array_unref);
  self->presets = fw_presets_list (self->request->effect);
  for (int i = 0; i < (int) self->presets->len; i++)
    {
      const FwPreset                 *preset = self->presets->pdata[i];
      g_autoptr (GimpProcedureConfig) trial = try_preset (self, preset->name);

      gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (self->combo), preset->label);
      if (g_strcmp0 (preset->name, name) == 0)
        named = i;
      if (trial && matches (self, trial))
        matching = i;
    }
  show (self, named != CUSTOM ? named : matching);
}

/* An @action makes it a question, which the result answers. */
static gboolean
tell (const Chooser *self, const char *text, const char *action)
{
  GtkWidget *dialog =
      gtk_message_dialog_new (GTK_WINDOW (gtk_widget_get_toplevel (self->combo)), GTK_DIALOG_MODAL,
                              action ? GTK_MESSAGE_QUESTION : GTK_MESSAGE_ERROR,
                              action ? GTK_BUTTONS_CANCEL : GTK_BUTTONS_CLOSE, "%s", text);
  gboolean agreed;

  if (action)
    gtk_dialog_add_button (GTK_DIALOG (dialog), action, GTK_RESPONSE_ACCEPT);
  agreed = gtk_dialog_run (GTK_DIALOG (dialog)) == GTK_RESPONSE_ACCEPT;
  gtk_widget_destroy (dialog);
  return agreed;
}

static void
load (Chooser *self)
{
  const int            index = gtk_combo_box_get_active (GTK_COMBO_BOX (self->combo)) + CUSTOM;
  GimpProcedureConfig *config = self->request->config;
  g_autoptr (GObject)  last = NULL, found = NULL;
  g_autoptr (GError)   error = NULL;

  if (self->is_changing)
    return;
  last = g_steal_pointer (&self->loaded);
  if (chosen (self))
    {
      const char *name = chosen (self)->name;

      if (self->found && is_readable (self, name))
        fw_preset_take_back (self->request->effect, GIMP_PROCEDURE_CONFIG (self->found),
                             GIMP_PROCEDURE_CONFIG (last), config);
      found = gimp_config_duplicate (GIMP_CONFIG (config));
      if (fw_preset_load (self->request->effect, name, config, &error))
        fw_marks_restore_places (self->marks);
    }
  /* A preset that cannot be read stays chosen, so that it can be deleted. */
  show (self, index);
  self->found = g_steal_pointer (&found);
  if (error)
    tell (self, error->message, NULL);
}

/* Placing things is how a preset is used, and where the result goes is no part of one. */
static void
follow_settings (Chooser *self, GParamSpec *spec)
{
  const FwParam *param = fw_params_find (self->request->effect->table, spec->name);

  if (self->loaded && param && ! (param->flags & FW_PARAM_INTERNAL) &&
      ! g_str_equal (spec->name, self->list->property) &&
      ! fw_property_equal (self->loaded, G_OBJECT (self->request->config), spec))
    show (self, CUSTOM);
}

static void
delete_chosen (Chooser *self)
{
  g_autofree char   *question = g_strdup_printf (_ ("Delete the preset \"%s\"?"),
                                                 chosen (self)->label);
  g_autoptr (GError) error = NULL;

  if (! tell (self, question, _ ("_Delete")))
    return;
  if (! fw_preset_delete (self->request->effect, chosen (self)->name, &error))
    tell (self, error->message, NULL);
  refill (self, NULL);
}

static void
save (Chooser *self)
{
  g_autofree char   *name = g_strstrip (g_strdup (gtk_entry_get_text (GTK_ENTRY (self->name))));
  g_autoptr (GError) error = NULL;

  if (fw_preset_save (self->request->effect, name, self->request->config, &error))
    {
      gtk_widget_hide (self->popover);
      refill (self, name);
      return;
    }
  gtk_label_set_text (GTK_LABEL (self->fault), error->message);
  gtk_widget_show (self->fault);
}

static void
follow_name (Chooser *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_entry_get_text (GTK_ENTRY (self->name))));

  gtk_button_set_label (GTK_BUTTON (self->confirm),
                        is_readable (self, name) ? _ ("Replace") : _ ("Save"));
  gtk_widget_hide (self->fault);
}

static void
ask_name (Chooser *self)
{
  if (chosen (self) && chosen (self)->is_users)
    gtk_entry_set_text (GTK_ENTRY (self->name), chosen (self)->name);
  follow_name (self);
  gtk_popover_popup (GTK_POPOVER (self->popover));
  gtk_widget_grab_focus (self->name);
}

static void
add_popover (Chooser *self, GtkWidget *button)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 FW_SPACING, "margin", FW_SPACING, NULL);

  self->popover = gtk_popover_new (button);
  self->name = g_object_new (GTK_TYPE_ENTRY, "max-length", 40, NULL);
  self->confirm = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Save"), "tooltip-text",
                                _ ("Keep the present settings under this name"), NULL);
  self->fault = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 30, "xalign", 0.0,
                              NULL);
  fw_control_describe (self->name, NULL, _ ("Name"), _ ("Scripts can use the preset by this name"));
  gtk_container_add (GTK_CONTAINER (box), fw_row_new (FW_SPACING, gtk_label_new (_ ("Name")),
                                                      self->name, self->confirm, NULL));
  gtk_container_add (GTK_CONTAINER (box), self->fault);
  gtk_container_add (GTK_CONTAINER (self->popover), box);
  gtk_widget_show_all (box);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (ask_name), self);
  g_signal_connect_swapped (self->name, "changed", G_CALLBACK (follow_name), self);
  g_signal_connect_swapped (self->name, "activate", G_CALLBACK (save), self);
  g_signal_connect_swapped (self->confirm, "clicked", G_CALLBACK (save), self);
}

void
fw_preset_chooser_add (FwForm *form, const FwRequest *request, FwMarks *marks,
                       const FwListKind *list)
{
  Chooser   *self = g_new (Chooser, 1);
  GtkWidget *row, *button = fw_icon_button_new (GTK_TYPE_BUTTON, GIMP_ICON_DOCUMENT_SAVE,
                                                _ ("Save as a preset"), "<Primary>s");

  *self = (Chooser) {
    request,
    list,
    marks,
    .combo = gtk_combo_box_text_new (),
    .delete = fw_icon_button_new (GTK_TYPE_BUTTON, GIMP_ICON_EDIT_DELETE, _ ("Delete the preset"),
                                  "<Primary><Shift>d"),
  };
  row = fw_form_add_labeled (form, self->combo, _ ("Preset"), _ ("Ready settings to start from"));
  gtk_container_add (GTK_CONTAINER (row), fw_row_new (0, button, self->delete, NULL));
  g_object_set_data_full (G_OBJECT (row), "chooser", self, chooser_free);
  add_popover (self, button);
  refill (self, NULL);

  g_signal_connect_swapped (self->combo, "changed", G_CALLBACK (load), self);
  g_signal_connect_swapped (self->delete, "clicked", G_CALLBACK (delete_chosen), self);
  g_signal_connect_swapped (request->config, "notify", G_CALLBACK (follow_settings), self);
}
