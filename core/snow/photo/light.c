/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The light on the snow is the photo's own: its strength and color, the lamps of a night, and the
 * shadows on the ground. */

#include "imgproc/histogram.h"
#include "snow/photo/steps.h"

/* Full shade takes this much from the snow's tone, which turns it blue, and from its light. */
static const float SHADE_TONE = 0.56f, SHADE_LIGHT[] = { 0.5f, 0.44f, 0.33f };
/* Ground is lit above this quantile. It is shaded a little for any darkness, and fully for a
 * deep one. */
static const float  LIT = 0.7f, SOFT_SHADE = 0.3f, CAST_SHADE = 0.85f;
static const FwRamp IN_SHADOW = { 0.2f, 0.8f }, IN_GROUND = { 0.6f, 0.95f };
/* A roof's face against the roof this many cells round: its shade, and that for being darker. */
static const float  ROOF_WINDOW = 30, ROOF_SHADE = 0.03f, FACE_SHADE = 1.3f;
static const FwRamp IN_ROOF = { 0.7f, 0.98f }, BY_A_ROOF = { 0, 0.15f },
                    BY_THE_GROUND = { 0, 0.25f };
/* The shade at the foot of a thing: its strength close by and further out, and its most. */
static const float  CLOSE_CONTACT = 0.6f, WIDE_CONTACT = 1.7f, MOST_CONTACT = 0.9f;
static const FwRamp CONTACT_NEAR = { -0.03f, 0.2f };
/* There the snow is this much darker in the open and in a cast shadow, and this much bluer. */
static const float FOOT_DARK = 0.04f, FOOT_IN_SHADOW = 0.75f, FOOT_SHADE = 0.2f;
/* A foot has no more of its figure this many cells below it. Its pool of shade is so many cells
 * deep and wide, and this strong at first and at most. */
static const float FOOT_CLEARANCE = 20, POOL_DEPTH = 2.6f, POOL_GAIN = 26, MOST_POOL = 0.75f;
static const int   POOL_WIDTH = 26;
/* The ground has this shade within some cells of a white top. */
static const float  HOLLOW = 0.6f, HOLLOW_WIDTH = 5;
static const FwRamp BY_A_TOP = { 0, 0.4f };
/* Under cloud, shadows keep this part. Frost in dark places, far off and at dusk has this shade. */
static const float  CLOUDY_SHADOWS = 0.65f, GLOOM = 0.7f, FAR_SHADE = 0.15f, DUSK_SHADE = 0.2f;
static const FwRamp GLOOMY = { 0.4f, 0.05f };
/* At night snow is lit by the glow round it, up to this, and keeps off what is as bright as a
 * lamp. */
static const float  LAMPLIGHT = 0.85f, LAMP_REPELS = 4;
static const FwRamp GLOWING = { -0.1f, 0.9f }, A_LAMP = { 0.5f, 0.75f };

/* 0 to 1: how deep in shadow the ground lies. Grass is compared with grass and paving with paving,
 * or a lawn beside a pale road would pass for a shadow. */
static FwPlane
find_shade (const FwView *view, const FwLabels *labels, FwArena *scratch)
{
  const FwPlane kinds[] = { fw_view_plane (view, scratch), fw_view_plane (view, scratch) };
  const FwPlane shade = fw_view_plane (view, scratch);
  const FwPlane inner = fw_view_blurred (view, labels->ground, 1);
  const FwPlane light = fw_plane_copy (view->median.light, scratch);
  const float  *green = view->green.values;
  float         lit[2];

  fw_smooth_edge_aware (light, &view->affinities, 8, scratch);
  for (int i = 0; i < view->size; i++)
    {
      inner.values[i] = fw_ramp (IN_GROUND, inner.values[i]);
      kinds[0].values[i] = inner.values[i] * (1 - green[i]);
      kinds[1].values[i] = inner.values[i] * green[i];
    }
  for (int kind = 0; kind < 2; kind++)
    lit[kind] = fw_plane_quantile (light, kinds[kind], LIT, -2.4f, 0.2f);
  for (int i = 0; i < view->size; i++)
    {
      const float darker = fw_mix (lit[0], lit[1], green[i]) - light.values[i];

      shade.values[i] = SOFT_SHADE * fw_clamp (darker, -0.3f, 0.4f) +
                        CAST_SHADE * fw_ramp (IN_SHADOW, darker);
    }
  return fw_normalized_blur (shade, inner, 1, view->kernels, scratch);
}

