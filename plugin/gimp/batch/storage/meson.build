# SPDX-License-Identifier: GPL-3.0-or-later
plugin_sources += files('gif.c', 'jpeg.c', 'magic.c', 'pixbuf.c', 'png.c', 'readers.c', 'webp.c')
