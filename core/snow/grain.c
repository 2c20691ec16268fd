#include "snow/grain.h"

/* Noise finer than this, in pixels, only aliases. */
static const float FINEST = 1.7f;
/* Crystals are this part of a dent's size, and tilt the surface this much in comparison. */
static const float CRYSTAL_SIZE = 0.09f, CRYSTAL_SLOPE = 0.6f;

static FwNoise
noise_for (const FwGrain *grain, FwSeed purpose, float size)
{
  const FwVector hills = { fw_max (size, FINEST), fw_max (size, FINEST) };

  return fw_noise ((uint32_t) grain->weather->params.seed + purpose, hills,
                   (FwVector) { (float) grain->period_x, (float) grain->period_y });
}

static FwRect
placed (const FwGrain *grain)
{
  return (FwRect) { grain->rect.x - (int) grain->origin.x, grain->rect.y - (int) grain->origin.y,
                    grain->rect.width, grain->rect.height };
}

void
fw_grain_add (const FwGrain *grain, FwSeed purpose, float size, float amount, float *values)
{
  const FwNoise noise = noise_for (grain, purpose, size);

  grain->weather->kernels->add_noise (&noise, placed (grain), amount, values);
}

void
fw_grain_add_bumps (const FwGrain *grain, float size, float amount, float *const normal[2])
{
  const FwNoise dents = noise_for (grain, FW_SEED_DENTS, size);
  const FwNoise crystals = noise_for (grain, FW_SEED_CRYSTALS, CRYSTAL_SIZE * size);

  grain->weather->kernels->add_bumps (&dents, placed (grain), amount, normal[0], normal[1]);
  grain->weather->kernels->add_bumps (&crystals, placed (grain), CRYSTAL_SLOPE * amount, normal[0],
                                      normal[1]);
}
