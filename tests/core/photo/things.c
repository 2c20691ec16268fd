/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Single things in an empty scene, of which the guide is more or less sure. */

#include "core/photo/sketch.h"

static void
test_a_stone_is_buried_and_a_figure_as_small_is_not (void)
{
  for (int is_figure = 0; is_figure < 2; is_figure++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place ((FwRect) { 80, 80, 5, 3 }, is_figure ? FW_GUIDE_FIGURE : FW_GUIDE_WALL, 1,
                    DARK);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (82, 81), ! is_figure, 0.1);
    }
}

/* The guide takes all of the box rather for a top than for a side. */
static void
test_a_low_thing_keeps_its_side (void)
{
  const FwRect box = { 60, 70, 30, 20 };

  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (box, FW_GUIDE_ROOF, 1, BRICK);
  sketch_tell (box, FW_GUIDE_WALL, 0.42f);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_in_cell (mask, 75, 72), >, 0.9);
  g_assert_cmpfloat (sketch_in_cell (mask, 75, 87), <, 0.1);
}

static void
test_a_white_top_shades_the_ground_behind_it (void)
{
  float light[2];

  for (int is_raised = 0; is_raised < 2; is_raised++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place ((FwRect) { 60, 70, 30, 20 }, is_raised ? FW_GUIDE_ROOF : FW_GUIDE_GROUND, 1,
                    BRICK);

      g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

      light[is_raised] = sketch_in_cell (result, 58, 80) + sketch_in_cell (result, 91, 80);
    }
  g_assert_cmpfloat (light[1], <, 0.93 * light[0]);
}

/* The snow on a thin dark line that hangs from a figure, if the guide gives it a @share of @kind.
 */
static float
cover_on_a_line (FwGuidePlane kind, float share)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 70, 30, 20, 20 }, FW_GUIDE_FIGURE, 1, BRICK);
  sketch_place ((FwRect) { 80, 50, 1, 30 }, kind, share, DARK);
  return sketch_cover_in_cell (80, 70);
}

static void
test_a_pole_and_a_leg_stay_and_a_joint_in_paving_does_not (void)
{
  g_assert_cmpfloat (cover_on_a_line (FW_GUIDE_WALL, 0.4f), <, 0.1);
  g_assert_cmpfloat (cover_on_a_line (FW_GUIDE_FIGURE, 0.48f), <, 0.1);
  g_assert_cmpfloat (cover_on_a_line (FW_GUIDE_WALL, 0.03f), >, 0.9);
}

static void
test_a_stone_in_a_river_gets_a_cap (void)
{
  sketch_begin (FW_GUIDE_WATER);
  sketch_place ((FwRect) { 60, 60, 30, 16 }, FW_GUIDE_ROCK, 1, DARK);
  g_assert_cmpfloat (sketch_cover_in_cell (75, 59), >, 0.8);
}

static void
test_a_spur_of_the_bank_gets_no_stones_cap (void)
{
  for (int is_spur = 0; is_spur < 2; is_spur++)
    {
      sketch_begin (FW_GUIDE_WATER);
      sketch_place ((FwRect) { 0, 0, is_spur ? 60 : 30, GUIDE_HEIGHT }, FW_GUIDE_ROCK, 1, DARK);
      sketch_place ((FwRect) { 60, 60, 8, 16 }, FW_GUIDE_ROCK, 1, DARK);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (63, 59), ! is_spur, 0.2);
    }
}

static void
test_a_wall_before_the_sky_gets_a_cap_and_a_wire_does_not (void)
{
  for (int is_wall = 0; is_wall < 2; is_wall++)
    {
      sketch_begin (FW_GUIDE_SKY);
      sketch_place ((FwRect) { 30, 50, 100, is_wall ? 30 : 1 }, FW_GUIDE_WALL, 1, DARK);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 49), is_wall, 0.1);
    }
}

static void
test_a_top_amid_a_figure_is_its_clothes (void)
{
  for (int is_figure = 0; is_figure < 2; is_figure++)
    {
      sketch_begin (is_figure ? FW_GUIDE_FIGURE : FW_GUIDE_WALL);
      sketch_place ((FwRect) { 72, 58, 16, 3 }, FW_GUIDE_ROOF, 1, BRICK);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 59), ! is_figure, 0.1);
    }
}

