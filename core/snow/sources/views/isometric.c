/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The source for isometric and hex tiles. The top face turns to snow that hangs over the walls. Its
 * tone follows the color alone, so that neighbors meet with no seam. */

#include "snow/art/regions.h"
#include "snow/sources/source.h"
#include "snow/sources/views/lattice.h"
#include "snow/sources/views/overhead.h"
#include "snow/sources/views/things.h"

/* Snow hangs over the edge by this many rims, but by no more than this part of the wall, and waves
 * by this part at full roughness, in waves of so many rims. */
static const float HANG = 1.5f, MOST_HIDDEN = 0.4f, WAVE_HEIGHT = 0.8f, WAVE_SIZE = 3.5f;
/* What hangs has this tone on the left wall and on the right, at the usual light. */
static const float LEFT_TONE = 0.66f, RIGHT_TONE = 0.42f;
/* All art at least this light shares one scale of tones, also from one file to the next. */
static const float LIT = 0.6f;
/* That lightness gets this tone, which leaves room above for curbs, and others this much more for
 * each part by which they are lighter. */
static const float LIT_TONE = 0.8f, TONE_GAIN = 0.65f;
/* Pixel art is this much lighter, or its four tones would leave level ground in the shade. */
static const float PIXEL_LIFT = 0.12f;
/* But a line between two sides that are this many times as light is darker by this much. */
static const float JOINT = 1.18f, JOINT_SHADE = 0.3f;
/* Shades within this distance of a tile's main material are its relief, and count this much. */
static const float SAME_MATERIAL = 0.09f, RELIEF_GAIN = 3.2f;
/* Its lightest and darkest shades may lie this far apart. */
static const float SHADES = 0.135f;
/* Without relief no tone is above this, or the lighter facets would all be the same white. */
static const float LIGHTEST = 0.92f;
/* What lies this many pixels below something lighter is in its shadow, by this much of the step. */
static const int   SHADOW_LENGTH = 2;
static const float SHADOW_GAIN = 1.4f;
/* Over this range of lightness, as a part of the lit one, snow is thin and covers this much. */
static const FwRamp TRODDEN = { 0.6f, 0.85f };
static const float  TRODDEN_SHARE = 0.72f;
/* Thawing patches fade toward this lead, over this part of a tile's width from its border. */
static const float BORDER_LEAD = 0.55f, THAW_MARGIN = 0.12f;

/* A face changes by less than this between neighbors. It is a wall if it is this many pixels high
 * and large, and has upright sides in this share of its rows. */
static const float FACE_STEP = 0.02f, UPRIGHT = 0.62f;
static const int   LOWEST_WALL = 4, SMALLEST_WALL = 24;
/* A bank is darker than this. A beach is not. */
static const float BANK = 0.33f;
/* A face of fewer pixels is the blend along an edge. */
static const int SMALLEST_FACE = 12;
/* Turf that hangs down a wall is within this distance of the top's material. It is ragged, and so
 * turns to snow, if it strays from a straight line by this part of the width. */
static const float FRINGE = 0.3f, RAGGED = 0.015f;

/* The artist's own snow is this light where it hangs over a wall that is
 * darker by this much. */
static const float OWN_LIP = 0.8f, LIP_CONTRAST = 0.08f;

static float
face_tone (FwBitmap tile, int x, int y, FwTexel main, float lit)
{
  const FwTexel texel = fw_bitmap_at (tile, x, y),
                above = fw_bitmap_at (tile, x, y - SHADOW_LENGTH);
  const float lightness = fw_texel_lightness (texel);
  const float base = fw_material_distance (texel, main) < SAME_MATERIAL ?
                         fw_texel_lightness (main) :
                         lightness;
  const float shadow = above.alpha == UINT8_MAX ?
                           fw_max (fw_texel_lightness (above) - lightness, 0) :
                           0;

  return fw_min (LIT_TONE + TONE_GAIN * (base / lit - 1), LIGHTEST) +
         RELIEF_GAIN * (lightness - base) - SHADOW_GAIN * shadow;
}

static float
pixel_lift (FwBitmap tile, int x, int y)
{
  const float own = fw_texel_lightness (fw_bitmap_at (tile, x, y));
  float       sides[2];

  for (int axis = 0; axis < 2; axis++)
    sides[axis] = fw_min (fw_texel_lightness (fw_bitmap_at (tile, x - axis, y - ! axis)),
                          fw_texel_lightness (fw_bitmap_at (tile, x + axis, y + ! axis)));
  return fw_min (sides[0], sides[1]) <= own && fw_max (sides[0], sides[1]) > JOINT * own ?
             -JOINT_SHADE :
             PIXEL_LIFT;
}

