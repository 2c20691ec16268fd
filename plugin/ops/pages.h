/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Getting fresh memory from the system in one call. Page by page, as each is first written, it
 * costs nearly as much as bending the pixels that go there. */
#pragma once

#include <glib.h>

/* Says that @size bytes at @start are about to be written. Only a hint: it changes none of them. */
void fw_pages_prepare (void *start, gsize size);
