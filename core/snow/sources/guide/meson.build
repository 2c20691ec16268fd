# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'crowns.c',
  'defocus.c',
  'guide.c',
  'ledges.c',
  'mounds.c',
  'planes.c',
  'thin.c',
  'tops.c',
)
