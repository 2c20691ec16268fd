/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <stdlib.h>

#include "imgproc/specks.h"
#include "snow/sources/guide/mounds.h"

/* The height in meters above which a plant is a tree and a rock a cliff, seen through a usual lens,
 * whose focal length is this part of the picture's longer side. */
static const FwRamp LOW = { 3.2f, 2 };
static const float  FOCAL_LENGTH = 0.85f;
/* The frost under the blanket thins out over this part of a mound's height. It is blurred over
 * this many cells, or it would show the columns. */
static const FwRamp CROWN = { 0.85f, 0.1f };
static const float  CROWN_BLUR = 4;
/* A mound has a top to speak of if it is this many cells high, and that fills this much around. */
static const float  LOWEST = 7, SMOOTHING = 2;
static const FwRamp SOLID = { 0.38f, 0.5f };
/* It goes on above a gap of up to this many cells, such as a rail or a hole in a crown. */
static const int GAP = 7;
/* A top is even while it strays no more than this many cells from its tilt, and has no step of this
 * many. It is followed this far each way. */
static const float STRAY = 2.5f;
static const int   BREAK = 3, FARTHEST = 48;
/* A blanket is no deeper than this part of an even top's length. One of fewer cells is a blob. */
static const float SLIM = 0.2f, SMALLEST = 60;
/* A wall behind a boulder is this much further away. */
static const float BEHIND = 0.01f;

/* How many cells long an even top must be to carry a blanket, by what is behind it. */
static const int ON_A_BOULDER = 14, BEFORE_A_WALL = 20, BEFORE_THE_GROUND = 50;

/* Dressed stone is partly rock to a model, and partly wall. It has no top where it runs into one.
 */
static bool
is_a_boulders_top (const FwGuidePlanes *planes, int x, int top, int length)
{
  return length >= ON_A_BOULDER &&
         (fw_plane_at (planes->kinds[FW_GUIDE_WALL], x, top - 1) <= 0.5f ||
          fw_plane_at (planes->distance, x, top - 4) >=
              fw_plane_at (planes->distance, x, top + 4) + BEHIND);
}

/* A cap shows against a wall. Against white ground it would only cut a plant short, unless that is
 * a clipped hedge. Against the sky or a hill, a low run is more often a dip than a top. */
static bool
is_a_shrubs_top (const FwGuidePlanes *planes, int x, int top, int length)
{
  if (fw_plane_at (planes->kinds[FW_GUIDE_WALL], x, top - 1) > 0.5f)
    return length >= BEFORE_A_WALL;
  return fw_plane_at (planes->kinds[FW_GUIDE_GROUND], x, top - 2) > 0.5f &&
         length >= BEFORE_THE_GROUND;
}

typedef struct
{
  FwGuidePlane kind;
  bool (*is_top) (const FwGuidePlanes *planes, int x, int top, int length);
  bool  wades;        /* may stand in water as well as on the ground */
  float gauge;        /* how far down its distance is read; rock may run into a far hill */
  float tilt;         /* of an even top, at most */
  float top, deepest; /* the blanket's part of its height, and most cells */
} Mound;

static const Mound MOUNDS[] = {
  { FW_GUIDE_FOLIAGE, is_a_shrubs_top, false, 0.5f, 0.14f, 0.28f, 12 },
  { FW_GUIDE_ROCK, is_a_boulders_top, true, 0.03f, 0.4f, 0.34f, 22 },
};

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

/* For how many cells the outline of @body runs evenly through its @top. A dip between leaves, which
 * rises at both ends, has no length. */
