/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From explosions, as the user gave them, to rings at one moment. */

#include "base/noise.h"
#include "shockwave/private.h"

/* A blast slows down, but keeps this share of its mean speed, so the last frames still move. */
static const double FINAL_SPEED = 0.3;
static const double SLOWING = 2.4;

/* The steepest slope of the profile is 1 / 0.143 of its peak over the ring's width. */
static const double FOLDING_SHIFT = 0.143;
/* An implosion is steepest on its flanks, where the slope is this share of that in the middle. */
static const double FLANK_SLOPE = 0.8;

/* A ring that shifts by this much of the shorter side gets the light that "highlight" names. */
static const float FULL_LIGHT_POWER = 0.025f;
static const float MOST_LIGHT = 1.25f;

/* At turbulence 1, the front strays by this much of its half width, or of its radius if less. */
static const float RAGGED_WIDTH = 0.8f, RAGGED_RADIUS = 0.15f;
static const float RAGGED_STRENGTH = 0.75f;

/* The bulges of a ragged front: how many of the largest go round it, and how much each finer octave
 * counts beside the one before. */
typedef struct
{
  float bulges, persistence;
} Raggedness;

static const Raggedness OF_RADIUS = { 11, 0.64f }, OF_STRENGTH = { 13, 0.75f };
static const int        RAGGED_OCTAVES = 5;

/* Rings whose centers share a cell of this grid over the layer share a pattern. The odd numbers
 * keep round positions such as 0.5 off its lines. */
static const float PATTERN_CELLS = 31.7f, PATTERN_SHIFT = 0.37f;

/* An arc fades out over this many degrees at each end, or this share of its half if less. */
static const double ARC_FADE = 20, ARC_FADE_SHARE = 0.7;

/* In pixels. A ring that is thinner is not drawn. */
static const float THINNEST = 1e-3f;

static void
fill_ragged (float *steps, uint32_t seed, Raggedness kind)
{
  float total = 0, weight = 1;

  for (int octave = 0; octave < RAGGED_OCTAVES; octave++)
    {
      const float   size = FW_RAGGED_STEPS / kind.bulges / (float) (1 << octave);
      const FwNoise noise = fw_noise (fw_hash (seed, octave, 0), (FwVector) { size, 1 },
                                      (FwVector) { FW_RAGGED_STEPS, 0 });

      for (int i = 0; i < FW_RAGGED_STEPS; i++)
        steps[i] += weight * fw_noise_at (&noise, (float) i, 0.5f);
      total += weight * weight;
      weight *= kind.persistence;
    }
  for (int i = 0; i < FW_RAGGED_STEPS; i++)
    steps[i] = tanhf (steps[i] / sqrtf (total));
  steps[FW_RAGGED_STEPS] = steps[0];
}

static const FwRagged *
make_ragged (FwShockwave *shockwave)
{
  const uint32_t seed = (uint32_t) shockwave->params.seed;
  FwRagged      *ragged = fw_arena_new (&shockwave->memory, FwRagged, 1);

  fill_ragged (ragged->radius, fw_hash (seed, 1, 0), OF_RADIUS);
  fill_ragged (ragged->strength, fw_hash (seed, 2, 0), OF_STRENGTH);
  return ragged;
}

/* Each explosion has its own pattern. That follows from where it is, not from its place in the
 * list, and coarsely, so that a small preview picks the same. */
static void
roughen (FwBlast *blast, const FwShockwave *shockwave, const FwRagged *ragged)
{
  FwRing        *ring = &blast->ring;
  const float    turbulence = (float) shockwave->params.turbulence;
  const uint32_t seed = (uint32_t) shockwave->params.seed;
  const int      x =
      fw_floor (ring->center.x / (float) shockwave->width * PATTERN_CELLS + PATTERN_SHIFT);
  const int y =
      fw_floor (ring->center.y / (float) shockwave->height * PATTERN_CELLS + PATTERN_SHIFT);

  blast->seed = fw_hash (seed, x, y);
  ring->ragged = ragged;
  ring->phase = FW_RAGGED_STEPS * fw_random (seed, x, y);
  ring->ragged_radius = turbulence *
                        fw_min (RAGGED_RADIUS, RAGGED_WIDTH * ring->half_width / ring->radius);
  ring->ragged_strength = turbulence * RAGGED_STRENGTH;
}

static void
cut_to_arc (FwRing *ring, double degrees)
{
  const double half = degrees / 2,
               fade = fmin (fmin (ARC_FADE, ARC_FADE_SHARE * half), 361 - degrees);

  if (degrees >= 360)
    return;
  ring->arc_end = fw_unit_vector (half).x;
  ring->arc_sharpness = 1 / (fw_unit_vector (half - fade).x - ring->arc_end);
}

