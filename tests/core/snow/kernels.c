/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow Cover's kernels and planes, at every CPU level, against plain arithmetic. */

#include "imgproc/plane.h"
#include "core/levels.h"
#include "core/snow/snowfall.h"

enum
{
  WIDTH = 67, /* no multiple of any vector */
  HEIGHT = 41,
  COUNT = WIDTH * HEIGHT,
};

static const FwRect RECT = { -30, -20, WIDTH, HEIGHT };

static float *
plane_of (double value)
{
  float *values = random_floats (COUNT, 0, 1);

  for (int i = 0; i < COUNT; i++)
    values[i] = (float) value;
  return values;
}

static float *
copy_of (const float *values)
{
  float *copy = g_memdup2 (values, COUNT * sizeof (float));

  g_test_queue_free (copy);
  return copy;
}

static void
test_box_is_a_weighted_mean (gconstpointer data)
{
  const FwKernels *kernels = data;

  for (int reach = 1; reach < 6; reach++)
    {
      const float *in = random_floats ((WIDTH + 2 * reach) * FW_BOX_LANES, -1, 1);
      float       *out = random_floats (WIDTH * FW_BOX_LANES, 0, 1);

      kernels->box (out, in, WIDTH, reach, 0.3f);
      for (int i = 0; i < WIDTH * FW_BOX_LANES; i++)
        {
          double sum = 0;

          for (int j = 0; j <= 2 * reach; j++)
            sum += in[i + j * FW_BOX_LANES] * (j % (2 * reach) ? 1 : 0.3);
          g_assert_cmpfloat_with_epsilon (out[i], sum / (2 * reach - 1 + 0.6), 1e-6);
        }
    }
}

static void
test_transpose_keeps_to_its_rectangle (gconstpointer data)
{
  const FwKernels *kernels = data;
  const int        in_stride = 23, out_stride = 21;
  const float     *in = random_floats (20 * in_stride, 1, 2);

  for (int width = 1; width < 20; width++)
    for (int height = 1; height < 20; height++)
      {
        g_autofree float *out = g_new0 (float, 20 * out_stride);

        kernels->transpose (out, out_stride, in, in_stride, width, height);
        for (int x = 0; x < 20; x++)
          for (int y = 0; y < out_stride; y++)
            g_assert_cmpfloat (out[x * out_stride + y], ==,
                               x < width && y < height ? in[y * in_stride + x] : 0);
      }
}

static void
test_relax_solves_its_equation (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float      stiffness = 7;

  for (int width = 1; width < 20; width += 3)
    {
      const int         height = 1 + width % 7, size = width * height;
      const float      *given = random_floats (size, -1, 1);
      float            *ties = random_floats (size, 0, 1);
      g_autofree float *u = g_memdup2 (given, (gsize) size * sizeof (float));

      for (int i = size - width; i < size; i++)
        ties[i] = 0;
      kernels->relax (u, ties, stiffness, width, height, random_floats (size, 0, 1));
      for (int i = 0; i < size; i++)
        {
          const double above = i >= width ? ties[i - width] * (u[i] - u[i - width]) : 0;
          const double below = i + width < size ? ties[i] * (u[i] - u[i + width]) : 0;

          g_assert_cmpfloat_with_epsilon (u[i] + stiffness * (above + below), given[i], 1e-5);
        }
    }
}

static void
blur_a_dot (void *data, FwArena *scratch)
{
  for (int tenths = 4; tenths < 60; tenths += 11)
    {
      const FwPlane plane = fw_plane_new ((FwPlane) { NULL, WIDTH, HEIGHT, true, false }, scratch);
      double        sum = 0, across = 0, down = 0;

      plane.values[20 * WIDTH] = 1;
      fw_plane_blur (plane, (float) tenths / 10, data, scratch);
      FOR_PIXELS (x, y, RECT)
        {
          const double value = fw_plane_at (plane, x, y + 20);

          sum += value;
          across += value * x * x;
          down += value * y * y;
        }
      g_assert_cmpfloat_with_epsilon (sum, 1, 1e-5);
      g_assert_cmpfloat_with_epsilon (sqrt (across), tenths / 10.0, 1e-3);
      g_assert_cmpfloat_with_epsilon (sqrt (down), tenths / 10.0, 1e-3);
    }
}