/* No noise repeats on the lattice of every kind of tile, so a thaw keeps away from the borders.
 * There are @above solid pixels right over x, y. */
static float
lead_at (const FwNoise *patches, FwBitmap tile, const float *edge, int x, int y, int above)
{
  const float margin = THAW_MARGIN * (float) tile.width;
  const float inside = fw_min ((float) fw_imin (fw_imin (x, tile.width - 1 - x), above),
                               edge[x] - (float) y);

  return fw_mix (BORDER_LEAD, fw_patches_lead (patches, x, y), fw_smoothstep (0, margin, inside));
}

/* The lit shade of the commonest material. The commonest color may be that of its joints. */
static FwTexel
find_main (const FwMixture *colors)
{
  FwTexel  of_shade[FW_SHADES] = { 0 };
  FwShades shades = { 0 };

  for (int i = 0; i < colors->count; i++)
    if (fw_material_distance (colors->colors[i], fw_mixture_mode (colors)) < SHADES)
      {
        of_shade[fw_shade_of (colors->colors[i])] = colors->colors[i];
        shades.counts[fw_shade_of (colors->colors[i])] += (int) colors->weights[i];
      }
  return of_shade[(int) (fw_shades_lit (&shades) * (FW_SHADES - 1) + 0.5f)];
}

static void
cover_face (const FwArt *art, FwBitmap tile, FwRect rect, const float *edge, float lit)
{
  const FwMixture colors = fw_mixture_of (fw_bitmap_crop (
      tile, (FwRect) { 0, 0, tile.width, fw_iclamp ((int) edge[tile.width / 4], 1, tile.height) }));
  const FwTexel   main = find_main (&colors);
  const FwNoise   patches = fw_art_patches (art);

  for (int x = 0; x < tile.width; x++)
    for (int y = 0, above = 0; y < tile.height; y++)
      {
        const FwTexel texel = fw_bitmap_at (tile, x, y);
        /* The last row may be the wall's already, whose color would show as dashes. */
        const int   row = y - ((float) (y + 1) >= edge[x] && fw_bitmap_is_solid (tile, x, y - 1));
        const float lightness = fw_texel_lightness (fw_bitmap_at (tile, x, row));

        above = fw_bitmap_is_solid (tile, x, y - 1) ? above + 1 : 0;
        if (texel.alpha && (float) y < edge[x] && ! fw_is_water (texel) &&
            ! (art->analysis->params->pixel_art && fw_is_outline (tile, x, y)))
          fw_spot_cover (fw_blanket_at (art->blanket, rect.x + x, rect.y + y), art->blanket->rim,
                         lead_at (&patches, tile, edge, x, y, above),
                         fw_is_foliage (texel) ?
                             1 :
                             fw_mix (TRODDEN_SHARE, 1, fw_ramp (TRODDEN, lightness / lit)),
                         face_tone (tile, x, row, main, lit) +
                             (art->analysis->params->pixel_art ? pixel_lift (tile, x, row) : 0));
      }
}

static bool
is_wall (const FwRegions *faces, int index, int width)
{
  const FwRect box = faces->all[index].box;
  int          upright[2] = { 0 }, before[2] = { -1, -1 };

  for (int y = box.y; y < box.y + box.height; y++)
    {
      int ends[] = { box.x, box.x + box.width - 1 };

      for (int side = 0; side < 2; side++)
        {
          while (faces->of[y * width + ends[side]] != index)
            ends[side] += side ? -1 : 1;
          upright[side] += ends[side] == before[side];
          before[side] = ends[side];
        }
    }
  return (float) fw_imin (upright[0], upright[1]) >= UPRIGHT * (float) (box.height - 1);
}

/* A wall, or a blended pixel along a wall or water that borders on no covered face. */
static bool
is_bare (FwBitmap tile, const FwRegions *faces, const bool *walls, int x, int y)
{
  const int own = faces->of[y * tile.width + x];
  bool      by_bare = false;

  if (own >= 0 && (walls[own] || faces->all[own].area >= SMALLEST_FACE))
    return walls[own];
  for (int v = fw_imax (y - 1, 0); v <= y + 1 && v < tile.height; v++)
    for (int u = fw_imax (x - 1, 0); u <= x + 1 && u < tile.width; u++)
      {
        const int face = faces->of[v * tile.width + u];

        if (face >= 0 && (walls[face] || fw_is_water (fw_bitmap_at (tile, u, v))))
          by_bare = true;
        else if (face >= 0 && faces->all[face].area >= SMALLEST_FACE)
          return false;
      }
  return by_bare;
}

