#include <glib/gi18n-lib.h>

#include "gimp/animation.h"
#include "gimp/errors.h"

gboolean
fw_animation_check (const FwRequest *request, GError **error)
{
  if (fw_request_number (request, "frames") > FW_MAX_FRAMES)
    return fw_fail (error, _ ("An animation may have at most %d frames."), FW_MAX_FRAMES);
  return TRUE;
}
