/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What clouds and flakes do to faces, water and shade. */

#include "core/photo/sketch.h"

static const FwRect HEAD = { 30, 20, 100, 80 }, FACE = { 36, 26, 88, 68 }, BROW = { 45, 45, 70, 3 };
static const Rgba   SKINS[] = { { 0.75f, 0.48f, 0.36f, 1 }, { 0.11f, 0.05f, 0.028f, 1 } };
static const Rgba   COAT = { 0.04f, 0.08f, 0.3f, 1 };
static const Rgba   WARM_COATS[] = { { 0.6f, 0.02f, 0.04f, 1 }, { 0.7f, 0.5f, 0.03f, 1 } };

static void
begin_head (FwGuidePlane kind, Rgba color)
{
  sketch_begin (FW_GUIDE_SKY);
  sketch_place (HEAD, kind, 1, color);
  sketch_place (BROW, kind, 1, DARK);
  sketch_params ()->level = 0;
}

static float
flakes_before (Rgba color)
{
  begin_head (FW_GUIDE_FIGURE, color);

  g_autoptr (Picture) clear = sketch_finish (FW_SNOW_PICTURE);

  begin_head (FW_GUIDE_FIGURE, color);
  sketch_params ()->flakes = 1;

  g_autoptr (Picture) snowing = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (snowing, FACE) - sketch_mean (clear, FACE);
}

static void
test_flakes_pass_before_a_coat_and_not_before_a_face (void)
{
  g_assert_cmpfloat (flakes_before (COAT), >, 0.002);
  for (int i = 0; i < FW_LENGTH (WARM_COATS); i++)
    g_assert_cmpfloat (flakes_before (WARM_COATS[i]), >, 0.0005);
  for (int i = 0; i < FW_LENGTH (SKINS); i++)
    g_assert_cmpfloat (flakes_before (SKINS[i]), ==, 0);
}

static float
redness_under_cloud (FwGuidePlane kind, Rgba color)
{
  begin_head (kind, color);
  sketch_params ()->overcast = 1;

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const Rgba          cheek = *picture_at (result, CELL * 80, CELL * 70);

  return cheek.red / cheek.blue;
}

static void
test_clouds_dull_water_more_than_a_wall_and_that_more_than_a_face (void)
{
  g_assert_cmpfloat (redness_under_cloud (FW_GUIDE_WATER, COAT), >,
                     1.3 * redness_under_cloud (FW_GUIDE_WALL, COAT));
  for (int i = 0; i < FW_LENGTH (SKINS); i++)
    g_assert_cmpfloat (redness_under_cloud (FW_GUIDE_FIGURE, SKINS[i]), >,
                       1.08 * redness_under_cloud (FW_GUIDE_WALL, SKINS[i]));
}

static void
test_clouds_lift_a_cast_shadow_but_not_the_shade_under_a_car (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 10, 40, 50, 30 }, FW_GUIDE_WALL, 1, BLACK);
  sketch_place ((FwRect) { 10, 70, 50, 8 }, FW_GUIDE_GROUND, 1, BLACK);
  sketch_place ((FwRect) { 100, 60, 40, 30 }, FW_GUIDE_GROUND, 1, DARK);
  sketch_params ()->overcast = 1;

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  g_assert_cmpfloat (sketch_mean (result, (FwRect) { 20, 75, 30, 3 }), <,
                     0.12 * sketch_mean (result, (FwRect) { 110, 70, 20, 10 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/flakes-pass-before-a-coat-and-not-before-a-face",
                   test_flakes_pass_before_a_coat_and_not_before_a_face);
  g_test_add_func ("/photo/clouds-dull-water-more-than-a-wall-and-that-more-than-a-face",
                   test_clouds_dull_water_more_than_a_wall_and_that_more_than_a_face);
  g_test_add_func ("/photo/clouds-lift-a-cast-shadow-but-not-the-shade-under-a-car",
                   test_clouds_lift_a_cast_shadow_but_not_the_shade_under_a_car);
  return g_test_run ();
}
