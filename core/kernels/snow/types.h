/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What Snow Cover's kernels work on. */
#pragma once

#include "base/noise.h"
#include "frostwave/params.h"

enum
{
  FW_BOX_LANES = 16,
};

/* The coat shades places whose n.d is up to this far short of being covered. */
#define FW_COAT_SHADOW_REACH 0.3f

/* x right, y up, z toward the viewer. */
typedef struct
{
  float x, y, z;
} FwDirection;

/* n.d, the surface's normal, and the change of n.d over a feature, with y down. */
typedef struct
{
  float *facing, *x, *y, *rise_x, *rise_y;
} FwCoatPlanes;

typedef struct
{
  float softness; /* 1 leaves the coverage as it is; less keeps only what beats the noise */
  float powder_from, powder_range; /* the n.d over which loose grains set in */
} FwFray;

/* Two discs and all between them: a piece of a pile, or an icicle. */
typedef struct
{
  FwVector from, to;
  float    from_radius, to_radius;
  float    ice; /* 0 or 1 */
} FwCapsule;

/* What capsules add up to, in packed rows of @rect. */
typedef struct
{
  FwRect   rect;
  FwVector cast;                 /* which way shadows fall */
  float   *distance;             /* from the nearest capsule's edge; negative inside */
  float   *weight, *x, *y, *ice; /* the last three are sums by that weight */
  float   *shadow;
} FwCapsuleCanvas;

/* A capsule's shadow is moved by this part of its radius, and fades out at this many radii. */
#define FW_SHADOW_SHIFT  0.45f
#define FW_SHADOW_RADIUS 1.4f

/* A capsule bends its neighbors' normals out to this many radii and pixels, which rounds creases.
 */
#define FW_BLEND_RADIUS 1.15f
#define FW_BLEND_PIXELS 1.5f

/* The pixels that a capsule or its shadow may change. */
static inline FwRect
fw_capsule_bounds (const FwCapsule *capsule, FwVector cast)
{
  const float radius = fw_max (capsule->from_radius, capsule->to_radius);
  const float body = FW_BLEND_RADIUS * radius + FW_BLEND_PIXELS,
              shadow = FW_SHADOW_RADIUS * radius + 1;
  const float x = FW_SHADOW_SHIFT * cast.x * radius, y = FW_SHADOW_SHIFT * cast.y * radius;

  return fw_rect_around (fw_min (capsule->from.x, capsule->to.x) - fw_max (body, shadow - x),
                         fw_min (capsule->from.y, capsule->to.y) - fw_max (body, shadow - y),
                         fw_max (capsule->from.x, capsule->to.x) + fw_max (body, shadow + x),
                         fw_max (capsule->from.y, capsule->to.y) + fw_max (body, shadow + y));
}

typedef struct
{
  FwVector center, way;
  float    half_length, radius, softness, opacity;
} FwFlake;

typedef struct
{
  FwColor lit, shade;
  FwColor shadow; /* the part of the picture that a full shadow takes away */
} FwSnowColors;

/* One row of everything that is painted. */
typedef struct
{
  const float *picture[4];
  bool         is_graded; /* so even bare pixels have changed */
  const float *coverage, *tone, *shadow;
  const float *pile, *pile_tone, *pile_shadow;
  const float *flakes;
  const float *light[3]; /* the first is NULL for white light */
  float        least_flake_light;
} FwLayers;

/* clang-format off */
#define FW_SNOW_KERNEL_LIST(X) \
  /* A box blur of FW_BOX_LANES interleaved lines. Each of the @count results is the mean of the 2 \
   * @reach + 1 values that start at its own place in @in, the two at the ends weighted by @ends. */ \
  X (void, box, (float *out, const float *in, int count, int reach, float ends)) \
  /* Makes the @width columns of @in the rows of @out. */ \
  X (void, transpose, (float *out, int out_stride, const float *in, int in_stride, int width, \
                       int height)) \
  /* Solves (1 + @stiffness L) u = @values down each column, in place, where L is the Laplacian of \
   * the @ties from each value to the one below, 0 in the last row. @carry is room for as many \
   * values. */ \
  X (void, relax, (float *values, const float *ties, float stiffness, int width, int height, \
                   float *carry)) \
  /* Adds @amount times the noise at the pixels of @rect to packed rows. */ \
  X (void, add_noise, (const FwNoise *noise, FwRect rect, float amount, float *values)) \
  /* The same for its gradient, in units of the noise's own size. */ \
  X (void, add_bumps, (const FwNoise *noise, FwRect rect, float amount, float *dx, float *dy)) \
  /* Adds a random tilt of up to @amount to each pixel. */ \
  X (void, add_crystals, (uint32_t seed, FwRect rect, float amount, float *dx, float *dy)) \
  /* The coverage formula. @facing is n.d and may be the same array as @coverage. */ \
  X (void, cover, (const float *facing, float threshold, float wetness, int count, float *coverage)) \
  /* Breaks the soft edge of the coverage up, by a fine and a coarse noise. */ \
  X (void, fray, (const float *facing, const float *grains, const float *clumps, FwFray how, \
                  int count, float *coverage)) \
  /* Gives thickness to a coat that ends at an n.d of @edge. Replaces n.d by the coat's shadow, \
   * and the surface's normal by the snow's, with y up. */ \
  X (void, swell, (const FwCoatPlanes *planes, float edge, FwDirection light, int count)) \
  /* The tone of snow with these normals. */ \
  X (void, light_snow, (const float *x, const float *y, FwDirection light, int count, float *tone)) \
  X (void, add_capsule, (const FwCapsule *capsule, FwRect part, const FwCapsuleCanvas *canvas)) \
  /* Turns distance into alpha, and the sums into means; the normal's y then points up. \
   * The roughness is three planes: an offset to the distance, then tilts in x and y. */ \
  X (void, settle_capsules, (const FwCapsuleCanvas *canvas, const float *roughness, int count)) \
  /* Makes icicles clear and blue, given their tone in place of the weight. */ \
  X (void, glaze, (const FwCapsuleCanvas *canvas, int count)) \
  /* Lays a flake over packed rows of alpha. */ \
  X (void, add_flake, (const FwFlake *flake, FwRect rect, float *alpha)) \
  /* Paints a row of at most FW_TILE_WIDTH pixels. */ \
  X (void, paint, (const FwLayers *layers, const FwSnowColors *palette, int count, float *rgba, \
                   float *mask, uint8_t *touched))
/* clang-format on */
