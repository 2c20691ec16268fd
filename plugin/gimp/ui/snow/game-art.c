/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/apply/inputs.h"
#include "gimp/effects/game-art.h"
#include "gimp/ui/snow/game-art.h"

#define FOUND_KEY "frostwave-found"

static char *
describe (const FwDetection *found)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char      *key = fw_swatch_text (found->key), *list = NULL;
  const char *const     views[] = { _ ("side view"), _ ("isometric view"), _ ("top-down view") };

  if (found->is_game_art)
    g_ptr_array_add (parts, g_strdup (views[found->view]));
  if (found->pixel_size > 1)
    g_ptr_array_add (parts, g_strdup_printf (_ ("pixel art enlarged %d times"), found->pixel_size));
  else if (found->is_pixel_art)
    g_ptr_array_add (parts, g_strdup (_ ("pixel art")));
  if (found->grid.width)
    g_ptr_array_add (parts, g_strdup_printf (_ ("cells of %d × %d"), found->grid.width,
                                             found->grid.height));
  if (found->has_islands)
    g_ptr_array_add (parts, g_strdup (_ ("separate sprites")));
  if (found->has_key)
    g_ptr_array_add (parts, g_strdup_printf (_ ("key color %s"), key));
  if (parts->len == 0)
    return NULL;
  g_ptr_array_add (parts, NULL);
  list = g_strjoinv (", ", (char **) parts->pdata);
  return g_strdup_printf (_ ("Found: %s."), list);
}

static void
use_found (GtkButton *button, GObject *config)
{
  g_object_freeze_notify (config);
  fw_game_art_reset (config);
  fw_game_art_fill_in (config, g_object_get_data (G_OBJECT (button), FOUND_KEY));
  g_object_thaw_notify (config);
}

static gboolean
add_findings (FwPreviewDialog *dialog, const FwDetection *found)
{
  g_autofree char *text = describe (found);

  if (! text)
    return FALSE;

  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                                   "hexpand", TRUE, "max-width-chars", 1, NULL);
  GtkWidget *button = fw_icon_button_new (GTK_TYPE_BUTTON, GIMP_ICON_RESET,
                                          _ ("Go back to what was found"), "<Primary>g");

  gimp_label_set_attributes (GTK_LABEL (label), PANGO_ATTR_STYLE, PANGO_STYLE_ITALIC, -1);
  g_object_set_data_full (G_OBJECT (button), FOUND_KEY, g_memdup2 (found, sizeof *found), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (use_found), dialog->config);
  fw_form_add_row (dialog->form, fw_row_new (FW_SPACING, label, button, NULL));
  return TRUE;
}

static void
add_pixel_art (FwPreviewDialog *dialog)
{
  const char *label = _ (fw_params_find (&fw_snow_params, "pixel-art")->label);
  GtkWidget  *forced;

  if (! gimp_drawable_is_indexed (dialog->draft.drawables[0]))
    {
      fw_form_add (dialog->form, "pixel-art");
      fw_form_add_condition (dialog->form, fw_form_add (dialog->form, "pixel-size"), "pixel-art");
      return;
    }
  /* It stands for no argument, so the choice that was last made for other images survives. */
  forced = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "active", TRUE, "sensitive", FALSE,
                         NULL);
  fw_form_add_row (dialog->form,
                   fw_control_describe (forced, NULL, label,
                                        _ ("An indexed image always gets pixel art")));
  fw_form_add (dialog->form, "pixel-size");
}

/* A size above 1 means pixel art to the operation, and must not linger behind a gray slider. */
static void
drop_pixel_size (GObject *config)
{
  gboolean is_pixel_art;

  g_object_get (config, "pixel-art", &is_pixel_art, NULL);
  if (! is_pixel_art)
    g_object_set (config, "pixel-size", 1, NULL);
}

