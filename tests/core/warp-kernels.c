/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shockwave's kernels, at every CPU level, against plain arithmetic in doubles. */

#include "core/levels.h"
#include "core/picture.h"

enum
{
  COUNT = 61, /* no multiple of any vector */
  ROWS = 3,
  SIDE = 400, /* of the window, which leaves room for any offset and blur here */
  X = 170,
  Y = 200,
};

static FwField
random_field (double longest)
{
  const int     size = (COUNT + 2) * (ROWS + 2);
  const FwField whole = { random_floats (size, -longest, longest),
                          random_floats (size, -longest, longest), random_floats (size, -1.5, 1.5),
                          COUNT + 2 };

  return fw_field_at (whole, 1, 1);
}

static double
texel (const FwWindow *window, int x, int y, int channel)
{
  return window->rgba[4 * (y * window->width + x) + channel];
}

static double
tent (double distance)
{
  return fmax (1 - fabs (distance), 0);
}

static double
catmull_rom (double distance)
{
  const double d = fabs (distance);

  if (d < 1)
    return 1.5 * pow (d, 3) - 2.5 * d * d + 1;
  return d < 2 ? -0.5 * pow (d, 3) + 2.5 * d * d - 4 * d + 2 : 0;
}

static double
sample (const FwWindow *window, FwSampler sampler, double x, double y, int channel)
{
  double (*const weight) (double) = sampler == FW_SAMPLER_CUBIC ? catmull_rom : tent;
  const FwRect nearest = { (int) floor (x), (int) floor (y), 2, 2 };
  double       sum = 0, low = INFINITY, high = -INFINITY;

  if (sampler == FW_SAMPLER_NEAREST)
    return texel (window, (int) lround (x), (int) lround (y), channel);
  FOR_PIXELS (i, j, fw_rect_grow (nearest, 1))
    sum += weight (x - i) * weight (y - j) * texel (window, i, j, channel);
  FOR_PIXELS (i, j, nearest)
    {
      low = fmin (low, texel (window, i, j, channel));
      high = fmax (high, texel (window, i, j, channel));
    }
  return CLAMP (sum, low, high);
}

static void
test_resample_interpolates (gconstpointer data)
{
  const FwKernels *kernels = data;
  FwWindow         window = { .rgba = random_floats (4 * SIDE * SIDE, 0, 1), .width = SIDE };
  const FwField    field = random_field (30);

  for (FwSampler sampler = 0; sampler <= FW_SAMPLER_CUBIC; sampler++)
    {
      float *rgba = random_floats (4 * COUNT, 0, 1);

      window.sampler = sampler;
      kernels->resample (&window, X, Y, COUNT, field, rgba);
      for (int i = 0; i < COUNT; i++)
        for (int c = 0; c < 4; c++)
          g_assert_cmpfloat_with_epsilon (rgba[4 * i + c],
                                          sample (&window, sampler, X + i + (double) field.dx[i],
                                                  Y + (double) field.dy[i], c),
                                          1e-5);
    }
}

/* The mean along the unit vector @way, under a tent of @radius that peaks @peak away, with taps
 * @spacing apart. */
static double
tent_mean (const FwWindow *window, double x, double y, FwVector way, double peak, double radius,
           double spacing, int channel)
{
  double sum = 0, total = 0;

  for (int tap = -40; tap <= 40; tap++)
    {
      const double at = tap * spacing, weight = tent ((at - peak) / radius);

      sum += weight * sample (window, FW_SAMPLER_LINEAR, x + at * way.x, y + at * way.y, channel);
      total += weight;
    }
  return sum / total;
}

static float *
refined (const FwKernels *kernels, const FwWindow *window, FwField field)
{
  float *rgba = random_floats (4 * COUNT, 0, 1);

  kernels->resample (window, X, Y, COUNT, field, rgba);
  kernels->refine (window, X, Y, COUNT, field, rgba);
  return rgba;
}

