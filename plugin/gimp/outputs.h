/* Which kinds of result a request can have. */
#pragma once

#include "gimp/request.h"

/* Fails, with a message that says why, if @output is impossible on one of the request's drawables.
 */
gboolean fw_output_check (const FwRequest *request, FwOutput output, GError **error);

/* Whether GIMP itself has our operations, which editable filters need. If not, @error tells the
 * user what is missing and how to get it. */
gboolean fw_gimp_has_module (GError **error);
