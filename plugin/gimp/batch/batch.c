/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>

#include "gimp/batch/batch.h"
#include "gimp/batch/convert.h"
#include "gimp/batch/formats.h"
#include "gimp/request/errors.h"

static gboolean
check_folders (const FwFolders *folders, GError **error)
{
  if (! folders->input || ! folders->output)
    return fw_fail (error, _ ("Choose an input folder and an output folder."));
  if (! g_file_peek_path (folders->input) || ! g_file_peek_path (folders->output))
    return fw_fail (error, _ ("Both folders must be on a local or mounted disk."));
  if (folders->part > folders->parts)
    return fw_fail (error, _ ("The part must be a whole number from 1 to the number of parts"));
  return fw_extension_check (folders->extension, error);
}

static FwJobs *
list_jobs (GimpProcedureConfig *arguments, GError **error)
{
  g_autoptr (GFile)  input = NULL, output = NULL;
  g_autofree char   *pattern = NULL, *format = NULL;
  g_autoptr (FwJobs) jobs = NULL;
  FwFolders folders = { .existing = gimp_procedure_config_get_choice_id (arguments, "existing") };

  g_object_get (arguments, "input-folder", &input, "output-folder", &output, "subfolders",
                &folders.has_subfolders, "name-pattern", &pattern, "format", &format, "part",
                &folders.part, "parts", &folders.parts, NULL);
  folders.input = input;
  folders.output = output;
  folders.pattern = pattern && *pattern ? pattern : "{name}";
  folders.extension = format ? format + (*format == '.') : "";
  if (! check_folders (&folders, error))
    return NULL;
  jobs = fw_jobs_new (&folders, error);
  return jobs && fw_make_folder (output, error) ? g_steal_pointer (&jobs) : NULL;
}

FwBatch *
fw_batch_new (const FwBatchKind *kind, GimpProcedureConfig *arguments, GError **error)
{
  g_autoptr (FwBatch) self = g_new0 (FwBatch, 1);

  self->failures = g_ptr_array_new_with_free_func (g_free);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->workshop = gimp_temp_file ("frostwave");
  self->effect = fw_batch_effect_new (kind, arguments, error);
  self->jobs = self->effect ? list_jobs (arguments, error) : NULL;
  /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the analyzer does not see g_autoptr */
  return self->jobs && fw_make_folder (self->workshop, error) ? g_steal_pointer (&self) : NULL;
}

void
fw_batch_free (FwBatch *self)
{
  g_file_delete (self->workshop, NULL, NULL);
  g_object_unref (self->workshop);
  g_clear_pointer (&self->jobs, fw_jobs_free);
  g_clear_pointer (&self->effect, fw_batch_effect_free);
  g_ptr_array_unref (self->failures);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

const FwFileJob *
fw_batch_peek (const FwBatch *self)
{
  return self->taken < self->jobs->share->len ? self->jobs->share->pdata[self->taken] : NULL;
}

/* The draft has the target's name, which some formats record. */
static gboolean
make_result (FwBatch *self, const FwFileJob *job, GPtrArray *losses, GError **error)
{
  g_autofree char  *name = g_file_get_basename (job->target);
  g_autoptr (GFile) draft = g_file_get_child (self->workshop, name);
  const gboolean    is_done = fw_convert (job->source, self->effect, draft, losses, error) &&
                           fw_jobs_deliver (self->jobs, job, draft, error);

  g_file_delete (draft, NULL, NULL);
  return is_done;
}

/* Scripts read the words in capitals, so those are not translated. */
char *
fw_batch_step (FwBatch *self)
{
  const FwFileJob      *job = fw_batch_peek (self);
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError)    error = NULL;
  GString              *line = g_string_new (NULL);
  gboolean              skip;

  g_string_printf (line, "[%u/%u] %s", ++self->taken, self->jobs->share->len, job->name);
  if (! fw_jobs_admit (self->jobs, job, &skip, &error) ||
      (! skip && ! make_result (self, job, losses, &error)))
    {
      g_autofree char *cause = g_strdelimit (g_utf8_make_valid (error->message, -1), "\n", ' ');

      g_ptr_array_add (self->failures, g_strdup_printf ("%s: %s", job->name, cause));
      g_string_append_printf (line, " FAILED: %s", cause);
    }
  else if (skip)
    {
      self->skipped++;
      g_string_append (line, " SKIPPED");
    }
  else
    self->done++;
  if (! error && losses->len > 0)
    {
      g_autofree char *list = NULL, *warning = NULL;

      g_ptr_array_add (losses, NULL);
      list = g_strjoinv ("; ", (char **) losses->pdata);
      warning = g_strdup_printf (_ ("GIMP could not keep %s"), list);
      g_ptr_array_add (self->warnings, g_strdup_printf ("%s: %s", job->name, warning));
      g_string_append_printf (line, " WARNING: %s", warning);
    }
  return g_string_free (line, FALSE);
}

char *
fw_batch_sum_up (const FwBatch *self)
{
  GString *sum = g_string_new (NULL);

  g_string_printf (sum, "%u done, %u failed", self->done, self->failures->len);
  if (self->skipped > 0)
    g_string_append_printf (sum, ", %u skipped", self->skipped);
  if (self->warnings->len > 0)
    g_string_append_printf (sum, ", %u with warnings", self->warnings->len);
  return g_string_free (sum, FALSE);
}
