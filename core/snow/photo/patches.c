/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Thin snow on known ground lies in patches, which shrink and flatten with distance. It stays on
 * grass and soil when paving is already clear, so paths show. */

#include <string.h>

#include "snow/photo/steps.h"

/* The widths of patches in camera heights, and their n.d at the usual roughness. Smooth snow keeps
 * a part of that. */
static const float WIDTHS[] = { 3.1f, 1.1f, 0.41f, 0.15f, 0.055f };
static const float AMOUNTS[] = { 0.135f, 0.18f, 0.15f, 0.105f, 0.07f }, WHEN_SMOOTH = 0.3f;
/* A patch shows once it is this many fine cells high. */
static const FwRamp RESOLVED = { 1, 3 };
/* Keeps patches at the horizon from shrinking to nothing, as a part of the picture's size. */
static const float FARTHEST = 0.06f;
/* The n.d that tufted ground and paving lose, and that their textures give. Most of what passes for
 * texture on paving is noise. */
static const float TUFTS_LOSS = 0.02f, PAVING_LOSS = 0.14f;
static const float TUFTS_TEXTURE = 0.11f, PAVING_TEXTURE = 0.028f;
/* Tufts are averaged over this many cells. */
static const float TUFT_WINDOW = 6;
/* The default level closes a gap with this n.d. Gaps are no deeper until the snow comes at such a
 * slant that the ground's own n.d is the second. Then they deepen this many times as fast. */
static const float CLOSED = 0.4f, SLANT = 0.5f, DEEPENING = 1.6f;
/* Snow stays in the shade, and goes first between drifts: the n.d for each unit of their tone. */
static const float IN_SHADE = 0.55f, IN_HOLLOWS = 0.3f;

/* Adds a row of patches that lies so many cells @below the horizon. */
static void
draw_row (const FwView *view, float below, float *row)
{
  const FwSnowParams *params = view->analysis->params;
  const int           width = view->fine_luma.width;
  const float         focal = sqrtf ((float) fw_plane_size (view->fine_luma));
  const float         camera_height = FARTHEST * focal + below;
  const float         roughness = fw_mix (WHEN_SMOOTH, 1, 2 * (float) params->roughness);

  for (int k = 0; k < FW_LENGTH (WIDTHS); k++)
    {
      const float wide = WIDTHS[k] * camera_height;
      const float amount = AMOUNTS[k] * fw_ramp (RESOLVED, wide * camera_height / focal);
      /* The kernel reads the noise at y = 1/2, which this puts at the row's distance. */
      const FwNoise noise = { .seed = (uint32_t) params->seed + FW_SEED_THAW + ((uint32_t) k << 20),
                              .frequency = { 1 / wide, 2 * focal / wide } };

      if (amount > 0)
        view->kernels->add_noise (&noise, (FwRect) { -width / 2, 0, width, 1 }, roughness * amount,
                                  row);
    }
}

static FwPlane
find_tufts (const FwView *view)
{
  const FwPlane tufts = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    tufts.values[i] = fw_max (fw_view_grass (view, i), fw_view_tufted (view, i));
  fw_smooth_edge_aware (tufts, &view->affinities, TUFT_WINDOW, view->analysis->scratch);
  return fw_view_upsampled (view, tufts);
}

void
fw_photo_lay_patches (const FwView *view, const FwLabels *labels, FwPlane facing, FwPlane texture,
                      FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;

  photo->patchy = fw_plane_softened (labels->seen_ground, view->analysis->lasting);
  for (int i = 0; i < view->size; i++)
    photo->patchy.values[i] = fw_saturate (2 * photo->patchy.values[i]);

  const FwPlane tufts = find_tufts (view), ground = fw_view_upsampled (view, photo->patchy);
  const float   top = fw_max (fw_view_row_of (view, photo->patchy, 0) - 0.01f, 0);
  float        *patches = fw_arena_new (scratch, float, ground.width);

  for (int y = (int) (top * (float) ground.height); y < ground.height; y++)
    {
      float *restrict on_ground = photo->on_ground.values + y * ground.width;

      memset (patches, 0, (size_t) ground.width * sizeof (float));
      draw_row (view, fw_max ((float) y - labels->horizon * (float) ground.height, 0), patches);
      for (int x = 0, i = y * ground.width; x < ground.width; x++, i++)
        {
          const float own = fw_mix (PAVING_TEXTURE * texture.values[i] - PAVING_LOSS,
                                    TUFTS_TEXTURE * texture.values[i] - TUFTS_LOSS,
                                    tufts.values[i]);
          const float least = CLOSED - DEEPENING * fw_max (SLANT - facing.values[i], 0);

          on_ground[x] = fw_mix (on_ground[x], fw_max (facing.values[i] + patches[x] + own, least),
                                 ground.values[i]);
        }
    }
  fw_arena_release (scratch, mark);
}

void
fw_photo_shape_patches (const FwView *view, FwPlane hollows, FwPhoto *photo)
{
  const FwBlock *mark = view->analysis->scratch->last;
  const FwPlane  kept = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    kept.values[i] = IN_SHADE * photo->shade.values[i] * photo->open.values[i] *
                     photo->patchy.values[i];

  const FwPlane gain = fw_view_upsampled (view, kept);

  for (int i = 0; i < fw_plane_size (gain); i++)
    {
      const float ground = photo->on_ground.values[i];
      const float shaped = fw_max (ground + gain.values[i] - IN_HOLLOWS * hollows.values[i],
                                   CLOSED);

      photo->on_ground.values[i] = ground >= CLOSED ? shaped : ground;
    }
  fw_arena_release (view->analysis->scratch, mark);
}
