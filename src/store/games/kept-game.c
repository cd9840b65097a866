#include "store/games/kept-game.h"

#include "i18n/i18n.h"
#include "store/errand.h"
#include "store/games/game-file.h"
#include "store/games/names.h"
#include "store/games/saving.h"
#include "store/games/slips.h"
#include "store/save-file.h"

#include <gio/gio.h>

enum {
  /* An editor saves in several moves, so wait for them to end. */
  SETTLING_MILLISECONDS = 40,
};

struct _KeptGame {
  GObject parent;
  char *path, *name, *versions_folder;
  char *text;
  char *known;   /* what the file held when last seen; NULL until there is one */
  char *working; /* the last text that compiled, unless it is among the versions; or NULL */
  Slips slips;
  GPtrArray *waiting; /* of GameVersion */
  GameVersion *left;  /* or NULL */
  Errand *saver;      /* or NULL */
  bool failing;
  GFileMonitor *monitor;
  guint retry, settling;
};

G_DEFINE_FINAL_TYPE(KeptGame, kept_game, G_TYPE_OBJECT)

static void tell_of_clash(KeptGame *game)
{
  g_autofree char *notice =
    g_strdup_printf(_("“%s” was changed elsewhere too. What you typed here stays, and the other "
                      "text is among its earlier versions."),
                    game->name);
  g_signal_emit_by_name(game, "notice", notice);
}

static void tell_of_outcome(KeptGame *game, const GError *error)
{
  if (game->failing == (error != NULL))
    return;
  game->failing = error != NULL;
  g_autofree char *notice =
    error ? g_strdup_printf(_("“%s” is not saved: %s. You can carry on, and export your progress "
                              "from the menu before you leave."),
                            game->name, error->message)
          : g_strdup_printf(_("“%s” has now been saved."), game->name);
  g_signal_emit_by_name(game, "notice", notice);
  g_signal_emit_by_name(game, "status");
}

static bool is_ahead_of_file(const KeptGame *game)
{
  return g_strcmp0(game->text, game->known) != 0;
}

static void start_saving(KeptGame *game);

static void try_again(void *data)
{
  KeptGame *game = data;
  game->retry = 0;
  start_saving(game);
}

static void finish_saving(void *data)
{
  KeptGame *game = data;
  g_autofree Saving *saving = errand_finish(g_steal_pointer(&game->saver));
  g_autofree char *text = saving->text;
  g_autoptr(GError) error = saving->error;
  g_ptr_array_extend_and_steal(saving->versions, game->waiting);
  game->waiting = saving->versions;
  game->left = saving->left;

  bool has_moved_on = !g_str_equal(game->text, text ? text : game->known);
  if (text && !error) {
    g_free(game->known);
    game->known = g_steal_pointer(&text);
  }
  if (error)
    game->retry = g_timeout_add_once(SECONDS_BETWEEN_TRIES * 1000, try_again, game);
  if (saving->clashed && !error)
    tell_of_clash(game);
  tell_of_outcome(game, error);
  if (!error || has_moved_on)
    start_saving(game);
}

static void start_saving(KeptGame *game)
{
  if (game->saver || !(is_ahead_of_file(game) || game->waiting->len > 0 || game->failing))
    return;
  g_clear_handle_id(&game->retry, g_source_remove);
  Saving *saving = g_new(Saving, 1);
  *saving = (Saving){.path = game->path,
                     .versions_folder = game->versions_folder,
                     .versions = game->waiting,
                     .text = is_ahead_of_file(game) ? g_strdup(game->text) : NULL,
                     .known = game->known,
                     .left = g_steal_pointer(&game->left)};
  game->waiting = g_ptr_array_new_with_free_func(game_version_free);
  game->saver = errand_start(saving_carry_out, saving, finish_saving, game);
}

void kept_game_flush(KeptGame *game)
{
  start_saving(game);
  while (game->saver)
    finish_saving(game);
}

/* Takes over the text. */
static void change_text(KeptGame *game, char *text)
{
  slips_watch(&game->slips, game->text, text, game->waiting);
  g_free(game->text);
  game->text = text;
  start_saving(game);
}

void kept_game_set_text(KeptGame *game, const char *text)
{
  g_autofree char *plain = game_text_plain(text);
  if (!g_str_equal(plain, game->text))
    change_text(game, g_steal_pointer(&plain));
}

void kept_game_judge(KeptGame *game, bool works)
{
  g_autofree char *worked = g_steal_pointer(&game->working);
  if (works) {
    game->working = g_strdup(game->text);
  } else if (worked) {
    g_ptr_array_add(game->waiting, game_version_new(KEPT_WORKING, worked));
    start_saving(game);
  }
}

