/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The source that guesses what is where in a photo from its colors, edges and textures. Saved
 * filters rely on every threshold in tuning.h, so it is not tuned further. */

#include "snow/sources/rules/steps.h"
#include "snow/sources/source.h"

typedef struct
{
  FwLabels *labels;
  FwPlane   objections;
} Start;

static void
begin (const FwView *view, void *data, int index)
{
  Start *start = data;

  if (index == 0)
    {
      fw_rules_find_sky (view, start->labels);
      return;
    }
  fw_rules_find_skin (view, start->labels);
  fw_rules_find_rugged (view, start->labels);
  start->objections = fw_rules_weigh_objections (view, start->labels->skin);
}

static void
find_labels (const FwView *view, FwLabels *labels)
{
  Start start = { .labels = labels };

  fw_view_run_together (view, 2, begin, &start);
  fw_rules_find_ground (view, start.objections, labels);
  labels->horizon = fw_rules_find_horizon (view, labels);
  fw_rules_add_shadows (view, labels);
  fw_rules_find_nature (view, labels);
  fw_rules_find_roofs (view, labels);
}

const FwSceneSource fw_rules_source = { FW_SURFACE_PHOTO, .find_labels = find_labels,
                                        .find_ledges = fw_rules_find_ledges };
