/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A flake on an eye, or an ashen face, spoils a family's picture. Faces are the parts of figures
 * that have the hue of skin. Hands, brown fur and brown clothes pass too. */

#include "imgproc/histogram.h"
#include "imgproc/morphology.h"
#include "snow/photo/steps.h"

/* Skin of any tone is REDDISH, and its hue, yellow over red, lies between SCARLET and OLIVE. That
 * is more than the color rules allow, since they do not know the figures. */
static const FwRamp REDDISH = { 0.06f, 0.14f }, SCARLET = { 0.6f, 0.45f }, OLIVE = { 1.7f, 2.3f };
/* Eyes, brows and teeth reach so many cells from their middle. */
static const int FEATURES = 4;
/* The outline is blurred over this many. */
static const float OUTLINE = 1.5f;
/* Nearer than any flake. */
static const float DISTANCE = -0.3f;

void
fw_photo_spare_faces (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  if (fw_plane_mean (labels->figures) == 0)
    return;

  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  faces = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float red = view->median.red.values[i];
      const float hue = view->median.yellow.values[i] / fw_max (red, REDDISH.from);

      faces.values[i] = labels->figures.values[i] * fw_ramp (REDDISH, red) *
                        (1 - fw_ramp (SCARLET, hue) - fw_ramp (OLIVE, hue));
    }
  fw_plane_fill_dips (faces, FEATURES, FEATURES, view->analysis->scratch);
  fw_view_blur (view, faces, OUTLINE);
  for (int i = 0; i < view->size; i++)
    {
      const float face = faces.values[i] * labels->figures.values[i];

      photo->distance.values[i] = fw_mix (photo->distance.values[i], DISTANCE, face);
      photo->dulling.values[i] *= 1 - face;
    }
  fw_arena_release (view->analysis->scratch, mark);
}
