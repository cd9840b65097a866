/* Finds a step, and opens it. */
#pragma once

#include "tutor/tutor.h"

/* A bug step opens as Buggy. It starts running unless it has a question to ask first.
 * A step of an outline is read in full; if that fails, a notice says why and nothing is opened. */
void tutor_open(Tutor *tutor, const Step *step);
void tutor_open_in(Tutor *tutor, const Step *step, Mode mode, bool may_play);

/* Opens a step for a learner who did not ask for it. It counts as seen once they act in it. */
void tutor_reopen(Tutor *tutor, const Step *step);

/* Everything about a step that is the same however it is opened. No run is shown yet. */
void tutor_enter(Tutor *tutor, const Step *step, Mode mode);

const Step *tutor_first_step(Tutor *tutor);
const Step *tutor_step_left_at(Tutor *tutor);
const Step *tutor_find_step(Tutor *tutor, const char *address, GError **error);

/* The steps before and after this one, across lessons; or NULL. */
const Step *tutor_neighbour(Tutor *tutor, int direction);

void steps_observe_play(Tutor *tutor);
