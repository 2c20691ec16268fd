/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each place on a ledge where snow builds up carries a disc, which rises above the ledge and droops
 * below it. A disc only grows with the level, in all directions, so snow once laid stays. */

#include <string.h>

#include "snow/sprite/piles/pile.h"

/* A twig holds a pile this many times its own thickness, and this share of a full one besides. */
static const float SUPPORT = 1.3f, CLING = 0.15f;
/* Where the slope only just lets snow build up, it reaches this share of its height. */
static const float STEEP_SHARE = 0.5f, STEEP_RANGE = 0.3f;
/* At the end of a ledge the discs keep this part of their radius, which is the overhang. They reach
 * full size this many radii further in. A short ledge limits it, as a part of its length, and more
 * so where it slopes. */
static const float OVERHANG = 0.55f, SHOULDER = 2, SHORT_RADIUS = 0.33f;
/* A short ledge inside the outline is a mere crack, with a flatter pile. */
static const float SHORT_INNER_RADIUS = 0.13f;
/* A disc smaller than this, in pixels, would be a speck. */
static const float SMALLEST = 0.4f;
/* A pile ends where its ledge gets less than this share of the snow. */
static const float LEAST_SHARE = 0.12f;

/* Discs are at most this far apart, as a part of their radius at level 1. */
static const float KNOT_SPACING = 0.3f;

/* Tongues of snow that hang from the lip: their spacing in depths, and size in radii. */
static const float TONGUE_SPACING = 1.7f, TONGUE_RADIUS = 0.5f, TONGUE_LENGTH = 1.5f;
static const float ICICLE_SPACING = 0.6f, ICICLE_RADIUS = 0.42f, ICICLE_TIP = 0.08f;

/* The shadow of a capsule reaches this many radii from it. */
static const float SHADOW_REACH = 2.1f;
/* At a low level, piles reach full height within this part of the slopes that carry any. */
static const float STEEP_PART = 0.7f;
/* A tongue or icicle keeps to this stretch of its slot, so that no two touch. Ledges this many
 * slots apart draw different lots, from a start that puts no usual ledge on a boundary. */
static const float SLOT_START = 0.25f, SLOT_LENGTH = 0.65f, BAND_HEIGHT = 7, BAND_START = 0.37f;
/* Tongues and icicles are at least this many pixels apart. */
static const float LEAST_TONGUE_SPACING = 5, LEAST_ICICLE_SPACING = 4;
/* A tongue starts this part of its disc wide. It is this short under an inner ledge, and elsewhere
 * grows as the wall below gets this many piles high. */
static const float  TONGUE_ROOT = 0.9f, INNER_TONGUE = 0.4f;
static const FwRamp TONGUE_WALL = { 1, 3 };
/* The shortest icicle has this part of the longest one's length, and of its width. Lengths count in
 * at most so many radii of the pile. In pixel art the tip is this thick, or it would vanish. */
static const float SHORT_ICICLE = 0.25f, THIN_ICICLE = 0.55f, ICICLE_FEED = 1.4f, PIXEL_TIP = 0.55f;
/* Lumps and tongues take a pile this much further at full roughness. */
static const float ROUGH_REACH = 1.5f;
/* A pile that has to grow inward hides at most this part of its support, and so spares a face. */
static const float MOST_SUNK = 0.26f;
/* The outline and the shadow round the piles are this many depths wide, and a pixel at least. */
static const float OUTLINE_WIDTH = 0.14f, HALO_WIDTH = 0.3f;
/* It is at most this many radii of its capsule, or else this many pixels. */
static const float WIDEST_HALO = 2, SMALL_HALO = 6;
/* The frame cuts this part of a radius off such a pile, so that no sliver of the top shows. */
static const float CREST = 0.2f;
/* Where a ledge lies lower than its peak, a pile takes this part of the extra room. So it stays
 * round on a round head, and does not fill the frame's corners. */
static const float SPARE_ROOM = 0.25f;

typedef struct
{
  const FwGround  *ground;
  const FwWeather *weather;
  const FwRect    *frame;
  FwVector         fall;
  float            gate; /* snow builds up where n.d is at least this */

  const FwLedge *ledge;    /* the one in hand */
  float          headroom; /* over its highest point */

  FwCapsule *capsules;
  int        count, room;
  FwArena   *scratch;
} Builder;

typedef struct
{
  const FwLedgeSample *sample;
  FwVector             center;
  float                radius;
} Disc;

/* Where the picture repeats, ledges run on past its border, but only one copy of each is kept. */
static bool
is_own (const FwGround *ground, FwVector at)
{
  return (! ground->period_x || (at.x >= 0 && at.x < (float) ground->period_x)) &&
         (! ground->period_y || (at.y >= 0 && at.y < (float) ground->period_y));
}

