#include <string.h>

#include "ops/pixels.h"

enum
{
  CACHE_LINE = 64,
  ROWS_AHEAD = 4,
};

/* Where @part starts among the packed pixels of @whole. */
static gsize
index_in (GeglRectangle whole, GeglRectangle part)
{
  return (gsize) (part.y - whole.y) * (gsize) whole.width + (gsize) (part.x - whole.x);
}

static GeglRectangle
in_buffer (const FwBufferView *self, FwRect rect)
{
  return (GeglRectangle) { self->box.x + rect.x, self->box.y + rect.y, rect.width, rect.height };
}

/* Gives the tiles' own memory, a whole tile or one row of it at a time. */
static GeglBufferIterator *
visit (const FwBufferView *self, const GeglRectangle *area, GeglAccessMode access)
{
  return gegl_buffer_iterator_new (self->buffer, area, 0, NULL, access, GEGL_ABYSS_NONE, 1);
}

/* A window takes short rows from several tiles, a pattern that the processor does not foresee. */
static void
unpack_rows (const FwBufferView *self, const guint8 *stored, gsize stored_stride,
             GeglRectangle part, float *rgba, gsize stride)
{
  const gsize row_size = (gsize) part.width * self->pixel_size;

  for (int y = 0; y < part.height; y++, stored += stored_stride, rgba += stride)
    {
      for (gsize at = 0; y + ROWS_AHEAD < part.height && at < row_size; at += CACHE_LINE)
        __builtin_prefetch (stored + ROWS_AHEAD * stored_stride + at);
      fw_unpack (&self->packing, stored, (gsize) part.width, rgba);
    }
}

static void
read_buffer (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const FwBufferView *self = data;
  const GeglRectangle area = in_buffer (self, rect);
  GeglRectangle       whole, part;

  if (! self->packing.channels)
    {
      gegl_buffer_get (self->buffer, &area, 1, self->format, rgba, (int) (stride * sizeof (float)),
                       GEGL_ABYSS_NONE);
      return;
    }

  gegl_rectangle_align_to_buffer (&whole, &area, self->buffer, GEGL_RECTANGLE_ALIGNMENT_SUPERSET);
  gegl_rectangle_intersect (&whole, &whole, gegl_buffer_get_abyss (self->buffer));
  gegl_rectangle_bounding_box (&whole, &whole, &area);
  for (GeglBufferIterator *tiles = visit (self, &whole, GEGL_ACCESS_READ);
       gegl_buffer_iterator_next (tiles);)
    {
      const GeglRectangle tile = tiles->items[0].roi;
      const guint8       *stored = tiles->items[0].data;

      if (gegl_rectangle_intersect (&part, &tile, &area))
        unpack_rows (self, stored + index_in (tile, part) * self->pixel_size,
                     (gsize) tile.width * self->pixel_size, part,
                     rgba + (gsize) (part.y - area.y) * stride + 4 * (gsize) (part.x - area.x),
                     stride);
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
  const GeglRectangle area = in_buffer (self, rect);
  const Babl         *fish = self->packing.channels ?
                                 NULL :
                                 babl_fish (self->format, gegl_buffer_get_format (self->buffer));

  for (GeglBufferIterator *parts =
           visit (self, &area, touched ? GEGL_ACCESS_READWRITE : GEGL_ACCESS_WRITE);
       gegl_buffer_iterator_next (parts);)
    {
      const GeglRectangle part = parts->items[0].roi;
      guint8             *stored = parts->items[0].data;
      gsize               at = index_in (area, part);

      for (int y = 0; y < part.height;
           y++, at += area.width, stored += part.width * self->pixel_size)
        write_row (self, fish, rgba + 4 * at, touched ? touched + at : NULL, (gsize) part.width,
                   stored);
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
                           .packing = fw_packing (stored, format) };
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
