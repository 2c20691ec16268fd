/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "imgproc/specks.h"
#include "snow/sources/guide/mounds.h"
#include "snow/sources/guide/shares.h"

/* The height in meters above which a plant is a tree and a rock a cliff. */
static const FwRamp LOW = { 3.2f, 2 };
/* The blanket thins out over this part of a mound's height. It is blurred over this many cells, or
 * it would show the columns. */
static const FwRamp UPPER_PART = { 0.85f, 0.1f };
static const float  COLUMN_BLUR = 4;
static const FwRamp WELL_UP = { 0.3f, 0.9f };
/* A mound goes on above a gap of up to this many cells, such as a rail or a hole in a crown. */
static const int GAP = 7;
/* A stone in water has a cap on this part of its height, up to so many cells. Blurred, a cap is
 * SOLID, and one of fewer cells is a blob. */
static const float  CAP_PART = 0.4f, DEEPEST_CAP = 22, SMALLEST_CAP = 40;
static const FwRamp SOLID = { 0.38f, 0.5f };
/* A stone is APART by the share of such stones in the rock over some cells. Otherwise it is a spur
 * of the bank. */
static const FwRamp APART = { 0.55f, 0.8f };
static const float  BANK_WINDOW = 14;

/* A top faces UP within so many cells below its outline, which the guide's normals blur. */
static const FwRamp UP = { 0.2f, 0.6f };
static const int    OUTLINE = 3;
/* It is a shoulder if within so many cells below it there is a SIDE, that is this much STEEPER. */
static const FwRamp SIDE = { 0.5f, 0.3f }, STEEPER = { 0.12f, 0.35f };
static const int    FLANK = 24;
/* It lies so many cells UNDER_AN_EDGE: something else, what is BEHIND it, or ANOTHERS_SIDE. */
static const FwRamp UNDER_AN_EDGE = { 23, 5 }, BEHIND = { 0.02f, 0.05f },
                    ANOTHERS_SIDE = { 0.1f, 0.25f };
/* What stands against the sky is more often a tree, and its edge counts this much less. */
static const float SKY_DOUBT = 0.6f;
/* No mound is told from a wood or a hill at these distances. */
static const FwRamp TOO_FAR = { 0.5f, 0.6f };
static const float  SMOOTHING = 2;

/* Rock that is_in_water() by its column, and the upper part of that. */
typedef struct
{
  FwPlane whole, caps;
} Stones;

/* The row above the part of @body that rises from @foot. It is -1 if that leaves the picture. */
static int
find_top (FwPlane body, int x, int foot)
{
  int top = foot;

  if (body.values[foot * body.width + x] <= 0.5f)
    return foot;
  for (int y = foot; y >= 0 && top - y <= GAP; y--)
    if (body.values[y * body.width + x] > 0.5f)
      top = y - 1;
  return top;
}

/* It has water on one side, and the same or level ground on the other. Other rock by water is a
 * bank. */
static bool
is_in_water (const FwGuidePlanes *planes, int x, int top, int foot)
{
  const FwPlane ground = planes->kinds[FW_GUIDE_GROUND], water = planes->kinds[FW_GUIDE_WATER];
  const float   behind = fw_plane_at (water, x, top - 1), before = fw_plane_at (water, x, foot + 2);

  return behind + before > 0.5f && behind + fw_plane_at (ground, x, top - 1) > 0.5f &&
         before + fw_plane_at (ground, x, foot + 2) > 0.5f;
}

/* Marks in @low the upper parts of what is of a @kind in column @x, and is low and stands on the
 * ground. */
static void
measure_column (const FwGuidePlanes *planes, FwGuidePlane kind, int x, FwPlane low, Stones stones)
{
  const float side = (float) fw_imax (low.width, low.height);

  for (int foot = low.height - 1, top; foot >= 0; foot = top - 1)
    {
      top = find_top (planes->kinds[kind], x, foot);
      if (top == foot || top < 0)
        continue;

      const float cells = (float) (foot - top);
      const float is_low =
          fw_ramp (LOW,
                   cells / side *
                       fw_view_meters_across (fw_plane_at (planes->distance, x, (top + foot) / 2)));

      if (fw_plane_at (planes->kinds[FW_GUIDE_GROUND], x, foot + 2) > 0.5f)
        for (int y = top + 1; y <= foot; y++)
          low.values[y * low.width + x] = is_low * fw_ramp (UPPER_PART, (float) (y - top) / cells);
      if (kind == FW_GUIDE_ROCK && is_in_water (planes, x, top, foot))
        for (int y = top + 1, i = y * low.width + x; y <= foot; y++, i += low.width)
          {
            stones.caps.values[i] = is_low * ((float) (y - top - 1) <
                                              fw_min (CAP_PART * cells, DEEPEST_CAP));
            stones.whole.values[i] = is_low;
          }
    }
}

