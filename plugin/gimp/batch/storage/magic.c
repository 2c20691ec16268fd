/* SPDX-License-Identifier: GPL-3.0-or-later */
/* BMP, TGA and icons have no library of their own. libmagic describes their headers in words:
 *   Targa image data - RGB - RLE 97 x 65 x 24 - top "its ID"
 *   PC bitmap, Windows 3.x format, 32 x 32 x 8, 1 compression, cbSize 1272, bits offset 1078 */

#include <magic.h>

#include "gimp/batch/storage/readers.h"

static const char *
describe (GBytes *file)
{
  static magic_t magic;
  const char    *words;

  if (! magic)
    {
      magic = magic_open (MAGIC_NO_CHECK_BUILTIN);
      magic_load (magic, NULL);
    }
  words = magic_buffer (magic, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  return words ? words : "";
}

static gboolean
says (const char *words, const char *pattern)
{
  return g_regex_match_simple (pattern, words, 0, 0);
}

/* The number that the one group of @pattern matches, or 0. */
static gint64
number_in (const char *words, const char *pattern)
{
  g_auto (GStrv) parts = g_regex_split_simple (pattern, words, 0, 0);

  return parts[0] && parts[1] ? g_ascii_strtoll (parts[1], NULL, 10) : 0;
}

/* Of a BMP with a newer header, the words do not name the compression. */
static gboolean
is_short_bmp (const char *words, int bits, gsize size)
{
  const gint64 row = (number_in (words, "(\\d+) x ") * bits + 31) / 32 * 4;
  const double rows = (double) number_in (words, " x -?(\\d+) x ");

  return (double) size < (double) number_in (words, "bits offset (\\d+)") + (double) row * rows;
}

void
fw_storage_ask_libmagic (FwStorage *self, GBytes *file)
{
  const char *words = describe (file);

  self->icons = (int) number_in (words, "^MS Windows icon resource - (\\d{1,5})");
  if (g_str_has_prefix (words, "PC bitmap"))
    self->format = FW_FORMAT_BMP;
  else if (g_str_has_prefix (words, "Targa"))
    self->format = FW_FORMAT_TGA;
  else
    return;
  self->bits = (int) number_in (words, "\\d x -?\\d+ x (\\d{1,2})");
  if (self->format == FW_FORMAT_TGA)
    {
      self->plain.is_packed = says (words, "^[^\"]* - RLE");
      self->plain.is_top_down = says (words, "^[^\"]* - top");
      self->has_foreign_data = says (words, "\"[^\"]");
    }
  else
    {
      self->plain.is_packed = says (words, ", [12] compression") ||
                              is_short_bmp (words, self->bits, g_bytes_get_size (file));
      self->plain.has_masks = says (words, ", 3 compression|and newer|Adobe");
    }
}
