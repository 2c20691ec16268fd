/* The snow on one tile of a photo, from the small planes of the analysis and the tile's own pixels.
 */

#include "snow/photo/steps.h"

typedef struct
{
  const FwPhoto   *photo;
  const FwWeather *weather;
  FwCoat          *coat;
  FwArena         *scratch;
  FwStretch        coarse, fine;
  int              count;
  float           *rgb[3]; /* encoded */
} Tile;

static float *
new_plane (const Tile *tile)
{
  return fw_arena_reserve (tile->scratch, (size_t) tile->count, sizeof (float));
}

static float *
stretched (const Tile *tile, FwPlane plane)
{
  float *values = new_plane (tile);

  fw_stretch_plane (plane.width == tile->photo->luma.width ? &tile->fine : &tile->coarse, plane,
                    values);
  return values;
}

static float *
draw_matte (const Tile *tile, const FwMatte *matte)
{
  float         *values = new_plane (tile), *line[4];
  const FwBlock *mark = tile->scratch->last;

  for (int c = 0; c < 4; c++)
    line[c] = stretched (tile, matte->line[c]);
  tile->weather->kernels->matte (tile->rgb, line, tile->count, values);
  fw_arena_release (tile->scratch, mark);
  return values;
}

static void
cover (const Tile *tile, const float *blanket, const float *bare)
{
  const FwPhoto   *photo = tile->photo;
  const FwWeather *weather = tile->weather;
  const FwKernels *kernels = weather->kernels;
  const FwBlock   *mark = tile->scratch->last;
  float           *on_things = stretched (tile, photo->on_things),
        *on_ground = stretched (tile, photo->on_ground);
  const FwPhotoCovers covers = { blanket,
                                 bare,
                                 on_things,
                                 on_ground,
                                 stretched (tile, photo->cap),
                                 (float) weather->params.level,
                                 photo->cap_sharpness };

  kernels->add_detail (tile->rgb, stretched (tile, photo->luma), tile->count, on_things, on_ground);
  kernels->cover (on_things, weather->threshold, (float) weather->params.wetness, tile->count,
                  on_things);
  kernels->cover (on_ground, weather->threshold, (float) weather->params.wetness, tile->count,
                  on_ground);
  kernels->join_covers (&covers, tile->count, tile->coat->coverage);
  fw_arena_release (tile->scratch, mark);
}

static void
shade (const Tile *tile)
{
  const FwPhoto   *photo = tile->photo;
  const FwWeather *weather = tile->weather;
  FwCoat          *coat = tile->coat;
  const float      shading = fw_min (2 * (float) weather->params.shading, 1);
  const float      grown = fw_ease (0.2f, 0.5f, (float) weather->params.level);
  const float     *x = stretched (tile, photo->slope[0]), *y = stretched (tile, photo->slope[1]);

  fw_stretch_plane (&tile->fine, photo->tone, coat->tone);
  for (int i = 0; i < tile->count; i++)
    coat->tone[i] = fw_saturate (coat->tone[i] + x[i] * weather->light.x + y[i] * weather->light.y);
  coat->shadow = stretched (tile, photo->shadow);
  for (int i = 0; i < tile->count; i++)
    coat->shadow[i] *= grown;
  for (int c = 0; c < 3; c++)
    {
      coat->light[c] = stretched (tile, photo->light[c]);
      for (int i = 0; i < tile->count; i++)
        coat->light[c][i] = fw_mix (1, coat->light[c][i], shading);
    }
}

static void
give_normals (const Tile *tile, const float *blanket, const float *bare)
{
  const FwCoat *coat = tile->coat;
  const float  *x = stretched (tile, tile->photo->slope[0]),
              *y = stretched (tile, tile->photo->slope[1]);

  for (int i = 0; i < tile->count; i++)
    {
      const float solid = 1 - bare[i];
      const float across = 2 * solid * x[i], up = 2 * solid * y[i] + 1.5f * blanket[i];
      const float length = sqrtf (across * across + up * up + 1);

      coat->normal[0][i] = coat->snow_normal[0][i] = across / length;
      coat->normal[1][i] = coat->snow_normal[1][i] = up / length;
    }
}

void
fw_photo_coat (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat, FwArena *scratch)
{
  const FwKernels *kernels = weather->kernels;
  const FwRect     rect = coat->rect;
  const float      chill = fw_saturate ((float) weather->params.chill * 1.6f) *
                      fw_ease (0, 0.45f, (float) weather->params.level);
  Tile tile = { photo,
                weather,
                coat,
                scratch,
                fw_stretch (photo->shadow, photo->box, rect, kernels, scratch),
                fw_stretch (photo->luma, photo->box, rect, kernels, scratch),
                (int) fw_rect_area (rect),
                { NULL } };

  for (int c = 0; c < 3; c++)
    tile.rgb[c] = new_plane (&tile);
  if (chill > 0)
    coat->graded = fw_arena_reserve (scratch, 4 * (size_t) tile.count, sizeof (float));
  for (int y = 0, i = 0; y < rect.height; y++, i += rect.width)
    {
      kernels->encode (coat->picture + y * coat->stride, rect.width, tile.rgb[0] + i,
                       tile.rgb[1] + i, tile.rgb[2] + i);
      if (chill > 0)
        kernels->chill (coat->picture + y * coat->stride, chill, rect.width, coat->graded + 4 * i);
    }

  const float *blanket = draw_matte (&tile, &photo->blanket),
              *bare = draw_matte (&tile, &photo->bare);

  cover (&tile, blanket, bare);
  shade (&tile);
  if (weather->wants_normals)
    give_normals (&tile, blanket, bare);
}