static int
measure_top (FwPlane body, float tilt, int x, int top)
{
  int length = 0, rises = 0;

  for (int way = -1; way <= 1; way += 2)
    {
      const int reach = fw_imin (FARTHEST, way < 0 ? x + 1 : body.width - x);
      int       along = 1, y = top;

      for (; along < reach; along++)
        {
          const int at = x + way * along, from = y;

          while (y > from - BREAK && fw_plane_at (body, at, y) > 0.5f)
            y--;
          while (y < from + BREAK && fw_plane_at (body, at, y + 1) <= 0.5f)
            y++;
          if (abs (y - from) == BREAK || (float) abs (y - top) > STRAY + tilt * (float) along)
            break;
        }
      length += along;
      rises += along < reach && y < top;
    }
  return rises < 2 ? length : 0;
}

/* A mound stands on the ground or the picture's edge, or is an island. Other rock by water is a
 * bank. */
static bool
has_footing (const FwGuidePlanes *planes, const Mound *mound, int x, int top, int foot)
{
  const FwPlane ground = planes->kinds[FW_GUIDE_GROUND], water = planes->kinds[FW_GUIDE_WATER];
  const bool    at_edge = foot + 2 >= ground.height;

  if (fw_plane_at (ground, x, foot + 2) > 0.5f)
    return true;
  if (! mound->wades)
    return at_edge;
  return (at_edge || fw_plane_at (water, x, foot + 2) > 0.5f) &&
         fw_plane_at (ground, x, top - 1) + fw_plane_at (water, x, top - 1) > 0.5f;
}

/* Marks the mounds that stand in column @x. */
static void
measure_column (const FwGuidePlanes *planes, const Mound *mound, int x, FwPlane low, FwPlane tops)
{
  const int     width = low.width;
  const FwPlane body = planes->kinds[mound->kind];
  const float   focal = FOCAL_LENGTH * (float) fw_imax (width, low.height);

  for (int foot = low.height - 1, top; foot >= 0; foot = top - 1)
    {
      top = find_top (body, x, foot);
      if (top == foot || top < 0 || ! has_footing (planes, mound, x, top, foot))
        continue;

      const float cells = (float) (foot - top);
      const int   length = cells >= LOWEST ? measure_top (body, mound->tilt, x, top) : 0;
      const bool  has_top = mound->is_top (planes, x, top, length);
      const float depth = fw_min (fw_min (mound->top * cells + 1, mound->deepest),
                                  SLIM * (float) length);
      const float meters =
          cells / focal *
          powf (1000, fw_plane_at (planes->distance, x, top + (int) (mound->gauge * cells)));

      for (int y = top + 1; y <= foot; y++)
        {
          low.values[y * width + x] = fw_ramp (LOW, meters) *
                                      fw_ramp (CROWN, (float) (y - top) / cells);
          if (has_top && (float) (y - top) <= depth)
            tops.values[y * width + x] = fw_ramp (LOW, meters);
        }
    }
}

static void
cap (const FwView *view, const FwGuidePlanes *planes, const Mound *mound, FwPlane defocus,
     FwPlane low)
{
  const FwPlane body = planes->kinds[mound->kind];
  const FwPlane tops = fw_view_plane (view, view->analysis->scratch);

  for (int x = 0; x < view->width; x++)
    measure_column (planes, mound, x, low, tops);
  fw_view_blur (view, tops, SMOOTHING);
  for (int i = 0; i < view->size; i++)
    tops.values[i] = fw_ramp (SOLID, tops.values[i]) * body.values[i] *
                     (! defocus.values || defocus.values[i] < 0.5f);
  fw_plane_drop_specks (tops, 0, tops, SMALLEST, view->analysis->scratch);
  view->kernels->add_scaled (planes->kinds[FW_GUIDE_ROOF].values, tops.values, 1, view->size);
  view->kernels->add_scaled (body.values, tops.values, -1, view->size);
}

FwPlane
fw_guide_cap_mounds (const FwView *view, const FwGuidePlanes *planes, FwPlane defocus)
{
  const FwPlane low = fw_view_plane (view, view->analysis->scratch);

  for (int k = 0; k < FW_LENGTH (MOUNDS); k++)
    cap (view, planes, &MOUNDS[k], defocus, low);
  fw_view_blur (view, low, CROWN_BLUR);
  return low;
}
