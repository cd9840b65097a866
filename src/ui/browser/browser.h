/* The parts of the lesson browser, under its welcome and its search box. */
#pragma once

#include "ui/panes.h"

/* A card for each lesson, by chapter. It keeps itself up to date while it is on show. */
GtkWidget *chapters_new(Tutor *tutor);

GtkWidget *lesson_card_new(Tutor *tutor, const Shelf *shelf);
void lesson_card_show_progress(GtkWidget *widget);
