/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "imgproc/source.h"
#include "snow/sheet/patch.h"

/* Across a gutter, one sprite changes by less than this in red, green and blue together. */
static const float ALIKE = 0.3f;

FwPatch
fw_patch_new (FwRect rect, FwArena *scratch)
{
  return (FwPatch) { rect, fw_arena_new (scratch, float, 4 * fw_rect_area (rect)),
                     .touched = fw_arena_new (scratch, uint8_t, fw_rect_area (rect)) };
}

static void
take (void *data, FwRect rect, const float *rgba, const uint8_t *touched)
{
  const FwPatch *patch = data;

  for (int y = 0, from = 0; rgba && y < rect.height; y++)
    for (int x = 0; x < rect.width; x++, from++)
      {
        const int to = (rect.y + y - patch->rect.y) * patch->rect.width + rect.x + x -
                       patch->rect.x;

        if (patch->owners && patch->owners[to] != patch->owner)
          continue;
        patch->touched[to] = ! touched || touched[from];
        memcpy (patch->rgba + 4 * to, rgba + 4 * from, 4 * sizeof (float));
      }
}

FwTarget
fw_patch_target (FwPatch *patch)
{
  return (FwTarget) { take, patch };
}

void
fw_patch_write (const FwPatch *patch, const FwTarget *target)
{
  const size_t count = fw_rect_area (patch->rect);

  target->write (target->data, patch->rect, memchr (patch->touched, 1, count) ? patch->rgba : NULL,
                 memchr (patch->touched, 0, count) ? patch->touched : NULL);
}

FwRect
fw_sheet_art_rect (const FwSheet *sheet, FwRect rect)
{
  const int x = fw_axis_to_art (&sheet->x, rect.x, NULL),
            y = fw_axis_to_art (&sheet->y, rect.y, NULL);

  return (FwRect) { x, y, fw_axis_to_art (&sheet->x, rect.x + rect.width - 1, NULL) + 1 - x,
                    fw_axis_to_art (&sheet->y, rect.y + rect.height - 1, NULL) + 1 - y };
}

/* A key knows no half measures: snow that let it show through would have a fringe in the game. */
static bool
harden (FwSnowRender render, float *rgba)
{
  const float cover = render == FW_SNOW_MASK ? rgba[0] : rgba[3];
  const bool  is_snow = cover >= 0.5f;

  if (render >= FW_SNOW_NORMALS)
    rgba[3] = is_snow;
  else
    for (int c = 0; c < (render == FW_SNOW_MASK ? 3 : 4); c++)
      rgba[c] = is_snow ? rgba[c] / cover : 0;
  return is_snow;
}

static bool
is_alike (const float *a, const float *b)
{
  float difference = 0;

  for (int c = 0; c < 3; c++)
    difference += fabsf (a[c] * b[3] - b[c] * a[3]);
  return difference < ALIKE * a[3] * b[3];
}

/* Whether the pixel of gutter at @rgba is part of a sprite that lies across it: the cells on both
 * sides, which are @step floats away, have its color. */
static bool
runs_on (const FwSheet *sheet, const float *rgba, int step)
{
  return ! fw_sheet_is_key (sheet, rgba) && is_alike (rgba, rgba - step) &&
         is_alike (rgba, rgba + step);
}

FwPatch
fw_sheet_pack (const FwSheet *sheet, const FwPatch *art, const FwSource *picture,
               FwSnowRender render, FwRect rect, const FwKernels *kernels, FwArena *scratch)
{
  const FwPatch packed = fw_patch_new (rect, scratch);
  const int     margin = 2 * sheet->spill;
  const FwRect  around = fw_rect_grow (rect, margin);
  float        *saved = fw_arena_new (scratch, float, 4 * fw_rect_area (around));
  int           columns[FW_TILE_WIDTH], gaps[FW_TILE_WIDTH];

  if (sheet->has_key || sheet->spill)
    fw_source_read (picture, around, FW_EDGES_TRANSPARENT, FW_EDGES_TRANSPARENT, kernels, scratch,
                    saved);
  for (int x = 0; x < rect.width; x++)
    columns[x] = fw_axis_to_art (&sheet->x, rect.x + x, &gaps[x]) - art->rect.x;
  for (int y = 0, to = 0, gap; y < rect.height; y++)
    for (int x = 0, row = fw_axis_to_art (&sheet->y, rect.y + y, &gap) - art->rect.y;
         x < rect.width; x++, to++)
      {
        const int    from = row * art->rect.width + columns[x];
        const float *own = saved + 4 * ((y + margin) * around.width + x + margin);
        float       *rgba = packed.rgba + 4 * to;
        const int    away = fw_imax (gap, gaps[x]);
        bool         shows = art->touched[from] &&
                     (away <= sheet->extrusion ||
                      (away <= sheet->spill &&
                       runs_on (sheet, own, 4 * margin * (gaps[x] ? 1 : around.width))));

        if (shows)
          memcpy (rgba, art->rgba + 4 * from, 4 * sizeof (float));
        else
          rgba[3] = render == FW_SNOW_MASK;
        if (shows && fw_sheet_is_key (sheet, own))
          shows = harden (render, rgba);
        packed.touched[to] = shows || render != FW_SNOW_PICTURE;
      }
  return packed;
}
