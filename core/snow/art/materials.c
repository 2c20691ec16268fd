/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/art/materials.h"

/* Hues in degrees, and the least saturation and value, from 0 to 1. */
typedef struct
{
  float from, to, saturation, value;
} Gamut;

static const Gamut FOLIAGE = { 62, 168, 0.22f, 0.1f }, WATER = { 176, 232, 0.24f, 0.15f },
                   LAVA = { 0, 28, 0.85f, 0.85f }, SKY = { 175, 235, 0, 0.62f },
                   SHALLOWS = { 176, 232, 0.13f, 0.15f }, SUNLIT = { 52, 62, 0.3f, 0.4f },
                   DEEPS = { 232, 245, 0.6f, 0.3f };
/* A cloud is at least this bright, and at most this saturated. */
static const float CLOUD_VALUE = 0.88f, CLOUD_SATURATION = 0.1f;
/* Snow is at least this light, and no warmer than gray. */
static const float SNOW_LIGHTNESS = 0.86f;
/* No channel of ink is brighter than this. */
static const float INK_VALUE = 0.2f;

/* Added to the brightness that divides a tint, so that the tints of near black count for little. */
static const float FLARE = 40;
/* How much lightness counts beside tint, in telling materials apart. */
static const float LIGHTNESS_SAY = 0.45f;

/* Colors closer than this are one in a mixture, which looks at about this many texels a side. */
static const float SAME_COLOR = 0.03f;
static const int   SAMPLES = 32;

static int
brightest (FwTexel texel)
{
  return fw_imax (fw_imax (texel.red, texel.green), texel.blue);
}

static int
chroma (FwTexel texel)
{
  return brightest (texel) - fw_imin (fw_imin (texel.red, texel.green), texel.blue);
}

float
fw_texel_hue (FwTexel texel)
{
  const float per_chroma = 60 / (float) fw_imax (chroma (texel), 1);

  if (brightest (texel) == texel.red)
    return (float) (texel.green - texel.blue) * per_chroma + (texel.green < texel.blue ? 360.f : 0);
  if (brightest (texel) == texel.green)
    return 120 + (float) (texel.blue - texel.red) * per_chroma;
  return 240 + (float) (texel.red - texel.green) * per_chroma;
}

float
fw_texel_value (FwTexel texel)
{
  return (float) brightest (texel) / 255;
}

float
fw_texel_saturation (FwTexel texel)
{
  return (float) chroma (texel) / (float) fw_imax (brightest (texel), 1);
}

static bool
is_in (Gamut gamut, FwTexel texel)
{
  const float value = (float) brightest (texel);

  if (value < 255 * gamut.value || (float) chroma (texel) < gamut.saturation * value)
    return false;

  const float hue = fw_texel_hue (texel);

  return hue >= gamut.from && hue <= gamut.to;
}

bool
fw_is_ink (FwTexel texel)
{
  return (float) brightest (texel) <= 255 * INK_VALUE;
}

bool
fw_is_foliage (FwTexel texel)
{
  return is_in (FOLIAGE, texel);
}

bool
fw_is_sunlit_foliage (FwTexel texel)
{
  return is_in (SUNLIT, texel);
}

bool
fw_is_water (FwTexel texel)
{
  return is_in (WATER, texel) || is_in (DEEPS, texel);
}

bool
fw_is_blue (FwTexel texel)
{
  return is_in (SHALLOWS, texel) || is_in (DEEPS, texel);
}

bool
fw_is_snow (FwTexel texel)
{
  return fw_texel_lightness (texel) >= SNOW_LIGHTNESS && texel.blue == brightest (texel);
}

bool
fw_is_lava (FwTexel texel)
{
  return is_in (LAVA, texel);
}

bool
fw_is_sky (FwTexel texel)
{
  const float value = (float) brightest (texel);

  return is_in (SKY, texel) ||
         (value >= 255 * CLOUD_VALUE && (float) chroma (texel) <= CLOUD_SATURATION * value);
}

static FwVector
tint (FwTexel texel)
{
  const float gain = 1 / ((float) brightest (texel) + FLARE);

  return (FwVector) { gain * (float) (texel.red - texel.green),
                      gain * (0.5f * (float) (texel.red + texel.green) - texel.blue) };
}

float
fw_material_distance (FwTexel a, FwTexel b)
{
  const FwVector first = tint (a), second = tint (b);

  return sqrtf (fw_square (first.x - second.x) + fw_square (first.y - second.y) +
                fw_square (LIGHTNESS_SAY * (fw_texel_lightness (a) - fw_texel_lightness (b))));
}

void
fw_mixture_add (FwMixture *mixture, FwTexel texel)
{
  int i = 0;

  while (i < mixture->count && fw_texel_distance (mixture->colors[i], texel) > SAME_COLOR)
    i++;
  mixture->total++;
  if (i == FW_MIXTURE_COLORS) /* the rarest makes room */
    {
      i = 0;
      for (int other = 1; other < FW_MIXTURE_COLORS; other++)
        i = mixture->weights[other] < mixture->weights[i] ? other : i;
      mixture->colors[i] = texel;
      mixture->weights[i] = 0;
    }
  else if (i == mixture->count)
    {
      mixture->colors[mixture->count++] = texel;
      mixture->weights[i] = 0;
    }
  mixture->weights[i]++;
}

FwMixture
fw_mixture_of (FwBitmap bitmap)
{
  FwMixture mixture = { 0 };

  for (int y = 0; y < bitmap.height; y += 1 + (bitmap.height - 1) / SAMPLES)
    for (int x = 0; x < bitmap.width; x += 1 + (bitmap.width - 1) / SAMPLES)
      if (fw_bitmap_is_solid (bitmap, x, y))
        fw_mixture_add (&mixture, fw_bitmap_at (bitmap, x, y));
  return mixture;
}

void
fw_mixture_prune (FwMixture *mixture, float share)
{
  int kept = 0;

  for (int i = 0; i < mixture->count; i++)
    if (mixture->weights[i] >= share * mixture->total)
      {
        mixture->colors[kept] = mixture->colors[i];
        mixture->weights[kept++] = mixture->weights[i];
      }
  mixture->count = kept;
}

float
fw_mixture_distance (const FwMixture *mixture, FwTexel texel)
{
  float nearest = 1;

  for (int i = 0; i < mixture->count; i++)
    nearest = fw_min (nearest, fw_texel_distance (mixture->colors[i], texel));
  return nearest;
}

float
fw_mixture_share (const FwMixture *mixture, FwTexel texel, float within)
{
  float weight = 0;

  for (int i = 0; i < mixture->count; i++)
    if (fw_texel_distance (mixture->colors[i], texel) <= within)
      weight += mixture->weights[i];
  return weight / fw_max (mixture->total, 1);
}

FwTexel
fw_mixture_mode (const FwMixture *mixture)
{
  int best = 0;

  for (int i = 1; i < mixture->count; i++)
    best = mixture->weights[i] > mixture->weights[best] ? i : best;
  return mixture->colors[best];
}
