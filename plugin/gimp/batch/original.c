/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "gimp/batch/metadata.h"
#include "gimp/batch/original.h"
#include "gimp/batch/tags.h"
#include "gimp/request/errors.h"

GBytes *
fw_map_file (GFile *file, GError **error)
{
  g_autoptr (GMappedFile) mapped = g_mapped_file_new (g_file_peek_path (file), FALSE, error);

  return mapped ? g_mapped_file_get_bytes (mapped) : NULL;
}

gboolean
fw_fail_as_gimp (GError **error)
{
  return fw_fail (error, "%s", gimp_pdb_get_last_error (gimp_get_pdb ()));
}

int
fw_count_layers (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  return (int) gimp_core_object_array_get_length ((GObject **) layers);
}

char *
fw_image_get_comment (GimpImage *image)
{
  GimpParasite *parasite = gimp_image_get_parasite (image, "gimp-comment");
  guint32       size = 0;
  const char   *text = parasite ? gimp_parasite_get_data (parasite, &size) : "";
  char         *comment = g_strstrip (g_strndup (text ? text : "", size));

  gimp_parasite_free (parasite);
  return comment;
}

void
fw_image_set_comment (GimpImage *image, const char *comment)
{
  GimpParasite *parasite = gimp_parasite_new ("gimp-comment", GIMP_PARASITE_PERSISTENT,
                                              (guint32) strlen (comment) + 1, comment);

  gimp_image_attach_parasite (image, parasite);
  gimp_parasite_free (parasite);
}

/* The tags that GIMP's image holds have been through XML, which flattens XMP and drops binary data,
 * so they serve only where Exiv2 cannot read the file. */
static gboolean
read_metadata (FwOriginal *self, GFile *file, gsize size, gboolean *is_tiff, GError **error)
{
  static const char *const apart[] = { "image/jpeg", "image/png", "image/webp", NULL };
  const char              *type;

  fw_tags_mute_warnings ();
  self->metadata = gimp_metadata_load_from_file (file, NULL);
  type = self->metadata ? fw_tags_get_mime_type (self->metadata) : NULL;
  self->has_own_tags = type && g_strv_contains (apart, type);
  *is_tiff = g_strcmp0 (type, "image/tiff") == 0 || self->format == FW_FORMAT_TIFF;
  if (! self->metadata)
    self->metadata = gimp_image_get_metadata (self->image);
  if (! self->metadata)
    self->metadata = gimp_metadata_new ();
  return ! *is_tiff || fw_metadata_check_tiff (self->metadata, size, error);
}

/* For a script, GIMP 3.0 loads a TIFF's thumbnail as its second page. */
static void
drop_thumbnail_page (const FwOriginal *self)
{
  const int              width = fw_tag_get_number (self->metadata, "Exif.Thumbnail.ImageWidth");
  const int              height = fw_tag_get_number (self->metadata, "Exif.Thumbnail.ImageLength");
  const int              count = fw_count_layers (self->image);
  g_autofree GimpLayer **layers = gimp_image_get_layers (self->image);
  GimpDrawable          *second = count > 1 ? GIMP_DRAWABLE (layers[count - 2]) : NULL;

  if (! second || fw_tag_get_number (self->metadata, "Exif.Thumbnail.NewSubfileType") != 1 ||
      gimp_drawable_get_width (second) != width || gimp_drawable_get_height (second) != height)
    return;
  gimp_image_remove_layer (self->image, GIMP_LAYER (second));
  if (gimp_image_get_width (self->image) == width || gimp_image_get_height (self->image) == height)
    gimp_image_resize_to_layers (self->image);
}

static gboolean
is_list_of_bytes (const char *text)
{
  return text && g_regex_match_simple ("^([0-9]{1,3} ){7}[0-9 ]+$", text, G_REGEX_RAW, 0);
}

/* A UserComment that is typed as bytes reads as a list of numbers. GIMP would take that for the
 * picture's comment, and write it as the tag's text. */
