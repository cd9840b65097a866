/* Finds the first tick at which the buggy and the fixed run part, and what parts them. */
#pragma once

#include "play/play.h"

void difference_forget_after(Play *play, int tick);

/* Compares the tick that has just been reached, which costs next to nothing. */
void difference_follow(Play *play);

/* Compares whatever else is known of the two runs. */
bool difference_catch_up(Play *play, GError **error);