/* A field that puts @squeeze times as much of the picture in a pixel, along @way. */
static FwField
squeezed_field (FwVector way, float squeeze)
{
  const FwField field = random_field (1);

  FOR_PIXELS (x, y, ((FwRect) { -1, -1, COUNT + 2, 3 }))
    {
      const float along = (squeeze - 1) * ((float) (x - 30) * way.x + (float) y * way.y);

      *fw_field_at (field, x, y).dx = along * way.x;
      *fw_field_at (field, x, y).dy = along * way.y;
    }
  return field;
}

static FwWindow
noise_window (void)
{
  return (FwWindow) { random_floats (4 * SIDE * SIDE, 0, 1), SIDE, FW_SAMPLER_LINEAR };
}

/* Waves of about 15 pixels from 0 to 1, on which taps of whole pixels come close to exact ones. */
static FwWindow
wavy_window (void)
{
  float *pixels = random_floats (4 * SIDE * SIDE, 0, 0);

  FOR_PIXELS (x, y, ((FwRect) { 0, 0, SIDE, SIDE }))
    for (int c = 0; c < 4; c++)
      pixels[4 * (y * SIDE + x) + c] =
          (float) (0.5 + 0.5 * sin (0.4 * (x * cos (c) + y * sin (c))));
  return (FwWindow) { pixels, SIDE, FW_SAMPLER_LINEAR };
}

static void
assert_averages (const FwKernels *kernels, FwWindow window, float squeeze, double tolerance)
{
  for (int degrees = 0; degrees < 180; degrees += 35)
    {
      const FwVector way = fw_unit_vector (degrees);
      const FwField  field = squeezed_field (way, squeeze);
      const float   *rgba = refined (kernels, &window, field);

      for (int i = 0; i < COUNT; i++)
        for (int c = 0; c < 4; c++)
          g_assert_cmpfloat_with_epsilon (rgba[4 * i + c],
                                          tent_mean (&window, X + i + (double) field.dx[i],
                                                     Y + (double) field.dy[i], way, 0,
                                                     1.1 * sqrt (squeeze * squeeze - 1.0), 0.75, c),
                                          tolerance);
    }
}

static void
test_refine_averages_along_the_squeeze (gconstpointer data)
{
  assert_averages (data, noise_window (), 2, 1e-4);
  /* Unaveraged, these would be off by 0.2. */
  assert_averages (data, wavy_window (), 5.5f, 0.06);
}

static FwField
aimed (const FwKernels *kernels, FwField field, float split, double streak)
{
  const FwField smear = random_field (streak);

  kernels->aim_smear (field, split, COUNT, smear);
  return smear;
}

static void
assert_splits (const FwKernels *kernels, FwWindow window, double longest, double tolerance)
{
  const FwField field = random_field (longest);
  float        *rgba = random_floats (4 * COUNT, 0, 1);

  kernels->resample (&window, X, Y, COUNT, field, rgba);
  kernels->smear (&window, X, Y, COUNT, field, aimed (kernels, field, 0.9f, 0), rgba);
  for (int i = 0; i < COUNT; i++)
    {
      const float    length = hypotf (field.dx[i], field.dy[i]);
      const FwVector way = { field.dx[i] / length, field.dy[i] / length };
      const double   x = X + i + (double) field.dx[i], y = Y + (double) field.dy[i];
      const double   apart = 0.9 * length, radius = fmax (apart, 1);
      double         alpha = 0;

      for (int c = 0; c < 3; c++)
        {
          g_assert_cmpfloat_with_epsilon (rgba[4 * i + c],
                                          tent_mean (&window, x, y, way, (c - 1) * apart, radius, 1,
                                                     c),
                                          tolerance);
          alpha = fmax (alpha, tent_mean (&window, x, y, way, (c - 1) * apart, radius, 1, 3));
        }
      g_assert_cmpfloat_with_epsilon (rgba[4 * i + 3], alpha, tolerance);
    }
}

