/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Specks and floods, against methods that repeat a step until nothing changes. */

#include "imgproc/flood.h"
#include "imgproc/specks.h"

#include "core/levels.h"

enum
{
  TRIALS = 200,
};

static FwPlane
random_plane (FwPlane like)
{
  like.values = random_floats (fw_plane_size (like), 0, 1);
  return like;
}

static FwPlane
random_shape (void)
{
  return (FwPlane) { .width = g_random_int_range (1, 16), .height = g_random_int_range (1, 16) };
}

/* Gives each cell above @threshold the least index in its component. */
static int *
name_components (FwPlane mask, float threshold, FwArena *scratch)
{
  const int size = fw_plane_size (mask);
  int      *names = fw_arena_new (scratch, int, size);

  for (int i = 0; i < size; i++)
    names[i] = mask.values[i] > threshold ? i : -1;
  for (bool changed = true; changed;)
    {
      changed = false;
      for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
          if (names[j] >= 0 && names[j] < names[i] && ABS (i % mask.width - j % mask.width) <= 1 &&
              ABS (i / mask.width - j / mask.width) <= 1)
            {
              names[i] = names[j];
              changed = true;
            }
    }
  return names;
}

static void
drop_specks (void *data, FwArena *scratch)
{
  for (int trial = 0; trial < TRIALS; trial++)
    {
      const FwPlane mask = random_plane (random_shape ()), weights = random_plane (mask);
      const FwPlane kept = fw_plane_copy (mask, scratch);
      const float   threshold = (float) g_random_double_range (0.3, 0.9);
      const float   least = (float) g_random_double_range (0, 10);
      const int    *names = name_components (mask, threshold, scratch);

      fw_plane_drop_specks (kept, threshold, weights, least, scratch);
      for (int i = 0; i < fw_plane_size (mask); i++)
        {
          double weight = 0;

          for (int j = 0; j < fw_plane_size (mask); j++)
            weight += names[j] == names[i] ? weights.values[j] : 0;
          g_assert_cmpfloat (kept.values[i], ==,
                             names[i] >= 0 && weight < least ? 0 : mask.values[i]);
        }
    }
}

static void
flood (void *data, FwArena *scratch)
{
  for (int trial = 0; trial < TRIALS; trial++)
    {
      const FwPlane costs = random_plane (random_shape ()), region = random_plane (costs);
      const FwPlane paid = fw_plane_new (costs, scratch);
      const float   share = (float) g_random_double ();
      const int     size = fw_plane_size (costs);

      for (int i = 0; i < size; i++)
        {
          region.values[i] = region.values[i] < share * share;
          paid.values[i] = 1 - region.values[i];
        }
      for (int round = 0; round < size; round++)
        for (int y = 0, i = 0; y < costs.height; y++)
          for (int x = 0; x < costs.width; x++, i++)
            paid.values[i] = fminf (paid.values[i],
                                    costs.values[i] + fminf (fminf (fw_plane_at (paid, x - 1, y),
                                                                    fw_plane_at (paid, x + 1, y)),
                                                             fminf (fw_plane_at (paid, x, y - 1),
                                                                    fw_plane_at (paid, x, y + 1))));
      fw_flood_region (region, costs, scratch);
      for (int i = 0; i < size; i++)
        g_assert_cmpfloat (region.values[i], ==, paid.values[i] < 1);
    }
}

static void
test_light_components_are_dropped (void)
{
  g_assert_cmpint (fw_attempt (drop_specks, NULL, NULL), ==, FW_OK);
}

static void
test_a_flood_takes_the_cheapest_paths (void)
{
  g_assert_cmpint (fw_attempt (flood, NULL, NULL), ==, FW_OK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  g_test_add_func ("/components/light-ones-are-dropped", test_light_components_are_dropped);
  g_test_add_func ("/components/a-flood-takes-the-cheapest-paths",
                   test_a_flood_takes_the_cheapest_paths);
  return g_test_run ();
}
