/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "gimp/request/arguments.h"

static const GParamFlags FLAGS = G_PARAM_READWRITE;

/* A preset must yield to "level 0.45" but not to a level that was left out, though 0.45 is the
 * default. GIMP fills in what is left out and tells a plug-in nothing of it, and released scripts
 * rely on this. So the default that GIMP knows is one bit off, which no script types and no pixel
 * shows. Zero needs more: GIMP's cache of procedures drops its sign, and GLib takes 1e-90 for zero.
 */
static double
marked_default (const FwParam *param)
{
  if (param->initial == 0)
    return 1e-50;
  return nextafter (param->initial, param->initial < param->max ? param->max : param->min);
}

double
fw_argument_tidy (double number)
{
  return round (number * 1e9) / 1e9;
}

static void
add_choice (GimpProcedure *procedure, const FwParam *param)
{
  GimpChoice *choice = gimp_choice_new ();

  for (int i = 0; param->choices[i].name; i++)
    gimp_choice_add (choice, param->choices[i].name, i, _ (param->choices[i].label), NULL);
  gimp_procedure_add_choice_argument (procedure, param->name, _ (param->label), _ (param->help),
                                      choice, param->choices[(int) param->initial].name, FLAGS);
}

static void
add_color (GimpProcedure *procedure, const FwParam *param)
{
  const FwColor initial = fw_param_initial_color (param);
  GeglColor    *color = gegl_color_new (NULL);

  /* Set as a pixel without alpha, this default would come out black. */
  gegl_color_set_rgba (color, initial.red, initial.green, initial.blue, 1);
  gimp_procedure_add_color_argument (procedure, param->name, _ (param->label), _ (param->help),
                                     TRUE, color, FLAGS);
  g_object_unref (color);
}

static void
add (GimpProcedure *procedure, const FwParam *param)
{
  const char *name = param->name, *label = _ (param->label), *help = _ (param->help);

  switch (param->type)
    {
    case FW_PARAM_NUMBER:
      gimp_procedure_add_double_argument (procedure, name, label, help, param->min, param->max,
                                          marked_default (param), FLAGS);
      break;
    case FW_PARAM_INTEGER:
      gimp_procedure_add_int_argument (procedure, name, label, help, (int) param->min,
                                       (int) param->max, (int) param->initial, FLAGS);
      break;
    case FW_PARAM_SWITCH:
      gimp_procedure_add_boolean_argument (procedure, name, label, help, param->initial != 0,
                                           FLAGS);
      break;
    case FW_PARAM_CHOICE:
      add_choice (procedure, param);
      break;
    case FW_PARAM_TEXT:
      gimp_procedure_add_string_argument (procedure, name, label, help, param->initial_text, FLAGS);
      break;
    case FW_PARAM_COLOR:
      add_color (procedure, param);
      break;
    }
}

void
fw_arguments_add (GimpProcedure *procedure, const FwParam *params, int count)
{
  for (int i = 0; i < count; i++)
    if (! (params[i].flags & FW_PARAM_INTERNAL))
      add (procedure, &params[i]);
}

static const FwParam output_param = {
  .name = "output",
  .type = FW_PARAM_CHOICE,
  .label = N_ ("Output"),
  .help = N_ ("Where the result goes. Automatic merges it from a script, and from the menu makes "
              "an editable filter where that is possible"),
  .choices = (const FwChoice[]) { { "auto", N_ ("Automatic") },
                                  { "filter", N_ ("Editable filter") },
                                  { "merge", N_ ("Merge into the layer") },
                                  { "layer", N_ ("New layer") },
                                  { "image", N_ ("New image") },
                                  { NULL, NULL } },
};

