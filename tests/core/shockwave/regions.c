/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What must hold for any settings: parts equal the whole, and nothing reaches further than said. */

#include "core/shockwave/blast.h"

enum
{
  ROUNDS = 120,
};

typedef struct
{
  FwShockwaveParams params;
  Picture          *picture, *map;
  FwRect            part;
} Trial;

static char *
random_explosions (void)
{
  GString *list = g_string_new (NULL);

  for (int n = g_random_int_range (1, 4); n > 0; n--)
    {
      static const struct
      {
        const char *key;
        int         low, high;
      } ranges[] = { { "x", 0, 100 },           { "y", 0, 100 },       { "radius", 5, 70 },
                     { "width", 5, 50 },        { "squash", 20, 200 }, { "angle", 0, 36000 },
                     { "strength", -200, 200 }, { "delay", 0, 30 },    { "arc", 1000, 36000 } };

      for (int i = 0; i < FW_LENGTH (ranges) - n % 2; i++)
        g_string_append_printf (list, "%s=%d%% ", ranges[i].key,
                                g_random_int_range (ranges[i].low, ranges[i].high));
      g_string_append_c (list, ';');
    }
  g_test_queue_free (list->str);
  return g_string_free (list, FALSE);
}

static Picture *
random_picture (int longest)
{
  const int width = g_random_int_range (1, longest), height = g_random_int_range (1, longest / 2);
  Picture  *picture = picture_new_noise (width, height, g_random_int ());

  g_test_queue_destroy ((GDestroyNotify) picture_free, picture);
  return picture;
}

static void
add_random_blast (FwShockwaveParams *params)
{
  double *const amounts[] = { &params->flash,   &params->glow, &params->dust,
                              &params->sparks,  &params->rays, &params->speed_lines,
                              &params->streaks, &params->fade };

  for (int i = 0; i < FW_LENGTH (amounts); i++)
    *amounts[i] = g_random_boolean () ? g_random_double () : 0;
  params->ripples = g_random_boolean () ? g_random_int_range (1, 8) : 0;
  params->cel_shading = g_random_boolean ();
  if (g_random_int_range (0, 4) == 0)
    params->render = (FwShockwaveRender) g_random_int_range (0, FW_SHOCKWAVE_LIGHT + 1);
}

static Trial
random_trial (void)
{
  Trial trial = { .params = blast_defaults (), .picture = random_picture (300) };

  trial.map = g_random_boolean () ? random_picture (40) : NULL;
  trial.params.explosions = random_explosions ();
  trial.params.power = g_random_double_range (-0.08, 0.08);
  trial.params.color_split = g_random_boolean () ? g_random_double () : 0;
  trial.params.turbulence = g_random_boolean () ? g_random_double () : 0;
  trial.params.progress = g_random_double_range (0.4, 1);
  trial.params.sampler = (FwSampler) g_random_int_range (0, 3);
  trial.params.edges = (FwEdges) g_random_int_range (0, 4);
  trial.params.map_use = (FwMapUse) g_random_int_range (0, 3);
  trial.params.map_encoding = (FwMapEncoding) g_random_int_range (0, 3);
  if (g_random_int_range (0, 3) > 0)
    add_random_blast (&trial.params);
  trial.part.x = g_random_int_range (0, trial.picture->box.width);
  trial.part.y = g_random_int_range (0, trial.picture->box.height);
  trial.part.width = 1 + g_random_int_range (0, trial.picture->box.width - trial.part.x);
  trial.part.height = 1 + g_random_int_range (0, trial.picture->box.height - trial.part.y);
  return trial;
}

static void
test_any_region_and_cpu_level_give_the_same_bits (void)
{
  for (int round = 0; round < ROUNDS; round++)
    {
      const Trial         trial = random_trial ();
      g_autoptr (Picture) whole = blast_render (&trial.params, trial.picture, trial.map);
      g_autoptr (Picture) part = blast_render_part (&trial.params, trial.picture, trial.map,
                                                    FW_CPU_BEST, trial.part);
      g_autoptr (Picture) baseline = blast_render_part (&trial.params, trial.picture, trial.map,
                                                        FW_CPU_BASELINE, whole->box);

      g_assert_cmpfloat (picture_difference (part, whole), ==, 0);
      g_assert_cmpfloat (picture_difference (baseline, whole), ==, 0);
    }
}

/* Soft layers are drawn coarsely only when they are large, and tiles share what they read only when
 * the offsets are long. */
