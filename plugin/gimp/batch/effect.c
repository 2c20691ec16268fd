/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/animation/frames.h"
#include "gimp/apply/inputs.h"
#include "gimp/apply/layers.h"
#include "gimp/apply/module.h"
#include "gimp/apply/palette.h"
#include "gimp/batch/effect.h"
#include "gimp/effects/effects.h"
#include "gimp/presets/presets.h"
#include "gimp/request/arguments.h"
#include "gimp/request/errors.h"

enum
{
  /* Milliseconds for a frame that names none, as browsers show it. */
  USUAL_DURATION = 100,
};

const FwBatchKind fw_batch_kinds[] = {
  { "snow", N_ ("Snow Cover"), &fw_snow_effect, "snow-animate" },
  { "shockwave", N_ ("Shockwave"), &fw_shockwave_effect, NULL },
  { "snow-animate", N_ ("Snow Cover, animated"), &fw_snow_effect, NULL },
  { "shockwave-animate", N_ ("Shockwave, animated"), &fw_shockwave_effect, NULL },
  { NULL, NULL, NULL, NULL },
};

struct FwBatchEffect
{
  const FwBatchKind   *kind;
  GimpProcedure       *procedure, *steady;
  GimpProcedureConfig *config;
};

GimpProcedure *
fw_own_procedure_new (GimpPlugIn *plug_in, const char *name)
{
  g_autofree char *full_name = g_strconcat ("plug-in-frostwave-", name, NULL);

  return GIMP_PLUG_IN_GET_CLASS (plug_in)->create_procedure (plug_in, full_name);
}

gboolean
fw_is_setting (const GParamSpec *spec)
{
  return ! g_strv_contains (FW_NAMES ("procedure", "run-mode", "image", "drawables"), spec->name);
}

static void
copy_settings (GimpProcedureConfig *from, GimpProcedureConfig *to)
{
  guint                   count;
  g_autofree GParamSpec **specs = g_object_class_list_properties (G_OBJECT_GET_CLASS (from),
                                                                  &count);

  for (guint i = 0; i < count; i++)
    if (fw_is_setting (specs[i]) && fw_config_has (to, specs[i]->name))
      {
        g_auto (GValue) value = G_VALUE_INIT;

        g_object_get_property (G_OBJECT (from), specs[i]->name, &value);
        g_object_set_property (G_OBJECT (to), specs[i]->name, &value);
      }
}

FwBatchEffect *
fw_batch_effect_new (const FwBatchKind *kind, GimpProcedureConfig *arguments, GError **error)
{
  g_autoptr (FwBatchEffect) self = g_new0 (FwBatchEffect, 1);
  g_autoptr (GObject)       not_given = G_OBJECT (gegl_color_new ("transparent"));

  self->kind = kind;
  self->procedure = fw_own_procedure_new (gimp_get_plug_in (), kind->name);
  self->config = gimp_procedure_create_config (self->procedure);
  if (fw_config_has (self->config, "color"))
    g_object_set (self->config, "color", not_given, NULL);
  copy_settings (arguments, self->config);
  if (! fw_preset_apply_argument (kind->effect, self->config, error))
    return NULL;
  if (kind->steady)
    {
      self->steady = fw_own_procedure_new (gimp_get_plug_in (), kind->steady);
      fw_arguments_fill_in (self->config, kind->effect); /* the other has its own defaults */
    }
  return g_steal_pointer (&self);
}

void
fw_batch_effect_free (FwBatchEffect *self)
{
  g_object_unref (self->config);
  g_object_unref (self->procedure);
  g_clear_object (&self->steady);
  g_free (self);
}

static GimpProcedureConfig *
config_for (const FwBatchEffect *self, GimpProcedure *procedure, gboolean has_frames)
{
  GimpProcedureConfig *config = gimp_procedure_create_config (procedure);

  copy_settings (self->config, config);
  if (has_frames && fw_config_has (config, "input"))
    g_object_set (config, "input", "frames", NULL);
  return config;
}

static GimpImage *
run (GimpProcedureConfig *config, GimpImage *image, GError **error)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  GimpValueArray        *values;
  GimpImage             *result = NULL;

  g_object_set (config, "run-mode", GIMP_RUN_NONINTERACTIVE, "image", image, "drawables", layers,
                NULL);
  values = gimp_procedure_run_config (gimp_procedure_config_get_procedure (config), config);
  if (GIMP_VALUES_GET_ENUM (values, 0) == GIMP_PDB_SUCCESS)
    result = GIMP_VALUES_GET_IMAGE (values, 1);
  else
    fw_fail (error, "%s", GIMP_VALUES_GET_STRING (values, 1));
  gimp_value_array_unref (values);
  return result;
}

