#include "store/games/carrying.h"

#include "store/games/game-file.h"
#include "store/games/names.h"

static void pack(const Games *games, const char *path, int number, GKeyFile *exported,
                 GError **error)
{
  g_autofree char *text = games_read(games, path, error && *error ? NULL : error);
  if (!text)
    return;
  g_autofree char *group = g_strdup_printf(GAME_GROUP "%d", number);
  g_autofree char *name = game_name_of(path);
  g_key_file_set_string(exported, group, "name", name);
  g_key_file_set_string(exported, group, "text", text);
}

void games_pack(const Games *games, GKeyFile *exported, GError **error)
{
  int number = 1;
  g_autoptr(GPtrArray) entries = games_list(games);
  /* Oldest first, so that they are in the same order once they have been added one by one. */
  for (guint i = entries->len; i > 0; i--)
    pack(games, ((const GameEntry *)entries->pdata[i - 1])->path, number++, exported, error);
  g_auto(GStrv) unsaved = games_unsaved_paths(games);
  for (char **path = unsaved; *path; path++)
    if (!games_include(games, *path))
      pack(games, *path, number++, exported, error);
}

static GHashTable *set_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* The marks of the texts that need no importing. */
typedef struct {
  GHashTable *imported; /* before, whatever has become of their names since */
  GHashTable *by_name;  /* a set for each game, of what it holds and has held */
} Known;

static Known known_in(const Games *games)
{
  Known known = {.imported = set_new(),
                 .by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                  (GDestroyNotify)g_hash_table_unref)};
  g_autoptr(GPtrArray) entries = games_list(games);
  for (guint i = 0; i < entries->len; i++) {
    const GameEntry *entry = entries->pdata[i];
    g_autofree char *versions = games_versions_folder(games, entry->path);
    g_autofree char *text = games_read(games, entry->path, NULL);
    GHashTable *marks = set_new();
    if (text)
      g_hash_table_add(marks, versions_mark(text));
    versions_add_marks(versions, false, marks);
    versions_add_marks(versions, true, known.imported);
    g_hash_table_insert(known.by_name, game_name_key(entry->name), marks);
  }
  return known;
}

/* An earlier import may have had to give the name a number. */
static bool is_known(const Known *known, const char *name, const char *text)
{
  g_autofree char *mark = versions_mark(text);
  for (int number = 1;; number++) {
    g_autofree char *numbered = game_name_numbered(name, number);
    g_autofree char *key = game_name_key(numbered);
    GHashTable *marks = g_hash_table_lookup(known->by_name, key);
    if (!marks)
      return g_hash_table_contains(known->imported, mark);
    if (g_hash_table_contains(marks, mark))
      return true;
  }
}

static char *add_as_imported(Games *games, const char *name, const char *text)
{
  char *path = games_add(games, name, text);
  g_autofree char *versions = games_versions_folder(games, path);
  GameVersion *version = game_version_new(KEPT_AS_IMPORTED, text);
  versions_keep(versions, version, NULL, NULL);
  game_version_free(version);
  return path;
}

void games_each_packed(GKeyFile *exported, PackedVisitor visit, void *data)
{
  g_auto(GStrv) groups = g_key_file_get_groups(exported, NULL);
  for (char **group = groups; *group; group++) {
    if (!g_str_has_prefix(*group, GAME_GROUP))
      continue;
    g_autofree char *name = g_key_file_get_string(exported, *group, "name", NULL);
    g_autofree char *packed = g_key_file_get_string(exported, *group, "text", NULL);
    g_autofree char *text = packed ? game_text_plain(packed) : NULL;
    if (text)
      visit(name ? name : "", text, data);
  }
}

typedef struct {
  Games *games;
  Known known;
  GHashTable *added;
} Unpacking;

static void unpack(const char *name, const char *text, void *data)
{
  Unpacking *self = data;
  if (!is_known(&self->known, name, text))
    g_hash_table_insert(self->added, add_as_imported(self->games, name, text), g_strdup(text));
}

GHashTable *games_unpack(Games *games, GKeyFile *exported)
{
  Unpacking self = {.games = games,
                    .known = known_in(games),
                    .added = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  games_each_packed(exported, unpack, &self);
  g_auto(GStrv) groups = g_key_file_get_groups(exported, NULL);
  for (char **group = groups; *group; group++)
    if (g_str_has_prefix(*group, GAME_GROUP))
      g_key_file_remove_group(exported, *group, NULL);
  g_hash_table_unref(self.known.imported);
  g_hash_table_unref(self.known.by_name);
  return self.added;
}

static bool has_only_ever_held(const Games *games, const char *path, const char *text)
{
  g_autofree char *now = games_read(games, path, NULL);
  g_autofree char *versions = games_versions_folder(games, path);
  g_autoptr(GHashTable) marks = set_new();
  g_hash_table_add(marks, versions_mark(text));
  versions_add_marks(versions, false, marks);
  return g_strcmp0(now, text) == 0 && g_hash_table_size(marks) == 1;
}

void games_take_back(Games *games, GHashTable *added)
{
  games_flush(games);
  GHashTableIter each;
  g_hash_table_iter_init(&each, added);
  for (void *path, *text; g_hash_table_iter_next(&each, &path, &text);)
    if (has_only_ever_held(games, path, text))
      games_delete(games, path);
}

void games_take_in(Games *games, const char *pupil_folder)
{
  g_autoptr(Games) theirs = games_new(pupil_folder, NULL, NULL);
  g_autoptr(GKeyFile) packed = g_key_file_new();
  games_pack(theirs, packed, NULL);
  g_hash_table_unref(games_unpack(games, packed));
}

char *games_receive(Games *games, const char *name, const char *text)
{
  g_autofree char *plain = game_text_plain(text);
  g_autoptr(GPtrArray) entries = games_list(games);
  for (guint i = 0; i < entries->len; i++) {
    const GameEntry *entry = entries->pdata[i];
    g_autofree char *theirs = games_read(games, entry->path, NULL);
    if (g_strcmp0(theirs, plain) == 0)
      return g_strdup(entry->path);
  }
  return games_add(games, name, plain);
}
