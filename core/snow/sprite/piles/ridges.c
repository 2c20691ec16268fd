/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lengths are in features. */

#include "snow/sprite/piles/ridges.h"

/* An edge inside a shape is a ledge if its step in brightness is this part of the shape's spread.
 */
static const float LEDGE_CONTRAST = 1.1f, LEAST_CONTRAST = 0.045f, MOST_CONTRAST = 0.2f;

/* Along a ridge in a texture, this slope and more counts as level. */
static const float LEVEL_RIDGE = 0.52f;
/* Such a ridge counts for more when it is the floor of a hollow, and may then hold a full pile. */
static const float ON_A_FACE = 0.55f, IN_A_JOINT = 1.45f;
/* A hollow is a joint over this range of ranks, measured this far above the ridge. */
static const FwRamp JOINT = { 0.4f, 0.95f };
static const float  JOINT_ABOVE = 0.4f;
/* Ridges are blurred by this, and averaged in steps of this along the level, which mends nicks. */
static const float RIDGE_BLUR = 0.1f, MENDING_STEP = 0.2f;

/* A step is measured close up and from afar, on a copy blurred by this part of the distance. */
static const float CLOSE_UP = 0.12f, AFAR = 0.4f, STEP_BLUR = 0.6f;
/* No inner ledge lies within this many of the far distances below the silhouette's top. */
static const float TOP_CLEARANCE = 1.5f;
/* Game art has inner ledges where this much of it is foliage, and anywhere at such "ledges". */
static const FwRamp LEAVES = { 0.3f, 0.6f }, INSISTS = { 0.5f, 0.7f };
/* There must be as much foliage this far above. */
static const float LEAVES_ABOVE = 0.5f;

static float
spread_of_luma (const FwProxy *proxy)
{
  double sum = 0, squares = 0, area = 1e-6;

  for (int i = 0; i < fw_plane_size (proxy->luma); i++)
    {
      const double luma = proxy->luma.values[i], alpha = proxy->alpha.values[i];

      sum += alpha * luma;
      squares += alpha * luma * luma;
      area += alpha;
    }
  return (float) sqrt (fmax (squares / area - sum * sum / (area * area), 0));
}

/* Adds how much brighter it is at @distance below each cell than at that distance above. */
static void
measure_step (const FwProxy *proxy, float distance, FwPlane steps)
{
  const FwBlock *mark = proxy->analysis->scratch->last;
  const FwPlane  luma = fw_proxy_blurred (proxy, proxy->luma, STEP_BLUR * distance);

  fw_plane_add_shifted (luma, distance * proxy->fall.x, distance * proxy->fall.y, 1, steps);
  fw_plane_add_shifted (luma, -distance * proxy->fall.x, -distance * proxy->fall.y, -1, steps);
  fw_arena_release (proxy->analysis->scratch, mark);
}

/* Art is lit from above, so the top of a thing is brighter than what is behind it. The step must
 * hold both close up and from afar: close up, the far side of every dark line would pass. */
static FwPlane
find_steps (const FwProxy *proxy)
{
  const FwPlane  steps = fw_proxy_plane (proxy);
  const FwBlock *mark = proxy->analysis->scratch->last;
  const float    near = fw_max (CLOSE_UP * proxy->scale, 1), far = fw_max (AFAR * proxy->scale, 2);
  /* A tile of ground is a cut through the earth, whose faint bands are no ledges. */
  const bool     is_ground = proxy->kind.wrap_x != proxy->kind.wrap_y;
  const FwPlane  from_afar = fw_proxy_plane (proxy), inside = fw_proxy_plane (proxy);
  const float    contrast = is_ground ? MOST_CONTRAST :
                                        fw_clamp (LEDGE_CONTRAST * spread_of_luma (proxy),
                                                  LEAST_CONTRAST, MOST_CONTRAST);
  const FwVector fall = proxy->fall;

  measure_step (proxy, near, steps);
  measure_step (proxy, far, from_afar);
  /* The silhouette's own top, and the sliver above its underside, are no inner ledges. */
  fw_plane_add_shifted (proxy->alpha, -TOP_CLEARANCE * far * fall.x, -TOP_CLEARANCE * far * fall.y,
                        1, inside);
  fw_plane_add_shifted (proxy->alpha, far * fall.x, far * fall.y, 1, inside);
  for (int i = 0; i < fw_plane_size (steps); i++)
    {
      const float close_up = fw_max (steps.values[i], 0);

      steps.values[i] = fw_saturate (inside.values[i] + proxy->alpha.values[i] - 2) *
                        sqrtf (close_up * fw_clamp (from_afar.values[i], 0, 2 * close_up)) /
                        contrast;
    }
  fw_arena_release (proxy->analysis->scratch, mark);
  return steps;
}

