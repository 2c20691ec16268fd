/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "gimp/apply/inputs.h"
#include "gimp/effects/game-art.h"
#include "gimp/request/arguments.h"
#include "gimp/request/errors.h"
#include "ops/formats.h"
#include "ops/pixels.h"

static const Babl *
working_format (GeglBuffer *pixels)
{
  return fw_formats (gegl_buffer_get_format (pixels), (FwPixelUsage) { 0 }).input;
}

const Babl *
fw_swatch_format (GeglBuffer *pixels)
{
  return babl_format_with_space ("R~G~B~A u8", working_format (pixels));
}

char *
fw_swatch_text (FwSwatch swatch)
{
  return g_strdup_printf ("#%02x%02x%02x", swatch.red, swatch.green, swatch.blue);
}

gboolean
fw_game_art_detect (GimpDrawable *drawable, GeglBuffer *pixels, FwDetection *found, GError **error)
{
  FwBufferView view;

  *found = (FwDetection) { .pixel_size = 1 };
  if (gimp_item_is_text_layer (GIMP_ITEM (drawable)))
    return TRUE;
  fw_buffer_view_init (&view, pixels, working_format (pixels), *gegl_buffer_get_extent (pixels));
  return fw_check_status (fw_detect (&view.source, &(FwHost) { 0 }, found), error);
}

static GParamSpec *
spec_of (GObject *settings, const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (settings), name);
}

static gboolean
is_default (GObject *settings, const char *name)
{
  g_auto (GValue) value = G_VALUE_INIT;
  GParamSpec     *spec = spec_of (settings, name);

  g_object_get_property (settings, name, &value);
  if (G_VALUE_HOLDS_STRING (&value) && ! g_value_get_string (&value))
    return TRUE;
  return g_param_values_cmp (spec, &value, g_param_spec_get_default_value (spec)) == 0;
}

FwGrid
fw_game_art_grid (GObject *settings)
{
  FwGrid grid;

  g_object_get (settings, "cell-width", &grid.width, "cell-height", &grid.height, "cell-margin",
                &grid.margin, "cell-spacing", &grid.spacing, NULL);
  return grid;
}

static void
fill_in_layout (GObject *settings, const FwDetection *found)
{
  FwGrid grid = fw_game_art_grid (settings);

  if (! is_default (settings, "islands"))
    return;
  if ((! grid.width || grid.width == found->grid.width) &&
      (! grid.height || grid.height == found->grid.height))
    {
      grid = (FwGrid) { found->grid.width, found->grid.height,
                        grid.margin ? grid.margin : found->grid.margin,
                        grid.spacing ? grid.spacing : found->grid.spacing };
      g_object_set (settings, "cell-width", grid.width, "cell-height", grid.height, "cell-margin",
                    grid.margin, "cell-spacing", grid.spacing, "islands", found->has_islands, NULL);
    }
}

void
fw_game_art_fill_in (GObject *settings, const FwDetection *found)
{
  g_autofree char *key = fw_swatch_text (found->key);

  fill_in_layout (settings, found);

  const FwGrid grid = fw_game_art_grid (settings);

  if (found->is_game_art)
    g_object_set (settings, "game-art", TRUE, NULL);
  if (found->is_pixel_art)
    g_object_set (settings, "pixel-art", TRUE, NULL);
  if (found->has_key && is_default (settings, "key-color"))
    g_object_set (settings, "key-color", key, NULL);
  if (is_default (settings, "pixel-size") && grid.width % found->pixel_size == 0 &&
      grid.height % found->pixel_size == 0)
    g_object_set (settings, "pixel-size", found->pixel_size, NULL);
  if (! is_default (settings, "view"))
    return;
  /* An argument's choices are strings, and an operation's are numbers. */
  if (G_IS_PARAM_SPEC_ENUM (spec_of (settings, "view")))
    g_object_set (settings, "view", found->view, NULL);
  else
    g_object_set (settings, "view",
                  fw_params_find (&fw_snow_params, "view")->choices[found->view].name, NULL);
}

