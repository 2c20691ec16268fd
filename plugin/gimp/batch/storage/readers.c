/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gimp/batch/storage/readers.h"

static gboolean
is_plain_raster (FwFileFormat format)
{
  return format == FW_FORMAT_JPEG || format == FW_FORMAT_PNG || format == FW_FORMAT_WEBP ||
         format == FW_FORMAT_GIF || format == FW_FORMAT_BMP || format == FW_FORMAT_TGA;
}

FwStorage *
fw_storage_read (GBytes *file, FwFileFormat format)
{
  FwStorage *self = g_new0 (FwStorage, 1);

  self->png.chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) gimp_parasite_free);
  /* Pictures from the web often have each other's extensions, and GIMP loads them all the same. */
  if (! fw_storage_ask_libjpeg (self, file) && ! fw_storage_ask_libpng (self, file) &&
      ! fw_storage_ask_libwebp (self, file) && is_plain_raster (format))
    fw_storage_ask_gdk_pixbuf (self, file, format == FW_FORMAT_TGA);
  return self;
}

void
fw_storage_free (FwStorage *self)
{
  g_clear_pointer (&self->png.palette, g_bytes_unref);
  g_ptr_array_unref (self->png.chunks);
  g_free (self);
}
