/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/analysis/proxy.h"

/* These bound the analysis in time and memory. Finer cells would not change a pile's outline. */
static const float MOST_CELLS = 1.2e6f, MOST_CELLS_A_FEATURE = 12;
/* The cells of a large sheet are looked at more coarsely, but never with fewer than this. */
static const float FEWEST_CELLS_A_FEATURE = 2.5f;
/* Below this, resampling would blur more than it saves. */
static const float LEAST_STEP = 1.3f;
/* Clear cells round a cut-out, in features, so that blurs see the space beside it. */
static const float SURROUND = 3;
/* Pixels of that surround which are kept for rendering. */
static const int KEPT_MARGIN = 2;
/* Foliage has at least this many times as much green as red or blue. */
static const float GREENNESS = 1.15f;
/* This share of it differs by this part from its neighbor, or it is only painted green. */
static const float LEAF_EDGES = 0.08f, LEAF_CONTRAST = 0.15f;

/* A source moved into a frame that is clear wherever the source does not reach. */
typedef struct
{
  const FwSource *source;
  FwRect          box;
} Framed;

static void
read_framed (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const Framed *framed = data;
  const FwRect wanted = { rect.x + framed->box.x, rect.y + framed->box.y, rect.width, rect.height };
  const FwRect inside =
      fw_rect_intersect (wanted, (FwRect) { 0, 0, framed->source->width, framed->source->height });

  if (fw_rect_area (inside) < fw_rect_area (wanted))
    for (int y = 0; y < rect.height; y++)
      memset (rgba + (size_t) y * stride, 0, 4 * (size_t) rect.width * sizeof (float));
  if (fw_rect_area (inside))
    framed->source->read (framed->source->data, inside,
                          rgba + (size_t) (inside.y - wanted.y) * stride +
                              4 * (size_t) (inside.x - wanted.x),
                          stride);
}

static void
read_planes (const FwProxy *proxy, const FwSource *source, FwRect box, FwPlane rgba[4])
{
  const Framed   framed = { source, box };
  const FwSource frame = { box.width, box.height, read_framed, &framed };

  for (int c = 0; c < 4; c++)
    rgba[c] = fw_proxy_plane (proxy);
  fw_planes_read (rgba, &frame, proxy->analysis->host, proxy->analysis->scratch);
}

void
fw_proxy_read_map (const FwProxy *proxy, FwPlane rgba[4])
{
  const FwSource *picture = proxy->analysis->picture, *map = proxy->analysis->map;
  const double    across = (double) map->width / picture->width,
               down = (double) map->height / picture->height;
  const FwRect box = proxy->box;

  read_planes (proxy, map,
               (FwRect) { (int) lround (box.x * across), (int) lround (box.y * down),
                          fw_imax ((int) lround (box.width * across), 1),
                          fw_imax ((int) lround (box.height * down), 1) },
               rgba);
}

void
fw_proxy_add_noise (const FwProxy *proxy, FwSeed purpose, float size, float amount, FwPlane plane)
{
  const FwVector period = { plane.wrap_x ? (float) plane.width : 0,
                            plane.wrap_y ? (float) plane.height : 0 };
  const FwNoise noise = fw_noise ((uint32_t) proxy->analysis->params->seed + purpose,
                                  (FwVector) { size * proxy->scale, size * proxy->scale }, period);

  proxy->analysis->kernels->add_noise (&noise, (FwRect) { 0, 0, plane.width, plane.height }, amount,
                                       plane.values);
}

static FwRect
choose_box (FwKind kind, FwRect content, float feature)
{
  const int margin = kind.cut_out ? fw_ceil (SURROUND * feature) + 2 : 0;
  const int across = kind.wrap_x ? 0 : margin, down = kind.wrap_y ? 0 : margin;

  return (FwRect) { content.x - across, content.y - down, content.width + 2 * across,
                    content.height + 2 * down };
}

/* Outside the silhouette goes the mean of what is near, so that the outline is no step in it. */
static void
find_luma (FwProxy *proxy, const FwPlane rgba[4])
{
  float       *luma = rgba[0].values, *near = rgba[1].values, *weight = rgba[2].values;
  const float *alpha = rgba[3].values;

  for (int i = 0; i < fw_plane_size (rgba[0]); i++)
    {
      const float straight = fw_luma (luma[i], near[i], weight[i]) / fw_max (alpha[i], 1e-4f);

      weight[i] = fw_saturate (alpha[i]);
      luma[i] = near[i] = sqrtf (fw_clamp (straight, 0, 2)) * weight[i];
    }
  fw_proxy_blur (proxy, rgba[1], 0.5f * proxy->scale);
  fw_proxy_blur (proxy, rgba[2], 0.5f * proxy->scale);
  for (int i = 0; i < fw_plane_size (rgba[0]); i++)
    luma[i] += (1 - fw_saturate (alpha[i])) * near[i] / fw_max (weight[i], 1e-4f);
  proxy->luma = rgba[0];
}

