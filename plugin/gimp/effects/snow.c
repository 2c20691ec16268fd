/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Snow Cover's descriptor. */

#include <glib/gi18n-lib.h>

#include "gimp/apply/inputs.h"
#include "gimp/apply/layers.h"
#include "gimp/apply/outputs.h"
#include "gimp/apply/plan.h"
#include "gimp/effects/effects.h"
#include "gimp/effects/game-art.h"
#include "gimp/effects/growth.h"
#include "gimp/effects/scene.h"
#include "gimp/effects/strokes.h"
#include "gimp/request/errors.h"
#include "ops/ops.h"

static const FwKey pin_keys[] = {
  [FW_KEY_X] = { "x", FW_SPAN_WIDTH, -100, 100 },
  [FW_KEY_Y] = { "y", FW_SPAN_HEIGHT, -100, 100 },
  [FW_KEY_SNOW] = { "snow", FW_SPAN_NONE, 0, 1 },
};

/* A key that the core gains must be added above, or the dialog would drop it from the text. */
G_STATIC_ASSERT (sizeof (FwPin) == G_N_ELEMENTS (pin_keys) * sizeof (FwMeasure));

static FwStatus
parse_pins (const char *text, void **items, int *count, FwListError *fault)
{
  FwPin         *pins;
  const FwStatus status = fw_pins_parse (text, &pins, count, fault);

  *items = pins;
  return status;
}

const FwListKind fw_pin_list = { "pins",      pin_keys,       G_N_ELEMENTS (pin_keys),
                                 FW_MAX_PINS, sizeof (FwPin), parse_pins };

const FwListKind fw_cell_pin_list = { "cell-pins", pin_keys,       G_N_ELEMENTS (pin_keys),
                                      FW_MAX_PINS, sizeof (FwPin), parse_pins };

static const FwKey stroke_keys[] = {
  { "x", FW_SPAN_WIDTH, -100, 100 },        { "y", FW_SPAN_HEIGHT, -100, 100 },
  { "radius", FW_SPAN_SHORT_SIDE, 0, 100 }, { "snow", FW_SPAN_NONE, 0, 1 },
  { "join", FW_SPAN_NONE, 0, 1 },
};

G_STATIC_ASSERT (sizeof (FwStrokePoint) == G_N_ELEMENTS (stroke_keys) * sizeof (FwMeasure));

static FwStatus
parse_strokes (const char *text, void **items, int *count, FwListError *fault)
{
  FwStrokePoint *points;
  const FwStatus status = fw_strokes_parse (text, &points, count, fault);

  *items = points;
  return status;
}

const FwListKind fw_stroke_list = { "strokes",
                                    stroke_keys,
                                    G_N_ELEMENTS (stroke_keys),
                                    FW_MAX_STROKE_POINTS,
                                    sizeof (FwStrokePoint),
                                    parse_strokes };

static gboolean
renders_data (int render)
{
  return render >= FW_SNOW_MASK;
}

static gboolean
check (const FwRequest *request, GError **error)
{
  const FwSurface surface = gimp_procedure_config_get_choice_id (request->config, "surface");

  if (! fw_request_map (request) &&
      (surface == FW_SURFACE_NORMAL_MAP || surface == FW_SURFACE_HEIGHT_MAP))
    return fw_fail (error, _ ("This surface needs a map. Choose one, or another surface."));
  return fw_game_art_check (request, error);
}

static gboolean
check_drawable (const FwRequest *request, GimpDrawable *drawable, GError **error)
{
  if (fw_request_number (request, "normal-layer") && ! fw_output_check_rgb (drawable, error))
    return FALSE;
  if (fw_request_number (request, "mask-layer") &&
      (! GIMP_IS_LAYER (drawable) || gimp_drawable_is_indexed (drawable)))
    return fw_fail (error, _ ("The snow's mask needs a layer of an RGB or gray image. Use a new "
                              "image as the output."));
  return TRUE;
}

static gboolean
add_snow_layer (FwPlan *plan, FwSnowRender render, const char *kind, GError **error)
{
  gboolean added;

  gegl_node_set (plan->renderer->node, "render", render, NULL);
  added = fw_plan_add_layer (plan, fw_plan_layer_name (plan, kind), error);
  gegl_node_set (plan->renderer->node, "render", FW_SNOW_PICTURE, NULL);
  return added;
}

static gboolean
render_result (FwPlan *plan, FwPalette *palette, GError **error)
{
  if (palette && plan->output != FW_OUTPUT_IMAGE)
    {
      g_autoptr (GeglBuffer) picture = fw_render_probe (plan->renderer, &plan->rect, error);

      if (! picture)
        return FALSE;
      fw_palette_collect (palette, picture);
    }
  if (plan->output == FW_OUTPUT_FILTER)
    return TRUE;
  if (plan->output == FW_OUTPUT_MERGE)
    return fw_plan_render_merge (plan, error);
  return add_snow_layer (plan, plan->output == FW_OUTPUT_LAYER ? FW_SNOW_ALONE : FW_SNOW_PICTURE,
                         _ ("snow"), error);
}

