/* A page is one HTML file that plays games from disk, and holds their sources exactly.
 * See docs/contributors/web-page.md. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
  MAX_PAGE_BYTES = 16 << 20,
};

typedef struct {
  char *title;
  char *source;
  char *author; /* shown under the title; NULL for none */
} PageGame;

/* In the current language. NULL if the game has a mistake: the error is "LINE: cause". */
char *page_of_game(const char *title, const char *source, GError **error);

/* Several games get a chooser under this heading, and one gets none. The error is
 * "TITLE:LINE: cause". */
char *page_of_games(const char *heading, const PageGame *games, int count, GError **error);

/* Whether it ends in .html or .htm. */
bool name_is_page(const char *name);

/* An empty array of PageGame, which frees their strings. */
GArray *page_games_new(void);

/* Such an array of the games in a page. It is never empty: some other page, or a damaged one, gives
 * NULL and an error. */
GArray *page_games(const char *page, GError **error);
