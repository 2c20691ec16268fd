/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map drawn at an explosion in place of its ring: over its square, or as a strip bent round it.
 */

#include "kernels/planar.h"
#include "kernels/shockwave/polar.h"

enum
{
  BATCH = FW_TILE_WIDTH / 2 + 8, /* a tile's row, with its margin, takes two */
};

/* A stamp has no crest, so its light follows its strength: parts stronger than its mean gleam and
 * fainter ones shade, which keeps an evenly strong texture from fogging the picture. */
static const float STAMP_LIGHT = 1.2f, STAMP_SHADE = 0.12f;

/* A texture that fades does so from this much of the way to its edge. */
static const float FADE_FROM = 0.6f;

/* Within this much of the center, where "along the radius" has no one meaning, the push eases off.
 */
static const float CALM_CENTER = 0.04f;

typedef struct
{
  float x[BATCH], y[BATCH]; /* in the ring's own axes, with its outer edge at distance 1 */
  float u[BATCH], v[BATCH]; /* in the texture, from 0 to 1 */
  float weight[BATCH];
} Places;

/* As turn_of(), but good to a hundredth of a texel on the longest strip. */
FW_INLINE float
fine_turn_of (float x, float y)
{
  const float t = (fabsf (y) - fabsf (x)) / fw_max (fabsf (y) + fabsf (x), 1e-9f), s = t * t;
  const float arctangent =
      t * (0.999866f + s * (-0.3302995f + s * (0.180141f + s * (-0.085133f + s * 0.0208351f))));
  const float quarter = 0.125f + arctangent * (float) (0.5 / FW_PI);
  const float half = x < 0 ? 0.5f - quarter : quarter;

  return y < 0 ? 1 - half : half;
}

/* Returns whether any of them counts. */
FW_INLINE bool
find_places (const FwRing *given, const FwStamp *stamp, int x, int y, int count, bool ragged,
             bool is_strip, Places *restrict places)
{
  const FwRing ring = *given;
  const float  outer = ring.radius + ring.half_width;
  const float  inner = fw_max (ring.radius - ring.half_width, 0) / outer;
  const float  per_width = 1 / fw_max (1 - inner, 1e-9f), steady = stamp->fades ? 0 : 1;
  int          any = 0;

  for (int i = 0; i < count; i++)
    {
      const FwVector turned = fw_ring_turn (&ring, from_center (&ring, x + i, y));
      const FwVector at = { turned.x / outer, turned.y / (outer * ring.squash) };
      const FwJitter stray = ragged ? fw_ring_jitter (&ring, at.x, at.y) : (FwJitter) { 1, 1 };
      const FwVector p = { at.x * stray.distance, at.y * stray.distance };
      const float    r = fw_length (p.x, p.y);
      const float    v = is_strip ? (r - inner) * per_width : 0.5f + 0.5f * p.y;
      const float    u = is_strip ? fine_turn_of (p.x, p.y) : 0.5f + 0.5f * p.x;
      const bool     inside = (v > 0) & (v < 1) & (is_strip | (fabsf (p.x) < 1));
      const float    fade = fw_smoothstep (1, FADE_FROM, is_strip ? fabsf (2 * v - 1) : r);
      const float    weight = fw_ring_arc (&ring, -p.y / fw_max (r, 1e-9f)) * stray.strength *
                           fw_max (fade, steady);

      places->x[i] = fw_clamp (p.x, -1, 1);
      places->y[i] = fw_clamp (p.y, -1, 1);
      places->u[i] = fw_saturate (u);
      places->v[i] = fw_saturate (v);
      places->weight[i] = inside ? weight : 0;
      any |= inside;
    }
  return any;
}

