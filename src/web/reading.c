/* Gets the games back from a page. Only their sources are read: nothing in a page is ever run. */
#include "engine/error.h"
#include "i18n/i18n.h"
#include "web/page.h"

#include <string.h>

bool name_is_page(const char *name)
{
  const char *dot = strrchr(name, '.');
  return dot && (g_ascii_strcasecmp(dot, ".html") == 0 || g_ascii_strcasecmp(dot, ".htm") == 0);
}

static void clear_game(void *data)
{
  const PageGame *game = data;
  g_free(game->title);
  g_free(game->source);
  g_free(game->author);
}

GArray *page_games_new(void)
{
  GArray *games = g_array_new(FALSE, FALSE, sizeof(PageGame));
  g_array_set_clear_func(games, clear_game);
  return games;
}

static char *decoded(const GMatchInfo *match, int group)
{
  g_autofree char *base64 = g_match_info_fetch(match, group);
  gsize length = 0;
  g_autofree guchar *bytes = g_base64_decode(base64, &length);
  return g_strndup((const char *)bytes, length);
}

GArray *page_games(const char *page, GError **error)
{
  g_autoptr(GArray) games = page_games_new();
  g_autoptr(GRegex) held =
    g_regex_new("<template\\s+data-title=\"([^\"<]*+)\"\\s+data-author=\"([^\"<]*+)\"\\s+"
                "data-source=\"([^\"<]*+)\"",
                G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  bool is_whole = strstr(page, "</html>");
  for (g_regex_match(held, page, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    PageGame game = {
      .title = decoded(match, 1), .author = decoded(match, 2), .source = decoded(match, 3)};
    if (!game.author[0])
      g_clear_pointer(&game.author, g_free);
    is_whole &= g_utf8_validate(game.source, -1, NULL);
    g_array_append_val(games, game);
  }
  if (games->len > 0 && is_whole)
    return g_steal_pointer(&games);
  fail(error, ERROR_FILE, _("this page was not made by Rebote, or it has been damaged"));
  return NULL;
}
