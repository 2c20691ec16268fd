/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The layers of a blast at one moment: how strong and large each is.
 */

#include "shockwave/private.h"

/* Turbulence has turned light into fire, and vapor into billows, by this value. */
static const float FULLY_WILD = 0.5f;
/* Keeps the noise of a very fat or thin ring at a size that reads as fire and dust. */
static const float FATTEST = 2, SLENDEREST = 24;
/* The core bursts out well before the ring has grown: 1 - (1 - age) to this power. */
static const float BURST = 11;
/* Flash and rays are at full brightness from this value on, and then only grow. */
static const float FULLY_BRIGHT = 0.3f;

/* A ripple's length in half widths of the ring, and the most that all take of its radius. */
static const float RIPPLE_LENGTH = 1.3f, RIPPLES_SHARE = 1.1f;
/* The soft rim of a normal map's mask, in half widths. Offsets there are under a tenth. */
static const float MASK_RIM = 0.08f;

/* In radii of the burst: a quarter of the longest streak, and where the streaks begin and end. */
static const float STREAK_STEP = 0.05f, STREAKS_FROM = 0.2f, STREAKS_TO = 2.4f;
/* Likewise the fireball, the rays at the least and most, and the tips of the speed lines. */
static const float CORE = 0.62f, SHORTEST_RAYS = 0.6f, LONGEST_RAYS = 2;
static const float LINES_FROM = 1.05f, LINES_SPREAD = 0.7f;
/* The flash lights the air this many times as far as its core. */
static const float HALO = 3;
/* The flash keeps its strength down to the one life, and is gone at the other. */
static const float FLASH_WANES = 0.6f, FLASH_ENDS = 0.08f;

/* In half widths, how far the glow reaches behind the front and ahead of it. */
static const float GLOW_BEHIND = 3, GLOW_AHEAD = 2;
/* Likewise the dust, and how much further it may stand out where the ring lies on the ground. */
static const float DUST_BEHIND = 2.6f, DUST_AHEAD = 1, DUST_STANDING = 1.6f;
/* Dust spreads by this much as it fades, and keeps its density down to this life. */
static const float DUST_SPREAD = 0.5f, DUST_WANES = 0.62f;
/* In radii of the front, where sparks may be. */
static const float SPARKS_FROM = 0.3f, SPARKS_TO = 1.7f;

/* The soft layers are sampled at least this often over their size, which resolves their finest
 * noise and the line of the glow. */
static const float SAMPLES[FW_N_LAYERS] = {
  [FW_LAYER_FLASH] = 80, [FW_LAYER_GLOW] = 36, [FW_LAYER_DUST] = 32
};

bool
fw_blasts_paint (const FwShockwaveParams *params)
{
  return params->flash > 0 || params->glow > 0 || params->dust > 0 || params->sparks > 0 ||
         params->rays > 0 || params->speed_lines > 0;
}

bool
fw_blasts_wanted (const FwShockwaveParams *params)
{
  return fw_blasts_paint (params) || params->streaks > 0 || params->ripples > 0 ||
         fw_renders_normals (params);
}

/* A layer from @inner to @outer as the ragged front counts them. */
static FwLayer
ragged_layer (const FwRing *ring, float amount, float size, float inner, float outer)
{
  return (FwLayer) { amount, size, inner / (inner > 0 ? 1 + ring->ragged_radius : 1),
                     outer / (1 - ring->ragged_radius), 1 };
}

static void
lay_out_bends (FwBlast *blast, const FwShockwave *shockwave, float vigor, float burst)
{
  const FwShockwaveParams *params = &shockwave->params;
  const FwRing            *ring = &blast->ring;
  const float              ripples = ring->shift != 0 ? (float) params->ripples : 0;
  const float              wavelength = fw_min (RIPPLE_LENGTH * ring->half_width,
                                                RIPPLES_SHARE * ring->radius / fw_max (ripples, 1));
  const float              streaks = (float) params->streaks * vigor * blast->life;
  const float              inner = ring->radius - fw_max (ring->half_width, ripples * wavelength);

  blast->layers[FW_LAYER_RIPPLES] = ragged_layer (ring, ripples, wavelength, inner, ring->radius);
  if (params->render == FW_SHOCKWAVE_PICTURE)
    blast->layers[FW_LAYER_STREAKS] = (FwLayer) { streaks, STREAK_STEP * streaks * burst,
                                                  STREAKS_FROM * burst, STREAKS_TO * burst, 1 };
  if (fw_renders_normals (params) && ring->shift != 0 && ! shockwave->stamp.n_levels)
    blast->layers[FW_LAYER_MASK] = ragged_layer (ring, 1, MASK_RIM * ring->half_width, inner,
                                                 ring->radius + ring->half_width);
}

