/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws the capsules that reach a tile, and lights what they add up to. */

#include "snow/sprite/grain.h"
#include "snow/sprite/piles/pile.h"

/* Dents in the snow's surface, and crumbs along its edge: their size in depths, and their strength
 * at full roughness. */
static const float DENT_SIZE = 0.8f, DENT_SLOPE = 0.2f, CRUMB_SIZE = 0.16f, CRUMB_HEIGHT = 0.035f;

typedef struct
{
  const FwPiles   *piles;
  const FwWeather *weather;
  FwCapsuleCanvas  canvas; /* its planes are made when the first capsule needs them */
  FwArena         *scratch;
  float            swell; /* added to the radii, for a halo */
} Drawing;

static void
make_planes (FwCapsuleCanvas *canvas, FwArena *scratch)
{
  const size_t count = fw_rect_area (canvas->rect);

  canvas->distance = fw_arena_new (scratch, float, 6 * count);
  canvas->weight = canvas->distance + count;
  canvas->x = canvas->weight + count;
  canvas->y = canvas->x + count;
  canvas->ice = canvas->y + count;
  canvas->shadow = canvas->ice + count;
  for (size_t i = 0; i < count; i++)
    canvas->distance[i] = 1e6f;
}

/* Draws the repeat of the capsules that lies @x, @y from the original. */
static void
draw_copy (Drawing *drawing, int x, int y)
{
  const FwPiles *piles = drawing->piles;
  const FwRect   rect = drawing->canvas.rect,
               seen = { rect.x - x, rect.y - y, rect.width, rect.height };
  const FwRect near = fw_rect_grow (seen, piles->reach);
  const float  size = (float) piles->bin_size;
  const FwRect bins =
      fw_rect_intersect (piles->bins, fw_rect_around ((float) near.x / size, (float) near.y / size,
                                                      (float) (near.x + near.width) / size,
                                                      (float) (near.y + near.height) / size));

  for (int row = 0; row < bins.height && bins.width; row++)
    {
      const int *starts = piles->starts + (bins.y + row - piles->bins.y) * piles->bins.width +
                          bins.x - piles->bins.x;

      for (int i = starts[0]; i < starts[bins.width]; i++)
        {
          const FwCapsule *own = &piles->capsules[i];
          const float      swell = fw_capsule_halo (own, drawing->swell);
          const FwCapsule  capsule = { own->from, own->to, own->from_radius + swell,
                                       own->to_radius + swell, own->ice };
          const FwRect     part =
              fw_rect_intersect (seen, fw_capsule_bounds (&capsule, drawing->canvas.cast));
          FwCapsuleCanvas moved;

          if (! fw_rect_area (part))
            continue;
          if (! drawing->canvas.distance)
            make_planes (&drawing->canvas, drawing->scratch);
          moved = drawing->canvas;
          moved.rect = seen;
          drawing->weather->kernels->add_capsule (&capsule, part, &moved);
        }
    }
}

/* The first and last repeat of a picture whose capsules can reach @start..@start + @length. */
static void
find_copies (int start, int length, int reach, int period, int copies[2])
{
  copies[0] = period ? fw_floor ((float) (start - 2 * reach) / (float) period) : 0;
  copies[1] = period ? fw_floor ((float) (start + length + 2 * reach) / (float) period) : 0;
}

static FwPileTile
light (const FwGround *ground, const FwWeather *weather, const FwCapsuleCanvas *canvas,
       FwArena *scratch)
{
  const int     count = (int) fw_rect_area (canvas->rect);
  const FwGrain grain = { weather, ground->origin, ground->period_x, ground->period_y,
                          canvas->rect };
  const float   amount = weather->params.pixel_art ? 0 : (float) weather->params.roughness;
  float        *roughness = fw_arena_new (scratch, float, 3 * count);

  if (amount > 0)
    {
      fw_grain_add (&grain, FW_SEED_CRUMBS, CRUMB_SIZE * ground->depth,
                    amount * CRUMB_HEIGHT * ground->depth, roughness);
      fw_grain_add_bumps (&grain, DENT_SIZE * ground->depth, amount * DENT_SLOPE,
                          (float *[]) { roughness + count, roughness + 2 * count });
    }
  weather->kernels->settle_capsules (canvas, roughness, count);
  weather->kernels->light_snow (canvas->x, canvas->y, weather->light, count, canvas->weight);
  weather->kernels->glaze (canvas, count);
  return (FwPileTile) {
    canvas->distance, canvas->weight, canvas->shadow, NULL, { canvas->x, canvas->y }
  };
}

static FwCapsuleCanvas
draw (const FwPiles *piles, const FwGround *ground, const FwWeather *weather, FwRect rect,
      float swell, FwArena *scratch)
{
  const FwVector fall = fw_unit_vector (weather->params.direction + 90),
                 away = fw_unit_vector (weather->params.light_direction + 90);
  Drawing drawing = { piles,
                      weather,
                      { .rect = rect,
                        .cast = { 0.5f * (fall.x + away.x), 0.5f * (fall.y + away.y) } },
                      scratch,
                      swell };
  int     across[2], down[2];

  find_copies (rect.x, rect.width, piles->reach, ground->period_x, across);
  find_copies (rect.y, rect.height, piles->reach, ground->period_y, down);
  for (int j = down[0]; j <= down[1] && piles->reach; j++)
    for (int i = across[0]; i <= across[1]; i++)
      draw_copy (&drawing, i * ground->period_x, j * ground->period_y);
  return drawing.canvas;
}

/* Pixel art draws its own outline. */
static float *
draw_halo (const FwPiles *piles, const FwGround *ground, const FwWeather *weather, FwRect rect,
           FwArena *scratch)
{
  const float width = weather->params.pixel_art ? 0 :
                                                  fw_piles_halo (&weather->params, ground->depth);
  float *halo = width > 0 ? draw (piles, ground, weather, rect, width, scratch).distance : NULL;

  for (size_t i = 0; halo && i < fw_rect_area (rect); i++)
    halo[i] = weather->params.cap_edge == FW_CAP_EDGE_OUTLINE ?
                  fw_saturate (0.5f - halo[i]) :
                  fw_square (fw_saturate ((1 - halo[i]) / (width + 1)));
  return halo;
}

FwPileTile
fw_piles_draw (const FwPiles *piles, const FwGround *ground, const FwWeather *weather, FwRect rect,
               FwArena *scratch)
{
  const FwCapsuleCanvas canvas = draw (piles, ground, weather, rect, 0, scratch);
  FwPileTile            tile = canvas.distance ? light (ground, weather, &canvas, scratch) :
                                                 (FwPileTile) { .alpha = NULL };

  tile.halo = draw_halo (piles, ground, weather, rect, scratch);
  return tile;
}
