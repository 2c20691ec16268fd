/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/analysis/weather.h"
#include "snow/sources/guide/ledges.h"
#include "snow/sources/guide/planes.h"
#include "snow/sources/guide/ridges.h"
#include "snow/sources/guide/sills.h"

/* A cap has weight, so it leans only this part of the way from upright into the wind. */
static const double WIND = 0.3;
/* Snow that blows upward leaves none. */
static const FwRamp FALLING = { -0.7f, -0.1f };
/* An outline's direction is measured over this many coarse cells. */
static const float SMOOTHING = 1.5f;
/* How squarely it must face the snow: a gable holds a cap, and a corner of a wall does not. */
static const FwRamp FACES_SNOW = { 0.3f, 0.55f };
/* What fills less than this of some cells under its top is a wire or a twig, and holds none. */
static const float WIRE = 0.42f, BULK_WINDOW = 4;
/* What the guide made nothing of counts as wall, but has no top unless it was TOLD to be built. */
static const FwRamp TOLD = { 0.1f, 0.25f };
/* A cap is whole or absent, by how open its surroundings are. */
static const FwRamp OPEN = { 0.2f, 0.4f };
/* What lies above a top is looked at this many cells off, and must be this much further away. */
static const float  BEYOND = 4;
static const FwRamp BEHIND = { 0.01f, 0.04f };

/* Sky with more building within half this many cells above it is a reflection, or under an arch.
 * What has this much sky round it is a pole or a beam, and no building. */
static const float OPENING = 140, AIRY = 0.2f;
/* Rock above a wall that is nearer than this overhangs it. */
static const float OVERHANG = 0.42f;
/* A tree that is no nearer than this lies behind a straight top, such as a gable. */
static const FwRamp NO_NEARER = { -0.04f, -0.015f }, STRAIGHT = { 0.3f, 0.5f };
/* What reaches no further than this many cells into the picture's foot is its frame. */
static const int FRAME = 14;
/* A ledge of fewer fine cells would carry a blob, not a cap. */
static const float SHORTEST = 24, FAINTEST = 0.15f;
/* A sill is narrow, and counts as this much of a ledge. */
static const float SILL = 0.95f;

typedef struct
{
  const FwView   *view;
  const FwLabels *labels;
  FwVector        up;   /* toward the snow, with y down */
  FwPlane         roof; /* the guide's own share */
  FwPlane         ledges;
} Tops;

/* Marks the side of the coarse mask @thing that faces the snow, as surely as @holds says. */
static void
add_tops (const Tops *tops, FwPlane thing, FwPlane fine_thing, FwPlane holds)
{
  FwArena      *scratch = tops->view->analysis->scratch;
  const FwPlane dx = fw_view_plane (tops->view, scratch), dy = fw_view_plane (tops->view, scratch);
  const FwPlane bulk = fw_view_blurred (tops->view, thing, BULK_WINDOW);
  const int     step_x = (int) lrintf (2 * tops->up.x), step_y = (int) lrintf (2 * tops->up.y);

  fw_plane_add_gradient (fw_view_blurred (tops->view, thing, SMOOTHING), -1, dx, dy);
  for (int y = 0, i = 0; y < fine_thing.height; y++)
    for (int x = 0; x < fine_thing.width; x++, i++)
      if (fine_thing.values[i] >= 0.5f && fw_plane_at (fine_thing, x + step_x, y + step_y) < 0.5f)
        {
          const int   cell = fw_view_cell (tops->view, x / 2, y / 2);
          const float slope = fw_length (dx.values[cell], dy.values[cell]);
          const float facing = (dx.values[cell] * tops->up.x + dy.values[cell] * tops->up.y) /
                               (slope + 0.02f);

          tops->ledges.values[i] =
              fw_max (tops->ledges.values[i],
                      fw_ramp (OPEN, holds.values[cell]) * fw_ramp (FACES_SNOW, facing) *
                          (fw_plane_at (bulk, x / 2 - 2 * step_x, y / 2 - 2 * step_y) > WIRE));
        }
}

