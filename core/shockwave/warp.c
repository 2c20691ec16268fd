/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one resampling pass: fetch each block's window of the picture, and sample. */

#include <string.h>

#include "shockwave/private.h"

/* The nearest sampler promises no new colors, so it does not split. */
float
fw_warp_split (const FwShockwaveParams *params)
{
  return params->sampler == FW_SAMPLER_NEAREST ? 0 : (float) params->color_split;
}

int
fw_warp_margin (const FwShockwave *shockwave, float longest)
{
  const FwShockwaveParams *params = &shockwave->params;
  const float apart = params->streaks > 0 ? FW_MAX_SPLIT : fw_warp_split (params) * longest;

  return FW_STENCIL + FW_MAX_BLUR - 2 * fw_floor (fw_max (FW_MAX_SPLIT - apart, 0));
}

/* Finds in row @y, from *@start on, the next run of whole vectors that each hold a touched pixel.
 */
static int
next_run (const FwWarpTile *tile, int y, int width, int *start)
{
  static const uint8_t none[FW_VECTOR] = { 0 };
  int                  end;

  if (! tile->touched)
    return width - *start;

  const uint8_t *touched = tile->touched + y * tile->rect.width;

  while (*start + FW_VECTOR <= width && memcmp (touched + *start, none, FW_VECTOR) == 0)
    *start += FW_VECTOR;
  for (end = *start; end + FW_VECTOR <= width; end += FW_VECTOR)
    if (memcmp (touched + end, none, FW_VECTOR) == 0)
      return end - *start;
  return width - *start;
}

static bool
is_all_wide (FwField smear, int count)
{
  int narrow = 0;

  for (int i = 0; i < count; i++)
    narrow |= fw_square (smear.dx[i]) + fw_square (smear.dy[i]) <=
              1.01f * fw_square (FW_WIDE_SMEAR);
  return ! narrow;
}

/* Warps @run, which is one row high and measured from the corner of the tile, as is @view. */
static void
warp_run (const FwShockwave *shockwave, const FwWarpTile *tile, const FwWindow *window, FwRect view,
          FwRect run, bool antialias)
{
  const FwKernels *kernels = shockwave->kernels;
  const int        x = run.x - view.x, y = run.y - view.y;
  const FwField    row = fw_field_at (tile->field, run.x, run.y);
  float           *rgba = tile->rgba + 4 * (run.y * tile->rect.width + run.x);

  if (! tile->smear || ! is_all_wide (fw_field_at (*tile->smear, run.x, run.y), run.width))
    {
      kernels->resample (window, x, y, run.width, row, rgba);
      if (antialias)
        kernels->refine (window, x, y, run.width, row, rgba);
    }
  if (tile->smear)
    kernels->smear (window, x, y, run.width, row, fw_field_at (*tile->smear, run.x, run.y), rgba);
}

/* Finds, from *@start on, the next run of pixels that are no strays. */
static int
next_run_between (const uint8_t *strays, int width, int *start)
{
  int end;

  while (*start < width && strays[*start])
    ++*start;
  for (end = *start; end < width && ! strays[end];)
    end++;
  return end - *start;
}

static void
warp_block (const FwShockwave *shockwave, FwReader *reader, const FwWarpTile *tile,
            FwWarpBlock block, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;
  const FwRect   rect = block.rect;
  const int      end = rect.x + rect.width;
  FwRect         view = block.view;
  const float   *pixels = fw_reader_fetch (reader, &view, fw_rect_area (rect), scratch);
  const FwWindow window = { pixels, view.width, shockwave->params.sampler };

  view.x -= tile->rect.x;
  view.y -= tile->rect.y;
  for (int y = rect.y; y < rect.y + rect.height; y++)
    for (int x = rect.x, count;
         (count = tile->strays ? next_run_between (tile->strays + y * FW_TILE_WIDTH, end, &x) :
                                 next_run (tile, y, end, &x));
         x += count)
      warp_run (shockwave, tile, &window, view, (FwRect) { x, y, count, 1 }, block.antialias);
  fw_arena_release (scratch, mark);
}

/* Gives each stray the nearest pixel to where it leads. Returns their marks, or NULL for none. */
static const uint8_t *
warp_strays (const FwShockwave *shockwave, const FwSource *picture, const FwWarpTile *tile,
             FwArena *scratch)
{
  uint8_t *strays = fw_arena_reserve (scratch, FW_TILE_WIDTH, FW_TILE_HEIGHT);
  bool     any = false;

  for (int y = 0; y < tile->rect.height; y++)
    {
      const FwField row = fw_field_at (tile->field, 0, y);
      uint8_t      *marks = strays + y * FW_TILE_WIDTH;

      if (! shockwave->kernels->mark_strays (row, tile->rect.width, marks))
        continue;
      any = true;
      for (int x = 0; x < tile->rect.width; x++)
        if (marks[x])
          fw_source_read_pixel (picture, tile->rect.x + x + fw_floor (row.dx[x] + 0.5f),
                                tile->rect.y + y + fw_floor (row.dy[x] + 0.5f),
                                shockwave->params.edges, shockwave->kernels,
                                tile->rgba + 4 * (y * tile->rect.width + x));
    }
  return any ? strays : NULL;
}

void
fw_warp (const FwShockwave *shockwave, FwReader *reader, FwWarpTile tile, float longest,
         FwArena *scratch)
{
  const int width = tile.rect.width;

  if (longest >= FW_STRAY_OFFSET)
    tile.strays = warp_strays (shockwave, reader->picture, &tile, scratch);

  const FwWarpPlan plan = fw_warp_plan (shockwave, &tile, scratch);

  for (int i = 0; i < plan.count; i++)
    warp_block (shockwave, reader, &tile, plan.blocks[i], scratch);
  for (int y = 0; y < tile.rect.height && shockwave->params.highlight > 0; y++)
    for (int x = 0, count; (count = next_run (&tile, y, width, &x)); x += count)
      shockwave->kernels->glint (fw_field_at (tile.field, x, y).light, count,
                                 tile.rgba + 4 * (y * width + x));
}
