/* Snow with a thickness: on pinned objects, along the skyline, and on sills and other ledges. Each
 * cell gets the level at which a cap reaches it, so the level can change with no new analysis. */

#include "snow/photo/flood.h"
#include "snow/photo/steps.h"

static const float NEVER = 1.5f;       /* beyond the highest level */
static const float FIRST_LEVEL = 0.2f; /* caps start here, once the surface under them is white */

typedef struct
{
  FwPlane     pinned, bare; /* fine */
  FwPlane     lumps;
  FwDirection d;
  float       depth; /* in fine cells */
  float       horizon;
} Caps;

static float
step_cost (const void *data, int start, int from, int to)
{
  const Caps *caps = data;
  const int   width = caps->bare.width;
  const bool  pinned = caps->pinned.values[start] > 0.5f;
  const float toward = to == from + 1     ? caps->d.x :
                       to == from - 1     ? -caps->d.x :
                       to == from - width ? caps->d.y :
                       to == from + width ? -caps->d.y :
                                            0;
  const float reach = toward > 0 ? fw_mix (0.8f, 2.6f, toward) : fw_mix (0.8f, 1.3f, -toward);

  if (caps->bare.values[to] > 0.5f && (! pinned || caps->pinned.values[to] < 0))
    return NEVER;
  return 1 / (reach * caps->depth * caps->lumps.values[to] * (pinned ? 1 : 0.45f));
}

/* How surely a long edge that faces the snow runs through a cell, from 0 to 1. */
static float
ledge_at (FwPlane dx, FwPlane dy, FwDirection d, int x, int y)
{
  const int   i = y * dx.width + x;
  const float contrast = fw_length (dx.values[i], dy.values[i]);
  const float nx = dx.values[i] / contrast, ny = dy.values[i] / contrast;
  const float facing = fabsf (nx * d.x - ny * d.y);
  float       weakest = contrast;

  if (facing < 0.6f)
    return 0;
  for (int k = -2; k <= 2; k++)
    {
      const int u = x + (int) lrintf (3.5f * (float) k * ny),
                v = y - (int) lrintf (3.5f * (float) k * nx);

      weakest = fw_min (weakest, fw_plane_at (dx, u, v) * nx + fw_plane_at (dy, u, v) * ny);
    }
  return fw_ease (0.015f, 0.06f, weakest) * fw_ease (0.6f, 0.9f, facing);
}

static void
seed_ledges (const FwView *view, const FwFineRegions *fine, const Caps *caps, FwPlane cap,
             FwArena *scratch)
{
  const FwPlane dx = fw_plane_new (cap, scratch), dy = fw_plane_new (cap, scratch);
  const int     up_x = (int) lrintf (1.4f * caps->d.x), up_y = (int) lrintf (-1.4f * caps->d.y);

  fw_plane_add_gradient (fw_plane_blurred (view->fine_luma, 1.2f, view->kernels, scratch), 1, dx,
                         dy);
  for (int y = 0, i = 0; y < cap.height; y++)
    for (int x = 0; x < cap.width; x++, i++)
      {
        const float contrast = fw_square (dx.values[i]) + fw_square (dy.values[i]);

        if (contrast < fw_square (0.015f) || caps->bare.values[i] > 0.5f ||
            fine->blanket.values[i] > 0.1f)
          continue;
        if (fw_plane_at (caps->bare, x - 3 * up_x, y - 3 * up_y) > 0.5f ||
            fw_plane_at (fine->blanket, x - 3 * up_x, y - 3 * up_y) > 0.5f)
          continue;

        const bool skyline = fw_plane_at (caps->bare, x + up_x, y + up_y) > 0.5f;
        const bool crest = contrast >= fw_square (fw_plane_at (dx, x + up_x, y + up_y)) +
                                           fw_square (fw_plane_at (dy, x + up_x, y + up_y)) &&
                           contrast >= fw_square (fw_plane_at (dx, x - up_x, y - up_y)) +
                                           fw_square (fw_plane_at (dy, x - up_x, y - up_y));

        if (skyline || crest)
          cap.values[i] = fw_min (cap.values[i], fw_mix (NEVER, FIRST_LEVEL,
                                                         sqrtf (ledge_at (dx, dy, caps->d, x, y))));
      }
}

/* Rounds the caps' light, and lets them shade what lies beneath. */
static void
shade_caps (const FwView *view, const Caps *caps, FwPhoto *photo, FwArena *scratch)
{
  const FwPlane body = fw_plane_new (photo->cap, scratch);
  const FwPlane dx = fw_plane_new (body, scratch), dy = fw_plane_new (body, scratch);
  const float   rim = fw_max (0.3f * caps->depth, 1);

  for (int i = 0; i < fw_plane_size (body); i++)
    body.values[i] = fw_ease (0.65f, 0.3f, photo->cap.values[i]);
  fw_plane_blur (body, rim, view->kernels, scratch);
  fw_plane_add_gradient (body, 2.2f * rim, dx, dy);
  for (int i = 0; i < fw_plane_size (body); i++)
    {
      const float share = fw_ease (1, 0.6f, photo->cap.values[i]) *
                          (1 - 0.8f * fw_saturate (caps->pinned.values[i]));

      photo->tone.values[i] = fw_mix (photo->tone.values[i], 0.76f, share);
      photo->slope[0].values[i] = photo->slope[0].values[i] * (1 - share) - dx.values[i];
      photo->slope[1].values[i] = photo->slope[1].values[i] * (1 - share) + dy.values[i];
    }
  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      photo->shadow.values[i] = fw_plane_at (body, 2 * x, 2 * y - (int) (1.5f * rim)) *
                                (1 - fw_plane_at (caps->bare, 2 * x, 2 * y)) * 0.7f;
}

void
fw_photo_raise_caps (const FwView *view, const FwRegions *regions, const FwFineRegions *fine,
                     FwPhoto *photo)
{
  const FwStudy *study = view->study;
  FwArena       *scratch = study->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  cap = photo->cap;
  const float    cell = (float) photo->box.width / (float) cap.width;
  const Caps     caps = { fw_plane_enlarged (regions->pinned, cap, view->kernels, scratch),
                          fine->bare,
                          fw_plane_new (cap, scratch),
                          fw_snow_direction (study->params),
                          fw_min (study->depth / cell, 60),
                          regions->horizon };
  const FwNoise  lumps = fw_noise ((uint32_t) study->params->seed + FW_SEED_LUMPS,
                                   (FwVector) { 2.2f * caps.depth + 2, 2.2f * caps.depth + 2 },
                                   (FwVector) { 0, 0 });

  for (int i = 0; i < fw_plane_size (cap); i++)
    {
      cap.values[i] = caps.depth > 0 && caps.pinned.values[i] > 0.5f &&
                              fine->blanket.values[i] > 0.5f ?
                          FIRST_LEVEL :
                          NEVER;
      caps.lumps.values[i] = 1;
    }
  if (caps.depth > 0)
    {
      view->kernels->add_noise (&lumps, (FwRect) { 0, 0, cap.width, cap.height },
                                0.6f * (float) study->params->roughness, caps.lumps.values);
      seed_ledges (view, fine, &caps, cap, scratch);
      fw_flood (cap, NEVER, step_cost, &caps, scratch);
      fw_plane_blur (cap, 0.7f, view->kernels, scratch);
      shade_caps (view, &caps, photo, scratch);
    }
  photo->cap_sharpness = fw_max (caps.depth * fw_min (cell, 2), 4);
  fw_arena_release (scratch, mark);
}
