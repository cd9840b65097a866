#include "store/games/games.h"

#include "i18n/i18n.h"
#include "platform/files.h"
#include "store/games/game-file.h"
#include "store/games/names.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

struct _Games {
  GObject parent;
  char *folder, *removed_folder;
  GPtrArray *open; /* of KeptGame: each that has been opened, or could not be saved */
  LedgerNotice notice;
  void *listener;
};

G_DEFINE_FINAL_TYPE(Games, games, G_TYPE_OBJECT)

static bool is_in(const char *folder, const char *path)
{
  g_autofree char *parent = g_path_get_dirname(path);
  return paths_match(parent, folder);
}

bool games_include(const Games *games, const char *path)
{
  return is_in(games->folder, path);
}

char *games_versions_folder(const Games *games, const char *path)
{
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *file = g_path_get_basename(path);
  if (is_in(games->folder, path) || is_in(games->removed_folder, path))
    return g_build_filename(parent, "versions", file, NULL);
  g_autofree char *mark = versions_mark(path);
  return g_build_filename(games->folder, "versions", mark, NULL);
}

static KeptGame *find_open(const Games *games, const char *path)
{
  for (guint i = 0; i < games->open->len; i++)
    if (g_str_equal(kept_game_path(games->open->pdata[i]), path))
      return games->open->pdata[i];
  return NULL;
}

static void pass_on(Games *games, const char *text)
{
  if (games->notice)
    games->notice(text, games->listener);
}

static KeptGame *hold(Games *games, KeptGame *game)
{
  g_signal_connect_object(game, "notice", G_CALLBACK(pass_on), games, G_CONNECT_SWAPPED);
  g_ptr_array_add(games->open, game);
  return game;
}

/* Whatever was open at that path is of a file that has gone. */
static void let_go(Games *games, const char *path)
{
  g_ptr_array_remove(games->open, find_open(games, path));
}

KeptGame *games_open(Games *games, const char *path, GError **error)
{
  g_autofree char *whole = g_canonicalize_filename(path, NULL);
  g_autofree char *versions = games_versions_folder(games, whole);
  KeptGame *game = find_open(games, whole);
  if (!game) {
    game = kept_game_read(whole, versions, error);
    if (!game)
      return NULL;
    hold(games, game);
  }
  kept_game_follow(game);
  return g_object_ref(game);
}

char *games_read(const Games *games, const char *path, GError **error)
{
  const KeptGame *game = find_open(games, path);
  return game ? g_strdup(kept_game_text(game)) : game_file_read(path, error);
}

static void entry_free(void *data)
{
  GameEntry *entry = data;
  g_free(entry->path);
  g_free(entry->name);
  g_free(entry);
}

static void add_entry(GPtrArray *entries, const char *path, gint64 date)
{
  GameEntry entry = {.path = g_strdup(path), .name = game_name_of(path), .date = date};
  g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
}

static int last_changed_first(const void *a, const void *b)
{
  const GameEntry *first = *(GameEntry *const *)a, *second = *(GameEntry *const *)b;
  if (first->date == second->date)
    return g_utf8_collate(first->name, second->name);
  return first->date < second->date ? 1 : -1;
}

static GPtrArray *list_folder(const Games *games, const char *folder)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func(entry_free);
  g_autoptr(GFile) place = g_file_new_for_path(folder);
  g_autoptr(GFileEnumerator) files =
    g_file_enumerate_children(place, "standard::name,standard::type,time::*", 0, NULL, NULL);
  GFileInfo *info = NULL;
  while (files && g_file_enumerator_iterate(files, &info, NULL, NULL, NULL) && info) {
    const char *file = g_file_info_get_name(info);
    g_autofree char *path = g_build_filename(folder, file, NULL);
    guint64 seconds = g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_MODIFIED);
    guint32 rest = g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC);
    if (is_game_file_name(file) && g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR)
      add_entry(entries, path, (gint64)(seconds * G_USEC_PER_SEC + rest));
  }

  g_auto(GStrv) unsaved = games_unsaved_paths(games);
  for (char **path = unsaved; *path; path++)
    if (is_in(folder, *path) && !g_file_test(*path, G_FILE_TEST_EXISTS))
      add_entry(entries, *path, g_get_real_time());
  g_ptr_array_sort(entries, last_changed_first);
  return entries;
}

GPtrArray *games_list(const Games *games)
{
  return list_folder(games, games->folder);
}

GPtrArray *games_list_removed(const Games *games)
{
  return list_folder(games, games->removed_folder);
}

/* The keys of the names in a folder, but for that of the game at `own`, which may be NULL. */
static GHashTable *names_taken(const Games *games, const char *folder, const char *own)
{
  GHashTable *taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) entries = list_folder(games, folder);
  for (guint i = 0; i < entries->len; i++) {
    const GameEntry *entry = entries->pdata[i];
    if (g_strcmp0(entry->path, own) != 0)
      g_hash_table_add(taken, game_name_key(entry->name));
  }
  return taken;
}

/* NULL if the name is taken. */
static char *path_if_free(const char *folder, const char *name, int number, GHashTable *taken)
{
  g_autofree char *numbered = game_name_numbered(name, number);
  g_autofree char *key = game_name_key(numbered);
  g_autofree char *file = game_file_name(numbered);
  return g_hash_table_contains(taken, key) ? NULL : g_build_filename(folder, file, NULL);
}

