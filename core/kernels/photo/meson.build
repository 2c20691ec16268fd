# SPDX-License-Identifier: GPL-3.0-or-later
kernel_sources += files(
  'overcast.c',
  'photo.c',
  'settle.c',
)
