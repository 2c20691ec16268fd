/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays the layers of snow over the picture, with soft edges. */

#include "snow/tile.h"

/* What a full shadow takes from the picture at the middle of "shading". It spares the blue. */
static const FwColor SHADOW = { 0.6f, 0.58f, 0.48f };
/* The shadow of the "cap-edge" is this opaque where it meets a pile. */
static const float HALO_OPACITY = 0.6f;
/* Moving flakes are what an animation is for, so they have this much light even at night. */
static const float FALLING_LIGHT = 0.6f;

static const float *
row_of (const float *plane, int at)
{
  static const float nothing[FW_TILE_WIDTH] = { 0 };

  return plane ? plane + at : nothing;
}

/* An outline runs all round the piles, and a shadow lies behind the picture too. */
static void
add_halo (FwTile *tile)
{
  const bool is_outline = tile->weather->params.cap_edge == FW_CAP_EDGE_OUTLINE;

  for (size_t i = 0; i < fw_rect_area (tile->rect); i++)
    {
      const float ink[] = { FW_CAP_EDGE_COLOR.red, FW_CAP_EDGE_COLOR.green, FW_CAP_EDGE_COLOR.blue,
                            1 };
      const float pile = tile->pile.alpha ? tile->pile.alpha[i] : 0;
      float      *rgba = tile->rgba + 4 * i;
      const float behind = tile->pile.halo[i] * (1 - rgba[3]) * (is_outline ? 1 : HALO_OPACITY);
      const float before = is_outline ? tile->pile.halo[i] * fw_saturate (1 - 2 * pile) : 0;

      for (int c = 0; c < 4; c++)
        rgba[c] = fw_mix (rgba[c] + behind * ink[c], ink[c], before);
      tile->touched[i] |= behind + before > 0;
    }
}

/* Snow in a color of the user's keeps that, even on a photo that has none. */
static bool
is_white (FwColor color)
{
  return fw_min (color.red, fw_min (color.green, color.blue)) > 0.99f;
}

void
fw_tile_paint (FwTile *tile, FwArena *scratch)
{
  const FwWeather   *weather = tile->weather;
  const FwCoat      *coat = &tile->coat;
  const float        power = 2 * (float) weather->params.shading;
  const FwSnowColors palette = { weather->lit,
                                 weather->shade,
                                 { 1 - powf (1 - SHADOW.red, power),
                                   1 - powf (1 - SHADOW.green, power),
                                   1 - powf (1 - SHADOW.blue, power) } };

  fw_coat_split (&tile->coat, weather->kernels, scratch);
  for (int y = 0, at = 0; y < tile->rect.height; y++, at += tile->rect.width)
    {
      const FwLayers layers = {
        .picture = { coat->channels[0] + at, coat->channels[1] + at, coat->channels[2] + at,
                     coat->channels[3] + at },
        .is_graded = coat->is_graded,
        .coverage = row_of (coat->coverage, at),
        .tone = row_of (coat->tone, at),
        .shadow = row_of (coat->shadow, at),
        .pile = row_of (tile->pile.alpha, at),
        .pile_tone = row_of (tile->pile.tone, at),
        .pile_shadow = row_of (tile->pile.shadow, at),
        .flakes = row_of (tile->flakes, at),
        .light = { coat->light[0] ? coat->light[0] + at : NULL, row_of (coat->light[1], at),
                   row_of (coat->light[2], at) },
        .least_flake_light = weather->params.time < 0 ? 0 : FALLING_LIGHT,
      };

      weather->kernels->paint (&layers, &palette, tile->rect.width, tile->rgba + 4 * at,
                               tile->mask + at, tile->touched + at);
    }
  if (tile->pile.halo)
    add_halo (tile);
  if (tile->cell->photo && tile->cell->photo->toning && is_white (weather->lit))
    fw_toning_apply (tile->cell->photo->toning, coat, tile->mask, tile->rgba);
}
