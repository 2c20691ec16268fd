# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'behind.c',
  'groups.c',
  'isometric.c',
  'joins.c',
  'overhead.c',
  'platforms.c',
  'prism.c',
  'side.c',
  'things.c',
  'top-down.c',
  'tops.c',
  'turf.c',
)
