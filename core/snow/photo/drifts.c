/* The snow on the ground: drifts drawn in perspective, and the order in which it gets covered. */

#include "snow/photo/steps.h"

/* One size of drift, in units of the camera's height, with its steepness and its say in where the
 * first snow lies. */
typedef struct
{
  float size, slope, patches;
} Octave;

static const Octave OCTAVES[] = {
  { 1.1f, 0.16f, 0.05f },  { 0.42f, 0.13f, 0.06f },  { 0.15f, 0.085f, 0.06f },
  { 0.05f, 0.06f, 0.05f }, { 0.017f, 0.06f, 0.04f },
};

/* Adds the drifts of one fine row. A row is at one distance, so it is a line of plain noise. */
static void
draw_row (const FwView *view, float horizon, int y, float *const slope[2], float *patches)
{
  const FwPlane fine = view->fine_luma;
  const float   focal = sqrtf ((float) fw_plane_size (fine));
  const float   below = ((float) y - horizon * (float) fine.height) / focal;
  const float   roughness = 2 * (float) view->study->params->roughness;
  /* Slopes and roofs above the horizon are taken to be at one distance. */
  const float  near = 0.1f + fw_max (below, 0), distance = 1 / near - fw_min (below, 0) * 40;
  const FwRect row = { -fine.width / 2, 0, fine.width, 1 };

  for (int k = 0; k < FW_LENGTH (OCTAVES); k++)
    {
      const Octave  octave = OCTAVES[k];
      const float   wide = octave.size * near * focal;
      const float   seen = roughness * fw_ease (1, 3, wide * near * 1.5f);
      const FwNoise noise = { (uint32_t) view->study->params->seed + FW_SEED_WAVES +
                                  ((uint32_t) k << 20),
                              { 1 / wide, 2 * distance / (1.5f * octave.size) },
                              0,
                              0 };

      if (seen == 0)
        continue;
      view->kernels->add_bumps (&noise, row, seen * octave.slope, slope[0], slope[1]);
      view->kernels->add_noise (&noise, row, seen * octave.patches, patches);
    }
}

void
fw_photo_lay_drifts (const FwView *view, const FwRegions *regions, const FwFineRegions *fine,
                     FwPhoto *photo)
{
  FwArena          *scratch = view->study->scratch;
  const FwBlock    *mark = scratch->last;
  const FwKernels  *kernels = view->kernels;
  const FwPlane     luma = photo->luma;
  const FwDirection d = fw_snow_direction (view->study->params);
  const float       lie = d.y * fw_length (d.x, d.y) + fw_square (fw_max (d.z, 0));
  const FwPlane     slope[2] = { fw_plane_new (luma, scratch), fw_plane_new (luma, scratch) };
  const FwPlane     inner =
      fw_plane_enlarged (fw_plane_blurred (regions->blanket, 2.5f, kernels, scratch), luma, kernels,
                         scratch);
  const FwPlane around = fw_plane_enlarged (fw_plane_blurred (view->luma, 1.5f, kernels, scratch),
                                            luma, kernels, scratch);
  const FwPlane rough = fw_plane_enlarged (fw_plane_blurred (view->rough, 4, kernels, scratch),
                                           luma, kernels, scratch);

  for (int y = 0, i = 0; y < luma.height; y++, i += luma.width)
    draw_row (view, regions->horizon, y,
              (float *const[]) { slope[0].values + i, slope[1].values + i },
              photo->on_ground.values + i);
  for (int i = 0; i < fw_plane_size (luma); i++)
    {
      const float blanket = fine->blanket.values[i];
      const float texture =
          fw_clamp ((luma.values[i] - around.values[i]) /
                        ((around.values[i] + 0.15f) * (1.5f * rough.values[i] + 0.01f)),
                    -2, 2);
      const float rugged = fw_ease (0.05f, 0.11f, rough.values[i]);
      const float flat = 0.8f * lie + photo->on_ground.values[i] + 0.08f * texture -
                         0.5f * (1 - inner.values[i]) * (0.6f - 0.4f * texture) -
                         slope[0].values[i] * d.x;

      photo->on_ground.values[i] =
          fw_clamp (fw_mix (flat, photo->on_things.values[i] + 0.5f, 0.7f * rugged), -0.7f, 1);
      for (int axis = 0; axis < 2; axis++)
        photo->slope[axis].values[i] = fw_mix (photo->slope[axis].values[i], slope[axis].values[i],
                                               blanket * (1 - 0.6f * rugged));
      photo->tone.values[i] = fw_mix (photo->tone.values[i], 0.8f, blanket * (1 - 0.6f * rugged));
    }
  fw_arena_release (scratch, mark);
}
