/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "snow/photo/lines.h"

/* In cells: the radius from which the labels keep some of a stroke, and all of its middle. */
static const float THIN = 3.5f, WIDE = 8;
/* Crumbs and lumps eat these parts of a snowy line's radius. Lumps are so many cells wide. */
static const float CRUMBS = 0.08f, LUMPS = 0.3f, LUMP_SIZE = 6;
/* The tone along the middle of a line of snow, and how far its sides turn to and from the light. */
static const float MIDDLE_TONE = 0.7f, ROUNDING = 0.5f, CRUMB_TONE = 0.05f;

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

/* @grown is the part of its radius that a line of snow has at each pixel of @rect. */
static void
lay (const FwLines *lines, const FwPlacedStroke *stroke, const float *grown, FwRect rect,
     Spot *spots)
{
  const FwRect part = fw_rect_intersect (fw_rect_grow (fw_stroke_bounds (stroke), 1), rect);
  const bool   is_thin = is_under (lines, stroke, THIN), is_line = is_under (lines, stroke, WIDE);
  const float  scale = is_thin ? 1 : FW_STROKE_CORE;

  for (int y = part.y; y < part.y + part.height; y++)
    for (int x = part.x, i = (y - rect.y) * rect.width + x - rect.x; x < part.x + part.width;
         x++, i++)
      {
        const FwStrokeSpot at = fw_stroke_spot (stroke, (float) x + 0.5f, (float) y + 0.5f);
        const float        radius = scale * at.radius * (stroke->snow ? grown[i] : 1);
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
  const float   fallen = fw_saturate ((float) weather->brushed_level / FW_USUAL_LEVEL);
  const FwNoise lumps = fw_noise ((uint32_t) weather->params.seed + FW_SEED_LUMPS,
                                  (FwVector) { size, size }, (FwVector) { 0, 0 });
  float        *grown = fw_arena_new (scratch, float, fw_rect_area (rect));

  weather->kernels->add_noise (&lumps, rect, 2 * roughness, grown);
  for (size_t i = 0; i < fw_rect_area (rect); i++)
    grown[i] = fallen *
               (1 - LUMPS * fw_saturate (roughness + grown[i]) - CRUMBS * fw_saturate (crumbs[i]));
  return grown;
}

void
fw_lines_draw (FwLines lines, const FwWeather *weather, const float *crumbs, FwCoat *coat,
               FwArena *scratch)
{
  const int    count = (int) fw_rect_area (coat->rect);
  const float *grown = find_growth (&lines, weather, crumbs, coat->rect, scratch);
  Spot        *spots = fw_arena_new (scratch, Spot, count);

  for (int i = 0; i < count; i++)
    spots[i].inside = -1;
  for (int i = 0; i < lines.count; i++)
    lay (&lines, &lines.strokes[i], grown, coat->rect, spots);
  for (int i = 0; i < count; i++)
    {
      const Spot  spot = spots[i];
      const float share = fw_saturate (spot.inside + 0.5f);
      const float added = (share > 0) * (1 - coat->coverage[i]);
      const float lit = spot.across.x * weather->light.x - spot.across.y * weather->light.y;

      if (spot.snow)
        coat->tone[i] = fw_mix (coat->tone[i],
                                fw_saturate (MIDDLE_TONE + ROUNDING * lit + CRUMB_TONE * crumbs[i]),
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
