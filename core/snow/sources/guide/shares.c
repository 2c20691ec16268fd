/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/guide/shares.h"

FwPlane
fw_guide_find_mixture (const FwView *view, FwPlane one, FwPlane other, float window, FwRamp mixed)
{
  const FwPlane lesser = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    lesser.values[i] = fw_min (one.values[i], other.values[i]);
  fw_view_blur (view, lesser, window);
  for (int i = 0; i < view->size; i++)
    lesser.values[i] = fw_ramp (mixed, lesser.values[i]);
  return lesser;
}
