/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The source that reads a photo by a guide, which knows objects and their normals. */

#include "imgproc/histogram.h"
#include "snow/sources/guide/crowns.h"
#include "snow/sources/guide/defocus.h"
#include "snow/sources/guide/ledges.h"
#include "snow/sources/guide/mixtures.h"
#include "snow/sources/guide/mounds.h"
#include "snow/sources/source.h"

/* The distances over which rock and woods become a far slope. */
static const FwRamp FAR_OFF = { 0.62f, 0.8f };
/* The snow keeps this many cells from a figure, unless it lies on the ground behind. */
static const float  FIGURE_MARGIN = 1.5f;
static const FwRamp BY_A_FIGURE = { 0.15f, 0.5f };
/* A roof is at least this level, whatever the guide's normal says. */
static const float STEEPEST_ROOF = 0.7f;
/* Normals are pooled within the photo's edges over this many cells. */
static const float FACE = 14;
/* They are blurred over this many, and are unmixed down to this share. Only those of what is
 * SURELY_WILD count for leaves and rock. */
static const float  NORMAL_BLUR = 2.5f, LEAST_SHARE = 0.4f;
static const FwRamp SURELY_WILD = { 0.6f, 0.95f };
/* Growth is pooled within the photo's edges over so many cells, and then blurred. Ground is TUFTED
 * by its share of foliage, and has the relief of plants where its growth is OVERGROWN. */
static const float  GROWTH_REACH = 14, GROWTH_BLUR = 1.5f;
static const FwRamp TUFTED = { -0.05f, 0.62f }, OVERGROWN = { 0.01f, 0.06f };
/* Through boughs with this share of roof, at most so much of its snow shows. */
static const FwRamp BEFORE_A_ROOF = { 0.03f, 0.45f };
static const float  ROOF_SHOWS = 0.8f;
/* The ground begins where this share of it lies further up. */
static const float FARTHEST_GROUND = 0.01f;

static bool
applies (const FwAnalysis *analysis)
{
  return analysis->guide != NULL;
}

/* A guide's normals blur into those of what is beside them. The outline of every plant would be
 * upright against a wall or the sky, and a stone as level as the water round it. */
static FwPlane
unmix_wild_normals (const FwView *view, const FwGuidePlanes *planes)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane sure = fw_view_plane (view, scratch), up = fw_view_plane (view, scratch),
                level = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      up.values[i] = planes->told.foliage.values[i] + planes->told.rock.values[i];
      sure.values[i] = fw_ramp (SURELY_WILD, up.values[i]);
      level.values[i] = planes->told.ground.values[i] + planes->told.roof.values[i] +
                        planes->kinds[FW_GUIDE_WATER].values[i];
    }
  fw_view_blur (view, up, NORMAL_BLUR);
  fw_view_blur (view, level, NORMAL_BLUR);
  for (int i = 0; i < view->size; i++)
    up.values[i] = fw_saturate ((planes->normal[1].values[i] - level.values[i]) /
                                fw_max (up.values[i], LEAST_SHARE));
  return fw_normalized_blur (up, sure, NORMAL_BLUR / 2, view->kernels, scratch);
}

/* The kinds are surer than the normals, and overrule them. */
static void
settle_normals (const FwView *view, const FwGuidePlanes *planes)
{
  const FwPlane *kinds = planes->kinds;
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  wild_up = unmix_wild_normals (view, planes);

  fw_smooth_edge_aware (planes->normal[0], &view->affinities, FACE, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float level = kinds[FW_GUIDE_GROUND].values[i] + kinds[FW_GUIDE_WATER].values[i];
      float      *x = &planes->normal[0].values[i], *up = &planes->normal[1].values[i];

      *up = fw_mix (*up, wild_up.values[i],
                    kinds[FW_GUIDE_FOLIAGE].values[i] + kinds[FW_GUIDE_ROCK].values[i]);
      *up = fw_mix (*up, fw_max (*up, STEEPEST_ROOF), kinds[FW_GUIDE_ROOF].values[i]);
      *up = fw_mix (*up, fw_min (*up, 0), kinds[FW_GUIDE_WALL].values[i]);
      *up = fw_clamp (fw_mix (*up, 1, level), -1, 1);

      const float room = sqrtf (1 - *up * *up);

      *x = fw_clamp (*x, -room, room);
    }
  fw_arena_release (view->analysis->scratch, mark);
}

/* The share of plants in the land nearby. It goes by the guide's own shares too, so that tufted
 * ground and boughs before a roof count in part. */
