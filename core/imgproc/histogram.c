/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"

enum
{
  LIGHTS = 16, /* bins of the histogram along each axis */
  HUES = 40,
  MARGIN = 2, /* of empty bins, which part the rows of a histogram */
  RANKS = 256,
};

static const float DARKEST = -2.4f, LIGHT_BIN = 0.18f, HUE_BIN = 0.055f;

static inline float
light_at (float light)
{
  return fw_clamp ((light - DARKEST) / LIGHT_BIN, 0, LIGHTS - 1.01f);
}

static inline float
hue_at (float hue)
{
  return fw_clamp (hue / HUE_BIN + 0.5f * HUES, 0, HUES - 1.01f);
}

/* Only the bins round a picture's colors exist, so that a tiny picture is cheap. */
typedef struct
{
  int first, count;
} Span;

typedef struct
{
  Span light, red, yellow;
} Bins;

static inline Span
span_of (FwPlane plane, float (*at) (float), int bins)
{
  int low = bins, high = 0;

  for (int i = 0; i < fw_plane_size (plane); i++)
    {
      const int bin = (int) at (plane.values[i]);

      low = fw_imin (low, bin);
      high = fw_imax (high, bin);
    }
  low = fw_imax (low - MARGIN, 0);
  return (Span) { low, fw_imin (high + 2 + MARGIN, bins) - low };
}

/* The bin at or before a color on all three axes, and how far it lies toward the next. */
typedef struct
{
  int   bin;
  float light, red, yellow;
} Place;

static inline Place
place_of (const FwColors *colors, Bins bins, int cell)
{
  const float light = light_at (colors->light.values[cell]),
              red = hue_at (colors->red.values[cell]),
              yellow = hue_at (colors->yellow.values[cell]);
  const int l = (int) light, r = (int) red, y = (int) yellow;
  const int row = (l - bins.light.first) * bins.red.count + r - bins.red.first;

  return (Place) { row * bins.yellow.count + y - bins.yellow.first, light - (float) l,
                   red - (float) r, yellow - (float) y };
}

static inline float
between_hues (const float *shares, int row, Place place)
{
  return fw_mix (fw_mix (shares[0], shares[1], place.yellow),
                 fw_mix (shares[row], shares[row + 1], place.yellow), place.red);
}

static void
share_with_neighbors (FwPlane shares, int step, FwArena *scratch)
{
  const FwPlane old = fw_plane_copy (shares, scratch);

  for (int i = step; i < shares.width; i++)
    shares.values[i] += 0.5f * old.values[i - step];
  for (int i = step; i < shares.width; i++)
    shares.values[i - step] += 0.5f * old.values[i];
}

FwPlane
fw_histogram_backproject (const FwColors *colors, FwPlane weights, FwArena *arena)
{
  const FwPlane  match = fw_plane_new (weights, arena);
  const FwBlock *mark = arena->last;
  const float    total = fw_max (fw_plane_mean (weights) * (float) fw_plane_size (weights), 1);
  const Bins     bins = { span_of (colors->light, light_at, LIGHTS),
                          span_of (colors->red, hue_at, HUES), span_of (colors->yellow, hue_at, HUES) };
  const int      row = bins.yellow.count, layer = bins.red.count * row;
  const FwPlane shares = fw_plane_new ((FwPlane) { .width = bins.light.count * layer, .height = 1 },
                                       arena);

  for (int i = 0; i < fw_plane_size (weights); i++)
    if (weights.values[i] > 0)
      {
        const Place place = place_of (colors, bins, i);

        shares.values[place.bin + (place.light > 0.5f) * layer + (place.red > 0.5f) * row +
                      (place.yellow > 0.5f)] += weights.values[i] / total;
      }
  share_with_neighbors (shares, 1, arena);
  share_with_neighbors (shares, row, arena);
  share_with_neighbors (shares, layer, arena);
  for (int i = 0; i < fw_plane_size (weights); i++)
    {
      const Place place = place_of (colors, bins, i);

      match.values[i] = fw_mix (between_hues (shares.values + place.bin, row, place),
                                between_hues (shares.values + place.bin + layer, row, place),
                                place.light);
    }
  fw_arena_release (arena, mark);
  return match;
}

float
fw_plane_quantile (FwPlane plane, FwPlane weights, float share, float low, float high)
{
  float ranks[RANKS] = { 0 }, left = 0;
  int   first = RANKS, last = 0;

  for (int i = 0; i < fw_plane_size (plane); i++)
    if (weights.values[i] != 0)
      {
        const int rank = (int) fw_clamp ((plane.values[i] - low) / (high - low) * RANKS, 0,
                                         RANKS - 1);

        ranks[rank] += weights.values[i];
        first = fw_imin (first, rank);
        last = fw_imax (last, rank);
      }
  for (int rank = first; rank <= last; rank++)
    left += share * ranks[rank];
  for (int rank = first; rank <= last; rank++)
    {
      if (ranks[rank] > 0 && left <= ranks[rank])
        return fw_mix (low, high, ((float) rank + left / ranks[rank]) / RANKS);
      left -= ranks[rank];
    }
  return low;
}

float
fw_plane_mean (FwPlane plane)
{
  double sum = 0;

  for (int i = 0; i < fw_plane_size (plane); i++)
    sum += plane.values[i];
  return (float) (sum / fw_plane_size (plane));
}

float
fw_plane_mean_by (FwPlane plane, FwPlane weights)
{
  double sum = 0, total = 1e-9;

  for (int i = 0; i < fw_plane_size (plane); i++)
    {
      sum += plane.values[i] * weights.values[i];
      total += weights.values[i];
    }
  return (float) (sum / total);
}
