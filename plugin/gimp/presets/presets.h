/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Named settings: those that Frostwave ships, and the user's own. */
#pragma once

#include "gimp/request/request.h"

typedef struct
{
  char    *name;  /* what a script passes */
  char    *label; /* translated, for those that are shipped */
  gboolean is_users;
  char    *path; /* of the file, or of the resource for one that is shipped */
} FwPreset;

/* An array of FwPreset that owns them: the shipped ones, then the user's by name. */
GPtrArray *fw_presets_list (const FwEffect *effect);

/* Sets the arguments that make up the look: to the preset's value, or else to their default. */
gboolean fw_preset_load (const FwEffect *effect, const char *name, GimpProcedureConfig *config,
                         GError **error);
/* Undoes what a preset set beyond the look, which the next one would leave. @before and @after hold
 * the arguments as it found and left them. */
void     fw_preset_take_back (const FwEffect *effect, GimpProcedureConfig *before,
                              GimpProcedureConfig *after, GimpProcedureConfig *config);
gboolean fw_preset_save (const FwEffect *effect, const char *name, GimpProcedureConfig *config,
                         GError **error);
gboolean fw_preset_delete (const FwEffect *effect, const char *name, GError **error);

/* Loads the preset that the "preset" argument names, if any, under the arguments that were given,
 * and empties "preset". */
gboolean fw_preset_apply_argument (const FwEffect *effect, GimpProcedureConfig *config,
                                   GError **error);
