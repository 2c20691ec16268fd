/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/detect/blocks.h"
#include "snow/sheet/sheet.h"

enum
{
  RUN = 512, /* pixels that are read at once */
  MOST_EXTRUSION = 8,
};

/* A gutter is extruded if this share of it repeats the solid border beside it. */
static const float REPEATED = 0.97f;
/* A pixel is the key within this many steps of 8 bits, which allows for a change of precision. */
static const float KEY_TOLERANCE = 1.4f;

FwGrid
fw_grid_of (const FwSnowParams *params)
{
  return (FwGrid) { params->cell_width, params->cell_height, params->cell_margin,
                    params->cell_spacing };
}

/* A sheet may end with its last cell, or with the margin, the spacing or both. */
static bool
is_even (FwGrid grid, int cell, int extent)
{
  return ! cell || (extent - grid.margin + grid.spacing) % (cell + grid.spacing) <=
                       grid.margin + grid.spacing;
}

FwGridFit
fw_grid_fit (const FwSnowParams *params, int width, int height)
{
  const FwGrid grid = fw_grid_of (params);
  const int    block = fw_imax (params->pixel_size, 1);

  if (grid.margin || grid.spacing)
    {
      if (! grid.width && ! grid.height)
        return FW_GRID_NO_SIZE;
      if (grid.margin + (grid.width ? grid.width : grid.margin + 1) > width ||
          grid.margin + (grid.height ? grid.height : grid.margin + 1) > height)
        return FW_GRID_TOO_BIG;
    }
  if (grid.width % block || grid.height % block)
    return FW_GRID_OFF_BLOCK;
  return FW_GRID_FITS + ! is_even (grid, grid.width, width) + ! is_even (grid, grid.height, height);
}

static FwAxis
make_axis (FwGrid grid, int cell, int extent, int block, int phase)
{
  FwAxis axis = { extent, phase ? phase - block : 0, .block = block };

  if (! cell && grid.margin)
    cell = (extent - 2 * grid.margin + block - 1) / block * block;
  if (! cell || (cell >= extent && ! grid.margin))
    {
      axis.size = (extent - axis.start + block - 1) / block;
      return axis;
    }

  const int room = extent - grid.margin + grid.spacing,
            rest = room % (cell + grid.spacing) - grid.spacing;

  axis.start = grid.margin;
  axis.cell = cell;
  axis.spacing = grid.spacing;
  axis.size = room / (cell + grid.spacing) * (cell / block) +
              (rest > grid.margin ? (rest + block - 1) / block : 0);
  axis.size = fw_imax (axis.size, 1);
  return axis;
}

int
fw_axis_cell (const FwAxis *axis)
{
  return axis->cell ? fw_imin (axis->cell / axis->block, axis->size) : axis->size;
}

/* The picture's first pixel of the art's pixel @at. */
static int
to_picture (const FwAxis *axis, int at)
{
  return axis->start + at * axis->block +
         (axis->cell ? at / fw_axis_cell (axis) * axis->spacing : 0);
}

int
fw_axis_to_art (const FwAxis *axis, int at, int *gap)
{
  const int from_start = at - axis->start, pitch = axis->cell + axis->spacing;
  int       art = (from_start - fw_wrap (from_start, axis->block)) / axis->block;

  if (axis->cell)
    {
      const int index = fw_imax (from_start + axis->spacing / 2, 0) / pitch;

      art = fw_imin (index * fw_axis_cell (axis) +
                         fw_iclamp (from_start - index * pitch, 0, axis->cell - 1) / axis->block,
                     axis->size - 1);
    }
  if (gap)
    *gap =
        abs (at - fw_iclamp (at, to_picture (axis, art), to_picture (axis, art) + axis->block - 1));
  return art;
}

static FwTexel
texel_at (FwBitmap bitmap, bool turned, int x, int y)
{
  return turned ? fw_bitmap_at (bitmap, y, x) : fw_bitmap_at (bitmap, x, y);
}

/* Whether the gutter repeats the cells' borders at this @distance from them. */
static bool
is_extruded (const FwSheet *sheet, FwBitmap saved, int distance)
{
  size_t count = 0, repeats = 0;

  for (int turn = 0; turn < 2; turn++)
    {
      const FwAxis *axis = turn ? &sheet->y : &sheet->x, *other = turn ? &sheet->x : &sheet->y;

      for (int at = 0, gap; at < axis->extent; at++)
        {
          const int first = to_picture (axis, fw_axis_to_art (axis, at, &gap));
          const int border = fw_iclamp (at, first, first + axis->block - 1);

          for (int i = 0; gap == distance && i < other->size; i++)
            {
              const int     along = to_picture (other, i);
              const FwTexel inside = texel_at (saved, turn, border, along);
              const FwTexel outside = texel_at (saved, turn, at, along);
              const float   rgba[] = { fw_texel_decode (inside.red), fw_texel_decode (inside.green),
                                       fw_texel_decode (inside.blue), 1 };

              if (inside.alpha && ! fw_sheet_is_key (sheet, rgba))
                {
                  count++;
                  repeats += fw_texels_equal (inside, outside);
                }
            }
        }
    }
  return count > 0 && (float) repeats >= REPEATED * (float) count;
}

