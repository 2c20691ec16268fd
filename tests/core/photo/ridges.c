/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Thin tops before a wall, which the guide gives only a share of roof. */

#include "core/photo/sketch.h"

/* The ground is black under a car, and not before a step. */
static void
test_a_low_ledge_gets_a_cap_unless_it_is_a_cars_trim (void)
{
  for (int is_car = 0; is_car < 2; is_car++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place ((FwRect) { 40, 40, 80, 40 }, FW_GUIDE_WALL, 1, BRICK);
      sketch_tell ((FwRect) { 45, 75, 70, 1 }, FW_GUIDE_ROOF, 0.4f);
      sketch_place ((FwRect) { 40, 80, 80, 5 }, FW_GUIDE_GROUND, 1, is_car ? BLACK : PAVING);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 75), ! is_car, 0.1);
    }
}

static void
test_a_ledge_under_eaves_stays_bare (void)
{
  for (int eaves = 50; eaves <= 70; eaves += 20)
    {
      sketch_begin (FW_GUIDE_WALL);
      sketch_place ((FwRect) { 40, eaves - 10, 80, 10 }, FW_GUIDE_ROOF, 1, DARK);
      sketch_tell ((FwRect) { 45, 75, 70, 1 }, FW_GUIDE_ROOF, 0.4f);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 75), eaves == 50, 0.1);
    }
}

static void
test_a_faint_ridge_has_a_cap_only_if_it_runs_on_from_a_clear_one (void)
{
  for (int is_joined = 0; is_joined < 2; is_joined++)
    {
      sketch_begin (FW_GUIDE_WALL);
      sketch_tell ((FwRect) { 20, is_joined ? 75 : 55, 40, 1 }, FW_GUIDE_ROOF, 0.4f);
      sketch_tell ((FwRect) { 60, 75, 80, 1 }, FW_GUIDE_ROOF, 0.08f);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (110, 75), is_joined, 0.1);
    }
}

/* The water seems nearer than the wall, so its outline alone would hold nothing. */
static void
test_a_quay_has_a_cap_if_the_guide_saw_its_top (void)
{
  const FwRect water = { 0, 0, GUIDE_WIDTH, 60 };

  for (int is_seen = 0; is_seen < 2; is_seen++)
    {
      sketch_begin (FW_GUIDE_WALL);
      sketch_place (water, FW_GUIDE_WATER, 1, DARK);
      sketch_set_distance (water, NEAR - 20);
      sketch_tell ((FwRect) { 30, 59, 100, 1 }, FW_GUIDE_ROOF, is_seen ? 0.4f : 0);
      g_assert_cmpint (sketch_cover_in_cell (80, 59) > 0.9f, ==, is_seen);
    }
}

static void
test_a_tread_under_a_landing_has_a_cap (void)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_place ((FwRect) { 40, 60, 80, 10 }, FW_GUIDE_ROOF, 1, DARK);
  sketch_tell ((FwRect) { 45, 75, 70, 1 }, FW_GUIDE_ROOF, 0.56f);
  g_assert_cmpfloat (sketch_cover_in_cell (80, 75), >, 0.9);
}

/* The snow low on a rounded body, on a level strip with this @share of roof. */
static float
snow_on_a_bumper (float share, Rgba below)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 50, 40, 60, 40 }, FW_GUIDE_WALL, 1, BRICK);
  sketch_tell ((FwRect) { 50, 40, 60, 38 }, FW_GUIDE_ROOF, 0.08f);
  sketch_place ((FwRect) { 50, 40, 60, 6 }, FW_GUIDE_ROOF, 1, PAVING);
  sketch_place ((FwRect) { 54, 70, 52, 2 }, FW_GUIDE_ROOF, share, PAVING);
  sketch_place ((FwRect) { 50, 80, 60, 5 }, FW_GUIDE_GROUND, 1, below);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_in_cell (mask, 80, 43), >, 0.9);
  return sketch_in_cell (mask, 80, 70);
}

static void
test_a_cars_skirt_is_bare_and_a_step_is_not (void)
{
  g_assert_cmpfloat (snow_on_a_bumper (0.8f, BLACK), <, 0.1);
  g_assert_cmpfloat (snow_on_a_bumper (0.8f, PAVING), >, 0.9);
  g_assert_cmpfloat (snow_on_a_bumper (1, BLACK), >, 0.9);
}

static void
test_snow_from_below_leaves_no_cap (void)
{
  for (int direction = 0; direction <= 180; direction += 180)
    {
      sketch_begin (FW_GUIDE_WALL);
      sketch_tell ((FwRect) { 30, 75, 100, 1 }, FW_GUIDE_ROOF, 0.4f);
      sketch_params ()->direction = direction;
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 75), direction == 0, 0.1);
    }
}

static void
test_a_barns_deep_roof_is_no_skirt (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 40, 40, 80, 40 }, FW_GUIDE_WALL, 1, BRICK);
  sketch_place ((FwRect) { 40, 40, 80, 34 }, FW_GUIDE_ROOF, 0.9f, PAVING);
  sketch_place ((FwRect) { 40, 80, 80, 5 }, FW_GUIDE_GROUND, 1, BLACK);
  g_assert_cmpfloat (sketch_cover_in_cell (80, 72), >, 0.9);
}

static void
test_a_crease_on_a_near_flank_is_bare_and_a_garden_wall_is_not (void)
{
  for (int is_van = 0; is_van < 2; is_van++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place ((FwRect) { 40, 20, 80, 60 }, FW_GUIDE_WALL, 1, BRICK);
      sketch_tell ((FwRect) { 40, 20, 80, 60 }, FW_GUIDE_ROOF, is_van ? 0.008f : 0);
      sketch_tell ((FwRect) { 45, 65, 70, 1 }, FW_GUIDE_ROOF, 0.4f);
      sketch_place ((FwRect) { 40, 80, 80, 5 }, FW_GUIDE_GROUND, 1, BLACK);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 65), ! is_van, 0.1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/ridges/a-low-ledge-gets-a-cap-unless-it-is-a-cars-trim",
                   test_a_low_ledge_gets_a_cap_unless_it_is_a_cars_trim);
  g_test_add_func ("/photo/ridges/a-ledge-under-eaves-stays-bare",
                   test_a_ledge_under_eaves_stays_bare);
  g_test_add_func ("/photo/ridges/a-faint-ridge-has-a-cap-only-if-it-runs-on-from-a-clear-one",
                   test_a_faint_ridge_has_a_cap_only_if_it_runs_on_from_a_clear_one);
  g_test_add_func ("/photo/ridges/a-quay-has-a-cap-if-the-guide-saw-its-top",
                   test_a_quay_has_a_cap_if_the_guide_saw_its_top);
  g_test_add_func ("/photo/ridges/a-tread-under-a-landing-has-a-cap",
                   test_a_tread_under_a_landing_has_a_cap);
  g_test_add_func ("/photo/ridges/a-cars-skirt-is-bare-and-a-step-is-not",
                   test_a_cars_skirt_is_bare_and_a_step_is_not);
  g_test_add_func ("/photo/ridges/snow-from-below-leaves-no-cap",
                   test_snow_from_below_leaves_no_cap);
  g_test_add_func ("/photo/ridges/a-barns-deep-roof-is-no-skirt",
                   test_a_barns_deep_roof_is_no_skirt);
  g_test_add_func ("/photo/ridges/a-crease-on-a-near-flank-is-bare-and-a-garden-wall-is-not",
                   test_a_crease_on_a_near_flank_is_bare_and_a_garden_wall_is_not);
  return g_test_run ();
}
