/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/art/regions.h"
#include "snow/sources/views/paths.h"

/* A path is at least this many pixels broad, as the line round a cliff is not. */
static const int NARROWEST = 4;
/* Its shades are within this distance as materials. */
static const float SHADES = 0.2f;
/* A wall hangs under snow along this many times as much of its edge as runs on at its foot. */
static const int HANGING = 2;
/* A stone in a wall meets no snow, and is smaller than one of so many parts of a tile. */
static const int SPECK = 12;

typedef struct
{
  int under_snow, on_snow, cut; /* pixels of its top, and of its foot */
} Edges;

static bool
has_snow (const FwArt *art, int x, int y)
{
  return y >= 0 && y < art->bitmap.height && fw_blanket_at (art->blanket, x, y)->share > 0;
}

/* The colors that have snow right below them along half a tile at least, as no wall has. */
static FwMixture
learn_colors (const FwArt *art, int width, int height, const uint8_t *dark)
{
  FwMixture colors = { 0 };

  for (int x = 0; x < art->bitmap.width; x++)
    for (int y = 0, run = 0; y < art->bitmap.height; y++)
      {
        run = dark[y * art->bitmap.width + x] ? run + 1 : 0;
        if (run >= NARROWEST && (y + 1) % height && has_snow (art, x, y + 1))
          fw_mixture_add (&colors, fw_bitmap_at (art->bitmap, x, y - NARROWEST / 2));
      }
  fw_mixture_prune (&colors, 0.5f * (float) width / fw_max (colors.total, 1));
  return colors;
}

static bool
is_shade_of (const FwMixture *colors, FwTexel texel)
{
  for (int i = 0; i < colors->count; i++)
    if (fw_material_distance (colors->colors[i], texel) < SHADES)
      return true;
  return false;
}

void
fw_paths_keep (const FwArt *art, int width, int height, uint8_t *dark)
{
  FwArena        *scratch = art->analysis->scratch;
  const FwBlock  *mark = scratch->last;
  const int       stride = art->bitmap.width, size = stride * art->bitmap.height;
  const FwMixture colors = learn_colors (art, width, height, dark);

  for (int i = 0; i < size; i++)
    dark[i] = dark[i] && is_shade_of (&colors, art->bitmap.texels[i]);
  if (! colors.count)
    return;

  const FwRegions regions = fw_regions_find (art->bitmap, (FwRegionRule) { .mask = dark }, scratch);
  Edges          *edges = fw_arena_new (scratch, Edges, regions.count);

  for (int y = 0, i = 0; y < art->bitmap.height; y++)
    for (int x = 0; x < stride; x++, i++)
      if (dark[i])
        {
          const bool is_last = (y + 1) % height == 0;

          edges[regions.of[i]].under_snow += y % height &&
                                             (has_snow (art, x, y - 1) ||
                                              fw_is_snow (fw_bitmap_at (art->bitmap, x, y - 1)));
          edges[regions.of[i]].on_snow += ! is_last && has_snow (art, x, y + 1);
          edges[regions.of[i]].cut += is_last && ! (i + stride < size && dark[i + stride]);
        }
  for (int i = 0; i < size; i++)
    if (dark[i])
      {
        const Edges own = edges[regions.of[i]];

        dark[i] = own.under_snow <= HANGING * (own.on_snow + own.cut) &&
                  (own.under_snow + own.on_snow > 0 ||
                   SPECK * regions.all[regions.of[i]].area >= width * height);
      }
  fw_arena_release (scratch, mark);
}
