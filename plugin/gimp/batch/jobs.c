/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <libgimp/gimp.h>
#include <string.h>

#include "gimp/batch/formats.h"
#include "gimp/batch/jobs.h"
#include "gimp/request/errors.h"

/* The same for all names of a file, through links and whatever their case. NULL if there is none.
 */
static char *
id_of (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

/* FALSE if @ids held it already. */
static gboolean
add_id (GHashTable *ids, GFile *file)
{
  char *id = id_of (file);

  return ! id || g_hash_table_add (ids, id);
}

static void
free_job (gpointer data)
{
  FwFileJob *job = data;

  g_object_unref (job->source);
  g_clear_object (&job->target);
  g_free (job->name);
  g_free (job);
}

/* What cameras, photo editors and file managers keep beside pictures. */
static gboolean
is_companion (const char *name)
{
  return g_regex_match_simple (
      "\\.(xmp|aae|thm|pp3|dop|mov|mp4|m4v|avi|mts|m2ts|3gp|mpg|lrv|lrf|wav)$|"
      "^(thumbs\\.db|desktop\\.ini)$",
      name, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

static void
add_job (FwJobs *self, const FwFolders *folders, GFile *source, GFileType type)
{
  g_autofree char *path = g_file_get_relative_path (folders->input, source);
  FwFileJob       *job = g_new0 (FwFileJob, 1);

  job->source = g_object_ref (source);
  job->name = g_filename_display_name (path);
  job->is_file = type == G_FILE_TYPE_REGULAR;
  g_ptr_array_add (self->all, job);
  add_id (self->kept, source);
}

/* Adds the subfolders of @folder to @pending. */
static gboolean
list_folder (FwJobs *self, const FwFolders *folders, GFile *folder, GPtrArray *pending,
             GError **error)
{
  g_autoptr (GFileEnumerator) entries =
      g_file_enumerate_children (folder,
                                 G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
                                 0, NULL, error);
  GFileInfo *info;
  GFile     *entry;

  while (entries && g_file_enumerator_iterate (entries, &info, &entry, NULL, error))
    {
      if (! info)
        return TRUE;
      if (g_file_info_get_name (info)[0] == '.')
        continue;
      if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
        {
          if (folders->has_subfolders)
            g_ptr_array_add (pending, g_object_ref (entry));
        }
      else if (! is_companion (g_file_info_get_name (info)))
        add_job (self, folders, entry, g_file_info_get_file_type (info));
    }
  g_prefix_error (error, _ ("Cannot read the folder %s: "), gimp_file_get_utf8_name (folder));
  return FALSE;
}

static gboolean
list_sources (FwJobs *self, const FwFolders *folders, GError **error)
{
  g_autoptr (GPtrArray)  pending = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_id (seen, folders->output);
  g_ptr_array_add (pending, g_object_ref (folders->input));
  for (guint i = 0; i < pending->len; i++)
    if ((add_id (seen, pending->pdata[i]) || i == 0) &&
        ! list_folder (self, folders, pending->pdata[i], pending, error))
      return FALSE;
  return self->all->len > 0 ||
         fw_fail (error, _ ("There are no files in %s"), gimp_file_get_utf8_name (folders->input));
}

static char *
stem_of (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot ? g_strndup (name, (gsize) (dot - name)) : g_strdup (name);
}

/* A camera that shoots RAW and JPEG stores each picture twice. */
static void
drop_raw_twins (FwJobs *self)
{
  g_autoptr (GHashTable) developed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->all->len; i++)
    {
      const FwFileJob   *job = self->all->pdata[i];
      const FwFileFormat format = fw_file_format_of (job->source);

      if (format == FW_FORMAT_JPEG || format == FW_FORMAT_HEIF)
        g_hash_table_add (developed, stem_of (job->name));
    }
  for (guint i = self->all->len; i-- > 0;)
    {
      const FwFileJob *job = self->all->pdata[i];
      g_autofree char *stem = stem_of (job->name);

      if (g_hash_table_contains (developed, stem) &&
          g_regex_match_simple ("\\.(arw|cr[23w]|dng|nef|nrw|orf|pef|raf|rw2|srw)$", job->name,
                                G_REGEX_CASELESS, 0))
        g_ptr_array_remove_index_fast (self->all, i);
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(FwFileJob *const *) a)->name, (*(FwFileJob *const *) b)->name);
}

static GString *
fill_pattern (const char *pattern, const char *stem, guint number)
{
  g_autofree char *digits = g_strdup_printf ("%04u", number);
  GString         *name = g_string_new (pattern);

  g_string_replace (name, "{number}", digits, 0);
  g_string_replace (name, "{name}", stem, 0);
  return name;
}

static gboolean
check_pattern (const char *pattern, GError **error)
{
  g_autoptr (GString) sample = fill_pattern (pattern, "a", 1);

  return (! strpbrk (sample->str, "{}/\\") && ! g_str_equal (sample->str, pattern)) ||
         fw_fail (error,
                  _ ("The name pattern \"%s\" needs {name} or {number}, and may hold no other "
                     "braces and no slash."),
                  pattern);
}

/* A second run would count the results among the sources. */
static gboolean
check_numbering (const FwFolders *folders, GError **error)
{
  g_autofree char *input = id_of (folders->input), *output = id_of (folders->output);

  return ! strstr (folders->pattern, "{number}") || ! input || g_strcmp0 (input, output) != 0 ||
         fw_fail (error, _ ("Numbered results need a folder of their own."));
}

static GFile *
target_of (const FwFolders *folders, GFile *source, guint number)
{
  g_autofree char    *path = g_file_get_relative_path (folders->input, source);
  g_autofree char    *subfolder = g_path_get_dirname (path), *own = g_path_get_basename (path);
  const char         *dot = strrchr (own, '.');
  g_autofree char    *stem = stem_of (own);
  g_autoptr (GString) name = fill_pattern (folders->pattern, stem, number);
  g_autoptr (GFile)   folder = g_file_resolve_relative_path (folders->output, subfolder);

  if (*folders->extension)
    g_string_append_printf (name, ".%s", folders->extension);
  else if (dot)
    g_string_append (name, dot);
  return g_file_get_child (folder, name->str);
}

/* All parts name all targets, so that they agree on which of two rivals comes first. */
static void
name_targets (FwJobs *self, const FwFolders *folders)
{
  g_autoptr (GHashTable) by_target = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);

  for (guint i = 0; i < self->all->len; i++)
    {
      FwFileJob *job = self->all->pdata[i];

      job->target = target_of (folders, job->source, i + 1);
      job->rival = g_hash_table_lookup (by_target, job->target);
      if (! job->rival && ! g_file_equal (job->source, job->target))
        g_hash_table_insert (by_target, job->target, job);
    }
  for (guint i = 0; i < self->all->len; i++)
    {
      FwFileJob *job = self->all->pdata[i];

      job->is_result = g_hash_table_contains (by_target, job->source);
      if ((int) i % folders->parts == folders->part - 1)
        g_ptr_array_add (self->share, job);
    }
}

