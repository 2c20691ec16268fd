/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>
#include <math.h>

#include "gimp/effects/strokes.h"
#include "gimp/ui/canvas/paint.h"
#include "gimp/ui/snow/brush.h"
#include "gimp/ui/widgets/keys.h"

/* The first size, as a share of the layer's shorter side, and what [ and ] multiply it by. */
static const double FIRST_SIZE = 0.06, SIZE_STEP = 1.25;
/* A stroke gets a point each time that the pointer has moved by this share of the size. */
static const double SPACING = 0.15;

struct FwBrush
{
  FwPreviewDialog *dialog;
  FwCanvas        *canvas;
  GtkToggleButton *snow, *clear;
  GtkWidget       *slider;
  GArray          *stroke; /* of FwDab; empty unless the button is down */
  FwPoint          pointer;
  gboolean         has_pointer;
};

static void
brush_free (gpointer data)
{
  g_array_unref (((FwBrush *) data)->stroke);
  g_free (data);
}

static gboolean
is_chosen (const FwBrush *self)
{
  return gtk_toggle_button_get_active (self->snow) || gtk_toggle_button_get_active (self->clear);
}

static double
get_size (const FwBrush *self)
{
  return gtk_adjustment_get_value (fw_slider_adjustment (self->slider));
}

static void
report (const FwBrush *self, const GError *error)
{
  fw_notices_set (fw_preview_get_notices (self->dialog->preview), FW_NOTICE_BRUSH,
                  error ? error->message : NULL);
}

/* Continues the stroke to the pointer, if that is more than @least pixels from its end. */
static void
extend (FwBrush *self, double least)
{
  const FwPoint at = fw_canvas_to_layer (self->canvas, self->pointer);
  const FwDab   last = g_array_index (self->stroke, FwDab, self->stroke->len - 1);
  const FwDab   dab = { at.x, at.y, get_size (self) / 2, last.snow, TRUE };

  if (hypot (at.x - last.x, at.y - last.y) > least)
    g_array_append_val (self->stroke, dab);
}

static gboolean
press (FwBrush *self, const GdkEventButton *event)
{
  const FwPoint  at = fw_canvas_to_layer (self->canvas, (FwPoint) { event->x, event->y });
  const gboolean other = (event->state & GDK_SHIFT_MASK) != 0;
  const FwDab    dab = { at.x, at.y, get_size (self) / 2,
                         gtk_toggle_button_get_active (self->snow) != other, FALSE };

  if (! is_chosen (self))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (event->type == GDK_BUTTON_PRESS && event->button == GDK_BUTTON_PRIMARY)
    g_array_append_val (self->stroke, dab);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  return GDK_EVENT_STOP;
}

static gboolean
move (FwBrush *self, const GdkEventMotion *event)
{
  self->pointer = (FwPoint) { event->x, event->y };
  self->has_pointer = TRUE;
  if (! is_chosen (self))
    return GDK_EVENT_PROPAGATE;
  if (self->stroke->len > 0)
    extend (self, MAX (SPACING * get_size (self), 2 / fw_canvas_get_zoom (self->canvas)));
  fw_canvas_set_cursor (self->canvas, "crosshair");
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  return GDK_EVENT_STOP;
}

/* The settings change only now, since each change has the picture analyzed again. */
static gboolean
release (FwBrush *self, const GdkEventButton *event)
{
  g_autoptr (GError) error = NULL;

  if (self->stroke->len == 0 || event->button != GDK_BUTTON_PRIMARY)
    return is_chosen (self);
  self->pointer = (FwPoint) { event->x, event->y };
  extend (self, 0);
  fw_dabs_append (self->dialog->config, self->stroke, self->dialog->width, self->dialog->height,
                  &error);
  report (self, error);
  g_array_set_size (self->stroke, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  return GDK_EVENT_STOP;
}

static gboolean
leave (FwBrush *self)
{
  self->has_pointer = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static gboolean
type (GtkWindow *window, const GdkEventKey *event, FwBrush *self)
{
  GtkWidget   *focus = gtk_window_get_focus (window);
  const double size = get_size (self);

  if (! is_chosen (self) || (GTK_IS_ENTRY (focus) && ! GTK_IS_SPIN_BUTTON (focus)) ||
      (event->keyval != GDK_KEY_bracketleft && event->keyval != GDK_KEY_bracketright))
    return GDK_EVENT_PROPAGATE;
  gtk_adjustment_set_value (fw_slider_adjustment (self->slider),
                            event->keyval == GDK_KEY_bracketleft ? floor (size / SIZE_STEP) :
                                                                   ceil (size * SIZE_STEP));
  return GDK_EVENT_STOP;
}

void
fw_brush_paint (FwCanvas *canvas, cairo_t *cr, const GArray *dabs)
{
  FwPoint last = { 0, 0 };

  if (dabs->len == 0)
    return;
  cairo_push_group (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < dabs->len; i++)
    {
      const FwDab  *dab = &g_array_index (dabs, FwDab, i);
      const FwPoint at = fw_canvas_to_widget (canvas, (FwPoint) { dab->x, dab->y });
      const FwPoint from = dab->join && i > 0 ? last : at;

      if (dab->snow)
        cairo_set_source_rgb (cr, 1, 1, 1);
      else
        cairo_set_source_rgb (cr, 0.45, 0, 0.05);
      cairo_set_line_width (cr, 2 * dab->radius * fw_canvas_get_zoom (canvas));
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, at.x, at.y);
      cairo_stroke (cr);
      last = at;
    }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.55);
}

