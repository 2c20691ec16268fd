/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/batch/metadata.h"
#include "gimp/batch/tags.h"
#include "gimp/request/errors.h"

enum
{
  THUMBNAIL_SIZE = 160, /* as Exif recommends */
};

void
fw_metadata_turn_upright (GimpImage *image)
{
  /* By Exif orientation: the quarter turns clockwise, which come after the mirroring. */
  static const struct
  {
    gboolean is_mirrored;
    int      turns;
  } steps[] = { [2] = { TRUE, 0 },  [3] = { FALSE, 2 }, [4] = { TRUE, 2 }, [5] = { TRUE, 3 },
                [6] = { FALSE, 1 }, [7] = { TRUE, 1 },  [8] = { FALSE, 3 } };
  g_autoptr (GimpMetadata) metadata = gimp_image_get_metadata (image);
  int orientation = metadata ? fw_tag_get_number (metadata, "Exif.Image.Orientation") : 1;

  if (orientation == 0)
    orientation = fw_tag_get_number (metadata, "Xmp.tiff.Orientation");
  if (orientation < 0 || orientation >= (int) G_N_ELEMENTS (steps))
    return;
  if (steps[orientation].is_mirrored)
    gimp_image_flip (image, GIMP_ORIENTATION_HORIZONTAL);
  if (steps[orientation].turns > 0)
    gimp_image_rotate (image, GIMP_ROTATE_DEGREES90 + steps[orientation].turns - 1);
}

/* Whether @tag is about the file's layout, and so must change with it. */
static gboolean
is_structure (const char *tag)
{
  static GRegex *structure;

  if (! structure)
    structure = g_regex_new (
        "^Exif\\.(Thumbnail|Image[0-9]|SubImage|SubThumb|MakerNote)|^Xmp\\.(GIMP|xmpMM)\\.|"
        "^Xmp\\.dc\\.[Ff]ormat$|(Tag|Offsets?|ByteCounts)$|"
        "^(Exif\\.Image|Xmp\\.tiff)\\.(Image(Width|Length|Height)|Orientation|BitsPerSample|"
        "Compression|Photometric|Samples?|ExtraSamples|RowsPerStrip|Tile|Planar|Predictor|ColorMap|"
        "FillOrder|.?Resolution|.Position|(New)?Subfile|SubIFDs|Page|YCbCr|Reference|JPEG|Ink|"
        "InterColorProfile|XMLPacket|IPTCNAA)|\\.Pixel[XY]Dimension$|\\.ColorSpace$",
        0, 0, NULL);
  return g_regex_match (structure, tag, 0, NULL);
}

gboolean
fw_metadata_has_content (GimpMetadata *metadata, const char *family)
{
  g_auto (GStrv) tags = fw_tags_list (metadata);

  for (char **tag = tags; *tag; tag++)
    if (g_str_has_prefix (*tag, family) && ! is_structure (*tag))
      return TRUE;
  return FALSE;
}

/* Exiv2 reads the first four directories of a TIFF. */
static const char *const DIRECTORIES[] = { "Image", "Thumbnail", "Image2", "Image3" };

static char *
get_in (GimpMetadata *metadata, const char *directory, const char *name)
{
  g_autofree char *tag = g_strdup_printf ("Exif.%s.%s", directory, name);

  return fw_tag_get (metadata, tag);
}

/* Where the last of a directory's strips or tiles ends. */
static guint64
find_end (GimpMetadata *metadata, const char *directory, const char *offsets_tag,
          const char *sizes_tag)
{
  g_autofree char *offsets = get_in (metadata, directory, offsets_tag);
  g_autofree char *sizes = get_in (metadata, directory, sizes_tag);
  guint64          end = 0;

  for (char *offset = offsets, *size = sizes; offset && size && g_ascii_isdigit (*offset);)
    {
      const guint64 start = g_ascii_strtoull (offset, &offset, 10);
      const guint64 length = g_ascii_strtoull (size, &size, 10);

      end = MAX (end, start + length);
      offset += *offset == ' ';
    }
  return end;
}

gboolean
fw_metadata_check_tiff (GimpMetadata *metadata, gsize size, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (DIRECTORIES); i++)
    if (find_end (metadata, DIRECTORIES[i], "StripOffsets", "StripByteCounts") > size ||
        find_end (metadata, DIRECTORIES[i], "TileOffsets", "TileByteCounts") > size)
      return fw_fail (error, _ ("The file is damaged or cut off."));
  return TRUE;
}

