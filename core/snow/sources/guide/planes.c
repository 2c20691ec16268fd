/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/specks.h"
#include "snow/sources/guide/planes.h"
#include "snow/sources/guide/shelter.h"
#include "snow/sources/guide/skirts.h"
#include "snow/sources/guide/stamps.h"
#include "snow/sources/guide/thin.h"
#include "snow/sources/guide/tops.h"

/* Kinds are pooled within the photo's edges over this many of the guide's own cells. */
static const float POOL = 1.5f;
/* Where there is no contrast, as in a blurred background, an outline would have nothing to follow.
 * So cells are tied this many times as firmly there. */
static const float  FEATURELESS_TIE = 60;
static const FwRamp FEATURELESS = { 0.03f, 0.012f };
/* A doubt is settled for the kind whose error shows least: a buried leg is far worse than a bare
 * patch of lawn, and that is worse than a frozen shore. */
static const float BENEFIT_OF_DOUBT[FW_GUIDE_KINDS] = {
  [FW_GUIDE_SKY] = 1,      [FW_GUIDE_GROUND] = 1,      [FW_GUIDE_ROOF] = 1,
  [FW_GUIDE_WALL] = 1,     [FW_GUIDE_FOLIAGE] = 1.05f, [FW_GUIDE_ROCK] = 1,
  [FW_GUIDE_WATER] = 0.7f, [FW_GUIDE_FIGURE] = 1.3f,
};
/* A smaller patch of a kind, as a part of the picture, is more often a mistake than not, and would
 * show as a blob of snow or a hole in it. The next likeliest kind takes its place. Only cells with
 * some share count: a small one for a roof, which is often thin. A model is certain of real water.
 */
static const struct
{
  float  size;
  FwRamp share;
} SMALLEST[FW_GUIDE_KINDS] = {
  [FW_GUIDE_GROUND] = { 2e-4f, { 0.65f, 0.9f } },
  [FW_GUIDE_ROOF] = { 6e-4f, { 0.2f, 0.7f } },
  [FW_GUIDE_ROCK] = { 1.5e-4f, { 0.65f, 0.9f } },
  [FW_GUIDE_WATER] = { 4e-4f, { 0.92f, 0.98f } },
};
/* The share that holds a patch together. Ground is tried at the second one first, so that a
 * doubtful patch cannot hang on to a lawn by a faint bridge. */
static const float JOINS = 0.3f, GROUND_JOINS = 0.48f;
/* Ground that reaches no more rows than this into the picture is the frame of a print. */
static const int FRAME = 6;
/* Ground is IN_COMPANY by its share over ABOUT cells. Where it is not, it must be CERTAIN. */
static const FwRamp IN_COMPANY = { 0.07f, 0.12f }, CERTAIN = { 0.9f, 0.98f };
static const float  ABOUT = 40;
/* Litter is an island in the ground, of cells with this share of other kinds, that is smaller than
 * this part of the picture. Cells of a figure or a post count so many times more. */
static const float IN_AN_ISLAND = 0.05f, LITTER = 2e-3f, FIGURE_WORTH = 100, POST_WORTH = 8;
/* On a roof it may be larger, but a cell with so little share of roof counts many times more. */
static const float  PATCH = 5e-3f, DORMER_WORTH = 30;
static const FwRamp NO_ROOF = { 0.25f, 0.08f };
/* The sky taints the distance of what has this share of it within some cells. */
static const float  SKY_BLUR = 6;
static const FwRamp CLEAR_OF_SKY = { 0.15f, 0.03f };
/* Stand in for a guide that has none: how far each kind faces up, and how far off it is. */
static const float USUAL_UP[FW_GUIDE_KINDS] = { [FW_GUIDE_GROUND] = 1,
                                                [FW_GUIDE_ROOF] = 0.85f,
                                                [FW_GUIDE_FOLIAGE] = 0.55f,
                                                [FW_GUIDE_ROCK] = 0.55f,
                                                [FW_GUIDE_WATER] = 1 };
static const float USUAL_DISTANCE = 0.42f;

