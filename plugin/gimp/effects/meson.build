# SPDX-License-Identifier: GPL-3.0-or-later
plugin_sources += files(
  'game-art.c',
  'growth.c',
  'last-layer.c',
  'offsets.c',
  'scene.c',
  'shockwave.c',
  'snow.c',
  'strokes.c',
)
