/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/apply/editable.h"
#include "gimp/apply/headroom.h"
#include "gimp/apply/inputs.h"
#include "gimp/presets/presets.h"
#include "gimp/procedures/call.h"
#include "gimp/procedures/last-map.h"
#include "gimp/request/arguments.h"
#include "gimp/request/errors.h"
#include "gimp/request/settings.h"
#include "ops/ops.h"

enum
{
  DIALOG_COPIES = 6, /* of the layer, for a preview and then the result */
};

void
fw_start_gegl (void)
{
  fw_ops_register (NULL); /* before GEGL loads a module, since the first to register wins */
  gegl_init (NULL, NULL);
  /* With tiles the size of libgimp's, a copy between buffers shares them. */
  g_object_set (gegl_config (), "tile-width", (int) gimp_tile_width (), "tile-height",
                (int) gimp_tile_height (), NULL);
}

static gboolean
check_drawables (const FwRequest *request, GError **error)
{
  gboolean touched = FALSE;

  if (! request->drawables || ! request->drawables[0])
    return fw_fail (error, _ ("Select a layer first."));
  for (GimpDrawable **drawable = request->drawables; *drawable; drawable++)
    {
      if (! fw_is_in_image (*drawable, request->image))
        return fw_fail (error, _ ("One of the drawables is not part of the image."));
      touched |= fw_selection_touches (*drawable);
    }
  return touched || fw_fail (error, _ ("The selection does not touch the layer."));
}

static GimpValueArray *
return_outcome (GimpProcedure *procedure, const FwOutcome *outcome)
{
  GimpValueArray *values = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);

  g_ptr_array_add (outcome->drawables, NULL);
  GIMP_VALUES_SET_IMAGE (values, 1, outcome->image);
  g_value_set_boxed (gimp_value_array_index (values, 2), outcome->drawables->pdata);
  if (gimp_procedure_find_return_value (procedure, "map-power"))
    GIMP_VALUES_SET_DOUBLE (values, 3, outcome->map_power);
  return values;
}

static GimpValueArray *
answer (GimpProcedure *procedure, GimpRunMode run_mode, GimpImage *image, GimpDrawable **drawables,
        GimpProcedureConfig *config, gpointer data)
{
  const FwCall         *self = data;
  FwRequest             request = { .effect = self->effect,
                                    .procedure = procedure,
                                    .config = config,
                                    .image = image,
                                    .drawables = drawables,
                                    .run_mode = run_mode,
                                    .check = self->check };
  g_autoptr (GPtrArray) results = g_ptr_array_new ();
  FwOutcome             outcome = { image, results, 0 };
  GError               *error = NULL;

  fw_start_gegl ();
  if (! check_drawables (&request, &error) || ! fw_last_map_recall (&request, &error) ||
      ! fw_preset_apply_argument (self->effect, config, &error))
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_CALLING_ERROR, error);
  if (run_mode == GIMP_RUN_INTERACTIVE && ! fw_headroom_check (drawables, DIALOG_COPIES, &error))
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_EXECUTION_ERROR, error);
  if (self->begin)
    self->begin (&request);
  fw_arguments_fill_in (config, self->effect);
  if (run_mode == GIMP_RUN_INTERACTIVE && ! self->dialog (&request))
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_CANCEL, NULL);
  fw_arguments_fill_in (config, self->effect); /* again, for a dialog's Reset */
  if (! fw_check_present (drawables, &error) || ! fw_settings_check (&request, &error))
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_CALLING_ERROR, error);
  fw_settings_warn (&request);
  if (! self->work (&request, &outcome, &error))
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_EXECUTION_ERROR, error);

  fw_last_map_store (&request);
  if (outcome.image != image && fw_request_wants_offsets (&request))
    self->effect->offsets->annotate (outcome.image, outcome.map_power);
  if (outcome.image != image && run_mode != GIMP_RUN_NONINTERACTIVE)
    gimp_display_new (outcome.image);
  return return_outcome (procedure, &outcome);
}

static GimpValueArray *
run (GimpProcedure *procedure, GimpRunMode run_mode, GimpImage *image, GimpDrawable **drawables,
     GimpProcedureConfig *config, gpointer data)
{
  GimpValueArray *values = answer (procedure, run_mode, image, drawables, config, data);

  fw_editable_forget_maps ();
  return values;
}

GimpProcedure *
fw_call_procedure_new (GimpPlugIn *plug_in, const char *name, const FwCall *call)
{
  GimpProcedure *procedure = gimp_image_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN,
                                                       run, (gpointer) call, NULL);
  const int      several = call->takes_several ? GIMP_PROCEDURE_SENSITIVE_DRAWABLES : 0;

  gimp_procedure_set_image_types (procedure, "*");
  gimp_procedure_set_sensitivity_mask (procedure, GIMP_PROCEDURE_SENSITIVE_DRAWABLE | several);
  return procedure;
}
