/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The blanket hides the color of what it lies on, but not its shape. Clods, ruts and flecks of sun,
 * and the hips and ribs of a roof, are light and dark in the photo. They show through as the same
 * light and dark, much softened. */

#include "imgproc/morphology.h"
#include "snow/photo/steps.h"

typedef struct
{
  float finest, widest; /* in coarse cells: snow fills what is finer, and the wider is a shadow */
  float darkest, lightest; /* more contrast is paint, not shape */
  float busiest; /* and more on average is scaled down to this, or it would look dappled */
  float gain;    /* the tone that follows it */
  float dimming; /* leaves room for the lightest */
} Lumps;

static const Lumps ON_THE_GROUND = { 1.2f, 6, -0.25f, 0.09f, 1, 0.7f, 0 },
                   ON_A_ROOF = { 1, 5, -0.07f, 0.05f, 0.018f, 2.2f, 0.09f };
/* A cell counts where its kind has this share over some cells, and no wall or leg tints it. */
static const FwRamp CLEAR = { 0.7f, 0.98f };
static const float  MARGIN = 1.5f;
/* A marking is PAINTED lighter than what is round it, and reaches up to so many cells across or
 * down, where there is ASPHALT by its roughness. */
static const FwRamp PAINTED = { 0.05f, 0.15f }, ASPHALT = { 0.018f, 0.011f };
static const int    PAINT_ACROSS = 8, PAINT_DOWN = 5;

static FwPlane
find_open (const FwView *view, const FwLabels *labels, FwPlane kind)
{
  const FwPlane open = fw_view_blurred (view, kind, MARGIN);

  for (int i = 0; i < view->size; i++)
    open.values[i] = fw_ramp (CLEAR, open.values[i]) * fw_labels_focus (labels, i) *
                     (1 - fw_labels_brushed_over (labels, i)) * (1 - labels->stamps.values[i]);
  return open;
}

/* Road markings have no shape. */
static FwPlane
without_paint (const FwView *view, FwPlane open)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane paint = fw_plane_copy (view->luma, scratch),
                rough = fw_plane_copy (view->rough, scratch);

  fw_plane_shave_peaks (paint, PAINT_ACROSS, PAINT_DOWN, scratch);
  fw_plane_erode (rough, PAINT_ACROSS, PAINT_DOWN, scratch);
  for (int i = 0; i < view->size; i++)
    paint.values[i] = fw_ramp (PAINTED, (view->luma.values[i] - paint.values[i]) /
                                            (paint.values[i] + FW_CONTRAST_FLARE)) *
                      fw_ramp (ASPHALT, rough.values[i]);
  fw_plane_dilate (paint, 1, 1, scratch);
  for (int i = 0; i < view->size; i++)
    paint.values[i] = open.values[i] * (1 - paint.values[i] * (1 - view->green.values[i]));
  return paint;
}

FwPlane
fw_photo_find_open_ground (const FwView *view, const FwLabels *labels)
{
  return find_open (view, labels, labels->seen_ground);
}

static void
add_lumps (const FwView *view, FwPlane open, Lumps how, FwPlane tone)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane lumps = fw_normalized_blur (view->luma, open, how.finest, view->kernels, scratch);
  const FwPlane around = fw_normalized_blur (view->luma, open, how.widest, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    {
      lumps.values[i] = (lumps.values[i] - around.values[i]) /
                        (around.values[i] + FW_CONTRAST_FLARE);
      around.values[i] = fabsf (lumps.values[i]);
    }

  const FwPlane usual = fw_normalized_blur (around, open, how.widest, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float lump = lumps.values[i] * how.busiest / fw_max (usual.values[i], how.busiest);

      tone.values[i] += open.values[i] *
                        (how.gain * fw_clamp (lump, how.darkest, how.lightest) - how.dimming);
    }
}

void
fw_photo_show_lumps (const FwView *view, const FwLabels *labels, FwPlane open, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  tone = fw_view_plane (view, scratch);

  add_lumps (view, without_paint (view, open), ON_THE_GROUND, tone);
  add_lumps (view, find_open (view, labels, labels->unbrushed_roofs), ON_A_ROOF, tone);
  view->kernels->add_scaled (photo->tone.values, fw_view_upsampled (view, tone).values, 1,
                             fw_plane_size (photo->tone));
  fw_arena_release (scratch, mark);
}