static FwColor
decode_swatch (FwSwatch swatch, float offset)
{
  return (FwColor) { fw_texel_decode (swatch.red + offset), fw_texel_decode (swatch.green + offset),
                     fw_texel_decode (swatch.blue + offset) };
}

FwSheet
fw_sheet_new (const FwSnowParams *params, const FwSwatch *key, const FwSource *picture,
              const FwKernels *kernels, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;
  const FwGrid   grid = fw_grid_of (params);
  const bool     has_gutters = grid.margin || grid.spacing;
  const FwBitmap saved = has_gutters || params->pixel_size != 1 ?
                             fw_bitmap_read (picture, kernels, scratch) :
                             (FwBitmap) { 0 };
  FwBlocks       blocks = params->pixel_size == 1 ? (FwBlocks) { .size = 1 } :
                                                    fw_blocks_find (saved, params->pixel_size, scratch);
  FwSheet        sheet = { .has_key = key != NULL };

  if (grid.width % blocks.size || grid.height % blocks.size)
    blocks = (FwBlocks) { .size = 1 };
  sheet.x = make_axis (grid, grid.width, picture->width, blocks.size, blocks.x);
  sheet.y = make_axis (grid, grid.height, picture->height, blocks.size, blocks.y);
  if (key)
    {
      sheet.key_low = decode_swatch (*key, -KEY_TOLERANCE);
      sheet.key_high = decode_swatch (*key, KEY_TOLERANCE);
    }
  while (sheet.extrusion < fw_imin (grid.spacing / 2, MOST_EXTRUSION) &&
         is_extruded (&sheet, saved, sheet.extrusion + 1))
    sheet.extrusion++;
  fw_arena_release (scratch, mark);
  return sheet;
}

FwSheet
fw_sheet_of_box (const FwSource *picture, FwRect box)
{
  return (FwSheet) { .x = { picture->width, box.x, box.width, picture->width, 1, box.width },
                     .y = { picture->height, box.y, box.height, picture->height, 1, box.height } };
}

bool
fw_sheet_is_plain (const FwSheet *sheet)
{
  return ! sheet->has_key && sheet->x.block == 1 && sheet->x.size == sheet->x.extent &&
         sheet->y.size == sheet->y.extent;
}

bool
fw_sheet_is_key (const FwSheet *sheet, const float *rgba)
{
  const FwColor low = sheet->key_low, high = sheet->key_high;

  return sheet->has_key && rgba[3] > 0.5f && rgba[0] >= low.red && rgba[0] <= high.red &&
         rgba[1] >= low.green && rgba[1] <= high.green && rgba[2] >= low.blue &&
         rgba[2] <= high.blue;
}

/* The middle of the art's pixel @at, on a picture or map of this @size. */
static int
sample_place (const FwAxis *axis, int at, int size)
{
  const int place = fw_iclamp (to_picture (axis, at) + axis->block / 2, 0, axis->extent - 1);

  return (int) ((2 * (int64_t) place + 1) * size / (2 * (int64_t) axis->extent));
}

static void
read_art (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const FwUnpacked *unpacked = data;
  const FwSheet    *sheet = unpacked->sheet;
  const FwSource   *saved = unpacked->saved;
  float             run[4 * RUN];
  int               places[RUN];

  for (int x = 0, count; x < rect.width; x += count)
    {
      places[0] = sample_place (&sheet->x, rect.x + x, saved->width);
      for (count = 1; count < RUN && x + count < rect.width; count++)
        {
          places[count] = sample_place (&sheet->x, rect.x + x + count, saved->width);
          if (places[count] >= places[0] + RUN)
            break;
        }
      for (int y = 0; y < rect.height; y++)
        {
          float *out = rgba + (size_t) y * stride + 4 * x;

          saved->read (saved->data,
                       (FwRect) { places[0], sample_place (&sheet->y, rect.y + y, saved->height),
                                  places[count - 1] - places[0] + 1, 1 },
                       run, FW_LENGTH (run));
          for (int i = 0; i < count; i++, out += 4)
            {
              memcpy (out, run + 4 * (places[i] - places[0]), 4 * sizeof (float));
              if (unpacked->is_keyed && fw_sheet_is_key (sheet, out))
                memset (out, 0, 4 * sizeof (float));
            }
        }
    }
}

const FwSource *
fw_sheet_unpack (FwUnpacked *unpacked, const FwSheet *sheet, const FwSource *saved, bool is_map)
{
  if (! saved || fw_sheet_is_plain (sheet))
    return saved;
  *unpacked =
      (FwUnpacked) { { sheet->x.size, sheet->y.size, read_art, unpacked }, sheet, saved, ! is_map };
  return &unpacked->source;
}
