/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shape of the snow on the ground: drifts, their crests, and footprints. */

#include "core/photo/sketch.h"

static const FwRect FIGURE = { 77, 30, 6, 50 }, BESIDE = { 88, 72, 30, 12 },
                    ELSEWHERE = { 0, 0, GUIDE_WIDTH, 20 };

/* Ground that runs from the horizon to the viewer's feet. */
static void
begin_field (Rgba color, int seed)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place (ALL, FW_GUIDE_GROUND, 1, color);
  for (int y = 0; y < GUIDE_HEIGHT; y++)
    sketch_set_distance ((FwRect) { 0, y, GUIDE_WIDTH, 1 },
                         (uint8_t) lroundf (37 * logf (900.0f / (float) (y + 20))));
  sketch_params ()->seed = seed;
}

/* The sums of the cubes of the steps in brightness, down the picture: of the rises and the falls.
 */
static FwVector
measure_steps (const Picture *result)
{
  FwVector sums = { 0, 0 };

  FOR_PIXELS (x, y, sketch_pixels (fw_rect_grow (ALL, -1)))
    {
      const float step = picture_at (result, x, y + 1)->red - picture_at (result, x, y - 1)->red;

      *(step > 0 ? &sums.x : &sums.y) += fabsf (step) * step * step;
    }
  return sums;
}

/* Shaded noise rises as it falls. A bright crest before a dark trough is a sudden rise. */
static void
test_crests_hide_the_troughs_behind_them (void)
{
  for (int seed = 0; seed < 3; seed++)
    {
      begin_field (LEAF, seed);

      g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
      const FwVector      steps = measure_steps (result);

      g_assert_cmpfloat (steps.x, >, 1.5 * steps.y);
    }
}

static float
crests_on (Rgba color, double roughness)
{
  begin_field (color, 0);
  sketch_params ()->roughness = roughness;

  g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);
  const FwVector      steps = measure_steps (result);

  return steps.x - steps.y;
}

static void
test_drifts_follow_the_ground_and_the_roughness (void)
{
  const float on_grass = crests_on (LEAF, 0.5);

  g_assert_cmpfloat (crests_on (PAVING, 0.5), <, 0.6 * on_grass);
  g_assert_cmpfloat (crests_on (LEAF, 0), <, 0.01 * on_grass);
}

/* A field with something of a @kind standing in it, so much @nearer than the ground at its foot. */
static void
begin_standing (FwGuidePlane kind, int nearer, int seed)
{
  begin_field (PAVING, seed);
  sketch_place (FIGURE, kind, 1, BRICK);
  sketch_set_distance (FIGURE, (uint8_t) (81 - nearer));
}

static Picture *
render_standing (FwGuidePlane kind, int nearer, int seed)
{
  begin_standing (kind, nearer, seed);
  return sketch_finish (FW_SNOW_PICTURE);
}

/* The most that a pixel of some @cells is darker in @a than in @b. */
static float
most_darker (const Picture *a, const Picture *b, FwRect cells)
{
  float most = 0;

  FOR_PIXELS (x, y, sketch_pixels (cells))
    most = fmaxf (most, picture_at (b, x, y)->red - picture_at (a, x, y)->red);
  return most;
}

static void
test_a_figure_tramples_the_snow_at_its_feet (void)
{
  for (int seed = 0; seed < 3; seed++)
    {
      g_autoptr (Picture) post = render_standing (FW_GUIDE_WALL, 0, seed);
      g_autoptr (Picture) figure = render_standing (FW_GUIDE_FIGURE, 0, seed);

      g_assert_cmpfloat (most_darker (figure, post, BESIDE), >, 0.15);
      g_assert_cmpfloat (most_darker (figure, post, ELSEWHERE), <, 0.02);
    }
}

/* As an elbow or a bird is. */
static void
test_what_is_far_before_the_ground_leaves_no_prints (void)
{
  g_autoptr (Picture) post = render_standing (FW_GUIDE_WALL, 60, 0);
  g_autoptr (Picture) figure = render_standing (FW_GUIDE_FIGURE, 60, 0);

  g_assert_cmpfloat (most_darker (figure, post, BESIDE), <, 0.03);
}

