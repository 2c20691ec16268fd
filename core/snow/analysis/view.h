/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The photo as every step of the analysis sees it: two small copies, and measures of its texture.
 *
 * The copies have the same size for a photo and for its preview, so lengths in cells are lengths
 * relative to the picture. Regions are found on the coarse grid, and relief on the fine one, which
 * has twice as many cells each way.
 */
#pragma once

#include "imgproc/guided-filter.h"
#include "imgproc/segments.h"
#include "imgproc/smooth.h"
#include "snow/analysis/context.h"

/* The side of a square fine grid, unless the picture is smaller than the coarse one. */
#define FW_FINE_SIDE 748.0f

typedef struct
{
  const FwAnalysis *analysis;
  const FwKernels  *kernels;

  FwPlane fine[3], fine_luma; /* encoded; the last is in analysis->lasting */

  /* The rest is coarse. */
  int          width, height, size;
  FwPlane      alpha;
  FwPlane      rgb[3], luma; /* encoded */
  FwColors     colors;
  FwColors     median; /* without the texture */
  FwPlane      green;  /* 0 to 1: how much the median color is that of leaves or grass */
  FwAffinities affinities;
  FwSegments   segments; /* only for the color rules and for pins */
  FwPlane      edge;     /* the fine contrast in each cell, relative to its brightness */
  FwPlane      rough;    /* the same without lone edges: under 0.01 in a sky, 0.1 in leaves */
  FwPlane lying;    /* 1 where the texture runs across, as the ground's does; -1 where it stands */
  FwPlane posts;    /* 0 to 1: on long upright edges */
  FwPlane straight; /* 0 to 1: among edges that all run one way */
  FwPlane ruled;    /* the same for two ways at right angles, as on what people build */
  FwPlane walled;   /* 0 to 1: ruled and between posts, as boards, bricks and cars are */
  FwPlane blur;     /* 0 to 1: out of focus */

  FwGuidedFilter filter; /* carries a coarse mask to the photo's own edges */

  bool is_drawn; /* a game's scene or a cartoon, in flat colors */
} FwView;

FwView fw_view_new (const FwAnalysis *analysis);

/* fw_run_together() for steps that work from a copy of @view. */
typedef void (*FwViewStep) (const FwView *view, void *data, int index);
void fw_view_run_together (const FwView *view, int count, FwViewStep step, void *data);

/* The row, as a fraction of the height, that @share of @region lies above; 0 if it is empty. */
float fw_view_row_of (const FwView *view, FwPlane region, float share);

/* How far each cell's color is from the mean color of @region within about @sigma cells. In
 * analysis->scratch. */
FwPlane fw_view_color_distance (const FwView *view, FwPlane region, float sigma);

/* A zeroed coarse plane. */
static inline FwPlane
fw_view_plane (const FwView *view, FwArena *arena)
{
  return fw_plane_new (view->luma, arena);
}

/* A blurred copy in analysis->scratch. */
static inline FwPlane
fw_view_blurred (const FwView *view, FwPlane plane, float sigma)
{
  return fw_plane_blurred_roughly (plane, sigma, view->kernels, view->analysis->scratch);
}

/* The same in place. */
void fw_view_blur (const FwView *view, FwPlane plane, float sigma);

/* A coarse plane on the fine grid, in analysis->scratch. */
static inline FwPlane
fw_view_upsampled (const FwView *view, FwPlane plane)
{
  return fw_plane_upsampled (plane, view->fine_luma, view->kernels, view->analysis->scratch);
}

/* How many meters the picture's longer side spans at a @distance on the guide's scale, through a
 * usual lens. */
static inline float
fw_view_meters_across (float distance)
{
  return powf (1000, distance) / 0.85f;
}

/* How many fine cells a meter is long there. */
static inline float
fw_view_meter (const FwView *view, float distance)
{
  return 2 * (float) fw_imax (view->width, view->height) / fw_view_meters_across (distance);
}

/* 0 to 1: whether the ground in a cell is grass. Concrete and mossy cobbles are a little green
 * too. */
static inline float
fw_view_grass (const FwView *view, int cell)
{
  return fw_smoothstep (0.3f, 0.8f, view->green.values[cell]);
}

/* 0 to 1: whether it is rough, as soil and dry grass are and paving is not. */
static inline float
fw_view_tufted (const FwView *view, int cell)
{
  return fw_ramp ((FwRamp) { 0.015f, 0.08f }, view->rough.values[cell]);
}

/* The index of a coarse cell, or of the nearest one inside the picture. */
static inline int
fw_view_cell (const FwView *view, int x, int y)
{
  return fw_iclamp (y, 0, view->height - 1) * view->width + fw_iclamp (x, 0, view->width - 1);
}

/* How far down the picture a coarse cell lies, from 0 to 1. */
static inline float
fw_view_down (const FwView *view, int cell)
{
  /* Unlike a division of integers, this vectorizes. */
  const int row = (int) (((float) cell + 0.5f) / (float) view->width);

  return ((float) row + 0.5f) / (float) view->height;
}
