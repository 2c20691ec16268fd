/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gimp/effects/last-layer.h"
#include "gimp/effects/game-art.h"

void
fw_last_layer_add_arguments (GimpProcedure *procedure)
{
  gimp_procedure_add_string_aux_argument (procedure, "last-layer", NULL, NULL, "",
                                          G_PARAM_READWRITE);
  gimp_procedure_add_boolean_aux_argument (procedure, "is-as-found", NULL, NULL, FALSE,
                                           G_PARAM_READWRITE);
  gimp_procedure_add_boolean_aux_argument (procedure, "was-game-art", NULL, NULL, FALSE,
                                           G_PARAM_READWRITE);
}

/* The last values outlast a session and ids do not, so the name and the size count too. */
static char *
describe_layer (GimpDrawable *drawable)
{
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (drawable));

  return g_strdup_printf ("%d %x %d %d", gimp_item_get_id (GIMP_ITEM (drawable)), g_str_hash (name),
                          gimp_drawable_get_width (drawable), gimp_drawable_get_height (drawable));
}

static FwDetection
look_at (GimpDrawable *drawable)
{
  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (drawable);
  FwDetection            found;

  /* Without the memory for this, the render will say so. */
  fw_game_art_detect (drawable, pixels, &found, NULL);
  return found;
}

/* A view from above hides the tilt, and a tileset's seams mean nothing to a photo. */
static void
forget_sheet (const FwRequest *request, const FwDetection *found)
{
  gboolean was_game_art;

  g_object_get (request->config, "was-game-art", &was_game_art, NULL);
  if (gimp_procedure_config_get_choice_id (request->config, "view") != FW_VIEW_SIDE)
    gimp_config_reset_property (G_OBJECT (request->config), "tilt");
  if (was_game_art && ! found->is_game_art)
    gimp_config_reset_property (G_OBJECT (request->config), "tileable");
  fw_game_art_reset (G_OBJECT (request->config));
}

/* Whether the layer is another than the last. */
static gboolean
adopt (const FwRequest *request, const FwDetection *found)
{
  g_autofree char *layer = describe_layer (request->drawables[0]), *last = NULL;

  g_object_get (request->config, "last-layer", &last, NULL);
  g_object_set (request->config, "detect", FALSE, NULL);
  if (g_strcmp0 (layer, last) == 0)
    return FALSE;
  if (last && *last)
    forget_sheet (request, found);
  fw_game_art_fill_in (G_OBJECT (request->config), found);
  return TRUE;
}

FwDetection
fw_last_layer_recognize (const FwRequest *request)
{
  const FwDetection found = look_at (request->drawables[0]);

  if (adopt (request, &found))
    g_object_set (request->config, "strokes", "", NULL);
  return found;
}

void
fw_last_layer_remember (const FwRequest *request, const FwDetection *found)
{
  g_autofree char *layer = describe_layer (request->drawables[0]);

  g_object_set (request->config, "last-layer", layer, "was-game-art", found->is_game_art,
                "is-as-found", fw_game_art_is_as_found (request->config, found), NULL);
}

void
fw_last_layer_repeat (FwRequest *request)
{
  gboolean is_as_found, was_game_art;

  g_object_get (request->config, "is-as-found", &is_as_found, "was-game-art", &was_game_art, NULL);
  if (request->run_mode != GIMP_RUN_WITH_LAST_VALS || ! (is_as_found || was_game_art))
    return;

  const FwDetection found = look_at (request->drawables[0]);

  if (is_as_found || ! found.is_game_art)
    {
      adopt (request, &found);
      fw_last_layer_remember (request, &found);
    }
}