static void
test_a_pond_stays_open_if_the_guide_is_certain_of_it (void)
{
  for (int is_certain = 0; is_certain < 2; is_certain++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place ((FwRect) { 60, 70, 30, 12 }, FW_GUIDE_WATER, is_certain ? 1 : 0.8f, DARK);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (75, 76), ! is_certain, 0.1);
    }
}

/* The most that a strip of roof changes the open snow, if its share rises over some @cells. */
static float
seam_of_a_strip (int cells)
{
  float most = 0;

  sketch_begin (FW_GUIDE_GROUND);

  g_autoptr (Picture) plain = sketch_finish (FW_SNOW_PICTURE);

  sketch_begin (FW_GUIDE_GROUND);
  for (int x = 0; x < 16; x++)
    sketch_tell ((FwRect) { 70 + x, 0, 1, GUIDE_HEIGHT }, FW_GUIDE_ROOF,
                 fw_min ((float) fw_imin (x + 1, 16 - x) / (float) cells, 1));

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  for (int x = 60; x < 96; x++)
    most = fmaxf (most, fabsf (sketch_in_cell (result, x, 80) - sketch_in_cell (plain, x, 80)));
  return most;
}

/* As a jetty's does to a model. */
static void
test_a_top_that_fades_into_the_ground_has_no_rim (void)
{
  g_assert_cmpfloat (seam_of_a_strip (1), >, 0.1);
  g_assert_cmpfloat (seam_of_a_strip (9), <, 0.02);
}

/* As far people before a hedge are. The ground is the likeliest kind, but less likely than not. */
static void
test_what_may_be_one_of_several_things_is_not_buried (void)
{
  const FwRect patch = { 60, 60, 30, 20 };

  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (patch, FW_GUIDE_WALL, 0.43f, DARK);
  sketch_tell (patch, FW_GUIDE_FIGURE, 0.27f);
  g_assert_cmpfloat (sketch_cover_in_cell (75, 72), <, 0.1);
}

static void
test_a_boulder_gets_a_cap_and_a_cliff_does_not (void)
{
  for (int is_far = 0; is_far < 2; is_far++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, 70 }, FW_GUIDE_WATER, 1);
      sketch_place ((FwRect) { 60, 60, 40, 24 }, FW_GUIDE_ROCK, 1, DARK);
      sketch_set_distance (ALL, is_far ? FAR : NEAR);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 59), ! is_far, 0.1);
    }
}

static void
test_a_stone_in_water_keeps_a_dark_side (void)
{
  const FwRect stone = { 60, 60, 40, 24 };

  sketch_begin (FW_GUIDE_WATER);
  sketch_place (stone, FW_GUIDE_ROCK, 1, PAVING);
  sketch_speckle (stone, 2);
  sketch_face_up (ALL, 0.9f);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 65, 61, 30, 4 }), >, 0.95);
  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 65, 75, 30, 7 }), <, 0.2);
}

static void
test_a_wall_has_a_cap_before_far_rock_and_none_under_near_rock (void)
{
  const FwRect rock = { 0, 0, GUIDE_WIDTH, 50 };

  for (int is_far = 0; is_far < 2; is_far++)
    {
      sketch_begin (FW_GUIDE_WALL);
      sketch_place (rock, FW_GUIDE_ROCK, 1, DARK);
      sketch_set_distance (rock, is_far ? FAR : NEAR + 25);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 50), is_far, 0.3);
    }
}

static void
test_a_lone_patch_of_ground_must_be_certain (void)
{
  const FwRect patch = { 76, 50, 8, 8 }, lawn = { 0, 64, GUIDE_WIDTH, 56 };
  const struct
  {
    float share;
    bool  has_lawn, is_snowed;
  } cases[] = { { 0.8f, false, false }, { 0.8f, true, true }, { 1, false, true } };

  for (int k = 0; k < FW_LENGTH (cases); k++)
    {
      sketch_begin (FW_GUIDE_WALL);
      sketch_place (patch, FW_GUIDE_GROUND, cases[k].share, LEAF);
      sketch_tell (lawn, FW_GUIDE_GROUND, cases[k].has_lawn);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 54), cases[k].is_snowed, 0.1);
    }
}