static const FwParam preset_params[] = {
  { .name = "preset",
    .type = FW_PARAM_TEXT,
    .label = N_ ("Preset"),
    .help = N_ ("The name of a preset to start from. The other arguments override it"),
    .initial_text = "" },
  { .name = "preset-except",
    .type = FW_PARAM_TEXT,
    .label = N_ ("Preset exceptions"),
    .help = N_ ("Names of arguments that the preset must leave alone, so that they can keep their "
                "default, such as \"pixel-art sampler\""),
    .initial_text = "" },
};

void
fw_arguments_add_output (GimpProcedure *procedure)
{
  add (procedure, &output_param);
}

void
fw_arguments_add_shared (GimpProcedure *procedure, const FwEffect *effect)
{
  gimp_procedure_add_drawable_argument (procedure, "map", _ ("Map"), _ (effect->map_help), TRUE,
                                        FLAGS | GIMP_PARAM_DONT_SERIALIZE);
  fw_arguments_add (procedure, preset_params, G_N_ELEMENTS (preset_params));
  gimp_procedure_add_image_return_value (procedure, "result-image", _ ("Image"),
                                         _ ("The image that holds the result"), FALSE, FLAGS);
  gimp_procedure_add_core_object_array_return_value (procedure, "result-drawables", _ ("Drawables"),
                                                     _ ("What was changed or made"),
                                                     GIMP_TYPE_DRAWABLE, FLAGS);
  if (effect->offsets)
    gimp_procedure_add_double_return_value (
        procedure, "map-power", _ ("Map power"),
        _ ("The power at which a rendered offset map gives the same warp"), -G_MAXDOUBLE,
        G_MAXDOUBLE, 0, FLAGS);
}

static GParamSpec *
find_spec (GimpProcedureConfig *config, const FwParam *param)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (config), param->name);
}

gboolean
fw_argument_is_given (GimpProcedureConfig *config, const FwParam *param)
{
  GParamSpec     *spec = find_spec (config, param);
  g_auto (GValue) value = G_VALUE_INIT;
  double          alpha = 0;

  if (! spec)
    return FALSE;
  g_object_get_property (G_OBJECT (config), param->name, &value);
  switch (param->type)
    {
    case FW_PARAM_NUMBER:
      return g_value_get_double (&value) != G_PARAM_SPEC_DOUBLE (spec)->default_value;
    case FW_PARAM_COLOR:
      /* A color that is left out arrives as transparent black, not as its default. */
      if (g_value_get_object (&value))
        gegl_color_get_rgba (g_value_get_object (&value), NULL, NULL, NULL, &alpha);
      return alpha > 0;
    case FW_PARAM_TEXT:
      return g_strcmp0 (g_value_get_string (&value) ? g_value_get_string (&value) : "",
                        param->initial_text) != 0;
    default:
      return ! g_param_value_defaults (spec, &value);
    }
}

void
fw_arguments_fill_in (GimpProcedureConfig *config, const FwEffect *effect)
{
  for (int i = 0; i < effect->table->count; i++)
    {
      const FwParam *param = &effect->table->params[i];
      GParamSpec    *spec = find_spec (config, param);

      if (! spec || fw_argument_is_given (config, param))
        continue;
      if (param->type == FW_PARAM_COLOR)
        g_object_set_property (G_OBJECT (config), param->name,
                               g_param_spec_get_default_value (spec));
      else if (param->type == FW_PARAM_NUMBER)
        g_object_set (config, param->name,
                      fw_argument_tidy (G_PARAM_SPEC_DOUBLE (spec)->default_value), NULL);
    }
}

gboolean
fw_property_equal (GObject *a, GObject *b, GParamSpec *spec)
{
  g_auto (GValue) of_a = G_VALUE_INIT;
  g_auto (GValue) of_b = G_VALUE_INIT;

  g_object_get_property (a, spec->name, &of_a);
  g_object_get_property (b, spec->name, &of_b);
  if (G_IS_PARAM_SPEC_DOUBLE (spec))
    return (float) g_value_get_double (&of_a) == (float) g_value_get_double (&of_b);
  return g_param_values_cmp (spec, &of_a, &of_b) == 0;
}
