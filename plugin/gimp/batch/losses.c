/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "gimp/animation/frames.h"
#include "gimp/batch/indexed.h"
#include "gimp/batch/losses.h"
#include "gimp/batch/metadata.h"
#include "gimp/batch/tags.h"

/* Paths, and what GIMP keeps of Photoshop's resources other than IPTC and its digest. */
static int
count_extras (GimpImage *image)
{
  g_auto (GStrv)        names = gimp_image_get_parasite_list (image);
  g_autofree GimpPath **paths = gimp_image_get_paths (image);
  int                   count = (int) gimp_core_object_array_get_length ((GObject **) paths);

  for (int i = 0; names && names[i]; i++)
    count += g_regex_match_simple ("^psd-image-resource-(?!8BIM-04(04|25))", names[i], 0, 0);
  return count;
}

/* Loading costs as much as exporting, which a folder of sprites would feel. */
static gboolean
surely_fits (const FwExport *export)
{
  GimpImage *image = export->result;

  if (export->format == FW_FORMAT_XCF)
    return TRUE;
  if (export->format != export->source->format || fw_count_layers (image) > 1 ||
      count_extras (image) > 0)
    return FALSE;
  if (export->format == FW_FORMAT_PNG)
    return TRUE;
  if (export->format == FW_FORMAT_JPEG)
    return fw_image_bits (image) == 8 && ! fw_image_has_alpha (image);
  return fw_image_bits (image) == 8 && ! fw_image_has_profile (image) &&
         gimp_image_get_base_type (image) != GIMP_INDEXED;
}

static gboolean
begins_with (GBytes *bytes, GBytes *start)
{
  const gsize size = g_bytes_get_size (start);

  return size == 0 ||
         (g_bytes_get_size (bytes) >= size &&
          memcmp (g_bytes_get_data (bytes, NULL), g_bytes_get_data (start, NULL), size) == 0);
}

static gboolean
keeps_palette (GimpImage *image, GimpImage *saved)
{
  g_autoptr (GBytes) before = fw_indexed_get_colors (image), after = fw_indexed_get_colors (saved);

  return begins_with (after, before);
}

static gboolean
is_see_through (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  double                 mean, deviation, median, pixels, count = 0, share;

  if (fw_image_has_alpha (image))
    gimp_drawable_histogram (GIMP_DRAWABLE (layers[0]), GIMP_HISTOGRAM_ALPHA, 0, 0.99, &mean,
                             &deviation, &median, &pixels, &count, &share);
  return count > 0;
}

/* GIMP's own signature is no loss. */
static gboolean
keeps_comment (GimpImage *image, GimpImage *saved)
{
  g_autofree char *before = fw_image_get_comment (image), *after = fw_image_get_comment (saved);
  g_autofree char *usual = gimp_get_default_comment ();

  return ! *before || g_str_equal (before, after) || g_strcmp0 (before, usual) == 0;
}

static void
lose_if (const FwExport *export, gboolean is_lost, const char *what)
{
  if (is_lost)
    fw_export_lose (export, what);
}

static void
compare_images (const FwExport *export, GimpImage *saved)
{
  GimpImage *image = export->result;

  /* WebP joins equal frames into a longer one. */
  lose_if (export,
           fw_count_layers (saved) < fw_count_layers (image) &&
               ! (export->format == FW_FORMAT_WEBP && fw_image_is_animation (image)),
           _ ("the layers, pages or frames"));
  lose_if (export, fw_image_bits (saved) < fw_image_bits (image), _ ("the bit depth"));
  lose_if (export, fw_image_has_profile (image) && ! fw_image_has_profile (saved),
           _ ("the color profile"));
  lose_if (export,
           ! fw_image_has_alpha (saved) && is_see_through (image) && fw_count_layers (image) == 1,
           _ ("the transparency"));
  lose_if (export, ! keeps_palette (image, saved), _ ("the palette"));
  lose_if (export, ! keeps_comment (image, saved), _ ("the comment"));
  lose_if (export, count_extras (saved) < count_extras (image),
           _ ("the paths or Photoshop's resources"));
  lose_if (export,
           gimp_image_get_base_type (image) == GIMP_RGB &&
               gimp_image_get_base_type (saved) != GIMP_RGB,
           _ ("all colors"));
}

