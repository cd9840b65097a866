/* Guesses at a secret rule. */
#pragma once

#include "tutor/tutor.h"

/* The menu whose rule the learner has to guess, or NULL. */
const Menu *tutor_secret_menu(const Tutor *tutor);
void tutor_guess(Tutor *tutor, const Rule *rule);

void guess_observe_play(Tutor *tutor);
