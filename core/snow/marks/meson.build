# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'brushed.c',
  'marks.c',
  'photo-pins.c',
  'photo-strokes.c',
  'pins.c',
  'placing.c',
  'strokes.c',
)
