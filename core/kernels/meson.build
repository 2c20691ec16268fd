# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files('dispatch.c')
kernel_sources += files(
  'lines.c',
  'noise.c',
  'packing.c',
  'rows.c',
  'table.c',
)

subdir('photo')
subdir('shockwave')
subdir('snow')
