/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sources of what is where. A new one is a file that defines an FwSceneSource, and a line in
 * FW_SOURCES. */
#pragma once

#include "snow/art/art.h"
#include "snow/layout/labels.h"
#include "snow/layout/normals.h"

/* The first that serves the surface and applies is used. */
#define FW_SOURCES(X)                                                                              \
  X (fw_guide_source)                                                                              \
  X (fw_rules_source)                                                                              \
  X (fw_outline_source)                                                                            \
  X (fw_texture_source)                                                                            \
  X (fw_normal_map_source)                                                                         \
  X (fw_height_map_source)                                                                         \
  X (fw_side_view_source)                                                                          \
  X (fw_isometric_source)                                                                          \
  X (fw_top_down_source)

typedef struct
{
  FwSurface surface;
  bool (*applies) (const FwAnalysis *analysis); /* NULL for always */

  /* For the sprite renderer: adds to zeroed planes the x and y of normals whose z is 1. */
  void (*find_slopes) (const FwProxy *proxy, FwNormals slopes);

  /* Or for the photo renderer: its part of the labels, and once those are refined, the ledges. */
  void (*find_labels) (const FwView *view, FwLabels *labels);
  FwFindLedges find_ledges;

  /* Or for game art in this view, and for the whole sheet at once: the blanket. */
  FwSnowView view;
  void (*find_blanket) (const FwArt *art);
} FwSceneSource;

#define FW_DECLARE(source) extern const FwSceneSource source;
FW_SOURCES (FW_DECLARE)
#undef FW_DECLARE

const FwSceneSource *fw_source_choose (const FwAnalysis *analysis, FwSurface surface,
                                       bool for_blanket);
