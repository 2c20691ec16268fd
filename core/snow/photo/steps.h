/* The steps of the analysis, in their order. Each has a file of its own. */
#pragma once

#include "snow/photo/photo.h"
#include "snow/photo/view.h"

/* Coarse masks, from 0 to 1. */
typedef struct
{
  FwPlane sky;
  FwPlane pale; /* has the colour of the sky, whether it is sky or not */
  FwPlane ground;
  FwPlane natural; /* leaves, rock and earth, as against walls, cars and skin */
  FwPlane pinned;  /* 1 for snowy and -1 for bare */
  FwPlane blanket; /* the ground and the snowy objects, where the snow lies unbroken */
  FwPlane bare;    /* the sky and the bare objects */
  float   horizon; /* a fraction of the height */
} FwRegions;

/* A mask at any size: near each coarse cell, a linear function of the encoded colour. */
typedef struct
{
  FwPlane line[4]; /* the weights of red, green and blue, and a constant */
} FwMatte;

/* All that the tiles need. Nothing here depends on the level. */
struct FwPhoto
{
  FwRect box;
  float  horizon;

  /* Coarse. */
  FwMatte blanket, bare;
  FwPlane light[3];
  FwPlane shadow; /* of the caps */

  /* Fine. */
  FwPlane luma;
  FwPlane on_things, on_ground; /* n.d */
  FwPlane tone;                 /* before the slopes are lit */
  FwPlane slope[2];             /* of the snow: x, and y up */
  FwPlane cap;                  /* the level at which a cap of snow reaches the cell */
  float   cap_sharpness;
};

void  fw_photo_find_sky (const FwView *view, FwRegions *regions);
void  fw_photo_find_ground (const FwView *view, FwRegions *regions);
void  fw_photo_add_shadows (const FwView *view, FwRegions *regions);
float fw_photo_find_horizon (const FwView *view, const FwRegions *regions);
/* The row, as a fraction of the height, that @share of @region lies above; 0 if it is empty. */
float fw_photo_row_of (const FwView *view, FwPlane region, float share);
void  fw_photo_find_nature (const FwView *view, FwRegions *regions);

/* The mattes live in study->lasting. */
void fw_photo_fit_mattes (const FwView *view, const FwRegions *regions, FwPhoto *photo);
/* A matte on the fine grid. */
FwPlane fw_matte_draw (const FwMatte *matte, const FwView *view, FwArena *arena);

/* The regions again, on the fine grid. */
typedef struct
{
  FwPlane blanket, bare;
} FwFineRegions;

void fw_photo_find_relief (const FwView *view, const FwRegions *regions, FwPhoto *photo);
void fw_photo_lay_drifts (const FwView *view, const FwRegions *regions, const FwFineRegions *fine,
                          FwPhoto *photo);
void fw_photo_find_light (const FwView *view, const FwRegions *regions, const FwFineRegions *fine,
                          FwPhoto *photo);
void fw_photo_raise_caps (const FwView *view, const FwRegions *regions, const FwFineRegions *fine,
                          FwPhoto *photo);
