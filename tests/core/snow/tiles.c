/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/snow/tiles.h"

const Rgba GRASS = { 0.15f, 0.5f, 0.03f, 1 }, EARTH = { 0.35f, 0.15f, 0.05f, 1 },
           WATER = { 0.05f, 0.35f, 0.8f, 1 }, WOOD = { 0.7f, 0.45f, 0.2f, 1 },
           INK = { 0.01f, 0.01f, 0.01f, 1 }, MAGENTA = { 1, 0, 1, 1 };

static Rgba
tile_color (TileKind kind, int x, int y)
{
  const int depth = kind == TILE_SLOPE ? y - (TILE - 1 - x) : kind == TILE_CORNER ? y + 1 + x : y;

  if (kind == TILE_EMPTY || depth < 0 || (kind == TILE_WATER && y < TILE / 4))
    return CLEAR;
  if (kind == TILE_BUSH)
    return fw_length ((float) x - 15.5f, (float) y - 21) < 10 ? GRASS : CLEAR;
  if (kind == TILE_WATER)
    return WATER;
  return kind != TILE_FILL && depth < TILE / 4 ? GRASS : EARTH;
}

void
tile_draw (Picture *sheet, int left, int top, TileKind kind)
{
  FOR_PIXELS (x, y, ((FwRect) { 0, 0, TILE, TILE }))
    *picture_at (sheet, left + x, top + y) = tile_color (kind, x, y);
}

Picture *
sheet_new (const TileKind *kinds, int columns, int rows, int margin, int spacing, Rgba gutter)
{
  const int pitch = TILE + spacing;
  Picture  *sheet = picture_new (2 * margin + columns * pitch - spacing,
                                 2 * margin + rows * pitch - spacing, gutter);

  for (int i = 0; i < columns * rows; i++)
    tile_draw (sheet, margin + i % columns * pitch, margin + i / columns * pitch, kinds[i]);
  return sheet;
}

FwSnowParams
sheet_params (int margin, int spacing)
{
  FwSnowParams params = snow_defaults ();

  params.game_art = true;
  params.cell_width = params.cell_height = TILE;
  params.cell_margin = margin;
  params.cell_spacing = spacing;
  return params;
}

Picture *
render_from_above (const Picture *sheet)
{
  FwSnowParams params = sheet_params (0, 0);

  params.view = FW_VIEW_TOP_DOWN;
  params.pixel_art = true;
  return snow_render (&params, sheet, NULL);
}

Picture *
prism_new (int width, int wall)
{
  Picture *prism = picture_new (width, width / 2 + wall, CLEAR);

  FOR_PIXELS (x, y, prism->box)
    {
      const int inset = ABS (2 * x + 1 - width) / 4, edge = width / 2 - inset;

      if (y >= inset && y < edge + wall)
        *picture_at (prism, x, y) = y < edge ? GRASS : 2 * x < width ? WOOD : EARTH;
    }
  return prism;
}

Picture *
picture_enlarged (const Picture *picture, int times, int shift)
{
  Picture *large = picture_new (picture->box.width * times + shift,
                                picture->box.height * times + shift, CLEAR);

  FOR_PIXELS (x, y, picture->box)
    picture_fill (large, (FwRect) { x * times + shift, y * times + shift, times, times },
                  *picture_at (picture, x, y));
  return large;
}

Picture *
picture_part (const Picture *picture, FwRect rect)
{
  Picture *part = picture_copy (picture, rect);

  part->box.x = part->box.y = 0;
  return part;
}

int
count_changes (const Picture *a, const Picture *b, FwRect rect)
{
  int count = 0;

  FOR_PIXELS (x, y, rect)
    count += rgba_difference (*picture_at (a, x, y), *picture_at (b, x, y)) > 0;
  return count;
}

gboolean
is_snow (const Picture *picture, int x, int y)
{
  const Rgba color = *picture_at (picture, x, y);

  return color.alpha > 0.9f && color.red > 0.4f && color.green > 0.5f && color.blue > 0.75f;
}

void
fill_outlined (Picture *sheet, FwRect rect, Rgba color)
{
  picture_fill (sheet, fw_rect_grow (rect, 1), INK);
  picture_fill (sheet, rect, color);
}
