/* The header bar: where you are, the language, and the main menu. */
#pragma once

#include "ui/window.h"

/* For every page but the workshop's. */
GtkWidget *header_new(Window *window);

/* The rest is what the workshop's own header shares with that one. */

/* A bar that has the language and the main menu. Menus are made as they open, so they cost nothing
 * at the start and are in the right language. */
AdwHeaderBar *header_bar_new(Tutor *tutor, GtkMenuButtonCreatePopupFunc fill_menu, void *data);

typedef struct {
  const char *label; /* NULL ends a section */
  const char *action;
} MenuItem;

GMenuModel *menu_of(const MenuItem *items, size_t count);
#define MENU_OF(items) menu_of(items, G_N_ELEMENTS(items))

void header_add_run_menu(GMenu *menu, const char *label);

/* Adds the last section, and gives the menu to its button. */
void header_finish_menu(GtkMenuButton *button, GMenu *menu);