static void
add_capsule (Builder *builder, const FwLedgeSample *root, FwCapsule capsule)
{
  if (! is_own (builder->ground, root->at))
    return;
  if (builder->count == builder->room)
    {
      builder->room *= 2;
      builder->capsules =
          memcpy (fw_arena_reserve (builder->scratch, (size_t) builder->room, sizeof capsule),
                  builder->capsules, (size_t) builder->count * sizeof capsule);
    }
  builder->capsules[builder->count++] = capsule;
}

static FwVector
lowered (const Builder *builder, FwVector at, float distance)
{
  return (FwVector) { at.x + distance * builder->fall.x, at.y + distance * builder->fall.y };
}

/* The surface moves out by (d + n) depth level, which along n is (1 + n.d) depth level. */
static float
free_radius (const Builder *builder, const FwLedgeSample *sample, float level)
{
  const float full = (1 + sample->facing) * builder->ground->depth * level * sample->share;
  const float height = fw_min (fw_min (full, sample->room),
                               SUPPORT * sample->thickness + CLING * full);

  return 0.5f * height * (1 + sample->droop);
}

/* From @at to the frame, against the fall. */
static float
room_above (const Builder *builder, FwVector at)
{
  const FwRect   frame = *builder->frame;
  const FwVector fall = builder->fall;

  return fabsf (fall.y) >= fabsf (fall.x) ?
             fabsf (at.y - (float) (frame.y + (fall.y < 0) * frame.height)) :
             fabsf (at.x - (float) (frame.x + (fall.x < 0) * frame.width));
}

/* Moves a disc into the frame. */
static Disc
sink (const Builder *builder, Disc disc)
{
  const FwRect   frame = *builder->frame;
  const FwVector at = disc.sample->at, fall = builder->fall;
  const float    above = fw_mix (builder->headroom, room_above (builder, at), SPARE_ROOM);
  const float    radius = fw_min (disc.radius,
                                  fw_max (0.5f * (above + MOST_SUNK * disc.sample->thickness),
                                          fw_min (disc.radius, 1.5f)));
  const float    rise = (at.x - disc.center.x) * fall.x + (at.y - disc.center.y) * fall.y;
  const FwVector center =
      lowered (builder, disc.center,
               fw_max (radius - disc.radius, rise + (1 - CREST) * radius - above));

  /* At the sides it may be cut a little, or the pile would leave its support's corner bare. */
  const FwVector inset = { radius * fw_mix (OVERHANG, 1, fabsf (fall.x)),
                           radius * fw_mix (OVERHANG, 1, fabsf (fall.y)) };

  return (Disc) { disc.sample,
                  { fw_clamp (center.x, (float) frame.x + inset.x,
                              (float) (frame.x + frame.width) - inset.x),
                    fw_clamp (center.y, (float) frame.y + inset.y - CREST * radius,
                              (float) (frame.y + frame.height) - inset.y) },
                  radius };
}

static Disc
disc_at (const Builder *builder, const FwLedgeSample *sample, const FwLedgeSample *first,
         const FwLedgeSample *last)
{
  const float length = last->along - first->along + 1;
  const float inward = fw_min (sample->along - first->along, last->along - sample->along);
  const float ease = fw_smoothstep (0,
                                    fw_min (STEEP_RANGE, STEEP_PART * (1 - builder->gate)) + 1e-6f,
                                    sample->facing - builder->gate);
  const float free = free_radius (builder, sample, (float) builder->weather->params.level);
  const float full = fw_min (free * fw_mix (STEEP_SHARE, 1, ease),
                             (builder->ledge->is_inner ? SHORT_INNER_RADIUS : SHORT_RADIUS) *
                                 length * sample->facing * sample->facing);
  const float outer = fw_square (fw_max (1 - inward / (SHOULDER * full + 1e-6f), 0));
  const float radius = full * fw_mix (1, OVERHANG, outer);
  /* The lip stays level as the top comes down, so the last discs wrap the corner. */
  const float lip = 2 * full * sample->droop / (1 + sample->droop);
  const Disc  disc = { sample, lowered (builder, sample->at, lip - radius), radius };

  return builder->frame ? sink (builder, disc) : disc;
}

/* Picks about one sample in each @spacing pixels by its place alone, so that the frames of an
 * animation agree. Returns a random number from 0 to 1 for those, and -1 for the rest. */
