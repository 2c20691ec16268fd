# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'crowns.c',
  'defocus.c',
  'figures.c',
  'guide.c',
  'hedges.c',
  'ledges.c',
  'likeness.c',
  'planes.c',
  'tops.c',
)