static float
sum_of_kinds (const FwGuide *guide, int cell)
{
  int sum = 0;

  for (int kind = 0; kind < FW_GUIDE_KINDS; kind++)
    sum += guide->planes[kind] ? guide->planes[kind][cell] : 0;
  return (float) fw_imax (sum, 1);
}

FwPlane
fw_guide_plane_read (const FwView *view, int which, FwRamp range, float missing)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwGuide *guide = view->analysis->guide;
  const uint8_t *bytes = guide->planes[which];
  FwPlane        plane = fw_plane_new ((FwPlane) { .width = guide->width, .height = guide->height },
                                       scratch);

  for (int i = 0; i < fw_plane_size (plane); i++)
    plane.values[i] =
        bytes ?
            fw_mix (range.from, range.to,
                    (float) bytes[i] / (which < FW_GUIDE_KINDS ? sum_of_kinds (guide, i) : 255)) :
            missing;
  while (plane.width >= 2 * view->width && plane.height >= 2 * view->height)
    plane = fw_plane_downsampled (plane, scratch);
  return fw_plane_upsampled (plane, view->luma, view->kernels, scratch);
}

/* Makes the shares sum to 1. A place of no kind at all is a wall. */
static void
normalize (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  const FwPlane total = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    kinds[FW_GUIDE_WALL].values[i] += 1e-9f;
  for (int kind = 0; kind < FW_GUIDE_KINDS; kind++)
    view->kernels->add_scaled (total.values, kinds[kind].values, 1, view->size);
  for (int kind = 0; kind < FW_GUIDE_KINDS; kind++)
    for (int i = 0; i < view->size; i++)
      kinds[kind].values[i] = kinds[kind].values[i] > 1e-3f * total.values[i] ?
                                  kinds[kind].values[i] / total.values[i] :
                                  0;
}

typedef struct
{
  const FwPlane *kinds;
  FwAffinities   ties;
  float          reach;
} Pooling;

static void
pool_kind (const FwView *view, void *data, int kind)
{
  const Pooling *pooling = data;

  fw_smooth_edge_aware (pooling->kinds[kind], &pooling->ties, pooling->reach,
                        view->analysis->scratch);
}

static void
pool (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], float reach)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  contrast = fw_plane_softened (view->edge, scratch);
  Pooling        pooling = { kinds,
                             { fw_plane_copy (view->affinities.across, scratch),
                               fw_plane_copy (view->affinities.down, scratch), view->kernels },
                             reach };

  for (int i = 0; i < view->size; i++)
    {
      const float firmness = fw_mix (1, FEATURELESS_TIE,
                                     fw_square (fw_ramp (FEATURELESS, contrast.values[i])));

      pooling.ties.across.values[i] *= firmness;
      pooling.ties.down.values[i] *= firmness;
    }
  fw_view_run_together (view, FW_GUIDE_KINDS, pool_kind, &pooling);
  fw_arena_release (scratch, mark);
}

/* Whichever of a thing's top and side is likelier stands for both, or the ground would win wherever
 * they divide a low thing between them. */
static void
unite_faces (const FwView *view, FwPlane roof, FwPlane wall)
{
  for (int i = 0; i < view->size; i++)
    {
      const float gain = (roof.values[i] + wall.values[i]) /
                         (fw_max (roof.values[i], wall.values[i]) + 1e-9f);

      roof.values[i] *= gain;
      wall.values[i] *= gain;
    }
}

/* The ground buries a place, so it must outweigh all that may stand there, not just each kind. */
static void
doubt_ground (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS])
{
  for (int i = 0; i < view->size; i++)
    {
      const float wall = kinds[FW_GUIDE_WALL].values[i], figure = kinds[FW_GUIDE_FIGURE].values[i],
                  foliage = kinds[FW_GUIDE_FOLIAGE].values[i];
      const float standing = wall + figure + foliage;

      if (kinds[FW_GUIDE_GROUND].values[i] < standing)
        kinds[FW_GUIDE_GROUND].values[i] *= fw_max (fw_max (wall, figure), foliage) / standing;
    }
}

/* Pooling has thinned the ground between two bars, so the guide's own @ground vouches for that. A
 * patch with no other ground about would be a blob of snow on a wall, and has to be certain. */
