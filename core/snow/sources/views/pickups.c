/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/pickups.h"
#include "snow/sources/views/thing.h"

enum
{
  SAMPLES = 6,    /* a side, by which a copy is known */
  MOST_KINDS = 4, /* whose copies are looked for, which bounds the work */
  MOST_COPIES = 1024,
};

/* A pickup is at most this part of the picture's size. What is narrower than that, or fills less
 * than this share of its box, is a leaf or a speck, and has no copies. */
static const float LARGEST = 0.075f, SMALLEST = 0.025f, FULL = 0.6f;
/* A copy is further than this from it in at most this many samples, since it may be resampled. */
static const float ALIKE = 0.13f;
static const int   MOST_MISSES = 4;

/* A pixel of a pickup, from the corner of its box. */
typedef struct
{
  int     x, y;
  FwTexel color;
} Sample;

static bool
is_copy (FwBitmap level, const Sample *samples, int count, int x, int y)
{
  for (int i = 0, misses = 0; i < count; i++)
    {
      const FwTexel texel = fw_bitmap_at (level, x + samples[i].x, y + samples[i].y);

      if (! texel.alpha ||
          (misses += fw_texel_distance (texel, samples[i].color) > ALIKE) > MOST_MISSES)
        return false;
    }
  return true;
}

/* Takes the samples from the middle of each part of the box. Returns their number, or 0 if it is
 * too plain to be told from a wall of its color. */
static int
take_samples (const FwThing *pickup, Sample *samples)
{
  const FwRect box = pickup->box;
  FwMixture    colors = { 0 };
  int          count = 0;

  for (int i = 0; i < SAMPLES * SAMPLES; i++)
    {
      const int x = (2 * (i % SAMPLES) + 1) * box.width / (2 * SAMPLES),
                y = (2 * (i / SAMPLES) + 1) * box.height / (2 * SAMPLES);

      if (! fw_thing_has (pickup, box.x + x, box.y + y))
        continue;
      samples[count] = (Sample) { x, y, fw_bitmap_at (pickup->part, box.x + x, box.y + y) };
      fw_mixture_add (&colors, samples[count++].color);
    }
  return (1 - fw_mixture_share (&colors, fw_mixture_mode (&colors), ALIKE)) * (float) count >
                 (float) (2 * MOST_MISSES) ?
             count :
             0;
}

static void
flag (const FwArt *art, const FwThing *pickup, int left, int top)
{
  for (int y = 0; y < pickup->box.height; y++)
    for (int x = 0; x < pickup->box.width; x++)
      if (fw_thing_has (pickup, pickup->box.x + x, pickup->box.y + y))
        fw_blanket_at (art->blanket, left + x, top + y)->flags |= FW_SPOT_BEHIND | FW_SPOT_BARE;
}

/* Copies that touch each other, or are too many, are the tiles of a wall. */
static void
flag_copies (const FwArt *art, const FwThing *pickup)
{
  const FwRect box = pickup->box;
  Sample       samples[SAMPLES * SAMPLES];
  FwRect       copies[MOST_COPIES];
  const int    count = take_samples (pickup, samples);
  int          found = 0;

  for (int y = 0; count && y + box.height <= art->bitmap.height; y++)
    for (int x = 0; x + box.width <= art->bitmap.width; x++)
      if (is_copy (art->bitmap, samples, count, x, y))
        {
          if (found == MOST_COPIES || is_copy (art->bitmap, samples, count, x + box.width, y))
            return;
          copies[found++] = (FwRect) { x, y, box.width, box.height };
        }
  for (int i = 0; i < found; i++)
    flag (art, pickup, copies[i].x, copies[i].y);
}

void
fw_pickups_spare (const FwArt *art)
{
  FwArena        *scratch = art->analysis->scratch;
  const FwBlock  *mark = scratch->last;
  const float     size = sqrtf ((float) art->bitmap.width * (float) art->bitmap.height);
  const FwRegions regions =
      fw_regions_find (art->bitmap, (FwRegionRule) { .takes = fw_texel_is_solid }, scratch);

  for (int i = 0, kinds = 0; i < regions.count; i++)
    {
      const FwThing thing = { art->bitmap, &regions, i, regions.all[i].box };
      const FwRect  box = thing.box;

      if ((float) fw_imax (box.width, box.height) > LARGEST * size ||
          box.y + box.height == art->bitmap.height)
        continue;
      if ((float) fw_imin (box.width, box.height) >= SMALLEST * size &&
          (float) regions.all[i].area >= FULL * (float) fw_rect_area (box) &&
          ! (fw_blanket_at (art->blanket, box.x + box.width / 2, box.y + box.height / 2)->flags &
             FW_SPOT_BARE) &&
          kinds++ < MOST_KINDS)
        flag_copies (art, &thing);
      flag (art, &thing, box.x, box.y);
    }
  fw_arena_release (scratch, mark);
}
