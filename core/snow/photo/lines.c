/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/photo/lines.h"

/* In cells: the radius from which the labels keep some of a stroke, and all of its middle. */
static const float THIN = 3.5f, WIDE = 8;
/* Crumbs and lumps eat these parts of a snowy line's rim. Lumps are so many cells wide. */
static const float CRUMBS = 0.25f, LUMPS = 1.3f, LUMP_SIZE = 8;
/* Snow slides off a steep line, which loses this part of its rim. One that is not thin leaves most
 * of its rim to the labels. */
static const float SLIDING = 0.95f, WIDE_RIM = 0.25f;
/* It lies on something, so its lower rim loses this part. */
static const float FLAT_BASE = 0.55f;
/* The tone along the middle of a line of snow, and how far it follows the turn of its sides, the
 * crumbs and the lumps. */
static const float MIDDLE_TONE = 0.7f, ROUNDING = 0.5f, CRUMB_TONE = 0.07f, LUMP_TONE = 0.16f;

typedef struct
{
  float    inside; /* pixels from the edge of the latest line; at most -0.5 where there is none */
  FwVector across; /* from its middle, in radii */
  bool     snow;
} Spot;

static bool
is_under (const FwLines *lines, const FwPlacedStroke *stroke, float cells)
{
  return fw_stroke_radius (stroke) < cells * lines->cell;
}

FwLines
fw_lines_on (FwLines lines, FwRect rect)
{
  for (; lines.count > 0; lines.strokes++, lines.count--)
    if (is_under (&lines, lines.strokes, WIDE) &&
        fw_rect_area (fw_rect_intersect (fw_rect_grow (fw_stroke_bounds (lines.strokes), 1), rect)))
      break;
  return lines;
}

FwLines
fw_lines_new (const FwAnalysis *analysis, float cell)
{
  FwLines lines =
      fw_lines_on ((FwLines) { analysis->strokes, analysis->stroke_count, cell },
                   (FwRect) { 0, 0, analysis->picture->width, analysis->picture->height });

  if (lines.count == 0)
    return (FwLines) { 0 };
  lines.strokes = memcpy (fw_arena_new (analysis->lasting, FwPlacedStroke, lines.count),
                          lines.strokes, (size_t) lines.count * sizeof *lines.strokes);
  return lines;
}

/* The part of its brush's radius that a line of snow fills @at a pixel. */
static float
snowy_part (FwStrokeSpot at, bool is_thin, float grown)
{
  const float steep = fw_square (at.offset.x / fw_max (at.distance, 1e-3f));
  const float rim = at.offset.y > 0 ? fw_mix (grown, 0, FLAT_BASE) : grown;

  return fw_mix (FW_STROKE_CORE, 1, (is_thin ? 1 : WIDE_RIM) * rim * (1 - SLIDING * steep));
}

/* A line of snow has the @fallen part of its radius, and at each pixel of @rect the @grown part of
 * its rim. */
static void
lay (const FwLines *lines, const FwPlacedStroke *stroke, float fallen, const float *grown,
     FwRect rect, Spot *spots)
{
  const FwRect part = fw_rect_intersect (fw_rect_grow (fw_stroke_bounds (stroke), 1), rect);
  const bool   is_thin = is_under (lines, stroke, THIN), is_line = is_under (lines, stroke, WIDE);

  for (int y = part.y; y < part.y + part.height; y++)
    for (int x = part.x, i = (y - rect.y) * rect.width + x - rect.x; x < part.x + part.width;
         x++, i++)
      {
        const FwStrokeSpot at = fw_stroke_spot (stroke, (float) x + 0.5f, (float) y + 0.5f);
        const float        radius = stroke->snow ?
                                        at.radius * fallen * snowy_part (at, is_thin, grown[i]) :
                                        at.radius * (is_thin ? 1 : FW_STROKE_CORE);
        const float        inside = fw_min (radius - at.distance, 2 * radius - 0.5f);
        const float        per_radius = 1 / fw_max (radius, 1);
        const bool         is_rival = spots[i].snow != stroke->snow;

        if (is_rival && at.distance < at.radius)
          spots[i].inside = -1;
        if (is_line && inside > spots[i].inside)
          spots[i] = (Spot) { inside,
                              { at.offset.x * per_radius, at.offset.y * per_radius },
                              stroke->snow };
      }
}

static const float *
find_growth (const FwLines *lines, const FwWeather *weather, const float *crumbs, FwRect rect,
             FwArena *scratch)
{
  const float   size = LUMP_SIZE * lines->cell, roughness = (float) weather->params.roughness;
  const FwNoise lumps = fw_noise ((uint32_t) weather->params.seed + FW_SEED_LUMPS,
                                  (FwVector) { size, size }, (FwVector) { 0, 0 });
  float        *grown = fw_arena_new (scratch, float, fw_rect_area (rect));

  weather->kernels->add_noise (&lumps, rect, 2 * roughness, grown);
  for (size_t i = 0; i < fw_rect_area (rect); i++)
    grown[i] = fw_saturate (1 - LUMPS * (0.7f * roughness + grown[i]) - CRUMBS * crumbs[i]);
  return grown;
}

void
fw_lines_draw (FwLines lines, const FwWeather *weather, const float *crumbs, FwCoat *coat,
               FwArena *scratch)
{
  const int    count = (int) fw_rect_area (coat->rect);
  const float *grown = find_growth (&lines, weather, crumbs, coat->rect, scratch);
  const float  fallen = fw_saturate ((float) weather->brushed_level / FW_USUAL_LEVEL);
  Spot        *spots = fw_arena_new (scratch, Spot, count);

  for (int i = 0; i < count; i++)
    spots[i].inside = -1;
  for (int i = 0; i < lines.count; i++)
    lay (&lines, &lines.strokes[i], fallen, grown, coat->rect, spots);
  for (int i = 0; i < count; i++)
    {
      const Spot  spot = spots[i];
      const float share = fw_saturate (spot.inside + 0.5f);
      const float added = (share > 0) * (1 - coat->coverage[i]);
      const float lit = spot.across.x * weather->light.x - spot.across.y * weather->light.y;

      if (spot.snow)
        coat->tone[i] = fw_mix (coat->tone[i],
                                fw_saturate (MIDDLE_TONE + ROUNDING * lit + CRUMB_TONE * crumbs[i] +
                                             LUMP_TONE * (grown[i] - 0.5f)),
                                added);
      if (spot.snow && coat->snow_normal[0])
        {
          coat->snow_normal[0][i] = fw_mix (coat->snow_normal[0][i], ROUNDING * spot.across.x,
                                            added);
          coat->snow_normal[1][i] = fw_mix (coat->snow_normal[1][i], -ROUNDING * spot.across.y,
                                            added);
        }
      coat->coverage[i] = fw_mix (coat->coverage[i], spot.snow, share);
      if (coat->shadow)
        coat->shadow[i] *= 1 - share;
    }
}
