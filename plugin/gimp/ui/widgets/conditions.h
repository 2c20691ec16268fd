/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the conditions under which a parameter applies. */
#pragma once

#include "gimp/request/request.h"

/* @condition is "[!] name" for a value that is set, or "[!] name {choice, choice}". A "surface" of
 * "auto" counts as @surface, and on any but a shape the "view" counts as "side". */
gboolean fw_condition_holds (const char *condition, const FwRequest *request, FwSurface surface);
