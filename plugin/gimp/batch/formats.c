/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "gimp/batch/formats.h"
#include "gimp/request/errors.h"

static const struct
{
  const char *extensions; /* a regular expression */
  const char *exporter;
} formats[] = {
  [FW_FORMAT_JPEG] = { "jpe?g|jpe|jfif", "file-jpeg-export" },
  [FW_FORMAT_PNG] = { "png", "file-png-export" },
  [FW_FORMAT_GIF] = { "gif", "file-gif-export" },
  [FW_FORMAT_WEBP] = { "webp", "file-webp-export" },
  [FW_FORMAT_TIFF] = { "tiff?", "file-tiff-export" },
  [FW_FORMAT_BMP] = { "bmp", "file-bmp-export" },
  [FW_FORMAT_TGA] = { "tga", "file-tga-export" },
  [FW_FORMAT_ICO] = { "ico", "file-ico-export" },
  [FW_FORMAT_HEIF] = { "hei[cf]", "file-heif-export" },
  [FW_FORMAT_AVIF] = { "avif", "file-heif-av1-export" },
  [FW_FORMAT_JPEG_XL] = { "jxl", "file-jpegxl-export" },
  [FW_FORMAT_DDS] = { "dds", "file-dds-export" },
  [FW_FORMAT_PDF] = { "pdf", "file-pdf-export" },
  [FW_FORMAT_XCF] = { "xcf", "gimp-xcf-save" },
};

static char *
extension_of (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char      *dot = strrchr (name, '.');

  return g_ascii_strdown (dot ? dot + 1 : "", -1);
}

static FwFileFormat
format_of (const char *extension)
{
  for (gsize i = FW_FORMAT_OTHER + 1; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *whole = g_strdup_printf ("^(%s)$", formats[i].extensions);

      if (g_regex_match_simple (whole, extension, G_REGEX_RAW, 0))
        return (FwFileFormat) i;
    }
  return FW_FORMAT_OTHER;
}

FwFileFormat
fw_file_format_of (GFile *file)
{
  g_autofree char *extension = extension_of (file);

  return format_of (extension);
}

gboolean
fw_file_format_is_animated (FwFileFormat format)
{
  return format == FW_FORMAT_GIF || format == FW_FORMAT_WEBP;
}

/* GIMP tells no plug-in which exporter has an extension, but most are named after theirs. */
static GimpProcedure *
exporter_for (const char *extension)
{
  const FwFileFormat format = format_of (extension);
  g_autofree char   *usual = g_strdup_printf ("file-%s-export", extension);
  const char        *name = format == FW_FORMAT_OTHER ? usual : formats[format].exporter;

  return gimp_is_canonical_identifier (name) && gimp_pdb_procedure_exists (gimp_get_pdb (), name) ?
             gimp_pdb_lookup_procedure (gimp_get_pdb (), name) :
             NULL;
}

GimpProcedure *
fw_find_exporter (GFile *file)
{
  g_autofree char *extension = extension_of (file);

  return exporter_for (extension);
}

gboolean
fw_extension_check (const char *extension, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (extension, -1);

  return ! *extension || exporter_for (lower) ||
         fw_fail (error,
                  _ ("GIMP has no exporter for the format \"%s\". Give an extension, such as "
                     "png, jpg, webp or tif."),
                  extension);
}
