/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow with a thickness, on pinned objects and on ledges. Each cell gets the level at which a cap
 * reaches it, so the level can change with no new analysis. */

#include "snow/photo/steps.h"

/* The levels at which caps start: on the best ledges, on roofs once those are white, and where deep
 * snow banks up against what stands in it. */
static const float LEDGE_LEVEL = 0.1f, ROOF_LEVEL = 0.21f, BANK_LEVEL = 0.48f, NEVER = 1.5f;
/* A face is white, and can carry a cap, this much level after the coverage formula reaches it. */
static const float WHITE_BY = 0.1f;
/* For each unit of level, a cap grows this many depths toward the snow, sideways and away. */
static const float RISE = 2.4f, OVERHANG = 0.7f, DROOP = 1.1f;
/* A ledge's cap is this part of a roof's. */
static const float ON_LEDGE = 0.75f;
static const float DEEPEST = 60; /* fine cells */
/* Drawn scenes get this many times the depth that suits a photo. */
static const float BOLD = 1.8f;
static const float DOME = 12; /* coarse cells */
static const float CAP_TONE = 0.78f;
/* Lumps change a cap's size by this part at full roughness, but leave it the second at least. */
static const float LUMPS = 0.7f, THINNEST = 0.3f;
/* Known roofs have true outlines, and need fewer lumps to hide them. */
static const float ROOF_LUMPS = 0.35f;
/* A cap takes the distance of what is built within this many cells. */
static const float BEARER_REACH = 4;
/* A beam or a finial has this much sky within some cells, and its cap loses this part of its size.
 */
static const FwRamp SLENDER = { 0.3f, 0.55f };
static const float  AIR_WINDOW = 6, SLENDER_LOSS = 0.55f;
/* Ledges are blurred over TOP_WIDTH cells. The more of TAPER_WINDOW cells round it that tops fill,
 * the longer a top is. The shortest carries this part of a cap. */
static const float  TOP_WIDTH = 1.5f, TAPER_WINDOW = 11, SHORTEST_CAP = 0.35f;
static const FwRamp BY_A_LEDGE = { 0.02f, 0.1f }, LONG = { 0.08f, 0.18f };
/* A cap grows this much less over leaves and walls, so that boughs and dormers still show. */
static const float OVER_LEAVES = 0.45f, OVER_WALLS = 0.25f;
/* How far the snow on a roof is lit as the face under it. */
static const float FACETS = 0.55f;
/* A building whose windows crowd together is far off, and its caps lose this part of their size.
 * That goes by its roughness over some cells, and its height above the horizon. */
static const float  CROWDED_LOSS = 0.55f, CROWD_WINDOW = 7;
static const FwRamp CROWDED = { 0.035f, 0.07f }, ALOFT = { 0, 0.15f };
/* Caps within this many depths of a roof are as thick as its own. */
static const float  ROOF_REACH = 0.6f;
static const FwRamp BY_A_ROOF = { 0, 0.1f };
/* At the horizon caps have this part of their size. */
static const float  AT_HORIZON = 0.7f;
static const FwRamp OFF_HORIZON = { 0, 0.25f };
/* Snow banks up inside the ground, some cells from the sky, and below the horizon. */
static const float  BANK_MARGIN = 4;
static const FwRamp IN_GROUND = { 0.55f, 0.75f }, OFF_SKY = { 0.02f, 0 }, BANK_NEAR = { 0, 0.12f },
                    OFF_GROUND = { 0.2f, 0.03f };
/* A cap's edge is rounded over this many depths, and its underside loses this much tone. */
static const float RIM = 0.42f, UNDERSIDE = 0.3f;
/* The levels of the cells that are shaded as a cap's body, take its tone, and are rounded. */
static const FwRamp BODY = { 0.7f, 0.35f }, TONED = { 1.1f, 0.7f }, ROUNDED = { 1.2f, 0.8f };
/* The strength of the shadow under a cap, less the part that a cap below takes back. */
static const float SHADOW = 1.5f, SHADOW_RELIEF = 0.5f, FAINTEST_SHADOW = 0.01f;
/* How crisp a cap's edge is: for each pixel of depth, and at least. The caps of known things are
 * often thinner, and lose a part of that where a fine cell is so few pixels wide, lest they alias.
 */
