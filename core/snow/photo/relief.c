/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which parts of bushes, trees and rocks face the snow. Daylight comes from above, so what is
 * brighter than its surroundings faces up, and brightness read as height tells which side of it is
 * which. The snow follows the photo's own detail, and so is as sharp or as blurred as that is. */

#include "snow/photo/steps.h"

/* Contrasts below these are not raised to full strength, or noise would become relief. */
static const float LEAST_LEAF = 0.005f, LEAST_CLUMP = 0.012f;
/* The spread of n.d that leaves and clumps give, at the horizon and close by. */
static const float LEAF_FAR = 0.3f, LEAF_NEAR = 0.15f, CLUMP_FAR = 0.14f, CLUMP_NEAR = 0.28f;
/* Far leaves are smaller than a pixel, and their snow is a frost with no edge. */
static const float HAZE_FAR = 0.9f, HAZE_NEAR = 0.4f;
/* Cells below the top of a thing that catch more snow. */
static const float CREST = 10;
/* Beyond this, a summit would lose its crags. */
static const float MOST_LEAN = 0.6f;
/* The n.d of a wall: it stays bare until the level is nearly 1. */
static const float WALL = -0.6f;
/* Even then, the DARK parts of a known one do, by this much less, or they would look fogged. */
static const FwRamp DARK = { 0.6f, 0.12f };
static const float  DARK_WALL = 0.3f;
/* The sizes in cells of leaves, clumps and masses, the first two at the middle of "smoothing". */
static const float LEAF_SIZE = 1.1f, CLUMP_SIZE = 8, MASS_SIZE = 50, STRENGTH_WINDOW = 14;
/* The n.d that a brighter mass gains far off and close by, and the most that its light counts. */
static const float MASS_FAR = 0.6f, MASS_NEAR = 1.1f, DARKEST_MASS = -0.7f, GREEN_LIFT = 0.5f,
                   BRIGHTEST_MASS = 0.6f;
/* The n.d that is added: under open sky, near and far; on a crest; by the ground; on level
 * layers. */
static const float OPEN_NEAR = 0.15f, OPEN_FAR = 0.9f, ON_CREST = 0.5f, LOW = 0.25f, LAYERED = 0.3f;
static const FwRamp LYING = { 0.1f, 0.35f }, BELOW_HORIZON = { -0.1f, 0 };
/* And for being green, rugged, drawn, a trunk, far off, pinned while far off, or the sky's
 * color. */
static const float GREEN = 0.1f, RUGGED = 0.08f, DRAWN = 0.22f, TRUNK = 0.7f, DISTANT = 0.05f,
                   FROSTED = 0.45f, PALE = 3;
/* The n.d that snow from the viewer adds to everything. */
static const float HEAD_ON = 0.8f;
/* Walls keep this part of their relief, and blurred things lose this part. */
static const float WALL_RELIEF = 0.1f, BLUR_LOSS = 0.7f;
/* The n.d of a bump: for its height, more so under snow from above, and for its slope. */
static const float BY_HEIGHT = 0.6f, FROM_ABOVE = 0.3f, BY_SLOPE = 1.3f;
/* The tone of frost, and how it follows n.d between two bounds. */
static const float FROST_TONE = 0.47f, TONE_GAIN = 0.36f, DARKEST = -0.8f, LIGHTEST = 1.3f;

/* The n.d that is added to what is known to be leaves or rock, and for facing the wind. */
static const float LEAFY = 0.08f, WINDWARD = 0.25f;
/* What faces up less than a usual crown loses n.d at this rate. Rock also goes by the second, both
 * ways from a usual slope. */
static const float USUAL_CROWN = 0.45f, BY_STEEPNESS = 0.9f, USUAL_SLOPE = 0.54f, ROCK_RATE = 1.5f;
/* Snow on rock and on NEARBY plants lies in patches, not flecks. Its leaves and its haze lose these
 * parts and its clumps gain the third. On far rock all that is this much less so. */
static const float  PATCH_LEAVES = 0.55f, PATCH_HAZE = 0.7f, PATCH_CLUMPS = 0.3f, FAR_ROCK = 0.4f;
static const FwRamp NEARBY = { 0.58f, 0.3f };
/* A cell is AT_THE_OUTLINE of leaves and rock by their share over some cells. */
static const FwRamp AT_THE_OUTLINE = { 0.98f, 0.8f };
static const float  OUTLINE_WIDTH = 1.5f;

/* A cell is BY_THE_SKY by the sky's share over OUTLINE cells for the leaves' strength, and over
 * OUTLINE_BLURS for their blur. There, if it is in focus, it loses OUTLINE_LOSS of its say in the
 * strength. */
