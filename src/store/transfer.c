#include "store/transfer.h"

#include "i18n/i18n.h"
#include "store/games/carrying.h"
#include "store/progress-inner.h"

#include <string.h>

/* The head of an export says that it ends in this group, so that one which was cut short is known.
 */
#define END_GROUP "end"
#define HAS_END "has-end"

GKeyFile *progress_packed(const Progress *progress, GError **left_out)
{
  GKeyFile *packed = entries_copy(ledger_entries(progress->ledger));
  games_pack(progress->games, packed, left_out);
  return packed;
}

bool progress_export(const Progress *progress, const char *path, GError **error)
{
  g_autoptr(GError) left_out = NULL;
  g_autoptr(GKeyFile) exported = progress_packed(progress, &left_out);
  g_key_file_set_boolean(exported, HEAD_GROUP, HAS_END, TRUE);
  g_key_file_set_int64(exported, END_GROUP, "date", g_get_real_time() / G_USEC_PER_SEC);
  if (!entries_save(exported, path, error))
    return false;
  return !left_out ||
         fail(error, ERROR_FILE, _("A game was left out of the export. %s"), left_out->message);
}

/* Games are not in it, since neither a reset nor an import changes one. */
static char *save_copy(const Progress *progress, const char *occasion, GError **error)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *date = g_date_time_format(now, "%Y-%m-%d-%H%M%S.%f");
  g_autofree char *copy = g_strdup_printf("%s/before-%s-%s.ini", progress->folder, occasion, date);
  g_mkdir_with_parents(progress->folder, 0700);
  return entries_save(ledger_entries(progress->ledger), copy, error) ? g_steal_pointer(&copy)
                                                                     : NULL;
}

char *progress_owner(GKeyFile *exported)
{
  g_autofree char *name = g_key_file_get_string(exported, HEAD_GROUP, "name", NULL);
  return name && profile_name_is_valid(name, NULL) ? profile_name_tidied(name) : NULL;
}

gint64 progress_export_date(GKeyFile *exported)
{
  return g_key_file_get_int64(exported, END_GROUP, "date", NULL);
}

bool progress_export_is_cut(GKeyFile *exported)
{
  return g_key_file_get_boolean(exported, HEAD_GROUP, HAS_END, NULL) &&
         !g_key_file_has_group(exported, END_GROUP);
}

static void forget_import(Progress *progress)
{
  g_clear_pointer(&progress->before_import, g_key_file_unref);
  g_clear_pointer(&progress->after_import, g_key_file_unref);
  g_clear_pointer(&progress->imported_games, g_hash_table_unref);
}

GArray *progress_import(Progress *progress, GKeyFile *exported)
{
  /* With no room for the copy it goes ahead, since importing is how work carries on there. */
  g_free(save_copy(progress, "import", NULL));
  forget_import(progress);
  progress->before_import = entries_copy(ledger_entries(progress->ledger));
  GArray *clashes = clashes_new();
  g_autoptr(GKeyFile) rest = entries_copy(exported);
  g_key_file_remove_key(rest, HEAD_GROUP, HAS_END, NULL);
  g_key_file_remove_group(rest, END_GROUP, NULL);
  progress->imported_games = games_unpack(progress->games, rest);
  ledger_merge(progress->ledger, rest, clashes);
  progress->after_import = entries_copy(ledger_entries(progress->ledger));
  return clashes;
}

bool progress_can_undo_import(const Progress *progress)
{
  return progress->before_import != NULL;
}

void progress_undo_import(Progress *progress)
{
  g_autoptr(GKeyFile) since =
    entries_since(progress->after_import, ledger_entries(progress->ledger));
  GKeyFile *wanted = progress->before_import;
  merge_entries(wanted, since, NULL);
  /* Merging only adds, but a place or a slider that has moved since must replace the old one. */
  g_autoptr(GArray) list = entries_list(since);
  for (guint i = 0; i < list->len; i++) {
    const Entry *entry = &g_array_index(list, Entry, i);
    if (entry->kind == ENTRY_PLAIN)
      g_key_file_set_string(wanted, entry->group, entry->key, entry->text);
  }
  ledger_become(progress->ledger, wanted);
  games_take_back(progress->games, progress->imported_games);
  forget_import(progress);
}

char *progress_reset(Progress *progress, GError **error)
{
  char *copy = save_copy(progress, "reset", error);
  if (!copy)
    return NULL;
  g_autoptr(GKeyFile) head = entries_copy(ledger_entries(progress->ledger));
  g_auto(GStrv) groups = g_key_file_get_groups(head, NULL);
  for (char **group = groups; *group; group++)
    if (!g_str_equal(*group, HEAD_GROUP))
      g_key_file_remove_group(head, *group, NULL);
  ledger_become(progress->ledger, head);
  progress_prefer(progress, PREFERENCE_PLACE, NULL);
  forget_import(progress);
  return copy;
}

/* The same step's address in the other lesson, or NULL if it is no step of the first. */
static char *readdress(const char *step, const char *from, const char *to)
{
  g_autofree char *lesson = g_path_get_dirname(step);
  return g_str_equal(lesson, from) ? g_strconcat(to, step + strlen(from), NULL) : NULL;
}

GStrv entries_lessons(GKeyFile *entries)
{
  GPtrArray *lessons = g_ptr_array_new();
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  g_auto(GStrv) groups = g_key_file_get_groups(entries, NULL);
  for (char **group = groups; *group; group++) {
    char *last = strrchr(*group, '/');
    if (!last || last == *group)
      continue;
    *last = '\0';
    char *address = g_hash_table_add(listed, *group) ? g_uri_unescape_string(*group, NULL) : NULL;
    if (address)
      g_ptr_array_add(lessons, address);
  }
  g_ptr_array_add(lessons, NULL);
  return (GStrv)g_ptr_array_free(lessons, FALSE);
}

GKeyFile *entries_readdressed(GKeyFile *entries, const char *from, const char *to)
{
  g_autofree char *from_group = progress_group(from);
  g_autofree char *to_group = progress_group(to);
  GKeyFile *followed = entries_new();
  g_autoptr(GArray) list = entries_list(entries);
  for (guint i = 0; i < list->len; i++) {
    const Entry *entry = &g_array_index(list, Entry, i);
    g_autofree char *group = readdress(entry->group, from_group, to_group);
    if (group)
      g_key_file_set_string(followed, group, entry->key, entry->text);
  }
  return followed;
}

void progress_follow_lesson(Progress *progress, const char *from, const char *to)
{
  g_autoptr(GKeyFile) followed = entries_readdressed(ledger_entries(progress->ledger), from, to);
  ledger_merge(progress->ledger, followed, NULL);

  g_autofree char *place = progress_preference(progress, PREFERENCE_PLACE);
  g_autofree char *new_place = place ? readdress(place, from, to) : NULL;
  if (new_place)
    progress_prefer(progress, PREFERENCE_PLACE, new_place);
}
