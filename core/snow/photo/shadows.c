/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/photo/shadows.h"
#include "snow/photo/steps.h"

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
/* An underside is black, and this much darker than lit paving. Leaves let some light through. */
static const FwRamp BLACK = { 0.22f, 0.07f }, DARKER = { 0.2f, 0.9f };
static const float  UNDER_LEAVES = 0.7f;
/* Its shade falls e times in so many cells of what is no ground, of lit ground and of black ground.
 * In each row it spreads this many cells to the sides. */
static const float OFF_GROUND = 3, ON_LIT = 5, ON_BLACK = 40, UNDER_GAIN = 1.3f;
static const int   SPREAD = 4;
/* A thing with more ground than this round it is a post or a curb, and has no underside. */
static const FwRamp BULKY = { 0.6f, 0.45f };
/* A roof's face against the roof this many cells round: its shade, and that for being darker. */
static const float  ROOF_WINDOW = 30, ROOF_SHADE = 0.03f, FACE_SHADE = 1.3f;
static const FwRamp IN_ROOF = { 0.7f, 0.98f };
/* The shade at the foot of a thing: its strength close by and further out, and its most. */
static const float  CLOSE_CONTACT = 0.6f, WIDE_CONTACT = 1.7f, MOST_CONTACT = 0.9f;
static const FwRamp CONTACT_NEAR = { -0.03f, 0.2f };
/* A foot has no more of its figure this many cells below it. Its pool of shade is so many cells
 * deep and wide, and this strong at first and at most. */
static const float FOOT_CLEARANCE = 20, POOL_DEPTH = 2.6f, POOL_GAIN = 26, MOST_POOL = 0.75f;
static const int   POOL_WIDTH = 26;
/* The ground has this shade within some cells of a white top. */
static const float  HOLLOW = 0.6f, HOLLOW_WIDTH = 5;
static const FwRamp BY_A_TOP = { 0, 0.4f };

typedef struct
{
  FwPlane inner; /* the ground, less its edges */
  FwPlane light; /* without the texture */
  float   lit_paving, lit_grass;
} Ground;

/* Grass is compared with grass and paving with paving, or a lawn beside a pale road would pass for
 * a shadow. */
static Ground
measure_ground (const FwView *view, const FwLabels *labels, FwArena *scratch)
{
  const FwPlane paving = fw_view_plane (view, scratch), grass = fw_view_plane (view, scratch);
  const FwPlane inner = fw_view_blurred (view, labels->ground, 1);
  const FwPlane light = fw_plane_copy (view->median.light, scratch);

  fw_smooth_edge_aware (light, &view->affinities, 8, scratch);
  for (int i = 0; i < view->size; i++)
    {
      inner.values[i] = fw_ramp (IN_GROUND, inner.values[i]);
      paving.values[i] = inner.values[i] * (1 - view->green.values[i]);
      grass.values[i] = inner.values[i] * view->green.values[i];
    }
  return (Ground) { inner, light, fw_plane_quantile (light, paving, LIT, -2.4f, 0.2f),
                    fw_plane_quantile (light, grass, LIT, -2.4f, 0.2f) };
}

/* 0 to 1: how deep in shadow the ground lies. */
static FwPlane
find_shade (const FwView *view, const Ground *ground, FwArena *scratch)
{
  const FwPlane shade = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float darker = fw_mix (ground->lit_paving, ground->lit_grass, view->green.values[i]) -
                           ground->light.values[i];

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

  fw_smooth_edge_aware (face, &view->affinities, 8, scratch);
  for (int i = 0; i < view->size; i++)
    shade.values[i] = ROOF_SHADE +
                      fw_clamp (FACE_SHADE * (shade.values[i] - face.values[i]), -0.15f, 0.4f);
  return shade;
}

/* Little of the sky reaches the snow at the foot of a thing. */
static FwPlane
find_contact (const FwView *view, const FwLabels *labels, FwArena *scratch)
{
  const FwPlane things = fw_view_plane (view, scratch), contact = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    things.values[i] = (1 - labels->blanket.values[i]) * (1 - labels->sky.values[i]);
  for (int i = 0; i < view->size && labels->defocus.values; i++)
    things.values[i] *= fw_max (fw_labels_focus (labels, i), labels->figures.values[i]);

  const FwPlane close = fw_view_blurred (view, things, 1.8f);

  fw_view_blur (view, things, 6);
  for (int i = 0; i < view->size; i++)
    {
      const int above = i >= view->width ? i - view->width : i;

      contact.values[i] =
          fw_min (CLOSE_CONTACT * close.values[above] + WIDE_CONTACT * things.values[above],
                  MOST_CONTACT) *
          fw_ramp (CONTACT_NEAR, fw_view_down (view, i) - labels->horizon);
    }
  return contact;
}

/* The white top of a thing would merge with the ground behind it, but for the shade that it gives.
 */
