/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps of the color rules. Each reads the labels of those before it, and allocates its own in
 * analysis->scratch. */
#pragma once

#include "snow/analysis/weather.h"
#include "snow/layout/labels.h"
#include "snow/sources/rules/tuning.h"

/* 0 to 1: how purple a cell is, which neither ground nor leaves are. */
static inline float
fw_rules_purple (const FwView *view, int cell)
{
  return fw_ramp (PURPLE,
                  fw_min (view->median.red.values[cell], -view->median.yellow.values[cell]));
}

/* These read no labels. The last gives what speaks against a cell's being ground. Finding nature
 * finishes what is rugged. */
void    fw_rules_find_sky (const FwView *view, FwLabels *labels);
void    fw_rules_find_skin (const FwView *view, FwLabels *labels);
void    fw_rules_find_rugged (const FwView *view, FwLabels *labels);
FwPlane fw_rules_weigh_objections (const FwView *view, FwPlane skin);

void    fw_rules_find_ground (const FwView *view, FwPlane objections, FwLabels *labels);
float   fw_rules_find_horizon (const FwView *view, const FwLabels *labels);
void    fw_rules_add_shadows (const FwView *view, FwLabels *labels);
void    fw_rules_find_nature (const FwView *view, FwLabels *labels);
void    fw_rules_find_roofs (const FwView *view, FwLabels *labels);
FwPlane fw_rules_find_ledges (const FwView *view, const FwLabels *labels);

/* Parts of finding the ground, which cannot lie above @top, a fraction of the height. */
FwPlane fw_rules_weigh_structure (const FwView *view, FwPlane sky, FwPlane objections, float top);
void    fw_rules_add_fields (const FwView *view, FwLabels *labels, float top);
/* Adds what has the ground, and its color, on both sides: the ground between railings or legs. */
void fw_rules_fill_gaps (const FwView *view, FwPlane ground);
