/* Making room for snow that stands outside its layer. */
#pragma once

#include "gimp/request.h"

/* Whether snow may stand outside @drawable, given the @surface that the analysis resolved. */
gboolean fw_growth_is_allowed (const FwRequest *request, GimpDrawable *drawable, FwSurface surface);
