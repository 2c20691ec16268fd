#include <string.h>

#include "ops/pixels.h"

static GeglRectangle
in_buffer (const FwBufferView *self, FwRect rect)
{
  return (GeglRectangle) { self->box.x + rect.x, self->box.y + rect.y, rect.width, rect.height };
}

static gsize
stored_size (const FwBufferView *self)
{
  return (gsize) babl_format_get_bytes_per_pixel (gegl_buffer_get_format (self->buffer));
}

static void
read_buffer (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const FwBufferView *self = data;
  const GeglRectangle area = in_buffer (self, rect);

  if (! self->packing.channels)
    {
      gegl_buffer_get (self->buffer, &area, 1, self->format, rgba, (int) (stride * sizeof (float)),
                       GEGL_ABYSS_NONE);
      return;
    }

  const gsize row_size = (gsize) rect.width * stored_size (self);
  /* Stored pixels are no larger than the core's, so each row can wait at the end of its own. */
  guint8 *stored = (guint8 *) (rgba + 4 * (gsize) rect.width) - row_size;

  gegl_buffer_get (self->buffer, &area, 1, NULL, stored, (int) (stride * sizeof (float)),
                   GEGL_ABYSS_NONE);
  for (gsize y = 0; y < (gsize) rect.height; y++)
    fw_unpack (&self->packing, stored + y * stride * sizeof (float), (gsize) rect.width,
               rgba + y * stride);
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
write_buffer (void *data, FwRect rect, const float *rgba, const uint8_t *touched)
{
  if (! rgba)
    return;

  const FwBufferView *self = data;
  const GeglRectangle area = in_buffer (self, rect);
  const gsize         size = stored_size (self), count = (gsize) rect.width * (gsize) rect.height;
  const Babl         *fish = self->packing.channels ?
                                 NULL :
                                 babl_fish (self->format, gegl_buffer_get_format (self->buffer));
  guint8             *stored = gegl_scratch_alloc (count * size);

  if (touched)
    gegl_buffer_get (self->buffer, &area, 1, NULL, stored, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  for (gsize start = find (touched, 1, 0, count), end; start < count;
       start = find (touched, 1, end, count))
    {
      end = find (touched, 0, start, count);
      if (fish)
        babl_process (fish, rgba + 4 * start, stored + size * start, (long) (end - start));
      else
        fw_pack (&self->packing, rgba + 4 * start, end - start, stored + size * start);
    }
  gegl_buffer_set (self->buffer, &area, 0, NULL, stored, GEGL_AUTO_ROWSTRIDE);
  gegl_scratch_free (stored);
}

void
fw_buffer_view_init (FwBufferView *self, GeglBuffer *buffer, const Babl *format, GeglRectangle box)
{
  *self = (FwBufferView) { .source = { box.width, box.height, read_buffer, self },
                           .target = { write_buffer, self },
                           .buffer = buffer,
                           .format = format,
                           .box = box,
                           .packing = fw_packing (gegl_buffer_get_format (buffer), format) };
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
