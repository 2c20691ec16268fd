/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/overhead.h"

enum
{
  HUES = 36,
  TALLEST_TUFT = 8, /* pixels */
};

/* A shade is covered over this range of the lit one's lightness. Darker ones are the drawing. */
static const FwRamp COVERED = { 0.5f, 0.62f };
/* No line is drawn in a color with a channel this bright. */
static const FwRamp VIVID = { 0.7f, 0.78f };
/* This share of a material is no lighter than its lit shade. */
static const float LIT_SHARE = 0.58f;
/* Greens within this many of the hues are one material. Artists shade by shifting the hue, so a
 * darker one counts as the shade of the rest, but of something at most this many times as light. */
static const int   NEAR_HUES = 2;
static const float DEEPEST_SHADE = 1.35f;

float
fw_shades_lit (const FwShades *shades)
{
  double total = 0, below = 0;
  int    shade = 0;

  for (int i = 0; i < FW_SHADES; i++)
    total += shades->counts[i];
  while (shade < FW_SHADES - 1 && (below += shades->counts[shade]) < LIT_SHARE * total)
    shade++;
  return (float) shade / (FW_SHADES - 1);
}

void
fw_overhead_cover (const FwArt *art, const FwNoise *patches, int x, int y, float lit)
{
  const FwTexel texel = fw_bitmap_at (art->bitmap, x, y);
  const float   ratio = fw_texel_lightness (texel) / fw_max (lit, 1e-3f);

  fw_spot_cover (fw_blanket_at (art->blanket, x, y), art->blanket->rim,
                 fw_patches_lead (patches, x, y) * fw_square (fw_saturate (ratio)),
                 fw_max (fw_ramp (COVERED, ratio), fw_ramp (VIVID, fw_texel_value (texel))),
                 fw_art_tone (art, x, y, lit));
}

static int
hue_of (FwTexel texel)
{
  return (int) (fw_texel_hue (texel) * HUES / 360) % HUES;
}

/* The leaf that @x, @y is, or that it is a yellow highlight on; otherwise a clear texel. */
static FwTexel
leaf_at (FwBitmap part, int x, int y)
{
  const FwTexel own = fw_bitmap_at (part, x, y);

  if (fw_is_foliage (own))
    return own;
  for (int i = 0; i < FW_LENGTH (FW_SIDES) && fw_is_sunlit_foliage (own); i++)
    if (fw_is_foliage (fw_bitmap_at (part, x + FW_SIDES[i].x, y + FW_SIDES[i].y)))
      return fw_bitmap_at (part, x + FW_SIDES[i].x, y + FW_SIDES[i].y);
  return (FwTexel) { 0 };
}

/* Whether a leaf at @x, @y belongs to the terrain, as the tufts at the foot of a post do. */
static bool
is_grass (FwBitmap part, const uint8_t *things, int x, int y)
{
  const int lowest = fw_imin (y + TALLEST_TUFT, part.height - 1);

  if (fw_is_ink (fw_bitmap_at (part, x, y)))
    return false;
  while (things && things[y * part.width + x] == FW_THING_SOLID && y < lowest &&
         fw_is_foliage (fw_bitmap_at (part, x, y)))
    y++;
  return ! things || things[y * part.width + x] <= FW_THING_OTHER;
}

void
fw_overhead_cover_foliage (const FwArt *art, FwBitmap part, FwRect rect, const uint8_t *things)
{
  const FwNoise patches = fw_art_patches (art);
  FwShades     *shades = fw_arena_new (art->analysis->scratch, FwShades, HUES);
  FwShades      all = { 0 };
  float         lit[HUES];

  for (int y = 0; y < part.height; y++)
    for (int x = 0; x < part.width; x++)
      {
        const FwTexel texel = fw_bitmap_at (part, x, y);

        if (! fw_is_foliage (texel) || ! is_grass (part, things, x, y))
          continue;
        all.counts[fw_shade_of (texel)]++;
        for (int hue = hue_of (texel), near = hue - NEAR_HUES; near <= hue + NEAR_HUES; near++)
          shades[near].counts[fw_shade_of (texel)]++;
      }

  const float lit_overall = fw_shades_lit (&all);

  for (int hue = 0; hue < HUES; hue++)
    lit[hue] = fw_min (lit_overall, DEEPEST_SHADE * fw_shades_lit (&shades[hue]));
  for (int y = 0; y < part.height; y++)
    for (int x = 0; x < part.width; x++)
      {
        const FwTexel leaf = leaf_at (part, x, y);

        if (leaf.alpha && is_grass (part, things, x, y))
          fw_overhead_cover (art, &patches, rect.x + x, rect.y + y, lit[hue_of (leaf)]);
      }
}

void
fw_overhead_cover_thing (const FwArt *art, const FwThing *thing, FwRect rect, const FwShift *leaves)
{
  const FwNoise patches = fw_art_patches (art);
  const FwRect  box = thing->box;
  FwShades      shades = { 0 };

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      if (fw_thing_has (thing, x, y) &&
          (! leaves || fw_is_foliage (fw_bitmap_at (thing->part, x + leaves->x, y + leaves->y))))
        shades.counts[fw_shade_of (fw_bitmap_at (thing->part, x, y))]++;

  const float lit = fw_shades_lit (&shades);

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      if (fw_thing_has (thing, x, y) &&
          (! leaves || leaf_at (thing->part, x + leaves->x, y + leaves->y).alpha))
        fw_overhead_cover (art, &patches, rect.x + x, rect.y + y, lit);
}

void
fw_overhead_cover_piece (const FwArt *art, int piece)
{
  const FwRect    rect = art->pieces->all[piece].rect;
  const FwBitmap  part = fw_piece_bitmap (art->pieces, piece, art->bitmap, art->analysis->scratch);
  const FwRegions body = { .of = fw_arena_new (art->analysis->scratch, int, fw_rect_area (rect)) };

  for (size_t i = 0; i < fw_rect_area (rect); i++)
    body.of[i] = fw_is_body (part.texels[i]) ? 0 : -1;
  fw_overhead_cover_thing (art, &(FwThing) { part, &body, 0, fw_bitmap_rect (part) }, rect, NULL);
}
