/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brush strokes, on photos and on the other surfaces. */

#include "core/photo/street.h"

static const Street STREET = { .hour = CLEAR_DAY };
static const Rgba   BLUE = { 0.02f, 0.05f, 0.5f, 1 };

static Picture *
mask_with (const Picture *picture, FwSurface surface, const char *strokes)
{
  FwSnowParams params = snow_defaults ();

  params.surface = surface;
  params.strokes = strokes;
  return snow_mask (&params, picture, NULL);
}

static double
share (const Picture *mask, FwRect rect)
{
  return snow_amount (mask, rect) / (double) fw_rect_area (rect);
}

static void
test_a_joined_line_covers_all_between_its_points (void)
{
  g_autoptr (Picture) street = street_new (STREET);
  g_autoptr (Picture) dabs = mask_with (street, FW_SURFACE_PHOTO,
                                        "x=80px y=160px radius=12px; x=80px y=235px radius=12px");
  g_autoptr (Picture) line =
      mask_with (street, FW_SURFACE_PHOTO,
                 "x=80px y=160px radius=12px; x=80px y=235px radius=12px join=1");
  const FwRect middle = { 76, 190, 8, 14 };

  g_assert_cmpfloat (share (dabs, middle), <, 0.05);
  g_assert_cmpfloat (share (line, middle), >, 0.97);
}

static void
test_strokes_force_either_way_on_every_surface (void)
{
  g_autoptr (Picture) sprite = picture_new (240, 200, CLEAR);
  const FwRect        under = { 114, 114, 12, 12 };

  picture_fill (sprite, (FwRect) { 20, 40, 200, 150 }, RED);
  for (FwSurface surface = FW_SURFACE_SHAPE; surface <= FW_SURFACE_PHOTO; surface++)
    {
      g_autoptr (Picture) snowy = mask_with (sprite, surface, "x=120px y=120px radius=25px");
      FwSnowParams        params = snow_defaults ();

      params.surface = surface;
      params.level = 1;
      params.strokes = "x=120px y=120px radius=25px snow=0";

      g_autoptr (Picture) cleared = snow_mask (&params, sprite, NULL);

      g_assert_cmpfloat (share (snowy, under), >, 0.97);
      g_assert_cmpfloat (share (cleared, under), <, 0.01);
    }
}

static void
test_a_later_stroke_wins (void)
{
  g_autoptr (Picture) street = street_new (STREET);
  g_autoptr (Picture) mask =
      mask_with (street, FW_SURFACE_PHOTO,
                 "x=260px y=360px radius=40px snow=0; x=260px y=360px radius=14px");

  g_assert_cmpfloat (share (mask, (FwRect) { 256, 356, 8, 8 }), >, 0.97);
  g_assert_cmpfloat (share (mask, (FwRect) { 283, 356, 8, 8 }), <, 0.03);
}

static void
test_a_stroke_stops_at_an_edge_under_its_rim (void)
{
  g_autoptr (Picture) picture = picture_new (300, 300, RED);

  picture_fill (picture, (FwRect) { 180, 0, 120, 300 }, BLUE);

  g_autoptr (Picture) mask = mask_with (picture, FW_SURFACE_PHOTO, "x=150px y=80px radius=50px");

  g_assert_cmpfloat (share (mask, (FwRect) { 108, 76, 66, 8 }), >, 0.95);
  g_assert_cmpfloat (share (mask, (FwRect) { 186, 76, 12, 8 }), <, 0.03);
}

