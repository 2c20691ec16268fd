/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ripples that follow the front, and the mask of all that is bent. */

#include "kernels/shockwave/polar.h"

/* A ripple's shift over its length, beside the ring's shift over its width. */
static const float STEEPNESS = 0.75f;
/* The first waves are longer than the mean by this share, and the last shorter. */
static const float CHIRP = 0.3f;
/* The last wave is weaker by this share. The train starts and ends over this much of a wave. */
static const float DECAY = 0.45f, ONSET = 0.6f;

/* Slopes are lit on one side and shaded on the other, and troughs are dark. */
static const float SLOPE_LIGHT = 0.4f, TROUGH_SHADE = 0.16f;
/* A crest glints all round, and more toward the lamp and away from it, where the glint slides this
 * much of a wave down the slope. */
static const float GLINT = 0.35f, GLARE = 1.0f, GLINT_SHIFT = 0.18f;

/* A sine of period 1, to a thousandth: a parabola, blended with its square. */
FW_INLINE float
wave (float phase)
{
  const float t = 2 * (phase - (float) fw_floor (phase)) - 1, arch = 4 * t * (fabsf (t) - 1);

  return arch * (0.775f + 0.225f * fabsf (arch));
}

/* The light on a wave at @phase, where @facing is the cosine of the angle to the lamp. */
FW_INLINE float
water (float phase, float slope, float facing)
{
  const float near_crest = fw_max (wave (phase + 0.25f + GLINT_SHIFT * facing), 0);

  return SLOPE_LIGHT * slope * facing + TROUGH_SHADE * (wave (phase + 0.25f) - 1) +
         fw_square (fw_square (fw_square (near_crest))) * (GLINT + GLARE * facing * facing);
}

void
FW_KERNEL (add_ripples) (const FwBlast *given, int x, int y, int count, const FwPlanes *row)
{
  const FwBlast  blast = *given;
  const FwLayer  layer = blast.layers[FW_LAYER_RIPPLES];
  const FwField  out = row->field;
  const FwRing  *ring = &blast.ring;
  const FwVector lamp = fw_ring_turn (ring, FW_TOWARD_LIGHT);
  const float    per_train = 1 / (layer.amount * layer.size);
  const float    shift = STEEPNESS * ring->shift * layer.size / (2 * ring->half_width);
  PolarRun       run;

  find_polar (ring, x, y, count, &run);
  FW_INDEPENDENT
  for (int i = 0; i < count; i++)
    {
      const Polar at = polar_at (&run, i);
      const float back = fw_saturate ((ring->radius - ragged_distance (ring, at)) * per_train);
      const float phase = layer.amount * back * fw_mix (1 - CHIRP, 1, back), slope = -wave (phase);
      const float ends = fw_min (fw_min (phase, layer.amount - phase),
                                 at.distance * (1 / layer.size));
      const float strength = within (&layer, at.distance) * at.arc *
                             fw_smoothstep (0, ONSET, ends) * (1 - DECAY * back);
      const float push = shift * strength * slope * (1 / at.distance);

      out.dx[i] -= push * at.from_center.x;
      out.dy[i] -= push * at.from_center.y;
      out.light[i] += ring->light * strength *
                      water (phase, slope, at.heading.x * lamp.x + at.heading.y * lamp.y);
    }
}

void
FW_KERNEL (add_mask) (const FwBlast *given, int x, int y, int count, const FwPlanes *row)
{
  const FwBlast blast = *given;
  const FwLayer layer = blast.layers[FW_LAYER_MASK];
  const FwRing *ring = &blast.ring;
  const FwLayer ripples = blast.layers[FW_LAYER_RIPPLES];
  const float   inner = ring->radius - fw_max (ring->half_width, ripples.amount * ripples.size);
  float        *mask = row->field.light;
  PolarRun      run;

  find_polar (ring, x, y, count, &run);
  for (int i = 0; i < count; i++)
    {
      const Polar at = polar_at (&run, i);
      const float distance = ragged_distance (ring, at);
      const float inside = fw_min (ring->radius + ring->half_width - distance, distance - inner);

      mask[i] += within (&layer, at.distance) * at.arc * fw_smoothstep (0, layer.size, inside);
    }
}
