/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/animation/frames.h"
#include "gimp/animation/reel.h"
#include "gimp/apply/headroom.h"
#include "gimp/apply/inputs.h"
#include "gimp/apply/layers.h"
#include "ops/ops.h"

enum
{
  SPARE_COPIES = 4, /* of a frame, for the one in hand */
};

FwReel *
fw_reel_new (const FwRequest *request, GError **error)
{
  const gboolean takes_frames = fw_animation_takes_frames (request);
  FwReel         self = {
            .request = request,
            .grid = fw_animation_grid (request),
            .place = takes_frames ? GIMP_DRAWABLE (gimp_image_get_selection (request->image)) :
                                    request->drawables[0],
  };
  const int copies = SPARE_COPIES + self.grid.frames * (1 + takes_frames + self.grid.is_sheet);

  if (! fw_headroom_check ((GimpDrawable *[]) { self.place, NULL }, copies, error))
    return NULL;
  self.durations = fw_animation_durations (request);
  self.map = fw_input_map (fw_request_map (request));
  self.layers = fw_new_layers ();
  if (takes_frames)
    {
      gimp_progress_init (_ ("Reading the frames"));
      self.pictures = fw_frames_read (request->image, self.grid.frames);
    }
  else
    {
      self.pictures = g_ptr_array_new_with_free_func (g_object_unref);
      g_ptr_array_add (self.pictures, fw_input_pixels (self.place, request->editing));
    }

  g_autoptr (FwReel) reel = g_memdup2 (&self, sizeof self);

  return fw_check_present (request->drawables, error) ? g_steal_pointer (&reel) : NULL;
}

void
fw_reel_free (FwReel *self)
{
  g_array_unref (self->durations);
  g_ptr_array_unref (self->pictures);
  g_clear_object (&self->map);
  g_array_unref (self->layers);
  g_free (self->title);
  g_free (self);
}

FwRenderer *
fw_reel_renderer_new (const FwReel *self, GeglBuffer *picture)
{
  return fw_renderer_new (self->request, self->place, g_object_ref (picture), self->map);
}

void
fw_reel_track (const FwReel *self, FwRenderer *renderer, int index)
{
  renderer->progress_from = (double) index / self->grid.frames;
  renderer->progress_to = (double) (index + 1) / self->grid.frames;
}

gboolean
fw_reel_add (FwReel *self, GeglBuffer *pixels)
{
  const int  index = (int) self->layers->len;
  FwNewLayer frame = { .pixels = pixels, .is_data = fw_request_wants_offsets (self->request) };

  if (! pixels)
    return FALSE;
  frame.name = fw_frame_name (index, self->title, g_array_index (self->durations, int, index));
  g_array_append_val (self->layers, frame);
  return TRUE;
}

static void
fill_cell (const FwFrameGrid *grid, GeglBuffer *sheet, int index, GeglBuffer *pixels)
{
  gegl_buffer_copy (pixels, NULL, GEGL_ABYSS_NONE, sheet,
                    GEGL_RECTANGLE (index % grid->columns * grid->width,
                                    index / grid->columns * grid->height, grid->width,
                                    grid->height));
}

static void
join_into_sheet (FwReel *self, GeglBuffer *spare)
{
  const FwFrameGrid *grid = &self->grid;
  const FwNewLayer  *first = &g_array_index (self->layers, FwNewLayer, 0);
  const FwNewLayer   sheet = {
    g_strdup (self->title ? self->title : _ ("Sprite sheet")),
    gegl_buffer_new (GEGL_RECTANGLE (0, 0, grid->columns * grid->width, grid->rows * grid->height),
                       fw_format_with_alpha (gegl_buffer_get_format (first->pixels))),
    first->is_data,
  };

  for (int i = grid->frames; spare && i < grid->columns * grid->rows; i++)
    fill_cell (grid, sheet.pixels, i, spare);
  for (int i = grid->frames - 1; i >= 0; i--)
    {
      fill_cell (grid, sheet.pixels, i, g_array_index (self->layers, FwNewLayer, i).pixels);
      g_array_remove_index (self->layers, (guint) i);
    }
  g_array_append_val (self->layers, sheet);
}

/* The image is made last: GIMP cancels a plug-in by killing it, which would leave that behind. */
void
fw_reel_finish (FwReel *self, GeglBuffer *spare, FwOutcome *outcome)
{
  const FwRequest   *request = self->request;
  const FwFrameGrid *grid = &self->grid;

  if (grid->is_sheet)
    join_into_sheet (self, spare);
  gimp_progress_end ();

  outcome->image = fw_image_new_like (request->image,
                                      fw_request_wants_offsets (request) ? FW_IMAGE_DATA :
                                                                           FW_IMAGE_PICTURE,
                                      grid->columns * grid->width, grid->rows * grid->height);
  if (fw_animation_takes_frames (request))
    fw_frames_copy_playback (request->image, outcome->image);
  for (; self->layers->len > 0; g_array_remove_index (self->layers, 0))
    g_ptr_array_add (outcome->drawables,
                     fw_layer_insert (outcome->image, NULL,
                                      &g_array_index (self->layers, FwNewLayer, 0), 0, 0));
  gimp_image_undo_enable (outcome->image);
}
