/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a scene: divides the picture into cells, and analyzes each. */

#include <string.h>

#include "snow/analysis/border.h"
#include "snow/analysis/together.h"
#include "snow/analysis/trimmed.h"
#include "snow/game-art.h"

/* On a sheet of more pixels than this and more cells than that, the cells share one analysis's
 * worth of resolution. */
static const float LARGE_SHEET = 1.2e6f;
static const int   FEW_CELLS = 4;
/* Photos get only this part of it, since each cell has costs of its own. */
static const float PHOTO_SHARE = 0.6f;
/* Those costs would add up to seconds on more cells than this of fewer pixels than that, which hold
 * no scene anyway. They are textures. */
static const int MANY_PHOTOS = 256, SMALLEST_PHOTO = 40 * 40;
/* More cells than this have too few pixels to pay for those costs. Photos then get this thrift, and
 * tiles of fewer pixels than the smallest are followed for this part of a repeat. */
static const int   CROWD = 8192, SMALLEST_TILE = 8 * 8;
static const float CROWD_THRIFT = 0.8f, CROWD_APRON = 0.45f;
/* With their aprons, the tiles of a sheet may have this many times its pixels, and so many more. */
static const float APRON_AREA = 9, SPARE_APRON_PIXELS = 1e6f;
/* A cell no thicker than this costs several times as much a pixel. So such slivers are no photos on
 * a sheet of more cells or pixels than these. */
static const int SLIVER = 3, MANY_SLIVERS = 4096, MANY_SLIVER_PIXELS = 256 * 256;
/* However thin a tileset's sprites, or large its houses, their snow is within these parts of the
 * depth that suits a cell. */
static const float SHALLOWEST_CELL = 0.8f, DEEPEST_GROUP = 1.3f;
/* The caps in an atlas grow inward, and need this much more depth to look as large. */
static const float SUNK_DEPTH = 1.3f;

typedef struct
{
  FwScene   *scene;
  FwAnalysis whole;
  FwSettings settings;
  FwUnpacked art, map;
  bool       is_padded; /* the art is the photo within its padding */

  FwContent *contents; /* of each cell */
  float depth; /* the natural one of all, or 0 in an atlas, whose sprites each have their own */
} Build;

/* A cell's picture without what is no part of its shape. */
typedef struct
{
  FwSource       source;
  const FwScene *scene;
  int            cell;
  FwCellSources  sources;
} Shape;

static void
read_shape (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const Shape *shape = data;
  const FwRect cell = shape->scene->cells[shape->cell].rect;

  shape->sources.picture->read (shape->sources.picture->data, rect, rgba, stride);
  for (int y = 0; y < rect.height; y++)
    for (int x = 0; x < rect.width; x++)
      if (fw_scene_hides (shape->scene, shape->cell, cell.x + rect.x + x, cell.y + rect.y + y))
        memset (rgba + (size_t) y * stride + 4 * x, 0, 4 * sizeof (float));
}

static FwAnalysis
analysis_of (const FwScene *scene, const FwAnalysis *whole, int cell, Shape *shape)
{
  const FwRect rect = scene->cells[cell].rect;
  FwAnalysis   analysis = *whole;

  *shape = (Shape) { .source = { rect.width, rect.height, read_shape, shape }, scene, cell };
  fw_cell_sources (rect, analysis.picture, analysis.map, &shape->sources);
  analysis.picture = scene->kind.is_game_art ? &shape->source : shape->sources.picture;
  analysis.map = shape->sources.map;
  return analysis;
}

static float
choose_depth (const FwScene *scene, double asked, float natural)
{
  float depth = asked < 0 ? natural : fw_depth_within ((float) asked, scene->width, scene->height);

  /* A pile much larger than its tile would be drawn over and over, once for each repeat. */
  if (scene->kind.wrap_x)
    depth = fw_min (depth, (float) scene->cell_width);
  if (scene->kind.wrap_y)
    depth = fw_min (depth, (float) scene->cell_height);
  return depth;
}

static bool
has_piles (const FwScene *scene, int cell)
{
  return ! scene->pieces.all || scene->pieces.all[cell].has_piles;
}