/* A filter can draw outside its layer, but GIMP cuts that off at a mask, a lock or a resize, so it
 * is better that the layer grows. Text would turn into pixels, though, a group has no size of its
 * own, and other filters would shift. */
static void
choose_filter_room (FwPlan *plan, const FwRequest *request)
{
  GimpItem      *item = GIMP_ITEM (plan->drawable);
  const gboolean is_live = gimp_item_is_text_layer (item) || fw_layer_is_generated (item);

  if (is_live || gimp_item_is_group (item) || fw_has_filters (plan->drawable, request->editing))
    {
      const FwSurface surface = fw_ops_report (plan->renderer->node).facts.surface;

      /* Text may need the room later, when it is edited. */
      if (is_live && fw_growth_is_allowed (request, plan->drawable, surface))
        gegl_node_set (plan->renderer->node, "overflow", TRUE, NULL);
      plan->resizes = FALSE;
    }
  else if (plan->resizes)
    fw_growth_adapt (plan->renderer, &plan->rect);
}

static gboolean
render (FwPlan *plan, const FwRequest *request, FwPalette *palette, GError **error)
{
  if (! fw_game_art_prepare (request,
                             G_OBJECT (gegl_node_get_gegl_operation (plan->renderer->node)),
                             plan->renderer->drawable, plan->renderer->source, error))
    return FALSE;
  if (fw_request_number (request, "cover-selection") &&
      ! fw_dabs_cover_selection (G_OBJECT (gegl_node_get_gegl_operation (plan->renderer->node)),
                                 plan->drawable, error))
    return FALSE;
  if (! fw_scene_provide (request, plan->renderer, error) ||
      ! fw_growth_measure (request, plan->renderer, &plan->rect, error) ||
      ! render_result (plan, palette, error))
    return FALSE;
  if (fw_request_number (request, "mask-layer") &&
      ! add_snow_layer (plan, FW_SNOW_MASK, _ ("snow mask"), error))
    return FALSE;
  if (fw_request_number (request, "normal-layer") &&
      ! add_snow_layer (plan, FW_SNOW_NORMALS, _ ("normals"), error))
    return FALSE;

  plan->overflows = ! gegl_rectangle_equal (&plan->rect,
                                            gegl_buffer_get_extent (plan->renderer->source));
  plan->resizes = plan->overflows &&
                  (plan->output == FW_OUTPUT_FILTER || plan->output == FW_OUTPUT_MERGE);
  if (plan->output == FW_OUTPUT_FILTER)
    choose_filter_room (plan, request);
  return TRUE;
}

static void
make_room (const FwPlan *plan, const FwRequest *request)
{
  if (fw_request_number (request, "grow-canvas"))
    fw_grow_canvas (plan->drawable, &plan->rect);
  if (plan->resizes)
    fw_grow_layer (GIMP_LAYER (plan->drawable), &plan->rect);
  else if (plan->overflows && plan->output == FW_OUTPUT_FILTER)
    fw_layer_ensure_alpha (GIMP_LAYER (plan->drawable)); /* or the margin is black once exported */
}

const FwEffect fw_snow_effect = {
  .name = "snow",
  .title = N_ ("Snow Cover"),
  .map_help = N_ ("A normal or height map, of any size and from any open image"),
  .operation = "frostwave:snow",
  .map_operation = "frostwave:snow-map",
  .table = &fw_snow_params,
  .lists = (const FwListKind *const[]) { &fw_pin_list, &fw_stroke_list, &fw_cell_pin_list, NULL },
  .presets = FW_NAMES (N_ ("Dusting"), N_ ("Deep Snow"), N_ ("Thaw"), N_ ("Icicles"),
                       N_ ("Blizzard"), N_ ("Christmas Card"), N_ ("Top Down"), N_ ("Pixel Art")),
  .not_the_look = FW_NAMES (FW_SHEET_ARGUMENTS, "pins", "strokes", "horizon", "surface", "tileable",
                            "map-flip-y", "model", "cover-selection", "guide"),
  .unsaved = FW_NAMES ("cell-pins", "detect", "pins", "strokes", "horizon", "model",
                       "cover-selection", "guide"),
  .amounts = FW_NAMES ("level", "flakes", "overcast"),
  .time = "time",
  .renders_data = renders_data,
  .is_overlay = TRUE,
  .indexed_switch = "pixel-art", /* a palette has no room for soft snow */
  .check = check,
  .check_drawable = check_drawable,
  .render = render,
  .make_room = make_room,
  .preview = { .varies_with_size = TRUE, /* it finds other ledges and hangs other icicles */
               .lengths = FW_NAMES ("depth"),
               .grids = FW_NAMES ("pixel-art", "cell-width", "cell-height", "islands"),
               .may_overflow = fw_growth_is_allowed },
};
