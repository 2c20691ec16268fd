/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/art/regions.h"
#include "snow/sources/views/behind.h"

/* A sky takes this share of the picture, and of its top border. */
static const float LEAST_SKY = 0.12f, LEAST_TOP = 0.3f;
/* A part that is cut off from the top is sky if it has this share, and not a blue coat or an eye.
 */
static const float LEAST_POCKET = 0.0012f;
/* A sky that is not blue changes by less than this between neighbors, and its pockets are this near
 * to its colors. On a single tile, such a band is turf. */
static const float GRADIENT = 0.03f, POCKET_DISTANCE = 0.04f;
/* What is gray and darker than this is stone. */
static const float DARKEST_CLOUD = 0.74f;

/* A shadow lies in this lowest part of its sprite, and is darker than this. */
static const float SHADOW_HEIGHT = 0.14f, SHADOW_LIGHTNESS = 0.3f;
/* Where it is no more opaque than this, it may reach up to this part. */
static const float SHEER = 0.85f, SHEER_HEIGHT = 0.45f;

/* The region that has most of the top border, or -1 if it is too small for a sky. */
static int
find_top_region (FwBitmap bitmap, const FwRegions *regions, FwArena *scratch)
{
  int *lengths = fw_arena_new (scratch, int, regions->count), best = -1;

  for (int x = 0; x < bitmap.width; x++)
    if (regions->of[x] >= 0 && ++lengths[regions->of[x]] > (best < 0 ? 0 : lengths[best]))
      best = regions->of[x];
  return best >= 0 && (float) lengths[best] >= LEAST_TOP * (float) bitmap.width &&
                 (float) regions->all[best].area >=
                     LEAST_SKY * (float) (bitmap.width * bitmap.height) ?
             best :
             -1;
}

static const uint8_t *
find_sky (FwBitmap bitmap, FwRegionRule rule, FwArena *scratch)
{
  const FwRegions regions = fw_regions_find (bitmap, rule, scratch);
  const int top = find_top_region (bitmap, &regions, scratch), size = bitmap.width * bitmap.height;
  FwMixture colors = { 0 };

  if (top < 0 || regions.all[top].area == size)
    return NULL;
  for (int i = 0; i < size; i += 1 + size / (FW_MIXTURE_COLORS * FW_TILE_WIDTH))
    if (regions.of[i] == top)
      fw_mixture_add (&colors, fw_bitmap_at (bitmap, i % bitmap.width, i / bitmap.width));
  if (fw_is_foliage (fw_mixture_mode (&colors)) ||
      (fw_imax (bitmap.width, bitmap.height) <= FW_LARGEST_TILE &&
       ! fw_is_water (fw_mixture_mode (&colors))))
    return NULL;

  uint8_t *sky = fw_arena_new (scratch, uint8_t, size);

  for (int i = 0; i < size; i++)
    {
      const FwRegion *region = regions.of[i] < 0 ? NULL : &regions.all[regions.of[i]];

      sky[i] = region && (regions.of[i] == top ||
                          ((float) region->area >= LEAST_POCKET * (float) size &&
                           (rule.takes ||
                            fw_mixture_distance (&colors, fw_bitmap_at (bitmap, i % bitmap.width,
                                                                        i / bitmap.width)) <
                                POCKET_DISTANCE)));
    }
  return sky;
}

static bool
is_blue_or_cloud (FwTexel texel)
{
  return fw_is_sky (texel) && (fw_is_water (texel) || fw_texel_lightness (texel) >= DARKEST_CLOUD);
}

const uint8_t *
fw_backdrop_find (FwBitmap bitmap, FwArena *scratch)
{
  const uint8_t *blue =
      find_sky (bitmap, (FwRegionRule) { is_blue_or_cloud, .across_corners = true }, scratch);

  return blue ? blue : find_sky (bitmap, (FwRegionRule) { .step = GRADIENT }, scratch);
}

void
fw_art_spare_shadow (const FwArt *art, FwBitmap sprite, FwRect rect)
{
  const FwRect box = fw_bitmap_box (sprite);
  const int    foot = box.y + box.height;

  for (int x = 0; x < sprite.width; x++)
    for (int y = 0; y < sprite.height; y++)
      {
        const int first = y;
        bool      is_dark = true, is_sheer = true;

        for (FwTexel texel; (texel = fw_bitmap_at (sprite, x, y)).alpha; y++)
          {
            is_dark &= fw_texel_lightness (texel) < SHADOW_LIGHTNESS;
            is_sheer &= texel.alpha <= SHEER * UINT8_MAX;
          }
        if (is_dark && (float) (foot - first) <=
                           (is_sheer ? SHEER_HEIGHT : SHADOW_HEIGHT) * (float) box.height)
          fw_blanket_flag (art->blanket, (FwRect) { rect.x + x, rect.y + first, 1, y - first },
                           FW_SPOT_BEHIND);
      }
}
