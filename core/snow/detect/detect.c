/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells what a picture is: a photo or a drawing, pixel art, keyed, a sheet or an atlas. */

#include "snow/analysis/border.h"
#include "snow/art/materials.h"
#include "snow/detect/blocks.h"
#include "snow/detect/steps.h"
#include "snow/sheet/pieces.h"
#include "snow/sources/views/joins.h"

/* In a drawing this share of the pixels is just like the one before, as in no photo's mid tones. */
static const float FLAT = 0.45f;
/* A soft JPEG is as flat, but this share of its pixels is a GENTLE step from the one before, and
 * fewer than the second are edges. One no larger than a tile may be a drawing all the same. */
static const float GENTLE = 0.013f, SOFT_STEPS = 0.12f, SOFT_EDGES = 0.06f;
static const int   LARGEST_TILE = 256;
/* Smaller pictures with transparency are sprites, however they are painted. */
static const int LARGEST_SPRITE = 512;
/* Pixel art has hard alpha but for this share, and blends in this share of its edges. */
static const float SOFT_ALPHA = 0.12f, BLENDS = 0.13f;
/* A game scales it by any factor, which blends up to this share. Such a screenshot is flat and yet
 * has edges at this share of its pixels, as no smooth drawing has. */
static const float SCALED_BLENDS = 0.45f, BUSY = 0.18f;
/* Shading by hand is as busy, blends up to this share, and leaves this share flat, as no painted
 * texture does. */
static const float SHADED_BLENDS = 0.22f, SHADED_FLAT = 0.2f;
/* With fewer edges than this it is a plain shape, and tells nothing. */
static const float FEWEST_EDGES = 24;
/* A step between neighbors is an edge from this distance. */
static const float EDGE = 0.07f;
/* A key color has this share of the border, or is garish and has this share of the picture. */
static const float KEY_BORDER = 0.6f, GARISH_SHARE = 0.03f;
/* Most of the art is this far from it, as a town is not from its night sky. */
static const float KEY_CONTRAST = 0.1f;
/* An atlas has at least this many islands, of at least two colors this far apart. */
static const int   FEWEST_ISLANDS = 4;
static const float OTHER_SPRITE = 0.3f;
/* None of them takes more than this share of it, and lettering has this share in one color. */
static const float LARGEST_ISLAND = 0.6f, ONE_COLOR = 0.9f;
/* Patches of a key color take between these shares of the picture. */
static const float LEAST_KEYED = 0.08f, MOST_KEYED = 0.95f;
/* Tones this near to black or white may be a photo's clipped ones. */
static const float CLIPPED = 0.04f;
/* A blend is no further from its two neighbors together than this many times their distance. */
static const float BETWEEN = 1.01f;

typedef struct
{
  const FwSource  *picture;
  const FwKernels *kernels;
  FwDetection     *found;
} Job;

typedef struct
{
  float solid, flat, gentle; /* pixels */
  float rim, soft;           /* of the silhouette */
  float edges, blends;
} Census;

static void
count_run (Census *census, FwTexel before, FwTexel texel, FwTexel after)
{
  const float lightness = fw_texel_lightness (texel);

  if (texel.alpha && ! before.alpha != ! after.alpha)
    {
      census->rim++;
      census->soft += texel.alpha != (before.alpha ? before.alpha : after.alpha);
    }
  if (! fw_texel_is_solid (texel) || ! fw_texel_is_solid (before) || ! fw_texel_is_solid (after))
    return;
  if (lightness > CLIPPED && lightness < 1 - CLIPPED)
    {
      census->solid++;
      census->flat += fw_texels_equal (before, texel);
      census->gentle += ! fw_texels_equal (before, texel) &&
                        fw_texel_distance (before, texel) < GENTLE;
    }
  if (fw_texels_equal (before, after) || fw_texel_distance (before, after) < EDGE)
    return;

  const float first = fw_texel_distance (before, texel), second = fw_texel_distance (texel, after);

  census->edges++;
  census->blends += first > 0 && second > 0 &&
                    first + second < BETWEEN * fw_texel_distance (before, after);
}

static Census
take_census (FwBitmap art)
{
  const int step = 1 + art.height / LARGEST_SPRITE;
  Census    census = { 0 };

  /* A photo's sky may be as flat as any drawing. */
  for (int y = fw_bitmap_is_opaque (art) ? art.height / 2 : 0; y < art.height; y += step)
    for (int x = 1; x + 1 < art.width; x++)
      {
        count_run (&census, fw_bitmap_at (art, x - 1, y), fw_bitmap_at (art, x, y),
                   fw_bitmap_at (art, x + 1, y));
        if (y > 0 && y + 1 < art.height)
          count_run (&census, fw_bitmap_at (art, x, y - 1), fw_bitmap_at (art, x, y),
                     fw_bitmap_at (art, x, y + 1));
      }
  return census;
}

