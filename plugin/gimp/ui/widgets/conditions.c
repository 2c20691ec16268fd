/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gimp/request/arguments.h"
#include "gimp/ui/widgets/conditions.h"

gboolean
fw_condition_holds (const char *condition, const FwRequest *request, FwSurface surface)
{
  const gboolean  negated = g_str_has_prefix (condition, "! ");
  g_auto (GStrv)  words = g_strsplit_set (condition + (negated ? 2 : 0), " {,}", -1);
  g_auto (GValue) value = G_VALUE_INIT;
  const char     *choice;

  g_object_get_property (G_OBJECT (request->config), words[0], &value);
  if (G_VALUE_HOLDS_OBJECT (&value))
    return (g_value_get_object (&value) != NULL) != negated;
  if (! G_VALUE_HOLDS_STRING (&value))
    return (fw_argument_tidy (fw_request_number (request, words[0])) != 0) != negated;

  choice = g_value_get_string (&value);
  if (! words[1])
    return (choice && *choice) != negated;
  if (g_str_equal (words[0], "surface") && g_str_equal (choice, "auto"))
    choice = fw_params_find (request->effect->table, "surface")->choices[surface].name;
  if (g_str_equal (words[0], "view") && surface != FW_SURFACE_SHAPE)
    choice = "side";
  return g_strv_contains ((const char *const *) words + 1, choice) != negated;
}
