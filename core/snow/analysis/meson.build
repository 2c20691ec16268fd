# SPDX-License-Identifier: GPL-3.0-or-later
core_sources += files(
  'border.c',
  'content.c',
  'focus.c',
  'proxy.c',
  'together.c',
  'trimmed.c',
  'view.c',
  'weather.c',
)
