/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "imgproc/morphology.h"
#include "snow/sources/guide/bands.h"

/* Shapes are what a blur of a few cells takes away. They are soft where, over a wider window, the
 * detail is this part of them. Fainter detail is grain, and fainter shapes tell nothing. */
static const float  SHAPE_SIZE = 3, SHAPE_WINDOW = 16, GRAIN = 0.004f, FAINTEST_SHAPE = 0.002f;
static const FwRamp SOFT = { 0.27f, 0.19f };
/* The outlines of a figure and of a print's frame do not count. */
static const float  MARGIN = 3;
static const FwRamp IGNORED = { 0, 0.02f };
static const int    FRAME = 7;
/* Nor do the discs of lamps behind a portrait at NIGHT, by its mean luma. They have these radii in
 * cells, and each GLOWS against what is DARK. */
static const float  NIGHT = 0.33f;
static const int    NARROWEST_DISC = 2, WIDEST_DISC = 12;
static const FwRamp GLOWS = { 0.15f, 0.25f }, DARK = { 0.4f, 0.3f };
/* The detail of a CRISP edge beyond the part of its shape that is LEFT_BY_A_BLUR, and that of a
 * DETAILED region on average. */
static const float  LEFT_BY_A_BLUR = 0.33f;
static const FwRamp CRISP = { 0.02f, 0.04f }, DETAILED = { 0.008f, 0.014f };

/* 0 to 1: lamps that the lens has spread into discs, whose rims are as crisp as any edge. */
static FwPlane
find_discs (const FwView *view)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane discs = fw_plane_copy (view->luma, scratch);
  const FwPlane behind = fw_plane_copy (view->luma, scratch);

  fw_plane_erode (discs, NARROWEST_DISC, NARROWEST_DISC, scratch);
  fw_plane_shave_peaks (behind, WIDEST_DISC, WIDEST_DISC, scratch);
  for (int i = 0; i < view->size; i++)
    discs.values[i] = fw_ramp (GLOWS, discs.values[i] - behind.values[i]) *
                      fw_ramp (DARK, behind.values[i]);
  fw_plane_dilate (discs, NARROWEST_DISC + 1, NARROWEST_DISC + 1, scratch);
  return discs;
}

FwBands
fw_bands_split (const FwView *view, FwPlane figures, bool is_portrait)
{
  const FwPlane crisp = is_portrait && fw_plane_mean (view->luma) < NIGHT ?
                            find_discs (view) :
                            fw_view_plane (view, view->analysis->scratch);

  view->kernels->add_scaled (crisp.values, figures.values, 1, view->size);

  const FwBands bands = { fw_plane_softened (view->luma, view->analysis->scratch),
                          fw_view_blurred (view, view->luma, SHAPE_SIZE),
                          fw_view_blurred (view, crisp, MARGIN) };

  for (int i = 0; i < view->size; i++)
    {
      const float soft = bands.detail.values[i];

      bands.detail.values[i] = fabsf (soft - view->luma.values[i]) / (soft + FW_CONTRAST_FLARE);
      bands.shapes.values[i] = fabsf (soft - bands.shapes.values[i]) / (soft + FW_CONTRAST_FLARE);
      bands.ignored.values[i] = fw_ramp (IGNORED, bands.ignored.values[i]);
    }
  return bands;
}

bool
fw_bands_is_background (const FwView *view, const FwBands *bands, int cell)
{
  const int x = cell % view->width, y = cell / view->width;

  return bands->ignored.values[cell] < 1 && fw_imin (x, view->width - 1 - x) >= FRAME &&
         fw_imin (y, view->height - 1 - y) >= FRAME;
}

float
fw_bands_crispness (const FwBands *bands, int cell)
{
  return fw_ramp (CRISP, bands->detail.values[cell] - LEFT_BY_A_BLUR * bands->shapes.values[cell]);
}

FwPlane
fw_bands_find_detailed (const FwView *view, const FwBands *bands, FwPlane region, float window)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane detail = fw_normalized_blur (bands->detail, region, window, view->kernels, scratch);
  const FwPlane shapes = fw_normalized_blur (bands->shapes, region, window, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    detail.values[i] = fw_ramp (DETAILED, detail.values[i]) *
                       (1 - fw_ramp (SOFT, detail.values[i] / (shapes.values[i] + FAINTEST_SHAPE)));
  return detail;
}

void
fw_bands_add_soft_shapes (const FwView *view, const FwBands *bands, FwPlane defocus)
{
  const FwPlane detail = fw_view_plane (view, view->analysis->scratch);
  const FwPlane shapes = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    if (fw_bands_is_background (view, bands, i))
      {
        detail.values[i] = fw_square (fw_max (bands->detail.values[i] - GRAIN, 0));
        shapes.values[i] = fw_square (bands->shapes.values[i]);
      }
  fw_view_blur (view, detail, SHAPE_WINDOW);
  fw_view_blur (view, shapes, SHAPE_WINDOW);
  for (int i = 0; i < view->size; i++)
    {
      const float squared = (fabsf (detail.values[i]) + fw_square (SOFT.from * FAINTEST_SHAPE)) /
                            (fabsf (shapes.values[i]) + fw_square (FAINTEST_SHAPE));

      defocus.values[i] = fw_max (defocus.values[i], fw_ramp (SOFT, sqrtf (squared)));
    }
}
