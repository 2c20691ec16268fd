/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Strokes that put right what a guide got wrong. */

#include "core/photo/sketch.h"

/* The guide has missed the leg, which is as green as a lawn that would fade. */
static void
test_a_leg_that_is_brushed_clear_keeps_its_color (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 70, 30, 20, 30 }, FW_GUIDE_FIGURE, 1, LEAF);
  sketch_place ((FwRect) { 76, 60, 8, 20 }, FW_GUIDE_GROUND, 1, LEAF);
  sketch_place ((FwRect) { 16, 60, 8, 20 }, FW_GUIDE_GROUND, 1, LEAF);
  sketch_brush ("x=240px y=210px radius=40px snow=0; x=60px y=210px radius=40px snow=0");

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const float         body = sketch_in_cell (result, 80, 45);

  g_assert_cmpfloat_with_epsilon (sketch_in_cell (result, 80, 70), body, 0.002);
  g_assert_cmpfloat (sketch_in_cell (result, 20, 70), >, body + 0.01);
}

static const FwRect SCRAP = { 72, 62, 16, 16 };

static Picture *
brush_over (FwGuidePlane kind, Rgba color)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (SCRAP, kind, 1, color);
  sketch_brush ("x=240px y=210px radius=90px");
  return sketch_finish (FW_SNOW_PICTURE);
}

static void
test_what_the_brush_buries_leaves_no_trace (void)
{
  const FwGuidePlane  kinds[] = { FW_GUIDE_WALL, FW_GUIDE_FIGURE, FW_GUIDE_ROCK };
  g_autoptr (Picture) plain = brush_over (FW_GUIDE_GROUND, PAVING);

  for (int k = 0; k < FW_LENGTH (kinds); k++)
    {
      g_autoptr (Picture) result = brush_over (kinds[k], DARK);

      g_assert_cmpfloat_with_epsilon (sketch_mean (result, SCRAP), sketch_mean (plain, SCRAP),
                                      0.02);
    }
}

static Picture *
brush_a_wood (const char *strokes)
{
  sketch_begin (FW_GUIDE_FOLIAGE);
  sketch_place (ALL, FW_GUIDE_FOLIAGE, 1, LEAF);
  sketch_speckle (ALL, 1);
  sketch_brush (strokes);
  return sketch_finish (FW_SNOW_MASK);
}

/* The brush reaches from row 20 to row 100, and its middle from 40 to 80. */
static void
test_frost_thins_out_through_the_rim_of_the_clear_brush (void)
{
  const FwRect        rim = { 0, 22, GUIDE_WIDTH, 4 }, middle = { 0, 41, GUIDE_WIDTH, 38 };
  g_autoptr (Picture) whole = brush_a_wood ("");
  g_autoptr (Picture) swept =
      brush_a_wood ("x=0 y=0.5 radius=120px snow=0; x=1 y=0.5 radius=120px snow=0 join=1");

  g_assert_cmpfloat (sketch_mean (swept, middle), ==, 0);
  g_assert_cmpfloat (sketch_mean (swept, rim), >, 0.3 * sketch_mean (whole, rim));
  g_assert_cmpfloat (sketch_mean (swept, rim), <, 0.9 * sketch_mean (whole, rim));
}

static void
test_frost_thickens_through_the_rim_of_the_snow_brush (void)
{
  const FwRect        rim = { 0, 27, GUIDE_WIDTH, 4 }, middle = { 0, 41, GUIDE_WIDTH, 38 };
  const FwRect        beyond = { 0, 0, GUIDE_WIDTH, 19 };
  g_autoptr (Picture) plain = brush_a_wood ("");
  g_autoptr (Picture) laden =
      brush_a_wood ("x=0 y=0.5 radius=120px; x=1 y=0.5 radius=120px join=1");

  g_assert_cmpfloat (sketch_mean (laden, middle), >, 0.99);
  g_assert_cmpfloat (sketch_mean (laden, rim), >, 1.1 * sketch_mean (plain, rim));
  g_assert_cmpfloat (sketch_mean (laden, rim), <, 0.8);
  g_assert_cmpfloat_with_epsilon (sketch_mean (laden, beyond), sketch_mean (plain, beyond), 0.002);
}

static void
test_the_snow_brush_covers_a_gap_of_sky_in_a_crown (void)
{
  const FwRect gap = { 76, 56, 8, 8 };

  sketch_begin (FW_GUIDE_FOLIAGE);
  sketch_place (ALL, FW_GUIDE_FOLIAGE, 1, LEAF);
  sketch_place (gap, FW_GUIDE_SKY, 1, (Rgba) { 0.1f, 0.3f, 0.8f, 1 });
  sketch_brush ("x=0.5 y=0.5 radius=90px");

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, gap), >, 0.99);
}

