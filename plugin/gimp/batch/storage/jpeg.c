/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <setjmp.h>
#include <stdio.h> /* which jpeglib.h needs before it */
#include <string.h>

#include <jerror.h>
#include <jpeglib.h>

#include "gimp/batch/storage/readers.h"

/* Starts the parts of an XMP packet beyond its first 64 KB. */
static const char XMP_SEQUEL[] = "http://ns.adobe.com/xmp/extension/";

typedef struct
{
  struct jpeg_decompress_struct jpeg;
  struct jpeg_error_mgr         errors;
  jmp_buf                       way_out;
  FwStorage                    *storage;
} Reader;

/* What is fatal here is so to GIMP's loader too, which then names the cause. */
static G_GNUC_NORETURN void
give_up (j_common_ptr jpeg)
{
  Reader *reader = jpeg->client_data;

  longjmp (reader->way_out, 1);
}

/* Other warnings, such as of stray bytes before a marker, come with whole pictures from cameras. */
static void
take_warning (j_common_ptr jpeg, int level)
{
  Reader   *reader = jpeg->client_data;
  const int code = jpeg->err->msg_code;

  if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
      code == JWRN_MUST_RESYNC)
    {
      reader->storage->is_damaged = TRUE;
      give_up (jpeg);
    }
}

static gboolean
is_named (const struct jpeg_marker_struct *marker, const char *name)
{
  return marker->data_length > strlen (name) && memcmp (marker->data, name, strlen (name) + 1) == 0;
}

/* Those of JFIF, Exif and XMP, the profile, Photoshop and Adobe are read by GIMP or Exiv2. That of
 * MPF only lists what follows the picture. */
static gboolean
is_foreign (const struct jpeg_marker_struct *marker)
{
  switch (marker->marker - JPEG_APP0)
    {
    case 0:
      return ! is_named (marker, "JFIF");
    case 1:
      return is_named (marker, XMP_SEQUEL);
    case 2:
      return ! is_named (marker, "ICC_PROFILE") && ! is_named (marker, "MPF");
    case 13:
    case 14:
      return FALSE;
    default:
      return TRUE;
    }
}

static void
read_header (struct jpeg_decompress_struct *jpeg, FwStorage *storage)
{
  for (int number = 0; number < 16; number++)
    jpeg_save_markers (jpeg, JPEG_APP0 + number, sizeof XMP_SEQUEL);
  jpeg_save_markers (jpeg, JPEG_COM, 1);
  jpeg_read_header (jpeg, TRUE);
  for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
    if (marker->marker == JPEG_COM)
      storage->comments += marker->data_length > 0;
    else
      storage->has_foreign_data |= is_foreign (marker);
  storage->format = FW_FORMAT_JPEG;
  storage->is_interlaced = jpeg->progressive_mode;
  storage->has_resolution = jpeg->density_unit != 0;
  if (! storage->has_resolution && jpeg->X_density > 0)
    storage->pixel_aspect = (double) jpeg->Y_density / jpeg->X_density;
}

static void
decode (struct jpeg_decompress_struct *jpeg, GBytes *file, FwStorage *storage)
{
  JSAMPARRAY row;

  jpeg_create_decompress (jpeg);
  jpeg_mem_src (jpeg, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  read_header (jpeg, storage);

  jpeg->scale_denom = 8; /* the least work that still reads all the data */
  jpeg_start_decompress (jpeg);
  row = jpeg->mem->alloc_sarray ((j_common_ptr) jpeg, JPOOL_IMAGE,
                                 jpeg->output_width * (JDIMENSION) jpeg->output_components, 1);
  while (jpeg->output_scanline < jpeg->output_height)
    jpeg_read_scanlines (jpeg, row, 1);
  jpeg_finish_decompress (jpeg);
  storage->has_trailer = ! fw_is_padding (jpeg->src->next_input_byte, jpeg->src->bytes_in_buffer);
}

gboolean
fw_storage_ask_libjpeg (FwStorage *self, GBytes *file)
{
  Reader  *reader = g_new0 (Reader, 1);
  gboolean is_jpeg;

  reader->storage = self;
  reader->jpeg.client_data = reader;
  reader->jpeg.err = jpeg_std_error (&reader->errors);
  reader->errors.error_exit = give_up;
  reader->errors.emit_message = take_warning;
  if (setjmp (reader->way_out) == 0)
    decode (&reader->jpeg, file, self);
  is_jpeg = reader->jpeg.image_width > 0;
  jpeg_destroy_decompress (&reader->jpeg);
  g_free (reader);
  return is_jpeg;
}