static FwPlane
find_growth (const FwView *view, const FwGuidePlanes *planes)
{
  const FwPlane *kinds = planes->kinds;
  const FwPlane  growth = fw_view_plane (view, view->analysis->scratch);
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  land = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float wild = kinds[FW_GUIDE_FOLIAGE].values[i] + kinds[FW_GUIDE_ROCK].values[i];
      const float ground = kinds[FW_GUIDE_GROUND].values[i];

      land.values[i] = wild + ground + 1e-3f;
      growth.values[i] =
          wild * (1 - ROOF_SHOWS * fw_ramp (BEFORE_A_ROOF, planes->told.roof.values[i])) +
          ground * fw_ramp (TUFTED, planes->told.foliage.values[i]);
    }
  fw_smooth_edge_aware (growth, &view->affinities, GROWTH_REACH, view->analysis->scratch);
  fw_smooth_edge_aware (land, &view->affinities, GROWTH_REACH, view->analysis->scratch);
  fw_view_blur (view, growth, GROWTH_BLUR);
  fw_view_blur (view, land, GROWTH_BLUR);
  for (int i = 0; i < view->size; i++)
    growth.values[i] /= land.values[i];
  fw_arena_release (view->analysis->scratch, mark);
  return growth;
}

typedef enum
{
  GROWTH,
  OPENWORK,
  SKY_IN_CROWNS,
  MIXTURES,
} Mixture;

typedef struct
{
  const FwGuidePlanes *planes;
  FwLabels            *labels;
} Reading;

static void
find_mixture (const FwView *view, void *data, int which)
{
  const Reading *reading = data;
  FwLabels      *labels = reading->labels;

  if (which == GROWTH)
    labels->growth = find_growth (view, reading->planes);
  else if (which == OPENWORK)
    labels->openwork = fw_guide_find_openwork (view, reading->planes, labels->defocus);
  else
    labels->pale = fw_guide_find_sky_in_crowns (view, reading->planes->kinds);
}

static float
find_horizon (const FwView *view, const FwLabels *labels)
{
  const FwPlane level = fw_plane_copy (labels->ground, view->analysis->scratch);

  if (view->analysis->params->horizon >= 0)
    return (float) view->analysis->params->horizon;
  view->kernels->add_scaled (level.values, labels->water.values, 1, view->size);
  if (fw_plane_mean (level) > 0.01f)
    return fw_view_row_of (view, level, FARTHEST_GROUND);
  return fw_plane_mean (labels->sky) > 0.01f ? fw_view_row_of (view, labels->sky, 0.99f) : 0;
}

static void
find_labels (const FwView *view, FwLabels *labels)
{
  FwArena            *scratch = view->analysis->scratch;
  const FwGuidePlanes planes = fw_guide_planes_read (view);
  const FwPlane      *kinds = planes.kinds;

  const FwDefocus defocus = fw_guide_find_defocus (view, kinds);

  fw_guide_veil_roofs (view, &planes);
  fw_guide_drop_scraps (view, kinds);
  settle_normals (view, &planes);

  const FwPlane mounds = fw_guide_find_mounds (view, &planes, defocus.amount);

  *labels = (FwLabels) {
    .sky = kinds[FW_GUIDE_SKY],
    .ground = kinds[FW_GUIDE_GROUND],
    .roofs = kinds[FW_GUIDE_ROOF],
    .natural = fw_view_plane (view, scratch),
    .far = fw_view_plane (view, scratch),
    .rugged = fw_view_plane (view, scratch),
    .skin = fw_view_blurred (view, kinds[FW_GUIDE_FIGURE], FIGURE_MARGIN),
    .normal = { planes.normal[0], planes.normal[1] },
    .distance = planes.distance,
    .defocus = defocus.amount,
    .subject = defocus.subject,
    .mounds = mounds,
    .skirts = planes.skirts,
    .stamps = planes.stamps,
    .walls = kinds[FW_GUIDE_WALL],
    .rock = kinds[FW_GUIDE_ROCK],
    .water = kinds[FW_GUIDE_WATER],
    .figures = kinds[FW_GUIDE_FIGURE],
  };
  fw_view_run_together (view, MIXTURES, find_mixture, &(Reading) { &planes, labels });
  for (int i = 0; i < view->size; i++)
    {
      const float wild = kinds[FW_GUIDE_FOLIAGE].values[i] + kinds[FW_GUIDE_ROCK].values[i];
      const bool  is_above = fw_view_down (view, i) < view->analysis->params->horizon;

      labels->skin.values[i] = fw_ramp (BY_A_FIGURE, labels->skin.values[i]);
      labels->natural.values[i] =
          wild +
          labels->ground.values[i] * (is_above ? 1 : fw_ramp (OVERGROWN, labels->growth.values[i]));
      labels->far.values[i] = wild * fw_ramp (FAR_OFF, planes.distance.values[i]);
      labels->growth.values[i] = fw_mix (labels->growth.values[i], 1,
                                         labels->ground.values[i] * is_above);
      labels->ground.values[i] *= ! is_above;
    }
  labels->horizon = find_horizon (view, labels);
}

const FwSceneSource fw_guide_source = { FW_SURFACE_PHOTO, applies, .find_labels = find_labels,
                                        .find_ledges = fw_guide_find_ledges };
