/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kernels that both filters use, at every CPU level, against plain arithmetic in doubles. */

#include "core/levels.h"

enum
{
  COUNT = 301, /* several batches, and no multiple of any vector */
};

static void
test_sanitize_zeroes_only_what_is_broken (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float      given[] = { NAN, 1e9f, INFINITY, -3, -INFINITY, 1e-30f, -1e30f };
  float           *values = random_floats (COUNT, 0, 1);

  for (int i = 0; i < COUNT; i++)
    values[i] = given[i % 7];
  kernels->sanitize (values, COUNT);
  for (int i = 0; i < COUNT; i++)
    g_assert_cmpfloat (values[i], ==, i % 7 % 2 ? given[i % 7] : 0);
}

static void
test_rows_blend_and_add (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float     *a = random_floats (COUNT, -1, 1), *b = random_floats (COUNT, -1, 1);
  float           *out = random_floats (COUNT, -1, 1);

  kernels->blend (out, a, b, 0.3f, COUNT);
  kernels->add_scaled (out, b, -2, COUNT);
  for (int i = 0; i < COUNT; i++)
    g_assert_cmpfloat_with_epsilon (out[i], 0.7 * a[i] + 0.3 * b[i] - 2 * b[i], 1e-6);
}

static void
test_split_gives_each_channel_a_plane (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float     *rgba = random_floats (4 * COUNT, 0, 1);
  float           *planes = random_floats (4 * COUNT, 0, 1);

  kernels->split (rgba, COUNT,
                  (float *const[]) { planes, planes + COUNT, planes + 2 * COUNT,
                                     planes + 3 * COUNT });
  for (int i = 0; i < 4 * COUNT; i++)
    g_assert_cmpfloat (planes[i % 4 * COUNT + i / 4], ==, rgba[i]);
}

static void
test_floats_are_premultiplied_and_come_back (gconstpointer data)
{
  const FwKernels *kernels = data;

  for (int channels = 3; channels <= 4; channels++)
    {
      const FwPacking packing = { .channels = channels };
      float          *stored = random_floats (channels * COUNT, 0, 3);
      float *rgba = random_floats (4 * COUNT, 0, 1), *back = random_floats (channels * COUNT, 0, 1);

      stored[3] = 0;
      stored[7] = 1;
      kernels->unpack (&packing, stored, COUNT, rgba);
      kernels->pack (&packing, rgba, COUNT, back);
      for (int i = 0; i < COUNT; i++)
        {
          const double alpha = channels == 4 ? stored[4 * i + 3] : 1;

          g_assert_cmpfloat (rgba[4 * i + 3], ==, alpha);
          for (int c = 0; c < 3; c++)
            g_assert_cmpfloat_with_epsilon (rgba[4 * i + c],
                                            stored[channels * i + c] * fmax (alpha, 1 / 65536.0),
                                            1e-6);
        }
      for (int i = 0; i < channels * COUNT; i++)
        g_assert_cmpfloat_with_epsilon (back[i], stored[i], 1e-6);
    }
}

/* Bytes that are the cube root of light. */
static const FwCurve *
cubic_curve (void)
{
  static FwCurve curve;

  for (int byte = 0; byte < 256; byte++)
    curve.light[byte] = (float) pow (byte / 255.0, 3);
  for (int step = 0; step <= FW_CURVE_STEPS; step++)
    curve.byte[step] = (uint8_t) lround (255 * pow ((double) step / FW_CURVE_STEPS, 2 / 3.0));
  return &curve;
}

static void
test_bytes_follow_their_curve_and_come_back (gconstpointer data)
{
  const FwKernels *kernels = data;

  for (gsize channels = 3; channels <= 4; channels++)
    {
      const FwPacking    packing = { .curve = cubic_curve (), .channels = (int) channels };
      g_autofree guint8 *stored = g_malloc (channels * COUNT), *back = g_malloc (channels * COUNT);
      float             *rgba = random_floats (4 * COUNT, 0, 1);

      for (gsize i = 0; i < channels * COUNT; i++)
        stored[i] = (guint8) (i % 4 == 3 ? i / 4 : g_random_int ());
      kernels->unpack (&packing, stored, COUNT, rgba);
      kernels->pack (&packing, rgba, COUNT, back);
      g_assert_cmpmem (back, channels * COUNT, stored, channels * COUNT);
      for (gsize i = 0; i < COUNT; i++)
        {
          const double alpha = channels == 4 ? stored[4 * i + 3] / 255.0 : 1;

          g_assert_cmpfloat_with_epsilon (rgba[4 * i + 3], alpha, 1e-7);
          for (gsize c = 0; c < 3; c++)
            g_assert_cmpfloat_with_epsilon (rgba[4 * i + c],
                                            pow (stored[channels * i + c] / 255.0, 3) *
                                                fmax (alpha, 1 / 65536.0),
                                            1e-6);
        }
    }
}

static void
test_bytes_clip_what_they_cannot_hold (gconstpointer data)
{
  const FwKernels *kernels = data;
  const float      rgba[] = { -1, 50, NAN, 1, 9, 9, 9, 2 };
  const guint8     wanted[] = { 0, 255, 0, 255, 255, 255, 255, 255 };
  guint8           stored[8];

  kernels->pack (&(FwPacking) { .curve = cubic_curve (), .channels = 4 }, rgba, 2, stored);
  g_assert_cmpmem (stored, sizeof stored, wanted, sizeof wanted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  add_at_every_level ("/kernels/sanitize-zeroes-only-what-is-broken",
                      test_sanitize_zeroes_only_what_is_broken);
  add_at_every_level ("/kernels/rows-blend-and-add", test_rows_blend_and_add);
  add_at_every_level ("/kernels/split-gives-each-channel-a-plane",
                      test_split_gives_each_channel_a_plane);
  add_at_every_level ("/kernels/floats-are-premultiplied-and-come-back",
                      test_floats_are_premultiplied_and_come_back);
  add_at_every_level ("/kernels/bytes-follow-their-curve-and-come-back",
                      test_bytes_follow_their_curve_and_come_back);
  add_at_every_level ("/kernels/bytes-clip-what-they-cannot-hold",
                      test_bytes_clip_what_they_cannot_hold);
  return g_test_run ();
}
