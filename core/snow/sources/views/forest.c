/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/forest.h"
#include "snow/sources/views/overhead.h"

/* The air adds at least this much blue to what is far, out of 255, and leaves it this part as light
 * as the canopy. Shade is bluer too, but darker, and a highlight is yellower. */
static const int   HAZE = 25;
static const float HAZY_LIGHTNESS = 0.85f;
/* The lightest of the distance gets this tone, so that only what is near is white. It is at least
 * this much lighter than the darkest, which gets none. */
static const float FAR_TONE = 0.6f, LEAST_RANGE = 0.1f;

static int
yellowness (FwTexel texel)
{
  return texel.red + texel.green - 2 * texel.blue;
}

static bool
is_far (FwTexel texel, FwTexel canopy)
{
  return texel.blue >= canopy.blue + HAZE && yellowness (texel) < yellowness (canopy) &&
         fw_texel_lightness (texel) >= HAZY_LIGHTNESS * fw_texel_lightness (canopy) &&
         fw_is_foliage (texel);
}

static void
shade_distance (const FwArt *art, FwTexel canopy)
{
  const FwBitmap scene = art->bitmap;
  float          darkest = 1, lightest = 0;

  for (int i = 0; i < scene.width * scene.height; i++)
    if (is_far (scene.texels[i], canopy))
      {
        darkest = fw_min (darkest, fw_texel_lightness (scene.texels[i]));
        lightest = fw_max (lightest, fw_texel_lightness (scene.texels[i]));
      }
  for (int i = 0; i < scene.width * scene.height; i++)
    if (is_far (scene.texels[i], canopy))
      art->blanket->spots[i].tone =
          (uint8_t) (UINT8_MAX * FAR_TONE *
                     (1 - (lightest - fw_texel_lightness (scene.texels[i])) /
                              fw_max (lightest - darkest, LEAST_RANGE)));
}

FwTexel
fw_canopy_color (FwBitmap scene)
{
  const FwMixture top =
      fw_mixture_of (fw_bitmap_crop (scene, (FwRect) { 0, 0, scene.width, 1 + scene.height / 4 }));

  return fw_mixture_mode (&top);
}

void
fw_forest_cover (const FwArt *art)
{
  const FwRect  all = fw_bitmap_rect (art->bitmap);
  const FwTexel canopy = fw_canopy_color (art->bitmap);

  fw_overhead_cover_foliage (art, art->bitmap, all, NULL);
  fw_art_keep_drawing (art, all);
  if (fw_is_foliage (canopy))
    shade_distance (art, canopy);
}
