/* The ground is what lies at the bottom of the picture, and all that is joined to it and like it.
 * Each cell weighs the evidence of its texture, place and colour; the evidence is pooled within
 * edges; and the colours of the ground and of the rest are learnt again from the outcome. */

#include "snow/photo/flood.h"
#include "snow/photo/palette.h"
#include "snow/photo/steps.h"

enum
{
  ROUNDS = 3,
};

/* The evidence of texture and place, which needs no knowledge of the ground's colour. */
static FwPlane
weigh_structure (const FwView *view, FwPlane sky, FwArena *scratch)
{
  const FwPlane evidence = fw_view_plane (view, scratch), clutter = fw_view_plane (view, scratch);
  const FwPlane walls = fw_plane_blurred (view->posts, 4, view->kernels, scratch);
  const float   top = fw_min (fw_photo_row_of (view, sky, 0.9f), 0.85f);
  const int     width = view->width;

  for (int i = view->size - width - 1; i >= 0; i--)
    walls.values[i] = 0.995f * walls.values[i + width] +
                      fw_max (walls.values[i] - 0.02f, 0) * (i < view->size - 2 * width);
  for (int i = 0; i < view->size; i++)
    clutter.values[i] =
        1 -
        fw_min (1, 1) * fw_ease (0, 0.08f,
                                 fw_min (view->bonds.down.values[i],
                                         i % width < width - 1 ? view->bonds.across.values[i] : 1));
  fw_plane_blur (clutter, 3, view->kernels, scratch);
  for (int i = 0; i < view->size; i++)
    {
      const float near = (fw_view_down (view, i) - top) / (1 - top);
      const float vivid = fw_ease (0.35f, 0.6f,
                                   fw_max (view->calm.red.values[i], -view->calm.yellow.values[i]));

      evidence.values[i] = 2.2f * view->lying.values[i] *
                               fw_mix (1, 0.25f, fw_ease (0.3f, 0.9f, near)) +
                           fw_mix (-0.4f, 0.8f, near) + 2 * fw_max (fw_min (near, 0), -0.3f) -
                           3 * view->posts.values[i] - 2.5f * clutter.values[i] -
                           0.6f * fw_ease (0, 6, walls.values[i]) - 2 * vivid;
      if (sky.values[i] > 0)
        evidence.values[i] = -1;
    }
  return evidence;
}

static void
keep_joined (const FwView *view, FwPlane evidence, FwPlane sky, FwPlane ground, FwArena *scratch)
{
  const FwPlane tolls = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      ground.values[i] = evidence.values[i] > 0 && fw_view_down (view, i) > 0.93f;
      tolls.values[i] = evidence.values[i] > 0 ? 0 : 0.12f;
    }
  fw_flood_region (ground, tolls, scratch);
  /* Ground does not end in the open: it goes on to the next edge, unless the evidence is against.
   */
  for (int i = 0; i < view->size; i++)
    ground.values[i] = ground.values[i] > 0 && evidence.values[i] > 0 && sky.values[i] == 0;
}

void
fw_photo_find_ground (const FwView *view, FwRegions *regions)
{
  FwArena      *scratch = view->study->scratch;
  const FwPlane sky = regions->sky;
  const FwPlane ground = regions->ground = fw_view_plane (view, scratch),
                rest = fw_view_plane (view, scratch);
  const FwPlane structure = weigh_structure (view, sky, scratch);
  FwPlane       evidence = fw_plane_copy (structure, scratch);

  fw_smooth_within (evidence, &view->bonds, 25, scratch);
  for (int i = 0; i < view->size; i++)
    {
      ground.values[i] = fw_ease (0, 0.5f, evidence.values[i]) *
                         fw_ease (0.6f, 1, fw_view_down (view, i));
      rest.values[i] = fw_ease (0, -0.5f, evidence.values[i]) * (1 - sky.values[i]);
    }
  for (int round = 0; round < ROUNDS; round++)
    {
      const FwBlock *mark = scratch->last;
      const FwPlane  like = fw_palette_match (&view->calm, ground, scratch);
      const FwPlane  unlike = fw_palette_match (&view->calm, rest, scratch);

      for (int i = 0; i < view->size; i++)
        evidence.values[i] = structure.values[i] +
                             (sky.values[i] > 0 ?
                                  0 :
                                  1.1f * (like.values[i] - unlike.values[i] - 0.005f) /
                                      (like.values[i] + unlike.values[i] + 0.02f));
      fw_smooth_within (evidence, &view->bonds, 25, scratch);
      keep_joined (view, evidence, sky, ground, scratch);
      fw_arena_release (scratch, mark);
      for (int i = 0; i < view->size; i++)
        rest.values[i] = (1 - ground.values[i]) * (1 - sky.values[i]) *
                         fw_ease (0.1f, -0.4f, evidence.values[i]);
    }
}
