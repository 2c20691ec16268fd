/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/photo/footprints.h"
#include "snow/photo/ruts.h"
#include "snow/photo/terrain.h"

/* The sizes of drifts in the picture, in fine cells. */
static const FwVector OCTAVES[] = { { 300, 38 }, { 150, 20 }, { 72, 11 }, { 34, 7 }, { 15, 4.2f } };
/* By their width in meters they are ripples or SWELLS, and then TOO_LONG to show. The two are so
 * steep in the picture. */
static const FwRamp SWELLS = { 0.3f, 1.5f }, TOO_LONG = { 2.5f, 9 };
static const float  RIPPLE_SLOPE = 0.15f, SWELL_SLOPE = 1.3f;
/* Swells are this much like pillows, with round tops and creases between them. */
static const float BILLOW = 0.5f;
/* The tone that a trough loses for its depth, and a face for turning to the viewer. */
static const float TROUGH_SHADE = 0.275f, FACE_SHADE = 0.03f, STEEPEST_FACE = 3;
/* The light meets slopes this much steeper than the picture shows them, up to the second. */
static const float SIDE_GAIN = 1.2f, STEEPEST_SIDE = 0.3f;
/* The snow keeps this part of the slopes that any blanket has. */
static const float PLAIN_SLOPES = 0.6f;
/* Drifts on paving are this part of those on tufted ground. A lawn counts as this much tufted. */
static const float ON_PAVING = 0.45f, LAWN = 0.8f, TUFT_WINDOW = 4;
/* The terrain begins this part of the picture above the ground, and runs on so many rows below the
 * picture, from where a drift may rise into it. */
static const float HEADROOM = 0.03f;
static const int   FOREGROUND = 32;
/* It shapes the blanket that has this share of ground within some cells. */
static const FwRamp BY_THE_GROUND = { 0, 0.3f };
static const float  GROUND_WINDOW = 2;
/* Snow with this much shade lies in a hollow, which takes so much of its light. */
static const FwRamp A_HOLLOW = { 0.15f, 0.8f };
static const float  HOLLOW_DARKNESS[] = { 0.62f, 0.57f, 0.47f };
/* The n.d in a rut of the usual depth: a level of 0.35 leaves it bare, and one of 0.45 gray. */
static const float IN_A_RUT = 0.335f;

/* On level ground a meter's length grows evenly down the picture, so a line is fitted to it. */
static void
fit_perspective (const FwView *view, const FwLabels *labels, FwTerrain *terrain)
{
  double total = 1e-6, rows = 0, meters = 0, squares = 0, products = 0;

  for (int y = 0; y < view->height; y += 2)
    for (int x = 0; x < view->width; x += 4)
      {
        const double weight = fw_plane_at (labels->seen_ground, x, y), row = 2 * y;
        const double meter = fw_view_meter (view, fw_plane_at (labels->distance, x, y));

        total += weight;
        rows += weight * row;
        meters += weight * meter;
        squares += weight * row * row;
        products += weight * row * meter;
      }
  terrain->growth = fw_clamp ((float) ((products - rows * meters / total) /
                                       (squares - rows * rows / total + total)),
                              FW_LEAST_GROWTH, 1);
  terrain->meter = (float) ((meters - terrain->growth * rows) / total);
}

/* On the fine grid: how high drifts grow on the ground that the photo shows. */
static FwPlane
find_unevenness (const FwView *view, const FwLabels *labels)
{
  const FwPlane uneven = fw_view_plane (view, view->analysis->scratch);
  const float   roughness = 2 * (float) view->analysis->params->roughness;

  for (int i = 0; i < view->size; i++)
    uneven.values[i] = roughness *
                       fw_mix (ON_PAVING, 1,
                               fw_max (LAWN * view->green.values[i], fw_view_tufted (view, i)));
  return fw_view_upsampled (view, fw_normalized_blur (uneven, labels->seen_ground, TUFT_WINDOW,
                                                      view->kernels, view->analysis->scratch));
}

static void
add_octave (const FwTerrain *terrain, FwVector size, FwPlane noise, FwPlane uneven)
{
  for (int y = 0; y < noise.height; y++)
    {
      const float meters = size.x / fw_terrain_meter (terrain, (float) (terrain->top + y));
      const float swell = fw_ramp (SWELLS, meters);
      const float slope = fw_mix (RIPPLE_SLOPE, SWELL_SLOPE, swell) *
                          (1 - fw_ramp (TOO_LONG, meters));
      const float *gains = uneven.values +
                           fw_imin (terrain->top + y, uneven.height - 1) * uneven.width;
      const float *waves = noise.values + y * noise.width;
      float *restrict height = terrain->height.values + y * noise.width;
      float *restrict shade = terrain->shade.values + y * noise.width;

      for (int x = 0; x < noise.width && slope > 0; x++)
        {
          const float hill = slope * gains[x] *
                             fw_mix (waves[x], fw_noise_billow (waves[x]), BILLOW * swell);

          height[x] += size.y * hill;
          shade[x] -= TROUGH_SHADE * hill;
        }
    }
}