static void
test_parts_of_a_large_blast_equal_the_whole (void)
{
  g_autoptr (Picture) picture = picture_new_noise (700, 300, 1);
  FwShockwaveParams   params = blast_defaults ();

  params.explosions = "x=0.2 radius=300px width=160px; x=-0.5 radius=700px width=320px angle=20";
  params.flash = params.glow = params.dust = params.turbulence = 0.4;
  params.power = 0.2;
  params.color_split = 0.5;

  g_autoptr (Picture) whole = blast_render (&params, picture, NULL);

  for (FwRect part = { 0 }; fw_rect_next_part (picture->box, 61, 43, &part);)
    {
      g_autoptr (Picture) result = blast_render_part (&params, picture, NULL, FW_CPU_BASELINE,
                                                      part);

      g_assert_cmpfloat (picture_difference (result, whole), ==, 0);
    }
}

static int
reach_of (const Trial *trial)
{
  FwShockwave *shockwave;
  int          reach;

  g_assert_cmpint (fw_shockwave_new (&trial->params, trial->picture->box.width,
                                     trial->picture->box.height,
                                     trial->map ? &trial->map->source : NULL, &(FwHost) { 0 },
                                     &shockwave),
                   ==, FW_OK);
  reach = fw_shockwave_reach (shockwave, trial->part);
  fw_shockwave_free (shockwave);
  return reach;
}

static void
test_nothing_beyond_the_reach_has_a_say (void)
{
  for (int round = 0; round < ROUNDS; round++)
    {
      Trial trial = random_trial ();

      trial.params.edges = round % 2 ? FW_EDGES_MIRROR : FW_EDGES_CLAMP;

      g_autoptr (Picture) near = picture_copy (trial.picture,
                                               fw_rect_grow (trial.part, reach_of (&trial)));
      g_autoptr (Picture) cut = picture_copy (near, trial.picture->box);
      g_autoptr (Picture) wanted = blast_render_part (&trial.params, trial.picture, trial.map,
                                                      FW_CPU_BEST, trial.part);
      g_autoptr (Picture) result = blast_render_part (&trial.params, cut, trial.map, FW_CPU_BEST,
                                                      trial.part);

      g_assert_cmpfloat (picture_difference (result, wanted), ==, 0);
    }
}

/* Millions of pixels, which the sanitizers watch on their way to an index. */
static void
test_absurd_offsets_still_land_in_the_picture (void)
{
  g_autoptr (Picture) flat = picture_new (600, 600, (Rgba) { 0.2f, 0.4f, 0.6f, 1 });
  FwShockwaveParams   params =
      blast_plain ("y=-1e7px radius=70000px width=140000px squash=100 strength=100;"
                   "y=-1e7px radius=70000px width=140000px squash=100 strength=100");

  params.power = 0.5;
  params.color_split = 0.5;
  for (params.edges = 0; params.edges < FW_EDGES_TRANSPARENT; params.edges++)
    {
      g_autoptr (Picture) result = blast_render_part (&params, flat, NULL, FW_CPU_BEST,
                                                      (FwRect) { 256, 0, 128, 8 });

      g_assert_cmpfloat (picture_difference (result, flat), ==, 0);
    }
}

/* Blocks are halved down to single pixels here, some of which are smeared far. */
static void
test_a_shattered_split_picture_keeps_its_color (void)
{
  g_autoptr (Picture) flat = picture_new (400, 400, (Rgba) { 0.2f, 0.4f, 0.6f, 1 });
  FwShockwaveParams   params = blast_plain ("radius=0.2 width=0.3 strength=30");

  params.power = params.color_split = 0.5;

  g_autoptr (Picture) result = blast_render_part (&params, flat, NULL, FW_CPU_BEST,
                                                  (FwRect) { 200, 196, 200, 8 });

  g_assert_cmpfloat (picture_difference (result, flat), ==, 0);
}

static void
count_read (const void *data, FwRect rect, float *rgba, size_t stride)
{
  *(size_t *) data += fw_rect_area (rect);
  for (int y = 0; y < rect.height; y++)
    memset (rgba + y * stride, 0, (size_t) rect.width * sizeof (Rgba));
}

static void
ignore_tile (void *data, FwRect rect, const float *rgba, const uint8_t *touched)
{
}

