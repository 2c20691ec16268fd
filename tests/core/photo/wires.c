/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lines before the ground that are thinner than a guide's cells. */

#include "core/photo/sketch.h"

static const FwRect SKIER = { 60, 30, 10, 50 };

enum
{
  /* The pole starts at this pixel beside the skier, and is so many rows long. */
  POLE_X = CELL * 70,
  POLE_Y = CELL * 45,
  POLE_ROWS = 90,
};

/* Draws a pole that leans by @lean pixels in each row, with so much @doubt in the guide round it.
 */
static void
begin_pole (float lean, float doubt, Rgba color)
{
  Picture *picture = sketch_begin (FW_GUIDE_GROUND);

  sketch_tell ((FwRect) { 70, 35, 50, 50 }, FW_GUIDE_WALL, doubt);
  for (int y = 0; y < POLE_ROWS; y++)
    picture_fill (picture, (FwRect) { POLE_X + 2 + (int) (lean * (float) y), POLE_Y + y, 2, 1 },
                  color);
}

/* Ends the sketch. The snow along the pole's middle half, so many pixels to its right. */
static float
cover_along (float lean, int aside)
{
  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);
  float               sum = 0;

  for (int y = POLE_ROWS / 4; y < 3 * POLE_ROWS / 4; y++)
    sum += picture_at (mask, POLE_X + 2 + (int) (lean * (float) y) + aside, POLE_Y + y)->red;
  return 2 * sum / POLE_ROWS;
}

static void
test_a_pole_stays_bare_and_the_ground_beside_it_does_not (void)
{
  const Rgba colors[] = { DARK, { 0.9f, 0.9f, 0.9f, 1 } };

  for (int k = 0; k < 6; k++)
    for (int aside = 0; aside <= 4; aside += 4)
      {
        const float lean = 0.2f * (float) (k + 1);

        begin_pole (lean, 0.06f, colors[k % 2]);
        sketch_place (SKIER, FW_GUIDE_FIGURE, 1, BRICK);
        g_assert_cmpfloat_with_epsilon (cover_along (lean, aside), aside > 0, 0.3);
      }
}

static void
test_a_crack_and_a_line_that_hangs_on_nothing_are_buried (void)
{
  begin_pole (0.5f, 0, DARK);
  sketch_place (SKIER, FW_GUIDE_FIGURE, 1, BRICK);
  g_assert_cmpfloat (cover_along (0.5f, 0), >, 0.95);
  begin_pole (0.5f, 0.06f, DARK);
  g_assert_cmpfloat (cover_along (0.5f, 0), >, 0.95);
}

static void
test_the_snow_brush_buries_a_pole (void)
{
  begin_pole (0.5f, 0.06f, DARK);
  sketch_place (SKIER, FW_GUIDE_FIGURE, 1, BRICK);
  sketch_brush ("x=0.49 y=0.5 radius=60px");
  g_assert_cmpfloat (cover_along (0.5f, 0), >, 0.95);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/wires/a-pole-stays-bare-and-the-ground-beside-it-does-not",
                   test_a_pole_stays_bare_and_the_ground_beside_it_does_not);
  g_test_add_func ("/photo/wires/a-crack-and-a-line-that-hangs-on-nothing-are-buried",
                   test_a_crack_and_a_line_that_hangs_on_nothing_are_buried);
  g_test_add_func ("/photo/wires/the-snow-brush-buries-a-pole", test_the_snow_brush_buries_a_pole);
  return g_test_run ();
}
