/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The snow under the brushes. Only on a built thing has it an outline of its own. Elsewhere it
 * thickens or thins through a brush's rim, so that the leaves or the grass draw its edge. */

#include "snow/photo/steps.h"

/* An n.d that no level reaches. */
static const float SWEPT = -6;
/* One in which neither the wind nor a texture opens holes. Frost gets it at this pressure, which is
 * short of a brush's middle since the fine grid blurs that. */
static const float LADEN = 1.4f, FULL_PRESSURE = 0.85f;
/* The n.d that frost loses and gains steadily across a rim, and that the ground loses. */
static const float THINNING = 1.25f, THICKENING = 0.8f, THAW = 0.75f;
/* However wide the brush, the ground thaws by the share that is swept of so many cells round it. */
static const FwRamp THAWING = { 0.55f, 0.97f };
static const float  THAW_WIDTH = 6;
/* In the thaw, the ground's texture counts this much more, against its mean over some cells, and
 * the drifts' slope this much. */
static const float GRIT = 1.6f, GRIT_WINDOW = 30, PATCHES = 2.5f;
/* A bank is so many cells wide. It loses tone toward its foot and where it faces the viewer. */
static const float BANK_WIDTH = 3, BANK_FOOT = 0.2f, BANK_FACE = 0.42f, BANK_SLOPE = 0.35f;
/* Laden boughs keep this part of their tone, and gain the second. */
static const float BOUGH_TONE = 0.6f, LADEN_TONE = 0.41f;
/* A gap between them has this n.d, and loses this much light. One in rock loses less. */
static const FwRamp A_GAP = { 0.15f, -0.55f };
static const float  GAP_SHADE = 0.68f, CRACK_SHADE = 0.2f;
/* The size of a pillow of brushed snow, and its height at full roughness, in fine cells. */
static const FwVector PILLOW = { 26, 17 };
static const float    PILLOW_HEIGHT = 3.6f;
/* A crease between them loses at most this much tone, since the underside loses more. */
static const float DEEPEST_CREASE = 0.12f;
/* Pillows lie BY_THE_RIM, by the stroke's share over some cells. A wide stroke is a roof's blanket.
 */
static const FwRamp BY_THE_RIM = { 0.92f, 0.6f };
static const float  PILLOW_REACH = 8;

static FwPlane
pressure_on (const FwView *view, const FwLabels *labels, FwPlane region)
{
  const FwPlane pressure = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    pressure.values[i] = region.values[i] * labels->pressure.values[i];
  return pressure;
}

/* Stays near 0 until the @pressure is nearly 1. */
static float
late (float pressure)
{
  return fw_square (fw_square (pressure * pressure));
}

/* The gaps between leaves fill too, and show only as shade. */
static void
thicken_frost (const FwView *view, const FwLabels *labels, FwPlane laden, FwPhoto *photo)
{
  const FwPlane facing = fw_plane_downsampled (photo->on_things, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float shade = fw_mix (CRACK_SHADE, GAP_SHADE, view->green.values[i]) *
                          fw_ramp (A_GAP, facing.values[i]) * labels->natural.values[i] *
                          (1 - labels->pale.values[i]);

      for (int c = 0; c < 3; c++)
        photo->light[c].values[i] *= 1 - shade * laden.values[i];
    }

  const FwPlane pressure = fw_view_upsampled (view, laden);
  const FwPlane brushed = fw_view_upsampled (view, pressure_on (view, labels, labels->brushed));

  for (int i = 0; i < fw_plane_size (pressure); i++)
    {
      const float in = pressure.values[i], tone = photo->tone.values[i];
      const float things = photo->on_things.values[i] + THICKENING * in;

      photo->on_things.values[i] = fw_mix (things, fw_max (things, LADEN),
                                           late (fw_min (brushed.values[i] / FULL_PRESSURE, 1)));
      photo->tone.values[i] = fw_mix (tone, BOUGH_TONE * tone + LADEN_TONE, in);
    }
}

static void
thin_frost (const FwView *view, FwPlane swept, FwPhoto *photo)
{
  const FwPlane pressure = fw_view_upsampled (view, swept);

  for (int i = 0; i < fw_plane_size (pressure); i++)
    photo->on_things.values[i] = fw_mix (photo->on_things.values[i] - THINNING * pressure.values[i],
                                         SWEPT, late (pressure.values[i]));
}

