/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The photo renderer, driven from outside by drawn labels. */

#include <string.h>

#include "base/noise.h"
#include "core/photo/street.h"

enum
{
  GUIDE_WIDTH = 160,
  GUIDE_HEIGHT = 120,
  PARTS = FACE + 1,
};

static const Street STREET = { .hour = CLEAR_DAY };

/* What a guide says of one part of the street. */
typedef struct
{
  FwGuidePlane kind;
  float        x, up, distance;
} Label;

typedef struct
{
  Label parts[PARTS];
} Labels;

static const Labels TRUTH = { {
    [SKY] = { FW_GUIDE_SKY, 0, 0, 1 },
    [CLOUD] = { FW_GUIDE_SKY, 0, 0, 1 },
    [GAP] = { FW_GUIDE_SKY, 0, 0, 1 },
    [MOUNTAIN] = { FW_GUIDE_ROCK, 0, 0.5f, 1 },
    [GROUND] = { FW_GUIDE_GROUND, 0, 1, 0.35f },
    [SHADOW] = { FW_GUIDE_GROUND, 0, 1, 0.3f },
    [WALL] = { FW_GUIDE_WALL, 0, 0, 0.45f },
    [WINDOW] = { FW_GUIDE_WALL, 0, 0, 0.45f },
    [ROOF] = { FW_GUIDE_ROOF, 0, 0.8f, 0.45f },
    [CROWN] = { FW_GUIDE_FOLIAGE, 0, 0, 0.45f },
    [TRUNK] = { FW_GUIDE_WALL, 0, 0, 0.45f },
    [CAR] = { FW_GUIDE_WALL, 0, 0, 0.25f },
    [HOOD] = { FW_GUIDE_ROOF, 0, 1, 0.25f },
    [WHEEL] = { FW_GUIDE_WALL, 0, 0, 0.25f },
    [COAT] = { FW_GUIDE_FIGURE, 0, 0, 0.15f },
    [FACE] = { FW_GUIDE_FIGURE, 0, 0, 0.15f },
} };

static Picture *
render_guided (const FwSnowParams *params, const Picture *picture, const FwGuide *guide,
               FwHost host, int tile)
{
  FwScene *scene;

  g_assert_cmpint (fw_scene_new_guided (params, &picture->source, NULL, guide, &host, &scene), ==,
                   FW_OK);
  return snow_render_in_parts (params, scene, picture, tile, tile);
}

/* The guide lasts until the next call. */
static FwGuide
draw_guide (const Picture *picture, const Labels *labels)
{
  static uint8_t planes[FW_GUIDE_PLANES][GUIDE_WIDTH * GUIDE_HEIGHT];
  FwGuide        guide = { .width = GUIDE_WIDTH, .height = GUIDE_HEIGHT };

  FOR_PIXELS (x, y, ((FwRect) { 0, 0, GUIDE_WIDTH, GUIDE_HEIGHT }))
    {
      const Label label =
          labels->parts[street_part (STREET, picture,
                                     (2 * x + 1) * picture->box.width / (2 * GUIDE_WIDTH),
                                     (2 * y + 1) * picture->box.height / (2 * GUIDE_HEIGHT))];
      const int i = y * GUIDE_WIDTH + x;

      for (int kind = 0; kind < FW_GUIDE_KINDS; kind++)
        planes[kind][i] = kind == (int) label.kind ? 255 : 0;
      planes[FW_GUIDE_NORMAL_X][i] = (uint8_t) lroundf (127.5f * (1 + label.x));
      planes[FW_GUIDE_NORMAL_Y][i] = (uint8_t) lroundf (127.5f * (1 + label.up));
      planes[FW_GUIDE_DISTANCE][i] = (uint8_t) lroundf (255 * label.distance);
    }
  for (int plane = 0; plane < FW_GUIDE_PLANES; plane++)
    guide.planes[plane] = planes[plane];
  return guide;
}

static Picture *
render (FwSnowParams params, const Labels *labels, FwSnowRender what)
{
  g_autoptr (Picture) picture = street_new (STREET);
  const FwGuide       guide = draw_guide (picture, labels);

  params.render = what;
  return render_guided (&params, picture, &guide, (FwHost) { 0 }, 1024);
}

