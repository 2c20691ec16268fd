/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "imgproc/histogram.h"
#include "snow/analysis/focus.h"
#include "snow/analysis/together.h"
#include "snow/analysis/trimmed.h"
#include "snow/analysis/view.h"

static const double COARSE_CELLS = FW_FINE_SIDE * FW_FINE_SIDE / 4;

/* Contrasts below this are mostly noise, and count for little in measures of direction. */
static const float FAINT = 0.008f;
/* The side of a post has at least this much. */
static const float CLEAR = 0.025f;

/* How alike neighbors are, which decides the edges that smoothing stops at. */
static const float AFFINITY_LIGHT_WEIGHT = 0.6f; /* of light against hue */
static const float AFFINITY_SOFTNESS = 0.025f;   /* color distance that weakens it e times */
static const int   COLOR_MEDIAN_SPACING = 1;     /* cells: removes texture from colors */

/* An edge of a mask moves about this many coarse cells to meet one of the photo. */
static const float SNAP = 1.5f;

/* Texture. A blur is a Gaussian's sigma in coarse cells: the larger, the longer a line must be. */
static const float  POST_REACH = 5;               /* rows over which a side is averaged */
static const FwRamp POST_SIDE = { 0.38f, 0.65f }; /* mean sideways gradient, of at most 1 */
static const float  STRAIGHT_BLUR = 2;
static const float  RULED_BLUR = 4;
static const float  RULED_WIDE_BLUR = 11;
static const float  RULED_WIDE_GAIN = 2;      /* ruled is at most this times its wide mean */
static const int    ROUGH_MEDIAN_SPACING = 2; /* cells: removes lone edges */

/* Walls, which the ground keeps off. */
static const int    WALLED_DROP = 12; /* rows below that must have posts too */
static const float  WALLED_BLUR = 14; /* of the posts */
static const FwRamp WALLED_POSTS = { 0.004f, 0.025f };
static const FwRamp WALLED_RULED = { 0.16f, 0.32f };

/* The color of leaves and grass: yellow enough and not red, each less a share of the other. */
static const FwRamp GREEN_YELLOW = { 0.03f, 0.15f };
static const float  GREEN_RED_SHARE = 0.5f;
static const FwRamp GREEN_RED = { 0.05f, -0.04f };
static const float  GREEN_YELLOW_SHARE = 0.1f;

static void
read_copies (FwView *view)
{
  const FwAnalysis *analysis = view->analysis;
  const double      width = analysis->picture->width, height = analysis->picture->height;
  const double      scale = fmin (sqrt (COARSE_CELLS / (width * height)), 1) *
                       sqrt (1.0 - analysis->thrift);
  FwPlane fine[4];

  view->width = (int) fmin (fmax (round (width * scale), 1), COARSE_CELLS);
  view->height = (int) fmin (fmax (round (height * scale), 1), COARSE_CELLS);
  view->size = view->width * view->height;
  /* The alpha's memory is used again for the luma, which outlasts the analysis. */
  for (int c = 0; c < 4; c++)
    fine[c] = fw_plane_reserve ((FwPlane) { .width = 2 * view->width, .height = 2 * view->height },
                                c < 3 ? analysis->scratch : analysis->lasting);
  fw_planes_read (fine, analysis->picture, analysis->host, analysis->scratch);
  view->alpha = fw_plane_downsampled (fine[3], analysis->scratch);
  if (analysis->is_trimmed)
    fw_photo_fill_in (fine);
  fw_colors_encode (fine);
  for (int c = 0; c < 3; c++)
    {
      view->fine[c] = fine[c];
      view->rgb[c] = fw_plane_downsampled (fine[c], analysis->scratch);
    }
  view->fine_luma = fine[3];
  for (int i = 0; i < 4 * view->size; i++)
    view->fine_luma.values[i] = fw_luma (fine[0].values[i], fine[1].values[i], fine[2].values[i]);
  view->luma = fw_plane_downsampled (view->fine_luma, analysis->scratch);
}

/* The fine gradient's angle, doubled and doubled again, so that opposite and then perpendicular
 * edges count alike. Each cell has the mean of its four fine ones. */
