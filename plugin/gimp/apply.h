/* Carries out a request. */
#pragma once

#include "gimp/request.h"

/* What a procedure returns. */
typedef struct
{
  GimpImage *image;
  GPtrArray *drawables;
  double     map_power; /* Shockwave only */
} FwOutcome;

/* Changes the image in one undo step, or fails and leaves it as it was. */
gboolean fw_apply (const FwRequest *request, FwOutcome *outcome, GError **error);
