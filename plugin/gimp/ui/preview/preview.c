/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/request/errors.h"
#include "gimp/ui/canvas/navigation.h"
#include "gimp/ui/canvas/zoom-bar.h"
#include "gimp/ui/preview/frame-request.h"
#include "gimp/ui/preview/preview.h"
#include "gimp/ui/widgets/controls.h"

#define RENDER_KEY "frostwave-render"

enum
{
  /* A frame that takes longer than this, in milliseconds, starts the spinner. */
  PATIENCE = 250,
  /* A draft that has stood for this many milliseconds is refined. */
  REST = 300,
  /* The view of what OK gives, whichever "render" that is. */
  RENDER_AFTER = FW_RENDER_BEFORE - 1,
};

typedef struct
{
  FwPreviewRenderer *renderer;
  GCancellable      *stop;
  FwFrameRequest     request; /* a thread has this and the frame while it is busy */
  FwFrame            frame;
  gboolean           is_busy;
} Worker;

struct _FwPreview
{
  GtkBox parent;

  FwSubject    subject;
  int          render;
  gboolean     tints;
  double       progress;
  FwSceneFacts facts;

  Worker   quick, exact;
  gboolean is_stale, is_finished;
  guint    start_source, refine_source, spinner_source;

  FwCanvas   *canvas;
  FwNotices   notices;
  GtkWidget  *views, *tools, *spinner, *hint;
  const char *usual_hint;
};

G_DEFINE_FINAL_TYPE (FwPreview, fw_preview, GTK_TYPE_BOX)

static gboolean start_frame (gpointer data);

static void
draw_frame (GTask *task, gpointer preview, gpointer data, GCancellable *stop)
{
  Worker      *worker = data;
  const gint64 start = g_get_monotonic_time ();

  worker->frame = fw_preview_renderer_draw (worker->renderer, &worker->request, stop);
  g_debug ("frame of %d x %d in %" G_GINT64_FORMAT " us", worker->frame.area.width,
           worker->frame.area.height, g_get_monotonic_time () - start);
  g_task_return_boolean (task, TRUE);
}

static gboolean
start_spinner (gpointer data)
{
  FW_PREVIEW (data)->spinner_source = 0;
  gtk_spinner_start (GTK_SPINNER (FW_PREVIEW (data)->spinner));
  return G_SOURCE_REMOVE;
}

static void
start_work (FwPreview *self, Worker *worker, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (self, worker->stop, done, NULL);

  worker->request = fw_frame_request_new (&self->subject, self->canvas, worker == &self->exact);
  worker->request.progress = self->progress;
  worker->request.tints = self->tints;
  if (self->render != RENDER_AFTER)
    worker->request.render = self->render;
  worker->is_busy = TRUE;
  if (! self->spinner_source)
    self->spinner_source = g_timeout_add (PATIENCE, start_spinner, self);
  g_task_set_task_data (task, worker, NULL);
  g_task_run_in_thread (task, draw_frame);
}

static FwFrame
end_work (FwPreview *self, Worker *worker)
{
  worker->is_busy = FALSE;
  fw_frame_request_clear (&worker->request);
  if (! self->quick.is_busy)
    {
      g_clear_handle_id (&self->spinner_source, g_source_remove);
      gtk_spinner_stop (GTK_SPINNER (self->spinner));
    }
  return worker->frame;
}

static void
take_report (FwPreview *self, FwReport report)
{
  g_autoptr (GError) error = NULL;

  /* The check of the settings has more to say about a list or a grid. */
  if (report.status != FW_ERROR_LIST && report.status != FW_ERROR_GRID)
    fw_check_status (report.status, &error);
  fw_notices_set (&self->notices, FW_NOTICE_RENDER, error ? error->message : NULL);
  if (report.facts.surface != self->facts.surface || report.facts.depth != self->facts.depth ||
      report.facts.horizon != self->facts.horizon)
    {
      const gboolean may_grow_otherwise = report.facts.surface != self->facts.surface;

      self->facts = report.facts;
      if (may_grow_otherwise && ! self->is_finished)
        fw_preview_review (self);
      g_signal_emit_by_name (self, "analyzed");
    }
}

static void
show (FwPreview *self, FwFrame *frame)
{
  fw_canvas_show (self->canvas, frame);
  fw_notices_set (&self->notices, FW_NOTICE_CUT_OFF,
                  fw_subject_cuts_off (&self->subject, &frame->content) ?
                      _ ("The dimmed snow lies outside the canvas.") :
                      NULL);
}

static void
show_refined (GObject *preview, GAsyncResult *result, gpointer data)
{
  FwPreview *self = FW_PREVIEW (preview);
  FwFrame    frame = end_work (self, &self->exact);

  if (! g_cancellable_is_cancelled (self->exact.stop) && frame.report.status == FW_OK)
    show (self, &frame);
  cairo_surface_destroy (frame.surface);
}

static gboolean
refine (gpointer data)
{
  FwPreview *self = data;

  if (self->exact.is_busy) /* with a request that it has been told to drop */
    return G_SOURCE_CONTINUE;
  self->refine_source = 0;
  g_cancellable_reset (self->exact.stop);
  start_work (self, &self->exact, show_refined);
  return G_SOURCE_REMOVE;
}

