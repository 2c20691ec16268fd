/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading pixels of 16-bit integers or floats through a table of all their values. babl takes three
 * times as long over the first, and twenty times over the second. */
#pragma once

#include <gegl.h>

typedef struct FwWords FwWords;

/* NULL if no table leads from @stored to @working. It lasts as long as the program. */
const FwWords *fw_words (const Babl *stored, const Babl *working);

/* As fw_unpack(). */
void fw_words_unpack (const FwWords *self, const guint16 *stored, gsize count, float *rgba);
