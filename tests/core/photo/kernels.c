/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kernels for photos, at every CPU level, against plain arithmetic. */

#include "imgproc/plane.h"
#include "core/levels.h"

enum
{
  COUNT = 203, /* no multiple of any vector */
};

static double
unit (double value)
{
  return CLAMP (value, 0, 1);
}

static void
test_encode_is_a_square_root (gconstpointer data)
{
  const FwKernels *kernels = data;

  for (int is_opaque = 0; is_opaque < 2; is_opaque++)
    {
      float *channels[4] = { [3] = random_floats (COUNT, is_opaque ? 1 : 0.01, 1) }, *rgb[3];

      for (int c = 0; c < 3; c++)
        {
          channels[c] = random_floats (COUNT, 0, 1);
          rgb[c] = random_floats (COUNT, 0, 1);
        }
      kernels->encode (channels, COUNT, rgb);
      for (int i = 0; i < COUNT; i++)
        for (int c = 0; c < 3; c++)
          g_assert_cmpfloat_with_epsilon (rgb[c][i], sqrt (unit (channels[c][i] / channels[3][i])),
                                          1e-6);
    }
}

static void
test_matte_eases_a_linear_function (gconstpointer data)
{
  const FwKernels *kernels = data;
  float           *rgb[3], *line[4] = { [3] = random_floats (COUNT, 0, 1) },
                 *matte = random_floats (COUNT, 0, 1);

  for (int c = 0; c < 3; c++)
    {
      rgb[c] = random_floats (COUNT, 0, 1);
      line[c] = random_floats (COUNT, -0.5, 0.5);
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

static void
test_let_through_bares_what_is_darker_than_its_backdrop (gconstpointer data)
{
  const FwKernels *kernels = data;
  float           *gray = random_floats (COUNT, 0, 1), *coverage = random_floats (COUNT, 0.5, 0.5);
  const float     *backdrop = random_floats (COUNT, 0, 1), *openwork = random_floats (COUNT, 0, 1);

  kernels->let_through ((float *const[]) { gray, gray, gray }, backdrop, openwork, COUNT, coverage);
  for (int i = 0; i < COUNT; i++)
    {
      const double t = unit (((backdrop[i] - gray[i]) / (backdrop[i] + 0.08) - 0.04) / 0.3);

      g_assert_cmpfloat_with_epsilon (coverage[i],
                                      0.5 * pow (1 - openwork[i] * t * t * (3 - 2 * t), 2), 1e-5);
    }
}

/* With no detail, haze or crumbs, what is left is the coverage formula and a Lambert term. */
static void
test_settle_follows_the_coverage_formula (gconstpointer data)
{
  const FwKernels     *kernels = data;
  const float         *none = random_floats (COUNT, 0, 1e-30), *gray = random_floats (COUNT, 0, 1);
  const FwPhotoWeather weather = { 0.3f, 0.25f, 20, { -0.4f, 0.7f }, false };
  const FwPhotoPlanes  in = { .rgb = { gray, gray, gray },
                              .luma = gray,
                              .blanket = random_floats (COUNT, 0, 1),
                              .bare = random_floats (COUNT, 0, 1),
                              .on_things = random_floats (COUNT, 0, 1),
                              .on_ground = random_floats (COUNT, 0, 1),
                              .detail = none,
                              .haze = none,
                              .cap = random_floats (COUNT, 0.2, 0.6),
                              .crumbs = none,
                              .tone = random_floats (COUNT, 0, 1),
                              .slope = { random_floats (COUNT, -1, 1),
                                         random_floats (COUNT, -1, 1) } };
  float               *coverage = random_floats (COUNT, 0, 1), *tone = random_floats (COUNT, 0, 1);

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
test_settle_lays_dust_patches_and_faint_frost_by_a_guide (gconstpointer data)
{
  const FwKernels     *kernels = data;
  const float         *none = random_floats (COUNT, 0, 0), *gray = random_floats (COUNT, 0, 1);
  const FwPhotoWeather weather = { 0.27f, 0.25f, 20, { 0, 0 }, true };
  const FwPhotoPlanes  in = { .rgb = { gray, gray, gray },
                              .luma = gray,
                              .blanket = random_floats (COUNT, 0, 1),
                              .bare = none,
                              .on_things = random_floats (COUNT, 0, 1),
                              .on_ground = random_floats (COUNT, 0, 1),
                              .detail = none,
                              .haze = none,
                              .patchy = random_floats (COUNT, 0, 1),
                              .crumbs = none,
                              .tone = none,
                              .slope = { none, none } };
  const double         firm = 0.5;
  float                coverage[COUNT], tone[COUNT];

  kernels->settle (&in, &weather, COUNT, coverage, tone);
  for (int i = 0; i < COUNT; i++)
    {
      const double frost = (0.35 + 0.65 * firm) * unit ((in.on_things[i] - 0.46) / 0.25);
      const double plain = unit ((in.on_ground[i] - 0.46) / 0.25),
                   edge = unit ((plain - 0.25) / 0.6);
      const double dust = pow (unit ((in.on_ground[i] - 0.19) / 0.72), 2);
      const double thin = dust + (1 - dust) * firm * edge * edge * (3 - 2 * edge);
      const double ground = plain + (thin - plain) * in.patchy[i];

      g_assert_cmpfloat_with_epsilon (coverage[i], frost + (ground - frost) * in.blanket[i], 1e-4);
    }
}

static void
test_settle_takes_a_missing_layer_as_bare (gconstpointer data)
{
  const FwKernels     *kernels = data;
  const FwPhotoWeather weather = { 0.3f, 0.25f, 20, { -0.4f, 0.7f }, false };
  const float         *any = random_floats (COUNT, 0, 1), *none = random_floats (COUNT, 0, 0);

  for (int layer = 0; layer < 3; layer++)
    {
      /* The blanket hides all things in the first turn, and is absent in the second. */
      FwPhotoPlanes in = { .rgb = { any, any, any },
                           .luma = random_floats (COUNT, 0, 1),
                           .blanket = layer == 2 ? any : random_floats (COUNT, ! layer, ! layer),
                           .bare = none,
                           .on_things = random_floats (COUNT, 0, 1),
                           .on_ground = random_floats (COUNT, 0, 1),
                           .detail = random_floats (COUNT, 0, 1),
                           .haze = none,
                           .cap = random_floats (COUNT, 2, 2),
                           .crumbs = random_floats (COUNT, -1, 1),
                           .tone = any,
                           .slope = { none, none } };
      const float **layers[] = { &in.on_things, &in.on_ground, &in.cap };
      float         with[2][COUNT], without[2][COUNT];

      kernels->settle (&in, &weather, COUNT, with[0], with[1]);
      *layers[layer] = NULL;
      kernels->settle (&in, &weather, COUNT, without[0], without[1]);
      g_assert_cmpmem (without, sizeof without, with, sizeof with);
    }
}

/* Under full clouds an open sky keeps only a little of its brightness, and none of its color. */
static void
test_overcast_replaces_the_sky (gconstpointer data)
{
  const FwKernels *kernels = data;
  const double     cloud[] = { 0.88, 1, 1.2 };
  const float     *none = random_floats (COUNT, 0, 0), *picture = random_floats (4 * COUNT, 0, 1);
  const FwOvercastPlanes in = { .picture = picture,
                                .sky = random_floats (COUNT, 1, 1),
                                .clouds = random_floats (COUNT, 0, 1),
                                .old_sky = random_floats (COUNT, 0, 1),
                                .spill = none,
                                .mist = none,
                                .dulling = none };
  float                 *channels[4] = { random_floats (COUNT, 0, 1), random_floats (COUNT, 0, 1),
                                         random_floats (COUNT, 0, 1), random_floats (COUNT, 1, 1) };

  kernels->overcast (channels, &in, 1, 0, COUNT);
  for (int i = 0; i < COUNT; i++)
    {
      const double own = fmaxf (fmaxf (picture[4 * i], picture[4 * i + 1]), picture[4 * i + 2]);
      const double ratio = fmin ((own + 0.02) / (in.old_sky[i] + 0.02), 1.12);
      const double light = (0.85 * in.clouds[i] + 0.15 * in.old_sky[i]) *
                           (0.75 * fmin (ratio / 0.84, 1) + 0.25 * ratio);

      for (int c = 0; c < 3; c++)
        g_assert_cmpfloat_with_epsilon (channels[c][i], light * cloud[c], 1e-5);
    }
}

/* The result for @count pixels from @first on, in a copy of four @planes. */
static const float *
chilled (const FwKernels *kernels, const float *planes, const float *masks, float amount, int first,
         int count)
{
  float *copy = g_memdup2 (planes, sizeof (float[4][COUNT])), *at = copy + first;

  g_test_queue_free (copy);
  kernels->chill ((float *const[]) { at, at + COUNT, at + 2 * COUNT, at + 3 * COUNT },
                  masks + first, masks + COUNT + first, masks + 2 * COUNT + first, amount, count);
  return copy;
}

static void
test_chill_is_the_same_everywhere_and_keeps_alpha (gconstpointer data)
{
  const gsize  plane = COUNT * sizeof (float);
  const float *planes = random_floats (4 * COUNT, 0, 1);
  float       *masks = random_floats (3 * COUNT, 0, 1);

  /* Snow hides all but every 50th pixel. */
  for (int i = 0; i < COUNT; i++)
    masks[2 * COUNT + i] = i % 50 ? 1 : 0.99f;

  const float *row = chilled (data, planes, masks, 0.7f, 0, COUNT);

  g_assert_cmpmem (chilled (data, planes, masks, 0, 0, COUNT), 4 * plane, planes, 4 * plane);
  g_assert_cmpmem (row + 3 * COUNT, plane, planes + 3 * COUNT, plane);
  for (int i = 0; i < COUNT; i += 50)
    {
      const float *alone = chilled (fw_kernels (FW_CPU_BASELINE), planes, masks, 0.7f, i, 1);

      for (int at = i; at < 3 * COUNT; at += COUNT)
        {
          g_assert_cmpfloat (row[at], ==, alone[at]);
          g_assert_cmpfloat (row[at], !=, planes[at]);
        }
    }
}

static void
stretch_rows (void *kernels, FwArena *scratch)
{
  for (int size = 1; size < 2 * COUNT; size += 1 + size / 4)
    {
      const FwPlane   row = { random_floats (size, 0, 1), size, 1, false, false };
      const FwRect    all = { 0, 0, COUNT, 1 };
      const FwStretch stretch = fw_stretch (row, all, all, kernels, scratch);
      float          *out = random_floats (COUNT, 0, 1);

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_at_every_level ("/photo/encode-is-a-square-root", test_encode_is_a_square_root);
  add_at_every_level ("/photo/matte-eases-a-linear-function", test_matte_eases_a_linear_function);
  add_at_every_level ("/photo/let-through-bares-what-is-darker-than-its-backdrop",
                      test_let_through_bares_what_is_darker_than_its_backdrop);
  add_at_every_level ("/photo/settle-follows-the-coverage-formula",
                      test_settle_follows_the_coverage_formula);
  add_at_every_level ("/photo/settle-lays-dust-patches-and-faint-frost-by-a-guide",
                      test_settle_lays_dust_patches_and_faint_frost_by_a_guide);
  add_at_every_level ("/photo/settle-takes-a-missing-layer-as-bare",
                      test_settle_takes_a_missing_layer_as_bare);
  add_at_every_level ("/photo/overcast-replaces-the-sky", test_overcast_replaces_the_sky);
  add_at_every_level ("/photo/chill-is-the-same-everywhere-and-keeps-alpha",
                      test_chill_is_the_same_everywhere_and_keeps_alpha);
  add_at_every_level ("/photo/stretch-interpolates", test_stretch_interpolates);
  return g_test_run ();
}
