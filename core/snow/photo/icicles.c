/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/photo/icicles.h"

/* Places are this many depths apart, but no closer than some fine cells. */
static const float SPACING = 0.7f, CLOSEST = 3;
/* A wall must go on for this many fine cells under the eaves. */
static const int CLEAR_DROP = 14;
/* Long icicles come in groups about this many depths wide. */
static const float GROUP = 6;
/* In depths: the radius at the root of the shortest and the longest, and the shortest's length. */
static const float THINNEST = 0.1f, THICKEST = 0.24f, SHORTEST = 0.7f;
/* Few reach the full "icicle-length", so all are this much longer. */
static const float LONGEST = 1.4f;
/* The shortest and the longest take at most these parts of their drop. */
static const float LEAST_DROP = 0.22f, MOST_DROP = 0.7f;
/* A car's top is less than this many heights of its skirt above that. */
static const int ABOVE_SKIRT = 2;
/* How much of the wall an icicle hides in its highlight and at its edges, and where it is clear. */
static const float OPACITY = 0.9f, CLEAR_ICE = 0.35f;
/* Its tone in shade and in the highlight, which comes OUT_OF_SHADE so many radii below the root. */
static const float  DARK = 0.05f, BRIGHT = 1;
static const FwRamp OUT_OF_SHADE = { -2, 9 };
/* Ripples are this many radii long, and change its width and its highlight by these parts. */
static const float RIPPLE = 1.6f, RIPPLE_DEPTH = 0.3f, RIPPLE_GLEAM = 0.5f;
/* The levels over which icicles grow to their length. */
static const FwRamp GROWTH = { 0.15f, 0.4f };

static bool
hangs_at (const FwLabels *labels, FwPlane roofs, int x, int y)
{
  const int  i = y * roofs.width + x;
  const bool is_eave = roofs.values[i] >= 0.5f && fw_plane_at (roofs, x, y + 1) < 0.5f;

  if ((! is_eave && labels->ledges.values[i] < 0.7f) ||
      fw_labels_focus (labels, y / 2 * labels->walls.width + x / 2) < 0.5f)
    return false;
  for (int drop = CLEAR_DROP / 2; drop <= CLEAR_DROP; drop += CLEAR_DROP / 2)
    if (fw_plane_at (labels->walls, x / 2, (y + drop) / 2) < 0.5f ||
        fw_plane_at (labels->pinned, x / 2, (y + drop) / 2) != 0)
      return false;
  return true;
}

/* Whether the first skirt below a coarse cell is near enough for the cell to be on its car. */
static bool
is_on_a_car (const FwLabels *labels, int cell)
{
  int above = 0, skirt = 0;

  for (int i = cell; i < fw_plane_size (labels->skirts); i += labels->skirts.width)
    if (labels->skirts.values[i] > 0.5f)
      skirt++;
    else if (skirt > 0 || labels->seen_ground.values[i] > 0.5f)
      break;
    else
      above++;
  return above < ABOVE_SKIRT * skirt;
}

/* The fine cells of wall below a root, down to a figure or a car's skirt. */
static int
measure_drop (const FwLabels *labels, int x, int y)
{
  const int width = labels->walls.width, first = (y + CLEAR_DROP / 2) / 2 * width + x / 2;
  int       i = first;

  if (is_on_a_car (labels, first))
    return 0;
  while (i < fw_plane_size (labels->walls) && labels->seen_walls.values[i] >= 0.5f &&
         labels->skin.values[i] <= 0.5f && labels->skirts.values[i] <= 0.5f)
    i += width;
  return 2 * (i / width) - y;
}

