/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow that is too thin to hide the ground. */

#include "core/photo/sketch.h"

static const FwRect LAND = { 0, 30, GUIDE_WIDTH, 90 }, LAWN = { 0, 30, 80, 90 };
static const FwRect ON_LAWN = { 4, 50, 72, 70 }, ON_PATH = { 84, 50, 72, 70 };

static Picture *
render_garden (double level, double wetness, int seed)
{
  sketch_begin (FW_GUIDE_SKY);
  sketch_place (LAND, FW_GUIDE_GROUND, 1, PAVING);
  sketch_place (LAWN, FW_GUIDE_GROUND, 1, LEAF);
  sketch_params ()->level = level;
  sketch_params ()->wetness = wetness;
  sketch_params ()->seed = seed;
  sketch_params ()->tracks = 0;
  return sketch_finish (FW_SNOW_MASK);
}

/* The share of some @cells in which the @mask lies between two values. */
static float
share_between (const Picture *mask, FwRect cells, float low, float high)
{
  int count = 0;

  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      count += sketch_in_cell (mask, x, y) > low && sketch_in_cell (mask, x, y) < high;
  return (float) count / (float) (cells.width * cells.height);
}

/* How often the snow begins or ends along the columns of some @cells. */
static int
count_edges (const Picture *mask, FwRect cells)
{
  const FwRect rect = sketch_pixels (cells);
  int          edges = 0;

  for (int y = rect.y + 1; y < rect.y + rect.height; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++)
      edges += (picture_at (mask, x, y)->red > 0.5f) != (picture_at (mask, x, y - 1)->red > 0.5f);
  return edges;
}

static void
test_a_thaw_clears_the_path_before_the_lawn (void)
{
  float lead = 0;

  for (int seed = 0; seed < 2; seed++)
    {
      g_autoptr (Picture) mask = render_garden (0.36, 0.5, seed);

      lead += (sketch_mean (mask, ON_LAWN) - sketch_mean (mask, ON_PATH)) / 2;
    }
  g_assert_cmpfloat (lead, >, 0.15);
}

static void
test_wet_snow_lies_in_patches_and_dry_snow_as_a_dust (void)
{
  g_autoptr (Picture) wet = render_garden (0.33, 0.5, 0);
  g_autoptr (Picture) dry = render_garden (0.22, 0.3, 0);

  g_assert_cmpfloat (share_between (wet, ON_PATH, -1, 0.02f), >, 0.1);
  g_assert_cmpfloat (share_between (wet, LAND, 0.98f, 2), >, 0.1);
  g_assert_cmpfloat (share_between (dry, LAND, 0.02f, 0.7f), >, 0.7);
}

static void
test_patches_shrink_with_distance (void)
{
  int far = 0, near = 0;

  for (int seed = 0; seed < 2; seed++)
    {
      g_autoptr (Picture) mask = render_garden (0.35, 0.5, seed);

      far += count_edges (mask, (FwRect) { 0, 36, GUIDE_WIDTH, 20 });
      near += count_edges (mask, (FwRect) { 0, 100, GUIDE_WIDTH, 20 });
    }
  g_assert_cmpfloat (far, >, 1.5 * near);
}

static void
test_a_higher_level_takes_no_snow_off_the_ground (void)
{
  for (int wet = 3; wet <= 5; wet += 2)
    {
      g_autoptr (Picture) before = render_garden (0.15, wet / 10.0, wet);

      for (int step = 1; step <= 3; step++)
        {
          Picture *after = render_garden (0.15 + step * 0.09, wet / 10.0, wet);

          for (int y = 0; y < CELL * GUIDE_HEIGHT; y++)
            for (int x = 0; x < CELL * GUIDE_WIDTH; x++)
              g_assert_cmpfloat (picture_at (after, x, y)->red, >=,
                                 picture_at (before, x, y)->red - 1e-6);
          picture_free (before);
          before = after;
        }
    }
}

static void
test_a_thaw_leaves_snow_in_the_shade (void)
{
  float cover[2];

  for (int is_shaded = 0; is_shaded < 2; is_shaded++)
    {
      sketch_begin (FW_GUIDE_GROUND);
      sketch_place (ON_LAWN, FW_GUIDE_GROUND, 1, is_shaded ? DARK : PAVING);
      sketch_params ()->level = 0.35;
      sketch_params ()->wetness = 0.5;

      g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

      cover[is_shaded] = sketch_mean (mask, ON_LAWN);
    }
  g_assert_cmpfloat (cover[1], >, cover[0] + 0.1);
}

static float
darkest_paving (double level, double direction)
{
  float darkest = 1;

  sketch_begin (FW_GUIDE_GROUND);
  sketch_params ()->level = level;
  sketch_params ()->wetness = 0.5;
  sketch_params ()->direction = direction;
  sketch_params ()->chill = 0;

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

  FOR_PIXELS (x, y, sketch_pixels (ALL))
    darkest = fminf (darkest, picture_at (result, x, y)->red);
  return darkest;
}

static void
test_the_ground_between_patches_is_damp (void)
{
  g_assert_cmpfloat (darkest_paving (0, 0), ==, PAVING.red);
  g_assert_cmpfloat (darkest_paving (0.3, 90), ==, PAVING.red);
  g_assert_cmpfloat (darkest_paving (0.3, 0), <, 0.6 * PAVING.red);
}

static Picture *
render_thaw (const char *strokes, FwSnowRender what, int seed)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_params ()->level = 0.3;
  sketch_params ()->wetness = 0.5;
  sketch_params ()->seed = seed;
  sketch_brush (strokes);
  return sketch_finish (what);
}

static void
test_the_clear_brush_adds_no_snow_and_draws_no_ring (void)
{
  const char dab[] = "x=240px y=240px radius=60px snow=0";

  for (int seed = 0; seed < 2; seed++)
    {
      g_autoptr (Picture) before = render_thaw ("", FW_SNOW_MASK, seed);
      g_autoptr (Picture) after = render_thaw (dab, FW_SNOW_MASK, seed);
      g_autoptr (Picture) result = render_thaw (dab, FW_SNOW_PICTURE, seed);

      FOR_PIXELS (x, y, sketch_pixels (ALL))
        g_assert_cmpfloat (picture_at (after, x, y)->red, <=, picture_at (before, x, y)->red + 0.2);
      for (int x = 240; x < 280; x++)
        g_assert_cmpfloat (picture_at (result, x + 3, 240)->red, >,
                           picture_at (result, x, 240)->red - 0.2 * PAVING.red);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/a-thaw-clears-the-path-before-the-lawn",
                   test_a_thaw_clears_the_path_before_the_lawn);
  g_test_add_func ("/photo/wet-snow-lies-in-patches-and-dry-snow-as-a-dust",
                   test_wet_snow_lies_in_patches_and_dry_snow_as_a_dust);
  g_test_add_func ("/photo/patches-shrink-with-distance", test_patches_shrink_with_distance);
  g_test_add_func ("/photo/a-higher-level-takes-no-snow-off-the-ground",
                   test_a_higher_level_takes_no_snow_off_the_ground);
  g_test_add_func ("/photo/a-thaw-leaves-snow-in-the-shade", test_a_thaw_leaves_snow_in_the_shade);
  g_test_add_func ("/photo/the-ground-between-patches-is-damp",
                   test_the_ground_between_patches_is_damp);
  g_test_add_func ("/photo/the-clear-brush-adds-no-snow-and-draws-no-ring",
                   test_the_clear_brush_adds_no_snow_and_draws_no_ring);
  return g_test_run ();
}
