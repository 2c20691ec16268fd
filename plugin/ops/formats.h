/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which babl formats the operations work in, and who converts between them. */
#pragma once

#include "ops/types.h"

typedef struct
{
  const Babl *input, *result; /* what the core reads and writes */
  const Babl *output;         /* of the operation */
} FwFormats;

/* Whether it is RGB or gray, with no palette. */
gboolean fw_format_is_plain (const Babl *format);

/* The output keeps the input's own format where it can. Pixels that the effect does not reach are
 * then never converted, so they keep their exact values, and whole tiles of them are shared. */
FwFormats fw_formats (const Babl *input, FwPixelUsage usage);

/* How the core converts between the two formats. With 0 channels it cannot, and babl must. */
FwPacking fw_packing (const Babl *stored, const Babl *working);

/* What was measured of each format. Like babl's own formats and fishes, it is never freed. */
typedef struct
{
  GMutex      lock;
  GHashTable *found;
} FwFormatCache;

/* What @measure gives for @format, which is asked only once. */
gconstpointer fw_format_cache_get (FwFormatCache *cache, const Babl *format,
                                   gpointer (*measure) (const Babl *format));

/* The best level, unless FROSTWAVE_CPU in the environment is "baseline". */
FwCpuLevel fw_wanted_cpu (void);
