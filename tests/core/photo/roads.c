/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Roads: their ruts, their markings and their light. */

#include "core/photo/sketch.h"

static const Rgba ASPHALT = { 0.08f, 0.08f, 0.08f, 1 }, SKY = { 0.5f, 0.6f, 0.8f, 1 },
                  PAINT = { 0.7f, 0.7f, 0.7f, 1 };
/* A meter is so many cells long for each row below the horizon. */
static const float GROWTH = 0.6f;

enum
{
  HORIZON = 50,
};

/* The cells from @left to @right meters beside the camera in a @row, on a road that ends in a
 * @column. */
static FwRect
strip (int column, float left, float right, int row)
{
  const float meter = GROWTH * (float) (row - HORIZON);
  const int   from = column + (int) lroundf (left * meter),
            to = column + (int) lroundf (right * meter);

  return fw_rect_intersect (ALL, (FwRect) { from, row, to - from, 1 });
}

static void
begin_land (Rgba color)
{
  sketch_begin (FW_GUIDE_SKY);
  sketch_place (ALL, FW_GUIDE_SKY, 1, SKY);
  for (int y = HORIZON; y < GUIDE_HEIGHT; y++)
    {
      const FwRect row = { 0, y, GUIDE_WIDTH, 1 };

      sketch_place (row, FW_GUIDE_GROUND, 1, color);
      sketch_set_distance (row, (uint8_t) lroundf (37 * logf (227 / (float) (y + 1 - HORIZON))));
    }
}

/* One lane of a @surface between lawns. */
static void
begin_road (int column, Rgba surface)
{
  begin_land (LEAF);
  for (int y = HORIZON; y < GUIDE_HEIGHT; y++)
    sketch_place (strip (column, -1.4f, 1.4f, y), FW_GUIDE_GROUND, 1, surface);
}

static Picture *
finish (double tracks, double level, FwSnowRender what)
{
  sketch_params ()->tracks = tracks;
  sketch_params ()->level = level;
  return sketch_finish (what);
}

/* The mean over the near half of a road of the darkest place in each row of a strip. */
static float
darkest_along (const Picture *result, int column, float left, float right)
{
  float sum = 0;

  for (int y = 80; y < 110; y++)
    {
      float darkest = 1;

      FOR_PIXELS (u, v, strip (column, left, right, y))
        darkest = fminf (darkest, sketch_in_cell (result, u, v));
      sum += darkest;
    }
  return sum / 30;
}

static void
test_thin_snow_shows_the_road_in_two_ruts_that_run_to_its_end (void)
{
  for (int seed = 0; seed < 4; seed++)
    {
      const int column = 65 + 10 * seed;

      begin_road (column, ASPHALT);
      sketch_params ()->seed = seed;

      g_autoptr (Picture) mask = finish (0.5, 0.34, FW_SNOW_MASK);

      g_assert_cmpfloat (darkest_along (mask, column, -1.2f, -0.3f), <, 0.3);
      g_assert_cmpfloat (darkest_along (mask, column, 0.3f, 1.2f), <, 0.3);
      g_assert_cmpfloat (darkest_along (mask, column, -0.05f, 0.1f), >, 0.6);
      g_assert_cmpfloat (darkest_along (mask, column, 1.6f, 1.7f), >, 0.8);
    }
}

static void
test_the_usual_snow_covers_the_ruts (void)
{
  begin_road (80, ASPHALT);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (darkest_along (mask, 80, -1.4f, 1.4f), >, 0.6);
}

static void
test_ruts_deepen_with_tracks (void)
{
  float before = 2;

  for (int step = 0; step < 3; step++)
    {
      begin_road (80, ASPHALT);

      g_autoptr (Picture) result = finish (step / 2.0, 0.45, FW_SNOW_PICTURE);
      const float         rut = darkest_along (result, 80, 0.3f, 1.2f);

      g_assert_cmpfloat (rut, <, before - 0.1);
      before = rut;
    }
}

static void
begin_plain_asphalt (void)
{
  begin_land (ASPHALT);
}

static void
begin_mown_strip (void)
{
  begin_road (80, (Rgba) { 0.12f, 0.3f, 0.05f, 1 });
}

static void
begin_path_to_a_house (void)
{
  begin_road (80, ASPHALT);
  sketch_place ((FwRect) { 0, 20, GUIDE_WIDTH, 46 }, FW_GUIDE_WALL, 1, BRICK);
}

static void
begin_portrait (void)
{
  begin_road (80, ASPHALT);
  sketch_place ((FwRect) { 0, 0, 25, GUIDE_HEIGHT }, FW_GUIDE_FIGURE, 1, BRICK);
}

/* The lines of a road, but so close that the camera would be half a meter above them. */
static void
begin_walk_seen_from_the_ground (void)
{
  begin_land (LEAF);
  for (int y = HORIZON; y < GUIDE_HEIGHT; y++)
    sketch_place (strip (80, -2.2f, 2.2f, y), FW_GUIDE_GROUND, 1, ASPHALT);
  for (int y = HORIZON + 15; y < GUIDE_HEIGHT; y++)
    sketch_set_distance ((FwRect) { 0, y, GUIDE_WIDTH, 1 },
                         (uint8_t) lroundf (37 * logf (75 / (float) (y + 1 - HORIZON))));
}

