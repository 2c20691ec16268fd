#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/errors.h"
#include "gimp/ui/controls.h"
#include "gimp/ui/order.h"
#include "gimp/ui/preview.h"

#define RENDER_KEY "frostwave-render"

enum
{
  /* A frame that takes longer than this, in milliseconds, starts the spinner. */
  PATIENCE = 250,
  /* The view of what OK gives, whichever "render" that is. */
  RENDER_AFTER = FW_RENDER_BEFORE - 1,
};

struct _FwPreview
{
  GtkBox parent;

  FwSubject    subject;
  FwProjector *projector;
  int          render;
  double       progress;
  FwSceneFacts facts;

  FwOrder  order; /* the thread has this and the frame while it is busy */
  FwFrame  frame;
  gboolean is_busy, is_stale, is_finished;
  guint    start_source, spinner_source;

  FwCanvas  *canvas;
  FwNotices  notices;
  GtkWidget *views, *tools, *zoom, *spinner;
};

G_DEFINE_FINAL_TYPE (FwPreview, fw_preview, GTK_TYPE_BOX)

static gboolean start_frame (gpointer data);

static void
draw_frame (GTask *task, gpointer preview, gpointer data, GCancellable *cancellable)
{
  FwPreview   *self = preview;
  const gint64 start = g_get_monotonic_time ();

  self->frame = fw_projector_draw (self->projector, &self->order);
  g_debug ("frame of %d x %d in %" G_GINT64_FORMAT " us", self->frame.area.width,
           self->frame.area.height, g_get_monotonic_time () - start);
  g_task_return_boolean (task, TRUE);
}

static void
take_report (FwPreview *self, FwReport report)
{
  g_autoptr (GError) error = NULL;

  /* The check of the settings has more to say about a list. */
  if (report.status != FW_ERROR_LIST)
    fw_check_status (report.status, &error);
  fw_notices_set (&self->notices, FW_NOTICE_RENDER, error ? error->message : NULL);
  if (report.facts.surface != self->facts.surface || report.facts.depth != self->facts.depth ||
      report.facts.horizon != self->facts.horizon)
    {
      const gboolean may_grow_otherwise = report.facts.surface != self->facts.surface;

      self->facts = report.facts;
      if (may_grow_otherwise && ! self->is_finished)
        fw_preview_review (self);
      g_signal_emit_by_name (self, "analysed");
    }
}

static void
show_frame (GObject *preview, GAsyncResult *result, gpointer data)
{
  FwPreview *self = FW_PREVIEW (preview);
  FwFrame    frame = self->frame;

  self->is_busy = FALSE;
  fw_order_clear (&self->order);
  g_clear_handle_id (&self->spinner_source, g_source_remove);
  gtk_spinner_stop (GTK_SPINNER (self->spinner));
  if (self->is_stale)
    start_frame (self);

  fw_canvas_show (self->canvas, &frame);
  fw_notices_set (&self->notices, FW_NOTICE_CUT_OFF,
                  fw_subject_cuts_off (&self->subject, &frame.content) ?
                      _ ("The dimmed snow lies outside the canvas.") :
                      NULL);
  if (frame.has_report)
    take_report (self, frame.report);
}

static void
start_spinner (gpointer data)
{
  FW_PREVIEW (data)->spinner_source = 0;
  gtk_spinner_start (GTK_SPINNER (FW_PREVIEW (data)->spinner));
}

static gboolean
start_frame (gpointer data)
{
  FwPreview        *self = data;
  g_autoptr (GTask) task = NULL;

  self->start_source = 0;
  self->is_stale = FALSE;
  if (self->is_finished || ! gtk_widget_get_realized (GTK_WIDGET (self->canvas)))
    return G_SOURCE_REMOVE;

  self->order = fw_order_new (&self->subject, self->canvas);
  self->order.progress = self->progress;
  if (self->render != RENDER_AFTER)
    self->order.render = self->render;
  self->is_busy = TRUE;
  self->spinner_source = g_timeout_add_once (PATIENCE, start_spinner, self);
  task = g_task_new (self, NULL, show_frame, NULL);
  g_task_run_in_thread (task, draw_frame);
  return G_SOURCE_REMOVE;
}

void
fw_preview_update (FwPreview *self)
{
  /* Waiting for the idle lets one frame serve all that a preset or a zoom changes. */
  if (self->is_busy)
    self->is_stale = TRUE;
  else if (! self->start_source && ! self->is_finished)
    self->start_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, start_frame, self, NULL);
}

void
fw_preview_review (FwPreview *self)
{
  fw_subject_review (&self->subject, self->facts.surface);
  fw_canvas_set_image (self->canvas, &self->subject.image);
  fw_preview_update (self);
}

void
fw_preview_finish (FwPreview *self)
{
  self->is_finished = TRUE;
  g_clear_handle_id (&self->start_source, g_source_remove);
  while (self->is_busy)
    g_main_context_iteration (NULL, TRUE);
  g_clear_pointer (&self->projector, fw_projector_free);
  fw_subject_clear (&self->subject);
}

void
fw_preview_set_progress (FwPreview *self, double progress)
{
  self->progress = progress;
  fw_preview_update (self);
}

const FwNotices *
fw_preview_get_notices (FwPreview *self)
{
  return &self->notices;
}

FwSceneFacts
fw_preview_get_facts (FwPreview *self)
{
  return self->facts;
}

