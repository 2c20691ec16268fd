/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "base/math.h"
#include "imgproc/source.h"

enum
{
  OUTSIDE = -1,
  /* A shrinking read takes the source in pieces of this size, which stay in the cache. */
  PIECE_WIDTH = 4 * FW_TILE_WIDTH,
  PIECE_HEIGHT = FW_TILE_HEIGHT,
  /* Any read goes through its steps in bands of about so many pixels, for the same reason. */
  BAND_AREA = 1 << 15,
  FEWEST_ROWS = 16,
};

/* Where the pixels along one axis come from: at most two runs of the source, put end to end. */
typedef struct
{
  int  start[2], length[2];
  int *index; /* into the joined runs, or OUTSIDE */
} Fold;

static int
fold_coordinate (int at, int size, FwEdges edges)
{
  switch (edges)
    {
    case FW_EDGES_CLAMP:
      return fw_iclamp (at, 0, size - 1);
    case FW_EDGES_MIRROR:
      at = fw_wrap (at, 2 * size);
      return at < size ? at : 2 * size - 1 - at;
    case FW_EDGES_WRAP:
      return fw_wrap (at, size);
    default:
      return at >= 0 && at < size ? at : OUTSIDE;
    }
}

static Fold
fold_axis (int start, int length, int size, FwEdges edges, FwArena *scratch)
{
  Fold fold = { .index = fw_arena_new (scratch, int, length) };
  int  low = size, high = OUTSIDE;

  if (edges == FW_EDGES_WRAP && length < size)
    {
      fold.start[0] = fw_wrap (start, size);
      fold.length[0] = fw_imin (length, size - fold.start[0]);
      fold.length[1] = length - fold.length[0];
      for (int i = 0; i < length; i++)
        fold.index[i] = i;
      return fold;
    }

  for (int i = 0; i < length; i++)
    {
      fold.index[i] = fold_coordinate (start + i, size, edges);
      low = fold.index[i] == OUTSIDE ? low : fw_imin (low, fold.index[i]);
      high = fw_imax (high, fold.index[i]);
    }
  for (int i = 0; i < length; i++)
    fold.index[i] -= fold.index[i] == OUTSIDE ? 0 : low;
  fold.start[0] = low;
  fold.length[0] = fw_imax (high - low + 1, 0);
  return fold;
}

static void
read_folded (const FwSource *source, FwRect rect, FwEdges edges_x, FwEdges edges_y,
             FwArena *scratch, float *rgba)
{
  const Fold   across = fold_axis (rect.x, rect.width, source->width, edges_x, scratch);
  const Fold   down = fold_axis (rect.y, rect.height, source->height, edges_y, scratch);
  const size_t stride = 4 * (size_t) (across.length[0] + across.length[1]);
  float *runs = fw_arena_reserve (scratch, stride * (size_t) (down.length[0] + down.length[1]),
                                  sizeof (float));

  for (int j = 0; j < 2; j++)
    for (int i = 0; i < 2; i++)
      {
        const FwRect run = { across.start[i], down.start[j], across.length[i], down.length[j] };

        if (fw_rect_area (run))
          source->read (source->data, run,
                        runs + j * down.length[0] * stride + 4 * i * across.length[0], stride);
      }

  for (int y = 0; y < rect.height; y++)
    for (int x = 0; x < rect.width; x++, rgba += 4)
      if (down.index[y] == OUTSIDE || across.index[x] == OUTSIDE)
        memset (rgba, 0, 4 * sizeof (float));
      else
        memcpy (rgba, runs + down.index[y] * stride + 4 * across.index[x], 4 * sizeof (float));
}

void
fw_source_read (const FwSource *source, FwRect rect, FwEdges edges_x, FwEdges edges_y,
                const FwKernels *kernels, FwArena *scratch, float *rgba)
{
  const FwBlock *mark = scratch->last;
  const FwRect   whole = { 0, 0, source->width, source->height };
  const int      rows = fw_imax (BAND_AREA / fw_imax (rect.width, 1), FEWEST_ROWS);

  for (int y = 0; y < rect.height; y += rows, rgba += 4 * (size_t) rect.width * (size_t) rows)
    {
      const FwRect band = { rect.x, rect.y + y, rect.width, fw_imin (rows, rect.height - y) };

      if (fw_rect_area (fw_rect_intersect (band, whole)) == fw_rect_area (band))
        source->read (source->data, band, rgba, 4 * (size_t) band.width);
      else
        read_folded (source, band, edges_x, edges_y, scratch, rgba);
      kernels->sanitize (rgba, 4 * fw_rect_area (band));
      fw_arena_release (scratch, mark);
    }
}

void
fw_source_read_pixel (const FwSource *source, int x, int y, FwEdges edges, const FwKernels *kernels,
                      float rgba[4])
{
  const FwRect pixel = { fold_coordinate (x, source->width, edges),
                         fold_coordinate (y, source->height, edges), 1, 1 };

  if (pixel.x == OUTSIDE || pixel.y == OUTSIDE)
    memset (rgba, 0, 4 * sizeof (float));
  else
    source->read (source->data, pixel, rgba, 4);
  kernels->sanitize (rgba, 4);
}

