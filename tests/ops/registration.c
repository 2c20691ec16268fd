/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture is found again after any run of edits, and another picture never is. */

#include <math.h>

#include "ops/anchor.h"
#include "ops/collage.h"
#include "ops/graph.h"

enum
{
  ROUNDS = 12,
};

static Edit
then (Edit edit, FwAffine transform, int width, int height)
{
  return (Edit) { fw_affine_then (edit.transform, transform), width, height };
}

/* Straightening, a crop or a pad, a resize, a quarter turn and a flip, each by chance. */
static Edit
roll_edit (GRand *random)
{
  const double turn = g_rand_boolean (random) ? g_rand_double_range (random, -0.15, 0.15) : 0;
  const double scale = g_rand_boolean (random) ? g_rand_double_range (random, 0.5, 1.3) : 1;
  const int    margin = g_rand_int_range (random, -45, 30), x = g_rand_int_range (random, -15, 15);
  Edit         edit = UNEDITED;

  edit = then (edit, (FwAffine) { cos (turn), -sin (turn), 0, sin (turn), cos (turn), 0 },
               edit.width, edit.height);
  edit = then (edit, (FwAffine) { 1, 0, margin + x, 0, 1, margin }, edit.width + 2 * margin,
               edit.height + 2 * margin);
  edit = then (edit, (FwAffine) { .xx = scale, .yy = scale }, (int) (edit.width * scale),
               (int) (edit.height * scale));
  if (g_rand_boolean (random))
    edit = then (edit, (FwAffine) { 0, -1, edit.height, 1, 0, 0 }, edit.height, edit.width);
  if (g_rand_boolean (random))
    edit = then (edit, (FwAffine) { -1, 0, edit.width, 0, 1, 0 }, edit.width, edit.height);
  return edit;
}

static FwMatch
find (guint32 seed, Edit first, guint32 present_seed, Edit edit)
{
  g_autoptr (GeglBuffer) before = collage_new (seed, first);
  g_autoptr (GeglBuffer) now = collage_new (present_seed, edit);
  g_autoptr (FwPresent)  present = fw_present_new (now);
  g_autofree char       *anchor = fw_anchor_pack (before, FALSE);
  FwPlacement            placement;

  g_assert_cmpint (fw_anchor_place (anchor, present, &placement), ==, FW_OK);
  return placement.found.match;
}

static void
test_edits_are_found_to_a_pixel (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint32 seed = 0; seed < ROUNDS; seed++)
    {
      const Edit    edit = roll_edit (random);
      const FwMatch match = find (seed, UNEDITED, seed, edit);
      const FwPoint probe = { g_rand_int_range (random, 50, 250), 50 };
      const FwPoint found = fw_affine_apply (match.transform, probe);
      const FwPoint real = fw_affine_apply (edit.transform, probe);

      g_assert_cmpfloat (match.likeness, >, 0.9);
      g_assert_cmpfloat (hypot (found.x - real.x, found.y - real.y), <, 1);
    }
}

static void
test_another_picture_is_not_found (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint32 seed = 0; seed < ROUNDS; seed++)
    g_assert_cmpfloat (find (seed, UNEDITED, seed + ROUNDS, roll_edit (random)).likeness, ==, 0);
}

/* It needs no alignment, which would find a little less than a perfect likeness. */
static void
test_an_unedited_picture_is_known_at_once (void)
{
  const Edit large = then (UNEDITED, (FwAffine) { .xx = 2, .yy = 2 }, 2 * UNEDITED.width,
                           2 * UNEDITED.height);

  for (guint32 seed = 0; seed < 3; seed++)
    g_assert_cmpfloat (find (seed, large, seed, large).likeness, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_gegl ();
  g_test_add_func ("/ops/registration/edits-are-found-to-a-pixel", test_edits_are_found_to_a_pixel);
  g_test_add_func ("/ops/registration/another-picture-is-not-found",
                   test_another_picture_is_not_found);
  g_test_add_func ("/ops/registration/an-unedited-picture-is-known-at-once",
                   test_an_unedited_picture_is_known_at_once);
  return g_test_run ();
}
