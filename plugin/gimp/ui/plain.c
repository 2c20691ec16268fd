#include "gimp/ui/dialogs.h"

gboolean
fw_shockwave_dialog (FwRequest *request)
{
  return TRUE;
}

gboolean
fw_animation_dialog (FwRequest *request)
{
  return TRUE;
}

gboolean
fw_snow_dialog (FwRequest *request)
{
  return TRUE;
}
