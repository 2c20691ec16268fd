/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The heat of a blast: the flash at its core, and the glow along its front. Each is a blend of a
 * smooth look and a wild one. Lengths are in units of the layer's size. */

#include "kernels/shockwave/clouds.h"
#include "kernels/shockwave/polar.h"

/* Behind an arc, the core shrinks to this, which leaves a cone. */
static const float CORE_BEHIND = 0.25f;
/* The smooth flash falls with the square of the distance, from a white disc of this radius. */
static const float FLARE_HEAT = 1.6f, FLARE_RADIUS = 0.11f, FLARE_END = 2;
/* The air round it glows, and both are brighter by this much in the first moments. */
static const float HALO_HEAT = 0.6f, DETONATION = 5;

/* The fireball: puffs across its radius, how far they stand out, and how fast its edge closes. */
static const float BALL_GRAIN = 1.5f, BALL_LUMPS = 0.24f, BALL_EDGE = 7;
/* No puff stands out further. */
static const float BALL_END = 1.3f;
/* Its temperature, about 1 in the middle: at the rim, on a puff's top, and lost as it fades. */
static const float RIM_WARMTH = 0.07f, PUFF_WARMTH = 0.2f, COOLING = 0.85f;
/* Heat for each unit of temperature and of its cube: the red embers and the white middle. */
static const float EMBER_HEAT = 1.2f, BLAZE_HEAT = 20;
/* Smoke fills the ball, and shows where it has cooled. It is this dark beside the dust. */
static const float SOOT_DEPTH = 5, SOOT_SHINE = 0.35f;

/* The noise of the front: its grain round the ring and across it, and its drift in a blast's life.
 */
static const float ROUND_GRAIN = 1.3f, ACROSS_GRAIN = 0.8f, DRIFT = 1.5f;
/* How far an octave bends the next into tongues, and what that one counts beside it. */
static const float LICK = 0.27f, FINER_NOISE = 0.55f;

/* The line of the front, smooth and wild: its half width, and how much the noise flickers it. */
static const float LINE_WIDTH[2] = { 0.055f, 0.1f }, FLICKER[2] = { 0.2f, 0.8f };
/* Flicker darkens more of the line than it brightens. */
static const float GUST_BIAS = 0.25f;
/* It is never thinner than this many pixels, but dims. A wild one strays by this much. */
static const float LINE_PIXELS = 0.8f, LINE_STRAY = 0.2f;
/* The heat of its core, of its shoulders and of the haze round it, and how narrow that haze is. */
static const float LINE_HEAT = 13, SHOULDER_HEAT = 1.1f, HAZE_HEAT = 0.3f, HAZE_FALL = 3;

/* What trails the line ends this far behind it. */
static const float TAIL = 1.9f;
/* A smooth front trails a veil, with filaments where the noise passes through 0. */
static const float VEIL_HEAT = 1.1f, FILAMENT_HEAT = 2.2f, FILAMENT_WIDTH = 0.1f;
/* A wild one trails flames: how uneven their lengths are, and how much is cut from each. */
static const float FLAME_HEAT = 6, FLAME_SPREAD = 0.75f, FLAME_CUT = 0.3f;

FW_INLINE float
flare (float radius)
{
  return FLARE_HEAT * fw_square (fw_saturate (1 - radius * (1 / FLARE_END))) /
         (FLARE_RADIUS * FLARE_RADIUS + radius * radius);
}

/* Without @wild, the costly noise is left out. */
FW_INLINE void
add_flash (const FwBlast *given, int x, int y, int count, const FwPlanes *row, bool wild)
{
  const FwBlast  blast = *given;
  const FwLayer  layer = blast.layers[FW_LAYER_FLASH];
  const FwPlanes out = *row;
  const float    per_size = 1 / layer.size,
              brightness = blast.life * blast.life + DETONATION * cube (cube (1 - blast.age));
  PolarRun run;
  PuffRun  ball;

  find_polar (&blast.ring, x, y, count, &run);
  if (wild)
    draw_billows (blast.seed, &run, count, BALL_GRAIN * per_size, blast.age, &ball);
  FW_INDEPENDENT
  for (int i = 0; i < count; i++)
    {
      const Polar at = polar_at (&run, i);
      const float amount = within (&layer, at.distance) * layer.amount;
      const float radius = at.distance * per_size / fw_mix (CORE_BEHIND, 1, at.arc);
      const float halo =
          HALO_HEAT * fw_square (fw_square (fw_saturate (1 - radius * (layer.size / layer.outer))));

      out.heat[i] += amount * brightness * ((1 - blast.wildness) * flare (radius) + halo);
      if (! wild)
        continue;

      const Puffs puffs = puffs_in (&ball, i);
      const float depth = fw_min (1 - radius + BALL_LUMPS * puffs.height, BALL_END - radius);
      const float body = fw_saturate (depth * BALL_EDGE), share = amount * blast.wildness * body;
      const float temperature =
          fw_max (RIM_WARMTH + depth + PUFF_WARMTH * puffs.height - COOLING * (1 - blast.life), 0);

      out.heat[i] += share * (EMBER_HEAT * temperature + BLAZE_HEAT * cube (temperature));
      out.dust[i] += share * body * SOOT_DEPTH;
      out.shine[i] += share * body * SOOT_DEPTH * SOOT_SHINE * shine_of (puffs, 0);
    }
}

