/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/animation/frames.h"
#include "gimp/batch/convert.h"
#include "gimp/batch/indexed.h"
#include "gimp/batch/losses.h"
#include "gimp/batch/metadata.h"
#include "gimp/request/errors.h"

static gboolean
run_exporter (const FwExport *export, GFile *file, GError **error)
{
  GimpProcedure                  *exporter = fw_find_exporter (file);
  g_autoptr (GimpProcedureConfig) config = NULL;
  GimpValueArray                 *values;
  gboolean                        is_done;

  if (! exporter || export->format == FW_FORMAT_XCF)
    return gimp_file_save (GIMP_RUN_NONINTERACTIVE, export->result, file, NULL) ||
           (exporter ?
                fw_fail_as_gimp (error) :
                fw_fail (error, _ ("This GIMP cannot write such a file (%s). Choose a format."),
                         gimp_pdb_get_last_error (gimp_get_pdb ())));
  config = gimp_procedure_create_config (exporter);
  g_object_set (config, "run-mode", GIMP_RUN_NONINTERACTIVE, "image", export->result, "file", file,
                NULL);
  fw_encoding_choose (export, config);
  values = gimp_procedure_run_config (exporter, config);
  is_done = GIMP_VALUES_GET_ENUM (values, 0) == GIMP_PDB_SUCCESS;
  gimp_value_array_unref (values);
  return is_done || fw_fail_as_gimp (error);
}

/* Several exporters report success on a full disk. A file that they left short cannot grow. */
static gboolean
check_room (GFile *file, GError **error)
{
  g_autoptr (GFileIOStream) stream = g_file_open_readwrite (file, NULL, error);
  GSeekable                *end = G_SEEKABLE (stream);

  return stream && g_seekable_seek (end, 0, G_SEEK_END, NULL, error) &&
         g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)), "", 1,
                                    NULL, NULL, error) &&
         g_seekable_truncate (end, g_seekable_tell (end) - 1, NULL, error);
}

/* Where it can, Exiv2 writes the source's tags as they are, since GIMP's exporters rebuild them and
 * leave some out. It would drop all pages of a TIFF but the first. */
static gboolean
save (FwExport *export, GFile *file, GError **error)
{
  const FwFileFormat format = export->format;
  GimpMetadata      *metadata = export->source->metadata;
  const gboolean     has_tags = fw_metadata_has_content (metadata, "") ||
                            (export->source->jpeg_comment && format == FW_FORMAT_JPEG);
  const gboolean takes_tags = format == FW_FORMAT_JPEG || format == FW_FORMAT_PNG ||
                              format == FW_FORMAT_WEBP;

  export->writes_tags = ! takes_tags || ! export->source->has_own_tags;
  fw_metadata_update (metadata, export->result);
  if (export->writes_tags && (export->source->format != FW_FORMAT_XCF || has_tags))
    gimp_image_set_metadata (export->result, metadata);
  if (! run_exporter (export, file, error) || ! check_room (file, error))
    return FALSE;
  if (! has_tags)
    return TRUE;
  if (! export->writes_tags)
    return gimp_metadata_save_to_file (metadata, file, error) && check_room (file, error);
  if (takes_tags || (format == FW_FORMAT_TIFF && fw_count_layers (export->result) == 1))
    fw_metadata_restore_stamps (metadata, file);
  return check_room (file, error);
}

static FwLayersAre
read_layers (const FwOriginal *source, FwFileFormat target)
{
  if (fw_file_format_is_animated (source->format) ?
          fw_count_layers (source->image) > 1 :
          fw_file_format_is_animated (target) && fw_image_is_animation (source->image))
    return FW_LAYERS_ARE_FRAMES;
  return target == FW_FORMAT_XCF ? FW_LAYERS_ARE_KEPT : FW_LAYERS_ARE_PIXELS;
}

gboolean
fw_convert (GFile *from, const FwBatchEffect *effect, GFile *to, GPtrArray *losses, GError **error)
{
  g_autoptr (FwOriginal) source = fw_original_load (from, error);
  FwExport export = { source, NULL, fw_file_format_of (to), FALSE, losses };
  g_autoptr (GBytes) padded = NULL;
  int                transparent;
  gboolean           is_done;

  if (! source)
    return FALSE;
  transparent = fw_indexed_find_transparent (source->image);
  if (export.format != FW_FORMAT_XCF && fw_indexed_is_translucent (source->image))
    fw_export_lose (&export, _ ("partly transparent palette colors"));
  padded = fw_indexed_unpad (source->image);
  export.result = fw_batch_effect_apply (effect, source->image, read_layers (source, export.format),
                                         error);
  if (! export.result)
    return FALSE;
  if (padded)
    fw_indexed_pad (source->image, padded);
  if (export.format == FW_FORMAT_PNG)
    {
      fw_indexed_prepare_png (export.result, transparent);
      for (guint i = 0; i < source->storage->png.chunks->len; i++)
        gimp_image_attach_parasite (export.result, source->storage->png.chunks->pdata[i]);
    }

  is_done = save (&export, to, error) && fw_losses_find (&export, to, error);
  if (export.result != source->image)
    gimp_image_delete (export.result);
  return is_done;
}
