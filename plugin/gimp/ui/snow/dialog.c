/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog of Snow Cover. */

#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/apply/inputs.h"
#include "gimp/effects/effects.h"
#include "gimp/effects/last-layer.h"
#include "gimp/ui/canvas/history.h"
#include "gimp/ui/choosers/choosers.h"
#include "gimp/ui/dialogs.h"
#include "gimp/ui/preview-dialog.h"
#include "gimp/ui/preview/surroundings.h"
#include "gimp/ui/snow/brush.h"
#include "gimp/ui/snow/game-art.h"
#include "gimp/ui/snow/model-line.h"
#include "gimp/ui/snow/overlay.h"
#include "gimp/ui/snow/pin-editor.h"
#include "gimp/ui/widgets/dial.h"

enum
{
  DIAL_SIZE = 64,
};

/* An argument that is automatic while it is negative, with a slider that then shows the choice. */
typedef struct
{
  FwPreviewDialog *dialog;
  const char      *name;
  double           factor;
  size_t           fact; /* its offset in FwSceneFacts */
  GtkWidget       *slider, *check;
  gboolean         is_showing;
} Automatic;

static double
chosen_value (const Automatic *self)
{
  const FwSceneFacts facts = fw_preview_get_facts (self->dialog->preview);

  return MAX (0, G_STRUCT_MEMBER (double, &facts, self->fact));
}

static void
show_automatic (Automatic *self)
{
  const gboolean is_automatic = fw_request_number (&self->dialog->draft, self->name) < 0;

  self->is_showing = TRUE;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->check), is_automatic);
  gtk_widget_set_sensitive (self->slider, ! is_automatic);
  if (is_automatic)
    fw_form_slider_show (self->slider, chosen_value (self) * self->factor);
  self->is_showing = FALSE;
}

static void
toggle_automatic (GtkToggleButton *check, Automatic *self)
{
  const double shown = gtk_adjustment_get_value (fw_slider_adjustment (self->slider));

  if (! self->is_showing)
    g_object_set (self->dialog->config, self->name,
                  gtk_toggle_button_get_active (check) ? -1 : shown / self->factor, NULL);
}

static GtkWidget *
add_automatic (Automatic made, const char *tooltip, const char *auto_name, const char *auto_tooltip)
{
  Automatic       *self = g_memdup2 (&made, sizeof made);
  g_autofree char *signal = g_strconcat ("notify::", self->name, NULL);

  self->slider = fw_form_slider_new (self->dialog->form, self->name, self->factor, tooltip);
  self->check = gtk_check_button_new_with_label (_ ("Auto"));
  fw_control_describe (self->check, self->check, auto_name, auto_tooltip);
  g_object_set_data_full (G_OBJECT (self->check), "automatic", self, g_free);
  g_signal_connect (self->check, "toggled", G_CALLBACK (toggle_automatic), self);
  g_signal_connect_swapped (self->dialog->config, signal, G_CALLBACK (show_automatic), self);
  g_signal_connect_swapped (self->dialog->preview, "analyzed", G_CALLBACK (show_automatic), self);
  show_automatic (self);
  return fw_form_add_row (self->dialog->form,
                          fw_row_new (FW_SPACING, self->slider, self->check, NULL));
}

/* A dial for the argument @angle, beside its slider and that of @other. */
static GtkWidget *
add_dial (FwForm *form, const char *angle, const char *other, const char *name)
{
  GtkWidget *slider = fw_form_slider_new (form, angle, 1, NULL);
  GtkWidget *sliders = gtk_box_new (GTK_ORIENTATION_VERTICAL, FW_ROW_SPACING);
  GtkWidget *dial = fw_dial_new (fw_slider_adjustment (slider), DIAL_SIZE);

  g_object_bind_property (slider, "sensitive", dial, "sensitive", G_BINDING_DEFAULT);
  gtk_widget_set_valign (sliders, GTK_ALIGN_CENTER);
  gtk_container_add (GTK_CONTAINER (sliders), slider);
  gtk_container_add (GTK_CONTAINER (sliders), fw_form_slider_new (form, other, 1, NULL));
  fw_control_describe (dial, NULL, name,
                       _ ("Drag the arrow's tail to where it comes from. Ctrl snaps to 15°"));
  fw_form_add_row (form, fw_row_new (FW_SPACING, sliders, dial, NULL));
  return slider;
}

