/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sky/flakes.h"
#include "snow/sky/falling.h"

static const FwFlakeSheet SHEETS[] = {
  { 0.011f, 0.0008f, 0.055f, 0.3f, 0.55f, 0.42f },
  { 0.024f, 0.0016f, 0.11f, 0.35f, 0.8f, 0.28f },
  { 0.06f, 0.0032f, 0.22f, 0.5f, 0.85f, 0.12f },
  { 0.19f, 0.008f, 0.46f, 0.95f, 0.5f, -0.1f },
};

/* A sheet is this deep, so its flakes fade out behind a thing and do not end at a line. */
static const float SHEET_DEPTH = 0.06f;
/* At full blur a flake moves this many radii while the shutter is open. */
static const float STREAK = 14;
/* Flakes stray from the wind's direction by up to this, in radians. */
static const float FLUTTER = 0.3f;
/* On a small picture the flakes are drawn as if it had this side, or they would vanish. */
static const float SMALLEST_SIDE = 360, SMALLEST_PIXEL_SIDE = 900;

static FwFlake
make_flake (const FwFlakeGrid *grid, int x, int y, int column, int row)
{
  const FwSnowParams *params = &grid->weather->params;
  const float radius = grid->radius * fw_mix (0.6f, 1.3f, fw_random (grid->seed + 1, column, row));
  const FwVector fall =
      fw_unit_vector (params->direction + 90 +
                      FLUTTER * (180 / FW_PI) * (fw_random (grid->seed + 2, column, row) - 0.5f));
  const FwVector center = { ((float) x + fw_random (grid->seed + 3, column, row)) * grid->square.x,
                            ((float) y + fw_random (grid->seed + 4, column, row)) *
                                grid->square.y };

  return fw_flake_shape (grid, center, fall, radius,
                         STREAK * radius * fw_square ((float) params->flake_blur),
                         fw_mix (0.6f, 1.1f, fw_random (grid->seed + 5, column, row)));
}

static void
draw_still (FwFlakeGrid grid, FwRect rect, float *alpha)
{
  const FwSnowParams *params = &grid.weather->params;
  const float         reach = 1.3f * grid.radius * (3 + 0.5f * STREAK) + 2;

  if (! fw_flake_grid_divide (&grid, grid.sheet->spacing * grid.side))
    return;

  const FwRect squares = fw_flake_grid_find (&grid, rect, (FwVector) { 0, 0 }, reach);

  for (int y = squares.y; y < squares.y + squares.height; y++)
    for (int x = squares.x; x < squares.x + squares.width; x++)
      {
        const int column = params->tileable ? fw_wrap (x, grid.columns) : x;
        const int row = params->tileable ? fw_wrap (y, grid.rows) : y;

        if (fw_random (grid.seed, column, row) < params->flakes)
          {
            const FwFlake flake = make_flake (&grid, x, y, column, row);

            grid.weather->kernels->add_flake (&flake, rect, alpha);
          }
      }
}

float *
fw_flakes_draw (const FwWeather *weather, int width, int height, FwRect rect, const float *distance,
                FwArena *scratch)
{
  const FwSnowParams *params = &weather->params;
  const float         side = fw_max ((float) fw_imin (width, height),
                             params->pixel_art ? SMALLEST_PIXEL_SIDE : SMALLEST_SIDE);
  float              *alpha;

  if (params->flakes == 0)
    return NULL;
  alpha = fw_arena_new (scratch, float, fw_rect_area (rect));
  /* In pixel art every flake is solid, and the farthest would be a blizzard. */
  for (int i = params->pixel_art ? 1 : 0; i < FW_LENGTH (SHEETS); i++)
    {
      const FwFlakeGrid grid = {
        .weather = weather,
        .sheet = &SHEETS[i],
        .seed = (uint32_t) params->seed * 64 + FW_SEED_FLAKES + 8 * (uint32_t) i,
        .width = width,
        .height = height,
        .side = side,
        .radius = SHEETS[i].radius * side * (float) params->flake_size,
      };

      if (params->time < 0)
        draw_still (grid, rect, alpha);
      else
        fw_falling_draw (grid, rect, alpha);
      for (size_t at = 0; distance && at < fw_rect_area (rect); at++)
        alpha[at] *= fw_smoothstep (-SHEET_DEPTH, SHEET_DEPTH, distance[at] - SHEETS[i].distance);
    }
  return alpha;
}