static void
test_a_stroke_never_spreads_beyond_its_brush (void)
{
  g_autoptr (Picture) street = street_new (STREET);
  g_autoptr (Picture) without = mask_with (street, FW_SURFACE_PHOTO, "");
  g_autoptr (GRand)   random = g_rand_new_with_seed (5);

  for (int i = 0; i < 8; i++)
    {
      const int at_x = g_rand_int_range (random, 0, street->box.width),
                at_y = g_rand_int_range (random, 0, street->box.height);
      const int           radius = g_rand_int_range (random, 8, 50);
      g_autofree char    *stroke = g_strdup_printf ("x=%dpx y=%dpx radius=%dpx snow=%d", at_x, at_y,
                                                    radius, i % 2);
      g_autoptr (Picture) with = mask_with (street, FW_SURFACE_PHOTO, stroke);
      double              inside = 0, outside = 0;

      FOR_PIXELS (x, y, street->box)
        {
          const float change =
              fabsf (picture_at (with, x, y)->red - picture_at (without, x, y)->red);

          if (change > 0.5f)
            *(hypot (x - at_x, y - at_y) > radius + 3 ? &outside : &inside) += 1;
        }
      g_test_message ("%s changes %g pixels inside and %g outside", stroke, inside, outside);
      g_assert_cmpfloat (outside, <=, 0.01 * G_PI * radius * radius);
    }
}

/* Any level, wind and size of brush, anywhere. A cap at the outline may lose what it lay on. */
static void
test_a_stroke_takes_its_middle_in_any_weather (void)
{
  g_autoptr (Picture) street = street_new (STREET);
  g_autoptr (GRand)   random = g_rand_new_with_seed (5);

  for (int i = 0; i < 8; i++)
    {
      const int at_x = g_rand_int_range (random, 0, street->box.width),
                at_y = g_rand_int_range (random, 0, street->box.height);
      const int        radius = g_rand_int_range (random, 2, i % 3 ? 50 : 10), snow = i % 2;
      g_autofree char *stroke = g_strdup_printf ("x=%dpx y=%dpx radius=%dpx snow=%d", at_x, at_y,
                                                 radius, snow);
      FwSnowParams     params = snow_defaults ();
      int              missed = 0, outside = 0;

      params.surface = FW_SURFACE_PHOTO;
      params.level = fmin (fmax (g_rand_double_range (random, -0.2, 1.1), 0), 1);
      params.direction = g_rand_double_range (random, -180, 180);

      g_autoptr (Picture) without = snow_mask (&params, street, NULL);

      params.strokes = stroke;

      g_autoptr (Picture) with = snow_mask (&params, street, NULL);

      FOR_PIXELS (x, y, street->box)
        {
          const double far = hypot (x + 0.5 - at_x, y + 0.5 - at_y);
          const float  cover = picture_at (with, x, y)->red;

          missed += far < 0.4 * radius && fabsf (cover - (float) snow) > 0.5f;
          outside += far > radius &&
                     (cover - picture_at (without, x, y)->red) * (snow ? 1 : -1) > 0.5f;
        }
      g_test_message ("%s at level %.2f from %.0f misses %d pixels and takes %d outside", stroke,
                      params.level, params.direction, missed, outside);
      g_assert_cmpint (missed, <=, radius * radius / 200);
      g_assert_cmpint (outside, <=, radius);
    }
}

static void
test_at_level_0_only_the_brush_lays_snow (void)
{
  g_autoptr (Picture) sprite = picture_new (240, 200, CLEAR);
  FwSnowParams        params = snow_defaults ();

  picture_fill (sprite, (FwRect) { 20, 40, 200, 150 }, RED);
  params.level = 0;
  params.strokes = "x=120px y=120px radius=25px";
  for (params.view = FW_VIEW_SIDE; params.view <= FW_VIEW_TOP_DOWN; params.view++)
    for (params.surface = FW_SURFACE_SHAPE; params.surface <= FW_SURFACE_PHOTO; params.surface++)
      {
        g_autoptr (Picture) mask = snow_mask (&params, sprite, NULL);

        g_assert_cmpfloat (share (mask, (FwRect) { 114, 114, 12, 12 }), >, 0.97);
        g_assert_cmpfloat_with_epsilon (snow_amount (mask, mask->box),
                                        snow_amount (mask, (FwRect) { 94, 94, 52, 52 }), 1e-3);
      }
}