/* Says what an automatic surface came to, in its own row of the list. */
static void
name_surface (FwPreview *preview, GtkComboBox *combo)
{
  const FwChoice *choices = fw_params_find (&fw_snow_params, "surface")->choices;
  const FwSurface surface = fw_preview_get_facts (preview).surface;
  const gboolean  is_known = gtk_combo_box_get_active (combo) == FW_SURFACE_AUTO &&
                            surface != FW_SURFACE_AUTO;
  g_autofree char *label = g_strdup_printf (_ ("Auto: %s"), _ (choices[surface].label));
  GtkTreeIter      first;
  int              column;

  g_object_get (combo, "label-column", &column, NULL);
  gtk_tree_model_get_iter_first (gtk_combo_box_get_model (combo), &first);
  gtk_list_store_set (GTK_LIST_STORE (gtk_combo_box_get_model (combo)), &first, column,
                      is_known ? label : _ (choices[FW_SURFACE_AUTO].label), -1);
}

/* Unlike a condition, this goes by the choice and not by its outcome, which a map would change. */
static gboolean
takes_map (GBinding *binding, const GValue *surface, GValue *sensitive, gpointer data)
{
  static const char *const surfaces[] = { "auto", "normal-map", "height-map", NULL };

  g_value_set_boolean (sensitive, g_strv_contains (surfaces, g_value_get_string (surface)));
  return TRUE;
}

static void
add_for_side_view (FwForm *form, const char *name)
{
  fw_form_add_condition (form, fw_form_add (form, name), "view {side}");
}

static void
add_main (FwPreviewDialog *dialog)
{
  const FwParam *surface = fw_params_find (&fw_snow_params, "surface");
  FwForm        *form = dialog->form;
  GtkWidget     *combo = gimp_prop_choice_combo_box_new (dialog->config, surface->name);

  fw_form_add (form, "level");
  add_for_side_view (form, "wetness");
  fw_form_add_condition (form,
                         gtk_widget_get_parent (gtk_widget_get_parent (add_dial (form, "direction",
                                                                                 "tilt",
                                                                                 _ ("Snow dial")))),
                         "view {side}");
  add_automatic ((Automatic) { dialog, "depth", 1, .fact = offsetof (FwSceneFacts, depth) },
                 _ ("Size of the piles. 0 gives none"), _ ("Automatic depth"),
                 _ ("Choose the depth from the size of the picture"));
  fw_form_add (form, "color");
  fw_form_add_labeled (form, combo, _ (surface->label), _ (surface->help));
  g_signal_connect (dialog->preview, "analyzed", G_CALLBACK (name_surface), combo);
  g_object_bind_property_full (dialog->config, "surface", fw_map_chooser_add (form, &dialog->draft),
                               "sensitive", G_BINDING_SYNC_CREATE, takes_map, NULL, NULL, NULL);
  fw_form_add (form, "map-flip-y");
}

static GtkWidget *
add_section_if (FwForm *form, const char *condition, const char *title, const char *tooltip)
{
  GtkWidget *section = GTK_WIDGET (fw_form_add_section (form, title, tooltip));

  fw_form_add_condition (form, section, condition);
  return section;
}

static GtkWidget *
add_for_piles (FwForm *form, const char *name)
{
  GtkWidget *row = fw_form_add (form, name);

  fw_form_add_condition (form, row, "depth");
  fw_form_add_condition (form, row, "view {side}");
  return row;
}

static void
add_look (FwForm *form)
{
  fw_form_add_section (form, _ ("Light and grain"), _ ("How the snow is lit, and how lumpy it is"));
  fw_form_add_condition (form, add_dial (form, "light-direction", "shading", _ ("Light dial")),
                         "shading");
  fw_form_add (form, "roughness");
  add_for_side_view (form, "smoothing");
  add_for_side_view (form, "ledges");
  fw_form_add (form, "seed");
  add_for_piles (form, "cap-edge");

  fw_form_add_section (form, _ ("Icicles and flakes"), _ ("Hanging ice and falling snow"));
  add_for_piles (form, "icicles");
  fw_form_add_condition (form, add_for_piles (form, "icicle-length"), "icicles");
  fw_form_add (form, "flakes");
  fw_form_add_condition (form, fw_form_add (form, "flake-size"), "flakes");
  fw_form_add_condition (form, fw_form_add (form, "flake-blur"), "flakes");
}

