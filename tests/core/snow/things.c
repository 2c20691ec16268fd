/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where snow lies on things that are seen from above. */

#include "core/snow/tiles.h"

static const Rgba DARK_WOOD = { 0.25f, 0.1f, 0.04f, 1 };

static void
test_a_cap_does_not_run_down_the_cheeks (void)
{
  g_autoptr (Picture) sheet = picture_new (2 * TILE, 2 * TILE, CLEAR);

  FOR_PIXELS (x, y, sheet->box)
    if (fw_length ((float) x - 15.5f, (float) y - 11.5f) < 8 ||
        (y > 18 && y < 40 && x > 3 && x < 28))
      *picture_at (sheet, x, y) = WOOD;

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, 16, 5));
  g_assert_cmpint (count_changes (sheet, result, (FwRect) { 9, 11, 14, 6 }), ==, 0);
}

static void
test_the_side_of_a_rock_behind_another_stays_bare (void)
{
  g_autoptr (Picture) sheet = picture_new (4 * TILE, 3 * TILE, CLEAR);
  const FwRect        side = { 44, 22, 24, 8 };
  const Rgba          shade = { 0.3f, 0.17f, 0.08f, 1 };

  fill_outlined (sheet, (FwRect) { 6, 30, 100, 50 }, WOOD);
  picture_fill (sheet, (FwRect) { 6, 60, 100, 20 }, shade);
  picture_fill (sheet, (FwRect) { 44, 6, 24, 16 }, WOOD);
  picture_fill (sheet, side, shade);

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, 50, 12) && is_snow (result, 50, 40));
  g_assert_cmpint (count_changes (sheet, result, side), ==, 0);
}

static void
test_a_shadow_right_under_a_thing_stays_bare (void)
{
  g_autoptr (Picture) sheet = picture_new (2 * TILE, 2 * TILE, CLEAR);
  const FwRect        shadow = { 4, 23, 24, 5 };

  picture_fill (sheet, shadow, (Rgba) { 0.2f, 0.02f, 0.02f, 1 });
  fill_outlined (sheet, (FwRect) { 10, 6, 10, 16 }, WOOD);

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, 14, 6));
  g_assert_cmpint (count_changes (sheet, result, shadow), ==, 0);
}

static void
test_a_bridge_is_covered_from_end_to_end (void)
{
  g_autoptr (Picture) sheet = picture_new (4 * TILE, 4 * TILE, CLEAR);

  fill_outlined (sheet, (FwRect) { 6, 6, 80, 86 }, WOOD);
  for (int y = 10; y < 90; y += 6)
    picture_fill (sheet, (FwRect) { 6, y, 80, 2 }, DARK_WOOD);

  g_autoptr (Picture) result = render_from_above (sheet);

  for (int y = 7; y < 90; y += 6)
    g_assert_true (is_snow (result, 40, y));
}

static void
test_a_wall_beside_a_framed_floor_is_no_part_of_it (void)
{
  g_autoptr (Picture) sheet = picture_new (4 * TILE, 3 * TILE, CLEAR);
  const Rgba          brick = { 0.6f, 0.4f, 0.22f, 1 };

  picture_fill (sheet, (FwRect) { TILE, 0, 2 * TILE, 2 * TILE }, DARK_WOOD);
  picture_fill (sheet, (FwRect) { TILE + 1, 1, 2 * TILE - 2, 2 * TILE - 2 }, WOOD);
  FOR_PIXELS (x, y, ((FwRect) { 8, 4, 24, 3 * TILE - 4 }))
    *picture_at (sheet, x, y) = y >= 2 * TILE ? DARK_WOOD : (x / 4 + y / 2) % 2 ? brick : WOOD;

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, 20, 5) && is_snow (result, 2 * TILE, 40));
  g_assert_cmpint (count_changes (sheet, result, (FwRect) { 8, 24, 24, 72 }), ==, 0);
}

static void
test_a_fence_that_runs_up_the_picture_is_covered_and_a_pole_is_not (void)
{
  for (int has_corner = 0; has_corner < 2; has_corner++)
    {
      g_autoptr (Picture) sheet = picture_new (4 * TILE, TILE, CLEAR);

      for (int cell = 0; cell <= has_corner; cell++)
        {
          picture_fill (sheet, (FwRect) { cell * TILE + 13, 0, 6, TILE }, INK);
          picture_fill (sheet, (FwRect) { cell * TILE + 14, 0, 4, TILE }, WOOD);
        }
      picture_fill (sheet, (FwRect) { TILE + 19, 12, 13 * has_corner, 14 }, EARTH);

      g_autoptr (Picture) result = render_from_above (sheet);

      for (int y = TILE / 2; y < TILE; y++)
        for (int cell = 0; cell <= has_corner; cell++)
          g_assert_cmpint (is_snow (result, cell * TILE + 15, y), ==, has_corner);
    }
}