static float
cover (const Picture *mask, Part part)
{
  return street_mean (STREET, mask, part).red;
}

static void
test_snow_lies_where_the_labels_say (void)
{
  g_autoptr (Picture) mask = render (snow_defaults (), &TRUTH, FW_SNOW_MASK);
  const Part          snowy[] = { GROUND, SHADOW, ROOF, HOOD },
             bare[] = { SKY, CLOUD, WALL, WINDOW, CAR, COAT, FACE };

  for (int i = 0; i < FW_LENGTH (snowy); i++)
    g_assert_cmpfloat (cover (mask, snowy[i]), >, 0.95);
  for (int i = 0; i < FW_LENGTH (bare); i++)
    g_assert_cmpfloat (cover (mask, bare[i]), <, 0.03);
}

static void
test_a_figure_shades_the_snow_at_its_feet (void)
{
  Labels standing = TRUTH;

  standing.parts[COAT].distance = TRUTH.parts[GROUND].distance;

  Labels labels = standing;

  labels.parts[COAT].kind = FW_GUIDE_WALL;

  g_autoptr (Picture) figure = render (snow_defaults (), &standing, FW_SNOW_PICTURE);
  g_autoptr (Picture) post = render (snow_defaults (), &labels, FW_SNOW_PICTURE);
  const int           x = 262, feet = 332, waist = 290;

  g_assert_cmpfloat (picture_at (figure, x, feet)->red, <, 0.9 * picture_at (post, x, feet)->red);
  g_assert_cmpfloat (picture_at (figure, x, waist)->red, >,
                     0.97 * picture_at (post, x, waist)->red);
}

static void
test_labels_overrule_colors (void)
{
  Labels labels = TRUTH;

  labels.parts[GROUND].kind = labels.parts[SHADOW].kind = FW_GUIDE_WATER;
  labels.parts[ROOF].kind = FW_GUIDE_WALL;
  labels.parts[ROOF].up = 0;
  labels.parts[WALL].kind = FW_GUIDE_ROOF;

  g_autoptr (Picture) mask = render (snow_defaults (), &labels, FW_SNOW_MASK);

  g_assert_cmpfloat (cover (mask, GROUND), <, 0.01);
  g_assert_cmpfloat (cover (mask, ROOF), <, 0.05);
  g_assert_cmpfloat (cover (mask, WALL), >, 0.95);
}

static void
test_figures_and_water_stay_bare_at_any_level (void)
{
  FwSnowParams params = snow_defaults ();
  Labels       labels = TRUTH;

  params.level = 1;
  labels.parts[SHADOW].kind = FW_GUIDE_WATER;

  g_autoptr (Picture) mask = render (params, &labels, FW_SNOW_MASK);

  g_assert_cmpfloat (cover (mask, FACE), <, 0.02);
  g_assert_cmpfloat (cover (mask, COAT), <, 0.02);
  g_assert_cmpfloat (cover (mask, SHADOW), <, 0.05);
}

static void
test_green_water_fades_as_the_plants_that_it_mirrors_do (void)
{
  Labels              labels = TRUTH;
  const Street        street = { .is_lawn = true };
  const FwSnowParams  params = snow_defaults ();
  g_autoptr (Picture) picture = street_new (street);

  labels.parts[GROUND].kind = labels.parts[SHADOW].kind = FW_GUIDE_WATER;

  const FwGuide       guide = draw_guide (picture, &labels);
  g_autoptr (Picture) result = render_guided (&params, picture, &guide, (FwHost) { 0 }, 1024);
  const Rgba          before = street_mean (street, picture, GROUND),
             after = street_mean (street, result, GROUND);

  g_assert_cmpfloat (after.green - after.blue, <, 0.5 * (before.green - before.blue));
}

static void
test_the_sky_in_a_crown_gets_no_frost_though_the_guide_calls_it_foliage (void)
{
  Labels labels = TRUTH;

  labels.parts[GAP] = labels.parts[CROWN];

  g_autoptr (Picture) picture = street_new (STREET);
  g_autoptr (Picture) mask = render (snow_defaults (), &labels, FW_SNOW_MASK);
  float               snow = 0, area = 0;

  FOR_PIXELS (x, y, picture->box)
    if (street_part (STREET, picture, x, y) == GAP)
      {
        snow += picture_at (mask, x, y)->red;
        area++;
      }
  g_assert_cmpfloat (snow, <, 0.15 * area);
}