/* The patch has a color of its own, which speaks for a kind of its own. */
static void
test_a_faint_guess_at_ground_gets_no_snow (void)
{
  const FwRect patch = { 70, 50, 10, 10 };

  sketch_begin (FW_GUIDE_WALL);
  sketch_place (patch, FW_GUIDE_FIGURE, 0.5f, BRICK);
  sketch_tell (patch, FW_GUIDE_WATER, 0.33f);
  sketch_tell (patch, FW_GUIDE_GROUND, 0.33f);
  g_assert_cmpfloat (sketch_cover_in_cell (75, 55), <, 0.1);
}

/* The steepest step in the mask at the foot of a wall, which the photo blurs over @blur pixels. */
static float
step_at_a_wall (float blur)
{
  const int foot = 60;
  float     steepest = 0;
  Picture  *picture = sketch_begin (FW_GUIDE_GROUND);

  sketch_tell ((FwRect) { 0, 0, GUIDE_WIDTH, foot }, FW_GUIDE_WALL, 1);
  FOR_PIXELS (x, y, picture->box)
    {
      const float light = fw_mix (0.1f, 0.3f,
                                  fw_smoothstep (-blur, blur, (float) (y - CELL * foot)));

      *picture_at (picture, x, y) = (Rgba) { light, light, light, 1 };
    }

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  for (int y = 1; y < mask->box.height; y++)
    steepest = fmaxf (steepest,
                      picture_at (mask, 240, y)->red - picture_at (mask, 240, y - 1)->red);
  g_assert_cmpfloat (sketch_in_cell (mask, 80, foot + 10) - sketch_in_cell (mask, 80, foot - 10), >,
                     0.95);
  return steepest;
}

static void
test_snow_ends_as_softly_as_a_blurred_wall_begins (void)
{
  g_assert_cmpfloat (step_at_a_wall (0.5f), >, 0.5);
  g_assert_cmpfloat (step_at_a_wall (7), <, 0.3);
}

static void
test_rock_has_no_cap_where_it_runs_into_a_wall (void)
{
  const FwRect wall = { 0, 0, GUIDE_WIDTH, 60 };

  for (int is_behind = 0; is_behind < 2; is_behind++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place (wall, FW_GUIDE_WALL, 1, BRICK);
      sketch_place ((FwRect) { 60, 60, 40, 24 }, FW_GUIDE_ROCK, 1, DARK);
      sketch_set_distance (wall, is_behind ? NEAR + 15 : NEAR);
      g_assert_cmpint (sketch_cover_in_cell (80, 62) > 0.9f, ==, is_behind);
    }
}

/* The snow on a wall of @rows against the sky, under a beam of @rows_above. */
static float
snow_on_a_wall (int rows, int rows_above)
{
  sketch_begin (FW_GUIDE_SKY);
  sketch_set_distance (ALL, 255);
  sketch_place ((FwRect) { 40, 50 - rows_above, 80, rows_above }, FW_GUIDE_WALL, 1, BRICK);
  sketch_place ((FwRect) { 40, 64, 80, rows }, FW_GUIDE_WALL, 1, BRICK);
  sketch_set_distance ((FwRect) { 40, 64, 80, rows }, NEAR);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_mean (mask, (FwRect) { 50, 54, 60, 20 });
}

static void
test_a_beam_has_a_thinner_cap_than_a_wall_and_shelters_nothing (void)
{
  const float wall = snow_on_a_wall (40, 0);

  g_assert_cmpfloat (snow_on_a_wall (3, 0), >, 0);
  g_assert_cmpfloat (snow_on_a_wall (3, 0), <, 0.7 * wall);
  g_assert_cmpfloat_with_epsilon (snow_on_a_wall (40, 2), wall, 0.1 * wall);
  g_assert_cmpfloat (snow_on_a_wall (40, 20), ==, 0);
}

/* The snow on the middle of a wall of so many @columns, against the sky. */
static float
cap_on_a_wall (int columns)
{
  const FwRect wall = { 80 - columns / 2, 64, columns, 56 };

  sketch_begin (FW_GUIDE_SKY);
  sketch_set_distance (ALL, 255);
  sketch_place (wall, FW_GUIDE_WALL, 1, BRICK);
  sketch_set_distance (wall, NEAR);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_mean (mask, (FwRect) { 79, 54, 2, 20 });
}

static void
test_a_short_top_has_a_thin_cap (void)
{
  g_assert_cmpfloat (cap_on_a_wall (8), >, 0);
  g_assert_cmpfloat (cap_on_a_wall (8), <, 0.65 * cap_on_a_wall (80));
}

