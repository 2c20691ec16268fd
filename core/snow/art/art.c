/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/analysis/weather.h"
#include "snow/art/art.h"
#include "snow/art/regions.h"
#include "snow/pixel-art/tones.h"

/* Thawing snow breaks into patches of this many rims. */
static const float PATCH_SIZE = 5;

/* A cap's edge is rounded over this part of its thickness, which counts up to so many rims. It
 * hangs lower by this part of that rounding, so that it hides the last of what it replaces. */
static const float ROUNDING = 0.2f, ROUNDEST = 8, SAG = 0.35f;
/* The art's own light and shade, blurred by this many rims, shows in it this much. */
static const float DRAWING_BLUR = 0.3f, DRAWING_GAIN = 1.6f;
/* Its edge is smoothed by this many pixels in any case, which hides the steps of the mask. */
static const float SMOOTHING = 0.8f;
/* It is brightest at the top, and has this tone at its full thickness. */
static const float FOOT_TONE = 0.8f;
/* The shades of turf show down to this tone. */
static const float DARKEST_TURF = 0.3f;
/* An outline is darker than this. */
static const float OUTLINE_LIGHTNESS = 0.2f;
/* Neighbors that differ by less are one flat color, with no blend between them. */
static const float FLAT = 0.02f;

static const float FAR = 1e4f;
/* Pixel art has no tone above the lit one. So that they still show, specks this much lighter are
 * drawn in this tone, a speck being lighter than this many of its neighbors. */
static const float SPECK = 1.04f, SPECK_TONE = 0.6f;
static const int   SPECK_NEIGHBORS = 4;
/* A step to a color this much lighter is part of the drawing. */
static const float DRAWN = 1.1f;

FwNoise
fw_art_noise (const FwArt *art, float size)
{
  return fw_noise ((uint32_t) art->analysis->params->seed + FW_SEED_WAVES,
                   (FwVector) { size, size },
                   (FwVector) { (float) art->tile_width, (float) art->tile_height });
}

FwNoise
fw_art_patches (const FwArt *art)
{
  return fw_art_noise (art, PATCH_SIZE * art->blanket->rim);
}

float
fw_patches_lead (const FwNoise *patches, int x, int y)
{
  return 0.5f + 0.5f * fw_noise_at (patches, (float) x, (float) y);
}

float
fw_art_tone (const FwArt *art, int x, int y, float lit)
{
  const float lightness = fw_texel_lightness (fw_bitmap_at (art->bitmap, x, y));
  int         darker = 0;

  for (int i = 0; i < 9 && art->analysis->params->pixel_art && lightness > SPECK * lit; i++)
    {
      const float near =
          fw_texel_lightness (fw_bitmap_at (art->bitmap, x + i % 3 - 1, y + i / 3 - 1));

      darker += near * SPECK < lightness && near * SPECK >= lit;
    }
  return darker > SPECK_NEIGHBORS ? SPECK_TONE : fw_tone_of_shade (lightness, lit);
}

bool
fw_is_outline (FwBitmap bitmap, int x, int y)
{
  return fw_texel_lightness (fw_bitmap_at (bitmap, x, y)) < OUTLINE_LIGHTNESS &&
         (! fw_bitmap_is_solid (bitmap, x, y - 1) ||
          (y + 1 < bitmap.height && ! fw_bitmap_is_solid (bitmap, x, y + 1)) ||
          (x > 0 && ! fw_bitmap_is_solid (bitmap, x - 1, y)) ||
          (x + 1 < bitmap.width && ! fw_bitmap_is_solid (bitmap, x + 1, y)));
}

/* A chamfer transform: lowers each value to its distance from the zeros. */
static void
spread_distance (FwPlane plane)
{
  for (int step = 1; step >= -1; step -= 2)
    for (int row = 0; row < plane.height; row++)
      for (int column = 0; column < plane.width; column++)
        {
          const int x = step > 0 ? column : plane.width - 1 - column,
                    y = step > 0 ? row : plane.height - 1 - row;
          float *value = &plane.values[y * plane.width + x];

          *value = fw_min (*value, 1 + fw_min (fw_plane_at (plane, x - step, y),
                                               fw_plane_at (plane, x, y - step)));
          *value = fw_min (*value, sqrtf (2) + fw_min (fw_plane_at (plane, x - 1, y - step),
                                                       fw_plane_at (plane, x + 1, y - step)));
        }
}

/* From the edge between the cap and the rest of the shape. The silhouette is no such edge. */
static FwPlane
signed_distance (FwBitmap part, const uint8_t *cap, float limit, FwArena *scratch)
{
  const FwPlane inside = fw_plane_new ((FwPlane) { .width = part.width, .height = part.height },
                                       scratch),
                outside = fw_plane_new (inside, scratch);

  for (int y = 0, i = 0; y < part.height; y++)
    for (int x = 0; x < part.width; x++, i++)
      {
        inside.values[i] = ! cap[i] && fw_bitmap_is_solid (part, x, y) ? 0 : FAR;
        outside.values[i] = cap[i] ? 0 : FAR;
      }
  spread_distance (inside);
  spread_distance (outside);
  for (int i = 0; i < fw_plane_size (inside); i++)
    inside.values[i] = fw_clamp (outside.values[i] < inside.values[i] ? inside.values[i] - 0.5f :
                                                                        0.5f - outside.values[i],
                                 -2 * limit, limit);
  return inside;
}