static char *free_path(const Games *games, const char *folder, const char *name)
{
  g_autoptr(GHashTable) taken = names_taken(games, folder, NULL);
  char *path = NULL;
  for (int number = 1; !path; number++)
    path = path_if_free(folder, name, number, taken);
  return path;
}

char *games_add(Games *games, const char *name, const char *text)
{
  char *path = free_path(games, games->folder, name);
  g_autofree char *versions = games_versions_folder(games, path);
  let_go(games, path);
  KeptGame *game = hold(games, kept_game_create(path, versions, text));
  kept_game_flush(game);
  if (!kept_game_is_unsaved(game))
    let_go(games, path);
  g_signal_emit_by_name(games, "changed");
  return path;
}

char *games_copy(Games *games, const char *path, GError **error)
{
  g_autofree char *text = games_read(games, path, error);
  g_autofree char *name = game_name_of(path);
  return text ? games_add(games, name, text) : NULL;
}

static bool move(Games *games, const char *from, const char *to, GError **error)
{
  g_autofree char *name = game_name_of(from);
  g_autofree char *folder = g_path_get_dirname(to);
  KeptGame *game = find_open(games, from);
  if (game)
    kept_game_flush(game);
  bool is_only_held = game && kept_game_is_unsaved(game) && !g_file_test(from, G_FILE_TEST_EXISTS);
  g_mkdir_with_parents(folder, 0700);
  if (!is_only_held && g_rename(from, to) != 0)
    return fail(error, ERROR_FILE, _("“%s” cannot be moved: %s"), name,
                errno == ENOENT ? _("there is no such file") : g_strerror(errno));

  g_autofree char *old_versions = games_versions_folder(games, from);
  g_autofree char *new_versions = games_versions_folder(games, to);
  versions_move(old_versions, new_versions);
  let_go(games, to);
  if (game)
    kept_game_moved(game, to, new_versions);
  g_signal_emit_by_name(games, "changed");
  return true;
}

char *games_rename(Games *games, const char *path, const char *name, GError **error)
{
  if (!game_name_is_valid(name, error))
    return NULL;
  g_autoptr(GHashTable) taken = names_taken(games, games->folder, path);
  g_autofree char *renamed = path_if_free(games->folder, name, 1, taken);
  bool done = renamed ? g_str_equal(path, renamed) || move(games, path, renamed, error)
                      : fail(error, ERROR_USAGE, _("you already have a game of that name"));
  return done ? g_steal_pointer(&renamed) : NULL;
}

static char *move_into(Games *games, const char *path, const char *folder, GError **error)
{
  g_autofree char *name = game_name_of(path);
  g_autofree char *moved = free_path(games, folder, name);
  return move(games, path, moved, error) ? g_steal_pointer(&moved) : NULL;
}

char *games_remove(Games *games, const char *path, GError **error)
{
  return move_into(games, path, games->removed_folder, error);
}

char *games_restore(Games *games, const char *removed_path, GError **error)
{
  /* Someone else may have given their name since it was removed. */
  if (is_in(games->removed_folder, removed_path))
    return move_into(games, removed_path, games->folder, error);
  fail(error, ERROR_USAGE, _("That game belongs to another pupil."));
  return NULL;
}

void games_delete(Games *games, const char *path)
{
  g_autofree char *versions = games_versions_folder(games, path);
  let_go(games, path);
  g_unlink(path);
  versions_delete(versions);
  g_signal_emit_by_name(games, "changed");
}

void games_flush(Games *games)
{
  for (guint i = 0; i < games->open->len; i++)
    kept_game_flush(games->open->pdata[i]);
}

GStrv games_unsaved_paths(const Games *games)
{
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  for (guint i = 0; i < games->open->len; i++)
    if (kept_game_is_unsaved(games->open->pdata[i]))
      g_strv_builder_add(paths, kept_game_path(games->open->pdata[i]));
  return g_strv_builder_end(paths);
}

bool games_are_unsaved(const Games *games)
{
  g_auto(GStrv) paths = games_unsaved_paths(games);
  return paths[0] != NULL;
}

Games *games_new(const char *pupil_folder, LedgerNotice notice, void *listener)
{
  Games *games = g_object_new(games_get_type(), NULL);
  g_autofree char *whole = g_canonicalize_filename(pupil_folder, NULL);
  games->folder = g_build_filename(whole, GAMES_FOLDER, NULL);
  games->removed_folder = g_build_filename(games->folder, "removed", NULL);
  games->notice = notice;
  games->listener = listener;
  return games;
}

void games_close(Games *games)
{
  games_flush(games);
  games->notice = NULL;
  g_object_unref(games);
}

static void games_finalize(GObject *object)
{
  Games *games = REBOTE_GAMES(object);
  g_ptr_array_unref(games->open);
  g_free(games->folder);
  g_free(games->removed_folder);
  G_OBJECT_CLASS(games_parent_class)->finalize(object);
}

static void games_class_init(GamesClass *class)
{
  G_OBJECT_CLASS(class)->finalize = games_finalize;
  g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void games_init(Games *games)
{
  games->open = g_ptr_array_new_with_free_func(g_object_unref);
}