/* Averaged along the level, so that a long joint stands out and its nicks do not break it. */
static FwPlane
find_slopes (const FwProxy *proxy, FwNormals normals, const FwHollows *hollows)
{
  const FwPlane  ridges = fw_proxy_plane (proxy);
  const FwBlock *mark = proxy->analysis->scratch->last;
  const FwPlane  up = fw_proxy_plane (proxy);
  const FwVector step = { MENDING_STEP * proxy->scale * proxy->fall.y,
                          -MENDING_STEP * proxy->scale * proxy->fall.x };

  fw_plane_add_shifted (hollows->rank, -JOINT_ABOVE * proxy->scale * proxy->fall.x,
                        -JOINT_ABOVE * proxy->scale * proxy->fall.y, 1, up);
  for (int i = 0; i < fw_plane_size (up); i++)
    up.values[i] =
        fw_mix (1, fw_mix (ON_A_FACE, IN_A_JOINT, fw_ramp (JOINT, up.values[i])), hollows->relief) *
        proxy->alpha.values[i] *
        fw_max (-(normals.x.values[i] * proxy->fall.x + normals.y.values[i] * proxy->fall.y), 0) /
        LEVEL_RIDGE;
  fw_proxy_blur (proxy, up, RIDGE_BLUR * proxy->scale);
  for (int i = -2; i <= 2; i++)
    fw_plane_add_shifted (up, (float) i * step.x, (float) i * step.y, 0.2f, ridges);
  fw_arena_release (proxy->analysis->scratch, mark);
  return ridges;
}

/* In game art a line is more often an eye, a sign or a window bar, unless leaves lie on both its
 * sides. Green under another color is a brow under its hair. */
static void
keep_to_leaves (const FwProxy *proxy, FwPlane ridges)
{
  const FwBlock *mark = proxy->analysis->scratch->last;
  const FwPlane  above = fw_proxy_plane (proxy);
  const float    reach = LEAVES_ABOVE * proxy->scale;

  fw_plane_add_shifted (proxy->leafy, -reach * proxy->fall.x, -reach * proxy->fall.y, 1, above);
  for (int i = 0; i < fw_plane_size (ridges); i++)
    ridges.values[i] *= fw_max (fw_ramp (LEAVES, fw_min (proxy->leafy.values[i], above.values[i])),
                                fw_ramp (INSISTS, (float) proxy->analysis->params->ledges));
  fw_arena_release (proxy->analysis->scratch, mark);
}

FwPlane
fw_ridges_find (const FwProxy *proxy, FwNormals normals, const FwHollows *hollows)
{
  const FwPlane ridges = proxy->kind.surface == FW_SURFACE_SHAPE ?
                             find_steps (proxy) :
                             find_slopes (proxy, normals, hollows);

  for (int i = 0; i < fw_plane_size (ridges); i++)
    ridges.values[i] *= 2 * (float) proxy->analysis->params->ledges;
  for (int i = 0; hollows->smooth.values && i < fw_plane_size (ridges); i++)
    ridges.values[i] *= 1 - hollows->smooth.values[i];
  if (proxy->leafy.values)
    keep_to_leaves (proxy, ridges);
  return ridges;
}
