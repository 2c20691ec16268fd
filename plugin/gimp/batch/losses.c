/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "gimp/animation/frames.h"
#include "gimp/batch/indexed.h"
#include "gimp/batch/losses.h"
#include "gimp/batch/metadata.h"
#include "gimp/batch/tags.h"

/* Files hold a resolution in whole numbers. */
static const double ASPECT_ROUNDING = 0.01;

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

static double
pixel_aspect (GimpImage *image)
{
  double across, down;

  gimp_image_get_resolution (image, &across, &down);
  return down / across;
}

/* Loading costs as much as exporting, which a folder of sprites would feel. */
static gboolean
surely_fits (const FwExport *export)
{
  GimpImage *image = export->result;

  if (export->format == FW_FORMAT_XCF)
    return TRUE;
  if (export->format != export->source->format || fw_count_layers (image) > 1 ||
      count_extras (image) > 0 || export->format == FW_FORMAT_ICO || pixel_aspect (image) != 1)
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

/* GIMP's loader of icons ends each layer's name on its depth: "Icon #1 (16x16, 8bpp)". */
static char *
list_icon_depths (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  GString               *depths = g_string_new (NULL);

  for (int i = 0; layers[i]; i++)
    {
      g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layers[i]));
      g_auto (GStrv)   parts = g_regex_split_simple ("(\\d+)\\D*$", name, 0, 0);

      g_string_append_printf (depths, "%s ", parts[0] && parts[1] ? parts[1] : "");
    }
  return g_string_free (depths, FALSE);
}

static gboolean
keeps_icon_depths (GimpImage *image, GimpImage *saved)
{
  g_autofree char *before = list_icon_depths (image), *after = list_icon_depths (saved);

  return g_str_equal (before, after);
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
  lose_if (export,
           export->format == FW_FORMAT_ICO && export->source->format == FW_FORMAT_ICO &&
               ! keeps_icon_depths (export->source->image, saved),
           _ ("the bit depth"));
  lose_if (export, fabs (pixel_aspect (saved) / pixel_aspect (image) - 1) > ASPECT_ROUNDING,
           _ ("the pixels' aspect"));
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

/* Of files that have the same format, and a header that tells more than GIMP's loader. */
static void
compare_headers (const FwExport *export, GBytes *file)
{
  const FwStorage      *before = export->source->storage;
  g_autoptr (FwStorage) after = fw_storage_read_header (file);

  lose_if (export, after->bits != before->bits, _ ("the bit depth"));
  lose_if (export,
           before->png.palette && fw_image_has_profile (export->result) &&
               ! (after->png.palette && begins_with (after->png.palette, before->png.palette)),
           _ ("the palette"));
}

/* GIMP loads a TIFF of fewer bits as one of eight. */
static gboolean
widens_tiff (const FwOriginal *source, GFile *file)
{
  static const char        tag[] = "Exif.Image.BitsPerSample";
  const int                bits = MAX (fw_tag_get_number (source->metadata, tag), 1);
  g_autoptr (GimpMetadata) saved = bits < 8 ? gimp_metadata_load_from_file (file, NULL) : NULL;

  return saved && fw_tag_get_number (saved, tag) > bits;
}

static gboolean
has_telling_header (FwFileFormat format)
{
  return format == FW_FORMAT_PNG || format == FW_FORMAT_BMP || format == FW_FORMAT_TGA;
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
  lose_if (export, storage->has_foreign_data, _ ("data that its loader skips"));
  lose_if (export, storage->comments > 1, _ ("the comment"));
  /* Some programs keep alpha there. */
  lose_if (export,
           storage->format == FW_FORMAT_BMP && storage->bits == 32 &&
               ! fw_image_has_alpha (export->result),
           _ ("the fourth byte of each pixel"));
  if (export->format != source->format)
    return;
  lose_if (export, storage->png.has_color_key, _ ("the transparent color, which became alpha"));
  lose_if (export, storage->png.has_fewer_bits, _ ("the bit depth"));
  /* The result is what its extension says, even if the source was not. */
  if (storage->format != source->format)
    lose_if (export, storage->format != FW_FORMAT_OTHER || has_telling_header (source->format),
             _ ("the encoder's settings"));
  else if (has_telling_header (source->format))
    compare_headers (export, file);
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
  lose_if (export,
           source->format == FW_FORMAT_TIFF && export->format == FW_FORMAT_TIFF &&
               widens_tiff (source, file),
           _ ("the bit depth"));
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