/* Replaces the frames of @image, which so keeps its palette and all else. */
static void
put_frames (GimpImage *image, const GPtrArray *frames)
{
  g_autoptr (GArray)     durations = fw_frames_durations (image, USUAL_DURATION);
  g_autofree GimpLayer **old = gimp_image_get_layers (image);

  for (int i = 0; old[i]; i++)
    gimp_image_remove_layer (image, old[i]);
  for (guint i = 0; i < frames->len; i++)
    {
      g_autofree char *name = fw_frame_name ((int) i, NULL, g_array_index (durations, int, i));

      fw_layer_insert (image, NULL, &(FwNewLayer) { name, frames->pdata[i], FALSE }, 0, 0);
    }
}

static gboolean
extend_palette (GimpImage *image, const GPtrArray *frames, GimpProcedureConfig *config,
                GError **error)
{
  g_autoptr (FwPalette) palette = fw_palette_new (image);
  g_autoptr (GObject)   color = NULL;

  for (guint i = 0; i < frames->len; i++)
    fw_palette_collect (palette, frames->pdata[i]);
  g_object_get (config, "color", &color, NULL);
  if (! fw_palette_choose (palette, GEGL_COLOR (color), error))
    return FALSE;
  fw_palette_commit (palette);
  return TRUE;
}

static GimpImage *
apply_steadily (const FwBatchEffect *self, GimpImage *image, GError **error)
{
  const gboolean                  is_indexed = gimp_image_get_base_type (image) == GIMP_INDEXED;
  g_autoptr (GimpProcedureConfig) config = config_for (self, self->steady, TRUE);
  g_autoptr (GPtrArray)           frames = NULL;
  GimpImage                      *made;

  if (is_indexed)
    g_object_set (config, self->kind->effect->indexed_switch, TRUE, NULL);
  made = run (config, image, error);
  if (! made)
    return NULL;
  frames = fw_frames_read (made, G_MAXINT);
  gimp_image_delete (made);
  if (is_indexed && ! extend_palette (image, frames, config, error))
    return NULL;
  put_frames (image, frames);
  return image;
}

static GimpImage *
apply_to_each_frame (GimpProcedureConfig *config, GimpImage *image, GError **error)
{
  g_autoptr (GPtrArray)  frames = fw_frames_read (image, G_MAXINT);
  g_autofree GimpLayer **layers = NULL;
  GimpImage             *result;

  put_frames (image, frames);
  result = run (config, image, error);
  layers = result ? gimp_image_get_layers (result) : NULL;
  for (int i = 0; layers && layers[i]; i++)
    gimp_layer_resize_to_image_size (layers[i]);
  return result;
}

/* A script's "auto" would merge, which turns live text into pixels. */
static void
spare_text (GimpProcedureConfig *config, GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  for (int i = 0; layers[i] && fw_config_has (config, "output"); i++)
    if (gimp_item_is_text_layer (GIMP_ITEM (layers[i])) &&
        gimp_procedure_config_get_choice_id (config, "output") == FW_OUTPUT_AUTO)
      g_object_set (config, "output", fw_module_check (NULL) ? "filter" : "layer", NULL);
}

/* Layers that all lie in the corner are a flat picture, its pages or an icon's sizes. Some
 * exporters write those as large as they have grown, whatever the canvas. */
static GimpImage *
apply_within_sizes (GimpProcedureConfig *config, GimpImage *image, GError **error)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  g_autoptr (GArray)     rects = g_array_new (FALSE, FALSE, sizeof (GeglRectangle));
  gboolean               are_pages = TRUE;
  GimpImage             *result;

  for (int i = 0; layers[i]; i++)
    {
      const GeglRectangle rect = fw_drawable_rect (GIMP_DRAWABLE (layers[i]));

      are_pages &= rect.x == 0 && rect.y == 0;
      g_array_append_val (rects, rect);
    }
  result = run (config, image, error);
  for (guint i = 0; result == image && are_pages && i < rects->len; i++)
    {
      const GeglRectangle *was = &g_array_index (rects, GeglRectangle, i);
      const GeglRectangle  now = fw_drawable_rect (GIMP_DRAWABLE (layers[i]));

      if (! gegl_rectangle_equal (&now, was) && ! gimp_item_is_group (GIMP_ITEM (layers[i])))
        gimp_layer_resize (layers[i], was->width, was->height, now.x, now.y);
    }
  return result;
}

GimpImage *
fw_batch_effect_apply (const FwBatchEffect *self, GimpImage *image, FwLayersAre layers,
                       GError **error)
{
  const gboolean                  has_frames = layers == FW_LAYERS_ARE_FRAMES;
  g_autoptr (GimpProcedureConfig) config = config_for (self, self->procedure, has_frames);
  gboolean                        grows = FALSE;

  if (layers == FW_LAYERS_ARE_KEPT)
    spare_text (config, image);
  if (fw_config_has (config, "grow-canvas"))
    g_object_get (config, "grow-canvas", &grows, NULL);
  if (layers == FW_LAYERS_ARE_PIXELS && fw_config_has (config, "grow-layer") && ! grows)
    return apply_within_sizes (config, image, error);
  if (! has_frames || fw_config_has (config, "input"))
    return run (config, image, error);
  return self->steady && ! grows ? apply_steadily (self, image, error) :
                                   apply_to_each_frame (config, image, error);
}