static const float  SHARPNESS = 1.7f, LEAST_SHARPNESS = 12, KNOWN_SOFTER = 0.4f;
static const FwRamp SMALL_CELLS = { 2, 0.8f };
/* Blurs, in cells, that take the steps out of a roof's outline and a cap's. */
static const float  ROOF_BLUR = 1.2f, CAP_BLUR = 0.75f;
static const FwRamp ON_ROOF = { 0.35f, 0.55f };

static float
growth (float toward)
{
  return toward > 0 ? fw_mix (OVERHANG, RISE, toward) : fw_mix (OVERHANG, DROOP, -toward);
}

/* One sweep of a chamfer distance transform, down the plane if @way is 1 and up it if -1. A step
 * costs @slowness over the growth in its direction. */
static void
sweep (FwPlane cap, FwPlane slowness, FwDirection d, int way)
{
  const int   width = cap.width;
  const float along = 1 / growth ((float) -way * d.y);
  const float right = 1 / growth (d.x), left = 1 / growth (-d.x);
  const float down_right = fw_length (along, right), down_left = fw_length (along, left);

  for (int k = 0, y = way > 0 ? 0 : cap.height - 1; k < cap.height; k++, y += way)
    {
      float *restrict row = cap.values + y * width;
      const float *slow = slowness.values + y * width;

      if (k > 0)
        {
          const float *last = row - way * width;

          for (int x = 0; x < width; x++)
            row[x] = fw_min (row[x], last[x] + along * slow[x]);
          for (int x = 1; x < width; x++)
            row[x] = fw_min (row[x], last[x - 1] + down_right * slow[x]);
          for (int x = 0; x < width - 1; x++)
            row[x] = fw_min (row[x], last[x + 1] + down_left * slow[x]);
        }
      for (int x = 1; x < width && way > 0; x++)
        row[x] = fw_min (row[x], row[x - 1] + right * slow[x]);
      for (int x = width - 2; x >= 0 && way < 0; x--)
        row[x] = fw_min (row[x], row[x + 1] + left * slow[x]);
    }
}

/* The size of a cap in each coarse cell, against the depth, going by its place in the picture. */
static FwPlane
guess_sizes (const FwView *view, const FwLabels *labels, float depth)
{
  const FwPlane sizes = fw_view_blurred (view, labels->roofs, ROOF_REACH * depth);
  const FwPlane busy = fw_view_blurred (view, view->rough, CROWD_WINDOW);

  for (int i = 0; i < view->size; i++)
    {
      const float above = labels->horizon - fw_view_down (view, i);
      const float crowded = fw_ramp (CROWDED, busy.values[i]) * (1 - labels->natural.values[i]) *
                            fw_ramp (ALOFT, above);

      sizes.values[i] = fw_mix (ON_LEDGE * (1 - CROWDED_LOSS * crowded), 1,
                                fw_ramp (BY_A_ROOF, sizes.values[i])) *
                        fw_mix (AT_HORIZON, 1, fw_ramp (OFF_HORIZON, fabsf (above)));
    }
  return sizes;
}

