/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "model/errors.h"
#include "model/weights.h"

const FwWeights fw_scene_weights = {
  .repository = "facebook/dinov2-small",
  .commit = "ed25f3a31f01632728cabb09d1542f84ab7b0056",
  .name = "model.safetensors",
  .license = "Apache-2.0",
  .size = 88249960,
  .sha256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
};

char *
fw_weights_path (const FwWeights *weights)
{
  const char *folder = g_getenv ("FROSTWAVE_MODELS");

  return folder && *folder ?
             g_build_filename (folder, weights->name, NULL) :
             g_build_filename (g_get_user_data_dir (), "frostwave", "models", weights->name, NULL);
}

gboolean
fw_weights_are_installed (const FwWeights *weights)
{
  g_autofree char *path = fw_weights_path (weights);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);

  return file ? g_mapped_file_get_bytes (file) : NULL;
}

GBytes *
fw_weights_read (const FwWeights *weights, GError **error)
{
  g_autofree char *path = fw_weights_path (weights);

  return read_file (path, error);
}

gboolean
fw_weights_match (const FwWeights *weights, GBytes *bytes)
{
  g_autofree char *sum = g_bytes_get_size (bytes) == weights->size ?
                             g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) :
                             NULL;

  return g_strcmp0 (sum, weights->sha256) == 0;
}

static char *
url_of (const FwWeights *weights)
{
  const char *endpoint = g_getenv ("HF_ENDPOINT");

  return g_build_path ("/", endpoint && *endpoint ? endpoint : "https://huggingface.co",
                       weights->repository, "resolve", weights->commit, weights->name, NULL);
}

/* GLib writes under a temporary name, and either renames that file or removes it. */
static gboolean
store (const FwWeights *weights, GBytes *bytes, GError **error)
{
  g_autofree char *path = fw_weights_path (weights);
  g_autofree char *folder = g_path_get_dirname (path);
  const gboolean   folder_is_new = ! g_file_test (folder, G_FILE_TEST_EXISTS);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    {
      const int        cause = errno;
      g_autofree char *name = g_filename_display_name (folder);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause),
                   _ ("The folder \"%s\" for the scene model could not be made: %s"), name,
                   g_strerror (cause));
      return FALSE;
    }
  if (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), (gssize) weights->size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                error))
    return TRUE;
  g_prefix_error (error, "%s ", _ ("The scene model could not be saved."));
  if (folder_is_new)
    g_rmdir (folder);
  return FALSE;
}

gboolean
fw_weights_install (const FwWeights *weights, const char *folder, FwProgressFunc progress,
                    gpointer data, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) installed = folder ? NULL : fw_weights_read (weights, NULL);
  g_autofree char   *from = folder ? g_build_filename (folder, weights->name, NULL) :
                                     url_of (weights);
  g_autoptr (GBytes) bytes = NULL;

  if (installed && fw_weights_match (weights, installed))
    return TRUE;
  g_clear_pointer (&installed, g_bytes_unref); /* Windows replaces no file that is mapped */

  bytes = folder ? read_file (from, error) :
                   fw_download (from, weights->size, progress, data, cancellable, error);
  if (! bytes)
    return FALSE;
  if (! fw_weights_match (weights, bytes))
    {
      g_set_error (
          error, FW_MODEL_ERROR, FW_MODEL_ERROR_CORRUPT,
          _ ("The file is incomplete or corrupt: its SHA-256 is not that of \"%s\" of %s."),
          weights->name, weights->repository);
      return FALSE;
    }
  return ! g_cancellable_set_error_if_cancelled (cancellable, error) &&
         store (weights, bytes, error);
}
