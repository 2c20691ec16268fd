# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'colors.c',
  'flood.c',
  'guided-filter.c',
  'histogram.c',
  'morphology.c',
  'plane.c',
  'segments.c',
  'smooth.c',
  'source.c',
  'specks.c',
)