/* Counts the icicles, and writes them to @icicles unless that is NULL. */
static int
list_icicles (const FwView *view, const FwLabels *labels, FwPlane roofs, FwIcicle *icicles)
{
  const FwAnalysis *analysis = view->analysis;
  const uint32_t    seed = (uint32_t) analysis->params->seed + FW_SEED_ICICLES;
  const FwVector    cell = { (float) analysis->picture->width / (float) roofs.width,
                             (float) analysis->picture->height / (float) roofs.height };
  const float       step = fw_max (SPACING * analysis->depth / cell.x, CLOSEST);
  const FwNoise     groups = fw_noise (seed, (FwVector) { GROUP * step, 4 * GROUP * step },
                                       (FwVector) { 0, 0 });
  const int         lowest = (int) (labels->horizon * (float) roofs.height) - CLEAR_DROP;
  int               count = 0;

  for (int column = 0; (float) (column + 1) * step < (float) roofs.width; column++)
    {
      const float x = ((float) column + 0.7f * fw_random (seed, column, 0)) * step;

      for (int y = 0, tier = 1; y < lowest; y++)
        if (hangs_at (labels, roofs, (int) x, y))
          {
            const float group = fw_saturate (0.6f + fw_noise_at (&groups, x, (float) y));

            if (icicles)
              icicles[count] = (FwIcicle) {
                { x * cell.x, (float) y * cell.y },
                analysis->depth *
                    fw_photo_perspective (fw_plane_at (labels->distance, (int) x / 2, y / 2 + 2)),
                fw_square (fw_random (seed + 1, column, tier)) * fw_mix (0.3f, 1, group),
                cell.y * (float) measure_drop (labels, (int) x, y),
                fw_random (seed + 2, column, tier) * fw_mix (1, 0.6f, group)
              };
            count++;
            tier++;
            y += CLEAR_DROP;
          }
    }
  return count;
}

void
fw_photo_find_icicles (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  roofs = fw_view_upsampled (view, labels->roofs);
  FwIcicle      *icicles = fw_arena_new (view->analysis->lasting, FwIcicle,
                                         list_icicles (view, labels, roofs, NULL));

  photo->icicle_count = list_icicles (view, labels, roofs, icicles);
  photo->icicles = icicles;
  fw_arena_release (view->analysis->scratch, mark);
}

/* A rippled cone behind the snow that is already there, so that it comes out from under the lip. */
static void
draw_icicle (FwVector root, float radius, float length, const FwWeather *weather, FwCoat *coat)
{
  const FwRect  rect = coat->rect;
  const float   unit = fw_max (radius, 1);
  const FwNoise ripples = fw_noise ((uint32_t) weather->params.seed + FW_SEED_ICICLES,
                                    (FwVector) { unit, RIPPLE * unit }, (FwVector) { 0, 0 });
  const FwRect  part = fw_rect_intersect (rect,
                                          fw_rect_around (root.x - 2 * radius - 1, root.y,
                                                          root.x + 2 * radius + 1, root.y + length));

  for (int y = part.y; y < part.y + part.height; y++)
    {
      const float left = fw_saturate (1 - ((float) y + 0.5f - root.y) / length);
      const float ripple = fw_noise_at (&ripples, root.x, (float) y);
      const float width = radius * left * fw_mix (0.6f, 1, left) * (1 + RIPPLE_DEPTH * ripple);
      const float bright = BRIGHT * fw_ramp (OUT_OF_SHADE, ((float) y - root.y) / unit);

      for (int x = part.x, i = (y - rect.y) * rect.width + x - rect.x; x < part.x + part.width;
           x++, i++)
        {
          const float across = (float) x + 0.5f - root.x;
          const float inside =
              fw_saturate (fw_min (across + 0.5f, width) - fw_max (across - 0.5f, -width));
          const float turn = across / (width + 0.5f);
          const float gleam = fw_bump (turn - 0.4f * weather->light.x - RIPPLE_GLEAM * ripple);
          /* One that is a pixel wide is all edge. */
          const float edge = fw_min (fw_max (turn * turn, 1 / (width + 0.5f)), 1);
          const float added = fw_mix (CLEAR_ICE, OPACITY, fw_max (gleam, edge)) * inside *
                              (1 - coat->coverage[i]);

          if (added <= 0)
            continue;
          coat->coverage[i] += added;
          coat->tone[i] = fw_mix (coat->tone[i], fw_mix (DARK, bright, gleam),
                                  added / coat->coverage[i]);
        }
    }
}

void
fw_photo_draw_icicles (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat)
{
  const FwSnowParams *params = &weather->params;
  const float         grown = fw_ramp (GROWTH, (float) params->level);

  for (int i = 0; i < photo->icicle_count && grown > 0 && params->icicle_length > 0; i++)
    {
      const FwIcicle *icicle = &photo->icicles[i];
      const float     length = SHORTEST + LONGEST * icicle->length * (float) params->icicle_length;
      const float     room = icicle->drop * fw_mix (LEAST_DROP, MOST_DROP, icicle->length);

      if (icicle->lot < params->icicles && icicle->size * room > 0)
        draw_icicle (icicle->at, icicle->size * fw_mix (THINNEST, THICKEST, sqrtf (icicle->length)),
                     fw_min (icicle->size * length, room) * grown, weather, coat);
    }
}
