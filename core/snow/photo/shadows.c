/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "imgproc/morphology.h"
#include "snow/photo/shadows.h"

/* Ground is lit above this quantile. It is shaded a little for any darkness, and fully for a
 * deep one. */
static const float  LIT = 0.7f, SOFT_SHADE = 0.3f, CAST_SHADE = 0.85f;
static const FwRamp IN_SHADOW = { 0.2f, 0.8f }, IN_GROUND = { 0.6f, 0.95f };
/* Blotches are what a blur of so many cells takes from the shade of rough ground. Both are measured
 * over a wider window. */
static const float  BLOTCH = 4.5f, BLOTCH_WINDOW = 12;
static const FwRamp BLOTCHY = { 0.03f, 0.07f }, ROUGH = { 0.035f, 0.065f };
/* With this much sun, and this part of the picture in leaf, they are the shadows of boughs. */
static const FwRamp SUNNY = { 0.55f, 0.8f }, WOODED = { 0.06f, 0.15f };
/* Among so many leaves, paving that is over this much darker than a lawn lies in shadow, though it
 * be all the paving there is. A lawn fills this part of the picture. */
static const float  ASPHALT = 0.15f;
static const FwRamp A_LAWN = { 0.03f, 0.08f };
/* SOIL has a roughness, over some cells, and is lit above this quantile, as flecks of sun are. */
static const FwRamp SOIL = { 0.022f, 0.04f };
static const float  SOIL_BLUR = 3, LIT_SOIL = 0.85f;
/* Light is pooled within the photo's edges over so many cells. */
static const float POOL = 8;
/* Half the width of a marking, in cells. */
static const int MARKING = 5;
/* The size of a stain, in cells. */
static const float STAIN = 12;
/* A roof's face against the roof this many cells round: its shade, and that for being darker. */
static const float  ROOF_WINDOW = 30, ROOF_SHADE = 0.03f, FACE_SHADE = 1.3f;
static const FwRamp IN_ROOF = { 0.7f, 0.98f };

typedef struct
{
  FwPlane inner; /* the ground, less its edges */
  FwPlane light; /* without the texture */
  FwPlane lit;   /* the light that its kind has in the sun */
  float   brightest;
} Ground;

static float
measure_lit (const FwView *view, const Ground *ground, FwPlane kind, float quantile)
{
  const FwPlane weights = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    weights.values[i] = ground->inner.values[i] * kind.values[i];
  return fw_plane_quantile (ground->light, weights, quantile, -2.4f, 0.2f);
}

/* Mulch and gravel are darker than paving, and rougher than its shadows. Turns @paving, the share
 * of each cell that is not grass, into that which is soil. */
static void
allow_for_soil (const FwView *view, FwPlane paving, float lit_paving, const Ground *ground)
{
  const FwPlane rough = fw_normalized_blur (view->rough, ground->inner, SOIL_BLUR, view->kernels,
                                            view->analysis->scratch);

  fw_smooth_edge_aware (rough, &view->affinities, POOL, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    paving.values[i] *= fw_ramp (SOIL, rough.values[i]);
  view->kernels->add_scaled (ground->lit.values, paving.values,
                             fw_min (measure_lit (view, ground, paving, LIT_SOIL) - lit_paving, 0),
                             view->size);
}

/* Grass is compared with grass and paving with paving, or a lawn beside a pale road would pass for
 * a shadow. */
static Ground
measure_ground (const FwView *view, const FwLabels *labels, float wooded, FwArena *scratch)
{
  const FwPlane paving = fw_view_plane (view, scratch),
                grass = fw_plane_copy (view->green, scratch);
  Ground ground = { fw_view_blurred (view, labels->seen_ground, 1),
                    fw_plane_copy (view->median.light, scratch),
                    .lit = fw_view_plane (view, scratch) };
  float  lawn = 0;

  fw_smooth_edge_aware (ground.light, &view->affinities, POOL, scratch);
  for (int i = 0; i < view->size && fw_labels_know_objects (labels); i++)
    {
      grass.values[i] = fw_view_grass (view, i);
      ground.inner.values[i] *= 1 - labels->stamps.values[i];
    }
  for (int i = 0; i < view->size; i++)
    {
      ground.inner.values[i] = fw_ramp (IN_GROUND, ground.inner.values[i]);
      paving.values[i] = 1 - grass.values[i];
      lawn += ground.inner.values[i] * grass.values[i];
    }

  const float lit_grass = measure_lit (view, &ground, grass, LIT);
  const float overhung = wooded * fw_ramp (A_LAWN, lawn / (float) view->size);
  float       lit_paving = measure_lit (view, &ground, paving, LIT);

  lit_paving += overhung * fw_max (lit_grass - ASPHALT - lit_paving, 0);
  for (int i = 0; i < view->size; i++)
    ground.lit.values[i] = fw_mix (lit_paving, lit_grass, grass.values[i]);
  if (fw_labels_know_objects (labels))
    allow_for_soil (view, paving, lit_paving, &ground);
  ground.brightest = fw_max (lit_paving, lit_grass);
  return ground;
}

/* 0 to 1: how deep in shadow the ground lies. */
static FwPlane
find_shade (const FwView *view, const Ground *ground, FwArena *scratch)
{
  const FwPlane shade = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float darker = ground->lit.values[i] - ground->light.values[i];

      shade.values[i] = SOFT_SHADE * fw_clamp (darker, -0.3f, 0.4f) +
                        CAST_SHADE * fw_ramp (IN_SHADOW, darker);
    }
  return fw_normalized_blur (shade, ground->inner, 1, view->kernels, scratch);
}