/* Returns false if the explosion has not begun or has nothing to show. */
static bool
place (const FwShockwave *shockwave, const FwExplosion *explosion, FwBlast *blast)
{
  const FwShockwaveParams *params = &shockwave->params;
  const double             side = fw_imin (shockwave->width, shockwave->height);
  const double             delay = explosion->delay.value;
  const double             width = fw_measure_pixels (explosion->width, side);

  if (params->progress <= delay || width < THINNEST)
    return false;

  const double age = (params->progress - delay) / (1 - delay), life = 1 - params->fade * age;
  const double grown = FINAL_SPEED * age + (1 - FINAL_SPEED) * (1 - pow (1 - age, SLOWING));
  const double radius = fw_measure_pixels (explosion->radius, side) * grown;
  const double youth = fmin (1, 2 * radius / width);
  const double strength = explosion->strength.value * youth * life;
  const float  felt = (float) (params->power * strength) / FULL_LIGHT_POWER;
  /* A normal map keeps its mask where the light would be. */
  const float highlight = fw_renders_normals (params) ? 0 : (float) params->highlight;

  *blast = (FwBlast) { .age = (float) age, .life = (float) life };
  blast->ring = (FwRing) {
    .center = { (float) fw_measure_pixels (explosion->x, shockwave->width),
                (float) fw_measure_pixels (explosion->y, shockwave->height) },
    .axis = fw_unit_vector (explosion->angle.value),
    .squash = (float) explosion->squash.value,
    .radius = (float) radius,
    .half_width = (float) (youth * width / 2),
    .shift = (float) (shockwave->unit * strength),
    /* The root keeps young and fading rings in sight. */
    .light = 2 * highlight * copysignf (fw_min (sqrtf (fabsf (felt)), MOST_LIGHT), felt),
  };
  cut_to_arc (&blast->ring, explosion->arc.value);
  return blast->ring.half_width >= THINNEST && strength != 0;
}

static FwRect
box_round (const FwRing *ring, float outer, bool square)
{
  const float cosine = fabsf (ring->axis.x), sine = fabsf (ring->axis.y);
  const float x = 1 + outer * (square ? cosine + sine * ring->squash :
                                        fw_length (cosine, sine * ring->squash));
  const float y = 1 + outer * (square ? sine + cosine * ring->squash :
                                        fw_length (sine, cosine * ring->squash));

  return fw_rect_around (ring->center.x - x, ring->center.y - y, ring->center.x + x,
                         ring->center.y + y);
}

static bool
draws_squares (const FwShockwave *shockwave)
{
  return shockwave->stamp.n_levels > 0 && shockwave->params.map_use == FW_MAP_STAMP;
}

float
fw_ring_inner (const FwRing *ring)
{
  return (ring->radius - ring->half_width) / (1 + ring->ragged_radius);
}

float
fw_ring_outer (const FwRing *ring)
{
  return (ring->radius + ring->half_width) / (1 - ring->ragged_radius);
}

void
fw_rings_place (FwShockwave *shockwave, const FwExplosion *explosions, int count)
{
  const FwShockwaveParams *params = &shockwave->params;
  const bool               has_blasts = fw_blasts_wanted (params);
  const FwRagged *ragged = params->turbulence > 0 || has_blasts ? make_ragged (shockwave) : NULL;

  shockwave->rings = fw_arena_new (&shockwave->memory, FwRing, count);
  shockwave->boxes = fw_arena_new (&shockwave->memory, FwRect, count);
  shockwave->blasts = fw_arena_new (&shockwave->memory, FwBlast, has_blasts ? count : 0);
  for (int i = 0; i < count; i++)
    {
      FwBlast blast;

      if (! place (shockwave, &explosions[i], &blast))
        continue;
      roughen (&blast, shockwave, ragged);
      if (has_blasts)
        {
          fw_blast_lay_out (&blast, shockwave, &explosions[i]);
          shockwave->blasts[shockwave->n_blasts++] = blast;
        }
      if (blast.ring.shift == 0)
        continue;
      if (params->turbulence == 0)
        blast.ring.ragged = NULL;
      shockwave->rings[shockwave->n_rings] = blast.ring;
      shockwave->boxes[shockwave->n_rings++] = box_round (&blast.ring, fw_ring_outer (&blast.ring),
                                                          draws_squares (shockwave));
    }
}

FwShockwave
fw_rings_near (const FwShockwave *shockwave, FwRect rect, FwArena *scratch)
{
  FwShockwave view = *shockwave;

  view.rings = fw_arena_reserve (scratch, (size_t) shockwave->n_rings, sizeof (FwRing));
  view.boxes = fw_arena_reserve (scratch, (size_t) shockwave->n_rings, sizeof (FwRect));
  view.blasts = fw_arena_reserve (scratch, (size_t) shockwave->n_blasts, sizeof (FwBlast));
  view.n_rings = view.n_blasts = 0;
  for (int i = 0; i < shockwave->n_rings; i++)
    if (fw_rect_area (fw_rect_intersect (shockwave->boxes[i], rect)))
      {
        view.rings[view.n_rings] = shockwave->rings[i];
        view.boxes[view.n_rings++] = shockwave->boxes[i];
      }
  for (int i = 0; i < shockwave->n_blasts; i++)
    if (fw_blast_reaches (&shockwave->blasts[i], 0, FW_N_LAYERS - 1, rect))
      view.blasts[view.n_blasts++] = shockwave->blasts[i];
  return view;
}

FwRect
fw_ring_cover (const FwShockwave *shockwave, int index, FwRect rect)
{
  const FwRect  cover = fw_rect_intersect (shockwave->boxes[index], rect);
  const FwRing *ring = &shockwave->rings[index];

  if (! fw_rect_area (cover) || draws_squares (shockwave) ||
      fw_band_meets (ring, fw_ring_inner (ring), fw_ring_outer (ring), cover))
    return cover;
  return (FwRect) { 0 };
}

bool
fw_explosion_folds (const FwExplosion *explosion, double power, int width, int height)
{
  const double side = fw_imin (width, height), shift = power * side * explosion->strength.value;

  return (shift < 0 ? -FLANK_SLOPE * shift : shift) >
         FOLDING_SHIFT * fw_measure_pixels (explosion->width, side);
}
