/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "gimp/apply/inputs.h"
#include "gimp/apply/layers.h"
#include "gimp/apply/outputs.h"
#include "gimp/effects/growth.h"
#include "gimp/request/errors.h"
#include "gimp/request/list.h"
#include "ops/ops.h"

gboolean
fw_growth_is_allowed (const FwRequest *request, GimpDrawable *drawable, FwSurface surface)
{
  FwOutput output;

  if (surface == FW_SURFACE_PHOTO || ! fw_request_number (request, "grow-layer") ||
      ! GIMP_IS_LAYER (drawable))
    return FALSE;
  output = fw_output_for (request, drawable);
  /* Resizing a vector layer moves its path. */
  if (output == FW_OUTPUT_MERGE && fw_layer_is_generated (GIMP_ITEM (drawable)))
    return FALSE;
  return output == FW_OUTPUT_LAYER || output == FW_OUTPUT_IMAGE ||
         ! (fw_alpha_is_locked (drawable) ||
            fw_item_is_locked (GIMP_ITEM (drawable), gimp_item_get_lock_position));
}

static void
include_visible (GeglBuffer *buffer, GeglRectangle *rect)
{
  GeglBufferIterator *iter = gegl_buffer_iterator_new (buffer, NULL, 0, babl_format ("A u8"),
                                                       GEGL_ACCESS_READ, GEGL_ABYSS_NONE, 1);

  while (gegl_buffer_iterator_next (iter))
    {
      const GeglRectangle tile = iter->items[0].roi;
      const guint8       *alpha = iter->items[0].data;

      for (int i = 0; i < iter->length; i++)
        if (alpha[i] > 0)
          gegl_rectangle_bounding_box (rect, rect,
                                       GEGL_RECTANGLE (tile.x + i % tile.width,
                                                       tile.y + i / tile.width, 1, 1));
    }
}

/* Where the operation, with "overflow" on, may put snow that will show. */
static GeglRectangle
find_room (const FwRequest *request, FwRenderer *renderer)
{
  const GeglRectangle *own = gegl_buffer_get_extent (renderer->source);
  const double         angle = fw_request_number (request, "direction") * G_PI / 180;
  const FwRect         extent = fw_ops_report (renderer->node).extent;
  GeglRectangle        room = gegl_node_get_bounding_box (renderer->node);

  gegl_rectangle_intersect (&room, &room,
                            GEGL_RECTANGLE (extent.x, extent.y, extent.width, extent.height));

  /* A tile must keep its size across the fall, or it would no longer meet its neighbors. */
  if (fw_request_number (request, "tileable"))
    room = fabs (cos (angle)) >= fabs (sin (angle)) ?
               (GeglRectangle) { 0, room.y, own->width, room.height } :
               (GeglRectangle) { room.x, 0, room.width, own->height };
  fw_clip_to_selection (renderer->drawable, &room);
  return room;
}

static gboolean
search_margins (const FwRequest *request, FwRenderer *renderer, GeglRectangle *rect, GError **error)
{
  const GeglRectangle room = find_room (request, renderer);
  GeglRectangle       margins[4];
  const int           count = gegl_rectangle_subtract (margins, &room, rect);

  for (int i = 0; i < count; i++)
    {
      g_autoptr (GeglBuffer) snow = fw_render_probe (renderer, &margins[i], error);

      if (! snow)
        return FALSE;
      include_visible (snow, rect);
    }
  if (MAX (rect->width, rect->height) > GIMP_MAX_IMAGE_SIZE)
    return fw_fail (
        error,
        _ ("With its snow, the layer would be larger than GIMP's limit of %d pixels a side."),
        GIMP_MAX_IMAGE_SIZE);
  return TRUE;
}

gboolean
fw_growth_measure (const FwRequest *request, FwRenderer *renderer, GeglRectangle *rect,
                   GError **error)
{
  g_autoptr (GeglBuffer) analyzed = fw_render_probe (renderer, GEGL_RECTANGLE (0, 0, 1, 1), error);
  gboolean               found;

  if (! analyzed)
    return FALSE;
  if (! fw_growth_is_allowed (request, renderer->drawable,
                              fw_ops_report (renderer->node).facts.surface))
    return TRUE;

  /* Falling flakes are everywhere, and no reason to grow. */
  gegl_node_set (renderer->node, "overflow", TRUE, "flakes", 0.0, NULL);
  g_object_unref (analyzed);
  analyzed = fw_render_probe (renderer, GEGL_RECTANGLE (0, 0, 1, 1), error); /* for its extent */
  found = analyzed && search_margins (request, renderer, rect, error);
  gegl_node_set (renderer->node, "flakes", fw_request_number (request, "flakes"), "overflow",
                 ! gegl_rectangle_equal (rect, gegl_buffer_get_extent (renderer->source)), NULL);
  return found;
}

