/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "snow/settings.h"

FwStatus
fw_settings_read (const FwSnowParams *params, FwSettings *settings)
{
  FwStatus status;

  *settings = (FwSettings) { .params = *params };
  fw_params_clamp (&fw_snow_params, &settings->params);
  status = fw_mark_lists_parse (params, &settings->marks);
  if (status == FW_OK)
    status = fw_pins_parse (params->cell_pins, &settings->cell_pins, &settings->cell_pin_count,
                            NULL);
  if (status == FW_OK)
    status = fw_swatches_parse (params->key_color, 1, &settings->key, NULL);
  if (status == FW_OK)
    status = fw_swatches_parse (params->snow_colors, FW_MAX_SWATCHES, &settings->snow_colors, NULL);
  if (status == FW_OK)
    status = fw_swatches_parse (params->bare_colors, FW_MAX_SWATCHES, &settings->bare_colors, NULL);
  return status;
}

void
fw_settings_clear (FwSettings *settings)
{
  fw_mark_lists_clear (&settings->marks);
  free (settings->cell_pins);
}

static void
fit_place (const FwAxis *axis, FwMeasure *place)
{
  const double at = fw_measure_pixels (*place, axis->extent);
  const int    inside = (int) fmin (fmax (at, 0), axis->extent - 1);
  const double beyond = at < 0 ? at : fmax (at - axis->extent, 0);

  /* A mark in a gutter goes to the nearest cell, but one beside a lone cell stays outside it. */
  *place = (FwMeasure) { axis->cell >= axis->size * axis->block ?
                             (at - axis->start) / axis->block :
                             fw_axis_to_art (axis, inside, NULL) + 0.5 + beyond / axis->block,
                         true };
}

static void
fit_pins (const FwSheet *sheet, FwPin *pins, int count)
{
  for (int i = 0; i < count; i++)
    {
      fit_place (&sheet->x, &pins[i].x);
      fit_place (&sheet->y, &pins[i].y);
    }
}

void
fw_settings_fit (FwSettings *settings, const FwSheet *sheet)
{
  const int block = sheet->x.block;

  if (fw_sheet_is_plain (sheet))
    return;
  settings->params.pixel_art |= block > 1;
  if (settings->params.depth > 0)
    settings->params.depth /= block;
  fit_pins (sheet, settings->marks.pins, settings->marks.pin_count);
  fit_pins (sheet, settings->cell_pins, settings->cell_pin_count);
  for (FwStrokePoint *point = settings->marks.points;
       point && point < settings->marks.points + settings->marks.point_count; point++)
    {
      fit_place (&sheet->x, &point->x);
      fit_place (&sheet->y, &point->y);
      point->radius = (FwMeasure) {
        fw_measure_pixels (point->radius, fw_imin (sheet->x.extent, sheet->y.extent)) / block, true
      };
    }
}
