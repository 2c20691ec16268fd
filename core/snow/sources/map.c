/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sources that read a normal map or a height map. */

#include "snow/sources/slopes.h"
#include "snow/sources/source.h"

/* At full smoothing a map is blurred by this many features. */
static const float MAP_BLUR = 0.5f;
/* A height map's range is taken to be this many features high, before it is steepened. */
static const float HEIGHT_RANGE = 3;
/* Heights of 8 bits turn a gentle slope into terraces, whose edges would carry snow. They are
 * looked for at these widths, in cells, and over this many times as far around. */
static const float TERRACES[] = { 2, 4, 8, 16 }, AROUND = 1.5f;
/* They ripple a slope by less than this over their width. Twice as much is wholly the map's own. */
static const float RIPPLE = 0.75f / 255;

static void
read_normal_map (const FwProxy *proxy, FwNormals slopes)
{
  const FwBlock *mark = proxy->analysis->scratch->last;
  const float    sigma = MAP_BLUR * (float) proxy->analysis->params->smoothing * proxy->scale;
  const int      count = fw_plane_size (slopes.x);
  FwPlane        map[4];

  fw_proxy_read_map (proxy, map);
  for (int i = 0; i < count; i++)
    {
      const FwVector normal = fw_normal_decode (map[0].values[i], map[1].values[i],
                                                map[3].values[i],
                                                proxy->analysis->params->map_flip_y);

      slopes.x.values[i] = normal.x;
      slopes.y.values[i] = normal.y;
    }
  fw_proxy_blur (proxy, slopes.x, sigma);
  fw_proxy_blur (proxy, slopes.y, sigma);
  for (int i = 0; i < count; i++)
    {
      const float z =
          sqrtf (fw_max (1 - fw_square (slopes.x.values[i]) - fw_square (slopes.y.values[i]),
                         1e-4f));

      slopes.x.values[i] /= z;
      slopes.y.values[i] /= z;
    }
  fw_arena_release (proxy->analysis->scratch, mark);
  fw_slopes_drop_grit (proxy, slopes);
  fw_slopes_steepen (proxy, slopes, fw_normals_freedom (proxy->analysis->params));
}

/* Takes out what is finer than @width, wherever that is no more than @ripple. Maps of any depth get
 * this, and so come out alike. */
static void
level_terraces (const FwProxy *proxy, FwPlane plane, float width, float ripple)
{
  const FwBlock *mark = proxy->analysis->scratch->last;
  const FwPlane  change = fw_proxy_blurred (proxy, plane, width);
  const int      count = fw_plane_size (plane);
  const float    freedom = fw_normals_freedom (proxy->analysis->params);

  proxy->analysis->kernels->add_scaled (change.values, plane.values, -1, count);

  /* The smooth part of the change would only flatten hills. */
  const FwPlane near = fw_proxy_blurred (proxy, change, width);

  for (int i = 0; i < count; i++)
    {
      change.values[i] -= near.values[i];
      near.values[i] = fw_square (change.values[i]) / fw_square (ripple);
    }
  fw_proxy_blur (proxy, near, AROUND * width);
  for (int i = 0; i < count; i++)
    plane.values[i] += freedom * change.values[i] * (1 - fw_smoothstep (1, 4, near.values[i]));
  fw_arena_release (proxy->analysis->scratch, mark);
}

static void
read_height_map (const FwProxy *proxy, FwNormals slopes)
{
  const FwBlock *mark = proxy->analysis->scratch->last;
  const float    sigma = MAP_BLUR * (float) proxy->analysis->params->smoothing * proxy->scale;
  const float    side = (float) fw_imax (slopes.x.width, slopes.x.height);
  FwPlane        map[4];

  fw_proxy_read_map (proxy, map);
  for (int i = 0; i < fw_plane_size (map[0]); i++)
    map[0].values[i] =
        fw_saturate (fw_luma (map[0].values[i], map[1].values[i], map[2].values[i])) *
        fw_saturate (map[3].values[i]);
  fw_proxy_blur (proxy, map[0], sigma);
  fw_plane_add_gradient (map[0], -HEIGHT_RANGE * proxy->scale, slopes.x, slopes.y);
  fw_arena_release (proxy->analysis->scratch, mark);
  for (int i = 0; i < FW_LENGTH (TERRACES) && 2 * TERRACES[i] < side; i++)
    {
      const float ripple = RIPPLE * HEIGHT_RANGE * proxy->scale / TERRACES[i];

      level_terraces (proxy, slopes.x, TERRACES[i], ripple);
      level_terraces (proxy, slopes.y, TERRACES[i], ripple);
    }
  fw_slopes_drop_grit (proxy, slopes);
  fw_slopes_steepen (proxy, slopes, 1);
}

const FwSceneSource fw_normal_map_source = { FW_SURFACE_NORMAL_MAP,
                                             .find_slopes = read_normal_map };
const FwSceneSource fw_height_map_source = { FW_SURFACE_HEIGHT_MAP,
                                             .find_slopes = read_height_map };
