/* SPDX-License-Identifier: GPL-3.0-or-later */
/* n.d of the coverage formula, on the scene's own normals. */

#include "snow/photo/steps.h"

/* Eaves keep the wall below them dry, for this many coarse cells. */
static const float EAVES = 14;

FwPlane
fw_photo_find_facing (const FwView *view, const FwLabels *labels)
{
  const FwDirection d = fw_snow_direction (view->analysis->params);
  const FwPlane     facing = fw_view_plane (view, view->analysis->scratch);
  const FwPlane     dry = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float x = labels->normal[0].values[i], up = labels->normal[1].values[i];
      /* The picture shows level ground from above, so snow that comes from the viewer reaches it
       * too. */
      const float toward = d.z > 0 ? fw_max (sqrtf (fw_max (1 - x * x - up * up, 0)), up * d.z) :
                                     sqrtf (fw_max (1 - x * x - up * up, 0));
      const float open = x * d.x + up * d.y + toward * d.z;

      dry.values[i] = fw_max (labels->roofs.values[i],
                              i < view->width ? 0 : dry.values[i - view->width] - 1 / EAVES);
      facing.values[i] = labels->pinned.values[i] > 0 ?
                             1 :
                             fw_mix (open, fw_min (open, 0),
                                     labels->walls.values[i] * fw_saturate (dry.values[i]));
    }
  return facing;
}