static gboolean
draw (FwBrush *self, cairo_t *cr)
{
  fw_brush_paint (self->canvas, cr, self->stroke);
  if (is_chosen (self) && self->has_pointer)
    {
      cairo_new_path (cr);
      cairo_arc (cr, self->pointer.x, self->pointer.y,
                 get_size (self) / 2 * fw_canvas_get_zoom (self->canvas), 0, 2 * G_PI);
      fw_paint_line (cr, gtk_toggle_button_get_active (self->snow) ? FW_INK_PLAIN : FW_INK_BARE, 1,
                     FALSE);
    }
  return GDK_EVENT_PROPAGATE;
}

FwBrush *
fw_brush_new (FwPreviewDialog *dialog)
{
  FwBrush         *self = g_new0 (FwBrush, 1);
  FwCanvas        *canvas = fw_preview_get_canvas (dialog->preview);
  const double     side = MAX (2, MIN (dialog->width, dialog->height));
  g_autofree char *label = fw_label_in_pixels (_ ("Size"));

  self->dialog = dialog;
  self->canvas = canvas;
  self->stroke = g_array_new (FALSE, FALSE, sizeof (FwDab));
  self->slider = fw_slider_new (label, _ ("The brush's diameter. [ and ] change it too"),
                                (FwRange) { 1, side, 1, ceil (side / 3) + 1, 0 });
  gtk_adjustment_set_value (fw_slider_adjustment (self->slider), round (FIRST_SIZE * side));
  g_object_set_data_full (G_OBJECT (canvas), "brush", self, brush_free);
  g_signal_connect_swapped (canvas, "button-press-event", G_CALLBACK (press), self);
  g_signal_connect_swapped (canvas, "motion-notify-event", G_CALLBACK (move), self);
  g_signal_connect_swapped (canvas, "button-release-event", G_CALLBACK (release), self);
  g_signal_connect_swapped (canvas, "leave-notify-event", G_CALLBACK (leave), self);
  g_signal_connect_data (canvas, "draw", G_CALLBACK (draw), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (dialog->window, "key-press-event", G_CALLBACK (type), self);
  g_signal_connect_object (fw_slider_adjustment (self->slider), "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), canvas, G_CONNECT_SWAPPED);
  return self;
}

/* The dialog has more controls than there are letters for mnemonics. */
static GtkWidget *
with_shortcut (GtkWidget *button, const char *accelerator)
{
  fw_keys_want_mnemonic (button, NULL);
  fw_keys_want_shortcut (button, accelerator);
  return button;
}

void
fw_brush_add_choices (FwBrush *self, GtkWidget *tools)
{
  GtkWidget *snow = fw_row_add_choice (tools, _ ("Snow brush"), _ ("Drag to lay snow"));
  GtkWidget *clear = fw_row_add_choice (tools, _ ("Clear brush"),
                                        _ ("Drag to clear snow away. Shift swaps the two brushes"));

  self->snow = GTK_TOGGLE_BUTTON (with_shortcut (snow, "<Primary>b"));
  self->clear = GTK_TOGGLE_BUTTON (with_shortcut (clear, "<Primary>e"));
}

static void
remove_strokes (FwBrush *self)
{
  g_object_set (self->dialog->config, "strokes", "", NULL);
  report (self, NULL);
}

static gboolean
is_not_empty (GBinding *binding, const GValue *text, GValue *sensitive, gpointer data)
{
  g_value_set_boolean (sensitive, g_value_get_string (text) && *g_value_get_string (text));
  return TRUE;
}

static void
show_options (GtkToggleButton *button, GtkStack *stack)
{
  gtk_stack_set_visible_child_name (stack,
                                    gtk_toggle_button_get_active (button) ? "brush" : "others");
}

GtkWidget *
fw_brush_options_new (FwBrush *self, GtkWidget *others)
{
  GtkWidget *stack = gtk_stack_new ();
  GtkWidget *remove = fw_icon_button_new (GTK_TYPE_BUTTON, GIMP_ICON_EDIT_CLEAR,
                                          _ ("Remove all strokes"), "<Primary>k");

  g_object_set (self->slider, "hexpand", FALSE, "width-request", 150, NULL);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (remove_strokes), self);
  g_object_bind_property_full (self->dialog->config, "strokes", remove, "sensitive",
                               G_BINDING_SYNC_CREATE, is_not_empty, NULL, NULL, NULL);
  gtk_stack_add_named (GTK_STACK (stack), others, "others");
  gtk_stack_add_named (GTK_STACK (stack), fw_row_new (FW_SPACING, self->slider, remove, NULL),
                       "brush");
  /* The button that comes up says so before the one that goes down. */
  g_signal_connect (self->snow, "toggled", G_CALLBACK (show_options), stack);
  g_signal_connect (self->clear, "toggled", G_CALLBACK (show_options), stack);
  return stack;
}

static void
cover_selection (FwBrush *self)
{
  g_autoptr (GError) error = NULL;

  fw_dabs_cover_selection (self->dialog->config, self->dialog->draft.drawables[0], &error);
  report (self, error);
}

GtkWidget *
fw_brush_selection_button_new (FwBrush *self)
{
  const FwParam *param = fw_params_find (&fw_snow_params, "cover-selection");
  GtkWidget     *button = gtk_button_new_with_label (_ (param->label));

  gtk_label_set_ellipsize (GTK_LABEL (gtk_bin_get_child (GTK_BIN (button))), PANGO_ELLIPSIZE_END);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (cover_selection), self);
  return with_shortcut (fw_control_describe (button, NULL, _ (param->label), _ (param->help)),
                        "<Primary>l");
}

void
fw_brush_take_selection (const FwRequest *request)
{
  if (fw_request_number (request, "cover-selection"))
    fw_dabs_cover_selection (G_OBJECT (request->config), request->drawables[0], NULL);
  g_object_set (request->config, "cover-selection", FALSE, NULL);
}
