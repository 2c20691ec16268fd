/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <gmodule.h>

#include "gimp/batch/tags.h"

static GCallback
look_up (const char *name)
{
  static GModule *program;
  GCallback       function = NULL;

  if (! program)
    program = g_module_open (NULL, 0);
  if (! g_module_symbol (program, name, (gpointer *) &function))
    g_error ("%s", g_module_error ());
  return function;
}

/* The function gexiv2_metadata_NAME, with the type that its header gives it. */
#define GEXIV2(name) ((__typeof__ (&gexiv2_metadata_##name)) look_up ("gexiv2_metadata_" #name))

void
fw_tags_mute_warnings (void)
{
  ((__typeof__ (&gexiv2_log_set_level)) look_up ("gexiv2_log_set_level")) (GEXIV2_LOG_LEVEL_MUTE);
}

/* Newer versions of gexiv2 deprecate the "try_" names, which older ones need. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

char *
fw_tag_get (GimpMetadata *metadata, const char *tag)
{
  return GEXIV2 (try_get_tag_string) ((GExiv2Metadata *) metadata, tag, NULL);
}

GBytes *
fw_tag_get_raw (GimpMetadata *metadata, const char *tag)
{
  return GEXIV2 (try_get_tag_raw) ((GExiv2Metadata *) metadata, tag, NULL);
}

int
fw_tag_get_number (GimpMetadata *metadata, const char *tag)
{
  g_autofree char *value = fw_tag_get (metadata, tag);

  return value ? (int) g_ascii_strtoll (value, NULL, 10) : 0;
}

void
fw_tag_set (GimpMetadata *metadata, const char *tag, const char *value)
{
  if (value)
    GEXIV2 (try_set_tag_string) ((GExiv2Metadata *) metadata, tag, value, NULL);
  else
    GEXIV2 (try_clear_tag) ((GExiv2Metadata *) metadata, tag, NULL);
}

GStrv
fw_tags_list (GimpMetadata *metadata)
{
  g_auto (GStrv)           exif = GEXIV2 (get_exif_tags) ((GExiv2Metadata *) metadata);
  g_auto (GStrv)           xmp = GEXIV2 (get_xmp_tags) ((GExiv2Metadata *) metadata);
  g_auto (GStrv)           iptc = GEXIV2 (get_iptc_tags) ((GExiv2Metadata *) metadata);
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  g_strv_builder_addv (all, (const char **) exif);
  g_strv_builder_addv (all, (const char **) xmp);
  g_strv_builder_addv (all, (const char **) iptc);
  return g_strv_builder_end (all);
}

char *
fw_tags_get_comment (GimpMetadata *metadata)
{
  return GEXIV2 (try_get_comment) ((GExiv2Metadata *) metadata, NULL);
}

const char *
fw_tags_get_mime_type (GimpMetadata *metadata)
{
  return GEXIV2 (get_mime_type) ((GExiv2Metadata *) metadata);
}

void
fw_tags_set_thumbnail (GimpMetadata *metadata, const char *jpeg, gsize size)
{
  GExiv2Metadata *tags = (GExiv2Metadata *) metadata;

  GEXIV2 (try_erase_exif_thumbnail) (tags, NULL);
  if (size > 0)
    GEXIV2 (try_set_exif_thumbnail_from_buffer) (tags, (const guint8 *) jpeg, (int) size, NULL);
}

G_GNUC_END_IGNORE_DEPRECATIONS