FwJobs *
fw_jobs_new (const FwFolders *folders, GError **error)
{
  g_autoptr (FwJobs) self = g_new0 (FwJobs, 1);

  self->all = g_ptr_array_new_with_free_func (free_job);
  self->share = g_ptr_array_new ();
  self->kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->existing = folders->existing;
  self->by_number = ! strstr (folders->pattern, "{name}");
  if (! check_pattern (folders->pattern, error) || ! check_numbering (folders, error) ||
      ! list_sources (self, folders, error))
    return NULL;
  drop_raw_twins (self);
  g_ptr_array_sort (self->all, compare_names);
  name_targets (self, folders);
  return g_steal_pointer (&self);
}

void
fw_jobs_free (FwJobs *self)
{
  g_ptr_array_unref (self->share);
  g_ptr_array_unref (self->all);
  g_hash_table_unref (self->kept);
  g_free (self);
}

/* When @file came to its place or last changed, in microseconds. */
static guint64
arrival_of (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "time::*", 0, NULL, NULL);

  return info ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_CHANGED) *
                        G_USEC_PER_SEC +
                    g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_CHANGED_USEC) :
                0;
}

gboolean
fw_jobs_admit (const FwJobs *self, const FwFileJob *job, gboolean *skip, GError **error)
{
  g_autofree char *id = id_of (job->target), *own_id = id_of (job->source);
  const char      *target = gimp_file_get_utf8_name (job->target);

  *skip = job->is_result;
  if (*skip)
    return TRUE;
  if (! job->is_file)
    return fw_fail (error, _ ("This is not a regular file."));
  if (job->rival)
    return fw_fail (error, _ ("Its result would have the same name as that of %s."),
                    job->rival->name);
  if (! id)
    return TRUE;
  if (self->existing == FW_EXISTING_FAIL)
    return fw_fail (error, _ ("%s exists already, and is left as it is"), target);
  *skip = self->existing == FW_EXISTING_SKIP && g_strcmp0 (id, own_id) != 0;
  if (*skip && self->by_number && arrival_of (job->source) > arrival_of (job->target))
    return fw_fail (error, _ ("It is newer than %s, so the numbers have shifted. Use \"replace\"."),
                    target);
  return *skip || ! g_hash_table_contains (self->kept, id) ||
         fw_fail (error, _ ("%s is a source or a result of this batch, and is never replaced."),
                  target);
}

gboolean
fw_make_folder (GFile *folder, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return g_file_make_directory_with_parents (folder, NULL, &cause) ||
         g_file_query_file_type (folder, 0, NULL) == G_FILE_TYPE_DIRECTORY ||
         fw_fail (error, _ ("Cannot make the folder %s: %s"), gimp_file_get_utf8_name (folder),
                  cause->message);
}

/* The first move may be a copy from another disk. Its name depends only on the target, so the next
 * run clears away what a kill leaves of it. */
gboolean
fw_jobs_deliver (FwJobs *self, const FwFileJob *job, GFile *finished, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (job->target);
  g_autofree char  *name = g_file_get_basename (job->target);
  g_autofree char  *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, name, -1);
  g_autofree char  *hidden_name = g_strconcat (".frostwave-", digest, NULL);
  g_autoptr (GFile) hidden = g_file_get_child (folder, hidden_name);
  const int         last = self->existing == FW_EXISTING_REPLACE ? G_FILE_COPY_OVERWRITE : 0;

  if (! fw_make_folder (folder, error))
    return FALSE;
  if (! g_file_move (finished, hidden, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error) ||
      ! g_file_move (hidden, job->target, last, NULL, NULL, NULL, error))
    {
      g_file_delete (hidden, NULL, NULL);
      return FALSE;
    }
  add_id (self->kept, job->target);
  return TRUE;
}