static void
show_frame (GObject *preview, GAsyncResult *result, gpointer data)
{
  FwPreview     *self = FW_PREVIEW (preview);
  const gboolean is_draft = fw_frame_request_is_draft (&self->subject, &self->quick.request);
  FwFrame        frame = end_work (self, &self->quick);

  if (self->is_stale)
    start_frame (self);
  else if (is_draft)
    self->refine_source = g_timeout_add (REST, refine, self);
  show (self, &frame);
  if (frame.has_report)
    take_report (self, frame.report);
}

static gboolean
start_frame (gpointer data)
{
  FwPreview *self = data;

  self->start_source = 0;
  self->is_stale = FALSE;
  if (! self->is_finished && gtk_widget_get_realized (GTK_WIDGET (self->canvas)))
    start_work (self, &self->quick, show_frame);
  return G_SOURCE_REMOVE;
}

void
fw_preview_update (FwPreview *self)
{
  g_cancellable_cancel (self->exact.stop);
  g_clear_handle_id (&self->refine_source, g_source_remove);
  /* Waiting for the idle lets one frame serve all that a preset or a zoom changes. */
  if (self->quick.is_busy)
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
  fw_preview_update (self);
  g_clear_handle_id (&self->start_source, g_source_remove);
  while (self->quick.is_busy || self->exact.is_busy)
    g_main_context_iteration (NULL, TRUE);
  g_clear_pointer (&self->quick.renderer, fw_preview_renderer_free);
  g_clear_pointer (&self->exact.renderer, fw_preview_renderer_free);
  g_clear_object (&self->exact.stop);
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

FwPicture *
fw_preview_get_picture (FwPreview *self)
{
  return self->subject.picture;
}

void
fw_preview_set_view (FwPreview *self, int render, gboolean tints)
{
  self->render = render;
  self->tints = tints;
  fw_preview_update (self);
}

static void
choose_view (GtkToggleButton *button, FwPreview *self)
{
  if (gtk_toggle_button_get_active (button))
    fw_preview_set_view (self, *(const int *) g_object_get_data (G_OBJECT (button), RENDER_KEY),
                         FALSE);
}

GtkWidget *
fw_preview_add_view (FwPreview *self, int render, const char *label, const char *tooltip)
{
  GtkWidget *button = fw_row_add_choice (self->views, label, tooltip);

  g_object_set_data_full (G_OBJECT (button), RENDER_KEY, g_memdup2 (&render, sizeof render),
                          g_free);
  g_signal_connect (button, "toggled", G_CALLBACK (choose_view), self);
  return button;
}

void
fw_preview_add_tool (FwPreview *self, GtkWidget *tool)
{
  gtk_container_add (GTK_CONTAINER (self->tools), tool);
}

static void
fw_preview_class_init (FwPreviewClass *klass)
{
  g_signal_new ("analyzed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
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
  g_object_set (self->tools, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  fw_preview_add_view (self, RENDER_AFTER, _ ("After"), _ ("Show what OK will give"));
  fw_preview_add_view (self, FW_RENDER_BEFORE, _ ("Before"),
                       _ ("Show the layer without the effect"));
}

void
fw_preview_set_hint (FwPreview *self, const char *hint)
{
  g_autofree char *text = g_strconcat (gimp_selection_is_empty (self->subject.request->image) ?
                                           "" :
                                           _ ("Only the selection changes."),
                                       " ", hint ? hint : self->usual_hint, NULL);

  gtk_label_set_text (GTK_LABEL (self->hint), g_strchug (text));
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self->canvas)), text);
}

FwPreview *
fw_preview_new (const FwRequest *request, const char *hint)
{
  FwPreview *self = g_object_new (fw_preview_get_type (), "orientation", GTK_ORIENTATION_VERTICAL,
                                  "spacing", FW_SPACING, NULL);
  GtkWidget *overlay;

  self->subject = (FwSubject) { .request = request };
  self->quick.renderer = fw_preview_renderer_new (request->effect);
  self->exact.renderer = fw_preview_renderer_new (request->effect);
  self->exact.stop = g_cancellable_new ();
  self->canvas = fw_canvas_new (gimp_drawable_get_width (request->drawables[0]),
                                gimp_drawable_get_height (request->drawables[0]));
  g_signal_connect_swapped (self->canvas, "realize", G_CALLBACK (fw_preview_update), self);
  g_signal_connect_swapped (self->canvas, "moved", G_CALLBACK (fw_preview_update), self);
  /* A tooltip here would cover the work, so the hint stands below. */
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->canvas)), _ ("Preview"));
  self->hint = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL);
  self->usual_hint = hint;
  fw_preview_set_hint (self, NULL);
  gimp_label_set_attributes (GTK_LABEL (self->hint), PANGO_ATTR_STYLE, PANGO_STYLE_ITALIC,
                             PANGO_ATTR_SCALE, PANGO_SCALE_SMALL * 1.1, -1);

  fw_navigation_attach (self->canvas);
  overlay = fw_canvas_wrap (self->canvas);
  fw_notices_init (&self->notices, GTK_OVERLAY (overlay));
  gtk_container_add (GTK_CONTAINER (self), fw_row_new (FW_SPACING, self->views, self->tools, NULL));
  gtk_container_add (GTK_CONTAINER (self), overlay);
  gtk_container_add (GTK_CONTAINER (self), fw_row_new (FW_SPACING, self->hint, self->spinner,
                                                       fw_zoom_bar_new (self->canvas), NULL));
  return self;
}
