/* A step that opens with the learner's code in the editor: an exercise, or a project's file. */
#pragma once

#include "tutor/tutor.h"

/* Whether the feature's editor belongs to the step, and so is never closed. */
bool tutor_keeps_open(const Tutor *tutor, int feature);

/* Whether the stage is empty because none of their code has run yet. */
bool tutor_waits_for_code(const Tutor *tutor);

/* Puts the exercise's solution in the editor. What they had is kept among their versions. */
void tutor_take_solution(Tutor *tutor);

/* The editor is opened as soon as no question stands in the way. */
void exercise_observe_play(Tutor *tutor);