static void
test_smear_splits_along_the_offset (gconstpointer data)
{
  assert_splits (data, noise_window (), 0.75, 1e-4);
  assert_splits (data, wavy_window (), 1.5, 0.03);
  assert_splits (data, wavy_window (), 8, 0.08);
}

static void
test_survey_bounds_what_is_read (gconstpointer data)
{
  const FwKernels *kernels = data;
  const FwField    field = random_field (9), smear = aimed (kernels, field, 0.3f, 5);
  FwSurvey         survey = kernels->survey (field, NULL, NULL, COUNT, 1, true);
  float           *pixels = random_floats (4 * SIDE * SIDE, 0, 1);
  const FwWindow   window = { pixels, SIDE, FW_SAMPLER_LINEAR };
  FwRect           reached = { 0 };

  for (int i = 0; i < COUNT; i++)
    reached = fw_rect_union (reached, (FwRect) { i + (int) floorf (field.dx[i]),
                                                 (int) floorf (field.dy[i]), 1, 1 });
  g_assert_cmpint (survey.left, ==, reached.x);
  g_assert_cmpint (survey.top, ==, reached.y);
  g_assert_cmpint (survey.right, ==, reached.x + reached.width - 1);
  g_assert_cmpint (survey.bottom, ==, reached.y + reached.height - 1);

  for (int antialias = 1; antialias >= 0; antialias--)
    {
      float *rgba = random_floats (4 * COUNT, 0, 1);

      survey = kernels->survey (field, &smear, NULL, COUNT, 1, antialias);
      FOR_PIXELS (x, y, ((FwRect) { -X, -Y, SIDE, SIDE }))
        if (MAX (MAX (survey.left - x, x - survey.right), MAX (survey.top - y, y - survey.bottom)) >
            survey.blur + 1)
          pixels[4 * ((Y + y) * SIDE + X + x)] = NAN;
      if (antialias)
        rgba = refined (kernels, &window, field);
      else
        kernels->smear (&window, X, Y, COUNT, field, smear, rgba);
      for (int i = 0; i < COUNT; i++)
        g_assert_false (isnan (rgba[4 * i]));
    }
}

/* A second tap is due from a squeeze of hypot (1, 0.75 / 1.1), or 1.2103, whichever way it lies. */
static void
test_survey_finds_the_least_squeeze (gconstpointer data)
{
  const FwKernels *kernels = data;
  const FwField    field = random_field (0);

  for (int degrees = 0; degrees < 180; degrees += 15)
    for (int is_due = 0; is_due <= 1; is_due++)
      {
        const FwVector way = fw_unit_vector (degrees);

        FOR_PIXELS (x, y, ((FwRect) { -1, -1, COUNT + 2, ROWS + 2 }))
          {
            const float shift = (is_due ? 0.212f : 0.208f) *
                                ((float) x * way.x + (float) y * way.y);

            field.dx[y * field.stride + x] = shift * way.x;
            field.dy[y * field.stride + x] = shift * way.y;
          }
        g_assert_cmpint (kernels->survey (field, NULL, NULL, COUNT, ROWS, true).blur > 0, ==,
                         is_due);
      }
}

static void
test_mark_adds_what_is_not_zero (gconstpointer data)
{
  const FwKernels   *kernels = data;
  float             *plane = random_floats (COUNT, -1, 1);
  g_autofree guint8 *touched = g_malloc (COUNT);

  for (int i = 0; i < COUNT; i++)
    {
      plane[i] *= (float) (i & 2);
      touched[i] = i & 1;
    }
  kernels->mark (plane, COUNT, touched);
  for (int i = 0; i < COUNT; i++)
    g_assert_cmpint (touched[i], ==, i % 4 != 0);
}

static double
band (double t, double at, double width)
{
  return pow (fmax (1 - pow ((t - at) / width, 2), 0), 2);
}

