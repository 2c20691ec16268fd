/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "gimp/apply/inputs.h"
#include "gimp/apply/layers.h"
#include "gimp/request/errors.h"

GeglRectangle
fw_drawable_rect (GimpDrawable *drawable)
{
  GeglRectangle rect = { 0, 0, gimp_drawable_get_width (drawable),
                         gimp_drawable_get_height (drawable) };

  gimp_drawable_get_offsets (drawable, &rect.x, &rect.y);
  return rect;
}

static gboolean
lists (gpointer items, GimpItem *item)
{
  g_autofree GimpItem **list = items;

  for (int i = 0; list && list[i]; i++)
    if (list[i] == item)
      return TRUE;
  return FALSE;
}

gboolean
fw_is_in_image (GimpDrawable *drawable, GimpImage *image)
{
  GimpItem *item = GIMP_ITEM (drawable);

  if (GIMP_IS_LAYER_MASK (item))
    item = GIMP_ITEM (gimp_layer_from_mask (GIMP_LAYER_MASK (item)));
  while (item && gimp_item_get_parent (item))
    item = gimp_item_get_parent (item);
  return item && (item == GIMP_ITEM (gimp_image_get_selection (image)) ||
                  lists (gimp_image_get_layers (image), item) ||
                  lists (gimp_image_get_channels (image), item));
}

gboolean
fw_check_present (GimpDrawable **drawables, GError **error)
{
  for (; *drawables; drawables++)
    if (! gimp_item_is_valid (GIMP_ITEM (*drawables)) ||
        ! fw_is_in_image (*drawables, gimp_item_get_image (GIMP_ITEM (*drawables))))
      return fw_fail (error, _ ("The layer was deleted, or its image closed."));
  return TRUE;
}

gboolean
fw_selection_touches (GimpDrawable *drawable)
{
  int x, y, width, height;

  return gimp_drawable_mask_intersect (drawable, &x, &y, &width, &height);
}

gboolean
fw_has_filters (GimpDrawable *drawable, GimpDrawableFilter *except)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (drawable);

  for (int i = 0; filters[i]; i++)
    if (filters[i] != except && gimp_drawable_filter_get_visible (filters[i]))
      return TRUE;
  return FALSE;
}

/* The layer of the duplicate image @copy that stands where @layer does in its own. */
static GimpItem *
find_twin (GimpItem *layer, GimpImage *copy) /* NOLINT(misc-no-recursion): as deep as the groups */
{
  GimpItem             *parent = gimp_item_get_parent (layer);
  g_autofree GimpItem **siblings = parent ? gimp_item_get_children (find_twin (parent, copy)) :
                                            (GimpItem **) gimp_image_get_layers (copy);

  return siblings[gimp_image_get_item_position (gimp_item_get_image (layer), layer)];
}

/* A copy that is merely hidden may still show in what is rendered next. */
static void
remove_filter (GimpDrawable *drawable, GimpDrawableFilter *filter, GimpDrawable *twin)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (drawable);
  g_autofree GimpDrawableFilter **copies = gimp_drawable_get_filters (twin);

  for (int i = 0; filters[i] && copies[i]; i++)
    if (filters[i] == filter)
      gimp_drawable_filter_delete (copies[i]);
}

/* Leaves @layer as all that @image shows, and at full strength. */
static void
isolate (GimpImage *image, GimpLayer *layer)
{
  g_autofree GimpLayer **others = NULL;

  gimp_image_reorder_item (image, GIMP_ITEM (layer), NULL, 0);
  others = gimp_image_get_layers (image);
  for (int i = 0; others[i]; i++)
    {
      gimp_item_set_lock_visibility (GIMP_ITEM (others[i]), FALSE);
      gimp_item_set_visible (GIMP_ITEM (others[i]), others[i] == layer);
    }
  gimp_layer_set_mode (layer, GIMP_LAYER_MODE_NORMAL);
  gimp_layer_set_opacity (layer, 100);
  if (gimp_layer_get_mask (layer))
    {
      gimp_layer_set_apply_mask (layer, FALSE);
      gimp_layer_set_show_mask (layer, FALSE);
    }
}

static GeglBuffer *
copy_part (GimpDrawable *drawable, const GeglRectangle *part)
{
  g_autoptr (GeglBuffer) source = gimp_drawable_get_buffer (drawable);
  const GeglRectangle    extent = { 0, 0, part->width, part->height };
  GeglBuffer            *copy = gegl_buffer_new (&extent, gegl_buffer_get_format (source));

  gegl_buffer_copy (source, part, GEGL_ABYSS_NONE, copy, &extent);
  return copy;
}

static gboolean
has_component (GimpImage *image, GimpChannelType component)
{
  const GimpImageBaseType type = gimp_image_get_base_type (image);

  /* GIMP lets a plug-in show the alpha only of an RGB image. */
  return (type == GIMP_RGB &&
          (component <= GIMP_CHANNEL_BLUE || component == GIMP_CHANNEL_ALPHA)) ||
         (type == GIMP_GRAY && component == GIMP_CHANNEL_GRAY) ||
         (type == GIMP_INDEXED && component == GIMP_CHANNEL_INDEXED);
}

