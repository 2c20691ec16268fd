/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The thin coat of snow: where it lies, and how it is lit. */

#include "kernels/kernels.h"
#include "kernels/planar.h"

/* The coat reaches its full thickness this far above its edge, in n.d, and is this steep there. */
static const float THICKENING = 1.2f, EDGE_SLOPE = 0.9f;
/* How much of the surface's own slope shows through thin snow and through thick. */
static const float THIN_FOLLOWS = 0.5f, THICK_FOLLOWS = 0.35f;
/* The coat's shadow falls this many features from it, and is this dark. */
static const float SHADOW_LENGTH = 0.3f, SHADOW_DEPTH = 0.6f;

/* Loose grains are smaller than a pixel, and hide no more of it than this. */
static const float POWDER_OPACITY = 0.5f;

/* Light goes into snow and comes out further on, so it wraps well past where it grazes. */
static const float DARKEST_AT = -0.5f, BRIGHTEST_AT = 0.95f;
/* A rim that turns away from the viewer dims a little, which sets snow off from a white page. */
static const float RIM = 0.22f;
/* A pile's shadow takes this much of the light from the coat below it. */
static const float PILE_SHADE = 0.6f;

/* How far noise moves a frayed edge. */
static const float FRAY_DEPTH = 0.3f;
/* Powder is this dense beside the coat, less a floor that leaves gaps, and this much made of single
 * grains and of clumps. */
static const float POWDER_DENSITY = 0.6f, POWDER_GAPS = 0.1f, GRAINY = 0.6f, CLUMPY = 0.4f;

void
FW_KERNEL (cover) (const float *facing, float threshold, float wetness, int count, float *coverage)
{
  if (wetness < 1e-6f)
    for (int i = 0; i < count; i++)
      coverage[i] = facing[i] >= threshold ? 1 : 0;
  else
    for (int i = 0; i < count; i++)
      coverage[i] = fw_saturate ((facing[i] - threshold) / wetness);
}

void
FW_KERNEL (fray) (const float *restrict facing, const float *restrict grains,
                  const float *restrict clumps, FwFray how, int count, float *restrict coverage)
{
  const float per_powder = how.powder_range > 0 ? 1 / how.powder_range : 0,
              per_softness = 1 / how.softness;

  for (int i = 0; i < count; i++)
    {
      const float needed = fw_saturate (0.5f + FRAY_DEPTH * (grains[i] + clumps[i])) *
                           (1 - how.softness);
      const float coat = fw_saturate ((coverage[i] - needed) * per_softness);
      const float near = fw_saturate ((facing[i] - how.powder_from) * per_powder);
      const float powder = POWDER_OPACITY * near * near *
                           fw_saturate (POWDER_DENSITY * near - POWDER_GAPS - GRAINY * grains[i] -
                                        CLUMPY * clumps[i]);

      coverage[i] = fw_max (coat, powder);
    }
}

void
FW_KERNEL (swell) (const FwCoatPlanes *planes, float edge, FwDirection light, int count)
{
  float *restrict facing = planes->facing, *restrict x = planes->x, *restrict y = planes->y;
  const float *restrict rise_x = planes->rise_x, *restrict rise_y = planes->rise_y;

  for (int i = 0; i < count; i++)
    {
      const float above = facing[i] - edge, thick = fw_smoothstep (0, THICKENING, above);
      const float follows = fw_mix (THIN_FOLLOWS, THICK_FOLLOWS, thick),
                  steep = EDGE_SLOPE * (1 - thick);
      const float slope_x = follows * x[i] - steep * rise_x[i],
                  slope_y = follows * y[i] - steep * rise_y[i];
      const float z = 1 / sqrtf (1 + slope_x * slope_x + slope_y * slope_y);
      const float toward_light =
          fw_clamp (SHADOW_LENGTH * (rise_x[i] * light.x - rise_y[i] * light.y), 0,
                    FW_COAT_SHADOW_REACH);

      x[i] = slope_x * z;
      y[i] = -slope_y * z;
      facing[i] = SHADOW_DEPTH *
                  fw_smoothstep (0, FW_COAT_SHADOW_REACH, fw_min (above, 0) + toward_light);
    }
}

void
FW_KERNEL (light_snow) (const float *restrict x, const float *restrict y, FwDirection light,
                        int count, float *restrict tone)
{
  for (int i = 0; i < count; i++)
    {
      const float z = sqrtf (fw_max (1 - x[i] * x[i] - y[i] * y[i], 0));
      const float lambert = x[i] * light.x + y[i] * light.y + z * light.z;
      const float lit = fw_saturate ((lambert - DARKEST_AT) * (1 / (BRIGHTEST_AT - DARKEST_AT)));

      tone[i] = fw_mix (lit, fw_smoothstep (0, 1, lit), 0.5f) * (1 - RIM * fw_square (1 - z));
    }
}

static inline FwPixel
opaque (FwColor color)
{
  return (FwPixel) { color.red, color.green, color.blue, 1 };
}

/* Each layer is a mix toward snow, so together they keep a part of the picture and add snow of some
 * amount and tone. */
void
FW_KERNEL (paint) (const FwLayers *given, const FwSnowColors *palette, int count,
                   float *restrict rgba, float *restrict mask, uint8_t *restrict touched)
{
  const FwLayers layers = *given;
  const FwPixel  shade = opaque (palette->shade), brighter = opaque (palette->lit) - shade;
  const FwPixel  shadow = { palette->shadow.red, palette->shadow.green, palette->shadow.blue, 0 };
  const float    has_shadow = palette->shadow.red > 0 ? 1 : 0;
  float      kept[FW_TILE_WIDTH], dimmed[FW_TILE_WIDTH], snow[FW_TILE_WIDTH], lit[FW_TILE_WIDTH];
  FwChannels picture;

  for (int i = 0; i < count; i++)
    {
      const float alpha = layers.picture[3][i], pile = layers.pile[i], flake = layers.flakes[i];
      const float coat = layers.coverage[i] * alpha * (1 - pile);

      kept[i] = (1 - layers.coverage[i]) * (1 - pile) * (1 - flake);
      dimmed[i] = has_shadow * kept[i] * fw_max (layers.shadow[i], layers.pile_shadow[i]);
      mask[i] = coat + pile;
      snow[i] = fw_mix (mask[i], 1, flake);
      lit[i] = fw_mix (coat * layers.tone[i] * (1 - PILE_SHADE * layers.pile_shadow[i]) +
                           pile * layers.pile_tone[i],
                       1, flake);
      touched[i] = (uint8_t) ((snow[i] != 0) |
                              ((alpha != 0) & ((dimmed[i] != 0) | layers.is_graded)));
    }
  for (int c = 0; c < 4; c++)
    {
      const float *light = c < 3 && layers.light[0] ? layers.light[c] : NULL;

      for (int i = 0; i < count; i++)
        picture.of[c][i] = layers.picture[c][i] * (kept[i] - shadow[c] * dimmed[i]) +
                           (shade[c] * snow[i] + brighter[c] * lit[i]) * (light ? light[i] : 1);
      for (int i = 0; light && layers.least_flake_light > 0 && i < count; i++)
        picture.of[c][i] += layers.flakes[i] * (shade[c] + brighter[c]) *
                            fw_max (layers.least_flake_light - light[i], 0);
    }
  fw_channels_join (&picture, count, rgba);
}
