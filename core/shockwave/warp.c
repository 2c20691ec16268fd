/* The one resampling pass: bound a block's offsets, fetch that much of the picture, and sample. */

#include "shockwave/private.h"

enum
{
  STENCIL = 3, /* the cubic sampler's two pixels, and one for rounding */
  /* A block that would read more pixels is halved, which keeps memory flat whatever the field. */
  LARGEST_WINDOW = 512 * 512,
};

/* The nearest sampler promises no new colours, so it neither splits nor averages. */
static bool
blends (const FwShockwave *shockwave)
{
  return shockwave->params.sampler != FW_SAMPLER_NEAREST;
}

static float
split_of (const FwShockwave *shockwave)
{
  return blends (shockwave) ? (float) shockwave->params.color_split : 0;
}

int
fw_warp_margin (const FwShockwave *shockwave, float longest, int footprint)
{
  const float split = split_of (shockwave);

  return STENCIL + footprint +
         (split > 0 ? fw_ceil (2 * fw_min (split * longest, FW_MAX_SPLIT)) + 1 : 0);
}

static void
warp_block (const FwShockwave *shockwave, const FwSource *picture, FwRect block, FwField field,
            FwArena *scratch, float *rgba, int stride)
{
  const FwShockwaveParams *params = &shockwave->params;
  const FwKernels         *kernels = shockwave->kernels;
  const FwSurvey           survey = kernels->survey (field, block.width, block.height,
                                                     params->antialias && blends (shockwave));
  const FwRect             reached = { block.x + survey.left, block.y + survey.top,
                                       survey.right - survey.left + 1, survey.bottom - survey.top + 1 };
  const FwRect             needed =
      fw_rect_grow (reached, fw_warp_margin (shockwave, (float) survey.longest, survey.footprint));

  if (fw_rect_area (needed) > LARGEST_WINDOW && fw_rect_area (block) > 1)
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
  float         *pixels = fw_arena_reserve (scratch, 4 * fw_rect_area (needed), sizeof (float));
  const FwWindow window = { pixels, needed.width, params->sampler, survey.footprint > 0,
                            split_of (shockwave) };

  fw_source_read (picture, needed, params->edges, params->edges, kernels, scratch, pixels);
  for (int y = 0; y < block.height; y++, rgba += stride)
    {
      const FwField row = fw_field_at (field, 0, y);

      kernels->resample (&window, block.x - needed.x, block.y - needed.y + y, block.width, row,
                         rgba);
      if (window.antialias || window.split > 0)
        kernels->refine (&window, block.x - needed.x, block.y - needed.y + y, block.width, row,
                         rgba);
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