/* A half-typed color is only flagged, and the argument keeps what it had. */
static gboolean
take_colors (GBinding *binding, const GValue *typed, GValue *argument, gpointer most)
{
  g_autoptr (GObject) entry = g_binding_dup_target (binding);
  const gboolean is_valid = fw_swatches_parse (g_value_get_string (typed), GPOINTER_TO_INT (most),
                                               &(FwSwatches) { 0 }, NULL) == FW_OK;

  g_object_set (entry, "secondary-icon-name", is_valid ? NULL : GIMP_ICON_DIALOG_WARNING, NULL);
  g_value_copy (typed, argument);
  return is_valid;
}

static GtkWidget *
add_colors (FwPreviewDialog *dialog, const char *name, int most, GtkWidget *eyedropper)
{
  const FwParam *param = fw_params_find (&fw_snow_params, name);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, "placeholder-text", _ ("None"),
                                   NULL);
  GtkWidget *row = fw_form_add_labeled (dialog->form, entry, _ (param->label), _ (param->help));

  g_object_bind_property_full (dialog->config, name, entry, "text",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, NULL, take_colors,
                               GINT_TO_POINTER (most), NULL);
  gtk_container_add (GTK_CONTAINER (row), eyedropper);
  return row;
}

static void
add_sheet (FwPreviewDialog *dialog, FwSheetEditor *editor)
{
  FwForm *form = dialog->form;

  fw_form_add_section (form, _ ("Sheet"), _ ("The cells of a tileset, or the sprites of an atlas"));
  fw_form_add (form, "cell-width");
  fw_form_add (form, "cell-height");
  fw_form_add (form, "cell-margin");
  fw_form_add (form, "cell-spacing");
  fw_form_add_condition (form, fw_form_add (form, "islands"), "! cell-width");
  add_colors (dialog, "key-color", 1,
              fw_sheet_editor_eyedropper_new (editor, "key-color", FALSE, _ ("Pick the key color"),
                                              "<Primary>j"));
}

static void
add_recoloring (FwPreviewDialog *dialog, FwSheetEditor *editor)
{
  FwForm *form = dialog->form;

  fw_form_add_condition (form,
                         GTK_WIDGET (fw_form_add_section (
                             form, _ ("Colors"),
                             _ ("Colors that turn to snow or stay bare, and a winter tint"))),
                         "! surface {photo}");
  add_colors (dialog, "snow-colors", FW_MAX_SWATCHES,
              fw_sheet_editor_eyedropper_new (editor, "snow-colors", TRUE,
                                              _ ("Pick a color that turns to snow"), "<Primary>i"));
  add_colors (dialog, "bare-colors", FW_MAX_SWATCHES,
              fw_sheet_editor_eyedropper_new (editor, "bare-colors", TRUE,
                                              _ ("Pick a color that stays bare"), "<Primary>u"));
  fw_form_add (form, "chill-sprites");
  fw_form_add_condition (form, fw_form_add (form, "chill"), "chill-sprites");
}

void
fw_game_art_add_style (FwPreviewDialog *dialog)
{
  fw_form_add (dialog->form, "game-art");
  fw_form_add (dialog->form, "view");
  add_pixel_art (dialog);
  g_signal_connect (dialog->config, "notify::pixel-art", G_CALLBACK (drop_pixel_size), NULL);
}

void
fw_game_art_add_sections (FwPreviewDialog *dialog, FwSheetEditor *editor, const FwDetection *found)
{
  FwForm      *form = dialog->form;
  GtkExpander *section = fw_form_add_section (form, _ ("Game art"),
                                              _ ("The view, pixel art, tiles and maps"));

  gtk_expander_set_expanded (section, add_findings (dialog, found));
  fw_game_art_add_style (dialog);
  fw_form_add (form, "tileable");
  fw_form_add (form, "mask-layer");
  fw_form_add (form, "normal-layer");
  add_sheet (dialog, editor);
  add_recoloring (dialog, editor);
}