static void
test_blur_has_the_variance_asked_for (gconstpointer data)
{
  g_assert_cmpint (fw_attempt (blur_a_dot, (void *) data, NULL), ==, FW_OK);
}

static void
test_tiled_noise_is_the_plain_noise (gconstpointer data)
{
  const FwKernels *kernels = data;
  const FwNoise    noise = fw_noise (7, (FwVector) { 9, 9 }, (FwVector) { 45, 0 });
  const float      step = 0.01f, per_size = 2 * 9 / (2 * step);
  float           *values = plane_of (1), *dx = plane_of (0), *dy = plane_of (0),
        *tilts[2] = { plane_of (0), plane_of (0) };
  int i = 0;

  kernels->add_noise (&noise, RECT, 2, values);
  kernels->add_bumps (&noise, RECT, 2, dx, dy);
  kernels->add_crystals (7, RECT, 2, tilts[0], tilts[1]);
  FOR_PIXELS (x, y, RECT)
    {
      const float cx = (float) x + 0.5f, cy = (float) y + 0.5f;

      g_assert_cmpfloat_with_epsilon (values[i], 1 + 2 * fw_noise_at (&noise, cx + 45, cy), 1e-4);
      g_assert_cmpfloat_with_epsilon (dx[i],
                                      per_size * (fw_noise_at (&noise, cx + step, cy) -
                                                  fw_noise_at (&noise, cx - step, cy)),
                                      0.02);
      g_assert_cmpfloat_with_epsilon (dy[i],
                                      per_size * (fw_noise_at (&noise, cx, cy + step) -
                                                  fw_noise_at (&noise, cx, cy - step)),
                                      0.02);
      g_assert_cmpfloat (tilts[0][i], ==, 2 * fw_noise_tilt (7, x, y).x);
      g_assert_cmpfloat (tilts[1][i], ==, 2 * fw_noise_tilt (7, x, y).y);
      i++;
    }
}

static void
test_cover_and_fray_follow_their_formulas (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float     *facing = random_floats (COUNT, -1, 1), *grains = random_floats (COUNT, -1, 1);
  float           *coverage = plane_of (0), *frayed;

  kernels->cover (facing, 0.1f, 0.3f, COUNT, coverage);
  frayed = copy_of (coverage);
  kernels->fray (facing, grains, plane_of (0), (FwFray) { .softness = 0.25f }, COUNT, frayed);
  for (int i = 0; i < COUNT; i++)
    {
      const double covered = CLAMP ((facing[i] - 0.1) / 0.3, 0, 1);

      g_assert_cmpfloat_with_epsilon (coverage[i], covered, 1e-6);
      g_assert_cmpfloat_with_epsilon (frayed[i],
                                      CLAMP (4 * covered - 3 * (0.5 + 0.3 * grains[i]), 0, 1),
                                      1e-5);
    }
}

static void
test_tone_rises_with_the_lambert_term (gconstpointer data)
{
  const FwKernels  *kernels = data;
  const FwDirection light = { 0, 0.8f, 0.6f };
  float            *x = plane_of (0), *y = plane_of (0), *tone = plane_of (0);

  /* Round a cone about the view, from facing the light to facing away. */
  for (int i = 0; i < COUNT; i++)
    {
      x[i] = 0.7f * sinf ((float) G_PI * (float) i / COUNT);
      y[i] = 0.7f * cosf ((float) G_PI * (float) i / COUNT);
    }
  kernels->light_snow (x, y, light, COUNT, tone);
  for (int i = 1; i < COUNT; i++)
    g_assert_cmpfloat (tone[i], <=, tone[i - 1] + 1e-6);
  g_assert_cmpfloat (tone[0], >, 0.95);
  g_assert_cmpfloat (tone[COUNT - 1], <, 0.25);
}

