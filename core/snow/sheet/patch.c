/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "imgproc/source.h"
#include "snow/sheet/patch.h"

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

FwPatch
fw_sheet_pack (const FwSheet *sheet, const FwPatch *art, const FwSource *picture,
               FwSnowRender render, FwRect rect, const FwKernels *kernels, FwArena *scratch)
{
  const FwPatch packed = fw_patch_new (rect, scratch);
  float        *saved = fw_arena_new (scratch, float, 4 * fw_rect_area (rect));
  int           columns[FW_TILE_WIDTH], gaps[FW_TILE_WIDTH];

  if (sheet->has_key)
    fw_source_read (picture, rect, FW_EDGES_TRANSPARENT, FW_EDGES_TRANSPARENT, kernels, scratch,
                    saved);
  for (int x = 0; x < rect.width; x++)
    columns[x] = fw_axis_to_art (&sheet->x, rect.x + x, &gaps[x]) - art->rect.x;
  for (int y = 0, to = 0, gap; y < rect.height; y++)
    for (int x = 0, row = fw_axis_to_art (&sheet->y, rect.y + y, &gap) - art->rect.y;
         x < rect.width; x++, to++)
      {
        const int from = row * art->rect.width + columns[x];
        float    *rgba = packed.rgba + 4 * to;
        bool      shows = fw_imax (gap, gaps[x]) <= sheet->extrusion && art->touched[from];

        if (shows)
          memcpy (rgba, art->rgba + 4 * from, 4 * sizeof (float));
        else
          rgba[3] = render == FW_SNOW_MASK;
        if (shows && fw_sheet_is_key (sheet, saved + 4 * to))
          shows = harden (render, rgba);
        packed.touched[to] = shows || render != FW_SNOW_PICTURE;
      }
  return packed;
}
