/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <string.h>

#include "ops/guide.h"
#include "ops/packed.h"

#define TAG "guide1"

enum
{
  WIDTH,
  HEIGHT,
  PRESENT_PLANES, /* a bit for each */
  NUMBERS,
};

/* With less of the detail in common, or more of it changed, the picture has had more than a
 * retouch. A guide would bury someone who was pasted in. */
static const double LEAST_LIKENESS = 0.7, MOST_CHANGED = 0.04;
/* From this change on, a new guide is worth the model's time. */
static const double WORTH_A_LOOK = 0.004;
/* The guide must know this share of what is visible. Its border is repeated over the rest. */
static const double LEAST_COVER = 0.8;

char *
fw_guide_pack (const FwGuide *guide, GeglBuffer *picture)
{
  const gsize         size = (gsize) guide->width * (gsize) guide->height;
  g_autoptr (GString) text = g_string_new (NULL);
  int                 numbers[NUMBERS] = { guide->width, guide->height, 0 };

  g_return_val_if_fail (size >= 1 && size <= FW_MAX_GUIDE_PIXELS, NULL);
  if (! fw_thumbnail_write (text, picture))
    return NULL;
  for (int i = 0; i < FW_GUIDE_PLANES; i++)
    numbers[PRESENT_PLANES] |= (guide->planes[i] != NULL) << i;
  fw_packed_write_head (text, TAG, numbers, NUMBERS);
  for (int i = 0; i < FW_GUIDE_PLANES; i++)
    if (guide->planes[i])
      {
        g_autofree guint8 *plane = g_memdup2 (guide->planes[i], size);

        fw_packed_write_data (text, (FwPackedData) { plane, size, 1 });
      }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

/* The planes follow the struct in its block. */
static FwPackedData
plane_of (FwGuide *guide, int which)
{
  const gsize size = (gsize) guide->width * (gsize) guide->height;

  return (FwPackedData) { (guint8 *) (guide + 1) + (gsize) which * size, size, 1 };
}

static FwGuide *
guide_new (int width, int height)
{
  FwGuide *guide = g_malloc (sizeof *guide + (gsize) (FW_GUIDE_PLANES * width * height));

  *guide = (FwGuide) { .width = width, .height = height };
  return guide;
}

static FwGuide *
read_guide (const char *text)
{
  g_autofree FwGuide *guide = NULL;
  int                 numbers[NUMBERS];

  if (! fw_packed_read_head (&text, TAG, numbers, NUMBERS) || ! numbers[WIDTH] ||
      ! numbers[HEIGHT] || (gint64) numbers[WIDTH] * numbers[HEIGHT] > FW_MAX_GUIDE_PIXELS)
    return NULL;
  guide = guide_new (numbers[WIDTH], numbers[HEIGHT]);
  for (int i = 0; i < FW_GUIDE_PLANES; i++)
    if (numbers[PRESENT_PLANES] & 1 << i)
      {
        if (! fw_packed_read_data (&text, plane_of (guide, i)))
          return NULL;
        guide->planes[i] = plane_of (guide, i).bytes;
      }
  return g_steal_pointer (&guide);
}

static gboolean
suits (const FwWhereabouts *found, FwRect area)
{
  const FwRect visible = fw_overlap (area, found->match.box);
  const FwRect known = fw_overlap (visible,
                                   fw_affine_bounds (found->match.transform, found->frame));

  return found->match.likeness >= LEAST_LIKENESS && found->match.changed <= MOST_CHANGED &&
         (double) known.width * known.height >= LEAST_COVER * visible.width * visible.height;
}

static guint8
interpolate (const FwGuide *guide, int which, FwPoint at)
{
  const double  x = CLAMP (at.x - 0.5, 0, guide->width - 1);
  const double  y = CLAMP (at.y - 0.5, 0, guide->height - 1);
  const int     left = (int) x, top = (int) y, right = MIN (left + 1, guide->width - 1);
  const guint8 *upper = guide->planes[which] + top * guide->width;
  const guint8 *lower = guide->planes[which] + MIN (top + 1, guide->height - 1) * guide->width;
  const double  above = upper[left] + (upper[right] - upper[left]) * (x - left);
  const double  below = lower[left] + (lower[right] - lower[left]) * (x - left);

  return (guint8) (above + (below - above) * (y - top) + 0.5);
}

/* Gravity stays with the scene, so that a roof keeps its snow however the picture is turned. */
static FwGuide *
resample (const FwGuide *guide, const FwWhereabouts *found, FwRect area)
{
  const FwAffine back = fw_affine_invert (found->match.transform);
  const FwRegrid grid = fw_whereabouts_grid (found, guide->width, guide->height, area,
                                             FW_MAX_GUIDE_PIXELS);
  FwGuide       *moved = guide_new (grid.width, grid.height);

  for (int i = 0; i < FW_GUIDE_PLANES; i++)
    if (guide->planes[i])
      {
        const guint8 mirror = i == FW_GUIDE_NORMAL_X && back.xx < -fabs (back.xy) ? 255 : 0;
        guint8      *value = plane_of (moved, i).bytes;

        moved->planes[i] = value;
        for (int y = 0; y < grid.height; y++)
          for (int x = 0; x < grid.width; x++)
            *value++ = mirror ^
                       interpolate (guide, i,
                                    fw_affine_apply (grid.back, (FwPoint) { x + 0.5, y + 0.5 }));
      }
  return moved;
}

/* The @guide is NULL unless it suits the @area. */
static FwStatus
locate (const char *text, const FwPresent *present, FwRect area, FwWhereabouts *found,
        FwGuide **guide)
{
  const FwStatus status = fw_thumbnail_locate (&text, present, found);

  *guide = suits (found, area) ? read_guide (text) : NULL;
  return status;
}

FwStatus
fw_guide_follow (const char *text, const FwPresent *present, FwRect area, FwGuide **guide)
{
  FwWhereabouts       found;
  g_autofree FwGuide *packed = NULL;
  const FwStatus      status = locate (text, present, area, &found, &packed);

  *guide = packed ? resample (packed, &found, area) : NULL;
  return status;
}

FwGuide *
fw_guide_unpack (const char *text, GeglBuffer *picture)
{
  g_autoptr (FwPresent) present = fw_present_new (picture);
  FwGuide              *guide;

  fw_guide_follow (text, present,
                   (FwRect) { 0, 0, present->source->width, present->source->height }, &guide);
  return guide;
}

FwGuideFit
fw_guide_fit (const char *text, GeglBuffer *picture)
{
  g_autoptr (FwPresent) present = fw_present_new (picture);
  FwWhereabouts         found;
  g_autofree FwGuide   *guide = NULL;

  locate (text, present, (FwRect) { 0, 0, present->source->width, present->source->height }, &found,
          &guide);
  if (! guide)
    return FW_GUIDE_UNFIT;
  return found.match.changed < WORTH_A_LOOK ? FW_GUIDE_CURRENT : FW_GUIDE_DATED;
}
