/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/photo/sketch.h"

#include "base/noise.h"

const Rgba PAVING = { 0.3f, 0.27f, 0.22f, 1 }, BRICK = { 0.4f, 0.1f, 0.05f, 1 },
           DARK = { 0.02f, 0.02f, 0.02f, 1 }, BLACK = { 0.002f, 0.002f, 0.002f, 1 },
           LEAF = { 0.05f, 0.14f, 0.03f, 1 };

static Picture     *picture;
static FwSnowParams params;
static FwSceneFacts facts;
static bool         has_normals;
static uint8_t      planes[FW_GUIDE_PLANES][GUIDE_WIDTH * GUIDE_HEIGHT];

FwRect
sketch_pixels (FwRect cells)
{
  return (FwRect) { CELL * cells.x, CELL * cells.y, CELL * cells.width, CELL * cells.height };
}

void
sketch_tell (FwRect cells, FwGuidePlane kind, float share)
{
  FOR_PIXELS (x, y, cells)
    for (int k = 0; k < FW_GUIDE_KINDS; k++)
      {
        uint8_t *byte = &planes[k][y * GUIDE_WIDTH + x];

        *byte = (uint8_t) lroundf (fw_mix (*byte, k == (int) kind ? 255 : 0, share));
      }
}

void
sketch_place (FwRect cells, FwGuidePlane kind, float share, Rgba color)
{
  sketch_tell (cells, kind, share);
  picture_fill (picture, sketch_pixels (cells), color);
}

void
sketch_speckle (FwRect cells, int size)
{
  FOR_PIXELS (x, y, sketch_pixels (cells))
    if (fw_hash (1, x / size, y / size) % 3 == 0)
      *picture_at (picture, x, y) = DARK;
}

void
sketch_set_distance (FwRect cells, uint8_t distance)
{
  FOR_PIXELS (x, y, cells)
    planes[FW_GUIDE_DISTANCE][y * GUIDE_WIDTH + x] = distance;
}

void
sketch_face_up (FwRect cells, float up)
{
  has_normals = true;
  FOR_PIXELS (x, y, cells)
    planes[FW_GUIDE_NORMAL_Y][y * GUIDE_WIDTH + x] = (uint8_t) lroundf (127.5f * (up + 1));
}

FwSnowParams *
sketch_params (void)
{
  return &params;
}

Picture *
sketch_begin (FwGuidePlane kind)
{
  picture = picture_new (CELL * GUIDE_WIDTH, CELL * GUIDE_HEIGHT, PAVING);
  sketch_tell (ALL, kind, 1);
  sketch_set_distance (ALL, NEAR);
  sketch_face_up (ALL, 0);
  has_normals = false;
  params = snow_defaults ();
  return picture;
}

void
sketch_brush (const char *list)
{
  params.strokes = list;
}

Picture *
sketch_finish (FwSnowRender what)
{
  return sketch_finish_in_parts (what, 1024);
}

Picture *
sketch_finish_in_parts (FwSnowRender what, int size)
{
  g_autoptr (Picture) drawn = g_steal_pointer (&picture);
  FwGuide             guide = { .width = GUIDE_WIDTH, .height = GUIDE_HEIGHT };
  FwScene            *scene;

  for (int plane = 0; plane < FW_GUIDE_PLANES; plane++)
    if (plane < FW_GUIDE_KINDS || plane == FW_GUIDE_DISTANCE ||
        (plane == FW_GUIDE_NORMAL_Y && has_normals))
      guide.planes[plane] = planes[plane];
  params.render = what;
  g_assert_cmpint (fw_scene_new_guided (&params, &drawn->source, NULL, &guide, &(FwHost) { 0 },
                                        &scene),
                   ==, FW_OK);
  facts = fw_scene_facts (scene);
  return snow_render_in_parts (&params, scene, drawn, size, size);
}

FwSceneFacts
sketch_facts (void)
{
  return facts;
}

float
sketch_in_cell (const Picture *result, int x, int y)
{
  return picture_at (result, CELL * x + CELL / 2, CELL * y + CELL / 2)->red;
}

float
sketch_cover_in_cell (int x, int y)
{
  g_autoptr (Picture) mask = sketch_finish (FW_SNOW_MASK);

  return sketch_in_cell (mask, x, y);
}

float
sketch_mean (const Picture *result, FwRect cells)
{
  float sum = 0;

  FOR_PIXELS (x, y, sketch_pixels (cells))
    sum += picture_at (result, x, y)->red;
  return sum / (float) fw_rect_area (sketch_pixels (cells));
}
