/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>
#include <math.h>
#include <string.h>

#include "gimp/apply/inputs.h"
#include "gimp/effects/effects.h"
#include "gimp/effects/game-art.h"
#include "gimp/ui/canvas/editor.h"
#include "gimp/ui/canvas/paint.h"
#include "gimp/ui/snow/sheet-editor.h"
#include "gimp/ui/widgets/keys.h"

#define ARGUMENT_KEY "frostwave-argument"
#define IS_LIST_KEY  "frostwave-is-list"

/* Cells that are smaller than this on the screen get no grid, which would hide them. */
static const double SMALLEST_SHOWN = 7;
/* The grid is this opaque, and fainter while the pointer is elsewhere. */
static const double GRID_OPACITY = 0.85, IDLE_OPACITY = 0.5;
static const double MARK_RADIUS = 5;

struct FwSheetEditor
{
  FwPreviewDialog *dialog;
  FwCanvas        *canvas;
  FwMarks         *pins;
  GtkToggleButton *tool, *eyedropper; /* the second is the one that is down, or NULL */
  gboolean         has_pointer;
};

static void
editor_free (gpointer data)
{
  g_object_unref (((FwSheetEditor *) data)->pins);
  g_free (data);
}

static FwGrid
get_grid (const FwSheetEditor *self)
{
  FwGrid grid = fw_game_art_grid (self->dialog->config);

  if (grid.width || grid.height)
    {
      grid.width = grid.width ? grid.width : MAX (self->dialog->width - 2 * grid.margin, 1);
      grid.height = grid.height ? grid.height : MAX (self->dialog->height - 2 * grid.margin, 1);
    }
  return grid;
}

static GeglRectangle
cell_at (FwGrid grid, FwPoint at)
{
  const int across = grid.width + grid.spacing, down = grid.height + grid.spacing;

  return (GeglRectangle) { grid.margin + (int) MAX (at.x - grid.margin, 0) / across * across,
                           grid.margin + (int) MAX (at.y - grid.margin, 0) / down * down,
                           grid.width, grid.height };
}

static FwPoint
pin_place (const FwSheetEditor *self, int index)
{
  return (FwPoint) { fw_marks_get (self->pins, index, FW_KEY_X),
                     fw_marks_get (self->pins, index, FW_KEY_Y) };
}

static GeglBuffer *
get_pixels (const FwSheetEditor *self)
{
  return fw_input_pixels (self->dialog->draft.drawables[0], self->dialog->draft.editing);
}