/* How much lighter each pixel of the cap is than its mean. */
static FwPlane
find_drawing (const FwArt *art, FwBitmap part, const uint8_t *cap)
{
  const FwPlane drawing = fw_plane_new ((FwPlane) { .width = part.width, .height = part.height },
                                        art->analysis->scratch);
  double        sum = 0, area = 1e-6;

  for (int i = 0; i < fw_plane_size (drawing); i++)
    if (cap[i])
      {
        sum += drawing.values[i] =
            fw_texel_lightness (fw_bitmap_at (part, i % part.width, i / part.width));
        area++;
      }
  for (int i = 0; i < fw_plane_size (drawing); i++)
    drawing.values[i] -= cap[i] ? (float) (sum / area) : 0;
  fw_plane_blur (drawing, DRAWING_BLUR * art->blanket->rim, art->analysis->kernels,
                 art->analysis->scratch);
  return drawing;
}

/* Whether the cap's edge runs out through the top or the bottom. It must then stay where it is, to
 * meet that of the next row of tiles. */
static bool
is_slope (FwBitmap part, const uint8_t *cap)
{
  for (int side = 0; side < 2; side++)
    for (int x = 1, y = side * (part.height - 1); x < part.width; x++)
      if (cap[y * part.width + x - 1] != cap[y * part.width + x] &&
          fw_bitmap_is_solid (part, x - 1, y) && fw_bitmap_is_solid (part, x, y))
        return true;
  return false;
}

static bool
is_drawn (FwTexel texel)
{
  return texel.alpha;
}

/* Packed rows that are true on what carries the cap. It must not spread to other shapes nearby. */
static const bool *
find_carriers (FwBitmap part, const uint8_t *cap, FwArena *scratch)
{
  const int       size = part.width * part.height;
  const FwRegions shapes =
      fw_regions_find (part, (FwRegionRule) { is_drawn, .across_corners = true }, scratch);
  bool *has_cap = fw_arena_new (scratch, bool, shapes.count);
  bool *carriers = fw_arena_new (scratch, bool, size);

  for (int i = 0; i < size; i++)
    if (cap[i] && shapes.of[i] >= 0)
      has_cap[shapes.of[i]] = true;
  for (int i = 0; i < size; i++)
    carriers[i] = shapes.of[i] >= 0 && has_cap[shapes.of[i]];
  return carriers;
}

void
fw_art_lay_cap (const FwArt *art, FwBitmap part, FwRect rect, const uint8_t *cap, float thickness,
                float notches)
{
  const FwAnalysis *analysis = art->analysis;
  const FwBlock    *mark = analysis->scratch->last;
  const bool        pixel_art = analysis->params->pixel_art;
  const float       rounding = ROUNDING * fw_min (notches, ROUNDEST * art->blanket->rim),
              sag = pixel_art ? 0 : 0.5f + SAG * rounding;
  const FwPlane reach = signed_distance (part, cap, thickness, analysis->scratch);
  const FwPlane drawing = find_drawing (art, part, cap);
  const FwPlane rounded = fw_plane_blurred (reach, rounding, analysis->kernels, analysis->scratch);

  const int rows = (art->tile_height || part.height <= FW_LARGEST_TILE) && is_slope (part, cap) ?
                       0 :
                       part.height;

  for (int y = 0, i = 0; y < rows; y++)
    for (int x = 0; x < part.width; x++, i++)
      reach.values[i] += fw_max (rounded.values[i] + 0.5f * rounding - reach.values[i], 0) *
                         fw_smoothstep (0, 2 * rounding, (float) fw_imin (x, part.width - 1 - x)) *
                         (part.texels[y * part.stride + x].alpha ? 1.f : 0);
  if (! pixel_art)
    fw_plane_blur (reach, SMOOTHING, analysis->kernels, analysis->scratch);

  const bool *carriers = find_carriers (part, cap, analysis->scratch);

  for (int y = 0; y < part.height; y++)
    for (int x = 0; x < part.width; x++)
      {
        const float here = reach.values[y * part.width + x] + sag;

        if (carriers[y * part.width + x] && ! (pixel_art && fw_is_outline (part, x, y)))
          fw_spot_set (fw_blanket_at (art->blanket, rect.x + x, rect.y + y), here, thickness, 1,
                       fw_mix (FOOT_TONE, 1, fw_saturate (here / thickness)) +
                           DRAWING_GAIN * drawing.values[y * part.width + x]);
      }
  fw_arena_release (analysis->scratch, mark);
}

