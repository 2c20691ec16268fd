/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gimp/batch/storage/readers.h"

typedef struct
{
  int height;      /* of the picture, once its header is read */
  int top, bottom; /* of the rows that have come */
} Rows;

static void
take_size (GdkPixbufLoader *loader, int width, int height, Rows *rows)
{
  *rows = (Rows) { height, height, 0 };
}

static void
take_area (GdkPixbufLoader *loader, int x, int y, int width, int height, Rows *rows)
{
  rows->top = MIN (rows->top, y);
  rows->bottom = MAX (rows->bottom, y + height);
}

/* A file that it refuses before its end may only be of a kind that it does not know. */
void
fw_storage_ask_gdk_pixbuf (FwStorage *self, GBytes *file, gboolean is_tga)
{
  g_autoptr (GdkPixbufLoader) loader = is_tga ? gdk_pixbuf_loader_new_with_type ("tga", NULL) :
                                                gdk_pixbuf_loader_new ();
  Rows                        rows = { 0 };
  gboolean                    is_known, is_whole;

  if (! loader)
    return;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (take_size), &rows);
  g_signal_connect (loader, "area-updated", G_CALLBACK (take_area), &rows);
  is_known = g_bytes_get_size (file) > 0 && gdk_pixbuf_loader_write_bytes (loader, file, NULL);
  is_whole = gdk_pixbuf_loader_close (loader, NULL) && rows.top == 0 && rows.bottom >= rows.height;
  self->is_damaged |= is_known && rows.height > 0 && ! is_whole;
}
