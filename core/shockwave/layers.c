/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds the layers of a blast to the planes of a tile. */

#include <string.h>

#include "shockwave/private.h"

enum
{
  FINE_WIDTH = FW_TILE_WIDTH + 2,
  /* Room for the coarse pixels round a row, and to end it on a whole vector. */
  COARSE_WIDTH = FINE_WIDTH / 2 + 3 + FW_VECTOR,
  N_PAINTS = 4,
};

/* In pixels. A layer that is smaller is not drawn. */
static const float SMALLEST = 1e-3f;

typedef void (*AddLayer) FW_LAYER_PARAMETERS;

static bool
layer_reaches (const FwBlast *blast, FwLayerName name, FwRect rect)
{
  const FwLayer *layer = &blast->layers[name];

  return layer->amount > 0 && layer->size > SMALLEST &&
         fw_band_meets (&blast->ring, layer->inner, layer->outer,
                        fw_rect_grow (rect, layer->coarseness));
}

bool
fw_blast_reaches (const FwBlast *blast, FwLayerName first, FwLayerName last, FwRect rect)
{
  for (FwLayerName name = first; name <= last; name++)
    if (layer_reaches (blast, name, rect))
      return true;
  return false;
}

float
fw_blast_longest (const FwBlast *blast)
{
  const float ripples = blast->layers[FW_LAYER_RIPPLES].amount > 0 ? fabsf (blast->ring.shift) : 0;
  const float streaks = blast->crisp ? blast->layers[FW_LAYER_STREAKS].size : 0;

  return (ripples + streaks) * fw_max (blast->ring.squash, 1);
}

static FwBand
layer_band (const FwBlast *blast, FwLayerName name, FwRect rect)
{
  return fw_band (&blast->ring, blast->layers[name].inner, blast->layers[name].outer, rect);
}

/* Adds row @y of @band to @row. Returns false if the band has no part in it. */
static bool
add_row (AddLayer add, const FwBlast *blast, const FwBand *band, int y, FwPlanes row)
{
  FwRun     runs[2];
  const int count = fw_band_runs (band, y, runs);

  for (int i = 0; i < count; i++)
    {
      const FwPlanes part = fw_planes_at (row, runs[i].x - band->rect.x, 0);

      add (blast, runs[i].x, y, runs[i].count, &part);
    }
  return count > 0;
}

static void
add_finely (AddLayer add, const FwBlast *blast, FwLayerName name, FwRect rect, FwPlanes planes)
{
  const FwBand band = layer_band (blast, name, rect);

  for (int y = 0; y < rect.height; y++)
    add_row (add, blast, &band, rect.y + y, fw_planes_at (planes, 0, y));
}

/* @blast as it would be in a picture smaller by the coarseness of one layer. */
static FwBlast
shrunk (FwBlast blast, FwLayerName name)
{
  FwLayer     *layer = &blast.layers[name];
  float *const lengths[] = { &blast.ring.center.x, &blast.ring.center.y, &blast.front,
                             &layer->size,         &layer->inner,        &layer->outer };

  for (int i = 0; i < FW_LENGTH (lengths); i++)
    *lengths[i] /= (float) layer->coarseness;
  return blast;
}

/* The place of pixel @at among coarse pixels, which is whole at their centers. */
static double
coarse_place (int at, int coarseness)
{
  return (at + 0.5) / coarseness - 0.5;
}

static void
add_coarsely (const FwKernels *kernels, AddLayer add, const FwBlast *blast, FwLayerName name,
              FwRect rect, FwPlanes planes)
{
  const int     step = blast->layers[name].coarseness;
  const FwBlast small = shrunk (*blast, name);
  const int     left = (int) floor (coarse_place (rect.x, step)),
            top = (int) floor (coarse_place (rect.y, step));
  const FwRect coarse = { left, top, (rect.width - 1) / step + 3, (rect.height - 1) / step + 3 };
  const FwBand band = layer_band (&small, name, coarse);
  float *const paints[N_PAINTS] = { planes.heat, planes.dust, planes.shine, planes.ink };
  const int    n_paints = name == FW_LAYER_GLOW ? 1 : N_PAINTS;
  int          first[FINE_WIDTH], second[FINE_WIDTH];
  float        amount[FINE_WIDTH], wide[FINE_WIDTH], rows[N_PAINTS][COARSE_WIDTH];
  const FwLerpTaps taps = { first, second, amount, coarse.width, true };
  const FwPlanes   row = { planes.field, planes.smear, rows[0], rows[1], rows[2], rows[3] };

  for (int x = 0; x < rect.width; x++)
    {
      const double place = coarse_place (rect.x + x, step) - left;

      first[x] = (int) place;
      second[x] = first[x] + 1;
      amount[x] = (float) (place - first[x]);
    }
  for (int j = coarse.y; j < coarse.y + coarse.height; j++)
    {
      const FwRect under =
          fw_rect_intersect (rect, (FwRect) { rect.x, j * step - step / 2, rect.width, 2 * step });

      memset (rows, 0, sizeof rows);
      if (under.height > 0 && add_row (add, &small, &band, j, row))
        for (int i = 0; i < n_paints; i++)
          {
            kernels->stretch (&taps, rows[i], rect.width, wide);
            for (int y = under.y; y < under.y + under.height; y++)
              kernels->add_scaled (paints[i] + (y - rect.y) * planes.field.stride, wide,
                                   (float) (1 - fabs (coarse_place (y, step) - j)), rect.width);
          }
    }
}

void
fw_blast_add (const FwKernels *kernels, const FwBlast *blast, FwRect rect, FwPlanes planes)
{
  const AddLayer add[FW_N_LAYERS] = {
    [FW_LAYER_RIPPLES] = kernels->add_ripples,
    [FW_LAYER_STREAKS] = kernels->add_streaks,
    [FW_LAYER_MASK] = kernels->add_mask,
    [FW_LAYER_FLASH] = kernels->add_flash,
    [FW_LAYER_GLOW] = kernels->add_glow,
    [FW_LAYER_DUST] = kernels->add_dust,
    [FW_LAYER_SPARKS] = kernels->add_sparks,
    [FW_LAYER_RAYS] = kernels->add_rays,
    [FW_LAYER_SPEED_LINES] = kernels->add_speed_lines,
  };

  for (FwLayerName name = 0; name < FW_N_LAYERS; name++)
    {
      if (! layer_reaches (blast, name, rect))
        continue;
      if (blast->layers[name].coarseness > 1)
        add_coarsely (kernels, add[name], blast, name, rect, planes);
      else
        add_finely (add[name], blast, name, rect, planes);
    }
}
