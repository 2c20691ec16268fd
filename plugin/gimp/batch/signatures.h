/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What GIMP's loaders know of a file but tell no other plug-in. It is found by searching the file
 * for signatures, as one finds a file's type. */
#pragma once

#include <libgimp/gimp.h>

typedef enum
{
  FW_SIGN_ANIMATED_PNG,
  FW_SIGN_BITS,       /* with their number */
  FW_SIGN_COLOR_CODE, /* for a space other than sRGB */
  FW_SIGN_COLOR_KEY,  /* no palette, and one color is transparent */
  FW_SIGN_DELAY,      /* once for each frame that has one */
  FW_SIGN_DENSITY,
  FW_SIGN_INTERLACED, /* or progressive */
  FW_SIGN_LINEAR_QOI,
  FW_SIGN_LOOPS, /* with their number, which is 0 for ever */
  FW_SIGN_LOSSY_WEBP,
  FW_SIGN_PASSENGER, /* a video or more pictures after the end */
  FW_SIGN_RUN_LENGTH,
  FW_SIGN_TOP_DOWN,
} FwSign;

/* How often @file has the @sign. */
int fw_sign_count (GBytes *file, FwSign sign);

/* The number that comes with the @sign, or -1 if @file lacks that. */
int fw_sign_number (GBytes *file, FwSign sign);

/* Fails on a JPEG, PNG, GIF or BMP that is cut off, and on a PNG that libpng rejects. */
gboolean fw_signatures_check (GBytes *file, GError **error);

/* Whether the palette of the PNG @file, if it has one, begins that of @other. */
gboolean fw_signatures_share_palette (GBytes *file, GBytes *other);

/* GIMP's loader drops a PNG's texts, such as its author, its time, its place on a page and its
 * background. This hands them to the exporter. */
void fw_signatures_attach_png_chunks (GBytes *file, GimpImage *image);
