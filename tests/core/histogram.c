/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A histogram has only the bins round its picture's colors, which must not show in what it says. */

#include <glib.h>

#include "imgproc/histogram.h"

enum
{
  COLORS = 6,
  ROUNDS = 2000,
};

/* Two more cells, which have no weight, lie beyond both ends of every axis. */
static void
compare_with_all_bins (void *data, FwArena *scratch)
{
  const FwPlane  all = { .width = COLORS + 2, .height = 1 };
  const FwColors wide = { fw_plane_new (all, scratch), fw_plane_new (all, scratch),
                          fw_plane_new (all, scratch) };
  const FwPlane  weights = fw_plane_new (all, scratch);
  FwColors       narrow = wide;
  FwPlane        few = weights;
  FwPlane *const axes[] = { &narrow.light, &narrow.red, &narrow.yellow };

  for (int axis = 0; axis < 3; axis++)
    {
      const double middle = g_rand_double_range (data, axis == 0 ? -2.5 : -1.2,
                                                 axis == 0 ? 0.6 : 1.2);
      const double spread = g_rand_boolean (data) ? 0.1 : 2;

      for (int i = 0; i < COLORS; i++)
        axes[axis]->values[i] = (float) (middle + g_rand_double_range (data, -spread, spread));
      axes[axis]->values[COLORS] = -9;
      axes[axis]->values[COLORS + 1] = 9;
      axes[axis]->width = COLORS;
    }
  few.width = COLORS;
  weights.values[0] = weights.values[1] = weights.values[2] = 1;

  const FwPlane expected = fw_histogram_backproject (&wide, weights, scratch);
  const FwPlane found = fw_histogram_backproject (&narrow, few, scratch);

  g_assert_cmpfloat (found.values[0], >, 0);
  for (int i = 0; i < COLORS; i++)
    g_assert_cmpfloat_with_epsilon (found.values[i], expected.values[i], 1e-6);
}

static void
test_colors_without_weight_have_no_say (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < ROUNDS; round++)
    g_assert_cmpint (fw_attempt (compare_with_all_bins, random, NULL), ==, FW_OK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/histogram/colors-without-weight-have-no-say",
                   test_colors_without_weight_have_no_say);
  return g_test_run ();
}
