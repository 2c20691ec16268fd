/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The snow on the ground: drifts drawn in perspective, and the order in which it gets covered. */

#include <string.h>

#include "snow/photo/steps.h"

/* One size of drift on the screen: its width in fine cells, and how many times flatter it looks. */
typedef struct
{
  float width, flatness;
} Octave;

static const Octave OCTAVES[] = {
  { 230, 4.5f }, { 95, 3.8f }, { 39, 3 }, { 14, 2.4f }, { 5, 1.8f }
};

/* The n.d of open ground. A level of 0.2 dusts it, and one of 0.45 hides it. */
static const float OPEN_GROUND = 0.7f;
/* How far the photo's texture and the patches of the first snow move that. */
static const float TEXTURE = 0.11f, PATCHES = 0.05f;
/* The slope of crumbs and what swells add to it, by their width in camera heights. The longest
 * are flat. */
static const float  CRUMB_SLOPE = 0.05f, SWELL_SLOPE = 0.085f, FULL_SLOPE = 0.135f;
static const FwRamp SWELLS = { 0.08f, 0.6f }, TOO_LONG = { 1.5f, 4 };
/* Keeps drifts at the horizon from shrinking to nothing, as a part of the picture's size. */
static const float FARTHEST = 0.03f;
/* Above the horizon lie roofs and slopes, which the wind leaves this much as rough. */
static const float ABOVE_HORIZON = 0.55f;
/* Drifts this steep give the first snow its full patches. */
static const float PATCHY_SLOPE = 0.06f;
/* The ground's texture is measured against its usual contrast over some cells, or an edge's. */
static const float TEXTURE_WINDOW = 4, EDGE_CONTRAST = 0.8f, TEXTURE_RANGE = 1.7f,
                   LEAST_CONTRAST = 0.01f;
/* The n.d lost at a wall and at an open verge, which is looked for this many cells off. */
static const float  AT_WALL = 0.25f, IN_THE_OPEN = 0.75f, VERGE_REACH = 14;
static const FwRamp VERGE = { 0.85f, 0.45f };
/* The ground's share of its n.d under level snow, what falling snow adds, and rising snow takes. */
static const float SIDELONG = 0.55f, FALLING = 0.45f, RISING = 0.9f;
/* Texture takes no more n.d than the first. Tufts break the verge by the second. */
static const float DEEPEST_GAP = 0.3f, TUFTS = 0.5f;
/* Rugged ground loses this much of its drifts, and has this much more n.d and tone than a bush. */
static const float RUGGED_LOSS = 0.9f, RUGGED_LEAD = 0.22f, RUGGED_TONE = 0.06f;

/* How steep drifts are whose width is @size times the camera's height. Wind makes long swells and
 * small crumbs, and little between them. */
static float
steepness (float size)
{
  return CRUMB_SLOPE + SWELL_SLOPE * fw_ramp (SWELLS, size) - FULL_SLOPE * fw_ramp (TOO_LONG, size);
}

/* Adds the drifts to two planes of slopes, and their patches to @first_snow, from row @top down. */
static void
draw_drifts (const FwView *view, float horizon, int top, const FwPlane slope[2], FwPlane first_snow)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const int      width = first_snow.width, height = first_snow.height;
  const float    focal = sqrtf ((float) (width * height)), cell = focal / FW_FINE_SIDE;
  const float    roughness = 2 * (float) view->analysis->params->roughness;
  const FwRect   rect = { 0, top, width, height - top };
  float         *dx = fw_arena_new (scratch, float, 2 * fw_rect_area (rect));
  float         *dy = dx + fw_rect_area (rect);

  for (int k = 0; k < FW_LENGTH (OCTAVES); k++)
    {
      const float   wide = OCTAVES[k].width * cell;
      const FwNoise noise =
          fw_noise ((uint32_t) view->analysis->params->seed + FW_SEED_WAVES + ((uint32_t) k << 20),
                    (FwVector) { wide, wide / OCTAVES[k].flatness }, (FwVector) { 0, 0 });

      if (wide < 2 * OCTAVES[k].flatness)
        break;
      memset (dx, 0, 2 * fw_rect_area (rect) * sizeof (float));
      view->kernels->add_bumps (&noise, rect, roughness, dx, dy);
      for (int y = top, i = 0; y < height; y++, i += width)
        {
          const float below = (float) y - horizon * (float) height;

          const float gain = steepness (wide / (FARTHEST * focal + fabsf (below))) *
                             (below < 0 ? ABOVE_HORIZON : 1);

          view->kernels->add_scaled (slope[0].values + y * width, dx + i, gain, width);
          view->kernels->add_scaled (slope[1].values + y * width, dy + i, gain, width);
          view->kernels->add_scaled (first_snow.values + y * width, dx + i,
                                     PATCHES * fw_min (gain / PATCHY_SLOPE, 1), width);
        }
    }
  fw_arena_release (scratch, mark);
}