/* The same for the faces of roofs, each against the roof around it. */
static FwPlane
find_roof_shade (const FwView *view, const FwLabels *labels, FwArena *scratch)
{
  const FwPlane inner = fw_view_blurred (view, labels->roofs, 1.5f);

  for (int i = 0; i < view->size; i++)
    inner.values[i] = fw_ramp (IN_ROOF, inner.values[i]);

  const FwPlane shade = fw_normalized_blur (view->median.light, inner, ROOF_WINDOW, view->kernels,
                                            scratch);
  const FwPlane face = fw_normalized_blur (view->median.light, inner, 1.5f, view->kernels, scratch);

  fw_smooth_edge_aware (face, &view->affinities, 8, scratch);
  for (int i = 0; i < view->size; i++)
    shade.values[i] = ROOF_SHADE +
                      fw_clamp (FACE_SHADE * (shade.values[i] - face.values[i]), -0.15f, 0.4f);
  return shade;
}

/* Little of the sky reaches the snow at the foot of a thing. */
static FwPlane
find_contact (const FwView *view, const FwLabels *labels, FwArena *scratch)
{
  const FwPlane things = fw_view_plane (view, scratch), contact = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    things.values[i] = (1 - labels->blanket.values[i]) * (1 - labels->sky.values[i]);
  for (int i = 0; i < view->size && labels->defocus.values; i++)
    things.values[i] *= fw_max (fw_labels_focus (labels, i), labels->figures.values[i]);

  const FwPlane close = fw_view_blurred (view, things, 1.8f);

  fw_view_blur (view, things, 6);
  for (int i = 0; i < view->size; i++)
    {
      const int above = i >= view->width ? i - view->width : i;

      contact.values[i] =
          fw_min (CLOSE_CONTACT * close.values[above] + WIDE_CONTACT * things.values[above],
                  MOST_CONTACT) *
          fw_ramp (CONTACT_NEAR, fw_view_down (view, i) - labels->horizon);
    }
  return contact;
}

/* The white top of a thing would merge with the ground behind it, but for the shade that it gives.
 */
static void
add_hollows (const FwView *view, const FwLabels *labels, FwPlane pools)
{
  const FwPlane tops = fw_view_blurred (view, labels->unbrushed_roofs, HOLLOW_WIDTH);

  for (int i = 0; i < view->size; i++)
    pools.values[i] += HOLLOW * labels->ground.values[i] * fw_ramp (BY_A_TOP, tops.values[i]);
}

/* Without a shadow at its feet, a figure floats over the snow. */
static FwPlane
find_pools (const FwView *view, const FwLabels *labels, FwArena *scratch)
{
  const FwPlane pools = fw_view_plane (view, scratch);

  if (! fw_labels_know_objects (labels))
    return pools;

  const FwPlane feet = fw_view_plane (view, scratch);
  const FwPlane mass = fw_view_blurred (view, labels->figures, FOOT_CLEARANCE / 2);

  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      feet.values[i] = labels->figures.values[i] * (1 - labels->blanket.values[i]) *
                       fw_plane_at (labels->ground, x, y + 3) *
                       fw_saturate (1 - 12 * fw_plane_at (mass, x, y + (int) FOOT_CLEARANCE));
  if (fw_plane_mean (feet) == 0)
    return pools;
  fw_view_blur (view, feet, POOL_DEPTH);
  for (int dx = 1 - POOL_WIDTH; dx < POOL_WIDTH; dx++)
    fw_plane_add_shifted (feet, (float) dx, 0,
                          POOL_GAIN * ((float) POOL_WIDTH - fabsf ((float) dx)) /
                              fw_square ((float) POOL_WIDTH),
                          pools);
  for (int i = 0; i < view->size; i++)
    pools.values[i] *= MOST_POOL / (1 + pools.values[i]);
  return pools;
}