static void
test_a_thin_ring_reads_only_the_tiles_it_crosses (void)
{
  FwShockwaveParams params = blast_defaults ();
  size_t            read = 0;
  const FwSource    picture = { 8000, 8000, count_read, &read };
  FwShockwave      *shockwave;

  params.explosions = "radius=2000px width=20px strength=0.01";
  g_assert_cmpint (fw_shockwave_new (&params, 8000, 8000, NULL, &(FwHost) { 0 }, &shockwave), ==,
                   FW_OK);
  g_assert_cmpint (fw_shockwave_render (shockwave, &picture, NULL, (FwRect) { 0, 0, 8000, 8000 },
                                        &(FwTarget) { ignore_tile, NULL }),
                   ==, FW_OK);
  g_assert_cmpfloat (read, >, 2 * G_PI * 2000 * 20);
  g_assert_cmpfloat (read, <, 2 * G_PI * 2000 * 2 * FW_TILE_WIDTH);
  fw_shockwave_free (shockwave);
}

/* From rings that only bend the picture to those that shatter all of it. */
static void
test_no_field_reads_the_picture_without_bound (void)
{
  const FwRect part = { 1024, 1024, 4 * FW_TILE_WIDTH, 2 * FW_TILE_HEIGHT };

  for (int strength = 1; strength <= 64; strength *= 2)
    {
      g_autofree char *rings = g_strdup_printf (
          "x=0.2 radius=0.5 width=1 strength=%d;y=0.9 radius=0.4 width=0.7 strength=-%d", strength,
          strength);
      FwShockwaveParams params = blast_plain (rings);
      size_t            read = 0;
      const FwSource    picture = { 3000, 3000, count_read, &read };
      FwShockwave      *shockwave;

      params.power = 0.5;
      params.color_split = params.turbulence = 1;
      params.antialias = true;
      params.edges = FW_EDGES_MIRROR;
      g_assert_cmpint (fw_shockwave_new (&params, 3000, 3000, NULL, &(FwHost) { 0 }, &shockwave),
                       ==, FW_OK);
      g_assert_cmpint (fw_shockwave_render (shockwave, &picture, NULL, part,
                                            &(FwTarget) { ignore_tile, NULL }),
                       ==, FW_OK);
      g_assert_cmpuint (read, >=, fw_rect_area (part));
      g_assert_cmpuint (read, <, 250 * fw_rect_area (part));
      fw_shockwave_free (shockwave);
    }
}

/* Strays, and pixels that share a window, lie side by side here. */
static void
test_parts_of_a_shattered_picture_equal_the_whole (void)
{
  const FwRect        box = { 300, 200, 256, 128 }, part = { 371, 233, 101, 50 };
  g_autoptr (Picture) picture = picture_new_noise (700, 500, 1);
  FwShockwaveParams   params =
      blast_plain ("radius=0.2 width=0.5 strength=6;x=0.4 radius=0.3 width=0.4 strength=-3");

  params.power = params.color_split = 0.5;
  params.antialias = true;
  for (params.edges = 0; params.edges <= FW_EDGES_TRANSPARENT; params.edges++)
    {
      g_autoptr (Picture) whole = blast_render_part (&params, picture, NULL, FW_CPU_BEST, box);
      g_autoptr (Picture) wanted = picture_copy (whole, part);
      g_autoptr (Picture) result = blast_render_part (&params, picture, NULL, FW_CPU_BASELINE,
                                                      part);

      g_assert_cmpfloat (picture_difference (result, wanted), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  g_test_add_func ("/shockwave/regions/any-region-and-cpu-level-give-the-same-bits",
                   test_any_region_and_cpu_level_give_the_same_bits);
  g_test_add_func ("/shockwave/regions/parts-of-a-large-blast-equal-the-whole",
                   test_parts_of_a_large_blast_equal_the_whole);
  g_test_add_func ("/shockwave/regions/nothing-beyond-the-reach-has-a-say",
                   test_nothing_beyond_the_reach_has_a_say);
  g_test_add_func ("/shockwave/regions/a-thin-ring-reads-only-the-tiles-it-crosses",
                   test_a_thin_ring_reads_only_the_tiles_it_crosses);
  g_test_add_func ("/shockwave/regions/absurd-offsets-still-land-in-the-picture",
                   test_absurd_offsets_still_land_in_the_picture);
  g_test_add_func ("/shockwave/regions/a-shattered-split-picture-keeps-its-color",
                   test_a_shattered_split_picture_keeps_its_color);
  g_test_add_func ("/shockwave/regions/no-field-reads-the-picture-without-bound",
                   test_no_field_reads_the_picture_without_bound);
  g_test_add_func ("/shockwave/regions/parts-of-a-shattered-picture-equal-the-whole",
                   test_parts_of_a_shattered_picture_equal_the_whole);
  return g_test_run ();
}