/* The source pixels first..last under a stretched pixel. Those between the two ends share a weight.
 */
typedef struct
{
  int   first, last;
  float first_weight, weight, last_weight;
} Span;

static Span *
stretch_axis (int start, int length, int from, int to, FwArena *scratch)
{
  const double ratio = (double) from / to;
  const double size = fmax (ratio, 1); /* a box one pixel wide interpolates linearly */
  Span        *spans = fw_arena_new (scratch, Span, length);

  for (int i = 0; i < length; i++)
    {
      const double low = fmin (fmax ((start + i + 0.5) * ratio - size / 2, 0), from - size);
      const int    first = (int) low, last = fw_imin ((int) ceil (low + size), from) - 1;

      spans[i] = (Span) { first, last, (float) ((first + 1 - low) / size), (float) (1 / size),
                          (float) ((low + size - last) / size) };
    }
  return spans;
}

static inline float
span_weight (const Span *span, int at)
{
  if (at == span->first)
    return span->first_weight;
  return at == span->last ? span->last_weight : span->weight;
}

typedef struct
{
  float of[4];
} Sum;

static inline Sum
plus (Sum sum, const float *pixel, float weight)
{
  for (int c = 0; c < 4; c++)
    sum.of[c] += weight * pixel[c];
  return sum;
}

/* Adds to one stretched row its share of @blend, which holds the columns of @piece. */
static void
add_columns (const float *blend, FwRect piece, const Span *spans, int count, float *rgba)
{
  for (int x = 0; x < count && spans[x].first < piece.x + piece.width; x++)
    {
      const Span *span = &spans[x];
      const int   first = fw_imax (span->first, piece.x),
                last = fw_imin (span->last, piece.x + piece.width - 1);
      Sum sum;

      memcpy (&sum, rgba + 4 * x, sizeof sum);
      sum = plus (sum, blend + 4 * (first - piece.x), span_weight (span, first));
      for (int at = first + 1; at < last; at++)
        sum = plus (sum, blend + 4 * (at - piece.x), span->weight);
      if (last > first)
        sum = plus (sum, blend + 4 * (last - piece.x), span_weight (span, last));
      memcpy (rgba + 4 * x, &sum, sizeof sum);
    }
}

void
fw_source_read_stretched (const FwSource *source, int width, int height, FwRect rect,
                          const FwKernels *kernels, FwArena *scratch, float *rgba)
{
  if (width == source->width && height == source->height)
    {
      fw_source_read (source, rect, FW_EDGES_CLAMP, FW_EDGES_CLAMP, kernels, scratch, rgba);
      return;
    }

  const FwBlock *mark = scratch->last;
  const Span    *across = stretch_axis (rect.x, rect.width, source->width, width, scratch);
  const Span    *down = stretch_axis (rect.y, rect.height, source->height, height, scratch);
  const FwRect   under = { across->first, down->first,
                           across[rect.width - 1].last + 1 - across->first,
                           down[rect.height - 1].last + 1 - down->first };
  const int      widest = fw_imin (under.width, PIECE_WIDTH);
  float *pixels = fw_arena_reserve (scratch, 4 * (size_t) widest * PIECE_HEIGHT, sizeof (float));
  float *blend = fw_arena_new (scratch, float, 4 * widest);

  memset (rgba, 0, 4 * fw_rect_area (rect) * sizeof (float));
  for (FwRect piece = { 0 }; fw_rect_next_part (under, PIECE_WIDTH, PIECE_HEIGHT, &piece);)
    {
      const int floats = 4 * piece.width, bottom = piece.y + piece.height - 1;
      int       x = 0;

      while (across[x].last < piece.x)
        x++;
      fw_source_read (source, piece, FW_EDGES_CLAMP, FW_EDGES_CLAMP, kernels, scratch, pixels);
      for (int y = 0; y < rect.height && down[y].first <= bottom; y++)
        if (down[y].last >= piece.y)
          {
            memset (blend, 0, (size_t) floats * sizeof (float));
            for (int at = fw_imax (down[y].first, piece.y); at <= fw_imin (down[y].last, bottom);
                 at++)
              kernels->add_scaled (blend, pixels + (at - piece.y) * floats,
                                   span_weight (&down[y], at), floats);
            add_columns (blend, piece, across + x, rect.width - x,
                         rgba + 4 * ((size_t) y * rect.width + x));
          }
    }
  fw_arena_release (scratch, mark);
}

static void
read_crop (const void *data, FwRect rect, float *rgba, size_t stride)
{
  const FwCrop *crop = data;

  rect.x += crop->x;
  rect.y += crop->y;
  crop->whole->read (crop->whole->data, rect, rgba, stride);
}

const FwSource *
fw_crop (FwCrop *crop, const FwSource *whole, FwRect part)
{
  *crop = (FwCrop) { { part.width, part.height, read_crop, crop }, whole, part.x, part.y };
  return &crop->source;
}