static void
add_hollows (const FwView *view, const FwLabels *labels, FwPlane pools)
{
  const FwPlane tops = fw_view_blurred (view, labels->unbrushed_roofs, HOLLOW_WIDTH);

  for (int i = 0; i < view->size; i++)
    pools.values[i] += HOLLOW * labels->ground.values[i] * fw_ramp (BY_A_TOP, tops.values[i]);
}

/* Without a shadow at its feet, a figure floats over the snow. */
static void
draw_pools (const FwView *view, const FwLabels *labels, FwPlane pools)
{
  const FwPlane feet = fw_view_plane (view, view->analysis->scratch);
  const FwPlane mass = fw_view_blurred (view, labels->figures, FOOT_CLEARANCE / 2);

  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      feet.values[i] = labels->figures.values[i] * (1 - labels->blanket.values[i]) *
                       fw_plane_at (labels->ground, x, y + 3) *
                       fw_saturate (1 - 12 * fw_plane_at (mass, x, y + (int) FOOT_CLEARANCE));
  if (fw_plane_mean (feet) == 0)
    return;
  fw_view_blur (view, feet, POOL_DEPTH);
  for (int dx = 1 - POOL_WIDTH; dx < POOL_WIDTH; dx++)
    fw_plane_add_shifted (feet, (float) dx, 0,
                          POOL_GAIN * ((float) POOL_WIDTH - fabsf ((float) dx)) /
                              fw_square ((float) POOL_WIDTH),
                          pools);
  for (int i = 0; i < view->size; i++)
    pools.values[i] *= MOST_POOL / (1 + pools.values[i]);
}

/* Snow hides clods, tufts and pebbles, so their shadows must not show on it. */
static void
soften_blotches (const FwView *view, const Ground *ground, float amount, FwPlane shade)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane soft = fw_normalized_blur (shade, ground->inner, BLOTCH, view->kernels, scratch);
  const FwPlane blotches = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    blotches.values[i] = fabsf (shade.values[i] - soft.values[i]) *
                         fw_ramp (ROUGH, view->rough.values[i]);

  const FwPlane around = fw_normalized_blur (blotches, ground->inner, BLOTCH_WINDOW, view->kernels,
                                             scratch);

  for (int i = 0; i < view->size; i++)
    shade.values[i] = fw_mix (shade.values[i], soft.values[i],
                              amount * fw_ramp (BLOTCHY, around.values[i]));
}

/* No sky reaches beneath a car. That shade starts at a black underside, and runs down the picture
 * for as long as the ground is black too. */
static void
draw_undersides (const FwView *view, const FwLabels *labels, const Ground *ground, FwPlane under)
{
  const FwPlane reached = fw_view_plane (view, view->analysis->scratch);
  const FwPlane open = fw_view_blurred (view, labels->ground, (float) SPREAD);

  for (int y = 1, i = view->width; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      {
        const float black = fw_ramp (BLACK, view->luma.values[i]) *
                            fw_ramp (DARKER, ground->lit_paving - view->median.light.values[i]);
        const float thing = (labels->walls.values[i] + UNDER_LEAVES * labels->natural.values[i] *
                                                           (1 - labels->ground.values[i])) *
                            fw_ramp (BULKY, open.values[i]);
        const float  reach = fw_mix (OFF_GROUND,
                                     fw_mix (ON_LIT, ON_BLACK, black) *
                                         fw_photo_perspective (labels->distance.values[i]),
                                     labels->ground.values[i]);
        const float *above = reached.values + (y - 1) * view->width;
        const float  spread = (above[fw_imax (x - SPREAD, 0)] + above[x] +
                              above[fw_imin (x + SPREAD, view->width - 1)]) /
                             3;

        reached.values[i] = fw_max (thing * black * fw_labels_focus (labels, i),
                                    spread * (1 - 1 / reach));
      }
  fw_view_blur (view, reached, (float) SPREAD / 2);
  for (int i = view->width; i < view->size; i++)
    under.values[i] = fw_saturate (UNDER_GAIN * reached.values[i - view->width]);
}

FwShadows
fw_shadows_find (const FwView *view, const FwLabels *labels, float sun)
{
  FwArena        *scratch = view->analysis->scratch;
  const Ground    ground = measure_ground (view, labels, scratch);
  const FwShadows shadows = {
    .cast = find_shade (view, &ground, scratch),
    .on_roofs = find_roof_shade (view, labels, scratch),
    .contact = find_contact (view, labels, scratch),
    .under = fw_view_plane (view, scratch),
    .pools = fw_view_plane (view, scratch),
  };

  if (fw_labels_know_objects (labels))
    {
      const float dappled = fw_ramp (SUNNY, sun) *
                            fw_ramp (WOODED, fw_plane_mean (labels->natural));

      soften_blotches (view, &ground, 1 - dappled, shadows.cast);
      draw_undersides (view, labels, &ground, shadows.under);
      draw_pools (view, labels, shadows.pools);
      add_hollows (view, labels, shadows.pools);
    }
  return shadows;
}
