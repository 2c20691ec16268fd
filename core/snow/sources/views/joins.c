/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/views/joins.h"

/* Across a border that the drawing runs over, this share of the solid pixels meets others, and this
 * share of those differs by less than a step. */
static const float MEETING = 0.75f, MATCHING = 0.6f, STEP = 0.09f;
/* A rounded corner shows within this part of a tile. */
static const int CORNER_PARTS = 14;
/* A line along a border takes this share of it, and differs this much from what lies inside. */
static const float LINE = 0.8f, LINE_CONTRAST = 0.06f;
/* A block takes this share of the top border. */
static const float BLOCK = 0.65f;
/* What fills its frame does so this part of the way up, above round corners or an underline. */
static const int FOOT_PARTS = 6;
/* Terrain meets a side with this part of its height, and fills this share of its rows. */
static const float FULL_SIDE = 0.7f, MASSIVE = 0.45f;
/* A plain tile has this share within this distance of its main color. */
static const float PLAIN = 0.8f, PLAIN_DISTANCE = 0.13f;
/* It is judged in this many parts a side, so that gravel and cobbles are plain too; but not if its
 * grain is upright, as that of a cliff is. */
static const int GRAINS = 8;
/* Courses change this much more from row to row than along one, and by this much at least. */
static const float COURSES = 1.7f, COURSE_CONTRAST = 0.02f;
/* The middle of a stair or a bridge does so by these. */
static const float TREADS = 6, TREAD_CONTRAST = 0.08f;
/* A liquid has this share of its tile's colors. Water has foam, and lava a crest within this
 * distance as a material. */
static const float MOSTLY = 0.8f, GLOW = 0.25f;

static int
corner_size (FwBitmap tile)
{
  return fw_imax (fw_imin (tile.width, tile.height) / CORNER_PARTS, 1);
}

/* @along a row or column that lies @inward from the top or left, or if negative from the far side.
 */
static FwTexel
border_texel (FwBitmap tile, bool is_row, int along, int inward)
{
  const int across = inward < 0 ? (is_row ? tile.height : tile.width) + inward : inward;

  return is_row ? fw_bitmap_at (tile, along, across) : fw_bitmap_at (tile, across, along);
}

int
fw_tile_count_solid (FwBitmap tile, bool is_row, int inward)
{
  int count = 0;

  for (int i = 0; i < (is_row ? tile.width : tile.height); i++)
    count += fw_texel_is_solid (border_texel (tile, is_row, i, inward));
  return count;
}

/* Whether the solid part of the border is a dark line. */
static bool
is_outlined (FwBitmap tile, bool is_row, int inward)
{
  int count = 0;

  for (int i = 0; i < (is_row ? tile.width : tile.height); i++)
    {
      const FwTexel texel = border_texel (tile, is_row, i, inward);

      count += fw_texel_is_solid (texel) && fw_is_ink (texel);
    }
  return count > 0 && (float) count >= LINE * (float) fw_tile_count_solid (tile, is_row, inward);
}

/* Whether it is drawn in another color than the inside, as a crate's frame is. */
static bool
is_framed (FwBitmap tile, bool is_row, int inward)
{
  const int length = is_row ? tile.width : tile.height,
            deeper = (inward < 0 ? -3 : 3) * corner_size (tile);
  int count = 0;

  for (int i = 0; i < length; i++)
    count += fw_texel_distance (border_texel (tile, is_row, i, inward),
                                border_texel (tile, is_row, i, inward + deeper)) > LINE_CONTRAST;
  return (float) count >= LINE * (float) (length - 2 * abs (deeper));
}

