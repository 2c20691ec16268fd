/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gimp/batch/storage/readers.h"

FwStorage *
fw_storage_read (GBytes *file, FwFileFormat format)
{
  FwStorage *self = g_new0 (FwStorage, 1);

  self->png.chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) gimp_parasite_free);
  /* These three are often saved under each other's extensions, and GIMP loads them all the same. */
  fw_storage_ask_libjpeg (self, file);
  fw_storage_ask_libpng (self, file);
  fw_storage_ask_libwebp (self, file);
  if (format == FW_FORMAT_GIF || format == FW_FORMAT_BMP || format == FW_FORMAT_TGA)
    fw_storage_ask_gdk_pixbuf (self, file, format != FW_FORMAT_GIF);
  return self;
}

void
fw_storage_free (FwStorage *self)
{
  g_clear_pointer (&self->png.palette, g_bytes_unref);
  g_ptr_array_unref (self->png.chunks);
  g_free (self);
}
