/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "imgproc/histogram.h"
#include "snow/photo/footprints.h"
#include "snow/photo/occlusion.h"
#include "snow/photo/steps.h"

/* The shade at the foot of a thing: its strength close by and further out, and its most. */
static const float  CLOSE_CONTACT = 0.6f, WIDE_CONTACT = 1.7f, MOST_CONTACT = 0.9f;
static const FwRamp CONTACT_NEAR = { -0.03f, 0.2f };
/* Only the base of a known thing gives shade. That fades out over so many cells above the OPEN
 * blanket, as they cease to be LOW. */
static const FwRamp LOW = { 0, 0.7f }, OPEN = { 0.7f, 0.95f };
static const float  BASE_HEIGHT = 18;
/* An underside is black, and this much darker than lit ground. Leaves let some light through. */
static const FwRamp BLACK = { 0.22f, 0.07f }, DARKER = { 0.2f, 0.9f };
static const float  UNDER_LEAVES = 0.7f;
/* Its shade falls e times in so many cells of what is no ground, of lit ground and of black ground.
 * In each row it spreads this many cells to the sides. */
static const float OFF_GROUND = 3, ON_LIT = 5, ON_BLACK = 40, UNDER_GAIN = 1.3f;
static const int   SPREAD = 4;
/* A thing with more ground than this round it is a post or a curb, and has no underside. */
static const FwRamp BULKY = { 0.6f, 0.45f };
/* A large figure has this share of the picture so many cells above its feet. */
static const FwRamp LARGE = { 0.1f, 0.35f };
static const float  BODY_HEIGHT = 50;
/* The ground has this shade within some cells of a white top. */
static const float  HOLLOW = 0.6f, HOLLOW_WIDTH = 5;
static const FwRamp BY_A_TOP = { 0, 0.4f };

/* A pool of shade: so many cells deep and wide, and this strong at first. */
typedef struct
{
  float depth, width, gain;
} Pool;

static const Pool AT_THE_SOLE = { 1.6f, 7, 5 }, AT_THE_FEET = { 2.6f, 26, 26 },
                  UNDER_THE_BODY = { 8, 70, 120 };
static const float MOST_SOLE = 0.55f, MOST_POOL = 0.55f;

enum
{
  POOL_STEPS = 10,
};

/* 0 to 1: whether a cell is on the blanket or low above it, and under no snowy mark. The ground
 * that is seen beside the rest lies far behind it, and shade there would be a halo. */
static FwPlane
find_bases (const FwView *view, const FwLabels *labels)
{
  const FwPlane bases = fw_view_plane (view, view->analysis->scratch);

  for (int i = view->size - 1; i >= 0; i--)
    {
      const float below = i + view->width < view->size ? bases.values[i + view->width] : 0;

      bases.values[i] = fw_max (fw_ramp (OPEN, labels->unbrushed_blanket.values[i]),
                                below - 1 / BASE_HEIGHT);
    }
  for (int i = 0; i < view->size; i++)
    bases.values[i] = fw_ramp (LOW, bases.values[i]) * (labels->pinned.values[i] <= 0);
  return bases;
}

