/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/sources/guide/likeness.h"

enum
{
  SPACING = 32, /* cells between two histograms */
  LIGHTS = 8,   /* the bins along each axis of color */
  HUES = 14,
  BINS = LIGHTS * HUES * HUES,
  KINDS = FW_GUIDE_KINDS,
  ROUNDS = 2, /* the second has histograms that the fringes no longer taint */
};

static const FwRamp LIGHT_RANGE = { -2.1f, 0.1f }, RED_RANGE = { -0.4f, 0.5f },
                    YELLOW_RANGE = { -0.6f, 0.7f };
/* A kind may claim a cell that it is within about this many of, as if it had this share there. */
static const float REACH = 4, CLAIM = 0.2f;
/* A color is wholly a kind's own if it makes up the first share of it, and foreign at the second.
 */
static const float COMMON = 0.15f, FOREIGN = 0.002f;

/* Colors cannot decide a cell where a kind has less than this share, or lacks less. */
static const float SETTLED = 0.003f;
/* A cell with a smaller share is no sample of a kind. */
static const float LEAST_SAMPLE = 0.3f;

/* The guide believes in a kind at these shares. With no such cell within about so many, the kind
 * counts this much. */
static const FwRamp BELIEVED = { 0.35f, 0.55f }, BACKED = { 0, 0.03f };
static const float  BACKING = 8, STRAY = 0.1f;

/* A bilateral grid of one kind: for each node and color, the cells with about that color. */
typedef struct
{
  int    columns;
  float *counts, *totals; /* the second has no axis of color */
} Grid;

typedef struct
{
  const int     *bins; /* of each cell */
  const FwPlane *kinds;
  FwPlane        priors[KINDS], likelihoods[KINDS];
} Weighing;

static int
bin_along (FwRamp range, int bins, float value)
{
  return fw_iclamp ((int) ((value - range.from) * ((float) bins / (range.to - range.from))), 0,
                    bins - 1);
}

static const int *
sort_into_bins (const FwView *view)
{
  int *bins = fw_arena_new (view->analysis->scratch, int, view->size);

  for (int i = 0; i < view->size; i++)
    bins[i] = (bin_along (LIGHT_RANGE, LIGHTS, view->colors.light.values[i]) * HUES +
               bin_along (RED_RANGE, HUES, view->colors.red.values[i])) *
                  HUES +
              bin_along (YELLOW_RANGE, HUES, view->colors.yellow.values[i]);
  return bins;
}

/* Adds half of each value to its two neighbors along an axis of @length entries, @step apart. */
static void
spread (const float *restrict from, int length, int step, float *restrict to)
{
  memcpy (to, from, BINS * sizeof (float));
  for (int line = 0; line < BINS; line += length * step)
    {
      for (int i = line + step; i < line + length * step; i++)
        to[i] += from[i - step] / 2;
      for (int i = line; i < line + (length - 1) * step; i++)
        to[i] += from[i + step] / 2;
    }
}

static Grid
count_colors (const FwView *view, const int *bins, FwPlane kind)
{
  FwArena   *scratch = view->analysis->scratch;
  const int  columns = view->width / SPACING + 2, nodes = columns * (view->height / SPACING + 2);
  const Grid grid = { columns, fw_arena_new (scratch, float, nodes *BINS),
                      fw_arena_new (scratch, float, nodes) };
  float      spare[2][BINS];

  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      for (int corner = 0; corner < 4 && kind.values[i] > LEAST_SAMPLE; corner++)
        {
          const int node = (y / SPACING + corner / 2) * columns + x / SPACING + corner % 2;

          grid.counts[node * BINS + bins[i]] += fw_square (kind.values[i]);
          grid.totals[node] += fw_square (kind.values[i]);
        }
  for (int node = 0; node < nodes; node++)
    if (grid.totals[node] > 0)
      {
        spread (grid.counts + node * BINS, HUES, 1, spare[0]);
        spread (spare[0], HUES, HUES, spare[1]);
        spread (spare[1], LIGHTS, HUES * HUES, grid.counts + node * BINS);
      }
  return grid;
}

/* The share of the kind's cells round @x, @y that have about the color @bin. */
static float
look_up (const Grid *grid, int x, int y, int bin)
{
  const float across = (float) (x % SPACING) / SPACING, down = (float) (y % SPACING) / SPACING;
  float       count = 0, total = 1;

  for (int corner = 0; corner < 4; corner++)
    {
      const int   node = (y / SPACING + corner / 2) * grid->columns + x / SPACING + corner % 2;
      const float weight = (corner % 2 ? across : 1 - across) * (corner / 2 ? down : 1 - down);

      count += weight * grid->counts[node * BINS + bin];
      total += weight * grid->totals[node];
    }
  return count / total;
}

static void
find_prior (const FwView *view, void *data, int kind)
{
  Weighing     *self = data;
  const FwPlane prior = self->priors[kind] = fw_view_blurred (view, self->kinds[kind], REACH);

  for (int i = 0; i < view->size; i++)
    prior.values[i] = fw_mix (self->kinds[kind].values[i], prior.values[i], CLAIM);
  self->likelihoods[kind] = fw_view_plane (view, view->analysis->scratch);
}

static void
find_likelihood (const FwView *view, void *data, int kind)
{
  const Weighing *self = data;
  const FwBlock  *mark = view->analysis->scratch->last;
  const Grid      grid = count_colors (view, self->bins, self->kinds[kind]);
  const float    *prior = self->priors[kind].values;

  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      self->likelihoods[kind].values[i] =
          FOREIGN + (prior[i] < SETTLED ? 0 :
                     prior[i] > 1 - SETTLED ?
                                          COMMON :
                                          fw_min (look_up (&grid, x, y, self->bins[i]), COMMON));
  fw_arena_release (view->analysis->scratch, mark);
}

void
fw_guide_doubt_strays (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  static const FwGuidePlane land[] = { FW_GUIDE_GROUND, FW_GUIDE_FOLIAGE };
  const FwPlane             believed = fw_view_plane (view, view->analysis->scratch);

  for (int k = 0; k < FW_LENGTH (land); k++)
    {
      float *share = kinds[land[k]].values;

      for (int i = 0; i < view->size; i++)
        believed.values[i] = fw_ramp (BELIEVED, share[i]);
      fw_view_blur (view, believed, BACKING);
      for (int i = 0; i < view->size; i++)
        share[i] *= fw_mix (STRAY, 1, fw_ramp (BACKED, believed.values[i]));
    }
}

void
fw_guide_weigh_by_color (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  total = fw_view_plane (view, scratch);
  Weighing       self = { .bins = sort_into_bins (view), .kinds = kinds };

  fw_view_run_together (view, KINDS, find_prior, &self);
  for (int round = 0; round < ROUNDS; round++)
    {
      fw_view_run_together (view, KINDS, find_likelihood, &self);
      memset (total.values, 0, (size_t) view->size * sizeof (float));
      for (int kind = 0; kind < KINDS; kind++)
        {
          /* A roof in the shade of a wall has the wall's color. */
          const float *own = self.likelihoods[kind].values,
                      *other =
                          self.likelihoods[kind == FW_GUIDE_ROOF ? FW_GUIDE_WALL : kind].values;

          for (int i = 0; i < view->size; i++)
            total.values[i] += kinds[kind].values[i] = self.priors[kind].values[i] *
                                                       fw_max (own[i], other[i]);
        }
      for (int kind = 0; kind < KINDS; kind++)
        for (int i = 0; i < view->size; i++)
          kinds[kind].values[i] /= total.values[i];
    }
  fw_arena_release (scratch, mark);
}