static void
test_what_is_no_road_has_no_ruts (void)
{
  void (*const scenes[]) (void) = { begin_plain_asphalt, begin_mown_strip, begin_path_to_a_house,
                                    begin_portrait, begin_walk_seen_from_the_ground };

  for (int k = 0; k < FW_LENGTH (scenes); k++)
    {
      scenes[k]();

      g_autoptr (Picture) without = finish (0, 0.45, FW_SNOW_PICTURE);

      scenes[k]();

      g_autoptr (Picture) with = finish (1, 0.45, FW_SNOW_PICTURE);

      g_assert_cmpfloat (sketch_mean (with, ALL), ==, sketch_mean (without, ALL));
    }
}

static void
test_markings_leave_no_trace (void)
{
  const FwRect marking = { 70, 85, 3, 25 };

  begin_land (ASPHALT);

  g_autoptr (Picture) plain = sketch_finish (FW_SNOW_PICTURE);

  begin_land (ASPHALT);
  sketch_place (marking, FW_GUIDE_GROUND, 1, PAINT);

  g_autoptr (Picture) marked = sketch_finish (FW_SNOW_PICTURE);
  const FwRect        beside = { 74, 85, 2, 25 };

  g_assert_cmpfloat_with_epsilon (sketch_mean (marked, beside), sketch_mean (plain, beside), 0.02);
}

static float
green_over_red (Rgba paving)
{
  begin_land (paving);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const Rgba          snow = *picture_at (result, CELL * 80, CELL * 100);

  return snow.green / snow.red;
}

static void
test_snow_takes_a_cold_cast_from_the_paving (void)
{
  const float neutral = green_over_red (ASPHALT);

  g_assert_cmpfloat (green_over_red ((Rgba) { 0.055f, 0.085f, 0.09f, 1 }), >, 1.1 * neutral);
  g_assert_cmpfloat_with_epsilon (green_over_red (BRICK), neutral, 0.03);
}

static void
test_ruts_lead_to_a_cars_wheels (void)
{
  const int    row = 75;
  const FwRect bumper = strip (80, -0.2f, 1.55f, row);

  begin_land (LEAF);
  for (int y = HORIZON; y < GUIDE_HEIGHT; y++)
    sketch_place (strip (80, -1.6f, 2, y), FW_GUIDE_GROUND, 1, ASPHALT);
  sketch_place ((FwRect) { bumper.x, row - 20, bumper.width, 20 }, FW_GUIDE_WALL, 1, BRICK);

  g_autoptr (Picture) mask = finish (0.5, 0.34, FW_SNOW_MASK);

  g_assert_cmpfloat (darkest_along (mask, 80, -0.4f, 0.25f), <, 0.3);
  g_assert_cmpfloat (darkest_along (mask, 80, 1.1f, 1.75f), <, 0.3);
}

/* Of the snow in a @row, before a sunlit wall and one of a @color. */
static float
brightness_before (Rgba color, Rgba ground, int row)
{
  begin_land (ground);
  sketch_place ((FwRect) { 0, 0, 80, 70 }, FW_GUIDE_WALL, 1, color);
  sketch_place ((FwRect) { 80, 0, 80, 70 }, FW_GUIDE_WALL, 1, PAINT);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, (FwRect) { 20, row, 30, 3 });
}

static void
test_snow_is_dim_in_a_shaded_street_and_by_a_dark_wall (void)
{
  const Rgba gray = { 0.25f, 0.25f, 0.25f, 1 }, shaded = { 0.03f, 0.03f, 0.03f, 1 };

  g_assert_cmpfloat (brightness_before (gray, shaded, 110), <,
                     0.8 * brightness_before (gray, gray, 110));
  g_assert_cmpfloat (brightness_before (DARK, gray, 73), <,
                     0.87 * brightness_before (gray, gray, 73));
  g_assert_cmpfloat (brightness_before (DARK, gray, 110), >,
                     0.97 * brightness_before (gray, gray, 110));
}

static void
test_ruts_follow_a_bend (void)
{
  const int far = 62;
  int       columns[GUIDE_HEIGHT];

  begin_land (LEAF);
  for (int y = HORIZON; y < GUIDE_HEIGHT; y++)
    {
      columns[y] = 80 -
                   (int) (50 * powf ((float) (GUIDE_HEIGHT - y) / (GUIDE_HEIGHT - HORIZON), 4));
      sketch_place (strip (columns[y], -1.6f, 1.6f, y), FW_GUIDE_GROUND, 1, ASPHALT);
    }

  g_autoptr (Picture) mask = finish (0.5, 0.34, FW_SNOW_MASK);

  for (int side = -1; side <= 1; side += 2)
    {
      float darkest = 1;

      FOR_PIXELS (x, y,
                  sketch_pixels (strip (columns[far], 0.8f * (float) side - 0.7f,
                                        0.8f * (float) side + 0.7f, far)))
        darkest = fminf (darkest, picture_at (mask, x, y)->red);
      g_assert_cmpfloat (darkest, <, 0.5);
    }
}

