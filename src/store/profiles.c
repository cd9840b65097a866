#include "store/profiles.h"

#include "i18n/i18n.h"
#include "store/ledger.h"

enum {
  LONGEST_NAME = 40,
};

static char *profiles_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "rebote", "profiles", NULL);
}

char *profile_folder(const char *name)
{
  if (!name)
    return g_build_filename(g_get_user_data_dir(), "rebote", NULL);
  g_autofree char *folded = g_utf8_casefold(name, -1);
  g_autofree char *normal = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL_COMPOSE);
  g_autoptr(GString) safe = g_string_new(NULL);
  g_string_append_uri_escaped(safe, normal, " ", TRUE);
  g_string_replace(safe, ".", "%2E", 0);
  g_autofree char *profiles = profiles_folder();
  return g_build_filename(profiles, safe->str, NULL);
}

bool profile_name_is_valid(const char *name, GError **error)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(name));
  if (g_utf8_validate(trimmed, -1, NULL) && trimmed[0] &&
      g_utf8_strlen(trimmed, -1) <= LONGEST_NAME)
    return true;
  return fail(error, ERROR_USAGE, _("a name needs from 1 to %d letters"), LONGEST_NAME);
}

static int compare_names(const void *a, const void *b)
{
  return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

GStrv profile_names(void)
{
  GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_autofree char *profiles = profiles_folder();
  g_autoptr(GDir) folders = g_dir_open(profiles, 0, NULL);
  for (const char *folder; folders && (folder = g_dir_read_name(folders));) {
    g_autofree char *path = g_build_filename(profiles, folder, "progress.ini", NULL);
    g_autoptr(GKeyFile) entries = ledger_read(path, NULL);
    g_autofree char *name = entries ? g_key_file_get_string(entries, LEDGER_HEAD, "name", NULL)
                                    : g_uri_unescape_string(folder, NULL);
    if (name && profile_name_is_valid(name, NULL))
      g_ptr_array_add(names, g_steal_pointer(&name));
  }
  g_ptr_array_sort(names, compare_names);
  return (GStrv)g_ptr_array_free(names, FALSE);
}
