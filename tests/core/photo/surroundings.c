/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Twilight, night and fog on the snow, and the snow in the water. */

#include "core/photo/sketch.h"

static const FwRect SKY = { 0, 0, GUIDE_WIDTH, 30 }, HOUSES = { 0, 30, GUIDE_WIDTH, 40 },
                    YARD = { 0, 70, GUIDE_WIDTH, 50 };

static void
begin_yard (Rgba sky, Rgba walls, Rgba ground)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (SKY, FW_GUIDE_SKY, 1, sky);
  sketch_place (HOUSES, FW_GUIDE_WALL, 1, walls);
  sketch_place (YARD, FW_GUIDE_GROUND, 1, ground);
}

static float
blue_over_green (void)
{
  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const Rgba          snow = *picture_at (result, CELL * 80, CELL * 100);

  return snow.blue / snow.green;
}

static void
test_snow_is_blue_in_the_blue_hour_and_not_by_a_blue_house (void)
{
  const Rgba blue = { 0.1f, 0.15f, 0.4f, 1 };

  begin_yard ((Rgba) { 0.15f, 0.22f, 0.55f, 1 }, blue, (Rgba) { 0.06f, 0.08f, 0.14f, 1 });
  g_assert_cmpfloat (blue_over_green (), >, 1.8);
  begin_yard ((Rgba) { 0.5f, 0.65f, 0.9f, 1 }, blue, PAVING);
  g_assert_cmpfloat (blue_over_green (), <, 1.35);
}

static void
test_at_night_dark_soil_is_no_lamp (void)
{
  const Rgba sky = { 0.004f, 0.007f, 0.025f, 1 };

  begin_yard (sky, DARK, (Rgba) { 0.03f, 0.015f, 0.005f, 1 });
  g_assert_cmpfloat (blue_over_green (), >, 1.2);
  begin_yard (sky, DARK, (Rgba) { 0.03f, 0.015f, 0.005f, 1 });
  sketch_place ((FwRect) { 60, 85, 40, 30 }, FW_GUIDE_GROUND, 1, (Rgba) { 0.4f, 0.2f, 0.05f, 1 });
  g_assert_cmpfloat (blue_over_green (), <, 0.9);
}

/* The darkest of a pale wall under a roof's cap. */
static float
wall_under_a_cap (Rgba darkest)
{
  float least = 1;

  begin_yard ((Rgba) { 0.7f, 0.7f, 0.7f, 1 }, (Rgba) { 0.35f, 0.35f, 0.35f, 1 }, darkest);
  sketch_place ((FwRect) { 30, 30, 100, 15 }, FW_GUIDE_ROOF, 1, darkest);
  sketch_params ()->chill = 0;

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  for (int y = 46; y < 60; y++)
    least = fminf (least, sketch_in_cell (result, 80, y));
  return least;
}

static void
test_no_shadow_is_darker_than_the_fog (void)
{
  g_assert_cmpfloat (wall_under_a_cap (DARK), <, 0.3);
  g_assert_cmpfloat (wall_under_a_cap ((Rgba) { 0.32f, 0.32f, 0.32f, 1 }), >, 0.31);
}

/* A wooded hill stands on the left of the far shore. */
static Picture *
finish_lake (double chill, const char *strokes, FwSnowRender what)
{
  const Rgba water = { 0.05f, 0.08f, 0.12f, 1 };

  begin_yard ((Rgba) { 0.4f, 0.6f, 0.9f, 1 }, (Rgba) { 0.4f, 0.6f, 0.9f, 1 }, water);
  sketch_tell (HOUSES, FW_GUIDE_SKY, 1);
  sketch_tell (YARD, FW_GUIDE_WATER, 1);
  sketch_place ((FwRect) { 0, 40, 70, 30 }, FW_GUIDE_FOLIAGE, 1, LEAF);
  sketch_params ()->chill = chill;
  sketch_brush (strokes);
  return sketch_finish (what);
}

static void
test_a_lake_mirrors_its_snowy_bank_and_stays_open (void)
{
  const FwRect        image = { 10, 76, 50, 15 }, beside = { 100, 76, 50, 15 };
  g_autoptr (Picture) result = finish_lake (0.5, "", FW_SNOW_PICTURE);
  g_autoptr (Picture) plain = finish_lake (0, "", FW_SNOW_PICTURE);
  g_autoptr (Picture) mask = finish_lake (0.5, "", FW_SNOW_MASK);
  g_autoptr (Picture) cleared = finish_lake (0.5, "x=0.22 y=0.7 radius=0.5 snow=0",
                                             FW_SNOW_PICTURE);

  g_assert_cmpfloat (sketch_mean (result, image), >, 1.5 * sketch_mean (result, beside));
  g_assert_cmpfloat (sketch_mean (plain, image), ==, sketch_mean (plain, beside));
  g_assert_cmpfloat (sketch_mean (mask, image), ==, 0);
  g_assert_cmpfloat (sketch_mean (cleared, image), <, 1.05 * sketch_mean (cleared, beside));
}

/* A shed on the bank is the only wall, and so all that tells the hour. */
static Picture *
finish_bank (const char *strokes)
{
  const Rgba sky = { 0.15f, 0.22f, 0.55f, 1 }, dim = { 0.06f, 0.08f, 0.14f, 1 };

  begin_yard (sky, dim, dim);
  sketch_tell (HOUSES, FW_GUIDE_GROUND, 1);
  sketch_tell (YARD, FW_GUIDE_WATER, 1);
  sketch_place ((FwRect) { 15, 38, 40, 24 }, FW_GUIDE_WALL, 1, (Rgba) { 0.1f, 0.15f, 0.4f, 1 });
  sketch_brush (strokes);
  return sketch_finish (FW_SNOW_PICTURE);
}

static void
test_burying_a_shed_changes_neither_the_hour_nor_the_water (void)
{
  g_autoptr (Picture) before = finish_bank ("");
  g_autoptr (Picture) after =
      finish_bank ("x=60px y=150px radius=58px; x=150px y=150px radius=58px join=1");
  g_autoptr (Picture) far_off = picture_copy (after, sketch_pixels ((FwRect) { 130, 40, 30, 25 }));
  g_autoptr (Picture) water = picture_copy (after, sketch_pixels ((FwRect) { 0, 78, 160, 42 }));

  g_assert_cmpfloat (sketch_in_cell (after, 35, 50), >, 1.3 * sketch_in_cell (before, 35, 50));
  g_assert_cmpfloat (picture_difference (far_off, before), <, 0.004);
  g_assert_cmpfloat (picture_difference (water, before), <, 0.004);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/snow-is-blue-in-the-blue-hour-and-not-by-a-blue-house",
                   test_snow_is_blue_in_the_blue_hour_and_not_by_a_blue_house);
  g_test_add_func ("/photo/at-night-dark-soil-is-no-lamp", test_at_night_dark_soil_is_no_lamp);
  g_test_add_func ("/photo/no-shadow-is-darker-than-the-fog",
                   test_no_shadow_is_darker_than_the_fog);
  g_test_add_func ("/photo/a-lake-mirrors-its-snowy-bank-and-stays-open",
                   test_a_lake_mirrors_its_snowy_bank_and_stays_open);
  g_test_add_func ("/photo/burying-a-shed-changes-neither-the-hour-nor-the-water",
                   test_burying_a_shed_changes_neither_the_hour_nor_the_water);
  return g_test_run ();
}
