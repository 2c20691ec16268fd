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
#define ICO  "^\\0\\0\\x01\\0"

/* Regular expressions: how a format begins, and the sign within it. A group holds its number. */
static const struct
{
  FwSign      sign;
  const char *format, *pattern;
} signs[] = {
  { FW_SIGN_ANIMATED_PNG, PNG, "\\0\\0\\0\\x08acTL" },
  { FW_SIGN_BITS, PNG, "^.{24}(.)" },
  { FW_SIGN_BITS, BMP, "^.{14}[^\\x0c].{13}(.)" },
  { FW_SIGN_BITS, ICO, "^.{12}([^\\0])" },
  { FW_SIGN_BITS, TGA, "^.{16}(.)" },
  { FW_SIGN_COLOR_CODE, PNG "(?!.{0,4096}iCCP)", "\\0\\0\\0\\x04cICP(?!\\x01\\x0d)" },
  { FW_SIGN_COLOR_KEY, PNG ".{19}[^\\x03]", "\\0\\0\\0[\\x02\\x06]tRNS" },
  { FW_SIGN_DELAY, GIF, "\\x21\\xf9\\x04....\\0" },
  { FW_SIGN_DENSITY, PNG, "\\0\\0\\0\\x09pHYs" },
  { FW_SIGN_DENSITY, JPEG, "\\xff\\xe0..JFIF\\0..[^\\0]" },
  { FW_SIGN_DENSITY, BMP, "^.{38}(?!\\0{4})" },
  { FW_SIGN_INTERLACED, JPEG, "\\xff\\xc2\\0[\\x0b\\x11\\x14]\\x08" },
  { FW_SIGN_INTERLACED, PNG, "^.{28}\\x01" },
  { FW_SIGN_INTERLACED, GIF, "^.{6}(....).{0,4096}?,\\0{4}\\g1[\\x40-\\x7f\\xc0-\\xff]" },
  { FW_SIGN_LINEAR_QOI, "^qoif", "^.{13}\\x01" },
  { FW_SIGN_LOOPS, GIF, "NETSCAPE2\\.0\\x03\\x01(..)" },
  { FW_SIGN_LOOPS, WEBP, "ANIM\\x06\\0\\0\\0....(..)" },
  { FW_SIGN_LOSSY_WEBP, WEBP, "VP8 .{7}\\x9d\\x01\\x2a" },
  { FW_SIGN_PASSENGER, JPEG, "\\0\\0\\0.ftyp|\\xff\\xe2..MPF\\0|hdrgm:Version|HDRGainMapVersion" },
  { FW_SIGN_RUN_LENGTH, BMP, "^.{30}[\\x01\\x02]" },
  { FW_SIGN_RUN_LENGTH, TGA, "^..[\\x09-\\x0b]" },
  { FW_SIGN_TOP_DOWN, TGA, "^.{17}[\\x20-\\x3f]" },
};

typedef struct
{
  int     count, end; /* of the matches, and of the last */
  guint32 number;     /* in the first one's group, with the lowest byte first */
} Found;

static Found
find (GBytes *file, const char *pattern, int from, int most)
{
  g_autoptr (GRegex)     regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gsize                  size;
  const char            *data = g_bytes_get_data (file, &size);
  Found                  found = { 0 };
  int                    start, end;

  if (size == 0 || ! g_regex_match_full (regex, data, MIN (size, G_MAXINT), from, 0, &match, NULL))
    return found;
  if (g_match_info_fetch_pos (match, 1, &start, &end))
    while (end > start)
      found.number = found.number << 8 | (guint8) data[--end];
  do
    g_match_info_fetch_pos (match, 0, NULL, &found.end);
  while (++found.count < most && g_match_info_next (match, NULL));
  return found;
}

static gboolean
has (GBytes *file, const char *pattern)
{
  return find (file, pattern, 0, 1).count > 0;
}

static Found
find_sign (GBytes *file, FwSign sign)
{
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (signs[i].sign == sign && has (file, signs[i].format))
      return find (file, signs[i].pattern, 0, G_MAXINT);
  return (Found) { 0 };
}

int
fw_sign_count (GBytes *file, FwSign sign)
{
  return find_sign (file, sign).count;
}

int
fw_sign_number (GBytes *file, FwSign sign)
{
  const Found found = find_sign (file, sign);

  return found.count > 0 ? (int) found.number : -1;
}

/* A thumbnail may come before the last scan, and anything after the end. */
static gboolean
jpeg_ends (GBytes *file)
{
  static const char scan[] = "\\xff\\xda\\0(\\x08\\x01|\\x0a\\x02|\\x0c\\x03|\\x0e\\x04)";
  const int         last = find (file, scan, 0, G_MAXINT).end;

  return last > 0 && find (file, "\\xff\\xd9", last, 1).count > 0;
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
  if (has (file, JPEG))
    return jpeg_ends (file);
  if (has (file, PNG))
    return png_decodes (file);
  if (has (file, GIF))
    return has (file, "\\0;.{0,32}\\0*\\z");
  return find (file, "^BM(....)\\0{4}", 0, 1).number <= size;
}

gboolean
fw_signatures_check (GBytes *file, GError **error)
{
  return is_whole (file) || fw_fail (error, _ ("The file is damaged or cut off."));
}

gboolean
fw_signatures_share_palette (GBytes *file, GBytes *other)
{
  static const char chunk[] = "\\0\\0([\\0-\\x03].)PLTE";
  const Found       own = find (file, chunk, 0, 1);
  const gsize       size = GUINT16_SWAP_LE_BE (own.number);
  const void       *colors = g_bytes_get_region (file, 1, (gsize) own.end, size);
  const void *others = g_bytes_get_region (other, 1, (gsize) find (other, chunk, 0, 1).end, size);

  return ! has (file, PNG) || (colors && others && memcmp (colors, others, size) == 0);
}

void
fw_signatures_attach_png_chunks (GBytes *file, GimpImage *image)
{
  /* Up to 64 KB, and none of those that GIMP and Exiv2 write themselves. */
  static const char text[] =
      "\\0\\0(..)(?:oFFs|tIME|bKGD|tEXt|zTXt|iTXt)(?!Comment\\0|XML:com|Raw profile)";
  const char *data = g_bytes_get_data (file, NULL);

  if (! has (file, PNG))
    return;
  for (Found found = { 0 }; (found = find (file, text, found.end, 1)).count > 0;)
    {
      const int        at = found.end;
      const guint32    length = GUINT16_SWAP_LE_BE (found.number);
      g_autofree char *name = g_strdup_printf ("png/%.4s %010d", data + at - 4, at);
      GimpParasite    *chunk;

      if (length == 0 || (gsize) at + length > g_bytes_get_size (file))
        continue;
      chunk = gimp_parasite_new (name, 0, length, data + at);
      gimp_image_attach_parasite (image, chunk);
      gimp_parasite_free (chunk);
    }
}