/* Neither the border of a print nor the blocks of a JPEG make a photo a drawing. */
static bool
is_flat_photo (const Job *job, FwBitmap art, Census whole, FwArena *scratch)
{
  const FwRect inside = fw_border_find_inside (job->picture, job->kernels, scratch);
  const Census census = inside.width == art.width && inside.height == art.height ?
                            whole :
                            take_census (fw_bitmap_crop (art, inside));

  return fw_imax (inside.width, inside.height) > LARGEST_TILE &&
         (census.flat < FLAT * census.solid ||
          (census.gentle > SOFT_STEPS * census.solid && census.edges < SOFT_EDGES * census.solid));
}

/* Magenta or cyan. */
static bool
is_garish (FwTexel texel)
{
  return texel.blue >= 250 && fw_imax (texel.red, texel.green) >= 250 &&
         fw_imin (texel.red, texel.green) <= 5;
}

static bool
find_key (FwBitmap art, FwTexel *key)
{
  const int size = art.width * art.height, border = 2 * (art.width + art.height);
  FwMixture rim = { 0 };
  int       garish = 0, count = 0, inner = 0, unlike = 0;

  for (int i = 0; i < size; i++)
    if (is_garish (art.texels[i]) && (! garish || fw_texels_equal (*key, art.texels[i])))
      {
        *key = art.texels[i];
        garish++;
      }
  if ((float) garish >= GARISH_SHARE * (float) size && garish < size)
    return true;
  for (int pass = 0; pass < 2; pass++, *key = fw_mixture_mode (&rim))
    for (int i = 0; i < border; i++)
      {
        const int     along = i / 2, far = i % 2;
        const FwTexel texel = along < art.width ?
                                  fw_bitmap_at (art, along, far * (art.height - 1)) :
                                  fw_bitmap_at (art, far * (art.width - 1), along - art.width);

        if (pass == 0)
          fw_mixture_add (&rim, texel);
        else
          count += fw_texels_equal (texel, *key);
      }

  /* The plain rim of one tile of grass or sand, and the lines of a ruled sheet, are no key. */
  for (int i = art.width + 1; i < size; i++)
    if (! fw_texels_equal (art.texels[i], *key))
      unlike += fw_texel_distance (art.texels[i], *key) > KEY_CONTRAST ? 1 : -1;
    else
      inner += fw_texels_equal (art.texels[i - art.width - 1], *key) &&
               fw_texels_equal (art.texels[i - 1], *key);
  return unlike > 0 && (float) count >= KEY_BORDER * (float) border &&
         (float) inner > LEAST_KEYED * (float) size && (float) inner < MOST_KEYED * (float) size &&
         ! fw_is_foliage (*key);
}

/* One texel for each block. */
static FwBitmap
shrink (FwBitmap bitmap, FwBlocks blocks)
{
  FwBitmap art = { bitmap.texels, fw_imax ((bitmap.width - blocks.x) / blocks.size, 1),
                   .height = fw_imax ((bitmap.height - blocks.y) / blocks.size, 1) };

  art.stride = art.width;
  for (int y = 0; y < art.height; y++)
    for (int x = 0; x < art.width; x++)
      art.texels[y * art.width + x] = fw_bitmap_at (bitmap,
                                                    blocks.x + x * blocks.size + blocks.size / 2,
                                                    blocks.y + y * blocks.size + blocks.size / 2);
  return art;
}

/* A crate, say, whose corners may be round. */
static bool
is_block (FwBitmap sprite)
{
  const int inset = fw_imin (sprite.width, sprite.height) / 8;

  return fw_bitmap_is_opaque (fw_bitmap_crop (sprite,
                                              fw_rect_grow (fw_bitmap_rect (sprite), -inset))) &&
         fw_tile_is_block (sprite);
}

/* A title or a logo. Its letters are islands too, and may stand as evenly as frames, but they are
 * all of one color. */
static bool
is_lettering (FwBitmap art, const FwPieces *islands)
{
  const FwMixture colors = fw_mixture_of (art);
  const FwTexel   main = fw_mixture_mode (&colors);
  int             equal = 0;

  for (int i = 0; i < islands->count; i++)
    {
      const FwRect    rect = islands->all[i].rect, first = islands->all[0].rect;
      const FwMixture own = fw_mixture_of (fw_bitmap_crop (art, rect));

      if (own.count && fw_material_distance (fw_mixture_mode (&own), main) > OTHER_SPRITE &&
          fw_mixture_share (&own, main, EDGE) == 0)
        return false;
      equal += rect.width == first.width && rect.height == first.height;
    }
  return (islands->count == 1 ? ! is_block (fw_bitmap_crop (art, islands->all->rect)) :
                                equal < islands->count) &&
         fw_mixture_share (&colors, main, EDGE) > ONE_COLOR;
}

