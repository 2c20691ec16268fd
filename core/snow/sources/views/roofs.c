/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/joins.h"
#include "snow/sources/views/roofs.h"
#include "snow/sources/views/thing.h"

/* A house is at least this many pixels wide and high. */
static const int SMALLEST_HOUSE = 32;
/* Its eaves lie between these parts of its height, and jut out by this part of its width. */
static const float EAVES_FROM = 0.25f, EAVES_TO = 0.84f, OVERHANG = 0.015f;
/* There it has this part of its width, with no gap. */
static const float WIDEST = 0.9f;
/* Its wall fills this part of the width down to the ground, as no trunk and no legs do, and keeps
 * this part of its own. */
static const float WALL = 0.66f, UPRIGHT = 0.94f;
/* This far down the roof, it has this part of the width. A gable has less, and is a wall. */
static const float RIDGE_HEIGHT = 0.2f, RIDGE = 0.4f;
/* Roof and wall are this far apart as materials. A roof's own shades are within that. */
static const float OTHER_MATERIAL = 0.1f, SHADES = 0.36f;
/* A highlight is this much lighter than the paint. */
static const float HIGHLIGHT = 0.08f;
/* The snow ends this part of the way down, in lobes that hang by this part of the roof's height and
 * are this many times as long. */
static const float COVERED = 0.72f, LOBE_HEIGHT = 0.13f, LOBE_LENGTH = 2.2f;
/* Its edge is shaded over this part of a lobe's height, in this tone. */
static const float EDGE_HEIGHT = 0.3f, EDGE_TONE = 0.55f;
/* The roof's drawing shows down to this tone. */
static const float DARKEST = 0.3f;

/* The clear pixels at the left or right end of a row. */
static int
inset (FwBitmap house, int y, bool right)
{
  int count = 0;

  while (count < house.width &&
         ! fw_bitmap_is_solid (house, right ? house.width - 1 - count : count, y))
    count++;
  return count;
}

/* The first row of the wall: where the outline steps in on both sides. 0 if there is none. */
static int
find_overhang (FwBitmap house)
{
  const int reach = 2 + house.height / 16;
  float     most = fw_max (OVERHANG * (float) house.width, 1);
  int       eaves = 0;

  for (int y = house.height - 2;
       (float) y >= EAVES_FROM * (float) house.height &&
       (float) fw_tile_count_solid (house, true, y) >= WALL * (float) house.width;
       y--)
    {
      const int step = fw_imin (inset (house, y, false) - inset (house, y - reach, false),
                                inset (house, y, true) - inset (house, y - reach, true));

      if ((float) y <= EAVES_TO * (float) house.height && (float) step >= most &&
          (float) fw_tile_count_solid (house, true, y - reach) >= WIDEST * (float) house.width &&
          inset (house, y, false) + inset (house, y, true) >=
              inset (house, y + reach / 2, false) + inset (house, y + reach / 2, true) - 2)
        {
          most = (float) step;
          eaves = y;
        }
    }
  return eaves;
}

/* The commonest color but ink. */
static FwTexel
paint_of (FwBitmap part)
{
  FwMixture colors = fw_mixture_of (part);

  for (int i = 0; i < colors.count; i++)
    colors.weights[i] *= ! fw_is_ink (colors.colors[i]);
  return fw_mixture_mode (&colors);
}

/* Packed rows that are 1 on the tiling: the shades of its @paint. Below a part of a sign or a
 * window, it does not go on with a highlight. */
static const uint8_t *
find_tiling (FwBitmap roof, FwTexel paint, FwArena *scratch)
{
  uint8_t *tiling = fw_arena_new (scratch, uint8_t, roof.width *roof.height);

  for (int x = 0; x < roof.width; x++)
    {
      bool has_begun = false, is_broken = false;

      for (int y = 0; y < roof.height; y++)
        {
          const FwTexel texel = fw_bitmap_at (roof, x, y);
          const bool    is_tiling =
              fw_is_body (texel) && fw_material_distance (paint, texel) < SHADES &&
              (! is_broken || fw_texel_lightness (texel) <= fw_texel_lightness (paint) + HIGHLIGHT);

          has_begun |= is_tiling;
          is_broken = has_begun && ! is_tiling;
          tiling[y * roof.width + x] = is_tiling;
        }
    }
  return tiling;
}

