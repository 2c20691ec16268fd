/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sky is smooth, has one of a few colors, and is joined to the top of the picture. A flood
 * from there passes the soft edges of clouds, but not a skyline, which is crisp along all its
 * length however faint it is. What the flood found then tells which crisp clouds and gaps belong
 * too. */

#include "imgproc/flood.h"
#include "imgproc/histogram.h"
#include "snow/sources/rules/steps.h"

/* 0 to 1: whether a sky could have this color, over land whose usual brightness is @land. */
static float
could_be_sky (const FwView *view, int i, float land)
{
  const float red = view->median.red.values[i], yellow = view->median.yellow.values[i];
  const float luma = view->luma.values[i];
  const float blue = fw_ramp (SKY_BLUE_YELLOW, yellow) * fw_ramp (SKY_BLUE_LUMA, luma);
  /* A red sky outshines the land by far more than a brick wall does. */
  const float lead = luma / fw_clamp (land, 1e-6f, SKY_LAND_MAX_LUMA) -
                     SKY_RED_LEAD * fw_ramp (SKY_RED, red);
  const float bright = fw_ramp (SKY_BRIGHT_LEAD, lead) * fw_ramp (SKY_BRIGHT_LUMA, luma);
  const float night = fw_ramp (SKY_NIGHT_LUMA, luma) *
                      fw_ramp (SKY_NIGHT_ROUGH, view->rough.values[i]);
  const float green = fw_ramp (SKY_GREEN_YELLOW, yellow) * fw_ramp (SKY_GREEN_RED, red);

  return fw_max (fw_max (blue, bright), night) * (1 - green);
}

static float
crispness (const FwView *view, int i)
{
  const int   left = i % view->width ? i - 1 : i, above = i >= view->width ? i - view->width : i;
  const float hue = fw_max (fw_colors_distance (&view->median, i, left, 0),
                            fw_colors_distance (&view->median, i, above, 0));

  return fw_max (view->edge.values[i], SKY_HUE_CONTRAST * hue);
}

/* The usual brightness of the lower part of the picture. */
static float
measure_land (const FwView *view, FwArena *scratch)
{
  const FwPlane lower = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    lower.values[i] = fw_view_down (view, i) > SKY_LAND_ROW;
  return fw_plane_quantile (view->luma, lower, 0.5f, 0, 1);
}

/* The contrast that the grain of the sensor gives a plain sky. */
static float
measure_grain (const FwView *view, FwPlane likely, FwArena *scratch)
{
  const FwPlane high = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    high.values[i] = likely.values[i] > SKY_LIKELY && fw_view_down (view, i) < GRAIN_MAX_ROW &&
                     view->luma.values[i] > GRAIN_MIN_LUMA &&
                     view->median.red.values[i] < GRAIN_MAX_RED &&
                     view->straight.values[i] < GRAIN_MAX_STRAIGHT &&
                     view->rough.values[i] < GRAIN_MAX_ROUGH;
  return fw_plane_quantile (view->rough, high, 0.5f, 0, GRAIN_RANGE);
}

/* Fills @costs, and @sky with the smooth sky that is joined to the top. */
static void
flood_from_top (const FwView *view, FwPlane sky, FwPlane costs, FwArena *scratch)
{
  const FwPlane covered = fw_view_plane (view, scratch), likely = fw_view_plane (view, scratch);
  const float   land = measure_land (view, scratch);

  for (int i = 0; i < view->size; i++)
    likely.values[i] = could_be_sky (view, i, land);

  const float soft = fw_max (SKY_SOFT, SKY_SOFT_GRAINS * measure_grain (view, likely, scratch));

  for (int i = 0; i < view->size; i++)
    {
      const float crisp = crispness (view, i);
      const bool  smooth = likely.values[i] > SKY_LIKELY && crisp < SEED_MAX_CONTRAST * soft;
      const float down = fw_view_down (view, i);
      const bool  blue = view->median.yellow.values[i] < SEED_BLUE_MAX_YELLOW &&
                        view->luma.values[i] > fw_max (SEED_BLUE_MIN_LUMA, land);

      /* Under leaves or an arch, the sky is the first smooth blue in its column. */
      covered.values[i] = i < view->width ? 0 : covered.values[i - view->width] + smooth;
      sky.values[i] = smooth && (down < SEED_MAX_ROW || (down < SEED_BLUE_MAX_ROW && blue &&
                                                         covered.values[i] < SEED_BLUE_DEPTH));
      costs.values[i] = fw_max (crisp - soft, 0) / SKY_SKYLINE +
                        SKY_OFF_COLOR_COST * (1 - likely.values[i]);
    }
  fw_plane_median (sky, 1, scratch);
  fw_flood_region (sky, costs, scratch);
}