static void
test_a_wide_sign_is_no_roof (void)
{
  g_autoptr (Picture) sheet = picture_new (4 * TILE, 2 * TILE, CLEAR);
  const FwRect        writing = { 12, 13, 80, 12 };

  fill_outlined (sheet, (FwRect) { 4, 4, 96, 36 }, EARTH);
  picture_fill (sheet, (FwRect) { 10, 10, 84, 18 }, (Rgba) { 0.95f, 0.8f, 0.5f, 1 });
  for (int y = writing.y; y < writing.y + writing.height; y += 3)
    for (int x = writing.x; x < writing.x + writing.width; x += 5)
      picture_fill (sheet, (FwRect) { x, y, 3, 1 }, EARTH);

  g_autoptr (Picture) result = render_from_above (sheet);

  g_assert_true (is_snow (result, 50, 5));
  g_assert_cmpint (count_changes (sheet, result, writing), ==, 0);
}

static void
test_a_narrow_stair_beside_the_ground_is_covered_and_a_ladder_is_not (void)
{
  for (int is_ladder = 0; is_ladder < 2; is_ladder++)
    {
      g_autoptr (Picture) sheet = picture_new (8 * TILE, 3 * TILE, CLEAR);

      picture_fill (sheet, (FwRect) { TILE, 0, 7 * TILE, 3 * TILE }, GRASS);
      picture_fill (sheet, (FwRect) { 0, 4, TILE, 88 }, WOOD);
      for (int y = 6; y < 90; y += 4)
        {
          picture_fill (sheet, (FwRect) { 0, y - 1, TILE, 1 }, (Rgba) { 0.6f, 0.35f, 0.15f, 1 });
          picture_fill (sheet, (FwRect) { 2, y, TILE - 4, 2 }, is_ladder ? INK : DARK_WOOD);
        }

      g_autoptr (Picture) result = render_from_above (sheet);

      for (int y = 20; y < 90; y += 4)
        g_assert_cmpint (is_snow (result, 16, y), ==, ! is_ladder);
    }
}

static void
test_a_red_tree_is_covered_like_its_green_twin (void)
{
  for (int is_twin = 0; is_twin < 2; is_twin++)
    {
      g_autoptr (Picture) sheet = picture_new (4 * TILE, 2 * TILE, CLEAR);
      const FwRect        trunk = { 2 * TILE + 13, 32, 6, 8 };

      for (int x = 16; x < 4 * TILE; x += 2 * TILE)
        picture_fill (sheet, (FwRect) { x - 3, 24, 6, 16 }, WOOD);
      picture_fill_disc (sheet, 16, 16, is_twin ? 14 : 11, GRASS);
      picture_fill_disc (sheet, 2 * TILE + 16, 16, 14, (Rgba) { 0.6f, 0.15f, 0.2f, 1 });

      g_autoptr (Picture) result = render_from_above (sheet);

      g_assert_cmpint (is_snow (result, 2 * TILE + 16, 26), ==, is_twin);
      g_assert_cmpint (count_changes (sheet, result, trunk), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snow/things/a-cap-does-not-run-down-the-cheeks",
                   test_a_cap_does_not_run_down_the_cheeks);
  g_test_add_func ("/snow/things/the-side-of-a-rock-behind-another-stays-bare",
                   test_the_side_of_a_rock_behind_another_stays_bare);
  g_test_add_func ("/snow/things/a-shadow-right-under-a-thing-stays-bare",
                   test_a_shadow_right_under_a_thing_stays_bare);
  g_test_add_func ("/snow/things/a-bridge-is-covered-from-end-to-end",
                   test_a_bridge_is_covered_from_end_to_end);
  g_test_add_func ("/snow/things/a-wall-beside-a-framed-floor-is-no-part-of-it",
                   test_a_wall_beside_a_framed_floor_is_no_part_of_it);
  g_test_add_func ("/snow/things/a-fence-that-runs-up-the-picture-is-covered-and-a-pole-is-not",
                   test_a_fence_that_runs_up_the_picture_is_covered_and_a_pole_is_not);
  g_test_add_func ("/snow/things/a-wide-sign-is-no-roof", test_a_wide_sign_is_no_roof);
  g_test_add_func ("/snow/things/a-narrow-stair-beside-the-ground-is-covered-and-a-ladder-is-not",
                   test_a_narrow_stair_beside_the_ground_is_covered_and_a_ladder_is_not);
  g_test_add_func ("/snow/things/a-red-tree-is-covered-like-its-green-twin",
                   test_a_red_tree_is_covered_like_its_green_twin);
  return g_test_run ();
}