/* The same by the distance and the bulk of the thing that carries it. It is 0 on a figure. */
static FwPlane
measure_sizes (const FwView *view, const FwLabels *labels)
{
  const FwPlane things = fw_plane_copy (labels->walls, view->analysis->scratch);

  view->kernels->add_scaled (things.values, labels->roofs.values, 1, view->size);

  const FwPlane sizes = fw_normalized_blur (labels->distance, things, BEARER_REACH, view->kernels,
                                            view->analysis->scratch);
  const FwPlane airy = fw_normalized_blur (fw_view_blurred (view, labels->sky, AIR_WINDOW), things,
                                           BEARER_REACH, view->kernels, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    sizes.values[i] = labels->figures.values[i] > 0.5f && labels->pinned.values[i] == 0 ?
                          0 :
                          fw_photo_perspective (sizes.values[i]) *
                              (1 - SLENDER_LOSS * fw_ramp (SLENDER, airy.values[i])) *
                              (1 - OVER_LEAVES * labels->natural.values[i] -
                               OVER_WALLS * labels->walls.values[i]);
  return sizes;
}

/* The level that it takes a cap to grow by one cell: more far away, and in the dips between lumps.
 */
static FwPlane
find_slowness (const FwView *view, const FwLabels *labels, float depth)
{
  const FwSnowParams *params = view->analysis->params;
  const FwPlane       slowness = fw_view_plane (view, view->analysis->scratch);
  const bool          is_known = fw_labels_know_objects (labels);
  const FwPlane sizes = is_known ? measure_sizes (view, labels) : guess_sizes (view, labels, depth);
  const FwNoise lumps = fw_noise ((uint32_t) params->seed + FW_SEED_LUMPS,
                                  (FwVector) { depth + 2, depth + 2 }, (FwVector) { 0, 0 });

  view->kernels->add_noise (&lumps, (FwRect) { 0, 0, view->width, view->height },
                            (is_known ? ROOF_LUMPS : LUMPS) * (float) params->roughness,
                            slowness.values);
  for (int i = 0; i < view->size; i++)
    slowness.values[i] =
        (labels->pinned.values[i] < 0 && labels->sky.values[i] == 0) || sizes.values[i] == 0 ||
                fw_labels_is_swept (labels, i) ?
            NEVER :
            1 / (depth * sizes.values[i] * fw_max (1 + slowness.values[i], THINNEST));
  return fw_view_upsampled (view, slowness);
}

/* 0 to 1: the ground that is near and smooth enough for its snow to rise. */
static FwPlane
find_banks (const FwView *view, const FwLabels *labels)
{
  const FwPlane banks = fw_view_blurred (view, labels->sky, BANK_MARGIN);
  const FwPlane inner = fw_view_blurred (view, labels->ground, 1);

  for (int i = 0; i < view->size; i++)
    banks.values[i] = fw_ramp (IN_GROUND, inner.values[i]) * fw_ramp (OFF_SKY, banks.values[i]) *
                      (1 - labels->rugged.values[i]) * fw_labels_focus (labels, i) *
                      ! fw_labels_is_swept (labels, i) *
                      fw_ramp (BANK_NEAR, fw_view_down (view, i) - labels->horizon);
  return banks;
}

/* 0 on the ground and its banks, which have no rim, and 1 elsewhere. */
static FwPlane
find_apart (const FwView *view, const FwLabels *labels)
{
  const FwPlane apart = fw_view_blurred (view, labels->ground, BANK_MARGIN);

  for (int i = 0; i < view->size; i++)
    apart.values[i] = fw_max (fw_ramp (OFF_GROUND, apart.values[i]), labels->roofs.values[i]);
  return apart;
}

/* Fills in @relief, and lets the caps shade what lies beneath. */
static void
shape_caps (const FwView *view, const FwLabels *labels, float depth, FwCapRelief relief,
            FwPhoto *photo)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane body = fw_plane_new (photo->cap, scratch);
  const FwPlane dx = relief.dx, dy = relief.dy;
  const FwPlane apart = fw_view_upsampled (view, find_apart (view, labels));
  const float   rim = fw_max (RIM * depth, 1);

  for (int i = 0; i < fw_plane_size (body); i++)
    body.values[i] = fw_ramp (BODY, photo->cap.values[i]) * apart.values[i];
  fw_view_blur (view, body, rim);
  fw_plane_add_gradient (body, 2 * rim, dx, dy);
  /* A roof's faces turn away like its outline. */
  fw_plane_add_gradient (fw_view_upsampled (view, fw_view_blurred (view, labels->roofs, DOME)),
                         2 * DOME, dx, dy);
  if (fw_labels_know_objects (labels))
    {
      const FwPlane facets = fw_normalized_blur (labels->normal[0], labels->roofs, 1.5f,
                                                 view->kernels, scratch);

      for (int i = 0; i < view->size; i++)
        facets.values[i] *= labels->roofs.values[i];
      view->kernels->add_scaled (dx.values, fw_view_upsampled (view, facets).values, -FACETS,
                                 fw_plane_size (dx));
    }
  for (int y = 0, i = 0; y < view->height; y++)
    for (int x = 0; x < view->width; x++, i++)
      photo->shadow.values[i] =
          fw_saturate (-FAINTEST_SHADOW +
                       SHADOW *
                           (fw_plane_at (body, 2 * x, 2 * y - (int) (2 * rim)) -
                            SHADOW_RELIEF * fw_plane_at (body, 2 * x, 2 * y + (int) (2 * rim)))) *
          (1 - fw_plane_at (labels->fine_bare, 2 * x, 2 * y));
}

