/* Buttons that leave the keyboard with the game when clicked. `english` may be NULL. */
#pragma once

#include <gtk/gtk.h>

/* `clicked` gets `data` first. */
GtkWidget *button_calling(const char *english, GCallback clicked, void *data);
GtkWidget *button_for_action(const char *english, const char *action);

/* For buttons that come by the dozen, for an action that is always enabled. As GtkActionables,
 * each new one would have GTK 4.8 update all the others. Call it again to change the target. */
void button_set_target(GtkWidget *button, const char *action, GVariant *target);

/* A button whose text wraps. It returns through `label` where that text goes. */
GtkWidget *wordy_button(GtkWidget **label);

/* An item that says just this. In a menu, one underscore would otherwise mark a key. */
GMenuItem *menu_item_plain(const char *label);
/* For a menu with submenus, whose items a newer GTK leaves unnamed for a screen reader. */
void menu_button_set_menu(GtkMenuButton *button, GMenu *menu);

/* GTK would make the button's insides anew even for the same text. */
void menu_button_set_label(GtkWidget *button, const char *text);