static void
measure_cell (const FwAnalysis *whole, void *data, int index)
{
  const Build     *build = data;
  const FwBlock   *mark = whole->scratch->last;
  Shape            shape;
  const FwAnalysis analysis = analysis_of (build->scene, whole, index, &shape);

  if (has_piles (build->scene, index))
    build->contents[index] = fw_content_measure (&analysis, build->scene->kind);
  fw_arena_release (analysis.scratch, mark);
}

static void
analyze_cell (const FwAnalysis *whole, void *data, int index)
{
  const Build     *build = data;
  const FwScene   *scene = build->scene;
  FwCell          *cell = &scene->cells[index];
  const FwContent *content = &build->contents[index];
  const float      natural_depth = build->depth > 0 ?
                                       build->depth :
                                       SUNK_DEPTH * fw_natural_depth (content, 1, scene->kind);
  const FwBlock   *mark = whole->scratch->last;
  Shape            shape;
  FwAnalysis       analysis = analysis_of (scene, whole, index, &shape);

  if (! has_piles (scene, index))
    return;
  analysis.depth = choose_depth (scene, analysis.params->depth, natural_depth);
  fw_marks_place (&build->settings.marks, scene->width, scene->height, cell->rect, &analysis);
  /* The frames of an animation differ in their content, and must share their patterns. */
  if (scene->count == 1)
    analysis.origin = (FwVector) { (float) content->box.x, (float) content->box.y };

  fw_cell_analyze (cell, &analysis, scene->kind, content, natural_depth,
                   scene->blanket.spots ? &scene->blanket : NULL);
  fw_arena_release (analysis.scratch, mark);
}

static void
place_cells (FwScene *scene)
{
  const FwRect all = { 0, 0, scene->width, scene->height };
  FwRect       square = { 0 };

  scene->cells = fw_arena_new (&scene->arena, FwCell, scene->count + 1);
  for (int i = 0; i < scene->count; i++)
    {
      fw_rect_next_part (all, scene->cell_width, scene->cell_height, &square);
      scene->cells[i].rect = scene->by_owners ? scene->pieces.all[i].rect : square;
    }
  scene->cells[scene->count].rect = all;
}

/* As a fraction of the picture's height, if that is one photo. */
static float
horizon_of (const Build *build)
{
  const FwAxis *rows = &build->scene->sheet.y;
  const float   horizon = build->scene->cells->horizon;

  return build->is_padded ?
             ((float) rows->start + horizon * (float) rows->size) / (float) rows->extent :
             horizon;
}

/* @usual_depth is that of game art, and otherwise 0. */
static void
analyze_cells (Build *build, float usual_depth)
{
  FwScene   *scene = build->scene;
  const bool is_atlas = scene->by_owners && ! scene->pieces.columns;
  float      depth;

  build->contents = fw_arena_new (build->whole.scratch, FwContent, scene->count);
  fw_run_together (&build->whole, scene->count, measure_cell, build);
  depth = fw_natural_depth (build->contents, scene->count, scene->kind);
  if (usual_depth > 0)
    depth = scene->count > 1 ?
                fw_clamp (depth, SHALLOWEST_CELL * usual_depth, DEEPEST_GROUP * usual_depth) :
                fw_min (depth, usual_depth);
  build->depth = is_atlas ? 0 : depth;
  fw_run_together (&build->whole, scene->count, analyze_cell, build);
  depth = choose_depth (scene, build->settings.params.depth,
                        usual_depth > 0 && (is_atlas || ! has_piles (scene, 0)) ? usual_depth :
                                                                                  depth);
  scene->facts = (FwSceneFacts) { scene->kind.surface, depth * (float) scene->sheet.x.block,
                                  horizon_of (build), scene->kind.is_game_art };
}

static bool
divide (FwScene *scene)
{
  int64_t count;

  scene->width = scene->sheet.x.size;
  scene->height = scene->sheet.y.size;
  scene->cell_width = fw_axis_cell (&scene->sheet.x);
  scene->cell_height = fw_axis_cell (&scene->sheet.y);
  scene->columns = (scene->width - 1) / scene->cell_width + 1;
  count = (int64_t) scene->columns * ((scene->height - 1) / scene->cell_height + 1);
  scene->count = count > FW_MAX_CELLS ? -1 : (int) count;
  return scene->count > 0;
}