static void
test_brushed_snow_builds_up_from_nothing (void)
{
  g_autoptr (Picture) street = street_new (STREET);
  FwSnowParams        params = snow_defaults ();

  params.strokes = "x=80px y=190px radius=25px; x=200px y=30px radius=3px";
  params.motion = FW_MOTION_BUILD;
  params.time = 0;

  g_autoptr (Picture) first = snow_mask (&params, street, NULL);

  g_assert_cmpfloat (snow_amount (first, first->box), ==, 0);
}

static void
test_a_thin_line_keeps_its_width_on_a_large_photo (void)
{
  g_autoptr (Picture) wall = picture_new (1800, 400, RED);
  g_autoptr (Picture) without = mask_with (wall, FW_SURFACE_PHOTO, "");
  g_autoptr (Picture) with =
      mask_with (wall, FW_SURFACE_PHOTO,
                 "x=100px y=200px radius=3px; x=900px y=200px radius=3px join=1;"
                 "x=700px y=200px radius=90px snow=0");
  const FwRect kept = { 200, 180, 300, 40 }, cleared = { 680, 180, 40, 40 };

  g_assert_cmpfloat (snow_amount (without, kept), ==, 0);
  g_assert_cmpfloat_with_epsilon (snow_amount (with, kept) / kept.width, 5, 1);
  g_assert_cmpfloat (snow_amount (with, cleared), ==, 0);
}

static void
test_a_thin_line_is_lumpy_and_thinner_where_it_is_steep (void)
{
  g_autoptr (Picture) wall = picture_new (1000, 1000, RED);
  g_autoptr (Picture) mask =
      mask_with (wall, FW_SURFACE_PHOTO,
                 "x=50px y=50px radius=8px; x=950px y=50px radius=8px join=1;"
                 "x=950px y=950px radius=8px join=1");
  double thinnest = 16, thickest = 0;

  for (int x = 100; x < 900; x++)
    {
      const double width = snow_amount (mask, (FwRect) { x, 30, 1, 40 });

      thinnest = fmin (thinnest, width);
      thickest = fmax (thickest, width);
    }
  g_assert_cmpfloat (thinnest, >=, 7.9);
  g_assert_cmpfloat (thickest, >, 1.6 * thinnest);
  g_assert_cmpfloat (snow_amount (mask, (FwRect) { 930, 100, 40, 800 }), <,
                     0.8 * snow_amount (mask, (FwRect) { 100, 30, 800, 40 }));
}

static void
test_a_cleared_wall_keeps_its_chill (void)
{
  g_autoptr (Picture) street = street_new (STREET);
  FwSnowParams        params = snow_defaults ();
  const FwRect        wall = { 70, 180, 20, 20 };

  g_autoptr (Picture) without = snow_render (&params, street, NULL);

  params.strokes = "x=80px y=190px radius=25px snow=0";

  g_autoptr (Picture) with = snow_render (&params, street, NULL);

  FOR_PIXELS (x, y, wall)
    {
      g_assert_cmpfloat (picture_at (without, x, y)->red, !=, picture_at (street, x, y)->red);
      g_assert_cmpfloat_with_epsilon (picture_at (with, x, y)->red, picture_at (without, x, y)->red,
                                      1e-3);
    }
}

static void
test_the_clear_brush_adds_no_snow_to_what_a_pin_keeps_bare (void)
{
  g_autoptr (Picture) bush = picture_new (200, 200, (Rgba) { 0.05f, 0.14f, 0.03f, 1 });
  FwSnowParams        params = snow_defaults ();

  FOR_PIXELS (x, y, bush->box)
    picture_at (bush, x, y)->green += 0.02f * (float) ((x * 7 + y * y) % 5);
  params.surface = FW_SURFACE_PHOTO;
  params.level = 1;
  params.horizon = 1;
  params.pins = "x=0.5 y=0.5 snow=0";

  g_autoptr (Picture) pinned = snow_mask (&params, bush, NULL);

  params.strokes = "x=0.5 y=0.5 radius=40px snow=0";

  g_autoptr (Picture) swept = snow_mask (&params, bush, NULL);

  g_assert_cmpfloat (snow_amount (swept, swept->box), <=, snow_amount (pinned, pinned->box));
}

