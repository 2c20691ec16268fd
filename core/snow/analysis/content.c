/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/parallel.h"
#include "imgproc/source.h"
#include "snow/analysis/content.h"
#include "snow/analysis/trimmed.h"

enum
{
  PIECE_WIDTH = 4 * FW_TILE_WIDTH,
  /* A tile is told from a texture by a copy of this many rows. */
  BANDS = 16,
};

/* Alpha below this is not seen, and is often dirt left by an eraser. */
static const float FAINT = 0.02f;
/* A crate with rounded corners has no more of a surround than this share of its border. */
static const float SURROUND = 0.02f;
/* A ground tile's top differs from its foot by this much, in the square root of some channel. */
static const float TURF_CONTRAST = 0.14f;

/* Snow is as deep as part of the strokes' thickness, but on a solid object as part of its size. */
static const float DEPTH_OF_STROKE = 0.5f, DEPTH_OF_OBJECT = 0.052f, DEPTH_OF_TEXTURE = 1 / 120.0f;
static const float DEPTH_OF_PHOTO = 0.012f;
static const float LEAST_DEPTH = 1.5f;
/* A long object counts as no larger than this many times its shorter side. */
static const float LONGEST = 1.6f;

typedef enum
{
  TOP,
  BOTTOM,
  LEFT,
  RIGHT,
  SIDES,
} Side;

static float *
read_rect (const FwAnalysis *analysis, FwRect rect, FwKind kind, FwArena *scratch)
{
  float *rgba = fw_arena_reserve (scratch, 4 * fw_rect_area (rect), sizeof (float));

  fw_source_read (analysis->picture, rect, kind.wrap_x ? FW_EDGES_WRAP : FW_EDGES_TRANSPARENT,
                  kind.wrap_y ? FW_EDGES_WRAP : FW_EDGES_TRANSPARENT, analysis->kernels, scratch,
                  rgba);
  return rgba;
}

static int
count_clear (const FwAnalysis *analysis, FwRect line)
{
  const FwBlock *mark = analysis->scratch->last;
  const float   *rgba = read_rect (analysis, line, (FwKind) { 0 }, analysis->scratch);
  int            clear = 0;

  for (size_t i = 0; i < fw_rect_area (line); i++)
    clear += rgba[4 * i + 3] < FAINT;
  fw_arena_release (analysis->scratch, mark);
  return clear;
}

/* Grass on earth tiles only sideways: its top has one color, and its whole lower half another. */
static bool
is_ground_tile (const FwAnalysis *analysis)
{
  float rgba[4 * BANDS];

  fw_source_read_stretched (analysis->picture, 1, BANDS, (FwRect) { 0, 0, 1, BANDS },
                            analysis->kernels, analysis->scratch, rgba);
  for (int c = 0; c < 3; c++)
    {
      const float top = sqrtf (fw_max (0.5f * (rgba[c] + rgba[4 + c]), 0));
      bool        differs = true;

      for (int band = BANDS / 2; band < BANDS; band++)
        differs &= fabsf (sqrtf (fw_max (rgba[4 * band + c], 0)) - top) > TURF_CONTRAST;
      if (differs)
        return true;
    }
  return false;
}

static bool
may_be_trimmed_photo (const FwSnowParams *params)
{
  return params->trimmed_photos && ! params->tileable && ! params->pixel_art &&
         ! params->game_art && ! params->islands && ! params->cell_width && ! params->cell_height;
}

static FwSurface
choose_surface (const FwAnalysis *analysis, bool surrounded)
{
  const FwSurface asked = analysis->params->surface;

  if (asked == FW_SURFACE_NORMAL_MAP || asked == FW_SURFACE_HEIGHT_MAP)
    return analysis->map ? asked : FW_SURFACE_TEXTURE;
  if (asked != FW_SURFACE_AUTO)
    return asked;
  if (analysis->map)
    return FW_SURFACE_NORMAL_MAP;
  if (surrounded)
    return may_be_trimmed_photo (analysis->params) && fw_is_trimmed_photo (analysis) ?
               FW_SURFACE_PHOTO :
               FW_SURFACE_SHAPE;
  if (! analysis->params->tileable)
    return FW_SURFACE_PHOTO;
  return is_ground_tile (analysis) ? FW_SURFACE_SHAPE : FW_SURFACE_TEXTURE;
}

FwKind
fw_kind_of (const FwAnalysis *analysis)
{
  const int      width = analysis->picture->width, height = analysis->picture->height;
  const FwVector fall = fw_unit_vector (analysis->params->direction + 90);
  const FwRect   lines[SIDES] = { { 0, 0, width, 1 },
                                  { 0, height - 1, width, 1 },
                                  { 0, 0, 1, height },
                                  { width - 1, 0, 1, height } };
  int            clear[SIDES], all_clear = 0;
  bool           surrounded;
  FwKind kind = { .wrap_x = analysis->params->tileable, .wrap_y = analysis->params->tileable };

  for (int side = 0; side < SIDES; side++)
    all_clear += clear[side] = count_clear (analysis, lines[side]);
  surrounded = (float) all_clear >= SURROUND * 2 * (float) (width + height);
  kind.surface = choose_surface (analysis, surrounded);
  kind.cut_out = kind.surface == FW_SURFACE_SHAPE ||
                 (surrounded && kind.surface != FW_SURFACE_PHOTO);
  kind.is_trimmed = surrounded && kind.surface == FW_SURFACE_PHOTO &&
                    analysis->params->trimmed_photos;

  /* A platform tile has neighbors beside it, but open sky above. */
  if (kind.surface == FW_SURFACE_SHAPE && fabsf (fall.y) >= fabsf (fall.x))
    kind.wrap_y &= clear[TOP] && clear[BOTTOM];
  else if (kind.surface == FW_SURFACE_SHAPE)
    kind.wrap_x &= clear[LEFT] && clear[RIGHT];
  return kind;
}

