/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "gimp/presets/preset-file.h"
#include "gimp/presets/presets.h"
#include "gimp/request/arguments.h"
#include "gimp/request/errors.h"

#define SUFFIX ".ini"

/* Names with the same key mean the same preset: "Deep Snow", "deep-snow". */
static char *
key_of (const char *name)
{
  g_autofree char *composed = g_utf8_normalize (name, -1, G_NORMALIZE_DEFAULT_COMPOSE);

  return g_strdelimit (g_strstrip (g_utf8_casefold (composed, -1)), " _", '-');
}

static GFile *
users_folder (const FwEffect *effect)
{
  return gimp_directory_file ("frostwave", "presets", effect->name, NULL);
}

static GFile *
users_file (const FwEffect *effect, const char *name)
{
  g_autoptr (GFile) folder = users_folder (effect);
  g_autofree char  *escaped = g_uri_escape_string (name, " !#$&'()+,;=@[]", TRUE);
  g_autofree char  *file_name = g_strconcat (escaped, SUFFIX, NULL);

  return g_file_get_child (folder, file_name);
}

static void
free_preset (gpointer data)
{
  FwPreset *preset = data;

  g_free (preset->name);
  g_free (preset->label);
  g_free (preset->path);
  g_free (preset);
}

static void
add_preset (GPtrArray *presets, FwPreset preset)
{
  g_ptr_array_add (presets, g_memdup2 (&preset, sizeof preset));
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(FwPreset *const *) a)->label, (*(FwPreset *const *) b)->label);
}

static GPtrArray *
list_users (const FwEffect *effect)
{
  GPtrArray        *presets = g_ptr_array_new_with_free_func (free_preset);
  g_autoptr (GFile) folder = users_folder (effect);
  g_autoptr (GDir)  dir = g_dir_open (g_file_peek_path (folder), 0, NULL);

  for (const char *file_name; dir && (file_name = g_dir_read_name (dir));)
    if (g_str_has_suffix (file_name, SUFFIX))
      {
        g_autofree char *stem = g_strndup (file_name, strlen (file_name) - strlen (SUFFIX));
        g_autofree char *plain = g_uri_unescape_string (stem, NULL);
        char            *name = g_utf8_make_valid (plain ? plain : stem, -1);

        add_preset (presets,
                    (FwPreset) { name, g_strdup (name), TRUE,
                                 g_build_filename (g_file_peek_path (folder), file_name, NULL) });
      }
  g_ptr_array_sort (presets, compare_labels);
  return presets;
}

GPtrArray *
fw_presets_list (const FwEffect *effect)
{
  GPtrArray *presets = g_ptr_array_new_with_free_func (free_preset);

  for (const char *const *name = effect->presets; *name; name++)
    {
      g_autofree char *key = key_of (*name);

      add_preset (presets, (FwPreset) { g_strdup (*name), g_strdup (_ (*name)), FALSE,
                                        g_strconcat ("/frostwave/presets/", effect->name, "/", key,
                                                     SUFFIX, NULL) });
    }
  g_ptr_array_extend_and_steal (presets, list_users (effect));
  return presets;
}

static gboolean
same_name (const char *a, const char *b)
{
  g_autofree char *key_a = key_of (a), *key_b = key_of (b);

  return g_str_equal (key_a, key_b);
}

static const FwPreset *
find (const GPtrArray *presets, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < presets->len; i++)
    {
      const FwPreset *preset = presets->pdata[i];

      if (same_name (preset->name, name) || same_name (preset->label, name))
        return preset;
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", preset->name);
    }
  fw_fail (error, _ ("There is no preset called \"%s\". The presets are: %s."), name, names->str);
  return NULL;
}

static gboolean
read_preset (const FwEffect *effect, const char *name, GimpProcedureConfig *config, GError **error)
{
  g_autoptr (GPtrArray) presets = fw_presets_list (effect);
  const FwPreset       *preset = find (presets, name, error);
  g_autoptr (GFile)     file = NULL;
  g_autoptr (GBytes)    text = NULL;

  if (! preset)
    return FALSE;
  file = g_file_new_for_path (preset->path);
  text = preset->is_users ? g_file_load_bytes (file, NULL, NULL, error) :
                            g_resources_lookup_data (preset->path, 0, error);
  if (text && fw_preset_file_read (effect, text, config, error))
    return TRUE;
  g_prefix_error (error, _ ("Cannot read the preset %s: "), gimp_filename_to_utf8 (preset->path));
  return FALSE;
}

static void
copy_argument (GimpProcedureConfig *from, GimpProcedureConfig *to, const char *name)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (G_OBJECT (from), name, &value);
  g_object_set_property (G_OBJECT (to), name, &value);
}

