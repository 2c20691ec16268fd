/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "imgproc/plane.h"
#include "base/parallel.h"
#include "imgproc/source.h"

enum
{
  BOX_PASSES = 3,
  /* A thread reads about this many rows of the source at a time. */
  BAND_ROWS = 4 * FW_TILE_HEIGHT,
};

/* Where the place after @at lies, given that @at itself folds to @folded. It saves a division. */
static inline int
fold_next (int at, int folded, int size, bool wraps)
{
  if (! wraps)
    return fw_iclamp (at + 1, 0, size - 1);
  return folded + 1 < size ? folded + 1 : 0;
}

float
fw_plane_sample (FwPlane plane, float x, float y)
{
  const int i = fw_floor (x - 0.5f), j = fw_floor (y - 0.5f);
  const int left = fw_plane_fold (i, plane.width, plane.wrap_x),
            right = fold_next (i, left, plane.width, plane.wrap_x);
  const int    top = fw_plane_fold (j, plane.height, plane.wrap_y);
  const float *upper = plane.values + top * plane.width;
  const float *lower = plane.values + fold_next (j, top, plane.height, plane.wrap_y) * plane.width;
  const float  across = x - 0.5f - (float) i;

  return fw_mix (fw_mix (upper[left], upper[right], across),
                 fw_mix (lower[left], lower[right], across), y - 0.5f - (float) j);
}

FwPlane
fw_plane_new (FwPlane like, FwArena *arena)
{
  like.values = fw_arena_new (arena, float, fw_plane_size (like));
  return like;
}

FwPlane
fw_plane_reserve (FwPlane like, FwArena *arena)
{
  like.values = fw_arena_reserve (arena, (size_t) fw_plane_size (like), sizeof (float));
  return like;
}

FwPlane
fw_plane_copy (FwPlane plane, FwArena *arena)
{
  plane.values = memcpy (fw_plane_reserve (plane, arena).values, plane.values,
                         (size_t) fw_plane_size (plane) * sizeof (float));
  return plane;
}

/* The lines of a plane along one axis. */
typedef struct
{
  float *values;
  int    count, length;
  int    line_step, step;
  bool   wraps;
} Lines;

/* A copy of known size needs no call. */
static inline void
copy_lanes (float *to, const float *from, int count)
{
  if (count == FW_BOX_LANES)
    memcpy (to, from, FW_BOX_LANES * sizeof (float));
  else
    memcpy (to, from, (size_t) count * sizeof (float));
}

/* Copies up to FW_BOX_LANES @lines into @lanes, where they are interleaved. */
static void
gather_lines (Lines lines, float *lanes, const FwKernels *kernels)
{
  if (lines.step == 1)
    kernels->transpose (lanes, FW_BOX_LANES, lines.values, lines.line_step, lines.length,
                        lines.count);
  else
    for (int i = 0; i < lines.length; i++)
      copy_lanes (lanes + i * FW_BOX_LANES, lines.values + i * lines.step, lines.count);
}

/* Continues the gathered @lanes for @pad places beyond both ends. */
static void
pad_lines (Lines lines, int pad, float *lanes)
{
  for (int k = 0; k < pad; k++)
    {
      const int ends[] = { -1 - k, lines.length + k };

      for (int e = 0; e < 2; e++)
        copy_lanes (lanes + ends[e] * FW_BOX_LANES,
                    lanes + fw_plane_fold (ends[e], lines.length, lines.wraps) * FW_BOX_LANES,
                    FW_BOX_LANES);
    }
}

static void
scatter_lines (Lines lines, const float *lanes, const FwKernels *kernels)
{
  if (lines.step == 1)
    kernels->transpose (lines.values, lines.line_step, lanes, FW_BOX_LANES, lines.count,
                        lines.length);
  else
    for (int i = 0; i < lines.length; i++)
      copy_lanes (lines.values + i * lines.step, lanes + i * FW_BOX_LANES, lines.count);
}

