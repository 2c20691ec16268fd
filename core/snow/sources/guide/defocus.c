/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/histogram.h"
#include "snow/sources/guide/defocus.h"
#include "snow/sources/guide/shares.h"

/* In focus, leaves, grass and rock have more detail than this, on average over so many cells. */
static const FwRamp SMOOTH = { 0.008f, 0.004f };
static const float  WINDOW = 28;
/* Paving and sand may have less. So there must be a figure that takes this part of the picture. */
static const FwRamp SUBJECT = { 0.015f, 0.035f };
/* Land within about this many cells of another kind has that one's edge in it. */
static const float  MARGIN = 2;
static const FwRamp INLAND = { 0.85f, 0.98f };
/* With less land than this in the window, there is nothing to measure. */
static const FwRamp NEAR_LAND = { 0.003f, 0.02f };
/* The distance in color from the land nearby, within which a thing is more of the same. */
static const FwRamp ALIKE = { 0.16f, 0.1f };

/* This share of the figures is above their heads, and as much below their feet. Those are IN_VIEW
 * by their row, and the ground is AT_THE_FEET up to a part of the figures' height above them. */
static const float  EXTREMITY = 0.02f;
static const FwRamp FEET_IN_VIEW = { 0.97f, 0.93f }, AT_THE_FEET = { 0.5f, 0.15f };
/* Paving begins at this share, and has a BLURRED_END by the defocus there, unless what stands there
 * is DETAILED. */
static const float  PAVED = 0.2f;
static const FwRamp BLURRED_END = { 0.3f, 0.7f }, DETAILED = { 0.008f, 0.014f };

/* Shapes are what a blur of a few cells takes away. They are soft where, over a wider window, the
 * detail is this part of them. Fainter detail is grain, and fainter shapes tell nothing. */
static const float  SHAPE_SIZE = 3, SHAPE_WINDOW = 16, GRAIN = 0.004f, FAINTEST_SHAPE = 0.002f;
static const FwRamp SOFT = { 0.27f, 0.19f };
/* The outlines of a figure and of a print's frame do not count. */
static const float  FIGURE_MARGIN = 3;
static const FwRamp BY_A_FIGURE = { 0, 0.02f };
static const int    FRAME = 7;
/* The detail of a crisp edge, and the share of such cells near one. */
static const FwRamp CRISP = { 0.02f, 0.04f }, BY_A_CRISP_EDGE = { 0.002f, 0.012f };
/* A smaller part of the picture is more often plain paving, unless it lies behind a figure. */
static const float SMALLEST = 0.2f, SMALLEST_BEHIND = 0.03f;
/* In cells. The mattes take back more than half of it. */
static const float BLUR = 8;

/* What a slight blur takes from each cell and what a wider one then does, as parts of its
 * brightness. */
typedef struct
{
  FwPlane detail, shapes;
  FwPlane by_a_figure; /* from 0 to 1 */
} Bands;

static Bands
split_bands (const FwView *view, FwPlane figures)
{
  const Bands bands = { fw_plane_softened (view->luma, view->analysis->scratch),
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

static bool
is_background (const FwView *view, const Bands *bands, int cell)
{
  const int x = cell % view->width, y = cell / view->width;

  return bands->by_a_figure.values[cell] < 1 && fw_imin (x, view->width - 1 - x) >= FRAME &&
         fw_imin (y, view->height - 1 - y) >= FRAME;
}

static void
absorb_guesses (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane defocus,
                FwPlane detail, FwPlane inland)
{
  static const FwGuidePlane guesses[] = { FW_GUIDE_WALL, FW_GUIDE_ROOF, FW_GUIDE_WATER };
  const FwPlane             distance = fw_view_color_distance (view, inland, WINDOW);
  const FwPlane             around = fw_view_blurred (view, detail, MARGIN / 2);

  for (int i = 0; i < view->size; i++)
    {
      const float share = defocus.values[i] * view->green.values[i] *
                          fw_ramp (SMOOTH, around.values[i] / 2) *
                          fw_ramp (ALIKE, distance.values[i]);

      for (int k = 0; k < FW_LENGTH (guesses); k++)
        fw_guide_give (kinds[guesses[k]], kinds[FW_GUIDE_FOLIAGE], i, share);
    }
}

/* The share of ground that is no grass, and of the figures that may stand on it. */
static float
paving_at (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], int cell)
{
  return kinds[FW_GUIDE_GROUND].values[cell] * (1 - view->green.values[cell]) +
         kinds[FW_GUIDE_FIGURE].values[cell];
}

/* Smooth paving is in focus where the figures stand on it. */
static void
spare_footing (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane smooth)
{
  const float head = fw_view_row_of (view, kinds[FW_GUIDE_FIGURE], EXTREMITY),
              feet = fw_view_row_of (view, kinds[FW_GUIDE_FIGURE], 1 - EXTREMITY);
  const float in_view = fw_ramp (FEET_IN_VIEW, feet), per_height = 1 / fw_max (feet - head, 0.01f);

  for (int i = 0; i < view->size; i++)
    smooth.values[i] *= 1 - in_view * paving_at (view, kinds, i) *
                                fw_ramp (AT_THE_FEET, (feet - fw_view_down (view, i)) * per_height);
}

/* Land that has lost its texture, behind a figure. */
static FwPlane
find_smooth_land (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane detail,
                  float subject)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane inland = fw_view_plane (view, scratch);

  if (subject == 0)
    return inland;
  for (int i = 0; i < view->size; i++)
    inland.values[i] = kinds[FW_GUIDE_GROUND].values[i] + kinds[FW_GUIDE_FOLIAGE].values[i] +
                       kinds[FW_GUIDE_ROCK].values[i];
  fw_view_blur (view, inland, MARGIN);
  for (int i = 0; i < view->size; i++)
    inland.values[i] = fw_ramp (INLAND, inland.values[i]);

  const FwPlane smooth = fw_normalized_blur (detail, inland, WINDOW, view->kernels, scratch);
  const FwPlane near = fw_view_blurred (view, inland, WINDOW);

  for (int i = 0; i < view->size; i++)
    smooth.values[i] = subject * fw_ramp (SMOOTH, smooth.values[i]) *
                       fw_ramp (NEAR_LAND, near.values[i]);
  absorb_guesses (view, kinds, smooth, detail, inland);
  spare_footing (view, kinds, smooth);
  return smooth;
}