/* On the fine grid: @roofs where @mask, whose values may be NULL, is @wanted. */
static FwPlane
smooth_roofs (const FwView *view, FwPlane roofs, FwPlane mask, float wanted)
{
  const FwPlane chosen = fw_plane_copy (roofs, view->analysis->scratch);

  for (int i = 0; mask.values && i < view->size; i++)
    chosen.values[i] *= mask.values[i] == wanted;
  return fw_view_upsampled (view, fw_view_blurred (view, chosen, ROOF_BLUR));
}

/* They grow as the others do, but however deep the snow, only until they fill the brush. */
static void
add_brushed_caps (const FwView *view, const FwLabels *labels, FwPlane slowness, FwPlane cap)
{
  const FwDirection d = fw_snow_direction (view->analysis->params);
  const FwPlane     own = smooth_roofs (view, labels->roofs, labels->brushed, 1),
                room = fw_view_upsampled (view, labels->room);

  for (int i = 0; i < fw_plane_size (own); i++)
    own.values[i] = fw_mix (NEVER, ROOF_LEVEL, fw_ramp (ON_ROOF, own.values[i]));
  sweep (own, slowness, d, 1);
  sweep (own, slowness, d, -1);
  for (int i = 0; i < fw_plane_size (own); i++)
    cap.values[i] = fw_min (cap.values[i], fw_mix (NEVER, own.values[i], room.values[i]));
}

/* A cap as deep as it is long would be a snowball. So it thins on a short top, and toward the ends
 * of a long one. */
static FwPlane
tapered (const FwView *view, const FwLabels *labels, FwPlane slowness)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  slower = fw_plane_reserve (slowness, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  tops = fw_view_blurred (view, fw_plane_downsampled (labels->ledges, scratch),
                                         TOP_WIDTH);

  for (int i = 0; i < view->size; i++)
    tops.values[i] = fw_max (fw_ramp (BY_A_LEDGE, tops.values[i]),
                             labels->unbrushed_roofs.values[i]);
  fw_view_blur (view, tops, TAPER_WINDOW);
  for (int i = 0; i < view->size; i++)
    tops.values[i] = fw_mix (fw_mix (SHORTEST_CAP, 1, fw_ramp (LONG, tops.values[i])), 1,
                             labels->seen_ground.values[i]);

  const FwPlane sizes = fw_view_upsampled (view, tops);

  for (int i = 0; i < fw_plane_size (slowness); i++)
    slower.values[i] = slowness.values[i] / sizes.values[i];
  fw_arena_release (scratch, mark);
  return slower;
}

