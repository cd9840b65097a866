/* The files that can be made of the open game and its run. In Both, that is the run after the
 * change. */
#pragma once

#include "store/replay.h"
#include "workshop/workshop.h"

bool workshop_save_code(Workshop *workshop, const char *path, GError **error);

/* The file's name is the page's title. */
bool workshop_save_page(Workshop *workshop, const char *path, GError **error);

/* The run, as a copy to save, in a scene of its own that has no name from an earlier text. */
Replay workshop_record(Workshop *workshop);

/* The same for a table. It ends before any fault, and has a quantity for each slider and number, up
 * to MAX_QUANTITIES; those in arrays come last. `left_out` gets how many did not fit. */
Replay workshop_record_every_number(Workshop *workshop, int *left_out);

/* The open game must have the replay's text. */
void workshop_show_replay(Workshop *workshop, const Replay *replay);
