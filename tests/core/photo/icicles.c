/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where long icicles end. */

#include "core/photo/sketch.h"

static const FwRect EAVES = { 20, 20, 120, 12 };

/* How much the longest icicles add to the snow in some @cells of a @scene. */
static float
ice_in (void (*scene) (void), FwRect cells)
{
  float snow[2];

  for (int icicles = 0; icicles < 2; icicles++)
    {
      scene ();
      sketch_params ()->icicles = icicles;
      sketch_params ()->icicle_length = 10;
      sketch_params ()->horizon = 1;

      g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

      snow[icicles] = sketch_mean (mask, cells);
    }
  return snow[1] - snow[0];
}

static void
begin_child_under_eaves (void)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_place (EAVES, FW_GUIDE_ROOF, 1, DARK);
  sketch_place ((FwRect) { 30, 42, 40, 60 }, FW_GUIDE_FIGURE, 1, BRICK);
}

static void
test_icicles_end_above_a_figure (void)
{
  g_assert_cmpfloat (ice_in (begin_child_under_eaves, (FwRect) { 85, 42, 40, 10 }), >, 0.01);
  g_assert_cmpfloat (ice_in (begin_child_under_eaves, (FwRect) { 32, 34, 36, 4 }), >, 0.005);
  g_assert_cmpfloat (ice_in (begin_child_under_eaves, (FwRect) { 32, 42, 36, 10 }), ==, 0);
}

static void
begin_shed (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 45 }, FW_GUIDE_SKY, 1, PAVING);
  sketch_place ((FwRect) { 20, 32, 120, 28 }, FW_GUIDE_WALL, 1, BRICK);
  sketch_place (EAVES, FW_GUIDE_ROOF, 1, DARK);
}

static void
begin_car (void)
{
  begin_shed ();
  sketch_tell ((FwRect) { 20, 32, 120, 28 }, FW_GUIDE_ROOF, 0.1f);
  sketch_place ((FwRect) { 20, 60, 120, 5 }, FW_GUIDE_GROUND, 1, BLACK);
}

static void
test_a_shed_has_icicles_and_a_car_none (void)
{
  const FwRect side = { 30, 34, 100, 20 };

  g_assert_cmpfloat (ice_in (begin_shed, side), >, 0.01);
  g_assert_cmpfloat (ice_in (begin_car, side), ==, 0);
}

static void
begin_van_before_a_house (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 100 }, FW_GUIDE_WALL, 1, BRICK);
  sketch_place (EAVES, FW_GUIDE_ROOF, 1, DARK);
  sketch_tell ((FwRect) { 20, 76, 120, 24 }, FW_GUIDE_ROOF, 0.1f);
  sketch_place ((FwRect) { 20, 100, 120, 5 }, FW_GUIDE_GROUND, 1, BLACK);
}

static void
test_eaves_above_a_van_keep_their_icicles (void)
{
  g_assert_cmpfloat (ice_in (begin_van_before_a_house, (FwRect) { 30, 34, 100, 20 }), >, 0.01);
}

/* The Clear brush keeps the porch's own snow and icicles out of the way. */
static void
begin_porch_under_eaves (void)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_place (EAVES, FW_GUIDE_ROOF, 1, DARK);
  sketch_place ((FwRect) { 30, 42, 40, 78 }, FW_GUIDE_ROOF, 1, BRICK);
  sketch_brush ("x=150px y=162px radius=48px snow=0");
}

static void
test_icicles_end_above_the_next_roof (void)
{
  g_assert_cmpfloat (ice_in (begin_porch_under_eaves, (FwRect) { 85, 45, 40, 8 }), >, 0.005);
  g_assert_cmpfloat (ice_in (begin_porch_under_eaves, (FwRect) { 42, 45, 16, 8 }), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/icicles-end-above-a-figure", test_icicles_end_above_a_figure);
  g_test_add_func ("/photo/a-shed-has-icicles-and-a-car-none",
                   test_a_shed_has_icicles_and_a_car_none);
  g_test_add_func ("/photo/eaves-above-a-van-keep-their-icicles",
                   test_eaves_above_a_van_keep_their_icicles);
  g_test_add_func ("/photo/icicles-end-above-the-next-roof", test_icicles_end_above_the_next_roof);
  return g_test_run ();
}
