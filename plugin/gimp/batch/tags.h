/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tags of a GimpMetadata. GIMP 3.0 and 3.2 come with gexiv2 under different library names, so a
 * plug-in for both cannot link to it, and uses the one that libgimp has loaded. */
#pragma once

#include <libgimp/gimp.h>

/* GIMP's loader has printed what Exiv2 finds odd in a file. This keeps it from being said twice. */
void fw_tags_mute_warnings (void);

/* NULL if there is no such tag. */
char   *fw_tag_get (GimpMetadata *metadata, const char *tag);
GBytes *fw_tag_get_raw (GimpMetadata *metadata, const char *tag);
/* 0 if there is no such tag. */
int fw_tag_get_number (GimpMetadata *metadata, const char *tag);
/* A @value of NULL removes the tag. */
void fw_tag_set (GimpMetadata *metadata, const char *tag, const char *value);

/* The names of all Exif, XMP and IPTC tags. */
GStrv fw_tags_list (GimpMetadata *metadata);

/* In whatever encoding the file has it, or NULL. */
char *fw_tags_get_comment (GimpMetadata *metadata);

/* Of the file that they were read from, or NULL. */
const char *fw_tags_get_mime_type (GimpMetadata *metadata);

/* Replaces the Exif thumbnail with @jpeg, or removes it if @size is 0. */
void fw_tags_set_thumbnail (GimpMetadata *metadata, const char *jpeg, gsize size);
