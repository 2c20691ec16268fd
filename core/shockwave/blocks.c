/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dividing a tile into blocks that each read one window, so that little is read in all. */

#include "shockwave/private.h"

enum
{
  /* No window has more pixels, which keeps memory flat whatever the field. */
  LARGEST_WINDOW = 1 << 20,
  /* Asking the source for a window costs about as much as reading this many pixels. */
  WINDOW_COST = 320,
  /* Reading this many pixels for each of a block is not worth the search for a better way. */
  CHEAP = 32,
};

static FwWarpBlock
survey_block (const FwShockwave *shockwave, const FwWarpTile *tile, FwRect rect)
{
  const FwShockwaveParams *params = &shockwave->params;
  const FwField  smear = tile->smear ? fw_field_at (*tile->smear, rect.x, rect.y) : (FwField) { 0 };
  const FwSurvey survey =
      shockwave->kernels->survey (fw_field_at (tile->field, rect.x, rect.y),
                                  tile->smear ? &smear : NULL,
                                  tile->strays ? tile->strays + rect.y * FW_TILE_WIDTH + rect.x :
                                                 NULL,
                                  rect.width, rect.height,
                                  params->antialias && params->sampler != FW_SAMPLER_NEAREST);

  if (survey.left > survey.right)
    return (FwWarpBlock) { .rect = rect };

  /* Alone, the cubic sampler reads one pixel back and two ahead. */
  const int    before = survey.blur ? FW_STENCIL + survey.blur : 1, after = fw_imax (before, 2);
  const FwRect view = { tile->rect.x + rect.x + survey.left - before,
                        tile->rect.y + rect.y + survey.top - before,
                        survey.right - survey.left + 1 + before + after,
                        survey.bottom - survey.top + 1 + before + after };

  return (FwWarpBlock) { rect, view, survey.blur > 0 };
}

/* Adds @rect to the @plan, whole or as the best blocks of its halves, whichever reads less. Returns
 * that cost in pixels. */
static double
plan_blocks (const FwShockwave *shockwave, const FwWarpTile *tile, FwRect rect, FwWarpPlan *plan)
{
  const FwWarpBlock whole = survey_block (shockwave, tile, rect);
  const double      area = (double) whole.view.width * whole.view.height;
  const double      cost = area > LARGEST_WINDOW ? INFINITY : WINDOW_COST + area;
  const int         first = plan->count;

  if (area == 0)
    return 0;
  if (fw_rect_area (rect) > 1 && area > CHEAP * (double) fw_rect_area (rect) + WINDOW_COST)
    {
      const int    x = rect.width > rect.height ? rect.width / 2 : 0, y = x ? 0 : rect.height / 2;
      const FwRect one = { rect.x, rect.y, x ? x : rect.width, y ? y : rect.height };
      const FwRect other = { rect.x + x, rect.y + y, rect.width - x, rect.height - y };
      double       apart = plan_blocks (shockwave, tile, one, plan);

      if (apart < cost)
        apart += plan_blocks (shockwave, tile, other, plan);
      if (apart < cost)
        return apart;
    }
  plan->blocks[first] = whole;
  plan->count = first + 1;
  return cost;
}

FwWarpPlan
fw_warp_plan (const FwShockwave *shockwave, const FwWarpTile *tile, FwArena *scratch)
{
  FwWarpPlan plan = { fw_arena_reserve (scratch, fw_rect_area (tile->rect), sizeof (FwWarpBlock)),
                      0 };

  plan_blocks (shockwave, tile, (FwRect) { 0, 0, tile->rect.width, tile->rect.height }, &plan);
  return plan;
}
