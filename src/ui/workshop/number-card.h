/* Under the chosen number in the list of variables: why it is so, its plot, and its path. */
#pragma once

#include "ui/pane-kit.h"
#include "workshop/variables.h"
#include "workshop/workshop.h"

G_DECLARE_FINAL_TYPE(NumberCard, number_card, REBOTE, NUMBER_CARD, GtkBox)

GtkWidget *number_card_new(Workshop *workshop);

/* `line` is one of `lines`, which must last until the next call. NULL hides it. */
void number_card_show(NumberCard *card, const VariableLine *line, const GArray *lines);

/* When its number has just been chosen: comes into view, and asks why if the game is paused. */
void number_card_greet(NumberCard *card);
