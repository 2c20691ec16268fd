/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "model/errors.h"
#include "model/input.h"
#include "model/model.h"
#include "model/weights.h"

struct FwModel
{
  char      *library_folder;
  GMutex     lock; /* over the session */
  FwSession *session;
};

FwModel *
fw_model_new (const char *library_folder)
{
  FwModel *self = g_new0 (FwModel, 1);

  self->library_folder = g_strdup (library_folder);
  g_mutex_init (&self->lock);
  return self;
}

void
fw_model_free (FwModel *self)
{
  g_clear_pointer (&self->session, fw_session_free);
  g_mutex_clear (&self->lock);
  g_free (self->library_folder);
  g_free (self);
}

gboolean
fw_model_check (FwModel *self, GError **error)
{
  if (! fw_runtime_load (self->library_folder, error))
    return FALSE;
  if (fw_weights_are_installed (&fw_scene_weights))
    return TRUE;
  g_set_error_literal (error, FW_MODEL_ERROR, FW_MODEL_ERROR_NO_WEIGHTS,
                       _ ("The scene model is not installed."));
  return FALSE;
}

static gpointer
verify (gpointer weights)
{
  return GINT_TO_POINTER (fw_weights_match (&fw_scene_weights, weights));
}

static FwSession *
load (FwModel *self, GError **error)
{
  g_autoptr (GBytes) graph = g_resources_lookup_data ("/frostwave/model/scene.onnx", 0, NULL);
  g_autoptr (GBytes) weights = NULL;
  FwSession         *session = NULL;
  GThread           *verifier;
  int                threads;

  if (! fw_model_check (self, error) || ! (weights = fw_weights_read (&fw_scene_weights, error)))
    return NULL;
  g_object_get (gegl_config (), "threads", &threads, NULL);
  /* Loading keeps only one core busy, and takes about as long as the checksum. */
  verifier = g_thread_new ("frostwave-verify", verify, weights);
  if (g_bytes_get_size (weights) == fw_scene_weights.size)
    session = fw_session_new (fw_runtime_load (self->library_folder, NULL), graph,
                              fw_scene_weights.name, weights, threads, error);
  if (g_thread_join (verifier))
    return session;
  g_clear_pointer (&session, fw_session_free);
  g_clear_error (error);
  g_set_error_literal (error, FW_MODEL_ERROR, FW_MODEL_ERROR_NO_WEIGHTS,
                       _ ("The scene model's file is damaged. Install it again."));
  return NULL;
}

static FwGuide *
quantize (const FwTensor *scene)
{
  const gsize count = (gsize) scene->width * (gsize) scene->height;
  FwGuide    *guide = g_malloc (sizeof (FwGuide) + FW_GUIDE_PLANES * count);

  *guide = (FwGuide) { .width = scene->width, .height = scene->height };
  for (gsize plane = 0; plane < FW_GUIDE_PLANES; plane++)
    {
      const float  low = plane == FW_GUIDE_NORMAL_X || plane == FW_GUIDE_NORMAL_Y ? -1 : 0;
      const float *values = scene->values + plane * count;
      uint8_t     *bytes = (uint8_t *) (guide + 1) + plane * count;

      for (gsize i = 0; i < count; i++)
        bytes[i] = (uint8_t) lrintf (255 * fminf (fmaxf ((values[i] - low) / (1 - low), 0), 1));
      guide->planes[plane] = bytes;
    }
  return guide;
}

FwGuide *
fw_model_run (FwModel *self, GeglBuffer *picture, GCancellable *cancellable, GError **error)
{
  g_autoptr (GMutexLocker) turn = g_mutex_locker_new (&self->lock);
  FwTensor                 image, scene;
  FwGuide                 *guide = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      (! self->session && ! (self->session = load (self, error))))
    return NULL;
  image = fw_model_input_tensor (picture);
  scene = (FwTensor) { FW_GUIDE_PLANES, image.width / FW_MODEL_PATCH * FW_MODEL_CELLS,
                       image.height / FW_MODEL_PATCH * FW_MODEL_CELLS, NULL };
  scene.values = g_new (float, FW_GUIDE_PLANES *(gsize) scene.width *(gsize) scene.height);
  if (fw_session_run (self->session, &image, &scene, cancellable, error))
    guide = quantize (&scene);
  g_free (scene.values);
  g_free (image.values);
  return guide;
}
