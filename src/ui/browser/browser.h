/* The parts of the lesson browser, under its welcome and its search box. */
#pragma once

#include "ui/panes.h"

/* To say what comes next takes every lesson, so it waits until they have been read. */
GtkWidget *ways_new(Tutor *tutor);
void ways_show(GtkWidget *widget, bool lessons_are_read);

/* A card for each lesson, by chapter. It fills `contents` with a button that scrolls to each
 * chapter, and keeps that, `ways` and itself up to date while it is on show. */
GtkWidget *chapters_new(Tutor *tutor, GtkWidget *contents, GtkWidget *ways);

GtkWidget *lesson_card_new(Tutor *tutor, const Shelf *shelf);
void lesson_card_show_progress(GtkWidget *widget);

GtkWidget *hue_stripe_new(int hue);
