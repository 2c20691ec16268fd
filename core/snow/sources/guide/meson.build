# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'crowns.c',
  'defocus.c',
  'figures.c',
  'guide.c',
  'ledges.c',
  'likeness.c',
  'mounds.c',
  'planes.c',
  'poles.c',
  'tops.c',
)