static const FwRamp BY_THE_SKY = { 0.01f, 0.08f };
static const float  OUTLINE = 1, OUTLINE_BLURS = 5, OUTLINE_LOSS = 0.9f;

/* The brightness of things at three sizes. The sky, the ground and known walls have no say in the
 * means, or the top of every tree would count as dark. */
typedef struct
{
  FwPlane leaves; /* fine */
  FwPlane clumps, masses;
} Bands;

/* Takes means over the cells within its reach that are of about the same hue. A dark fir is then
 * not judged against the pale slope behind it. */
typedef struct
{
  const FwAffinities *kinds;
  float               reach;
  FwPlane             weights, totals; /* NULL values if all cells count alike */
} Pool;

static Pool
pool_new (const FwAffinities *kinds, FwPlane weights, float reach, FwArena *scratch)
{
  Pool pool = { .kinds = kinds, .reach = reach };

  if (! weights.values)
    return pool;
  pool.weights = fw_plane_reserve (weights, scratch);
  for (int i = 0; i < fw_plane_size (weights); i++)
    pool.weights.values[i] = weights.values[i] + 0.01f;
  pool.totals = fw_plane_copy (pool.weights, scratch);
  fw_smooth_edge_aware (pool.totals, kinds, reach, scratch);
  return pool;
}

static FwPlane
pool_mean (Pool pool, FwPlane plane, FwArena *scratch)
{
  const FwPlane mean = fw_plane_copy (plane, scratch);
  const int     weighted = pool.weights.values ? fw_plane_size (mean) : 0;

  for (int i = 0; i < weighted; i++)
    mean.values[i] *= pool.weights.values[i];
  fw_smooth_edge_aware (mean, pool.kinds, pool.reach, scratch);
  for (int i = 0; i < weighted; i++)
    mean.values[i] /= pool.totals.values[i];
  return mean;
}

static Bands
split_bands (const FwView *view, const FwLabels *labels, const FwAffinities *kinds,
             FwArena *scratch)
{
  const float   size = 0.7f + (float) view->analysis->params->smoothing;
  const FwPlane solid = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    solid.values[i] = (1 - fw_max (labels->sky.values[i], labels->pale.values[i])) *
                      (1 - 0.7f * labels->blanket.values[i]);
  for (int i = 0; i < view->size && fw_labels_know_objects (labels); i++)
    solid.values[i] *= 1 - 0.98f * fw_saturate (labels->walls.values[i] + labels->water.values[i] +
                                                labels->figures.values[i]);

  const FwPlane small = fw_normalized_blur (view->luma, solid, LEAF_SIZE * size, view->kernels,
                                            scratch);
  const FwPlane middle = pool_mean (pool_new (kinds, solid, CLUMP_SIZE * size, scratch), view->luma,
                                    scratch);
  const FwPlane large = pool_mean (pool_new (kinds, solid, MASS_SIZE, scratch), view->luma,
                                   scratch);
  const Bands   bands = { fw_view_upsampled (view, small), middle, large };
  const FwPlane soft = fw_plane_softened (view->luma, scratch);

  for (int i = 0; i < fw_plane_size (bands.leaves); i++)
    bands.leaves.values[i] = view->fine_luma.values[i] - bands.leaves.values[i];
  for (int i = 0; i < view->size; i++)
    {
      bands.masses.values[i] =
          (fw_mix (middle.values[i], small.values[i], 0.4f) - large.values[i]) /
          (large.values[i] + 0.1f);
      bands.clumps.values[i] = fw_mix (small.values[i], soft.values[i], solid.values[i]) -
                               middle.values[i];
    }
  return bands;
}

/* A crown's outline against the sky is so much stronger than its leaves that they would seem flat
 * and blurred beside it. Where the sky is known, a crisp outline is left out of both measures. */
typedef struct
{
  FwPlane inner; /* each cell's say in the strength of a texture; NULL values if all are equal */
  FwPlane blur;
} Leaves;

static Leaves
find_leaves (const FwView *view, const FwLabels *labels)
{
  if (! fw_labels_know_objects (labels))
    return (Leaves) { .blur = view->blur };

  const FwPlane inner = fw_view_blurred (view, labels->sky, OUTLINE);
  const FwPlane blur = fw_view_blurred (view, labels->sky, OUTLINE_BLURS);

  for (int i = 0; i < view->size; i++)
    {
      const float near = 1 - labels->far.values[i];

      inner.values[i] = 1 - OUTLINE_LOSS * near * fw_labels_focus (labels, i) *
                                fw_ramp (BY_THE_SKY, inner.values[i]);
      blur.values[i] = fw_mix (view->blur.values[i], 1 - fw_labels_focus (labels, i),
                               near * fw_ramp (BY_THE_SKY, blur.values[i]));
    }
  return (Leaves) { inner, blur };
}