/* If the text is ahead of the file, the next save will find the change. */
static void take_up_change(KeptGame *game)
{
  g_autofree char *there =
    game->saver || is_ahead_of_file(game) ? NULL : game_file_read(game->path, NULL);
  if (!there || g_str_equal(there, game->text))
    return;
  /* What was typed here stays among the versions, since the other writer may not have seen it. */
  g_clear_pointer(&game->left, game_version_free);
  g_free(game->known);
  game->known = g_strdup(there);
  change_text(game, g_steal_pointer(&there));
  g_signal_emit_by_name(game, "replaced");
}

static gboolean on_settled(void *data)
{
  KeptGame *game = data;
  if (game->saver)
    return G_SOURCE_CONTINUE;
  game->settling = 0;
  take_up_change(game);
  return G_SOURCE_REMOVE;
}

static void on_file_changed(KeptGame *game)
{
  g_clear_handle_id(&game->settling, g_source_remove);
  game->settling = g_timeout_add(SETTLING_MILLISECONDS, on_settled, game);
}

static void stop_following(KeptGame *game)
{
  if (game->monitor) {
    g_signal_handlers_disconnect_by_data(game->monitor, game);
    g_file_monitor_cancel(game->monitor);
  }
  g_clear_object(&game->monitor);
  g_clear_handle_id(&game->settling, g_source_remove);
}

void kept_game_follow(KeptGame *game)
{
  stop_following(game);
  g_autofree char *end = path_past_links(game->path);
  g_autoptr(GFile) file = g_file_new_for_path(end);
  game->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (game->monitor)
    g_signal_connect_swapped(game->monitor, "changed", G_CALLBACK(on_file_changed), game);
  kept_game_flush(game);
  take_up_change(game);
}

static void forget_place(KeptGame *game)
{
  g_free(game->path);
  g_free(game->name);
  g_free(game->versions_folder);
}

static void set_place(KeptGame *game, const char *path, const char *versions)
{
  game->path = g_strdup(path);
  game->name = game_name_of(path);
  game->versions_folder = g_strdup(versions);
}

void kept_game_moved(KeptGame *game, const char *path, const char *versions)
{
  g_return_if_fail(!game->saver);
  forget_place(game);
  set_place(game, path, versions);
  kept_game_follow(game);
  g_signal_emit_by_name(game, "status");
}

KeptGame *kept_game_create(const char *path, const char *versions, const char *text)
{
  KeptGame *game = g_object_new(kept_game_get_type(), NULL);
  set_place(game, path, versions);
  game->text = game_text_plain(text);
  return game;
}

KeptGame *kept_game_read(const char *path, const char *versions, GError **error)
{
  g_autofree char *text = game_file_read(path, error);
  if (!text)
    return NULL;
  KeptGame *game = kept_game_create(path, versions, text);
  game->known = g_steal_pointer(&text);
  return game;
}

GPtrArray *kept_game_versions(KeptGame *game)
{
  kept_game_flush(game);
  g_autoptr(GPtrArray) all = versions_read(game->versions_folder);
  for (guint i = 0; i < game->waiting->len; i++) {
    const GameVersion *held = game->waiting->pdata[i];
    GameVersion *copy = game_version_new(held->kind, held->text);
    copy->date = held->date;
    g_ptr_array_insert(all, 0, copy);
  }

  GPtrArray *versions = g_ptr_array_new_with_free_func(game_version_free);
  g_autoptr(GHashTable) texts = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(texts, game->text);
  for (guint i = 0; i < all->len;) {
    GameVersion *version = all->pdata[i];
    if (g_hash_table_add(texts, version->text))
      g_ptr_array_add(versions, g_ptr_array_steal_index(all, i));
    else
      i++;
  }
  return versions;
}

const char *kept_game_text(const KeptGame *game)
{
  return game->text;
}

const char *kept_game_name(const KeptGame *game)
{
  return game->name;
}

const char *kept_game_path(const KeptGame *game)
{
  return game->path;
}

bool kept_game_is_unsaved(const KeptGame *game)
{
  return game->failing;
}

static void kept_game_dispose(GObject *object)
{
  KeptGame *game = REBOTE_KEPT_GAME(object);
  stop_following(game);
  while (game->saver)
    finish_saving(game);
  g_clear_handle_id(&game->retry, g_source_remove);
  G_OBJECT_CLASS(kept_game_parent_class)->dispose(object);
}

static void kept_game_finalize(GObject *object)
{
  KeptGame *game = REBOTE_KEPT_GAME(object);
  forget_place(game);
  g_free(game->text);
  g_free(game->known);
  g_free(game->working);
  slips_clear(&game->slips);
  g_ptr_array_unref(game->waiting);
  g_clear_pointer(&game->left, game_version_free);
  G_OBJECT_CLASS(kept_game_parent_class)->finalize(object);
}

static void kept_game_class_init(KeptGameClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kept_game_dispose;
  G_OBJECT_CLASS(class)->finalize = kept_game_finalize;
  GType type = G_TYPE_FROM_CLASS(class);
  g_signal_new("replaced", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("status", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void kept_game_init(KeptGame *game)
{
  game->waiting = g_ptr_array_new_with_free_func(game_version_free);
}
