/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One call of a procedure, as it passes from the arguments through the dialog to the layers. */
#pragma once

#include "gimp/request/effect.h"

/* The ids of the "output" argument's choices. */
typedef enum
{
  FW_OUTPUT_AUTO,
  FW_OUTPUT_FILTER,
  FW_OUTPUT_MERGE,
  FW_OUTPUT_LAYER,
  FW_OUTPUT_IMAGE,
} FwOutput;

/* The ids of the "layout" argument's choices. */
typedef enum
{
  FW_LAYOUT_LAYERS,
  FW_LAYOUT_SHEET,
} FwLayout;

enum
{
  FW_MAX_FRAMES = 1000,
};

struct FwRequest
{
  const FwEffect      *effect;
  GimpProcedure       *procedure;
  GimpProcedureConfig *config; /* has a property for each argument */
  GimpImage           *image;
  GimpImage           *original;  /* the user's image, if that is a copy for a dialog; else NULL */
  GimpDrawable       **drawables; /* at least one; ends with NULL */
  GimpDrawableFilter  *editing;   /* the filter that the result replaces, if the dialog sets one */
  GimpRunMode          run_mode;
  /* The procedure's own limits on its arguments, or NULL. */
  gboolean (*check) (const FwRequest *request, GError **error);
};

/* What a procedure returns. */
typedef struct
{
  GimpImage *image;
  GPtrArray *drawables;
  double     map_power; /* for offset maps */
} FwOutcome;

/* The argument @name, which is a switch, an integer or a number. */
double fw_request_number (const FwRequest *request, const char *name);

/* Whether the procedure has an argument called @name. */
gboolean fw_config_has (GimpProcedureConfig *config, const char *name);

/* The "map" argument, or NULL. */
GimpDrawable *fw_request_map (const FwRequest *request);

/* The "render" argument, or without one 0, which is the picture. */
int fw_request_render (const FwRequest *request);

/* Whether the result is an offset map, not a picture. */
gboolean fw_request_wants_offsets (const FwRequest *request);
