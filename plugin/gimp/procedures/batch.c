/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The procedures that run an effect over a folder: one with a dialog, an effect and a preset, and
 * for scripts one for each effect, with all its arguments. */

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

#include "gimp/batch/batch.h"
#include "gimp/batch/dialog.h"
#include "gimp/procedures/call.h"
#include "gimp/procedures/procedure.h"
#include "gimp/request/arguments.h"

#define NAME "plug-in-frostwave-batch"

static const GParamFlags FLAGS = G_PARAM_READWRITE;

static const FwParam folder_params[] = {
  { .name = "existing",
    .type = FW_PARAM_CHOICE,
    .label = N_ ("Existing files"),
    .help = N_ ("What to do where a result exists already. A source is never replaced"),
    .choices = (const FwChoice[]) { { "fail", N_ ("Count as failed") },
                                    { "skip", N_ ("Skip, to resume a batch") },
                                    { "replace", N_ ("Replace") },
                                    { NULL, NULL } } },
  { .name = "subfolders",
    .type = FW_PARAM_SWITCH,
    .label = N_ ("Include subfolders"),
    .help =
        N_ ("Also does the files in subfolders, and makes the same subfolders for the results") },
  { .name = "name-pattern",
    .type = FW_PARAM_TEXT,
    .label = N_ ("Name"),
    .help = N_ ("A result's name without its extension. {name} is that of the source, and {number} "
                "counts the sources from 0001"),
    .initial_text = "{name}" },
  { .name = "format",
    .type = FW_PARAM_TEXT,
    .label = N_ ("Format"),
    .help = N_ ("The format of the results, as an extension such as png. Without one, each keeps "
                "that of its source"),
    .initial_text = "" },
  { .name = "part",
    .type = FW_PARAM_INTEGER,
    .label = N_ ("Part"),
    .help = N_ ("Which share of the files to do"),
    .initial = 1,
    .min = 1,
    .max = G_MAXINT },
  { .name = "parts",
    .type = FW_PARAM_INTEGER,
    .label = N_ ("Parts"),
    .help = N_ ("Into how many equal shares the files are split, for several GIMPs at once"),
    .initial = 1,
    .min = 1,
    .max = G_MAXINT },
};

static const FwParam look_params[] = {
  { .name = "preset",
    .type = FW_PARAM_TEXT,
    .label = N_ ("Preset"),
    .help = N_ ("One of the effect's presets. For settings of your own, save a preset in the "
                "effect's dialog"),
    .initial_text = "" },
  { .name = "grow-canvas",
    .type = FW_PARAM_SWITCH,
    .label = N_ ("Grow the canvas"),
    .help = N_ ("Enlarges the canvas too, where the snow would be cut off by it") },
  { .name = "detect",
    .type = FW_PARAM_SWITCH,
    .label = N_ ("Recognize game art"),
    .help = N_ (
        "Finds each picture's view, grid, key color and pixel size, as Snow Cover's dialog does") },
};

/* g_print() would turn names into question marks in a locale that is not UTF-8. */
static void
print_line (char *line)
{
  puts (line);
  (void) fflush (stdout);
  g_free (line);
}

/* GIMP takes the first value of a call that failed for its message, and passes on the others. */
static GimpValueArray *
return_record (GimpProcedure *procedure, FwBatch *batch)
{
  GimpValueArray  *values = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);
  g_autofree char *sum = fw_batch_sum_up (batch);

  GIMP_VALUES_SET_STRING (values, 1, sum);
  GIMP_VALUES_SET_INT (values, 2, (int) batch->done);
  GIMP_VALUES_SET_INT (values, 3, (int) batch->skipped);
  if (batch->failures->len > 0)
    GIMP_VALUES_SET_ENUM (values, 0, GIMP_PDB_EXECUTION_ERROR);
  g_ptr_array_add (batch->failures, NULL);
  g_ptr_array_add (batch->warnings, NULL);
  g_value_set_boxed (gimp_value_array_index (values, 4), batch->failures->pdata);
  g_value_set_boxed (gimp_value_array_index (values, 5), batch->warnings->pdata);
  return values;
}

