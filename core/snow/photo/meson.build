# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'bokeh.c',
  'caps.c',
  'clouds.c',
  'coat.c',
  'daylight.c',
  'drifts.c',
  'facing.c',
  'icicles.c',
  'light.c',
  'lines.c',
  'occlusion.c',
  'photo.c',
  'plaster.c',
  'relief.c',
  'shadows.c',
  'undergrowth.c',
)