static void
test_lettering_on_a_roof_is_buried_and_a_dormer_is_not (void)
{
  for (int is_dormer = 0; is_dormer < 2; is_dormer++)
    {
      sketch_begin (FW_GUIDE_WALL);
      sketch_place ((FwRect) { 30, 30, 100, 50 }, FW_GUIDE_ROOF, 1, BRICK);
      sketch_place ((FwRect) { 76, 52, 8, 8 }, FW_GUIDE_WALL, is_dormer ? 1 : 0.7f, DARK);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 55), ! is_dormer, 0.1);
    }
}

/* The ground's dark grains would cling to a dark figure, pixel by pixel. */
static void
test_a_figures_outline_is_smooth_on_grainy_ground (void)
{
  const FwRect along = sketch_pixels ((FwRect) { 58, 35, 4, 50 });
  float        jags = 0;

  sketch_begin (FW_GUIDE_GROUND);
  sketch_speckle (ALL, 1);
  sketch_place ((FwRect) { 60, 30, 40, 60 }, FW_GUIDE_FIGURE, 1, DARK);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  FOR_PIXELS (x, y, along)
    jags += fabsf (picture_at (mask, x, y)->red - picture_at (mask, x, y + 1)->red);
  g_test_message ("The outline moves %g pixels a row", jags / (float) along.height);
  g_assert_cmpfloat (jags / (float) along.height, <, 0.5);
}

static void
test_the_frame_of_a_print_is_no_shore (void)
{
  for (int rows = 2; rows <= 8; rows += 6)
    {
      sketch_begin (FW_GUIDE_WATER);
      sketch_place ((FwRect) { 0, GUIDE_HEIGHT - rows, GUIDE_WIDTH, rows }, FW_GUIDE_GROUND, 1,
                    DARK);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, GUIDE_HEIGHT - 1), rows > 2, 0.1);
    }
}

/* The guide has a doubt about the ground below a thing, which is dark if the thing overhangs it. */
static void
test_dark_ground_under_a_thing_stays_bare_and_a_shadow_does_not (void)
{
  const struct
  {
    Rgba  color;
    float doubt;
    bool  is_snowed;
  } cases[] = { { BLACK, 0.25f, false }, { PAVING, 0.25f, true }, { BLACK, 0, true } };

  for (int k = 0; k < FW_LENGTH (cases); k++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place ((FwRect) { 40, 30, 80, 40 }, FW_GUIDE_WALL, 1, BRICK);
      sketch_place ((FwRect) { 40, 64, 80, 6 }, FW_GUIDE_WALL, 1, BLACK);
      sketch_place ((FwRect) { 40, 70, 80, 12 }, FW_GUIDE_WALL, cases[k].doubt, cases[k].color);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 77), cases[k].is_snowed, 0.1);
    }
}

static void
test_a_rib_shows_faintly_through_a_roofs_snow (void)
{
  float light[2];

  for (int has_rib = 0; has_rib < 2; has_rib++)
    {
      sketch_begin (FW_GUIDE_ROOF);
      sketch_place ((FwRect) { 80, 0, 1, GUIDE_HEIGHT }, FW_GUIDE_ROOF, 1,
                    has_rib ? (Rgba) { 0.24f, 0.22f, 0.18f, 1 } : PAVING);

      g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

      light[has_rib] = sketch_mean (result, (FwRect) { 80, 30, 1, 60 });
    }
  g_assert_cmpfloat_with_epsilon (light[1] / light[0], 0.92, 0.05);
}

