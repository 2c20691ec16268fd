/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/apply/inputs.h"
#include "gimp/effects/scene.h"
#include "gimp/request/errors.h"
#include "gimp/request/folder.h"
#include "model/errors.h"
#include "model/input.h"
#include "model/model.h"
#include "model/weights.h"
#include "ops/guide.h"
#include "ops/ops.h"

enum
{
  PULSE = 100, /* milliseconds between two moves of the progress bar */
};

/* It lasts as long as the process, so that a batch loads it once. */
static FwModel *
shared_model (void)
{
  static FwModel *model;

  if (! model)
    {
      g_autofree char *own_folder = fw_own_path (NULL);

      model = fw_model_new (own_folder);
    }
  return model;
}

gboolean
fw_scene_takes_guide (GObject *settings, FwSurface surface)
{
  gboolean pixel_art;
  int      cell_width, cell_height;

  g_object_get (settings, "pixel-art", &pixel_art, "cell-width", &cell_width, "cell-height",
                &cell_height, NULL);
  return surface == FW_SURFACE_PHOTO && ! pixel_art && cell_width == 0 && cell_height == 0;
}

/* A dated guide is better than none. */
static gboolean
will_do (const char *guide, GeglBuffer *picture, FwModel *model)
{
  const FwGuideFit fit = fw_guide_fit (guide, picture);

  return fit == FW_GUIDE_CURRENT || (fit == FW_GUIDE_DATED && ! fw_model_check (model, NULL));
}

typedef struct
{
  FwModel *model;
  char    *known;
} Job;

static void
job_free (gpointer data)
{
  g_free (((Job *) data)->known);
  g_free (data);
}

static void
find_guide (GTask *task, gpointer picture, gpointer data, GCancellable *cancellable)
{
  Job                   *job = data;
  g_autoptr (GeglBuffer) small = NULL;
  g_autofree FwGuide    *guide = NULL;
  char                  *text = NULL;
  GError                *error = NULL;

  if (will_do (job->known, picture, job->model))
    {
      g_task_return_pointer (task, g_steal_pointer (&job->known), g_free);
      return;
    }
  if (fw_model_check (job->model, &error))
    {
      small = fw_model_input_shrink (picture);
      guide = fw_model_run (job->model, small, cancellable, &error);
    }
  if (guide && ! (text = fw_guide_pack (guide, picture)))
    fw_check_status (FW_ERROR_MEMORY, &error);
  if (text)
    g_task_return_pointer (task, text, g_free);
  else
    g_task_return_error (task, error);
}

GTask *
fw_scene_start (GeglBuffer *picture, const char *known, GCancellable *cancellable,
                GAsyncReadyCallback done, gpointer data)
{
  /* Only this thread may fetch tiles from GIMP. */
  g_autoptr (GeglBuffer) fetched = gegl_buffer_dup (picture);
  GTask                 *task = g_task_new (fetched, cancellable, done, data);
  const Job              job = { shared_model (), g_strdup (known) };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, find_guide);
  return task;
}

static gboolean
pulse (gpointer data)
{
  gimp_progress_pulse ();
  return G_SOURCE_CONTINUE;
}

void
fw_scene_await (GTask *task)
{
  const guint source = g_timeout_add (PULSE, pulse, NULL);

  gimp_progress_set_text (_ ("Studying the scene"));
  while (! g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (source);
}

static gboolean
run_model (const FwRequest *request, FwRenderer *renderer, GError **error)
{
  g_autoptr (GTask) task = fw_scene_start (renderer->source, NULL, NULL, NULL, NULL);
  g_autofree char  *guide = NULL;

  fw_scene_await (task);
  gimp_progress_set_text (_ (request->effect->title));
  guide = g_task_propagate_pointer (task, error);
  if (guide)
    gegl_node_set (renderer->node, "guide", guide, NULL);
  return guide != NULL;
}

gboolean
fw_scene_provide (const FwRequest *request, FwRenderer *renderer, GError **error)
{
  const FwModelUse       use = gimp_procedure_config_get_choice_id (request->config, "model");
  g_autofree char       *known = NULL;
  g_autoptr (GeglBuffer) analyzed = NULL;
  g_autoptr (GError)     failure = NULL;

  gegl_node_get (renderer->node, "guide", &known, NULL);
  if (use != FW_USE_MODEL_OFF && will_do (known, renderer->source, shared_model ()))
    return TRUE;
  gegl_node_set (renderer->node, "guide", "", NULL);
  if (use == FW_USE_MODEL_REQUIRED && ! fw_model_check (shared_model (), error))
    return FALSE;
  if (use == FW_USE_MODEL_OFF || ! fw_weights_are_installed (&fw_scene_weights))
    return TRUE;

  analyzed = fw_render_probe (renderer, GEGL_RECTANGLE (0, 0, 1, 1), error);
  if (! analyzed)
    return FALSE;
  if (! fw_scene_takes_guide (G_OBJECT (gegl_node_get_gegl_operation (renderer->node)),
                              fw_ops_report (renderer->node).facts.surface))
    return TRUE;
  if (use == FW_USE_MODEL_REQUIRED)
    return run_model (request, renderer, error) && fw_check_present (request->drawables, error);
  if (! run_model (request, renderer, &failure) &&
      ! g_error_matches (failure, FW_MODEL_ERROR, FW_MODEL_ERROR_NO_LIBRARY))
    gimp_message (failure->message);
  return fw_check_present (request->drawables, error);
}
