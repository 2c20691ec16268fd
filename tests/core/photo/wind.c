/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow that comes at a slant, and what it does to walls and to the ground. */

#include "core/photo/sketch.h"

static const FwRect WINDOW = { 60, 40, 14, 20 }, BESIDE = { 100, 40, 30, 20 };
/* Clear of the snow on the sill. */
static const FwRect PANE = { 61, 41, 12, 10 };

/* Without normals, a wall faces the viewer. */
static Picture *
render_facade (double tilt, double level)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_place (WINDOW, FW_GUIDE_WALL, 1, DARK);
  sketch_params ()->tilt = tilt;
  sketch_params ()->level = level;
  return sketch_finish (FW_SNOW_MASK);
}

static void
test_a_plastered_wall_keeps_its_windows (void)
{
  for (int tilt = 35; tilt <= 80; tilt += 45)
    {
      g_autoptr (Picture) mask = render_facade (tilt, 0.65);

      g_assert_cmpfloat (sketch_mean (mask, BESIDE), >, 0.7);
      g_assert_cmpfloat (sketch_mean (mask, PANE), <, 0.15);
    }
}

static void
test_the_highest_level_frosts_a_wall_and_not_its_windows (void)
{
  g_autoptr (Picture) mask = render_facade (0, 1);

  g_assert_cmpfloat (sketch_mean (mask, BESIDE), >, 0.1);
  g_assert_cmpfloat (sketch_mean (mask, PANE), <, 0.03);
}

static float
cover_of_the_ground (double direction, int seed)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_params ()->direction = direction;
  sketch_params ()->seed = seed;

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_mean (mask, ALL);
}

static void
test_wind_from_either_side_bares_the_ground_alike (void)
{
  for (int seed = 0; seed < 3; seed++)
    g_assert_cmpfloat_with_epsilon (cover_of_the_ground (68, seed), cover_of_the_ground (-68, seed),
                                    0.01);
}

static void
test_only_a_very_flat_wind_opens_the_ground (void)
{
  g_assert_cmpfloat (cover_of_the_ground (58, 0), >, 0.9999);
  g_assert_cmpfloat (cover_of_the_ground (72, 0), <, 0.7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/a-plastered-wall-keeps-its-windows",
                   test_a_plastered_wall_keeps_its_windows);
  g_test_add_func ("/photo/the-highest-level-frosts-a-wall-and-not-its-windows",
                   test_the_highest_level_frosts_a_wall_and_not_its_windows);
  g_test_add_func ("/photo/wind-from-either-side-bares-the-ground-alike",
                   test_wind_from_either_side_bares_the_ground_alike);
  g_test_add_func ("/photo/only-a-very-flat-wind-opens-the-ground",
                   test_only_a_very_flat_wind_opens_the_ground);
  return g_test_run ();
}
