/* Leaves and rocks are rough in every direction and catch snow all over. Walls, cars and faces are
 * smooth or ruled with straight lines, and shed it. */

#include "snow/photo/steps.h"

void
fw_photo_find_nature (const FwView *view, FwRegions *regions)
{
  FwArena       *scratch = view->study->scratch;
  const FwPlane  natural = regions->natural = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  posts = fw_plane_blurred (view->posts, 2, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float green = fw_greenness (&view->calm, i);
      const float rough = fw_ease (0.007f, 0.018f, view->rough.values[i]);
      const float ruled = fw_ease (0.25f, 0.5f, view->straight.values[i]) * (1 - 0.6f * green);

      natural.values[i] = rough * (1 - ruled) - 1.5f * posts.values[i] + 0.2f * green;
    }
  fw_smooth_within (natural, &view->bonds, 12, scratch);
  fw_plane_blur (natural, 1.5f, view->kernels, scratch);
  for (int i = 0; i < view->size; i++)
    natural.values[i] = fw_ease (0.25f, 0.7f, natural.values[i]);
  fw_arena_release (scratch, mark);
}
