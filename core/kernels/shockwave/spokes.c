/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What points away from the center: sparks, rays, speed lines and streaks. The circle is cut into
 * sectors with one spoke each, so a pixel has only its own sector to look at. Several tiers of
 * sectors lie over each other, which hides their even spacing. */

#include "base/noise.h"
#include "kernels/shockwave/polar.h"

/* The size is a share of the layer's: a spark's half width, or a ray's greatest length. */
typedef struct
{
  int   sectors;
  float size;
} Tier;

static const Tier SPARKS[3] = { { 31, 0.008f }, { 67, 0.005f }, { 109, 0.003f } };
/* The slowest spark has flown this share of the fastest's way. */
static const float SLOWEST_SPARK = 0.35f;
/* A spark's length as a share of its way, at the least and most, and what is left as it fades. */
static const float SHORTEST_SPARK = 0.05f, LONGEST_SPARK = 0.35f, SPENT_SPARK = 0.3f;
/* Its head takes this share of its length, and it goes out over this much of the amount. */
static const float SPARK_HEAD = 0.1f, SPARK_FADE = 0.12f;
/* The heat of its tail, its head and its halo, and the halo's width in its own. */
static const float TAIL_HEAT = 1.5f, HEAD_HEAT = 14, HALO_HEAT = 0.5f, HALO_WIDTH = 3;

static const Tier RAYS[2] = { { 13, 1 }, { 29, 0.78f } };
/* The shortest ray, and the notches between rays, as shares of the longest. */
static const float SHORTEST_RAY = 0.45f, NOTCH = 0.33f;
/* How far a ray's tip may lean toward the side of its sector. */
static const float RAY_LEAN = 0.8f;
/* Heat for each unit of depth into a ray and of its cube: the colored tip and the white root. */
static const float TIP_HEAT = 2.2f, ROOT_HEAT = 26;

/* The last tier is white, so that the lines show at night too. Its size is the ink. */
static const Tier LINES[3] = { { 53, 1 }, { 127, 1 }, { 43, -1 } };
/* The thinnest line beside the boldest, and how soon a line widens from its tip. */
static const float THINNEST_LINE = 0.14f, LINE_TAPER = 1.6f;

/* Streaks are longer in some of this many sectors than in others, where they keep this share. */
static const int   STREAK_SECTORS = 97;
static const float SHORTEST_STREAK = 0.4f;

typedef struct
{
  float aside;             /* from the middle of the sector, -1 to 1 at its sides */
  float pixels;            /* from the middle to a side */
  float reach, lean, rank; /* random, from 0 to 1 */
} Sector;

FW_INLINE float
ten_bits (uint32_t hash)
{
  return (float) (int) (hash & 1023) / 1024;
}

/* What all tiers need to know of a run of pixels, and its sectors in one of them. */
typedef struct
{
  PolarRun polar;
  float    turn[FW_LONGEST_RUN];
  float    wide[FW_LONGEST_RUN]; /* the pixels in a radian */

  int      sectors;
  float    aside[FW_LONGEST_RUN];
  uint32_t hash[FW_LONGEST_RUN];
} Fan;

FW_INLINE void
open_fan (const FwRing *ring, int x, int y, int count, Fan *restrict fan)
{
  find_polar (ring, x, y, count, &fan->polar);
  for (int i = 0; i < count; i++)
    {
      const Polar at = polar_at (&fan->polar, i);

      fan->turn[i] = turn_of (at.heading);
      fan->wide[i] = at.distance * ring->squash /
                     fw_max (fw_length (at.heading.x, at.heading.y * ring->squash), 1e-3f);
    }
}

FW_INLINE void
cut_fan (Fan *fan, uint32_t seed, int sectors, int count)
{
  fan->sectors = sectors;
  for (int i = 0; i < count; i++)
    {
      const float place = fan->turn[i] * (float) sectors + 0.5f;
      const int   whole = (int) place;

      fan->aside[i] = 2 * (place - (float) whole) - 1;
      fan->hash[i] = fw_hash (seed, whole == sectors ? 0 : whole, sectors);
    }
}

FW_INLINE Sector
sector_at (const Fan *fan, int i)
{
  const uint32_t hash = fan->hash[i];

  return (Sector) { fan->aside[i], fan->wide[i] * ((float) FW_PI / (float) fan->sectors),
                    ten_bits (hash), ten_bits (hash >> 10), ten_bits (hash >> 20) };
}

