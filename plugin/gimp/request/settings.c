/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "gimp/request/errors.h"
#include "gimp/request/settings.h"

/* These properties are off by default only so that older filters look as they did. */
static const char *const CORRECTIONS[] = { "work-in-srgb", "trimmed-photos" };

/* A bare number from this on was not meant as that many widths of the layer. */
static const double SURELY_NO_FRACTION = 4, LIKELY_NO_SIZE = 5;

/* The key of the position that puts all of @record far off the layer, or NULL. */
static const FwKey *
find_stray_key (const FwListKind *list, const FwRecord *record, GimpDrawable *drawable)
{
  const int size[] = { gimp_drawable_get_width (drawable), gimp_drawable_get_height (drawable) };
  double    reach = 0;

  for (int key = 0; key < list->n_keys; key++)
    if (list->keys[key].span == FW_SPAN_SHORT_SIDE)
      reach += fw_measure_pixels (record->measures[key], MIN (size[0], size[1]));
  if (list->n_keys > FW_KEY_SQUASH)
    reach *= MAX (record->measures[FW_KEY_SQUASH].value, 1);
  for (int key = FW_KEY_X; key <= FW_KEY_Y; key++)
    {
      const FwMeasure place = record->measures[key];

      if (! place.in_pixels && place.value >= SURELY_NO_FRACTION &&
          (place.value - 1) * size[key] > reach)
        return &list->keys[key];
    }
  return NULL;
}

/* The key of a size that is many times the layer's, or NULL. That still may be meant. */
static const FwKey *
find_huge_key (const FwListKind *list, const FwRecord *record)
{
  for (int key = 0; key < list->n_keys; key++)
    if (list->keys[key].span == FW_SPAN_SHORT_SIDE && ! record->measures[key].in_pixels &&
        record->measures[key].value >= LIKELY_NO_SIZE)
      return &list->keys[key];
  return NULL;
}

/* Describes the first record that is nowhere near the layer, as when pixels were given without
 * their unit, or gives NULL. A crop may have left an edited filter's marks anywhere. */
static char *
describe_stray (const FwRequest *request, const FwListKind *list, gboolean *are_all)
{
  g_autofree char   *text = NULL;
  g_autoptr (GArray) records = NULL;
  char              *message = NULL;

  *are_all = TRUE;
  if (request->editing || ! request->drawables || ! request->drawables[0])
    return NULL;
  g_object_get (request->config, list->property, &text, NULL);
  records = fw_list_parse (list, text);
  for (guint i = 0; i < records->len; i++)
    {
      const FwRecord *record = &g_array_index (records, FwRecord, i);
      const FwKey    *stray = find_stray_key (list, record, request->drawables[0]);
      const FwKey    *key = stray ? stray : find_huge_key (list, record);
      const double    value = key ? record->measures[key - list->keys].value : 0;

      *are_all &= stray != NULL;
      if (key && ! message)
        message = g_strdup_printf (
            _ ("In \"%s\", %s=%g lies far outside the layer, since a bare number is a "
               "fraction of its size. Did you mean %gpx or %g%%?"),
            list->property, key->name, value, value, value);
    }
  return message;
}

void
fw_settings_warn (const FwRequest *request)
{
  for (const FwListKind *const *list = request->effect->lists; *list; list++)
    {
      gboolean         are_all;
      g_autofree char *stray = describe_stray (request, *list, &are_all);

      if (stray)
        gimp_message (stray);
    }
}

static gboolean
check_list (const FwRequest *request, const FwListKind *list, GError **error)
{
  g_autofree char *text = NULL, *stray = NULL;
  gboolean         are_all;
  void            *items;
  int              count;
  FwListError      fault;
  FwStatus         status;

  g_object_get (request->config, list->property, &text, NULL);
  status = list->parse (text, &items, &count, &fault);
  free (items);
  if (status == FW_ERROR_LIST)
    return fw_fail_list (error, list->property, &fault);
  if (! fw_check_status (status, error))
    return FALSE;
  stray = describe_stray (request, list, &are_all);
  return ! (stray && are_all) || fw_fail (error, "%s", stray);
}

gboolean
fw_settings_check (const FwRequest *request, GError **error)
{
  const FwEffect *effect = request->effect;
  GimpDrawable   *map = fw_request_map (request);

  for (const FwListKind *const *list = effect->lists; *list; list++)
    if (! check_list (request, *list, error))
      return FALSE;
  if (map && ! gimp_item_is_valid (GIMP_ITEM (map)))
    return fw_fail (error, _ ("The layer chosen as the map no longer exists."));
  return (! effect->check || effect->check (request, error)) &&
         (! request->check || request->check (request, error));
}

static gboolean
has_property (gpointer object, const FwParam *param)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (object), param->name) != NULL;
}

void
fw_settings_to_node (const FwEffect *effect, GimpProcedureConfig *config, GeglNode *node)
{
  for (int i = 0; i < effect->table->count; i++)
    {
      const FwParam  *param = &effect->table->params[i];
      g_auto (GValue) value = G_VALUE_INIT;

      if (! has_property (config, param) || ! gegl_node_find_property (node, param->name))
        continue;
      if (param->type == FW_PARAM_CHOICE)
        {
          gegl_node_set (node, param->name,
                         gimp_procedure_config_get_choice_id (config, param->name), NULL);
          continue;
        }
      g_object_get_property (G_OBJECT (config), param->name, &value);
      if (param->type == FW_PARAM_TEXT && ! g_value_get_string (&value))
        g_value_set_static_string (&value, "");
      gegl_node_set_property (node, param->name, &value);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (CORRECTIONS); i++)
    if (gegl_node_find_property (node, CORRECTIONS[i]))
      gegl_node_set (node, CORRECTIONS[i], TRUE, NULL);
}

void
fw_settings_from_filter (const FwEffect *effect, GimpProcedureConfig *config,
                         GimpDrawableFilter *filter)
{
  GObject *source = G_OBJECT (gimp_drawable_filter_get_config (filter));

  for (int i = 0; i < effect->table->count; i++)
    {
      const FwParam  *param = &effect->table->params[i];
      g_auto (GValue) value = G_VALUE_INIT;

      if (! has_property (config, param) || ! has_property (source, param))
        continue;
      g_object_get_property (source, param->name, &value);
      g_object_set_property (G_OBJECT (config), param->name, &value);
    }
  g_object_set (config, "map", NULL, NULL);
}

void
fw_settings_node_to_filter (const FwEffect *effect, GeglNode *node, GimpDrawableFilter *filter)
{
  GObject *target = G_OBJECT (gimp_drawable_filter_get_config (filter));

  for (int i = 0; i < effect->table->count; i++)
    {
      const FwParam  *param = &effect->table->params[i];
      g_auto (GValue) value = G_VALUE_INIT;

      if (! has_property (target, param))
        continue;
      gegl_node_get_property (node, param->name, &value);
      /* libgimp shows an operation's enums as choices, which are strings. */
      if (param->type == FW_PARAM_CHOICE)
        g_object_set (target, param->name, param->choices[g_value_get_enum (&value)].name, NULL);
      else
        g_object_set_property (target, param->name, &value);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (CORRECTIONS); i++)
    if (gegl_node_find_property (node, CORRECTIONS[i]))
      g_object_set (target, CORRECTIONS[i], TRUE, NULL);
}
