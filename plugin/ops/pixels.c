#include <string.h>

#include "ops/pixels.h"

static gboolean
is_plain (const Babl *format)
{
  return ! babl_format_is_palette (format) &&
         (babl_get_model_flags (format) & (BABL_MODEL_FLAG_RGB | BABL_MODEL_FLAG_GRAY));
}

static const Babl *
same_curve (const Babl *format, gboolean grey, const char *type)
{
  static const char *const models[2][3] = { { "RGBA", "R~G~B~A", "R'G'B'A" },
                                            { "YA", "Y~A", "Y'A" } };
  const BablModelFlag      flags = babl_get_model_flags (format);
  const int                curve = (flags & BABL_MODEL_FLAG_LINEAR)     ? 0 :
                                   (flags & BABL_MODEL_FLAG_PERCEPTUAL) ? 1 :
                                                                          2;
  g_autofree char         *name = g_strconcat (models[grey][curve], " ", type, NULL);

  return babl_format_with_space (name, format);
}

const Babl *
fw_format_with_alpha (const Babl *format)
{
  if (! is_plain (format))
    return babl_format_with_space (babl_format_is_palette (format) ? "R'G'B'A u8" : "RGBA float",
                                   format);
  if (babl_format_has_alpha (format))
    return format;
  return same_curve (format, (babl_get_model_flags (format) & BABL_MODEL_FLAG_GRAY) != 0,
                     babl_get_name (babl_format_get_type (format, 0)));
}

const Babl *
fw_data_format (const Babl *format)
{
  /* The profile of a linear image has a straight curve, so there R' would be linear too. */
  const gboolean own_curve = babl_format_is_palette (format) ||
                             (babl_get_model_flags (format) & BABL_MODEL_FLAG_NONLINEAR);

  return babl_format_with_space (own_curve ? "R'G'B'A float" : "R~G~B~A float", format);
}

FwFormats
fw_formats (const Babl *input, FwPixelNeeds needs)
{
  FwFormats formats;

  formats.output = needs.adds_alpha || ! is_plain (input) ? fw_format_with_alpha (input) : input;
  formats.input = needs.only_moves ? same_curve (formats.output, FALSE, "float") :
                                     babl_format_with_space ("RaGaBaA float", input);
  formats.result = formats.input;
  if (needs.writes_data)
    formats.result = formats.output = fw_data_format (input);
  return formats;
}

static GeglRectangle
in_buffer (const FwBufferSource *source, FwRect rect)
{
  return (GeglRectangle) { source->box.x + rect.x, source->box.y + rect.y, rect.width,
                           rect.height };
}

static void
read_buffer (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const FwBufferSource *self = data;
  const GeglRectangle   area = in_buffer (self, rect);

  gegl_buffer_get (self->buffer, &area, 1, self->format, rgba, (int) (stride * sizeof (float)),
                   GEGL_ABYSS_NONE);
}

const FwSource *
fw_buffer_source (FwBufferSource *self, GeglBuffer *buffer, const Babl *format, GeglRectangle box)
{
  *self = (FwBufferSource) { { box.width, box.height, read_buffer, self }, buffer, format, box };
  return &self->source;
}

/* Beyond the input's box lies nothing, whatever the buffer holds there. */
static void
copy_input (const FwBufferTarget *self, const GeglRectangle *area)
{
  GeglRectangle inside;

  if (! gegl_rectangle_contains (&self->input->box, area))
    gegl_buffer_clear (self->output, area);
  if (gegl_rectangle_intersect (&inside, area, &self->input->box))
    gegl_buffer_copy (self->input->buffer, &inside, GEGL_ABYSS_NONE, self->output, &inside);
}

static void
write_touched (const FwBufferTarget *self, const GeglRectangle *area, const float *rgba,
               const uint8_t *touched)
{
  const Babl   *format = self->formats.output;
  const gsize   size = (gsize) babl_format_get_bytes_per_pixel (format);
  const gsize   count = (gsize) area->width * (gsize) area->height;
  guint8       *merged = gegl_scratch_alloc0 (count * size);
  GeglRectangle inside;

  if (gegl_rectangle_intersect (&inside, area, &self->input->box))
    gegl_buffer_get (self->input->buffer, &inside, 1, format,
                     merged +
                         size * (gsize) ((inside.y - area->y) * area->width + inside.x - area->x),
                     area->width * (int) size, GEGL_ABYSS_NONE);

  for (const uint8_t *run = touched, *end = touched + count;
       (run = memchr (run, 1, (gsize) (end - run)));)
    {
      const uint8_t *stop = memchr (run, 0, (gsize) (end - run));

      stop = stop ? stop : end;
      babl_process (self->to_output, rgba + 4 * (run - touched),
                    merged + size * (gsize) (run - touched), stop - run);
      run = stop;
    }
  gegl_buffer_set (self->output, area, 0, format, merged, GEGL_AUTO_ROWSTRIDE);
  gegl_scratch_free (merged);
}

static void
write_buffer (void *data, FwRect rect, const float *rgba, const uint8_t *touched)
{
  const FwBufferTarget *self = data;
  const GeglRectangle   area = in_buffer (self->input, rect);

  if (! rgba)
    copy_input (self, &area);
  else if (touched)
    write_touched (self, &area, rgba, touched);
  else
    gegl_buffer_set (self->output, &area, 0, self->formats.result, rgba, GEGL_AUTO_ROWSTRIDE);
}

const FwTarget *
fw_buffer_target (FwBufferTarget *self, const FwBufferSource *input, GeglBuffer *output,
                  FwFormats formats)
{
  *self = (FwBufferTarget) {
    { write_buffer, self }, input, output, formats, babl_fish (formats.result, formats.output)
  };
  return &self->target;
}
