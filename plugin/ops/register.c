/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which operations there are, and of which revision. */

#include "ops/operation.h"

/* Raise this with any change of pixels that adds no parameter or choice, since those count anyway.
 */
static const int PIXEL_CHANGES = 20;

static const FwOperationKind *const kinds[] = { &fw_shockwave_kind, &fw_snow_kind };

static void
plain_class_init (gpointer klass, gpointer kind)
{
  fw_operation_class_init (klass, kind, FALSE);
}

static void
map_class_init (gpointer klass, gpointer kind)
{
  fw_operation_class_init (klass, kind, TRUE);
}

void
fw_ops_register (GTypeModule *module)
{
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (kinds); i++)
    {
      const gboolean   has_map = i % 2 == 1;
      g_autofree char *name = g_strconcat (kinds[i / 2]->type_name, has_map ? "Map" : "", NULL);
      const GTypeInfo  info = {
         .class_size = sizeof (FwOperationClass),
         .class_init = has_map ? map_class_init : plain_class_init,
         .class_data = kinds[i / 2],
         .instance_size = sizeof (FwOperation),
         .instance_init = fw_operation_init,
      };
      const GType known = g_type_from_name (name);

      /* Given no module, g_type_module_register_type() would lose the class data. */
      if (! known && ! module)
        g_type_register_static (GEGL_TYPE_OPERATION_FILTER, name, &info, 0);
      else if (module && (! known || g_type_get_plugin (known) == G_TYPE_PLUGIN (module)))
        g_type_module_register_type (module, GEGL_TYPE_OPERATION_FILTER, name, &info, 0);
    }
}

int
fw_ops_revision (void)
{
  int revision = PIXEL_CHANGES;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (int j = 0; j < kinds[i]->table->count; j++)
      {
        const FwParam *param = &kinds[i]->table->params[j];

        if (param->flags & FW_PARAM_ARGUMENT)
          continue;
        revision++;
        for (const FwChoice *choice = param->choices; choice && choice->name; choice++)
          revision++;
      }
  return revision;
}
