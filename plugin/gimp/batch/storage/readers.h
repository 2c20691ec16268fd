/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One for each library. Each fills in what it knows, or returns FALSE for another format. */
#pragma once

#include <string.h>

#include "gimp/batch/storage/storage.h"

typedef enum
{
  FW_READ_HEADER,
  FW_READ_ALL,
} FwReadExtent;

gboolean fw_storage_ask_giflib (FwStorage *self, GBytes *file);
gboolean fw_storage_ask_libjpeg (FwStorage *self, GBytes *file);
gboolean fw_storage_ask_libpng (FwStorage *self, GBytes *file, FwReadExtent extent);
gboolean fw_storage_ask_libwebp (FwStorage *self, GBytes *file);
void     fw_storage_ask_libmagic (FwStorage *self, GBytes *file);

/* Only whether a BMP or TGA is cut off. The last has no signature, so it needs its name. */
void fw_storage_ask_gdk_pixbuf (FwStorage *self, GBytes *file, gboolean is_tga);

/* Whether what follows a picture is a line end, a second end marker, or one byte over and over. */
static inline gboolean
fw_is_padding (const guint8 *bytes, gsize count)
{
  return count <= 4 || memcmp (bytes, bytes + 1, count - 1) == 0;
}
