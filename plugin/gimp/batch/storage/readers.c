/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gimp/batch/storage/readers.h"

static FwStorage *
storage_new (void)
{
  FwStorage *self = g_new0 (FwStorage, 1);

  self->gif.has_delay = g_array_new (FALSE, FALSE, sizeof (gboolean));
  self->png.chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) gimp_parasite_free);
  return self;
}

FwStorage *
fw_storage_read (GBytes *file, FwFileFormat format)
{
  FwStorage *self = storage_new ();

  /* Pictures from the web often have each other's extensions, and GIMP loads them all the same. */
  if (fw_storage_ask_libjpeg (self, file) || fw_storage_ask_libpng (self, file, FW_READ_ALL) ||
      fw_storage_ask_libwebp (self, file) || fw_storage_ask_giflib (self, file))
    return self;
  fw_storage_ask_libmagic (self, file);
  if (self->format == FW_FORMAT_BMP || format == FW_FORMAT_BMP || format == FW_FORMAT_TGA)
    fw_storage_ask_gdk_pixbuf (self, file,
                               self->format != FW_FORMAT_BMP && format == FW_FORMAT_TGA);
  return self;
}

FwStorage *
fw_storage_read_header (GBytes *file)
{
  FwStorage *self = storage_new ();

  if (! fw_storage_ask_libpng (self, file, FW_READ_HEADER))
    fw_storage_ask_libmagic (self, file);
  return self;
}

void
fw_storage_free (FwStorage *self)
{
  g_clear_pointer (&self->png.palette, g_bytes_unref);
  g_array_unref (self->gif.has_delay);
  g_ptr_array_unref (self->png.chunks);
  g_free (self);
}
