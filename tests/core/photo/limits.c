/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Any picture survives the analysis, and gives the same snow however it is rendered. */

#include "core/photo/street.h"

static FwSnowParams
photo_defaults (void)
{
  FwSnowParams params = snow_defaults ();

  params.surface = FW_SURFACE_PHOTO;
  return params;
}

static void
assert_survives (const FwSnowParams *params, const Picture *picture)
{
  g_autoptr (Picture) result = snow_render (params, picture, NULL);

  FOR_PIXELS (x, y, picture->box)
    {
      const Rgba in = *picture_at (picture, x, y), out = *picture_at (result, x, y);

      if (! isfinite (in.red + in.green + in.blue + in.alpha))
        continue;
      g_assert_true (isfinite (out.red + out.green + out.blue));
      g_assert_cmpfloat_with_epsilon (out.alpha, in.alpha, 1e-6);
    }
}

static void
test_any_size_survives (void)
{
  const int    sizes[][2] = { { 1, 1 }, { 1, 5000 }, { 5000, 1 }, { 2, 3 },
                              { 7, 9 }, { 3, 400 },  { 400, 3 } };
  FwSnowParams params = photo_defaults ();

  params.pins = "x=0 y=0 snow=1; x=1 y=1 snow=0";
  for (int i = 0; i < FW_LENGTH (sizes); i++)
    {
      g_autoptr (Picture) noise = picture_new_noise (sizes[i][0], sizes[i][1], (guint32) i);
      g_autoptr (Picture) blue = picture_new (sizes[i][0], sizes[i][1],
                                              (Rgba) { 0.2f, 0.4f, 0.9f, 1 });

      assert_survives (&params, noise);
      assert_survives (&params, blue);
    }
}

static void
test_any_color_survives (void)
{
  const Rgba         colors[] = { CLEAR,
                                  WHITE,
                                  { 0, 0, 0, 1 },
                                  { 0.2f, 0.2f, 0.2f, 1 },
                                  { 1e12f, 40, 3, 1 },
                                  { -1, 0.5f, -1e6f, 1 },
                                  { NAN, NAN, NAN, NAN },
                                  { INFINITY, 0, -INFINITY, 1 },
                                  { 1e-30f, 0, 0, 1e-30f } };
  const FwSnowParams params = photo_defaults ();

  for (int i = 0; i < FW_LENGTH (colors); i++)
    {
      g_autoptr (Picture) flat = picture_new (40, 30, colors[i]);
      g_autoptr (Picture) street = street_new ((Street) { .width = 160 });

      picture_fill (street, (FwRect) { 60, 40, 30, 70 }, colors[i]);
      assert_survives (&params, flat);
      assert_survives (&params, street);
    }
}

static void
test_any_settings_survive (void)
{
  g_autoptr (GRand)   random = g_rand_new_with_seed (5);
  g_autoptr (Picture) picture = street_new ((Street) { .width = 120 });

  for (int round = 0; round < 40; round++)
    {
      FwSnowParams  params = photo_defaults ();
      double *const numbers[] = { &params.level,   &params.wetness,   &params.smoothing,
                                  &params.shading, &params.roughness, &params.chill,
                                  &params.horizon };

      /* A third of these lie at or beyond an end of their range. */
      for (int i = 0; i < FW_LENGTH (numbers); i++)
        *numbers[i] = g_rand_int_range (random, -1, 12) / 10.0;
      params.direction = g_rand_int_range (random, -8, 9) * 45;
      params.tilt = g_rand_int_range (random, -2, 3) * 45;
      params.depth = round % 3 ? pow (10, g_rand_double_range (random, -3, 4)) : -1;
      params.tileable = round % 4 == 0;
      assert_survives (&params, picture);
    }
}

static void
test_gray_photo_is_understood (void)
{
  const Street        street = { .hour = OVERCAST };
  g_autoptr (Picture) picture = street_new (street);
  const FwSnowParams  params = photo_defaults ();

  FOR_PIXELS (x, y, picture->box)
    {
      Rgba *pixel = picture_at (picture, x, y);

      pixel->red = pixel->green = pixel->blue = fw_luma (pixel->red, pixel->green, pixel->blue);
    }

  g_autoptr (Picture) mask = snow_mask (&params, picture, NULL);

  g_assert_cmpfloat (street_mean (street, mask, SKY).red, <, 0.001);
  g_assert_cmpfloat (street_mean (street, mask, GROUND).red, >, 0.95);
}

static void
test_bright_lights_stay_bright (void)
{
  g_autoptr (Picture) picture = street_new ((Street) { 0 });
  const FwSnowParams  params = photo_defaults ();

  picture_fill_disc (picture, 120, 30, 12, (Rgba) { 50, 50, 50, 1 });

  g_autoptr (Picture) result = snow_render (&params, picture, NULL);

  g_assert_cmpfloat_with_epsilon (picture_at (result, 120, 30)->green, 50, 0.01);
}

/* Tiles skip the steps that cannot touch them, so this is what shows a wrong skip. */
static void
test_any_tiles_threads_and_processor_agree (void)
{
  g_autoptr (Picture) picture = street_new ((Street) { .width = 900 });
  const FwHost        host = { FW_CPU_BASELINE, distribute_on_threads };
  FwSnowParams        params = photo_defaults ();
  FwScene            *scene;

  params.pins = "x=0.65 y=0.72 snow=1";
  params.flakes = 0.3;
  params.level = 0.9;
  g_assert_cmpint (fw_scene_new (&params, &picture->source, NULL, &host, &scene), ==, FW_OK);
  /* The scene serves for another level. */
  params.level = 0.55;

  g_autoptr (Picture) tiled = snow_render_in_parts (&params, scene, picture, 23, 17);
  g_autoptr (Picture) whole = snow_render (&params, picture, NULL);

  g_assert_cmpfloat (picture_difference (tiled, whole), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/any-size-survives", test_any_size_survives);
  g_test_add_func ("/photo/any-color-survives", test_any_color_survives);
  g_test_add_func ("/photo/any-settings-survive", test_any_settings_survive);
  g_test_add_func ("/photo/gray-photo-is-understood", test_gray_photo_is_understood);
  g_test_add_func ("/photo/bright-lights-stay-bright", test_bright_lights_stay_bright);
  g_test_add_func ("/photo/any-tiles-threads-and-processor-agree",
                   test_any_tiles_threads_and_processor_agree);
  return g_test_run ();
}