/* Of what stands on the top face. In this projection only walls have upright sides. A face that
 * is one pixel wide is just the blend along a ridge. */
static void
clear_walls (const FwArt *art, FwBitmap tile, FwRect rect, const float *edge)
{
  FwArena *scratch = art->analysis->scratch;
  uint8_t *top = fw_arena_new (scratch, uint8_t, tile.width *tile.height);

  for (int y = 0; y < tile.height; y++)
    for (int x = 0; x < tile.width; x++)
      top[y * tile.width + x] = (float) y < edge[x];

  const FwRegions faces =
      fw_regions_find (tile, (FwRegionRule) { fw_texel_is_solid, top, .step = FACE_STEP }, scratch);
  bool *walls = fw_arena_new (scratch, bool, faces.count);

  for (int i = 0; i < faces.count; i++)
    walls[i] = faces.all[i].box.height >= LOWEST_WALL && faces.all[i].area >= SMALLEST_WALL &&
               faces.all[i].box.width > 1 && faces.all[i].box.width < tile.width - 2 &&
               is_wall (&faces, i, tile.width);
  for (int y = 0; y < tile.height; y++)
    for (int x = 0; x < tile.width; x++)
      if (top[y * tile.width + x] && is_bare (tile, &faces, walls, x, y))
        fw_blanket_at (art->blanket, rect.x + x, rect.y + y)->share = 0;
}

static bool
is_dark_earth (FwTexel texel)
{
  return texel.alpha && fw_texel_lightness (texel) < BANK && ! fw_is_foliage (texel) &&
         ! fw_is_water (texel);
}

/* The dark earth between turf and the water below it is a wall, though it winds. */
static void
clear_banks (const FwArt *art, FwBitmap tile, FwRect rect)
{
  int water = 0;

  for (int i = 0; i < tile.width * tile.height; i++)
    water += fw_is_water (tile.texels[i]);
  for (int x = 0; x < tile.width && water >= tile.width; x++)
    for (int y = 1; y < tile.height; y++)
      {
        const int top = y;

        while (is_dark_earth (fw_bitmap_at (tile, x, y)))
          y++;
        /* At the tile's foot it may be just the rim. */
        if (y - top >= LOWEST_WALL * (fw_bitmap_is_solid (tile, x, y) ? 1 : 2) &&
            fw_is_foliage (fw_bitmap_at (tile, x, top - 1)))
          for (int row = top; row < y; row++)
            fw_blanket_at (art->blanket, rect.x + x, rect.y + row)->share = 0;
      }
}

/* How far the top's turf hangs down each column, or NULL if it is no ragged fringe. */
static const float *
find_fringe (const FwArt *art, FwBitmap tile, const float *edge)
{
  const FwPlane fringe = fw_plane_new ((FwPlane) { .width = tile.width, .height = 1 },
                                       art->analysis->scratch);
  const int     step = fw_imax (tile.width / 16, 1);
  int           bends = 0;

  for (int x = 0; x < tile.width; x++)
    {
      const FwTexel top = fw_bitmap_at (tile, x, (int) edge[x] - 2);
      int           y = (int) edge[x] + 1;

      while (fw_is_foliage (top) && fw_bitmap_is_solid (tile, x, y) &&
             fw_material_distance (top, fw_bitmap_at (tile, x, y)) < FRINGE)
        y++;
      fringe.values[x] = (float) y - edge[x];
    }
  for (int x = step; x < tile.width - step; x++)
    bends += fabsf (fringe.values[x - step] + fringe.values[x + step] - 2 * fringe.values[x]) >
             1 + 2 * RAGGED * (float) tile.width;
  if (3 * bends < tile.width)
    return NULL;

  const FwPlane rounded = fw_plane_blurred (fringe, (float) step, art->analysis->kernels,
                                            art->analysis->scratch);

  for (int x = 0; x < tile.width; x++)
    fringe.values[x] = fw_max (fringe.values[x], rounded.values[x]) + 1;
  if (! art->analysis->params->pixel_art)
    fw_plane_blur (fringe, 1, art->analysis->kernels, art->analysis->scratch);
  return fringe.values;
}

