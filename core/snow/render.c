/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Renders a snowfall tile by tile. */

#include <string.h>

#include "snow/art/repaint.h"
#include "snow/photo/coat.h"
#include "snow/sheet/patch.h"
#include "snow/sky/flakes.h"
#include "snow/snowfall.h"

typedef struct
{
  const FwSnow   *snow;
  const FwSource *picture, *map;
  FwRect          rect;
  const FwTarget *target;
  bool            is_settled; /* the picture already has all the snow that lies */
} Render;

static float *
new_plane (FwRect rect, FwArena *scratch)
{
  return fw_arena_reserve (scratch, fw_rect_area (rect), sizeof (float));
}

static void
read_picture (const FwSnow *snow, const FwSource *picture, FwCoat *coat, FwArena *scratch)
{
  const FwKind  kind = snow->scene->kind;
  const FwEdges beyond = kind.cut_out ? FW_EDGES_TRANSPARENT : FW_EDGES_CLAMP;
  const FwRect  window = coat->rect;
  float        *rgba = fw_arena_reserve (scratch, 4 * fw_rect_area (window), sizeof (float));

  fw_source_read (picture, window, kind.wrap_x ? FW_EDGES_WRAP : beyond,
                  kind.wrap_y ? FW_EDGES_WRAP : beyond, snow->weather.kernels, scratch, rgba);
  coat->picture = rgba;
}

/* The map on @rect of the picture. Beyond the picture it is clear, and so flat. */
static const float *
read_map (const FwCellSources *sources, FwRect rect, const FwKernels *kernels, FwArena *scratch)
{
  const int    width = sources->picture->width, height = sources->picture->height;
  const FwRect inside = fw_rect_intersect (rect, (FwRect) { 0, 0, width, height });
  float       *map = fw_arena_new (scratch, float, 4 * fw_rect_area (rect));
  float       *part = fw_arena_new (scratch, float, 4 * fw_rect_area (inside));

  if (fw_rect_area (inside))
    fw_source_read_stretched (sources->map, width, height, inside, kernels, scratch, part);
  for (int y = 0; y < inside.height && inside.width; y++)
    memcpy (map + 4 * ((inside.y - rect.y + y) * rect.width + inside.x - rect.x),
            part + 4 * y * inside.width, 4 * (size_t) inside.width * sizeof (float));
  return map;
}

static void
lay_coat (const FwCellSources *sources, const FwCell *cell, const FwBokeh *bokeh,
          const FwWeather *weather, FwCoat *coat, FwArena *scratch)
{
  coat->coverage = new_plane (coat->rect, scratch);
  coat->tone = new_plane (coat->rect, scratch);
  for (int axis = 0; axis < 2 && weather->wants_normals; axis++)
    {
      coat->normal[axis] = new_plane (coat->rect, scratch);
      coat->snow_normal[axis] = new_plane (coat->rect, scratch);
    }
  if (cell->photo)
    {
      fw_photo_coat (cell->photo, bokeh, weather, coat, scratch);
      return;
    }
  fw_relief_coat (cell->relief, weather,
                  fw_relief_needs_map (cell->relief, weather) ?
                      read_map (sources, coat->rect, weather->kernels, scratch) :
                      NULL,
                  coat, scratch);
  for (size_t i = 0; weather->params.level == 0 && i < fw_rect_area (coat->rect); i++)
    coat->coverage[i] = coat->shadow[i] = 0;
}

/* Lays the coat again in the weather under the Snow brush, and takes that where it is
 * @brushed and in focus. */
