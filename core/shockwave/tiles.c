/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shockwave, tile by tile: sum the planes, resample by the field, and paint the blasts. */

#include <string.h>

#include "shockwave/private.h"

enum
{
  /* A plane has a pixel of margin, for its slopes, and room to end a row on a whole vector. */
  PLANE_STRIDE = FW_TILE_WIDTH + 2 * FW_VECTOR,
  PLANE_SIZE = PLANE_STRIDE * (FW_TILE_HEIGHT + 2),
  N_PLANES = 10,
  TILE_SIZE = FW_TILE_WIDTH * FW_TILE_HEIGHT,
  /* The tiles of a strip share a list of rings and what they read. */
  STRIP_WIDTH = 8 * FW_TILE_WIDTH,
  STRIP_HEIGHT = 2 * FW_TILE_HEIGHT,
};

typedef struct
{
  const FwShockwave *shockwave;
  const FwSource    *picture, *map;
  FwRect             rect;
  const FwTarget    *target;
  FwReader          *reader;
} Job;

typedef struct
{
  FwRect   rect;
  float    longest; /* no offset is longer; negative if none reaches the tile */
  bool     smeared, painted;
  FwPlanes planes; /* start at its corner; those of smear and paint are summed only if they apply */
  float   *rgba;
} Tile;

static bool
any_blast_reaches (const FwShockwave *shockwave, FwLayerName first, FwLayerName last, FwRect rect)
{
  for (int i = 0; i < shockwave->n_blasts; i++)
    if (fw_blast_reaches (&shockwave->blasts[i], first, last, rect))
      return true;
  return false;
}

/* No offset in @rect is longer. Negative if nothing bends it. */
static float
longest_offset (const FwShockwave *shockwave, FwRect rect)
{
  const float of_map = fw_map_longest (shockwave);
  float       longest = shockwave->has_field ? fabsf (shockwave->unit) * of_map : 0;
  bool        reached = shockwave->has_field;

  for (int i = 0; i < shockwave->n_rings; i++)
    if (fw_rect_area (fw_ring_cover (shockwave, i, rect)))
      {
        const FwRing *ring = &shockwave->rings[i];

        longest += fabsf (ring->shift) * fw_max (ring->squash, 1) * (1 + ring->ragged_strength) *
                   (shockwave->stamp.n_levels ? of_map : 1.001f);
        reached = true;
      }
  for (int i = 0; i < shockwave->n_blasts; i++)
    if (fw_blast_reaches (&shockwave->blasts[i], FW_LAYER_RIPPLES, FW_LAYER_STREAKS, rect))
      {
        longest += fw_blast_longest (&shockwave->blasts[i]);
        reached = true;
      }
  return reached ? longest : -1;
}

int
fw_shockwave_reach (const FwShockwave *shockwave, FwRect rect)
{
  const float longest = fw_min (longest_offset (shockwave, fw_rect_grow (rect, 1)), FW_MAX_OFFSET);

  return longest < 0 ? 0 : fw_ceil (longest) + fw_warp_margin (shockwave, longest);
}

/* Takes the planes and the pixels of @tile from @scratch, and clears the planes that it uses. */
static void
reserve_planes (Tile *tile, FwArena *scratch)
{
  float       *plane[N_PLANES];
  const size_t size = PLANE_STRIDE * (size_t) (tile->rect.height + 2) * sizeof (float);

  tile->rgba = fw_arena_reserve (scratch, 4 * TILE_SIZE + N_PLANES * PLANE_SIZE, sizeof (float));
  for (int i = 0; i < N_PLANES; i++)
    plane[i] = tile->rgba + 4 * TILE_SIZE + i * PLANE_SIZE;

  const FwPlanes whole = { { plane[0], plane[1], plane[2], PLANE_STRIDE },
                           { plane[3], plane[4], plane[5], PLANE_STRIDE },
                           plane[6],
                           plane[7],
                           plane[8],
                           plane[9] };

  for (int i = 0; i < N_PLANES; i++)
    if (plane[i] < whole.smear.dx || (plane[i] < whole.heat ? tile->smeared : tile->painted))
      memset (plane[i], 0, size);
  tile->planes = fw_planes_at (whole, 1, 1);
}

