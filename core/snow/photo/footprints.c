/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/analysis/weather.h"
#include "snow/photo/footprints.h"

/* A foot has ground the first number of coarse cells below it, and none of its figure the second.
 */
static const int SOLE = 3, CLEARANCE = 20;
/* The mass there counts against it at this rate. */
static const float GOES_ON = 12;
/* The ground under an elbow or a belly is FAR_BEHIND it. Distances are blurred, and are read this
 * many cells above and below the sole. */
static const FwRamp FAR_BEHIND = { 0.06f, 0.115f };
static const int    SHIN = 8, FOREGROUND = 12;
/* Blurred over some cells, a foot peaks at this much or more. */
static const float FOOT_BLUR = 1.5f, FAINTEST = 0.15f;
/* A figure ends where its mass has fallen to this part of that at its foot, or to the second. */
static const float THIN_MASS = 0.25f, LEAST_MASS = 0.05f;
/* The radius of a foot's hole in meters, unless it is then outside these parts of the figure's
 * height. One of fewer fine cells does not show. */
static const float RADIUS = 0.21f, LEAST_PART = 0.056f, MOST_PART = 0.1f, SMALLEST = 2;
/* A print looks this much as deep as it is wide. It sinks by this part of its radius, and loses
 * this much tone. */
static const float FLATNESS = 0.33f, DEPTH = 0.4f, SHADE = 0.5f;
/* Its WALL, in radii from its middle, is moved this much by crumbs of this size. */
static const FwRamp   WALL = { 1.25f, 0.45f };
static const float    CRUMBLING = 0.25f;
static const FwVector CRUMB = { 0.55f, 0.8f };
/* A sole is this many radii below the rim of its hole. */
static const float SUNK = 0.2f;
/* So many prints lie round each foot, from the first number of radii away to the second, and this
 * much more behind it than before it. */
static const int   PRINTS = 14;
static const float NEAREST = 1.5f, FARTHEST = 14.5f, BEHIND = 0.3f;

typedef struct
{
  FwVector at; /* in the terrain's cells */
  float    radius, weight, skew;
} Print;

/* Where prints overlap, the deepest counts. */
typedef struct
{
  FwPlane  depth, shade;
  uint32_t seed;
} Pits;

FwFeet
fw_feet_find (const FwView *view, const FwLabels *labels)
{
  const FwFeet found = { fw_view_plane (view, view->analysis->scratch),
                         fw_view_blurred (view, labels->seen_figures, (float) CLEARANCE / 2) };

  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      if (labels->seen_figures.values[i] > 0)
        found.feet.values[i] =
            labels->seen_figures.values[i] * (1 - labels->unbrushed_blanket.values[i]) *
            fw_plane_at (labels->seen_ground, x, y + SOLE) *
            fw_saturate (1 - GOES_ON * fw_plane_at (found.mass, x, y + CLEARANCE)) *
            (1 - fw_ramp (FAR_BEHIND, fw_plane_at (labels->distance, x, y + FOREGROUND) -
                                          fw_plane_at (labels->distance, x, y - SHIN)));
  return found;
}

static void
press (const Pits *pits, Print print)
{
  const FwVector radii = { print.radius, FLATNESS * print.radius }, at = print.at;
  const FwRect  rect = fw_rect_intersect (fw_rect_around (at.x - 1.6f * radii.x, at.y - 2 * radii.y,
                                                          at.x + 1.6f * radii.x, at.y + 2 * radii.y),
                                          (FwRect) { 0, 0, pits->depth.width, pits->depth.height });
  const FwNoise crumbs = fw_noise (pits->seed, (FwVector) { CRUMB.x * radii.x, CRUMB.y * radii.y },
                                   (FwVector) { 0, 0 });

  for (int y = rect.y; y < rect.y + rect.height; y++)
    for (int x = rect.x, i = y * pits->depth.width + x; x < rect.x + rect.width; x++, i++)
      {
        const float u = ((float) x - at.x) / radii.x;
        const float v = ((float) y - at.y) / radii.y + print.skew * u;
        const float crumb = CRUMBLING * fw_noise_at (&crumbs, (float) x - at.x, (float) y);
        const float pit = print.weight * fw_ramp (WALL, fw_length (u, v) + crumb);

        pits->depth.values[i] = fw_max (pits->depth.values[i], DEPTH * print.radius * pit);
        pits->shade.values[i] = fw_max (pits->shade.values[i], SHADE * pit);
      }
}