void
fw_game_art_reset (GObject *settings)
{
  for (const char *const *name = FW_NAMES (FW_SHEET_ARGUMENTS); *name; name++)
    g_object_set_property (settings, *name,
                           g_param_spec_get_default_value (spec_of (settings, *name)));
}

gboolean
fw_game_art_is_as_found (GimpProcedureConfig *config, const FwDetection *found)
{
  g_autoptr (GObject) fresh = g_object_new (G_OBJECT_TYPE (config), "procedure",
                                            gimp_procedure_config_get_procedure (config), NULL);

  fw_game_art_fill_in (fresh, found);
  for (const char *const *name = FW_NAMES (FW_SHEET_ARGUMENTS); *name; name++)
    if (! fw_property_equal (fresh, G_OBJECT (config), spec_of (fresh, *name)))
      return FALSE;
  return TRUE;
}

static gboolean
check_colors (GObject *settings, const char *name, int most, GError **error)
{
  g_autofree char *text = NULL, *word = NULL;
  FwSwatches       swatches;
  FwListError      fault;

  g_object_get (settings, name, &text, NULL);
  if (fw_swatches_parse (text, most, &swatches, &fault) == FW_OK)
    return TRUE;
  if (fault.fault == FW_LIST_TOO_MANY)
    return fw_fail (error,
                    ngettext ("\"%s\" takes at most %d color.", "\"%s\" takes at most %d colors.",
                              (unsigned long) most),
                    name, most);
  word = g_utf8_make_valid (fault.word, -1);
  return fw_fail (error, _ ("In \"%s\", \"%s\" is not a color. Write it like #ff00ff."), name,
                  word);
}

/* The size nearest to @cell of which a whole number fills @extent, or 0. */
static int
even_cell (FwGrid grid, int cell, int extent)
{
  const int room = extent - 2 * grid.margin + grid.spacing;
  int       best = 0;

  for (int pitch = grid.spacing + 1; pitch <= room; pitch++)
    if (room % pitch == 0 && (! best || ABS (pitch - grid.spacing - cell) < ABS (best - cell)))
      best = pitch - grid.spacing;
  return best;
}