typedef struct
{
  FwPlane twice[2], four_times[2];
} Angles;

/* Adds a quarter of the measures of every other value in a fine row to a coarse one. */
static void
measure_row (const float *dx, const float *dy, const float *luma, int count,
             float *restrict energies, float *restrict sides, float *restrict cosines,
             float *restrict sines, float *restrict double_cosines, float *restrict double_sines)
{
  for (int i = 0; i < count; i++)
    {
      const float gain = 1 / (luma[i] + FW_CONTRAST_FLARE), across = gain * dx[2 * i],
                  down = gain * dy[2 * i];
      const float energy = across * across + down * down, scale = 1 / (energy + FAINT * FAINT);
      const float cosine = (down * down - across * across) * scale;
      const float sine = 2 * across * down * scale;

      energies[i] += energy / 4;
      sides[i] += across / sqrtf (energy + CLEAR * CLEAR) / 4;
      cosines[i] += cosine / 4;
      sines[i] += sine / 4;
      double_cosines[i] += (cosine * cosine - sine * sine) / 4;
      double_sines[i] += cosine * sine / 2;
    }
}

static void
measure_texture (const FwView *view)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  dx = fw_plane_new (view->fine_luma, scratch), dy = fw_plane_new (dx, scratch);
  const Angles   angles = { { view->lying, fw_view_plane (view, scratch) },
                            { view->ruled, fw_view_plane (view, scratch) } };

  fw_plane_add_gradient (fw_plane_softened (view->fine_luma, scratch), 1, dx, dy);
  for (int y = 0; y < dx.height; y++)
    for (int fine = y * dx.width, at = y / 2 * view->width; fine < y * dx.width + 2; fine++)
      measure_row (dx.values + fine, dy.values + fine, view->luma.values + at, view->width,
                   view->edge.values + at, view->posts.values + at, angles.twice[0].values + at,
                   angles.twice[1].values + at, angles.four_times[0].values + at,
                   angles.four_times[1].values + at);
  fw_smooth_columns (view->posts, POST_REACH);

  const FwPlane twice[] = { fw_view_blurred (view, angles.twice[0], STRAIGHT_BLUR),
                            fw_view_blurred (view, angles.twice[1], STRAIGHT_BLUR) };
  const FwPlane four_times[] = { fw_view_blurred (view, angles.four_times[0], RULED_BLUR),
                                 fw_view_blurred (view, angles.four_times[1], RULED_BLUR) };

  for (int axis = 0; axis < 2; axis++)
    fw_view_blur (view, angles.four_times[axis], RULED_WIDE_BLUR);
  for (int i = 0; i < view->size; i++)
    {
      /* A twig is straight too, but its neighbors run other ways. */
      const float widely = fw_length (view->ruled.values[i], angles.four_times[1].values[i]);

      view->rough.values[i] = view->edge.values[i] = sqrtf (view->edge.values[i]);
      view->posts.values[i] = fw_ramp (POST_SIDE, fabsf (view->posts.values[i]));
      view->straight.values[i] = fw_length (twice[0].values[i], twice[1].values[i]);
      view->ruled.values[i] = fw_min (fw_length (four_times[0].values[i], four_times[1].values[i]),
                                      RULED_WIDE_GAIN * widely);
    }
  fw_plane_median (view->rough, ROUGH_MEDIAN_SPACING, scratch);
  fw_arena_release (scratch, mark);
}

static FwPlane
find_walled (const FwView *view)
{
  const int     drop = WALLED_DROP * view->width;
  const FwPlane walled = fw_view_blurred (view, view->posts, WALLED_BLUR);

  for (int i = 0; i < view->size; i++)
    {
      const int below = i + drop < view->size ? i + drop : i;

      walled.values[i] = fw_ramp (WALLED_POSTS, fw_min (walled.values[i], walled.values[below])) *
                         fw_ramp (WALLED_RULED, view->ruled.values[i]);
    }
  return walled;
}

