/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Photos with a border or a watermark, and photos in black and white or sepia. */

#include "core/photo/sketch.h"

#include "base/noise.h"

static const Rgba PAPER = { 0.9f, 0.87f, 0.8f, 1 }, GRAY = { 1, 1, 1, 1 },
                  SEPIA = { 1, 0.8f, 0.55f, 1 };
static const FwRect LAWN = { 0, 70, GUIDE_WIDTH, 50 };

/* The guide takes the border for ground too. */
static Picture *
begin_print (FwRect photo, Rgba border)
{
  Picture *picture = sketch_begin (FW_GUIDE_GROUND);

  sketch_place (ALL, FW_GUIDE_GROUND, 1, border);
  sketch_place (photo, FW_GUIDE_GROUND, 1, PAVING);
  return picture;
}

static void
test_a_border_keeps_its_pixels_in_any_weather (void)
{
  const FwRect photos[] = { { 0, 15, 160, 90 }, { 45, 0, 70, 120 }, { 8, 8, 144, 84 } };

  for (int i = 0; i < 2 * FW_LENGTH (photos); i++)
    {
      const FwRect photo = sketch_pixels (photos[i / 2]);
      const Rgba   border = i % 2 ? PAPER : BLACK;

      begin_print (photos[i / 2], border);
      sketch_params ()->flakes = sketch_params ()->overcast = 1;

      g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

      FOR_PIXELS (x, y, result->box)
        if (fw_rect_area (fw_rect_intersect (photo, (FwRect) { x, y, 1, 1 })))
          g_assert_cmpfloat (picture_at (result, x, y)->blue, >, 1.5 * PAVING.blue);
        else
          g_assert_cmpfloat (rgba_difference (*picture_at (result, x, y), border), ==, 0);
    }
}

static void
test_a_caption_and_a_white_sky_do_not_hide_a_border (void)
{
  begin_print ((FwRect) { 0, 15, 160, 90 }, PAPER);
  sketch_place ((FwRect) { 110, 110, 45, 6 }, FW_GUIDE_GROUND, 1, DARK);
  sketch_place ((FwRect) { 20, 15, 50, 20 }, FW_GUIDE_SKY, 1, PAPER);
  g_assert_cmpfloat (sketch_cover_in_cell (130, 112), ==, 0);
}

static void
test_one_plain_side_and_a_backdrop_are_no_border (void)
{
  const FwRect things[] = { { 0, 0, 160, 100 }, { 10, 0, 110, 120 }, { 30, 25, 100, 70 } };

  for (int i = 0; i < FW_LENGTH (things); i++)
    {
      begin_print (things[i], PAPER);
      g_assert_cmpfloat (sketch_cover_in_cell (155, 115), >, 0.9);
    }
}

static void
test_marks_and_the_horizon_go_by_the_whole_print (void)
{
  begin_print ((FwRect) { 0, 30, 160, 60 }, BLACK);
  sketch_params ()->horizon = 0.4;
  sketch_brush ("x=0.5 y=0.65 radius=20px snow=0");
  g_assert_cmpfloat (sketch_cover_in_cell (80, 78), <, 0.1);
  g_assert_cmpfloat_with_epsilon (sketch_facts ().horizon, 0.4, 1e-4);
}

/* A @kind of thing in all brightnesses of one @tint, over a lawn. */
static void
begin_toned (FwGuidePlane kind, Rgba tint)
{
  Picture *picture = sketch_begin (kind);

  sketch_tell (LAWN, FW_GUIDE_GROUND, 1);
  FOR_PIXELS (x, y, picture->box)
    {
      const float light = y < CELL * LAWN.y ? fw_square (fw_random (1, x / 12, y / 12)) : 0.2f;

      *picture_at (picture, x, y) = (Rgba) { light * tint.red, light * tint.green,
                                             light * tint.blue, 1 };
    }
}

static float
blue_over_red (void)
{
  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const Rgba          snow = *picture_at (result, CELL * 80, CELL * 100);

  g_assert_cmpfloat (snow.red, >, 0.4);
  return snow.blue / snow.red;
}

static void
test_snow_on_a_toned_photo_has_its_tone (void)
{
  begin_toned (FW_GUIDE_WALL, GRAY);
  g_assert_cmpfloat_with_epsilon (blue_over_red (), 1, 1e-3);
  begin_toned (FW_GUIDE_FOLIAGE, GRAY);
  g_assert_cmpfloat_with_epsilon (blue_over_red (), 1, 1e-3);
  begin_toned (FW_GUIDE_WALL, SEPIA);
  g_assert_cmpfloat_with_epsilon (blue_over_red (), SEPIA.blue, 0.08);
}

static void
test_snow_is_not_toned_by_dry_grass_or_beside_color (void)
{
  begin_toned (FW_GUIDE_FOLIAGE, SEPIA);
  g_assert_cmpfloat (blue_over_red (), >, 1);
  begin_toned (FW_GUIDE_WALL, GRAY);
  sketch_place ((FwRect) { 20, 20, 20, 20 }, FW_GUIDE_WALL, 1, BRICK);
  g_assert_cmpfloat (blue_over_red (), >, 1.05);
}

static void
test_toning_spares_a_chosen_color_and_a_painted_spot (void)
{
  begin_toned (FW_GUIDE_WALL, GRAY);
  sketch_params ()->color = (FwColor) { 1, 0.6f, 0.6f };
  g_assert_cmpfloat (blue_over_red (), <, 0.8);

  begin_toned (FW_GUIDE_WALL, GRAY);
  sketch_place ((FwRect) { 20, 20, 3, 3 }, FW_GUIDE_FIGURE, 1, BRICK);

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const Rgba          snow = *picture_at (result, CELL * 80, CELL * 100);

  g_assert_cmpfloat_with_epsilon (snow.blue / snow.red, 1, 0.02);
  g_assert_cmpfloat (rgba_difference (*picture_at (result, CELL * 21, CELL * 21), BRICK), <, 0.03);
}

