/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/cell.h"
#include "snow/marks/marks.h"
#include "snow/pixel-art/outline.h"
#include "snow/sources/source.h"

/* Ground begins where this share of it lies further up. What lies more than this part of the height
 * above the horizon is a terrace or a mistake. */
static const float STRAY_GROUND = 3e-4f, MOST_RISE = 0.06f;

/* A horizon that is given cuts off a guide's ground. So the one that is reported lies above its far
 * end, and changes little if it is given back. */
static float
report_horizon (const FwView *view, const FwLabels *labels)
{
  const float top = fw_labels_know_objects (labels) && view->analysis->params->horizon < 0 ?
                        fw_view_row_of (view, labels->seen_ground, STRAY_GROUND) :
                        0;

  return top > 0 ? fw_clamp (top, labels->horizon - MOST_RISE, labels->horizon) : labels->horizon;
}

static void
analyze_photo (FwCell *cell, const FwAnalysis *analysis, const FwSceneSource *source)
{
  const FwView view = fw_view_new (analysis);
  FwLabels     labels = { 0 };

  source->find_labels (&view, &labels);
  cell->brushed = fw_marks_correct_labels (&view, &labels);
  fw_labels_refine (&view, &labels);
  cell->photo = fw_photo_new (&view, &labels, source->find_ledges);
  cell->horizon = report_horizon (&view, &labels);
}

/* The result lives in proxy->results. */
static FwNormals
find_normals (const FwProxy *proxy, const FwSceneSource *source)
{
  const FwNormals normals = { fw_plane_new (proxy->alpha, proxy->results),
                              fw_plane_new (proxy->alpha, proxy->results) };

  source->find_slopes (proxy, normals);
  for (int i = 0; i < fw_plane_size (normals.x); i++)
    {
      const float z = 1 /
                      sqrtf (1 + fw_square (normals.x.values[i]) + fw_square (normals.y.values[i]));

      normals.x.values[i] *= z;
      normals.y.values[i] *= z;
    }
  return normals;
}

static void
mark_bare (FwProxy *proxy, const FwBlanket *blanket, FwRect cell)
{
  for (int y = 0; y < cell.height; y++)
    for (int x = 0; x < cell.width; x++)
      {
        if (! (fw_blanket_at (blanket, cell.x + x, cell.y + y)->flags & FW_SPOT_BARE))
          continue;

        const int column = fw_floor (((float) (x - proxy->box.x) + 0.5f) / proxy->cell.x),
                  row = fw_floor (((float) (y - proxy->box.y) + 0.5f) / proxy->cell.y);

        if (! proxy->pins.values)
          proxy->pins = fw_proxy_plane (proxy);
        if (column >= 0 && row >= 0 && column < proxy->pins.width && row < proxy->pins.height)
          proxy->pins.values[row * proxy->pins.width + column] = -1;
      }
}

void
fw_cell_analyze (FwCell *cell, const FwAnalysis *analysis, FwKind kind, const FwContent *content,
                 float natural_depth, const FwBlanket *blanket)
{
  const FwSceneSource *source = fw_source_choose (analysis, kind.surface, false);

  if (source->find_labels)
    analyze_photo (cell, analysis, source);
  else if (fw_rect_area (content->box))
    {
      FwPlane rgba[4];
      FwProxy proxy = fw_proxy_read (analysis, kind, content, natural_depth, rgba);

      cell->brushed = fw_brushed_new (analysis, fw_marks_correct_proxy (&proxy, rgba), proxy.box,
                                      0);
      if (blanket)
        mark_bare (&proxy, blanket, cell->rect);
      fw_proxy_reduce (&proxy, content, rgba);
      cell->relief = fw_relief_new (&proxy, find_normals (&proxy, source));
      if (analysis->params->pixel_art && kind.cut_out)
        cell->has_outline = fw_outline_find (analysis, content->box, &cell->outline);
    }
}
