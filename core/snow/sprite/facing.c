/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Taken at its word, the formula whitens every upright face at once, half-way up the level, and
 * from above it whitens everything. Real snow slides off walls and gathers in hollows. So unless a
 * map is to be used as it is, upright faces count as leaning away from the snow, and as the snow
 * comes more from the viewer, a place counts by how low it lies. */

#include "snow/sprite/facing.h"

/* n.d of an upright face and of an underside. Both are still covered at level 1. */
static const float LEE = -0.64f, UNDERSIDE = -0.7f;
/* A face whose normal points up by less than this is still a wall. */
static const float SHAPE_WALL = 0.3f, TEXTURE_WALL = 0.12f;
/* Not covered at any level. */
static const float PINNED_BARE = -3;

/* How much a texture's hollows count for where the snow comes from the side. */
static const float LODGING = 0.25f;

/* A place stands out from the lee only as far as its surroundings of this size, in features, do:
 * beyond a floor, and times a gain. That leaves ledges and removes specks. */
static const float SPECK_SIZE = 0.45f, SPECK_FLOOR = 0.1f, SPECK_GAIN = 3;

/* Snow lies in patches of this size, in features, and this much ahead of or behind the rest. */
static const float PATCH_SIZE = 2.5f, PATCHINESS = 0.2f;
/* They fade in this fast with n.d, from nothing on an underside. */
static const float PATCH_ONSET = 2;

/* From the side, hollows of a lower rank than this shed snow, and the rest gain some. */
static const float LODGES_FROM = 0.65f;
/* From above, the deepest hollow has this n.d. The more linear the rise to it, the sooner the
 * stones between the joints are covered. */
static const float DEEPEST = 1.15f, LINEARITY = 0.25f;
/* In game art, a place with anything at these distances above it, in features, is in the lee. */
static const float ROOFS[] = { 1.2f, 2, 3, 4 };

static void
gather_in_hollows (const FwHollows *hollows, float from_above, float from_side, FwPlane facing)
{
  for (int i = 0; i < fw_plane_size (facing); i++)
    {
      const float rank = hollows->rank.values[i];
      const float lodged = facing.values[i] + 2 * LODGING * from_side * (rank - LODGES_FROM) *
                                                  fw_saturate (facing.values[i] - UNDERSIDE);

      facing.values[i] = fw_mix (lodged,
                                 fw_mix (UNDERSIDE, DEEPEST, rank * fw_mix (rank, 1, LINEARITY)),
                                 from_above);
    }
}

static void
drop_specks (const FwProxy *proxy, float freedom, FwPlane facing)
{
  const FwBlock *mark = proxy->analysis->scratch->last;
  const FwPlane  around = fw_proxy_blurred (proxy, facing, SPECK_SIZE * proxy->scale);

  for (int i = 0; i < fw_plane_size (facing); i++)
    facing.values[i] =
        fw_mix (facing.values[i],
                fw_min (facing.values[i],
                        LEE + SPECK_GAIN * fw_max (around.values[i] - LEE - SPECK_FLOOR, 0)),
                freedom);
  fw_arena_release (proxy->analysis->scratch, mark);
}

static void
add_patches (const FwProxy *proxy, float amount, FwPlane facing)
{
  const FwBlock *mark = proxy->analysis->scratch->last;
  const FwPlane  patches = fw_proxy_plane (proxy);

  fw_proxy_add_noise (proxy, FW_SEED_PATCHES, PATCH_SIZE, amount, patches);
  /* They fade out toward the lee, where they would be stains on a clean face. */
  for (int i = 0; i < fw_plane_size (facing); i++)
    facing.values[i] += patches.values[i] *
                        fw_clamp (PATCH_ONSET * (facing.values[i] - UNDERSIDE), 0, 1);
  fw_arena_release (proxy->analysis->scratch, mark);
}

static void
shelter (const FwProxy *proxy, FwPlane facing)
{
  const FwBlock *mark = proxy->analysis->scratch->last;
  const FwPlane  roofs = fw_proxy_plane (proxy);

  for (int i = 0; i < FW_LENGTH (ROOFS); i++)
    fw_plane_add_shifted (proxy->alpha, -ROOFS[i] * proxy->scale * proxy->fall.x,
                          -ROOFS[i] * proxy->scale * proxy->fall.y, 1, roofs);
  for (int i = 0; i < fw_plane_size (facing); i++)
    facing.values[i] = fw_mix (facing.values[i], fw_min (facing.values[i], LEE),
                               fw_saturate (roofs.values[i]));
  fw_arena_release (proxy->analysis->scratch, mark);
}

static void
obey_pins (const FwProxy *proxy, FwPlane facing)
{
  for (int i = 0; i < fw_plane_size (facing); i++)
    {
      const float pin = proxy->pins.values[i];

      facing.values[i] = fw_mix (facing.values[i], pin > 0 ? 1 : PINNED_BARE, fabsf (pin));
    }
}

FwPlane
fw_facing_find (const FwProxy *proxy, FwNormals normals, const FwHollows *hollows)
{
  const FwSnowParams *params = proxy->analysis->params;
  const bool          is_shape = proxy->kind.surface == FW_SURFACE_SHAPE;
  const FwDirection   d = fw_snow_direction (params);
  const float         freedom = is_shape ? 1 : fw_normals_freedom (params);
  const float         sideways = fw_length (d.x, d.y);
  const float         wall = is_shape ? SHAPE_WALL : TEXTURE_WALL;
  const FwPlane       facing = fw_plane_new (proxy->alpha, proxy->results);

  for (int i = 0; i < fw_plane_size (facing); i++)
    {
      const float x = normals.x.values[i], y = normals.y.values[i];
      const float up = -(x * proxy->fall.x + y * proxy->fall.y);
      const float leaning = up > wall ? fw_mix (LEE, 1, (up - wall) / (1 - wall)) :
                                        fw_mix (UNDERSIDE, LEE, (up + 1) / (wall + 1));

      facing.values[i] = fw_facing_of (x, y, d) + sideways * freedom * (leaning - up);
    }
  if (freedom > 0 && d.z >= 0)
    drop_specks (proxy, freedom, facing);
  if (hollows->relief > 0)
    gather_in_hollows (hollows, freedom * hollows->relief * fw_square (fw_max (d.z, 0)),
                       freedom * hollows->relief * sideways, facing);
  if (proxy->kind.is_game_art)
    shelter (proxy, facing);
  if (params->roughness > 0)
    add_patches (proxy, PATCHINESS * (float) params->roughness, facing);
  if (proxy->pins.values)
    obey_pins (proxy, facing);
  return facing;
}
