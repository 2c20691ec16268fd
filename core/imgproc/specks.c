/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"

/* Cells side by side in a row of the mask. Runs that touch form a tree, whose root has the weight.
 */
typedef struct
{
  int   first, end;
  int   parent;
  float weight;
} Run;

static int
root_of (Run *runs, int run)
{
  for (; runs[run].parent != run; run = runs[run].parent)
    runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

static void
join (Run *runs, int one, int other)
{
  const int root = root_of (runs, one), branch = root_of (runs, other);

  if (root == branch)
    return;
  runs[branch].parent = root;
  runs[root].weight += runs[branch].weight;
}

/* Appends the runs of row @y to the first @count, and gives the new count. */
static int
list_runs (FwPlane mask, float threshold, FwPlane weights, int y, Run *runs, int count)
{
  for (int i = y * mask.width, end = i + mask.width; i < end; i++)
    if (mask.values[i] > threshold)
      {
        Run run = { .first = i, .parent = count };

        for (; i < end && mask.values[i] > threshold; i++)
          run.weight += weights.values[i];
        run.end = i;
        runs[count++] = run;
      }
  return count;
}

void
fw_plane_drop_specks (FwPlane mask, float threshold, FwPlane weights, float least, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;
  Run *runs = fw_arena_reserve (scratch, (size_t) (mask.width + 1) / 2 * (size_t) mask.height,
                                sizeof (Run));
  int  count = 0;

  for (int y = 0, above = 0; y < mask.height; y++)
    {
      const int first = count;

      count = list_runs (mask, threshold, weights, y, runs, count);
      for (int below = first; above < first && below < count;)
        {
          const int end = runs[above].end + mask.width;

          if (runs[above].first + mask.width <= runs[below].end && runs[below].first <= end)
            join (runs, above, below);
          if (end < runs[below].end)
            above++;
          else
            below++;
        }
      above = first;
    }
  for (int k = 0; k < count; k++)
    if (runs[root_of (runs, k)].weight < least)
      for (int i = runs[k].first; i < runs[k].end; i++)
        mask.values[i] = 0;
  fw_arena_release (scratch, mark);
}