/* Presses the @hole that a foot stands in, and the older prints round it. */
static void
tread (const Pits *pits, Print hole, uint32_t seed)
{
  press (pits, hole);
  for (int k = 0; k < PRINTS; k++)
    {
      const FwVector way = fw_unit_vector (360 * fw_random (seed, k, 0));
      const float    far = hole.radius *
                        fw_mix (NEAREST, FARTHEST, fw_square (fw_random (seed, k, 1)));

      press (pits,
             (Print) { { hole.at.x + far * way.x, hole.at.y + FLATNESS * far * (way.y - BEHIND) },
                       hole.radius * fw_mix (0.45f, 1, fw_random (seed, k, 2)),
                       hole.weight * fw_mix (0.3f, 0.9f, fw_random (seed, k, 3)),
                       fw_random (seed, k, 4) - 0.5f });
    }
}

static bool
is_peak (FwPlane feet, int x, int y)
{
  const float own = fw_plane_at (feet, x, y);
  bool        is_highest = own > FAINTEST;

  for (int k = 0; k < 9 && is_highest; k++)
    is_highest = own >= fw_plane_at (feet, x + k % 3 - 1, y + k / 3 - 1);
  return is_highest;
}

/* Of the figure whose foot is in a coarse cell; in fine cells. */
static float
measure_height (FwPlane mass, int x, int y)
{
  const float least = fw_min (THIN_MASS * fw_plane_at (mass, x, y), LEAST_MASS);
  int         top = y;

  while (top > 0 && fw_plane_at (mass, x, top) > least)
    top--;
  return (float) (2 * (y - top) - CLEARANCE);
}

/* Takes out the @feet that would share the hole of the one in a cell. */
static void
claim (FwPlane feet, int x, int y, int radius)
{
  for (int v = fw_imax (y - radius / 2, 0); v <= y; v++)
    for (int u = fw_imax (x - radius, 0); u <= fw_imin (x + radius, feet.width - 1); u++)
      feet.values[v * feet.width + u] = 0;
}

/* The hole under a foot in a coarse cell. Its near rim is seen by the sole, however high the drift.
 */
static Print
find_hole (const FwTerrain *terrain, FwPlane mass, int x, int y)
{
  const float row = 2 * (float) y + 1, height = measure_height (mass, x, y);
  const float radius = fw_clamp (RADIUS * fw_terrain_meter (terrain, row), LEAST_PART * height,
                                 MOST_PART * height);
  const float sole = row - SUNK * radius - (float) terrain->top;
  const float rim = sole + fw_plane_at (terrain->height, 2 * x, (int) sole);

  return (Print) { .at = { 2 * (float) x + 1, rim - FLATNESS * radius }, .radius = radius };
}

static void
tread_all (const FwView *view, const FwLabels *labels, const FwTerrain *terrain, FwFeet found,
           const Pits *pits)
{
  const FwPlane feet = fw_view_blurred (view, found.feet, FOOT_BLUR);
  const FwPlane unclaimed = fw_plane_copy (feet, view->analysis->scratch);
  const float   weight = terrain->tracks;

  for (int y = view->height - 1; y >= 0; y--)
    for (int x = 0, i = y * view->width; x < view->width; x++, i++)
      if (unclaimed.values[i] > 0 && is_peak (feet, x, y))
        {
          Print hole = find_hole (terrain, found.mass, x, y);

          if (hole.radius < SMALLEST)
            continue;
          hole.weight = weight * fw_labels_focus (labels, i);
          claim (unclaimed, x, y, (int) hole.radius / 2);
          /* A preview finds a foot a cell or so off, and should mostly show the same prints. */
          tread (pits, hole, fw_hash (pits->seed, x / 16, y / 16));
        }
}

void
fw_terrain_trample (const FwView *view, const FwLabels *labels, const FwTerrain *terrain)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwFeet   found = fw_feet_find (view, labels);

  if (fw_plane_mean (found.feet) > 0)
    {
      const Pits pits = { fw_plane_new (terrain->height, scratch),
                          fw_plane_new (terrain->height, scratch),
                          (uint32_t) view->analysis->params->seed + FW_SEED_PRINTS };
      const int  size = fw_plane_size (terrain->height);

      tread_all (view, labels, terrain, found, &pits);
      view->kernels->add_scaled (terrain->height.values, pits.depth.values, -1, size);
      view->kernels->add_scaled (terrain->shade.values, pits.shade.values, 1, size);
    }
  fw_arena_release (scratch, mark);
}