/* Raises @defocus where anything but a figure has shapes with no crisp edge. */
static void
add_soft_shapes (const FwView *view, const Bands *bands, FwPlane defocus)
{
  const FwPlane detail = fw_view_plane (view, view->analysis->scratch);
  const FwPlane shapes = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    if (is_background (view, bands, i))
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

/* Blur grows with distance, so paving is no more out of focus than what stands at its far end. */
static void
limit_paving (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], const Bands *bands,
              FwPlane defocus)
{
  const FwPlane behind = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    behind.values[i] = (paving_at (view, kinds, i) <= PAVED) * (1 - bands->by_a_figure.values[i]);

  const FwPlane limit = fw_normalized_blur (bands->detail, behind, BLUR, view->kernels,
                                            view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    limit.values[i] = defocus.values[i] * (1 - fw_ramp (DETAILED, limit.values[i]));
  for (int i = view->width; i < view->size; i++)
    if (paving_at (view, kinds, i) > PAVED)
      limit.values[i] = limit.values[i - view->width];
  fw_view_blur (view, limit, SHAPE_WINDOW);
  for (int i = 0; i < view->size; i++)
    defocus.values[i] -= paving_at (view, kinds, i) *
                         fw_max (defocus.values[i] - fw_ramp (BLURRED_END, limit.values[i]), 0);
}

/* A branch or a bench in focus keeps its outline before a blur, and so does what may be a figure's
 * hat. Takes the first from @defocus, and gives how far the outlines of the kinds may blur. */
static FwPlane
spare_crisp_things (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], const Bands *bands,
                    FwPlane defocus)
{
  const FwPlane crisp = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    if (is_background (view, bands, i))
      crisp.values[i] = (1 - kinds[FW_GUIDE_GROUND].values[i]) *
                        fw_ramp (CRISP,
                                 bands->detail.values[i] - SOFT.to * bands->shapes.values[i]);
  fw_view_blur (view, crisp, BLUR);
  for (int i = 0; i < view->size; i++)
    {
      const float built = kinds[FW_GUIDE_WALL].values[i] + kinds[FW_GUIDE_ROOF].values[i];
      const float spared = fw_ramp (BY_A_CRISP_EDGE, crisp.values[i]);

      crisp.values[i] = defocus.values[i] * (1 - spared) *
                        (1 - built * bands->by_a_figure.values[i]);
      defocus.values[i] *= 1 - spared * built;
    }
  return crisp;
}

/* No outline is crisp there but a figure's, and a top has no lip. */
static void
blur_kinds (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], FwPlane defocus)
{
  FwArena      *scratch = view->analysis->scratch;
  const FwPlane behind = fw_view_plane (view, scratch);

  for (int i = 0; i < view->size; i++)
    {
      fw_guide_give (kinds[FW_GUIDE_ROOF], kinds[FW_GUIDE_GROUND], i, defocus.values[i]);
      behind.values[i] = 1 - kinds[FW_GUIDE_FIGURE].values[i];
    }

  const FwPlane total = fw_view_blurred (view, behind, BLUR);

  for (int kind = 0; kind < FW_GUIDE_KINDS; kind++)
    if (kind != FW_GUIDE_FIGURE)
      {
        const FwPlane soft = fw_view_blurred (view, kinds[kind], BLUR);

        for (int i = 0; i < view->size; i++)
          kinds[kind].values[i] =
              fw_mix (kinds[kind].values[i],
                      fw_saturate (behind.values[i] * soft.values[i] / (total.values[i] + 1e-6f)),
                      defocus.values[i]);
      }
}

FwPlane
fw_guide_find_defocus (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  const float   subject = fw_ramp (SUBJECT, fw_plane_mean (kinds[FW_GUIDE_FIGURE]));
  const Bands   bands = split_bands (view, kinds[FW_GUIDE_FIGURE]);
  const FwPlane defocus = find_smooth_land (view, kinds, bands.detail, subject);
  float         area = 0;

  add_soft_shapes (view, &bands, defocus);
  limit_paving (view, kinds, &bands, defocus);
  for (int i = 0; i < view->size; i++)
    area += defocus.values[i] *
            (1 - kinds[FW_GUIDE_SKY].values[i] - kinds[FW_GUIDE_WATER].values[i] -
             kinds[FW_GUIDE_FIGURE].values[i]);
  if (area < fw_mix (SMALLEST, SMALLEST_BEHIND, subject) * (float) view->size)
    return (FwPlane) { 0 };
  blur_kinds (view, kinds, spare_crisp_things (view, kinds, &bands, defocus));
  return defocus;
}