typedef struct
{
  const FwAnalysis *analysis;
  FwKind            kind;
  FwContent        *bands;
} Survey;

/* Each pixel counts the steps to its left and upper neighbors, which @rgba includes. */
static void
measure_piece (const float *rgba, FwRect piece, FwContent *content)
{
  const int stride = 4 * (piece.width + 1);

  for (int y = 0; y < piece.height; y++)
    {
      const float *alpha = rgba + (y + 1) * stride + 4 + 3;
      int          first = -1, last = -1;
      float        area = 0, steps = 0;

      for (int x = 0; x < piece.width; x++, alpha += 4)
        {
          if (*alpha != alpha[-4] || *alpha != alpha[-stride])
            steps += fabsf (*alpha - alpha[-4]) + fabsf (*alpha - alpha[-stride]);
          if (*alpha < FAINT)
            continue;
          area += *alpha;
          content->opacity = fw_max (content->opacity, *alpha);
          first = first < 0 ? x : first;
          last = x;
        }
      content->area += area;
      content->perimeter += steps * FW_PI / 4; /* steps along the axes overstate a curve */
      if (first >= 0)
        content->box = fw_rect_union (content->box, (FwRect) { piece.x + first, piece.y + y,
                                                               last + 1 - first, 1 });
    }
}

static void
measure_band (const void *data, int index, FwArena *scratch)
{
  const Survey   *survey = data;
  const FwSource *picture = survey->analysis->picture;
  const FwRect    all = { 0, 0, picture->width + ! survey->kind.wrap_x,
                          picture->height + ! survey->kind.wrap_y };
  const FwRect    band =
      fw_rect_intersect (all, (FwRect) { 0, index * FW_TILE_HEIGHT, all.width, FW_TILE_HEIGHT });

  for (FwRect piece = { 0 }; fw_rect_next_part (band, PIECE_WIDTH, FW_TILE_HEIGHT, &piece);)
    {
      const FwRect window = { piece.x - 1, piece.y - 1, piece.width + 1, piece.height + 1 };

      measure_piece (read_rect (survey->analysis, window, survey->kind, scratch), piece,
                     &survey->bands[index]);
      fw_arena_release (scratch, NULL);
    }
}

FwContent
fw_content_measure (const FwAnalysis *analysis, FwKind kind)
{
  const FwRect frame = { 0, 0, analysis->picture->width, analysis->picture->height };
  const int    count = frame.height / FW_TILE_HEIGHT + 1;
  const Survey survey = { analysis, kind, fw_arena_new (analysis->scratch, FwContent, count) };
  FwContent    content = { 0 };

  if (! kind.cut_out)
    return (FwContent) { .box = frame, .opacity = 1 };
  if (analysis->params->anchored && ! kind.is_trimmed)
    return (FwContent) { frame, 1, (double) fw_rect_area (frame),
                         2.0 * (frame.width + frame.height) };

  fw_parallel_for (analysis->host, count, measure_band, &survey, analysis->scratch);
  for (int i = 0; i < count; i++)
    {
      content.box = fw_rect_union (content.box, survey.bands[i].box);
      content.opacity = fw_max (content.opacity, survey.bands[i].opacity);
      content.area += survey.bands[i].area;
      content.perimeter += survey.bands[i].perimeter;
    }
  if (kind.wrap_x && content.area > 0)
    content.box = (FwRect) { 0, content.box.y, frame.width, content.box.height };
  if (kind.wrap_y && content.area > 0)
    content.box = (FwRect) { content.box.x, 0, content.box.width, frame.height };
  return content;
}

/* Between the shorter side and the mean, so that a long, low platform is not treated as a pebble.
 */
static float
size_of (int width, int height)
{
  return fw_min (sqrtf ((float) width * (float) height), LONGEST * (float) fw_imin (width, height));
}

float
fw_natural_depth_limit (int width, int height)
{
  return LEAST_DEPTH + DEPTH_OF_OBJECT * size_of (width, height);
}

float
fw_natural_depth (const FwContent *cells, int count, FwKind kind)
{
  double area = 0, perimeter = 0;
  float  size = 0, depth;

  for (int i = 0; i < count; i++)
    {
      area += cells[i].area;
      perimeter += cells[i].perimeter;
      size = fw_max (size, size_of (cells[i].box.width, cells[i].box.height));
    }
  if (kind.surface == FW_SURFACE_PHOTO)
    return DEPTH_OF_PHOTO * (float) fw_imin (cells->box.width, cells->box.height);
  depth = kind.cut_out ? fw_min (DEPTH_OF_STROKE * (float) (2 * area / fmax (perimeter, 1e-3)),
                                 DEPTH_OF_OBJECT * size) :
                         DEPTH_OF_TEXTURE * size;
  /* Rounded, so that the order of the sums cannot show in the picture. */
  return LEAST_DEPTH + floorf (8 * depth) / 8;
}