static void
lay_brushed_coat (const FwCellSources *sources, FwTile *tile, const float *brushed,
                  FwArena *scratch)
{
  const FwWeather weather = fw_weather_brushed (tile->weather);
  FwCoat         *coat = &tile->coat, deep = { coat->rect, .picture = coat->picture };

  lay_coat (sources, tile->cell, NULL, &weather, &deep, scratch);
  memcpy (coat->light, deep.light, sizeof coat->light);
  for (size_t i = 0; i < fw_rect_area (coat->rect); i++)
    {
      const float share = brushed[i] * (coat->blurred ? 1 - coat->blurred[i] : 1);
      const float added = share * fw_max (deep.coverage[i] - coat->coverage[i], 0);

      coat->coverage[i] += added;
      if (deep.coverage[i] > 0 && coat->coverage[i] > 0)
        coat->tone[i] = fw_mix (coat->tone[i], deep.tone[i],
                                fw_max (share, added / coat->coverage[i]));
      if (coat->shadow)
        coat->shadow[i] = fw_mix (coat->shadow[i], deep.shadow ? deep.shadow[i] : 0, share);
      for (int axis = 0; axis < 2 && weather.wants_normals; axis++)
        coat->snow_normal[axis][i] = fw_mix (coat->snow_normal[axis][i], deep.snow_normal[axis][i],
                                             share);
    }
}

static bool
needs_coat (const FwTile *tile)
{
  const FwWeather *weather = tile->weather;

  if (! tile->cell->photo && ! tile->cell->relief)
    return false;
  /* With strokes, all tiles need the light that their flakes are in. */
  if (tile->cell->photo && (weather->params.overcast > 0 || tile->cell->brushed.share.values))
    return true;
  if (weather->wants_normals || weather->params.level == 0)
    return weather->wants_normals;
  return tile->cell->photo || fw_relief_reaches (tile->cell->relief, weather, tile->coat.rect);
}

static float *
draw_flakes (const FwSnow *snow, const FwTile *tile, FwArena *scratch)
{
  const FwCell *cell = tile->cell;
  const FwRect  own = { 0, 0, cell->rect.width, cell->rect.height }, rect = tile->coat.rect;
  const FwRect  sky = snow->scene->count == 1 && ! snow->scene->by_owners ? snow->sky : own;
  const FwRect  moved = { rect.x - sky.x, rect.y - sky.y, rect.width, rect.height };

  if (! fw_rect_area (fw_rect_intersect (tile->rect, own)))
    return NULL;

  float *flakes =
      fw_flakes_draw (tile->weather, sky.width, sky.height, moved,
                      cell->photo ? fw_photo_distance (cell->photo, tile->weather, rect, scratch) :
                                    NULL,
                      scratch);

  /* None fall in the margin by which the layer grew. */
  for (int i = 0;
       flakes && fw_rect_area (sky) < fw_rect_area (own) && i < (int) fw_rect_area (rect); i++)
    if (! fw_rect_area (fw_rect_intersect (sky, (FwRect) { rect.x + i % rect.width,
                                                           rect.y + i / rect.width, 1, 1 })))
      flakes[i] = 0;
  return flakes;
}