static void
test_add_ring_adds_offset_and_glass (gconstpointer data)
{
  const FwKernels *kernels = data;
  const FwRing     ring = { { 31, 3 }, { 1, 0 }, 1, 12, 20, 5, 0.8f, NULL, 0, 0, 0, 0, 0 };

  for (int y = -30; y < 30; y += 7)
    {
      const FwField field = { random_floats (COUNT, 1, 1), random_floats (COUNT, 2, 2),
                              random_floats (COUNT, 3, 3), 0 };

      kernels->add_ring (&ring, 0, y, COUNT, field);
      for (int i = 0; i < COUNT; i++)
        {
          const double px = i + 0.5 - 31, py = y + 0.5 - 3, r = hypot (px, py);
          const double t = fmin ((r - 12) / 20, 1), profile = t * band (t, 0, 1) / 0.28622;
          const double facing = (-0.6 * px - 0.8 * py) / r;
          const double edge = band (fmax (t, 0.5), 0.5, 0.09);
          const double crest = pow (CLAMP (1 + (t - 0.5) / 0.62, 0, 1), 3) * edge *
                               (0.62 + 0.55 * pow (facing, 4) * (0.7 + 0.3 * facing));
          const double shade = 0.25 * band (t, 0.64, 0.3) * (1 - edge) +
                               0.24 * band (t, -0.15, 0.55);
          const double gleam = 0.42 * band (t, -0.52, 0.22) * pow (fmin (facing, 0), 2);

          g_assert_cmpfloat_with_epsilon (field.dx[i], 1 - 5 * profile * px / r, 1e-4);
          g_assert_cmpfloat_with_epsilon (field.dy[i], 2 - 5 * profile * py / r, 1e-4);
          g_assert_cmpfloat_with_epsilon (field.light[i],
                                          3 + 0.8 *
                                                  (crest - shade + gleam + 0.16 * profile * facing),
                                          1e-4);
        }
    }
}

static void
test_glint_shades_and_whitens (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float     *light = random_floats (COUNT, -1, 2), *colors = random_floats (4 * COUNT, 0, 1);
  float           *rgba = random_floats (4 * COUNT, 0, 1);

  for (int i = 0; i < 4 * COUNT; i++)
    rgba[i] = colors[i] * (i % 4 == 3 ? 1 : colors[i | 3]);
  kernels->glint (light, COUNT, rgba);
  for (int i = 0; i < COUNT; i++, colors += 4, rgba += 4)
    {
      const double luma = 0.2126 * colors[0] + 0.7152 * colors[1] + 0.0722 * colors[2];
      const double lift = light[i] * (luma + 0.32 * light[i]);
      const double whiten = lift / hypot (1.001 - luma, lift);

      for (int c = 0; c < 3; c++)
        g_assert_cmpfloat_with_epsilon (rgba[c] / colors[3],
                                        light[i] < 0 ?
                                            colors[c] * fmax (1.0 + light[i], 0.25) :
                                            colors[c] + (1 - colors[c]) * whiten *
                                                            (1 + (1 - whiten) * (colors[c] - luma)),
                                        1e-4);
      g_assert_cmpfloat (rgba[3], ==, colors[3]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  add_at_every_level ("/kernels/resample-interpolates", test_resample_interpolates);
  add_at_every_level ("/kernels/refine-averages-along-the-squeeze",
                      test_refine_averages_along_the_squeeze);
  add_at_every_level ("/kernels/smear-splits-along-the-offset", test_smear_splits_along_the_offset);
  add_at_every_level ("/kernels/survey-bounds-what-is-read", test_survey_bounds_what_is_read);
  add_at_every_level ("/kernels/survey-finds-the-least-squeeze",
                      test_survey_finds_the_least_squeeze);
  add_at_every_level ("/kernels/mark-adds-what-is-not-zero", test_mark_adds_what_is_not_zero);
  add_at_every_level ("/kernels/add-ring-adds-offset-and-glass",
                      test_add_ring_adds_offset_and_glass);
  add_at_every_level ("/kernels/glint-shades-and-whitens", test_glint_shades_and_whitens);
  return g_test_run ();
}
