/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "imgproc/source.h"
#include "snow/analysis/trimmed.h"

enum
{
  ROWS = 128, /* are read, evenly spread */
  BLOCKS = 4, /* each way, for the picture's coarse tones */
  /* Few sprites are rectangles that stand askew, or have a camera's proportions and grain. */
  LARGEST_SPRITE = 512,
  LARGEST_LOOKALIKE = 256,
  TURNS = 30, /* of half a degree each way, in the search for the photo's frame */
};

static const float SOLID = 0.98f;
/* A photo fills this much of its frame, even when its corners were clipped in straightening. */
static const float FILL = 0.94f;
/* Without its sky, it still has its full width between these parts of its height. */
static const FwRamp GROUND = { 0.7f, 0.88f };
/* If that is less than the layer's, it is this many times its height, as few cut-out objects are.
 */
static const float LANDSCAPE = 1.3f;
/* In a drawing, more than this share of the pixels is just like the one before. */
static const float FLAT = 0.45f;
/* With a camera's grain, fewer than this share are. Its frame is one of these, to within this. */
static const float GRAINY = 0.2f, PROPORTIONS[] = { 4 / 3.0f, 3 / 2.0f, 16 / 9.0f }, NEARLY = 0.03f;
/* A scene's coarse tones vary by this much, in square roots, and those of a textured sign less. */
static const float SCENE_CONTRAST = 0.05f;
/* Clear space above that is deeper than this part of the height was sky, of this color. */
static const float CUT_SKY = 0.06f, OVERCAST[] = { 0.7f, 0.76f, 0.86f };

typedef struct
{
  float y;
  int   first, last, solid, flat;
  float tones[2][BLOCKS]; /* red and green: the means of equal shares of the solid pixels */
} Row;

static Row
read_row (const FwAnalysis *analysis, int y)
{
  const int      width = analysis->picture->width;
  const FwBlock *mark = analysis->scratch->last;
  float         *rgba = fw_arena_new (analysis->scratch, float, 4 * width);
  Row            row = { (float) y, .first = width };

  fw_source_read (analysis->picture, (FwRect) { 0, y, width, 1 }, FW_EDGES_TRANSPARENT,
                  FW_EDGES_TRANSPARENT, analysis->kernels, analysis->scratch, rgba);
  for (int x = 0; x < width; x++)
    if (rgba[4 * x + 3] > SOLID)
      {
        const float *at = rgba + 4 * x;

        row.flat += x > 0 && at[0] == at[-4] && at[1] == at[-3] && at[2] == at[-2];
        row.first = fw_imin (row.first, x);
        row.last = x;
        row.solid++;
      }
  for (int x = row.first, seen = 0; seen < row.solid; x++)
    if (rgba[4 * x + 3] > SOLID)
      {
        for (int c = 0; c < 2; c++)
          row.tones[c][seen * BLOCKS / row.solid] += sqrtf (fw_max (rgba[4 * x + c], 0)) * BLOCKS /
                                                     (float) row.solid;
        seen++;
      }
  fw_arena_release (analysis->scratch, mark);
  return row;
}

/* The size of the box round the rows' ends that is turned by @angle. */
static FwVector
measure_frame (const Row *rows, int count, float angle)
{
  const FwVector along = fw_unit_vector (angle);
  FwVector       low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  for (int i = 0; i < 2 * count; i++)
    {
      const float    x = (float) (i % 2 ? rows[i / 2].last : rows[i / 2].first), y = rows[i / 2].y;
      const FwVector turned = { along.x * x + along.y * y, along.x * y - along.y * x };

      low = (FwVector) { fw_min (low.x, turned.x), fw_min (low.y, turned.y) };
      high = (FwVector) { fw_max (high.x, turned.x), fw_max (high.y, turned.y) };
    }
  return (FwVector) { high.x - low.x, high.y - low.y };
}

static bool
is_camera_frame (FwVector size)
{
  bool is_one = false;

  for (int i = 0; i < FW_LENGTH (PROPORTIONS); i++)
    is_one |= fabsf (fw_max (size.x, size.y) - PROPORTIONS[i] * fw_min (size.x, size.y)) <
              NEARLY * fw_max (size.x, size.y);
  return is_one;
}

static bool
is_larger_than_a_sprite (FwVector size, bool is_grainy, bool is_askew)
{
  return fw_max (size.x, size.y) >
         (is_askew || (is_grainy && is_camera_frame (size)) ? LARGEST_LOOKALIKE : LARGEST_SPRITE);
}

static bool
is_rectangle (const Row *rows, int count, float area, bool is_grainy)
{
  FwVector tightest = measure_frame (rows, count, 0);
  bool     is_askew = false;

  for (int turn = -TURNS; turn <= TURNS; turn++)
    {
      const FwVector frame = measure_frame (rows, count, 0.5f * (float) turn);

      if (frame.x * frame.y < tightest.x * tightest.y)
        {
          tightest = frame;
          is_askew = true;
        }
    }
  return area >= FILL * tightest.x * tightest.y &&
         is_larger_than_a_sprite (tightest, is_grainy, is_askew);
}