/* How many pixels aside of its sector's line a pixel lies. Lines keep to the middle half. */
FW_INLINE float
off_line (Sector sector)
{
  return fabsf (sector.aside - (sector.lean - 0.5f)) * sector.pixels;
}

/* How much of a pixel that line covers, if it is @half_width wide on each side. */
FW_INLINE float
line_cover (Sector sector, float half_width)
{
  return fw_saturate (fw_min (half_width + 0.5f - off_line (sector), 2 * half_width));
}

/* How thick a sector's spark is at @distance: from 0 at its ends to nearly 1 behind its head. */
FW_INLINE float
spark_shape (const FwBlast *blast, float distance, Sector sector)
{
  const float head = blast->layers[FW_LAYER_SPARKS].size * fw_mix (SLOWEST_SPARK, 1, sector.reach);
  const float length = head * fw_mix (SHORTEST_SPARK, LONGEST_SPARK, fw_square (sector.lean)) *
                       fw_mix (SPENT_SPARK, 1, blast->life);
  const float behind = (head - distance) / length;
  const float shape = fw_saturate (behind * (1 / SPARK_HEAD)) * fw_saturate (1 - behind);

  return sector.rank < blast->layers[FW_LAYER_SPARKS].amount ? shape : 0;
}

FW_INLINE float
spark (const FwBlast *blast, float shape, Sector sector, Tier tier)
{
  const FwLayer *layer = &blast->layers[FW_LAYER_SPARKS];
  const float    thickness = tier.size * layer->size * fw_min (sqrtf (blast->ring.squash), 1);
  /* One too thin for a pixel is drawn wider and dimmer. */
  const float half_width = thickness * sqrtf (shape), per_shown = 1 / fw_max (half_width, 1);
  const float core = half_width * per_shown * fw_square (fw_bump (off_line (sector) * per_shown));
  const float halo =
      fw_bump (off_line (sector) / fw_min (HALO_WIDTH * thickness, 0.5f * sector.pixels));

  return fw_saturate ((layer->amount - sector.rank) * (1 / SPARK_FADE)) *
         (core * fw_mix (TAIL_HEAT, HEAD_HEAT, shape * shape) + HALO_HEAT * shape * halo);
}

FW_INLINE bool
holds_spark (const float shapes[FW_VECTOR])
{
  int any = 0;

#pragma GCC unroll 1
  for (int i = 0; i < FW_VECTOR; i++)
    any |= shapes[i] > 0;
  return any;
}

/* Adds one tier to @heat. Most vectors hold no spark, and their shapes show that. */
FW_INLINE void
add_tier_of_sparks (const FwBlast *blast, Tier tier, int count, Fan *fan, float *restrict heat)
{
  float shapes[FW_LONGEST_RUN] = { 0 };

  cut_fan (fan, blast->seed, tier.sectors, count);
  for (int i = 0; i < count; i++)
    shapes[i] = spark_shape (blast, fan->polar.distance[i], sector_at (fan, i));
  for (int at = 0; at < count; at += FW_VECTOR)
    if (holds_spark (shapes + at))
#pragma GCC unroll 1
      for (int i = 0; i < FW_VECTOR; i++)
        heat[at + i] += spark (blast, shapes[at + i], sector_at (fan, at + i), tier);
}

void
FW_KERNEL (add_sparks) (const FwBlast *given, int x, int y, int count, const FwPlanes *row)
{
  const FwBlast blast = *given;
  float        *heat = row->heat, sum[FW_LONGEST_RUN] = { 0 };
  Fan           fan;

  open_fan (&blast.ring, x, y, count, &fan);
  for (int tier = 0; tier < FW_LENGTH (SPARKS); tier++)
    add_tier_of_sparks (&blast, SPARKS[tier], count, &fan, sum);
  for (int i = 0; i < count; i++)
    heat[i] += within (&blast.layers[FW_LAYER_SPARKS], fan.polar.distance[i]) * fan.polar.arc[i] *
               sum[i];
}

