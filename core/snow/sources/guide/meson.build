# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'crowns.c',
  'defocus.c',
  'guide.c',
  'jambs.c',
  'ledges.c',
  'mixtures.c',
  'mounds.c',
  'openings.c',
  'planes.c',
  'ridges.c',
  'shares.c',
  'shelter.c',
  'sills.c',
  'skirts.c',
  'thin.c',
  'tops.c',
)
