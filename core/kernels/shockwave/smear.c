/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pixels that are drawn out along a line: the color split, and zoom streaks.
 *
 * Red, green and blue each take a tent of the line, which reaches to the middle of the next, so no
 * channel shows as a copy with its own edges. A streak is the mean of the three. In a smear's field
 * the offsets run from one tent's peak to the next, and "light" is the share that stays a spectrum.
 */

#include "base/noise.h"
#include "kernels/shockwave/footprint.h"
#include "kernels/shockwave/polar.h"

/* Taps from one peak to the next. Fewer would show as separate copies. */
enum
{
  FEW_TAPS = 4,
  MORE_TAPS = 8,
  MOST_TAPS = 12,
};

/* Peaks this many pixels apart take more taps, and the most. */
static const float MORE_FROM = 5, MOST_FROM = 28;
/* A streak needs only this share of the taps, since they start at random from pixel to pixel. */
static const float STREAK_TAPS = 0.25f;
/* Where the picture is squeezed more than this many times, few pixels share a window, and the
 * longest smear shortens to keep those small, but not below this share. */
static const float CRAMPED = 6, LEAST_ROOM = 0.1f;
static const float LEAST_APART = 1e-3f;

/* Where a narrow smear takes its four taps, in steps from peak to peak. Each pair has the mean and
 * the spread of a tent, and so has the middle sample with this much of each inner tap. */
static const FwPixel NARROW_TAPS = { -1.4f, -0.6f, 0.6f, 1.4f };
static const float   INNER_TAP = 0.225f;

/* A mean that differs from the middle sample by less than this share does so by rounding. */
static const float ROUNDING = 4e-6f;

/* Where the smears of a row lie. */
typedef struct
{
  int   origin[FW_TILE_WIDTH];              /* the pixel of the window that the offset leads to */
  float x[FW_TILE_WIDTH], y[FW_TILE_WIDTH]; /* what is left of the offset, from 0 to 1 */
  float length[FW_TILE_WIDTH];              /* from peak to peak */
  float demand[FW_TILE_WIDTH];              /* that, less what a streak saves */
  float dither[FW_TILE_WIDTH];              /* where the taps start, in steps */
} Lines;

/* The mean under each color's tent. */
typedef struct
{
  FwPixel red, green, blue;
} Tents;

void
FW_KERNEL (aim_smear) (FwField field, float split, int count, FwField smear)
{
  FW_INDEPENDENT
  for (int i = 0; i < count; i++)
    {
      const FwVector spectrum = { split * field.dx[i], split * field.dy[i] };
      /* A streak has no direction, and must not cancel the split. */
      const float   sign = copysignf (1, spectrum.x * smear.dx[i] + spectrum.y * smear.dy[i]);
      const float   x = spectrum.x + sign * smear.dx[i], y = spectrum.y + sign * smear.dy[i];
      const float   length = fw_length (x, y), per_length = 1 / fw_max (length, LEAST_APART);
      const Ellipse e = ellipse_at (field.dx + i, field.dy + i, field.stride);
      const bool    on = is_whole (e) & (length > LEAST_APART);
      const float   room = fw_clamp (fw_square (CRAMPED) / (e.xx + e.yy), LEAST_ROOM, 1);
      const float   scale = fw_min (FW_MAX_SPLIT * room * per_length, on ? 1 : 0);

      smear.dx[i] = scale * x;
      smear.dy[i] = scale * y;
      smear.light[i] = fw_length (spectrum.x, spectrum.y) * per_length;
    }
}

FW_INLINE void
find_lines (int stride, int x, int y, int count, FwField field, FwField smear,
            Lines *restrict lines)
{
  for (int i = 0; i < count; i++)
    {
      const int dx = fw_floor (field.dx[i]), dy = fw_floor (field.dy[i]);
      uint32_t  bits;

      /* The last bits of the smear are as good as random, and the same in every tile. */
      memcpy (&bits, smear.dx + i, sizeof bits);
      lines->origin[i] = (y + dy) * stride + 4 * (x + i + dx);
      lines->x[i] = field.dx[i] - (float) dx;
      lines->y[i] = field.dy[i] - (float) dy;
      lines->length[i] = fw_length (smear.dx[i], smear.dy[i]);
      lines->demand[i] = lines->length[i] * fw_mix (STREAK_TAPS, 1, smear.light[i]);
      lines->dither[i] = fw_random (bits, 0, 0) * fw_saturate (1 - smear.light[i]);
    }
}

FW_INLINE FwPixel
sample_at (const float *origin, int stride, float x, float y)
{
  const int column = fw_floor (x), row = fw_floor (y);

  return fw_sample_linear (origin + row * stride + 4 * column, stride, x - (float) column,
                           y - (float) row);
}

/* For peaks within a pixel of each other. Most of the middle sample stays, and its antialiasing. */
FW_INLINE Tents
tiny_tents (const float *origin, int stride, FwVector at, FwVector apart, float length,
            FwPixel middle)
{
  const FwVector way = { apart.x / length, apart.y / length };

  return (Tents) {
    middle + (sample_at (origin, stride, at.x - way.x, at.y - way.y) - middle) * length, middle,
    middle + (sample_at (origin, stride, at.x + way.x, at.y + way.y) - middle) * length
  };
}