/* Fills in @tile, whose rectangle is measured from its cell. False if it is as it was. */
static bool
make_tile (const Render *render, FwTile *tile, FwArena *scratch)
{
  const FwSnow    *snow = render->snow;
  const FwWeather *weather = tile->weather;
  const FwCell    *cell = tile->cell;
  const bool       repaints = ! render->is_settled && (snow->chill || snow->scene->blanket.spots);
  FwRepaint        repaint = { .scene = snow->scene, .chill = snow->chill };
  FwCellSources    sources;

  tile->coat.rect = fw_rect_grow (tile->rect, weather->params.pixel_art ? FW_PIXEL_ART_MARGIN : 0);

  const float *brushed = render->is_settled ?
                             NULL :
                             fw_brushed_draw (&cell->brushed, weather, tile->coat.rect, scratch);
  const bool   has_coat = brushed || (! render->is_settled && needs_coat (tile));

  if (cell->relief && ! render->is_settled)
    tile->pile = fw_piles_draw (&snow->piles[cell - snow->scene->cells], &cell->relief->ground,
                                weather, tile->coat.rect, scratch);
  tile->flakes = draw_flakes (snow, tile, scratch);
  if (! has_coat && ! tile->pile.alpha && ! tile->pile.halo && ! tile->flakes && ! repaints &&
      weather->params.render == FW_SNOW_PICTURE)
    return false;

  fw_cell_sources (cell->rect, render->picture, render->map, &sources);
  read_picture (snow, sources.picture, &tile->coat, scratch);
  if (repaints)
    fw_repaint_begin (&repaint, tile, scratch);
  if (has_coat)
    lay_coat (&sources, cell, snow->bokehs[cell - snow->scene->cells], weather, &tile->coat,
              scratch);
  else if (cell->photo && render->is_settled)
    fw_photo_light (cell->photo, weather, &tile->coat, scratch);
  if (brushed)
    lay_brushed_coat (&sources, tile, brushed, scratch);
  tile->rgba = fw_arena_reserve (scratch, 4 * fw_rect_area (tile->rect), sizeof (float));
  tile->mask = new_plane (tile->rect, scratch);
  tile->touched = fw_arena_reserve (scratch, fw_rect_area (tile->rect), 1);
  if (weather->params.pixel_art)
    fw_tile_paint_pixel_art (tile, scratch);
  else
    fw_tile_paint (tile, scratch);
  if (repaints)
    fw_repaint_end (&repaint, tile);
  return true;
}

static void
write_blank (const Render *render, FwRect rect, FwArena *scratch)
{
  const FwSnowRender kind = render->snow->weather.params.render;
  float             *rgba = kind == FW_SNOW_PICTURE ? NULL :
                                                      fw_arena_new (scratch, float, 4 * fw_rect_area (rect));

  for (size_t i = 0; kind == FW_SNOW_MASK && i < fw_rect_area (rect); i++)
    rgba[4 * i + 3] = 1;
  render->target->write (render->target->data, rect, rgba, NULL);
}

/* @rect lies in @cell, or wholly outside the picture. */
static void
render_part (const Render *render, const FwCell *cell, FwRect rect, FwArena *scratch)
{
  const FwScene *scene = render->snow->scene;
  const FwBlock *mark = scratch->last;
  const bool     beside = rect.x < 0 || rect.x >= scene->width,
             above = rect.y < 0 || rect.y >= scene->height;
  const bool is_open = scene->kind.cut_out && ! scene->is_closed;
  FwTile     tile = { &render->snow->weather, cell, fw_snow_frame (render->snow, cell),
                      .rect = { rect.x - cell->rect.x, rect.y - cell->rect.y, rect.width,
                                rect.height } };

  if ((beside && (scene->kind.wrap_x || ! is_open)) ||
      (above && (scene->kind.wrap_y || ! is_open)) || ! make_tile (render, &tile, scratch))
    write_blank (render, rect, scratch);
  else if (tile.weather->params.render != FW_SNOW_PICTURE)
    {
      fw_tile_export (&tile);
      render->target->write (render->target->data, rect, tile.rgba, NULL);
    }
  else
    fw_patch_write (&(FwPatch) { rect, tile.rgba, .touched = tile.touched }, render->target);
  fw_arena_release (scratch, mark);
}

/* @rect lies inside the picture. Each piece in it draws its own pixels. */
static void
render_pieces (const Render *render, FwRect rect, FwArena *scratch)
{
  const FwScene *scene = render->snow->scene;
  const int      count = (int) fw_rect_area (rect);
  int           *owners = fw_arena_new (scratch, int, count);
  FwPatch        patch = fw_patch_new (rect, scratch);
  const FwTarget target = fw_patch_target (&patch);
  Render         inner = *render;

  inner.target = &target;
  patch.owners = owners;
  for (int i = 0; i < count; i++)
    owners[i] = fw_scene_owner (scene, rect.x + i % rect.width, rect.y + i / rect.width);
  for (int i = 0; i < count; i++)
    if ((patch.owner = owners[i]) >= 0)
      {
        const FwRect part = fw_rect_intersect (rect, scene->cells[patch.owner].rect);

        render_part (&inner, &scene->cells[patch.owner], part, scratch);
        for (int y = part.y - rect.y; y < part.y - rect.y + part.height; y++)
          for (int at = y * rect.width + part.x - rect.x, end = at + part.width; at < end; at++)
            owners[at] = owners[at] == patch.owner ? -1 : owners[at];
      }
  fw_patch_write (&patch, render->target);
}

