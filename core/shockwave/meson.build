# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'bands.c',
  'blasts.c',
  'blocks.c',
  'layers.c',
  'map.c',
  'reader.c',
  'rings.c',
  'shockwave.c',
  'stamp.c',
  'tiles.c',
  'warp.c',
)