static void
test_a_tower_under_a_plain_sky_has_no_border (void)
{
  begin_print ((FwRect) { 0, 75, 160, 45 }, PAPER);
  sketch_place ((FwRect) { 55, 0, 50, 75 }, FW_GUIDE_WALL, 1, BRICK);
  g_assert_cmpfloat (sketch_cover_in_cell (20, 100), >, 0.9);
}

static void
test_a_frame_is_found_with_a_speck_and_a_sky_of_its_color (void)
{
  begin_print ((FwRect) { 8, 55, 144, 57 }, PAPER);
  sketch_place ((FwRect) { 0, 0, 1, 1 }, FW_GUIDE_GROUND, 1, DARK);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_in_cell (mask, 4, 100) + sketch_in_cell (mask, 80, 116), ==, 0);
  g_assert_cmpfloat (sketch_in_cell (mask, 80, 100), >, 0.9);
}

static void
test_a_cropped_frame_and_a_lone_black_bar_are_borders (void)
{
  begin_print ((FwRect) { 3, 0, 145, 95 }, PAPER);
  g_assert_cmpfloat (sketch_cover_in_cell (80, 110), ==, 0);
  begin_print ((FwRect) { 0, 0, 160, 100 }, BLACK);
  g_assert_cmpfloat (sketch_cover_in_cell (80, 110), ==, 0);
}

static void
test_a_sepia_sky_is_no_sunset (void)
{
  float light[2];

  for (int i = 0; i < 2; i++)
    {
      const Rgba tint = i ? SEPIA : GRAY;

      begin_toned (FW_GUIDE_WALL, tint);
      sketch_place ((FwRect) { 0, 0, 160, 25 }, FW_GUIDE_SKY, 1,
                    (Rgba) { 0.4f * tint.red, 0.4f * tint.green, 0.4f * tint.blue, 1 });

      g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

      light[i] = sketch_mean (result, (FwRect) { 40, 90, 80, 20 });
    }
  g_assert_cmpfloat (light[1], >, 0.95 * light[0]);
}

/* A patch of a @color from a @row down, which the guide half takes for a wall. */
static Picture *
render_stamped (int row, Rgba color, FwSnowRender what)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (ALL, FW_GUIDE_GROUND, 1, (Rgba) { 0.1f, 0.1f, 0.1f, 1 });
  sketch_place ((FwRect) { 120, row, 24, 10 }, FW_GUIDE_WALL, 0.8f, color);
  sketch_params ()->roughness = 0;
  return sketch_finish (what);
}

static void
test_a_watermark_at_the_foot_is_buried_without_a_trace (void)
{
  const Rgba          white = { 0.7f, 0.7f, 0.7f, 1 };
  g_autoptr (Picture) stamped = render_stamped (105, white, FW_SNOW_PICTURE);
  g_autoptr (Picture) higher = render_stamped (60, white, FW_SNOW_MASK);
  g_autoptr (Picture) darker = render_stamped (105, BLACK, FW_SNOW_MASK);

  g_assert_cmpfloat_with_epsilon (sketch_in_cell (stamped, 132, 110),
                                  sketch_in_cell (stamped, 60, 110), 0.01);
  g_assert_cmpfloat (sketch_in_cell (higher, 132, 66), <, 0.1);
  g_assert_cmpfloat (sketch_in_cell (darker, 132, 111), <, 0.1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/a-border-keeps-its-pixels-in-any-weather",
                   test_a_border_keeps_its_pixels_in_any_weather);
  g_test_add_func ("/photo/a-caption-and-a-white-sky-do-not-hide-a-border",
                   test_a_caption_and_a_white_sky_do_not_hide_a_border);
  g_test_add_func ("/photo/one-plain-side-and-a-backdrop-are-no-border",
                   test_one_plain_side_and_a_backdrop_are_no_border);
  g_test_add_func ("/photo/marks-and-the-horizon-go-by-the-whole-print",
                   test_marks_and_the_horizon_go_by_the_whole_print);
  g_test_add_func ("/photo/snow-on-a-toned-photo-has-its-tone",
                   test_snow_on_a_toned_photo_has_its_tone);
  g_test_add_func ("/photo/snow-is-not-toned-by-dry-grass-or-beside-color",
                   test_snow_is_not_toned_by_dry_grass_or_beside_color);
  g_test_add_func ("/photo/toning-spares-a-chosen-color-and-a-painted-spot",
                   test_toning_spares_a_chosen_color_and_a_painted_spot);
  g_test_add_func ("/photo/a-tower-under-a-plain-sky-has-no-border",
                   test_a_tower_under_a_plain_sky_has_no_border);
  g_test_add_func ("/photo/a-frame-is-found-with-a-speck-and-a-sky-of-its-color",
                   test_a_frame_is_found_with_a_speck_and_a_sky_of_its_color);
  g_test_add_func ("/photo/a-cropped-frame-and-a-lone-black-bar-are-borders",
                   test_a_cropped_frame_and_a_lone_black_bar_are_borders);
  g_test_add_func ("/photo/a-sepia-sky-is-no-sunset", test_a_sepia_sky_is_no_sunset);
  g_test_add_func ("/photo/a-watermark-at-the-foot-is-buried-without-a-trace",
                   test_a_watermark_at_the_foot_is_buried_without_a_trace);
  return g_test_run ();
}
