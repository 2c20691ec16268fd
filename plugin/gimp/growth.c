#include "gimp/growth.h"

gboolean
fw_growth_is_allowed (const FwRequest *request, GimpDrawable *drawable, FwSurface surface)
{
  return surface == FW_SURFACE_SHAPE && fw_request_number (request, "grow-layer");
}