static void
add_rings (const FwShockwave *shockwave, FwRect rect, FwField field)
{
  for (int i = 0; i < shockwave->n_rings; i++)
    {
      const FwRing *ring = &shockwave->rings[i];
      const FwRect  cover = fw_ring_cover (shockwave, i, rect);

      if (! fw_rect_area (cover))
        continue;

      const FwBand band = fw_band (ring, fw_ring_inner (ring), fw_ring_outer (ring), cover);

      for (int y = cover.y; y < cover.y + cover.height; y++)
        {
          FwRun runs[2];

          if (shockwave->stamp.n_levels)
            shockwave->kernels->add_stamp (ring, &shockwave->stamp, cover.x, y, cover.width,
                                           fw_field_at (field, cover.x - rect.x, y - rect.y));
          else
            for (int n = fw_band_runs (&band, y, runs); n-- > 0;)
              shockwave->kernels->add_ring (ring, runs[n].x, y, runs[n].count,
                                            fw_field_at (field, runs[n].x - rect.x, y - rect.y));
        }
    }
}

/* Keeps absurd sums within what the kernels can turn into pixel indices. */
static void
limit_field (FwField field, int height)
{
  for (int i = 0; i < PLANE_STRIDE * height; i++)
    {
      field.dx[i] = fw_clamp (field.dx[i], -FW_MAX_OFFSET, FW_MAX_OFFSET);
      field.dy[i] = fw_clamp (field.dy[i], -FW_MAX_OFFSET, FW_MAX_OFFSET);
    }
}

/* Sums everything that reaches @tile and its margin. */
static void
sum_planes (const Job *job, const Tile *tile, FwArena *scratch)
{
  const FwShockwave *shockwave = job->shockwave;
  const FwRect       around = fw_rect_grow (tile->rect, 1);
  const FwPlanes     planes = fw_planes_at (tile->planes, -1, -1);

  add_rings (shockwave, around, planes.field);
  for (int i = 0; i < shockwave->n_blasts; i++)
    fw_blast_add (shockwave->kernels, &shockwave->blasts[i], around, planes);
  if (shockwave->has_field)
    fw_map_add (shockwave, job->map, around, planes.field, scratch);
  if (tile->longest >= FW_MAX_OFFSET)
    limit_field (planes.field, around.height);
  for (int y = 0; tile->smeared && y < tile->rect.height; y++)
    shockwave->kernels->aim_smear (fw_field_at (tile->planes.field, 0, y),
                                   fw_warp_split (&shockwave->params), tile->rect.width,
                                   fw_field_at (tile->planes.smear, 0, y));
}

/* Marks the pixels of @tile at which any plane is not 0. Returns whether that is all of them. */
static bool
mark_touched (const FwKernels *kernels, const Tile *tile, uint8_t *touched)
{
  const FwPlanes *planes = &tile->planes;
  const FwRect    rect = tile->rect;
  const struct
  {
    const float *values;
    bool         applies;
  } marks[] = {
    { planes->smear.dx, tile->smeared },
    { planes->smear.dy, tile->smeared },
    { planes->field.dx, tile->longest >= 0 },
    { planes->field.dy, tile->longest >= 0 },
    { planes->field.light, tile->longest >= 0 },
    { planes->heat, tile->painted },
    { planes->dust, tile->painted },
    { planes->ink, tile->painted },
  };

  for (int i = 0; i < FW_LENGTH (marks); i++)
    {
      if (! marks[i].applies)
        continue;
      for (int y = 0; y < rect.height; y++)
        kernels->mark (marks[i].values + y * PLANE_STRIDE, rect.width, touched + y * rect.width);
      if (! memchr (touched, 0, fw_rect_area (rect)))
        return true;
    }
  return false;
}

static void
paint (const FwShockwave *shockwave, const Tile *tile)
{
  const FwShockwaveParams *params = &shockwave->params;
  const bool               crisp = params->sampler == FW_SAMPLER_NEAREST;
  const FwPalette palette = { params->glow_color, params->dust_color, crisp || params->cel_shading,
                              crisp, params->render == FW_SHOCKWAVE_LIGHT };

  for (int y = 0; y < tile->rect.height; y++)
    {
      const FwPlanes row = fw_planes_at (tile->planes, 0, y);

      shockwave->kernels->paint_blast (&palette, &row, tile->rect.width,
                                       tile->rgba + 4 * y * tile->rect.width);
    }
}