/* The fine brightness against its surroundings, from -2 to 2. */
static FwPlane
measure_texture (const FwView *view)
{
  const FwPlane around = fw_plane_softened (view->luma, view->analysis->scratch);
  const FwPlane gain = fw_view_blurred (view, view->rough, TEXTURE_WINDOW);

  /* The edge of a shadow is no texture. */
  for (int i = 0; i < view->size; i++)
    gain.values[i] = fw_max (gain.values[i], EDGE_CONTRAST * view->edge.values[i]);
  for (int i = 0; i < view->size; i++)
    gain.values[i] = 1 / ((around.values[i] + FW_CONTRAST_FLARE) *
                          (TEXTURE_RANGE * gain.values[i] + LEAST_CONTRAST));

  const FwPlane texture = fw_view_upsampled (view, around), gains = fw_view_upsampled (view, gain);

  for (int i = 0; i < fw_plane_size (texture); i++)
    texture.values[i] = fw_clamp ((view->fine_luma.values[i] - texture.values[i]) * gains.values[i],
                                  -2, 2);
  return texture;
}

/* How much n.d the blanket loses toward its end: little at a wall, but all of it where it ends in
 * the open, so that it thins out there and shows no false outline. A known wall or figure has a
 * true one, and the snow lies right up to it. Known plants have their undergrowth. */
static FwPlane
find_verges (const FwView *view, const FwLabels *labels)
{
  const FwPlane open = fw_plane_copy (labels->unbrushed_blanket, view->analysis->scratch);

  for (int i = 0; i < view->size && fw_labels_know_objects (labels); i++)
    open.values[i] = fw_min (open.values[i] + labels->walls.values[i] + labels->figures.values[i] +
                                 labels->natural.values[i],
                             1);

  const FwPlane verges = fw_view_blurred (view, open, 2);

  fw_smooth_edge_aware (open, &view->affinities, VERGE_REACH, view->analysis->scratch);
  for (int i = 0; i < view->size; i++)
    verges.values[i] =
        labels->roofs.values[i] > 0 || labels->pinned.values[i] > 0 ?
            0 :
            (AT_WALL * (1 - verges.values[i]) + IN_THE_OPEN * fw_ramp (VERGE, open.values[i])) *
                fw_labels_focus (labels, i);
  return fw_view_upsampled (view, verges);
}

/* The n.d of the blanket before its texture, on the fine grid. */
static FwPlane
find_open_facing (const FwView *view, const FwLabels *labels, FwDirection d)
{
  const float lie = d.y * fw_length (d.x, d.y) + fw_square (fw_max (d.z, 0));
  FwPlane     facing;

  if (fw_labels_know_objects (labels))
    {
      facing = fw_normalized_blur (fw_photo_find_facing (view, labels), labels->blanket, 1.5f,
                                   view->kernels, view->analysis->scratch);
      for (int i = 0; i < view->size; i++)
        facing.values[i] = fw_min (facing.values[i], OPEN_GROUND);
      return fw_view_upsampled (view, facing);
    }
  facing = fw_plane_new (view->fine_luma, view->analysis->scratch);
  for (int i = 0; i < fw_plane_size (facing); i++)
    facing.values[i] = OPEN_GROUND * (SIDELONG + FALLING * lie + RISING * fw_min (lie, 0));
  return facing;
}

void
fw_photo_lay_drifts (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena          *scratch = view->analysis->scratch;
  const FwBlock    *mark = scratch->last;
  const FwPlane     luma = photo->luma;
  const FwDirection d = fw_snow_direction (view->analysis->params);
  const FwPlane     facing = find_open_facing (view, labels, d);
  const FwPlane     slope[2] = { fw_plane_new (luma, scratch), fw_plane_new (luma, scratch) };
  const FwPlane     verges = find_verges (view, labels);
  const FwPlane     rugged = fw_view_upsampled (view, labels->rugged);
  const FwPlane     texture = measure_texture (view);
  const float       top = fw_view_row_of (view, labels->blanket, 0) - 0.03f;

  /* The first snow's patches lie on the same slopes, so wind from the left would double them. Saved
   * filters that go by the color rules rely on that. */
  const float wind = fw_labels_know_objects (labels) ? fabsf (d.x) : d.x;

  photo->on_ground = fw_plane_new (luma, view->analysis->lasting);
  draw_drifts (view, labels->horizon, (int) (fw_max (top, 0) * (float) luma.height), slope,
               photo->on_ground);
  for (int i = 0; i < fw_plane_size (luma); i++)
    photo->on_ground.values[i] = facing.values[i] +
                                 fw_max (photo->on_ground.values[i] + TEXTURE * texture.values[i],
                                         -DEEPEST_GAP) -
                                 slope[0].values[i] * wind;
  if (fw_labels_know_objects (labels))
    fw_photo_lay_patches (view, labels, facing, texture, photo);
  for (int i = 0; i < fw_plane_size (luma); i++)
    {
      const float smooth = labels->fine_blanket.values[i] * (1 - RUGGED_LOSS * rugged.values[i]);
      /* Tufts and stones break the edge of the snow. */
      const float verge = verges.values[i] * (1 - TUFTS * texture.values[i]);

      photo->on_ground.values[i] = fw_mix (photo->on_ground.values[i] - verge,
                                           photo->on_things.values[i] + RUGGED_LEAD,
                                           rugged.values[i]);
      for (int axis = 0; axis < 2; axis++)
        photo->slope[axis].values[i] = fw_mix (photo->slope[axis].values[i], slope[axis].values[i],
                                               smooth);
      photo->tone.values[i] =
          fw_mix (photo->tone.values[i] + RUGGED_TONE * labels->fine_blanket.values[i],
                  FW_PHOTO_OPEN_TONE, smooth);
    }
  fw_arena_release (scratch, mark);
}