/* The values of @bases may be NULL. */
static FwPlane
find_contact (const FwView *view, const FwLabels *labels, FwPlane bases, FwArena *scratch)
{
  const FwPlane things = fw_view_plane (view, scratch), contact = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    things.values[i] = (1 - labels->blanket.values[i]) * (1 - labels->sky.values[i]);
  for (int i = 0; i < view->size && bases.values; i++)
    things.values[i] *= bases.values[i];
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

/* Adds to @pools the shade that @feet give. */
static void
spread_pool (const FwView *view, FwPlane feet, Pool pool, FwPlane pools)
{
  const FwPlane deep = fw_view_blurred (view, feet, pool.depth);
  const float   step = pool.width / POOL_STEPS;

  for (int k = 1 - POOL_STEPS; k < POOL_STEPS; k++)
    fw_plane_add_shifted (deep, roundf ((float) k * step), 0,
                          pool.gain * (float) (POOL_STEPS - abs (k)) / (POOL_STEPS * POOL_STEPS),
                          pools);
}

static void
shade_feet (const FwView *view, const FwLabels *labels, FwPlane under, FwPlane pools)
{
  const FwFeet  found = fw_feet_find (view, labels);
  const FwPlane feet = found.feet;

  if (fw_plane_mean (feet) == 0)
    return;
  spread_pool (view, feet, AT_THE_FEET, pools);

  const FwPlane soles = fw_view_plane (view, view->analysis->scratch);

  spread_pool (view, feet, AT_THE_SOLE, soles);
  for (int i = view->width; i < view->size; i++)
    under.values[i] = fw_max (under.values[i],
                              MOST_SOLE * fw_saturate (soles.values[i - view->width]));

  const FwPlane bulk = fw_view_blurred (view, found.mass, BODY_HEIGHT / 2);

  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      feet.values[i] *= fw_ramp (LARGE, fw_plane_at (bulk, x, y - (int) BODY_HEIGHT));
  spread_pool (view, feet, UNDER_THE_BODY, pools);
  for (int i = 0; i < view->size; i++)
    pools.values[i] *= MOST_POOL / (1 + pools.values[i]);
}

static float
find_underside (const FwLabels *labels, FwPlane open, int cell)
{
  const float leaves = labels->natural.values[cell] * (1 - labels->seen_ground.values[cell]);

  return (labels->walls.values[cell] + UNDER_LEAVES * leaves) * fw_ramp (BULKY, open.values[cell]) *
         fw_labels_focus (labels, cell);
}

/* The shade under a thing starts at its black underside, and runs down the picture for as long as
 * the ground is black too. */
static void
draw_undersides (const FwView *view, const FwLabels *labels, FwPlane bases, float lit,
                 FwPlane under)
{
  const FwPlane reached = fw_view_plane (view, view->analysis->scratch);
  const FwPlane open = fw_view_blurred (view, labels->ground, (float) SPREAD);

  for (int y = 1, i = view->width; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      {
        const float black = fw_ramp (BLACK, view->luma.values[i]) *
                            fw_ramp (DARKER, lit - view->median.light.values[i]);
        const float on_ground = fw_mix (ON_LIT, ON_BLACK, black) *
                                fw_photo_perspective (labels->distance.values[i]);
        const float kept = 1 - 1 / fw_mix (OFF_GROUND, on_ground, labels->ground.values[i]);
        const float above = fw_plane_at (reached, x - SPREAD, y - 1) +
                            fw_plane_at (reached, x, y - 1) +
                            fw_plane_at (reached, x + SPREAD, y - 1);

        reached.values[i] = fw_max (black * bases.values[i] * find_underside (labels, open, i),
                                    kept * above / 3);
      }
  fw_view_blur (view, reached, (float) SPREAD / 2);
  for (int i = view->width; i < view->size; i++)
    under.values[i] = fw_saturate (UNDER_GAIN * reached.values[i - view->width]);
}

FwOcclusion
fw_occlusion_find (const FwView *view, const FwLabels *labels, float lit)
{
  FwArena          *scratch = view->analysis->scratch;
  const FwPlane     bases = fw_labels_know_objects (labels) ? find_bases (view, labels) :
                                                              (FwPlane) { 0 };
  const FwOcclusion occlusion = { bases, find_contact (view, labels, bases, scratch),
                                  fw_view_plane (view, scratch), fw_view_plane (view, scratch) };

  if (fw_labels_know_objects (labels))
    {
      draw_undersides (view, labels, bases, lit, occlusion.under);
      shade_feet (view, labels, occlusion.under, occlusion.pools);
      add_hollows (view, labels, occlusion.pools);
    }
  return occlusion;
}
