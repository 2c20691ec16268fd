/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps of Shockwave: rings.c and map.c add to the field, and layers.c to that and to
 * the paint; warp.c resamples by the field, in the blocks of blocks.c; tiles.c runs them. */
#pragma once

#include "imgproc/source.h"

enum
{
  FW_STENCIL = 3,  /* the cubic sampler's two pixels, and one for rounding */
  FW_COARSEST = 4, /* see FwLayer */
};

struct FwShockwave
{
  FwShockwaveParams params; /* without its text */
  int               width, height;
  float             unit; /* the power in pixels */
  bool              has_field;
  const FwKernels  *kernels;
  FwArena           memory;

  FwRing *rings;
  FwRect *boxes; /* round each ring */
  int     n_rings;

  FwBlast *blasts;
  int      n_blasts;

  FwStamp stamp; /* with no levels when rings are drawn */
};

static inline int
fw_whole_vectors (int count)
{
  return (count + FW_VECTOR - 1) / FW_VECTOR * FW_VECTOR;
}

static inline bool
fw_renders_normals (const FwShockwaveParams *params)
{
  return params->render == FW_SHOCKWAVE_NORMAL_UP_MAP ||
         params->render == FW_SHOCKWAVE_NORMAL_DOWN_MAP;
}

/* Turns explosions into the rings and blasts that exist at the moment "progress". */
void fw_rings_place (FwShockwave *shockwave, const FwExplosion *explosions, int count);

/* A view of @shockwave with only the rings and blasts that may reach @rect, so that tiles need not
 * try all. */
FwShockwave fw_rings_near (const FwShockwave *shockwave, FwRect rect, FwArena *scratch);

/* The pixels of @rect that ring @index, or the stamp in its place, may reach. */
FwRect fw_ring_cover (const FwShockwave *shockwave, int index, FwRect rect);

/* Whether a pixel of @rect may lie from @inner to @outer away from the center of @ring. */
bool fw_band_meets (const FwRing *ring, float inner, float outer, FwRect rect);

/* A run of pixels in a row. */
typedef struct
{
  int x, count;
} FwRun;

/* All such pixels of a rectangle. */
typedef struct
{
  const FwRing *ring;
  float         inner, outer;
  FwRect        rect;
  bool          is_full; /* it holds the whole rectangle */
} FwBand;

FwBand fw_band (const FwRing *ring, float inner, float outer, FwRect rect);

/* Finds at most two runs that hold row @y of @band, and counts them. They are of whole vectors, so
 * the last may end beyond its rectangle. */
int fw_band_runs (const FwBand *band, int y, FwRun runs[2]);

/* Where @ring begins and ends, as distances from its center. */
float fw_ring_inner (const FwRing *ring);
float fw_ring_outer (const FwRing *ring);

/* Whether @params ask for heat, dust or ink; and for any layer at all. */
bool fw_blasts_paint (const FwShockwaveParams *params);
bool fw_blasts_wanted (const FwShockwaveParams *params);

/* Fills in the rest of @blast, which has its ring, age, life and seed. */
void fw_blast_lay_out (FwBlast *blast, const FwShockwave *shockwave, const FwExplosion *explosion);

/* Whether any of the layers from @first to @last of @blast may reach @rect. */
bool fw_blast_reaches (const FwBlast *blast, FwLayerName first, FwLayerName last, FwRect rect);

/* No offset that @blast adds is longer. */
float fw_blast_longest (const FwBlast *blast);

/* Adds every layer of @blast to @planes, which start at the corner of @rect. */
void fw_blast_add (const FwKernels *kernels, const FwBlast *blast, FwRect rect, FwPlanes planes);

/* A map decoded into the texels of an FwStampLevel, in units of the power. */
typedef struct
{
  FwSource           source;
  const FwSource    *map;
  const FwShockwave *shockwave;
} FwDecodedMap;

const FwSource *fw_map_decode (FwDecodedMap *decoded, const FwShockwave *shockwave,
                               const FwSource *map);

/* No decoded offset is longer than this. */
float fw_map_longest (const FwShockwave *shockwave);

/* Adds a stretched map to @field, which starts at the corner of @rect. */
void fw_map_add (const FwShockwave *shockwave, const FwSource *map, FwRect rect, FwField field,
                 FwArena *scratch);

/* Writes a block of @field as packed pixels in the encoding that "render" asks for. */
void fw_map_encode (const FwShockwave *shockwave, FwField field, int width, int height,
                    float *rgba);

void fw_stamp_load (FwShockwave *shockwave, const FwSource *map, FwArena *scratch);

typedef struct
{
  const FwShockwave *shockwave;
  const FwSource    *picture;
  FwRect             canvas;          /* has no area if no windows are shared */
  int                columns, stride; /* of cells, and of rows in pixels */
  bool              *is_read;         /* for each cell */
  float             *pixels;
} FwReader;

/* A reader for the tiles of @strip. It lives in @scratch. */
FwReader fw_reader_start (const FwShockwave *shockwave, const FwSource *picture, FwRect strip,
                          FwArena *scratch);

/* Packed pixels that hold *@view, which is widened to what they are. They last until @scratch is
 * released, and @served pixels are to be made from them. */
const float *fw_reader_fetch (FwReader *reader, FwRect *view, size_t served, FwArena *scratch);

typedef struct
{
  FwRect         rect;
  FwField        field;   /* starts at its corner, with a margin of 1 */
  const FwField *smear;   /* likewise, or NULL */
  const uint8_t *touched; /* NULL if all are. This and the result are packed rows */
  float         *rgba;
  const uint8_t *strays; /* see the mark_strays kernel. Rows of FW_TILE_WIDTH, or NULL */
} FwWarpTile;

typedef struct
{
  FwRect rect; /* from the corner of its tile */
  FwRect view; /* the window of the picture that it reads */
  bool   antialias;
} FwWarpBlock;

typedef struct
{
  FwWarpBlock *blocks;
  int          count;
} FwWarpPlan;

/* Blocks that hold all pixels of @tile but the strays. */
FwWarpPlan fw_warp_plan (const FwShockwave *shockwave, const FwWarpTile *tile, FwArena *scratch);

/* The color split, as far as the sampler allows one. */
float fw_warp_split (const FwShockwaveParams *params);

/* Resamples and lights at least the touched pixels. No offset is longer than @longest. */
void fw_warp (const FwShockwave *shockwave, FwReader *reader, FwWarpTile tile, float longest,
              FwArena *scratch);

/* How far beyond its offset a pixel may read, if no offset is longer than @longest. */
int fw_warp_margin (const FwShockwave *shockwave, float longest);
