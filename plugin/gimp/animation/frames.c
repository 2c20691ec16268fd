/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "gimp/animation/frames.h"
#include "gimp/apply/inputs.h"
#include "ops/ops.h"

static int
count_layers (GimpLayer **layers)
{
  return (int) gimp_core_object_array_get_length ((GObject **) layers);
}

/* Negative if the name has none. */
static int
duration_of (GimpLayer *layer)
{
  g_autofree char   *name = gimp_item_get_name (GIMP_ITEM (layer));
  g_autoptr (GRegex) tag = g_regex_new ("\\( *([0-9]{1,9}) *ms *\\)", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char       *digits = NULL;

  if (! g_regex_match (tag, name, 0, &match))
    return -1;
  digits = g_match_info_fetch (match, 1);
  return (int) g_ascii_strtoll (digits, NULL, 10);
}

gboolean
fw_image_is_animation (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  for (int i = 0; layers[i]; i++)
    if (duration_of (layers[i]) < 0)
      return FALSE;
  return count_layers (layers) > 1;
}

GArray *
fw_frames_durations (GimpImage *image, int usual)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  GArray                *durations = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = count_layers (layers) - 1; i >= 0; i--)
    {
      const int named = duration_of (layers[i]), duration = named < 0 ? usual : named;

      g_array_append_val (durations, duration);
    }
  return durations;
}

/* GIMP combines a frame that has no such tag. But it loads a WebP as whole frames in RGB, and names
 * them only with their duration. */
static gboolean
combines (GimpDrawable *layer, const GeglRectangle *canvas)
{
  g_autofree char    *name = gimp_item_get_name (GIMP_ITEM (layer));
  const GeglRectangle place = fw_drawable_rect (layer);

  if (strstr (name, "(combine)") || strstr (name, "(replace)"))
    return strstr (name, "(combine)") != NULL;
  return gimp_drawable_is_indexed (layer) || ! gegl_rectangle_equal (&place, canvas) ||
         duration_of (GIMP_LAYER (layer)) < 0;
}

static void
lay_over (GeglBuffer *frame, GimpDrawable *layer)
{
  g_autoptr (GeglBuffer) pixels = fw_input_pixels (layer, NULL);
  const Babl *format = babl_format_with_space ("RaGaBaA float", gegl_buffer_get_format (frame));
  const GeglRectangle place = fw_drawable_rect (layer);
  GeglRectangle       part;
  GeglBufferIterator *iter;

  if (! gegl_rectangle_intersect (&part, &place, gegl_buffer_get_extent (frame)))
    return;
  iter = gegl_buffer_iterator_new (frame, &part, 0, format, GEGL_ACCESS_READWRITE, GEGL_ABYSS_NONE,
                                   2);
  gegl_buffer_iterator_add (iter, pixels,
                            GEGL_RECTANGLE (part.x - place.x, part.y - place.y, part.width,
                                            part.height),
                            0, format, GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (iter))
    {
      float       *under = iter->items[0].data;
      const float *over = iter->items[1].data;

      for (int i = 0; i < 4 * iter->length; i++)
        under[i] = over[i] + under[i] * (1 - over[i / 4 * 4 + 3]);
    }
}

GPtrArray *
fw_frames_read (GimpImage *image, int most)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  const int              all = count_layers (layers), count = MIN (all, most);
  const GeglRectangle    canvas = { 0, 0, gimp_image_get_width (image),
                                    gimp_image_get_height (image) };
  GPtrArray             *frames = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0, under = -1; i < count; i++)
    {
      GimpDrawable    *layer = GIMP_DRAWABLE (layers[all - 1 - i]);
      g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));
      GeglBuffer      *frame;

      if (! name)
        break;
      /* GIMP's GIF loader puts "(!)" on the frame after one that is to be taken away again. */
      if (! combines (layer, &canvas))
        under = -1;
      else if (! strstr (name, "(!)"))
        under = i - 1;
      frame = under >= 0 ?
                  gegl_buffer_dup (frames->pdata[under]) :
                  gegl_buffer_new (&canvas,
                                   fw_format_with_alpha (gimp_drawable_get_format (layer)));
      lay_over (frame, layer);
      g_ptr_array_add (frames, frame);
      gimp_progress_update ((i + 1.0) / count);
    }
  return frames;
}

/* GIMP's playback and exporters read the tags, so those are not translated. */
char *
fw_frame_name (int index, const char *title, int duration)
{
  g_autofree char *frame = g_strdup_printf (_ ("Frame %d"), index + 1);

  return g_strdup_printf ("%s%s%s (%dms) (replace)", frame, title ? ", " : "", title ? title : "",
                          duration);
}

/* GIMP's loader leaves the low byte of a GIF's repeats here, with a stray 1 for the high one. Its
 * exporter takes the number as it finds it. */
static const char repeats_parasite[] = "gif/animated";

/* 0 is for ever. It is 1 for an image that was no GIF. */
static int
count_plays (GimpImage *image)
{
  GimpParasite    *parasite = gimp_image_get_parasite (image, repeats_parasite);
  guint32          size = 0;
  const char      *data = parasite ? gimp_parasite_get_data (parasite, &size) : NULL;
  g_autofree char *text = g_strndup (data, size);
  const int        repeats = text ? (guint8) g_ascii_strtoull (text, NULL, 10) : -1;

  gimp_parasite_free (parasite);
  return repeats == 0 ? 0 : 1 + MAX (repeats, 0);
}

static void
attach (GimpImage *image, GimpParasite *parasite)
{
  if (parasite)
    gimp_image_attach_parasite (image, parasite);
  gimp_parasite_free (parasite);
}

void
fw_frames_copy_playback (GimpImage *from, GimpImage *to)
{
  const int        plays = count_plays (from);
  g_autofree char *repeats = g_strdup_printf ("%d", MAX (plays - 1, 0));

  if (plays != 1)
    attach (to, gimp_parasite_new (repeats_parasite, GIMP_PARASITE_PERSISTENT,
                                   (guint32) strlen (repeats) + 1, repeats));
  attach (to, gimp_image_get_parasite (from, "gimp-comment"));
}
