# SPDX-License-Identifier: GPL-3.0-or-later
kernel_sources += files(
  'dust.c',
  'fire.c',
  'paint.c',
  'refine.c',
  'resample.c',
  'ring.c',
  'smear.c',
  'spokes.c',
  'stamp.c',
  'survey.c',
  'wake.c',
)
