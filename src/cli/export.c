/* rebote export: games to a web page. */
#include "cli/commands.h"
#include "cli/named-games.h"
#include "cli/terminal.h"
#include "game/dialect.h"
#include "i18n/i18n.h"
#include "store/save-file.h"

#include <string.h>

/* So that mistakes and warnings name the file. */
static bool compiles(const char *path, const char *source, GError **error)
{
  Remarks remarks;
  g_autoptr(Program) program = game_compile(source, &remarks);
  if (!program)
    return fail(error, ERROR_RULE, "%s:%d: %s", path, remarks.mistake.line, remarks.mistake.text);
  terminal_warn(path, &remarks);
  return true;
}

static bool add_games(GArray *all, const char *path, GError **error)
{
  if (!name_is_game_file(path))
    return fail(error, ERROR_USAGE, _("“%s” is not a game: name a file that ends in .c"), path);
  g_autoptr(GArray) games = named_games_read(path, error);
  for (guint i = 0; games && i < games->len; i++) {
    PageGame *game = &g_array_index(games, PageGame, i);
    if (!compiles(path, game->source, error))
      return false;
    g_array_append_vals(all, game, 1);
    *game = (PageGame){0};
  }
  return games != NULL;
}

bool command_export(const Call *call, GError **error)
{
  const char *path = call->options->output;
  if (!call->names[0])
    return fail(error, ERROR_USAGE, _("name a game: rebote export GAME.c -o FILE.html"));
  if (!path || !name_is_page(path))
    return fail(error, ERROR_USAGE, _("say where to save the page, with -o FILE.html"));

  g_autoptr(GArray) games = page_games_new();
  for (char **name = call->names; *name; name++)
    if (!add_games(games, *name, error))
      return false;
  g_autofree char *heading = title_of_file(path);
  g_autofree char *page =
    page_of_games(heading, (const PageGame *)games->data, (int)games->len, error);
  return page && save_file(path, page, strlen(page), error);
}