/* A pile on the blanket would be a second lip. A chimney keeps its own. */
static void
keep_piles_off (const FwArt *art, FwBitmap roof, FwRect rect, const uint8_t *tiling)
{
  for (int x = 0; x < roof.width; x++)
    {
      const int top = fw_bitmap_seek (roof, x, 0, true);
      int       y = top;

      while (y < roof.height && ! fw_is_body (fw_bitmap_at (roof, x, y)))
        y++;
      if (y == roof.height || tiling[y * roof.width + x])
        fw_blanket_flag (art->blanket, (FwRect) { rect.x + x, rect.y + top, 1, roof.height - top },
                         FW_SPOT_BARE);
    }
}

static void
lay_blanket (const FwArt *art, FwBitmap roof, FwRect rect, FwTexel paint)
{
  const uint8_t *tiling = find_tiling (roof, paint, art->analysis->scratch);
  const float    lobe = LOBE_HEIGHT * (float) roof.height, lit = fw_texel_lightness (paint);
  const FwNoise  waves = fw_art_noise (art, LOBE_LENGTH * lobe);

  for (int x = 0; x < roof.width; x++)
    {
      const float phase = (float) x / (LOBE_LENGTH * lobe) +
                          0.4f * fw_noise_at (&waves, (float) x, 0);
      const float across = 2 * (phase - floorf (phase)) - 1;
      const float edge = COVERED * (float) roof.height +
                         lobe * (0.6f * (1 - fw_square (across)) +
                                 0.5f * fw_noise_at (&waves, (float) x, LOBE_LENGTH * lobe));

      for (int y = 0; y < roof.height; y++)
        {
          const float reach = edge - (float) y - 0.5f;
          const float tone = fw_max (fw_art_tone (art, rect.x + x, rect.y + y, lit), DARKEST);

          if (tiling[y * roof.width + x])
            fw_spot_set (fw_blanket_at (art->blanket, rect.x + x, rect.y + y), reach,
                         COVERED * (float) roof.height, 1,
                         reach < EDGE_HEIGHT * lobe ? fw_min (tone, EDGE_TONE) : tone);
        }
    }
  fw_art_soften (art, rect);
  keep_piles_off (art, roof, rect, tiling);
}

void
fw_roof_cover (const FwArt *art, FwBitmap sprite, FwRect rect)
{
  const FwRect box = fw_bitmap_box (sprite);

  if (fw_imin (box.width, box.height) < SMALLEST_HOUSE)
    return;

  const FwBitmap house = fw_bitmap_crop (sprite, box);
  const int      eaves = find_overhang (house);

  if (! eaves ||
      (float) fw_tile_count_solid (house, true, box.height - 2) <
          UPRIGHT * (float) fw_tile_count_solid (house, true, eaves) ||
      (float) fw_tile_count_solid (house, true, (int) (RIDGE_HEIGHT * (float) eaves)) <
          RIDGE * (float) box.width)
    return;

  const FwBitmap roof = fw_bitmap_crop (house, (FwRect) { 0, 0, box.width, eaves });
  const FwTexel  paint = paint_of (roof),
                wall = paint_of (fw_bitmap_crop (house,
                                                 (FwRect) { 0, (eaves + box.height) / 2, box.width,
                                                            (box.height - eaves) / 2 }));

  if (fw_material_distance (paint, wall) >= OTHER_MATERIAL)
    lay_blanket (art, roof, (FwRect) { rect.x + box.x, rect.y + box.y, box.width, eaves }, paint);
}
