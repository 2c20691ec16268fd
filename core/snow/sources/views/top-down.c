/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The source for game art seen from above. Foliage, open ground and roofs turn to snow and keep
 * their shading. The ground is known by its colors, which the sheet's plain tiles teach. */

#include "snow/sources/source.h"
#include "snow/sources/views/indoors.h"
#include "snow/sources/views/joins.h"
#include "snow/sources/views/overhead.h"
#include "snow/sources/views/paths.h"
#include "snow/sources/views/rails.h"
#include "snow/sources/views/things.h"

enum
{
  MOST_GROUNDS = 32,
};

/* Without a grid, the sheet is looked at in squares of at least this part of it. */
static const int LEAST_TILES = 24;

/* A darker ground may be a wall of rock as well as a path. */
static const float DARKEST_GROUND = 0.55f;
/* The snow on a path is this much darker in tone, so that the path still shows. */
static const FwRamp TRODDEN = { 0.64f, 0.52f };
static const float  TRODDEN_SHADE = 0.3f;
/* So is that on a ground that lies in grass, and again in a ground this much lighter. It lies in
 * what has this share of this part of its tiles. */
static const float PATH_SHADE = 0.2f, LIGHTER = 1.12f, PRESENT = 0.1f, OFTEN = 0.35f;
/* A color is ground within this distance between materials. */
static const FwRamp GROUND_SHADES = { 0.2f, 0.14f };
/* Below this part of a ground's lightness, its color is the outline of a curb or a low wall. */
static const FwRamp OUTLINE = { 0.6f, 0.64f };
/* Grounds this close are one, and those this close are its shades, which keeps patches of wet or
 * trodden ground apart from the rest. */
static const float SAME_GROUND = 0.04f, SHADE_OF_GROUND = 0.11f;

typedef struct
{
  FwTexel colors[MOST_GROUNDS];
  float   shades[MOST_GROUNDS]; /* by which its snow is darker in tone */
  int     count;
} Grounds;

static float
nearest_ground (const Grounds *grounds, FwTexel texel, int *ground)
{
  float nearest = 1;

  for (int i = 0; i < grounds->count; i++)
    if (fw_material_distance (grounds->colors[i], texel) < nearest)
      nearest = fw_material_distance (grounds->colors[ *ground = i], texel);
  return nearest;
}

static void
learn (Grounds *grounds, FwBitmap tile)
{
  if (! fw_tile_is_plain (tile))
    return;

  const FwMixture colors = fw_mixture_of (tile);
  const FwTexel   main = fw_mixture_mode (&colors);
  int             known;

  if (fw_is_water (main) || fw_is_foliage (main) || fw_is_lava (main) || fw_is_snow (main))
    return;
  if (nearest_ground (grounds, main, &known) > SAME_GROUND && grounds->count < MOST_GROUNDS)
    grounds->colors[grounds->count++] = main;
}

static float
lit_shade (const Grounds *grounds, FwTexel ground)
{
  float lit = 0;

  for (int i = 0; i < grounds->count; i++)
    if (fw_material_distance (grounds->colors[i], ground) < SHADE_OF_GROUND)
      lit = fw_max (lit, fw_texel_lightness (grounds->colors[i]));
  return lit;
}

/* All light grounds would turn the same white, and the roads through them be lost. */
static void
shade_paths (Grounds *grounds, FwBitmap sheet, int width, int height)
{
  float tiles[MOST_GROUNDS] = { 0 }, in_grass[MOST_GROUNDS] = { 0 },
        in_lighter[MOST_GROUNDS] = { 0 };

  for (FwRect rect = { 0 }; fw_rect_next_part (fw_bitmap_rect (sheet), width, height, &rect);)
    {
      const FwMixture colors = fw_mixture_of (fw_bitmap_crop (sheet, rect));
      float           shares[MOST_GROUNDS] = { 0 }, grass = 0, lightest = 0;

      for (int i = 0, ground = 0; i < colors.count; i++)
        if (fw_is_foliage (colors.colors[i]))
          grass += colors.weights[i] / colors.total;
        else if (nearest_ground (grounds, colors.colors[i], &ground) < SHADE_OF_GROUND &&
                 (shares[ground] += colors.weights[i] / colors.total) >= PRESENT)
          lightest = fw_max (lightest, fw_texel_lightness (grounds->colors[ground]));
      for (int i = 0; i < grounds->count; i++)
        if (shares[i] >= PRESENT)
          {
            tiles[i]++;
            in_grass[i] += grass >= PRESENT;
            in_lighter[i] += lightest > LIGHTER * lit_shade (grounds, grounds->colors[i]);
          }
    }
  for (int i = 0; i < grounds->count; i++)
    grounds->shades[i] =
        fw_max (PATH_SHADE *
                    (float) ((in_grass[i] > OFTEN * tiles[i]) + (in_lighter[i] > OFTEN * tiles[i])),
                TRODDEN_SHADE * fw_ramp (TRODDEN, lit_shade (grounds, grounds->colors[i])));
}

