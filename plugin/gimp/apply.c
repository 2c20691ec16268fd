#include "gimp/apply.h"
#include "gimp/outputs.h"
#include "gimp/settings.h"

gboolean
fw_apply (const FwRequest *request, FwOutcome *outcome, GError **error)
{
  GimpDrawable        *drawable = request->drawables[0];
  g_autoptr (GeglNode) node = gegl_node_new ();
  GimpDrawableFilter  *filter = gimp_drawable_filter_new (drawable, request->effect->operation,
                                                          NULL);

  gegl_node_set (node, "operation", request->effect->operation, NULL);
  fw_settings_to_node (request->effect, request->config, node);
  fw_settings_node_to_filter (request->effect, node, filter);
  if (fw_output_for (request, drawable) == FW_OUTPUT_FILTER)
    gimp_drawable_append_filter (drawable, filter);
  else
    gimp_drawable_merge_filter (drawable, filter);
  g_ptr_array_add (outcome->drawables, drawable);
  return TRUE;
}
