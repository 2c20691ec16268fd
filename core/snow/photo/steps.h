/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps that prepare the snow on a photo, in their order. Each has a file of its own, and
 * makes the planes that it is the first to write. */
#pragma once

#include "snow/analysis/weather.h"
#include "snow/photo/daylight.h"
#include "snow/photo/lens.h"
#include "snow/photo/lines.h"
#include "snow/photo/toning.h"

/* The tone of level snow in the open. */
#define FW_PHOTO_OPEN_TONE 0.74f

/* Where an icicle may hang. Lengths are in pixels. */
typedef struct
{
  FwVector at;
  float    size;   /* the depth of the snow there */
  float    length; /* 0 to 1, of the longest */
  float    drop;   /* to the snow or the figure below it */
  float    lot;    /* it is there if "icicles" is more than this */
} FwIcicle;

/* All that the tiles need. Nothing here depends on the level. */
typedef struct
{
  FwRect          box;
  FwDaylight      day;
  const FwToning *toning; /* or NULL */
  const FwLens   *lens;   /* or NULL */

  /* Coarse. */
  FwMatte blanket, bare, sky;
  FwPlane light[3];
  FwPlane shadow;   /* of the caps, and of the frost on pale leaves */
  FwPlane detail;   /* how fast n.d on things follows a pixel's brightness */
  FwPlane haze;     /* 0 to 1: out of focus or far off, where snow has no edge of its own */
  FwPlane patchy;   /* known ground, where thin snow lies in patches; or NULL values */
  FwPlane plants;   /* what withers */
  FwPlane water;    /* bare, but it mirrors what withers; its values are NULL if it is unknown */
  FwPlane mirrored; /* the light of the snow that the water mirrors; or NULL values */
  FwPlane distance; /* for fw_flakes_draw(); its values are NULL if it is unknown */

  /* Coarse, for an overcast sky. */
  FwPlane shade;   /* the tone that the sun's shadows took */
  FwPlane open;    /* 0 to 1: how far that and the lost light return; not under a thing */
  FwPlane dulling; /* the part of their color that things lose */
  FwPlane clouds;  /* their brightness, linear */
  FwPlane old_sky; /* its brightest channel, smooth and linear: twigs show against it */
  FwPlane spill;   /* how much sky a pixel holds for each unit by which its blue exceeds its red */
  FwPlane mist;    /* 0 to 1 */

  /* Fine. */
  FwPlane         luma;
  FwPlane         on_things, on_ground; /* n.d */
  FwPlane         tone;                 /* before the slopes are lit */
  FwPlane         slope[2];             /* of the snow: x, and y up */
  FwPlane         cap;                  /* the level at which a cap of snow reaches the cell */
  FwPlane         openwork; /* 0 to 1: dark pixels are before the snow; or NULL values */
  FwPlane         backdrop; /* the brightness behind those */
  float           cap_sharpness;
  const FwIcicle *icicles;
  int             icicle_count;

  FwLines lines;
} FwPhoto;

/* 0 at the horizon and 1 for what is close by, for a row given as a fraction of the height. */
static inline float
fw_photo_nearness (const FwLabels *labels, float down)
{
  const float below = down - labels->horizon;

  return below > 0 ? fw_smoothstep (0, 0.3f, below) : 0.5f * fw_smoothstep (0, -0.35f, below);
}

/* How large snow looks at a @distance on the guide's scale, against the depth that was asked for. A
 * true perspective would leave nothing on a far roof and bury a near one, so this is gentler. */
static inline float
fw_photo_perspective (float distance)
{
  return fw_clamp (1.25f - 3.8f * (distance - 0.42f), 0.35f, 1.7f);
}

/* n.d for the normals of labels that know objects, and 1 under a snowy mark. In analysis->scratch.
 */
FwPlane fw_photo_find_facing (const FwView *view, const FwLabels *labels);

/* 0 to 1: the ground that is in focus, unbrushed and clear of all else, for labels that know
 * objects. In analysis->scratch. */
FwPlane fw_photo_find_open_ground (const FwView *view, const FwLabels *labels);

void fw_photo_find_relief (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void fw_photo_lay_drifts (const FwView *view, const FwLabels *labels, FwPhoto *photo);

/* Part of laying the drifts, for labels that know objects. On the fine grid, @facing is the
 * blanket's own n.d, and @texture the photo's, from -2 to 2. */
void fw_photo_lay_patches (const FwView *view, const FwLabels *labels, FwPlane facing,
                           FwPlane texture, FwPhoto *photo);

/* Part of showing the terrain, whose @hollows are the tone that it takes from the fine grid. */
void fw_photo_shape_patches (const FwView *view, FwPlane hollows, FwPhoto *photo);

/* These are for labels that know objects. The first two come before the drifts. */
void fw_photo_plaster_walls (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void fw_photo_blanket_hedges (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void fw_photo_show_lumps (const FwView *view, const FwLabels *labels, FwPlane open, FwPhoto *photo);
void fw_photo_show_curbs (const FwView *view, const FwLabels *labels, FwPlane open, FwPhoto *photo);
void fw_photo_sink_undergrowth (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void fw_photo_blur_frost (const FwView *view, const FwLabels *labels, FwPhoto *photo);

/* The gradient of the caps' surface on the fine grid, in analysis->scratch; NULL values if there
 * are no caps. */
typedef struct
{
  FwPlane dx, dy;
} FwCapRelief;

/* Once photo->day is set, these can run beside those above and beside each other. */
FwCapRelief fw_photo_raise_caps (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void        fw_photo_find_light (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void        fw_photo_gather_clouds (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void        fw_photo_find_openwork (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void        fw_photo_mirror_banks (const FwView *view, const FwLabels *labels, FwPhoto *photo);

/* Part of finding the light, for labels that know objects. @bases are those of FwOcclusion. */
void fw_photo_take_surroundings (const FwView *view, const FwLabels *labels, FwPlane bases,
                                 FwPhoto *photo);

/* The same at night, for any labels. */
void fw_photo_light_by_lamps (const FwView *view, const FwLabels *labels, FwPhoto *photo);

/* After the clouds, whose dulling it lessens, for labels that know objects. */
void fw_photo_spare_faces (const FwView *view, const FwLabels *labels, FwPhoto *photo);

/* After the surfaces, likewise. */
void fw_photo_thin_shrubs (const FwView *view, const FwLabels *labels, FwPhoto *photo);
/* After the caps, likewise. */
void fw_photo_shade_pale_leaves (const FwView *view, const FwLabels *labels, FwPhoto *photo);

/* These bring the strokes, the caps and the light to the snow. */
void fw_photo_obey_strokes (const FwView *view, const FwLabels *labels, FwPhoto *photo);
void fw_photo_round_caps (const FwLabels *labels, FwCapRelief relief, FwPhoto *photo);
void fw_photo_shade_snow (const FwView *view, FwPhoto *photo);
