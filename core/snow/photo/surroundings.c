/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What known walls and paving tell of the light on the snow. Snow that ignores them looks
 * pasted. */

#include "imgproc/histogram.h"
#include "snow/photo/steps.h"

/* Yellow changes the snow's light by this much. Walls throw theirs so many cells, and this part of
 * the brightest things' counts everywhere. */
static const float WARMTH[] = { 0.3f, -0.03f, -0.62f }, BOUNCE_REACH = 50, CAST = 0.4f;
static const float WARMEST_WALL = 0.55f, WARMEST_LIGHT = 0.4f;
/* A cold cast is one that most of what is built has, in a picture that is BUILT_UP enough to tell.
 * The light takes it at this rate, up to the coldest. */
static const float  MOST_BUILT = 0.55f, COLD_CAST = 1.5f, COLDEST = -0.12f;
static const FwRamp BUILT_UP = { 0.15f, 0.45f };
/* In the blue hour the sky is DUSKY, and so are walls even at their brightest. Most are BLUE, which
 * changes the light by these parts. There must be ENOUGH of each to tell. */
static const FwRamp DUSKY = { 0.74f, 0.62f }, BLUE = { -0.1f, -0.45f }, ENOUGH = { 0.03f, 0.08f };
static const float  BRIGHT_WALLS = 0.9f, TWILIGHT[] = { -0.17f, -0.15f, 0.36f };
/* Snow is at most so many times as bright as most of the ground, where there is ENOUGH_GROUND to
 * tell. It heeds that by a square root, and down to this part of the daylight. */
static const float  MOST_GAIN = 12, MOST_GROUND = 0.75f, DIMMEST = 0.4f;
static const FwRamp ENOUGH_GROUND = { 0.05f, 0.18f };
/* A wall is DARK against the daylight, over some cells. Close by and further off it takes light at
 * this rate, up to the most, from what is BY_THE_GROUND. */
static const FwRamp DARK = { 0.16f, 0.03f }, BY_THE_GROUND = { 0, 0.25f };
static const float  TEXTURE = 3, CLOSE = 6, FURTHER = 26, BY_WALLS = 0.7f, MOST_BY_WALLS = 0.6f;
/* The sky still gives blue where the rest of the light is lost. */
static const float LOST_LIGHT[] = { 1, 0.95f, 0.84f };

/* The yellow of the brightest things and sky, which is the light's own if anything is. That of
 * leaves is not. */
static float
measure_cast (const FwView *view, const FwLabels *labels)
{
  const FwPlane bright = fw_view_plane (view, view->analysis->scratch),
                yellow = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      bright.values[i] =
          fw_square (fw_square (view->luma.values[i])) *
          (labels->seen_walls.values[i] + labels->seen_figures.values[i] + labels->sky.values[i]);
      yellow.values[i] = view->median.yellow.values[i] * (1 - view->green.values[i]);
    }
  return fw_clamp (fw_plane_mean_by (yellow, bright), 0, WARMEST_LIGHT);
}

/* Snow takes the warmth of the light, and of the walls near it. It takes no red, or a red car would
 * turn it pink. */
static void
warm_light (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwPlane bounce = fw_view_plane (view, view->analysis->scratch);
  const float   cast = CAST * measure_cast (view, labels) * (1 - photo->day.dusk);

  for (int i = 0; i < view->size; i++)
    bounce.values[i] = labels->seen_walls.values[i] *
                       fw_clamp (view->median.yellow.values[i], 0, WARMEST_WALL);
  fw_view_blur (view, bounce, BOUNCE_REACH);
  for (int c = 0; c < 3; c++)
    for (int i = 0; i < view->size; i++)
      photo->light[c].values[i] *= 1 + WARMTH[c] * fw_max (bounce.values[i], cast);
}

/* Paving and walls are gray or warm, so if most are green or blue, that is the light or the camera.
 * White snow would look mauve beside them. */
