/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which files a batch reads, and where each result goes. */
#pragma once

#include <gio/gio.h>

/* The ids of the "existing" argument's choices. */
typedef enum
{
  FW_EXISTING_FAIL,
  FW_EXISTING_SKIP,
  FW_EXISTING_REPLACE,
} FwExisting;

typedef struct
{
  GFile      *input, *output;
  FwExisting  existing;
  gboolean    has_subfolders;
  const char *pattern;     /* of a result's name, without its extension */
  const char *extension;   /* of the results, or empty for that of each source */
  int         part, parts; /* this batch takes every parts-th file */
} FwFolders;

typedef struct FwFileJob FwFileJob;

struct FwFileJob
{
  GFile           *source, *target;
  char            *name; /* the source's path in the input folder, as UTF-8 */
  gboolean         is_file;
  const FwFileJob *rival;     /* an earlier job with the same target, or NULL */
  gboolean         is_result; /* its source is another job's target */
};

typedef struct
{
  GPtrArray  *all;   /* of FwFileJob, by name */
  GPtrArray  *share; /* those of this part */
  GHashTable *kept;  /* the ids of the files that nothing may replace */
  FwExisting  existing;
  gboolean    by_number; /* the targets' names tell nothing of their sources */
} FwJobs;

/* Leaves out hidden files, sidecars, movies and the output folder.
 * Fails on a bad pattern or if there is no file. */
FwJobs *fw_jobs_new (const FwFolders *folders, GError **error);
void    fw_jobs_free (FwJobs *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwJobs, fw_jobs_free)

/* Fails if the target of @job may not be written. Otherwise sets @skip if it need not be. */
gboolean fw_jobs_admit (const FwJobs *self, const FwFileJob *job, gboolean *skip, GError **error);

/* Moves @finished to the target of @job, which is at no time a partial file. */
gboolean fw_jobs_deliver (FwJobs *self, const FwFileJob *job, GFile *finished, GError **error);

/* Makes @folder and its parents, unless it is there. */
gboolean fw_make_folder (GFile *folder, GError **error);
