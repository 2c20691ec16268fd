/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/animation/frames.h"
#include "gimp/batch/encoding.h"
#include "gimp/batch/indexed.h"
#include "gimp/batch/metadata.h"
#include "gimp/batch/tags.h"

int
fw_image_bits (GimpImage *image)
{
  /* GimpPrecision counts the types in hundreds: u8, u16, u32, none, half, float and double. */
  static const int bits[] = { 0, 8, 16, 32, 0, 16, 32, 64 };

  return bits[gimp_image_get_precision (image) / 100];
}

gboolean
fw_image_has_alpha (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  for (int i = 0; layers[i]; i++)
    if (! gimp_drawable_has_alpha (GIMP_DRAWABLE (layers[i])))
      return FALSE;
  return TRUE;
}

gboolean
fw_image_has_profile (GimpImage *image)
{
  g_autoptr (GimpColorProfile) profile = gimp_image_get_color_profile (image);

  return profile != NULL;
}

/* Exporters differ in their options, and so do the versions of each. These two set an option if the
 * exporter has it. A number goes to the nearest that is allowed. */
static void
offer (GimpProcedureConfig *config, const char *name, double number)
{
  GParamSpec     *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (config), name);
  g_auto (GValue) value = G_VALUE_INIT;

  if (G_IS_PARAM_SPEC_DOUBLE (spec))
    g_value_set_double (g_value_init (&value, G_TYPE_DOUBLE), number);
  else if (G_IS_PARAM_SPEC_INT (spec))
    g_value_set_int (g_value_init (&value, G_TYPE_INT), (int) number);
  else if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    g_value_set_boolean (g_value_init (&value, G_TYPE_BOOLEAN), number != 0);
  else
    return;
  g_param_value_validate (spec, &value);
  g_object_set_property (G_OBJECT (config), name, &value);
}

static void
offer_choice (GimpProcedureConfig *config, const char *name, const char *choice)
{
  GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (config), name);

  if (GIMP_IS_PARAM_SPEC_CHOICE (spec) &&
      gimp_choice_is_valid (gimp_param_spec_choice_get_choice (spec), choice))
    g_object_set (config, name, choice, NULL);
}

void
fw_export_lose (const FwExport *export, const char *what)
{
  if (! g_ptr_array_find_with_equal_func (export->losses, what, g_str_equal, NULL))
    g_ptr_array_add (export->losses, g_strdup (what));
}

/* The start of the parasite in which GIMP's JPEG loader leaves what it found. */
typedef struct
{
  guint8 color_space, quality, channels, custom_tables;
  guint8 luma_across, luma_down; /* samples for each one of chroma */
} JpegSettings;

/* GIMP keeps a CMYK file's profile as that for soft-proofing. */
static void
choose_cmyk (const FwExport *export, GimpProcedureConfig *config)
{
  g_autoptr (GimpColorProfile) profile = gimp_image_get_simulation_profile (export->source->image);

  offer (config, "cmyk", TRUE);
  offer (config, "include-color-profile", profile != NULL);
  if (profile)
    gimp_image_set_simulation_profile (export->result, profile);
  fw_export_lose (export, _ ("the exact CMYK values"));
}

static void
choose_for_jpeg (const FwExport *export, GimpProcedureConfig *config)
{
  GimpParasite       *parasite = gimp_image_get_parasite (export->source->image, "jpeg-settings");
  guint32             size = 0;
  const JpegSettings *jpeg = parasite ? gimp_parasite_get_data (parasite, &size) : NULL;

  if (size >= sizeof *jpeg)
    {
      g_autofree char *sampling = g_strdup_printf ("sub-sampling-%dx%d", MIN (jpeg->luma_across, 2),
                                                   MIN (jpeg->luma_down, 2));

      if (jpeg->quality > 0)
        offer (config, "quality", jpeg->quality / 100.0);
      if (jpeg->quality == 0 || MAX (jpeg->luma_across, jpeg->luma_down) > 2)
        fw_export_lose (export, _ ("the encoder's settings"));
      offer_choice (config, "sub-sampling", sampling);
      offer (config, "progressive", export->source->storage->is_interlaced);
      if (jpeg->channels == 4)
        choose_cmyk (export, config);
    }
  gimp_parasite_free (parasite);
}

