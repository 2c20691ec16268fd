/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <gif_lib.h>
#include <string.h>

#include "gimp/batch/storage/readers.h"

static int
read_stream (GifFileType *gif, GifByteType *data, int size)
{
  return (int) g_input_stream_read (gif->UserData, data, (gsize) size, NULL, NULL);
}

/* A block is its length and then its bytes. */
static gboolean
is_named (const GifByteType *block, const char *name)
{
  return block && block[0] == strlen (name) && memcmp (block + 1, name, block[0]) == 0;
}

/* The one of ImageMagick only says that the gamma is the usual. */
static gboolean
read_extension (FwStorage *self, GifFileType *gif, gboolean *has_delay)
{
  GifByteType *block;
  int          code;
  gboolean     has_loops;

  if (DGifGetExtension (gif, &code, &block) == GIF_ERROR)
    return FALSE;
  has_loops = code == APPLICATION_EXT_FUNC_CODE &&
              (is_named (block, "NETSCAPE2.0") || is_named (block, "ANIMEXTS1.0"));
  if (code == GRAPHICS_EXT_FUNC_CODE)
    *has_delay = TRUE;
  else if (code != COMMENT_EXT_FUNC_CODE && ! has_loops && ! is_named (block, "ImageMagick"))
    self->has_foreign_data = TRUE;
  while (block)
    {
      self->comments += code == COMMENT_EXT_FUNC_CODE; /* GIMP keeps one block of one */
      if (has_loops && block[0] == 3 && block[1] == 1)
        {
          const int repeats = block[2] | block[3] << 8;

          self->plays = repeats == 0 ? 0 : 1 + repeats;
        }
      if (DGifGetExtensionNext (gif, &block) == GIF_ERROR)
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_frame (FwStorage *self, GifFileType *gif)
{
  GifPixelType row[G_MAXUINT16];

  if (DGifGetImageDesc (gif) == GIF_ERROR)
    return FALSE;
  self->is_interlaced |= gif->Image.Interlace;
  for (int y = 0; y < gif->Image.Height; y++)
    if (DGifGetLine (gif, row, gif->Image.Width) == GIF_ERROR)
      return FALSE;
  return TRUE;
}

/* Some whole files have stray bytes between their records, or lack the last. */
static gboolean
read_records (FwStorage *self, GifFileType *gif)
{
  GifRecordType type = UNDEFINED_RECORD_TYPE;
  gboolean      has_delay = FALSE;

  while (type != TERMINATE_RECORD_TYPE)
    if (DGifGetRecordType (gif, &type) == GIF_ERROR)
      {
        if (gif->Error != D_GIF_ERR_WRONG_RECORD)
          return gif->ImageCount > 0 && ! has_delay;
      }
    else if (type == EXTENSION_RECORD_TYPE && ! read_extension (self, gif, &has_delay))
      return FALSE;
    else if (type == IMAGE_DESC_RECORD_TYPE)
      {
        if (! read_frame (self, gif))
          return FALSE;
        g_array_append_val (self->gif.has_delay, has_delay);
        has_delay = FALSE;
      }
  return TRUE;
}

gboolean
fw_storage_ask_giflib (FwStorage *self, GBytes *file)
{
  static const double      SQUARE = 49; /* as a GIF's aspect byte, which counts in 64ths */
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (file);
  GifFileType             *gif = DGifOpen (stream, read_stream, NULL);

  if (! gif)
    return FALSE;
  self->format = FW_FORMAT_GIF;
  self->plays = 1;
  if (gif->AspectByte)
    self->pixel_aspect = 1 + (gif->AspectByte - SQUARE) / 64;
  self->is_damaged = ! read_records (self, gif);
  DGifCloseFile (gif, NULL);
  return TRUE;
}