/* The guide doubts the water, so that no kind is left there. */
static void
test_a_place_of_no_kind_has_no_cap (void)
{
  for (int is_wall = 0; is_wall < 2; is_wall++)
    {
      sketch_begin (FW_GUIDE_SKY);
      sketch_place ((FwRect) { 30, 50, 100, 30 }, is_wall ? FW_GUIDE_WALL : FW_GUIDE_WATER, 1,
                    DARK);
      sketch_tell ((FwRect) { 30, 50, 100, 30 }, FW_GUIDE_FOLIAGE, 0.09f);
      g_assert_cmpfloat_with_epsilon (sketch_cover_in_cell (80, 49), is_wall, 0.1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/things/a-stone-is-buried-and-a-figure-as-small-is-not",
                   test_a_stone_is_buried_and_a_figure_as_small_is_not);
  g_test_add_func ("/photo/things/a-low-thing-keeps-its-side", test_a_low_thing_keeps_its_side);
  g_test_add_func ("/photo/things/a-white-top-shades-the-ground-behind-it",
                   test_a_white_top_shades_the_ground_behind_it);
  g_test_add_func ("/photo/things/a-pole-and-a-leg-stay-and-a-joint-in-paving-does-not",
                   test_a_pole_and_a_leg_stay_and_a_joint_in_paving_does_not);
  g_test_add_func ("/photo/things/a-stone-in-a-river-gets-a-cap",
                   test_a_stone_in_a_river_gets_a_cap);
  g_test_add_func ("/photo/things/a-spur-of-the-bank-gets-no-stones-cap",
                   test_a_spur_of_the_bank_gets_no_stones_cap);
  g_test_add_func ("/photo/things/a-wall-before-the-sky-gets-a-cap-and-a-wire-does-not",
                   test_a_wall_before_the_sky_gets_a_cap_and_a_wire_does_not);
  g_test_add_func ("/photo/things/a-top-amid-a-figure-is-its-clothes",
                   test_a_top_amid_a_figure_is_its_clothes);
  g_test_add_func ("/photo/things/a-pond-stays-open-if-the-guide-is-certain-of-it",
                   test_a_pond_stays_open_if_the_guide_is_certain_of_it);
  g_test_add_func ("/photo/things/a-top-that-fades-into-the-ground-has-no-rim",
                   test_a_top_that_fades_into_the_ground_has_no_rim);
  g_test_add_func ("/photo/things/what-may-be-one-of-several-things-is-not-buried",
                   test_what_may_be_one_of_several_things_is_not_buried);
  g_test_add_func ("/photo/things/a-boulder-gets-a-cap-and-a-cliff-does-not",
                   test_a_boulder_gets_a_cap_and_a_cliff_does_not);
  g_test_add_func ("/photo/things/a-wall-has-a-cap-before-far-rock-and-none-under-near-rock",
                   test_a_wall_has_a_cap_before_far_rock_and_none_under_near_rock);
  g_test_add_func ("/photo/things/a-faint-guess-at-ground-gets-no-snow",
                   test_a_faint_guess_at_ground_gets_no_snow);
  g_test_add_func ("/photo/things/snow-ends-as-softly-as-a-blurred-wall-begins",
                   test_snow_ends_as_softly_as_a_blurred_wall_begins);
  g_test_add_func ("/photo/things/rock-has-no-cap-where-it-runs-into-a-wall",
                   test_rock_has_no_cap_where_it_runs_into_a_wall);
  g_test_add_func ("/photo/things/the-frame-of-a-print-is-no-shore",
                   test_the_frame_of_a_print_is_no_shore);
  g_test_add_func ("/photo/things/a-lone-patch-of-ground-must-be-certain",
                   test_a_lone_patch_of_ground_must_be_certain);
  g_test_add_func ("/photo/things/a-beam-has-a-thinner-cap-than-a-wall-and-shelters-nothing",
                   test_a_beam_has_a_thinner_cap_than_a_wall_and_shelters_nothing);
  g_test_add_func ("/photo/things/a-short-top-has-a-thin-cap", test_a_short_top_has_a_thin_cap);
  g_test_add_func ("/photo/things/a-figures-outline-is-smooth-on-grainy-ground",
                   test_a_figures_outline_is_smooth_on_grainy_ground);
  g_test_add_func ("/photo/things/lettering-on-a-roof-is-buried-and-a-dormer-is-not",
                   test_lettering_on_a_roof_is_buried_and_a_dormer_is_not);
  g_test_add_func ("/photo/things/a-stone-in-water-keeps-a-dark-side",
                   test_a_stone_in_water_keeps_a_dark_side);
  g_test_add_func ("/photo/things/dark-ground-under-a-thing-stays-bare-and-a-shadow-does-not",
                   test_dark_ground_under_a_thing_stays_bare_and_a_shadow_does_not);
  g_test_add_func ("/photo/things/a-rib-shows-faintly-through-a-roofs-snow",
                   test_a_rib_shows_faintly_through_a_roofs_snow);
  g_test_add_func ("/photo/things/a-place-of-no-kind-has-no-cap",
                   test_a_place_of_no_kind_has_no_cap);
  return g_test_run ();
}
