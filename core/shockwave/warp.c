/* The one resampling pass: bound a block's offsets, fetch that much of the picture, and sample. */

#include "shockwave/private.h"

enum
{
  STENCIL = 3, /* the cubic sampler's two pixels, and one for rounding */
  /* A block whose samples lie further apart is halved, which keeps memory flat whatever the field.
   */
  WIDEST_SPREAD = 512,
  /* Asking the source for a window costs about as much as reading this many pixels. */
  WINDOW_COST = 1024,
};

/* The nearest sampler promises no new colours, so it neither splits nor averages. */
static FwFilter
filter_of (const FwShockwaveParams *params)
{
  if (params->sampler == FW_SAMPLER_NEAREST)
    return (FwFilter) { FW_SAMPLER_NEAREST, false, 0 };
  return (FwFilter) { params->sampler, params->antialias, (float) params->color_split };
}

int
fw_warp_margin (const FwShockwave *shockwave, float longest)
{
  const float split = filter_of (&shockwave->params).split;

  return STENCIL + FW_MAX_BLUR - 2 * fw_floor (fw_max (FW_MAX_SPLIT - split * longest, 0));
}

/* Whether to read smaller windows than one round all of @reached. */
static bool
is_scattered (FwRect block, FwRect reached, int margin)
{
  const size_t for_one_pixel = WINDOW_COST +
                               fw_rect_area (fw_rect_grow ((FwRect) { 0, 0, 1, 1 }, margin));

  return fw_imax (reached.width, reached.height) > WIDEST_SPREAD ||
         fw_rect_area (fw_rect_grow (reached, margin)) > fw_rect_area (block) * for_one_pixel;
}

static void
warp_block (const FwShockwave *shockwave, const FwSource *picture, FwRect block, FwField field,
            FwArena *scratch, float *rgba, int stride)
{
  const FwShockwaveParams *params = &shockwave->params;
  const FwKernels         *kernels = shockwave->kernels;
  const FwFilter           filter = filter_of (params);
  const FwSurvey           survey = kernels->survey (field, block.width, block.height, filter);
  const FwRect             reached = { block.x + survey.left, block.y + survey.top,
                                       survey.right - survey.left + 1, survey.bottom - survey.top + 1 };

  if (is_scattered (block, reached, STENCIL + survey.blur))
    {
      const int x = block.width > block.height ? block.width / 2 : 0;
      const int y = x ? 0 : block.height / 2;

      warp_block (shockwave, picture,
                  (FwRect) { block.x, block.y, x ? x : block.width, y ? y : block.height }, field,
                  scratch, rgba, stride);
      warp_block (shockwave, picture,
                  (FwRect) { block.x + x, block.y + y, block.width - x, block.height - y },
                  fw_field_at (field, x, y), scratch, rgba + y * stride + 4 * x, stride);
      return;
    }

  const FwBlock *mark = scratch->last;
  const FwRect   needed = fw_rect_grow (reached, STENCIL + survey.blur);
  float         *pixels = fw_arena_reserve (scratch, 4 * fw_rect_area (needed), sizeof (float));
  const FwWindow window = { pixels, needed.width, filter };
  const int      x = block.x - needed.x, y = block.y - needed.y;

  fw_source_read (picture, needed, params->edges, params->edges, kernels, scratch, pixels);
  for (int i = 0; i < block.height; i++, rgba += stride)
    {
      const FwField row = fw_field_at (field, 0, i);

      kernels->resample (&window, x, y + i, block.width, row, rgba);
      if (survey.blur > 0)
        kernels->refine (&window, x, y + i, block.width, row, rgba);
      if (params->highlight > 0)
        kernels->glint (row.light, block.width, rgba);
    }
  fw_arena_release (scratch, mark);
}

void
fw_warp (const FwShockwave *shockwave, const FwSource *picture, FwRect tile, FwField field,
         FwArena *scratch, float *rgba)
{
  warp_block (shockwave, picture, tile, field, scratch, rgba, 4 * tile.width);
}
