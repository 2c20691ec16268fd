/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/photo/bokeh.h"
#include "snow/photo/settle.h"

/* Bare cells count as if they had this coverage, so that all have a tone. */
static const float FAINTEST = 1e-3f;

/* The lens's blur by some weights, which are themselves blurred into a total. */
typedef struct
{
  FwPlane          weights, total;
  float            sigma;
  const FwKernels *kernels;
} Blur;

static Blur
blur_by (FwPlane weights, const FwLens *lens, const FwKernels *kernels, FwArena *scratch)
{
  return (Blur) { weights, fw_plane_blurred (weights, lens->sigma, kernels, scratch), lens->sigma,
                  kernels };
}

static FwPlane
mean_of (const Blur *blur, const float *values, FwArena *arena)
{
  const FwPlane mean = fw_plane_reserve (blur->weights, arena);

  for (int i = 0; i < fw_plane_size (mean); i++)
    mean.values[i] = values[i] * blur->weights.values[i];
  fw_plane_blur (mean, blur->sigma, blur->kernels, arena);
  for (int i = 0; i < fw_plane_size (mean); i++)
    mean.values[i] = fw_saturate (mean.values[i] / fw_max (blur->total.values[i], 1e-9f));
  return mean;
}

/* The sharp coat on the lens's copy of the photo. */
static FwCoat
lay_small_coat (const FwPhoto *photo, const FwWeather *weather, FwArena *scratch)
{
  const FwPlane *rgb = photo->lens->rgb;
  FwCoat         coat = { .rect = { 0, 0, rgb->width, rgb->height } };
  FwPhoto        small = *photo;

  small.box = coat.rect;

  FwPhotoTile tile = fw_photo_tile (&small, weather, &coat, scratch);

  for (int c = 0; c < 3; c++)
    tile.rgb[c] = rgb[c].values;
  coat.coverage = fw_photo_tile_filled (&tile, 0);
  coat.tone = fw_photo_tile_filled (&tile, 0);

  const FwTileMask blanket = fw_photo_tile_mask (&tile, &photo->blanket),
                   bare = fw_photo_tile_mask (&tile, &photo->bare);

  if (weather->params.level > 0)
    fw_photo_settle (&tile, blanket, bare, true);
  fw_photo_cast_shadows (&tile, bare.values);
  fw_photo_dampen (&tile, blanket.values, bare.values);
  return coat;
}

/* The strokes' own snow takes over through the rims of their brushes. */
static void
obey_strokes (const FwLens *lens, const FwCoat *brushed, FwBokeh *bokeh)
{
  for (int i = 0; i < fw_plane_size (lens->laid); i++)
    {
      const float kept = 1 - lens->swept.values[i];

      bokeh->coverage.values[i] = kept * fw_mix (bokeh->coverage.values[i], brushed->coverage[i],
                                                 lens->laid.values[i]);
      bokeh->shadow.values[i] *= kept;
    }
}

const FwBokeh *
fw_bokeh_new (const FwPhoto *photo, const FwWeather *weather, FwArena *lasting, FwArena *scratch)
{
  const FwLens *lens = photo->lens;

  if (! lens)
    return NULL;

  const FwBlock  *mark = scratch->last;
  const float    *laid = lens->laid.values;
  const FwWeather deeper = fw_weather_brushed (weather);
  const FwCoat    coat = lay_small_coat (photo, weather, scratch);
  const FwCoat    brushed = laid && deeper.params.level > weather->params.level ?
                                lay_small_coat (photo, &deeper, scratch) :
                                coat;
  const FwPlane   snowy = fw_plane_reserve (lens->weight, scratch);
  FwBokeh        *bokeh = fw_arena_new (lasting, FwBokeh, 1);

  for (int i = 0; i < fw_plane_size (snowy); i++)
    snowy.values[i] = lens->weight.values[i] * (coat.coverage[i] + (laid ? laid[i] : 0) + FAINTEST);

  const Blur of_all = blur_by (lens->weight, lens, weather->kernels, scratch);
  const Blur of_snow = blur_by (snowy, lens, weather->kernels, scratch);

  bokeh->coverage = mean_of (&of_all, coat.coverage, lasting);
  bokeh->shadow = mean_of (&of_all, coat.shadow, lasting);
  bokeh->tone = mean_of (&of_snow, brushed.tone, lasting);
  if (laid)
    obey_strokes (lens, &brushed, bokeh);
  fw_arena_release (scratch, mark);
  return bokeh;
}

float *
fw_bokeh_mix (const FwPhotoTile *tile, const float *sharp, FwPlane blurred, const float *share)
{
  float *values = fw_photo_tile_stretched (tile, blurred);

  for (int i = 0; i < tile->count; i++)
    values[i] = fw_mix (sharp[i], values[i], share[i]);
  return values;
}

void
fw_bokeh_lay (const FwBokeh *bokeh, FwPhotoTile *tile)
{
  FwCoat      *coat = tile->coat;
  const float *subject = fw_photo_tile_mask (tile, &tile->photo->lens->subject).values;
  const float *soft = fw_photo_tile_stretched (tile, bokeh->coverage);
  float       *share = fw_photo_tile_stretched (tile, tile->photo->lens->share),
        *of_snow = fw_photo_tile_plane (tile);

  for (int i = 0; i < tile->count; i++)
    {
      share[i] *= 1 - subject[i];
      coat->coverage[i] = fw_mix (coat->coverage[i], soft[i], share[i]);
      of_snow[i] = fw_saturate (share[i] * (soft[i] + FAINTEST) / (coat->coverage[i] + FAINTEST));
    }
  coat->tone = fw_bokeh_mix (tile, coat->tone, bokeh->tone, of_snow);
  coat->shadow = fw_bokeh_mix (tile, coat->shadow ? coat->shadow : fw_photo_tile_filled (tile, 0),
                               bokeh->shadow, share);
  coat->blurred = share;
}
