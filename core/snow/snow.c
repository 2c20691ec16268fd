/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays one snowfall on a scene. */

#include "snow/sky/motion.h"
#include "snow/snowfall.h"

enum
{
  ENDLESS = 1 << 28,
  /* Art whose enlargement is still to be found has at least this many pixels a side. */
  SMALLEST_ART = 4,
};

/* How far snow may stand out of a picture, in the pixels of its art. */
static int
overflow_of (const FwSnowParams *params, int width, int height, int block)
{
  const float depth = params->depth < 0 ?
                          fw_natural_depth_limit (width, height) :
                          fw_depth_within ((float) params->depth / (float) block, width, height);

  return fw_ceil (fw_piles_reach (params, depth));
}

static bool
may_overflow (const FwSnowParams *params, int width, int height)
{
  return params->overflow && ! params->islands && ! params->cell_margin &&
         ! (params->cell_width && params->cell_width < width) &&
         ! (params->cell_height && params->cell_height < height);
}

FwRect
fw_snow_bounds (const FwSnowParams *params, int width, int height)
{
  const FwRect frame = { 0, 0, width, height };
  FwSnowParams clamped = *params;

  fw_params_clamp (&fw_snow_params, &clamped);

  const int block = clamped.pixel_size ?
                        clamped.pixel_size :
                        fw_iclamp (fw_imax (width, height) / SMALLEST_ART, 1, FW_MAX_PIXEL_SIZE);
  const int cut = block > 1; /* the picture may end inside a block, and its first may be cut too */

  if (! may_overflow (&clamped, width, height))
    return frame;
  return fw_rect_grow (frame, block * (overflow_of (&clamped, width / block + 2 * cut,
                                                    height / block + 2 * cut, block) +
                                       cut));
}

FwRect
fw_snow_frame (const FwSnow *snow, const FwCell *cell)
{
  const FwKind kind = snow->scene->kind;
  const FwRect frame = snow->scene->count == 1 && kind.cut_out && ! snow->scene->is_closed ?
                           snow->bounds :
                           (FwRect) { 0, 0, cell->rect.width, cell->rect.height };

  return (FwRect) { kind.wrap_x ? -ENDLESS : frame.x, kind.wrap_y ? -ENDLESS : frame.y,
                    kind.wrap_x ? 2 * ENDLESS : frame.width,
                    kind.wrap_y ? 2 * ENDLESS : frame.height };
}

static void
prepare (void *data, FwArena *scratch)
{
  FwSnow        *snow = data;
  const FwScene *scene = snow->scene;

  snow->piles = fw_arena_new (&snow->arena, FwPiles, scene->count);
  snow->bokehs = fw_arena_new (&snow->arena, const FwBokeh *,
                               scene->count + 1); /* with the empty cell */
  for (int i = 0; i < scene->count; i++)
    if (scene->cells[i].photo)
      snow->bokehs[i] = fw_bokeh_new (scene->cells[i].photo, &snow->weather, &snow->arena, scratch);
    else if (scene->cells[i].relief)
      {
        const FwRect frame = fw_snow_frame (snow, &scene->cells[i]);

        snow->piles[i] = fw_piles_build (&scene->cells[i].relief->ground, &snow->weather,
                                         scene->kind.is_game_art || scene->is_closed ? &frame :
                                                                                       NULL,
                                         &snow->arena, scratch);
      }
  if (scene->palette && snow->weather.params.chill > 0)
    {
      snow->chill = fw_arena_new (&snow->arena, FwChill, 1);
      fw_chill_prepare (snow->chill, scene->palette, (float) snow->weather.params.chill);
    }
}

/* A stroke forces its snow, so only an animation brings that below the usual level. */
static double
brushed_level (FwSnowParams params)
{
  params.level = fmax (params.level, FW_USUAL_LEVEL);
  return fw_motion_apply (&params).level;
}

FwStatus
fw_snow_new (const FwSnowParams *params, const FwScene *scene, FwSnow **snow)
{
  const FwSheet *sheet = &scene->sheet;
  const FwRect   frame = { 0, 0, scene->width, scene->height };
  FwSnowParams   now = fw_motion_apply (params), asked = *params;
  FwStatus       status;

  *snow = malloc (sizeof **snow);
  if (! *snow)
    return FW_ERROR_MEMORY;
  fw_params_clamp (&fw_snow_params, &asked);
  now.pixel_art |= sheet->x.block > 1;
  **snow =
      (FwSnow) { .scene = scene,
                 .weather = fw_weather (&now, fw_kernels (scene->cpu)),
                 .bounds = frame,
                 .sky = { now.grown_left / sheet->x.block, now.grown_top / sheet->y.block, 0, 0 } };
  (*snow)->weather.brushed_level = brushed_level (asked);
  (*snow)->sky.width = fw_imax (scene->width - (*snow)->sky.x - now.grown_right / sheet->x.block,
                                1);
  (*snow)->sky.height = fw_imax (scene->height - (*snow)->sky.y - now.grown_bottom / sheet->y.block,
                                 1);
  if (may_overflow (&asked, sheet->x.extent, sheet->y.extent))
    (*snow)->bounds =
        fw_rect_grow (frame, overflow_of (&asked, scene->width, scene->height, sheet->x.block));
  status = fw_attempt (prepare, *snow, &(*snow)->arena);
  if (status != FW_OK)
    {
      fw_snow_free (*snow);
      *snow = NULL;
    }
  return status;
}

FwRect
fw_snow_extent (const FwSnow *snow)
{
  const FwSheet *sheet = &snow->scene->sheet;
  const FwRect   art = fw_rect_intersect (snow->piles->extent,
                                          fw_snow_frame (snow, snow->scene->cells));
  const FwRect   frame = { 0, 0, sheet->x.extent, sheet->y.extent };

  if (snow->scene->count > 1 || snow->scene->is_closed)
    return frame;
  return fw_rect_union (frame,
                        (FwRect) { sheet->x.start + art.x * sheet->x.block,
                                   sheet->y.start + art.y * sheet->y.block,
                                   art.width * sheet->x.block, art.height * sheet->y.block });
}

void
fw_snow_free (FwSnow *snow)
{
  if (snow)
    fw_arena_release (&snow->arena, NULL);
  free (snow);
}