static void
add_photo (FwPreviewDialog *dialog)
{
  FwForm *form = dialog->form;

  add_section_if (form, "surface {photo}", _ ("Photo"), _ ("A photo's light, horizon and model"));
  fw_form_add (form, "overcast");
  if (gimp_drawable_is_indexed (dialog->draft.drawables[0]))
    fw_form_add_row (form, g_object_new (GTK_TYPE_LABEL, "label",
                                         _ ("For soft snow, clouds and the scene model, convert "
                                            "the image to RGB."),
                                         "xalign", 0.0, "wrap", TRUE, "max-width-chars", 30, NULL));
  else
    {
      fw_form_add_condition (form, fw_form_add (form, "chill"), "! pixel-art");
      fw_form_add_condition (form, fw_form_add (form, "tracks"), "guide");
      fw_form_add (form, "model");
    }
  add_automatic ((Automatic) { dialog, "horizon", dialog->height,
                               .fact = offsetof (FwSceneFacts, horizon) },
                 _ ("Where the ground ends, from the top. You can also drag the "
                    "line in the preview"),
                 _ ("Automatic horizon"), _ ("Find the horizon in the photo"));
}

static void
grow_canvas (GObject *config)
{
  g_object_set (config, "grow-canvas", TRUE, NULL);
}

static void
add_room (FwPreviewDialog *dialog)
{
  GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (dialog->config),
                                                   "grow-canvas");
  GtkWidget  *remedy = gtk_button_new_with_label (g_param_spec_get_nick (spec));

  GtkWidget *section = add_section_if (dialog->form, "! surface {photo}", _ ("Room for piles"),
                                       _ ("What happens to snow that stands outside the layer"));
  fw_form_add_condition (dialog->form, section, "view {side}");
  add_for_piles (dialog->form, "grow-layer");
  fw_form_add_condition (dialog->form, add_for_piles (dialog->form, spec->name), "grow-layer");

  fw_control_describe (remedy, remedy, g_param_spec_get_nick (spec), g_param_spec_get_blurb (spec));
  g_signal_connect_swapped (remedy, "clicked", G_CALLBACK (grow_canvas), dialog->config);
  fw_notices_add_remedy (fw_preview_get_notices (dialog->preview), FW_NOTICE_CUT_OFF, remedy);
}

/* The views, and under them a row of what the pointer can do. */
static void
add_toolbars (FwPreviewDialog *dialog, FwSheetEditor *sheet)
{
  static const char *const placed[] = { "pins", "strokes", "cell-pins", "horizon", NULL };
  FwBrush                 *brush;
  FwEditor                *editor;
  GtkWidget               *tools, *row;

  fw_preview_add_view (dialog->preview, FW_SNOW_MASK, _ ("Coverage"),
                       _ ("Show where snow lies, in white"));
  fw_preview_add_view (dialog->preview, FW_SNOW_BARE_NORMALS, _ ("Normals"),
                       _ ("Show which way each part faces: green is up, red is right"));
  fw_overlay_add (dialog);

  fw_surroundings_offer (dialog->preview, dialog->draft.drawables[0]);

  brush = fw_brush_new (dialog);
  editor = fw_pin_editor_new (dialog->preview, dialog->marks, dialog->config, dialog->width,
                              dialog->height);
  tools = fw_pin_editor_kinds_new (editor);
  fw_brush_add_choices (brush, tools);
  fw_sheet_editor_add_choice (sheet, tools);
  row = fw_row_new (FW_SPACING, tools,
                    fw_brush_options_new (brush,
                                          fw_editor_buttons_new (editor, _ ("Add a pin"),
                                                                 _ ("Remove the selected pin"))),
                    NULL);
  gtk_box_pack_end (GTK_BOX (row), fw_history_new (dialog->window, dialog->config, placed), FALSE,
                    FALSE, 0);
  if (! gimp_selection_is_empty (dialog->draft.image))
    gtk_container_add (GTK_CONTAINER (row), fw_brush_selection_button_new (brush));
  gtk_container_add_with_properties (GTK_CONTAINER (dialog->preview), row, "position", 1, NULL);
}

gboolean
fw_snow_dialog (FwRequest *request)
{
  const FwDetection found = fw_last_layer_recognize (request);
  FwPreviewDialog   dialog;
  FwSheetEditor    *sheet;
  gboolean          accepted;
  FwModelLine      *model;

  fw_brush_take_selection (request);
  fw_preview_dialog_init (&dialog, request, _ ("Snow Cover"), &fw_pin_list,
                          _ ("Click an object to pin it, or choose a brush and drag."));
  sheet = fw_sheet_editor_new (&dialog);
  add_toolbars (&dialog, sheet);
  model = fw_model_line_new (&dialog);
  add_main (&dialog);
  fw_game_art_add_sections (&dialog, sheet, &found);
  add_look (dialog.form);
  add_photo (&dialog);
  add_room (&dialog);
  accepted = fw_preview_dialog_run (&dialog);
  fw_model_line_finish (model, accepted);
  if (accepted && fw_check_present (request->drawables, NULL))
    fw_last_layer_remember (request, &found);
  return accepted;
}
