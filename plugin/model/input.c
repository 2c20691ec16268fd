/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "model/input.h"

/* More patches give finer roofs and figures, at a cost that grows with their square. */
static const double PATCHES = 1500;
/* A picture that is longer than this is squeezed, so that its short side keeps 16 patches. */
static const double MAX_ASPECT = 8;
/* What shows through transparent pixels: the pale gray of a clouded sky. */
static const float BACKDROP = 0.85f;

static const char FORMAT[] = "R'aG'aB'aA float";

GeglBuffer *
fw_model_input_shrink (GeglBuffer *picture)
{
  const GeglRectangle   *full = gegl_buffer_get_extent (picture);
  g_autoptr (GeglBuffer) cornered =
      g_object_new (GEGL_TYPE_BUFFER, "source", picture, "shift-x", full->x, "shift-y", full->y,
                    "x", 0, "y", 0, "width", full->width, "height", full->height, NULL);
  /* GEGL halves a picture exactly, but blurs and shifts it at any other scale. */
  const double scale =
      MIN (1, exp2 (ceil (log2 (FW_MODEL_PATCH * sqrt (PATCHES / full->width / full->height)))));
  const GeglRectangle rect = { 0, 0, (int) MAX (1, round (full->width * scale)),
                               (int) MAX (1, round (full->height * scale)) };
  const Babl         *format = babl_format (FORMAT);
  g_autofree float   *pixels = g_new (float, 4 * (gsize) rect.width * (gsize) rect.height);
  GeglBuffer         *copy = gegl_buffer_new (&rect, format);

  gegl_buffer_get (cornered, &rect, scale, format, pixels, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_CLAMP);
  gegl_buffer_set (copy, &rect, 0, format, pixels, GEGL_AUTO_ROWSTRIDE);
  return copy;
}

static float
catmull_rom (float distance)
{
  const float d = fabsf (distance);

  return d < 1 ? (1.5f * d - 2.5f) * d * d + 1 : ((2.5f - 0.5f * d) * d - 4) * d + 2;
}

/* Resamples the middle axis of an array of @outer by @length by @inner @values, and frees that. The
 * model was fitted on pictures that are as sharp as this; GEGL's samplers are softer. */
static float *
resample (float *values, int outer, int length, int inner, int new_length)
{
  const float step = (float) length / (float) new_length, reach = MAX (step, 1);
  float      *result = g_new0 (float, (gsize) (outer * new_length * inner));

  for (int at = 0; at < new_length; at++)
    {
      const float middle = ((float) at + 0.5f) * step - 0.5f;
      const int   first = MAX ((int) ceilf (middle - 2 * reach), 0);
      const int   last = MIN ((int) (middle + 2 * reach), length - 1);
      float       total = 0;

      for (int tap = first; tap <= last; tap++)
        total += catmull_rom (((float) tap - middle) / reach);
      for (int tap = first; tap <= last; tap++)
        {
          const float weight = catmull_rom (((float) tap - middle) / reach) / total;

          for (int line = 0; line < outer; line++)
            for (int i = 0; i < inner; i++)
              result[(line * new_length + at) * inner + i] +=
                  weight * values[(line * length + tap) * inner + i];
        }
    }
  g_free (values);
  return result;
}

/* The longer side goes first, or a thin picture would grow huge in between. */
static float *
read_at_size (GeglBuffer *picture, int width, int height)
{
  const GeglRectangle *rect = gegl_buffer_get_extent (picture);
  float               *pixels = g_new (float, 4 * (gsize) rect->width * (gsize) rect->height);

  gegl_buffer_get (picture, rect, 1, babl_format (FORMAT), pixels, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  if (rect->width > rect->height)
    return resample (resample (pixels, rect->height, rect->width, 4, width), 1, rect->height,
                     4 * width, height);
  return resample (resample (pixels, 1, rect->height, 4 * rect->width, height), height, rect->width,
                   4, width);
}

FwTensor
fw_model_input_tensor (GeglBuffer *picture)
{
  const GeglRectangle *rect = gegl_buffer_get_extent (picture);
  const double aspect = CLAMP ((double) rect->width / rect->height, 1 / MAX_ASPECT, MAX_ASPECT);
  const int    width = FW_MODEL_PATCH * (int) round (sqrt (PATCHES * aspect));
  const int    height = FW_MODEL_PATCH * (int) round (sqrt (PATCHES / aspect));
  float       *values = g_new (float, 3 * (gsize) width * (gsize) height);
  float       *pixels = read_at_size (picture, width, height);

  /* fmaxf() makes NaN black. */
  for (int c = 0; c < 3; c++)
    for (int i = 0; i < width * height; i++)
      values[c * width * height + i] =
          fminf (fmaxf (pixels[4 * i + c] + (1 - pixels[4 * i + 3]) * BACKDROP, 0), 1);
  g_free (pixels);
  return (FwTensor) { 3, width, height, values };
}
