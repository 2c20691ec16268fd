/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the operations' properties tell the dialog that GIMP generates. */

#include <gegl-plugin.h>

#include "ops/graph.h"

/* In a field of one line, the first keystroke cuts the text to 64 KB. */
static void
test_lists_ask_for_a_field_of_many_lines (void)
{
  static const char *const lists[][2] = { { "frostwave:shockwave", "explosions" },
                                          { "frostwave:snow", "pins" },
                                          { "frostwave:snow", "strokes" } };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    g_assert_cmpstr (gegl_operation_get_property_key (lists[i][0], lists[i][1], "multiline"), ==,
                     "true");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_gegl ();
  g_test_add_func ("/ops/properties/lists-ask-for-a-field-of-many-lines",
                   test_lists_ask_for_a_field_of_many_lines);
  return g_test_run ();
}
