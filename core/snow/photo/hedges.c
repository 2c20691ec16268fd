/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The blanket on hedges, shrubs and boulders. It lies in pillows that hide the leaves, rolls over
 * in a lip, and frays into the frost on their sides. */

#include "imgproc/histogram.h"
#include "snow/photo/steps.h"

/* A pillow's size and height in fine cells, and the lead of its top in n.d and in tone. */
static const FwVector PILLOW = { 22, 13 };
static const float    PILLOW_HEIGHT = 3, PILLOW_FACING = 0.4f, PILLOW_TONE = 0.2f;
/* The blanket adds this much n.d to a part of the frost's, of which no gap counts for less. */
static const float LIFT = 0.95f, FROST_PART = 0.8f, DEEPEST_GAP = -0.6f;
/* Above its plant, its body counts this n.d for the frost. */
static const float ALOFT = 0.3f;
/* It has this tone, and smooths away so much of the leaves' tone and relief; more in its body. */
static const float TONE = 0.86f, SMOOTHING = 0.62f, BODY_SMOOTHING = 0.2f;
/* It stands proud of its plant: to where that has this share within a cell, and then so many depths
 * further up. The depth counts up to DEEPEST coarse cells. */
static const FwRamp PROUD = { 0.1f, 0.45f };
static const float  RISE = 0.4f, DEEPEST = 30;
/* It has a BODY by its share, which the pillows and the frost move by these parts. */
static const FwRamp BODY = { 0.3f, 0.8f };
static const float  BY_PILLOWS = 0.6f, BY_FROST = 0.25f;
/* The body's edge is rounded over so many depths, and its creases over so many fine cells. */
static const float RIM = 0.45f, CREASE = 1.2f;
/* Where it turns down it loses tone, and the leaves below lose n.d. Where it turns up it gains
 * tone, and its FLANKS are lit by this part of their slope. */
static const float UNDERSIDE = 0.8f, SHELTER = 0.3f, UPPER_SIDE = 0.15f, FLANKS = 0.6f;

/* On the fine grid. */
typedef struct
{
  FwPlane shares, pillows, body;
  FwPlane dx, dy; /* the gradient of its thickness */
} Blanket;

/* The blanket's share of each coarse cell. */
static FwPlane
find_tops (const FwView *view, const FwLabels *labels, float depth)
{
  const FwPlane tops = fw_plane_copy (labels->natural, view->analysis->scratch);
  const float   falling = fw_max (fw_snow_direction (view->analysis->params).y, 0);

  for (int i = 0; i < view->size; i++)
    tops.values[i] *= labels->pinned.values[i] >= 0 || fw_labels_is_swept (labels, i);
  fw_view_blur (view, tops, 1);
  for (int i = 0; i < view->size; i++)
    tops.values[i] = falling * labels->mounds.values[i] * fw_ramp (PROUD, tops.values[i]) *
                     fw_labels_focus (labels, i);

  const FwPlane raised = fw_plane_copy (tops, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float rise = RISE * depth * fw_photo_perspective (labels->distance.values[i]);

      for (int k = 0, above = i - view->width; tops.values[i] > 0 && (float) k < rise && above >= 0;
           k++, above -= view->width)
        raised.values[above] = fw_max (raised.values[above],
                                       tops.values[i] * fw_min (rise - (float) k, 1));
    }
  return raised;
}

static Blanket
shape_blanket (const FwView *view, FwPlane tops, FwPlane frost, float depth)
{
  FwArena            *scratch = view->analysis->scratch;
  const FwSnowParams *params = view->analysis->params;
  const Blanket       blanket = { fw_view_upsampled (view, tops), fw_plane_new (frost, scratch),
                                  fw_plane_new (frost, scratch), fw_plane_new (frost, scratch),
                                  fw_plane_new (frost, scratch) };
  const FwNoise       noise = fw_noise ((uint32_t) params->seed + FW_SEED_CLUMPS, PILLOW,
                                        (FwVector) { 0, 0 });
  const float         roughness = 2 * (float) params->roughness, rim = fw_max (2 * RIM * depth, 1);
  float              *pillows = blanket.pillows.values;

  view->kernels->add_noise (&noise, (FwRect) { 0, 0, frost.width, frost.height }, 1, pillows);
  for (int i = 0; i < fw_plane_size (frost); i++)
    {
      pillows[i] = roughness * fw_noise_billow (pillows[i]);
      blanket.body.values[i] =
          fw_ramp (BODY, blanket.shares.values[i] * (1 + BY_PILLOWS * pillows[i] +
                                                     BY_FROST * fw_clamp (frost.values[i], -1, 1)));
    }

  const FwPlane thickness = fw_view_blurred (view, blanket.body, rim);

  for (int i = 0; i < fw_plane_size (frost); i++)
    thickness.values[i] *= 2 * rim + PILLOW_HEIGHT * pillows[i];
  fw_view_blur (view, thickness, CREASE);
  fw_plane_add_gradient (thickness, 1, blanket.dx, blanket.dy);
  return blanket;
}

static void
lay_blanket (const FwView *view, const FwLabels *labels, Blanket blanket, FwPhoto *photo)
{
  const FwPlane natural = fw_view_upsampled (view, labels->natural);

  for (int i = 0; i < fw_plane_size (blanket.shares); i++)
    {
      const float apart = 1 - labels->fine_blanket.values[i];
      const float body = apart * blanket.body.values[i];
      const float share = fw_max (apart * blanket.shares.values[i], body);
      const float under = apart * fw_max (-blanket.dy.values[i], 0);
      const float pillow = blanket.pillows.values[i], frost = photo->on_things.values[i];
      const float least = fw_mix (ALOFT, DEEPEST_GAP, fw_max (natural.values[i], 1 - body));

      photo->on_things.values[i] =
          fw_mix (frost, FROST_PART * fw_max (frost, least) + LIFT + PILLOW_FACING * pillow,
                  share) -
          SHELTER * under * (1 - body);
      photo->tone.values[i] = fw_mix (photo->tone.values[i], TONE + PILLOW_TONE * pillow,
                                      SMOOTHING * share + BODY_SMOOTHING * body) -
                              UNDERSIDE * under * fw_min (2 * share, 1) +
                              UPPER_SIDE * body * fw_max (blanket.dy.values[i], 0);
      photo->slope[0].values[i] = photo->slope[0].values[i] * (1 - SMOOTHING * share) -
                                  FLANKS * body * blanket.dx.values[i];
      photo->slope[1].values[i] *= 1 - SMOOTHING * share;
    }
}

void
fw_photo_blanket_hedges (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  const FwBlock *mark = view->analysis->scratch->last;
  const float    depth =
      fw_min (view->analysis->depth * (float) view->width / (float) photo->box.width, DEEPEST);
  const FwPlane tops = find_tops (view, labels, depth);

  for (int i = 0; i < view->size; i++)
    {
      photo->detail.values[i] *= 1 - SMOOTHING * tops.values[i];
      photo->haze.values[i] *= 1 - tops.values[i];
    }
  if (fw_plane_mean (tops) > 0)
    lay_blanket (view, labels, shape_blanket (view, tops, photo->on_things, depth), photo);
  fw_arena_release (view->analysis->scratch, mark);
}