/* Whether there is art in the strip at the right that no whole cell covers. */
static gboolean
has_leftover (FwGrid grid, GeglBuffer *pixels)
{
  const GeglRectangle *all = gegl_buffer_get_extent (pixels);
  const int width = (all->width - grid.margin + grid.spacing) % (grid.width + grid.spacing) -
                    grid.spacing;
  g_autofree guint32 *strip = g_new (guint32, MAX (width, 1));
  guint32             first = 0;

  for (int y = 0; y < all->height && width > 0; y++)
    {
      gegl_buffer_get (pixels, GEGL_RECTANGLE (all->width - width, y, width, 1), 1,
                       babl_format ("R'aG'aB'aA u8"), strip, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
      first = y ? first : strip[0];
      for (int x = 0; x < width; x++)
        if (strip[x] != first)
          return TRUE;
    }
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the analyzer does not see g_autofree */
  return FALSE;
}

static gboolean
refuse_grid (FwGrid grid, FwGrid found, int width, int height, GError **error)
{
  const FwGrid better = found.width ? found :
                                      (FwGrid) { even_cell (grid, grid.width, width),
                                                 even_cell (grid, grid.height, height), grid.margin,
                                                 grid.spacing };

  if (! better.width || ! better.height)
    return fw_fail (error,
                    _ ("A margin of %d leaves no room for cells in a layer of %d × %d pixels. It "
                       "can be at most %d."),
                    grid.margin, width, height, (MIN (width, height) - 1) / 2);
  return fw_fail (
      error,
      _ ("Cells of %d × %d with a margin of %d and a spacing of %d do not fit a layer of %d × %d "
         "pixels. Cells of %d × %d with a margin of %d and a spacing of %d would."),
      grid.width, grid.height, grid.margin, grid.spacing, width, height, better.width,
      better.height, better.margin, better.spacing);
}

/* @known is what the drawable shows, or NULL to look if need be. */
static gboolean
check_grid (const FwRequest *request, GObject *settings, GimpDrawable *drawable,
            const FwDetection *known, GError **error)
{
  const FwGrid grid = fw_game_art_grid (settings);
  const int    width = gimp_drawable_get_width (drawable),
            height = gimp_drawable_get_height (drawable);
  FwSnowParams params = { .cell_width = grid.width,
                          .cell_height = grid.height,
                          .cell_margin = grid.margin,
                          .cell_spacing = grid.spacing };
  FwDetection  found;
  gboolean     is_game_art;

  g_object_get (settings, "pixel-size", &params.pixel_size, "game-art", &is_game_art, NULL);

  const FwGridFit fit = fw_grid_fit (&params, width, height);
  const int       size = params.pixel_size;
  const gboolean  has_gutters = grid.margin || grid.spacing;
  /* Without gutters, the cells at the edges may be cut, as they always could. */
  const gboolean will_do = fit == FW_GRID_FITS || (fit <= FW_GRID_RAGGED && ! has_gutters);

  if (will_do && ! (grid.width && (is_game_art || has_gutters)))
    return TRUE;
  if (fit == FW_GRID_OFF_BLOCK)
    return fw_fail (
        error,
        _ ("Cells of %d × %d are no whole number of pixels of size %d. Cells of %d × %d would be."),
        grid.width, grid.height, size, (grid.width + size - 1) / size * size,
        (grid.height + size - 1) / size * size);

  g_autoptr (GeglBuffer) pixels = fw_input_pixels (drawable, request->editing);

  if (known)
    found = *known;
  else if (! fw_game_art_detect (drawable, pixels, &found, error))
    return FALSE;
  /* The picture may show that cells of this very size lie elsewhere. */
  if (will_do)
    return ! found.grid.spacing || found.grid.width != grid.width ||
           found.grid.height != grid.height || memcmp (&grid, &found.grid, sizeof grid) == 0 ||
           refuse_grid (grid, found.grid, width, height, error);
  if (fit == FW_GRID_NO_SIZE && ! found.grid.width)
    return fw_fail (error, _ ("A margin or a spacing needs cells. Give their width and height."));
  /* Sheets are often padded, so a strip to spare is a fault only if the picture says so too. */
  if (fit <= FW_GRID_RAGGED &&
      (memcmp (&grid, &found.grid, sizeof grid) == 0 ||
       ! (found.grid.spacing || (fit == FW_GRID_RAGGED && has_leftover (grid, pixels)))))
    return TRUE;
  return refuse_grid (grid, found.grid, width, height, error);
}

gboolean
fw_game_art_check (const FwRequest *request, GError **error)
{
  GObject       *config = G_OBJECT (request->config);
  const gboolean waits = fw_config_has (request->config, "detect") &&
                         fw_request_number (request, "detect");

  if (! check_colors (config, "key-color", 1, error) ||
      ! check_colors (config, "snow-colors", FW_MAX_SWATCHES, error) ||
      ! check_colors (config, "bare-colors", FW_MAX_SWATCHES, error))
    return FALSE;
  for (GimpDrawable **drawable = request->drawables; *drawable && ! waits; drawable++)
    if (! check_grid (request, config, *drawable, NULL, error))
      return FALSE;
  return TRUE;
}

gboolean
fw_game_art_prepare (const FwRequest *request, GObject *settings, GimpDrawable *drawable,
                     GeglBuffer *pixels, GError **error)
{
  FwDetection found;

  if (! fw_request_number (request, "detect"))
    return TRUE;
  if (! fw_game_art_detect (drawable, pixels, &found, error))
    return FALSE;
  fw_game_art_fill_in (settings, &found);
  if (found.is_game_art &&
      ! G_APPROX_VALUE (fw_request_number (request, "chill"),
                        fw_params_find (&fw_snow_params, "chill")->initial, 1e-6))
    g_object_set (settings, "chill-sprites", TRUE, NULL);
  return check_grid (request, settings, drawable, &found, error);
}
