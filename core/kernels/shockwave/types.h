/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the Shockwave kernels work on. Lengths are in pixels. */
#pragma once

#include "frostwave/shockwave.h"
#include "kernels/shockwave/blast.h"

enum
{
  /* These bound the work, and the window, that one pixel can ask for. */
  FW_MAX_FOOTPRINT = 24,
  FW_MAX_SPLIT = 96,
  FW_MAX_BLUR = 3 * FW_MAX_FOOTPRINT / 2 + 2 * FW_MAX_SPLIT + 4,
  FW_MAX_OFFSET = 1 << 22,
  FW_STRAY_OFFSET = 256,

  /* The kernels are fastest on rows of a multiple of this. */
  FW_VECTOR = 8,
  /* A tile's row and its margin, in whole vectors. */
  FW_LONGEST_RUN = FW_TILE_WIDTH + FW_VECTOR,

  FW_STAMP_LEVELS = 11, /* 1024 pixels down to 1 */
};

/* A smear whose colors lie more pixels apart than this takes whole pixels as taps, which are
 * several times cheaper and many enough to be smooth. It needs no sample or antialiasing before it.
 */
#define FW_WIDE_SMEAR 2.0f

/* Planes of offsets and of light, -1 to 1 or so, with rows @stride apart. */
typedef struct
{
  float    *dx, *dy, *light;
  ptrdiff_t stride;
} FwField;

static inline FwField
fw_field_at (FwField field, int x, int y)
{
  const ptrdiff_t at = y * field.stride + x;

  return (FwField) { field.dx + at, field.dy + at, field.light + at, field.stride };
}

/* All that is summed for a tile. The planes share one stride; without a blast there is only the
 * field. */
typedef struct
{
  FwField field;
  FwField smear;        /* from one color of a smeared pixel to the next; see the smear kernel */
  float  *heat;         /* about 1 at the full glow color, and 10 where it has turned white */
  float  *dust, *shine; /* the optical depth, and that times the light on it */
  float  *ink;          /* the cover of black, or below 0 of white */
} FwPlanes;

static inline FwPlanes
fw_planes_at (FwPlanes planes, int x, int y)
{
  const ptrdiff_t at = y * planes.field.stride + x;

  return (FwPlanes) { fw_field_at (planes.field, x, y),
                      fw_field_at (planes.smear, x, y),
                      planes.heat + at,
                      planes.dust + at,
                      planes.shine + at,
                      planes.ink + at };
}

typedef struct
{
  int    width, height;
  float *texels; /* four floats each: x and y of the offset, its strength, and nothing */
} FwStampLevel;

/* A map that is drawn at every explosion, as a game draws a particle. */
typedef struct
{
  FwStampLevel levels[FW_STAMP_LEVELS]; /* each half the size of the one before */
  int          n_levels;
  float        mean;         /* of its strength */
  bool         fades;        /* toward its edge */
  bool         is_strip;     /* bent round the ring */
  bool         is_intensity; /* it has only a strength, which pushes along the radius */
} FwStamp;

/* How heat, dust and ink become colors. */
typedef struct
{
  FwColor glow, dust;
  bool    flat;  /* in a few tones */
  bool    crisp; /* with no blend between those */
  bool    alone; /* over nothing, where the highlight must bring its own alpha */
} FwPalette;

typedef struct
{
  int left, top, right, bottom; /* the extremes of what pixels read, rounded down */
  int blur;                     /* no antialiasing reaches further; 0 if there is none */
} FwSurvey;

/* The part of the picture that a block reads. */
typedef struct
{
  const float *rgba;
  int          width;
  FwSampler    sampler;
} FwWindow;

/* Adds one layer of @blast to @count pixels of a row that starts at pixel @x, @y. They are whole
 * vectors, and at most FW_LONGEST_RUN. */
#define FW_LAYER_PARAMETERS (const FwBlast *blast, int x, int y, int count, const FwPlanes *row)

/* clang-format off */
#define FW_SHOCKWAVE_KERNEL_LIST(X) \
  /* Adds @ring to @count pixels of a row that starts at pixel @x, @y. */ \
  X (void, add_ring, (const FwRing *ring, int x, int y, int count, FwField field)) \
  X (void, add_stamp, \
     (const FwRing *ring, const FwStamp *stamp, int x, int y, int count, FwField field)) \
  X (void, add_ripples, FW_LAYER_PARAMETERS) \
  X (void, add_streaks, FW_LAYER_PARAMETERS) \
  X (void, add_mask, FW_LAYER_PARAMETERS) \
  X (void, add_flash, FW_LAYER_PARAMETERS) \
  X (void, add_glow, FW_LAYER_PARAMETERS) \
  X (void, add_dust, FW_LAYER_PARAMETERS) \
  X (void, add_sparks, FW_LAYER_PARAMETERS) \
  X (void, add_rays, FW_LAYER_PARAMETERS) \
  X (void, add_speed_lines, FW_LAYER_PARAMETERS) \
  /* Joins the color split to the streaks in a row of @smear. @field needs a pixel of margin. */ \
  X (void, aim_smear, (FwField field, float split, int count, FwField smear)) \
  /* Marks the pixels of a row that are squeezed hard and lead beyond FW_STRAY_OFFSET, and */ \
  /* returns whether there is one. No neighbor could share a window with such a stray. */ \
  X (bool, mark_strays, (FwField field, int count, uint8_t *strays)) \
  /* Measures a block of offsets, which needs a pixel of margin, without its @strays, whose rows */ \
  /* are FW_TILE_WIDTH apart. Those and @smear may be NULL. */ \
  X (FwSurvey, survey, (FwField field, const FwField *smear, const uint8_t *strays, int width, \
                        int height, bool antialias)) \
  /* Marks, besides those marked already, the pixels of a row where a plane is not 0. */ \
  X (void, mark, (const float *plane, int count, uint8_t *touched)) \
  /* One sample for each pixel of a row that starts at @x, @y of the window. */ \
  X (void, resample, \
     (const FwWindow *window, int x, int y, int count, FwField field, float *rgba)) \
  /* Redoes, with many samples, the pixels of such a row that are squeezed. */ \
  X (void, refine, (const FwWindow *window, int x, int y, int count, FwField field, float *rgba)) \
  /* Redoes those that are split or streaked. */ \
  X (void, smear, \
     (const FwWindow *window, int x, int y, int count, FwField field, FwField smear, float *rgba)) \
  /* Lights and shades a row. */ \
  X (void, glint, (const float *light, int count, float *rgba)) \
  /* Lays dust, ink and heat on a row. The planes need a pixel of margin. */ \
  X (void, paint_blast, (const FwPalette *palette, const FwPlanes *row, int count, float *rgba))
/* clang-format on */