static void
test_a_coat_slopes_down_to_its_edge (gconstpointer data)
{
  const FwKernels   *kernels = data;
  const float       *facing = random_floats (COUNT, -1, 0.5);
  const FwCoatPlanes planes = { copy_of (facing), plane_of (0), plane_of (0), plane_of (0),
                                plane_of (-1) };

  /* It thickens upward, so it faces down, and a light from above casts its shadow on the rest. */
  kernels->swell (&planes, 0, (FwDirection) { 0, 1, 0 }, COUNT);
  for (int i = 0; i < COUNT; i++)
    {
      g_assert_cmpfloat (planes.x[i], ==, 0);
      g_assert_cmpfloat (planes.y[i], <, -0.2);
      g_assert_cmpint (planes.facing[i] > 0, ==, facing[i] > -FW_COAT_SHADOW_REACH);
    }
}

/* The distance from the union of many discs along a capsule. */
static double
distance_from (const FwCapsule *capsule, double x, double y)
{
  double nearest = INFINITY;

  for (int i = 0; i <= 400; i++)
    {
      const float t = (float) i / 400;

      nearest = fmin (nearest, hypot (x - fw_mix (capsule->from.x, capsule->to.x, t),
                                      y - fw_mix (capsule->from.y, capsule->to.y, t)) -
                                   fw_mix (capsule->from_radius, capsule->to_radius, t));
    }
  return nearest;
}

static void
test_a_capsule_is_a_union_of_discs (gconstpointer data)
{
  const FwKernels      *kernels = data;
  const FwCapsule       capsule = { { -12.3f, -4 }, { 17, 6.6f }, 11, 4, 0 };
  const FwCapsuleCanvas canvas = { RECT,         { 0, 1 },     plane_of (1e6), plane_of (0),
                                   plane_of (0), plane_of (0), plane_of (0),   plane_of (0) };
  int                   i = 0;

  kernels->add_capsule (&capsule,
                        fw_rect_intersect (RECT, fw_capsule_bounds (&capsule, canvas.cast)),
                        &canvas);
  kernels->settle_capsules (&canvas, random_floats (3 * COUNT, 0, 1e-9), COUNT);
  kernels->glaze (&canvas, COUNT);
  FOR_PIXELS (x, y, RECT)
    {
      const double distance = distance_from (&capsule, x + 0.5, y + 0.5);

      g_assert_cmpfloat_with_epsilon (canvas.distance[i], CLAMP (0.5 - distance, 0, 1), 0.01);
      /* At the rim the normal is the way in which the distance grows. */
      if (fabs (distance) < 0.3)
        g_assert_cmpfloat_with_epsilon (canvas.y[i],
                                        distance_from (&capsule, x + 0.5, y) -
                                            distance_from (&capsule, x + 0.5, y + 1),
                                        0.15);
      i++;
    }
}

static void
test_a_flake_is_a_soft_streak (gconstpointer data)
{
  const FwKernels *kernels = data;
  const FwFlake    flake = { { 2.2f, 1 }, { 0.6f, 0.8f }, 10, 4, 2, 0.8f };
  const FwCapsule  line = { { -3.8f, -7 }, { 8.2f, 9 }, 0, 0, 0 };
  float           *alpha = plane_of (0.5);
  int              i = 0;

  kernels->add_flake (&flake, RECT, alpha);
  FOR_PIXELS (x, y, RECT)
    {
      const double along = fmin (fabs (0.6 * (x + 0.5 - 2.2) + 0.8 * (y + 0.5 - 1)), 10);
      const double across = fw_smoothstep (6, 2, (float) distance_from (&line, x + 0.5, y + 0.5));

      g_assert_cmpfloat_with_epsilon (alpha[i++],
                                      0.5 + 0.4 * across * pow (1 - pow (along / 14, 2), 2), 1e-3);
    }
}