/* The end of the run that starts at @at: the next border of a cell or of the picture. */
static int
next_border (int at, int cell_size, int size)
{
  if (at < 0 || at >= size)
    return at < 0 ? 0 : INT32_MAX;
  return fw_imin ((at / cell_size + 1) * cell_size, size);
}

/* @tile is of the plain art, and no larger than a tile. */
static void
render_art (const Render *render, FwRect tile, FwArena *scratch)
{
  const FwScene *scene = render->snow->scene;
  const int      width = scene->by_owners ? scene->width : scene->cell_width,
            height = scene->by_owners ? scene->height : scene->cell_height;

  for (int y = tile.y, bottom; y < tile.y + tile.height; y = bottom)
    {
      bottom = fw_imin (next_border (y, height, scene->height), tile.y + tile.height);
      for (int x = tile.x, right; x < tile.x + tile.width; x = right)
        {
          const bool is_inside = x >= 0 && y >= 0 && x < scene->width && y < scene->height;

          right = fw_imin (next_border (x, width, scene->width), tile.x + tile.width);
          if (is_inside && scene->by_owners)
            render_pieces (render, (FwRect) { x, y, right - x, bottom - y }, scratch);
          else
            render_part (render,
                         &scene->cells[is_inside ? y / height * scene->columns + x / width : 0],
                         (FwRect) { x, y, right - x, bottom - y }, scratch);
        }
    }
}

static void
render_saved (const Render *render, FwRect tile, FwArena *scratch)
{
  const FwSheet   *sheet = &render->snow->scene->sheet;
  const FwWeather *weather = &render->snow->weather;
  FwPatch          art = fw_patch_new (fw_sheet_art_rect (sheet, tile), scratch);
  const FwTarget   target = fw_patch_target (&art);
  FwUnpacked       picture, map;
  const Render     inner = { render->snow,
                             fw_sheet_unpack (&picture, sheet, render->picture, false),
                             fw_sheet_unpack (&map, sheet, render->map, true),
                             art.rect,
                             &target,
                             render->is_settled };

  render_art (&inner, art.rect, scratch);

  const FwPatch packed = fw_sheet_pack (sheet, &art, render->picture, weather->params.render, tile,
                                        weather->kernels, scratch);

  fw_patch_write (&packed, render->target);
}

static void
render_tiles (void *data, FwArena *scratch)
{
  const Render *render = data;

  for (FwRect tile = { 0 }; fw_rect_next_part (render->rect, FW_TILE_WIDTH, FW_TILE_HEIGHT, &tile);)
    {
      (fw_sheet_is_plain (&render->snow->scene->sheet) ? render_art : render_saved) (render, tile,
                                                                                     scratch);
      fw_arena_release (scratch, NULL);
    }
}

FwStatus
fw_snow_render (const FwSnow *snow, const FwSource *picture, const FwSource *map, FwRect rect,
                const FwTarget *target)
{
  Render render = { snow, picture, map, rect, target, false };

  return fw_attempt (render_tiles, &render, NULL);
}

FwStatus
fw_snow_render_flakes (const FwSnow *snow, const FwSource *settled, FwRect rect,
                       const FwTarget *target)
{
  Render render = { snow, settled, NULL, rect, target, true };

  return fw_attempt (render_tiles, &render, NULL);
}
