/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/marks/brushed.h"

/* A blurred mark is this much at the distance of the blur's sigma. */
static const float AT_SIGMA = 0.16f;
/* Crumbs are this many cells wide, and move the edge by this part of its ramp at full roughness. */
static const float  CRUMB = 2.3f, CRUMBLING = 0.9f;
static const FwRamp EDGE = { 0.35f, 0.65f };

FwBrushed
fw_brushed_new (const FwAnalysis *analysis, FwStrokeMarks marks, FwRect box, float swell)
{
  if (! marks.laid.values)
    return (FwBrushed) { 0 };

  const FwPlane share = fw_plane_copy (marks.laid, analysis->lasting);

  fw_plane_blur (share, 1 + swell * (float) share.width / (float) box.width, analysis->kernels,
                 analysis->scratch);
  for (int i = 0; i < fw_plane_size (share); i++)
    share.values[i] = fw_min (fw_max (0.5f * share.values[i] / AT_SIGMA, marks.laid.values[i]),
                              marks.room.values[i]);
  return (FwBrushed) { box, share };
}

const float *
fw_brushed_draw (const FwBrushed *brushed, const FwWeather *weather, FwRect rect, FwArena *scratch)
{
  if (! brushed->share.values || weather->brushed_level <= weather->params.level)
    return NULL;

  const int       count = (int) fw_rect_area (rect);
  const FwStretch stretch = fw_stretch (brushed->share, brushed->box, rect, weather->kernels,
                                        scratch);
  float          *share = fw_arena_new (scratch, float, count), most = 0;

  fw_stretch_plane (&stretch, brushed->share, share);
  for (int i = 0; i < count; i++)
    most = fw_max (most, share[i]);
  if (most == 0)
    return NULL;

  const float size = CRUMB * fw_max ((float) brushed->box.width / (float) brushed->share.width, 1);
  const FwNoise noise = fw_noise ((uint32_t) weather->params.seed + FW_SEED_CRUMBS,
                                  (FwVector) { size, size }, (FwVector) { 0, 0 });
  float        *crumbs = fw_arena_new (scratch, float, count);

  weather->kernels->add_noise (&noise, rect, CRUMBLING * (float) weather->params.roughness, crumbs);
  for (int i = 0; i < count; i++)
    share[i] = fw_ramp (EDGE, share[i] + crumbs[i] * 4 * share[i] * (1 - share[i]));
  return share;
}
