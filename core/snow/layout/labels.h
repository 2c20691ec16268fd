/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is where in a photo, as plain data: a source makes it, the user's marks correct it, and the
 * renderer reads only it and the pixels. */
#pragma once

#include "snow/analysis/view.h"

/* Planes on the view's coarse grid, from 0 to 1, in analysis->scratch unless said otherwise. */
typedef struct
{
  /* From the source. */
  FwPlane sky;
  FwPlane pale; /* has the color of the sky, whether it is sky or not */
  FwPlane ground;
  FwPlane roofs;   /* what faces up and is not ground */
  FwPlane natural; /* leaves, rock and earth, even on the ground; not walls, cars or skin */
  FwPlane far;     /* slopes seen through haze */
  FwPlane rugged;  /* boulders and undergrowth, where the ground has no blanket */
  FwPlane skin;    /* faces and limbs, with a margin */
  float   horizon; /* a fraction of the height */

  /* From a source that knows objects. Otherwise their values are NULL. */
  FwPlane walls, rock, water, figures;
  FwPlane mounds;    /* the tops of hedges, shrubs and boulders, which hold more snow than trees */
  FwPlane skirts;    /* the lower parts of cars and boats, which hold none */
  FwPlane stamps;    /* watermarks on the ground, which tell nothing of its light or shape */
  FwPlane growth;    /* the share of plants and rock in the land nearby, as against open ground */
  FwPlane openwork;  /* how likely things too thin for a label are before the ground or a roof */
  FwPlane normal[2]; /* x, and y against gravity, from -1 to 1 */
  FwPlane distance;  /* on the scale of FW_GUIDE_DISTANCE */
  FwPlane defocus;   /* what is out of focus; NULL values too if nothing is */
  FwPlane subject;   /* the figures and crisp things before that, likewise */

  /* From the marks, which also correct those above. */
  FwPlane pinned;  /* 1 for snowy and -1 for bare */
  FwPlane frosted; /* far slopes with a snowy pin, which count as unpinned */
  FwPlane blanket; /* the ground and the roofs, where the snow lies unbroken */
  FwPlane bare;    /* the sky and the bare objects */

  /* From the strokes, which must change nothing beyond their brushes. */
  FwPlane unbrushed_blanket, unbrushed_roofs; /* as they were before, but for what is buried */
  FwPlane seen_ground; /* with a guide, as it was before; otherwise the ground itself */
  FwPlane seen_figures, seen_walls; /* as they were before */
  FwPlane brushed, swept; /* where snowy and bare ones took; NULL values without strokes */
  FwPlane room;           /* inside the snowy brushes, which their caps may fill */
  FwPlane pressure;       /* 0 at a brush's outline, and 1 where its stroke has its full effect */
  FwPlane laden;          /* leaves and rock that are brushed, which get frost and no blanket */

  /* From fw_labels_refine(). */
  FwMatte blanket_matte, bare_matte, sky_matte; /* in analysis->lasting */
  FwPlane fine_blanket, fine_bare;              /* those on the fine grid */

  /* From the source again, on the fine grid: how surely a ledge runs through each cell. */
  FwPlane ledges;
} FwLabels;

typedef FwPlane (*FwFindLedges) (const FwView *view, const FwLabels *labels);

static inline bool
fw_labels_know_objects (const FwLabels *labels)
{
  return labels->distance.values != NULL;
}

static inline float
fw_labels_focus (const FwLabels *labels, int cell)
{
  return labels->defocus.values ? 1 - labels->defocus.values[cell] : 1;
}

static inline bool
fw_labels_is_swept (const FwLabels *labels, int cell)
{
  return labels->swept.values && labels->swept.values[cell] > 0;
}

/* Whether the Snow brush went over a cell, though an edge may have kept it from taking. */
static inline bool
fw_labels_is_under_snow_brush (const FwLabels *labels, int cell)
{
  return labels->brushed.values &&
         (labels->brushed.values[cell] > 0 ||
          (labels->room.values[cell] == 1 && labels->swept.values[cell] == 0));
}

/* 0 to 1: how far the Snow brush hides the stains and lumps in a cell. They show only in the outer
 * third of its rim, or a buried thing would leave its outline. */
static inline float
fw_labels_brushed_over (const FwLabels *labels, int cell)
{
  return fw_labels_is_under_snow_brush (labels, cell) ?
             fw_min (3 * labels->pressure.values[cell], 1) :
             0;
}

/* The share of the picture that is leaves or rock, and no ground. */
float fw_labels_wild_share (const FwLabels *labels);

/* For fw_matte_fit(), of a known thing's outline against the snow. */
float fw_outline_softness (const FwView *view);

/* Fits the blanket and what is bare to the photo's own edges. */
void fw_labels_refine (const FwView *view, FwLabels *labels);