FW_INLINE Tents
narrow_tents (const float *origin, int stride, FwVector at, FwVector apart, FwPixel middle)
{
  const FwPixel x = at.x + NARROW_TAPS * apart.x, y = at.y + NARROW_TAPS * apart.y;
  FwPixel       taps[4];

  for (int k = 0; k < 4; k++)
    taps[k] = sample_at (origin, stride, x[k], y[k]);
  return (Tents) { (taps[0] + taps[1]) * 0.5f,
                   middle + (taps[1] + taps[2] - 2 * middle) * INNER_TAP,
                   (taps[2] + taps[3]) * 0.5f };
}

/* The line has four stretches between the tents' peaks and ends. Summing a running sum weighs each
 * by a ramp with no multiplication, and a tent is one ramp up and one down. */
FW_INLINE Tents
wide_tents (const float *window, int origin, int stride, FwVector at, FwVector apart, float dither,
            int taps)
{
  /* Counted from a corner that all taps lie beyond, truncating a position rounds it. */
  const int      margin = 2 * FW_MAX_SPLIT + 2, corner = origin - margin * (stride + 4);
  const float    per_tap = 1 / (float) taps, first = dither * per_tap - 2;
  const FwVector start = { at.x + ((float) margin + 0.5f) + first * apart.x,
                           at.y + ((float) margin + 0.5f) + first * apart.y };
  int            index[4 * MOST_TAPS];
  FwPixel        sums[4], ramps[4];

#pragma GCC unroll 1
  for (int k = 0; k < 4 * taps; k++)
    index[k] = corner + (int) (start.y + (float) k * (per_tap * apart.y)) * stride +
               4 * (int) (start.x + (float) k * (per_tap * apart.x));
  for (int stretch = 0; stretch < 4; stretch++)
    {
      const int *last = index + stretch * taps + taps - 1;

      ramps[stretch] = sums[stretch] = fw_pixel_load (window + *last);
#pragma GCC unroll 12
      for (int k = 1; k < taps - 1; k++)
        ramps[stretch] += sums[stretch] += fw_pixel_load (window + last[-k]);
      sums[stretch] += fw_pixel_load (window + last[1 - taps]);
    }
  return (Tents) { (sums[1] + (ramps[0] - ramps[1]) * per_tap) * per_tap,
                   (sums[2] + (ramps[1] - ramps[2]) * per_tap) * per_tap,
                   (sums[3] + (ramps[2] - ramps[3]) * per_tap) * per_tap };
}

/* A flat color, and with it an alpha of 1, comes out exactly as @nearby has it. */
FW_INLINE FwPixel
join_tents (Tents tents, float spectrum_share, FwPixel nearby)
{
  typedef int   Mask __attribute__ ((vector_size (16)));
  const FwPixel streak = (tents.red + tents.green + tents.blue) * (1 / 3.f);
  const FwPixel alphas = fw_pixel_max (fw_pixel_max (tents.red, tents.green), tents.blue);
  const FwPixel spectrum = { tents.red[0], tents.green[1], tents.blue[2], alphas[3] };
  const FwPixel change = streak + (spectrum - streak) * spectrum_share - nearby;
  const Mask    is_real = change * change > nearby * nearby * (ROUNDING * ROUNDING);

  return nearby + (FwPixel) ((Mask) change & is_real);
}

void
FW_KERNEL (smear) (const FwWindow *window, int x, int y, int count, FwField field, FwField smear,
                   float *restrict rgba)
{
  const float *restrict pixels = window->rgba;
  const int stride = 4 * window->width;
  Lines     lines;

  find_lines (stride, x, y, count, field, smear, &lines);
  for (int i = 0; i < count; i++, rgba += 4)
    {
      const FwVector at = { lines.x[i], lines.y[i] }, apart = { smear.dx[i], smear.dy[i] };
      const float    length = lines.length[i], dither = lines.dither[i];
      const int      origin = lines.origin[i];
      Tents          tents;

      if (length == 0)
        continue;
      if (length <= 1)
        tents = tiny_tents (pixels + origin, stride, at, apart, length, fw_pixel_load (rgba));
      else if (length <= FW_WIDE_SMEAR)
        tents = narrow_tents (pixels + origin, stride, at, apart, fw_pixel_load (rgba));
      else if (lines.demand[i] < MORE_FROM)
        tents = wide_tents (pixels, origin, stride, at, apart, dither, FEW_TAPS);
      else if (lines.demand[i] < MOST_FROM)
        tents = wide_tents (pixels, origin, stride, at, apart, dither, MORE_TAPS);
      else
        tents = wide_tents (pixels, origin, stride, at, apart, dither, MOST_TAPS);
      fw_pixel_store (rgba, join_tents (tents, smear.light[i], fw_pixel_load (pixels + origin)));
    }
}