static int64_t
cell_area (const FwScene *scene)
{
  return (int64_t) scene->cell_width * scene->cell_height;
}

static float
choose_thrift (const FwScene *scene, const FwSnowParams *params)
{
  const float area = (float) scene->width * (float) scene->height,
              photo = 0.25f * FW_FINE_SIDE * FW_FINE_SIDE;

  if (area <= LARGE_SHEET && scene->count > CROWD && scene->kind.surface == FW_SURFACE_PHOTO)
    return CROWD_THRIFT;
  if (area <= LARGE_SHEET || (scene->count <= FEW_CELLS && ! params->islands))
    return 0;
  if (scene->kind.surface == FW_SURFACE_PHOTO)
    return 1 - PHOTO_SHARE * photo / fw_min (area, (float) scene->count * photo);
  return scene->kind.is_game_art ? 1 - LARGE_SHEET / area : 0;
}

/* A square tile can afford a whole repeat on each side, but an oblong one not its longer side. */
static float
choose_widest_apron (const FwScene *scene)
{
  const float width = (float) scene->cell_width, height = (float) scene->cell_height;
  const float area = APRON_AREA * width * height + SPARE_APRON_PIXELS / (float) scene->count;

  if (scene->count > CROWD && cell_area (scene) < SMALLEST_TILE)
    return CROWD_APRON * sqrtf (width * height);
  return (sqrtf (fw_square (width - height) + 4 * area) - width - height) / 4;
}

/* From here on, the analysis sees only the art of the scene's sheet. */
static void
unpack (Build *build)
{
  const FwSheet *sheet = &build->scene->sheet;

  fw_settings_fit (&build->settings, sheet);
  build->whole.picture = fw_sheet_unpack (&build->art, sheet, build->whole.picture, false);
  build->whole.map = fw_sheet_unpack (&build->map, sheet, build->whole.map, true);
}

static bool
has_many_slivers (const FwScene *scene)
{
  return scene->count > 1 && fw_imin (scene->cell_width, scene->cell_height) <= SLIVER &&
         (scene->count > MANY_SLIVERS || scene->count * cell_area (scene) > MANY_SLIVER_PIXELS);
}

/* Filters from before the guess at photos was corrected lack the switch, and stay as they were. */
static bool
is_too_fine_for_photos (const FwScene *scene, const FwSnowParams *params)
{
  return has_many_slivers (scene) || (params->trimmed_photos && scene->count > MANY_PHOTOS &&
                                      cell_area (scene) < SMALLEST_PHOTO);
}

static void
choose_kind (Build *build)
{
  FwScene    *scene = build->scene;
  FwAnalysis *whole = &build->whole;

  scene->kind = fw_kind_of (whole);
  if (fw_game_art_applies (scene, &build->settings, whole))
    scene->kind = (FwKind) { FW_SURFACE_SHAPE, .cut_out = true, .is_game_art = true,
                             .wrap_x = scene->kind.wrap_x && scene->count == 1 &&
                                       ! whole->params->islands };
  if (scene->kind.surface == FW_SURFACE_PHOTO && is_too_fine_for_photos (scene, whole->params))
    scene->kind.surface = FW_SURFACE_TEXTURE;
  /* The room round a shape, in all its repeats, would be many times the sliver itself. */
  if (scene->kind.surface == FW_SURFACE_SHAPE && whole->params->tileable &&
      ! scene->kind.is_game_art && has_many_slivers (scene))
    scene->kind = (FwKind) { FW_SURFACE_TEXTURE, .wrap_x = true, .wrap_y = true };
  whole->is_trimmed = scene->kind.is_trimmed;
  whole->wrap_x = scene->kind.wrap_x;
  whole->wrap_y = scene->kind.wrap_y;
  whole->widest_apron = choose_widest_apron (scene);
  whole->thrift = choose_thrift (scene, whole->params);
}

/* The part of the picture that a single photo fills. Saved filters without a guide keep the snow on
 * their borders. */
