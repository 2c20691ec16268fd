/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From sums of ink, dust and heat to colors, laid on the picture in that order. */

#include "kernels/planar.h"
#include "kernels/shockwave/polar.h"

/* Cool light has a deeper hue than the glow color, as embers are red: this much of the way from the
 * color's square to the color at no heat, and this much more for each unit. */
static const float COLD_HUE = 0.3f, WARMING = 0.3f;
/* The square of the heat adds this much to every channel, which turns the hottest light white. */
static const float WHITENING = 0.007f;
/* Faint light adds to the picture, but hides it by this much of its brightness, and strong light
 * hides it fully. Otherwise fire would be white on a bright sky and violet on a blue one. */
static const float FAINT_COVER = 0.75f;
/* Sums are cut off here, far beyond where they look any different. */
static const float MOST = 1e3f;

/* Flat tones. From these heats on: a dark outline, the deep hue, the bright hue and white. */
static const float OUTLINE_FROM = 0.42f, DEEP_FROM = 0.7f, BRIGHT_FROM = 1.9f, WHITE_FROM = 5.5f;
/* The outline's and the bright tone's multiples of the color. */
static const float OUTLINE_TONE = 0.08f, BRIGHT_TONE = 2.8f;
/* Dust shows from this depth on. It has a shadow tone, and a step lighter from each of two shines.
 */
static const float DUST_FROM = 0.6f, SHADOW_TONE = 0.35f, HALF_LIT_FROM = 0.42f, LIT_FROM = 0.72f;
/* The range of shine over which those tones blend. */
static const float TONE_BLEND = 0.05f;
/* A crisp sprite shows the highlight from this cover on. */
static const float CRISP_HIGHLIGHT_FROM = 0.3f;

/* A pixel's color becomes add + keep * itself, and so does its transparency, with nothing added. */
typedef struct
{
  float add[3][FW_TILE_WIDTH], keep[4][FW_TILE_WIDTH];
} Overlay;

/* What lies on one pixel. */
typedef struct
{
  float ink, dust, shine;
  float glow[3], glow_cover; /* premultiplied */
} Coats;

/* About 1 - exp (-@depth): the cover of so much dust, or the brightness of so much light. */
FW_INLINE float
saturation (float depth)
{
  return 1 - 1 / (1 + depth * (1 + 0.5f * depth));
}

FW_INLINE Coats
smooth_coats (const float glow[3], const FwPlanes *row, int i)
{
  const float heat = fw_clamp (row->heat[i], 0, MOST),
              warmth = fw_min (COLD_HUE + WARMING * heat, 1);
  Coats coats = { .ink = fw_clamp (row->ink[i], -1, 1),
                  .dust = saturation (fw_clamp (row->dust[i], 0, MOST)),
                  .shine = row->shine[i] / fw_max (row->dust[i], 1e-9f) };

  for (int c = 0; c < 3; c++)
    coats.glow[c] =
        saturation (heat * (glow[c] * fw_mix (fw_min (glow[c], 1), 1, warmth) + WHITENING * heat));
  coats.glow_cover = fw_brightest (coats.glow[0], coats.glow[1], coats.glow[2]);
  return coats;
}

/* 1 over how much a plane changes from one pixel to the next. */
FW_INLINE float
sharpness_at (const float *at, ptrdiff_t stride)
{
  return 2 / (1e-9f + fw_length (at[1] - at[-1], at[stride] - at[-stride]));
}

/* How much of a pixel lies above @limit. A @value of 0 never does. */
FW_INLINE float
above (float value, float limit, float sharpness, bool crisp)
{
  if (crisp)
    return value > limit ? 1 : 0;
  return fw_saturate ((value - limit) * fw_max (sharpness, 0.51f / limit) + 0.5f);
}