static void
vouch_for_ground (const FwView *view, FwPlane ground, FwPlane sure)
{
  const FwPlane about = fw_view_blurred (view, ground, ABOUT);
  const int     framed = view->size - fw_imin (FRAME, view->height / 16) * view->width;

  for (int i = 0; i < view->size; i++)
    {
      const float in_company = fw_max (sure.values[i],
                                       fw_ramp (SMALLEST[FW_GUIDE_GROUND].share, ground.values[i]));
      const float alone = fw_ramp (CERTAIN, ground.values[i]);

      sure.values[i] = i < framed ?
                           fw_mix (alone, in_company, fw_ramp (IN_COMPANY, about.values[i])) :
                           0;
    }
}

/* Raising the shares to a high power lets the likeliest kind win, with a soft edge. */
static void
sharpen_kind (const FwView *view, void *data, int kind)
{
  FwArena             *scratch = view->analysis->scratch;
  const FwGuidePlanes *planes = data;
  const FwPlane        shares = planes->kinds[kind];
  const float          cells = SMALLEST[kind].size * (float) view->size;

  if (cells > 0)
    {
      const FwBlock *mark = scratch->last;
      const FwPlane  sure = fw_plane_reserve (shares, scratch);

      for (int i = 0; i < view->size; i++)
        sure.values[i] = fw_ramp (SMALLEST[kind].share, shares.values[i]);
      if (kind == FW_GUIDE_GROUND)
        {
          vouch_for_ground (view, planes->told.ground, sure);
          fw_plane_drop_specks (shares, GROUND_JOINS, sure, cells, scratch);
        }
      fw_plane_drop_specks (shares, JOINS, sure, cells, scratch);
      fw_arena_release (scratch, mark);
    }
  for (int i = 0; i < view->size; i++)
    shares.values[i] =
        fw_square (fw_square (fw_square (2 * BENEFIT_OF_DOUBT[kind] *
                                         fw_max (shares.values[i],
                                                 kind == FW_GUIDE_WALL ? 0.1f : 0))));
}

/* Gives @kind its islands whose cells are together @worth less than @least of the picture. */
static void
fill_islands (const FwView *view, const FwPlane kinds[FW_GUIDE_KINDS], int kind, FwPlane worth,
              float least)
{
  const FwPlane others = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    others.values[i] = 1 - kinds[kind].values[i];
  fw_plane_drop_specks (others, IN_AN_ISLAND, worth, least * (float) view->size,
                        view->analysis->scratch);
  for (int k = 0; k < FW_GUIDE_KINDS; k++)
    for (int i = 0; i < view->size; i++)
      if (others.values[i] == 0)
        kinds[k].values[i] = k == kind;
}

/* A stone or a tuft in open ground would be a dark smudge in the snow. So would a doubtful patch of
 * a roof, such as lettering or a reflection. A dormer is not doubtful. */
static void
bury_litter (const FwView *view, const FwGuidePlanes *planes)
{
  const FwPlane *kinds = planes->kinds;
  const FwPlane  worth = fw_view_plane (view, view->analysis->scratch);

  for (int i = 0; i < view->size; i++)
    worth.values[i] = (1 - kinds[FW_GUIDE_GROUND].values[i] + POST_WORTH * view->posts.values[i]) *
                          (1 - planes->stamps.values[i]) +
                      FIGURE_WORTH * kinds[FW_GUIDE_FIGURE].values[i];
  fill_islands (view, kinds, FW_GUIDE_GROUND, worth, LITTER);
  for (int i = 0; i < view->size; i++)
    worth.values[i] = 1 - kinds[FW_GUIDE_ROOF].values[i] +
                      FIGURE_WORTH * kinds[FW_GUIDE_FIGURE].values[i] +
                      DORMER_WORTH * fw_ramp (NO_ROOF, planes->told.roof.values[i]);
  fill_islands (view, kinds, FW_GUIDE_ROOF, worth, PATCH);
}

