/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ground is what lies at the bottom of the picture, and all that is joined to it and like it.
 * Each cell weighs the evidence of its texture, place and color; the evidence is pooled within
 * edges; and the colors of the ground and of the rest are learned again from the outcome. */

#include "imgproc/flood.h"
#include "imgproc/histogram.h"
#include "snow/sources/rules/steps.h"

/* Replaces a region by how common each cell's color is in it. */
static void
backproject (const FwView *view, void *regions, int index)
{
  FwPlane *region = (FwPlane *) regions + index;

  *region = fw_histogram_backproject (&view->median, *region, view->analysis->scratch);
}

static void
add_color (const FwView *view, FwPlane sky, FwPlane ground, FwPlane rest, FwPlane evidence)
{
  FwPlane regions[] = { ground, rest };

  fw_view_run_together (view, FW_LENGTH (regions), backproject, regions);

  const FwPlane like = regions[0], unlike = regions[1];

  for (int i = 0; i < view->size; i++)
    evidence.values[i] += (1 - sky.values[i]) * GROUND_COLOR_WEIGHT *
                          (like.values[i] - unlike.values[i] - GROUND_COLOR_BIAS) /
                          (like.values[i] + unlike.values[i] + GROUND_COLOR_RARE);
}

static void
keep_joined (const FwView *view, FwPlane evidence, FwPlane sky, FwPlane ground, FwArena *scratch)
{
  const FwPlane costs = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      ground.values[i] = evidence.values[i] > 0 &&
                         fw_view_down (view, i) >
                             fw_mix (GROUND_SEED_ROW, GROUND_GREEN_SEED_ROW, view->green.values[i]);
      costs.values[i] = evidence.values[i] > 0 ? 0 : 1 / GROUND_BRIDGE;
    }
  fw_flood_region (ground, costs, scratch);
  for (int i = 0; i < view->size; i++)
    ground.values[i] = ground.values[i] > 0 && evidence.values[i] > 0 && sky.values[i] == 0;
}

static void
grow_from_bottom (const FwView *view, const FwLabels *labels, FwPlane structure, FwArena *scratch)
{
  const FwPlane sky = labels->sky, ground = labels->ground;
  const FwPlane pooled = fw_plane_copy (structure, scratch), rest = fw_view_plane (view, scratch);

  fw_smooth_edge_aware (pooled, &view->affinities, GROUND_POOL, scratch);
  for (int i = 0; i < view->size; i++)
    {
      ground.values[i] = fw_ramp (GROUND_SAMPLE, pooled.values[i]) *
                         fw_ramp (GROUND_SAMPLE_ROW, fw_view_down (view, i));
      rest.values[i] = fw_ramp (REST_SAMPLE, pooled.values[i]) * (1 - sky.values[i]);
    }
  for (int round = 0; round < GROUND_ROUNDS; round++)
    {
      const FwBlock *mark = scratch->last;
      const FwPlane  evidence = fw_plane_copy (structure, scratch);

      add_color (view, sky, ground, rest, evidence);
      fw_smooth_edge_aware (evidence, &view->affinities, GROUND_POOL, scratch);
      keep_joined (view, evidence, sky, ground, scratch);
      for (int i = 0; i < view->size; i++)
        rest.values[i] = (1 - ground.values[i]) * (1 - sky.values[i]) *
                         fw_ramp (REST_RESAMPLE, evidence.values[i]);
      fw_arena_release (scratch, mark);
    }
}

/* Takes out the corners of segments that are mostly something else, the busy lines of far cars, and
 * spurs. */
static void
trim (const FwView *view, FwPlane ground, FwArena *scratch)
{
  const float  *share = fw_segments_mean (&view->segments, ground, scratch);
  const FwPlane busy = fw_view_blurred (view, view->posts, BUSY_POSTS_BLUR);

  for (int i = 0; i < view->size; i++)
    busy.values[i] = fw_ramp (BUSY_POSTS, busy.values[i]) *
                     fw_ramp (BUSY_ROUGH, view->rough.values[i]) *
                     fw_ramp (BUSY_RULED, view->ruled.values[i]) *
                     fw_ramp (BUSY_STRAIGHT, view->straight.values[i]);
  fw_view_blur (view, busy, BUSY_BLUR);
  for (int i = 0; i < view->size; i++)
    if (share[view->segments.of[i]] < CORNER_SHARE ||
        (busy.values[i] > BUSY_LIMIT && i >= view->width && ground.values[i - view->width] == 0))
      ground.values[i] = 0;

  const FwPlane body = fw_view_blurred (view, ground, SPUR_BLUR);

  for (int i = 0; i < view->size; i++)
    if (body.values[i] <
        fw_min (SPUR_SHARE + SPUR_BUSY_GAIN * (busy.values[i] + view->posts.values[i]),
                SPUR_MAX_SHARE))
      ground.values[i] = 0;
}

/* Ground fills most of the picture's foot, or else is plainly flat or grassy. Without this, some
 * corner of a close-up or a facade would always pass for it. */
static bool
is_plausible (const FwView *view, FwPlane ground, FwPlane sky)
{
  const float green = fw_plane_mean_by (view->green, ground);
  /* A lawn may start behind a path. */
  const float foot = fw_mix (FOOT_HEIGHT, FOOT_GREEN_HEIGHT, green);
  const int   rows = 1 + (int) (foot * (float) view->height);
  float       columns = 0;

  for (int x = 0; x < view->width; x++)
    columns += fw_max (fw_plane_at (ground, x, view->height - 1),
                       fw_plane_at (ground, x, view->height - rows)) -
               FOOT_SKY_WEIGHT * fw_plane_at (sky, x, view->height - 2);

  const float lying = fw_min (fw_plane_mean_by (view->lying, ground), FOOT_MAX_LYING);

  return columns / (float) view->width + lying + FOOT_GREEN_WEIGHT * green > FOOT_MIN_SCORE;
}

void
fw_rules_find_ground (const FwView *view, FwPlane objections, FwLabels *labels)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  sky = labels->sky, ground = labels->ground = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  const float    given = (float) view->analysis->params->horizon;
  const float    top = given >= 0 ? given :
                                    fw_min (fw_view_row_of (view, sky, GROUND_TOP_SKY_SHARE),
                                            GROUND_TOP_MAX_ROW);

  grow_from_bottom (view, labels, fw_rules_weigh_structure (view, sky, objections, top), scratch);
  fw_rules_add_fields (view, labels, top);

  trim (view, ground, scratch);
  fw_rules_fill_gaps (view, ground);

  const bool plausible = given >= 0 || is_plausible (view, ground, sky);

  for (int i = 0; i < view->size; i++)
    if (! plausible || fw_view_down (view, i) < given)
      ground.values[i] = 0;
  fw_arena_release (scratch, mark);
}
