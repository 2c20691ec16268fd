/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One channel of a small copy of a picture, which is what the analysis works on. */
#pragma once

#include "base/arena.h"
#include "kernels/kernels.h"

/* Beyond its border a plane repeats the edge, or itself along an axis that wraps. */
typedef struct
{
  float *values;
  int    width, height;
  bool   wrap_x, wrap_y;
} FwPlane;

static inline int
fw_plane_size (FwPlane plane)
{
  return plane.width * plane.height;
}

/* The index inside 0..@size that stands for @at. */
static inline int
fw_plane_fold (int at, int size, bool wraps)
{
  if (at >= 0 && at < size)
    return at;
  return wraps ? fw_wrap (at, size) : fw_iclamp (at, 0, size - 1);
}

static inline float
fw_plane_at (FwPlane plane, int x, int y)
{
  return plane.values[fw_plane_fold (y, plane.height, plane.wrap_y) * plane.width +
                      fw_plane_fold (x, plane.width, plane.wrap_x)];
}

/* Interpolates; the first value lies at 0.5, 0.5. */
float fw_plane_sample (FwPlane plane, float x, float y);

/* A zeroed plane of the size and wrapping of @like, whose values are not read. */
FwPlane fw_plane_new (FwPlane like, FwArena *arena);
FwPlane fw_plane_copy (FwPlane plane, FwArena *arena);
/* The same with no values yet, for a caller that fills it all. */
FwPlane fw_plane_reserve (FwPlane like, FwArena *arena);

/* Close to a Gaussian, at a cost that does not depend on @sigma. The first works in place. */
void    fw_plane_blur (FwPlane plane, float sigma, const FwKernels *kernels, FwArena *scratch);
FwPlane fw_plane_blurred (FwPlane plane, float sigma, const FwKernels *kernels, FwArena *arena);

/* Adds @gain times the central differences of @plane to @dx and @dy, with y down. */
void fw_plane_add_gradient (FwPlane plane, float gain, FwPlane dx, FwPlane dy);

/* Adds to each value of @sum @gain times that of @plane at @dx, @dy from it. */
void fw_plane_add_shifted (FwPlane plane, float dx, float dy, float gain, FwPlane sum);

/* Fills four planes of one size with all of @source, stretched to that size, on the host's threads.
 */
void fw_planes_read (const FwPlane rgba[4], const FwSource *source, const FwHost *host,
                     FwArena *scratch);

/* Where the pixels of a tile fall among the values of planes that are stretched over a picture. */
typedef struct
{
  int              width, height;
  FwLerpTaps       columns, rows;
  float           *lines; /* room for two rows */
  const FwKernels *kernels;
} FwStretch;

/* For the pixels of @rect, and planes like @like that cover the pixels of @box. */
FwStretch fw_stretch (FwPlane like, FwRect box, FwRect rect, const FwKernels *kernels,
                      FwArena *scratch);

/* Interpolates @plane linearly into packed rows. */
void fw_stretch_plane (const FwStretch *stretch, FwPlane plane, float *out);