/* The largest step between two rows of the mask, beside a figure before woods and a meadow. */
static float
sharpest_step (float texture)
{
  static uint8_t kinds[3][GUIDE_WIDTH * GUIDE_HEIGHT];
  const FwGuide  guide = {
    GUIDE_WIDTH,
    GUIDE_HEIGHT,
    { [FW_GUIDE_FOLIAGE] = kinds[0], [FW_GUIDE_GROUND] = kinds[1], [FW_GUIDE_FIGURE] = kinds[2] }
  };
  const Rgba          colors[] = { { 0.03f, 0.08f, 0.02f, 1 },
                                   { 0.2f, 0.35f, 0.08f, 1 },
                                   { 0.5f, 0.05f, 0.05f, 1 } };
  FwSnowParams        params = snow_defaults ();
  g_autoptr (Picture) picture = picture_new (3 * GUIDE_WIDTH, 3 * GUIDE_HEIGHT, colors[0]);
  float               sharpest = 0;

  FOR_PIXELS (x, y, picture->box)
    {
      const int   kind = x > 300 && x < 400 && y > 60 ? 2 : y > 180;
      const float gain = 1 + texture * (fw_random (1, x / 2, y / 2) - 0.5f);

      const Rgba  from = colors[kind == 2 ? 2 : 0], to = colors[kind == 2 ? 2 : 1];
      const float mix = fw_smoothstep (165, 195, (float) y);

      *picture_at (picture, x, y) = (Rgba) { gain * fw_mix (from.red, to.red, mix),
                                             gain * fw_mix (from.green, to.green, mix),
                                             gain * fw_mix (from.blue, to.blue, mix), 1 };
      for (int k = 0; k < FW_LENGTH (kinds); k++)
        kinds[k][y / 3 * GUIDE_WIDTH + x / 3] = k == kind ? 255 : 0;
    }
  params.render = FW_SNOW_MASK;

  g_autoptr (Picture) mask = render_guided (&params, picture, &guide, (FwHost) { 0 }, 1024);

  FOR_PIXELS (x, y, ((FwRect) { 20, 20, 200, 320 }))
    sharpest = fmaxf (sharpest,
                      fabsf (picture_at (mask, x, y)->red - picture_at (mask, x, y + 1)->red));
  g_assert_cmpfloat (picture_at (mask, 100, 300)->red, >, 0.95);
  g_assert_cmpfloat (picture_at (mask, 350, 200)->red, <, 0.02);
  return sharpest;
}

static void
test_snow_behind_a_figure_is_as_blurred_as_the_land (void)
{
  g_assert_cmpfloat (sharpest_step (0.01f), <, 0.2);
  g_assert_cmpfloat (sharpest_step (0.8f), >, 0.5);
}

static void
test_a_faint_line_of_roof_on_a_wall_gets_a_cap (void)
{
  static uint8_t      roof[GUIDE_WIDTH * GUIDE_HEIGHT];
  const int           row = 70;
  g_autoptr (Picture) picture = street_new (STREET);
  FwGuide             guide = draw_guide (picture, &TRUTH);
  FwSnowParams        params = snow_defaults ();

  memcpy (roof, guide.planes[FW_GUIDE_ROOF], sizeof roof);
  memset (roof + row * GUIDE_WIDTH + 12, 255, 30); /* as much as the wall has */
  guide.planes[FW_GUIDE_ROOF] = roof;
  params.render = FW_SNOW_MASK;

  g_autoptr (Picture) mask = render_guided (&params, picture, &guide, (FwHost) { 0 }, 1024);
  const int x = 27 * mask->box.width / GUIDE_WIDTH, y = row * mask->box.height / GUIDE_HEIGHT;

  g_assert_cmpfloat (picture_at (mask, x, y)->red, >, 0.9);
  g_assert_cmpfloat (picture_at (mask, x, y + 12)->red, <, 0.1);
}

