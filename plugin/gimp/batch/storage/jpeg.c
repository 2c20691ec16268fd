/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <setjmp.h>
#include <stdio.h> /* which jpeglib.h needs before it */
#include <string.h>

#include <jerror.h>
#include <jpeglib.h>

#include "gimp/batch/storage/readers.h"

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

/* A line end, a second end marker, or one byte over and over. */
static gboolean
is_padding (const JOCTET *bytes, size_t count)
{
  return count <= 4 || memcmp (bytes, bytes + 1, count - 1) == 0;
}

static void
decode (struct jpeg_decompress_struct *jpeg, GBytes *file, FwStorage *storage)
{
  JSAMPARRAY row;

  jpeg_create_decompress (jpeg);
  jpeg_mem_src (jpeg, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  jpeg_read_header (jpeg, TRUE);
  storage->is_interlaced = jpeg->progressive_mode;
  storage->has_resolution = jpeg->density_unit != 0;

  jpeg->scale_denom = 8; /* the least work that still reads all the data */
  jpeg_start_decompress (jpeg);
  row = jpeg->mem->alloc_sarray ((j_common_ptr) jpeg, JPOOL_IMAGE,
                                 jpeg->output_width * (JDIMENSION) jpeg->output_components, 1);
  while (jpeg->output_scanline < jpeg->output_height)
    jpeg_read_scanlines (jpeg, row, 1);
  jpeg_finish_decompress (jpeg);
  storage->has_trailer = ! is_padding (jpeg->src->next_input_byte, jpeg->src->bytes_in_buffer);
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
