/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A file of a batch, loaded and upright, with all that is known of how it was stored. */
#pragma once

#include "gimp/batch/storage/storage.h"

typedef struct
{
  FwFileFormat  format;
  FwStorage    *storage;
  GimpImage    *image;
  GimpMetadata *metadata;
  gboolean      lacks_pages; /* GIMP left out pages of a TIFF, or sizes of an icon */
  gboolean has_own_tags; /* they come whole from a file in which they are apart from the pixels */
  char    *jpeg_comment; /* or a caption, or NULL. GIMP keeps only its UTF-8, and Exiv2 all */
} FwOriginal;

/* Fails if GIMP cannot load @file, or if that is damaged. */
FwOriginal *fw_original_load (GFile *file, GError **error);
/* Deletes the image too. */
void fw_original_free (FwOriginal *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwOriginal, fw_original_free)

/* The contents of a local file, which are read only as they are needed. */
GBytes *fw_map_file (GFile *file, GError **error);

/* Fails with the cause of the last call to GIMP that did. */
gboolean fw_fail_as_gimp (GError **error);

int fw_count_layers (GimpImage *image);

/* Empty if it has none. */
char *fw_image_get_comment (GimpImage *image);
void  fw_image_set_comment (GimpImage *image, const char *comment);
