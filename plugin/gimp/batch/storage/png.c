/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <png.h>
#include <string.h>

#include "gimp/batch/storage/readers.h"

/* libpng hands these over unread. GIMP's loader drops them all; its exporter can write all but the
 * first two. */
static const char raw_chunks[][5] = { "acTL", "cICP", "oFFs", "tIME", "bKGD", "sCAL",
                                      "pCAL", "sPLT", "tEXt", "zTXt", "iTXt" };

/* libpng would drop a longer one in silence, and by default one of 8 MB. */
static const png_alloc_size_t LONGEST_CHUNK = 1 << 28;

static void
give_up (png_structp png, const char *message)
{
  png_longjmp (png, 1);
}

static void
ignore_warning (png_structp png, const char *message)
{
}

static void
read_stream (png_structp png, png_bytep data, size_t size)
{
  if (g_input_stream_read (png_get_io_ptr (png), data, size, NULL, NULL) != (gssize) size)
    png_error (png, "cut off");
}

/* The tags, which GIMP and Exiv2 write themselves. */
static gboolean
is_tag (const char *keyword)
{
  return g_str_equal (keyword, "XML:com.adobe.xmp") || g_str_has_prefix (keyword, "Raw profile");
}

static void
take_chunks (FwStorage *self, png_structp png, png_infop info)
{
  static const png_byte srgb_code[] = { 1, 13 }; /* its primaries and its curve */
  png_unknown_chunk    *chunks;
  const int             count = png_get_unknown_chunks (png, info, &chunks);

  for (int i = 0; i < count; i++)
    {
      const png_unknown_chunk *chunk = &chunks[i];
      const char              *type = (const char *) chunk->name;
      /* The exporter takes a chunk's type from the start of its parasite's name. */
      g_autofree char *name = g_strdup_printf ("png/%s %04d", type, i);
      g_autofree char *keyword = g_strndup (chunk->size ? (const char *) chunk->data : "",
                                            chunk->size);

      if (g_str_equal (type, "acTL"))
        self->png.is_animated = TRUE;
      else if (g_str_equal (type, "cICP"))
        self->png.has_color_code = chunk->size >= sizeof srgb_code &&
                                   memcmp (chunk->data, srgb_code, sizeof srgb_code) != 0 &&
                                   ! png_get_valid (png, info, PNG_INFO_iCCP);
      else if (g_str_equal (keyword, "Comment"))
        self->comments++;
      else if (chunk->size > 0 && ! is_tag (keyword))
        g_ptr_array_add (self->png.chunks,
                         gimp_parasite_new (name, 0, (guint32) chunk->size, chunk->data));
    }
}

static gboolean
has_fewer_bits (png_structp png, png_infop info)
{
  const png_byte kind = png_get_color_type (png, info);
  const int      all = kind == PNG_COLOR_TYPE_PALETTE ? 8 : png_get_bit_depth (png, info);
  png_color_8   *bits;

  if (! png_get_sBIT (png, info, &bits))
    return FALSE;
  return (kind & PNG_COLOR_MASK_COLOR ? MIN (MIN (bits->red, bits->green), bits->blue) :
                                        bits->gray) < all ||
         (kind & PNG_COLOR_MASK_ALPHA && bits->alpha < all);
}

static void
read_header (FwStorage *self, png_structp png, png_infop info)
{
  png_color  *colors;
  int         count, unit = PNG_RESOLUTION_UNKNOWN;
  png_uint_32 across = 0, down = 0;

  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) raw_chunks,
                               G_N_ELEMENTS (raw_chunks));
  png_set_chunk_malloc_max (png, LONGEST_CHUNK);
  png_read_info (png, info);
  self->is_interlaced = png_get_interlace_type (png, info) != PNG_INTERLACE_NONE;
  png_get_pHYs (png, info, &across, &down, &unit);
  self->has_resolution = unit != PNG_RESOLUTION_UNKNOWN;
  if (! self->has_resolution && across > 0)
    self->pixel_aspect = (double) down / across;
  self->bits = png_get_bit_depth (png, info);
  self->png.has_fewer_bits = has_fewer_bits (png, info);
  if (png_get_color_type (png, info) != PNG_COLOR_TYPE_PALETTE)
    self->png.has_color_key = png_get_valid (png, info, PNG_INFO_tRNS) != 0;
  else if (png_get_PLTE (png, info, &colors, &count))
    self->png.palette = g_bytes_new (colors, (gsize) count * sizeof *colors);
}

static void
decode (FwStorage *self, png_structp png, png_infop info, FwReadExtent extent)
{
  read_header (self, png, info);
  if (extent == FW_READ_HEADER)
    return;
  for (int passes = png_set_interlace_handling (png); passes > 0; passes--)
    for (png_uint_32 y = 0; y < png_get_image_height (png, info); y++)
      png_read_row (png, NULL, NULL);
  png_read_end (png, info);
  take_chunks (self, png, info);
}

gboolean
fw_storage_ask_libpng (FwStorage *self, GBytes *file, FwReadExtent extent)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (file);
  png_structp              png;
  png_infop                info;

  if (png_sig_cmp (g_bytes_get_data (file, NULL), 0, g_bytes_get_size (file)) != 0)
    return FALSE;
  self->format = FW_FORMAT_PNG;
  png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, give_up, ignore_warning);
  info = png_create_info_struct (png);
  png_set_read_fn (png, stream, read_stream);
  if (info && setjmp (png_jmpbuf (png)) == 0)
    decode (self, png, info, extent);
  else
    self->is_damaged = TRUE;
  png_destroy_read_struct (&png, &info, NULL);

  const gsize end = (gsize) g_seekable_tell (G_SEEKABLE (stream));

  self->has_trailer = extent == FW_READ_ALL &&
                      ! fw_is_padding ((const guint8 *) g_bytes_get_data (file, NULL) + end,
                                       g_bytes_get_size (file) - end);
  return TRUE;
}