/* The mask, if the guide gives @part this @share of roof, and takes the rest of it for wall. */
static Picture *
render_doubtful_top (Part part, float share)
{
  static uint8_t      roof[GUIDE_WIDTH * GUIDE_HEIGHT], wall[GUIDE_WIDTH * GUIDE_HEIGHT];
  g_autoptr (Picture) picture = street_new (STREET);
  FwSnowParams        params = snow_defaults ();
  Labels              labels = TRUTH;

  labels.parts[part].kind = FW_GUIDE_WATER; /* marks its cells */

  FwGuide guide = draw_guide (picture, &labels);

  for (int i = 0; i < GUIDE_WIDTH * GUIDE_HEIGHT; i++)
    {
      const float marked = guide.planes[FW_GUIDE_WATER][i];

      roof[i] = (uint8_t) (guide.planes[FW_GUIDE_ROOF][i] + share * marked);
      wall[i] = (uint8_t) (guide.planes[FW_GUIDE_WALL][i] + (1 - share) * marked);
    }
  guide.planes[FW_GUIDE_ROOF] = roof;
  guide.planes[FW_GUIDE_WALL] = wall;
  guide.planes[FW_GUIDE_WATER] = NULL;
  params.render = FW_SNOW_MASK;
  return render_guided (&params, picture, &guide, (FwHost) { 0 }, 1024);
}

static void
test_a_doubtful_top_gets_snow_if_it_is_likelier_than_not (void)
{
  g_autoptr (Picture) likely = render_doubtful_top (ROOF, 0.6f);
  g_autoptr (Picture) unlikely = render_doubtful_top (ROOF, 0.3f);

  g_assert_cmpfloat (cover (likely, ROOF), >, 0.9);
  g_assert_cmpfloat (cover (unlikely, ROOF), <, 0.1);
}

static void
test_the_blanket_reaches_a_wall_of_the_grounds_own_color (void)
{
  static uint8_t      ground[GUIDE_WIDTH * GUIDE_HEIGHT], wall[GUIDE_WIDTH * GUIDE_HEIGHT];
  const int           foot = 110;
  g_autoptr (Picture) picture = street_new (STREET);
  const FwGuide       guide = { GUIDE_WIDTH,
                                GUIDE_HEIGHT,
                                { [FW_GUIDE_GROUND] = ground, [FW_GUIDE_WALL] = wall } };
  FwSnowParams        params = snow_defaults ();
  float               snow = 0;

  for (int i = 0; i < GUIDE_WIDTH * GUIDE_HEIGHT; i++)
    wall[i] = 255 - (ground[i] = i / GUIDE_WIDTH < foot ? 0 : 255);
  params.render = FW_SNOW_MASK;

  g_autoptr (Picture) mask = render_guided (&params, picture, &guide, (FwHost) { 0 }, 1024);

  for (int x = 0; x < mask->box.width; x++)
    snow += picture_at (mask, x, (foot + 1) * mask->box.height / GUIDE_HEIGHT)->red;
  g_assert_cmpfloat (snow, >, 0.8 * mask->box.width);
}

static void
test_snow_from_the_right_plasters_right_hand_walls (void)
{
  FwSnowParams params = snow_defaults ();
  Labels       labels = TRUTH;

  labels.parts[WALL].x = 0.9f;
  labels.parts[CAR].x = -0.9f;
  params.direction = 60;

  g_autoptr (Picture) from_right = render (params, &labels, FW_SNOW_MASK);

  params.direction = -60;

  g_autoptr (Picture) from_left = render (params, &labels, FW_SNOW_MASK);

  g_assert_cmpfloat (cover (from_right, WALL), >, 0.5);
  g_assert_cmpfloat (cover (from_left, WALL), <, 0.05);
  g_assert_cmpfloat (cover (from_left, CAR), >, cover (from_right, CAR) + 0.25);
}

/* The hood is level, so n.d is the cosine of the direction. */
static void
test_tops_follow_the_coverage_formula (void)
{
  for (int direction = 60; direction <= 100; direction += 10)
    {
      FwSnowParams params = snow_plain ();

      params.direction = direction;
      params.level = 0.5;
      params.wetness = 0.5;
      params.depth = 0;

      g_autoptr (Picture) mask = render (params, &TRUTH, FW_SNOW_MASK);

      g_assert_cmpfloat_with_epsilon (cover (mask, HOOD),
                                      CLAMP (cos (direction * G_PI / 180) / 0.5, 0, 1), 0.15);
    }
}