/* For each cell, the value that @plane has in the sky near it. */
static FwPlane
in_nearest_sky (const FwView *view, FwPlane plane, FwPlane sky, FwArena *scratch)
{
  return fw_normalized_blur (plane, sky, SKY_NEARBY, view->kernels, scratch);
}

/* 0 to 1: whether each cell has the color of the nearest sky, or of a cloud in it. */
static FwPlane
match_nearest_sky (const FwView *view, FwPlane sky, FwArena *scratch)
{
  const FwPlane light = in_nearest_sky (view, view->colors.light, sky, scratch);
  const FwPlane red = in_nearest_sky (view, view->colors.red, sky, scratch);
  const FwPlane yellow = in_nearest_sky (view, view->colors.yellow, sky, scratch);
  const FwPlane alike = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const FwVector hue = { view->colors.red.values[i], view->colors.yellow.values[i] };
      const FwVector clear = { red.values[i], yellow.values[i] };
      const float    vivid = fw_length (clear.x, clear.y) + 0.01f;
      /* A cloud is the sky's color mixed with white, so it is paler and lighter together. */
      const float share = fw_clamp ((hue.x * clear.x + hue.y * clear.y) / fw_square (vivid), 0,
                                    CLOUD_MAX_VIVID);
      const float off = fw_length (hue.x - share * clear.x, hue.y - share * clear.y);
      const float lighter = view->colors.light.values[i] - light.values[i] -
                            CLOUD_WHITENING * vivid * fw_max (1 - share, 0);

      alike.values[i] = fw_ramp (CLOUD_HUE, off) * fw_ramp (CLOUD_LIGHTER, lighter) *
                        fw_ramp (CLOUD_SKY_LIGHT, light.values[i]);
    }
  return alike;
}

/* Under a sky with some red in it, whatever glows far above the land's brightness is sky too. */
static void
match_sunset (const FwView *view, FwPlane sky, FwPlane alike, FwArena *scratch)
{
  const FwPlane glow = fw_view_plane (view, scratch);
  const FwPlane around = in_nearest_sky (view, view->luma, sky, scratch);
  const float   land = fw_max (measure_land (view, scratch), SUNSET_LAND_MIN_LUMA);

  for (int i = 0; i < view->size; i++)
    glow.values[i] = fw_ramp (SUNSET_YELLOW, view->median.yellow.values[i]) *
                     fw_ramp (SUNSET_RED, view->median.red.values[i]) *
                     fw_ramp (SUNSET_LEAD, view->luma.values[i] / land);
  if (fw_plane_mean_by (glow, sky) > SUNSET_MIN_SHARE)
    for (int i = 0; i < view->size; i++)
      alike.values[i] =
          fw_max (alike.values[i],
                  glow.values[i] * fw_ramp (SUNSET_LUMA_RATIO,
                                            view->luma.values[i] / (around.values[i] + 0.01f)));
}

/* For each segment, whether it is darker than the blue above it. A clear sky pales toward the
 * horizon, so such a segment is land, however blue the haze has made it. */
static const bool *
find_ridges (const FwView *view, FwArena *scratch)
{
  const FwSegments *segments = &view->segments;
  const float      *light = fw_segments_mean (segments, view->median.light, scratch);
  const float      *light_above = fw_segments_beyond (segments, view->median.light, -RIDGE_RISE,
                                                      scratch);
  const float      *yellow_above = fw_segments_beyond (segments, view->median.yellow, -RIDGE_RISE,
                                                       scratch);
  bool             *is_ridge = fw_arena_new (scratch, bool, segments->count);

  for (int p = 0; p < segments->count; p++)
    is_ridge[p] = light[p] < light_above[p] - RIDGE_DARKER &&
                  yellow_above[p] < RIDGE_SKY_MAX_YELLOW;
  return is_ridge;
}

/* Adds the patches of sky color that lie a short way behind darker things, such as branches. */
static void
add_gaps (const FwView *view, FwPlane sky, FwPlane alike, FwPlane pale, FwArena *scratch)
{
  const FwPlane near = fw_plane_copy (sky, scratch), costs = fw_view_plane (view, scratch);
  const FwPlane around = fw_view_blurred (view, view->luma, GAP_SURROUND);
  const FwPlane match = fw_histogram_backproject (&view->colors, sky, scratch);
  const bool   *is_ridge = find_ridges (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const float stands_out = fw_ramp (GAP_LEAD,
                                        view->luma.values[i] / (around.values[i] + 0.01f)) *
                               fw_ramp (GAP_LUMA, view->luma.values[i]);
      const bool  vivid = view->colors.yellow.values[i] < GAP_VIVID_YELLOW;
      const float common = fw_ramp (GAP_COMMON, match.values[i]);

      pale.values[i] =
          fw_max (alike.values[i] * fw_max (stands_out * common, vivid),
                  stands_out * common * fw_ramp (GAP_BRIGHT_LUMA, view->luma.values[i]));
      costs.values[i] = fw_mix (1 / GAP_REACH, 1 / GAP_PALE_REACH, fw_max (pale.values[i], common));
    }
  fw_flood_region (near, costs, scratch);
  for (int i = 0; i < view->size; i++)
    {
      pale.values[i] *= near.values[i];
      const bool clear = view->median.yellow.values[i] < GAP_CLEAR_MAX_YELLOW &&
                         match.values[i] > GAP_CLEAR_MIN_COMMON &&
                         view->rough.values[i] < GAP_CLEAR_MAX_ROUGH && near.values[i] > 0 &&
                         ! is_ridge[view->segments.of[i]];

      if (clear ||
          (pale.values[i] * alike.values[i] > 0.5f && fw_view_down (view, i) < GAP_MAX_ROW))
        sky.values[i] = 1;
    }
}