/* From 0 on the ray's outline, which has straight sides, to 1 at the center. */
FW_INLINE float
ray_depth (const FwBlast *blast, Polar at, Sector sector, Tier tier)
{
  const float longest = blast->layers[FW_LAYER_RAYS].size * tier.size * fw_max (at.arc, 1e-3f);
  const float tip = RAY_LEAN * (sector.lean - 0.5f);
  const float aside = fabsf (sector.aside - tip) / (1 - (sector.aside > tip ? tip : -tip));

  return fw_max (1 - at.distance / longest *
                         fw_mix (1 / fw_mix (SHORTEST_RAY, 1, sector.reach), 1 / NOTCH, aside),
                 0);
}

void
FW_KERNEL (add_rays) (const FwBlast *given, int x, int y, int count, const FwPlanes *row)
{
  const FwBlast blast = *given;
  const FwLayer layer = blast.layers[FW_LAYER_RAYS];
  float        *heat = row->heat, depth[FW_LONGEST_RUN] = { 0 };
  Fan           fan;

  open_fan (&blast.ring, x, y, count, &fan);
  for (int tier = 0; tier < FW_LENGTH (RAYS); tier++)
    {
      cut_fan (&fan, blast.seed, RAYS[tier].sectors, count);
      for (int i = 0; i < count; i++)
        depth[i] = fw_max (depth[i], ray_depth (&blast, polar_at (&fan.polar, i),
                                                sector_at (&fan, i), RAYS[tier]));
    }
  for (int i = 0; i < count; i++)
    heat[i] += within (&layer, fan.polar.distance[i]) * layer.amount *
               (TIP_HEAT * depth[i] + ROOT_HEAT * cube (depth[i]));
}

FW_INLINE float
speed_line (const FwBlast *blast, Polar at, Sector sector, Tier tier)
{
  const FwLayer *layer = &blast->layers[FW_LAYER_SPEED_LINES];
  const float    tip = layer->inner + layer->size * sector.reach;
  const float    boldness = at.arc * layer->amount * fw_mix (THINNEST_LINE, 1, cube (sector.rank));
  const float    taper = fw_saturate (LINE_TAPER * (1 - tip * (1 / at.distance)));

  return tier.size * line_cover (sector, 0.5f * sector.pixels * boldness * taper);
}

void
FW_KERNEL (add_speed_lines) (const FwBlast *given, int x, int y, int count, const FwPlanes *row)
{
  const FwBlast blast = *given;
  float        *ink = row->ink, lines[FW_LENGTH (LINES)][FW_LONGEST_RUN];
  Fan           fan;

  open_fan (&blast.ring, x, y, count, &fan);
  for (int tier = 0; tier < FW_LENGTH (LINES); tier++)
    {
      cut_fan (&fan, blast.seed, LINES[tier].sectors, count);
      for (int i = 0; i < count; i++)
        lines[tier][i] = speed_line (&blast, polar_at (&fan.polar, i), sector_at (&fan, i),
                                     LINES[tier]);
    }
  for (int i = 0; i < count; i++)
    ink[i] += within (&blast.layers[FW_LAYER_SPEED_LINES], fan.polar.distance[i]) *
              fw_mix (lines[2][i], 1, fw_max (lines[0][i], lines[1][i]));
}

/* Where pixels may not mix, the streaks shift the picture by sectors in place of blurring it. */
void
FW_KERNEL (add_streaks) (const FwBlast *given, int x, int y, int count, const FwPlanes *row)
{
  const FwBlast blast = *given;
  const FwLayer layer = blast.layers[FW_LAYER_STREAKS];
  const FwField out = blast.crisp ? row->field : row->smear;
  Fan           fan;

  open_fan (&blast.ring, x, y, count, &fan);
  cut_fan (&fan, blast.seed, STREAK_SECTORS, count);
  FW_INDEPENDENT
  for (int i = 0; i < count; i++)
    {
      const Polar  at = polar_at (&fan.polar, i);
      const Sector sector = sector_at (&fan, i);
      const float  band =
          fw_bump ((at.distance - layer.inner) * (2 / (layer.outer - layer.inner)) - 1);
      const float share = within (&layer, at.distance) * at.arc * band * layer.size *
                          (1 / at.distance) *
                          fw_mix (SHORTEST_STREAK, 1, sector.reach * fw_bump (sector.aside));

      out.dx[i] -= share * at.from_center.x;
      out.dy[i] -= share * at.from_center.y;
    }
}
