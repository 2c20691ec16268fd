/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimpui.h>

#include "gimp/animation/frames.h"
#include "gimp/apply/inputs.h"
#include "gimp/apply/layers.h"
#include "gimp/ui/animation/dialog.h"

enum
{
  /* Where the sliders end. More can be typed. */
  USUAL_FRAMES = 100,
  USUAL_DURATION = 200,
  USUAL_COLUMNS = 16,
};

/* What the preview's picture is, which a dialog cannot change while it is open. */
typedef enum
{
  SUBJECT_LAYER,
  SUBJECT_WITHOUT_FILTER,
  SUBJECT_FRAMES,
} Subject;

static Subject
subject_of (const FwRequest *request)
{
  if (fw_animation_takes_frames (request))
    return SUBJECT_FRAMES;
  return fw_request_number (request, "use-filter") && fw_animation_find_filter (request) ?
             SUBJECT_WITHOUT_FILTER :
             SUBJECT_LAYER;
}

static gboolean
run_on_first_frame (const FwRequest *request, gboolean (*dialog) (FwRequest *request))
{
  g_autoptr (GPtrArray)  frames = fw_frames_read (request->image, 1);
  GimpImage             *copy = gimp_image_duplicate (request->image);
  g_autofree GimpLayer **layers = gimp_image_get_layers (copy);
  GimpLayer       *first = layers[gimp_core_object_array_get_length ((GObject **) layers) - 1];
  const FwNewLayer whole = { gimp_item_get_name (GIMP_ITEM (first)), frames->pdata[0], FALSE };
  GimpDrawable    *drawables[] = { NULL, NULL };
  FwRequest        stand_in = *request;
  gboolean         accepted;

  gimp_progress_end ();
  gimp_image_undo_disable (copy);
  if (gimp_image_get_base_type (copy) == GIMP_INDEXED)
    gimp_image_convert_rgb (copy);
  gimp_image_remove_layer (copy, first);
  first = fw_layer_insert (copy, NULL, &whole, 0, 0);
  gimp_image_lower_item_to_bottom (copy, GIMP_ITEM (first));
  drawables[0] = GIMP_DRAWABLE (first);
  stand_in.original = request->image;
  stand_in.image = copy;
  stand_in.drawables = drawables;
  accepted = dialog (&stand_in);
  gimp_image_delete (copy);
  g_free (whole.name);
  return accepted;
}

gboolean
fw_animation_dialog_run (FwRequest *request, gboolean (*dialog) (FwRequest *request))
{
  for (;;)
    {
      const Subject subject = subject_of (request);

      if (! (subject == SUBJECT_FRAMES ? run_on_first_frame (request, dialog) : dialog (request)))
        return FALSE;
      if (! fw_check_present (request->drawables, NULL) || subject_of (request) == subject)
        return TRUE;
      fw_animation_take_filter (request);
    }
}

/* The dialog's own request still has the settings that it opened with. */
static void
reopen_if_needed (FwPreviewDialog *dialog)
{
  dialog->is_reopening = subject_of (&dialog->draft) != subject_of (dialog->request);
  if (dialog->is_reopening)
    gtk_dialog_response (GTK_DIALOG (dialog->window), GTK_RESPONSE_OK);
}

static GtkWidget *
add_count (FwForm *form, const char *name, double low, double high)
{
  GtkWidget *slider = fw_form_add (form, name);

  gimp_spin_scale_set_scale_limits (GIMP_SPIN_SCALE (slider), low, high);
  return slider;
}

void
fw_animation_dialog_add_frames (FwPreviewDialog *dialog)
{
  const FwRequest *request = &dialog->draft;

  if (fw_image_is_animation (request->image))
    fw_form_add (dialog->form, "input");
  g_signal_connect_swapped (dialog->config, "notify::input", G_CALLBACK (reopen_if_needed), dialog);
  if (fw_animation_takes_frames (request))
    {
      fw_form_add_row (dialog->form,
                       g_object_new (GTK_TYPE_LABEL, "label",
                                     _ ("The preview shows the effect over the first frame."),
                                     "xalign", 0.0, "wrap", TRUE, NULL));
      return;
    }
  if (fw_animation_find_filter (request))
    fw_form_add (dialog->form, "use-filter");
  g_signal_connect_swapped (dialog->config, "notify::use-filter", G_CALLBACK (reopen_if_needed),
                            dialog);
  gtk_adjustment_set_upper (fw_slider_adjustment (add_count (dialog->form, "frames", 1,
                                                             USUAL_FRAMES)),
                            FW_MAX_FRAMES);
}

GtkExpander *
fw_animation_dialog_add_layout (FwPreviewDialog *dialog)
{
  FwForm      *form = dialog->form;
  GtkExpander *section = fw_form_add_section (form, _ ("New image"),
                                              _ ("How the frames are laid out and timed"));

  fw_form_add (form, "layout");
  if (! fw_animation_takes_frames (&dialog->draft))
    add_count (form, "frame-duration", 1, USUAL_DURATION);
  fw_form_add_condition (form, add_count (form, "columns", 0, USUAL_COLUMNS), "layout {sheet}");
  return section;
}
