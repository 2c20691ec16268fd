/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/smooth.h"

enum
{
  ROUNDS = 3,
  /* So many rows are smoothed side by side. */
  BAND = 32,
};

FwAffinities
fw_affinities_new (const FwColors *colors, float light_weight, float softness,
                   const FwKernels *kernels, FwArena *arena)
{
  const FwAffinities affinities = { fw_plane_new (colors->light, arena),
                                    fw_plane_new (colors->light, arena), kernels };
  const int          width = affinities.down.width, size = fw_plane_size (affinities.down);

  for (int i = 0; i < size - 1; i++)
    affinities.across.values[i] =
        expf (-fw_colors_distance (colors, i, i + 1, light_weight) / softness);
  for (int i = width - 1; i < size; i += width)
    affinities.across.values[i] = 0;
  for (int i = 0; i < size - width; i++)
    affinities.down.values[i] =
        expf (-fw_colors_distance (colors, i, i + width, light_weight) / softness);
  return affinities;
}

/* Weighted least squares, one axis at a time, as in Min and others' fast global smoother. Each
 * round is a quarter as stiff as the last, and so wipes out its streaks. */
void
fw_smooth_edge_aware (FwPlane plane, const FwAffinities *affinities, float reach, FwArena *scratch)
{
  const FwBlock   *mark = scratch->last;
  const FwKernels *kernels = affinities->kernels;
  const int        width = plane.width;
  float           *carry = fw_plane_reserve (plane, scratch).values;
  float           *band = fw_arena_reserve (scratch, 2 * (size_t) width * BAND, sizeof (float));
  float           *ties = band + width * BAND;
  float            stiffness = fw_square (reach) * 3 / 8;

  for (int round = 0; round < ROUNDS; round++)
    {
      for (int y = 0; y < plane.height; y += BAND)
        {
          const int rows = fw_imin (BAND, plane.height - y);

          kernels->transpose (band, rows, plane.values + y * width, width, width, rows);
          kernels->transpose (ties, rows, affinities->across.values + y * width, width, width,
                              rows);
          kernels->relax (band, ties, stiffness, rows, width, carry);
          kernels->transpose (plane.values + y * width, width, band, rows, rows, width);
        }
      kernels->relax (plane.values, affinities->down.values, stiffness, width, plane.height, carry);
      stiffness /= 4;
    }
  fw_arena_release (scratch, mark);
}

void
fw_smooth_columns (FwPlane plane, float reach)
{
  const float keep = expf (-1 / reach);
  const int   width = plane.width, size = fw_plane_size (plane);

  for (int i = width; i < size; i++)
    plane.values[i] = fw_mix (plane.values[i], plane.values[i - width], keep);
  for (int i = size - width - 1; i >= 0; i--)
    plane.values[i] = fw_mix (plane.values[i], plane.values[i + width], keep);
}

FwPlane
fw_plane_softened (FwPlane plane, FwArena *arena)
{
  const FwPlane  soft = fw_plane_reserve (plane, arena);
  const FwBlock *mark = arena->last;
  const int      width = plane.width;
  float         *sums = fw_arena_new (arena, float, width + 2) + 1;

  for (int y = 0; y < plane.height; y++)
    {
      const float *above = plane.values + fw_imax (y - 1, 0) * width;
      const float *below = plane.values + fw_imin (y + 1, plane.height - 1) * width;

      for (int x = 0; x < width; x++)
        sums[x] = above[x] + 2 * plane.values[y * width + x] + below[x];
      sums[-1] = sums[0];
      sums[width] = sums[width - 1];
      for (int x = 0; x < width; x++)
        soft.values[y * width + x] = (sums[x - 1] + 2 * sums[x] + sums[x + 1]) / 16;
    }
  fw_arena_release (arena, mark);
  return soft;
}

void
fw_plane_close (FwPlane mask, float radius, const FwKernels *kernels, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;
  const float    tail = 0.16f; /* of a blurred edge, one sigma out */
  const FwPlane  grown = fw_plane_blurred (mask, radius, kernels, scratch);

  for (int i = 0; i < fw_plane_size (mask); i++)
    grown.values[i] = grown.values[i] > tail;
  fw_plane_blur (grown, radius, kernels, scratch);
  for (int i = 0; i < fw_plane_size (mask); i++)
    mask.values[i] = fw_max (mask.values[i], grown.values[i] > 1 - tail);
  fw_arena_release (scratch, mark);
}

