/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "registration/thumbnail.h"
#include "imgproc/source.h"

enum
{
  PIECE_WIDTH = 8 * FW_TILE_WIDTH,
};

/* Resampling leaves less alpha than this round an outline, and an eraser leaves it anywhere. */
static const float VISIBLE = 0.1f;
/* Resizing leaves as little as this along the border of an opaque picture. */
static const float OPAQUE = 0.98f;
/* A thumbnail's bytes are this true to the roots of its values. */
static const float ROUNDING = 1 / 255.0f;

static FwRect
visible_within (const FwSource *picture, FwRect rect, float *rgba)
{
  FwRect box = { 0 };

  for (FwRect piece = { 0 }; fw_rect_next_part (rect, PIECE_WIDTH, FW_TILE_HEIGHT, &piece);)
    {
      picture->read (picture->data, piece, rgba, 4 * (size_t) piece.width);
      for (int y = 0; y < piece.height; y++)
        {
          const float *alpha = rgba + 4 * y * piece.width + 3;
          int          first = 0, end = piece.width;

          while (first < end && ! (alpha[4 * first] >= VISIBLE))
            first++;
          while (first < end && ! (alpha[4 * (end - 1)] >= VISIBLE))
            end--;
          box = fw_rect_union (box, (FwRect) { piece.x + first, piece.y + y, end - first, 1 });
        }
    }
  return box;
}

/* All of a picture that shows nothing. Most pictures are settled by their top and bottom rows. */
static FwRect
visible_box (const FwSource *picture, FwRect frame, FwArena *scratch)
{
  float *rgba = fw_arena_reserve (scratch, 4 * PIECE_WIDTH * FW_TILE_HEIGHT, sizeof (float));
  FwRect box = fw_rect_union (visible_within (picture, (FwRect) { 0, 0, frame.width, 1 }, rgba),
                              visible_within (picture,
                                              (FwRect) { 0, frame.height - 1, frame.width, 1 },
                                              rgba));

  if (fw_rect_area (box) < fw_rect_area (frame))
    box = visible_within (picture, frame, rgba);
  return fw_rect_area (box) ? box : frame;
}

FwSmallCopy
fw_small_copy_read (const FwSource *picture, int detail, const FwHost *host, FwArena *arena)
{
  const FwRect frame = { 0, 0, picture->width, picture->height };
  const FwRect box = visible_box (picture, frame, arena);
  const double step = fmax (1, sqrt ((double) fw_rect_area (box) / FW_MAX_THUMBNAIL_PIXELS));
  const int    columns = fw_iclamp ((int) (box.width / step), 1, FW_MAX_THUMBNAIL_PIXELS);
  const int    rows = fw_iclamp ((int) (box.height / step), 1, FW_MAX_THUMBNAIL_PIXELS / columns);
  const int    width = fw_imin (detail * columns, box.width),
            height = fw_imin (detail * rows, box.height);
  FwPlane rgba[4];
  FwCrop  crop;

  for (int c = 0; c < 4; c++)
    rgba[c] = fw_plane_new ((FwPlane) { .width = width, .height = height }, arena);
  fw_planes_read (rgba, fw_crop (&crop, picture, box), host, arena);
  for (int i = 0; i < width * height; i++)
    {
      rgba[0].values[i] =
          fw_saturate (fw_luma (rgba[0].values[i], rgba[1].values[i], rgba[2].values[i]));
      rgba[3].values[i] = fw_saturate (rgba[3].values[i]);
    }
  return (FwSmallCopy) { frame, box, rgba[0], rgba[3] };
}

FwSmallCopy
fw_small_copy_of (const FwThumbnail *thumbnail, FwArena *arena)
{
  const FwPlane like = { .width = thumbnail->width, .height = thumbnail->height };
  FwSmallCopy   copy = { { 0, 0, thumbnail->picture_width, thumbnail->picture_height },
                         thumbnail->box,
                         fw_plane_new (like, arena),
                         fw_plane_new (like, arena) };

  for (int i = 0; i < fw_plane_size (like); i++)
    {
      copy.light.values[i] = fw_square ((float) thumbnail->light[i] / 255);
      copy.alpha.values[i] = (float) thumbnail->alpha[i] / 255;
    }
  return copy;
}

static bool
is_same_plane (FwPlane before, FwPlane now, int detail)
{
  bool same = now.width == detail * before.width && now.height == detail * before.height;

  for (int y = 0, i = 0; y < before.height && same; y++)
    for (int x = 0; x < before.width; x++, i++)
      {
        float sum = 0;

        for (int k = 0; k < detail * detail; k++)
          sum += fw_plane_at (now, detail * x + k % detail, detail * y + k / detail);
        same &= fabsf (sqrtf (sum) / (float) detail - sqrtf (before.values[i])) < ROUNDING;
      }
  return same;
}

bool
fw_small_copy_is_same (const FwSmallCopy *before, const FwSmallCopy *now)
{
  const int detail = now->light.width / before->light.width;

  return memcmp (&before->frame, &now->frame, sizeof (FwRect)) == 0 &&
         memcmp (&before->box, &now->box, sizeof (FwRect)) == 0 &&
         is_same_plane (before->light, now->light, detail) &&
         is_same_plane (before->alpha, now->alpha, detail);
}

bool
fw_small_copy_is_opaque (const FwSmallCopy *copy)
{
  bool opaque = fw_rect_area (copy->box) == fw_rect_area (copy->frame);

  for (int i = 0; i < fw_plane_size (copy->alpha); i++)
    opaque &= copy->alpha.values[i] >= OPAQUE;
  return opaque;
}

typedef struct
{
  const FwSource *picture;
  const FwHost   *host;
  FwThumbnail    *thumbnail;
} Making;

static void
make (void *data, FwArena *scratch)
{
  const Making     *making = data;
  const FwSmallCopy copy = fw_small_copy_read (making->picture, 1, making->host, scratch);
  FwThumbnail      *thumbnail = making->thumbnail;

  *thumbnail = (FwThumbnail) { copy.frame.width, copy.frame.height, copy.box,
                               .width = copy.light.width, .height = copy.light.height };
  for (int i = 0; i < fw_plane_size (copy.light); i++)
    {
      thumbnail->light[i] = (uint8_t) lroundf (255 * sqrtf (copy.light.values[i]));
      thumbnail->alpha[i] = (uint8_t) lroundf (255 * copy.alpha.values[i]);
    }
}

FwStatus
fw_thumbnail_make (const FwSource *picture, const FwHost *host, FwThumbnail *thumbnail)
{
  return fw_attempt (make, &(Making) { picture, host, thumbnail }, NULL);
}
