/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a file stores its picture. GIMP's loaders tell no other plug-in of this, nor of damage, so it
 * is asked of the formats' libraries. */
#pragma once

#include <libgimp/gimp.h>

#include "gimp/batch/formats.h"

typedef struct
{
  FwFileFormat format; /* by the contents, if one of the libraries knows them */
  gboolean     is_damaged;
  gboolean     is_interlaced; /* or progressive */
  gboolean     is_lossy;      /* of a WebP */
  gboolean     has_resolution;
  gboolean     has_trailer;      /* a video or more pictures after a JPEG's or PNG's end */
  gboolean     has_foreign_data; /* blocks of other programs, or a TGA's texts, which GIMP drops */
  int          comments;
  int          icons;        /* that an icon file lists */
  int          bits;         /* of a PNG's channel, or of a pixel in a BMP or TGA */
  int          plays;        /* of an animation; 0 is for ever */
  double       pixel_aspect; /* width by height, where the file has that and no resolution */
  struct
  {
    GArray *has_delay; /* a gboolean for each frame */
  } gif;
  struct
  {
    gboolean is_packed; /* run-length coded */
    gboolean is_top_down;
    gboolean has_masks; /* which tell what a pixel's bits mean */
  } plain;
  struct
  {
    gboolean   has_fewer_bits; /* that are significant */
    gboolean   is_animated;
    gboolean   has_color_code; /* for a space other than sRGB, and no profile */
    gboolean   has_color_key;  /* no palette, and one color is transparent */
    GBytes    *palette;        /* or NULL */
    GPtrArray *chunks;         /* those that GIMP's loader drops, as parasites for its exporter */
  } png;
} FwStorage;

/* What does not apply to the @file is left at 0. */
FwStorage *fw_storage_read (GBytes *file, FwFileFormat format);
/* Only the bits, the palette and `plain`, of a PNG, BMP or TGA. It decodes nothing. */
FwStorage *fw_storage_read_header (GBytes *file);
void       fw_storage_free (FwStorage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwStorage, fw_storage_free)
