/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/sources/guide/planes.h"
#include "snow/sources/guide/poles.h"

enum
{
  REACH = 6,  /* cells up and down a piece of a pole */
  LEANS = 8,  /* steps from upright to a diagonal */
  FOOT = 2,   /* cells across to where a pole has ended in the photo */
  BLUR = 6,   /* and in the guide */
  BORDER = 9, /* cells of the picture's edge that no piece has its middle in */
};

/* A line's contrast is measured against the ground's usual one over some cells, and clipped, so
 * that one pebble does not make a line. */
static const float TEXTURE_WINDOW = 8, LEAST_TEXTURE = 0.017f, MOST_CONTRAST = 6;
/* That of a cell of a pole, and the mean along a piece. */
static const float ON_POLE = 1.5f, ALONG_POLE = 3.3f;
/* The guide's log odds stand out along each piece of a pole, and this far along one at least. */
static const float SURE = 0.25f;
/* A pole is joined to something: it gathers this much of things that are blurred over some cells.
 */
static const float JOINED = 0.3f, JOINT = 3;
/* The least share that a guide's bytes tell from none. */
static const float FAINTEST = 0.003f;

/* How far each cell stands over both of those @foot to its sides, or under them if @sign is -1. */
static FwPlane
find_ridges (const FwView *view, FwPlane plane, int foot, float sign)
{
  const FwPlane ridges = fw_view_plane (view, view->analysis->scratch);

  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      ridges.values[i] = sign * plane.values[i] - fw_max (sign * fw_plane_at (plane, x - foot, y),
                                                          sign * fw_plane_at (plane, x + foot, y));
  return ridges;
}

static FwPlane
find_hints (const FwView *view)
{
  static const FwGuidePlane things[] = { FW_GUIDE_ROOF, FW_GUIDE_WALL, FW_GUIDE_FIGURE };
  const FwPlane             odds = fw_view_plane (view, view->analysis->scratch);

  for (int k = 0; k < FW_LENGTH (things); k++)
    view->kernels->add_scaled (odds.values,
                               fw_guide_plane_read (view, things[k], (FwRamp) { 0, 1 }, 0).values,
                               1, view->size);
  for (int i = 0; i < view->size; i++)
    odds.values[i] =
        logf ((odds.values[i] + FAINTEST) / (fw_max (1 - odds.values[i], 0) + FAINTEST));
  return find_ridges (view, odds, BLUR, 1);
}

/* Of light lines if @sign is 1, and of dark ones if it is -1. */
static FwPlane
measure_contrast (const FwView *view, FwPlane ground, float sign)
{
  const FwPlane lines = find_ridges (view, view->colors.light, FOOT, sign);

  for (int i = 0; i < view->size; i++)
    lines.values[i] = fw_max (lines.values[i], 0);

  const FwPlane usual = fw_normalized_blur (lines, ground, TEXTURE_WINDOW, view->kernels,
                                            view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    lines.values[i] = fw_min (lines.values[i] / (usual.values[i] + LEAST_TEXTURE), MOST_CONTRAST);
  return lines;
}

/* From the middle of a piece to each of its cells. */
typedef struct
{
  int to[2 * REACH + 1];
} Piece;

static float
mean_along (FwPlane plane, int middle, const Piece *piece)
{
  float sum = 0;

  for (int k = 0; k < FW_LENGTH (piece->to); k++)
    sum += plane.values[middle + piece->to[k]];
  return sum / (2 * REACH + 1);
}

typedef struct
{
  FwPlane hints;
  FwPlane lines, sure; /* 1 on all pieces, and on those that leave no doubt */
} Tracing;

static void
try_piece (const Tracing *tracing, FwPlane contrast, int middle, const Piece *piece)
{
  if (mean_along (contrast, middle, piece) < ALONG_POLE)
    return;

  const float hint = mean_along (tracing->hints, middle, piece);

  for (int k = 0; k < FW_LENGTH (piece->to) && hint > 0; k++)
    for (int aside = -1, at = middle + piece->to[k] - 1; aside <= 1; aside++, at++)
      if (contrast.values[at] > (aside ? ALONG_POLE : ON_POLE))
        {
          tracing->lines.values[at] = 1;
          tracing->sure.values[at] = fw_max (tracing->sure.values[at], hint > SURE);
        }
}

static void
trace (const Tracing *tracing, FwPlane contrast)
{
  Piece pieces[2 * LEANS + 1];

  for (int lean = -LEANS; lean <= LEANS; lean++)
    for (int k = -REACH; k <= REACH; k++)
      pieces[lean + LEANS].to[k + REACH] = k * contrast.width +
                                           (int) lrintf ((float) (k * lean) / LEANS);
  for (int y = BORDER; y < contrast.height - BORDER; y++)
    for (int x = BORDER, i = y * contrast.width + x; x < contrast.width - BORDER; x++, i++)
      for (int p = 0; p < FW_LENGTH (pieces) && contrast.values[i] > ALONG_POLE; p++)
        try_piece (tracing, contrast, i, &pieces[p]);
}

void
fw_guide_keep_poles (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  ground = kinds[FW_GUIDE_GROUND], things = fw_view_plane (view, scratch);
  const Tracing  tracing = { find_hints (view), fw_view_plane (view, scratch),
                             fw_view_plane (view, scratch) };

  trace (&tracing, measure_contrast (view, ground, 1));
  trace (&tracing, measure_contrast (view, ground, -1));
  for (int i = 0; i < view->size; i++)
    things.values[i] = 1 - ground.values[i] - kinds[FW_GUIDE_WATER].values[i];
  fw_view_blur (view, things, JOINT);
  fw_plane_drop_specks (tracing.lines, 0, tracing.sure, 2 * REACH, scratch);
  fw_plane_drop_specks (tracing.lines, 0, things, JOINED, scratch);
  for (int i = 0; i < view->size; i++)
    {
      kinds[FW_GUIDE_WALL].values[i] += tracing.lines.values[i] * ground.values[i];
      ground.values[i] *= 1 - tracing.lines.values[i];
    }
  fw_arena_release (scratch, mark);
}