/* The tip of a blade, which sticks out of the snow. */
static bool
is_loose (FwBitmap part, int x, int y)
{
  return x > 0 && x + 1 < part.width && ! fw_bitmap_is_solid (part, x - 1, y) &&
         ! fw_bitmap_is_solid (part, x + 1, y) && ! fw_bitmap_is_solid (part, x, y - 1);
}

void
fw_art_lay_turf (const FwArt *art, FwBitmap part, FwRect rect, const uint8_t *cap, float thickness,
                 float lit)
{
  if (! art->analysis->params->pixel_art)
    {
      fw_art_lay_cap (art, part, rect, cap, thickness, thickness);
      return;
    }

  const FwBlock *mark = art->analysis->scratch->last;
  const FwPlane  reach = signed_distance (part, cap, thickness, art->analysis->scratch);

  for (int y = 0, i = 0; y < part.height; y++)
    for (int x = 0; x < part.width; x++, i++)
      if (fw_bitmap_at (part, x, y).alpha && ! fw_is_outline (part, x, y) &&
          ! is_loose (part, x, y))
        fw_spot_set (fw_blanket_at (art->blanket, rect.x + x, rect.y + y), reach.values[i],
                     thickness, 1,
                     cap[i] ?
                         fw_max (fw_art_tone (art, rect.x + x, rect.y + y, lit), DARKEST_TURF) :
                         FOOT_TONE);
  fw_arena_release (art->analysis->scratch, mark);
}

static void
soften_pixel (const FwArt *art, int x, int y)
{
  const FwTexel own = fw_bitmap_at (art->bitmap, x, y);
  FwSpot       *spot = fw_blanket_at (art->blanket, x, y);

  for (int i = 0; i < FW_LENGTH (FW_SIDES); i++)
    {
      const int     dx = FW_SIDES[i].x, dy = FW_SIDES[i].y;
      const FwTexel near = fw_bitmap_at (art->bitmap, x + dx, y + dy),
                    far = fw_bitmap_at (art->bitmap, x - dx, y - dy);

      if (! near.alpha || ! far.alpha ||
          fw_blanket_at (art->blanket, x + dx, y + dy)->share < UINT8_MAX)
        continue;

      const float to_near = fw_texel_distance (own, near), to_far = fw_texel_distance (own, far);
      const int   share = (int) fw_mix (fw_blanket_at (art->blanket, x - dx, y - dy)->share ==
                                                UINT8_MAX ?
                                            UINT8_MAX - 1 :
                                            0,
                                      UINT8_MAX - 1, to_far / fw_max (to_near + to_far, FLAT));

      if (to_far > FLAT && share > spot->share &&
          to_near + to_far < fw_texel_distance (near, far) + FLAT)
        {
          *spot = *fw_blanket_at (art->blanket, x + dx, y + dy);
          spot->share = (uint8_t) share;
        }
    }
}

void
fw_art_soften (const FwArt *art, FwRect rect)
{
  for (int y = rect.y; y < rect.y + rect.height && ! art->analysis->params->pixel_art; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++)
      if (fw_blanket_at (art->blanket, x, y)->share < UINT8_MAX &&
          fw_bitmap_at (art->bitmap, x, y).alpha)
        soften_pixel (art, x, y);
}

/* Whether a clearly lighter color of the same piece beside it has got no lighter snow. */
static bool
is_lost (const FwArt *art, int x, int y)
{
  const FwInk ink = fw_ink_of_tone ((float) fw_blanket_at (art->blanket, x, y)->tone / UINT8_MAX);
  const float lightness = fw_texel_lightness (fw_bitmap_at (art->bitmap, x, y));

  for (int side = 0; side < FW_LENGTH (FW_SIDES); side++)
    {
      const int u = x + FW_SIDES[side].x, v = y + FW_SIDES[side].y;

      if (fw_texel_lightness (fw_bitmap_at (art->bitmap, u, v)) > DRAWN * lightness &&
          fw_pieces_owner (art->pieces, u, v) == fw_pieces_owner (art->pieces, x, y) &&
          fw_blanket_at (art->blanket, u, v)->share > UINT8_MAX / 2 &&
          fw_ink_of_tone ((float) fw_blanket_at (art->blanket, u, v)->tone / UINT8_MAX) == ink)
        return true;
    }
  return false;
}

void
fw_art_keep_drawing (const FwArt *art, FwRect rect)
{
  if (! art->analysis->params->pixel_art)
    return;

  const FwBlock *mark = art->analysis->scratch->last;
  const int      size = (int) fw_rect_area (rect);
  bool          *lost = fw_arena_new (art->analysis->scratch, bool, size);

  for (int y = rect.y, i = 0; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++, i++)
      lost[i] = fw_blanket_at (art->blanket, x, y)->share && is_lost (art, x, y);
  for (int y = rect.y, i = 0; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++, i++)
      if (lost[i])
        {
          uint8_t *tone = &fw_blanket_at (art->blanket, x, y)->tone;

          *tone =
              (uint8_t) (UINT8_MAX * fw_ink_tone (fw_ink_of_tone ((float) *tone / UINT8_MAX) - 1));
        }
  fw_arena_release (art->analysis->scratch, mark);
}
