/* Scrolls what is too tall for its place. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

GtkWidget *scrolling(GtkWidget *child);

/* For one of those whose text often changes. It is then wrapped once, whether or not it fits. */
GtkWidget *with_room_for_scrollbar(GtkWidget *window);

/* It keeps its room either way. */
void scrollbar_show_if_needed(GtkWidget *scrollbar);

/* As tall as its child, up to so many pixels. */
GtkWidget *scrolling_beyond(GtkWidget *child, int height);

/* As tall as its child where there is room, so that a long message is never cut short. */
GtkWidget *scrolling_if_it_must(GtkWidget *child);

/* For a widget inside one of those: how far it is scrolled, and where in it the widget is. */
GtkAdjustment *scroll_around(GtkWidget *widget);
bool find_in_scroll(GtkWidget *widget, graphene_rect_t *bounds);

/* Scrolls to a widget inside one of those, once it has been laid out. */
void scroll_into_view(GtkWidget *widget);
