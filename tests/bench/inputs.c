/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pictures that the benchmark works on. */

#include "bench/measure.h"
#include "base/noise.h"
#include "imgproc/source.h"
#include "ops/guide.h"
#include "ops/pixels.h"

typedef struct
{
  FwBufferView small;
  GeglBuffer  *large;
} Enlargement;

/* An enlarged picture is smoother than a real one, so it gets this much grain. */
static const float GRAIN = 0.08f;

static void
enlarge (void *data, FwArena *scratch)
{
  const Enlargement  *job = data;
  GeglBufferIterator *tiles = gegl_buffer_iterator_new (job->large, NULL, 0, job->small.format,
                                                        GEGL_ACCESS_WRITE, GEGL_ABYSS_NONE, 1);

  while (gegl_buffer_iterator_next (tiles))
    {
      const GeglRectangle tile = tiles->items[0].roi;
      float              *rgba = tiles->items[0].data;

      fw_source_read_stretched (&job->small.source, gegl_buffer_get_width (job->large),
                                gegl_buffer_get_height (job->large),
                                (FwRect) { tile.x, tile.y, tile.width, tile.height },
                                fw_kernels (FW_CPU_BEST), scratch, rgba);
      for (int i = 0; i < tiles->length; i++, rgba += 4)
        {
          const float grain = 1 - GRAIN * fw_random ((uint32_t) i, tile.x, tile.y);

          for (int c = 0; c < 3; c++)
            rgba[c] *= grain;
          rgba[3] = roundf (255 * rgba[3]) / 255;
        }
    }
}

static void
draw_photo (GeglBuffer *buffer, GeglNode *load)
{
  const Babl            *format = babl_format ("RGBA float");
  const GeglRectangle    box = gegl_node_get_bounding_box (load);
  g_autoptr (GeglBuffer) small = gegl_buffer_new (&box, format);
  Enlargement            job = { .large = buffer };

  gegl_node_blit_buffer (load, small, NULL, 0, GEGL_ABYSS_NONE);
  fw_buffer_view_init (&job.small, small, format, box);
  if (fw_attempt (enlarge, &job, NULL) != FW_OK)
    g_error ("not enough memory");
}

static void
draw_headline (GeglBuffer *buffer, GeglNode *graph)
{
  const double size = 0.17 * gegl_buffer_get_width (buffer);
  GeglColor   *red = gegl_color_new ("#b02020");
  GeglNode    *text = gegl_node_new_child (graph, "operation", "gegl:text", "string",
                                           "\n WINTER\n Sale 50%", "font", "DejaVu Sans Bold", "size",
                                           size, "color", red, NULL);

  gegl_node_blit_buffer (text, buffer, NULL, 0, GEGL_ABYSS_NONE);
  g_object_unref (red);
}

/* The picture again and again, in cells of 100 pixels. */
static void
draw_sheet (GeglBuffer *buffer, GeglNode *graph, GeglNode *load)
{
  const double scale = 88.0 / gegl_node_get_bounding_box (load).width;
  GeglNode    *small = gegl_node_new_child (graph, "operation", "gegl:scale-ratio", "x", scale, "y",
                                            1.5 * scale, NULL);
  GeglNode *moved = gegl_node_new_child (graph, "operation", "gegl:translate", "x", 6.0, "y", 16.0,
                                         NULL);
  g_autoptr (GeglBuffer) cell = gegl_buffer_new (GEGL_RECTANGLE (0, 0, 100, 100),
                                                 gegl_buffer_get_format (buffer));

  gegl_node_link_many (load, small, moved, NULL);
  gegl_node_blit_buffer (moved, cell, NULL, 0, GEGL_ABYSS_NONE);
  gegl_buffer_set_pattern (buffer, NULL, cell, 0, 0);
}

GeglBuffer *
make_input (const char *name, int width, int height, const Babl *format)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglBuffer          *buffer = gegl_buffer_new (GEGL_RECTANGLE (0, 0, width, height), format);

  if (g_str_equal (name, "headline"))
    draw_headline (buffer, graph);
  else if (g_str_has_prefix (name, "sheet:"))
    draw_sheet (buffer, graph,
                gegl_node_new_child (graph, "operation", "gegl:load", "path",
                                     name + strlen ("sheet:"), NULL));
  else
    draw_photo (buffer, gegl_node_new_child (graph, "operation", "gegl:load", "path", name, NULL));
  return buffer;
}

char *
make_guide (GeglBuffer *meadow)
{
  enum
  {
    SIDE = 232, /* which gives as many cells as the model does */
  };
  /* Each kind reaches down to this share of the height. */
  static const struct
  {
    FwGuidePlane kind;
    double       bottom;
  } bands[] = { { FW_GUIDE_SKY, 0.2 },
                { FW_GUIDE_ROCK, 0.42 },
                { FW_GUIDE_FOLIAGE, 0.66 },
                { FW_GUIDE_GROUND, 1 } };
  uint8_t planes[G_N_ELEMENTS (bands)][SIDE * SIDE] = { 0 };
  FwGuide guide = { .width = SIDE, .height = SIDE };

  for (int band = 0, i = 0; band < FW_LENGTH (bands); band++)
    {
      guide.planes[bands[band].kind] = planes[band];
      for (; i < SIDE * (int) (SIDE * bands[band].bottom); i++)
        planes[band][i] = 255;
    }
  return fw_guide_pack (&guide, meadow);
}
