/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A seeded search for the slowest settings of an effect. Each run is one trial: at first of random
 * settings, and then of the worst so far with a few of them drawn anew. It prints "trying" and the
 * settings, then "share" and the processor time over what is allowed. */

#include <stdio.h>
#include <time.h>

#include "bench/measure.h"

enum
{
  LIST_ENTRIES = 10,
  RANDOM_TRIALS = 20,
};

/* Allowed: so many seconds, and so many more for each megapixel of the result. */
static const double SECONDS = 1, SECONDS_A_MEGAPIXEL = 3;
/* The chance that a later trial draws a setting anew. */
static const double MUTATION = 0.2;

/* Half of all lists keep to the usual range of each key, since most of the allowed one lies far
 * outside the picture. */
typedef struct
{
  const char *list, *name;
  double      usual[2], allowed[2];
  gboolean    whole;
} Key;

static const Key keys[] = {
  { "explosions", "x", { 0, 1 }, { -1, 2 }, FALSE },
  { "explosions", "y", { 0, 1 }, { -1, 2 }, FALSE },
  { "explosions", "radius", { 0.1, 1 }, { 0, 100 }, FALSE },
  { "explosions", "width", { 0.1, 2 }, { 0, 100 }, FALSE },
  { "explosions", "strength", { -8, 8 }, { -100, 100 }, FALSE },
  { "explosions", "squash", { 0.3, 2 }, { 0.01, 100 }, FALSE },
  { "explosions", "angle", { 0, 360 }, { -3600, 3600 }, FALSE },
  { "explosions", "arc", { 300, 360 }, { 1, 360 }, FALSE },
  { "pins", "x", { 0, 1 }, { -1, 2 }, FALSE },
  { "pins", "y", { 0, 1 }, { -1, 2 }, FALSE },
  { "pins", "snow", { 0, 1 }, { 0, 1 }, TRUE },
  { "strokes", "x", { 0, 1 }, { -100, 100 }, FALSE },
  { "strokes", "y", { 0, 1 }, { -100, 100 }, FALSE },
  { "strokes", "radius", { 0, 0.5 }, { 0, 100 }, FALSE },
  { "strokes", "snow", { 0, 1 }, { 0, 1 }, TRUE },
  { "strokes", "join", { 0, 1 }, { 0, 1 }, TRUE },
};

typedef struct
{
  const FwParamTable *table;
  GRand              *random;
  GPtrArray          *worst; /* a word or NULL for each parameter, and last the operation */
  double              worst_share;
} Search;

/* Ends of the range are as likely as all between, where small values are as likely as large. */
static double
draw_number (GRand *random, double low, double high)
{
  const double place = g_rand_double (random);

  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      return low;
    case 1:
    case 2:
      return high;
    case 3:
      return CLAMP (high * place * place * place * place, low, high);
    default:
      return low + (high - low) * place;
    }
}

static char *
draw_list (GRand *random, const char *name)
{
  const gboolean usual = g_rand_boolean (random);
  GString       *word = g_string_new (NULL);

  for (int entry = 0; entry < LIST_ENTRIES; entry++)
    {
      for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
        if (g_str_equal (key->list, name))
          {
            const double *range = usual ? key->usual : key->allowed;

            g_string_append_printf (word, key->whole ? "%s=%.0f " : "%s=%.3f ", key->name,
                                    draw_number (random, range[0], range[1]));
          }
      if (word->len == 0)
        return g_string_free (word, TRUE);
      g_string_append_c (word, ';');
    }
  g_string_prepend_c (word, '=');
  return g_string_free (g_string_prepend (word, name), FALSE);
}

