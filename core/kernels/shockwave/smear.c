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

/* Each step of the work is done for this many pixels before the next. One pixel's steps wait for
 * each other, and are too many for the processor to look past. */
enum
{
  BATCH = 32,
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

/* Where the smears of a batch lie. */
typedef struct
{
  int   origin[BATCH];      /* the pixel of the window that the offset leads to */
  float x[BATCH], y[BATCH]; /* what is left of the offset, from 0 to 1 */
  float length[BATCH];      /* from peak to peak */

  /* For the wide ones. The others have 0 taps. */
  int   taps[BATCH];
  int   corner[BATCH]; /* a pixel that all taps lie beyond, so that truncating rounds them */
  float start_x[BATCH], start_y[BATCH], step_x[BATCH], step_y[BATCH];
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
  const int margin = 2 * FW_MAX_SPLIT + 2;

  for (int i = 0; i < count; i++)
    {
      const int   dx = fw_floor (field.dx[i]), dy = fw_floor (field.dy[i]);
      const float length = fw_length (smear.dx[i], smear.dy[i]);
      const float demand = length * fw_mix (STREAK_TAPS, 1, smear.light[i]);
      const int   taps = demand < MORE_FROM ? FEW_TAPS : demand < MOST_FROM ? MORE_TAPS : MOST_TAPS;
      const float per_tap = 1 / (float) taps;
      uint32_t    bits;

      /* The last bits of the smear are as good as random, and the same in every tile. */
      memcpy (&bits, smear.dx + i, sizeof bits);

      const float first = fw_random (bits, 0, 0) * fw_saturate (1 - smear.light[i]) * per_tap - 2;

      lines->origin[i] = (y + dy) * stride + 4 * (x + i + dx);
      lines->x[i] = field.dx[i] - (float) dx;
      lines->y[i] = field.dy[i] - (float) dy;
      lines->length[i] = length;
      lines->taps[i] = length > FW_WIDE_SMEAR ? taps : 0;
      lines->corner[i] = lines->origin[i] - margin * (stride + 4);
      lines->start_x[i] = lines->x[i] + ((float) margin + 0.5f) + first * smear.dx[i];
      lines->start_y[i] = lines->y[i] + ((float) margin + 0.5f) + first * smear.dy[i];
      lines->step_x[i] = per_tap * smear.dx[i];
      lines->step_y[i] = per_tap * smear.dy[i];
    }
}

FW_INLINE void
place_taps (const Lines *lines, int i, int stride, int taps, int *restrict index)
{
#pragma GCC unroll 1
  for (int k = 0; k < 4 * taps; k++)
    index[k] = lines->corner[i] +
               (int) (lines->start_y[i] + (float) k * lines->step_y[i]) * stride +
               4 * (int) (lines->start_x[i] + (float) k * lines->step_x[i]);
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
wide_tents (const float *window, const int *index, int taps)
{
  const float per_tap = 1 / (float) taps;
  FwPixel     sums[4], ramps[4];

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
join_tents (const Tents *tents, float spectrum_share, FwPixel nearby)
{
  typedef int   Mask __attribute__ ((vector_size (16)));
  const FwPixel streak = (tents->red + tents->green + tents->blue) * (1 / 3.f);
  const FwPixel alphas = fw_pixel_max (fw_pixel_max (tents->red, tents->green), tents->blue);
  const FwPixel spectrum =
      __builtin_shufflevector (__builtin_shufflevector (tents->red, tents->green, 0, 5, 2, 3),
                               __builtin_shufflevector (tents->blue, alphas, 0, 1, 2, 7), 0, 1, 6,
                               7);
  const FwPixel change = streak + (spectrum - streak) * spectrum_share - nearby;
  const Mask    is_real = change * change > nearby * nearby * (ROUNDING * ROUNDING);

  return nearby + (FwPixel) ((Mask) change & is_real);
}

FW_INLINE void
smear_batch (const FwWindow *window, int x, int y, int count, FwField field, FwField smear,
             float *restrict rgba)
{
  const float *restrict pixels = window->rgba;
  const int stride = 4 * window->width;
  Lines     lines;
  int       index[BATCH][4 * MOST_TAPS];
  Tents     tents[BATCH];

  find_lines (stride, x, y, count, field, smear, &lines);
  for (int i = 0; i < count; i++)
    if (lines.taps[i] == FEW_TAPS)
      place_taps (&lines, i, stride, FEW_TAPS, index[i]);
    else if (lines.taps[i] == MORE_TAPS)
      place_taps (&lines, i, stride, MORE_TAPS, index[i]);
    else if (lines.taps[i] == MOST_TAPS)
      place_taps (&lines, i, stride, MOST_TAPS, index[i]);

  for (int i = 0; i < count; i++)
    {
      const FwVector at = { lines.x[i], lines.y[i] }, apart = { smear.dx[i], smear.dy[i] };
      const float   *origin = pixels + lines.origin[i], length = lines.length[i];

      if (lines.taps[i] == FEW_TAPS)
        tents[i] = wide_tents (pixels, index[i], FEW_TAPS);
      else if (lines.taps[i] == MORE_TAPS)
        tents[i] = wide_tents (pixels, index[i], MORE_TAPS);
      else if (lines.taps[i] == MOST_TAPS)
        tents[i] = wide_tents (pixels, index[i], MOST_TAPS);
      else if (length > 1)
        tents[i] = narrow_tents (origin, stride, at, apart, fw_pixel_load (rgba + 4 * i));
      else if (length > 0)
        tents[i] = tiny_tents (origin, stride, at, apart, length, fw_pixel_load (rgba + 4 * i));
    }

  for (int i = 0; i < count; i++)
    if (lines.length[i] > 0)
      fw_pixel_store (rgba + 4 * i, join_tents (&tents[i], smear.light[i],
                                                fw_pixel_load (pixels + lines.origin[i])));
}

void
FW_KERNEL (smear) (const FwWindow *window, int x, int y, int count, FwField field, FwField smear,
                   float *restrict rgba)
{
  for (int i = 0; i < count; i += BATCH)
    smear_batch (window, x + i, y, fw_imin (count - i, BATCH), fw_field_at (field, i, 0),
                 fw_field_at (smear, i, 0), rgba + 4 * i);
}