static FwPlane
find_green (const FwColors *colors, FwArena *arena)
{
  const FwPlane green = fw_plane_new (colors->light, arena);

  for (int i = 0; i < fw_plane_size (green); i++)
    {
      const float red = colors->red.values[i], yellow = colors->yellow.values[i];

      green.values[i] = fw_ramp (GREEN_YELLOW, yellow - GREEN_RED_SHARE * red) *
                        fw_ramp (GREEN_RED, red - GREEN_YELLOW_SHARE * yellow);
    }
  return green;
}

static void
describe_colors (const FwView *own, FwView *view)
{
  FwArena *scratch = own->analysis->scratch;

  view->colors = fw_colors_new (own->rgb, scratch);
  view->median = fw_colors_copy (&view->colors, scratch);
  fw_colors_median (view->median, COLOR_MEDIAN_SPACING, scratch);
  view->affinities = fw_affinities_new (&view->median, AFFINITY_LIGHT_WEIGHT, AFFINITY_SOFTNESS,
                                        own->kernels, scratch);
  view->green = find_green (&view->median, scratch);
  if (! own->analysis->guide || own->analysis->pin_count > 0)
    view->segments = fw_segments_new (&view->median, scratch);
}

static void
describe_texture (const FwView *own, FwView *view)
{
  const float enlarged = (float) own->fine_luma.width / (float) own->analysis->picture->width;

  measure_texture (own);
  view->walled = find_walled (own);
  view->filter = fw_guided_filter_new (own->rgb, SNAP, own->kernels, own->analysis->scratch);
  view->is_drawn = fw_focus_measure (&(FwFocusClues) { own->fine_luma, own->luma, own->edge,
                                                       own->rough, fw_max (enlarged, 1) },
                                     own->blur, own->kernels, own->analysis->scratch);
}

static void
describe (const FwView *own, void *view, int index)
{
  (index == 0 ? describe_colors : describe_texture) (own, view);
}

FwView
fw_view_new (const FwAnalysis *analysis)
{
  FwView         view = { .analysis = analysis, .kernels = analysis->kernels };
  FwPlane *const textures[] = { &view.edge,     &view.rough, &view.lying, &view.posts,
                                &view.straight, &view.ruled, &view.blur };

  read_copies (&view);
  for (int i = 0; i < FW_LENGTH (textures); i++)
    *textures[i] = fw_view_plane (&view, analysis->scratch);
  fw_view_run_together (&view, 2, describe, &view);
  return view;
}

typedef struct
{
  FwView     view;
  FwViewStep step;
  void      *data;
} ViewSteps;

static void
take_step (const FwAnalysis *analysis, void *data, int index)
{
  const ViewSteps *steps = data;
  FwView           own = steps->view;

  own.analysis = analysis;
  steps->step (&own, steps->data, index);
}

void
fw_view_run_together (const FwView *view, int count, FwViewStep step, void *data)
{
  fw_run_together (view->analysis, count, take_step, &(ViewSteps) { *view, step, data });
}

void
fw_view_blur (const FwView *view, FwPlane plane, float sigma)
{
  const FwBlock *mark = view->analysis->scratch->last;

  memcpy (plane.values, fw_view_blurred (view, plane, sigma).values,
          (size_t) fw_plane_size (plane) * sizeof (float));
  fw_arena_release (view->analysis->scratch, mark);
}

FwPlane
fw_view_color_distance (const FwView *view, FwPlane region, float sigma)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  distance = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;

  for (int c = 0; c < 3; c++, fw_arena_release (scratch, mark))
    {
      const FwPlane mean = fw_normalized_blur (view->rgb[c], region, sigma, view->kernels, scratch);

      for (int i = 0; i < view->size; i++)
        distance.values[i] += fw_square (view->rgb[c].values[i] - mean.values[i]);
    }
  for (int i = 0; i < view->size; i++)
    distance.values[i] = sqrtf (distance.values[i]);
  return distance;
}

float
fw_view_row_of (const FwView *view, FwPlane region, float share)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  down = fw_view_plane (view, scratch);
  float          row;

  for (int i = 0; i < view->size; i++)
    down.values[i] = fw_view_down (view, i);
  row = fw_plane_quantile (down, region, share, 0, 1);
  fw_arena_release (scratch, mark);
  return row;
}
