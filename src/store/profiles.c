#include "store/profiles.h"

#include "i18n/i18n.h"
#include "platform/devices.h"
#include "store/ledger.h"

enum {
  LONGEST_NAME = 40,
};

static char *profiles_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "rebote", "profiles", NULL);
}

static bool is_blank(gunichar letter)
{
  return g_unichar_isspace(letter) || g_unichar_iscntrl(letter);
}

char *profile_name_tidied(const char *name)
{
  GString *tidy = g_string_new(NULL);
  for (const char *at = name; *at; at = g_utf8_next_char(at)) {
    if (!is_blank(g_utf8_get_char(at)))
      g_string_append_unichar(tidy, g_utf8_get_char(at));
    else if (!g_str_has_suffix(tidy->str, " "))
      g_string_append_c(tidy, ' ');
  }
  return g_strstrip(g_string_free(tidy, FALSE));
}

/* What is left of a name without all that does not tell pupils apart. */
static char *essence_of(const char *name)
{
  g_autoptr(GString) plain = g_string_new(NULL);
  for (const char *at = name; *at; at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    if (g_utf8_strchr("’‘‛ʼʻ`´′", -1, letter))
      g_string_append_c(plain, '\'');
    else if (g_unichar_type(letter) == G_UNICODE_DASH_PUNCTUATION)
      g_string_append_c(plain, '-');
    else if (g_unichar_type(letter) != G_UNICODE_FORMAT)
      g_string_append_unichar(plain, letter);
  }
  g_autofree char *folded = g_utf8_casefold(plain->str, -1);
  g_autofree char *normal = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL_COMPOSE);
  return profile_name_tidied(normal);
}

bool profile_names_match(const char *one, const char *other)
{
  g_autofree char *first = profile_folder(one);
  g_autofree char *second = profile_folder(other);
  return g_str_equal(first, second);
}

char *profile_folder(const char *name)
{
  if (!name)
    return g_build_filename(g_get_user_data_dir(), "rebote", NULL);
  g_autofree char *essence = essence_of(name);
  g_autoptr(GString) safe = g_string_new(NULL);
  g_string_append_uri_escaped(safe, essence, " ", TRUE);
  g_string_replace(safe, ".", "%2E", 0);
  if (name_is_device(safe->str))
    g_string_append(safe, "%20");
  g_autofree char *profiles = profiles_folder();
  return g_build_filename(profiles, safe->str, NULL);
}

bool profile_name_is_valid(const char *name, GError **error)
{
  g_autofree char *tidy = g_utf8_validate(name, -1, NULL) ? profile_name_tidied(name) : NULL;
  g_autofree char *essence = tidy ? essence_of(tidy) : NULL;
  if (essence && essence[0] && g_utf8_strlen(tidy, -1) <= LONGEST_NAME)
    return true;
  return fail(error, ERROR_USAGE, _("a name needs from 1 to %d letters"), LONGEST_NAME);
}

static int compare_names(const void *a, const void *b)
{
  return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

GStrv profile_folders(void)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_ptr_array_add(paths, profile_folder(NULL));
  g_autofree char *profiles = profiles_folder();
  g_autoptr(GDir) folders = g_dir_open(profiles, 0, NULL);
  for (const char *folder; folders && (folder = g_dir_read_name(folders));)
    g_ptr_array_add(paths, g_build_filename(profiles, folder, NULL));
  return (GStrv)g_ptr_array_free(paths, FALSE);
}

/* Whose a folder under profiles/ is, or NULL. */
static char *owner_of(const char *folder)
{
  g_autoptr(GKeyFile) entries = ledger_peek(folder);
  g_autofree char *escaped = g_path_get_basename(folder);
  g_autofree char *name = entries ? g_key_file_get_string(entries, HEAD_GROUP, "name", NULL) : NULL;
  if (!name && g_file_test(folder, G_FILE_TEST_IS_DIR))
    name = g_uri_unescape_string(escaped, NULL);
  return name && profile_name_is_valid(name, NULL) ? profile_name_tidied(name) : NULL;
}

GStrv profile_twin_folders(const char *name)
{
  g_autoptr(GStrvBuilder) twins = g_strv_builder_new();
  g_autofree char *own = profile_folder(name);
  g_auto(GStrv) folders = profile_folders();
  for (char **folder = folders + 1; *folder; folder++) {
    g_autofree char *owner = g_str_equal(*folder, own) ? NULL : owner_of(*folder);
    if (owner && profile_names_match(owner, name))
      g_strv_builder_add(twins, *folder);
  }
  return g_strv_builder_end(twins);
}

GStrv profile_names(void)
{
  GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_auto(GStrv) folders = profile_folders();
  for (char **folder = folders + 1; *folder; folder++) {
    g_autofree char *name = owner_of(*folder);
    if (name && g_hash_table_add(listed, essence_of(name)))
      g_ptr_array_add(names, g_steal_pointer(&name));
  }
  g_ptr_array_sort(names, compare_names);
  return (GStrv)g_ptr_array_free(names, FALSE);
}
