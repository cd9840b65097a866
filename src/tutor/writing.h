/* Helps with the code that a step asks for: gives its hints, and notes what help was taken. */
#pragma once

#include "tutor/tutor.h"

/* The hints in words, and after them the gap. */
int writing_hint_count(const Step *step);

void tutor_next_writing_hint(Tutor *tutor);

/* Opens the editor on the solution with its gaps. What they had is kept among their versions. */
void tutor_take_gap(Tutor *tutor);

/* Whether the solution's code is in the code pane. */
bool tutor_shows_solution(const Tutor *tutor);

/* These announce nothing. */
void writing_enter(Tutor *tutor);
void writing_observe_play(Tutor *tutor);
