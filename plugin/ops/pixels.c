/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "ops/pages.h"
#include "ops/pixels.h"

enum
{
  CACHE_LINE = 64,
  ROWS_AHEAD = 4,
};

/* Steps through an area in the tiles' own memory. */
typedef struct
{
  GeglBufferIterator *tiles;
  GeglRectangle       area;
  gsize               pixel_size;
  gboolean            writes;

  gsize   x, y, width, height; /* of the current part, from the corner of the area */
  guint8 *stored;
  gsize   stride;
} Walk;

static GeglRectangle
in_buffer (const FwBufferView *self, FwRect rect)
{
  return (GeglRectangle) { self->box.x + rect.x, self->box.y + rect.y, rect.width, rect.height };
}

/* Asked for less than whole tiles, GEGL would hand them out one row at a time. */
static Walk
walk_start (const FwBufferView *self, FwRect rect, GeglAccessMode access)
{
  Walk          walk = { .area = in_buffer (self, rect),
                         .pixel_size = self->pixel_size,
                         .writes = (access & GEGL_ACCESS_WRITE) != 0 };
  GeglRectangle whole;

  gegl_rectangle_align_to_buffer (&whole, &walk.area, self->buffer,
                                  GEGL_RECTANGLE_ALIGNMENT_SUPERSET);
  gegl_rectangle_intersect (&whole, &whole, gegl_buffer_get_abyss (self->buffer));
  gegl_rectangle_bounding_box (&whole, &whole, &walk.area);
  walk.tiles = gegl_buffer_iterator_new (self->buffer, &whole, 0, NULL, access, GEGL_ABYSS_NONE, 1);
  return walk;
}

static gboolean
walk_next (Walk *walk)
{
  while (gegl_buffer_iterator_next (walk->tiles))
    {
      const GeglBufferIteratorItem *tile = &walk->tiles->items[0];
      GeglRectangle                 part;

      if (! gegl_rectangle_intersect (&part, &tile->roi, &walk->area))
        continue;
      if (walk->writes && part.y == tile->roi.y)
        fw_pages_prepare (tile->data, (gsize) walk->tiles->length * walk->pixel_size);
      walk->x = (gsize) (part.x - walk->area.x);
      walk->y = (gsize) (part.y - walk->area.y);
      walk->width = (gsize) part.width;
      walk->height = (gsize) part.height;
      walk->stride = (gsize) tile->roi.width * walk->pixel_size;
      walk->stored = (guint8 *) tile->data + (gsize) (part.y - tile->roi.y) * walk->stride +
                     (gsize) (part.x - tile->roi.x) * walk->pixel_size;
      return TRUE;
    }
  return FALSE;
}

static void
unpack (const FwBufferView *self, const void *stored, gsize count, float *rgba)
{
  if (self->words)
    fw_words_unpack (self->words, stored, count, rgba);
  else
    fw_unpack (&self->packing, stored, count, rgba);
}

static void
read_buffer (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const FwBufferView *self = data;
  const GeglRectangle area = in_buffer (self, rect);

  if (! self->packing.channels && ! self->words)
    {
      gegl_buffer_get (self->buffer, &area, 1, self->format, rgba, (int) (stride * sizeof (float)),
                       GEGL_ABYSS_NONE);
      return;
    }

  /* An iterator costs several times what one pixel does. */
  if (rect.width == 1 && rect.height == 1)
    {
      float stored[4];

      gegl_buffer_get (self->buffer, &area, 1, NULL, stored, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
      unpack (self, stored, 1, rgba);
      return;
    }

  for (Walk part = walk_start (self, rect, GEGL_ACCESS_READ); walk_next (&part);)
    for (gsize y = 0; y < part.height; y++)
      {
        const guint8 *row = part.stored + y * part.stride;

        /* Short rows from several tiles are a pattern that the processor does not foresee. */
        if (y + ROWS_AHEAD < part.height)
          for (gsize at = 0; at < part.width * part.pixel_size; at += CACHE_LINE)
            __builtin_prefetch (row + ROWS_AHEAD * part.stride + at);
        unpack (self, row, part.width, rgba + (part.y + y) * stride + 4 * part.x);
      }
}

/* The first pixel from @start on whose @touched is @wanted, or else @count. */
static gsize
find (const uint8_t *touched, int wanted, gsize start, gsize count)
{
  const uint8_t *found = touched ? memchr (touched + start, wanted, count - start) : NULL;

  if (! touched && wanted)
    return start;
  return found ? (gsize) (found - touched) : count;
}

static void
write_row (const FwBufferView *self, const Babl *fish, const float *rgba, const uint8_t *touched,
           gsize count, guint8 *stored)
{
  for (gsize start = find (touched, 1, 0, count), end; start < count;
       start = find (touched, 1, end, count))
    {
      guint8 *run = stored + start * self->pixel_size;

      end = find (touched, 0, start, count);
      if (fish)
        babl_process (fish, rgba + 4 * start, run, (long) (end - start));
      else
        fw_pack (&self->packing, rgba + 4 * start, end - start, run);
    }
}

void
fw_buffer_view_write (const FwBufferView *self, FwRect rect, const float *rgba,
                      const uint8_t *touched)
{
  const Babl *fish = self->packing.channels ?
                         NULL :
                         babl_fish (self->format, gegl_buffer_get_format (self->buffer));

  for (Walk part = walk_start (self, rect, GEGL_ACCESS_READWRITE); walk_next (&part);)
    for (gsize y = 0; y < part.height; y++)
      {
        const gsize at = (part.y + y) * (gsize) rect.width + part.x;

        write_row (self, fish, rgba + 4 * at, touched ? touched + at : NULL, part.width,
                   part.stored + y * part.stride);
      }
}

void
fw_buffer_view_init (FwBufferView *self, GeglBuffer *buffer, const Babl *format, GeglRectangle box)
{
  const Babl *stored = gegl_buffer_get_format (buffer);

  *self = (FwBufferView) { .source = { box.width, box.height, read_buffer, self },
                           .buffer = buffer,
                           .format = format,
                           .box = box,
                           .pixel_size = (gsize) babl_format_get_bytes_per_pixel (stored),
                           .packing = fw_packing (stored, format),
                           .words = fw_words (stored, format) };
}

void
fw_buffer_view_copy (const FwBufferView *from, const FwBufferView *to, FwRect rect)
{
  const GeglRectangle area = in_buffer (from, rect);
  GeglRectangle       inside;

  if (! gegl_rectangle_contains (&from->box, &area))
    gegl_buffer_clear (to->buffer, &area);
  if (gegl_rectangle_intersect (&inside, &area, &from->box))
    gegl_buffer_copy (from->buffer, &inside, GEGL_ABYSS_NONE, to->buffer, &inside);
}