/* The snow on the ground, with a line and a strip of a @color beside the road. */
static float
cover_with (Rgba color, double tracks)
{
  begin_road (50, ASPHALT);
  for (int y = HORIZON; y < GUIDE_HEIGHT; y++)
    {
      sketch_place (strip (50, 1.4f, 4.6f, y), FW_GUIDE_GROUND, 1, color);
      sketch_place (strip (50, 1.4f, 1.6f, y), FW_GUIDE_GROUND, 1, PAINT);
    }

  g_autoptr (Picture) mask = finish (tracks, 0.36, FW_SNOW_MASK);

  return sketch_mean (mask, (FwRect) { 0, 60, GUIDE_WIDTH, 25 });
}

static float
ruts_with (Rgba color)
{
  return cover_with (color, 0) - cover_with (color, 0.5);
}

static void
test_a_second_lane_has_ruts_and_a_sidewalk_has_none (void)
{
  const float one_lane = ruts_with (LEAF);

  g_assert_cmpfloat (ruts_with (ASPHALT), >, 1.25 * one_lane);
  g_assert_cmpfloat (ruts_with ((Rgba) { 0.12f, 0.08f, 0.06f, 1 }), <, 1.12 * one_lane);
}

static void
test_the_snow_brush_covers_the_deepest_ruts (void)
{
  begin_road (80, ASPHALT);
  sketch_brush ("x=0.5 y=0.8 radius=0.9");

  g_autoptr (Picture) mask = finish (1, 0.3, FW_SNOW_MASK);

  g_assert_cmpfloat (darkest_along (mask, 80, -1.2f, 1.2f), >, 0.99);
}

/* The dialog does so when Auto is turned off. */
static void
test_giving_back_the_found_horizon_keeps_a_streets_far_end (void)
{
  for (int is_given = 0; is_given < 2; is_given++)
    {
      sketch_begin (FW_GUIDE_WALL);
      for (int y = HORIZON; y < GUIDE_HEIGHT; y++)
        sketch_place (strip (80, -2, 2, y), FW_GUIDE_GROUND, 1, DARK);
      sketch_params ()->horizon = is_given ? sketch_facts ().horizon : -1;
      g_assert_cmpfloat (sketch_cover_in_cell (80, HORIZON + 4), >, 0.9);
    }
}

static void
test_a_terrace_hardly_raises_the_found_horizon (void)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_place ((FwRect) { 0, 80, GUIDE_WIDTH, 40 }, FW_GUIDE_GROUND, 1, DARK);
  sketch_place ((FwRect) { 70, 20, 8, 4 }, FW_GUIDE_GROUND, 1, DARK);
  g_assert_cmpfloat (sketch_cover_in_cell (74, 22), >, 0.9);
  g_assert_cmpfloat (sketch_facts ().horizon, >, 0.6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/roads/thin-snow-shows-the-road-in-two-ruts-that-run-to-its-end",
                   test_thin_snow_shows_the_road_in_two_ruts_that_run_to_its_end);
  g_test_add_func ("/photo/roads/the-usual-snow-covers-the-ruts",
                   test_the_usual_snow_covers_the_ruts);
  g_test_add_func ("/photo/roads/ruts-deepen-with-tracks", test_ruts_deepen_with_tracks);
  g_test_add_func ("/photo/roads/what-is-no-road-has-no-ruts", test_what_is_no_road_has_no_ruts);
  g_test_add_func ("/photo/roads/markings-leave-no-trace", test_markings_leave_no_trace);
  g_test_add_func ("/photo/roads/snow-takes-a-cold-cast-from-the-paving",
                   test_snow_takes_a_cold_cast_from_the_paving);
  g_test_add_func ("/photo/roads/ruts-lead-to-a-cars-wheels", test_ruts_lead_to_a_cars_wheels);
  g_test_add_func ("/photo/roads/snow-is-dim-in-a-shaded-street-and-by-a-dark-wall",
                   test_snow_is_dim_in_a_shaded_street_and_by_a_dark_wall);
  g_test_add_func ("/photo/roads/ruts-follow-a-bend", test_ruts_follow_a_bend);
  g_test_add_func ("/photo/roads/a-second-lane-has-ruts-and-a-sidewalk-has-none",
                   test_a_second_lane_has_ruts_and_a_sidewalk_has_none);
  g_test_add_func ("/photo/roads/the-snow-brush-covers-the-deepest-ruts",
                   test_the_snow_brush_covers_the_deepest_ruts);
  g_test_add_func ("/photo/roads/giving-back-the-found-horizon-keeps-a-streets-far-end",
                   test_giving_back_the_found_horizon_keeps_a_streets_far_end);
  g_test_add_func ("/photo/roads/a-terrace-hardly-raises-the-found-horizon",
                   test_a_terrace_hardly_raises_the_found_horizon);
  return g_test_run ();
}
