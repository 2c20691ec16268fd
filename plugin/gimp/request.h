/* One call of a procedure, as it passes from the arguments through the dialog to the layers. */
#pragma once

#include <libgimp/gimp.h>

#include "frostwave.h"

typedef struct
{
  const char         *name;                      /* "shockwave" or "snow" */
  const char         *operation, *map_operation; /* the second has an aux pad */
  const FwParamTable *table;
} FwEffect;

extern const FwEffect fw_shockwave_effect, fw_snow_effect;

/* The ids of the "output" argument's choices. */
typedef enum
{
  FW_OUTPUT_AUTO,
  FW_OUTPUT_FILTER,
  FW_OUTPUT_MERGE,
  FW_OUTPUT_LAYER,
  FW_OUTPUT_IMAGE,
} FwOutput;

typedef struct
{
  const FwEffect      *effect;
  GimpProcedure       *procedure;
  GimpProcedureConfig *config; /* has a property for each argument */
  GimpImage           *image;
  GimpDrawable       **drawables; /* at least one; ends with NULL */
  GimpDrawableFilter  *editing;   /* the filter that the result replaces, if the dialog sets one */
} FwRequest;