FwCanvas *
fw_preview_get_canvas (FwPreview *self)
{
  return self->canvas;
}

static void
choose_view (GtkToggleButton *button, FwPreview *self)
{
  if (! gtk_toggle_button_get_active (button))
    return;
  self->render = *(const int *) g_object_get_data (G_OBJECT (button), RENDER_KEY);
  fw_preview_update (self);
}

void
fw_preview_add_view (FwPreview *self, int render, const char *label, const char *tooltip)
{
  GtkWidget *button = fw_row_add_choice (self->views, label, tooltip);

  g_object_set_data_full (G_OBJECT (button), RENDER_KEY, g_memdup2 (&render, sizeof render),
                          g_free);
  g_signal_connect (button, "toggled", G_CALLBACK (choose_view), self);
}

void
fw_preview_add_tool (FwPreview *self, GtkWidget *tool)
{
  gtk_container_add (GTK_CONTAINER (self->tools), tool);
}

static void
follow_canvas (FwPreview *self)
{
  const double     percent = 100 * fw_canvas_get_zoom (self->canvas);
  g_autofree char *text = g_strdup_printf ("%.*f%%", percent < 10 ? 1 : 0, percent);

  if (! g_str_equal (text, gtk_label_get_text (GTK_LABEL (self->zoom))))
    gtk_label_set_text (GTK_LABEL (self->zoom), text);
  fw_preview_update (self);
}

static GtkWidget *
zoom_buttons_new (FwCanvas *canvas)
{
  static const struct
  {
    const char *icon, *name, *accelerator;
    void (*action) (FwCanvas *canvas);
  } buttons[] = {
    { GIMP_ICON_ZOOM_OUT, N_ ("Zoom out"), "<Primary>minus", fw_canvas_zoom_out },
    { GIMP_ICON_ZOOM_IN, N_ ("Zoom in"), "<Primary>plus", fw_canvas_zoom_in },
    { GIMP_ICON_ZOOM_ORIGINAL, N_ ("Actual size"), "<Primary>1", fw_canvas_zoom_original },
    { GIMP_ICON_ZOOM_FIT_BEST, N_ ("Fit in window"), "<Primary>0", fw_canvas_zoom_fit },
  };
  GtkWidget *row = fw_row_new (0, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button = fw_icon_button_new (GTK_TYPE_BUTTON, buttons[i].icon, _ (buttons[i].name),
                                              buttons[i].accelerator);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (buttons[i].action), canvas);
      gtk_container_add (GTK_CONTAINER (row), button);
    }
  return row;
}

static void
fw_preview_class_init (FwPreviewClass *klass)
{
  g_signal_new ("analysed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
fw_preview_init (FwPreview *self)
{
  self->render = RENDER_AFTER;
  self->progress = -1;
  self->views = fw_row_new (0, NULL);
  self->tools = fw_row_new (FW_SPACING, NULL);
  self->spinner = gtk_spinner_new ();
  self->zoom = g_object_new (GTK_TYPE_LABEL, "width-chars", 6, "xalign", 1.0, NULL);
  g_object_set (self->tools, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  fw_preview_add_view (self, RENDER_AFTER, _ ("After"), _ ("Show what OK will give"));
  fw_preview_add_view (self, FW_RENDER_BEFORE, _ ("Before"),
                       _ ("Show the layer without the effect"));
}

FwPreview *
fw_preview_new (const FwRequest *request, const FwListKind *list, const char *hint)
{
  FwPreview *self = g_object_new (fw_preview_get_type (), "orientation", GTK_ORIENTATION_VERTICAL,
                                  "spacing", FW_SPACING, NULL);
  GtkWidget *hint_label = g_object_new (GTK_TYPE_LABEL, "label", hint, "xalign", 0.0, "hexpand",
                                        TRUE, "wrap", TRUE, NULL);
  GtkWidget *overlay;

  self->subject = (FwSubject) { .request = request, .list = list };
  self->projector = fw_projector_new (request->effect);
  self->canvas = fw_canvas_new (gimp_drawable_get_width (request->drawables[0]),
                                gimp_drawable_get_height (request->drawables[0]));
  g_signal_connect_swapped (self->canvas, "realize", G_CALLBACK (fw_preview_update), self);
  g_signal_connect_swapped (self->canvas, "moved", G_CALLBACK (follow_canvas), self);
  /* A tooltip here would cover the work, so the hint stands below. */
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->canvas)), _ ("Preview"));
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self->canvas)), hint);
  gimp_label_set_attributes (GTK_LABEL (hint_label), PANGO_ATTR_STYLE, PANGO_STYLE_ITALIC,
                             PANGO_ATTR_SCALE, PANGO_SCALE_SMALL * 1.1, -1);

  overlay = fw_canvas_wrap (self->canvas);
  fw_notices_init (&self->notices, GTK_OVERLAY (overlay));
  gtk_container_add (GTK_CONTAINER (self), fw_row_new (FW_SPACING, self->views, self->tools, NULL));
  gtk_container_add (GTK_CONTAINER (self), overlay);
  gtk_container_add (GTK_CONTAINER (self),
                     fw_row_new (FW_SPACING, hint_label, self->spinner, self->zoom,
                                 g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, "child",
                                               zoom_buttons_new (self->canvas), NULL),
                                 NULL));
  return self;
}