/* A guide's distance blurs into the sky's, which would put every roof's edge far off. */
static void
settle_distance (const FwView *view, FwPlane sky, FwPlane distance, float reach)
{
  FwArena       *scratch = view->analysis->scratch;
  const FwBlock *mark = scratch->last;
  const FwPlane  inner = fw_view_blurred (view, sky, SKY_BLUR);

  for (int i = 0; i < view->size; i++)
    inner.values[i] = fw_ramp (CLEAR_OF_SKY, inner.values[i]);

  const FwPlane land = fw_normalized_blur (distance, inner, SKY_BLUR / 2, view->kernels, scratch);

  for (int i = 0; i < view->size; i++)
    distance.values[i] = fw_mix (fw_min (land.values[i], distance.values[i]), distance.values[i],
                                 inner.values[i]);
  fw_smooth_edge_aware (distance, &view->affinities, 2 * reach, scratch);
  for (int i = 0; i < view->size; i++)
    distance.values[i] = fw_mix (distance.values[i], 1, sky.values[i]);
  fw_arena_release (scratch, mark);
}

FwGuidePlanes
fw_guide_planes_read (const FwView *view)
{
  const FwGuide *guide = view->analysis->guide;
  const FwRamp   share = { 0, 1 }, component = { -1, 1 };
  const float    reach = POOL * fw_max ((float) view->width / (float) guide->width, 1);
  FwGuidePlanes  planes = {
     .normal = { fw_guide_plane_read (view, FW_GUIDE_NORMAL_X, component, 0),
                 fw_guide_plane_read (view, FW_GUIDE_NORMAL_Y, component, 0) },
     .distance = fw_guide_plane_read (view, FW_GUIDE_DISTANCE, share, USUAL_DISTANCE),
  };

  for (int kind = 0; kind < FW_GUIDE_KINDS; kind++)
    planes.kinds[kind] = fw_guide_plane_read (view, kind, share, 0);
  normalize (view, planes.kinds);
  planes.told.ground = fw_plane_copy (planes.kinds[FW_GUIDE_GROUND], view->analysis->scratch);
  planes.told.roof = fw_plane_copy (planes.kinds[FW_GUIDE_ROOF], view->analysis->scratch);
  planes.told.foliage = fw_plane_copy (planes.kinds[FW_GUIDE_FOLIAGE], view->analysis->scratch);
  planes.told.rock = fw_plane_copy (planes.kinds[FW_GUIDE_ROCK], view->analysis->scratch);
  planes.told.standing = fw_plane_copy (planes.kinds[FW_GUIDE_WALL], view->analysis->scratch);
  view->kernels->add_scaled (planes.told.standing.values, planes.kinds[FW_GUIDE_FIGURE].values, 1,
                             view->size);

  const FwPlane light = fw_guide_find_ground_light (view, planes.told.ground);

  planes.skirts = fw_guide_find_skirts (view, planes.kinds, light);
  planes.stamps = fw_guide_find_stamps (view, planes.kinds);

  const FwBlock    *mark = view->analysis->scratch->last;
  const FwThinParts thin = fw_thin_parts_find (view, planes.kinds);
  const FwPlane     sides = fw_guide_find_sides (view, planes.kinds);

  fw_guide_spare_clothes (view, planes.kinds);
  fw_guide_level_decks (view, planes.kinds);
  fw_guide_shelter_ground (view, planes.kinds, light);
  fw_guide_keep_sides (view, planes.kinds, planes.skirts);
  pool (view, planes.kinds, reach);
  fw_thin_parts_keep (view, thin, planes.kinds);
  fw_guide_keep_sides (view, planes.kinds, sides);
  doubt_ground (view, planes.kinds);
  unite_faces (view, planes.kinds[FW_GUIDE_ROOF], planes.kinds[FW_GUIDE_WALL]);
  fw_view_run_together (view, FW_GUIDE_KINDS, sharpen_kind, &planes);
  normalize (view, planes.kinds);
  bury_litter (view, &planes);
  settle_distance (view, planes.kinds[FW_GUIDE_SKY], planes.distance, reach);
  for (int kind = 0; kind < FW_GUIDE_KINDS && ! guide->planes[FW_GUIDE_NORMAL_Y]; kind++)
    view->kernels->add_scaled (planes.normal[1].values, planes.kinds[kind].values, USUAL_UP[kind],
                               view->size);
  fw_arena_release (view->analysis->scratch, mark);
  return planes;
}