/* Each pass is a box whose two end values count in part, so that any variance can be met. */
static void
blur_lines (Lines lines, float sigma, const FwKernels *kernels, FwArena *scratch)
{
  const FwBlock *mark = scratch->last;
  const float    variance = fw_square (fw_min (sigma, (float) lines.length)) / BOX_PASSES;
  const float    r = floorf (0.5f * sqrtf (12 * variance + 1) - 0.5f);
  const float    ends = (2 * r + 1) * (variance - r * (r + 1) / 3) /
                     (2 * (fw_square (r + 1) - variance));
  const int reach = (int) r + 1, pad = BOX_PASSES * reach;
  const int size = (lines.length + 2 * pad) * FW_BOX_LANES;
  float    *in = fw_arena_new (scratch, float, 2 * size), *out = in + size;
  float    *middle = in + pad * FW_BOX_LANES;

  for (int first = 0; first < lines.count; first += FW_BOX_LANES)
    {
      Lines some = lines;

      some.values += first * lines.line_step;
      some.count = fw_imin (FW_BOX_LANES, lines.count - first);
      gather_lines (some, middle, kernels);
      pad_lines (lines, pad, middle);
      kernels->box (out, in, lines.length + 4 * reach, reach, ends);
      kernels->box (in, out, lines.length + 2 * reach, reach, ends);
      kernels->box (out, in, lines.length, reach, ends);
      scatter_lines (some, out, kernels);
    }
  fw_arena_release (scratch, mark);
}

static bool
is_blank (FwPlane plane)
{
  for (int i = 0; i < fw_plane_size (plane); i++)
    if (plane.values[i] != 0)
      return false;
  return true;
}

void
fw_plane_blur (FwPlane plane, float sigma, const FwKernels *kernels, FwArena *scratch)
{
  if (sigma <= 0 || is_blank (plane))
    return;
  if (plane.width > 1)
    blur_lines ((Lines) { plane.values, plane.height, plane.width, plane.width, 1, plane.wrap_x },
                sigma, kernels, scratch);
  if (plane.height > 1)
    blur_lines ((Lines) { plane.values, plane.width, plane.height, 1, plane.width, plane.wrap_y },
                sigma, kernels, scratch);
}

FwPlane
fw_plane_blurred (FwPlane plane, float sigma, const FwKernels *kernels, FwArena *arena)
{
  const FwPlane copy = fw_plane_copy (plane, arena);

  fw_plane_blur (copy, sigma, kernels, arena);
  return copy;
}

void
fw_plane_add_gradient (FwPlane plane, float gain, FwPlane dx, FwPlane dy)
{
  const int   width = plane.width;
  const float half = 0.5f * gain;

  for (int y = 0; y < plane.height; y++)
    {
      const float *row = plane.values + y * width;
      const float *above = plane.values + fw_plane_fold (y - 1, plane.height, plane.wrap_y) * width;
      const float *below = plane.values + fw_plane_fold (y + 1, plane.height, plane.wrap_y) * width;
      float       *across = dx.values + y * width, *down = dy.values + y * width;

      for (int x = 0; x < width; x++)
        down[x] += half * (below[x] - above[x]);
      for (int x = 1; x < width - 1; x++)
        across[x] += half * (row[x + 1] - row[x - 1]);
      for (int x = 0; x < width; x += fw_imax (width - 1, 1))
        across[x] += half * (fw_plane_at (plane, x + 1, y) - fw_plane_at (plane, x - 1, y));
    }
}

static void
add_moved (FwPlane plane, int dx, int dy, float gain, FwPlane sum)
{
  const int width = plane.width;
  const int first = fw_iclamp (-dx, 0, width), end = fw_iclamp (width - dx, first, width);

  for (int y = 0; y < plane.height && gain != 0; y++)
    {
      const float *from = plane.values + fw_plane_fold (y + dy, plane.height, plane.wrap_y) * width;
      float       *to = sum.values + y * width;

      for (int x = 0; x < first; x++)
        to[x] += gain * fw_plane_at (plane, x + dx, y + dy);
      for (int x = first; x < end; x++)
        to[x] += gain * from[x + dx];
      for (int x = end; x < width; x++)
        to[x] += gain * fw_plane_at (plane, x + dx, y + dy);
    }
}

