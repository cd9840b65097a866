/* A free-play step is the learner's own: it runs their rules, and reopens as they left it. */
#pragma once

#include "tutor/tutor.h"

/* Whether they have code, from any lesson, for a rule of this step that is not using it yet. */
bool tutor_has_rules_to_use(const Tutor *tutor);

/* Runs all of that code. A notice tells of each rule that cannot run, now or later. */
void tutor_use_own_rules(Tutor *tutor);

/* Menus and sliders come back before the run begins, and the learner's rules after. */
void free_play_recall_controls(Tutor *tutor);
void free_play_recall_rules(Tutor *tutor);

void free_play_observe_play(Tutor *tutor);
