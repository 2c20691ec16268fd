/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The file formats that a batch knows more of than their extension. */
#pragma once

#include <libgimp/gimp.h>

typedef enum
{
  FW_FORMAT_OTHER,
  FW_FORMAT_JPEG,
  FW_FORMAT_PNG,
  FW_FORMAT_GIF,
  FW_FORMAT_WEBP,
  FW_FORMAT_TIFF,
  FW_FORMAT_BMP,
  FW_FORMAT_TGA,
  FW_FORMAT_ICO,
  FW_FORMAT_HEIF,
  FW_FORMAT_AVIF,
  FW_FORMAT_JPEG_XL,
  FW_FORMAT_DDS,
  FW_FORMAT_PDF,
  FW_FORMAT_XCF,
} FwFileFormat;

/* By its extension, as GIMP chooses an exporter. */
FwFileFormat fw_file_format_of (GFile *file);

/* Whether its layers are frames. */
gboolean fw_file_format_is_animated (FwFileFormat format);

/* GIMP's exporter for the extension of @file, or NULL if only gimp_file_save() could tell. */
GimpProcedure *fw_find_exporter (GFile *file);

/* Fails unless GIMP has an exporter that is known for @extension, or that is empty. */
gboolean fw_extension_check (const char *extension, GError **error);