void
fw_plane_add_shifted (FwPlane plane, float dx, float dy, float gain, FwPlane sum)
{
  const int   x = fw_floor (dx), y = fw_floor (dy);
  const float right = dx - (float) x, down = dy - (float) y;

  add_moved (plane, x, y, gain * (1 - right) * (1 - down), sum);
  add_moved (plane, x + 1, y, gain * right * (1 - down), sum);
  add_moved (plane, x, y + 1, gain * (1 - right) * down, sum);
  add_moved (plane, x + 1, y + 1, gain * right * down, sum);
}

typedef struct
{
  const FwPlane   *planes;
  const FwSource  *source;
  const FwKernels *kernels;
  int              band_height;
} Reading;

static void
read_band (const void *data, int index, FwArena *scratch)
{
  const Reading *reading = data;
  const int      width = reading->planes->width, height = reading->planes->height;
  const int      top = index * reading->band_height;
  const FwRect   band = { 0, top, width, fw_imin (reading->band_height, height - top) };
  float         *rgba = fw_arena_reserve (scratch, 4 * fw_rect_area (band), sizeof (float));

  fw_source_read_stretched (reading->source, width, height, band, reading->kernels, scratch, rgba);
  for (int c = 0; c < 4; c++)
    for (size_t i = 0; i < fw_rect_area (band); i++)
      reading->planes[c].values[(size_t) top * (size_t) width + i] = rgba[4 * i + (size_t) c];
}

void
fw_planes_read (const FwPlane rgba[4], const FwSource *source, const FwHost *host, FwArena *scratch)
{
  const int     rows = (int) fmin (fmax ((double) BAND_ROWS * rgba->height / source->height, 1),
                                   FW_TILE_HEIGHT);
  const Reading reading = { rgba, source, fw_kernels (host->cpu), rows };

  fw_parallel_for (host, (rgba->height + rows - 1) / rows, read_band, &reading, scratch);
}

static FwLerpTaps
stretch_axis (int start, int length, double cells_a_pixel, int size, bool wraps, FwArena *scratch)
{
  int   *first = fw_arena_reserve (scratch, 2 * (size_t) length, sizeof (int));
  int   *second = first + length;
  float *amount = fw_arena_reserve (scratch, (size_t) length, sizeof (float));

  for (int i = 0; i < length; i++)
    {
      const double at = (start + i + 0.5) * cells_a_pixel - 0.5;
      const int    before = (int) at - (at < (int) at);

      first[i] = fw_plane_fold (before, size, wraps);
      second[i] = fw_plane_fold (before + 1, size, wraps);
      amount[i] = (float) (at - before);
    }
  return (FwLerpTaps) { first, second, amount, size, ! wraps && cells_a_pixel <= 1 };
}

FwStretch
fw_stretch (FwPlane like, FwRect box, FwRect rect, const FwKernels *kernels, FwArena *scratch)
{
  return (FwStretch) {
    .width = rect.width,
    .height = rect.height,
    .columns = stretch_axis (rect.x - box.x, rect.width, (double) like.width / box.width,
                             like.width, like.wrap_x, scratch),
    .rows = stretch_axis (rect.y - box.y, rect.height, (double) like.height / box.height,
                          like.height, like.wrap_y, scratch),
    .lines = fw_arena_reserve (scratch, 2 * (size_t) rect.width, sizeof (float)),
    .kernels = kernels,
  };
}

void
fw_stretch_plane (const FwStretch *stretch, FwPlane plane, float *out)
{
  float *upper = stretch->lines, *lower = upper + stretch->width;
  int    in_upper = -1, in_lower = -1;

  for (int y = 0; y < stretch->height; y++, out += stretch->width)
    {
      const int first = stretch->rows.first[y], second = stretch->rows.second[y];

      if (first != in_upper && first == in_lower)
        {
          float *spare = upper;

          upper = lower;
          lower = spare;
          in_lower = -1;
        }
      else if (first != in_upper)
        stretch->kernels->stretch (&stretch->columns, plane.values + first * plane.width,
                                   stretch->width, upper);
      if (second != in_lower)
        stretch->kernels->stretch (&stretch->columns, plane.values + second * plane.width,
                                   stretch->width, lower);
      in_upper = first;
      in_lower = second;
      stretch->kernels->blend (out, upper, lower, stretch->rows.amount[y], stretch->width);
    }
}