FwPlane
fw_plane_downsampled (FwPlane plane, FwArena *arena)
{
  FwPlane half = plane;

  half.width = (plane.width + 1) / 2;
  half.height = (plane.height + 1) / 2;
  half = fw_plane_reserve (half, arena);
  for (int y = 0; y < half.height; y++)
    {
      const float *upper = plane.values + 2 * y * plane.width;
      const float *lower = 2 * y + 1 < plane.height ? upper + plane.width : upper;
      float       *row = half.values + y * half.width;

      row[half.width - 1] = (upper[plane.width - 1] + lower[plane.width - 1]) / 2;
      for (int x = 0; x < plane.width / 2; x++)
        row[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1]) / 4;
    }
  return half;
}

static void
enlarge (FwPlane plane, FwPlane large, const FwKernels *kernels, FwArena *scratch)
{
  const FwBlock  *mark = scratch->last;
  const FwRect    all = { 0, 0, large.width, large.height };
  const FwStretch stretch = fw_stretch (plane, all, all, kernels, scratch);

  fw_stretch_plane (&stretch, plane, large.values);
  fw_arena_release (scratch, mark);
}

FwPlane
fw_plane_upsampled (FwPlane plane, FwPlane like, const FwKernels *kernels, FwArena *arena)
{
  const FwPlane large = fw_plane_reserve (like, arena);

  enlarge (plane, large, kernels, arena);
  return large;
}

FwPlane
fw_plane_blurred_roughly (FwPlane plane, float sigma, const FwKernels *kernels, FwArena *arena)
{
  if (sigma < 3)
    return fw_plane_blurred (plane, sigma, kernels, arena);

  const FwPlane  blurred = fw_plane_reserve (plane, arena);
  const FwBlock *mark = arena->last;
  /* Halving and enlarging add a variance of about 1. */
  const float rest = sqrtf (sigma * sigma - 1) / 2;

  enlarge (fw_plane_blurred_roughly (fw_plane_downsampled (plane, arena), rest, kernels, arena),
           blurred, kernels, arena);
  fw_arena_release (arena, mark);
  return blurred;
}

/* Works down a pyramid: each level fills what the finer one could not. */
static FwPlane
weighted_mean (FwPlane sums, FwPlane weights, float sigma, const FwKernels *kernels, FwArena *arena)
{
  const float trust = 0.02f; /* the weight of the coarser level */
  FwPlane     wider;

  if (fw_plane_size (sums) == 1)
    {
      sums.values[0] /= fw_max (weights.values[0], 1e-9f);
      return sums;
    }
  wider = weighted_mean (fw_plane_downsampled (sums, arena), fw_plane_downsampled (weights, arena),
                         fw_max (sigma / 2, 1), kernels, arena);
  wider = fw_plane_upsampled (wider, sums, kernels, arena);
  if (sigma > 3)
    return wider;
  fw_plane_blur (sums, sigma, kernels, arena);
  fw_plane_blur (weights, sigma, kernels, arena);
  for (int i = 0; i < fw_plane_size (sums); i++)
    wider.values[i] = (sums.values[i] + trust * wider.values[i]) / (weights.values[i] + trust);
  return wider;
}

FwPlane
fw_normalized_blur (FwPlane plane, FwPlane weights, float sigma, const FwKernels *kernels,
                    FwArena *arena)
{
  const FwPlane  mean = fw_plane_reserve (plane, arena);
  const FwBlock *mark = arena->last;

  for (int i = 0; i < fw_plane_size (plane); i++)
    mean.values[i] = plane.values[i] * weights.values[i];
  plane = weighted_mean (mean, fw_plane_copy (weights, arena), sigma, kernels, arena);
  for (int i = 0; i < fw_plane_size (plane); i++)
    mean.values[i] = plane.values[i];
  fw_arena_release (arena, mark);
  return mean;
}