/* The ends of a strip join. */
FW_INLINE void
look_up (const FwStampLevel *level, const Places *places, int count, bool is_strip,
         FwChannels *restrict texels)
{
  const int width = level->width, last = width - 1, last_row = level->height - 1;
  int       left[BATCH], right[BATCH], top[BATCH], bottom[BATCH];
  float     across[BATCH], down[BATCH], packed[4 * BATCH];

  for (int i = 0; i < count; i++)
    {
      const float x = places->u[i] * (float) width - 0.5f;
      const float y = places->v[i] * (float) (last_row + 1) - 0.5f;
      const int   column = fw_floor (x), row = fw_floor (y);

      left[i] = 4 * (column < 0 ? is_strip * last : column);
      right[i] = 4 * (column >= last ? ! is_strip * last : column + 1);
      top[i] = 4 * width * fw_imax (row, 0);
      bottom[i] = 4 * width * fw_imin (row + 1, last_row);
      across[i] = x - (float) column;
      down[i] = y - (float) row;
    }
  for (int i = 0; i < count; i++)
    {
      const float  *above = level->texels + top[i], *below = level->texels + bottom[i];
      const FwPixel a = fw_pixel_load (above + left[i]), b = fw_pixel_load (above + right[i]);
      const FwPixel c = fw_pixel_load (below + left[i]), d = fw_pixel_load (below + right[i]);
      const FwPixel upper = a + (b - a) * across[i], lower = c + (d - c) * across[i];

      fw_pixel_store (packed + 4 * i, upper + (lower - upper) * down[i]);
    }
  fw_channels_split (packed, count, texels);
}

FW_INLINE void
add_texels (const FwRing *given, const FwStamp *stamp, const Places *places,
            const FwChannels *texels, int count, bool is_strip, FwField field)
{
  const FwRing ring = *given;
  const float  mean = stamp->mean, radial = stamp->is_intensity ? 1 : 0;

  FW_INDEPENDENT
  for (int i = 0; i < count; i++)
    {
      const FwVector p = { places->x[i], places->y[i] };
      const float    r = fw_max (fw_length (p.x, p.y), 1e-9f), weight = places->weight[i];
      const float    x = texels->of[0][i], y = texels->of[1][i], strength = texels->of[2][i];
      /* A strip's x runs clockwise round the ring and its y outward, and so do its offsets. */
      const FwVector drawn = is_strip ?
                                 (FwVector) { (y * p.x - x * p.y) / r, (y * p.y + x * p.x) / r } :
                                 (FwVector) { x, y };
      const float    push = -radial * strength / fw_max (r, CALM_CENTER);
      const float    along = ring.shift * weight * (push * p.x + (1 - radial) * drawn.x);
      const float    across = ring.shift * weight * (push * p.y + (1 - radial) * drawn.y) *
                           ring.squash;

      field.dx[i] += along * ring.axis.x - across * ring.axis.y;
      field.dy[i] += along * ring.axis.y + across * ring.axis.x;
      field.light[i] += ring.light * weight * strength *
                        (STAMP_LIGHT * (strength - mean) - STAMP_SHADE);
    }
}

FW_INLINE void
add_batch (const FwRing *ring, const FwStamp *stamp, const FwStampLevel *level, int x, int y,
           int count, bool is_strip, FwField field)
{
  Places     places;
  FwChannels texels;

  if (! (ring->ragged ? find_places (ring, stamp, x, y, count, true, is_strip, &places) :
                        find_places (ring, stamp, x, y, count, false, is_strip, &places)))
    return;
  look_up (level, &places, count, is_strip, &texels);
  add_texels (ring, stamp, &places, &texels, count, is_strip, field);
}

/* The first level with under two texels to a pixel, so that small stamps do not sparkle. */
static const FwStampLevel *
pick_level (const FwRing *ring, const FwStamp *stamp)
{
  const float         outer = ring->radius + ring->half_width;
  const float         width = stamp->is_strip ? (float) (2 * FW_PI) * ring->radius : 2 * outer;
  const float         height = 2 * (stamp->is_strip ? ring->half_width : outer) * ring->squash;
  const FwStampLevel *level = stamp->levels;

  while (level < stamp->levels + stamp->n_levels - 1 &&
         (float) level->width * (float) level->height > 2 * width * height)
    level++;
  return level;
}

void
FW_KERNEL (add_stamp) (const FwRing *ring, const FwStamp *stamp, int x, int y, int count,
                       FwField field)
{
  const FwStampLevel *level = pick_level (ring, stamp);

  for (int at = 0; at < count; at += BATCH)
    if (stamp->is_strip)
      add_batch (ring, stamp, level, x + at, y, fw_imin (count - at, BATCH), true,
                 fw_field_at (field, at, 0));
    else
      add_batch (ring, stamp, level, x + at, y, fw_imin (count - at, BATCH), false,
                 fw_field_at (field, at, 0));
}