/* The brush reaches from row 30 to row 90. */
static void
test_cleared_gravel_has_a_crumbling_edge (void)
{
  int crossings = 0;

  sketch_begin (FW_GUIDE_GROUND);
  sketch_speckle (ALL, 1);
  sketch_brush ("x=0 y=0.5 radius=90px snow=0; x=1 y=0.5 radius=90px snow=0 join=1");

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  FOR_PIXELS (x, y, sketch_pixels ((FwRect) { 0, 28, GUIDE_WIDTH, 14 }))
    crossings += picture_at (mask, x, y)->red < 0.3f && picture_at (mask, x, y + 1)->red > 0.7f;
  g_test_message ("The snow begins again %d times", crossings);
  g_assert_cmpint (crossings, >, mask->box.width / 4);
  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 0, 41, GUIDE_WIDTH, 38 }), ==, 0);
}

static void
test_a_path_is_cleared_right_up_to_its_lawn (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 38 }, FW_GUIDE_GROUND, 1, LEAF);
  sketch_brush ("x=0 y=0.5 radius=90px snow=0; x=1 y=0.5 radius=90px snow=0 join=1");

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 0, 38, GUIDE_WIDTH, 1 }), <, 0.02);
  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 0, 36, GUIDE_WIDTH, 1 }), >, 0.98);
}

static float
light_over_a_stain (const char *strokes)
{
  const FwRect stain = { 78, 58, 4, 4 };

  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (stain, FW_GUIDE_GROUND, 1, DARK);
  sketch_brush (strokes);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  return sketch_mean (result, stain) / sketch_mean (result, fw_rect_grow (stain, 8));
}

static void
test_the_snow_brush_hides_a_stain (void)
{
  g_assert_cmpfloat (light_over_a_stain (""), <, 0.8);
  g_assert_cmpfloat (light_over_a_stain ("x=0.5 y=0.5 radius=90px"), >, 0.93);
}

static Picture *
clear_a_green_pond (const char *strokes)
{
  sketch_begin (FW_GUIDE_WATER);
  sketch_place (ALL, FW_GUIDE_WATER, 1, LEAF);
  sketch_brush (strokes);
  return sketch_finish (FW_SNOW_PICTURE);
}

static void
test_the_clear_brush_leaves_no_mark_on_water (void)
{
  g_autoptr (Picture) plain = clear_a_green_pond ("");
  g_autoptr (Picture) swept = clear_a_green_pond ("x=0.5 y=0.5 radius=60px snow=0");

  g_assert_cmpfloat (picture_difference (plain, swept), <, 1e-4);
}

static Picture *
brush_over_a_short_ledge (const char *strokes)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_tell ((FwRect) { 70, 75, 22, 1 }, FW_GUIDE_ROOF, 0.4f);
  sketch_brush (strokes);
  return sketch_finish (FW_SNOW_MASK);
}

static void
test_a_stroke_neither_shelters_nor_swells_a_cap_nearby (void)
{
  const FwRect        cap = { 66, 72, 30, 7 };
  g_autoptr (Picture) plain = brush_over_a_short_ledge ("");
  g_autoptr (Picture) brushed =
      brush_over_a_short_ledge ("x=0.1 y=190px radius=18px; x=0.9 y=190px radius=18px join=1");

  g_assert_cmpfloat (sketch_mean (plain, cap), >, 0.05);
  g_assert_cmpfloat_with_epsilon (sketch_mean (brushed, cap), sketch_mean (plain, cap), 0.005);
}

static void
test_strokes_side_by_side_leave_no_slit (void)
{
  sketch_begin (FW_GUIDE_WALL);
  sketch_brush ("x=0.1 y=0.45 radius=0.06; x=0.9 y=0.45 radius=0.06 join=1;"
                "x=0.1 y=0.54 radius=0.06; x=0.9 y=0.54 radius=0.06 join=1");

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 20, 57, 120, 5 }), >, 0.999);
}

/* Snow that is brushed onto a bird is no arch that would shelter the wall below. */
static void
test_a_stroke_above_a_wall_leaves_its_cap (void)
{
  for (int is_brushed = 0; is_brushed < 2; is_brushed++)
    {
      sketch_begin (FW_GUIDE_SKY);
      sketch_place ((FwRect) { 40, 60, 80, 60 }, FW_GUIDE_WALL, 1, BRICK);
      sketch_place ((FwRect) { 40, 24, 80, 24 }, FW_GUIDE_FIGURE, 1, PAVING);
      sketch_brush (is_brushed ? "x=0.3 y=0.3 radius=0.08; x=0.7 y=0.3 radius=0.08 join=1" : "");
      g_assert_cmpfloat (sketch_cover_in_cell (80, 60), >, 0.9);
    }
}

/* The brush's middle ends at column 95, and its outline at 110. */
static void
test_the_brush_buries_a_thing_past_an_edge_in_it_if_that_ends_within_it (void)
{
  for (int end = 103; end <= 123; end += 20)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place ((FwRect) { 80, 64, 17, 12 }, FW_GUIDE_WALL, 1, BLACK);
      sketch_place ((FwRect) { 97, 64, end - 97, 12 }, FW_GUIDE_WALL, 1, BRICK);
      sketch_brush ("x=240px y=210px radius=90px");
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (101, 72), end < 110, 0.05);
    }
}

