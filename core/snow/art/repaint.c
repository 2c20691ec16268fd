/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/art/repaint.h"
#include "snow/pixel-art/tones.h"

/* At its edge the snow turns under and has this part of its tone. */
static const float EDGE_TONE = 0.2f;
/* Its shadow is this many rims wide, and takes this much of the picture at the usual shading. */
static const float   SHADOW_WIDTH = 0.9f;
static const FwColor SHADOW = { 0.36f, 0.34f, 0.26f };
/* At level 1 thin snow is this much thicker, and its shade is this much filled in. */
static const float THICKENING = 1.5f, FILLING = 0.45f;

/* Returns how much of the pixel the snow covers. */
static float
lay_snow (const FwWeather *weather, float level, float rim, FwSpot spot, float *rgba)
{
  const float excess = (level - FW_USUAL_LEVEL) /
                       (level < FW_USUAL_LEVEL ? FW_USUAL_LEVEL : 1 - FW_USUAL_LEVEL);
  const float reach = (float) spot.reach / FW_REACH_STEPS + excess * spot.swing;
  const float share =
      fw_saturate ((float) spot.share / UINT8_MAX * (1 + THICKENING * fw_max (excess, 0)));
  float tone = fw_mix ((float) spot.tone / UINT8_MAX, 1, FILLING * fw_max (excess, 0));
  float cover = share * fw_saturate (reach + 0.5f), shadow = 0;

  if (weather->params.pixel_art)
    {
      cover = cover >= 0.5f && rgba[3] >= 0.5f;
      tone = fw_ink_tone (fw_ink_of_tone (reach < 1 ? fw_min (tone, EDGE_TONE) : tone));
    }
  else
    {
      tone *= fw_mix (EDGE_TONE, 1, fw_smoothstep (-0.5f * rim, rim, reach));
      shadow = share * fw_saturate (2 * (float) weather->params.shading) *
               fw_smoothstep (-SHADOW_WIDTH * rim, 0, reach) * fw_saturate (4 * (1 + excess));
    }

  const FwColor snow = fw_weather_color (weather, tone);

  rgba[0] = fw_mix (rgba[0] * (1 - SHADOW.red * shadow), snow.red * rgba[3], cover);
  rgba[1] = fw_mix (rgba[1] * (1 - SHADOW.green * shadow), snow.green * rgba[3], cover);
  rgba[2] = fw_mix (rgba[2] * (1 - SHADOW.blue * shadow), snow.blue * rgba[3], cover);
  return cover * rgba[3];
}

void
fw_repaint_begin (FwRepaint *repaint, FwTile *tile, FwArena *scratch)
{
  const FwScene   *scene = repaint->scene;
  const FwBlanket *blanket = &scene->blanket;
  const FwRect     rect = tile->coat.rect;
  const size_t     count = fw_rect_area (rect), bytes = 4 * count * sizeof (float);
  const int        piece = (int) (tile->cell - scene->cells);
  float           *seen = fw_arena_new (scratch, float, 4 * count);

  repaint->original = tile->coat.picture;
  repaint->repainted = memcpy (fw_arena_reserve (scratch, bytes, 1), repaint->original, bytes);
  repaint->coverage = fw_arena_new (scratch, float, count);
  repaint->flags = fw_arena_new (scratch, uint8_t, count);
  for (int y = tile->cell->rect.y + rect.y, i = 0; i < (int) count; y++)
    for (int x = tile->cell->rect.x + rect.x, end = x + rect.width; x < end; x++, i++)
      {
        const bool   is_inside = x >= 0 && y >= 0 && x < blanket->width && y < blanket->height;
        const FwSpot spot = is_inside ? *fw_blanket_at (blanket, x, y) : (FwSpot) { 0 };
        float       *rgba = repaint->repainted + 4 * i;
        const float  level = (float) (spot.flags & FW_SPOT_BRUSHED ? tile->weather->brushed_level :
                                                                     tile->weather->params.level);

        if (repaint->chill && rgba[3] > 0)
          fw_chill_pixel (repaint->chill, rgba);
        if (spot.share && level > 0)
          repaint->coverage[i] = lay_snow (tile->weather, level, blanket->rim, spot, rgba);
        repaint->flags[i] = spot.flags;
        if (! is_inside || ! fw_scene_hides (scene, piece, x, y))
          memcpy (seen + 4 * i, rgba, 4 * sizeof (float));
      }
  tile->coat.picture = seen;
}

/* Snow in the air passes before what stays bare. Returns whether there is any. */
static bool
add_flake (const FwWeather *weather, float flake, float *rgba)
{
  const float cover = weather->params.pixel_art ? (float) (flake >= 0.5f) : flake;
  const float snow[] = { weather->lit.red, weather->lit.green, weather->lit.blue, 1 };

  for (int c = 0; c < 4; c++)
    rgba[c] = fw_mix (rgba[c], snow[c], cover);
  return cover > 0;
}

void
fw_repaint_end (const FwRepaint *repaint, FwTile *tile)
{
  const int margin = tile->rect.x - tile->coat.rect.x;

  for (int y = 0, at = 0; y < tile->rect.height; y++)
    for (int x = 0, i = (y + margin) * tile->coat.rect.width + margin; x < tile->rect.width;
         x++, i++, at++)
      {
        const float *under = repaint->repainted + 4 * i;
        float       *rgba = tile->rgba + 4 * at;

        if (repaint->flags[i] & FW_SPOT_BARE)
          {
            const float flake = tile->flakes ? tile->flakes[i] : 0;

            memcpy (rgba, under, 4 * sizeof (float));
            tile->touched[at] = add_flake (tile->weather, flake, rgba);
            tile->mask[at] = 0;
          }
        else if (repaint->flags[i] & FW_SPOT_BEHIND)
          for (int c = 0; c < 4; c++)
            rgba[c] += (1 - rgba[3]) * under[c];
        for (int c = 0; c < 3; c++)
          tile->touched[at] |= under[c] != repaint->original[4 * i + c];
        tile->mask[at] += (1 - tile->mask[at]) * repaint->coverage[i];
      }
  tile->coat.picture = repaint->original;
}
