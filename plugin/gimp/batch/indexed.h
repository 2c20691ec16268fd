/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps each color of an indexed file at its index. */
#pragma once

#include <libgimp/gimp.h>

/* The palette as R'G'B' bytes, empty unless @image is indexed. */
GBytes *fw_indexed_get_colors (GimpImage *image);

/* Files often fill up their palette with one color, which leaves no room for new ones. This removes
 * that padding, if no pixel uses it. Returns the colors for fw_indexed_pad(), or NULL. */
GBytes *fw_indexed_unpad (GimpImage *image);
void    fw_indexed_pad (GimpImage *image, GBytes *colors);

/* The index of the first transparent pixel in an indexed @image of one layer, or -1. */
int fw_indexed_find_transparent (GimpImage *image);

/* Whether an indexed @image of one layer has pixels that are partly transparent. */
gboolean fw_indexed_is_translucent (GimpImage *image);

/* GIMP's PNG exporter moves the transparent color to index 0, and so shifts the others. This makes
 * an indexed @image of one layer opaque, and hands the exporter the transparency as a ready chunk.
 * The transparent pixels get the index @wanted if that is free. */
void fw_indexed_prepare_png (GimpImage *image, int wanted);

/* Exporters choose the bits of an index by the palette's length. This appends black until it needs
 * so many @bits. */
void fw_indexed_fill_bits (GimpImage *image, int bits);
