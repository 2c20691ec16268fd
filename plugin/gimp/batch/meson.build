# SPDX-License-Identifier: GPL-3.0-or-later
plugin_sources += files(
  'batch.c',
  'convert.c',
  'dialog.c',
  'effect.c',
  'encoding.c',
  'formats.c',
  'indexed.c',
  'jobs.c',
  'losses.c',
  'metadata.c',
  'original.c',
  'tags.c',
)
subdir('storage')