/* GIMP gives no plug-in a layer's filtered pixels, except as part of a whole picture. */
static GeglBuffer *
render_alone (GimpDrawable *drawable, GimpDrawableFilter *except)
{
  GimpImage    *copy = gimp_image_duplicate (gimp_item_get_image (GIMP_ITEM (drawable)));
  GimpItem     *twin = find_twin (GIMP_ITEM (drawable), copy);
  GeglRectangle rect = fw_drawable_rect (drawable);
  GeglRectangle canvas = { 0, 0, gimp_image_get_width (copy), gimp_image_get_height (copy) };
  g_autofree GimpChannel **channels = gimp_image_get_channels (copy);
  GimpLayer               *shown;
  GeglBuffer              *pixels;

  gimp_image_undo_disable (copy);
  gimp_selection_none (copy);
  remove_filter (drawable, except, GIMP_DRAWABLE (twin));
  isolate (copy, GIMP_LAYER (twin));
  for (int i = 0; channels[i]; i++)
    gimp_image_remove_channel (copy, channels[i]);
  for (GimpChannelType component = 0; component <= GIMP_CHANNEL_ALPHA; component++)
    if (has_component (copy, component))
      gimp_image_set_component_visible (copy, component, TRUE);
  if (! gegl_rectangle_contains (&canvas, &rect))
    {
      gegl_rectangle_bounding_box (&canvas, &canvas, &rect);
      gimp_image_resize (copy, canvas.width, canvas.height, -canvas.x, -canvas.y);
      rect = fw_drawable_rect (GIMP_DRAWABLE (twin));
    }

  shown = gimp_layer_new_from_visible (copy, copy, NULL);
  gimp_image_insert_layer (copy, shown, NULL, 0);
  pixels = copy_part (GIMP_DRAWABLE (shown), &rect);
  gimp_image_delete (copy);
  return pixels;
}

GeglBuffer *
fw_input_pixels (GimpDrawable *drawable, GimpDrawableFilter *except)
{
  if (gimp_item_is_group (GIMP_ITEM (drawable)) ||
      (GIMP_IS_LAYER (drawable) && fw_has_filters (drawable, except)))
    return render_alone (drawable, except);
  return gimp_drawable_get_buffer (drawable);
}

/* GIMP calls the values of a mask or an EXR file linear light, but as data they count as they are.
 */
const Babl *
fw_input_map_format (GimpDrawable *map)
{
  const Babl      *own = gimp_drawable_get_format (map);
  g_autofree char *gray = g_strconcat ("Y' ", babl_get_name (babl_format_get_type (own, 0)), NULL);

  if (! GIMP_IS_LAYER (map))
    return babl_format (gray);
  return fw_layer_holds_linear_data (map) ? babl_format ("R'G'B'A float") : own;
}

/* Offsets and normals average to neutral. If linear floats do so as they are, they came from an EXR
 * file or its like, whose name GIMP does not tell a script. Shades of gray are heights. */
static gboolean
looks_like_linear_vectors (GeglBuffer *map)
{
  static const double NEAR_NEUTRAL = 0.08, SAME = 0.005;
  const Babl         *own = gegl_buffer_get_format (map), *type = babl_format_get_type (own, 0);
  GeglBufferIterator *tiles;
  double              red = 0, green = 0, weight = 0;
  gboolean            colored = FALSE, neutral = TRUE;

  if (! (babl_get_model_flags (own) & BABL_MODEL_FLAG_LINEAR) ||
      (type != babl_type ("float") && type != babl_type ("half")))
    return FALSE;
  tiles = gegl_buffer_iterator_new (map, NULL, 0, babl_format_with_space ("RGBA float", own),
                                    GEGL_ACCESS_READ, GEGL_ABYSS_NONE, 1);
  while (gegl_buffer_iterator_next (tiles))
    for (int i = 0; i < tiles->length; i++)
      {
        const float *rgba = (const float *) tiles->items[0].data + 4 * i;

        red += rgba[3] * (rgba[0] - 0.5);
        green += rgba[3] * (rgba[1] - 0.5);
        weight += rgba[3];
        colored |= fabsf (rgba[0] - rgba[1]) > SAME || fabsf (rgba[0] - rgba[2]) > SAME;
        neutral &= fabs (rgba[0] - 0.5) < SAME;
      }
  return (colored || neutral) && MAX (fabs (red), fabs (green)) < NEAR_NEUTRAL * weight;
}

GeglBuffer *
fw_input_map (GimpDrawable *map)
{
  g_autoptr (GeglBuffer) pixels = map ? fw_input_pixels (map, NULL) : NULL;
  const Babl            *own;
  GeglBuffer            *copy;

  if (! map || (GIMP_IS_LAYER (map) && ! fw_layer_holds_linear_data (map) &&
                ! looks_like_linear_vectors (pixels)))
    return g_steal_pointer (&pixels);

  own = gegl_buffer_get_format (pixels);
  copy = gegl_buffer_new (gegl_buffer_get_extent (pixels), GIMP_IS_LAYER (map) ?
                                                               babl_format ("R'G'B'A float") :
                                                               fw_input_map_format (map));
  gegl_buffer_set_format (copy,
                          GIMP_IS_LAYER (map) ? babl_format_with_space ("RGBA float", own) : own);
  gegl_buffer_copy (pixels, NULL, GEGL_ABYSS_NONE, copy, NULL);
  gegl_buffer_set_format (copy, NULL);
  return copy;
}
