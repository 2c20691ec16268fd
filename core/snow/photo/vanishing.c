/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/photo/vanishing.h"

/* Lines are looked for on a grid with half as many cells each way, and lengths are in its cells.
 * They run INSIDE the ground or a wall by its share, or along the ground's outline, which is
 * blurred so much and counts as a step of this contrast. The outline of a figure is no line. */
static const FwRamp INSIDE = { 0.6f, 0.95f }, BY_THE_GROUND = { 0.1f, 0.5f },
                    BY_A_FIGURE = { 0.02f, 0.1f };
static const float OUTLINE_BLUR = 2, OUTLINE_STEP = 0.6f;
/* Contrasts below this are mostly noise. */
static const float FAINT = 0.008f;
/* A line is STRAIGHT over a window, by the coherence of its gradients. One that is LEVEL, by the
 * sine of its slope, would point at any place on the horizon, and an upright one is a post. */
static const float  WINDOW = 2, LEAST_ENERGY = 0.1f;
static const FwRamp STRAIGHT = { 0.45f, 0.8f }, LEVEL = { 0.25f, 0.12f };
/* A line may miss the point by an angle with this sine. Those that hit it fan out fully with this
 * deviation of their sines. */
static const float TOLERANCE = 0.1f, FULL_FAN = 0.5f;
/* The point is looked for in these rows above the ground's top, as parts of the ground's height,
 * and up to this part of the width beside the picture. */
static const float RISES[] = { -0.04f, 0, 0.03f, 0.06f, 0.09f, 0.13f, 0.18f, 0.25f, 0.33f };
static const float FARTHEST_GROUND = 0.01f, MARGIN = 0.1f;
/* Fainter lines have no vote. */
static const float LEAST_WEIGHT = 0.1f;

enum
{
  COLUMNS = 128,
};

/* The structure tensor: the gradients' doubled angle, and their energy. */
typedef struct
{
  FwPlane cosine, sine, energy;
} Tensor;

typedef struct
{
  FwPlane weight, normal[2];
} Lines;

/* Every edge that is not faint counts alike. */
static void
add_edges (const FwView *view, FwPlane plane, FwPlane weights, Tensor tensor)
{
  const FwPlane dx = fw_plane_new (plane, view->analysis->scratch),
                dy = fw_plane_new (plane, view->analysis->scratch);

  fw_plane_add_gradient (plane, 1, dx, dy);
  for (int i = 0; i < fw_plane_size (plane); i++)
    {
      const float x = dx.values[i], y = dy.values[i];
      const float scale = weights.values[i] / (x * x + y * y + FAINT * FAINT);

      tensor.cosine.values[i] += (x * x - y * y) * scale;
      tensor.sine.values[i] += 2 * x * y * scale;
      tensor.energy.values[i] += (x * x + y * y) * scale;
    }
}

static Tensor
measure_edges (const FwView *view, const FwLabels *labels)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane ground = fw_plane_downsampled (labels->seen_ground, scratch);
  const FwPlane inside = fw_plane_softened (ground, scratch),
                outline = fw_view_blurred (view, ground, OUTLINE_BLUR),
                figures = fw_view_blurred (view,
                                           fw_plane_downsampled (labels->seen_figures, scratch),
                                           OUTLINE_BLUR);
  const FwPlane by_ground = fw_plane_new (ground, scratch);
  const FwPlane light = fw_plane_downsampled (view->colors.light, scratch),
                hue = fw_plane_downsampled (view->median.yellow, scratch);
  const FwPlane surfaces = fw_plane_softened (fw_plane_downsampled (labels->walls, scratch),
                                              scratch);
  const Tensor  tensor = { fw_plane_new (ground, scratch), fw_plane_new (ground, scratch),
                           fw_plane_new (ground, scratch) };

  for (int i = 0; i < fw_plane_size (ground); i++)
    {
      inside.values[i] = fw_ramp (INSIDE, inside.values[i]);
      by_ground.values[i] = fw_ramp (BY_THE_GROUND, outline.values[i]) *
                            (1 - fw_ramp (BY_A_FIGURE, figures.values[i]));
      outline.values[i] *= OUTLINE_STEP;
      surfaces.values[i] = fw_ramp (INSIDE, surfaces.values[i]) + inside.values[i];
    }
  add_edges (view, light, surfaces, tensor);
  add_edges (view, hue, inside, tensor);
  add_edges (view, outline, by_ground, tensor);
  return (Tensor) { fw_view_blurred (view, tensor.cosine, WINDOW),
                    fw_view_blurred (view, tensor.sine, WINDOW),
                    fw_view_blurred (view, tensor.energy, WINDOW) };
}