/* 0 to 1: whether the snow has a free fall to each cell, past what is above it in the picture. */
static FwPlane
find_open (const Tops *tops, FwPlane built)
{
  const FwLabels *labels = tops->labels;
  const FwPlane   open = fw_view_plane (tops->view, tops->view->analysis->scratch);
  const int       dx = (int) lrintf (BEYOND * tops->up.x), dy = (int) lrintf (BEYOND * tops->up.y);

  const FwPlane covered = fw_view_plane (tops->view, tops->view->analysis->scratch);
  const FwPlane air = fw_view_blurred (tops->view, labels->sky, BULK_WINDOW);
  const FwPlane rock = fw_guide_plane_read (tops->view, FW_GUIDE_ROCK, (FwRamp) { 0, 1 }, 0);
  const FwPlane wall = fw_guide_plane_read (tops->view, FW_GUIDE_WALL, (FwRamp) { 0, 1 }, 0);

  for (int i = 0; i < fw_plane_size (open); i++)
    covered.values[i] =
        fw_max ((built.values[i] > 0.9f && air.values[i] < AIRY) ||
                    (rock.values[i] > 0.5f && labels->distance.values[i] < OVERHANG),
                i < open.width ? 0 : covered.values[i - open.width] - 1 / OPENING);
  for (int y = 0, i = 0; y < open.height - FRAME; y++)
    for (int x = 0; x < open.width; x++, i++)
      {
        const int above = fw_view_cell (tops->view, x + dx, y + dy),
                  own = fw_view_cell (tops->view, x - dx / 2, y - dy / 2);

        const float further = labels->distance.values[above] - labels->distance.values[own];
        const float gable = labels->natural.values[above] * fw_ramp (NO_NEARER, further) *
                            fw_ramp (STRAIGHT, tops->view->straight.values[i]);

        open.values[i] =
            fw_max (fw_max (labels->sky.values[above], gable), fw_ramp (BEHIND, further)) *
            (covered.values[fw_view_cell (tops->view, x + 2 * dx, y + 2 * dy)] < 0.5f) *
            (1 - labels->skin.values[above]) * (1 - labels->skin.values[own]) *
            fw_ramp (TOLD, wall.values[own] + tops->roof.values[own]);
      }
  fw_view_blur (tops->view, open, SMOOTHING);
  return open;
}

/* This comes last, or the rest of a ledge that a stroke cuts could be too short to stay. */
static void
clear_bare_marks (const Tops *tops)
{
  const FwPlane pinned = tops->labels->pinned;
  const int     dx = (int) lrintf (BEYOND / 2 * tops->up.x),
            dy = (int) lrintf (BEYOND / 2 * tops->up.y);

  for (int y = 0, i = 0; y < tops->ledges.height; y++)
    for (int x = 0; x < tops->ledges.width; x++, i++)
      if (tops->ledges.values[i] > 0 && fw_min (fw_plane_at (pinned, x / 2, y / 2),
                                                fw_plane_at (pinned, x / 2 - dx, y / 2 - dy)) < 0)
        tops->ledges.values[i] = 0;
}

FwPlane
fw_guide_find_ledges (const FwView *view, const FwLabels *labels)
{
  FwArena          *scratch = view->analysis->scratch;
  const FwDirection d = fw_snow_direction (view->analysis->params);
  const FwVector    up =
      fw_unit_vector (WIND * remainder (view->analysis->params->direction, 360) - 90);
  const float    reach = fw_length (d.x, d.y) * fw_ramp (FALLING, d.y);
  const Tops     tops = { view,
                          labels,
                          { reach * up.x, reach * up.y },
                          fw_guide_plane_read (view, FW_GUIDE_ROOF, (FwRamp) { 0, 1 }, 0),
                          fw_plane_new (view->fine_luma, scratch) };
  const FwBlock *mark = scratch->last;
  const FwPlane  built = fw_plane_copy (labels->walls, scratch);

  view->kernels->add_scaled (built.values, labels->unbrushed_roofs.values, 1, view->size);
  view->kernels->add_scaled (tops.ledges.values,
                             fw_guide_find_ridges (view, labels, tops.roof).values,
                             fw_ramp (FACES_SNOW, -tops.up.y), fw_plane_size (tops.ledges));
  add_tops (&tops, built, fw_view_upsampled (view, built), find_open (&tops, built));
  fw_plane_drop_specks (tops.ledges, FAINTEST, tops.ledges, SHORTEST, scratch);
  fw_guide_add_sills (view, labels, SILL * fw_ramp (FACES_SNOW, d.y), tops.ledges);
  clear_bare_marks (&tops);
  fw_arena_release (scratch, mark);
  return tops.ledges;
}