static bool
is_ground (const Row *rows, int count, FwVector layer, bool is_grainy)
{
  int widest = 0;

  for (int i = 0; i < count; i++)
    widest = fw_imax (widest, rows[i].solid);
  for (int i = (int) (GROUND.from * (float) count); (float) i < GROUND.to * (float) count; i++)
    if ((float) rows[i].solid < SOLID * (float) widest)
      return false;
  if ((float) widest >= SOLID * layer.x)
    return is_larger_than_a_sprite (layer, is_grainy, false);
  return widest > LARGEST_SPRITE && (float) widest > LANDSCAPE * (rows[count - 1].y - rows[0].y);
}

static float
measure_contrast (const Row *rows, int count, int channel)
{
  float tones[BLOCKS * BLOCKS] = { 0 }, weights[BLOCKS] = { 0 }, sum = 0, squares = 0;

  for (int i = 0; i < count; i++)
    {
      weights[i * BLOCKS / count]++;
      for (int x = 0; x < BLOCKS; x++)
        tones[i * BLOCKS / count * BLOCKS + x] += rows[i].tones[channel][x];
    }
  for (int i = 0; i < BLOCKS * BLOCKS; i++)
    {
      const float tone = tones[i] / weights[i / BLOCKS];

      sum += tone / (BLOCKS * BLOCKS);
      squares += tone * tone / (BLOCKS * BLOCKS);
    }
  return sqrtf (fw_max (squares - sum * sum, 0));
}

bool
fw_is_trimmed_photo (const FwAnalysis *analysis)
{
  const int   width = analysis->picture->width, height = analysis->picture->height;
  const float step = (float) height / ROWS;
  Row         shown[ROWS];
  int         count = 0;
  float       solid = 0, flat = 0;

  if (fw_imax (width, height) <= LARGEST_LOOKALIKE)
    return false;
  for (int i = 0; i < ROWS; i++)
    {
      const Row row = read_row (analysis, (int) (((float) i + 0.5f) * step));

      if (row.solid > 0)
        shown[count++] = row;
      solid += (float) row.solid;
      flat += (float) row.flat;
    }

  const bool is_grainy = flat < GRAINY * solid;

  return count >= BLOCKS && flat < FLAT * solid &&
         (is_ground (shown, count, (FwVector) { (float) width, (float) height }, is_grainy) ||
          is_rectangle (shown, count, solid * step, is_grainy)) &&
         fw_max (measure_contrast (shown, count, 0), measure_contrast (shown, count, 1)) >
             SCENE_CONTRAST;
}

const FwGuide *
fw_guide_crop (const FwAnalysis *analysis, FwRect box)
{
  const FwGuide *whole = analysis->guide;

  if (! whole)
    return NULL;

  const float across = (float) whole->width / (float) analysis->picture->width,
              down = (float) whole->height / (float) analysis->picture->height;
  FwGuide *part = fw_arena_new (analysis->scratch, FwGuide, 1);

  *part = (FwGuide) { .width = fw_ceil (across * (float) box.width),
                      .height = fw_ceil (down * (float) box.height) };
  for (int plane = 0; plane < FW_GUIDE_PLANES; plane++)
    {
      uint8_t *bytes = whole->planes[plane] ?
                           fw_arena_new (analysis->scratch, uint8_t, part->width * part->height) :
                           NULL;

      for (int y = 0, i = 0; bytes && y < part->height; y++)
        for (int x = 0; x < part->width; x++, i++)
          {
            const int column =
                (int) (across * ((float) box.x +
                                 ((float) x + 0.5f) * (float) box.width / (float) part->width));
            const int row = (int) (down * ((float) box.y + ((float) y + 0.5f) * (float) box.height /
                                                               (float) part->height));

            bytes[i] = whole->planes[plane][fw_imin (row, whole->height - 1) * whole->width +
                                            fw_imin (column, whole->width - 1)];
          }
      part->planes[plane] = bytes;
    }
  return part;
}

/* Puts the cell @from behind the cell @to. */
static void
back (const FwPlane rgba[4], int to, int from)
{
  for (int c = 0; c < 4; c++)
    rgba[c].values[to] += (1 - rgba[3].values[to]) * rgba[c].values[from];
}

void
fw_photo_fill_in (const FwPlane rgba[4])
{
  const int width = rgba->width, height = rgba->height;

  for (int x = 0; x < width; x++)
    {
      int top = 0;

      while (top < height && rgba[3].values[top * width + x] < SOLID)
        top++;
      for (int y = top, last = top; y < height; y++)
        if (rgba[3].values[y * width + x] < SOLID)
          back (rgba, y * width + x, fw_imax (2 * last - y, top) * width + x);
        else
          last = y;
      for (int y = 0, i = x; y < top; y++, i += width)
        if ((float) top < CUT_SKY * (float) height)
          back (rgba, i, (2 * top - y) * width + x);
        else
          for (int c = 0; c < 4; c++)
            rgba[c].values[i] += (1 - rgba[3].values[i]) * (c < 3 ? OVERCAST[c] : 1);
    }
}