static void
mend_user_comment (const FwOriginal *self)
{
  static const char  tag[] = "Exif.Photo.UserComment", ascii[8] = "ASCII";
  g_autofree char   *value = fw_tag_get (self->metadata, tag), *text = NULL;
  g_autofree char   *comment = fw_image_get_comment (self->image);
  g_autoptr (GBytes) raw = is_list_of_bytes (value) ? fw_tag_get_raw (self->metadata, tag) : NULL;
  gsize              size = 0;
  const char        *data = raw ? g_bytes_get_data (raw, &size) : NULL;

  if (value && is_list_of_bytes (comment))
    gimp_image_detach_parasite (self->image, "gimp-comment");
  if (size < sizeof ascii || memcmp (data, ascii, sizeof ascii) != 0)
    return;
  text = g_strdup_printf ("charset=Ascii %.*s", (int) (size - sizeof ascii), data + sizeof ascii);
  fw_tag_set (self->metadata, tag, NULL);
  fw_tag_set (self->metadata, tag, text);
}

/* GIMP moves a PNG to its place on a page, and so partly off the canvas. */
static void
bring_onto_canvas (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  gimp_layer_set_offsets (layers[0], 0, 0);
}

/* GIMP gives a file with no resolution that of a new image, and its exporters always write one. */
static void
assume_screen_resolution (const FwOriginal *self)
{
  static const double USUALLY_ASSUMED = 72;
  const double        aspect = self->storage->pixel_aspect > 0 ? self->storage->pixel_aspect : 1;

  if (! self->storage->has_resolution &&
      fw_tag_get_number (self->metadata, "Exif.Image.XResolution") == 0)
    gimp_image_set_resolution (self->image, USUALLY_ASSUMED,
                               CLAMP (USUALLY_ASSUMED * aspect, GIMP_MIN_RESOLUTION,
                                      GIMP_MAX_RESOLUTION));
}

/* GIMP gives a GIF's frame that has no delay that of the one before. In a name, the first counts.
 */
static void
mend_delays (const FwOriginal *self)
{
  const GArray          *has_delay = self->storage->gif.has_delay;
  const guint            count = (guint) fw_count_layers (self->image);
  g_autofree GimpLayer **layers = gimp_image_get_layers (self->image);

  for (guint i = 0; count > 1 && i < MIN (count, has_delay->len); i++)
    if (! g_array_index (has_delay, gboolean, i))
      {
        GimpItem        *frame = GIMP_ITEM (layers[count - 1 - i]);
        g_autofree char *old = gimp_item_get_name (frame),
                        *name = g_strconcat ("(0ms) ", old, NULL);

        gimp_item_set_name (frame, name);
      }
}

FwOriginal *
fw_original_load (GFile *file, GError **error)
{
  g_autoptr (FwOriginal) self = g_new0 (FwOriginal, 1);
  g_autoptr (GBytes)     bytes = fw_map_file (file, error);
  gboolean               is_tiff;

  if (! bytes)
    return NULL;
  self->format = fw_file_format_of (file);
  self->storage = fw_storage_read (bytes, self->format);
  if (self->storage->is_damaged || g_bytes_get_size (bytes) == 0)
    {
      fw_fail (error, _ ("The file is damaged or cut off."));
      return NULL;
    }
  self->image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);
  if (! self->image)
    {
      fw_fail_as_gimp (error);
      g_prefix_error (error, "%s", _ ("GIMP cannot load the file: "));
      return NULL;
    }
  gimp_image_undo_disable (self->image);
  if (! read_metadata (self, file, g_bytes_get_size (bytes), &is_tiff, error))
    return NULL;
  if (is_tiff)
    drop_thumbnail_page (self);
  self->lacks_pages = fw_count_layers (self->image) <
                      (is_tiff ? fw_metadata_count_pages (self->metadata) : self->storage->icons);
  mend_user_comment (self);
  mend_delays (self);
  if (self->format == FW_FORMAT_JPEG)
    self->jpeg_comment = fw_tags_get_comment (self->metadata);
  if (is_tiff || self->format == FW_FORMAT_JPEG || self->format == FW_FORMAT_PNG ||
      self->storage->pixel_aspect > 0)
    assume_screen_resolution (self);
  if (self->format == FW_FORMAT_PNG)
    bring_onto_canvas (self->image);
  if (self->format != FW_FORMAT_XCF)
    fw_metadata_turn_upright (self->image);
  return g_steal_pointer (&self);
}

void
fw_original_free (FwOriginal *self)
{
  if (self->image)
    gimp_image_delete (self->image);
  g_clear_object (&self->metadata);
  g_clear_pointer (&self->storage, fw_storage_free);
  g_free (self->jpeg_comment);
  g_free (self);
}
