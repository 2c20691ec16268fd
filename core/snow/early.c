#include "frostwave.h"
FwStatus
fw_scene_new (const FwSnowParams *params, const FwSource *picture, const FwSource *map,
              const FwHost *host, FwScene **scene)
{
  *scene = NULL;
  return FW_OK;
}
void
fw_scene_free (FwScene *scene)
{
}
FwSceneFacts
fw_scene_facts (const FwScene *scene)
{
  return (FwSceneFacts) { FW_SURFACE_SHAPE, 10, 0.5 };
}
FwStatus
fw_snow_new (const FwSnowParams *params, const FwScene *scene, FwSnow **snow)
{
  *snow = NULL;
  return FW_OK;
}
void
fw_snow_free (FwSnow *snow)
{
}
FwStatus
fw_snow_render (const FwSnow *snow, const FwSource *picture, const FwSource *map, FwRect rect,
                const FwTarget *target)
{
  target->write (target->data, rect, NULL, NULL);
  return FW_OK;
}
FwRect
fw_snow_bounds (const FwSnowParams *params, int width, int height)
{
  return (FwRect) { 0, 0, width, height };
}