/* The roof spans rows 86 to 144 and, at its top, columns 42 to 135. */
static const FwRect ABOVE_ROOF = { 60, 70, 60, 16 }, UNDER_EAVES = { 20, 152, 140, 14 };

static void
test_a_far_roof_has_a_thinner_blanket (void)
{
  Labels labels = TRUTH;

  g_autoptr (Picture) near = render (snow_defaults (), &labels, FW_SNOW_MASK);

  labels.parts[ROOF].distance = labels.parts[WALL].distance = 0.8f;

  g_autoptr (Picture) far = render (snow_defaults (), &labels, FW_SNOW_MASK);

  g_assert_cmpfloat (snow_amount (near, ABOVE_ROOF), >, 2 * ABOVE_ROOF.width);
  g_assert_cmpfloat (snow_amount (far, ABOVE_ROOF), <, 0.6 * snow_amount (near, ABOVE_ROOF));
}

static void
test_icicles_hang_from_eaves_and_not_from_cars (void)
{
  FwSnowParams params = snow_defaults ();

  g_autoptr (Picture) without = render (params, &TRUTH, FW_SNOW_MASK);

  params.icicles = 1;
  params.icicle_length = 6;

  g_autoptr (Picture) with = render (params, &TRUTH, FW_SNOW_MASK);

  g_assert_cmpfloat (snow_amount (with, UNDER_EAVES), >, snow_amount (without, UNDER_EAVES) + 40);
  g_assert_cmpfloat (cover (with, CAR), ==, cover (without, CAR));
  g_assert_cmpfloat (cover (with, SKY), ==, cover (without, SKY));
}

static void
test_overcast_grays_the_sky_and_hazes_the_distance (void)
{
  FwSnowParams params = snow_defaults ();

  params.level = 0;
  params.overcast = 1;

  g_autoptr (Picture) before = street_new (STREET);
  g_autoptr (Picture) after = render (params, &TRUTH, FW_SNOW_PICTURE);
  const Rgba          sky = street_mean (STREET, after, SKY);

  g_assert_cmpfloat (sky.blue / sky.red, <, 1.5);
  g_assert_cmpfloat (rgba_difference (street_mean (STREET, after, MOUNTAIN), sky), <,
                     0.6 * rgba_difference (street_mean (STREET, before, MOUNTAIN), sky));
  g_assert_cmpfloat (rgba_difference (street_mean (STREET, after, COAT),
                                      street_mean (STREET, before, COAT)),
                     <, 0.08);
}

static void
test_flakes_pass_behind_near_things (void)
{
  FwSnowParams params = snow_defaults ();
  Labels       labels = TRUTH;

  params.level = 0;
  params.flakes = 1;

  g_autoptr (Picture) far = render (params, &labels, FW_SNOW_ALONE);

  labels.parts[WALL].distance = labels.parts[WINDOW].distance = 0.18f;

  g_autoptr (Picture) near = render (params, &labels, FW_SNOW_ALONE);

  g_assert_cmpfloat (street_mean (STREET, near, WALL).red, >, 0);
  g_assert_cmpfloat (street_mean (STREET, near, WALL).red, <,
                     0.8 * street_mean (STREET, far, WALL).red);
}

static void
test_kinds_alone_are_enough (void)
{
  g_autoptr (Picture) picture = street_new (STREET);
  FwGuide             guide = draw_guide (picture, &TRUTH);
  FwSnowParams        params = snow_defaults ();

  for (int plane = FW_GUIDE_WATER; plane < FW_GUIDE_PLANES; plane++)
    guide.planes[plane] = NULL;
  params.render = FW_SNOW_MASK;

  g_autoptr (Picture) mask = render_guided (&params, picture, &guide, (FwHost) { 0 }, 1024);

  g_assert_cmpfloat (cover (mask, HOOD), >, 0.95);
  g_assert_cmpfloat (cover (mask, COAT), <, 0.03);
}