static void
find_foliage (FwProxy *proxy, const FwPlane rgba[4])
{
  const float *green = rgba[1].values;
  float        area = 0, edges = 0;

  proxy->leafy = fw_proxy_plane (proxy);
  for (int i = 1; i < fw_plane_size (proxy->leafy); i++)
    if (green[i] > GREENNESS * fw_max (rgba[0].values[i], rgba[2].values[i]))
      {
        proxy->leafy.values[i] = 1;
        area++;
        edges += rgba[3].values[i] >= 1 && rgba[3].values[i - 1] >= 1 &&
                 fabsf (green[i] - green[i - 1]) > LEAF_CONTRAST * green[i];
      }
  if (edges < LEAF_EDGES * area)
    proxy->leafy = fw_proxy_plane (proxy);
  fw_proxy_blur (proxy, proxy->leafy, 0.5f * proxy->scale);
}

FwProxy
fw_proxy_read (const FwAnalysis *analysis, FwKind kind, const FwContent *content,
               float natural_depth, FwPlane rgba[4])
{
  const float feature = analysis->depth > 0 ? fw_clamp (analysis->depth, 1, natural_depth) :
                                              natural_depth;
  const bool  coarse = kind.cut_out && ! analysis->params->pixel_art;
  FwProxy     proxy = { analysis, kind, choose_box (kind, content->box, feature),
                        .fall = fw_unit_vector (analysis->params->direction + 90) };
  float       step = fw_max (fw_max (sqrtf ((float) fw_rect_area (proxy.box) / MOST_CELLS),
                               coarse ? fw_min (1 / sqrtf (1 - analysis->thrift),
                                                      feature / FEWEST_CELLS_A_FEATURE) :
                                              1),
                       coarse ? feature / MOST_CELLS_A_FEATURE : 1);

  step = step < LEAST_STEP ? 1 : step;
  proxy.alpha = (FwPlane) { NULL, fw_ceil ((float) proxy.box.width / step),
                            fw_ceil ((float) proxy.box.height / step), kind.wrap_x, kind.wrap_y };
  proxy.cell = (FwVector) { (float) proxy.box.width / (float) proxy.alpha.width,
                            (float) proxy.box.height / (float) proxy.alpha.height };
  proxy.scale = fw_max (feature / step, 1);
  /* On a sheet of small sprites, the space round them would take most of the memory. */
  proxy.kept = step == 1 ? fw_rect_intersect (proxy.box, fw_rect_grow (content->box, KEPT_MARGIN)) :
                           proxy.box;
  proxy.results = fw_rect_area (proxy.kept) < fw_rect_area (proxy.box) ? analysis->scratch :
                                                                         analysis->lasting;

  read_planes (&proxy, analysis->picture, proxy.box, rgba);
  return proxy;
}

FwPlane
fw_proxy_keep (const FwProxy *proxy, FwPlane plane)
{
  if (! plane.values || proxy->results == proxy->analysis->lasting)
    return plane;

  const FwRect  kept = proxy->kept;
  const FwPlane part =
      fw_plane_new ((FwPlane) { NULL, kept.width, kept.height, plane.wrap_x, plane.wrap_y },
                    proxy->analysis->lasting);

  for (int y = 0; y < kept.height; y++)
    memcpy (part.values + y * kept.width,
            plane.values + (kept.y - proxy->box.y + y) * plane.width + kept.x - proxy->box.x,
            (size_t) kept.width * sizeof (float));
  return part;
}

void
fw_proxy_reduce (FwProxy *proxy, const FwContent *content, const FwPlane rgba[4])
{
  if (proxy->kind.is_game_art)
    find_foliage (proxy, rgba);
  find_luma (proxy, rgba);
  proxy->alpha = rgba[3];
  for (int i = 0; i < fw_plane_size (proxy->alpha); i++)
    proxy->alpha.values[i] = fw_saturate (proxy->alpha.values[i] / fw_min (content->opacity, 1));
}