/* Cells that hold several whole sprites each are a chance alignment. */
static bool
outnumber (const FwPieces *islands, int cells)
{
  const int last = cells + cells / 8;

  return islands->count > last &&
         3 * fw_rect_area (islands->all[last].rect) > fw_rect_area (islands->all->rect);
}

static void
find_layout (FwBitmap art, FwDetection *found, FwArena *scratch)
{
  const FwGrid   grid = fw_detect_grid (art, scratch);
  const FwPieces islands = fw_pieces_of_islands (art, scratch, scratch);
  const int      columns = grid.width ?
                               (art.width - grid.margin + grid.spacing) / (grid.width + grid.spacing) :
                               0;
  const int      cells = grid.width ? columns * ((art.height - grid.margin + grid.spacing) /
                                            (grid.height + grid.spacing)) :
                                      0;
  const bool     is_grid = cells > 1 && cells <= FW_MAX_CELLS &&
                       (grid.spacing || ! outnumber (&islands, cells));
  const int size = found->pixel_size;

  found->has_islands = ! is_grid && islands.count >= FEWEST_ISLANDS &&
                       (float) fw_rect_area (islands.all->rect) <
                           LARGEST_ISLAND * (float) (art.width * art.height);
  if (is_grid)
    found->grid = (FwGrid) { size * grid.width, size * grid.height, size * grid.margin,
                             size * grid.spacing };

  const int count = is_grid ? cells : found->has_islands ? islands.count : 1;
  FwRect   *rects = fw_arena_new (scratch, FwRect, count);

  for (int i = 0; i < count; i++)
    if (is_grid)
      rects[i] = (FwRect) { grid.margin + i % columns * (grid.width + grid.spacing),
                            grid.margin + i / columns * (grid.height + grid.spacing), grid.width,
                            grid.height };
    else
      rects[i] = found->has_islands ? islands.all[i].rect : fw_bitmap_rect (art);
  found->view = fw_detect_view (art, rects, count, is_grid ? columns : 0, scratch);
  if (found->view == FW_VIEW_SIDE && ! grid.spacing && ! fw_tile_fills_frame (art) &&
      is_lettering (art, &islands))
    {
      found->is_game_art = found->has_islands = false;
      found->grid = (FwGrid) { 0 };
    }
}

static void
detect (void *data, FwArena *scratch)
{
  const Job     *job = data;
  FwDetection   *found = job->found;
  FwBitmap       art = fw_bitmap_read (job->picture, job->kernels, scratch);
  const bool     is_opaque = fw_bitmap_is_opaque (art);
  const FwBlocks blocks = fw_blocks_find (art, 0, scratch);
  Census         census = take_census (art = shrink (art, blocks));
  FwTexel        key = { 0 };

  found->is_game_art = blocks.size > 1 ||
                       (census.flat >= FLAT * census.solid &&
                        ! (is_opaque && is_flat_photo (job, art, census, scratch))) ||
                       (! is_opaque && fw_imax (art.width, art.height) <= LARGEST_SPRITE);
  found->pixel_size = blocks.size;
  found->has_key = is_opaque && find_key (art, &key) && (found->is_game_art || is_garish (key));

  /* Painted tiles are as busy as a photo, but their key or their gutters give them away. */
  const FwGrid grid = found->is_game_art || found->has_key ? (FwGrid) { 0 } :
                                                             fw_detect_grid (art, scratch);

  found->is_game_art |= found->has_key || grid.spacing;
  if (! found->is_game_art)
    return;
  if (found->has_key)
    {
      found->key = (FwSwatch) { key.red, key.green, key.blue };
      for (int i = 0; i < art.width * art.height; i++)
        art.texels[i] = fw_texels_equal (art.texels[i], key) ? (FwTexel) { 0 } : art.texels[i];
    }

  const bool is_busy = census.edges >= BUSY * census.solid &&
                       census.flat >= SHADED_FLAT * census.solid;
  const bool  may_be_scaled = is_opaque && census.flat >= FLAT * census.solid;
  const float most_blends = ! is_busy ? BLENDS : may_be_scaled ? SCALED_BLENDS : SHADED_BLENDS;

  found->is_pixel_art = blocks.size > 1 || found->has_key ||
                        (census.soft <= SOFT_ALPHA * census.rim && census.edges >= FEWEST_EDGES &&
                         census.blends <= most_blends * census.edges);
  find_layout (art, found, scratch);
}

FwStatus
fw_detect (const FwSource *picture, const FwHost *host, FwDetection *found)
{
  Job job = { picture, fw_kernels (host->cpu), found };

  *found = (FwDetection) { .pixel_size = 1 };
  return fw_attempt (detect, &job, NULL);
}
