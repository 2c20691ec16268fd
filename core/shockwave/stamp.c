/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a map ready to be drawn at every explosion. */

#include "shockwave/private.h"

/* A texture that is this strong along its border, such as tiling noise, was not drawn as a sprite
 * and would tear the picture there. So it fades. */
static const float LOUD_BORDER = 0.2f;

static void
read_level (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const FwStampLevel *level = data;

  for (int y = 0; y < rect.height; y++)
    for (int i = 0; i < 4 * rect.width; i++)
      rgba[y * stride + i] = level->texels[4 * ((rect.y + y) * level->width + rect.x) + i];
}

/* The mean strength along the top and bottom, and unless those are all a strip has, the sides. */
static float
border_strength (const FwStampLevel *level, FwMapUse use)
{
  const float *first = level->texels + 2;
  const float *last = first + 4 * (level->width * level->height - 1);
  const int    sides = use == FW_MAP_STAMP ? level->height : 0;
  float        sum = 0;

  for (int x = 0; x < level->width; x++)
    sum += first[4 * x] + last[-4 * x];
  for (int y = 0; y < sides; y++)
    sum += first[4 * y * level->width] + last[-4 * y * level->width];
  return sum / (float) (2 * (level->width + sides));
}

void
fw_stamp_load (FwShockwave *shockwave, const FwSource *map, FwArena *scratch)
{
  FwStamp     *stamp = &shockwave->stamp;
  FwDecodedMap decoded;
  FwSource     larger = *fw_map_decode (&decoded, shockwave, map);
  const int    largest = 1 << (FW_STAMP_LEVELS - 1);
  FwRect       size = { 0, 0, fw_imin (map->width, largest), fw_imin (map->height, largest) };

  do
    {
      FwStampLevel *level = &stamp->levels[stamp->n_levels++];

      *level = (FwStampLevel) { size.width, size.height,
                                fw_arena_new (&shockwave->memory, float, 4 * fw_rect_area (size)) };
      fw_source_read_stretched (&larger, size.width, size.height, size, shockwave->kernels, scratch,
                                level->texels);
      larger = (FwSource) { size.width, size.height, read_level, level };
      size = (FwRect) { 0, 0, (size.width + 1) / 2, (size.height + 1) / 2 };
    }
  while (larger.width > 1 || larger.height > 1);

  stamp->mean = stamp->levels[stamp->n_levels - 1].texels[2];
  stamp->fades = border_strength (stamp->levels, shockwave->params.map_use) > LOUD_BORDER;
  stamp->is_strip = shockwave->params.map_use != FW_MAP_STAMP;
  stamp->is_intensity = shockwave->params.map_encoding == FW_ENCODING_INTENSITY;
}
