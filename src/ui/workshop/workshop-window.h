/* The workshop's place in the window. */
#pragma once

#include "ui/window.h"

/* Hidden, and with no game. False if it was there already. */
bool window_make_workshop(Window *window);

/* A C file, or a page that was shared. It shows the workshop, or else tells the user why not. */
bool window_open_game(Window *window, const char *path);

bool window_open_game_replay(Window *window, const char *path, GError **error);

/* The game alone, from its start. One with a mistake stays beside its code. */
void window_play_alone(Window *window);

bool window_shows_workshop(const Window *window);

void window_add_workshop_actions(Window *window);

GtkWidget *workshop_header_new(WorkshopPage *page, Tutor *tutor);