int
fw_metadata_count_pages (GimpMetadata *metadata)
{
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (DIRECTORIES); i++)
    {
      g_autofree char *width = get_in (metadata, DIRECTORIES[i], "ImageWidth");
      g_autofree char *type = get_in (metadata, DIRECTORIES[i], "NewSubfileType");

      count += width && (! type || g_str_equal (type, "0") || g_str_equal (type, "2"));
    }
  return count;
}

/* The @tags that are there get @number. */
static void
correct (GimpMetadata *metadata, const char *const *tags, int number)
{
  g_autofree char *value = g_strdup_printf ("%d", number);

  for (; *tags; tags++)
    if (fw_tag_get_number (metadata, *tags) != 0)
      fw_tag_set (metadata, *tags, value);
}

/* GIMP 3.0 gives no thumbnail of an image of more than 8 bits, which then goes without. */
static void
renew_thumbnail (GimpMetadata *metadata, GimpImage *result)
{
  g_autoptr (GdkPixbuf) small = gimp_image_get_precision (result) < GIMP_PRECISION_U16_LINEAR ?
                                    gimp_image_get_thumbnail (result, THUMBNAIL_SIZE,
                                                              THUMBNAIL_SIZE,
                                                              GIMP_PIXBUF_SMALL_CHECKS) :
                                    NULL;
  g_autofree char      *jpeg = NULL;
  gsize                 size = 0;

  if (! small || ! gdk_pixbuf_save_to_buffer (small, &jpeg, &size, "jpeg", NULL, NULL))
    size = 0;
  fw_tags_set_thumbnail (metadata, jpeg, size);
}

void
fw_metadata_update (GimpMetadata *metadata, GimpImage *result)
{
  static const char *const widths[] = { "Exif.Image.ImageWidth", "Exif.Photo.PixelXDimension",
                                        "Xmp.tiff.ImageWidth", "Xmp.exif.PixelXDimension", NULL };
  static const char *const heights[] = { "Exif.Image.ImageLength", "Exif.Photo.PixelYDimension",
                                         "Xmp.tiff.ImageLength", "Xmp.exif.PixelYDimension", NULL };
  static const char *const orientations[] = { "Exif.Image.Orientation", "Xmp.tiff.Orientation",
                                              NULL };

  correct (metadata, widths, gimp_image_get_width (result));
  correct (metadata, heights, gimp_image_get_height (result));
  correct (metadata, orientations, 1);
  if (fw_tag_get_number (metadata, "Exif.Thumbnail.JPEGInterchangeFormatLength") > 0)
    renew_thumbnail (metadata, result);
}

void
fw_metadata_restore_stamps (GimpMetadata *metadata, GFile *file)
{
  static const char *const stamps[] = {
    "Exif.Image.DateTime",    "Exif.Photo.OffsetTime", "Exif.Image.Software",
    "Exif.Photo.UserComment", "Xmp.xmp.ModifyDate",    "Exif.Image.ImageDescription",
    "Xmp.xmp.MetadataDate",   "Xmp.xmp.CreatorTool",   "Xmp.tiff.DateTime",
  };
  g_autoptr (GimpMetadata) saved = gimp_metadata_load_from_file (file, NULL);

  if (! saved)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (stamps); i++)
    {
      g_autofree char *value = fw_tag_get (metadata, stamps[i]);

      fw_tag_set (saved, stamps[i], value);
    }
  /* Where Exiv2 cannot write the format, the stamps are among the lost tags. */
  gimp_metadata_save_to_file (saved, file, NULL);
}

GStrv
fw_metadata_list_lost (GimpMetadata *metadata, GimpMetadata *saved)
{
  g_auto (GStrv)           tags = fw_tags_list (metadata);
  g_autoptr (GStrvBuilder) lost = g_strv_builder_new ();

  for (char **tag = tags; *tag; tag++)
    {
      g_autofree char *before = fw_tag_get (metadata, *tag);
      g_autofree char *after = saved ? fw_tag_get (saved, *tag) : NULL;

      if (before && *before && ! is_structure (*tag) && g_strcmp0 (before, after) != 0)
        g_strv_builder_add (lost, *tag);
    }
  return g_strv_builder_end (lost);
}
