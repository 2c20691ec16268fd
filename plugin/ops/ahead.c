#include "ops/ahead.h"

enum
{
  MOST_PIXELS = 2048 * 64,
};

static gboolean
follows (const GeglRectangle *roi, const GeglRectangle *row)
{
  return roi->x == row->x + row->width && roi->y == row->y && roi->height == row->height;
}

GeglRectangle
fw_ahead_plan (const FwAhead *ahead, const GeglRectangle *roi, const GeglRectangle *bounds)
{
  if (gegl_rectangle_is_empty (roi) || ! follows (roi, &ahead->row))
    return *roi;
  if (ahead->buffer && gegl_rectangle_contains (gegl_buffer_get_extent (ahead->buffer), roi))
    return (GeglRectangle) { 0 };

  const int wanted = MIN (roi->width + ahead->row.width, MOST_PIXELS / roi->height);
  const int width = MIN (wanted - wanted % roi->width, bounds->x + bounds->width - roi->x);

  return (GeglRectangle) { roi->x, roi->y, MAX (width, roi->width), roi->height };
}

void
fw_ahead_note (FwAhead *ahead, const GeglRectangle *roi, GeglBuffer *buffer)
{
  if (follows (roi, &ahead->row))
    ahead->row.width += roi->width;
  else
    ahead->row = *roi;
  g_set_object (&ahead->buffer, buffer);
}

void
fw_ahead_clear (FwAhead *ahead)
{
  g_clear_object (&ahead->buffer);
  ahead->row = (GeglRectangle) { 0 };
}
