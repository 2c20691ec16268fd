/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A portrait before a house that is out of focus. */

#include "base/math.h"
#include "core/photo/sketch.h"

enum
{
  EAVES = 30,
  FOOT = 70,
};

static const FwRect FIGURE = { 100, 45, 40, 75 };

/* The house's edges are blurred over @blur pixels each way. */
static Picture *
begin_portrait (float blur)
{
  Picture *picture = sketch_begin (FW_GUIDE_GROUND);

  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, FOOT }, FW_GUIDE_WALL, 1);
  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, EAVES }, FW_GUIDE_SKY, 1);
  FOR_PIXELS (x, y, picture->box)
    {
      const float house = fw_mix (0.1f, 0.3f,
                                  fw_smoothstep (-blur, blur, (float) (y - CELL * FOOT)));
      const float light = fw_mix (0.5f, house,
                                  fw_smoothstep (-blur, blur, (float) (y - CELL * EAVES)));

      *picture_at (picture, x, y) = (Rgba) { light, light, light, 1 };
    }
  sketch_place (FIGURE, FW_GUIDE_FIGURE, 1, (Rgba) { 0.5f, 0.02f, 0.02f, 1 });
  return picture;
}

/* The largest step of a @mask between neighbors in some @cells. */
static float
steepest_step (const Picture *mask, FwRect cells)
{
  float steepest = 0;

  FOR_PIXELS (x, y, sketch_pixels (cells))
    {
      const float here = picture_at (mask, x, y)->red;

      steepest = fmaxf (steepest, fmaxf (fabsf (picture_at (mask, x + 1, y)->red - here),
                                         fabsf (picture_at (mask, x, y + 1)->red - here)));
    }
  return steepest;
}

static void
test_a_blurred_house_has_a_blurred_cap (void)
{
  begin_portrait (12);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 10, EAVES - 2, 70, 2 }), >, 0.4);
  g_assert_cmpfloat (steepest_step (mask, (FwRect) { 10, EAVES - 12, 70, 24 }), <, 0.15);
  g_assert_cmpfloat (sketch_in_cell (mask, 40, 50), <, 0.01);
  g_assert_cmpfloat (sketch_in_cell (mask, 40, 10), <, 0.01);
}

static void
test_snow_is_softer_in_a_stronger_blur (void)
{
  float last = 1;

  for (int blur = 5; blur <= 15; blur += 10)
    {
      begin_portrait ((float) blur);

      g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);
      const float         step = steepest_step (mask, (FwRect) { 10, FOOT - 12, 70, 24 });

      g_assert_cmpfloat (step, <, 0.85f * last);
      last = step;
    }
}

/* The guide takes a badge near the figure's outline for wall. */
static void
test_the_figure_stays_crisp_and_bare (void)
{
  const FwRect badge = { FIGURE.x + 2, 95, 3, 3 };

  begin_portrait (24);
  sketch_place (badge, FW_GUIDE_WALL, 1, DARK);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_in_cell (mask, FIGURE.x - 2, 105), >, 0.98);
  g_assert_cmpfloat (sketch_in_cell (mask, FIGURE.x + 1, 105), <, 0.02);
  g_assert_cmpfloat (sketch_mean (mask, badge), <, 0.02);
}

static void
test_strokes_take_and_stay_within_their_brushes (void)
{
  for (int level = 0; level <= 45; level += 15)
    {
      begin_portrait (24);
      sketch_params ()->level = level / 100.0;
      sketch_brush ("x=0.25 y=0.42 radius=24px; x=0.25 y=0.85 radius=30px snow=0");

      g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

      g_assert_cmpfloat (sketch_in_cell (mask, 40, 50), >, 0.9);
      g_assert_cmpfloat (sketch_in_cell (mask, 49, 50), <, 0.02);
      g_assert_cmpfloat (sketch_in_cell (mask, 40, 102), <, 0.01);
      if (level == 0 || level == 45)
        g_assert_cmpfloat_with_epsilon (sketch_in_cell (mask, 51, 102), level > 0, 0.02);
      g_assert_cmpfloat (steepest_step (mask, (FwRect) { 30, 40, 20, 20 }), <, 0.5);
      g_assert_cmpfloat (steepest_step (mask, (FwRect) { 28, 90, 24, 24 }), <, 0.3);
    }
}

static void
test_a_post_that_is_pinned_bare_stays_so (void)
{
  begin_portrait (24);
  sketch_place ((FwRect) { 39, 95, 2, 8 }, FW_GUIDE_GROUND, 1, BRICK);
  sketch_params ()->pins = "x=0.25 y=0.825 snow=0";
  g_assert_cmpfloat (sketch_cover_in_cell (40, 99), <, 0.1);
}