static gboolean
has_snow (const FwSheetEditor *self, GeglRectangle cell)
{
  const FwRequest       *request = &self->dialog->draft;
  g_autoptr (FwRenderer) renderer = fw_renderer_new (request, request->drawables[0],
                                                     get_pixels (self), NULL);
  g_autoptr (GeglBuffer) mask = NULL;
  g_autofree guint8     *row = NULL;
  gboolean               found = FALSE;

  gegl_rectangle_intersect (&cell, &cell, gegl_buffer_get_extent (renderer->source));
  gegl_node_set (renderer->node, "render", FW_SNOW_MASK, NULL);
  mask = fw_render_probe (renderer, &cell, NULL);
  row = g_new (guint8, cell.width);
  for (int y = cell.y; mask && y < cell.y + cell.height; y++)
    {
      gegl_buffer_get (mask, GEGL_RECTANGLE (cell.x, y, cell.width, 1), 1, babl_format ("Y' u8"),
                       row, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
      for (int x = 0; x < cell.width; x++)
        found |= row[x] > G_MAXUINT8 / 2;
    }
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the analyzer does not see g_autofree */
  return found;
}

/* The pin of the cell at a point of the layer or, on an atlas, the one under the pointer. */
static int
find_pin (const FwSheetEditor *self, FwPoint at)
{
  const FwGrid grid = get_grid (self);

  for (int i = 0; i < fw_marks_count (self->pins); i++)
    {
      const FwPoint pin = pin_place (self, i);

      if (grid.width ? cell_at (grid, pin).x == cell_at (grid, at).x &&
                           cell_at (grid, pin).y == cell_at (grid, at).y :
                       hypot (pin.x - at.x, pin.y - at.y) * fw_canvas_get_zoom (self->canvas) <=
                           FW_HANDLE_REACH)
        return i;
    }
  return -1;
}

/* The first click gives a cell the opposite of what it has, and the next gives it back to the
 * guess. A sprite of an atlas goes from bare to snowy, and then back. */
static void
overrule (FwSheetEditor *self, FwPoint at)
{
  const FwGrid grid = get_grid (self);
  const int    pin = find_pin (self, at);

  if (pin >= 0)
    {
      fw_marks_select (self->pins, pin);
      if (grid.width || fw_marks_get (self->pins, pin, FW_KEY_SNOW) != 0)
        fw_marks_remove (self->pins);
      else
        fw_marks_set (self->pins, FW_KEY_SNOW, 1);
      return;
    }

  const gboolean wants_snow = grid.width && ! has_snow (self, cell_at (grid, at));

  if (fw_marks_add (self->pins, floor (at.x) + 0.5, floor (at.y) + 0.5))
    fw_marks_set (self->pins, FW_KEY_SNOW, wants_snow);
  else
    gtk_widget_error_bell (GTK_WIDGET (self->canvas));
}

static void
pick_color (FwSheetEditor *self, FwPoint at)
{
  const char            *name = g_object_get_data (G_OBJECT (self->eyedropper), ARGUMENT_KEY);
  g_autoptr (GeglBuffer) pixels = get_pixels (self);
  g_autofree char       *old = NULL, *color = NULL, *text = NULL;
  guint8                 rgba[4];

  gegl_buffer_get (pixels, GEGL_RECTANGLE ((int) at.x, (int) at.y, 1, 1), 1,
                   fw_swatch_format (pixels), rgba, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  g_object_get (self->dialog->config, name, &old, NULL);
  color = fw_swatch_text ((FwSwatch) { rgba[0], rgba[1], rgba[2] });
  text = old && *old && g_object_get_data (G_OBJECT (self->eyedropper), IS_LIST_KEY) ?
             g_strjoin (" ", old, color, NULL) :
             g_strdup (color);
  if (rgba[3] == 0 || fw_swatches_parse (text, FW_MAX_SWATCHES, &(FwSwatches) { 0 }, NULL) != FW_OK)
    {
      gtk_widget_error_bell (GTK_WIDGET (self->canvas));
      return;
    }
  if (! old || ! strstr (old, color))
    g_object_set (self->dialog->config, name, text, NULL);
  gtk_toggle_button_set_active (self->eyedropper, FALSE);
}

static gboolean
has_pointer (const FwSheetEditor *self)
{
  return self->eyedropper || gtk_toggle_button_get_active (self->tool);
}

static gboolean
press (FwSheetEditor *self, const GdkEventButton *event)
{
  const FwPoint at = fw_canvas_to_layer (self->canvas, (FwPoint) { event->x, event->y });

  if (! has_pointer (self))
    return GDK_EVENT_PROPAGATE;
  if (event->type != GDK_BUTTON_PRESS || event->button != GDK_BUTTON_PRIMARY || at.x < 0 ||
      at.y < 0 || at.x >= self->dialog->width || at.y >= self->dialog->height)
    return GDK_EVENT_STOP;
  (self->eyedropper ? pick_color : overrule) (self, at);
  return GDK_EVENT_STOP;
}

static gboolean
track (FwSheetEditor *self, const GdkEvent *event)
{
  const gboolean is_inside = event->type == GDK_MOTION_NOTIFY;

  if (self->has_pointer != is_inside)
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  self->has_pointer = is_inside;
  if (! is_inside || ! has_pointer (self))
    return GDK_EVENT_PROPAGATE;
  fw_canvas_set_cursor (self->canvas, self->eyedropper ? "crosshair" : "pointer");
  return GDK_EVENT_STOP;
}

static void
trace_cell (const FwSheetEditor *self, cairo_t *cr, GeglRectangle cell)
{
  const FwPoint from = fw_canvas_to_widget (self->canvas, (FwPoint) { cell.x, cell.y });
  const FwPoint to =
      fw_canvas_to_widget (self->canvas,
                           (FwPoint) { MIN (cell.x + cell.width, self->dialog->width),
                                       MIN (cell.y + cell.height, self->dialog->height) });

  cairo_rectangle (cr, round (from.x) - 0.5, round (from.y) - 0.5, round (to.x) - round (from.x),
                   round (to.y) - round (from.y));
}

/* Only the cells that show, in a color that neither snow nor grass has. */
static void
draw_grid (const FwSheetEditor *self, cairo_t *cr, FwGrid grid)
{
  GtkWidget          *widget = GTK_WIDGET (self->canvas);
  const GeglRectangle first = cell_at (grid, fw_canvas_to_layer (self->canvas, (FwPoint) { 0, 0 }));
  const FwPoint       end = fw_canvas_to_layer (self->canvas,
                                                (FwPoint) { gtk_widget_get_allocated_width (widget),
                                                            gtk_widget_get_allocated_height (widget) });

  cairo_new_path (cr);
  for (int y = first.y; y < MIN (end.y, self->dialog->height - grid.margin);
       y += grid.height + grid.spacing)
    for (int x = first.x; x < MIN (end.x, self->dialog->width - grid.margin);
         x += grid.width + grid.spacing)
      trace_cell (self, cr, (GeglRectangle) { x, y, grid.width, grid.height });
  cairo_set_source_rgba (cr, 0.9, 0.1, 0.7, self->has_pointer ? GRID_OPACITY : IDLE_OPACITY);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static gboolean
draw (FwSheetEditor *self, cairo_t *cr)
{
  const FwGrid grid = get_grid (self);

  if (MIN (grid.width, grid.height) * fw_canvas_get_zoom (self->canvas) >= SMALLEST_SHOWN)
    draw_grid (self, cr, grid);
  for (int i = 0; i < fw_marks_count (self->pins); i++)
    {
      const gboolean is_snowy = fw_marks_get (self->pins, i, FW_KEY_SNOW) != 0;
      const FwInk    ink = is_snowy ? FW_INK_CHOSEN : FW_INK_BARE;

      if (grid.width)
        {
          trace_cell (self, cr, cell_at (grid, pin_place (self, i)));
          fw_paint_line (cr, ink, 1, ! is_snowy);
        }
      fw_paint_handle (cr, fw_canvas_to_widget (self->canvas, pin_place (self, i)),
                       is_snowy ? FW_SHAPE_TRIANGLE : FW_SHAPE_SQUARE, MARK_RADIUS, ink);
    }
  return GDK_EVENT_PROPAGATE;
}

FwSheetEditor *
fw_sheet_editor_new (FwPreviewDialog *dialog)
{
  FwSheetEditor *self = g_new0 (FwSheetEditor, 1);
  FwCanvas      *canvas = fw_preview_get_canvas (dialog->preview);

  *self = (FwSheetEditor) { dialog, canvas,
                            .pins = fw_marks_new (dialog->config, &fw_cell_pin_list, dialog->width,
                                                  dialog->height) };
  g_object_set_data_full (G_OBJECT (canvas), "sheet-editor", self, editor_free);
  g_signal_connect_swapped (canvas, "button-press-event", G_CALLBACK (press), self);
  g_signal_connect_swapped (canvas, "motion-notify-event", G_CALLBACK (track), self);
  g_signal_connect_swapped (canvas, "leave-notify-event", G_CALLBACK (track), self);
  g_signal_connect_data (canvas, "draw", G_CALLBACK (draw), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (dialog->config, "notify", G_CALLBACK (gtk_widget_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
  return self;
}

/* The tool is taken up when the picture becomes a sheet, and put down when it stops being one. */
static void
offer_tool (FwSheetEditor *self)
{
  const gboolean is_sheet = get_grid (self).width ||
                            fw_request_number (&self->dialog->draft, "islands");

  if (is_sheet == gtk_widget_get_visible (GTK_WIDGET (self->tool)))
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->tool), is_sheet);
  if (is_sheet)
    gtk_toggle_button_set_active (self->tool, TRUE);
  else if (gtk_toggle_button_get_active (self->tool))
    gtk_toggle_button_set_active (
        g_slist_last (gtk_radio_button_get_group (GTK_RADIO_BUTTON (self->tool)))->data, TRUE);
}

static void
give_hint (FwSheetEditor *self)
{
  fw_preview_set_hint (self->dialog->preview,
                       gtk_toggle_button_get_active (self->tool) ?
                           _ ("Click a cell to take its snow off, or to give it a cap.") :
                           NULL);
}

void
fw_sheet_editor_add_choice (FwSheetEditor *self, GtkWidget *tools)
{
  GtkWidget *tool = fw_row_add_choice (tools, _ ("Cell"),
                                       _ ("A click takes the snow off a cell or sprite, or gives "
                                          "it a cap. Another takes that back"));

  self->tool = GTK_TOGGLE_BUTTON (tool);
  fw_keys_want_mnemonic (tool, NULL);
  fw_keys_want_shortcut (tool, "<Primary>t");
  gtk_widget_show_all (tool);
  g_object_set (tool, "no-show-all", TRUE, "visible", FALSE, NULL);
  g_signal_connect_swapped (self->dialog->config, "notify", G_CALLBACK (offer_tool), self);
  g_signal_connect_swapped (tool, "toggled", G_CALLBACK (give_hint), self);
  offer_tool (self);
}

static void
toggle_eyedropper (GtkToggleButton *button, FwSheetEditor *self)
{
  if (self->eyedropper && self->eyedropper != button)
    gtk_toggle_button_set_active (self->eyedropper, FALSE);
  self->eyedropper = gtk_toggle_button_get_active (button) ? button : NULL;
  fw_notices_set (fw_preview_get_notices (self->dialog->preview), FW_NOTICE_EYEDROPPER,
                  self->eyedropper ?
                      atk_object_get_name (gtk_widget_get_accessible (GTK_WIDGET (button))) :
                      NULL);
}

GtkWidget *
fw_sheet_editor_eyedropper_new (FwSheetEditor *self, const char *name, gboolean is_list,
                                const char *label, const char *accelerator)
{
  GtkWidget *button = fw_icon_button_new (GTK_TYPE_TOGGLE_BUTTON, GIMP_ICON_COLOR_PICK_FROM_SCREEN,
                                          label, accelerator);

  g_object_set_data (G_OBJECT (button), ARGUMENT_KEY, (gpointer) name);
  g_object_set_data (G_OBJECT (button), IS_LIST_KEY, is_list ? button : NULL);
  g_signal_connect (button, "toggled", G_CALLBACK (toggle_eyedropper), self);
  return button;
}
