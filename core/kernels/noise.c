/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Kernels that fill planes with noise. */

#include "kernels/kernels.h"

enum
{
  CHUNK = 64,
};

/* A run of pixels along a row of the lattice: the tilted planes at the corners of each one's cell.
 * They change only from one row of the lattice to the next, so rows of pixels share them. */
typedef struct
{
  float dx[CHUNK], across[CHUNK], across_slope[CHUNK];
  float base[2][CHUNK], tilt[2][CHUNK];             /* top and bottom, blended across */
  float base_slope[2][CHUNK], tilt_slope[2][CHUNK]; /* their change with x */
  int   left[CHUNK], right[CHUNK];
} Run;

static inline void
place_run (const FwNoise *noise, int x, int count, Run *run)
{
  for (int i = 0; i < count; i++)
    {
      const float u = fw_noise_place ((float) (x + i) + 0.5f, noise->frequency.x);

      run->left[i] = fw_floor (u);
      run->right[i] = run->left[i] + 1;
      run->dx[i] = u - (float) run->left[i];
      run->across[i] = fw_smoothstep (0, 1, run->dx[i]);
      run->across_slope[i] = 6 * run->dx[i] * (1 - run->dx[i]);
    }
  for (int i = 0; i < count && noise->period_x; i++)
    {
      run->left[i] = fw_wrap (run->left[i], noise->period_x);
      run->right[i] = fw_wrap (run->right[i], noise->period_x);
    }
}

static inline void
load_corners (const FwNoise *noise, int row, int count, Run *run)
{
  for (int side = 0; side < 2; side++)
    {
      const int y = noise->period_y ? fw_wrap (row + side, noise->period_y) : row + side;

      for (int i = 0; i < count; i++)
        {
          const FwVector a = fw_noise_tilt (noise->seed, run->left[i], y);
          const FwVector b = fw_noise_tilt (noise->seed, run->right[i], y);
          const float    from = a.x * run->dx[i], to = b.x * (run->dx[i] - 1);

          run->base[side][i] = fw_mix (from, to, run->across[i]);
          run->tilt[side][i] = fw_mix (a.y, b.y, run->across[i]);
          run->base_slope[side][i] = fw_mix (a.x, b.x, run->across[i]) +
                                     (to - from) * run->across_slope[i];
          run->tilt_slope[side][i] = (b.y - a.y) * run->across_slope[i];
        }
    }
}

/* Adds the value to @first, or with @second the gradient to both. */
static inline void
add_run (const Run *run, float dy, int count, float gain, float *restrict first,
         float *restrict second)
{
  const float down = fw_smoothstep (0, 1, dy), down_slope = 6 * dy * (1 - dy);

  for (int i = 0; i < count; i++)
    {
      const float top = run->base[0][i] + run->tilt[0][i] * dy;
      const float bottom = run->base[1][i] + run->tilt[1][i] * (dy - 1);

      if (second)
        {
          first[i] += gain * fw_mix (run->base_slope[0][i] + run->tilt_slope[0][i] * dy,
                                     run->base_slope[1][i] + run->tilt_slope[1][i] * (dy - 1),
                                     down);
          second[i] += gain * (fw_mix (run->tilt[0][i], run->tilt[1][i], down) +
                               (bottom - top) * down_slope);
        }
      else
        first[i] += gain * fw_mix (top, bottom, down);
    }
}

static inline __attribute__ ((always_inline)) void
add_rect (const FwNoise *noise, FwRect rect, float amount, float *first, float *second,
          bool gradient)
{
  Run run;

  for (int x = 0; x < rect.width; x += CHUNK)
    {
      const int count = fw_imin (CHUNK, rect.width - x);
      int       loaded = 0;

      place_run (noise, rect.x + x, count, &run);
      for (int y = 0; y < rect.height; y++)
        {
          const float v = fw_noise_place ((float) (rect.y + y) + 0.5f, noise->frequency.y);
          const int   row = fw_floor (v), at = y * rect.width + x;

          if (y == 0 || row != loaded)
            load_corners (noise, row, count, &run);
          loaded = row;
          add_run (&run, v - (float) row, count, amount * FW_NOISE_SPREAD, first + at,
                   gradient ? second + at : NULL);
        }
    }
}

void
FW_KERNEL (add_noise) (const FwNoise *noise, FwRect rect, float amount, float *values)
{
  add_rect (noise, rect, amount, values, NULL, false);
}

void
FW_KERNEL (add_bumps) (const FwNoise *noise, FwRect rect, float amount, float *dx, float *dy)
{
  add_rect (noise, rect, amount, dx, dy, true);
}

void
FW_KERNEL (add_crystals) (uint32_t seed, FwRect rect, float amount, float *restrict dx,
                          float *restrict dy)
{
  for (int y = 0; y < rect.height; y++, dx += rect.width, dy += rect.width)
    for (int x = 0; x < rect.width; x++)
      {
        const FwVector tilt = fw_noise_tilt (seed, rect.x + x, rect.y + y);

        dx[x] += amount * tilt.x;
        dy[x] += amount * tilt.y;
      }
}
