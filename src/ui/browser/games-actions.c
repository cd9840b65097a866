/* The window's ways to come by a game: from a starter, from a shared page, or back from being
 * removed. */
#include "lesson/text-file.h"
#include "store/games/carrying.h"
#include "tutor/notices.h"
#include "ui/browser/games-parts.h"
#include "ui/workshop/workshop-window.h"
#include "web/page.h"

static Games *games_in(const Window *window)
{
  return progress_games(window->tutor->progress);
}

static void on_new_game(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *window)
{
  const char *name = NULL, *source = NULL;
  g_variant_get(value, "(&s&s)", &name, &source);
  g_autofree char *path = games_add(games_in(window), name, source);
  window_open_game(window, path);
}

static void take_games_of_page(Window *window, const GArray *shared)
{
  g_autofree char *path = NULL;
  for (guint i = 0; i < shared->len; i++) {
    const PageGame *game = &g_array_index(shared, PageGame, i);
    g_autofree char *name =
      game->author ? g_strdup_printf("%s (%s)", game->title, game->author) : g_strdup(game->title);
    g_free(path);
    path = games_receive(games_in(window), name, game->source);
  }
  if (shared->len == 1)
    window_open_game(window, path);
  else
    window_show_page(window, "games");
}

static void on_open_shared(G_GNUC_UNUSED GSimpleAction *action, GVariant *value, void *data)
{
  Window *window = data;
  const char *path = g_variant_get_bytestring(value);
  g_autoptr(GError) error = NULL;
  g_autofree char *text = text_file_read(path, MAX_PAGE_BYTES, &error);
  g_autoptr(GArray) shared = text ? page_games(text, &error) : NULL;
  if (shared)
    take_games_of_page(window, shared);
  else
    tutor_notify(window->tutor, error->message);
}

static void on_restore(G_GNUC_UNUSED GSimpleAction *action, GVariant *path, void *data)
{
  Window *window = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *restored =
    games_restore(games_in(window), g_variant_get_bytestring(path), &error);
  if (!restored)
    tutor_notify(window->tutor, error->message);
}

void window_add_games_actions(Window *window)
{
  static const GActionEntry entries[] = {
    {.name = "new-game", .activate = on_new_game, .parameter_type = "(ss)"},
    {.name = "open-shared", .activate = on_open_shared, .parameter_type = "ay"},
    {.name = "restore-game", .activate = on_restore, .parameter_type = "ay"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