/* The usual size of @band round each coarse cell. */
static FwPlane
measure_strength (const FwView *view, Pool pool, FwPlane band, FwArena *scratch)
{
  const FwPlane  strength = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  FwPlane        sizes = fw_plane_copy (band, scratch);

  /* A mean of roots, in which the outline of a thing counts for little beside its leaves. */
  for (int i = 0; i < fw_plane_size (sizes); i++)
    sizes.values[i] = sqrtf (fabsf (sizes.values[i]));
  if (sizes.width > view->width)
    sizes = fw_plane_downsampled (sizes, scratch);
  sizes = pool_mean (pool, sizes, scratch);
  for (int i = 0; i < view->size; i++)
    strength.values[i] = 1.2f * fw_square (sizes.values[i]);
  fw_arena_release (scratch, mark);
  return strength;
}

static float
lean_by_normal (const FwLabels *labels, int cell, FwDirection d)
{
  const float up = labels->normal[1].values[cell];
  const float steep = BY_STEEPNESS * fw_min (up - USUAL_CROWN, 0) * (1 - labels->far.values[cell]) +
                      ROCK_RATE * (up - USUAL_SLOPE) * labels->rock.values[cell];

  return LEAFY + steep * d.y + WINDWARD * (labels->normal[0].values[cell] * d.x + d.y - 1);
}

/* n.d before leaves and clumps are added: more in the light, under open sky and near the ground. */
static FwPlane
find_lean (const FwView *view, const FwLabels *labels, FwPlane masses, FwArena *scratch)
{
  const FwPlane     lean = fw_view_plane (view, scratch);
  const FwBlock    *mark = scratch->last;
  const FwPlane     open = fw_view_blurred (view, labels->sky, 16);
  const FwPlane     low = fw_view_blurred (view, labels->ground, 5);
  const FwPlane     trunks = fw_view_blurred (view, view->posts, 1.5f);
  const FwPlane     lying = fw_view_blurred (view, view->lying, 5);
  const FwPlane     crest = fw_view_plane (view, scratch);
  const FwDirection d = fw_snow_direction (view->analysis->params);

  fw_plane_add_shifted (labels->ground, CREST * d.x, -CREST * d.y, 1, crest);
  fw_plane_add_shifted (labels->sky, CREST * d.x, -CREST * d.y, 1, crest);
  fw_plane_add_shifted (labels->sky, -CREST * d.x, CREST * d.y, -1, crest);
  fw_view_blur (view, crest, CREST / 2);
  for (int i = 0; i < view->size; i++)
    {
      const float down = fw_view_down (view, i), near = fw_photo_nearness (labels, down);
      const float level = fw_ramp (LYING, lying.values[i]) *
                          fw_ramp (BELOW_HORIZON, down - labels->horizon) *
                          (1 - labels->rugged.values[i]);
      const float natural =
          fw_mix (MASS_FAR, MASS_NEAR, fw_max (near, labels->rugged.values[i])) *
              fw_clamp (masses.values[i], DARKEST_MASS + GREEN_LIFT * view->green.values[i],
                        BRIGHTEST_MASS) +
          GREEN * view->green.values[i] +
          fw_mix (OPEN_NEAR, OPEN_FAR, labels->far.values[i]) * open.values[i] +
          ON_CREST * crest.values[i] * (1 - labels->rugged.values[i]) + LOW * low.values[i] +
          RUGGED * labels->rugged.values[i] + (view->is_drawn ? DRAWN : 0) + LAYERED * level -
          TRUNK * trunks.values[i] + DISTANT * labels->far.values[i] +
          FROSTED * labels->frosted.values[i];

      const bool  is_known = fw_labels_know_objects (labels);
      const float more = is_known ? lean_by_normal (labels, i, d) : 0;
      const float wall = WALL - (is_known ? DARK_WALL * labels->walls.values[i] *
                                                fw_ramp (DARK, view->luma.values[i]) :
                                            0);

      lean.values[i] = fw_mix (wall, fw_min (natural + more, MOST_LEAN),
                               labels->natural.values[i]) +
                       HEAD_ON * d.z * (is_known ? labels->natural.values[i] : 1) -
                       PALE * labels->pale.values[i];
    }
  fw_arena_release (scratch, mark);
  return lean;
}

static void
gather_in_patches (const FwView *view, const FwLabels *labels, FwPlane leaf_gain, FwPlane clumps,
                   FwPhoto *photo)
{
  for (int i = 0; i < view->size; i++)
    {
      const float patchy =
          fw_max (labels->rock.values[i] * (1 - FAR_ROCK * labels->far.values[i]),
                  labels->natural.values[i] * fw_ramp (NEARBY, labels->distance.values[i]));

      leaf_gain.values[i] *= 1 - PATCH_LEAVES * patchy;
      photo->haze.values[i] *= 1 - PATCH_HAZE * patchy * (1 - view->blur.values[i]);
      clumps.values[i] *= 1 + PATCH_CLUMPS * patchy;
    }
}