/* @data is the FwBatchKind, or NULL if an argument chooses it. */
static GimpValueArray *
run (GimpProcedure *procedure, GimpProcedureConfig *config, gpointer data)
{
  const FwBatchKind  *kind = data;
  g_autoptr (FwBatch) batch = NULL;
  GError             *error = NULL;
  GimpRunMode         run_mode;

  fw_start_gegl ();
  gimp_plug_in_set_pdb_error_handler (gimp_get_plug_in (), GIMP_PDB_ERROR_HANDLER_PLUGIN);
  g_object_get (config, "run-mode", &run_mode, NULL);
  /* "Repeat" shows the dialog too, since it would write files unseen. */
  if (! kind && run_mode != GIMP_RUN_NONINTERACTIVE)
    return gimp_procedure_new_return_values (procedure,
                                             fw_batch_dialog (config) ? GIMP_PDB_SUCCESS :
                                                                        GIMP_PDB_CANCEL,
                                             NULL);
  if (! kind)
    kind = &fw_batch_kinds[gimp_procedure_config_get_choice_id (config, "effect")];

  batch = fw_batch_new (kind, config, &error);
  if (! batch)
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_CALLING_ERROR, error);
  while (fw_batch_peek (batch))
    print_line (fw_batch_step (batch));
  print_line (fw_batch_sum_up (batch));
  return return_record (procedure, batch);
}

static GimpProcedure *
create_base (GimpPlugIn *plug_in, const char *name, const FwBatchKind *kind)
{
  GimpProcedure *self = gimp_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, run,
                                            (gpointer) kind, NULL);

  gimp_procedure_set_sensitivity_mask (self, GIMP_PROCEDURE_SENSITIVE_ALWAYS);
  gimp_procedure_add_enum_argument (self, "run-mode", "Run mode", "The run mode",
                                    GIMP_TYPE_RUN_MODE, GIMP_RUN_NONINTERACTIVE, FLAGS);
  /* With the action for folders, GIMP would refuse one that is missing and not say why. */
  gimp_procedure_add_file_argument (self, "input-folder", _ ("Input folder"),
                                    _ ("The folder of the pictures, which stay as they are"),
                                    GIMP_FILE_CHOOSER_ACTION_ANY, TRUE, NULL, FLAGS);
  gimp_procedure_add_file_argument (self, "output-folder", _ ("Output folder"),
                                    _ ("The folder for the results"), GIMP_FILE_CHOOSER_ACTION_ANY,
                                    TRUE, NULL, FLAGS);
  fw_arguments_add (self, folder_params, G_N_ELEMENTS (folder_params));

  gimp_procedure_add_string_return_value (self, "summary", _ ("Summary"),
                                          _ ("The numbers of files, as a line of text"), "", FLAGS);
  gimp_procedure_add_int_return_value (self, "done", _ ("Done"),
                                       _ ("How many results were written"), 0, G_MAXINT, 0, FLAGS);
  gimp_procedure_add_int_return_value (self, "skipped", _ ("Skipped"),
                                       _ ("How many results were there already"), 0, G_MAXINT, 0,
                                       FLAGS);
  gimp_procedure_add_string_array_return_value (self, "failures", _ ("Failures"),
                                                _ ("Each file that failed, with the cause"), FLAGS);
  gimp_procedure_add_string_array_return_value (
      self, "warnings", _ ("Warnings"), _ ("Each file of which GIMP could not keep something"),
      FLAGS);
  return self;
}

static GimpProcedure *
create_general (GimpPlugIn *plug_in, const char *name)
{
  GimpProcedure *self = create_base (plug_in, name, NULL);
  GimpChoice    *effects = gimp_choice_new ();

  for (int i = 0; fw_batch_kinds[i].name; i++)
    gimp_choice_add (effects, fw_batch_kinds[i].name, i, _ (fw_batch_kinds[i].label), NULL);
  gimp_procedure_add_choice_argument (self, "effect", _ ("Effect"),
                                      _ ("What to do to each picture"), effects,
                                      fw_batch_kinds[0].name, FLAGS);
  fw_arguments_add (self, look_params, G_N_ELEMENTS (look_params));
  /* A script has to ask for "detect", but in the dialog it is on at first. */
  gimp_procedure_add_boolean_aux_argument (self, "dialog-detects", NULL, NULL, TRUE, FLAGS);
  return self;
}

