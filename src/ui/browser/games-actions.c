/* The window's ways to come by a game: from a starter, from a shared page, or back from being
 * removed. */
#include "tutor/notices.h"
#include "ui/browser/games-parts.h"
#include "ui/workshop/workshop-window.h"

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
    {.name = "restore-game", .activate = on_restore, .parameter_type = "ay"},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