/* The contrast at the outline of a mound or a far slope is no relief, and would draw a dark line
 * round its snow. */
static void
calm_outlines (const FwView *view, const FwLabels *labels, FwPlane clumps, FwPhoto *photo)
{
  const FwPlane inside = fw_view_blurred (view, labels->natural, OUTLINE_WIDTH);

  for (int i = 0; i < view->size; i++)
    {
      const float kept = 1 - fw_ramp (AT_THE_OUTLINE, inside.values[i]) *
                                 fw_saturate (2 * labels->mounds.values[i] + labels->far.values[i]);

      photo->detail.values[i] *= kept;
      clumps.values[i] *= kept;
    }
}

void
fw_photo_find_relief (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena           *scratch = view->analysis->scratch, *lasting = view->analysis->lasting;
  const FwBlock     *mark = scratch->last;
  const FwDirection  d = fw_snow_direction (view->analysis->params);
  const FwAffinities kinds = fw_affinities_new (&view->median, 0.15f, 0.04f, view->kernels,
                                                scratch);
  const Bands        bands = split_bands (view, labels, &kinds, scratch);
  const Leaves       leaves = find_leaves (view, labels);
  const Pool         pool = pool_new (&kinds, leaves.inner, STRENGTH_WINDOW, scratch);
  const FwPlane      leaf = measure_strength (view, pool, bands.leaves, scratch);
  const FwPlane      clump = measure_strength (view, pool, bands.clumps, scratch);

  const FwPlane lean = find_lean (view, labels, bands.masses, scratch);

  photo->haze = fw_view_plane (view, lasting);
  photo->detail = fw_view_plane (view, lasting);
  photo->slope[0] = fw_plane_new (view->fine_luma, lasting);
  photo->slope[1] = fw_plane_new (view->fine_luma, lasting);
  for (int i = 0; i < view->size; i++)
    {
      const float near = fw_max (fw_photo_nearness (labels, fw_view_down (view, i)),
                                 labels->rugged.values[i]) *
                         (1 - labels->far.values[i]);
      const float natural = fw_mix (WALL_RELIEF, 1, labels->natural.values[i]);

      const float blurred = leaves.blur.values[i];

      photo->haze.values[i] = labels->natural.values[i] *
                              fw_max (blurred,
                                      view->is_drawn ? 0 : fw_mix (HAZE_FAR, HAZE_NEAR, near));
      photo->detail.values[i] = natural * (1 - BLUR_LOSS * blurred) *
                                fw_mix (LEAF_FAR, LEAF_NEAR, near) / (leaf.values[i] + LEAST_LEAF);
      bands.clumps.values[i] *= natural * fw_mix (CLUMP_FAR, CLUMP_NEAR, near) /
                                (clump.values[i] + LEAST_CLUMP);
    }
  if (fw_labels_know_objects (labels))
    calm_outlines (view, labels, bands.clumps, photo);

  /* A patch's edge still follows the pixels, so it leaves their detail alone. */
  const FwPlane leaf_gain = fw_plane_copy (photo->detail, scratch);

  if (fw_labels_know_objects (labels))
    gather_in_patches (view, labels, leaf_gain, bands.clumps, photo);

  /* These two are worked over in place. */
  const FwPlane height = photo->tone = fw_plane_upsampled (bands.clumps, view->fine_luma,
                                                           view->kernels, lasting);
  const FwPlane base = photo->on_things = fw_plane_upsampled (lean, view->fine_luma, view->kernels,
                                                              lasting);
  const FwPlane gain = fw_view_upsampled (view, leaf_gain);

  for (int i = 0; i < fw_plane_size (height); i++)
    height.values[i] += fw_clamp (gain.values[i] * bands.leaves.values[i], -1, 1);
  fw_plane_add_gradient (fw_plane_softened (height, scratch), 1, photo->slope[0], photo->slope[1]);
  for (int i = 0; i < fw_plane_size (height); i++)
    {
      const float x = -photo->slope[0].values[i], y = photo->slope[1].values[i];
      const float leaning = base.values[i], bump = height.values[i];

      photo->on_things.values[i] = leaning + bump * (BY_HEIGHT + FROM_ABOVE * d.y) +
                                   BY_SLOPE * (x * d.x + y * d.y);
      photo->tone.values[i] = FROST_TONE + TONE_GAIN * fw_clamp (leaning + bump, DARKEST, LIGHTEST);
      photo->slope[0].values[i] = 0.5f * x;
      photo->slope[1].values[i] = 0.5f * y;
    }
  fw_arena_release (scratch, mark);
}
