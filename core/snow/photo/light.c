/* The light on the snow is the photo's own: its strength and colour, the lamps of a night, and the
 * shadows on the ground. */

#include "snow/photo/palette.h"
#include "snow/photo/steps.h"

typedef struct
{
  float strength; /* of the light on open snow, linear */
  float night;    /* 0 to 1 */
  float tint[3];
} Daylight;

static Daylight
measure_daylight (const FwView *view, const FwRegions *regions, FwArena *scratch)
{
  const FwPlane land = fw_view_plane (view, scratch), above = fw_view_plane (view, scratch);
  const bool    has_sky = fw_plane_mean (regions->sky) > 0.02f;
  Daylight      day;
  float         mean[3] = { 1e-6f, 1e-6f, 1e-6f };

  for (int i = 0; i < view->size; i++)
    {
      land.values[i] = 1.001f - regions->sky.values[i];
      above.values[i] = has_sky ? regions->sky.values[i] : fw_view_down (view, i) < 0.5f;
      for (int c = 0; c < 3; c++)
        mean[c] += fw_square (view->rgb[c].values[i]) * regions->sky.values[i];
    }

  const float bright = fw_plane_quantile (view->luma, land, 0.88f, 0, 1);
  const float lamps = fw_plane_quantile (view->luma, land, 0.997f, 0, 1);
  const float sky = fw_plane_quantile (view->luma, above, 0.6f, 0, 1);
  const float warm = has_sky ?
                         fw_ease (0.85f, 1.3f, mean[0] / mean[2]) * fw_ease (0.5f, 0.3f, bright) :
                         0;

  day.night = fw_ease (0.36f, 0.24f, sky) * (has_sky ? 1 : fw_ease (0.6f, 0.85f, lamps));
  day.strength = fw_clamp (1.75f * bright + 0.1f * sky - 0.05f, 0.03f, 0.94f);
  for (int c = 0; c < 3; c++)
    day.tint[c] = fw_mix (1, fw_clamp (3 * mean[c] / (mean[0] + mean[1] + mean[2]), 0.5f, 1.5f),
                          0.5f * warm);
  return day;
}

/* 0 to 1: how deep in shadow the blanket lies. Grass is compared with grass and paving with paving,
 * or a lawn beside a pale road would pass for a shadow. */
static FwPlane
find_shade (const FwView *view, const FwRegions *regions, FwArena *scratch)
{
  const FwPlane kinds[] = { fw_view_plane (view, scratch), fw_view_plane (view, scratch) };
  const FwPlane green = fw_view_plane (view, scratch), shade = fw_view_plane (view, scratch);
  const FwPlane inner = fw_plane_blurred (regions->ground, 1, view->kernels, scratch);
  const FwPlane light = fw_plane_copy (view->calm.light, scratch);
  float         lit[2];

  fw_plane_median (light, 2, scratch);
  fw_smooth_within (light, &view->bonds, 6, scratch);
  for (int i = 0; i < view->size; i++)
    {
      green.values[i] = fw_greenness (&view->calm, i);
      inner.values[i] = fw_ease (0.6f, 0.95f, inner.values[i]);
      kinds[0].values[i] = inner.values[i] * (1 - green.values[i]);
      kinds[1].values[i] = inner.values[i] * green.values[i];
    }
  for (int kind = 0; kind < 2; kind++)
    lit[kind] = fw_plane_quantile (light, kinds[kind], 0.7f, -2.4f, 0.2f);
  for (int i = 0; i < view->size; i++)
    {
      const float darker = fw_mix (lit[0], lit[1], green.values[i]) - light.values[i];

      shade.values[i] = 0.35f * fw_clamp (darker, -0.3f, 0.4f) +
                        0.86f * fw_ease (0.15f, 0.8f, darker);
    }
  return fw_smooth_weighted (shade, inner, 1.5f, view->kernels, scratch);
}

/* Little of the sky reaches the snow at the foot of a thing. */
static FwPlane
find_contact (const FwView *view, const FwRegions *regions, FwArena *scratch)
{
  const FwPlane things = fw_view_plane (view, scratch), contact = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    things.values[i] = (1 - regions->blanket.values[i]) * (1 - regions->sky.values[i]);
  fw_plane_blur (things, 4, view->kernels, scratch);
  for (int i = 0; i < view->size; i++)
    contact.values[i] = fw_plane_at (things, i % view->width, i / view->width - 1) *
                        regions->ground.values[i] *
                        fw_ease (-0.03f, 0.15f, fw_view_down (view, i) - regions->horizon);
  return contact;
}

static void
light_by_lamps (const FwView *view, const FwRegions *regions, float night, FwPhoto *photo,
                FwArena *scratch)
{
  const FwPlane weights = fw_view_plane (view, scratch);
  FwPlane       glow[3];

  for (int i = 0; i < view->size; i++)
    weights.values[i] = fw_max (0.15f * (1 - regions->sky.values[i]), regions->ground.values[i]);
  for (int c = 0; c < 3; c++)
    glow[c] = fw_smooth_weighted (view->rgb[c], weights, 5, view->kernels, scratch);
  for (int i = 0; i < view->size; i++)
    {
      const float luma = fw_luma (glow[0].values[i], glow[1].values[i], glow[2].values[i]);
      const float strength = 0.02f + 0.75f * fw_ease (-0.1f, 0.85f, luma);

      for (int c = 0; c < 3; c++)
        photo->light[c].values[i] =
            fw_mix (photo->light[c].values[i],
                    strength *
                        fw_min (powf ((glow[c].values[i] + 0.05f) / (luma + 0.05f), 1.5f), 1.5f) *
                        (c == 0 ? 1.06f :
                         c == 2 ? 0.92f :
                                  1),
                    night);
    }
}

void
fw_photo_find_light (const FwView *view, const FwRegions *regions, const FwFineRegions *fine,
                     FwPhoto *photo)
{
  FwArena       *scratch = view->study->scratch;
  const FwBlock *mark = scratch->last;
  const Daylight day = measure_daylight (view, regions, scratch);
  const FwPlane  shade = find_shade (view, regions, scratch),
                contact = find_contact (view, regions, scratch);
  const FwPlane around = fw_plane_blurred (view->luma, 4, view->kernels, scratch);
  const FwPlane on_ground = fw_plane_blurred (regions->ground, 1, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float ground = fw_ease (0, 0.4f, on_ground.values[i]);
      const float gloom = fw_ease (0.3f, 0.05f, around.values[i] / day.strength) *
                          (1 - regions->blanket.values[i]);

      shade.values[i] = fw_mix (0.6f * gloom,
                                fw_min (shade.values[i] + 0.7f * contact.values[i], 1.1f), ground);
      for (int c = 0; c < 3; c++)
        photo->light[c].values[i] = day.strength * day.tint[c] *
                                    (1 - 0.45f * fw_square (fw_max (shade.values[i], 0)));
    }
  if (day.night > 0)
    light_by_lamps (view, regions, day.night, photo, scratch);
  view->kernels->add_scaled (photo->tone.values,
                             fw_plane_enlarged (shade, photo->tone, view->kernels, scratch).values,
                             -0.7f * (1 - 0.7f * day.night), fw_plane_size (photo->tone));
  fw_arena_release (scratch, mark);
}