static void
thaw_ground (const FwView *view, const FwLabels *labels, FwPlane swept, FwPhoto *photo)
{
  const FwPlane inner = fw_view_blurred (view, labels->swept, THAW_WIDTH);

  for (int i = 0; i < view->size; i++)
    {
      inner.values[i] = fw_max (swept.values[i],
                                labels->swept.values[i] * fw_ramp (THAWING, inner.values[i]));
      if (photo->patchy.values)
        photo->patchy.values[i] *= 1 - swept.values[i];
      /* What is dug out withers only if it is green, for it may be a toy or a bloom. */
      if (labels->swept.values[i] > 0)
        photo->plants.values[i] = fw_max (labels->natural.values[i],
                                          labels->unbrushed_blanket.values[i]) *
                                  fw_mix (1, view->green.values[i], inner.values[i]);
    }

  const FwPlane thaw = fw_view_upsampled (view, inner);
  const FwPlane even = fw_view_blurred (view, photo->on_ground, GRIT_WINDOW);
  /* A crumb that gained n.d would become a patch of its own. */
  const float most = photo->patchy.values ? 0 : INFINITY;

  for (int i = 0; i < fw_plane_size (thaw); i++)
    {
      const float ground = photo->on_ground.values[i];
      const float uneven = GRIT * (ground - even.values[i]) + PATCHES * photo->slope[0].values[i];

      photo->on_ground.values[i] =
          fw_mix (ground + sqrtf (thaw.values[i]) * fw_min (uneven - THAW, most), SWEPT,
                  fw_square (late (thaw.values[i])));
    }
}

/* The blanket has a depth, which shows where it was cut. */
static void
round_banks (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwPlane cut = fw_view_upsampled (view, fw_view_blurred (view, labels->swept, BANK_WIDTH));
  const FwPlane dx = fw_plane_new (cut, view->analysis->scratch),
                dy = fw_plane_new (cut, view->analysis->scratch);

  fw_plane_add_gradient (cut, 4 * BANK_WIDTH, dx, dy);
  for (int i = 0; i < fw_plane_size (cut); i++)
    {
      const float lying = labels->fine_blanket.values[i];

      photo->tone.values[i] -= lying *
                               (BANK_FOOT * cut.values[i] + BANK_FACE * fw_max (dy.values[i], 0));
      photo->slope[0].values[i] += lying * BANK_SLOPE * dx.values[i];
    }
}

/* A narrow stroke on a thing has no shape but the brush's, and would look piped on. */
static void
heap_in_pillows (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena            *scratch = view->analysis->scratch;
  const FwSnowParams *params = view->analysis->params;
  const FwPlane       heaped = fw_view_plane (view, scratch);
  const FwPlane       height = fw_plane_new (photo->tone, scratch);
  const FwPlane       dx = fw_plane_new (height, scratch), dy = fw_plane_new (height, scratch);
  const FwNoise       noise = fw_noise ((uint32_t) params->seed + FW_SEED_CLUMPS, PILLOW,
                                        (FwVector) { 0, 0 });

  for (int i = 0; i < view->size; i++)
    heaped.values[i] = labels->brushed.values[i] * labels->roofs.values[i] *
                       (1 - labels->unbrushed_roofs.values[i]);

  const FwPlane inside = fw_view_blurred (view, heaped, PILLOW_REACH);

  for (int i = 0; i < view->size; i++)
    heaped.values[i] *= fw_ramp (BY_THE_RIM, inside.values[i]);
  view->kernels->add_noise (&noise, (FwRect) { 0, 0, height.width, height.height }, 1,
                            height.values);
  for (int i = 0; i < fw_plane_size (height); i++)
    height.values[i] = fw_noise_billow (height.values[i]);
  fw_plane_add_gradient (fw_plane_softened (height, scratch),
                         PILLOW_HEIGHT * (float) params->roughness, dx, dy);

  const FwPlane share = fw_view_upsampled (view, heaped);

  for (int i = 0; i < fw_plane_size (share); i++)
    {
      photo->tone.values[i] += share.values[i] * fw_max (dy.values[i], -DEEPEST_CREASE);
      photo->slope[0].values[i] -= share.values[i] * dx.values[i] / 2;
    }
}

void
fw_photo_obey_strokes (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  brushed = fw_view_upsampled (view, labels->brushed);
  const FwPlane  swept = pressure_on (view, labels, labels->swept);

  thicken_frost (view, labels, pressure_on (view, labels, labels->laden), photo);
  thin_frost (view, swept, photo);
  thaw_ground (view, labels, swept, photo);
  round_banks (view, labels, photo);
  heap_in_pillows (view, labels, photo);
  for (int i = 0; i < fw_plane_size (brushed); i++)
    photo->on_ground.values[i] = fw_mix (photo->on_ground.values[i], 1, brushed.values[i]);
  for (int i = 0; i < fw_plane_size (photo->openwork); i++)
    photo->openwork.values[i] *= 1 - brushed.values[i];
  fw_arena_release (scratch, mark);
}
