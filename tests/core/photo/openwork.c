/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bars, chains and twigs before the snow, of which a guide has only a trace. */

#include "core/photo/sketch.h"

static const FwRect GATE = { 50, 50, 60, 24 };

enum
{
  PITCH = 7, /* pixels */
};

typedef struct
{
  float bars, gaps;
} Cover;

/* Draws lines that are a pixel wide over a kind, and tells the guide's @share of another there. */
static void
draw_gate (FwGuidePlane behind, FwGuidePlane kind, float share, bool is_level)
{
  Picture *picture = sketch_begin (behind);

  sketch_tell (GATE, kind, share);
  FOR_PIXELS (x, y, sketch_pixels (GATE))
    if ((is_level ? y : x) % PITCH == 0)
      *picture_at (picture, x, y) = DARK;
}

static Cover
cover_on_gate (bool is_level)
{
  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);
  Cover               sums = { 0, 0 }, counts = { 0, 0 };

  FOR_PIXELS (x, y, sketch_pixels (fw_rect_grow (GATE, -4)))
    {
      const bool is_bar = (is_level ? y : x) % PITCH == 0;

      *(is_bar ? &sums.bars : &sums.gaps) += picture_at (mask, x, y)->red;
      *(is_bar ? &counts.bars : &counts.gaps) += 1;
    }
  return (Cover) { sums.bars / counts.bars, sums.gaps / counts.gaps };
}

static void
test_a_gate_keeps_its_bars_and_has_snow_between_them (void)
{
  for (int percent = 12; percent <= 42; percent += 10)
    {
      draw_gate (FW_GUIDE_GROUND, FW_GUIDE_WALL, (float) percent / 100, false);

      const Cover cover = cover_on_gate (false);

      g_assert_cmpfloat (cover.bars, <, 0.05);
      g_assert_cmpfloat (cover.gaps, >, 0.95);
    }
}

static void
test_twigs_show_before_a_roof (void)
{
  draw_gate (FW_GUIDE_ROOF, FW_GUIDE_FOLIAGE, 0.25f, false);

  const Cover cover = cover_on_gate (false);

  g_assert_cmpfloat (cover.bars, <, 0.05);
  g_assert_cmpfloat (cover.gaps, >, 0.95);
}

static void
test_joints_are_buried_if_the_guide_sees_nothing_or_they_lie_level (void)
{
  draw_gate (FW_GUIDE_GROUND, FW_GUIDE_WALL, 0, false);
  g_assert_cmpfloat (cover_on_gate (false).bars, >, 0.95);
  draw_gate (FW_GUIDE_GROUND, FW_GUIDE_WALL, 0.12f, true);
  g_assert_cmpfloat (cover_on_gate (true).bars, >, 0.8);
}

static void
test_the_snow_brush_buries_a_gate (void)
{
  draw_gate (FW_GUIDE_GROUND, FW_GUIDE_WALL, 0.3f, false);
  sketch_brush ("x=0.5 y=0.5 radius=0.6");
  g_assert_cmpfloat (cover_on_gate (false).bars, >, 0.99);
}

static void
test_a_chain_stays_and_a_speck_does_not (void)
{
  Picture *picture = sketch_begin (FW_GUIDE_GROUND);

  sketch_place ((FwRect) { 80, 45, 1, 40 }, FW_GUIDE_WALL, 0.15f, DARK);
  sketch_tell ((FwRect) { 20, 40, 20, 20 }, FW_GUIDE_WALL, 0.3f);
  *picture_at (picture, CELL * 30, CELL * 50) = DARK;

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_in_cell (mask, 80, 60), <, 0.1);
  g_assert_cmpfloat (picture_at (mask, CELL * 30, CELL * 50)->red, >, 0.9);
}

/* A guide blurs a figure into the ground beside it. */
static void
test_a_figures_outline_is_no_openwork (void)
{
  const FwRect figure = { 70, 30, 20, 60 };
  Picture     *picture = sketch_begin (FW_GUIDE_GROUND);

  sketch_tell (fw_rect_grow (figure, 1), FW_GUIDE_FIGURE, 0.15f);
  sketch_place (figure, FW_GUIDE_FIGURE, 1, BRICK);
  picture_fill (picture, (FwRect) { CELL * figure.x - 3, CELL * 50, 1, CELL * 20 }, DARK);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (picture_at (mask, CELL * figure.x - 3, CELL * 60)->red, >, 0.5);
}

static void
test_a_chain_runs_to_the_pictures_edge (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_place ((FwRect) { 80, 0, 1, 40 }, FW_GUIDE_WALL, 0.15f, DARK);
  g_assert_cmpfloat (sketch_cover_in_cell (80, 0), <, 0.1);
}

static void
test_clods_leave_no_scribble_where_the_guide_suspects_a_thing (void)
{
  sketch_begin (FW_GUIDE_GROUND);
  sketch_speckle (ALL, 2);
  sketch_tell ((FwRect) { 70, 55, 14, 10 }, FW_GUIDE_WALL, 0.35f);

  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  g_assert_cmpfloat (sketch_mean (mask, (FwRect) { 70, 55, 14, 10 }), >, 0.97);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/openwork/a-gate-keeps-its-bars-and-has-snow-between-them",
                   test_a_gate_keeps_its_bars_and_has_snow_between_them);
  g_test_add_func ("/photo/openwork/twigs-show-before-a-roof", test_twigs_show_before_a_roof);
  g_test_add_func ("/photo/openwork/joints-are-buried-if-the-guide-sees-nothing-or-they-lie-level",
                   test_joints_are_buried_if_the_guide_sees_nothing_or_they_lie_level);
  g_test_add_func ("/photo/openwork/the-snow-brush-buries-a-gate",
                   test_the_snow_brush_buries_a_gate);
  g_test_add_func ("/photo/openwork/a-chain-stays-and-a-speck-does-not",
                   test_a_chain_stays_and_a_speck_does_not);
  g_test_add_func ("/photo/openwork/a-figures-outline-is-no-openwork",
                   test_a_figures_outline_is_no_openwork);
  g_test_add_func ("/photo/openwork/a-chain-runs-to-the-pictures-edge",
                   test_a_chain_runs_to_the_pictures_edge);
  g_test_add_func ("/photo/openwork/clods-leave-no-scribble-where-the-guide-suspects-a-thing",
                   test_clods_leave_no_scribble_where_the_guide_suspects_a_thing);
  return g_test_run ();
}
