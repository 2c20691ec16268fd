/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays the layers of snow over the picture as a pixel artist would: every pixel is snow or not, in
 * one of four tones, none stands alone, and a sprite's outline runs round its cap. */

#include "snow/pixel-art/tones.h"
#include "snow/tile.h"

typedef struct
{
  const FwTile *tile;
  int           width, height; /* of the layers */
  int           below;         /* the step to the next pixel along the fall */
} Canvas;

static const float *
pixel_at (const Canvas *canvas, int i)
{
  return canvas->tile->coat.picture + 4 * i;
}

static bool
is_solid (const Canvas *canvas, int i)
{
  return pixel_at (canvas, i)[3] >= 0.5f;
}

static bool
has_outline (const FwTile *tile)
{
  return tile->cell->has_outline || tile->weather->params.cap_edge != FW_CAP_EDGE_NONE;
}

static int
count_neighbors (const Canvas *canvas, const uint8_t *inks, int i)
{
  return (inks[i - 1] != FW_INK_NONE) + (inks[i + 1] != FW_INK_NONE) +
         (inks[i - canvas->width] != FW_INK_NONE) + (inks[i + canvas->width] != FW_INK_NONE);
}

static uint8_t
choose_snow (const Canvas *canvas, const uint8_t *unused, int i)
{
  const FwTile *tile = canvas->tile;
  const FwRect  pixel = { tile->coat.rect.x + i % canvas->width,
                          tile->coat.rect.y + i / canvas->width, 1, 1 };

  float tone;

  /* An outline needs the outermost pixels of the frame for itself. */
  if (! fw_rect_area (fw_rect_intersect (pixel,
                                         fw_rect_grow (tile->frame, has_outline (tile) ? -1 : 0))))
    return FW_INK_NONE;
  if (tile->pile.alpha && tile->pile.alpha[i] >= 0.5f)
    tone = tile->pile.tone[i];
  else if (! tile->coat.coverage || tile->coat.coverage[i] < 0.5f || ! is_solid (canvas, i))
    return FW_INK_NONE;
  else
    tone = tile->coat.tone[i];
  return (uint8_t) fw_imax (fw_ink_of_tone (tone), FW_INK_SHADE);
}

static uint8_t
remove_strays (const Canvas *canvas, const uint8_t *inks, int i)
{
  const int neighbors = count_neighbors (canvas, inks, i);

  if (inks[i] == FW_INK_NONE)
    return neighbors == 4 ? FW_INK_LIT : FW_INK_NONE;
  return neighbors ? inks[i] : FW_INK_NONE;
}

/* The lowest row of a cap is its underside. A line one pixel thick has none. */
static uint8_t
shade_underside (const Canvas *canvas, const uint8_t *inks, int i)
{
  if (inks[i] == FW_INK_NONE || inks[i + canvas->below] != FW_INK_NONE)
    return inks[i];
  if (inks[i - canvas->below] == FW_INK_NONE)
    return FW_INK_HALF_LIT;
  return inks[i - canvas->below] == FW_INK_SHADE ? FW_INK_DEEP_SHADE : FW_INK_SHADE;
}

/* A tone that touches none of its kind, even at a corner, takes that of the snow beside it. */
static uint8_t
merge_lone_tones (const Canvas *canvas, const uint8_t *inks, int i)
{
  uint8_t nearest = inks[i];

  for (int y = -1, best = FW_INK_LIT; y <= 1 && inks[i] != FW_INK_NONE; y++)
    for (int x = -1; x <= 1; x++)
      {
        const uint8_t other = inks[i + y * canvas->width + x];
        const int     apart = other > inks[i] ? other - inks[i] : inks[i] - other;

        if ((x || y) && other != FW_INK_NONE && apart < best)
          {
            best = apart;
            nearest = other;
          }
      }
  return nearest;
}

static void
paint_pixel (const Canvas *canvas, const uint8_t *inks, int i, int out)
{
  const FwTile    *tile = canvas->tile;
  const FwWeather *weather = tile->weather;
  const bool       is_flake = tile->flakes && tile->flakes[i] >= 0.5f;
  const bool       is_outline = has_outline (tile) && ! is_solid (canvas, i) &&
                          count_neighbors (canvas, inks, i);
  const float tone = is_flake ? 1 : fw_ink_tone (merge_lone_tones (canvas, inks, i));
  FwColor     color = tile->cell->has_outline ? tile->cell->outline : FW_CAP_EDGE_COLOR;

  if (inks[i] != FW_INK_NONE || is_flake)
    color = fw_weather_color (weather, tone);
  tile->touched[out] = inks[i] != FW_INK_NONE || is_flake || is_outline;
  tile->mask[out] = inks[i] != FW_INK_NONE;
  for (int c = 0; c < 4; c++)
    tile->rgba[4 * out + c] = tile->touched[out] ?
                                  (const float[]) { color.red, color.green, color.blue, 1 }[c] :
                                  pixel_at (canvas, i)[c];
}

/* Each step looks at the pixels round it, and so spoils one more @ring of the margin. */
static const uint8_t *
apply (const Canvas  *canvas, uint8_t (*step) (const Canvas *, const uint8_t *, int),
       const uint8_t *inks, int ring, FwArena *scratch)
{
  uint8_t *next = fw_arena_new (scratch, uint8_t, canvas->width * canvas->height);

  for (int y = ring; y < canvas->height - ring; y++)
    for (int x = ring; x < canvas->width - ring; x++)
      next[y * canvas->width + x] = step (canvas, inks, y * canvas->width + x);
  return next;
}

void
fw_tile_paint_pixel_art (FwTile *tile, FwArena *scratch)
{
  const FwVector fall = fw_unit_vector (90 * round (tile->weather->params.direction / 90) + 90);
  const int      width = tile->coat.rect.width;
  const Canvas   canvas = { tile, width, tile->coat.rect.height,
                            (int) fall.y * width + (int) fall.x };
  const uint8_t *chosen = apply (&canvas, choose_snow, NULL, 1, scratch);
  const uint8_t *tidy = apply (&canvas, remove_strays, chosen, 2, scratch);
  const uint8_t *shaded = apply (&canvas, shade_underside, tidy, 3, scratch);

  for (int y = 0; y < tile->rect.height; y++)
    for (int x = 0; x < tile->rect.width; x++)
      paint_pixel (&canvas, shaded, (y + FW_PIXEL_ART_MARGIN) * width + x + FW_PIXEL_ART_MARGIN,
                   y * tile->rect.width + x);
}