FW_INLINE Coats
flat_coats (const float glow[3], const FwPlanes *row, int i, bool crisp)
{
  const float heat = row->heat[i], sharp = sharpness_at (row->heat + i, row->field.stride);
  const float outline = above (heat, OUTLINE_FROM, sharp, crisp);
  const float deep = above (heat, DEEP_FROM, sharp, crisp);
  const float bright = above (heat, BRIGHT_FROM, sharp, crisp);
  const float white = above (heat, WHITE_FROM, sharp, crisp);
  const float shine = row->shine[i] / fw_max (row->dust[i], 1e-9f);
  const float steps = above (shine, HALF_LIT_FROM, 1 / TONE_BLEND, crisp) +
                      above (shine, LIT_FROM, 1 / TONE_BLEND, crisp);
  const float ink = fw_clamp (row->ink[i], -1, 1);
  Coats       coats = { .ink = crisp ? copysignf (above (fabsf (ink), 0.5f, 0, true), ink) : ink,
                        .dust = above (row->dust[i], DUST_FROM,
                                       sharpness_at (row->dust + i, row->field.stride), crisp),
                        .shine = fw_mix (SHADOW_TONE, 1, 0.5f * steps),
                        .glow_cover = outline };

  for (int c = 0; c < 3; c++)
    coats.glow[c] = (outline - deep) * OUTLINE_TONE * glow[c] * glow[c] +
                    (deep - bright) * glow[c] * fw_mix (glow[c], 1, 0.5f) +
                    (bright - white) * fw_min (BRIGHT_TONE * glow[c], 1) + white;
  return coats;
}

FW_INLINE void
fill_overlay (const FwPalette *palette, const FwPlanes *given, int count, bool flat, bool crisp,
              Overlay *restrict overlay)
{
  const FwPlanes row = *given;
  const float    glow[3] = { palette->glow.red, palette->glow.green, palette->glow.blue };
  const float    dust[3] = { palette->dust.red, palette->dust.green, palette->dust.blue };

  for (int i = 0; i < count; i++)
    {
      const Coats coats = flat ? flat_coats (glow, &row, i, crisp) : smooth_coats (glow, &row, i);
      const float bare = (1 - coats.dust) * (1 - fabsf (coats.ink));
      const float white = (1 - coats.dust) * fw_max (-coats.ink, 0);
      const float clear = 1 -
                          coats.glow_cover * (flat ? 1 : fw_mix (FAINT_COVER, 1, coats.glow_cover));

      for (int c = 0; c < 3; c++)
        {
          const float through = flat ? clear : fw_min (clear, 1 - coats.glow[c]);

          overlay->add[c][i] = coats.glow[c] +
                               through * (white + coats.dust * coats.shine * dust[c]);
          overlay->keep[c][i] = through * bare;
        }
      overlay->keep[3][i] = bare * (1 - coats.glow_cover);
    }
}

/* The highlight with nothing under it: white where it lights, and black where it shades. */
static void
draw_highlight (const float *restrict light, int count, bool crisp, float *restrict rgba)
{
  for (int i = 0; i < count; i++)
    {
      const float lit = fw_clamp (light[i], -1, 1), smooth = lit > 0 ? lit * lit : -lit;
      const float alpha = crisp ? above (smooth, CRISP_HIGHLIGHT_FROM, 0, true) : smooth;
      const float white = lit > 0 ? alpha : 0;

      fw_pixel_store (rgba + 4 * i, (FwPixel) { white, white, white, alpha });
    }
}

void
FW_KERNEL (paint_blast) (const FwPalette *palette, const FwPlanes *row, int count,
                         float *restrict rgba)
{
  Overlay    overlay;
  FwChannels pixels;

  if (palette->alone)
    draw_highlight (row->field.light, count, palette->crisp, rgba);
  if (palette->crisp)
    fill_overlay (palette, row, count, true, true, &overlay);
  else if (palette->flat)
    fill_overlay (palette, row, count, true, false, &overlay);
  else
    fill_overlay (palette, row, count, false, false, &overlay);
  fw_channels_split (rgba, count, &pixels);
  for (int i = 0; i < count; i++)
    {
      for (int c = 0; c < 3; c++)
        pixels.of[c][i] = overlay.add[c][i] + overlay.keep[c][i] * pixels.of[c][i];
      pixels.of[3][i] += (1 - overlay.keep[3][i]) * (1 - pixels.of[3][i]);
    }
  fw_channels_join (&pixels, count, rgba);
}