static void
lay_out_core (FwBlast *blast, const FwShockwaveParams *params, float vigor, float burst)
{
  const float life = blast->life, flash = (float) params->flash, rays = (float) params->rays;
  const float core = CORE * burst * sqrtf (flash);
  const float spikes = burst * fw_mix (SHORTEST_RAYS, LONGEST_RAYS, rays) * sqrtf (life);

  blast->layers[FW_LAYER_FLASH] = (FwLayer) { vigor * fw_min (flash / FULLY_BRIGHT, 1) *
                                                  fw_smoothstep (FLASH_ENDS, FLASH_WANES, life),
                                              core, 0, HALO * core, 1 };
  blast->layers[FW_LAYER_RAYS] = (FwLayer) { vigor * fw_min (rays / FULLY_BRIGHT, 1) * life, spikes,
                                             0, spikes, 1 };
  blast->layers[FW_LAYER_SPEED_LINES] = (FwLayer) { vigor * (float) params->speed_lines * life,
                                                    LINES_SPREAD * burst, LINES_FROM * burst,
                                                    INFINITY, 1 };
}

static void
lay_out_front (FwBlast *blast, const FwShockwaveParams *params, float vigor)
{
  const FwRing *ring = &blast->ring;
  const float   front = blast->front, life = blast->life, half = ring->half_width;
  const float   billow = half * (1 + DUST_SPREAD * (1 - life));
  const float   standing = DUST_STANDING * blast->wildness * fw_max (1 / ring->squash - 1, 0);

  blast->layers[FW_LAYER_GLOW] =
      ragged_layer (ring, vigor * (float) params->glow * life * sqrtf (life), half,
                    front - GLOW_BEHIND * half, front + GLOW_AHEAD * half);
  blast->layers[FW_LAYER_DUST] =
      ragged_layer (ring,
                    vigor * (float) params->dust * fw_square (fw_smoothstep (0, DUST_WANES, life)),
                    billow, front - billow * (DUST_BEHIND + standing),
                    front + billow * (DUST_AHEAD + standing));
  blast->layers[FW_LAYER_SPARKS] = (FwLayer) { vigor * (float) params->sparks * sqrtf (life),
                                               SPARKS_TO * front, SPARKS_FROM * front,
                                               SPARKS_TO * front, 1 };
}

void
fw_blast_lay_out (FwBlast *blast, const FwShockwave *shockwave, const FwExplosion *explosion)
{
  const FwShockwaveParams *params = &shockwave->params;
  const double             side = fw_imin (shockwave->width, shockwave->height);
  const float              radius = (float) fw_measure_pixels (explosion->radius, side);
  const float half_width = fw_min ((float) fw_measure_pixels (explosion->width, side) / 2, radius);
  const float burst = (radius + FW_CREST * half_width) * (1 - powf (1 - blast->age, BURST));
  const float vigor = fw_min (fabsf ((float) explosion->strength.value), 1);

  blast->front = blast->ring.radius + FW_CREST * blast->ring.half_width;
  blast->slenderness = fw_clamp (radius / half_width, FATTEST, SLENDEREST);
  blast->wildness = fw_min ((float) params->turbulence / FULLY_WILD, 1);
  blast->crisp = params->sampler == FW_SAMPLER_NEAREST;
  lay_out_bends (blast, shockwave, vigor, burst);
  if (fw_shockwave_renders_map (params->render))
    return;
  lay_out_core (blast, params, vigor, burst);
  lay_out_front (blast, params, vigor);
  for (FwLayerName name = FW_LAYER_FLASH; name <= FW_LAYER_DUST; name++)
    {
      FwLayer    *layer = &blast->layers[name];
      const float spacing = layer->size * fw_min (blast->ring.squash, 1) / SAMPLES[name];

      while (layer->coarseness < FW_COARSEST && spacing >= (float) (2 * layer->coarseness))
        layer->coarseness *= 2;
    }
}