static void
render_picture (const Job *job, const Tile *tile, FwArena *scratch)
{
  const FwShockwave *shockwave = job->shockwave;
  const FwPlanes    *planes = &tile->planes;
  const size_t       area = fw_rect_area (tile->rect);
  uint8_t            marks[TILE_SIZE] = { 0 };
  const uint8_t     *touched = mark_touched (shockwave->kernels, tile, marks) ? NULL : marks;

  if (! memchr (marks, 1, area))
    {
      job->target->write (job->target->data, tile->rect, NULL, NULL);
      return;
    }

  if (tile->longest < 0)
    fw_source_read (job->picture, tile->rect, FW_EDGES_CLAMP, FW_EDGES_CLAMP, shockwave->kernels,
                    scratch, tile->rgba);
  else
    {
      /* The warp leaves out pixels that the paint would then compute with. */
      if (tile->painted && touched)
        memset (tile->rgba, 0, 4 * area * sizeof (float));
      fw_warp (shockwave, job->reader,
               (FwWarpTile) { tile->rect, planes->field, tile->smeared ? &planes->smear : NULL,
                              touched, tile->rgba, NULL },
               tile->longest, scratch);
    }
  if (tile->painted)
    paint (shockwave, tile);
  job->target->write (job->target->data, tile->rect, tile->rgba, touched);
}

static void
render_tile (const Job *job, FwRect rect, FwArena *scratch)
{
  const FwShockwave       *shockwave = job->shockwave;
  const FwShockwaveParams *params = &shockwave->params;
  const FwRect             around = fw_rect_grow (rect, 1);
  Tile                     tile = { .rect = rect, .longest = longest_offset (shockwave, around) };

  tile.painted = params->render == FW_SHOCKWAVE_LIGHT ||
                 any_blast_reaches (shockwave, FW_LAYER_FLASH, FW_N_LAYERS - 1, around);
  tile.smeared = params->render == FW_SHOCKWAVE_PICTURE && params->sampler != FW_SAMPLER_NEAREST &&
                 tile.longest >= 0 &&
                 (params->color_split > 0 ||
                  any_blast_reaches (shockwave, FW_LAYER_STREAKS, FW_LAYER_STREAKS, around));
  if (params->render == FW_SHOCKWAVE_PICTURE && tile.longest < 0 && ! tile.painted)
    {
      job->target->write (job->target->data, rect, NULL, NULL);
      return;
    }

  reserve_planes (&tile, scratch);
  sum_planes (job, &tile, scratch);
  if (params->render == FW_SHOCKWAVE_PICTURE)
    {
      render_picture (job, &tile, scratch);
      return;
    }
  if (params->render == FW_SHOCKWAVE_LIGHT)
    paint (shockwave, &tile);
  else
    fw_map_encode (shockwave, tile.planes.field, rect.width, rect.height, tile.rgba);
  job->target->write (job->target->data, rect, tile.rgba, NULL);
}

static void
render_strip (Job job, FwRect strip, FwArena *scratch)
{
  const FwShockwave nearby = fw_rings_near (job.shockwave, fw_rect_grow (strip, 1), scratch);
  FwReader          reader = fw_reader_start (&nearby, job.picture, strip, scratch);
  const FwBlock    *mark = scratch->last;

  job.shockwave = &nearby;
  job.reader = &reader;
  for (FwRect tile = { 0 }; fw_rect_next_part (strip, FW_TILE_WIDTH, FW_TILE_HEIGHT, &tile);)
    {
      render_tile (&job, tile, scratch);
      fw_arena_release (scratch, mark);
    }
}

static void
render_strips (void *data, FwArena *scratch)
{
  const Job *job = data;

  for (FwRect strip = { 0 }; fw_rect_next_part (job->rect, STRIP_WIDTH, STRIP_HEIGHT, &strip);)
    {
      render_strip (*job, strip, scratch);
      fw_arena_release (scratch, NULL);
    }
}

FwStatus
fw_shockwave_render (const FwShockwave *shockwave, const FwSource *picture, const FwSource *map,
                     FwRect rect, const FwTarget *target)
{
  Job job = { shockwave, picture, map, rect, target, NULL };

  return fw_attempt (render_strips, &job, NULL);
}