/* The brush's middle reaches a cell into the figure, whose color hardly differs. */
static void
test_a_stroke_that_grazes_a_figure_does_not_spread_over_it (void)
{
  for (int is_figure = 0; is_figure < 2; is_figure++)
    {
      sketch_begin (FW_GUIDE_WALL);
      sketch_tell ((FwRect) { 89, 10, 50, 100 }, FW_GUIDE_FIGURE, (float) is_figure);
      sketch_params ()->roughness = 0;
      sketch_brush ("x=240px y=180px radius=60px");
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (94, 60), ! is_figure, 0.05);
    }
}

static void
test_a_drift_against_a_dark_wall_hides_the_shade_at_its_foot (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 0, 0, GUIDE_WIDTH, 60 }, FW_GUIDE_WALL, 1, BLACK);
  sketch_brush ("x=0 y=0.5 radius=45px; x=1 y=0.5 radius=45px join=1");

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  g_assert_cmpfloat (sketch_mean (result, (FwRect) { 20, 60, 120, 2 }), >,
                     0.4 * sketch_mean (result, (FwRect) { 20, 100, 120, 2 }));
}

/* "Snow on the selection" hatches with thin strokes. */
static void
test_hatching_shows_no_lines_at_level_0 (void)
{
  g_autoptr (GString) strokes = g_string_new (NULL);
  const FwRect        inside = { 150, 120, 180, 40 };
  float               steps = 0;

  for (int y = 90; y < 200; y += 3)
    g_string_append_printf (strokes, "x=100px y=%dpx radius=6px; x=380px y=%dpx radius=6px join=1;",
                            y, y);
  sketch_begin (FW_GUIDE_ROOF);
  sketch_params ()->level = sketch_params ()->roughness = 0;
  sketch_brush (strokes->str);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  FOR_PIXELS (x, y, inside)
    steps += fabsf (picture_at (result, x, y)->red - picture_at (result, x, y + 1)->red);
  g_assert_cmpfloat (sketch_in_cell (result, 80, 46), >, 0.4);
  g_assert_cmpfloat (steps / (float) fw_rect_area (inside), <, 0.005);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/repairs/a-leg-that-is-brushed-clear-keeps-its-color",
                   test_a_leg_that_is_brushed_clear_keeps_its_color);
  g_test_add_func ("/photo/repairs/what-the-brush-buries-leaves-no-trace",
                   test_what_the_brush_buries_leaves_no_trace);
  g_test_add_func ("/photo/repairs/frost-thins-out-through-the-rim-of-the-clear-brush",
                   test_frost_thins_out_through_the_rim_of_the_clear_brush);
  g_test_add_func ("/photo/repairs/frost-thickens-through-the-rim-of-the-snow-brush",
                   test_frost_thickens_through_the_rim_of_the_snow_brush);
  g_test_add_func ("/photo/repairs/the-snow-brush-covers-a-gap-of-sky-in-a-crown",
                   test_the_snow_brush_covers_a_gap_of_sky_in_a_crown);
  g_test_add_func ("/photo/repairs/cleared-gravel-has-a-crumbling-edge",
                   test_cleared_gravel_has_a_crumbling_edge);
  g_test_add_func ("/photo/repairs/a-path-is-cleared-right-up-to-its-lawn",
                   test_a_path_is_cleared_right_up_to_its_lawn);
  g_test_add_func ("/photo/repairs/the-snow-brush-hides-a-stain",
                   test_the_snow_brush_hides_a_stain);
  g_test_add_func ("/photo/repairs/the-clear-brush-leaves-no-mark-on-water",
                   test_the_clear_brush_leaves_no_mark_on_water);
  g_test_add_func ("/photo/repairs/a-stroke-neither-shelters-nor-swells-a-cap-nearby",
                   test_a_stroke_neither_shelters_nor_swells_a_cap_nearby);
  g_test_add_func ("/photo/repairs/strokes-side-by-side-leave-no-slit",
                   test_strokes_side_by_side_leave_no_slit);
  g_test_add_func ("/photo/repairs/a-stroke-above-a-wall-leaves-its-cap",
                   test_a_stroke_above_a_wall_leaves_its_cap);
  g_test_add_func (
      "/photo/repairs/the-brush-buries-a-thing-past-an-edge-in-it-if-that-ends-within-it",
      test_the_brush_buries_a_thing_past_an_edge_in_it_if_that_ends_within_it);
  g_test_add_func ("/photo/repairs/a-stroke-that-grazes-a-figure-does-not-spread-over-it",
                   test_a_stroke_that_grazes_a_figure_does_not_spread_over_it);
  g_test_add_func ("/photo/repairs/a-drift-against-a-dark-wall-hides-the-shade-at-its-foot",
                   test_a_drift_against_a_dark_wall_hides_the_shade_at_its_foot);
  g_test_add_func ("/photo/repairs/hatching-shows-no-lines-at-level-0",
                   test_hatching_shows_no_lines_at_level_0);
  return g_test_run ();
}
