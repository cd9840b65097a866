/* My games: a row in the browser, a page of them all, and a page of starters. */
#pragma once

#include "ui/window.h"

GtkWidget *games_row_new(Tutor *tutor);
GtkWidget *games_page_new(Tutor *tutor);
GtkWidget *starters_page_new(Tutor *tutor);

/* win.new-game, of a name and a source; win.open-shared, of a shared page; and win.restore-game. */
void window_add_games_actions(Window *window);

/* A still picture of the game, which a thread draws. Its size comes from its style. */
GtkWidget *game_picture_new(const char *source);

/* A button that opens the game, and holds its picture and `words`. */
GtkWidget *game_button_new(Tutor *tutor, const GameEntry *entry, GtkOrientation orientation,
                           GtkWidget *words);

GtkWidget *game_card_new(Tutor *tutor, const GameEntry *entry);
bool game_card_shows(GtkWidget *widget, const GameEntry *entry);
void game_card_close_menu(GtkWidget *card);

/* What both pages put their cards in. */
GtkWidget *game_grid_new(void);
void game_grid_insert(GtkWidget *grid, GtkWidget *card, int place);

GtkWidget *new_game_button_new(void);

/* Has the button make a game of that name and source, and open it. */
void button_starts_game(GtkWidget *button, const char *name, const char *source);

/* "Today at 15:31", or the day. */
char *game_date_in_words(const GameEntry *entry);

/* Calls `refresh` whenever the widget comes into view, and while it is there whenever the pupil,
 * their games or the language change. */
void games_follow(Tutor *tutor, GtkWidget *widget, void (*refresh)(GtkWidget *widget));
