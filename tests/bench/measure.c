/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Usage: measure MODE PICTURE WIDTH HEIGHT FORMAT RUNS WORD...
 * Prints for each run its seconds by the clock and on the processors, and its working memory in
 * bytes. tests/bench/report.py makes the table from these. */

#include <malloc.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "bench/measure.h"

/* A size from the kernel's account of this process. */
static gint64
status_bytes (const char *key)
{
  g_autofree char *status = NULL;

  if (! g_file_get_contents ("/proc/self/status", &status, NULL, NULL))
    g_error ("cannot read /proc/self/status");
  return 1024 * g_ascii_strtoll (strstr (status, key) + strlen (key), NULL, 10);
}

static gint64
bytes_in_use (void)
{
  malloc_trim (0);
  return status_bytes ("VmRSS:");
}

static void
reset_peak (void)
{
  FILE *file = fopen ("/proc/self/clear_refs", "w");

  if (! file || fputs ("5", file) < 0 || fclose (file) != 0)
    g_error ("cannot reset the peak of memory");
}

static void
time_run (const Mode *mode, Case *self, int index)
{
  g_clear_object (&self->output);

  const gint64 before = bytes_in_use ();

  reset_peak ();

  const clock_t cpu = clock ();
  const gint64  wall = g_get_monotonic_time ();

  mode->run (self, index);
  printf ("%f %f ", (double) (g_get_monotonic_time () - wall) / G_USEC_PER_SEC,
          (double) (clock () - cpu) / CLOCKS_PER_SEC);

  /* With the graph gone, what remains is the input and any output. */
  const gint64 peak = status_bytes ("VmHWM:");

  printf ("%" G_GINT64_FORMAT "\n", peak - (self->output ? bytes_in_use () : before));
}

static const Mode *
find_mode (const char *name)
{
  const Mode *const tables[] = { graph_modes, array_modes, model_modes, search_modes };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const Mode *mode = tables[i]; mode->name; mode++)
      if (g_str_equal (mode->name, name))
        return mode;
  return NULL;
}

static int
number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

int
main (int argc, char **argv)
{
  const Mode *mode = argc >= 7 ? find_mode (argv[1]) : NULL;

  if (! mode)
    {
      g_printerr ("Usage: measure MODE PICTURE WIDTH HEIGHT FORMAT RUNS WORD...\n");
      return 2;
    }

  fw_ops_register (NULL);
  g_object_set (gegl_config (), "tile-cache-size", (guint64) 8 << 30, "swap", NULL,
                "application-license", "GPL3", NULL);
  gegl_init (NULL, NULL);
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  Case self = {
    .input = make_input (argv[2], number (argv[3]), number (argv[4]), babl_format (argv[5])),
    .words = argv + 7,
  };

  if (mode->set_up)
    mode->set_up (&self);
  for (int i = 0; i < number (argv[6]); i++)
    time_run (mode, &self, i);
  return 0;
}
