/* The photo as every step of the analysis sees it: two small copies, and measures of its texture.
 *
 * The copies have the same size for a photo and for its preview, so lengths in cells are lengths
 * relative to the picture. Regions are found on the coarse grid, and relief on the fine one, which
 * has twice as many cells each way.
 */
#pragma once

#include "snow/photo/smooth.h"
#include "snow/study.h"

typedef struct
{
  const FwStudy   *study;
  const FwKernels *kernels;

  FwPlane fine[3], fine_luma; /* encoded */

  /* The rest is coarse. */
  int       width, height, size;
  FwPlane   linear[4];    /* premultiplied */
  FwPlane   rgb[3], luma; /* encoded */
  FwColours colours;
  FwColours calm; /* without the texture */
  FwBonds   bonds;
  FwPlane   edge;  /* the fine contrast in each cell, relative to its brightness */
  FwPlane   rough; /* the same without lone edges: under 0.01 in a sky, 0.1 in leaves */
  FwPlane   lying; /* 1 where the texture runs across, as the ground's does; -1 where it stands */
  FwPlane   posts; /* 0 to 1: on long upright edges */
  FwPlane   straight; /* 0 to 1: among straight edges of any direction, as on what people build */
} FwView;

FwView fw_view_new (const FwStudy *study);

/* A zeroed coarse plane. */
static inline FwPlane
fw_view_plane (const FwView *view, FwArena *arena)
{
  return fw_plane_new (view->luma, arena);
}

/* How far down the picture a coarse cell lies, from 0 to 1. */
static inline float
fw_view_down (const FwView *view, int cell)
{
  const int row = cell / view->width;

  return ((float) row + 0.5f) / (float) view->height;
}

/* 0 to 1: how much a colour is that of leaves or grass. */
static inline float
fw_greenness (const FwColours *colours, int cell)
{
  const float red = colours->red.values[cell], yellow = colours->yellow.values[cell];

  return fw_ease (0.03f, 0.15f, yellow - 0.5f * red) * fw_ease (0.05f, -0.04f, red - 0.1f * yellow);
}