static void
test_any_part_equals_the_whole (void)
{
  g_autoptr (Picture) picture = street_new ((Street) { .hour = NIGHT });
  FwSnowParams        params = snow_defaults ();

  params.strokes = "x=80px y=100px radius=30px; x=300px y=330px radius=20px join=1;"
                   "x=200px y=40px radius=2px; x=90px y=200px radius=3px snow=0 join=1";
  for (int i = 0; i < 4; i++)
    {
      FwScene *scene;

      params.surface = i / 2 ? FW_SURFACE_TEXTURE : FW_SURFACE_PHOTO;
      params.level = i % 2 ? 0.1 : 0;
      params.flakes = i % 2 ? 0 : 0.5;
      g_assert_cmpint (fw_scene_new (&params, &picture->source, NULL, &(FwHost) { 0 }, &scene), ==,
                       FW_OK);

      g_autoptr (Picture) tiled = snow_render_in_parts (&params, scene, picture, 23, 5);
      g_autoptr (Picture) whole = snow_render (&params, picture, NULL);

      g_assert_cmpfloat (picture_difference (tiled, whole), ==, 0);
    }
}

static void
test_a_malformed_list_is_an_error (void)
{
  g_autoptr (Picture) picture = picture_new (8, 8, RED);
  FwSnowParams        params = snow_defaults ();
  FwScene            *scene;

  params.strokes = "x=0.5 width=3";
  g_assert_cmpint (fw_scene_new (&params, &picture->source, NULL, &(FwHost) { 0 }, &scene), ==,
                   FW_ERROR_LIST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/strokes/a-joined-line-covers-all-between-its-points",
                   test_a_joined_line_covers_all_between_its_points);
  g_test_add_func ("/photo/strokes/strokes-force-either-way-on-every-surface",
                   test_strokes_force_either_way_on_every_surface);
  g_test_add_func ("/photo/strokes/a-later-stroke-wins", test_a_later_stroke_wins);
  g_test_add_func ("/photo/strokes/a-stroke-stops-at-an-edge-under-its-rim",
                   test_a_stroke_stops_at_an_edge_under_its_rim);
  g_test_add_func ("/photo/strokes/a-stroke-never-spreads-beyond-its-brush",
                   test_a_stroke_never_spreads_beyond_its_brush);
  g_test_add_func ("/photo/strokes/a-stroke-takes-its-middle-in-any-weather",
                   test_a_stroke_takes_its_middle_in_any_weather);
  g_test_add_func ("/photo/strokes/at-level-0-only-the-brush-lays-snow",
                   test_at_level_0_only_the_brush_lays_snow);
  g_test_add_func ("/photo/strokes/brushed-snow-builds-up-from-nothing",
                   test_brushed_snow_builds_up_from_nothing);
  g_test_add_func ("/photo/strokes/a-thin-line-keeps-its-width-on-a-large-photo",
                   test_a_thin_line_keeps_its_width_on_a_large_photo);
  g_test_add_func ("/photo/strokes/a-thin-line-is-lumpy-and-thinner-where-it-is-steep",
                   test_a_thin_line_is_lumpy_and_thinner_where_it_is_steep);
  g_test_add_func ("/photo/strokes/a-cleared-wall-keeps-its-chill",
                   test_a_cleared_wall_keeps_its_chill);
  g_test_add_func ("/photo/strokes/any-part-equals-the-whole", test_any_part_equals_the_whole);
  g_test_add_func ("/photo/strokes/a-malformed-list-is-an-error",
                   test_a_malformed_list_is_an_error);
  g_test_add_func ("/photo/strokes/the-clear-brush-adds-no-snow-to-what-a-pin-keeps-bare",
                   test_the_clear_brush_adds_no_snow_to_what_a_pin_keeps_bare);
  return g_test_run ();
}