/* Adds what is neither joined to the bottom nor busy enough to be solid: the rest of the clouds. */
static void
add_islands (const FwView *view, FwPlane sky, FwArena *scratch)
{
  const FwPlane land = fw_view_blurred (view, view->edge, ISLAND_BLUR);
  const FwPlane around = in_nearest_sky (view, view->luma, sky, scratch);

  for (int i = 0; i < view->size; i++)
    {
      const bool solid = land.values[i] > ISLAND_MIN_CONTRAST &&
                         (view->luma.values[i] < ISLAND_MAX_LUMA_RATIO * around.values[i] ||
                          view->green.values[i] > 0.5f);

      land.values[i] = sky.values[i] == 0 && (solid || i >= view->size - view->width);
    }
  fw_flood_region (land, sky, scratch);
  for (int i = 0; i < view->size; i++)
    sky.values[i] = 1 - land.values[i];
}

/* Completes the segments that are mostly sky, except where they are darker, as a hazy ridge is.
 * Drops the pale walls, which have windows and corners. */
static void
settle_by_segment (const FwView *view, FwPlane sky, FwArena *scratch)
{
  const FwSegments *segments = &view->segments;
  const FwPlane     around = fw_normalized_blur (view->median.light, sky, SKY_FILL_NEARBY,
                                                 view->kernels, scratch);
  const float      *share = fw_segments_mean (segments, sky, scratch);
  const float      *ruled = fw_segments_mean (segments, view->ruled, scratch);
  const float      *rough = fw_segments_mean (segments, view->rough, scratch);
  const float      *yellow = fw_segments_mean (segments, view->median.yellow, scratch);
  const float      *posts =
      fw_segments_mean (segments, fw_view_blurred (view, view->posts, WALL_POSTS_BLUR), scratch);

  for (int i = 0; i < view->size; i++)
    {
      const int p = segments->of[i];

      const bool is_wall = ruled[p] > WALL_MIN_RULED &&
                           (posts[p] > WALL_MIN_POSTS || rough[p] > WALL_MIN_ROUGH) &&
                           yellow[p] > WALL_MIN_YELLOW;
      const bool is_spill = share[p] < SPILL_MAX_SHARE && rough[p] < SPILL_MAX_ROUGH &&
                            segments->all[p].area > SPILL_MIN_AREA * (float) view->size;

      if (is_wall || is_spill)
        sky.values[i] = 0;
      else if (share[p] > SKY_FILL_MIN_SHARE &&
               view->median.light.values[i] > around.values[i] - SKY_FILL_MAX_DARKER &&
               view->rough.values[i] < SKY_FILL_MAX_ROUGH &&
               view->luma.values[i] > SKY_FILL_MIN_LUMA)
        sky.values[i] = 1;
    }
}

void
fw_rules_find_sky (const FwView *view, FwLabels *labels)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwPlane  sky = labels->sky = fw_view_plane (view, scratch);
  const FwPlane  pale = labels->pale = fw_view_plane (view, scratch);
  const FwBlock *mark = scratch->last;
  const FwPlane  costs = fw_view_plane (view, scratch);

  flood_from_top (view, sky, costs, scratch);
  if (fw_plane_mean (sky) > 0)
    {
      const FwPlane alike = match_nearest_sky (view, sky, scratch);

      match_sunset (view, sky, alike, scratch);
      for (int i = 0; i < view->size; i++)
        costs.values[i] =
            fw_mix (costs.values[i] * CLOUD_UNLIKE_GAIN + CLOUD_UNLIKE_COST,
                    fw_max (view->rough.values[i] - CLOUD_FREE_ROUGH, 0) * CLOUD_ROUGH_COST,
                    alike.values[i]);
      fw_flood_region (sky, costs, scratch);
      add_gaps (view, sky, alike, pale, scratch);
      add_islands (view, sky, scratch);
      settle_by_segment (view, sky, scratch);
    }
  fw_arena_release (scratch, mark);
}
