/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <gegl-plugin.h>

#include "gimp/apply/inputs.h"
#include "gimp/apply/renderer.h"
#include "gimp/request/errors.h"
#include "gimp/request/settings.h"
#include "ops/ops.h"

enum
{
  /* The progress bar moves after about this many pixels. */
  BAND_PIXELS = 1 << 20,
  /* A multiple of the tile height in both GEGL and libgimp. */
  BAND_ROWS = 128,
};

static GeglNode *
buffer_node (GeglNode *graph, GeglBuffer *buffer)
{
  return gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", buffer, NULL);
}

FwRenderer *
fw_renderer_new (const FwRequest *request, GimpDrawable *drawable, GeglBuffer *source,
                 GeglBuffer *map)
{
  const FwEffect *effect = request->effect;
  GeglNode       *graph = gegl_node_new ();
  GeglNode *node = gegl_node_create_child (graph, map ? effect->map_operation : effect->operation);
  const FwRenderer renderer = { effect, drawable, graph, node, source, 0, 0 };

  gegl_node_link (buffer_node (graph, source), node);
  if (map)
    gegl_node_connect (buffer_node (graph, map), "output", node, "aux");
  fw_settings_to_node (effect, request->config, node);
  return g_memdup2 (&renderer, sizeof renderer);
}

void
fw_renderer_free (FwRenderer *renderer)
{
  g_object_unref (renderer->graph);
  g_object_unref (renderer->source);
  g_free (renderer);
}

static GeglBuffer *
render_bands (FwRenderer *self, const GeglRectangle *rect, gboolean shows_progress, GError **error)
{
  const int              rows = BAND_ROWS * MAX (1, BAND_PIXELS / BAND_ROWS / rect->width);
  g_autoptr (GeglBuffer) result = NULL;

  gegl_node_get_bounding_box (self->node); /* makes the operation choose its formats */
  result = gegl_buffer_new (rect,
                            gegl_operation_get_format (gegl_node_get_gegl_operation (self->node),
                                                       "output"));
  for (int done = 0; done < rect->height;)
    {
      const GeglRectangle band = { rect->x, rect->y + done, rect->width,
                                   MIN (rows, rect->height - done) };

      gegl_node_blit_buffer (self->node, result, &band, 0, GEGL_ABYSS_NONE);
      if (! fw_check_status (fw_ops_report (self->node).status, error) ||
          ! fw_check_present ((GimpDrawable *[]) { self->drawable, NULL }, error))
        return NULL;
      done += band.height;
      if (shows_progress)
        gimp_progress_update (self->progress_from +
                              (self->progress_to - self->progress_from) * done / rect->height);
    }
  return g_steal_pointer (&result);
}

GeglBuffer *
fw_render_probe (FwRenderer *renderer, const GeglRectangle *rect, GError **error)
{
  return render_bands (renderer, rect, FALSE, error);
}

GeglBuffer *
fw_render (FwRenderer *renderer, const GeglRectangle *rect, GError **error)
{
  GeglBuffer *result = render_bands (renderer, rect, TRUE, error);

  renderer->progress_from = renderer->progress_to;
  return result;
}

gboolean
fw_renders_data (const FwRenderer *renderer)
{
  int render;

  gegl_node_get (renderer->node, "render", &render, NULL);
  return renderer->effect->renders_data (render);
}

/* What lies outside the selection: the picture, no snow, the bare normals or neutral offsets. */
static GeglBuffer *
render_at_rest (FwRenderer *self, const GeglRectangle *rect, GError **error)
{
  const char *const *names = self->effect->amounts;
  g_autofree double *amounts = g_new (double, g_strv_length ((char **) names));
  GeglBuffer        *rest;

  for (int i = 0; names[i]; i++)
    {
      gegl_node_get (self->node, names[i], &amounts[i], NULL);
      gegl_node_set (self->node, names[i], 0.0, NULL);
    }
  rest = fw_render_probe (self, rect, error);
  for (int i = 0; names[i]; i++)
    gegl_node_set (self->node, names[i], amounts[i], NULL);
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the analyzer does not see g_autofree */
  return rest;
}

static void
mix_by_selection (const FwRenderer *self, GeglBuffer *result, GeglBuffer *rest)
{
  GimpImage             *image = gimp_item_get_image (GIMP_ITEM (self->drawable));
  g_autoptr (GeglBuffer) selection =
      gimp_drawable_get_buffer (GIMP_DRAWABLE (gimp_image_get_selection (image)));
  const GeglRectangle *rect = gegl_buffer_get_extent (result);
  const GeglRectangle  origin = fw_drawable_rect (self->drawable);
  const Babl          *own = gegl_buffer_get_format (result);
  const Babl *format = fw_renders_data (self) ? own : babl_format_with_space ("RaGaBaA float", own);
  GeglBufferIterator *iter = gegl_buffer_iterator_new (result, rect, 0, format,
                                                       GEGL_ACCESS_READWRITE, GEGL_ABYSS_NONE, 3);

  gegl_buffer_iterator_add (iter, rest, rect, 0, format, GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
  gegl_buffer_iterator_add (iter, selection,
                            GEGL_RECTANGLE (rect->x + origin.x, rect->y + origin.y, rect->width,
                                            rect->height),
                            0, babl_format ("Y float"), GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (iter))
    {
      float       *out = iter->items[0].data;
      const float *in = iter->items[1].data, *selected = iter->items[2].data;

      for (int i = 0; i < 4 * iter->length; i++)
        if (selected[i / 4] <= 0)
          out[i] = in[i];
        else if (selected[i / 4] < 1)
          out[i] = in[i] + (out[i] - in[i]) * selected[i / 4];
    }
}

GeglBuffer *
fw_render_selected (FwRenderer *renderer, const GeglRectangle *rect, GError **error)
{
  g_autoptr (GeglBuffer) result = fw_render (renderer, rect, error);
  g_autoptr (GeglBuffer) rest = NULL;

  if (! result || gimp_selection_is_empty (gimp_item_get_image (GIMP_ITEM (renderer->drawable))))
    return g_steal_pointer (&result);
  rest = render_at_rest (renderer, rect, error);
  if (! rest)
    return NULL;
  mix_by_selection (renderer, result, rest);
  return g_steal_pointer (&result);
}

gboolean
fw_clip_to_selection (GimpDrawable *drawable, GeglRectangle *rect)
{
  const GeglRectangle origin = fw_drawable_rect (drawable);
  gboolean            any;
  int                 left, top, right, bottom;

  gimp_selection_bounds (gimp_item_get_image (GIMP_ITEM (drawable)), &any, &left, &top, &right,
                         &bottom);
  return ! any || gegl_rectangle_intersect (rect, rect,
                                            GEGL_RECTANGLE (left - origin.x, top - origin.y,
                                                            right - left, bottom - top));
}
