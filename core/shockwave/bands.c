/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which pixels lie between two ellipses round a ring's center. The answers err toward too many. */

#include "shockwave/private.h"

/* The kernels find a distance in floats, so theirs may differ from the true one by this share of
 * the coordinates, and by more where the ring is squashed. */
static const double ROUNDING = 1e-6;

/* No pixel of a rectangle is nearer to the center, or further. */
typedef struct
{
  float nearest, furthest;
} Distances;

static Distances
find_distances (const FwRing *ring, FwRect rect)
{
  const FwVector middle =
      fw_ring_turn (ring,
                    (FwVector) { (float) rect.x + 0.5f * (float) rect.width - ring->center.x,
                                 (float) rect.y + 0.5f * (float) rect.height - ring->center.y });
  const float distance = fw_length (middle.x, middle.y / ring->squash);
  const float slack = (1 + 0.5f * fw_length ((float) rect.width, (float) rect.height)) /
                      fw_min (ring->squash, 1);

  return (Distances) { distance - slack, distance + slack };
}

bool
fw_band_meets (const FwRing *ring, float inner, float outer, FwRect rect)
{
  const Distances distances = find_distances (ring, rect);

  return distances.furthest >= inner && distances.nearest <= outer;
}

FwBand
fw_band (const FwRing *ring, float inner, float outer, FwRect rect)
{
  const Distances distances = find_distances (ring, rect);

  return (FwBand) { ring, inner, outer, rect,
                    distances.nearest >= inner && distances.furthest <= outer };
}

/* The pixels of row @y whose centers lie within @radius run from *@left to before *@right, both
 * held to @rect. They are equal if there are none. */
static void
find_chord (const FwRing *ring, double radius, FwRect rect, int y, int *left, int *right)
{
  const double cosine = ring->axis.x, sine = ring->axis.y, down = y + 0.5 - ring->center.y;
  const double stretch = 1 / ((double) ring->squash * ring->squash);
  const double per_curve = 1 / (cosine * cosine + sine * sine * stretch);
  const double middle = ring->center.x - 0.5 - down * cosine * sine * (1 - stretch) * per_curve -
                        rect.x;
  const double squared = (radius * radius - down * down * stretch * per_curve) * per_curve;
  const double half = radius > 0 && squared > 0 ? sqrt (squared) : 0;

  *left = rect.x + fw_ceil (fw_clamp ((float) (middle - half), 0, (float) rect.width));
  *right = rect.x + fw_ceil (fw_clamp ((float) (middle + half), 0, (float) rect.width));
}

int
fw_band_runs (const FwBand *band, int y, FwRun runs[2])
{
  const FwRing *ring = band->ring;
  const FwRect  rect = band->rect;

  if (band->is_full)
    {
      runs[0] = (FwRun) { rect.x, fw_whole_vectors (rect.width) };
      return 1;
    }

  const double far = (double) fabsf (ring->center.x) + fabsf (ring->center.y) + rect.x + y +
                     rect.width;
  const double slack = (0.01 + ROUNDING * far) / fw_min (ring->squash, 1);
  int          left, right, hole_left, hole_right, count = 0;

  find_chord (ring, band->outer * (1 + ROUNDING) + slack, rect, y, &left, &right);
  find_chord (ring, band->inner * (1 - ROUNDING) - slack, rect, y, &hole_left, &hole_right);
  if (hole_right - hole_left >= FW_VECTOR)
    {
      if (hole_left > left)
        runs[count++] = (FwRun) { left, fw_whole_vectors (hole_left - left) };
      left = hole_right;
    }
  if (right > left)
    runs[count++] = (FwRun) { left, fw_whole_vectors (right - left) };
  return count;
}