static Picture *
render_at_random (guint32 seed, int size)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autofree char  *strokes =
      g_strdup_printf ("x=%dpx y=%dpx radius=14px; x=%dpx y=200px radius=20px snow=0",
                       g_rand_int_range (dice, 0, 300), 60 * (int) (seed % 6) + 30,
                       50 * (int) (seed % 9));

  begin_portrait ((float) g_rand_int_range (dice, 6, 24));
  sketch_params ()->level = (seed % 4) * 0.2;
  sketch_params ()->overcast = g_rand_boolean (dice) * 0.7;
  sketch_params ()->flakes = g_rand_boolean (dice) * 0.3;
  sketch_brush (strokes);
  return sketch_finish_in_parts (seed % 5 ? FW_SNOW_PICTURE : FW_SNOW_MASK, size);
}

static void
test_tiles_equal_the_whole (void)
{
  for (guint32 seed = 0; seed < 6; seed++)
    {
      g_autoptr (Picture) whole = render_at_random (seed, 1024);
      g_autoptr (Picture) tiled = render_at_random (seed, 37);

      g_assert_cmpfloat (picture_difference (tiled, whole), ==, 0);
    }
}

static void
test_discs_of_lamps_are_no_sign_of_focus (void)
{
  Picture *picture = begin_portrait (12);

  FOR_PIXELS (x, y, picture->box)
    {
      Rgba *pixel = picture_at (picture, x, y);

      *pixel = (Rgba) { pixel->red / 8, pixel->green / 8, pixel->blue / 8, 1 };
    }
  for (int x = 20; x < 290; x += 45)
    for (int y = CELL * EAVES + 30; y < CELL * FOOT - 20; y += 55)
      picture_fill_disc (picture, x, y, 8, (Rgba) { 0.7f, 0.5f, 0.3f, 1 });

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 10, EAVES - 2, 70, 2 }), >, 0.3);
  g_assert_cmpfloat (steepest_step (mask, (FwRect) { 10, EAVES - 12, 70, 24 }), <, 0.2);
}

static void
test_snow_stays_blurred_by_a_wall_that_is_pinned_bare (void)
{
  begin_portrait (12);
  sketch_params ()->pins = "x=0.25 y=0.45 snow=0; x=0.25 y=0.8 snow=1";

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_in_cell (mask, 40, 110), >, 0.9);
  g_assert_cmpfloat (steepest_step (mask, (FwRect) { 10, FOOT - 12, 70, 30 }), <, 0.15);
}

static void
test_no_icicle_of_a_blurred_house_reaches_the_figure (void)
{
  const FwRect head = { FIGURE.x + 5, EAVES + 11, 30, 7 };

  begin_portrait (12);
  sketch_tell ((FwRect) { 0, EAVES, GUIDE_WIDTH, 3 }, FW_GUIDE_ROOF, 1);
  sketch_place (head, FW_GUIDE_FIGURE, 1, DARK);
  sketch_params ()->depth = 10;
  sketch_params ()->icicles = 1;
  sketch_params ()->icicle_length = 10;

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { head.x + 2, head.y + 2, 26, 5 }), <, 0.001);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/bokeh/a-blurred-house-has-a-blurred-cap",
                   test_a_blurred_house_has_a_blurred_cap);
  g_test_add_func ("/photo/bokeh/snow-is-softer-in-a-stronger-blur",
                   test_snow_is_softer_in_a_stronger_blur);
  g_test_add_func ("/photo/bokeh/the-figure-stays-crisp-and-bare",
                   test_the_figure_stays_crisp_and_bare);
  g_test_add_func ("/photo/bokeh/strokes-take-and-stay-within-their-brushes",
                   test_strokes_take_and_stay_within_their_brushes);
  g_test_add_func ("/photo/bokeh/a-post-that-is-pinned-bare-stays-so",
                   test_a_post_that_is_pinned_bare_stays_so);
  g_test_add_func ("/photo/bokeh/tiles-equal-the-whole", test_tiles_equal_the_whole);
  g_test_add_func ("/photo/bokeh/discs-of-lamps-are-no-sign-of-focus",
                   test_discs_of_lamps_are_no_sign_of_focus);
  g_test_add_func ("/photo/bokeh/snow-stays-blurred-by-a-wall-that-is-pinned-bare",
                   test_snow_stays_blurred_by_a_wall_that_is_pinned_bare);
  g_test_add_func ("/photo/bokeh/no-icicle-of-a-blurred-house-reaches-the-figure",
                   test_no_icicle_of_a_blurred_house_reaches_the_figure);
  return g_test_run ();
}
