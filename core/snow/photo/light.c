/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The light on the snow is the photo's own: its strength and color, and the shadows on the ground.
 */

#include "snow/photo/occlusion.h"
#include "snow/photo/shadows.h"
#include "snow/photo/steps.h"

/* Full shade takes this much from the snow's tone, which turns it blue, and from its light. */
static const float SHADE_TONE = 0.56f, SHADE_LIGHT[] = { 0.5f, 0.44f, 0.33f };
/* Drifts need some tone left to show in a shadow, so this part of its shade takes only light. */
static const float TO_LIGHT = 0.35f, TONE_AS_LIGHT[] = { 0.5f, 0.42f, 0.22f };
/* Roofs and the ground have their own shade where they have these shares nearby. */
static const FwRamp BY_A_ROOF = { 0, 0.15f }, BY_THE_GROUND = { 0, 0.25f };
/* A brushed drift counts as ground by that one's share over this many cells. */
static const float DRIFT_HEIGHT = 10;
/* At the foot of a thing the snow is this much darker in the open, in a cast shadow and right
 * underneath, and this much bluer. */
static const float FOOT_DARK = 0.04f, FOOT_IN_SHADOW = 0.75f, UNDERNEATH = 0.58f, FOOT_SHADE = 0.2f;
/* Snow that is OCCLUDED by all that keeps this part of its shade under "overcast". */
static const FwRamp OCCLUDED = { 0, 0.5f };
static const float  UNDER_CLOUD = 0.92f;
/* Under cloud, shadows keep this part. Frost in dark places, far off and at dusk has this shade. */
static const float  CLOUDY_SHADOWS = 0.65f, GLOOM = 0.7f, FAR_SHADE = 0.15f, DUSK_SHADE = 0.2f;
static const FwRamp GLOOMY = { 0.4f, 0.05f };
/* Snow that is well IN_A_WALL, as on a sill, is shaded where the wall is dark. */
static const FwRamp IN_A_WALL = { 0.75f, 0.95f }, SHADED_WALL = { 0.65f, 0.15f };
/* At night snow keeps off what is as bright as a lamp. */
static const float  LAMP_REPELS = 4;
static const FwRamp A_LAMP = { 0.5f, 0.75f };

/* How near each cell is to the ground. Snow that is brushed onto the foot of a known thing is a
 * drift, and lies in the ground's light. */
static FwPlane
find_ground (const FwView *view, const FwLabels *labels)
{
  const FwPlane ground = fw_view_blurred (view, labels->ground, 1.8f);

  if (labels->brushed.values && fw_labels_know_objects (labels))
    {
      const FwPlane wide = fw_view_blurred (view, labels->ground, DRIFT_HEIGHT);

      for (int i = 0; i < view->size; i++)
        ground.values[i] = fw_max (ground.values[i],
                                   fw_labels_is_under_snow_brush (labels, i) ? wide.values[i] : 0);
    }
  return ground;
}

void
fw_photo_find_light (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena          *scratch = view->analysis->scratch, *lasting = view->analysis->lasting;
  const FwBlock    *mark = scratch->last;
  const FwDaylight  day = photo->day;
  const FwShadows   shadows = fw_shadows_find (view, labels, day.sun);
  const FwOcclusion occlusion = fw_occlusion_find (view, labels, shadows.lit);
  const FwPlane     shade = shadows.on_ground, contact = occlusion.contact;
  const FwPlane     around = fw_view_blurred (view, view->luma, 4);
  const FwPlane     on_ground = find_ground (view, labels);
  const FwPlane     on_roof = fw_view_blurred (view, labels->roofs, 3);
  const FwPlane     on_wall = fw_labels_know_objects (labels) ?
                                  fw_view_blurred (view, labels->walls, 3) :
                                  (FwPlane) { 0 };
  /* The color rules do not know what stands over the ground. */
  const float kept = fw_labels_know_objects (labels) ? UNDER_CLOUD : 0;

  photo->shade = fw_view_plane (view, lasting);
  photo->open = fw_view_plane (view, lasting);
  for (int c = 0; c < 3; c++)
    photo->light[c] = fw_view_plane (view, lasting);
  for (int i = 0; i < view->size; i++)
    {
      const float ground = fw_ramp (BY_THE_GROUND, on_ground.values[i]) *
                           (1 - labels->rugged.values[i]);
      const float under = occlusion.under.values[i];
      const float cast = fw_mix (shade.values[i] * fw_mix (CLOUDY_SHADOWS, 1, day.sun), 1, under);
      const float lit = around.values[i] / day.strength;
      const float gloom =
          fw_mix (GLOOM * fw_max (fw_ramp (GLOOMY, lit),
                                  on_wall.values ? fw_ramp (IN_A_WALL, on_wall.values[i]) *
                                                       fw_ramp (SHADED_WALL, lit) :
                                                   0),
                  shadows.on_roofs.values[i], fw_ramp (BY_A_ROOF, on_roof.values[i]));
      /* A guide knows stones and posts, which are too small to keep the light off. */
      const float bulk = fw_labels_know_objects (labels) ? fw_square (contact.values[i]) : 1;
      const float sheltered = fw_max (ground * contact.values[i] *
                                          (FOOT_DARK + FOOT_IN_SHADOW * bulk * fw_saturate (cast)),
                                      ground * UNDERNEATH * under * under);

      photo->open.values[i] = 1 - kept * ground *
                                      fw_ramp (OCCLUDED, under + occlusion.pools.values[i] +
                                                             FOOT_SHADE * contact.values[i]);
      shade.values[i] =
          fw_mix (gloom,
                  fw_min (cast + FOOT_SHADE * contact.values[i] + occlusion.pools.values[i], 1),
                  ground);
      for (int c = 0; c < 3; c++)
        photo->light[c].values[i] = day.strength * day.tint[c] * fw_square (1 - sheltered) *
                                    (1 - SHADE_LIGHT[c] * fw_square (fw_max (shade.values[i], 0)));
      if (fw_labels_know_objects (labels))
        {
          const float moved = TO_LIGHT * ground * fw_square (fw_max (shade.values[i], 0));

          for (int c = 0; c < 3; c++)
            photo->light[c].values[i] *= 1 - moved * TONE_AS_LIGHT[c];
          shade.values[i] -= moved;
        }
      shade.values[i] += FAR_SHADE * labels->far.values[i] + DUSK_SHADE * day.dusk;
    }
  if (fw_labels_know_objects (labels))
    fw_photo_take_surroundings (view, labels, occlusion.bases, photo);
  if (day.night > 0)
    fw_photo_light_by_lamps (view, labels, photo);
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
  /* A shadow takes nothing from the fog before it. */
  for (int i = 0; photo->day.veil > 0 && i < view->size; i++)
    photo->shadow.values[i] *=
        1 - fw_square (photo->day.veil / fw_max (view->luma.values[i], photo->day.veil));
  view->kernels->add_scaled (photo->tone.values, fw_view_upsampled (view, photo->shade).values, -1,
                             fw_plane_size (photo->tone));
}