/* Covers the light grounds, and those dark ones that are 1 in @paths. Returns packed rows that are
 * 1 on the dark ones that it left. */
static uint8_t *
cover_ground (const FwArt *art, const Grounds *grounds, const uint8_t *things, const uint8_t *paths)
{
  const FwNoise patches = fw_art_patches (art);
  uint8_t      *left = fw_arena_new (art->analysis->scratch, uint8_t,
                                     fw_rect_area (fw_bitmap_rect (art->bitmap)));
  FwTexel       last = { 0 };
  int           ground = 0;
  float         likeness = 0, lit = 1;

  for (int y = 0, i = 0; y < art->bitmap.height; y++)
    for (int x = 0; x < art->bitmap.width; x++, i++)
      {
        const FwTexel texel = fw_bitmap_at (art->bitmap, x, y);
        FwSpot       *spot = &art->blanket->spots[i];

        if (! texel.alpha || things[i] != FW_THING_NONE || (paths && ! paths[i]))
          continue;
        if (! fw_texels_equal (texel, last))
          {
            likeness = fw_ramp (GROUND_SHADES, nearest_ground (grounds, last = texel, &ground));
            lit = likeness > 0 ? lit_shade (grounds, grounds->colors[ground]) : 1;
          }
        if (likeness == 0 || fw_is_ink (texel) || fw_is_water (texel) || fw_is_snow (texel))
          continue;
        left[i] = ! paths && fw_texel_lightness (grounds->colors[ground]) < DARKEST_GROUND;
        if (left[i])
          continue;
        fw_overhead_cover (art, &patches, x, y, lit);
        spot->share = (uint8_t) (likeness * spot->share *
                                 fw_ramp (OUTLINE, fw_texel_lightness (texel) / lit));
        spot->tone = (uint8_t) fw_max (spot->tone - UINT8_MAX * grounds->shades[ground], 0);
      }
  return left;
}

static void
clear_indoors (const FwArt *art)
{
  const bool *indoors = fw_cells_indoors (art);

  for (int i = 0; i < art->bitmap.width * art->bitmap.height; i++)
    if (indoors[art->pieces->owners[i]])
      art->blanket->spots[i].share = 0;
}

static void
find_blanket (const FwArt *art)
{
  const FwRect all = fw_bitmap_rect (art->bitmap);
  const int    usual = fw_imax (FW_USUAL_TILE, fw_imax (all.width, all.height) / LEAST_TILES);
  const int    width = art->tile_width ? art->tile_width : usual,
            height = art->tile_height ? art->tile_height : usual;
  const bool     has_grid = art->tile_width && art->pieces->columns;
  const uint8_t *things = has_grid ? fw_things_cover_grid (art) :
                                     fw_things_cover (art, art->bitmap, all);
  Grounds        grounds = { 0 };

  for (FwRect tile = { 0 }; fw_rect_next_part (all, width, height, &tile);)
    if (things[tile.y * all.width + tile.x] == FW_THING_NONE)
      learn (&grounds, fw_bitmap_crop (art->bitmap, tile));
  shade_paths (&grounds, art->bitmap, width, height);

  uint8_t *dark = cover_ground (art, &grounds, things, NULL);

  fw_overhead_cover_foliage (art, art->bitmap, all, things);
  fw_paths_keep (art, width, height, dark);
  cover_ground (art, &grounds, things, dark);
  if (has_grid)
    fw_rails_cover (art);
  fw_art_soften (art, all);
  fw_art_keep_drawing (art, all);
  if (has_grid)
    clear_indoors (art);
  for (int i = 0; i < art->pieces->count; i++)
    if (art->pieces->all[i].choice == FW_PIECE_SNOWY)
      fw_overhead_cover_piece (art, i);
}

const FwSceneSource fw_top_down_source = { FW_SURFACE_SHAPE, .view = FW_VIEW_TOP_DOWN,
                                           .find_blanket = find_blanket };
