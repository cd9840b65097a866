/* Gives a page its sound: the button listens to the play for as long as it lives, and shows only
 * while there can be something to hear. Make one for each play. */
#pragma once

#include "ui/pane-kit.h"

/* `sounds_unasked` holds until the user has ever chosen. */
GtkWidget *mute_button_new(Play *play, bool sounds_unasked);
