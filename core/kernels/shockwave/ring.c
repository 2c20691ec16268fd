/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ring: its offsets and its light.
 *
 * Across the front, t runs from -1 inside to 1 outside. The offset follows t (1 - t^2)^2, which is
 * the slope of a rounded ridge of glass. From the outside in, that glass shows a thin dark rim, a
 * crest with a sharp edge and a long tail, a band of shade, and a gleam on the side away from the
 * light. Crest and shade go all the way round, so the ring shows on any flat color.
 */

#include "kernels/planar.h"
#include "kernels/shockwave/polar.h"

/* A band of light or shade: its place and half width in t, and its strength. */
typedef struct
{
  float at, width, light;
} Band;

/* Makes the profile peak at 1. */
static const float PROFILE_GAIN = 1 / 0.28622f;

static const Band RIM = { 0.64f, 0.3f, -0.25f };
static const Band CREST = { FW_CREST, 0.62f, 0.62f }; /* the width is that of its tail */
static const Band SHADE = { -0.15f, 0.55f, -0.24f };
static const Band GLEAM = { -0.52f, 0.22f, 0.42f };

/* Added to the crest where it faces the light, and less of it opposite. */
static const float CREST_GLARE = 0.55f, CREST_BIAS = 0.3f;
/* The crest's leading edge, in t. On a thin ring it takes as many pixels as keep it smooth. */
static const float EDGE_WIDTH = 0.09f, EDGE_PIXELS = 1.75f;
/* The ridge as a whole, lit from one side. */
static const float RIDGE_LIGHT = 0.16f;

/* Light moves a color toward white, which keeps its hue, by an amount that follows its brightness,
 * which keeps the picture's contrast. Only strong light whitens black too, so that the crest shows
 * at night and nothing else is fogged. */
static const float GAIN = 1.0f, WHITE = 0.32f, DARKEST = 0.25f;
/* Stronger channels get there a little sooner, or a blue sky would pass through lavender. */
static const float TINT = 1.0f;

static inline float
profile (float t)
{
  return t * fw_bump (t) * PROFILE_GAIN;
}

static inline float
band (Band shape, float t)
{
  return shape.light * fw_bump ((t - shape.at) * (1 / shape.width));
}

/* @facing is the cosine of the angle to the light, and @sharpness 1 over the edge's width. */
static inline float
glass (float t, float facing, float sharpness)
{
  const float tail = fw_saturate (1 + (t - CREST.at) * (1 / CREST.width));
  const float edge = fw_bump (fw_max (t - CREST.at, 0) * sharpness);
  const float glare = fw_square (facing * facing) * (1 - CREST_BIAS + CREST_BIAS * facing);
  const float away = fw_square (fw_min (facing, 0));

  return tail * tail * tail * edge * (CREST.light + CREST_GLARE * glare) +
         band (RIM, t) * (1 - edge) + band (SHADE, t) + band (GLEAM, t) * away +
         RIDGE_LIGHT * profile (t) * facing;
}

/* Where the pixels of a run lie on the ring. */
typedef struct
{
  float t[FW_LONGEST_RUN], strength[FW_LONGEST_RUN];
  float inverse[FW_LONGEST_RUN]; /* of the distance */
  float facing[FW_LONGEST_RUN];
} Places;

FW_INLINE void
find_places (const FwRing *ring, int x, int y, int count, bool ragged, bool partial,
             Places *restrict places)
{
  const float    unsquash = 1 / ring->squash, per_width = 1 / ring->half_width;
  const FwVector lamp = fw_ring_turn (ring, FW_TOWARD_LIGHT);

  for (int i = 0; i < count; i++)
    {
      const FwVector turned = fw_ring_turn (ring, from_center (ring, x + i, y));
      const float    along = turned.x, across = turned.y * unsquash;
      const float    distance = fw_max (fw_length (along, across), 1e-6f);
      const float    inverse = 1 / distance;
      const FwJitter stray = ragged ? fw_ring_jitter (ring, along, across) : (FwJitter) { 1, 1 };

      places->t[i] = fw_clamp ((distance * stray.distance - ring->radius) * per_width, -1, 1);
      places->strength[i] = stray.strength * (partial ? fw_ring_arc (ring, -across * inverse) : 1);
      places->inverse[i] = inverse;
      places->facing[i] = (along * lamp.x + across * lamp.y) * inverse;
    }
}

static void
add_run (const FwRing *given, int x, int y, int count, FwField field)
{
  const FwRing ring = *given;
  const float  edge = EDGE_PIXELS * (1 / ring.half_width) * fw_max (1 / ring.squash, 1);
  const float  sharpness = 1 / fw_clamp (edge, EDGE_WIDTH, 1 - CREST.at);
  Places       at;

  if (ring.ragged)
    find_places (&ring, x, y, count, true, true, &at);
  else if (ring.arc_sharpness > 0)
    find_places (&ring, x, y, count, false, true, &at);
  else
    find_places (&ring, x, y, count, false, false, &at);

  FW_INDEPENDENT
  for (int i = 0; i < count; i++)
    {
      const FwVector outward = from_center (&ring, x + i, y);
      const float    push = ring.shift * at.strength[i] * profile (at.t[i]) * at.inverse[i];

      field.dx[i] -= push * outward.x;
      field.dy[i] -= push * outward.y;
    }
  for (int i = 0; i < count && ring.light != 0; i++)
    field.light[i] += ring.light * at.strength[i] * glass (at.t[i], at.facing[i], sharpness);
}

void
FW_KERNEL (add_ring) (const FwRing *ring, int x, int y, int count, FwField field)
{
  for (int i = 0; i < count; i += FW_LONGEST_RUN)
    add_run (ring, x + i, y, fw_imin (count - i, FW_LONGEST_RUN), fw_field_at (field, i, 0));
}

/* Each channel moves toward white by a base, plus a slope times its own value. */
static void
whiten_row (const float *restrict light, int count, FwChannels *restrict row)
{
  for (int i = 0; i < count; i++)
    {
      const float alpha = row->of[3][i], per_alpha = 1 / fw_max (alpha, 1e-6f);
      const float luma =
          fw_saturate (fw_luma (row->of[0][i], row->of[1][i], row->of[2][i]) * per_alpha);
      const float lit = fw_clamp (light[i], 0, 4);
      const float lift = lit * (GAIN * luma + WHITE * lit);
      const float whiten = lift / fw_length (1.001f - luma, lift);
      const float tint = TINT * whiten * (1 - whiten);
      const float base = whiten - tint * luma, slope = tint * per_alpha;

      for (int c = 0; c < 3; c++)
        row->of[c][i] += fw_max (alpha - row->of[c][i], 0) *
                         (base + slope * fw_max (row->of[c][i], 0));
    }
}

void
FW_KERNEL (glint) (const float *restrict light, int count, float *restrict rgba)
{
  FwChannels row;
  int        any_lit = 0, any_shaded = 0;

  for (int i = 0; i < count; i++)
    {
      any_lit |= light[i] > 0;
      any_shaded |= light[i] < 0;
    }
  if (! any_lit && ! any_shaded)
    return;

  fw_channels_split (rgba, count, &row);
  for (int i = 0; i < count && any_shaded; i++)
    for (int c = 0; c < 3; c++)
      row.of[c][i] *= 1 + fw_clamp (light[i], DARKEST - 1, 0);
  if (any_lit)
    whiten_row (light, count, &row);
  fw_channels_join (&row, count, rgba);
}
