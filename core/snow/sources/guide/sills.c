/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "imgproc/histogram.h"
#include "snow/analysis/weather.h"
#include "snow/sources/guide/openings.h"
#include "snow/sources/guide/sills.h"

/* No sill lies within so many fine cells above or below a better one, nor in that one's window. */
static const int APART = 20;
/* A window is so many meters wide at least. What is narrower than this part of its height is in a
 * door, if the floor lies within this part below it. */
static const float NARROWEST = 0.45f, DOOR = 0.62f, KICK_PLATE = 0.65f;
/* A sill's snow fills this part of its window, up to so many fine cells, before it grows as any cap
 * does. It has this much less at its ends. */
static const float FILL = 1 / 15.0f, DEEPEST = 3.5f, TAPER = 0.9f;
/* Its lumps are so many fine cells wide, and change it by this part at full roughness. */
static const float LUMP_SIZE = 20, LUMPS = 2.2f;

static bool
is_rival (const FwOpening *other, const FwOpening *best)
{
  const int left = fw_imax (other->x[0], best->x[0]), right = fw_imin (other->x[1], best->x[1]);
  const int above = fw_opening_row (best, left) - fw_opening_row (other, left);

  return right - left > 2 && above >= -APART && above <= fw_imax (APART, best->height - APART / 2);
}

/* A pane in a door, or a gap in a gate. */
static bool
is_no_window (const FwView *view, const FwLabels *labels, const FwOpening *opening)
{
  const int   x = (opening->x[0] + opening->x[1]) / 4, y = (opening->y[0] + opening->y[1]) / 4;
  const int   foot = y + (int) (KICK_PLATE * (float) opening->height / 2);
  const float width = (float) (opening->x[1] - opening->x[0]);
  const float meter = fw_view_meter (view, fw_plane_at (labels->distance, x, y));
  float       level = 0;

  for (int row = y; row <= foot; row++)
    level = fw_max (level, fw_plane_at (labels->unbrushed_blanket, x, row));
  return width < NARROWEST * meter || (width < DOOR * (float) opening->height && level > 0.5f);
}

/* Strikes out the best opening that is left and its rivals, and returns it. */
static FwOpening
take_best (FwOpenings openings)
{
  FwOpening best = { .worth = 0 };

  for (int k = 0; k < openings.count; k++)
    if (openings.all[k].worth > best.worth)
      best = openings.all[k];
  for (int k = 0; k < openings.count && best.worth > 0; k++)
    openings.all[k].worth *= ! is_rival (&openings.all[k], &best);
  return best;
}

static void
draw_sill (const FwView *view, const FwOpening *opening, float surely, FwPlane ledges)
{
  const FwSnowParams *params = view->analysis->params;
  const FwRect        span = { opening->x[0], opening->y[0], opening->x[1] - opening->x[0] + 1, 1 };
  const FwNoise       noise = fw_noise ((uint32_t) params->seed + FW_SEED_LUMPS,
                                        (FwVector) { LUMP_SIZE, LUMP_SIZE }, (FwVector) { 0, 0 });
  float              *lumps = fw_arena_new (view->analysis->scratch, float, span.width);

  view->kernels->add_noise (&noise, span, LUMPS * (float) params->roughness, lumps);
  for (int k = 0, x = span.x; k < span.width; k++, x++)
    {
      const float outward = 2 * (float) k / (float) (span.width - 1) - 1;
      const float depth = 1 + fw_min (FILL * (float) opening->height, DEEPEST) *
                                  fw_max (1 - TAPER * fw_square (outward * outward) + lumps[k], 0);

      for (int up = 0, y = fw_opening_row (opening, x) - 1; (float) up < depth && y >= 0; up++, y--)
        ledges.values[y * ledges.width + x] = fw_max (ledges.values[y * ledges.width + x],
                                                      surely * fw_min (depth - (float) up, 1));
    }
}

void
fw_guide_add_sills (const FwView *view, const FwLabels *labels, float surely, FwPlane ledges)
{
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  walls = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    walls.values[i] = labels->walls.values[i] * fw_labels_focus (labels, i) *
                      (1 - labels->skin.values[i]);

  const FwOpenings openings = surely * fw_plane_mean (walls) > 0 ? fw_openings_find (view, walls) :
                                                                   (FwOpenings) { NULL, 0 };

  for (FwOpening best = take_best (openings); best.worth > 0; best = take_best (openings))
    if (! is_no_window (view, labels, &best))
      draw_sill (view, &best, surely, ledges);
  fw_arena_release (view->analysis->scratch, mark);
}