static void
compare_tags (const FwExport *export, GFile *file, GimpImage *saved)
{
  g_autoptr (GimpMetadata) tags = gimp_metadata_load_from_file (file, NULL);
  g_auto (GStrv)           lost = NULL;
  guint                    count;

  if (! tags && saved)
    tags = gimp_image_get_metadata (saved);
  lost = fw_metadata_list_lost (export->source->metadata, tags);
  count = g_strv_length (lost);
  if (count == 1)
    g_ptr_array_add (export->losses, g_strdup_printf (_ ("the tag %s"), lost[0]));
  else if (count > 1)
    g_ptr_array_add (export->losses,
                     g_strdup_printf (_ ("%s and more tags (%u in all)"), lost[0], count));
}

static void
compare_pngs (const FwExport *export, GBytes *file)
{
  const FwStorage      *before = export->source->storage;
  g_autoptr (FwStorage) after = fw_storage_read (file, FW_FORMAT_PNG);

  lose_if (export, after->png.bits != before->png.bits, _ ("the bit depth"));
  lose_if (export,
           before->png.palette && fw_image_has_profile (export->result) &&
               ! (after->png.palette && begins_with (after->png.palette, before->png.palette)),
           _ ("the palette"));
}

/* By the files' sizes, allowing for longer headers and palettes. */
static gboolean
has_other_depth (const FwExport *export, GBytes *file)
{
  static const double HEADER_BYTES = 256;
  const double        bits = fw_count_stored_bits (export->result, file);

  return fabs (bits - export->source->stored_bits) >
         2 + bits * HEADER_BYTES / (double) g_bytes_get_size (file);
}

/* What the loader drops or widens, so that the images would not tell. */
static void
compare_files (const FwExport *export, GBytes *file)
{
  const FwOriginal *source = export->source;
  const FwStorage  *storage = source->storage;

  lose_if (export, storage->png.is_animated, _ ("the animation"));
  lose_if (export, storage->png.has_color_code, _ ("the color profile"));
  lose_if (export, storage->has_trailer, _ ("what follows the picture, such as a video"));
  if (export->format != source->format)
    return;
  lose_if (export, storage->png.has_color_key, _ ("the transparent color, which became alpha"));
  if (export->format == FW_FORMAT_PNG && storage->png.bits > 0 &&
      (storage->png.palette || storage->png.bits < 8))
    compare_pngs (export, file);
  if (export->format == FW_FORMAT_BMP || export->format == FW_FORMAT_TGA)
    lose_if (export, ! source->is_packed && has_other_depth (export, file),
             _ ("the encoder's settings"));
}

gboolean
fw_losses_find (const FwExport *export, GFile *file, GError **error)
{
  const FwOriginal *source = export->source;
  const gboolean    has_tags = export->format != FW_FORMAT_XCF &&
                            fw_metadata_has_content (source->metadata, "");
  g_autoptr (GBytes) bytes = fw_map_file (file, error);
  GimpImage         *saved = NULL;

  if (! bytes)
    return FALSE;
  lose_if (export, source->lacks_pages, _ ("the layers, pages or frames"));
  lose_if (export, source->format == FW_FORMAT_PDF, _ ("text and vectors"));
  lose_if (export,
           export->format != FW_FORMAT_JPEG && source->jpeg_comment &&
               ! g_utf8_validate (source->jpeg_comment, -1, NULL),
           _ ("the comment"));
  compare_files (export, bytes);
  if (! surely_fits (export) || (has_tags && export->writes_tags))
    {
      saved = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);
      if (saved)
        compare_images (export, saved);
      else if (export->format != FW_FORMAT_OTHER) /* some of which GIMP only writes */
        return fw_fail_as_gimp (error);
    }
  if (has_tags)
    compare_tags (export, file, saved);
  if (saved)
    gimp_image_delete (saved);
  return TRUE;
}
