/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/sources/guide/ridges.h"

/* A CLEAR ridge stands this high over its foot, which is so many fine cells above and below. */
static const FwRamp CLEAR = { 0.17f, 0.27f };
static const int    FOOT = 10;
/* With more than this at its foot, it is a ripple on a slope. */
static const FwRamp ON_A_WALL = { 0.22f, 0.14f };
/* A cap that breaks off halfway looks worse than none. So, by hysteresis, a clear ridge runs on
 * while it has a FAINT share, and so many times that of its foot. */
static const float FAINT = 0.025f, OVER_FOOT = 2.5f;
/* With fewer clear cells it would be a dash. It holds together where it is this sure. */
static const float SHORTEST = 60, JOINS = 0.15f;
/* The wall that it is on is blurred over this many coarse cells. */
static const float WALL_BLUR = 1.5f;
/* With ground this black within so many coarse cells below, it is trim on a vehicle's flank. */
static const float BLACK = 0.14f;
static const int   CLEARANCE = 16, TALLEST = 100;
/* So it is up to this many meters above, if most of the way has a TRACE of roof, as no wall has. */
static const float FLANK = 1.4f, TRACE = 0.002f;
/* A roof shelters it from this many coarse cells above, but not from so few: that is its own. */
static const int EAVES = 16, OWN_ROOF = 4;
/* Neither that nor the foot tells against a ridge as high as a TREAD's, which has others close by.
 */
static const FwRamp TREAD = { 0.28f, 0.4f };

static bool
is_trim (const FwView *view, const FwLabels *labels, FwPlane roof, int x, int y)
{
  const float meter = fw_view_meter (view, fw_plane_at (labels->distance, x, y)) / 2;
  const int   reach = fw_iclamp ((int) (FLANK * meter), CLEARANCE, TALLEST);
  int         rounded = 0;

  if (fw_plane_at (labels->skirts, x, y) > 0.5f)
    return true;
  for (int down = 1; down <= reach; down++)
    {
      if (fw_plane_at (labels->seen_ground, x, y + down) > 0.5f)
        return fw_plane_at (view->luma, x, y + down + 1) < BLACK &&
               (down <= CLEARANCE || 2 * rounded > down);
      rounded += fw_plane_at (roof, x, y + down) > TRACE;
    }
  return false;
}

static bool
is_under_eaves (const FwLabels *labels, int x, int y)
{
  for (int above = y - EAVES; above <= y - OWN_ROOF; above++)
    if (fw_plane_at (labels->unbrushed_roofs, x, above) > 0.5f)
      return true;
  return false;
}

/* Whether a coarse cell is on a wall or its upper edge, and on no figure. */
static bool
is_bearing (const FwView *view, const FwLabels *labels, FwPlane walls, int x, int y)
{
  const int own = fw_view_cell (view, x, y), below = fw_view_cell (view, x, y + FOOT / 2);

  return fw_max (walls.values[own], walls.values[below]) >= 0.5f &&
         fw_max (labels->skin.values[own], labels->skin.values[below]) == 0;
}

/* The least share on one @side of a ridge. On a flight of steps, the next soon rises. */
static float
find_foot (FwPlane share, int x, int y, int side)
{
  float foot = 1;

  for (int off = 2; off <= FOOT; off += 2)
    foot = fw_min (foot, fw_plane_at (share, x, y + side * off));
  return foot;
}

FwPlane
fw_guide_find_ridges (const FwView *view, const FwLabels *labels, FwPlane roof)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  ridges = fw_plane_new (view->fine_luma, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  clear = fw_plane_new (ridges, scratch);
  const FwPlane  share = fw_view_upsampled (view, fw_view_blurred (view, roof, 1));
  const FwPlane  walls = fw_view_blurred (view, labels->walls, WALL_BLUR);

  for (int y = 0, i = 0; y < share.height; y++)
    for (int x = 0; x < share.width; x++, i++)
      {
        const float own = share.values[i];

        if (own < FAINT || own < fw_plane_at (share, x, y - 2) ||
            own < fw_plane_at (share, x, y + 2) ||
            ! is_bearing (view, labels, walls, x / 2, y / 2) ||
            is_trim (view, labels, roof, x / 2, y / 2))
          continue;

        const float foot = fw_max (find_foot (share, x, y, -1), find_foot (share, x, y, 1));
        const float holds =
            fw_max (fw_ramp (TREAD, own - foot),
                    fw_ramp (ON_A_WALL, foot) * ! is_under_eaves (labels, x / 2, y / 2));

        clear.values[i] = holds * fw_ramp (CLEAR, own - foot);
        ridges.values[i] = own > OVER_FOOT * foot ? holds : clear.values[i];
      }
  fw_plane_drop_specks (ridges, JOINS, clear, SHORTEST, scratch);
  fw_arena_release (scratch, mark);
  return ridges;
}
