/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/guided-filter.h"
#include "imgproc/smooth.h"

/* Colors that vary less than this across an edge do not move it. */
static const float STEADINESS = 0.02f * 0.02f;

/* The local mean of @a times @b, less the product of their means. */
static FwPlane
covariance (const FwGuidedFilter *filter, FwPlane a, FwPlane a_mean, FwPlane b, FwPlane b_mean,
            FwArena *arena)
{
  const FwPlane product = fw_plane_new (a, arena);

  for (int i = 0; i < fw_plane_size (a); i++)
    product.values[i] = a.values[i] * b.values[i];
  fw_plane_blur (product, filter->window, filter->kernels, arena);
  for (int i = 0; i < fw_plane_size (a); i++)
    product.values[i] -= a_mean.values[i] * b_mean.values[i];
  return product;
}

FwGuidedFilter
fw_guided_filter_new (const FwPlane rgb[3], float window, const FwKernels *kernels, FwArena *arena)
{
  FwGuidedFilter filter = { { rgb[0], rgb[1], rgb[2] }, .window = window, .kernels = kernels };

  for (int r = 0; r < 3; r++)
    {
      filter.mean[r] = fw_plane_blurred (rgb[r], window, kernels, arena);
      for (int c = 0; c <= r; c++)
        filter.spread[r][c] = filter.spread[c][r] = covariance (&filter, rgb[r], filter.mean[r],
                                                                rgb[c], filter.mean[c], arena);
    }
  return filter;
}

/* Replaces the covariances in the line of @cell by the weights that they call for, by Cramer's
 * rule. */
static void
solve (const FwGuidedFilter *filter, const FwMatte *matte, int cell)
{
  double m[3][3], weights[3] = { 0 }, determinant = 0;

  for (int r = 0; r < 3; r++)
    for (int c = 0; c < 3; c++)
      m[r][c] = filter->spread[r][c].values[cell] + (r == c ? STEADINESS : 0);
  for (int r = 0; r < 3; r++)
    for (int c = 0; c < 3; c++)
      {
        const double cofactor = m[(r + 1) % 3][(c + 1) % 3] * m[(r + 2) % 3][(c + 2) % 3] -
                                m[(r + 1) % 3][(c + 2) % 3] * m[(r + 2) % 3][(c + 1) % 3];

        weights[r] += cofactor * matte->line[c].values[cell];
        determinant += r == 0 ? cofactor * m[0][c] : 0;
      }
  for (int c = 0; c < 3; c++)
    {
      matte->line[c].values[cell] = (float) (weights[c] / determinant);
      matte->line[3].values[cell] -= matte->line[c].values[cell] * filter->mean[c].values[cell];
    }
}

static void
soften (const FwGuidedFilter *filter, const FwMatte *matte, float amount, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;
  const FwPlane  constant = matte->line[3], drawn = fw_plane_copy (constant, scratch);
  const int      size = fw_plane_size (drawn);

  for (int c = 0; c < 3; c++)
    for (int i = 0; i < size; i++)
      {
        drawn.values[i] += matte->line[c].values[i] * filter->rgb[c].values[i];
        matte->line[c].values[i] *= 1 - amount;
      }
  for (int i = 0; i < size; i++)
    drawn.values[i] = fw_clamp (drawn.values[i], FW_MATTE_OFF, FW_MATTE_ON);

  const FwPlane soft = fw_plane_softened (drawn, scratch);

  for (int i = 0; i < size; i++)
    constant.values[i] = fw_mix (constant.values[i], soft.values[i], amount);
  fw_arena_release (scratch, mark);
}

FwMatte
fw_matte_fit (const FwGuidedFilter *filter, FwPlane mask, float softness, FwArena *arena)
{
  FwMatte matte = { .line[3] = fw_plane_blurred (mask, filter->window, filter->kernels, arena) };

  for (int c = 0; c < 3; c++)
    matte.line[c] = covariance (filter, filter->rgb[c], filter->mean[c], mask, matte.line[3],
                                arena);
  for (int i = 0; i < fw_plane_size (mask); i++)
    solve (filter, &matte, i);
  for (int c = 0; c < 4; c++)
    fw_plane_blur (matte.line[c], filter->window / 2, filter->kernels, arena);
  if (softness > 0)
    soften (filter, &matte, softness, arena);
  matte.sure = fw_plane_new (mask, arena);
  for (int i = 0; i < fw_plane_size (mask); i++)
    {
      const float reach = fabsf (matte.line[0].values[i]) + fabsf (matte.line[1].values[i]) +
                          fabsf (matte.line[2].values[i]) + 0.01f;

      matte.sure.values[i] = (float) (matte.line[3].values[i] - reach > FW_MATTE_ON) -
                             (float) (matte.line[3].values[i] + reach < FW_MATTE_OFF);
    }
  return matte;
}

FwPlane
fw_matte_draw (const FwMatte *matte, const FwPlane rgb[3], const FwKernels *kernels, FwArena *arena)
{
  const FwPlane  drawn = fw_plane_new (*rgb, arena);
  const FwBlock *mark = arena->last;
  float *const   colors[] = { rgb[0].values, rgb[1].values, rgb[2].values };
  float         *line[4];

  for (int c = 0; c < 4; c++)
    line[c] = fw_plane_upsampled (matte->line[c], drawn, kernels, arena).values;
  kernels->matte (colors, line, fw_plane_size (drawn), drawn.values);
  fw_arena_release (arena, mark);
  return drawn;
}
