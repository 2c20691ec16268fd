/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "imgproc/source.h"
#include "snow/art/chill.h"

/* At full chill a color loses this much of its saturation, and green this much more. */
static const float FADE = 0.5f, GREEN_FADE = 0.35f;
/* It is then lit by light of this color. */
static const FwColor COLD_LIGHT = { 0.8f, 0.98f, 1.35f };
/* Fire, lava and gold keep their color. They have much red, and little blue beside it. */
static const FwRamp GLOW_RED = { 0.5f, 0.7f }, GLOW_PURITY = { 0.8f, 0.9f };
/* In finding the nearest color of a palette, lightness counts this much more, or shading is lost.
 */
static const float KEEP_LIGHTNESS = 6;

static int
compare_colors (const void *a, const void *b)
{
  const FwColor *first = a, *second = b;
  const float    order = first->red != second->red     ? first->red - second->red :
                         first->green != second->green ? first->green - second->green :
                                                         first->blue - second->blue;

  return (order > 0) - (order < 0);
}

static const FwColor *
look_up (const FwArtPalette *palette, FwColor color)
{
  return bsearch (&color, palette->colors, (size_t) palette->count, sizeof color, compare_colors);
}

void
fw_art_palette_read (FwArtPalette *palette, const FwSource *picture, const FwKernels *kernels,
                     FwArena *scratch)
{
  float *rgba = fw_arena_new (scratch, float, 4 * FW_TILE_WIDTH * FW_TILE_HEIGHT);

  palette->count = 0;
  for (FwRect tile = { 0 }; fw_rect_next_part ((FwRect) { 0, 0, picture->width, picture->height },
                                               FW_TILE_WIDTH, FW_TILE_HEIGHT, &tile);)
    {
      fw_source_read (picture, tile, FW_EDGES_CLAMP, FW_EDGES_CLAMP, kernels, scratch, rgba);
      for (const float *pixel = rgba; pixel < rgba + 4 * fw_rect_area (tile); pixel += 4)
        {
          const FwColor color = { pixel[0], pixel[1], pixel[2] };

          if (pixel[3] < 1 || look_up (palette, color))
            continue;
          if (palette->count == FW_PALETTE_COLORS)
            {
              palette->count = 0;
              return;
            }
          palette->colors[palette->count++] = color;
          qsort (palette->colors, (size_t) palette->count, sizeof color, compare_colors);
        }
    }
}

static FwColor
grade (FwColor color, float amount)
{
  const float gray = fw_luma (color.red, color.green, color.blue);
  const float greenness = fw_saturate (2 * (color.green - fw_max (color.red, color.blue)) /
                                       fw_max (color.green, 1e-6f));
  const float glow = fw_ramp (GLOW_RED, color.red) *
                     fw_ramp (GLOW_PURITY, 1 - color.blue / fw_max (color.red, 1e-6f));

  amount *= 1 - glow * (1 - greenness);

  const float fade = amount * (FADE + GREEN_FADE * greenness);

  return (FwColor) { fw_mix (color.red, gray, fade) * fw_mix (1, COLD_LIGHT.red, amount),
                     fw_mix (color.green, gray, fade) * fw_mix (1, COLD_LIGHT.green, amount),
                     fw_min (fw_mix (color.blue, gray, fade) * fw_mix (1, COLD_LIGHT.blue, amount),
                             fw_max (color.blue, 1)) };
}

static float
seen_apart (float a, float b)
{
  return fw_square (sqrtf (fw_max (a, 0)) - sqrtf (fw_max (b, 0)));
}

static bool
is_green (FwColor color)
{
  return color.green > fw_max (color.red, color.blue);
}

void
fw_chill_prepare (FwChill *chill, const FwArtPalette *palette, float amount)
{
  chill->amount = amount;
  chill->palette = palette;
  for (int i = 0; i < palette->count; i++)
    {
      const FwColor wanted = grade (palette->colors[i], amount);
      float         nearest = INFINITY;

      for (const FwColor *color = palette->colors; color < palette->colors + palette->count;
           color++)
        {
          const float distance =
              seen_apart (color->red, wanted.red) + seen_apart (color->green, wanted.green) +
              seen_apart (color->blue, wanted.blue) +
              KEEP_LIGHTNESS * seen_apart (fw_luma (color->red, color->green, color->blue),
                                           fw_luma (wanted.red, wanted.green, wanted.blue));

          /* A green may well be the nearest to a faded brown, but it reads as summer. */
          if (distance <= nearest && is_green (*color) <= is_green (palette->colors[i]))
            {
              nearest = distance;
              chill->chilled[i] = *color;
            }
        }
    }
}

void
fw_chill_pixel (const FwChill *chill, float *rgba)
{
  FwColor        color = { rgba[0], rgba[1], rgba[2] };
  const FwColor *entry = rgba[3] >= 1 ? look_up (chill->palette, color) : NULL;

  color = entry ? chill->chilled[entry - chill->palette->colors] : grade (color, chill->amount);
  memcpy (rgba, &color, sizeof color);
}