static FwRect
find_photo (const FwScene *scene, const FwAnalysis *whole)
{
  const FwRect all = { 0, 0, scene->width, scene->height };

  if (! scene->kind.is_trimmed)
    return whole->guide ? fw_border_find_inside (whole->picture, whole->kernels, whole->scratch) :
                          all;

  const FwRect box =
      fw_content_measure (whole, (FwKind) { .cut_out = true, .is_trimmed = true }).box;

  /* Clear space that is only above is sky, through which flakes fall. */
  return ! fw_rect_area (box) || (box.width == all.width && box.y + box.height == all.height) ?
             all :
             box;
}

/* The space round a photo is left out, as a sheet's margin is. */
static void
leave_out_padding (Build *build)
{
  FwScene     *scene = build->scene;
  FwAnalysis  *whole = &build->whole;
  const FwRect box = find_photo (scene, whole);
  double      *horizon = &build->settings.params.horizon;

  if (box.width == scene->width && box.height == scene->height)
    return;
  if (*horizon >= 0)
    *horizon = fmin (fmax ((*horizon * scene->height - box.y) / box.height, 0), 1);
  whole->guide = fw_guide_crop (whole, box);
  scene->sheet = fw_sheet_of_box (whole->picture, box);
  build->is_padded = true;
  divide (scene);
  unpack (build);
}

static void
analyze (void *data, FwArena *scratch)
{
  Build      *build = data;
  FwScene    *scene = build->scene;
  FwAnalysis *whole = &build->whole;

  whole->scratch = scratch;
  scene->sheet = fw_sheet_new (whole->params,
                               build->settings.key.count ? build->settings.key.colors : NULL,
                               whole->picture, whole->kernels, scratch);
  scene->is_closed = scene->sheet.has_key;
  if (! divide (scene))
    return;
  unpack (build);
  if (scene->count > 1)
    whole->guide = NULL;
  choose_kind (build);
  if (scene->kind.surface == FW_SURFACE_PHOTO && scene->count == 1 &&
      fw_sheet_is_plain (&scene->sheet))
    leave_out_padding (build);

  const float usual_depth = fw_game_art_analyze (scene, &build->settings, whole);

  if (scene->count < 0)
    return;
  if (whole->params->chill_sprites && scene->kind.surface != FW_SURFACE_PHOTO)
    scene->palette = fw_arena_new (&scene->arena, FwArtPalette, 1);
  if (scene->palette && whole->params->pixel_art)
    fw_art_palette_read (scene->palette, whole->picture, whole->kernels, scratch);
  place_cells (scene);
  analyze_cells (build, usual_depth);
}

FwStatus
fw_scene_new_guided (const FwSnowParams *params, const FwSource *picture, const FwSource *map,
                     const FwGuide *guide, const FwHost *host, FwScene **scene)
{
  Build    build = { calloc (1, sizeof (FwScene)),
                     .whole = { &build.settings.params, picture, map, guide, .host = host,
                                .kernels = fw_kernels (host->cpu) } };
  FwStatus status;

  *scene = NULL;
  if (! build.scene)
    return FW_ERROR_MEMORY;
  build.scene->cpu = host->cpu;
  build.whole.lasting = &build.scene->arena;

  status = fw_settings_read (params, &build.settings);
  if (status == FW_OK &&
      fw_grid_fit (&build.settings.params, picture->width, picture->height) >= FW_GRID_NO_SIZE)
    status = FW_ERROR_GRID;
  if (status == FW_OK)
    status = fw_attempt (analyze, &build, &build.scene->arena);
  if (status == FW_OK && build.scene->count < 0)
    status = FW_ERROR_CELLS;
  fw_settings_clear (&build.settings);
  if (status == FW_OK)
    *scene = build.scene;
  else
    fw_scene_free (build.scene);
  return status;
}

FwStatus
fw_scene_new (const FwSnowParams *params, const FwSource *picture, const FwSource *map,
              const FwHost *host, FwScene **scene)
{
  return fw_scene_new_guided (params, picture, map, NULL, host, scene);
}

void
fw_scene_free (FwScene *scene)
{
  if (scene)
    fw_arena_release (&scene->arena, NULL);
  free (scene);
}

FwSceneFacts
fw_scene_facts (const FwScene *scene)
{
  return scene->facts;
}
