/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The scene model as the plug-in runs it on a photo, and ONNX Runtime's own part of that. Both load
 * it anew each time. */

#include "bench/measure.h"
#include "model/input.h"
#include "model/model.h"
#include "model/weights.h"
#include "ops/guide.h"

static void
require (gboolean done, GError *const *error)
{
  if (! done)
    g_error ("%s", (*error)->message);
}

static void
set_up (Case *self)
{
  g_autoptr (GeglBuffer) small = fw_model_input_shrink (self->input);
  const FwTensor         image = fw_model_input_tensor (small);
  GError                *error = NULL;

  require (fw_weights_install (&fw_scene_weights, NULL, NULL, NULL, NULL, &error), &error);
  self->state = g_memdup2 (&image, sizeof image);
}

static void
run_whole (Case *self, int index)
{
  g_autoptr (FwModel)    model = fw_model_new (NULL);
  g_autoptr (GeglBuffer) small = fw_model_input_shrink (self->input);
  GError                *error = NULL;
  g_autofree FwGuide    *guide = fw_model_run (model, small, NULL, &error);

  require (guide != NULL, &error);
  g_free (fw_guide_pack (guide, small));
}

static void
run_bare (Case *self, int index)
{
  const FwTensor    *image = self->state;
  GError            *error = NULL;
  g_autoptr (GBytes) graph = g_resources_lookup_data ("/frostwave/model/scene.onnx", 0, NULL);
  g_autoptr (GBytes) weights = fw_weights_read (&fw_scene_weights, NULL);
  FwTensor           scene = { FW_GUIDE_PLANES, image->width / FW_MODEL_PATCH * FW_MODEL_CELLS,
                               image->height / FW_MODEL_PATCH * FW_MODEL_CELLS, NULL };
  const FwRuntime   *runtime = fw_runtime_load (NULL, &error);
  FwSession         *session;

  require (runtime != NULL, &error);
  session = fw_session_new (runtime, graph, fw_scene_weights.name, weights,
                            (int) g_get_num_processors (), &error);
  scene.values = g_new (float, (gsize) scene.planes *(gsize) scene.width *(gsize) scene.height);
  require (session && fw_session_run (session, image, &scene, NULL, &error), &error);
  fw_session_free (session);
  g_free (scene.values);
}

const Mode model_modes[] = {
  { "model", set_up, run_whole },
  { "bare-model", set_up, run_bare },
  { NULL, NULL, NULL },
};