static void
choose_for_tiff (const FwExport *export, GimpProcedureConfig *config)
{
  /* By the values of TIFF's tags. The fax codes hold only two colors. After CMYK come YCbCr and
   * Lab. */
  enum
  {
    SEPARATED = 5
  };
  static const struct
  {
    int         code;
    const char *choice;
  } compressions[] = { { 1, "none" },          { 5, "lzw" },          { 7, "jpeg" },
                       { 8, "adobe_deflate" }, { 32773, "packbits" }, { 32946, "adobe_deflate" } };
  GimpMetadata  *metadata = export->source->metadata;
  const gboolean was_tiff = export->source->format == FW_FORMAT_TIFF;
  const int      code = was_tiff ? fw_tag_get_number (metadata, "Exif.Image.Compression") : 0;
  const int      photometric = was_tiff ?
                                   fw_tag_get_number (metadata, "Exif.Image.PhotometricInterpretation") :
                                   0;
  const char    *choice = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (compressions); i++)
    if (compressions[i].code == code)
      choice = compressions[i].choice;
  offer_choice (config, "compression", choice ? choice : "adobe_deflate");
  if (was_tiff && (! choice || g_str_equal (choice, "jpeg") || photometric > SEPARATED))
    fw_export_lose (export, _ ("the encoder's settings"));
  if (photometric == SEPARATED)
    choose_cmyk (export, config);
}

/* GIMP's exporter takes a linear profile to mean 16 bits, and so fails on a palette. */
static void
choose_for_png (const FwExport *export, GimpProcedureConfig *config)
{
  const FwStorage             *storage = export->source->storage;
  const int                    bits = storage->format == FW_FORMAT_PNG ? storage->bits : 0;
  GimpImage                   *image = export->result;
  const GimpImageBaseType      type = gimp_image_get_base_type (image);
  g_autoptr (GimpColorProfile) profile = gimp_image_get_color_profile (image);
  const gboolean               is_linear = profile && gimp_color_profile_is_linear (profile);

  if (is_linear && type == GIMP_INDEXED)
    {
      offer (config, "include-color-profile", FALSE);
      fw_export_lose (export, _ ("the color profile"));
    }
  else if (is_linear && fw_image_bits (image) == 8)
    {
      g_autofree char *format = g_strconcat (type == GIMP_GRAY ? "gray" : "rgb",
                                             fw_image_has_alpha (image) ? "a8" : "8", NULL);

      offer_choice (config, "format", format);
    }
  offer (config, "interlaced", bits > 0 && storage->is_interlaced);
  offer (config, "optimize-palette", bits > 0 && bits < 8);
  if (bits < 8)
    fw_indexed_fill_bits (image, bits);
  offer (config, "save-transparent", TRUE);
  offer (config, "phys", bits == 0 || storage->has_resolution || storage->pixel_aspect > 0);
  offer (config, "bkgd", FALSE);
  offer (config, "time", FALSE);
}

/* The exporter takes the fewest bits that hold the palette, where most programs take eight. */
static void
choose_for_bmp (const FwExport *export, GimpProcedureConfig *config)
{
  const FwStorage *storage = export->source->storage;
  const int        bits = storage->format == FW_FORMAT_BMP ? storage->bits : 0;

  fw_indexed_fill_bits (export->result, bits);
  offer (config, "use-rle", bits > 0 && storage->plain.is_packed);
  if (fw_image_has_alpha (export->result))
    offer_choice (config, "rgb-format", "rgba-8888");
  else if (bits == 16)
    offer_choice (config, "rgb-format", storage->plain.has_masks ? "rgb-565" : "rgb-555");
  else if (bits == 32)
    offer_choice (config, "rgb-format", "rgbx-8888");
}

static void
choose_for_tga (const FwExport *export, GimpProcedureConfig *config)
{
  const FwStorage *storage = export->source->storage;

  offer (config, "rle", storage->format != FW_FORMAT_TGA || storage->plain.is_packed);
  offer_choice (config, "origin", storage->plain.is_top_down ? "top-left" : "bottom-left");
}