static void
test_paint_lays_one_layer_over_another (gconstpointer data)
{
  const FwKernels   *kernels = data;
  const FwSnowColors palette = { { 1, 1, 1 }, { 0.4f, 0.4f, 0.4f }, { 0.5f, 0.5f, 0.5f } };
  const float       *light = random_floats (WIDTH, 0, 1);
  const FwLayers     in = { { random_floats (WIDTH, 0, 1), random_floats (WIDTH, 0, 1),
                              random_floats (WIDTH, 0, 1), random_floats (WIDTH, 0, 1) },
                            false,
                            random_floats (WIDTH, 0, 1),
                            random_floats (WIDTH, 0, 1),
                            random_floats (WIDTH, 0, 1),
                            random_floats (WIDTH, 0, 1),
                            random_floats (WIDTH, 0, 1),
                            plane_of (0),
                            random_floats (WIDTH, 0, 1),
                            { light, light, light },
                            0 };
  float             *rgba = random_floats (4 * WIDTH, 0, 1), *mask = random_floats (WIDTH, 0, 1);
  uint8_t            touched[WIDTH];

  kernels->paint (&in, &palette, WIDTH, rgba, mask, touched);
  for (int i = 0; i < WIDTH; i++)
    {
      const float alpha = in.picture[3][i];
      float       red = in.picture[0][i] * (1 - 0.5f * in.shadow[i]);

      red = fw_mix (red, alpha * light[i] * fw_mix (0.4f, 1, in.tone[i]), in.coverage[i]);
      red = fw_mix (red, light[i] * fw_mix (0.4f, 1, in.pile_tone[i]), in.pile[i]);
      g_assert_cmpfloat_with_epsilon (rgba[4 * i], fw_mix (red, light[i], in.flakes[i]), 1e-5);
      g_assert_cmpfloat_with_epsilon (rgba[4 * i + 3],
                                      1 - (1 - alpha) * (1 - in.pile[i]) * (1 - in.flakes[i]),
                                      1e-5);
      g_assert_cmpfloat_with_epsilon (mask[i], fw_mix (alpha * in.coverage[i], 1, in.pile[i]),
                                      1e-5);
      g_assert_true (touched[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  add_at_every_level ("/snow/kernels/box-is-a-weighted-mean", test_box_is_a_weighted_mean);
  add_at_every_level ("/snow/kernels/transpose-keeps-to-its-rectangle",
                      test_transpose_keeps_to_its_rectangle);
  add_at_every_level ("/snow/kernels/relax-solves-its-equation", test_relax_solves_its_equation);
  add_at_every_level ("/snow/kernels/blur-has-the-variance-asked-for",
                      test_blur_has_the_variance_asked_for);
  add_at_every_level ("/snow/kernels/tiled-noise-is-the-plain-noise",
                      test_tiled_noise_is_the_plain_noise);
  add_at_every_level ("/snow/kernels/cover-and-fray-follow-their-formulas",
                      test_cover_and_fray_follow_their_formulas);
  add_at_every_level ("/snow/kernels/tone-rises-with-the-lambert-term",
                      test_tone_rises_with_the_lambert_term);
  add_at_every_level ("/snow/kernels/a-coat-slopes-down-to-its-edge",
                      test_a_coat_slopes_down_to_its_edge);
  add_at_every_level ("/snow/kernels/a-capsule-is-a-union-of-discs",
                      test_a_capsule_is_a_union_of_discs);
  add_at_every_level ("/snow/kernels/a-flake-is-a-soft-streak", test_a_flake_is_a_soft_streak);
  add_at_every_level ("/snow/kernels/paint-lays-one-layer-over-another",
                      test_paint_lays_one_layer_over_another);
  return g_test_run ();
}