static void
hang_over (const FwArt *art, FwBitmap tile, FwRect rect, const float *edge)
{
  const FwSnowParams *params = art->analysis->params;
  const float         rim = art->blanket->rim, half = 0.5f * (float) tile.width;
  const float        *fringe = find_fringe (art, tile, edge);
  const FwNoise       waves = fw_noise ((uint32_t) params->seed, (FwVector) { WAVE_SIZE * rim, 1 },
                                        (FwVector) { half, 0 });

  for (int x = 0; x < tile.width; x++)
    {
      const int first = fw_imax (fw_ceil (edge[x]), 0),
                end = fw_bitmap_seek (tile, x, fw_bitmap_seek (tile, x, first, true), false);
      const float usual = fw_min (HANG * rim, MOST_HIDDEN * (float) (end - first));
      const float hang = fringe ? fringe[x] :
                                  usual * (1 + WAVE_HEIGHT * (float) params->roughness *
                                                   fw_noise_at (&waves, (float) x + 0.5f, 0.3f));
      const float tone = fw_mix (LEFT_TONE, RIGHT_TONE, fw_saturate ((float) x + 1 - half));

      if (first > tile.height || fw_is_water (fw_bitmap_at (tile, x, first - 2)))
        continue;
      for (int y = first; y <= end && y < tile.height; y++)
        if (fw_bitmap_at (tile, x, y).alpha && ! (params->pixel_art && fw_is_outline (tile, x, y)))
          fw_spot_set (fw_blanket_at (art->blanket, rect.x + x, rect.y + y),
                       edge[x] + hang - (float) y - 0.5f, 2 * hang, 1, tone);
    }
}

static bool
is_snowy_already (FwBitmap tile, const float *edge)
{
  int snowy = 0;

  for (int x = 0; x < tile.width; x++)
    {
      const int   y = fw_iclamp ((int) edge[x], 0, tile.height);
      const float lip = fw_texel_lightness (fw_bitmap_at (tile, x, y + 2)),
                  foot = fw_texel_lightness (fw_bitmap_at (tile, x,
                                                           fw_bitmap_seek (tile, x, y, false) - 2));

      snowy += fw_is_snow (fw_bitmap_at (tile, x, y - 3)) && lip >= OWN_LIP &&
               lip - foot >= LIP_CONTRAST;
    }
  return 2 * snowy > tile.width;
}

/* Of the sheet: its mean, raised toward the light side. */
static float
find_lit (FwBitmap bitmap)
{
  double sum = 0, weight = 1e-6;

  for (int i = 0; i < bitmap.width * bitmap.height; i++)
    {
      const float lightness = fw_texel_lightness (bitmap.texels[i]);

      sum += fw_square (lightness) * lightness * bitmap.texels[i].alpha;
      weight += fw_square (lightness) * bitmap.texels[i].alpha;
    }
  return sum / weight > TRODDEN.from * LIT ? LIT : (float) (sum / weight);
}

static void
cover_piece (const FwArt *art, int piece, FwLatticePiece shape, float lit)
{
  FwArena       *scratch = art->analysis->scratch;
  const FwRect   cell = art->pieces->all[piece].rect;
  const FwBitmap whole = fw_piece_bitmap (art->pieces, piece, art->bitmap, scratch);
  const FwRect   solid = shape.box;
  float         *edge = fw_arena_new (scratch, float, cell.width);

  if (! shape.is_tile)
    {
      fw_overhead_cover_foliage (art, whole, cell, fw_things_cover (art, whole, cell));
      if (art->pieces->all[piece].choice == FW_PIECE_SNOWY)
        fw_overhead_cover_piece (art, piece);
      fw_art_soften (art, cell);
      return;
    }

  fw_prism_trace_edge (fw_bitmap_crop (whole, solid), shape.walls, edge + solid.x, scratch);
  for (int x = solid.x; x < solid.x + solid.width; x++)
    edge[x] += (float) solid.y;
  for (int x = 0; x < cell.width; x++) /* the faint columns beside the solid ones */
    edge[x] = edge[fw_iclamp (x, solid.x, solid.x + solid.width - 1)];
  if (art->pieces->all[piece].choice != FW_PIECE_SNOWY && is_snowy_already (whole, edge))
    return;
  cover_face (art, whole, cell, edge, lit);
  clear_walls (art, whole, cell, edge);
  clear_banks (art, whole, cell);
  fw_art_keep_drawing (art, cell);
  hang_over (art, whole, cell, edge);
}

static void
find_blanket (const FwArt *art)
{
  const FwLatticePiece *shapes = fw_lattice_read (art);
  const FwBlock        *mark = art->analysis->scratch->last;
  const float           lit = find_lit (art->bitmap);

  for (int i = 0; i < art->pieces->count; i++, fw_arena_release (art->analysis->scratch, mark))
    cover_piece (art, i, shapes[i], lit);
}

const FwSceneSource fw_isometric_source = { FW_SURFACE_SHAPE, .view = FW_VIEW_ISOMETRIC,
                                            .find_blanket = find_blanket };