/* NULL leaves @param at its default. */
static char *
draw_word (GRand *random, const FwParam *param)
{
  int choices = 0;

  if (param->type == FW_PARAM_TEXT)
    return draw_list (random, param->name);
  if (param->type == FW_PARAM_COLOR || (param->flags & FW_PARAM_ARGUMENT) ||
      g_rand_boolean (random))
    return NULL;
  if (param->type == FW_PARAM_SWITCH)
    return g_strdup_printf ("%s=%s", param->name, param->initial != 0 ? "false" : "true");
  if (param->type != FW_PARAM_CHOICE)
    return g_strdup_printf (param->type == FW_PARAM_INTEGER ? "%s=%.0f" : "%s=%.4f", param->name,
                            draw_number (random, param->min, param->max));
  while (param->choices[choices].name)
    choices++;
  return g_strdup_printf ("%s=%s", param->name,
                          param->choices[g_rand_int_range (random, 0, choices)].name);
}

static GPtrArray *
draw_trial (const Search *search, const char *operation, gboolean anew)
{
  GPtrArray *trial = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i <= search->table->count; i++)
    if (! anew && g_rand_double (search->random) > MUTATION)
      g_ptr_array_add (trial, g_strdup (search->worst->pdata[i]));
    else if (i < search->table->count)
      g_ptr_array_add (trial, draw_word (search->random, &search->table->params[i]));
    else
      g_ptr_array_add (trial, g_strconcat (operation, g_rand_boolean (search->random) ? "-map" : "",
                                           NULL));
  return trial;
}

/* An operation with a map takes the picture as that too. */
static double
share_of_allowed_time (const Search *search, const GPtrArray *trial, GeglBuffer *input)
{
  const int             count = search->table->count;
  const gboolean        has_map = g_str_has_suffix (trial->pdata[count], "-map");
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autoptr (GeglNode)  graph = gegl_node_new ();

  g_ptr_array_add (words, trial->pdata[count]);
  for (int i = 0; i < count; i++)
    if (trial->pdata[i] && (has_map || ! (search->table->params[i].flags & FW_PARAM_MAP)))
      g_ptr_array_add (words, trial->pdata[i]);
  g_ptr_array_add (words, NULL);

  g_autofree char *line = g_strjoinv ("' '", (char **) words->pdata);
  const clock_t    start = clock ();
  GeglNode        *node = add_chain (graph, input, (char **) words->pdata);

  printf ("trying '%s'\n", line);
  fflush (stdout);
  if (has_map)
    gegl_node_connect (add_source (graph, input), "output", node, "aux");

  const GeglRectangle    box = gegl_node_get_bounding_box (node);
  g_autoptr (GeglBuffer) output = gegl_buffer_new (&box, gegl_buffer_get_format (input));

  gegl_node_blit_buffer (node, output, NULL, 0, GEGL_ABYSS_NONE);
  return (double) (clock () - start) / CLOCKS_PER_SEC /
         (SECONDS + SECONDS_A_MEGAPIXEL * 1e-6 * box.width * box.height);
}

/* The words are the operation and a seed. */
static void
set_up_search (Case *self)
{
  Search *search = self->state = g_new0 (Search, 1);

  search->table = g_str_equal (self->words[0], "frostwave:snow") ? &fw_snow_params :
                                                                   &fw_shockwave_params;
  search->random = g_rand_new_with_seed ((guint32) g_ascii_strtoull (self->words[1], NULL, 10));

  /* The first render of a process also makes babl's conversions. */
  g_autoptr (GPtrArray) trial = draw_trial (search, self->words[0], TRUE);

  share_of_allowed_time (search, trial, self->input);
}

static void
run_trial (Case *self, int index)
{
  Search               *search = self->state;
  g_autoptr (GPtrArray) trial = draw_trial (search, self->words[0], index < RANDOM_TRIALS);
  const double          share = share_of_allowed_time (search, trial, self->input);

  printf ("share %f\n", share);
  if (share < search->worst_share)
    return;
  g_clear_pointer (&search->worst, g_ptr_array_unref);
  search->worst = g_steal_pointer (&trial);
  search->worst_share = share;
}

const Mode search_modes[] = {
  { "search", set_up_search, run_trial },
  { NULL, NULL, NULL },
};
