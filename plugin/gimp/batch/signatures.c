/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <cairo.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#include "gimp/batch/signatures.h"
#include "gimp/request/errors.h"

#define JPEG "^\\xff\\xd8\\xff"
#define PNG  "^\\x89PNG\\r\\n"
#define GIF  "^GIF8[79]a"
#define WEBP "^RIFF....WEBP"
#define TGA  "^.[\\0\\x01](?=[\\x01-\\x03\\x09-\\x0b])"
#define BMP  "^BM(?=....\\0{4})"

/* The offset just past the first match of the regular expression at or after @from, or 0. */
static int
find (GBytes *file, const char *pattern, int from)
{
  g_autoptr (GRegex)     regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gsize                  size;
  const char            *data = g_bytes_get_data (file, &size);
  int                    end = 0;

  if (size > 0 && g_regex_match_full (regex, data, MIN (size, G_MAXINT), from, 0, &match, NULL))
    g_match_info_fetch_pos (match, 0, NULL, &end);
  return end;
}

/* The little-endian number of @bytes bytes at @offset, which a match has shown to be there. */
static guint32
number_at (GBytes *file, int offset, int bytes)
{
  guint32 number = 0;

  memcpy (&number, (const char *) g_bytes_get_data (file, NULL) + offset, (gsize) bytes);
  return GUINT32_FROM_LE (number);
}

/* A thumbnail may come before the last scan, and anything after the end. */
static gboolean
jpeg_ends (GBytes *file)
{
  static const char scan[] = "\\xff\\xda\\0(\\x08\\x01|\\x0a\\x02|\\x0c\\x03|\\x0e\\x04)";
  int               last = 0;

  for (int next; (next = find (file, scan, last));)
    last = next;
  return last > 0 && find (file, "\\xff\\xd9", last);
}

static cairo_status_t
read_stream (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == (gssize) length ?
             CAIRO_STATUS_SUCCESS :
             CAIRO_STATUS_READ_ERROR;
}

/* Cairo uses libpng as GIMP does, but passes on its verdict. It takes no picture over 32767 pixels
 * a side, which is no fault of the file. */
static gboolean
png_decodes (GBytes *file)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (file);
  cairo_surface_t     *surface = cairo_image_surface_create_from_png_stream (read_stream, stream);
  const cairo_status_t status = cairo_surface_status (surface);

  cairo_surface_destroy (surface);
  return status != CAIRO_STATUS_READ_ERROR && status != CAIRO_STATUS_PNG_ERROR;
}

static gboolean
is_whole (GBytes *file)
{
  const gsize size = g_bytes_get_size (file);

  if (size > G_MAXINT)
    return TRUE;
  if (find (file, JPEG, 0))
    return jpeg_ends (file);
  if (find (file, PNG, 0))
    return png_decodes (file);
  if (find (file, GIF, 0))
    return find (file, "\\0;.{0,32}\\0*\\z", 0) > 0;
  return ! find (file, BMP, 0) || number_at (file, 2, 4) <= size;
}

gboolean
fw_signatures_check (GBytes *file, GError **error)
{
  return is_whole (file) || fw_fail (error, _ ("The file is damaged or cut off."));
}

int
fw_signatures_png_bits (GBytes *file)
{
  const int at = find (file, PNG ".{18}(?=.[^\\x03])", 0);

  return at ? (int) number_at (file, at, 1) : 0;
}

FwSignatures
fw_signatures_read (GBytes *file)
{
  FwSignatures found = { 0 };
  int          at;

  if (find (file, JPEG, 0))
    {
      found.is_progressive = find (file, "\\xff\\xc2\\0[\\x0b\\x11\\x14]\\x08", 0) > 0;
      found.has_passenger =
          find (file, "\\0\\0\\0.ftyp|\\xff\\xe2..MPF\\0|hdrgm:Version|HDRGainMapVersion", 0) > 0;
    }
  else if (find (file, PNG, 0))
    {
      found.is_progressive = find (file, PNG ".{22}\\x01", 0) > 0;
      found.has_color_key = fw_signatures_png_bits (file) &&
                            find (file, "\\0\\0\\0[\\x02\\x06]tRNS", 0);
      found.is_animated_png = find (file, "\\0\\0\\0\\x08acTL", 0) > 0;
      found.has_density = find (file, "\\0\\0\\0\\x09pHYs", 0) > 0;
      found.has_color_code = find (file, "\\0\\0\\0\\x04cICP(?!\\x01\\x0d)", 0) &&
                             ! find (file, "\\0\\0..iCCP", 0);
    }
  else if (find (file, GIF, 0))
    {
      /* It counts the repeats, not the plays. */
      at = find (file, "NETSCAPE2\\.0\\x03\\x01(?=..)", 0);
      found.plays = at && number_at (file, at, 2) == 0 ? 0 : 1;
      found.plays += at ? (int) number_at (file, at, 2) : 0;
    }
  else if (find (file, WEBP, 0))
    {
      found.is_lossy_webp = find (file, "VP8 .{7}\\x9d\\x01\\x2a", 0) > 0;
      at = find (file, "ANIM\\x06\\0\\0\\0....(?=..)", 0);
      found.plays = at ? (int) number_at (file, at, 2) : 0;
    }
  else
    {
      found.is_run_length = find (file, BMP ".{28}[\\x01\\x02]|" TGA "[\\x09-\\x0b]", 0) > 0;
      found.starts_at_top = find (file, TGA ".{15}[\\x20-\\x3f]", 0) > 0;
    }
  return found;
}

gboolean
fw_signatures_share_palette (GBytes *file, GBytes *other)
{
  static const char chunk[] = "\\0\\0[\\0-\\x03].PLTE";
  const int at = find (file, PNG, 0) ? find (file, chunk, 0) : 0, other_at = find (other, chunk, 0);
  const gsize size = at ? GUINT32_SWAP_LE_BE (number_at (file, at - 8, 4)) : 0;
  const void *colors = g_bytes_get_region (file, 1, (gsize) at, size);
  const void *others = g_bytes_get_region (other, 1, (gsize) other_at, size);

  return ! at || (colors && others && memcmp (colors, others, size) == 0);
}

void
fw_signatures_attach_png_chunks (GBytes *file, GimpImage *image)
{
  /* Up to 64 KB, and none of those that GIMP and Exiv2 write themselves. */
  static const char text[] =
      "\\0\\0..(oFFs|tIME|bKGD|tEXt|zTXt|iTXt)(?!Comment\\0|XML:com|Raw profile)";
  const char *data = g_bytes_get_data (file, NULL);

  if (! find (file, PNG, 0))
    return;
  for (int at = 0; (at = find (file, text, at));)
    {
      const guint32    length = GUINT32_SWAP_LE_BE (number_at (file, at - 8, 4));
      g_autofree char *name = g_strdup_printf ("png/%.4s %010d", data + at - 4, at);
      GimpParasite    *chunk;

      if (length == 0 || (gsize) at + length > g_bytes_get_size (file))
        continue;
      chunk = gimp_parasite_new (name, 0, length, data + at);
      gimp_image_attach_parasite (image, chunk);
      gimp_parasite_free (chunk);
    }
}