static void
raise_drifts (const FwView *view, const FwLabels *labels, const FwTerrain *terrain)
{
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  noise = fw_plane_reserve (terrain->height, view->analysis->scratch);
  const FwPlane  uneven = find_unevenness (view, labels);
  const float    cell = sqrtf ((float) fw_plane_size (uneven)) / FW_FINE_SIDE;

  for (int k = 0; k < FW_LENGTH (OCTAVES) && OCTAVES[k].y * cell >= 2; k++)
    {
      const FwVector size = { OCTAVES[k].x * cell, OCTAVES[k].y * cell };
      const FwNoise  waves =
          fw_noise ((uint32_t) view->analysis->params->seed + FW_SEED_DRIFTS + ((uint32_t) k << 20),
                    size, (FwVector) { 0, 0 });

      memset (noise.values, 0, (size_t) fw_plane_size (noise) * sizeof (float));
      view->kernels->add_noise (&waves, (FwRect) { 0, terrain->top, noise.width, noise.height }, 1,
                                noise.values);
      add_octave (terrain, size, noise, uneven);
    }
  fw_arena_release (view->analysis->scratch, mark);
}

/* Goes from the nearest row to the farthest. Each cell fills as much of its column in the picture
 * as it rises above the skyline of those before it. */
static void
project (const FwTerrain *terrain, FwSeenTerrain seen, FwArena *scratch)
{
  const FwPlane heights = terrain->height;
  const int     width = heights.width;
  float        *skyline = fw_arena_new (scratch, float, width);

  for (int x = 0; x < width; x++)
    skyline[x] = (float) seen.shade.height;
  for (int y = heights.height - 2; y > 0; y--)
    for (int x = 0, i = y * width; x < width; x++, i++)
      {
        const float *at = heights.values + i;
        const float  crest = fw_max ((float) (terrain->top + y) - *at, 0);
        const float  across = (at[x + 1 < width] - at[-(x > 0)]) / 2;
        const float  face = fw_clamp ((at[-width] - at[width]) / 2, -1, STEEPEST_FACE);

        while (skyline[x] > crest)
          {
            const int   row = fw_ceil (skyline[x]) - 1;
            const float next = fw_max (crest, (float) row), part = skyline[x] - next;

            seen.shade.values[row * width + x] += part *
                                                  (terrain->shade.values[i] + FACE_SHADE * face);
            seen.slope.values[row * width + x] -= part *
                                                  fw_clamp (across, -STEEPEST_SIDE, STEEPEST_SIDE);
            seen.worn.values[row * width + x] += part * terrain->worn.values[i];
            skyline[x] = next;
          }
      }
}

FwSeenTerrain
fw_photo_shape_terrain (const FwView *view, const FwLabels *labels)
{
  FwArena            *scratch = view->analysis->scratch;
  const FwPlane       fine = view->fine_luma;
  const FwSeenTerrain seen = { fw_plane_new (fine, scratch), fw_plane_new (fine, scratch),
                               fw_plane_new (fine, scratch) };
  const FwBlock      *mark = scratch->last;
  const int           top =
      (int) (fw_max (fw_view_row_of (view, labels->ground, 0) - HEADROOM, 0) * (float) fine.height);
  const FwPlane extent = { .width = fine.width, .height = fine.height - top + FOREGROUND };
  FwTerrain     terrain = { fw_plane_new (extent, scratch), fw_plane_new (extent, scratch),
                            fw_plane_new (extent, scratch), .top = top,
                            .tracks = sqrtf (2 * (float) view->analysis->params->tracks) };

  fit_perspective (view, labels, &terrain);
  raise_drifts (view, labels, &terrain);
  if (terrain.tracks > 0)
    {
      fw_terrain_drive (view, labels, &terrain);
      fw_terrain_trample (view, labels, &terrain);
    }
  project (&terrain, seen, scratch);
  fw_arena_release (scratch, mark);
  return seen;
}

void
fw_photo_show_terrain (const FwView *view, const FwLabels *labels, FwSeenTerrain seen,
                       FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  shades = fw_view_upsampled (view,
                                             fw_view_blurred (view, labels->ground, GROUND_WINDOW));

  for (int i = 0; i < fw_plane_size (shades); i++)
    {
      const float share = fw_ramp (BY_THE_GROUND, shades.values[i]) *
                          labels->fine_blanket.values[i];
      const float plain = fw_mix (1, PLAIN_SLOPES, share);

      shades.values[i] = share * seen.shade.values[i];
      photo->tone.values[i] -= shades.values[i];
      photo->slope[0].values[i] = plain * photo->slope[0].values[i] +
                                  share * SIDE_GAIN * seen.slope.values[i];
      photo->slope[1].values[i] *= plain;
      photo->on_ground.values[i] -= share * seen.worn.values[i] *
                                    fw_max (photo->on_ground.values[i] - IN_A_RUT, 0);
    }
  fw_photo_shape_patches (view, shades, photo);

  /* A hollow is darker than any tone, and loses light too. */
  const FwPlane coarse = fw_plane_downsampled (shades, scratch);

  for (int c = 0; c < 3; c++)
    for (int i = 0; i < view->size; i++)
      photo->light[c].values[i] *= 1 - HOLLOW_DARKNESS[c] * fw_ramp (A_HOLLOW, coarse.values[i]);
  fw_arena_release (scratch, mark);
}