static void
choose_playback (const FwExport *export, GimpProcedureConfig *config)
{
  /* The exporter of GIFs takes no more. */
  static const int MOST_PLAYS = 32767;
  const FwStorage *storage = export->source->storage;
  const int        plays = storage->plays;
  const gboolean   is_gif = export->format == FW_FORMAT_GIF;

  offer (config, "interlace", storage->format == FW_FORMAT_GIF && storage->is_interlaced);
  if (! fw_image_is_animation (export->result))
    return;
  gimp_image_detach_parasite (export->result, "gif/animated"); /* it would override these */
  offer (config, is_gif ? "as-animation" : "animation", TRUE);
  offer (config, "loop", plays == 0);
  offer (config, "number-of-repeats", plays - 1);
  offer (config, "animation-loop", plays != 1);
  if (plays > (is_gif ? MOST_PLAYS : 1))
    fw_export_lose (export, _ ("the number of loops"));
}

/* These formats do not record how much they have dropped. GIMP loads a lossy JPEG XL as floats. */
static gboolean
has_unknown_quality (const FwOriginal *source)
{
  return source->storage->is_lossy || source->format == FW_FORMAT_HEIF ||
         source->format == FW_FORMAT_AVIF ||
         (source->format == FW_FORMAT_JPEG_XL && fw_image_bits (source->image) > 16) ||
         source->format == FW_FORMAT_DDS;
}

static void
choose_metadata (const FwExport *export, GimpProcedureConfig *config)
{
  GimpMetadata *metadata = export->source->metadata;
  GimpParasite *comment = gimp_image_get_parasite (export->result, "gimp-comment");

  offer (config, "include-exif", export->writes_tags && fw_metadata_has_content (metadata, "Exif"));
  offer (config, "include-xmp", export->writes_tags && fw_metadata_has_content (metadata, "Xmp"));
  offer (config, "include-iptc", export->writes_tags && fw_metadata_has_content (metadata, "Iptc"));
  offer (config, "include-thumbnail", FALSE);
  offer (config, "include-comment", comment != NULL);
  offer (config, "include-color-profile", fw_image_has_profile (export->result));
  /* This exporter has no option against its default comment, which an empty one gets too. */
  if (! comment && export->format == FW_FORMAT_GIF)
    fw_image_set_comment (export->result, " ");
  gimp_parasite_free (comment);
}

void
fw_encoding_choose (const FwExport *export, GimpProcedureConfig *config)
{
  /* GIMP's own default for HEIF and AVIF is 50, which shows. */
  static const double UNKNOWN_QUALITY = 90;
  const FwOriginal   *source = export->source;
  const gboolean      was_lossy = source->storage->format == FW_FORMAT_JPEG ||
                             has_unknown_quality (source);

  choose_metadata (export, config);
  offer (config, "lossless", ! was_lossy);
  offer (config, "save-bit-depth", fw_image_bits (export->result));
  if (export->format == source->format && has_unknown_quality (source))
    fw_export_lose (export, _ ("the encoder's settings"));
  switch (export->format)
    {
    case FW_FORMAT_JPEG:
      choose_for_jpeg (export, config);
      break;
    case FW_FORMAT_PNG:
      choose_for_png (export, config);
      break;
    case FW_FORMAT_GIF:
    case FW_FORMAT_WEBP:
      choose_playback (export, config);
      break;
    case FW_FORMAT_TIFF:
      choose_for_tiff (export, config);
      break;
    case FW_FORMAT_HEIF:
    case FW_FORMAT_AVIF:
      offer (config, "quality", UNKNOWN_QUALITY);
      break;
    case FW_FORMAT_PDF:
      offer (config, "layers-as-pages",
             source->format == FW_FORMAT_PDF || source->format == FW_FORMAT_TIFF);
      break;
    case FW_FORMAT_BMP:
      choose_for_bmp (export, config);
      break;
    case FW_FORMAT_TGA:
      choose_for_tga (export, config);
      break;
    default:
      break;
    }
}
