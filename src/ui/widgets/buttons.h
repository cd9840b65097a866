/* Buttons that leave the keyboard with the game when clicked. `english` may be NULL. */
#pragma once

#include <gtk/gtk.h>

/* `clicked` gets `data` first. */
GtkWidget *button_calling(const char *english, GCallback clicked, void *data);
GtkWidget *button_for_action(const char *english, const char *action);

/* A button whose text wraps. It returns through `label` where that text goes. */
GtkWidget *wordy_button(GtkWidget **label);

/* An item that says just this. In a menu, one underscore would otherwise mark a key. */
GMenuItem *menu_item_plain(const char *label);

/* GTK would make the button's insides anew even for the same text. */
void menu_button_set_label(GtkWidget *button, const char *text);