/* Loads the preset into a spare config first, so that a bad file changes nothing. */
static gboolean
load_except (const FwEffect *effect, const char *name, GimpProcedureConfig *config,
             const char *const *kept, GError **error)
{
  GimpProcedure                  *procedure = gimp_procedure_config_get_procedure (config);
  g_autoptr (GimpProcedureConfig) spare = g_object_new (G_OBJECT_TYPE (config), "procedure",
                                                        procedure, NULL);

  for (const char *const *own = effect->not_the_look; *own; own++)
    if (fw_config_has (config, *own))
      copy_argument (config, spare, *own);
  if (! read_preset (effect, name, spare, error))
    return FALSE;

  g_object_freeze_notify (G_OBJECT (config));
  for (int i = 0; i < effect->table->count; i++)
    {
      const char *argument = effect->table->params[i].name;

      if (fw_config_has (config, argument) && ! g_strv_contains (kept, argument) &&
          ! (effect->table->params[i].flags & FW_PARAM_INTERNAL))
        copy_argument (spare, config, argument);
    }
  g_object_thaw_notify (G_OBJECT (config));
  return TRUE;
}

gboolean
fw_preset_load (const FwEffect *effect, const char *name, GimpProcedureConfig *config,
                GError **error)
{
  return load_except (effect, name, config, (const char *const[]) { NULL }, error);
}

void
fw_preset_take_back (const FwEffect *effect, GimpProcedureConfig *before,
                     GimpProcedureConfig *after, GimpProcedureConfig *config)
{
  for (const char *const *own = effect->not_the_look; *own; own++)
    {
      GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (config), *own);

      if (spec && ! fw_property_equal (G_OBJECT (before), G_OBJECT (after), spec) &&
          fw_property_equal (G_OBJECT (after), G_OBJECT (config), spec))
        copy_argument (before, config, *own);
    }
}

/* The names in @exceptions, and those of the arguments that were given. */
static GStrv
list_kept (const FwEffect *effect, GimpProcedureConfig *config, const char *exceptions,
           GError **error)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  g_auto (GStrv)           names = g_strsplit_set (exceptions ? exceptions : "", " ,;\t\n", -1);

  for (char **name = names; *name; name++)
    {
      if (**name && ! fw_config_has (config, *name))
        {
          fw_fail (error, _ ("\"%s\" is not a setting of this filter."), *name);
          return NULL;
        }
      g_strv_builder_add (kept, *name);
    }
  for (int i = 0; i < effect->table->count; i++)
    if (fw_argument_is_given (config, &effect->table->params[i]))
      g_strv_builder_add (kept, effect->table->params[i].name);
  return g_strv_builder_end (kept);
}

gboolean
fw_preset_apply_argument (const FwEffect *effect, GimpProcedureConfig *config, GError **error)
{
  g_autofree char *name = NULL, *exceptions = NULL;
  g_auto (GStrv)   kept = NULL;

  g_object_get (config, "preset", &name, "preset-except", &exceptions, NULL);
  if (! name || ! *name)
    return TRUE;
  g_object_set (config, "preset", "", "preset-except", "", NULL);
  kept = list_kept (effect, config, exceptions, error);
  return kept && load_except (effect, name, config, (const char *const *) kept, error);
}

gboolean
fw_preset_save (const FwEffect *effect, const char *name, GimpProcedureConfig *config,
                GError **error)
{
  g_autoptr (GPtrArray) presets = fw_presets_list (effect);
  const FwPreset       *old = find (presets, name, NULL);
  g_autofree char      *trimmed = g_strstrip (g_strdup (name));
  g_autofree char      *text = fw_preset_file_write (effect, config);
  g_autoptr (GFile)     folder = users_folder (effect);
  g_autoptr (GFile)     file = users_file (effect, trimmed);

  if (! *trimmed)
    return fw_fail (error, _ ("A preset needs a name."));
  if (old && ! old->is_users)
    return fw_fail (error, _ ("\"%s\" is one of Frostwave's own presets. Choose another name."),
                    old->label);
  /* If this fails, so does the writing, with the reason. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  return g_file_set_contents (old ? old->path : g_file_peek_path (file), text, -1, error);
}

gboolean
fw_preset_delete (const FwEffect *effect, const char *name, GError **error)
{
  g_autoptr (GPtrArray) presets = fw_presets_list (effect);
  const FwPreset       *preset = find (presets, name, error);
  g_autoptr (GFile)     file = NULL;

  if (! preset)
    return FALSE;
  if (! preset->is_users)
    return fw_fail (error, _ ("\"%s\" is one of Frostwave's own presets and cannot be deleted."),
                    preset->label);
  file = g_file_new_for_path (preset->path);
  return g_file_delete (file, NULL, error);
}
