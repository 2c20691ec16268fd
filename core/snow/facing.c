/* Taken at its word, the formula whitens every upright face at once, half-way up the level, and
 * from above it whitens everything. Real snow slides off walls and gathers in hollows. So unless a
 * map is to be used as it is, upright faces count as leaning away from the snow, and as the snow
 * comes more from the viewer, a place counts by how low it lies. */

#include "snow/facing.h"

enum
{
  RANKS = 256,
};

/* n.d of an upright face and of an underside. Both are still covered at level 1. */
static const float SHAPE_LEE = -0.64f, TEXTURE_LEE = -0.5f, UNDERSIDE = -0.7f;
/* Not covered at any level. */
static const float PINNED_BARE = -3;

/* Hollows are measured at these sizes, in features. */
static const float HOLLOW_SIZES[] = { 0.2f, 0.6f, 1.6f };
/* A surface whose hollows are shallower than this is flat, and is covered evenly. */
static const float FLAT = 0.04f;

/* Snow lies in patches of this size, in features, and this much ahead of or behind the rest. */
static const float PATCH_SIZE = 2.5f, PATCHINESS = 0.2f;

/* Where normals point toward each other lies a hollow. Summed over sizes, that is its depth. */
static FwPlane
find_hollows (const FwSketch *sketch, FwNormals normals)
{
  const FwPlane  hollows = fw_sketch_plane (sketch);
  const FwBlock *mark = sketch->study->scratch->last;
  const FwPlane  meeting = fw_sketch_plane (sketch), unused = fw_sketch_plane (sketch);
  float          blurred = 0;

  fw_plane_add_gradient (normals.x, -1, meeting, unused);
  fw_plane_add_gradient (normals.y, -1, unused, meeting);
  for (int i = 0; i < FW_LENGTH (HOLLOW_SIZES); i++)
    {
      const float sigma = HOLLOW_SIZES[i] * sketch->scale;

      fw_sketch_blur (sketch, meeting, sqrtf (sigma * sigma - blurred * blurred));
      blurred = sigma;
      sketch->study->kernels->add_scaled (hollows.values, meeting.values,
                                          sigma * sigma / sketch->scale, fw_plane_size (hollows));
    }
  fw_arena_release (sketch->study->scratch, mark);
  return hollows;
}

/* Replaces each value by the share of the picture that lies higher, and returns their spread. */
static float
rank_hollows (const FwSketch *sketch, FwPlane hollows)
{
  const int count = fw_plane_size (hollows);
  double    below[RANKS + 1] = { 0 }, squares = 0, area = 1e-6;
  float     spread;

  for (int i = 0; i < count; i++)
    {
      squares += sketch->alpha.values[i] * fw_square (hollows.values[i]);
      area += sketch->alpha.values[i];
    }
  spread = fw_max ((float) sqrt (squares / area), 1e-6f);

  for (int i = 0; i < count; i++)
    {
      hollows.values[i] = fw_clamp ((0.5f + hollows.values[i] / (8 * spread)) * RANKS, 0,
                                    RANKS - 0.01f);
      below[(int) hollows.values[i] + 1] += sketch->alpha.values[i] / area;
    }
  for (int i = 0; i < RANKS; i++)
    below[i + 1] += below[i];
  for (int i = 0; i < count; i++)
    {
      const int rank = (int) hollows.values[i];

      hollows.values[i] = fw_mix ((float) below[rank], (float) below[rank + 1],
                                  hollows.values[i] - (float) rank);
    }
  return spread;
}

static void
gather_in_hollows (const FwSketch *sketch, FwNormals normals, float amount, FwPlane facing)
{
  const FwBlock *mark = sketch->study->scratch->last;
  const FwPlane  ranks = find_hollows (sketch, normals);

  amount *= fw_ease (0, FLAT, rank_hollows (sketch, ranks));
  for (int i = 0; i < fw_plane_size (facing); i++)
    facing.values[i] = fw_mix (facing.values[i], fw_mix (UNDERSIDE, 1.1f, ranks.values[i]), amount);
  fw_arena_release (sketch->study->scratch, mark);
}

static void
add_patches (const FwSketch *sketch, float amount, FwPlane facing)
{
  const FwBlock *mark = sketch->study->scratch->last;
  const FwPlane  patches = fw_sketch_plane (sketch);
  const FwVector size = { PATCH_SIZE * sketch->scale, PATCH_SIZE * sketch->scale };
  const FwVector period = { facing.wrap_x ? (float) facing.width : 0,
                            facing.wrap_y ? (float) facing.height : 0 };
  const FwNoise noise = fw_noise ((uint32_t) sketch->study->params->seed + FW_SEED_PATCHES, size,
                                  period);

  sketch->study->kernels->add_noise (&noise, (FwRect) { 0, 0, facing.width, facing.height }, amount,
                                     patches.values);
  /* They fade out toward the lee, where they would be stains on a clean face. */
  for (int i = 0; i < fw_plane_size (facing); i++)
    facing.values[i] += patches.values[i] * fw_clamp (2 * (facing.values[i] - UNDERSIDE), 0, 1);
  fw_arena_release (sketch->study->scratch, mark);
}

static void
obey_pins (const FwSketch *sketch, FwPlane facing)
{
  for (int i = 0; i < fw_plane_size (facing); i++)
    {
      const float pin = sketch->pins.values[i];

      facing.values[i] = fw_mix (facing.values[i], pin > 0 ? 1 : PINNED_BARE, fabsf (pin));
    }
}

FwPlane
fw_facing_find (const FwSketch *sketch, FwNormals normals)
{
  const FwSnowParams *params = sketch->study->params;
  const bool          is_shape = sketch->kind.surface == FW_SURFACE_SHAPE;
  const FwDirection   d = fw_snow_direction (params);
  const float         licence = is_shape ? 1 : fw_normals_licence (params);
  const float         lee = is_shape ? SHAPE_LEE : TEXTURE_LEE, sideways = fw_length (d.x, d.y);
  const FwPlane       facing = fw_plane_new (sketch->alpha, sketch->study->lasting);

  for (int i = 0; i < fw_plane_size (facing); i++)
    {
      const float x = normals.x.values[i], y = normals.y.values[i];
      const float up = -(x * sketch->fall.x + y * sketch->fall.y);
      const float leaning = lee + up * (up > 0 ? 1 - lee : lee - UNDERSIDE);

      facing.values[i] = fw_facing_of (x, y, d) + sideways * licence * (leaning - up);
    }
  if (d.z > 0 && licence > 0 && ! is_shape)
    gather_in_hollows (sketch, normals, licence * d.z * d.z, facing);
  if (params->roughness > 0)
    add_patches (sketch, PATCHINESS * (float) params->roughness, facing);
  if (sketch->pins.values)
    obey_pins (sketch, facing);
  return facing;
}