bool
fw_tiles_continue (FwBitmap first, FwBitmap second, bool is_below)
{
  const int corner = corner_size (first);
  int       either = 0, both = 0, alike = 0;

  for (int i = 0; i < (is_below ? first.width : first.height); i++)
    {
      const FwTexel a = border_texel (first, is_below, i, -1),
                    b = border_texel (second, is_below, i, 0);

      either += fw_texel_is_solid (a) || fw_texel_is_solid (b);
      both += fw_texel_is_solid (a) && fw_texel_is_solid (b);
      alike += fw_texel_is_solid (a) && fw_texel_is_solid (b) && fw_texel_distance (a, b) < STEP;
    }

  /* Two things that only touch have a waist or two outlines between them. */
  const bool has_waist = fw_tile_count_solid (first, is_below, -1 - corner) > both + 1 &&
                         fw_tile_count_solid (second, is_below, corner) > both + 1;

  return both > 0 && (float) both >= MEETING * (float) either &&
         (float) alike >= MATCHING * (float) both && ! has_waist &&
         ! (is_outlined (first, is_below, -1) && is_outlined (second, is_below, 0));
}

/* Whether a line of one color runs down the left or right border. */
static bool
is_ruled (FwBitmap tile, bool right)
{
  const int x = right ? tile.width - 1 : 0;
  int       count = 0;

  for (int y = 0; y < tile.height; y++)
    count += fw_texels_equal (fw_bitmap_at (tile, x, y), fw_bitmap_at (tile, x, tile.height / 2)) &&
             fw_texel_distance (fw_bitmap_at (tile, x, y),
                                fw_bitmap_at (tile, right ? x - 1 : 1, y)) >= STEP;
  return (float) count >= LINE * (float) tile.height;
}

bool
fw_tiles_touch (FwBitmap first, FwBitmap second, bool is_below)
{
  int both = 0, lined = 0;

  for (int i = 0; i < (is_below ? first.width : first.height); i++)
    {
      const FwTexel a = border_texel (first, is_below, i, -1),
                    b = border_texel (second, is_below, i, 0);

      if (! fw_texel_is_solid (a) || ! fw_texel_is_solid (b))
        continue;
      both++;
      lined += fw_texel_distance (a, b) < STEP &&
               fw_texel_distance (a, border_texel (first, is_below, i, -2)) >= STEP &&
               fw_texel_distance (b, border_texel (second, is_below, i, 1)) >= STEP;
    }
  return (float) lined < LINE * (float) both &&
         (is_below || ! (is_ruled (first, true) || is_ruled (second, false)));
}

bool
fw_tile_is_cut (FwBitmap tile, bool right)
{
  const int  step = (right ? -1 : 1) * corner_size (tile), x = right ? tile.width - 1 : 0;
  const int  tops[] = { fw_bitmap_seek (tile, x, 0, true), fw_bitmap_seek (tile, x + step, 0, true),
                        fw_bitmap_seek (tile, x + 2 * step, 0, true) };
  const bool is_rounded = tops[0] - tops[1] > fw_imax (tops[1] - tops[2], 0);

  return fw_tile_count_solid (tile, false, x) > 1 && ! is_rounded && ! is_outlined (tile, false, x);
}

bool
fw_tile_meets_side (FwBitmap tile)
{
  return (float) fw_imax (fw_tile_count_solid (tile, false, 0),
                          fw_tile_count_solid (tile, false, -1)) >=
         FULL_SIDE * (float) fw_bitmap_box (tile).height;
}

bool
fw_tile_has_top (FwBitmap tile)
{
  const bool is_rounded = fw_tile_count_solid (tile, true, corner_size (tile)) >
                          fw_tile_count_solid (tile, true, 0);
  const bool floats = fw_tile_count_solid (tile, true, -1) == 0 &&
                      (fw_tile_is_cut (tile, false) || fw_tile_is_cut (tile, true));

  return is_rounded || floats || is_outlined (tile, true, 0) ||
         (is_framed (tile, true, 0) && is_framed (tile, false, 0) && is_framed (tile, false, -1));
}

bool
fw_tile_is_block (FwBitmap tile)
{
  return (float) fw_tile_count_solid (tile, true, 0) >= BLOCK * (float) tile.width;
}

bool
fw_tile_fills_frame (FwBitmap tile)
{
  return fw_tile_count_solid (tile, true, -1 - tile.height / FOOT_PARTS) == tile.width &&
         (float) fw_tile_count_solid (tile, true, -1) >= BLOCK * (float) tile.width;
}