static void
cool_light (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwPlane built = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    built.values[i] = (labels->seen_ground.values[i] + labels->seen_walls.values[i]) *
                      (1 - view->green.values[i]);

  const float gain = COLD_CAST * fw_ramp (BUILT_UP, fw_plane_mean (built));
  const float red = fw_plane_quantile (view->median.red, built, MOST_BUILT, COLDEST, 0);
  const float yellow = fw_plane_quantile (view->median.yellow, built, MOST_BUILT, COLDEST, 0);
  /* A blue house alone is no cast, so blue counts only as far as green does. */
  const float blue = fw_max (yellow, 2 * red);
  const float losses[] = { red + blue / 2, blue / 2, 0 };

  for (int c = 0; c < 3; c++)
    for (int i = 0; i < view->size; i++)
      photo->light[c].values[i] *= 1 + gain * losses[c];
}

/* A blue house by day has a bright sky, or bright trim. */
static void
take_twilight (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwPlane walls = labels->seen_walls;
  const float   brightest = fw_max (fw_plane_mean_by (view->luma, labels->sky),
                                    fw_plane_quantile (view->luma, walls, BRIGHT_WALLS, 0, 1));
  const float   twilight =
      fw_ramp (ENOUGH, fw_min (fw_plane_mean (walls), fw_plane_mean (labels->sky))) *
      fw_ramp (DUSKY, brightest) *
      fw_ramp (BLUE, fw_plane_quantile (view->median.yellow, walls, 0.5f, BLUE.to, 0));

  for (int c = 0; c < 3 && twilight > 0; c++)
    for (int i = 0; i < view->size; i++)
      photo->light[c].values[i] *= 1 + twilight * TWILIGHT[c];
}

/* 0 to 1: the light that is lost in a street in the shade, which would otherwise glow. */
static float
measure_shade (const FwView *view, const FwLabels *labels, float daylight)
{
  const float ground =
      fw_square (fw_plane_quantile (view->luma, labels->seen_ground, MOST_GROUND, 0, 1));

  return fw_ramp (ENOUGH_GROUND, fw_plane_mean (labels->seen_ground)) *
         (1 - sqrtf (fw_clamp (MOST_GAIN * ground / daylight, DIMMEST, 1)));
}

/* Dark walls hide the sky from the ground beside them, and give no light back. */
static void
dim_light (const FwView *view, const FwLabels *labels, FwPlane bases, FwPhoto *photo)
{
  const float   daylight = photo->day.strength, shade = measure_shade (view, labels, daylight);
  const FwPlane dark = fw_view_blurred (view, view->luma, TEXTURE);
  const FwPlane ground = fw_view_blurred (view, labels->ground, TEXTURE);
  const FwPlane close = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      dark.values[i] = labels->walls.values[i] *
                       fw_ramp (DARK, fw_square (dark.values[i]) / daylight);
      close.values[i] = dark.values[i] * bases.values[i];
    }
  fw_view_blur (view, close, CLOSE);
  fw_view_blur (view, dark, FURTHER);
  for (int i = 0; i < view->size; i++)
    dark.values[i] = fw_ramp (BY_THE_GROUND, ground.values[i]) *
                     fw_min (BY_WALLS * (close.values[i] + dark.values[i]), MOST_BY_WALLS);
  for (int c = 0; c < 3; c++)
    for (int i = 0; i < view->size; i++)
      photo->light[c].values[i] *= (1 - LOST_LIGHT[c] * shade) *
                                   (1 - LOST_LIGHT[c] * dark.values[i]);
}

void
fw_photo_take_surroundings (const FwView *view, const FwLabels *labels, FwPlane bases,
                            FwPhoto *photo)
{
  warm_light (view, labels, photo);
  cool_light (view, labels, photo);
  take_twilight (view, labels, photo);
  dim_light (view, labels, bases, photo);
}