static void
grow_caps (const FwView *view, const FwLabels *labels, float depth, FwPlane cap)
{
  FwArena          *scratch = view->analysis->scratch;
  const FwDirection d = fw_snow_direction (view->analysis->params);
  const FwBlock    *mark = scratch->last;
  const FwPlane     ledges = labels->ledges;
  const FwPlane     on_roof = smooth_roofs (view, labels->unbrushed_roofs, labels->swept, 0);
  const FwPlane     banks = fw_view_upsampled (view, find_banks (view, labels));
  const FwPlane     slowness = find_slowness (view, labels, depth);
  const FwPlane     facing = fw_labels_know_objects (labels) ?
                                 fw_view_upsampled (view, fw_photo_find_facing (view, labels)) :
                                 (FwPlane) { 0 };

  for (int i = 0; i < fw_plane_size (cap); i++)
    {
      const float covered = facing.values ? (1 - facing.values[i]) / 2 + WHITE_BY : 0;
      const float ledge = ledges.values[i] > 0 ? fw_mix (1, LEDGE_LEVEL, sqrtf (ledges.values[i])) :
                                                 NEVER;
      const float roof = fw_mix (NEVER, fw_max (ROOF_LEVEL, covered),
                                 fw_ramp (ON_ROOF, on_roof.values[i]));
      const float bank = fw_mix (NEVER, fw_max (BANK_LEVEL, covered),
                                 banks.values[i] * labels->fine_blanket.values[i]);

      cap.values[i] = fw_min (fw_min (ledge, roof), bank);
    }

  const FwPlane own = fw_labels_know_objects (labels) ? tapered (view, labels, slowness) : slowness;

  sweep (cap, own, d, 1);
  sweep (cap, own, d, -1);
  if (labels->brushed.values)
    add_brushed_caps (view, labels, slowness, cap);
  fw_arena_release (scratch, mark);
}

FwCapRelief
fw_photo_raise_caps (const FwView *view, const FwLabels *labels, FwPhoto *photo)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane cap = fw_plane_reserve (view->fine_luma, view->analysis->lasting);
  const float   cell = (float) photo->box.width / (float) cap.width;
  const bool    is_bold = view->is_drawn && view->analysis->params->depth < 0;
  const float   depth = fw_min (is_bold ? fw_max (BOLD * view->analysis->depth, 4) / cell :
                                          view->analysis->depth / cell,
                              DEEPEST);

  for (int i = 0; i < fw_plane_size (cap); i++)
    cap.values[i] = NEVER;
  photo->cap = cap;
  photo->shadow = fw_view_plane (view, view->analysis->lasting);
  photo->cap_sharpness =
      fw_max (SHARPNESS * depth * fw_min (cell, 2), LEAST_SHARPNESS) *
      (1 - KNOWN_SOFTER * fw_labels_know_objects (labels) * fw_ramp (SMALL_CELLS, cell));
  if (depth < 0.1f)
    return (FwCapRelief) { 0 };

  const FwCapRelief relief = { fw_plane_new (cap, scratch), fw_plane_new (cap, scratch) };
  const FwBlock    *mark = scratch->last;

  grow_caps (view, labels, depth, cap);
  fw_view_blur (view, cap, CAP_BLUR);
  shape_caps (view, labels, depth, relief, photo);
  fw_arena_release (scratch, mark);
  return relief;
}

void
fw_photo_round_caps (const FwLabels *labels, FwCapRelief relief, FwPhoto *photo)
{
  const FwPlane dx = relief.dx, dy = relief.dy;

  for (int i = 0; i < fw_plane_size (dx); i++)
    {
      const float share = fw_ramp (TONED, photo->cap.values[i]) *
                          (1 - labels->fine_blanket.values[i]);
      const float rounded = fw_ramp (ROUNDED, photo->cap.values[i]);

      photo->tone.values[i] = fw_mix (photo->tone.values[i], CAP_TONE, share) +
                              UNDERSIDE * rounded * fw_min (dy.values[i], 0);
      photo->slope[0].values[i] = photo->slope[0].values[i] * (1 - share) - rounded * dx.values[i];
      photo->slope[1].values[i] = photo->slope[1].values[i] * (1 - share) + rounded * dy.values[i];
    }
}
