/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "imgproc/histogram.h"
#include "snow/layout/labels.h"

/* A known thing has a hard outline against the blanket, which is softened by up to this much where
 * a cell has so few pixels across. */
static const float  SOFTEST = 0.84f;
static const FwRamp SMALL_CELLS = { 5, 1.3f };

float
fw_labels_wild_share (const FwLabels *labels)
{
  return fw_plane_mean (labels->natural) * (1 - fw_plane_mean_by (labels->ground, labels->natural));
}

float
fw_outline_softness (const FwView *view)
{
  return SOFTEST *
         fw_ramp (SMALL_CELLS, (float) view->analysis->picture->width / (float) view->width);
}

typedef struct
{
  FwPlane  masks[3];
  float    softness[3];
  FwMatte *mattes[3];
  FwPlane *drawn[3]; /* on the fine grid, where that is wanted */
} Fitting;

static void
fit (const FwView *view, void *data, int index)
{
  const Fitting *fitting = data;

  *fitting->mattes[index] = fw_matte_fit (&view->filter, fitting->masks[index],
                                          fitting->softness[index], view->analysis->lasting);
  if (fitting->drawn[index])
    *fitting->drawn[index] = fw_matte_draw (fitting->mattes[index], view->fine, view->kernels,
                                            view->analysis->scratch);
}

void
fw_labels_refine (const FwView *view, FwLabels *labels)
{
  const bool only_sky_is_bare = memcmp (labels->sky.values, labels->bare.values,
                                        (size_t) view->size * sizeof (float)) == 0;
  Fitting    fitting = { { labels->blanket, labels->bare, labels->sky },
                         { fw_labels_know_objects (labels) ? fw_outline_softness (view) : 0 },
                         { &labels->blanket_matte, &labels->bare_matte, &labels->sky_matte },
                         { &labels->fine_blanket, &labels->fine_bare } };

  fw_view_run_together (view, only_sky_is_bare ? 2 : 3, fit, &fitting);
  if (only_sky_is_bare)
    labels->sky_matte = labels->bare_matte;
}
