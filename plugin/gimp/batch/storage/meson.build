# SPDX-License-Identifier: GPL-3.0-or-later
plugin_sources += files('jpeg.c', 'pixbuf.c', 'png.c', 'readers.c', 'webp.c')
