/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The light of a photo as a whole: its strength and color, and the hour. */
#pragma once

#include "snow/layout/labels.h"

/* Snow is never dimmer than this. */
#define FW_DIMMEST_SNOW 0.03f

typedef struct
{
  float strength; /* of the light on open snow, linear */
  float night;    /* 0 to 1 */
  float sun;      /* 0 under cloud to 1 under a clear sky */
  float dusk;     /* 0 to 1 */
  float tint[3];
  float veil; /* encoded black, which fog or fading has raised; 0 unless labels know objects */
} FwDaylight;

/* The sky of a photo that @is_toned is no sunset, however warm. */
FwDaylight fw_daylight_measure (const FwView *view, const FwLabels *labels, bool is_toned);