/* Frost ends at the water's outline, which would draw a dark line over the stone. A roof's cap
 * rises above that. The wet sides are made upright. */
static void
cap_stones (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus, Stones stones)
{
  const FwPlane rock = planes->kinds[FW_GUIDE_ROCK], caps = stones.caps;
  const FwPlane apart = fw_normalized_blur (stones.whole, rock, BANK_WINDOW, view->kernels,
                                            view->analysis->scratch);
  const FwPlane wet = fw_normalized_blur (stones.whole, rock, SMOOTHING, view->kernels,
                                          view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float is_stone = fw_ramp (APART, apart.values[i]);

      caps.values[i] *= is_stone;
      planes->normal[1].values[i] *= 1 - is_stone * wet.values[i] * rock.values[i];
    }
  fw_view_blur (view, caps, SMOOTHING);
  for (int i = 0; i < view->size; i++)
    caps.values[i] = fw_ramp (SOLID, caps.values[i]) * rock.values[i] *
                     (! defocus.values || defocus.values[i] < 0.5f);
  fw_plane_drop_specks (caps, 0, caps, SMALLEST_CAP, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    {
      fw_guide_give (rock, planes->kinds[FW_GUIDE_ROOF], i, caps.values[i]);
      planes->normal[0].values[i] *= 1 - caps.values[i];
      planes->normal[1].values[i] = fw_mix (planes->normal[1].values[i], 1, caps.values[i]);
    }
}

/* How far the normals face up at a cell, and at their steepest on the flank below it. */
typedef struct
{
  float top, side;
} Profile;

static Profile
look_down (const FwGuidePlanes *planes, FwPlane wild, int cell)
{
  const float *up = planes->normal[1].values;
  Profile      profile = { up[cell], 1 };

  for (int k = 1, i = cell + wild.width;
       k <= FLANK && i < fw_plane_size (wild) && wild.values[i] > 0.5f; k++, i += wild.width)
    {
      if (k <= OUTLINE)
        profile.top = fw_max (profile.top, up[i]);
      profile.side = fw_min (profile.side, up[i]);
    }
  return profile;
}

/* 0 to 1: how close a cell that faces so far @up lies under the upper edge of its plant or rock.
 * Dressed stone is partly rock to a model and partly wall, so there is no edge between those. */
static float
look_up (const FwGuidePlanes *planes, FwPlane wild, int cell, float up)
{
  const float *distance = planes->distance.values, *sky = planes->kinds[FW_GUIDE_SKY].values;
  const float  rock = planes->kinds[FW_GUIDE_ROCK].values[cell];
  float        closest = 0;

  for (int k = 1, i = cell - wild.width; i >= 0 && fw_ramp (UNDER_AN_EDGE, (float) k) > closest;
       k++, i -= wild.width)
    {
      const float edge =
          fw_max (1 - wild.values[i] - rock * planes->kinds[FW_GUIDE_WALL].values[i],
                  fw_max (fw_ramp (BEHIND, distance[i] - distance[cell]),
                          wild.values[i] *
                              fw_ramp (ANOTHERS_SIDE, up - planes->normal[1].values[i])));

      closest = fw_max (closest,
                        edge * (1 - SKY_DOUBT * sky[i]) * fw_ramp (UNDER_AN_EDGE, (float) k));
    }
  return closest;
}

FwPlane
fw_guide_find_mounds (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane leaves = planes->kinds[FW_GUIDE_FOLIAGE], rock = planes->kinds[FW_GUIDE_ROCK];
  const FwPlane tops = fw_view_plane (view, scratch), wild = fw_plane_copy (leaves, scratch);
  const Stones  stones = { fw_view_plane (view, scratch), fw_view_plane (view, scratch) };

  view->kernels->add_scaled (wild.values, rock.values, 1, view->size);
  for (int x = 0; x < view->width; x++)
    {
      measure_column (planes, FW_GUIDE_FOLIAGE, x, tops, stones);
      measure_column (planes, FW_GUIDE_ROCK, x, tops, stones);
    }
  if (fw_plane_mean (stones.whole) > 0)
    cap_stones (view, planes, defocus, stones);
  fw_view_blur (view, tops, COLUMN_BLUR);
  for (int i = 0; i < view->size; i++)
    {
      const float   near = 1 - fw_ramp (TOO_FAR, planes->distance.values[i]);
      const Profile profile = near * wild.values[i] > 0 ? look_down (planes, wild, i) :
                                                          (Profile) { 0, 1 };
      const float   shoulder = fw_ramp (SIDE, profile.side) *
                             fw_ramp (STEEPER, profile.top - profile.side);
      const float top = near * fw_ramp (UP, profile.top) *
                        fw_max (shoulder, fw_ramp (WELL_UP, tops.values[i]));

      tops.values[i] = top > 0 ? top * look_up (planes, wild, i, profile.top) : 0;
    }
  return fw_normalized_blur (tops, wild, SMOOTHING, view->kernels, scratch);
}