static float
draw_lot (const Builder *builder, const FwLedgeSample *sample, float spacing, FwSeed purpose)
{
  const uint32_t seed = (uint32_t) builder->weather->params.seed + purpose;
  const FwVector fall = builder->fall, origin = builder->ground->origin;
  const float across = ((sample->at.x - origin.x) * fall.y - (sample->at.y - origin.y) * fall.x) /
                       spacing;
  const float step =
      ((sample[1].at.x - sample->at.x) * fall.y - (sample[1].at.y - sample->at.y) * fall.x) /
      spacing;
  const int   slot = fw_floor (across), band = fw_floor (((sample->at.x - origin.x) * fall.x +
                                                        (sample->at.y - origin.y) * fall.y) /
                                                             (BAND_HEIGHT * spacing) +
                                                         BAND_START);
  const float wanted = (float) slot + SLOT_START + SLOT_LENGTH * fw_random (seed, slot, band);

  return across <= wanted && wanted < across + step ? fw_random (~seed, slot, band) : -1;
}

static void
add_tongue (Builder *builder, Disc disc)
{
  const float lot =
      draw_lot (builder, disc.sample,
                fw_max (TONGUE_SPACING * builder->ground->depth, LEAST_TONGUE_SPACING),
                FW_SEED_TONGUES);
  const float space = builder->ledge->is_inner ?
                          INNER_TONGUE :
                          fw_ramp (TONGUE_WALL, disc.sample->thickness /
                                                    (builder->ground->depth * disc.sample->share));
  const float length = TONGUE_LENGTH * lot * space * (float) builder->weather->params.roughness;

  if (length > 0)
    add_capsule (builder, disc.sample,
                 (FwCapsule) {
                     disc.center,
                     lowered (builder, disc.center, (1 - TONGUE_RADIUS + length) * disc.radius),
                     TONGUE_ROOT * disc.radius, TONGUE_RADIUS * disc.radius, 0 });
}

static void
add_icicle (Builder *builder, Disc disc)
{
  const FwSnowParams *params = &builder->weather->params;
  const float         depth = builder->ground->depth;
  const float         lot = draw_lot (builder, disc.sample,
                                      fw_max (ICICLE_SPACING * depth, LEAST_ICICLE_SPACING),
                                      FW_SEED_ICICLES);

  if (lot >= 0 && lot < params->icicles && params->icicle_length > 0)
    {
      /* Many are short and few long, and a small pile feeds a small one. */
      const float chance = 64 * lot - floorf (64 * lot),
                  size = fw_mix (SHORT_ICICLE, 1, chance * chance);
      const float length = size * (float) params->icicle_length *
                           fw_min (ICICLE_FEED * disc.radius, depth);
      const float radius = fw_max (ICICLE_RADIUS * disc.radius * fw_mix (THIN_ICICLE, 1, size),
                                   fw_min (disc.radius, 1));

      add_capsule (builder, disc.sample,
                   (FwCapsule) { disc.sample->at,
                                 lowered (builder, disc.center, disc.radius + length), radius,
                                 fw_max (ICICLE_TIP * radius, params->pixel_art ? PIXEL_TIP : 0),
                                 1 });
    }
}

/* Large discs need not stand on every sample. Which do is the same at every level. */
static bool
is_knot (const Builder *builder, const FwLedgeSample *sample)
{
  const FwLedge *ledge = builder->ledge;
  float          spacing;
  int            every = 1;

  if (sample == ledge->samples || sample == ledge->samples + ledge->count - 1)
    return true;
  spacing = KNOT_SPACING *
            fw_min (free_radius (builder, sample, 1),
                    SHORT_RADIUS * ledge->samples[ledge->count - 1].along) /
            fw_max (sample[1].along - sample->along, 1);
  while ((float) (2 * every) <= spacing)
    every *= 2;
  return fw_wrap (sample->column, every) == 0;
}

static void
add_run (Builder *builder, const FwLedgeSample *first, const FwLedgeSample *last)
{
  Disc previous = disc_at (builder, first, first, last);

  for (const FwLedgeSample *sample = first + 1; sample <= last; sample++)
    {
      const Disc disc = disc_at (builder, sample, first, last);

      if (sample < last && disc.radius >= SMALLEST)
        {
          add_tongue (builder, disc);
          add_icicle (builder, disc);
        }
      if (! is_knot (builder, sample))
        continue;
      if (fw_max (previous.radius, disc.radius) >= SMALLEST)
        add_capsule (builder, previous.sample,
                     (FwCapsule) { previous.center, disc.center, previous.radius, disc.radius, 0 });
      previous = disc;
    }
}

