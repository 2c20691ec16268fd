/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Carries a source's Exif, XMP and IPTC over to its result. */
#pragma once

#include <libgimp/gimp.h>

/* Turns @image, just loaded, as its tags ask. GIMP does so only for files opened from its menus. */
void fw_metadata_turn_upright (GimpImage *image);

/* Whether a tag says more than how the pixels are stored. With a @family such as "Exif.", one of
 * it.
 */
gboolean fw_metadata_has_content (GimpMetadata *metadata, const char *family);

/* Fails if the tags of a TIFF of @size bytes place its pixels beyond its end. */
gboolean fw_metadata_check_tiff (GimpMetadata *metadata, gsize size, GError **error);

/* Of a TIFF, up to four. Thumbnails and masks do not count. */
int fw_metadata_count_pages (GimpMetadata *metadata);

/* Makes the size, the orientation and the thumbnail in @metadata those of @result. */
void fw_metadata_update (GimpMetadata *metadata, GimpImage *result);

/* GIMP's exporters write their own date and name over those in @metadata. This puts them back. */
void fw_metadata_restore_stamps (GimpMetadata *metadata, GFile *file);

/* The names of the tags of @metadata that @saved, which may be NULL, lacks or has changed. */
GStrv fw_metadata_list_lost (GimpMetadata *metadata, GimpMetadata *saved);
