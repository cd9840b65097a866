#include "cli/named-games.h"

#include "cli/commands.h"
#include "i18n/i18n.h"
#include "lesson/text-file.h"

#include <string.h>

bool name_is_game_file(const char *name)
{
  const char *dot = name ? strrchr(name, '.') : NULL;
  return dot && (g_ascii_strcasecmp(dot, ".c") == 0 || name_is_page(name)) &&
         !g_file_test(name, G_FILE_TEST_IS_DIR);
}

char *title_of_file(const char *path)
{
  char *name = g_filename_display_basename(path);
  char *dot = strrchr(name, '.');
  if (dot && dot > name)
    *dot = '\0';
  return name;
}

GArray *named_games_read(const char *path, GError **error)
{
  bool is_page = name_is_page(path);
  g_autofree char *text = text_file_read(path, is_page ? MAX_PAGE_BYTES : MAX_LESSON_FILE, error);
  if (!text)
    return NULL;
  if (!is_page) {
    PageGame game = {.title = title_of_file(path), .source = g_steal_pointer(&text)};
    return g_array_append_vals(page_games_new(), &game, 1);
  }
  GArray *games = page_games(text, error);
  if (!games)
    g_prefix_error(error, "%s: ", path);
  return games;
}

char *game_source_read(const char *path, GError **error)
{
  g_autoptr(GArray) games = named_games_read(path, error);
  if (games && games->len > 1)
    fail(error, ERROR_FILE, _("%s: this page holds %u games, and the command takes one"), path,
         games->len);
  return games && games->len == 1 ? g_strdup(g_array_index(games, PageGame, 0).source) : NULL;
}
