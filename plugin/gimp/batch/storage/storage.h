/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a file stores its picture. GIMP's loaders tell no other plug-in of this, nor of damage, so it
 * is asked of the libraries that they use. */
#pragma once

#include <libgimp/gimp.h>

#include "gimp/batch/formats.h"

typedef struct
{
  gboolean is_damaged;
  gboolean is_interlaced; /* or progressive */
  gboolean is_lossy;      /* of a WebP */
  gboolean has_resolution;
  gboolean has_trailer; /* a video or more pictures after a JPEG's end */
  int      plays;       /* of an animated WebP; 0 is for ever */
  struct
  {
    int        bits;
    gboolean   is_animated;
    gboolean   has_color_code; /* for a space other than sRGB, and no profile */
    gboolean   has_color_key;  /* no palette, and one color is transparent */
    GBytes    *palette;        /* or NULL */
    GPtrArray *chunks;         /* those that GIMP's loader drops, as parasites for its exporter */
  } png;
} FwStorage;

/* What does not apply to the @file is left at 0. */
FwStorage *fw_storage_read (GBytes *file, FwFileFormat format);
void       fw_storage_free (FwStorage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwStorage, fw_storage_free)