static void
test_any_guide_gives_the_same_finite_pixels_in_tiles_on_threads (void)
{
  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (GRand)   random = g_rand_new_with_seed (seed);
      g_autoptr (Picture) picture =
          picture_new_noise (g_rand_int_range (random, 1, seed % 2 ? 8 : 200),
                             g_rand_int_range (random, 1, 150), seed);
      uint8_t      bytes[FW_GUIDE_PLANES][64 * 64];
      FwGuide      guide = { .width = g_rand_int_range (random, 1, seed % 3 ? 8 : 65),
                             .height = g_rand_int_range (random, 1, seed % 3 ? 8 : 65) };
      FwSnowParams params = snow_defaults ();

      for (int plane = 0; plane < FW_GUIDE_PLANES; plane++)
        {
          for (int i = 0; i < FW_LENGTH (bytes[plane]); i++)
            bytes[plane][i] = (uint8_t) fw_hash (seed, plane, i);
          guide.planes[plane] = g_rand_int_range (random, 0, 4) ? bytes[plane] : NULL;
        }
      params.level = g_rand_double (random);
      params.direction = g_rand_double_range (random, -100, 100);
      params.overcast = params.icicles = params.flakes = g_rand_double (random);

      g_autoptr (Picture) whole = render_guided (&params, picture, &guide, (FwHost) { 0 }, 1024);
      g_autoptr (Picture) tiled =
          render_guided (&params, picture, &guide,
                         (FwHost) { FW_CPU_BASELINE, distribute_on_threads }, 37);

      g_assert_cmpfloat (picture_difference (tiled, whole), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/guide/a-figure-shades-the-snow-at-its-feet",
                   test_a_figure_shades_the_snow_at_its_feet);
  g_test_add_func ("/photo/guide/snow-lies-where-the-labels-say",
                   test_snow_lies_where_the_labels_say);
  g_test_add_func ("/photo/guide/labels-overrule-colors", test_labels_overrule_colors);
  g_test_add_func ("/photo/guide/figures-and-water-stay-bare-at-any-level",
                   test_figures_and_water_stay_bare_at_any_level);
  g_test_add_func ("/photo/guide/a-faint-line-of-roof-on-a-wall-gets-a-cap",
                   test_a_faint_line_of_roof_on_a_wall_gets_a_cap);
  g_test_add_func ("/photo/guide/a-doubtful-top-gets-snow-if-it-is-likelier-than-not",
                   test_a_doubtful_top_gets_snow_if_it_is_likelier_than_not);
  g_test_add_func ("/photo/guide/the-blanket-reaches-a-wall-of-the-grounds-own-color",
                   test_the_blanket_reaches_a_wall_of_the_grounds_own_color);
  g_test_add_func ("/photo/guide/snow-from-the-right-plasters-right-hand-walls",
                   test_snow_from_the_right_plasters_right_hand_walls);
  g_test_add_func ("/photo/guide/tops-follow-the-coverage-formula",
                   test_tops_follow_the_coverage_formula);
  g_test_add_func ("/photo/guide/a-far-roof-has-a-thinner-blanket",
                   test_a_far_roof_has_a_thinner_blanket);
  g_test_add_func ("/photo/guide/icicles-hang-from-eaves-and-not-from-cars",
                   test_icicles_hang_from_eaves_and_not_from_cars);
  g_test_add_func ("/photo/guide/overcast-grays-the-sky-and-hazes-the-distance",
                   test_overcast_grays_the_sky_and_hazes_the_distance);
  g_test_add_func ("/photo/guide/flakes-pass-behind-near-things",
                   test_flakes_pass_behind_near_things);
  g_test_add_func ("/photo/guide/kinds-alone-are-enough", test_kinds_alone_are_enough);
  g_test_add_func ("/photo/guide/any-guide-gives-the-same-finite-pixels-in-tiles-on-threads",
                   test_any_guide_gives_the_same_finite_pixels_in_tiles_on_threads);
  g_test_add_func ("/photo/guide/green-water-fades-as-the-plants-that-it-mirrors-do",
                   test_green_water_fades_as_the_plants_that_it_mirrors_do);
  g_test_add_func ("/photo/guide/snow-behind-a-figure-is-as-blurred-as-the-land",
                   test_snow_behind_a_figure_is_as_blurred_as_the_land);
  g_test_add_func (
      "/photo/guide/the-sky-in-a-crown-gets-no-frost-though-the-guide-calls-it-foliage",
      test_the_sky_in_a_crown_gets_no_frost_though_the_guide_calls_it_foliage);
  return g_test_run ();
}