static void
add_ledge (Builder *builder, const FwLedge *ledge)
{
  const FwLedgeSample *first = NULL, *last = NULL; /* the outer knots of the run so far */

  builder->ledge = ledge;
  builder->headroom = INFINITY;
  for (int i = 0; i < ledge->count && builder->frame; i++)
    builder->headroom = fw_min (builder->headroom, room_above (builder, ledge->samples[i].at));
  for (int i = 0; i <= ledge->count; i++)
    {
      const FwLedgeSample *sample = ledge->samples + i;

      if (i == ledge->count || sample->facing < builder->gate || sample->share < LEAST_SHARE)
        {
          if (first != last && last->along - first->along >= ledge->shortest)
            add_run (builder, first, last);
          first = last = NULL;
        }
      else if (is_knot (builder, sample))
        {
          first = first ? first : sample;
          last = sample;
        }
    }
}

static int
bin_of (const FwPiles *piles, const FwCapsule *capsule)
{
  const float size = (float) piles->bin_size;

  return (fw_floor (capsule->from.y / size) - piles->bins.y) * piles->bins.width +
         fw_floor (capsule->from.x / size) - piles->bins.x;
}

static FwPiles
sort_capsules (const FwCapsule *capsules, int count, float widest_halo, FwArena *lasting)
{
  FwCapsule *sorted = fw_arena_new (lasting, FwCapsule, count);
  FwPiles    piles = { sorted, .bin_size = FW_TILE_HEIGHT };
  int       *starts;

  for (int i = 0; i < count; i++)
    {
      const FwCapsule capsule = capsules[i];
      const float     halo = fw_capsule_halo (&capsule, widest_halo);
      const float length = fw_length (capsule.to.x - capsule.from.x, capsule.to.y - capsule.from.y);

      piles.reach = fw_imax (piles.reach, fw_ceil (length +
                                                   SHADOW_REACH * fw_max (capsule.from_radius,
                                                                          capsule.to_radius) +
                                                   2 * halo) +
                                              4);
      piles.extent = fw_rect_union (piles.extent,
                                    fw_rect_grow (fw_capsule_bounds (&capsule, (FwVector) { 0, 0 }),
                                                  fw_ceil (2 * halo) + 2));
    }
  while (piles.bin_size < piles.reach / 2)
    piles.bin_size *= 2;
  for (int i = 0; i < count; i++)
    piles.bins = fw_rect_union (piles.bins,
                                (FwRect) { fw_floor (capsules[i].from.x / (float) piles.bin_size),
                                           fw_floor (capsules[i].from.y / (float) piles.bin_size),
                                           1, 1 });

  /* Counts, then the end of each bin, then, filling from the back, its start. */
  piles.starts = starts = fw_arena_new (lasting, int, fw_rect_area (piles.bins) + 1);
  for (int i = 0; i < count; i++)
    starts[bin_of (&piles, &capsules[i])]++;
  for (size_t bin = 0; bin < fw_rect_area (piles.bins); bin++)
    starts[bin + 1] += starts[bin];
  for (int i = 0; i < count; i++)
    sorted[--starts[bin_of (&piles, &capsules[i])]] = capsules[i];
  return piles;
}

FwPiles
fw_piles_build (const FwGround *ground, const FwWeather *weather, const FwRect *frame,
                FwArena *lasting, FwArena *scratch)
{
  const FwSnowParams *params = &weather->params;
  const FwBlock      *mark = scratch->last;
  Builder             builder = {
                .ground = ground,
                .weather = weather,
                .frame = frame,
                .fall = fw_unit_vector (params->direction + 90),
                .gate = (float) (1 - 2 * params->level * (1 - params->wetness) * 2 / 3),
                .capsules = fw_arena_new (scratch, FwCapsule, 256),
                .room = 256,
                .scratch = scratch,
  };
  FwPiles piles;

  for (const FwLedge *ledge = ground->ledges; ledge && params->level > 0; ledge = ledge->next)
    add_ledge (&builder, ledge);
  piles = sort_capsules (builder.capsules, builder.count, fw_piles_halo (params, ground->depth),
                         lasting);
  fw_arena_release (scratch, mark);
  return piles;
}

float
fw_piles_halo (const FwSnowParams *params, float depth)
{
  if (params->cap_edge == FW_CAP_EDGE_NONE)
    return 0;
  return fw_max ((params->cap_edge == FW_CAP_EDGE_OUTLINE ? OUTLINE_WIDTH : HALO_WIDTH) * depth, 1);
}

float
fw_capsule_halo (const FwCapsule *capsule, float halo)
{
  return fw_min (halo, fw_max (WIDEST_HALO * fw_max (capsule->from_radius, capsule->to_radius),
                               SMALL_HALO));
}

float
fw_piles_reach (const FwSnowParams *params, float depth)
{
  const float height = 2 * depth * (float) params->level *
                       (1 + ROUGH_REACH * (float) params->roughness);

  return height + (params->icicles > 0 ? depth * (float) params->icicle_length : 0) +
         2 * fw_piles_halo (params, depth) + 3;
}