void
FW_KERNEL (add_flash) (const FwBlast *blast, int x, int y, int count, const FwPlanes *row)
{
  if (blast->wildness > 0 &&
      row_meets (&blast->ring, BALL_END * blast->layers[FW_LAYER_FLASH].size, x, y, count))
    add_flash (blast, x, y, count, row, true);
  else
    add_flash (blast, x, y, count, row, false);
}

/* Three octaves of noise, each bent by the one before. This uses up @places. */
FW_INLINE void
draw_tongues (uint32_t seed, int count, PlaceRun *restrict places, float *restrict tongues)
{
  const FwVector bends[3] = { { LICK, -LICK }, { LICK, 0 }, { 0, 0 } };
  float          octaves[3][FW_LONGEST_RUN];

  for (uint32_t octave = 0; octave < 3; octave++)
    for (int i = 0; i < count; i++)
      {
        const float    noise = noise_at (seed + octave, (FwVector) { places->x[i], places->y[i] });
        const FwVector next = finer ((FwVector) { places->x[i] + bends[octave].x * noise,
                                                  places->y[i] + bends[octave].y * noise });

        octaves[octave][i] = noise;
        places->x[i] = next.x;
        places->y[i] = next.y;
      }
  for (int i = 0; i < count; i++)
    tongues[i] = octaves[0][i] + FINER_NOISE * (octaves[1][i] + FINER_NOISE * octaves[2][i]);
}

/* The heat of what trails the line, at @ahead of the front. */
FW_INLINE float
trail (float ahead, float noise, float wildness)
{
  const float tail = fw_saturate (1 + ahead * (1 / TAIL));
  const float filament = fw_square (FILAMENT_WIDTH) / (fw_square (FILAMENT_WIDTH) + noise * noise);
  const float flame = fw_square (fw_max (tail * (1 - FLAME_SPREAD * noise) - FLAME_CUT, 0));

  return tail * fw_mix (FILAMENT_HEAT * filament * tail + VEIL_HEAT * cube (tail),
                        FLAME_HEAT * flame, wildness);
}

void
FW_KERNEL (add_glow) (const FwBlast *given, int x, int y, int count, const FwPlanes *row)
{
  const FwBlast blast = *given;
  const FwLayer layer = blast.layers[FW_LAYER_GLOW];
  const float   wild = blast.wildness, per_size = 1 / layer.size;
  const float   width = fw_mix (LINE_WIDTH[0], LINE_WIDTH[1], wild);
  const float   flicker = fw_mix (FLICKER[0], FLICKER[1], wild);
  float        *heat = row->heat;
  float         aheads[FW_LONGEST_RUN], noises[FW_LONGEST_RUN];
  PolarRun      run;
  PlaceRun      places;

  find_polar (&blast.ring, x, y, count, &run);
  for (int i = 0; i < count; i++)
    {
      const Polar at = polar_at (&run, i);
      const float ahead = (ragged_distance (&blast.ring, at) - blast.front) * per_size;
      const float reach = ROUND_GRAIN * blast.slenderness + ACROSS_GRAIN * ahead +
                          DRIFT * blast.age;

      aheads[i] = ahead;
      places.x[i] = at.heading.x * reach;
      places.y[i] = at.heading.y * reach;
    }
  draw_tongues (blast.seed, count, &places, noises);
  for (int i = 0; i < count; i++)
    {
      const Polar at = polar_at (&run, i);
      const float ahead = aheads[i], noise = noises[i];
      const float edge = ahead + LINE_STRAY * wild * noise;
      const float shown = fw_max (width, LINE_PIXELS * per_size * steepness (&blast.ring, at));
      const float line = width * shown / (shown * shown + edge * edge);
      const float gust = fw_square (fw_max (1 - flicker * (noise + GUST_BIAS), 0));
      const float fade = fw_smoothstep (layer.outer, blast.front, at.distance) *
                         fw_smoothstep (layer.inner, blast.front, at.distance);

      heat[i] += within (&layer, at.distance) * layer.amount * at.arc * fade *
                 ((LINE_HEAT * line + SHOULDER_HEAT) * line * gust +
                  fw_saturate (1 - edge / shown) * trail (ahead, noise, wild) +
                  HAZE_HEAT / (1 + HAZE_FALL * ahead * ahead));
    }
}
