/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/snow/snowfall.h"

const Rgba CLEAR = { 0, 0, 0, 0 }, RED = { 0.5f, 0.02f, 0.02f, 1 }, WHITE = { 1, 1, 1, 1 };

FwSnowParams
snow_defaults (void)
{
  FwSnowParams params;

  fw_params_reset (&fw_snow_params, &params);
  return params;
}

FwSnowParams
snow_plain (void)
{
  FwSnowParams params = snow_defaults ();

  params.roughness = params.shading = 0;
  return params;
}

static FwScene *
scene_of (const FwSnowParams *params, const Picture *picture, const Picture *map)
{
  FwScene *scene;

  g_assert_cmpint (fw_scene_new (params, &picture->source, map ? &map->source : NULL,
                                 &(FwHost) { 0 }, &scene),
                   ==, FW_OK);
  return scene;
}

Picture *
snow_render (const FwSnowParams *params, const Picture *picture, const Picture *map)
{
  Picture *result = picture_copy (picture,
                                  fw_snow_bounds (params, picture->box.width, picture->box.height));
  FwScene *scene = scene_of (params, picture, map);
  FwSnow  *snow;

  g_assert_cmpint (fw_snow_new (params, scene, &snow), ==, FW_OK);
  g_assert_cmpint (fw_snow_render (snow, &picture->source, map ? &map->source : NULL, result->box,
                                   &result->target),
                   ==, FW_OK);
  fw_snow_free (snow);
  fw_scene_free (scene);
  return result;
}

Picture *
snow_mask (const FwSnowParams *params, const Picture *picture, const Picture *map)
{
  FwSnowParams masking = *params;

  masking.render = FW_SNOW_MASK;
  return snow_render (&masking, picture, map);
}

Picture *
snow_render_in_parts (const FwSnowParams *params, FwScene *scene, const Picture *picture, int width,
                      int height)
{
  Picture *result = picture_copy (picture, picture->box);
  FwSnow  *snow;

  g_assert_cmpint (fw_snow_new (params, scene, &snow), ==, FW_OK);
  for (FwRect part = { 0 }; fw_rect_next_part (picture->box, width, height, &part);)
    g_assert_cmpint (fw_snow_render (snow, &picture->source, NULL, part, &result->target), ==,
                     FW_OK);
  fw_snow_free (snow);
  fw_scene_free (scene);
  return result;
}

FwSceneFacts
snow_facts (const FwSnowParams *params, const Picture *picture, const Picture *map)
{
  FwScene           *scene = scene_of (params, picture, map);
  const FwSceneFacts facts = fw_scene_facts (scene);

  fw_scene_free (scene);
  return facts;
}

double
snow_amount (const Picture *mask, FwRect rect)
{
  const FwRect part = fw_rect_intersect (rect, mask->box);
  double       sum = 0;

  FOR_PIXELS (x, y, part)
    sum += picture_at (mask, x, y)->red;
  return sum;
}

Picture *
sprite_new_random (int width, int height, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Picture          *sprite = picture_new (width, height, CLEAR);
  const int         size = MIN (width, height) / 5;

  for (int i = 0; i < 9; i++)
    {
      const float gray = (float) g_rand_double_range (random, 0.05, 0.5);
      const Rgba  color = { gray, 0.7f * gray, 0.3f * gray, 1 };
      const int   x = g_rand_int_range (random, size + 2, width - size - 2);
      const int   y = g_rand_int_range (random, size + 2, height - size - 2);
      const int   wide = g_rand_int_range (random, size / 3, size);

      if (i % 2)
        picture_fill_disc (sprite, x, y, wide, color);
      else
        picture_fill (sprite,
                      (FwRect) { x - wide, y, 2 * wide, g_rand_int_range (random, 3, size) },
                      color);
    }
  return sprite;
}

Picture *
dome_new (int size)
{
  Picture *dome = picture_new (size, size, (Rgba) { 0.5f, 0.5f, 1, 1 });

  FOR_PIXELS (x, y, dome->box)
    {
      const float red = ((float) x + 0.5f) / (float) size,
                  green = 1 - ((float) y + 0.5f) / (float) size;

      if (fw_length (red - 0.5f, green - 0.5f) < 0.5f)
        *picture_at (dome, x, y) = (Rgba) { red, green, 1, 1 };
    }
  return dome;
}

Picture *
picture_turned (const Picture *picture)
{
  const FwRect box = picture->box;
  Picture     *turned = picture_new (box.height, box.width, CLEAR);

  FOR_PIXELS (x, y, turned->box)
    *picture_at (turned, x, y) = *picture_at (picture, box.x + y, box.y + box.height - 1 - x);
  return turned;
}

Picture *
picture_rolled (const Picture *picture, int right, int down)
{
  const FwRect box = picture->box;
  Picture     *rolled = picture_copy (picture, box);

  FOR_PIXELS (x, y, box)
    *picture_at (rolled, x, y) = *picture_at (picture, fw_wrap (x - right, box.width),
                                              fw_wrap (y - down, box.height));
  return rolled;
}
