/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/sources/guide/bands.h"

/* Shapes are what a blur of a few cells takes away. They are soft where, over a wider window, the
 * detail is this part of them. Fainter detail is grain, and fainter shapes tell nothing. */
static const float  SHAPE_SIZE = 3, SHAPE_WINDOW = 16, GRAIN = 0.004f, FAINTEST_SHAPE = 0.002f;
static const FwRamp SOFT = { 0.27f, 0.19f };
/* The outlines of a figure and of a print's frame do not count. */
static const float  FIGURE_MARGIN = 3;
static const FwRamp BY_A_FIGURE = { 0, 0.02f };
static const int    FRAME = 7;
/* The detail of a CRISP edge beyond the part of its shape that is LEFT_BY_A_BLUR, and that of a
 * DETAILED region on average. */
static const float  LEFT_BY_A_BLUR = 0.33f;
static const FwRamp CRISP = { 0.02f, 0.04f }, DETAILED = { 0.008f, 0.014f };

FwBands
fw_bands_split (const FwView *view, FwPlane figures)
{
  const FwBands bands = { fw_plane_softened (view->luma, view->analysis->scratch),
                          fw_view_blurred (view, view->luma, SHAPE_SIZE),
                          fw_view_blurred (view, figures, FIGURE_MARGIN) };

  for (int i = 0; i < view->size; i++)
    {
      const float soft = bands.detail.values[i];

      bands.detail.values[i] = fabsf (soft - view->luma.values[i]) / (soft + FW_CONTRAST_FLARE);
      bands.shapes.values[i] = fabsf (soft - bands.shapes.values[i]) / (soft + FW_CONTRAST_FLARE);
      bands.by_a_figure.values[i] = fw_ramp (BY_A_FIGURE, bands.by_a_figure.values[i]);
    }
  return bands;
}

bool
fw_bands_is_background (const FwView *view, const FwBands *bands, int cell)
{
  const int x = cell % view->width, y = cell / view->width;

  return bands->by_a_figure.values[cell] < 1 && fw_imin (x, view->width - 1 - x) >= FRAME &&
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