/* The same for the faces of roofs, each against the roof around it. */
static FwPlane
find_roof_shade (const FwView *view, const FwLabels *labels, FwArena *scratch)
{
  const FwPlane inner = fw_view_blurred (view, labels->roofs, 1.5f);

  for (int i = 0; i < view->size; i++)
    inner.values[i] = fw_ramp (IN_ROOF, inner.values[i]);

  const FwPlane shade = fw_normalized_blur (view->median.light, inner, ROOF_WINDOW, view->kernels,
                                            scratch);
  const FwPlane face = fw_normalized_blur (view->median.light, inner, 1.5f, view->kernels, scratch);

  fw_smooth_edge_aware (face, &view->affinities, POOL, scratch);
  for (int i = 0; i < view->size; i++)
    shade.values[i] = ROOF_SHADE +
                      fw_clamp (FACE_SHADE * (shade.values[i] - face.values[i]), -0.15f, 0.4f);
  return shade;
}

/* Snow hides clods, tufts and shingles, so their shadows must not show on it. */
static void
soften_blotches (const FwView *view, FwPlane region, float amount, FwPlane shade)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane soft = fw_normalized_blur (shade, region, BLOTCH, view->kernels, scratch);
  const FwPlane blotches = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    blotches.values[i] = fabsf (shade.values[i] - soft.values[i]) *
                         fw_ramp (ROUGH, view->rough.values[i]);

  const FwPlane around = fw_normalized_blur (blotches, region, BLOTCH_WINDOW, view->kernels,
                                             scratch);

  for (int i = 0; i < view->size; i++)
    shade.values[i] = fw_mix (shade.values[i], soft.values[i],
                              amount * fw_ramp (BLOTCHY, around.values[i]));
}

/* Paint on a shaded road would pass for streaks of sun. Under trees it is those. */
static void
fill_markings (const FwView *view, float amount, FwPlane shade)
{
  const FwPlane filled = fw_plane_copy (shade, view->analysis->scratch);

  fw_plane_fill_dips (filled, MARKING, MARKING, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    shade.values[i] = fw_mix (shade.values[i], filled.values[i], amount);
}

/* The Snow brush buries stains and lettering, which pass for shade. A wide shadow stays. */
static void
bury_stains (const FwView *view, const FwLabels *labels, FwPlane region, FwPlane shade)
{
  const FwPlane soft = fw_normalized_blur (shade, region, STAIN, view->kernels,
                                           view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    shade.values[i] = fw_mix (shade.values[i], soft.values[i], fw_labels_brushed_over (labels, i));
}

FwShadows
fw_shadows_find (const FwView *view, const FwLabels *labels, float sun)
{
  FwArena        *scratch = view->analysis->scratch;
  const float     wooded = fw_labels_know_objects (labels) ?
                               fw_ramp (WOODED, fw_labels_wild_share (labels)) :
                               0;
  const Ground    ground = measure_ground (view, labels, wooded, scratch);
  const FwShadows shadows = { find_shade (view, &ground, scratch),
                              find_roof_shade (view, labels, scratch), ground.brightest };

  if (fw_labels_know_objects (labels))
    {
      soften_blotches (view, ground.inner, 1 - wooded * fw_ramp (SUNNY, sun), shadows.on_ground);
      fill_markings (view, 1 - wooded, shadows.on_ground);
      soften_blotches (view, labels->roofs, 1, shadows.on_roofs);
    }
  if (labels->brushed.values)
    {
      bury_stains (view, labels, ground.inner, shadows.on_ground);
      bury_stains (view, labels, labels->roofs, shadows.on_roofs);
    }
  return shadows;
}
