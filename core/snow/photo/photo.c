#include "snow/photo/photo.h"

struct FwPhoto
{
  float horizon;
  int   height;
};

const FwPhoto *
fw_photo_study (const FwStudy *study)
{
  FwPhoto *photo = fw_arena_new (study->lasting, FwPhoto, 1);

  *photo = (FwPhoto) { study->params->horizon < 0 ? 0.5f : (float) study->params->horizon,
                       study->picture->height };
  return photo;
}

float
fw_photo_horizon (const FwPhoto *photo)
{
  return photo->horizon;
}

void
fw_photo_coat (const FwPhoto *photo, const FwWeather *weather, FwCoat *coat, FwArena *scratch)
{
  const int count = (int) fw_rect_area (coat->rect);

  for (int i = 0; i < count; i++)
    {
      const int  y = coat->rect.y + i / coat->rect.width;
      const bool ground = (float) y >= photo->horizon * (float) photo->height;

      coat->coverage[i] = ground ? 1 : -2;
      coat->tone[i] = 1;
      for (int axis = 0; axis < 2 && weather->wants_normals; axis++)
        coat->normal[axis][i] = coat->snow_normal[axis][i] = (float) (axis && ground);
    }
  weather->kernels->cover (coat->coverage, weather->threshold, (float) weather->params.wetness,
                           count, coat->coverage);
}
