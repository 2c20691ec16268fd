/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The results other than the picture: the snow alone, its mask, and normal maps. */

#include "snow/tile.h"

/* Finds the most transparent pixel that, laid over @under, gives @rgba, and puts it there. Snow is
 * at least as opaque as its @mask, so that the layer still looks like snow when it is moved. */
static void
lift (const float *under, float mask, float *rgba)
{
  float alpha = under[3] < 1 ? fw_max ((rgba[3] - under[3]) / (1 - under[3]), mask * under[3]) :
                               mask;

  for (int c = 0; c < 3; c++)
    if (rgba[c] < under[c] && under[c] > 0)
      alpha = fw_max (alpha, 1 - rgba[c] / under[c]);
    else if (rgba[c] > under[c] && under[c] < 1)
      alpha = fw_max (alpha, (rgba[c] - under[c]) / (1 - under[c]));
  rgba[3] = fw_saturate (alpha);
  for (int c = 0; c < 3; c++)
    rgba[c] -= (1 - rgba[3]) * under[c];
}

static void
encode_normal (const FwTile *tile, int i, float mask, float *rgba)
{
  const FwSnowParams *params = &tile->weather->params;
  const float         pile = tile->pile.alpha ? tile->pile.alpha[i] : 0;
  float               normal[2], length;

  for (int axis = 0; axis < 2; axis++)
    {
      normal[axis] = tile->coat.coverage ? tile->coat.normal[axis][i] : 0;
      if (params->render == FW_SNOW_BARE_NORMALS)
        continue;
      if (tile->coat.coverage)
        normal[axis] = fw_mix (normal[axis], tile->coat.snow_normal[axis][i], mask);
      if (pile > 0 && mask > 0)
        normal[axis] = fw_mix (normal[axis], tile->pile.normal[axis][i],
                               fw_min (pile / fw_max (rgba[3], 1e-6f), 1));
    }
  length = fw_max (fw_length (normal[0], normal[1]), 1);
  rgba[0] = 0.5f + 0.5f * normal[0] / length;
  rgba[1] = 0.5f + (params->map_flip_y ? -0.5f : 0.5f) * normal[1] / length;
  rgba[2] = 0.5f + 0.5f * sqrtf (fw_max (1 - fw_square (normal[0]) - fw_square (normal[1]), 0));
}

void
fw_tile_export (FwTile *tile)
{
  const FwSnowRender render = tile->weather->params.render;
  const int          margin = tile->rect.x - tile->coat.rect.x;

  for (int y = 0, at = 0; y < tile->rect.height; y++)
    for (int x = 0; x < tile->rect.width; x++, at++)
      {
        const int    in_coat = (y + margin) * tile->coat.rect.width + x + margin;
        const float *under = tile->coat.picture + 4 * in_coat;
        float       *rgba = tile->rgba + 4 * at;

        if (render == FW_SNOW_ALONE && tile->touched[at])
          lift (under, tile->mask[at], rgba);
        else if (render == FW_SNOW_ALONE)
          rgba[0] = rgba[1] = rgba[2] = rgba[3] = 0;
        else if (render == FW_SNOW_MASK)
          {
            rgba[0] = rgba[1] = rgba[2] = tile->mask[at];
            rgba[3] = 1;
          }
        else
          {
            encode_normal (tile, in_coat, tile->mask[at], rgba);
            rgba[3] = render == FW_SNOW_BARE_NORMALS ? under[3] : rgba[3];
          }
      }
}
