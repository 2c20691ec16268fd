/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/photo/icicles.h"
#include "snow/photo/photo.h"
#include "snow/photo/terrain.h"

typedef enum
{
  SURFACES,
  CAPS,
  LIGHT,
  TERRAIN,
  OPENWORK,
  LENS,
  STEPS,
} Step;

typedef struct
{
  FwLabels     *labels;
  FwFindLedges  find_ledges;
  FwPhoto      *photo;
  FwCapRelief   caps;
  FwSeenTerrain terrain;
} Work;

static void
lay_surfaces (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  fw_photo_find_relief (view, labels, photo);
  if (fw_labels_know_objects (labels))
    {
      fw_photo_plaster_walls (view, labels, photo);
      fw_photo_blanket_hedges (view, labels, photo);
    }
  fw_photo_lay_drifts (view, labels, photo);
  if (fw_labels_know_objects (labels))
    {
      const FwPlane open = fw_photo_find_open_ground (view, labels);

      fw_photo_show_lumps (view, labels, open, photo);
      fw_photo_show_curbs (view, labels, open, photo);
      fw_photo_sink_undergrowth (view, labels, photo);
    }
  if (labels->defocus.values)
    fw_photo_blur_frost (view, labels, photo);
  if (fw_labels_know_objects (labels))
    fw_photo_thin_shrubs (view, labels, photo);
}

static void
light_scene (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  photo->toning = fw_labels_know_objects (labels) ? fw_toning_find (view, labels) : NULL;
  photo->day = fw_daylight_measure (view, labels, photo->toning != NULL);
  fw_photo_find_light (view, labels, photo);
  fw_photo_gather_clouds (view, labels, photo);
  if (fw_labels_know_objects (labels))
    {
      fw_photo_spare_faces (view, labels, photo);
      fw_photo_mirror_banks (view, labels, photo);
    }
}

static void
take_step (const FwView *view, void *data, int step)
{
  Work *work = data;

  if (step == SURFACES)
    lay_surfaces (view, work->labels, work->photo);
  else if (step == CAPS)
    {
      work->labels->ledges = work->find_ledges (view, work->labels);
      work->caps = fw_photo_raise_caps (view, work->labels, work->photo);
      if (fw_labels_know_objects (work->labels))
        fw_photo_shade_pale_leaves (view, work->labels, work->photo);
    }
  else if (step == LIGHT)
    light_scene (view, work->labels, work->photo);
  else if (step == TERRAIN && fw_labels_know_objects (work->labels))
    work->terrain = fw_photo_shape_terrain (view, work->labels);
  else if (step == OPENWORK && fw_labels_know_objects (work->labels))
    fw_photo_find_openwork (view, work->labels, work->photo);
  else if (step == LENS)
    work->photo->lens = fw_lens_new (view, work->labels);
}

const FwPhoto *
fw_photo_new (const FwView *view, FwLabels *labels, FwFindLedges find_ledges)
{
  FwArena *lasting = view->analysis->lasting;
  FwPhoto *photo = fw_arena_new (lasting, FwPhoto, 1);
  Work     work = { .labels = labels, .find_ledges = find_ledges, .photo = photo };

  photo->box = (FwRect) { 0, 0, view->analysis->picture->width, view->analysis->picture->height };
  photo->luma = view->fine_luma;
  photo->plants = fw_view_plane (view, lasting);
  photo->blanket = labels->blanket_matte;
  photo->bare = labels->bare_matte;
  photo->sky = labels->sky_matte;
  if (fw_labels_know_objects (labels))
    {
      photo->distance = fw_plane_copy (labels->distance, lasting);
      photo->water = fw_plane_copy (labels->water, lasting);
    }
  for (int i = 0; i < view->size; i++)
    photo->plants.values[i] = fw_max (labels->natural.values[i], labels->ground.values[i]);
  photo->lines = fw_lines_new (view->analysis, (float) photo->box.width / (float) view->width);
  fw_view_run_together (view, STEPS, take_step, &work);
  if (labels->brushed.values)
    fw_photo_obey_strokes (view, labels, photo);
  fw_photo_round_caps (labels, work.caps, photo);
  if (fw_labels_know_objects (labels))
    fw_photo_show_terrain (view, labels, work.terrain, photo);
  fw_photo_shade_snow (view, photo);
  for (int c = 0; c < 3 && photo->lens; c++)
    fw_lens_blur (photo->lens, view, photo->light[c]);
  if (fw_labels_know_objects (labels))
    {
      /* Water mirrors what withers, brushed or not. */
      view->kernels->add_scaled (photo->plants.values, photo->water.values, 1, view->size);
      fw_photo_find_icicles (view, labels, photo);
    }
  return photo;
}
