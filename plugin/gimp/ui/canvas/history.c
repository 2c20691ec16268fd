/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/request/arguments.h"
#include "gimp/ui/canvas/history.h"
#include "gimp/ui/widgets/controls.h"

/* A list can take a megabyte. */
static const guint MOST_STEPS = 200;

typedef struct
{
  GObject           *config;
  const char *const *names;
  GPtrArray         *states; /* copies of the config, oldest first */
  guint              now;
  gboolean           in_step, after_arrow, restoring;
  GtkGesture        *clicks;
  GtkWidget         *undo, *redo;
} History;

static void
history_free (gpointer data)
{
  History *self = data;

  g_ptr_array_unref (self->states);
  g_object_unref (self->clicks);
  g_free (self);
}

static void
update_buttons (const History *self)
{
  gtk_widget_set_sensitive (self->undo, self->now > 0);
  gtk_widget_set_sensitive (self->redo, self->now + 1 < self->states->len);
}

static void
record (History *self, GParamSpec *spec)
{
  if (self->restoring || ! g_strv_contains (self->names, spec->name) ||
      fw_property_equal (self->config, self->states->pdata[self->now], spec))
    return;

  g_ptr_array_set_size (self->states, (int) self->now + (self->in_step ? 0 : 1));
  g_ptr_array_add (self->states, gimp_config_duplicate (GIMP_CONFIG (self->config)));
  if (self->states->len > MOST_STEPS)
    g_ptr_array_remove_index (self->states, 0);
  self->now = self->states->len - 1;
  self->in_step = TRUE;
  update_buttons (self);
}

static void
travel (GtkWidget *button, History *self)
{
  self->now = button == self->undo ? self->now - 1 : self->now + 1;
  self->in_step = FALSE;
  self->restoring = TRUE;
  for (const char *const *name = self->names; *name; name++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      g_object_get_property (self->states->pdata[self->now], *name, &value);
      g_object_set_property (self->config, *name, &value);
    }
  self->restoring = FALSE;
  update_buttons (self);
}

static void
end_step (History *self)
{
  self->in_step = self->after_arrow = FALSE;
}

/* A run of arrow keys is one move. */
static gboolean
note_key (History *self, const GdkEventKey *event)
{
  const gboolean is_arrow = event->keyval >= GDK_KEY_Left && event->keyval <= GDK_KEY_Down;

  if (event->is_modifier)
    return GDK_EVENT_PROPAGATE;
  self->in_step = self->in_step && self->after_arrow && is_arrow;
  self->after_arrow = is_arrow;
  return GDK_EVENT_PROPAGATE;
}

GtkWidget *
fw_history_new (GtkWidget *window, GObject *config, const char *const *names)
{
  History   *self = g_new (History, 1);
  GtkWidget *box;

  *self = (History) {
    .config = config,
    .names = names,
    .states = g_ptr_array_new_with_free_func (g_object_unref),
    .clicks = gtk_gesture_multi_press_new (window),
    .undo = fw_icon_button_new (GTK_TYPE_BUTTON, GIMP_ICON_EDIT_UNDO, _ ("Undo placement"),
                                "<Primary>z"),
    .redo = fw_icon_button_new (GTK_TYPE_BUTTON, GIMP_ICON_EDIT_REDO, _ ("Redo placement"),
                                "<Primary>y"),
  };
  g_ptr_array_add (self->states, gimp_config_duplicate (GIMP_CONFIG (config)));
  box = fw_row_new (0, self->undo, self->redo, NULL);
  g_object_set_data_full (G_OBJECT (box), "history", self, history_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (self->clicks), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->clicks),
                                              GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->clicks, "pressed", G_CALLBACK (end_step), self);
  g_signal_connect_swapped (window, "key-press-event", G_CALLBACK (note_key), self);
  g_signal_connect_swapped (config, "notify", G_CALLBACK (record), self);
  g_signal_connect (self->undo, "clicked", G_CALLBACK (travel), self);
  g_signal_connect (self->redo, "clicked", G_CALLBACK (travel), self);
  update_buttons (self);
  return box;
}
