/* Puts the present line of a tick that is being followed into words. */
#pragma once

#include "play/play.h"

/* "Tick 212, line 22: step 6 of 7", or what there is to say with no present line. */
char *step_place_in_words(const Play *play);

/* The present line in stages, from its text to its outcome; or NULL. */
GStrv step_worked_out(const Play *play);

/* Those, and any answer, for someone who cannot see them. It is empty until following is opened. */
char *step_aloud(const Play *play);