static Lines
find_lines (Tensor tensor)
{
  const Lines lines = { tensor.energy, { tensor.cosine, tensor.sine } };

  for (int i = 0; i < fw_plane_size (lines.weight); i++)
    {
      const float length = fw_length (tensor.cosine.values[i], tensor.sine.values[i]) + 1e-9f;
      const float cosine = fw_clamp (tensor.cosine.values[i] / length, -1, 1);

      lines.normal[0].values[i] = sqrtf ((1 + cosine) / 2);
      lines.normal[1].values[i] = copysignf (sqrtf ((1 - cosine) / 2), tensor.sine.values[i]);
      lines.weight.values[i] = fw_ramp (STRAIGHT,
                                        length / (tensor.energy.values[i] + LEAST_ENERGY)) *
                               (1 - fw_ramp (LEVEL, lines.normal[0].values[i])) *
                               (1 - fw_ramp (LEVEL, fabsf (lines.normal[1].values[i])));
    }
  return lines;
}

/* 0 to 1: how well a line with a @normal runs along a @ray, both of length 1. */
static inline float
follows (FwVector normal, FwVector ray)
{
  return fw_bump ((normal.x * ray.x + normal.y * ray.y) * (1 / TOLERANCE));
}

static inline FwVector
ray_along (float across, float down)
{
  const float scale = 1 / fw_length (across, down);

  return (FwVector) { across * scale, down * scale };
}

/* The best point in a @row. */
static FwVanishingPoint
vote (Lines lines, float row)
{
  const int   width = lines.weight.width;
  const float left = -MARGIN * (float) width,
              step = (1 + 2 * MARGIN) * (float) width / (COLUMNS - 1);
  float votes[COLUMNS] = { 0 }, sines[COLUMNS] = { 0 }, squares[COLUMNS] = { 0 }, all = 1e-6f;
  FwVanishingPoint best = { 0 };

  for (int y = 0; y < lines.weight.height; y++)
    for (int x = y % 2, i = y * width + x; x < width; x += 2, i += 2)
      {
        const float    weight = lines.weight.values[i], down = (float) y - row;
        const FwVector normal = { lines.normal[0].values[i], lines.normal[1].values[i] };

        all += weight;
        if (weight < LEAST_WEIGHT || fabsf (down) < WINDOW)
          continue;
        for (int k = 0; k < COLUMNS; k++)
          {
            const FwVector ray = ray_along ((float) x - left - step * (float) k, down);
            const float    hit = weight * follows (normal, ray);

            votes[k] += hit;
            sines[k] += hit * ray.x;
            squares[k] += hit * ray.x * ray.x;
          }
      }
  for (int k = 0; k < COLUMNS; k++)
    {
      const float fan = sqrtf (fw_max (squares[k] * votes[k] - sines[k] * sines[k], 0));
      const float support = 2 * fw_min (fan / FULL_FAN, votes[k]) /
                            (float) fw_plane_size (lines.weight);

      if (support > best.support)
        best = (FwVanishingPoint) { .at = { left + step * (float) k, row },
                                    .support = support,
                                    .agreement = votes[k] / all };
    }
  return best;
}

FwVanishingPoint
fw_vanishing_point_find (const FwView *view, const FwLabels *labels)
{
  const Lines      lines = find_lines (measure_edges (view, labels));
  const FwPlane    weight = lines.weight;
  const float      top = fw_view_row_of (view, labels->seen_ground, FARTHEST_GROUND);
  FwVanishingPoint best = { 0 };

  for (int k = 0; k < FW_LENGTH (RISES); k++)
    {
      const FwVanishingPoint found = vote (lines,
                                           (top - RISES[k] * (1 - top)) * (float) weight.height);

      if (found.support > best.support)
        best = found;
    }
  for (int y = 0, i = 0; y < weight.height; y++)
    for (int x = 0; x < weight.width; x++, i++)
      weight.values[i] *=
          follows ((FwVector) { lines.normal[0].values[i], lines.normal[1].values[i] },
                   ray_along ((float) x - best.at.x, fw_max ((float) y - best.at.y, 1)));
  best.lines = fw_plane_upsampled (weight, view->luma, view->kernels, view->analysis->scratch);
  best.at = (FwVector) { 2 * best.at.x + 1, 2 * best.at.y + 1 };
  return best;
}
