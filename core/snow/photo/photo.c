/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/photo/icicles.h"
#include "snow/photo/photo.h"

/* An n.d that no level reaches. */
static const float SWEPT = -6;

typedef enum
{
  SURFACES,
  CAPS,
  LIGHT,
  CLOUDS,
  STEPS,
} Step;

typedef struct
{
  const FwLabels *labels;
  FwPhoto        *photo;
  FwCapRelief     caps;
} Work;

static FwPhoto *
new_photo (const FwView *view)
{
  FwArena       *lasting = view->analysis->lasting;
  FwPhoto       *photo = fw_arena_new (lasting, FwPhoto, 1);
  FwPlane *const fine[] = { &photo->on_things, &photo->on_ground, &photo->tone,
                            &photo->slope[0],  &photo->slope[1],  &photo->cap };

  photo->box = (FwRect) { 0, 0, view->analysis->picture->width, view->analysis->picture->height };
  photo->luma = fw_plane_copy (view->fine_luma, lasting);
  for (int i = 0; i < FW_LENGTH (fine); i++)
    *fine[i] = fw_plane_new (view->fine_luma, lasting);
  for (int c = 0; c < 3; c++)
    photo->light[c] = fw_view_plane (view, lasting);
  photo->shadow = fw_view_plane (view, lasting);
  photo->detail = fw_view_plane (view, lasting);
  photo->haze = fw_view_plane (view, lasting);
  photo->plants = fw_view_plane (view, lasting);
  photo->shade = fw_view_plane (view, lasting);
  photo->clouds = fw_view_plane (view, lasting);
  photo->old_sky = fw_view_plane (view, lasting);
  photo->spill = fw_view_plane (view, lasting);
  photo->mist = fw_view_plane (view, lasting);
  return photo;
}

/* Neither the wind nor the texture opens holes under the Snow brush, or frosts what was swept. */
static void
obey_strokes (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwPlane brushed = fw_view_upsampled (view, labels->brushed),
                swept = fw_view_upsampled (view, labels->swept);

  for (int i = 0; i < fw_plane_size (brushed); i++)
    {
      photo->on_ground.values[i] = fw_mix (photo->on_ground.values[i], 1, brushed.values[i]);
      photo->on_things.values[i] = fw_mix (photo->on_things.values[i], SWEPT, swept.values[i]);
    }
}

static void
take_step (const FwView *view, void *data, int step)
{
  Work *work = data;

  if (step == SURFACES)
    {
      fw_photo_find_relief (view, work->labels, work->photo);
      if (fw_labels_know_objects (work->labels))
        fw_photo_plaster_walls (view, work->labels, work->photo);
      fw_photo_lay_drifts (view, work->labels, work->photo);
      if (work->labels->defocus.values)
        fw_photo_defocus (view, work->labels, work->photo);
      if (work->labels->brushed.values)
        obey_strokes (view, work->labels, work->photo);
    }
  else if (step == CAPS)
    work->caps = fw_photo_raise_caps (view, work->labels, work->photo);
  else if (step == LIGHT)
    fw_photo_find_light (view, work->labels, work->photo);
  else
    fw_photo_gather_clouds (view, work->labels, work->photo);
}

const FwPhoto *
fw_photo_new (const FwView *view, const FwLabels *labels)
{
  FwPhoto *photo = new_photo (view);
  Work     work = { .labels = labels, .photo = photo };

  photo->blanket = labels->blanket_matte;
  photo->bare = labels->bare_matte;
  photo->sky = labels->sky_matte;
  if (fw_labels_know_objects (labels))
    {
      photo->distance = fw_plane_copy (labels->distance, view->analysis->lasting);
      photo->water = fw_plane_copy (labels->water, view->analysis->lasting);
    }
  for (int i = 0; i < view->size; i++)
    photo->plants.values[i] = fw_max (labels->natural.values[i], labels->ground.values[i]) +
                              (photo->water.values ? photo->water.values[i] : 0);
  photo->lines = fw_lines_new (view->analysis, (float) photo->box.width / (float) view->width);
  photo->day = fw_daylight_measure (view, labels);
  fw_view_run_together (view, STEPS, take_step, &work);
  fw_photo_round_caps (labels, work.caps, photo);
  fw_photo_shade_snow (view, photo);
  if (fw_labels_know_objects (labels))
    fw_photo_find_icicles (view, labels, photo);
  return photo;
}
