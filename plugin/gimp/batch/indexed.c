/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "gimp/batch/indexed.h"

enum
{
  MOST_COLORS = 256,
  HALF_OPAQUE = 128,
};

/* What the pixels of an image use. */
typedef struct
{
  gboolean is_used[MOST_COLORS]; /* by one that shows */
  int      transparent;          /* the index of the first that does not, or -1 */
  gboolean is_translucent;
} Census;

static const Babl *
colors_format (void)
{
  return babl_format ("R'G'B' u8");
}

GBytes *
fw_indexed_get_colors (GimpImage *image)
{
  guint8 *colors = NULL;
  gsize   size = 0;

  if (gimp_image_get_base_type (image) == GIMP_INDEXED)
    colors = gimp_palette_get_colormap (gimp_image_get_palette (image), colors_format (), NULL,
                                        &size);
  return g_bytes_new_take (colors, size);
}

static void
set_colors (GimpImage *image, const guint8 *colors, gsize size)
{
  gimp_palette_set_colormap (gimp_image_get_palette (image), colors_format (), (guint8 *) colors,
                             size);
}

static void
count_layer (Census *census, GimpDrawable *layer)
{
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (layer);
  const int              step = babl_format_get_bytes_per_pixel (gegl_buffer_get_format (buffer));
  GeglBufferIterator    *iter = gegl_buffer_iterator_new (buffer, NULL, 0, NULL, GEGL_ACCESS_READ,
                                                          GEGL_ABYSS_NONE, 1);

  while (gegl_buffer_iterator_next (iter))
    for (int i = 0; i < iter->length; i++)
      {
        const guint8 *pixel = (const guint8 *) iter->items[0].data + (gsize) i * (gsize) step;
        const int     alpha = step > 1 ? pixel[1] : G_MAXUINT8;

        if (alpha >= HALF_OPAQUE)
          census->is_used[pixel[0]] = TRUE;
        else if (census->transparent < 0)
          census->transparent = pixel[0];
        census->is_translucent |= alpha > 0 && alpha < G_MAXUINT8;
      }
}

/* FALSE unless @image is indexed, has at most @most layers, and no groups. */
static gboolean
take_census (GimpImage *image, int most, Census *census)
{
  g_autofree GimpLayer **layers = NULL;

  *census = (Census) { .transparent = -1 };
  if (gimp_image_get_base_type (image) != GIMP_INDEXED)
    return FALSE;
  layers = gimp_image_get_layers (image);
  for (int i = 0; layers[i]; i++)
    {
      if (i == most || gimp_item_is_group (GIMP_ITEM (layers[i])))
        return FALSE;
      count_layer (census, GIMP_DRAWABLE (layers[i]));
    }
  return TRUE;
}

GBytes *
fw_indexed_unpad (GimpImage *image)
{
  g_autoptr (GBytes) colors = fw_indexed_get_colors (image);
  gsize              size;
  const guint8 (*rgb)[3] = g_bytes_get_data (colors, &size);
  gsize  count = size / 3;
  Census census;

  if (count != MOST_COLORS || ! take_census (image, G_MAXINT, &census))
    return NULL;
  while (count > 1 && ! census.is_used[count - 1] && (int) count - 1 != census.transparent &&
         memcmp (rgb[count - 1], rgb[count - 2], 3) == 0)
    count--;
  set_colors (image, rgb[0], 3 * count);
  return g_steal_pointer (&colors);
}

void
fw_indexed_pad (GimpImage *image, GBytes *colors)
{
  g_autoptr (GBytes) now = fw_indexed_get_colors (image);
  guint8             padded[3 * MOST_COLORS];

  memcpy (padded, g_bytes_get_data (colors, NULL), sizeof padded);
  memcpy (padded, g_bytes_get_data (now, NULL), MIN (g_bytes_get_size (now), sizeof padded));
  set_colors (image, padded, sizeof padded);
}

static void
lengthen_palette (GimpImage *image, int count)
{
  g_autoptr (GBytes) colors = fw_indexed_get_colors (image);
  const gsize        size = g_bytes_get_size (colors);
  guint8             longer[3 * MOST_COLORS] = { 0 };

  if (size == 0 || size >= 3 * (gsize) count)
    return;
  memcpy (longer, g_bytes_get_data (colors, NULL), size);
  set_colors (image, longer, 3 * (gsize) count);
}

void
fw_indexed_fill_bits (GimpImage *image, int bits)
{
  if (bits > 1 && bits <= 8)
    lengthen_palette (image, (1 << bits / 2) + 1);
}

int
fw_indexed_find_transparent (GimpImage *image)
{
  Census census;

  return take_census (image, 1, &census) ? census.transparent : -1;
}

gboolean
fw_indexed_is_translucent (GimpImage *image)
{
  Census census;

  return take_census (image, 1, &census) && census.is_translucent;
}

/* Swaps the only layer of @image for an opaque one in which what was transparent has @index. */
static void
replace_transparency (GimpImage *image, GimpLayer *layer, int index)
{
  g_autoptr (GeglBuffer) from = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));
  GimpLayer             *opaque = gimp_layer_new (image, NULL, gegl_buffer_get_width (from),
                                                  gegl_buffer_get_height (from), GIMP_INDEXED_IMAGE, 100,
                                                  GIMP_LAYER_MODE_NORMAL);
  g_autoptr (GeglBuffer) to = gimp_drawable_get_buffer (GIMP_DRAWABLE (opaque));
  GeglBufferIterator    *iter = gegl_buffer_iterator_new (to, NULL, 0, NULL, GEGL_ACCESS_WRITE,
                                                          GEGL_ABYSS_NONE, 2);

  gegl_buffer_iterator_add (iter, from, NULL, 0, NULL, GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (iter))
    {
      guint8 *out = iter->items[0].data;
      const guint8 (*in)[2] = iter->items[1].data;

      for (int i = 0; i < iter->length; i++)
        out[i] = in[i][1] >= HALF_OPAQUE ? in[i][0] : (guint8) index;
    }
  gegl_buffer_flush (to);
  gimp_image_insert_layer (image, opaque, NULL, 0);
  gimp_image_remove_layer (image, layer);
}

void
fw_indexed_prepare_png (GimpImage *image, int wanted)
{
  g_autoptr (GBytes)     colors = fw_indexed_get_colors (image);
  const int              count = (int) g_bytes_get_size (colors) / 3;
  g_autofree GimpLayer **layers = NULL;
  guint8                 alphas[MOST_COLORS];
  GimpParasite          *chunk;
  Census                 census;
  int                    index = wanted;

  if (! take_census (image, 1, &census) || census.transparent < 0)
    return;
  if (index < 0 || index >= count || census.is_used[index])
    for (index = 0; index < count && census.is_used[index];)
      index++;
  if (index == MOST_COLORS)
    return;
  lengthen_palette (image, index + 1);

  layers = gimp_image_get_layers (image);
  gimp_layer_resize_to_image_size (layers[0]);
  replace_transparency (image, layers[0], index);
  memset (alphas, G_MAXUINT8, sizeof alphas);
  alphas[index] = 0;
  chunk = gimp_parasite_new ("png/tRNS", 0, (guint32) index + 1, alphas);
  gimp_image_attach_parasite (image, chunk);
  gimp_parasite_free (chunk);
}
