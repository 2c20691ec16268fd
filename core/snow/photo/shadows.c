/* Cast shadows, drains and road markings differ from the ground but lie in it. What gives them away
 * is perspective: on the ground a patch is low for its distance, and a thing that stands is tall.
 */

#include "snow/photo/palette.h"
#include "snow/photo/steps.h"

/* The tallest shadow and the tallest mark, as parts of their distance below the horizon. */
static const float SHADOW_HEIGHT = 0.4f, MARK_HEIGHT = 0.13f;

/* Sets in @flat the low runs of @patch in column @x that start on the ground. If @enclosed, they
 * must end on it too. */
static void
mark_low_runs (const FwRegions *regions, FwPlane patch, int x, float tallest, bool enclosed,
               FwPlane flat)
{
  const int    width = patch.width, height = patch.height;
  const float *ground = regions->ground.values + x;

  for (int foot = height - 1, top; foot >= 0; foot = top - 1)
    {
      for (top = foot; top >= 0 && patch.values[top * width + x] > 0.5f; top--)
        continue;

      const bool on_ground = foot + 1 < height && ground[(foot + 1) * width] > 0.5f;
      const bool below_ground = top >= 0 && ground[top * width] > 0.5f;
      const bool joined = enclosed ? below_ground && (on_ground || foot == height - 1) :
                                     on_ground || below_ground;

      if (joined &&
          (float) (foot - top) < tallest * ((float) foot - regions->horizon * (float) height))
        for (int y = top + 1; y <= foot; y++)
          flat.values[y * width + x] = 1;
    }
}

void
fw_photo_add_shadows (const FwView *view, FwRegions *regions)
{
  FwArena       *scratch = view->study->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  ground = regions->ground;
  const FwPlane  lit = fw_smooth_weighted (view->luma, ground, 16, view->kernels, scratch);
  const FwPlane  dark = fw_view_plane (view, scratch), other = fw_view_plane (view, scratch);
  const FwPlane  flat = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      other.values[i] = ground.values[i] < 0.5f && regions->sky.values[i] < 0.5f;
      dark.values[i] = other.values[i] > 0 && view->calm.red.values[i] < 0.3f &&
                       fw_greenness (&view->calm, i) < 0.5f &&
                       (view->luma.values[i] < 0.8f * lit.values[i] ||
                        fw_plane_at (ground, i % view->width, i / view->width + 2) > 0.5f);
    }
  for (int x = 0; x < view->width; x++)
    {
      mark_low_runs (regions, dark, x, SHADOW_HEIGHT, false, flat);
      mark_low_runs (regions, other, x, MARK_HEIGHT, true, flat);
    }
  for (int i = 0; i < view->size; i++)
    flat.values[i] = fw_max (flat.values[i], ground.values[i]) - view->posts.values[i];
  fw_smooth_within (flat, &view->bonds, 8, scratch);
  for (int i = 0; i < view->size; i++)
    ground.values[i] = fw_max (ground.values[i],
                               fw_ease (0.4f, 0.7f, flat.values[i]) * other.values[i]);
  fw_arena_release (scratch, mark);
}
