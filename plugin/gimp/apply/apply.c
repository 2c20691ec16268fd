/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/apply/apply.h"
#include "gimp/apply/commit.h"
#include "gimp/apply/editable.h"
#include "gimp/apply/headroom.h"
#include "gimp/apply/inputs.h"
#include "gimp/apply/outputs.h"

enum
{
  COPIES = 4, /* of a layer: itself, the result, what a selection leaves, and a mask */
};

static gboolean
is_repeated (GimpDrawable **drawables, int index)
{
  for (int i = 0; i < index; i++)
    if (drawables[i] == drawables[index])
      return TRUE;
  return FALSE;
}

/* One for each drawable that the selection touches. */
static GPtrArray *
make_plans (const FwRequest *request)
{
  GPtrArray             *plans = g_ptr_array_new_with_free_func ((GDestroyNotify) fw_plan_free);
  g_autoptr (GeglBuffer) map = fw_input_map (fw_request_map (request));

  for (int i = 0; request->drawables[i]; i++)
    if (fw_selection_touches (request->drawables[i]) && ! is_repeated (request->drawables, i))
      g_ptr_array_add (plans, fw_plan_new (request, request->drawables[i], map));
  return plans;
}

/* All maps get one range, since the procedure returns one power. */
static gboolean
scale_offsets (const GPtrArray *plans, const FwOffsetScale *offsets, FwOutcome *outcome,
               GError **error)
{
  double range = 1;

  for (guint i = 0; i < plans->len; i++)
    if (! offsets->measure (((FwPlan *) plans->pdata[i])->renderer, &range, error))
      return FALSE;
  for (guint i = 0; i < plans->len; i++)
    {
      FwPlan *plan = plans->pdata[i];

      outcome->map_power = plan->map_power = offsets->set_range (plan->renderer, range);
    }
  return TRUE;
}

static gboolean
render_plans (const GPtrArray *plans, const FwRequest *request, FwPalette *palette, GError **error)
{
  g_autoptr (GObject) color = NULL;

  for (guint i = 0; i < plans->len; i++)
    {
      FwPlan *plan = plans->pdata[i];

      plan->renderer->progress_from = (double) i / plans->len;
      plan->renderer->progress_to = (double) (i + 1) / plans->len;
      if (! request->effect->render (plan, request, palette, error) ||
          (plan->output == FW_OUTPUT_FILTER && ! fw_editable_prepare (plan, error)))
        return FALSE;
    }
  if (! palette)
    return TRUE;
  g_object_get (request->config, "color", &color, NULL);
  return fw_palette_choose (palette, GEGL_COLOR (color), error);
}

static gboolean
commit_plans (const GPtrArray *plans, const FwRequest *request, const FwPalette *palette,
              FwOutcome *outcome, GError **error)
{
  g_autoptr (GPtrArray) for_image = g_ptr_array_new ();
  gboolean              done = TRUE;

  for (guint i = 0; i < plans->len; i++)
    if (((FwPlan *) plans->pdata[i])->output == FW_OUTPUT_IMAGE)
      g_ptr_array_add (for_image, plans->pdata[i]);
  if (for_image->len > 0)
    fw_commit_as_image (for_image, request, outcome);
  if (for_image->len == plans->len)
    return TRUE;

  gimp_image_undo_group_start (request->image);
  if (palette)
    fw_palette_commit (palette);
  for (guint i = 0; done && i < plans->len; i++)
    if (((FwPlan *) plans->pdata[i])->output != FW_OUTPUT_IMAGE)
      done = fw_commit_in_place (plans->pdata[i], request, outcome, error);
  gimp_image_undo_group_end (request->image);
  return done;
}

gboolean
fw_apply (const FwRequest *request, FwOutcome *outcome, GError **error)
{
  const FwEffect       *effect = request->effect;
  g_autoptr (GPtrArray) plans = NULL;
  g_autoptr (FwPalette) palette = NULL;

  if (! fw_output_check (request, gimp_procedure_config_get_choice_id (request->config, "output"),
                         error) ||
      ! fw_headroom_check (request->drawables, COPIES, error))
    return FALSE;

  gimp_progress_init (_ (effect->title));
  if (effect->is_overlay && gimp_image_get_base_type (request->image) == GIMP_INDEXED &&
      GIMP_IS_LAYER (request->drawables[0]))
    palette = fw_palette_new (request->image);
  plans = make_plans (request);
  if (fw_request_wants_offsets (request) &&
      ! scale_offsets (plans, effect->offsets, outcome, error))
    return FALSE;
  if (! render_plans (plans, request, palette, error) ||
      ! fw_check_present (request->drawables, error))
    return FALSE;

  gimp_progress_end (); /* and with it the Cancel button */
  return commit_plans (plans, request, palette, outcome, error);
}
