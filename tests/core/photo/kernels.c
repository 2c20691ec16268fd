/* The kernels for photos, at every CPU level, against plain arithmetic. */

#include "common/plane.h"
#include "core/picture.h"

enum
{
  COUNT = 203, /* no multiple of any vector */
};

/* Exactly as long as asked, so that the address sanitizer sees any overrun. */
static float *
between (double low, double high, int count)
{
  float *values = g_new (float, count);

  g_test_queue_free (values);
  while (count--)
    values[count] = (float) g_test_rand_double_range (low, high);
  return values;
}

static double
unit (double value)
{
  return CLAMP (value, 0, 1);
}

static void
test_encode_is_a_square_root (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float     *rgba = between (0.01, 1, 4 * COUNT);
  float *const     rgb[] = { between (0, 1, COUNT), between (0, 1, COUNT), between (0, 1, COUNT) };

  kernels->encode (rgba, COUNT, rgb[0], rgb[1], rgb[2]);
  for (int i = 0; i < COUNT; i++)
    for (int c = 0; c < 3; c++)
      g_assert_cmpfloat_with_epsilon (rgb[c][i], sqrt (unit (rgba[4 * i + c] / rgba[4 * i + 3])),
                                      1e-6);
}

static void
test_matte_eases_a_linear_function (gconstpointer data)
{
  const FwKernels *kernels = data;
  float *rgb[3], *line[4] = { [3] = between (0, 1, COUNT) }, *matte = between (0, 1, COUNT);

  for (int c = 0; c < 3; c++)
    {
      rgb[c] = between (0, 1, COUNT);
      line[c] = between (-0.5, 0.5, COUNT);
    }
  kernels->matte (rgb, line, COUNT, matte);
  for (int i = 0; i < COUNT; i++)
    {
      double t = line[3][i];

      for (int c = 0; c < 3; c++)
        t += (double) line[c][i] * rgb[c][i];
      t = unit ((t - FW_MATTE_OFF) / (FW_MATTE_ON - FW_MATTE_OFF));
      g_assert_cmpfloat_with_epsilon (matte[i], t * t * (3 - 2 * t), 1e-5);
    }
}

/* With no detail, haze or crumbs, what is left is the coverage formula and a Lambert term. */
static void
test_settle_follows_the_coverage_formula (gconstpointer data)
{
  const FwKernels     *kernels = data;
  const float         *none = between (0, 1e-30, COUNT), *grey = between (0, 1, COUNT);
  const FwPhotoWeather weather = { 0.3f, 0.25f, 20, { -0.4f, 0.7f } };
  const FwPhotoPlanes  in = { .rgb = { grey, grey, grey },
                              .luma = grey,
                              .blanket = between (0, 1, COUNT),
                              .bare = between (0, 1, COUNT),
                              .on_things = between (0, 1, COUNT),
                              .on_ground = between (0, 1, COUNT),
                              .detail = none,
                              .haze = none,
                              .cap = between (0.2, 0.6, COUNT),
                              .crumbs = none,
                              .tone = between (0, 1, COUNT),
                              .slope = { between (-1, 1, COUNT), between (-1, 1, COUNT) } };
  float               *coverage = between (0, 1, COUNT), *tone = between (0, 1, COUNT);

  kernels->settle (&in, &weather, COUNT, coverage, tone);
  for (int i = 0; i < COUNT; i++)
    {
      const double things = unit ((in.on_things[i] - 0.4) / 0.25) * (1 - in.bare[i]);
      const double ground = unit ((in.on_ground[i] - 0.4) / 0.25);

      g_assert_cmpfloat_with_epsilon (coverage[i],
                                      fmax (things + (ground - things) * in.blanket[i],
                                            unit ((0.3 - in.cap[i]) * 20)),
                                      1e-5);
      g_assert_cmpfloat_with_epsilon (tone[i],
                                      unit (in.tone[i] - 0.4 * in.slope[0][i] +
                                            0.7 * in.slope[1][i]),
                                      1e-5);
    }
}

static void
test_chill_is_the_same_everywhere_and_keeps_alpha (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float     *rgba = between (0, 1, 4 * COUNT);
  const float     *plants = between (0, 1, COUNT), *bare = between (0, 1, COUNT);
  float           *row = between (0, 1, 4 * COUNT), alone[4];

  kernels->chill (rgba, plants, bare, 0, COUNT, row);
  g_assert_cmpmem (row, sizeof alone * COUNT, rgba, sizeof alone * COUNT);
  kernels->chill (rgba, plants, bare, 0.7f, COUNT, row);
  for (int i = 0; i < COUNT; i++)
    {
      fw_kernels (FW_CPU_BASELINE)->chill (rgba + 4 * i, plants + i, bare + i, 0.7f, 1, alone);
      g_assert_cmpmem (row + 4 * i, sizeof alone, alone, sizeof alone);
      g_assert_cmpfloat (alone[3], ==, rgba[4 * i + 3]);
    }
}

static void
stretch_rows (void *kernels, FwArena *scratch)
{
  for (int size = 1; size < 2 * COUNT; size += 1 + size / 4)
    {
      const FwPlane   row = { between (0, 1, size), size, 1, false, false };
      const FwRect    all = { 0, 0, COUNT, 1 };
      const FwStretch stretch = fw_stretch (row, all, all, kernels, scratch);
      float          *out = between (0, 1, COUNT);

      fw_stretch_plane (&stretch, row, out);
      for (int i = 0; i < COUNT; i++)
        {
          const double at = CLAMP ((i + 0.5) * size / COUNT - 0.5, 0, size - 1),
                       part = fmod (at, 1);

          g_assert_cmpfloat_with_epsilon (out[i],
                                          row.values[(int) at] * (1 - part) +
                                              row.values[(int) ceil (at)] * part,
                                          1e-6);
        }
    }
}

static void
test_stretch_interpolates (gconstpointer data)
{
  g_assert_cmpint (fw_attempt (stretch_rows, (void *) data, NULL), ==, FW_OK);
}

static void
add (const char *name, GTestDataFunc test)
{
  for (FwCpuLevel level = FW_CPU_BASELINE; level <= FW_CPU_X86_64_V3; level++)
    {
      g_autofree char *path = g_strdup_printf ("/photo/%s/cpu-%d", name, level);

      g_test_add_data_func (path, fw_kernels (level), test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("encode-is-a-square-root", test_encode_is_a_square_root);
  add ("matte-eases-a-linear-function", test_matte_eases_a_linear_function);
  add ("settle-follows-the-coverage-formula", test_settle_follows_the_coverage_formula);
  add ("chill-is-the-same-everywhere-and-keeps-alpha",
       test_chill_is_the_same_everywhere_and_keeps_alpha);
  add ("stretch-interpolates", test_stretch_interpolates);
  return g_test_run ();
}
