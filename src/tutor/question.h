/* Asks for a prediction, and judges it.
 * A button acts a moment after it is pressed, so a command that no longer applies does nothing. */
#pragma once

#include "tutor/tutor.h"

bool tutor_awaits_answer(const Tutor *tutor);
/* The same, when the answer is a place on the stage. */
bool tutor_awaits_mark(const Tutor *tutor);
/* Until the deciding tick has been seen, nothing on show may give the answer away. */
bool tutor_withholds_truth(const Tutor *tutor);

/* Goes back to tick 0 and asks again. */
void tutor_ask(Tutor *tutor);

/* Moves the mark on the stage, without giving it as the answer yet. */
void tutor_mark(Tutor *tutor, Point place);

/* A choice's index, or -1 for the mark. The step then runs as written, up to the deciding tick. */
void tutor_answer(Tutor *tutor, int choice);

void question_enter(Tutor *tutor);
void question_observe_play(Tutor *tutor);
