/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What GIMP's loaders know of a file but tell no other plug-in: how it is encoded, and that it is
 * damaged. It is found by searching the file for signatures. */
#pragma once

#include <libgimp/gimp.h>

typedef struct
{
  gboolean is_progressive; /* a JPEG, or an interlaced PNG */
  gboolean is_lossy_webp;
  gboolean is_animated_png;
  gboolean has_density;    /* a PNG */
  gboolean has_color_code; /* a PNG that names a space other than sRGB, with no profile */
  gboolean has_passenger;  /* a JPEG with a video or more pictures after its end */
  gboolean has_color_key;  /* a PNG without a palette, in which one color is transparent */
  gboolean is_run_length;  /* a BMP or TGA */
  gboolean starts_at_top;  /* a TGA */
  int      plays;          /* of a GIF or WebP animation; 0 is for ever */
} FwSignatures;

/* Fails on a JPEG, PNG, GIF or BMP that is cut off, and on a PNG that libpng rejects. */
gboolean fw_signatures_check (GBytes *file, GError **error);

FwSignatures fw_signatures_read (GBytes *file);

/* The bits of a channel of a PNG without a palette, and otherwise 0. */
int fw_signatures_png_bits (GBytes *file);

/* Whether the palette of the PNG @file, if it has one, begins that of @other. */
gboolean fw_signatures_share_palette (GBytes *file, GBytes *other);

/* GIMP's loader drops a PNG's texts, such as its author, its time, its place on a page and its
 * background. This hands them to the exporter. */
void fw_signatures_attach_png_chunks (GBytes *file, GimpImage *image);
