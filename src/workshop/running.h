/* Makes the workshop's play run a text. Each of these leaves the play with new tracks, which the
 * caller must bring to the clock's tick. */
#pragma once

#include "workshop/workshop.h"

/* A new run of a game with nothing in it. */
void running_start_empty(Workshop *workshop);

/* Sets the remarks, and says whether the text compiles. If it does not, or is the one that is
 * running, the play is left alone. `was_slid` says that it differs only by what sliders wrote. */
bool running_adopt(Workshop *workshop, const char *text, bool was_slid);

/* After a change to what is compared or plotted. */
void running_reload(Workshop *workshop);

void running_clear(Workshop *workshop);