/* The pixels that the fraction 1 stands for in a layer that fills @rect. */
static int
span_pixels (FwSpan span, const GeglRectangle *rect)
{
  return span == FW_SPAN_WIDTH  ? rect->width :
         span == FW_SPAN_HEIGHT ? rect->height :
                                  MIN (rect->width, rect->height);
}

/* Keeps the list's records on the same pixels of the artwork once the layer fills @rect. */
static void
move_list (FwRenderer *renderer, const FwListKind *kind, const GeglRectangle *rect)
{
  const GeglRectangle *own = gegl_buffer_get_extent (renderer->source);
  g_autofree char     *text = NULL, *moved = NULL;
  g_autoptr (GArray)   records = NULL;

  gegl_node_get (renderer->node, kind->property, &text, NULL);
  records = fw_list_parse (kind, text);
  for (guint i = 0; i < records->len; i++)
    for (int key = 0; key < kind->n_keys && kind->keys[key].span != FW_SPAN_NONE; key++)
      {
        const FwSpan span = kind->keys[key].span;
        FwMeasure   *measure = &g_array_index (records, FwRecord, i).measures[key];
        const int    start = key == FW_KEY_X ? rect->x : key == FW_KEY_Y ? rect->y : 0;
        const double pixels = fw_measure_pixels (*measure, span_pixels (span, own)) - start;

        measure->value = measure->in_pixels ? pixels : pixels / span_pixels (span, rect);
      }
  moved = fw_list_format (kind, records, 1);
  gegl_node_set (renderer->node, kind->property, moved, NULL);
}

/* Tells the operation where the layer was, so that the falling snow stays there. */
static void
keep_flakes (FwRenderer *renderer, const GeglRectangle *rect)
{
  const GeglRectangle *own = gegl_buffer_get_extent (renderer->source);

  gegl_node_set (renderer->node, "grown-left", -rect->x, "grown-top", -rect->y, "grown-right",
                 rect->x + rect->width - own->width, "grown-bottom",
                 rect->y + rect->height - own->height, NULL);
}

void
fw_growth_adapt (FwRenderer *renderer, const GeglRectangle *rect)
{
  const FwSurface surface = fw_ops_report (renderer->node).facts.surface;

  for (const FwListKind *const *list = renderer->effect->lists; *list; list++)
    move_list (renderer, *list, rect);
  keep_flakes (renderer, rect);
  /* The new margin must not change what "auto" takes the picture for. */
  gegl_node_set (renderer->node, "surface", surface, "overflow", FALSE, NULL);
}

void
fw_grow_layer (GimpLayer *layer, const GeglRectangle *rect)
{
  GimpLayerMask         *mask = gimp_layer_get_mask (layer);
  g_autoptr (GeglBuffer) shown = mask ? fw_mask_spread (mask, rect) : NULL;

  fw_layer_ensure_alpha (layer);
  gimp_layer_resize (layer, rect->width, rect->height, -rect->x, -rect->y);
  /* GIMP fills the new part of a mask with black, which would hide the piles. Undoing the resize
   * brings back the old mask, so this write needs no undo of its own. */
  if (mask)
    fw_drawable_write (GIMP_DRAWABLE (mask), shown);
}

void
fw_grow_canvas (GimpDrawable *drawable, const GeglRectangle *rect)
{
  GimpImage          *image = gimp_item_get_image (GIMP_ITEM (drawable));
  const int           width = gimp_image_get_width (image), height = gimp_image_get_height (image);
  const GeglRectangle layer = fw_drawable_rect (drawable);
  const int           x = layer.x + rect->x, y = layer.y + rect->y;
  const int           left = layer.x >= 0 ? MIN (x, 0) : 0, top = layer.y >= 0 ? MIN (y, 0) : 0;
  const int           right = layer.x + layer.width <= width ? MAX (x + rect->width, width) : width;
  const int bottom = layer.y + layer.height <= height ? MAX (y + rect->height, height) : height;

  if (right - left > width || bottom - top > height)
    gimp_image_resize (image, right - left, bottom - top, -left, -top);
}