bool
fw_tile_is_slight (FwBitmap tile)
{
  const FwRect box = fw_bitmap_box (tile);
  int          area = 0;

  for (int y = box.y; y < box.y + box.height; y++)
    area += fw_tile_count_solid (tile, true, y);
  return (float) area < MASSIVE * (float) (tile.width * box.height) || ! fw_tile_meets_side (tile);
}

static bool
is_whole (FwBitmap tile)
{
  for (int y = 0; y < tile.height; y++)
    for (int x = 0; x < tile.width; x++)
      if (! fw_bitmap_is_solid (tile, x, y) || fw_is_ink (fw_bitmap_at (tile, x, y)))
        return false;
  return true;
}

FwVector
fw_tile_grain (FwBitmap tile)
{
  FwVector sum = { 0 };

  for (int y = 1; y < tile.height; y++)
    for (int x = 1; x < tile.width; x++)
      {
        sum.x += fw_texel_distance (fw_bitmap_at (tile, x, y), fw_bitmap_at (tile, x - 1, y));
        sum.y += fw_texel_distance (fw_bitmap_at (tile, x, y), fw_bitmap_at (tile, x, y - 1));
      }

  const float area = (float) fw_imax (tile.width * tile.height, 1);

  return (FwVector) { sum.x / area, sum.y / area };
}

bool
fw_tile_has_treads (FwBitmap tile)
{
  const FwVector grain =
      fw_tile_grain (fw_bitmap_crop (tile, fw_rect_grow (fw_bitmap_rect (tile),
                                                         -fw_imin (tile.width, tile.height) / 4)));

  return grain.y > fw_max (TREADS * grain.x, TREAD_CONTRAST);
}

static FwTexel
mean_of (FwBitmap part)
{
  const int64_t area = part.width * part.height;
  int64_t       red = 0, green = 0, blue = 0;

  for (int y = 0; y < part.height; y++)
    for (int x = 0; x < part.width; x++)
      {
        red += fw_bitmap_at (part, x, y).red;
        green += fw_bitmap_at (part, x, y).green;
        blue += fw_bitmap_at (part, x, y).blue;
      }
  return (FwTexel) { (uint8_t) (red / area), (uint8_t) (green / area), (uint8_t) (blue / area),
                     UINT8_MAX };
}

bool
fw_tile_is_plain (FwBitmap tile)
{
  if (! is_whole (tile))
    return false;

  const FwVector grain = fw_tile_grain (tile);
  const int      size = grain.x > COURSES * grain.y ? 1 : fw_imax (tile.width / GRAINS, 1);
  FwMixture      colors = { 0 };

  if (grain.y > fw_max (COURSES * grain.x, COURSE_CONTRAST))
    return false;
  for (FwRect part = { 0 }; fw_rect_next_part (fw_bitmap_rect (tile), size, size, &part);)
    fw_mixture_add (&colors, mean_of (fw_bitmap_crop (tile, part)));
  return fw_mixture_share (&colors, fw_mixture_mode (&colors), PLAIN_DISTANCE) >= PLAIN;
}

bool
fw_tile_is_liquid (FwBitmap tile)
{
  const FwMixture colors = fw_mixture_of (tile);
  const FwTexel   main = fw_mixture_mode (&colors);
  float           liquid = 0;

  /* A column of it with a head is a creature or a pillar. */
  if (tile.height > 2 * tile.width && fw_tile_count_solid (tile, true, 0) < tile.width)
    return false;
  /* A blue crate has round corners. Those of a surface that lies lower do not count. */
  if (fw_tile_count_solid (tile, true, -1) <
          tile.width - (fw_tile_count_solid (tile, true, 0) ? 0 : 4 * corner_size (tile)) ||
      fw_tile_count_solid (tile, false, 0) <= corner_size (tile) ||
      fw_tile_count_solid (tile, false, -1) <= corner_size (tile))
    return false;
  for (int i = 0; i < colors.count; i++)
    if (fw_is_lava (main) ?
            fw_material_distance (main, colors.colors[i]) < GLOW :
            fw_is_blue (colors.colors[i]) || (fw_is_water (main) && fw_is_sky (colors.colors[i])))
      liquid += colors.weights[i];
  return liquid >= MOSTLY * colors.total;
}