static void
test_a_stroke_on_a_foot_moves_no_far_print (void)
{
  const char *const strokes[] = { "x=0.5 y=0.67 radius=14px snow=0", "x=0.5 y=0.67 radius=14px" };
  const FwRect      far = { 100, 60, 40, 30 };

  g_autoptr (Picture) plain = render_standing (FW_GUIDE_FIGURE, 0, 0);

  for (int k = 0; k < FW_LENGTH (strokes); k++)
    {
      begin_standing (FW_GUIDE_FIGURE, 0, 0);
      sketch_brush (strokes[k]);

      g_autoptr (Picture) brushed = sketch_finish (FW_SNOW_PICTURE);

      g_assert_cmpfloat (most_darker (plain, brushed, far), <, 0.04);
      g_assert_cmpfloat (most_darker (brushed, plain, far), <, 0.04);
    }
}

/* Smooth paving is no sign of a blurred background, which would have no prints. */
static void
test_a_large_figure_on_smooth_paving_leaves_prints (void)
{
  const FwRect figure = { 70, 20, 14, 60 };
  Picture     *results[2];

  for (int has_tracks = 0; has_tracks < 2; has_tracks++)
    {
      begin_field (PAVING, 0);
      sketch_place (figure, FW_GUIDE_FIGURE, 1, BRICK);
      sketch_set_distance (figure, 81);
      sketch_params ()->tracks = 0.5 * has_tracks;
      results[has_tracks] = sketch_finish (FW_SNOW_PICTURE);
    }

  g_autoptr (Picture) untrodden = results[0];
  g_autoptr (Picture) trodden = results[1];

  g_assert_cmpfloat (most_darker (trodden, untrodden, BESIDE), >, 0.15);
}

/* The figure's feet are out of view, so only the crisp wall tells that the paving is in focus. */
static void
test_paving_before_a_crisp_wall_keeps_its_drifts (void)
{
  const FwRect wall = { 0, 0, GUIDE_WIDTH, 30 }, figure = { 0, 10, 20, 110 };
  float        crests[2];

  for (int has_figure = 0; has_figure < 2; has_figure++)
    {
      begin_field (PAVING, 0);
      sketch_place (wall, FW_GUIDE_WALL, 1, BRICK);
      sketch_speckle (wall, 2);
      sketch_place (figure, has_figure ? FW_GUIDE_FIGURE : FW_GUIDE_WALL, 1, BRICK);

      g_autoptr (Picture) result = sketch_finish (FW_SNOW_PICTURE);

      crests[has_figure] = 0;
      FOR_PIXELS (x, y, sketch_pixels ((FwRect) { 60, 60, 90, 50 }))
        crests[has_figure] +=
            fw_square (picture_at (result, x, y + 2)->red - picture_at (result, x, y)->red);
    }
  g_assert_cmpfloat (crests[1], >, 0.8 * crests[0]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/terrain/crests-hide-the-troughs-behind-them",
                   test_crests_hide_the_troughs_behind_them);
  g_test_add_func ("/photo/terrain/drifts-follow-the-ground-and-the-roughness",
                   test_drifts_follow_the_ground_and_the_roughness);
  g_test_add_func ("/photo/terrain/a-figure-tramples-the-snow-at-its-feet",
                   test_a_figure_tramples_the_snow_at_its_feet);
  g_test_add_func ("/photo/terrain/what-is-far-before-the-ground-leaves-no-prints",
                   test_what_is_far_before_the_ground_leaves_no_prints);
  g_test_add_func ("/photo/terrain/a-stroke-on-a-foot-moves-no-far-print",
                   test_a_stroke_on_a_foot_moves_no_far_print);
  g_test_add_func ("/photo/terrain/a-large-figure-on-smooth-paving-leaves-prints",
                   test_a_large_figure_on_smooth_paving_leaves_prints);
  g_test_add_func ("/photo/terrain/paving-before-a-crisp-wall-keeps-its-drifts",
                   test_paving_before_a_crisp_wall_keeps_its_drifts);
  return g_test_run ();
}
