#include "snow/normals.h"

/* A silhouette is read as a cushion. Its rim is this steep, at a fine and a broad size. */
static const float RIM_SIZES[] = { 0.3f, 0.9f }, RIM_SLOPE = 2.4f;

/* Brightness is read as height at these sizes. Each is divided by its own strength nearby, so that
 * dull and busy parts compare; the floor keeps faint shading from becoming relief. */
static const float RELIEF_SIZES[] = { 0.25f, 0.6f }, RELIEF_FLOOR = 0.03f, RELIEF_NEARBY = 6;
static const float SHAPE_RELIEF = 0.4f, TEXTURE_RELIEF = 0.4f;

/* At full smoothing a map is blurred by this many features. */
static const float MAP_BLUR = 0.7f;
/* Blurring flattens a map, so it is steepened again until its slopes have this mean. */
static const float USUAL_SLOPE = 0.42f, MOST_STEEPENING = 5;
/* A height map's range is taken to be this many features high, before that steepening. */
static const float HEIGHT_RANGE = 3;

static void
add_rim (const FwSketch *sketch, FwNormals slopes)
{
  for (int i = 0; i < FW_LENGTH (RIM_SIZES); i++)
    {
      const FwBlock *mark = sketch->study->scratch->last;
      const float    sigma = fw_max (RIM_SIZES[i] * sketch->scale, 0.7f);

      fw_plane_add_gradient (fw_sketch_blurred (sketch, sketch->alpha, sigma), -RIM_SLOPE * sigma,
                             slopes.x, slopes.y);
      fw_arena_release (sketch->study->scratch, mark);
    }
}

static void
add_relief (const FwSketch *sketch, float gain, FwNormals slopes)
{
  const float calm = 0.55f + 1.5f * (float) sketch->study->params->smoothing;

  for (int size = 0; size < FW_LENGTH (RELIEF_SIZES); size++)
    {
      const FwBlock  *mark = sketch->study->scratch->last;
      const float     sigma = calm * fw_max (RELIEF_SIZES[size] * sketch->scale, 0.8f);
      const FwPlane   energy = fw_sketch_blurred (sketch, sketch->luma, sigma);
      const FwNormals found = { fw_sketch_plane (sketch), fw_sketch_plane (sketch) };
      const int       count = fw_plane_size (energy);

      fw_plane_add_gradient (energy, -sigma, found.x, found.y);
      for (int i = 0; i < count; i++)
        {
          found.x.values[i] *= sketch->alpha.values[i];
          found.y.values[i] *= sketch->alpha.values[i];
          energy.values[i] = fw_square (found.x.values[i]) + fw_square (found.y.values[i]);
        }
      fw_sketch_blur (sketch, energy, RELIEF_NEARBY * sigma);
      for (int i = 0; i < count; i++)
        {
          const float weight = gain / (sqrtf (fw_max (energy.values[i], 0)) + RELIEF_FLOOR);

          slopes.x.values[i] += weight * found.x.values[i];
          slopes.y.values[i] += weight * found.y.values[i];
        }
      fw_arena_release (sketch->study->scratch, mark);
    }
}

static void
steepen (const FwSketch *sketch, FwNormals slopes, float licence)
{
  const int count = fw_plane_size (slopes.x);
  double    sum = 0, weight = 0;
  float     gain;

  for (int i = 0; i < count; i++)
    {
      sum += sketch->alpha.values[i] * fw_length (slopes.x.values[i], slopes.y.values[i]);
      weight += sketch->alpha.values[i];
    }
  gain = fw_mix (1,
                 fw_clamp ((float) (USUAL_SLOPE * weight / fmax (sum, 1e-9)), 1, MOST_STEEPENING),
                 licence);
  for (int i = 0; i < count; i++)
    {
      slopes.x.values[i] *= gain;
      slopes.y.values[i] *= gain;
    }
}

static void
read_normal_map (const FwSketch *sketch, float sigma, FwNormals slopes)
{
  const int count = fw_plane_size (slopes.x);
  FwPlane   map[4];

  fw_sketch_read_map (sketch, map);
  for (int i = 0; i < count; i++)
    {
      const FwVector normal = fw_normal_decode (map[0].values[i], map[1].values[i],
                                                map[3].values[i],
                                                sketch->study->params->map_flip_y);

      slopes.x.values[i] = normal.x;
      slopes.y.values[i] = normal.y;
    }
  fw_sketch_blur (sketch, slopes.x, sigma);
  fw_sketch_blur (sketch, slopes.y, sigma);
  for (int i = 0; i < count; i++)
    {
      const float z =
          sqrtf (fw_max (1 - fw_square (slopes.x.values[i]) - fw_square (slopes.y.values[i]),
                         1e-4f));

      slopes.x.values[i] /= z;
      slopes.y.values[i] /= z;
    }
}

static void
read_height_map (const FwSketch *sketch, float sigma, FwNormals slopes)
{
  FwPlane map[4];

  fw_sketch_read_map (sketch, map);
  for (int i = 0; i < fw_plane_size (map[0]); i++)
    map[0].values[i] =
        fw_saturate (fw_luma (map[0].values[i], map[1].values[i], map[2].values[i])) *
        fw_saturate (map[3].values[i]);
  fw_sketch_blur (sketch, map[0], sigma);
  fw_plane_add_gradient (map[0], -HEIGHT_RANGE * sketch->scale, slopes.x, slopes.y);
}

FwNormals
fw_normals_find (const FwSketch *sketch)
{
  const FwSnowParams *params = sketch->study->params;
  const FwNormals     normals = { fw_plane_new (sketch->alpha, sketch->study->lasting),
                                  fw_plane_new (sketch->alpha, sketch->study->lasting) };
  const FwBlock      *mark = sketch->study->scratch->last;
  const float         map_blur = MAP_BLUR * (float) params->smoothing * sketch->scale;

  /* Until the end, the planes hold slopes: x and y of normals whose z is 1. */
  switch (sketch->kind.surface)
    {
    case FW_SURFACE_NORMAL_MAP:
      read_normal_map (sketch, map_blur, normals);
      steepen (sketch, normals, fw_normals_licence (params));
      break;
    case FW_SURFACE_HEIGHT_MAP:
      read_height_map (sketch, map_blur, normals);
      steepen (sketch, normals, 1);
      break;
    case FW_SURFACE_SHAPE:
      add_rim (sketch, normals);
      add_relief (sketch, SHAPE_RELIEF, normals);
      break;
    default:
      add_relief (sketch, TEXTURE_RELIEF, normals);
      break;
    }
  fw_arena_release (sketch->study->scratch, mark);

  for (int i = 0; i < fw_plane_size (normals.x); i++)
    {
      const float z = 1 /
                      sqrtf (1 + fw_square (normals.x.values[i]) + fw_square (normals.y.values[i]));

      normals.x.values[i] *= z;
      normals.y.values[i] *= z;
    }
  return normals;
}