/* libgimp has no call that takes a GParamSpec. */
static void
copy_argument (GimpProcedure *self, GParamSpec *spec)
{
  const char   *name = spec->name, *nick = g_param_spec_get_nick (spec);
  const char   *help = g_param_spec_get_blurb (spec);
  const GValue *initial = g_param_spec_get_default_value (spec);

  if (G_IS_PARAM_SPEC_DOUBLE (spec))
    gimp_procedure_add_double_argument (self, name, nick, help, G_PARAM_SPEC_DOUBLE (spec)->minimum,
                                        G_PARAM_SPEC_DOUBLE (spec)->maximum,
                                        g_value_get_double (initial), spec->flags);
  else if (G_IS_PARAM_SPEC_INT (spec))
    gimp_procedure_add_int_argument (self, name, nick, help, G_PARAM_SPEC_INT (spec)->minimum,
                                     G_PARAM_SPEC_INT (spec)->maximum, g_value_get_int (initial),
                                     spec->flags);
  else if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    gimp_procedure_add_boolean_argument (self, name, nick, help, g_value_get_boolean (initial),
                                         spec->flags);
  else if (GIMP_IS_PARAM_SPEC_CHOICE (spec))
    gimp_procedure_add_choice_argument (self, name, nick, help,
                                        g_object_ref (gimp_param_spec_choice_get_choice (spec)),
                                        g_value_get_string (initial), spec->flags);
  else if (G_IS_PARAM_SPEC_STRING (spec))
    gimp_procedure_add_string_argument (self, name, nick, help, g_value_get_string (initial),
                                        spec->flags);
  else if (spec->value_type == GEGL_TYPE_COLOR)
    gimp_procedure_add_color_argument (self, name, nick, help, TRUE, g_value_get_object (initial),
                                       spec->flags);
  else if (spec->value_type == GIMP_TYPE_DRAWABLE)
    gimp_procedure_add_drawable_argument (self, name, nick, help, TRUE, spec->flags);
  else
    g_return_if_reached ();
}

static GimpProcedure *
create_for_effect (GimpPlugIn *plug_in, const char *name)
{
  const FwBatchKind        *kind = fw_batch_kinds;
  g_autoptr (GimpProcedure) model = NULL;
  GimpProcedure            *self;
  GParamSpec              **specs;
  int                       count;

  while (! g_str_equal (kind->name, name + strlen (NAME "-")))
    kind++;
  self = create_base (plug_in, name, kind);
  model = fw_own_procedure_new (plug_in, kind->name);
  specs = gimp_procedure_get_arguments (model, &count);
  for (int i = 0; i < count; i++)
    if (fw_is_setting (specs[i]))
      copy_argument (self, specs[i]);
  return self;
}

const FwProcedure fw_batch_procedure = {
  .name = NAME,
  .menu = "<Image>/File/[Export]",
  .label = N_ ("Frostwave Batch..."),
  .blurb = N_ ("Apply one of Frostwave's effects to a folder of pictures"),
  .help = N_ ("Saves each result as its source was stored: upright, with its color profile, "
              "metadata, bit depth, quality, palette, pages and frames. It warns of what GIMP "
              "cannot keep, goes on after a file that fails, and never overwrites a source."),
  .create = create_general,
};

static const char blurb[] = N_ ("Apply an effect to a folder of pictures, from a script");
static const char help[] = N_ ("Works as plug-in-frostwave-batch does, and takes all the arguments "
                               "of the effect's own procedure.");

#define FOR_EFFECT(kind) { NAME "-" kind, NULL, NULL, blurb, help, .create = create_for_effect }

const FwProcedure fw_batch_shockwave_procedure = FOR_EFFECT ("shockwave");
const FwProcedure fw_batch_shockwave_animate_procedure = FOR_EFFECT ("shockwave-animate");
const FwProcedure fw_batch_snow_procedure = FOR_EFFECT ("snow");
const FwProcedure fw_batch_snow_animate_procedure = FOR_EFFECT ("snow-animate");
