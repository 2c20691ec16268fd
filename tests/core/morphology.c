/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/morphology.h"

#include "core/levels.h"

static void
compare_with_a_search (void *data, FwArena *scratch)
{
  (void) data;
  for (int trial = 0; trial < 50; trial++)
    {
      const int across = g_test_rand_int_range (0, 5), down = g_test_rand_int_range (0, 5);
      FwPlane   plane = { NULL, g_test_rand_int_range (1, 12), g_test_rand_int_range (1, 12),
                          g_test_rand_bit (), g_test_rand_bit () };

      plane.values = random_floats (fw_plane_size (plane), -1, 1);

      const FwPlane dilated = fw_plane_copy (plane, scratch),
                    eroded = fw_plane_copy (plane, scratch);

      fw_plane_dilate (dilated, across, down, scratch);
      fw_plane_erode (eroded, across, down, scratch);
      for (int i = 0; i < fw_plane_size (plane); i++)
        {
          float most = -1, least = 1;

          for (int dy = -down; dy <= down; dy++)
            for (int dx = -across; dx <= across; dx++)
              {
                const float value = fw_plane_at (plane, i % plane.width + dx, i / plane.width + dy);

                most = fmaxf (most, value);
                least = fminf (least, value);
              }
          g_assert_cmpfloat (dilated.values[i], ==, most);
          g_assert_cmpfloat (eroded.values[i], ==, least);
        }
    }
}

static void
test_dilation_and_erosion_find_the_extremes_of_a_box (void)
{
  g_assert_cmpint (fw_attempt (compare_with_a_search, NULL, NULL), ==, FW_OK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/morphology/dilation-and-erosion-find-the-extremes-of-a-box",
                   test_dilation_and_erosion_find_the_extremes_of_a_box);
  return g_test_run ();
}
