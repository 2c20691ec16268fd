/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The procedure that applies Snow Cover. */

#include <glib/gi18n-lib.h>

#include "gimp/apply/apply.h"
#include "gimp/effects/effects.h"
#include "gimp/effects/last-layer.h"
#include "gimp/procedures/call.h"
#include "gimp/procedures/procedure.h"
#include "gimp/request/arguments.h"
#include "gimp/ui/dialogs.h"

static const FwParam snow_params[] = {
  { .name = "grow-layer",
    .type = FW_PARAM_SWITCH,
    .label = N_ ("Grow the layer"),
    .help = N_ ("Makes room for piles and icicles that stand outside the layer"),
    .initial = TRUE },
  { .name = "grow-canvas",
    .type = FW_PARAM_SWITCH,
    .label = N_ ("Grow the canvas"),
    .help = N_ ("Enlarges the canvas too, where the snow would be cut off by it") },
  { .name = "mask-layer",
    .type = FW_PARAM_SWITCH,
    .label = N_ ("Add a mask layer"),
    .help = N_ ("Also adds a hidden layer that is white where snow lies, for a game engine") },
  { .name = "normal-layer",
    .type = FW_PARAM_SWITCH,
    .label = N_ ("Add a normal map layer"),
    .help = N_ ("Also adds a hidden layer with the normals of the snowy surface, for a game "
                "engine") },
};

static GimpProcedure *
create (GimpPlugIn *plug_in, const char *name)
{
  static const FwCall call = {
    .effect = &fw_snow_effect,
    .takes_several = TRUE,
    .begin = fw_last_layer_repeat,
    .dialog = fw_snow_dialog,
    .work = fw_apply,
  };
  GimpProcedure *procedure = fw_call_procedure_new (plug_in, name, &call);

  fw_arguments_add_output (procedure);
  fw_arguments_add_shared (procedure, call.effect);
  fw_arguments_add (procedure, snow_params, G_N_ELEMENTS (snow_params));
  fw_arguments_add (procedure, fw_snow_params.params, fw_snow_params.count);
  /* The dialog hands its guide on through the config. No script can, and no last value keeps it. */
  gimp_procedure_add_string_aux_argument (procedure, "guide", NULL, NULL, "",
                                          G_PARAM_READWRITE | GIMP_PARAM_DONT_SERIALIZE);
  fw_last_layer_add_arguments (procedure);
  return procedure;
}

const FwProcedure fw_snow_procedure = {
  .name = "plug-in-frostwave-snow",
  .menu = "<Image>/Filters/Decor",
  .label = N_ ("Snow Co_ver..."),
  .blurb = N_ ("Let snow settle and pile up on sprites, text, textures and photos"),
  .help = N_ ("Finds which way each part of the picture faces, from its outline, its "
              "brightness, a normal or height map, or as a photo, and lays snow on what faces "
              "the snowfall. The layer grows to hold the piles. A selection limits where snow "
              "falls."),
  .page = "snow",
  .create = create,
};