static void
light_by_lamps (const FwView *view, const FwLabels *labels, float night, FwPhoto *photo,
                FwArena *scratch)
{
  const FwPlane weights = fw_view_plane (view, scratch);
  FwPlane       glow[3];

  for (int i = 0; i < view->size; i++)
    weights.values[i] = fw_max (0.15f * (1 - labels->sky.values[i]), labels->ground.values[i]);
  for (int c = 0; c < 3; c++)
    glow[c] = fw_normalized_blur (view->rgb[c], weights, 4, view->kernels, scratch);
  for (int i = 0; i < view->size; i++)
    {
      const float red = glow[0].values[i], blue = glow[2].values[i];
      /* Lamps are seldom green, so green is the grass's own. */
      const float color[] = { red, fw_min (glow[1].values[i], 0.6f * red + 0.44f * blue), blue };
      const float luma = fw_luma (color[0], color[1], color[2]);
      const float strength = FW_DIMMEST_SNOW + LAMPLIGHT * fw_ramp (GLOWING, luma);

      for (int c = 0; c < 3; c++)
        {
          const float share = fw_clamp ((color[c] + 0.05f) / (luma + 0.05f), 0.55f, 1.3f);

          photo->light[c].values[i] = fw_mix (photo->light[c].values[i],
                                              strength * share * sqrtf (share), night);
        }
    }
}

void
fw_photo_find_light (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena         *scratch = view->analysis->scratch, *lasting = view->analysis->lasting;
  const FwBlock   *mark = scratch->last;
  const FwDaylight day = photo->day;
  const FwPlane    shade = find_shade (view, labels, scratch);
  const FwPlane    roof_shade = find_roof_shade (view, labels, scratch);
  const FwPlane    contact = find_contact (view, labels, scratch);
  const FwPlane    pools = find_pools (view, labels, scratch);
  const FwPlane    around = fw_view_blurred (view, view->luma, 4);
  const FwPlane    on_ground = fw_view_blurred (view, labels->ground, 1.8f);
  const FwPlane    on_roof = fw_view_blurred (view, labels->roofs, 3);

  if (fw_labels_know_objects (labels))
    add_hollows (view, labels, pools);
  photo->shade = fw_view_plane (view, lasting);
  for (int c = 0; c < 3; c++)
    photo->light[c] = fw_view_plane (view, lasting);
  for (int i = 0; i < view->size; i++)
    {
      const float ground = fw_ramp (BY_THE_GROUND, on_ground.values[i]) *
                           (1 - labels->rugged.values[i]);
      const float cast = shade.values[i] * fw_mix (CLOUDY_SHADOWS, 1, day.sun);
      const float gloom = fw_mix (GLOOM * fw_ramp (GLOOMY, around.values[i] / day.strength),
                                  roof_shade.values[i], fw_ramp (BY_A_ROOF, on_roof.values[i]));
      /* A guide knows stones and posts, which are too small to keep the light off. */
      const float bulk = fw_labels_know_objects (labels) ? fw_square (contact.values[i]) : 1;
      const float sheltered = ground * contact.values[i] *
                              (FOOT_DARK + FOOT_IN_SHADOW * bulk * fw_saturate (cast));

      shade.values[i] = fw_mix (gloom,
                                fw_min (cast + FOOT_SHADE * contact.values[i] + pools.values[i], 1),
                                ground);
      for (int c = 0; c < 3; c++)
        photo->light[c].values[i] = day.strength * day.tint[c] * fw_square (1 - sheltered) *
                                    (1 - SHADE_LIGHT[c] * fw_square (fw_max (shade.values[i], 0)));
      shade.values[i] += FAR_SHADE * labels->far.values[i] + DUSK_SHADE * day.dusk;
    }
  if (day.night > 0)
    light_by_lamps (view, labels, day.night, photo, scratch);
  fw_plane_add_shifted (shade, 0, 0, SHADE_TONE * (1 - 0.5f * day.night), photo->shade);
  fw_arena_release (scratch, mark);
}

void
fw_photo_shade_snow (const FwView *view, FwPhoto *photo)
{
  const float night = photo->day.night;

  /* Dim snow would put the lamps out. */
  for (int i = 0; night > 0 && i < fw_plane_size (photo->luma); i++)
    photo->on_things.values[i] -= LAMP_REPELS * night * fw_ramp (A_LAMP, photo->luma.values[i]);
  view->kernels->add_scaled (photo->tone.values, fw_view_upsampled (view, photo->shade).values, -1,
                             fw_plane_size (photo->tone));
}
